// The heatmap in a page, with the slider and the taps that choose its move.
import { h, set } from "../../_engine/browser/kit/dom.js";
import { figureIn } from "../../_engine/browser/kit/figure.js";
import { outcome } from "./heatmap.js";
import { columnOf, heatmapCase } from "./heatmap-case.js";
import { moments, nameOf } from "./moments.js";

/** @typedef {import("./heatmap-case.js").Position} Position */

/**
 * @param {HTMLElement} root the game
 * @param {(position: Position) => void} onChoice
 */
export function heatmapView(root, onChoice) {
  /** @type {import("./moments.js").Moment[]} */
  let history = [];
  const choose = (/** @type {number} */ x) =>
    onChoice({ stage: history[x].stage, move: history[x].move });
  const figure = figureIn(root, (point) => point.data.name === "fields" && choose(point.x));
  const slider = h("input", { type: "range", min: 0, "aria-label": "Step", "data-key": "Step" });
  slider.addEventListener("input", () => choose(slider.valueAsNumber));

  /**
   * @param {import("./rules.js").Trick} trick
   * @param {Position} [position] by default, the move on which the package opens
   * @returns {string} the Python that draws the same
   */
  function draw(trick, position) {
    history = moments(trick);
    const x = columnOf(history, position);
    const next = heatmapCase(figure.built(), trick, position, history);
    figure.show(next);
    const reached = `Can be on: ${[...history[x].games.keys()].join(", ") || "none"}`;
    const words = [nameOf(history[x]), reached, outcome(history, x)?.join(" ")];
    set(slider, { max: history.length - 1, "aria-valuetext": words.filter(Boolean).join(". ") });
    slider.value = String(x);
    return next.code;
  }

  return { figure: figure.element, slider: h("label", { class: "wide" }, "Step", slider), draw };
}
