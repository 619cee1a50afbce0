// The build's JavaScript. Each line in is [name, arguments], and each line out its result or error.
import { createInterface } from "node:readline";
import katex from "katex";
import { bundle } from "./bundle.mjs";
import { precompile } from "./precompile.mjs";
import { raster } from "./raster.mjs";

/**
 * A formula's markup, which is empty if it only defines macros.
 * @param {string} tex
 * @param {boolean} displayMode
 * @param {string[]} definitions the page's earlier formulas that define macros
 */
function typeset(tex, displayMode, definitions) {
  const macros = { "\\DeclareMathOperator": "\\gdef#1{\\operatorname{#2}}" };
  /** @type {(source: string, displayMode: boolean) => string} */
  const render = (source, displayMode) =>
    katex.renderToString(
      // Jupyter lets \newcommand replace a macro, and KaTeX already has favourites such as \R.
      source.replace(
        /\\(?:re)?newcommand\*?\s*(\{\s*\\[a-z]+\s*\}|\\[a-z]+)/gi,
        "\\providecommand$1{}\\renewcommand$1",
      ),
      { displayMode, macros, globalGroup: true, strict: "error" },
    );
  for (const earlier of definitions) render(earlier, true);
  const html = render(tex, displayMode);
  if (html.includes("<semantics><mrow></mrow>")) return "";
  // The annotation is a copy of the TeX, which would show in the search and in reader mode.
  return html.replace(/<annotation.*?<\/annotation>/s, "").replace(">", ' translate="no">');
}

/** @type {Record<string, (...given: any[]) => unknown>} */
const functions = { bundle, precompile, raster, typeset };
console.log = console.error; // standard output is for answers only

for await (const line of createInterface({ input: process.stdin })) {
  const [name, given] = JSON.parse(line);
  let answer;
  try {
    answer = { result: await functions[name](...given) };
  } catch (error) {
    answer = { error: String(error) };
  }
  process.stdout.write(`${JSON.stringify(answer)}\n`);
}
