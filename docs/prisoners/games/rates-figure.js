// Puts the reader's case into the figure that the package's `win_rates` built.
import { percent } from "../../_engine/browser/kit/chance.js";
import { whole } from "../../_engine/browser/kit/words.js";
import { fraction, linearAxis, logAxis, looksAxis } from "./rates-axes.js";
import { place } from "./rates-labels.js";
import { codeFor, describe, intervalText, needsLog } from "./rates-state.js";
import { isSame, LARGEST, listed, sameShare, sameSize, sorted } from "./rates-teams.js";
import { dickman, log10Of, wilsonInterval, winProbability } from "./rules.js";

/** @typedef {import("./rates-axes.js").Axis} Axis */
/** @typedef {import("./rates-state.js").Result} Result */
/** @typedef {import("./rates-state.js").Setup} Setup */
/** @typedef {import("./rates-teams.js").Team} Team */
/** @typedef {import("./rules.js").Strategy} Strategy */

/** @type {Strategy[]} */
const STRATEGIES = ["loop", "random"];
const NAMES = { loop: "Following the slips", random: "Random boxes" };
const MAX_DICKMAN = 100;
const SMALLEST_FULL_FLOAT = 2 ** -1022;

/** Each chance of the case in hand, which its curves, table and CSV share. @type {Map<string, number | string>} */
const known = new Map();

/** @type {(team: Team, strategy: Strategy) => number | string} */
function chance([n, k], strategy) {
  const key = `${n} ${k} ${strategy}`;
  const found = known.get(key) ?? winProbability(n, k, strategy);
  known.set(key, found);
  return found;
}

/** @type {(team: Team, strategy: Strategy) => number} */
const power = (team, strategy) => log10Of(chance(team, strategy));

/**
 * Fill in one panel: against size if `x` is a log scale, or else against looks.
 * @param {{ traces: any[], notes: any[], x: Axis, y: Axis }} panel
 * @param {{ teams: Team[], marked: Team, results: Result[], log: boolean }} numbers
 */
function fill({ traces, notes, x, y }, { teams, marked, results, log }) {
  const [bound, guess, loop, dots, stem, guessMark, loopMark] = traces;
  const bySize = x.type === "log";
  const across = bySize ? 0 : 1;
  /** @param {number} p */
  const height = (p) => (log ? Math.log10(p) : p);
  /** @type {(some: Team[], strategy: Strategy) => object} */
  const exact = (some, strategy) => ({
    x: some.map((team) => team[across]),
    y: some.map((team) => (log ? power(team, strategy) : Number(chance(team, strategy)))),
    hovertext: some.map(
      (team) => `${describe(team)}<br>${NAMES[strategy]}: ${percent(chance(team, strategy))}`,
    ),
  });
  /** @param {{ x: number[], y: number[] }} trace */
  const points = (trace) => trace.x.map((at, i) => [fraction(x, at), fraction(y, trace.y[i])]);

  const [n, k] = marked;
  const limit = bySize && n <= MAX_DICKMAN * k ? dickman(n / k) : undefined;
  const limits = limit === undefined ? [] : [limit, limit];
  bound.x = [2, LARGEST].slice(0, limits.length);
  bound.y = limits.map(height);
  bound.hovertext = limits.map((p) => `Limit: ${percent(p)}`);
  Object.assign(guess, exact(teams, "random"));
  Object.assign(loop, exact(teams, "loop"));
  Object.assign(guessMark, exact([marked], "random"));
  Object.assign(loopMark, exact([marked], "loop"));
  stem.x = [marked[across], marked[across]];
  stem.y = [Math.min(...y.tickvals), ...loopMark.y];

  // A log scale has no place for 0, so a result with no wins is only the top of its interval.
  const estimates = results.map(([, , games, wins]) => {
    const [low, high] = wilsonInterval(wins, games);
    return (log && !wins ? [high, high, high] : [low, wins / games, high]).map(height);
  });
  dots.x = results.map((result) => result[across]);
  dots.y = estimates.map(([, rate]) => rate);
  dots.marker.symbol = results.map(([, , , wins]) => (log && !wins ? "triangle-down" : "circle"));
  dots.hovertext = results.map(
    (r) =>
      `${describe(r)}<br>Won ${whole(r[3])} of ${whole(r[2])}<br>95% interval: ${intervalText(r)}`,
  );
  dots.error_y.array = estimates.map(([, rate, high]) => high - rate);
  dots.error_y.arrayminus = estimates.map(([low, rate]) => rate - low);

  const bars = estimates.map(([low, , high], i) => ({ x: [dots.x[i], dots.x[i]], y: [low, high] }));
  const lines = [bound, guess, loop, stem, ...bars].map(points);
  const limitName = `Limit: ${n === 2 * k ? "1 − ln 2 = " : ""}${percent(limit ?? 0)}`;
  // Where the two curves run together, a name beside one would seem to be the other's.
  const apart = lines[1].filter(([, low], i) => lines[2][i][1] - low > (log ? 0.11 : 0.27));
  const labels = [
    { text: percent(chance(marked, "loop")), along: points(loopMark), near: 0, side: 1 },
    { text: percent(chance(marked, "random")), along: points(guessMark), near: 0, side: -1 },
    { text: limitName, along: lines[0], near: 1, side: -1 },
    { text: NAMES.loop, along: lines[2], near: bySize ? 0.1 : 0.75, side: 1 },
    {
      text: NAMES.random,
      along: apart.length ? apart : lines[1],
      near: bySize ? 0.1 : 0.85,
      side: -1,
    },
  ].map((label, i) => ({ ...label, size: notes[i].font.size }));
  const places = place(labels, lines, [guessMark, loopMark].flatMap(points));
  for (const [i, where] of places.entries()) Object.assign(notes[i], where);
}

/**
 * A row for each result, and for each team that has none.
 * @param {Team[]} teams
 * @param {Result[]} results
 * @returns {[Team, Result | undefined][]}
 */
const paired = (teams, results) =>
  sorted(teams).flatMap((team) => {
    const played = results.filter((result) => isSame(result, team));
    return (played.length ? played : [undefined]).map(
      (result) => /** @type {[Team, Result | undefined]} */ ([team, result]),
    );
  });

/** @type {(teams: Team[], results: Result[]) => string[][]} */
function tableOf(teams, results) {
  const head = ["Prisoners", "Looks", NAMES.loop, NAMES.random, "Games won", "95% interval"];
  const body = paired(teams, results).map(([team, r]) => [
    ...team.map(whole),
    ...STRATEGIES.map((strategy) => percent(chance(team, strategy))),
    ...(r ? [`${whole(r[3])} of ${whole(r[2])}`, intervalText(r)] : ["", ""]),
  ]);
  return [head, ...body].map((row) => (results.length ? row : row.slice(0, -2)));
}

/** @type {(teams: Team[], results: Result[]) => unknown[][]} */
function csvOf(teams, results) {
  const names = STRATEGIES.map((strategy) => NAMES[strategy]);
  const head = ["Prisoners", "Looks", ...names, ...names.map((name) => `${name}, log10`)];
  const body = paired(teams, results).map(([team, r]) => [
    ...team,
    ...STRATEGIES.map((strategy) => Number(chance(team, strategy))).map((p) =>
      p < SMALLEST_FULL_FLOAT ? null : p,
    ),
    ...STRATEGIES.map((strategy) => power(team, strategy)),
    ...(r ? [r[2], r[3], ...wilsonInterval(r[3], r[2])] : [null, null, null, null]),
  ]);
  const rows = [[...head, "Games", "Wins", "Interval, low", "Interval, high"], ...body];
  return rows.map((row) => (results.length ? row : row.slice(0, -4)));
}

/**
 * @param {{ data: any[], layout: any }} built a copy of what Python built, which this changes
 * @param {Setup} setup
 * @returns {import("../../_engine/browser/kit/figure.js").Case}
 */
export function caseFor({ data, layout }, setup) {
  known.clear();
  const { n, opens, results } = setup;
  const [marked, log] = [[n, opens], setup.log || needsLog(setup)];
  const onSize = results.filter((result) => result[0] !== n || result[1] === opens);
  const onLooks = results.filter(([size]) => size === n);
  const bySize = sorted([...sameShare(marked), ...onSize]);
  const byLooks = sorted([marked, [n, 1], ...sameSize(n, 100), ...onLooks]);
  const highest = Math.max(...bySize.map((team) => Number(chance(team, "loop"))));
  const deep = logAxis(power(marked, "random"));
  const { xaxis, yaxis, xaxis2, yaxis2, annotations } = layout;
  Object.assign(yaxis, log ? deep : linearAxis(highest));
  Object.assign(yaxis2, log ? deep : linearAxis(1));
  Object.assign(xaxis2, looksAxis(n));

  // Each panel has half of the traces and labels. The headings and the key come last.
  const labels = annotations.slice(0, -3);
  const [sizeHeading, looksHeading, key] = annotations.slice(-3);
  fill(
    { traces: data, notes: labels, x: xaxis, y: yaxis },
    { teams: bySize, marked, results: onSize, log },
  );
  fill(
    {
      traces: data.slice(data.length / 2),
      notes: labels.slice(labels.length / 2),
      x: xaxis2,
      y: yaxis2,
    },
    { teams: byLooks, marked, results: onLooks, log },
  );
  const share =
    n === 2 * opens ? "half" : n === opens ? "all" : `${whole(opens)} in ${whole(n)} of`;
  sizeHeading.text = `<b>By team size,</b> opening ${share} the boxes`;
  looksHeading.text = `<b>By looks,</b> for ${whole(n)} prisoners`;
  key.visible = results.length > 0;
  if (log && results.some(([, , , wins]) => !wins)) key.text += "\u2003▼ Upper bound, no wins";
  return {
    data,
    layout,
    table: tableOf([...listed(marked), ...results], results),
    rows: csvOf([...bySize, ...byLooks], results),
    code: codeFor(setup),
  };
}
