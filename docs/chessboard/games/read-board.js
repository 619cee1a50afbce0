// A typed or pasted board, read as puzzles.chessboard.read_board reads it, and tested against that.
import { count, whole } from "../../_engine/browser/kit/words.js";

const LONGEST_TEXT = 1_000_000;
const SEPARATORS = /[/;|\])\s,'"[(]+/;
const STRAY_SEPARATOR = /[([,;][ '"]*[,;](?![ '",;]*$)|^[ '"]*[,;]/m;

/** The runs of coins, between any kind of separator. @param {string} text */
const groups = (text) => text.split(SEPARATORS).filter(Boolean);

/** @type {(text: string, rowEnd: RegExp) => string[]} */
const split = (text, rowEnd) =>
  text
    .split(rowEnd)
    .map((row) => groups(row).join(""))
    .filter(Boolean);

/** The cells of each row, between the first kind of delimiter that the text has. @param {string} text */
function cellsOf(text) {
  const bare = text
    .replace(/[\])]+ *[,;|/]?/g, "\n")
    .replace(/[ '"[(\ufeff]/g, "")
    .replace(/^\|(.*)\|$/gm, "$1");
  const delimiter = [...",;|\t"].find((mark) => bare.includes(mark)) ?? "/";
  return bare
    .split(new RegExp("[\n;|/]".replace(delimiter, "")))
    .map((row) => row.split(delimiter).map((cell) => cell.trim()))
    .filter((row) => row.length > 1 || row[0]);
}

/** Whether a cell is blank, which would shift the coins after it. @param {string} text */
function hasBlank(text) {
  let table = cellsOf(text);
  if (table.flat().some((cell) => cell.length > 1)) return STRAY_SEPARATOR.test(text);
  if (table.every((row) => row.length > 2 && !row.at(-1)))
    table = table.map((row) => row.slice(0, -1));
  const isRectangle = table.length > 1 && table.every((row) => row.length === table[0].length);
  return table.some((row) => (isRectangle ? row : row.slice(0, -1)).includes(""));
}

/** @param {string} text */
function rowsOf(text) {
  const [lines, rows] = [split(text, /\n/), split(text, /[\n/;|\])]/)];
  if (rows.every((row) => row.length === 1))
    return lines.length > 1 ? lines : split(text, /[/\])]/);
  if (lines.length > 1 && split(text, /[\n;|]/).join() !== lines.join())
    throw new RangeError("Write one row on each line, with no ; or | inside it.");
  return rows;
}

/** @param {string[]} rows */
function checkEqual(rows) {
  const odd = rows.find((row) => row.length !== rows[0].length);
  if (odd)
    throw new RangeError(
      `The rows must be equally long, but the first has ${count(rows[0].length, "coin")} and “${odd}” has ${odd.length}.`,
    );
}

/**
 * The coins, with 1 for heads. Throws a RangeError to show to the reader.
 * @param {string} typed
 * @param {number[]} sizes the numbers of coins that are allowed, in order
 */
export function readBoard(typed, sizes) {
  if (typed.length > LONGEST_TEXT) throw new RangeError("That is far too long to be a board.");
  const text = typed.replace(/\r\n?/g, "\n");
  const faces = groups(text).join("");
  const [stray] = faces.match(/[^HT10ht]/u) ?? [];
  if (stray) throw new RangeError(`A board holds only H and T, or 1 and 0, and not “${stray}”.`);
  const most = Math.max(...sizes);
  if (faces.length > most)
    throw new RangeError(
      `That is ${whole(faces.length)} coins, and this page draws up to ${most}. For more, copy the code into a notebook.`,
    );
  if (hasBlank(text))
    throw new RangeError("A square is blank. Fill it in, or delete its separator.");
  const rows = rowsOf(text);
  checkEqual(rows);
  const grouped = groups(text);
  if (rows.length === 1 && grouped.length * Math.floor(Math.sqrt(faces.length)) === faces.length)
    checkEqual(grouped);
  if (!sizes.includes(faces.length))
    throw new RangeError(
      `That is ${count(faces.length, "coin")}. A board needs ${sizes.slice(0, -1).join(", ")} or ${most}.`,
    );
  return [...faces].map((face) => Number("Hh1".includes(face)));
}
