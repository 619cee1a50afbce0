// The figure in a game's block. Python has built it, and the game's script replaces its numbers.
import { h } from "./dom.js";

/**
 * A figure for the reader's own case.
 * @typedef {object} Case
 * @property {any[]} data its traces
 * @property {any} layout
 * @property {string[][]} table for reading, with the headings first
 * @property {unknown[][]} rows for the CSV, in full
 * @property {string} [code] the Python that gives the same figure
 */

/** @param {string[][]} rows */
const tableParts = ([head, ...body]) => [
  h("thead", {}, h("tr", {}, ...head.map((text) => h("th", { scope: "col" }, text)))),
  h("tbody", {}, ...body.map((row) => h("tr", {}, ...row.map((text) => h("td", {}, text))))),
];

/**
 * @param {HTMLElement} root the game
 * @param {(point: any) => void} [onTap] is given the point of Plotly's that was tapped
 */
export function figureIn(root, onTap) {
  const element = /** @type {HTMLElement} */ (root.querySelector(".figure"));
  const [figure, script, table] = ["figure", "script", "table"].map(
    (tag) => /** @type {HTMLElement} */ (element.querySelector(tag)),
  );
  const { frames, layout } = JSON.parse(script.textContent ?? "");
  figure.addEventListener("plot-tap", (event) => onTap?.(Reflect.get(event, "detail")));
  return {
    /** For the game to put in its place. */
    element,
    /** A new copy of what Python built. @returns {{ data: any[], layout: any }} */
    built: () => structuredClone({ data: frames[0].data, layout }),
    /** @param {Case} next */
    show({ data, layout, table: cells, rows, code }) {
      script.textContent = JSON.stringify({ frames: [{ data }], layout, rows });
      table.replaceChildren(...tableParts(cells));
      element.querySelector(".snippet")?.dispatchEvent(new CustomEvent("case", { detail: code }));
      figure.dispatchEvent(new Event("case"));
    },
  };
}
