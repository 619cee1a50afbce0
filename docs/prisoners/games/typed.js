// The grammar of a typed room: a list of slips, boxes paired with their slips, or loops.
// The `walk` command reads the same grammar in puzzles/cli/_room.py; one table of cases tests both.
import { range } from "../../_engine/browser/kit/random.js";
import { FEWEST, MOST } from "./sizes.js";

/** @typedef {[box: number, slip: number]} Pair */
/** @typedef {"a list" | "pairs" | "loops"} Form */

const LABEL = /\b(box(es)?|slips?|and)\b:?|['"]/g;
const ARROW = /(?<=\d)[ \t]*(?:[-=]*>|[→➔➡↦:=–—]|-(?= )|(?<! )-|holds|has|to)[ \t]*(?=\d)/g;
const LIST_NUMBER = /^[ \t]*(\d+)(?:\)|\.[ \t])[ \t]*(?=\d+[ \t]*$)/gm;
const STRAY_SEPARATOR = /[([,;][ '"]*[,;](?![ '",;]*$)|^[ '"]*[,;]/m;
const EMPTY_ITEM = /\([^\d()]*\)|(?:^|\n) *\d+\.\s*\n\s*\d+\./;
const BRACKETED_PAIR = /[([] *\d+[ ,]+\d+ *[)\]]/g;
const MOST_CHARACTERS = 100_000;
const LOOP = /\([^()]*\)/g;
const EXAMPLES = "Write 2,3,1,4, or 1→2, 2→1, or the loops (1 2 3)(4).";

/**
 * The slip in each box, numbered from 1, or else what is wrong with the text.
 * `interpretation` says how the text was taken, unless that is plain.
 * @param {string} text
 * @returns {{ boxes: number[], interpretation: string } | { fault: string }}
 */
export function readArrangement(text) {
  try {
    if (text.length > MOST_CHARACTERS)
      refuse(`That is too long: the most is ${MOST_CHARACTERS.toLocaleString("en")} characters.`);
    const typed = text.normalize("NFKC").toLowerCase().replaceAll("\ufeff", "");
    return readRoom(withoutDelimiters(typed.replace(/\r\n?/g, "\n")));
  } catch (error) {
    if (error instanceof RangeError) return { fault: error.message };
    throw error;
  }
}

/** @param {string} typed */
function readRoom(typed) {
  const text = normalised(typed);
  const first = numbersIn(text).includes(0) ? 0 : 1;
  const [form, pairs] = parse(text, first, /^\W*box\W+slip/.test(typed));
  if (form === "pairs" && /^\W*slip.*box/s.test(typed)) refuse("Give each box before its slip.");
  if (form === "a list" && /\bbox\b|boxes.*slip/s.test(typed))
    refuse("Some boxes or slips are blank. Give each box with its slip, as in 1→3.");
  pairs.sort(([a], [b]) => a - b);
  checkPermutation(pairs, first, form);
  if (pairs.length < FEWEST) refuse(`Give at least ${FEWEST} slips.`);
  const boxes = pairs.map(([, slip]) => slip + 1 - first);
  if (first === 0) return { boxes, interpretation: `${form}, numbered from 0` };
  return { boxes, interpretation: text.includes("(") ? form : "" };
}

/** @type {(fault: string) => never} */
const refuse = (fault) => {
  throw new RangeError(fault);
};

/** @type {(text: string, pattern: RegExp) => string[]} */
const findAll = (text, pattern) => text.match(pattern) ?? [];

/** @param {string} text */
const numbersIn = (text) => findAll(text, /\d+/g).map(Number);

/** @param {unknown[]} items */
const allDifferent = (items) => new Set(items).size === items.length;

/**
 * The cells of each row, as `read_table` in puzzles/_rows.py gives them.
 * @param {string} typed
 */
function readTable(typed) {
  const text = typed.replace(/^ *\|(.*)\| *$/gm, "$1"); // the borders of a Markdown table
  const delimiter = [...",;|\t"].find((mark) => text.includes(mark)) ?? "/";
  const cell = new RegExp(`[${delimiter}] *(?:"((?:[^"]|"")*)"?)?([^${delimiter}]*)`, "g");
  return text
    .split(new RegExp("[\n;|/]".replace(delimiter, "")))
    .map((line) => [...(delimiter + line).matchAll(cell)])
    .map((cells) => cells.map(([, quoted = "", bare]) => (quoted + bare).trim()))
    .filter((row) => row.length > 1 || row[0]);
}

/**
 * A delimited table as lines of words; any other text as it is. Neither may have a blank.
 * @param {string} typed
 */
function withoutDelimiters(typed) {
  let table = readTable(typed);
  if (!table.flat().every((cell) => /^(\d*|[a-z]+:?)$/.test(cell))) {
    if (STRAY_SEPARATOR.test(typed) || EMPTY_ITEM.test(typed))
      refuse(`There is a blank place. ${EXAMPLES}`);
    return typed;
  }
  // Drop a spreadsheet's padding, but not beside a single row or column: those may be its slips.
  const filled = table.filter((row) => row.some(Boolean));
  const width = Math.max(0, ...filled.map((row) => row.map(Boolean).lastIndexOf(true) + 1));
  if (Math.min(filled.length, width) > 1) table = filled.map((row) => row.slice(0, width));
  // A delimiter at the end of a row is only punctuation, unless the table is a rectangle.
  const isRectangle = table.length > 1 && table.every((row) => row.length === table[0].length);
  for (const [y, row] of table.entries()) {
    if (!(isRectangle ? row : row.slice(0, -1)).includes("")) continue;
    const place = `row ${y + 1}, column ${row.indexOf("") + 1}`;
    refuse(`There is a blank cell in ${place}. Fill it in, or delete its separator.`);
  }
  return table.map((row) => row.join(" ")).join("\n");
}

/**
 * The text with no words or quotes, and with `>` for every way of saying “holds”.
 * @param {string} typed
 */
function normalised(typed) {
  const text = typed.replace(LABEL, " ").replace(LIST_NUMBER, "$1>").replace(ARROW, ">");
  for (const word of text.split(/[\s,;|/()[\]{}]+/)) {
    if (!/^(\d{1,9}(>\d{1,9})*)?\.?$/.test(word))
      refuse(`“${[...word].slice(0, 12).join("")}” is not the number of a box or a slip.`);
  }
  if (!numbersIn(text).length) refuse(`There are no slips. ${EXAMPLES}`);
  return text;
}

/**
 * The form in which the text is written, and its pairs.
 * @param {string} text
 * @param {number} first the number of the first box
 * @param {boolean} headed whether it had the headings of two columns
 * @returns {[Form, Pair[]]}
 */
function parse(text, first, headed) {
  if (text.includes(">")) return ["pairs", fromChains(findAll(text, /[\d>]+/g).map(numbersIn))];
  // Loops name each number once, so (1, 2), (2, 1) can only be pairs.
  const [bracketed, numbers] = [findAll(text, BRACKETED_PAIR).map(numbersIn), numbersIn(text)];
  const allPaired = bracketed.length > 1 && numbers.length === 2 * bracketed.length;
  if (text.includes(",") && allPaired && !allDifferent(numbers))
    return ["pairs", fromChains(bracketed)];
  if (/\d\s*\][\s,]*\[\s*\d/.test(text)) refuse(`Those lists could be rows or loops. ${EXAMPLES}`);
  const loops = findAll(text, LOOP);
  if (/[()]/.test(text) && /[\d()]/.test(text.replace(LOOP, "")))
    refuse("Put every loop in its own pair of brackets, as in (1 2 3)(4).");
  checkSpaced(loops.length ? loops : [text]);
  const isTuple = loops.length === 1 && loops[0].includes(",");
  if (loops.length && !isTuple) return ["loops", fromLoops(loops.map(numbersIn), first)];
  const pairs = fromTable(text, headed);
  if (pairs.length) return ["pairs", pairs];
  return ["a list", numbersIn(text).map((slip, i) => [first + i, slip])];
}

/**
 * Textbooks write (12)(34) for (1 2)(3 4), which here would be boxes 12 and 34.
 * @param {string[]} parts
 */
function checkSpaced(parts) {
  const digits = findAll(parts.join(""), /\d/g);
  const words = parts.map((part) => findAll(part, /\d+/g));
  const lone = words.filter((found) => found.length === 1).flat();
  for (const word of lone) {
    const tooHigh = lone.length === parts.length && Number(word) > Math.max(9, parts.length);
    const zeroIsABox = /^0\d/.test(word) && allDifferent(digits);
    if (tooHigh || zeroIsABox)
      refuse(`Put spaces between the numbers: ${word} could be one or several.`);
  }
}

/**
 * @param {number[][]} chains each a box and its slip, or going on, as in 1→3→2→1
 * @returns {Pair[]}
 */
function fromChains(chains) {
  const lone = chains.find((chain) => chain.length === 1);
  if (lone) refuse(`${lone[0]} stands alone. Give each box with its slip, as in 1→3.`);
  return chains.flatMap((chain) =>
    chain.slice(1).map((slip, i) => /** @type {Pair} */ ([chain[i], slip])),
  );
}

/**
 * Boxes that no loop mentions hold their own slips.
 * @param {number[][]} loops
 * @param {number} first
 */
function fromLoops(loops, first) {
  const mentioned = loops.flat();
  const size = Math.max(...mentioned) + 1 - first;
  checkSize(size);
  const leftOut = range(size, first).filter((box) => !mentioned.includes(box));
  return fromChains([...loops, ...leftOut.map((box) => [box])].map((loop) => [...loop, loop[0]]));
}

/**
 * The pairs of a table with two rows or two columns; none if the text is no such table.
 * @param {string} text
 * @param {boolean} headed
 * @returns {Pair[]}
 */
function fromTable(text, headed) {
  const lines = text.split(/[\n;]/).map(numbersIn);
  const rows = lines.filter((line) => line.length);
  // A table names each number twice, as a box and as a slip. A list names it once.
  if (rows.length < 2 || (allDifferent(rows.flat()) && !headed)) return [];
  const [top, bottom] = rows;
  const ascending = top.slice(1).every((box, i) => top[i] < box);
  if (!headed && rows.length === 2 && top.length === bottom.length && ascending)
    return top.map((box, i) => [box, bottom[i]]);
  return Math.max(...rows.map((row) => row.length)) === 2 ? fromChains(rows) : [];
}

/** @param {number} size */
function checkSize(size) {
  if (size > MOST) refuse(`That is ${size} boxes, and the most is ${MOST}.`);
}

/**
 * @param {Pair[]} pairs in order of box
 * @param {number} first
 * @param {Form} form
 */
function checkPermutation(pairs, first, form) {
  checkSize(pairs.length);
  const names = range(pairs.length, first);
  const boxes = pairs.map(([box]) => box);
  const slips = pairs.map(([, slip]) => slip);
  const twice = boxes.find((box, i) => box === boxes[i - 1]);
  if (twice !== undefined) refuse(`Box ${twice} is given twice.`);
  const missing = names.find((name) => !boxes.includes(name));
  if (missing !== undefined)
    refuse(`Box ${missing} is missing. Give every box, even one with its own slip.`);
  const lost = `Slip ${names.find((name) => !slips.includes(name))} is missing.`;
  for (const [box, slip] of pairs) {
    const holder = boxes[slips.indexOf(slip)];
    if (!names.includes(slip) && form === "pairs")
      refuse(`Box ${box} holds ${slip}, but box ${slip} is missing.`);
    if (!names.includes(slip))
      refuse(`Box ${box} holds ${slip}, but you gave only ${names.length} boxes. ${lost}`);
    if (holder !== box) refuse(`Slip ${slip} is in boxes ${holder} and ${box}. ${lost}`);
  }
}
