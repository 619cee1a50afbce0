// The parity masks of the reader's own board.
import { button, controls, fold, h, menu, set } from "../../_engine/browser/kit/dom.js";
import { figureIn } from "../../_engine/browser/kit/figure.js";
import { range } from "../../_engine/browser/kit/random.js";
import { host } from "../../_engine/browser/kit/shell.js";
import { coinButtons, followBoard } from "./masks-buttons.js";
import { filled } from "./masks-parts.js";
import * as state from "./masks-state.js";
import { readBoard } from "./read-board.js";
import { columns } from "./rules.js";

/** @typedef {import("./masks-state.js").Setup} Setup */
/** @typedef {import("../../_engine/browser/kit/shell.js").Shell<Setup>} Shell */

/** @param {HTMLElement} root */
export default function mount(root) {
  const figure = figureIn(root);
  const plot = /** @type {Element} */ (figure.element.querySelector(".plot"));
  followBoard(plot);
  const coins = figure.built().data[0].z.flat();
  host(root, {
    fresh: () => ({ coins }),
    check: state.check,
    variant: (setup) => setup.coins.length,
    shares: (setup) => [{ label: "This board, as it is now", setup }],
    start: (setup, shell) => start(setup, shell, figure, plot),
  });
}

/**
 * @param {Setup} setup
 * @param {Shell} shell
 * @param {ReturnType<typeof figureIn>} figure
 * @param {Element} plot
 */
function start(setup, shell, figure, plot) {
  const squares = setup.coins.length;
  const pasting = pasteBox((coins) => shell.load(state.laid(setup, coins)));
  const nameCoins = coinButtons(plot, squares, (square) => show(state.turned(setup, square)));

  /** @param {Setup} next */
  function show(next) {
    setup = next;
    const decoded = state.decodeBoard(setup);
    const rows = state.rows(decoded);
    const table = rows.map((row) => row.map(String));
    figure.show({ ...filled(figure.built(), decoded), table, rows, code: state.code(setup) });
    nameCoins(setup.coins);
    pasting.show(setup.coins);
    shell.say(state.sentence(decoded));
    shell.keep(setup);
  }

  /** @type {[number | undefined, string][]} */
  const numbers = range(squares).map((square) => [square, String(square)]);
  /** @type {[number, string][]} */
  const sizes = state.DRAWN.filter((size) => size === squares || columns(size) ** 2 === size).map(
    (size) => [size, `${columns(size)}×${size / columns(size)}`],
  );
  shell.options.append(
    menu("Board", sizes, squares, (size) => shell.switchTo(state.laid(setup, state.tossed(size)))),
    menu("Key", [[undefined, "none"], ...numbers], setup.key, (key) =>
      show({ coins: setup.coins, key }),
    ),
    button("Shuffle", () => show(state.laid(setup, state.tossed(squares)))),
  );
  shell.board.append(figure.element);
  shell.extras.append(fold("Paste a board", ...pasting.elements));
  show(setup);
}

/**
 * A box that holds the board as text. What the reader has typed there stays until it is drawn.
 * @param {(coins: number[]) => void} use
 */
function pasteBox(use) {
  const label = "A board of H and T, or 1 and 0";
  const text = h("textarea", {
    rows: 8,
    spellcheck: "false",
    "data-key": label,
    "aria-label": label,
  });
  const complaint = h("p", { role: "alert" });
  function draw() {
    try {
      use(readBoard(text.value, state.DRAWN));
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      complaint.textContent = error.message;
      set(text, { "aria-invalid": "true" });
    }
  }
  return {
    elements: [
      h("label", { class: "pasted-board" }, label, text),
      controls(button("Draw it", draw)),
      complaint,
    ],
    /** A box that has been typed in no longer follows its default. @param {number[]} coins */
    show(coins) {
      text.defaultValue = state.lines(coins).join("\n");
    },
  };
}
