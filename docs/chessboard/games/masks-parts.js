// What the parity masks show for one board, as in puzzles/figures/_masks.py, which it is tested against.
import { range } from "../../_engine/browser/kit/random.js";
import { count } from "../../_engine/browser/kit/words.js";
import { columns } from "./rules.js";

/** @typedef {import("./masks-state.js").DecodedBoard} DecodedBoard */
/** The numbers and words of each part of the figure, by its name. @typedef {Record<string, object>} Parts */

const PITCH = 1.2; // from one mask to the next, in widths of a mask
const HANDLE = 0.552; // of a Bézier curve that is a quarter of a circle

/** @type {(place: number[], radius?: number) => string} */
function disc([x, y], radius = 0.41) {
  /** @type {(dx: number, dy: number) => string} */
  const at = (dx, dy) => `${(x + radius * dx).toFixed(2)},${(y + radius * dy).toFixed(2)}`;
  const first = `M${at(1, 0)}C${at(1, HANDLE)} ${at(HANDLE, 1)} ${at(0, 1)}`;
  return `${first}S${at(-1, HANDLE)} ${at(-1, 0)}S${at(-HANDLE, -1)} ${at(0, -1)}S${at(1, -HANDLE)} ${at(1, 0)}Z`;
}

/** @type {(first: number[], cols?: number, rows?: number, margin?: number) => string} */
function box([x, y], cols = 1, rows = 1, margin = 0) {
  const edges = [x - margin, y - margin, x + cols + margin, y + rows + margin];
  const [left, top, right, bottom] = edges.map((edge) => (edge - 0.5).toFixed(2));
  return `M${left},${top}H${right}V${bottom}H${left}Z`;
}

/** @param {string[]} pieces */
const path = (pieces) => ({ path: pieces.join("") || "M0,0" });

/** The size of a board, and the middle of each square. @param {number[]} coins */
function grid(coins, left = 0) {
  const cols = columns(coins.length);
  const places = coins.map((_, square) => [left + (square % cols), Math.floor(square / cols)]);
  return { cols, rows: coins.length / cols, places };
}

/** @type {(decoded: DecodedBoard) => Parts} */
function board({ coins, named, key, solution, flipped }) {
  const { cols, rows, places } = grid(coins);
  const hovers = coins.map((coin, square) => `Square ${square}: ${coin ? "heads" : "tails"}`);
  const starts = range(rows).map((row) => row * cols);
  const [x, y] = places[named];
  const margin = cols / 40;
  /** @type {Parts} */
  const parts = {
    xaxis: { range: [-0.5 - margin, cols - 0.5 + margin], tickvals: range(cols) },
    yaxis: { range: [rows - 0.5 + margin, -0.5 - margin], tickvals: range(rows), ticktext: starts },
    squares: {
      z: starts.map((start) => coins.slice(start, start + cols)),
      hovertext: starts.map((start) => hovers.slice(start, start + cols)),
    },
    board: path([box([0, 0], cols, rows)]),
    "sight lines": path([box([0, y], x + 1, 1), box([x, 0], 1, y + 1)]),
  };
  for (const [face, name] of ["tails", "heads"].entries()) {
    const shown = places.filter((_, square) => coins[square] === face);
    parts[name] = path(shown.map((place) => disc(place)));
    parts[`${name} letters`] = { x: shown.map(([x]) => x), y: shown.map(([, y]) => y) };
  }
  for (const [name, square] of Object.entries({ named, key, solution, flipped })) {
    const [x, y] = places[square ?? 0];
    const mark = name === "named" || name === "key" ? box([x, y]) : disc([x, y], 0.47);
    parts[name] = path(square === undefined ? [] : [mark]);
    if (name === "flipped") continue;
    const displaced = name === "key" && square === solution;
    parts[`${name} tag`] = {
      x,
      y: name === "named" || displaced ? y - 0.5 : y + 0.5,
      visible: square !== undefined && !(displaced && square === named),
    };
  }
  return parts;
}

/** @type {(decoded: DecodedBoard) => Parts} */
function masks({ coins, lamps, solution, flipped }) {
  const { cols, rows } = grid(coins);
  const pitch = cols * PITCH;
  const stripes = ["right odd", "right even", "wrong odd", "wrong even"];
  /** @type {Record<string, string[]>} */
  const paths = { masks: [], counted: [], changed: [], spots: [] };
  for (const name of stripes) paths[name] = [];
  const spot = flipped ?? solution;
  for (const [r, { watched, wrong, parity, changed }] of lamps.entries()) {
    const { places } = grid(coins, r * pitch);
    paths.masks.push(box(places[0], cols, rows));
    paths[`${wrong ? "wrong" : "right"} ${parity}`].push(...watched.map((s) => box(places[s])));
    paths.counted.push(...watched.filter((s) => coins[s]).map((s) => disc(places[s], 0.34)));
    if (changed) paths.changed.push(box(places[0], cols, rows, 0.06 * cols));
    if (spot !== undefined) paths.spots.push(disc(places[spot], 0.1 + 0.06 * cols));
  }
  const [start, margin] = [(cols - 1 - pitch) / 2, cols / 12];
  return {
    xaxis2: { range: [start, start + lamps.length * pitch] },
    yaxis2: { range: [rows - 0.5 + margin, -0.5 - margin] },
    ...Object.fromEntries(Object.entries(paths).map(([name, pieces]) => [name, path(pieces)])),
  };
}

/** @param {DecodedBoard} decoded */
function advice({ lamps, key, solution }) {
  const wrong = lamps.filter((lamp) => lamp.wrong).map((lamp) => lamp.number);
  if (solution === undefined)
    return key === undefined ? "" : "Every lamp is right: that is the key";
  if (!wrong.length) return `That is the key, so A flips the spare coin, <b>${solution}</b>`;
  const terms = wrong.length > 1 ? `${wrong.join(" + ")} = ` : "";
  return `For key ${key}, flip coin ${terms}<b>${solution}</b>`;
}

/** @type {(decoded: DecodedBoard) => Parts} */
function sum(decoded) {
  const cols = columns(decoded.coins.length);
  /** A line of text, with an entry under some of the masks. @type {(entry: (lamp: DecodedBoard["lamps"][0]) => unknown, shift?: number) => object} */
  function line(entry, shift = 0) {
    const row = decoded.lamps
      .map((lamp, r) => ({ x: (cols - 1) / 2 + (r + shift) * cols * PITCH, text: entry(lamp) }))
      .filter(({ text }) => text !== false);
    return { x: row.map(({ x }) => x), text: row.map(({ text }) => String(text)) };
  }
  return {
    counts: line(({ heads }) => count(heads, "head")),
    notes: line(({ wrong, changed }) => (wrong && "wrong") || (changed && "changed")),
    worths: line(({ worth }) => worth > 0 && worth),
    zeros: line(({ worth }) => !worth && 0),
    pluses: line(({ number }) => number > 1 && "+", -0.5),
    "odd lamps": line(({ parity, number }) => parity === "odd" && number),
    "even lamps": line(({ parity, number }) => parity === "even" && number),
    odd: line(({ parity }) => parity === "odd" && parity),
    even: line(({ parity }) => parity === "even" && parity),
    total: { text: `= <b>${decoded.named}</b>, the square that B names` },
    advice: { text: advice(decoded) || " " },
  };
}

/**
 * Put a board's numbers and words into the figure that Python built.
 * @param {{ data: any[], layout: any }} figure
 * @param {DecodedBoard} decoded
 */
export function filled({ data, layout }, decoded) {
  const parts = { ...board(decoded), ...masks(decoded), ...sum(decoded) };
  // The letters on the coins keep their share of a square.
  const growth = layout.xaxis.tickvals.length / columns(decoded.coins.length);
  for (const trace of data) if (trace.name.endsWith("letters")) trace.textfont.size *= growth;
  for (const part of [...data, ...layout.shapes, ...layout.annotations])
    Object.assign(part, parts[part.name]);
  for (const axis of ["xaxis", "yaxis", "xaxis2", "yaxis2"])
    Object.assign(layout[axis], parts[axis]);
  return { data, layout };
}
