// The chessboard game on the page.
import {
  button,
  controls,
  enable,
  ignoringDoubleTap,
  menu,
  reveal,
  set,
} from "../../_engine/browser/kit/dom.js";
import { setAddress } from "../../_engine/browser/kit/links.js";
import { host } from "../../_engine/browser/kit/shell.js";
import { check, deal, menuRole, ROLES, SIZES } from "./chessboard-setup.js";
import * as state from "./chessboard-state.js";
import { coinBoard } from "./coin-board.js";
import { countingTools } from "./counting-tools.js";
import { isDefault } from "./rules.js";
import { strategyTools } from "./strategy-tools.js";

/** @typedef {import("./chessboard-setup.js").Setup} Setup */
/** @typedef {import("./chessboard-state.js").Game} Game */
/** @typedef {import("./chessboard-state.js").Play} Play */
/** @typedef {import("../../_engine/browser/kit/shell.js").Shell<Setup>} Shell */
/** @typedef {(move: (game: Game) => Game) => void} Dispatch */

/** @type {(setup: Setup, play?: Play) => Game} */
const resumed = (setup, play) => (play ? { setup, play } : state.begin(setup));

/** @param {HTMLElement} root */
export default function mount(root) {
  host(root, {
    fresh: (/** @type {Setup | undefined} */ last) => deal(last),
    check,
    // A strategy that the reader chose follows them to the next role, so it starts a new game there.
    variant: ({ role, coins, chosen, strategy }) =>
      JSON.stringify([menuRole(role), coins.length, chosen ? strategy : null]),
    shares: (setup, play) => state.shares(resumed(setup, play)),
    start(setup, shell, play) {
      // Readers copy the address bar, so it must never hold the key.
      if (setup.key !== undefined) setAddress(root.id);
      start(resumed(setup, play), shell);
    },
  });
}

/**
 * @param {Game} game
 * @param {Shell} shell
 */
function start(game, shell) {
  const { role, coins, strategy } = game.setup;
  const board = coinBoard(coins.length, (square) => {
    dispatch((now) => state.press(now, square));
    if (game.play.phase === "handover") board.moveFocusTo(actions.takeOver);
  });
  const counting = countingTools(coins.length, strategy, (r, side) =>
    dispatch((now) => state.toggleHalf(now, r, side)),
  );
  const strategies = strategyTools(strategy, (other) =>
    shell.load({ ...game.setup, strategy: other, chosen: true }),
  );
  const actions = actionButtons(game, dispatch);

  /** @type {Dispatch} */
  function dispatch(move) {
    const { text } = game.play;
    game = move(game);
    if (game.play.text !== text) shell.say(game.play.text, game.play.mood);
    show();
  }

  function show() {
    board.draw(state.coinsOf(game), state.marks(game));
    counting.draw(state.coinsOf(game), game.play.halves);
    actions.draw(game.play);
    strategies.lock(state.handedOver(game));
    shell.keep(game.setup);
    shell.remember(game.play);
  }

  shell.options.append(
    menu("Play as", ROLES, menuRole(role), (role) => shell.switchTo(deal(game.setup, { role }))),
    menu("Board", SIZES, coins.length, (squares) => shell.switchTo(deal(game.setup, { squares }))),
  );
  shell.board.append(board.element);
  shell.side.append(actions.element);
  // A reader begins as the jailer, and the tools would give the method away.
  if (role !== "jailer" || game.setup.chosen || !isDefault(strategy)) {
    shell.board.append(counting.element);
    shell.side.append(strategies.element);
  }
  shell.say(game.play.text, game.play.mood);
  show();
}

/**
 * All of a role's buttons are laid out from the start, and each is enabled in its own phases.
 * @param {Game} game
 * @param {Dispatch} dispatch
 */
function actionButtons({ setup }, dispatch) {
  /** @type {Map<HTMLElement, Play["phase"][]>} */
  const activePhases = new Map();
  /** @type {(text: string, move: (game: Game) => Game, phases: Play["phase"][], primary?: boolean) => HTMLElement} */
  function action(text, move, phases, primary) {
    const once = ignoringDoubleTap(() => dispatch(move));
    const element = button(text, once, { class: primary && "primary" });
    activePhases.set(element, phases);
    return element;
  }
  const hint = action("Hint", state.takeHint, ["flip", "guess"]);
  const giveUp = action("Give up", state.giveUp, ["guess"]);
  const retry = action("Try again", state.retry, ["over"]);
  const takeOver = action("I am B", state.takeOver, ["handover"], true);
  const bots = action("Send in the bots", state.sendInBots, ["lay"], true);
  const moveKey = action("Move the key", state.togglePlacingKey, ["lay", "over"]);
  const offered = {
    b: [hint, giveUp],
    guest: [hint, giveUp],
    a: [hint, retry],
    pair: [takeOver, hint, giveUp],
    jailer: [moveKey, bots],
  };

  /** @param {Play} play */
  function draw({ phase, placingKey }) {
    for (const [element, phases] of activePhases) enable(element, phases.includes(phase));
    reveal(retry, phase === "over");
    set(moveKey, { "aria-pressed": String(placingKey) });
  }

  return { element: controls(...offered[setup.role]), takeOver, draw };
}
