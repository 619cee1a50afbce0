// The essay's heatmap: the video's trick, in which the reader can change any stage's moves.
import { button, enable, menu, numberField, set } from "../../_engine/browser/kit/dom.js";
import { isWhole, need } from "../../_engine/browser/kit/links.js";
import { range } from "../../_engine/browser/kit/random.js";
import { host } from "../../_engine/browser/kit/shell.js";
import { outcome } from "./heatmap.js";
import { columnOf, video } from "./heatmap-case.js";
import { heatmapView } from "./heatmap-view.js";
import { MAX_MOVES } from "./limits.js";
import { moments, mostTelling, rounded, staying } from "./moments.js";

/**
 * Every stage's moves, and the move that the board shows.
 * @typedef {{ calls: number[], stage: number, move: number }} Setup
 */

const CALLS = video().stages.map((stage) => stage.moves);
/** @type {[number, string][]} */
const STAGES = range(CALLS.length, 1).map((stage) => [stage, String(stage)]);

/** @param {HTMLElement} root */
export default function mount(root) {
  /** @type {(change: Partial<Setup>) => void} */
  let change;
  const view = heatmapView(root, (position) => change(position));
  host(root, {
    fresh: () => ({ calls: CALLS, stage: 2, move: CALLS[1] }),
    check({ calls, stage, move }) {
      need(calls.length === CALLS.length && calls.every((moves) => isWhole(moves, 0, MAX_MOVES)));
      need(columnOf(moments(video(calls)), { stage, move }) >= 0);
    },
    start(setup, shell) {
      change = start(setup, shell, view);
    },
    shares: (setup) => [{ label: "This heatmap", setup }],
  });
}

/**
 * @param {number[]} calls
 * @returns {[string, "won" | "lost"]}
 */
function verdict(calls) {
  const history = moments(video(calls));
  const x = mostTelling(history);
  const [fault, last] = [outcome(history, x), history[history.length - 1]];
  if (!fault)
    return [`It holds: all ${rounded(last.total)} games end on field ${staying(last)}.`, "won"];
  const { stage, total } = history[x];
  const games = `${rounded(total)} ${total === 1n ? "game" : "games"}`;
  return [`Broken in stage ${stage}: ${fault[0]} of ${games} ${fault[1]}.`, "lost"];
}

/**
 * @param {Setup} setup
 * @param {import("../../_engine/browser/kit/shell.js").Shell<Setup>} shell
 * @param {ReturnType<typeof heatmapView>} view
 * @returns {(change: Partial<Setup>) => void}
 */
function start(setup, shell, view) {
  const called = () => setup.calls[setup.stage - 1];
  const call = (/** @type {number} */ moves) =>
    show({ calls: setup.calls.with(setup.stage - 1, moves), move: moves });
  const stages = menu("Stage", STAGES, 0, (stage) => show({ stage, move: setup.calls[stage - 1] }));
  const limits = { value: called(), min: 0, max: MAX_MOVES, name: "Moves" };
  const field = numberField("moves", limits, call, (complaint) => shell.say(complaint, "lost"));
  const fewer = button("−", () => call(called() - 1), { "aria-label": "One move fewer" });
  const more = button("+", () => call(called() + 1), { "aria-label": "One move more" });

  /** @param {Partial<Setup>} change */
  function show(change) {
    setup = { ...setup, ...change };
    view.draw(video(setup.calls), setup);
    stages.getElementsByTagName("select")[0].selectedIndex = setup.stage - 1;
    const input = set(field.getElementsByTagName("input")[0], { "aria-invalid": false });
    if (input.valueAsNumber !== called()) input.value = String(called());
    enable(fewer, called() > 0);
    enable(more, called() < MAX_MOVES);
    shell.say(...verdict(setup.calls));
    shell.keep(setup);
  }

  shell.options.append(stages, field, fewer, more, view.slider);
  shell.board.append(view.figure);
  show({});
  return show;
}
