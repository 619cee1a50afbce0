// The numbers of the reachability heatmap: the twin of puzzles/figures/_heatmap.py.
// Python has built the figure, and each of its traces is found by its name.
import { range } from "../../_engine/browser/kit/random.js";
import {
  caught,
  gamesOn,
  label,
  lost,
  nameOf,
  rounded,
  safe,
  share,
  sorted,
  staying,
} from "./moments.js";
import { fields, gridAfter, place } from "./rules.js";

/** @typedef {import("./moments.js").Moment} Moment */
/** @typedef {import("./rules.js").Grid} Grid */
/** @typedef {import("./rules.js").Trick} Trick */
/** @typedef {(number | null)[]} Point */

const LIFT = [null, null]; // ends a line
const GAPPED_COLUMNS = 70;
const CSV_DIGITS = 100;
// Heights in pixels: above the heatmap, below it, above the board, and of the words beside that.
const [ABOVE, BETWEEN, HEADING, SIDE] = [24, 50, 26, 202];

/** @param {Point[]} pairs */
const points = (pairs) => ({ x: pairs.map(([x]) => x), y: pairs.map(([, y]) => y) });

/** The heatmap's rows: the fields as they go, and then those that stay. @param {Trick} trick */
const removalOrder = (trick) => [
  ...trick.stages.flatMap((stage) => sorted(stage.remove)),
  ...fields(gridAfter(trick, trick.stages.length)),
];

/** @param {Moment[]} history */
const stageEnds = (history) => history.flatMap(({ move, moves }, x) => (move === moves ? [x] : []));

/**
 * The upper edge of a moment's column.
 * @param {Trick} trick
 * @param {Moment} moment
 */
const topOf = (trick, moment) => moment.grid.holes.length - trick.grid.holes.length - 0.5;

/** @type {(x: number, top: number, bottom: number) => Point[]} */
const frame = (x, top, bottom) => [
  [x - 0.5, top],
  [x + 0.5, top],
  [x + 0.5, bottom],
  [x - 0.5, bottom],
  [x - 0.5, top],
];

/** @param {Grid} grid */
const cellSize = ({ rows, cols }) => Math.min(62, 270 / Math.max(rows, cols));

/**
 * @param {Moment} moment
 * @param {number} field
 */
const has = ({ grid }, field) => !grid.holes.includes(field);

/**
 * The traces that every move shares.
 * @param {Trick} trick
 * @param {Moment[]} history
 */
function wholeTrick(trick, history) {
  const [order, last] = [removalOrder(trick), history.length - 1];
  const gaps = { xgap: Number(history.length <= GAPPED_COLUMNS), ygap: 2 };
  /** @param {(moment: Moment, field: number) => unknown} cell */
  const matrix = (cell) => order.map((field) => history.map((moment) => cell(moment, field)));
  /** @param {(moment: Moment, x: number) => number[]} marked */
  function rowEnds(marked) {
    const cells = history.flatMap((moment, x) => marked(moment, x).map((field) => [x, field]));
    return {
      ...points(cells.map(([x, field]) => [x + 0.5, order.indexOf(field)])),
      text: cells.map(([x, field]) => label(history[x], field)),
    };
  }
  const lostCells = history.flatMap((moment, x) =>
    lost(moment)
      .map((field) => order.indexOf(field))
      .flatMap((y) => [...frame(x, y - 0.43, y + 0.43), LIFT]),
  );
  const borders = (gaps.xgap ? stageEnds(history) : []).flatMap((x) => [
    [x + 0.5, topOf(trick, history[x])],
    [x + 0.5, order.length - 0.5],
    LIFT,
  ]);
  return {
    fields: {
      z: matrix((m, f) => (has(m, f) ? 0 : null)),
      text: matrix((m, f) => (has(m, f) ? `Field ${f}: ${label(m, f)}` : "")),
      ...gaps,
    },
    shares: { z: matrix(share), ...gaps },
    stages: points(borders),
    lost: points(lostCells),
    safe: rowEnds(safe),
    caught: rowEnds(caught),
    endings: rowEnds((moment, x) => (x === last ? staying(moment) : [])),
  };
}

/**
 * A point on a field's note, which lies a little askew.
 * @param {Grid} grid
 * @param {number} field
 * @param {number[]} offset
 */
function at(grid, field, [right, down]) {
  const [y, x] = place(grid, field);
  const tilt = field % 2 ? -0.026 : 0.031;
  return [x + right - tilt * down, y + down + tilt * right];
}

/**
 * @param {Moment} moment
 * @param {(name: string) => number[][]} outlineOf
 */
function notes(moment, outlineOf) {
  const { grid, games } = moment;
  const [present, reached] = [fields(grid), [...games.keys()]];
  const outlined = {
    gaps: sorted(grid.holes),
    notes: present,
    tags: reached.filter((field) => !lost(moment).includes(field)),
    "lost tags": lost(moment),
  };
  const outlines = Object.entries(outlined).map(([name, some]) => {
    const closed = [...outlineOf(name), outlineOf(name)[0]];
    return [name, points(some.flatMap((f) => [...closed.map((p) => at(grid, f, p)), LIFT]))];
  });
  // A small note has no room for a badge, except on its corner.
  const out = Math.max(grid.rows, grid.cols) <= 4 ? 0.3 : 0.42;
  return {
    ...Object.fromEntries(outlines),
    numbers: {
      ...points(present.map((field) => at(grid, field, [0, games.has(field) ? -0.21 : 0]))),
      text: present.map(String),
      hovertext: present.map((f) => `Field ${f}<br>Games here: ${rounded(gamesOn(moment, [f]))}`),
    },
    "tag labels": {
      ...points(reached.map((field) => at(grid, field, [0, 0.2]))),
      text: reached.map((field) => label(moment, field)),
    },
    "board safe": points(safe(moment).map((field) => at(grid, field, [out, -out]))),
    "board lost": points(caught(moment).map((field) => at(grid, field, [out, -out]))),
  };
}

/** @param {number[]} some */
const onField = (some) => (some.length === 1 ? ` on field ${some[0]}` : "");

/**
 * What goes wrong at a moment: a number, and what it counts.
 * @param {Moment[]} history
 * @param {number} x
 */
export function outcome(history, x) {
  const moment = history[x];
  if (lost(moment).length) {
    const fates = [caught(moment).length && "caught", moment.stuck.length && "stuck"];
    const what = fates.filter(Boolean).join(" or ") + onField(lost(moment));
    return [rounded(gamesOn(moment, lost(moment))), what];
  }
  const endings = x === history.length - 1 ? staying(moment).length : 0;
  return endings > 1 ? [String(endings), "different endings"] : null;
}

/**
 * The frame round the chosen move, which is column `x`, and the words about it.
 * @param {Trick} trick
 * @param {Moment[]} history
 * @param {number} x
 */
function oneMove(trick, history, x) {
  const moment = history[x];
  const { grid, total } = moment;
  const fault = outcome(history, x);
  const isClear = safe(moment).length && !fault;
  return {
    chosen: points(frame(x, topOf(trick, moment), fields(trick.grid).length - 0.5)),
    heading: { x: [(grid.cols - 1) / 2], y: [-0.5 - 14 / cellSize(grid)], text: [nameOf(moment)] },
    total: { text: [`<b>${rounded(total)}</b><br>${total === 1n ? "game" : "games"} so far`] },
    "all clear": { text: [isClear ? `<b>0</b><br>caught${onField(safe(moment))}` : ""] },
    alarm: { text: [fault ? `<b>${fault[0]}</b><br>${fault[1]}` : ""] },
  };
}

/**
 * Each stage's number under its middle, unless a phone would show it on top of the last.
 * @param {Moment[]} history
 */
function stageTicks(history) {
  const ends = stageEnds(history);
  /** @type {{ tickvals: number[], ticktext: string[] }} */
  const { tickvals, ticktext } = { tickvals: [], ticktext: [] };
  for (const [index, end] of ends.entries()) {
    const [number, middle] = [String(index + 1), ((ends[index - 1] ?? -1) + 1 + end) / 2];
    const room = (history.length * (number.length + 0.5)) / 36;
    if (index && middle - tickvals[tickvals.length - 1] < room) continue;
    tickvals.push(middle);
    ticktext.push(number);
  }
  return { tickvals, ticktext };
}

/**
 * @param {any} layout as Python built it
 * @param {Trick} trick
 * @param {Moment[]} history
 */
function fitLayout(layout, trick, history) {
  const [order, { grid }] = [removalOrder(trick), trick];
  const heatmap = Math.max(13 * order.length, Math.min(26 * order.length, 216));
  const cell = cellSize(grid);
  const board = Math.max(SIDE, Math.ceil(cell * grid.rows) + HEADING);
  const deep = (board - HEADING) / cell; // in fields, so that a small board is not enlarged
  const height = ABOVE + heatmap + BETWEEN + board;
  const numbers = {
    xaxis: { range: [-0.6, history.length - 0.4], ...stageTicks(history) },
    yaxis: {
      domain: [(board + BETWEEN) / height, 1 - ABOVE / height],
      range: [order.length - 0.45, -0.55],
      tickvals: range(order.length),
      ticktext: order.map(String),
    },
    xaxis2: { range: [-0.5, grid.cols - 0.5] },
    yaxis2: { domain: [0, board / height], range: [deep - 0.5, -0.5 - HEADING / cell] },
    yaxis3: { domain: [(board - SIDE) / height, board / height] },
  };
  for (const [axis, values] of Object.entries(numbers)) Object.assign(layout[axis], values);
  layout.xaxis.minor.tickvals = [-1, ...stageEnds(history)].map((end) => end + 0.5);
  const skips = history.some(({ move }, x) => x && move > history[x - 1].move + 1);
  const columns = skips ? "long ones without their middles" : "a column for each move";
  layout.annotations[1].text = `Stages, ${columns}`;
  layout.height = height;
}

/** @param {Moment[]} history */
const tableOf = (history) => [
  ["Stage", "Move", "Can be on", "Games so far", "Caught or stuck"],
  ...history.map((moment) => [
    String(moment.stage),
    String(moment.move),
    [...moment.games.keys()].join(", ") || "none",
    rounded(moment.total),
    rounded(gamesOn(moment, lost(moment))),
  ]),
];

/**
 * The games on each field, as text since they outgrow a float. A removed field is blank.
 * @param {Trick} trick
 * @param {Moment[]} history
 */
function csvOf(trick, history) {
  const all = fields(trick.grid);
  /** @type {(moment: Moment, field: number) => string | null} */
  const games = (moment, field) =>
    has(moment, field) ? rounded(gamesOn(moment, [field]), CSV_DIGITS).replaceAll(",", "") : null;
  return [
    ["Stage", "Move", ...all.map((field) => `Field ${field}`)],
    ...history.map((m) => [m.stage, m.move, ...all.map((field) => games(m, field))]),
  ];
}

/**
 * Put a trick's numbers into what Python built, with the board at column `x`.
 * @param {{ data: any[], layout: any }} built
 * @param {Trick} trick
 * @param {Moment[]} history
 * @param {number} x
 */
export function heatmap({ data, layout }, trick, history, x) {
  const named = (/** @type {string} */ name) => data.find((trace) => trace.name === name);
  const numbers = {
    ...wholeTrick(trick, history),
    ...oneMove(trick, history, x),
    ...notes(history[x], (name) => named(name).meta),
  };
  for (const [name, values] of Object.entries(numbers)) Object.assign(named(name), values);
  fitLayout(layout, trick, history);
  return { data, layout, table: tableOf(history), rows: csvOf(trick, history) };
}
