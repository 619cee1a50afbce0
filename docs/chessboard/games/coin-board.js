// A chessboard of coins to press.
import { h, set } from "../../_engine/browser/kit/dom.js";
import { range } from "../../_engine/browser/kit/random.js";
import { coinGrid, ruler } from "./coin-grid.js";
import { place } from "./rules.js";

/**
 * @param {number} squares
 * @param {(square: number) => void} press
 */
export function coinBoard(squares, press) {
  const cols = Math.sqrt(squares);
  const { grid, cells, showFace, shade } = coinGrid(squares, cols, press);

  /**
   * @param {number[]} coins
   * @param {Record<string, boolean>[]} marks for each square, words that are both classes and spoken labels
   * @param {string[]} [faces] for tails and heads
   */
  function draw(coins, marks, faces = ["tails", "heads"]) {
    for (const [square, cell] of cells.entries()) {
      const words = Object.keys(marks[square]).filter((word) => marks[square][word]);
      const face = faces[coins[square]];
      set(cell, {
        class: [shade(square), coins[square] ? "heads" : "", ...words].join(" "),
        "aria-label": [`${place(square, squares)} ${face}`, ...words].join(", "),
      });
      showFace(square, face);
    }
  }

  /**
   * Move the focus away, leaving no trace of the last coin pressed, not even for the Tab key.
   * @param {HTMLElement} next
   */
  function moveFocusTo(next) {
    for (const element of [cells[0], next]) element.focus({ preventScroll: true });
  }

  const rulers = [ruler("across", range(cols)), ruler("down", range(cols))];
  const element = h("div", { class: "ruled" }, ...rulers, grid);
  return { element, draw, moveFocusTo };
}
