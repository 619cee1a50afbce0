// Plays a game whose rules are in Python, from the table of states that the build made of them.
import { glider } from "../blocks/glide.js";
import { button, controls, h, ignoringDoubleTap, reveal, set, svg } from "../kit/dom.js";
import { isWhole, need } from "../kit/links.js";
import { below } from "../kit/random.js";
import { save, saved } from "../kit/saved.js";
import { host } from "../kit/shell.js";
import { count } from "../kit/words.js";

/**
 * @typedef {object} State
 * @property {number} text its place among the sentences
 * @property {Record<string, number>} moves the state to which each leads
 * @property {string[]} buttons the moves that are not taps on shapes
 * @property {boolean | null} won
 */
/**
 * @typedef {object} Table
 * @property {number[]} deals the first states
 * @property {State[]} states
 * @property {string[]} texts
 * @property {string[]} shapes
 * @property {number[][]} scenes each state's shapes
 * @property {number[]} box
 */
/** @typedef {{ deal: number }} Setup its place among the deals */

/**
 * @param {HTMLElement} root
 * @param {{ table: Table }} data
 */
export default function mount(root, { table: { deals, states, texts, shapes, scenes, box } }) {
  /** @type {{ won: number, played: number }} */
  let tally = saved(`${root.id} tally`) ?? { won: 0, played: 0 };
  const score = h("span");
  const reset = button("Reset", () => setTally(0, 0), { "aria-label": "Reset the tally" });
  // A button may give way to another in the same place, which a double tap must not press too.
  const pressed = ignoringDoubleTap((/** @type {() => void} */ action) => action());
  // The shapes and sentences are the page's own markup, from the build.
  const sceneOf = (/** @type {number} */ state) => scenes[state].map((n) => shapes[n]).join("");
  const sentences = texts.map((innerHTML) => Object.assign(h("span"), { innerHTML }));
  // Unseen, the longest sentence and every row of buttons hold the game's height.
  const buttonRows = [...new Map(states.map(({ buttons }) => [String(buttons), buttons])).values()];
  buttonRows.push(["Again"]);
  const [longest] = sentences.map((one) => one.textContent).sort((a, b) => b.length - a.length);

  /** @type {(won: number, played: number) => void} */
  function setTally(won, played) {
    tally = { won, played };
    save(`${root.id} tally`, tally);
    score.textContent = played ? `Won ${won} of ${count(played, "game")}.` : "";
    reveal(reset, played > 0);
  }

  /** A game that is given up counts as lost. @type {(last?: Setup, givenUp?: object) => Setup} */
  function fresh(_, givenUp) {
    if (givenUp) setTally(tally.won, tally.played + 1);
    return { deal: below(deals.length) };
  }

  /**
   * @param {Setup} setup
   * @param {import("../kit/shell.js").Shell<Setup>} shell
   * @param {{ moves: string[] }} progress
   */
  function start({ deal }, shell, { moves } = { moves: [] }) {
    let now = moves.reduce((state, move) => states[state].moves[move], deals[deal]);
    const drawing = svg("svg", { class: "drawing", viewBox: box.join(" "), role: "group" });
    drawing.innerHTML = sceneOf(now);
    const glideTo = glider(drawing);
    const buttons = controls();
    shell.board.append(set(drawing, { "aria-label": "The game", "text-anchor": "middle" }));
    const spacers = buttonRows.map((names) =>
      controls(...names.map((name) => h("button", {}, name))),
    );
    shell.side.append(h("div", { class: "moves" }, buttons, ...spacers));

    function show() {
      const { text, won, buttons: names, moves: next } = states[now];
      if (won === null) shell.say([sentences[text]]);
      else shell.say([sentences[text]], won ? "won" : "lost");
      const again = () => shell.load(fresh());
      buttons.replaceChildren(
        ...(Object.keys(next).length
          ? names.map((name) => button(name, () => pressed(() => play(name))))
          : [button("Again", () => pressed(again), { class: "primary" })]),
      );
    }

    /** @param {string} move */
    function play(move) {
      if (!Object.hasOwn(states[now].moves, move)) return;
      const byKeyboard = root.querySelector(":focus-visible");
      now = states[now].moves[move];
      moves = [...moves, move];
      shell.remember({ moves, isOver: !Object.keys(states[now].moves).length });
      if (states[now].won !== null) setTally(tally.won + Number(states[now].won), tally.played + 1);
      glideTo(Object.assign(svg("g"), { innerHTML: sceneOf(now) }), 2);
      show();
      const offered = [...drawing.querySelectorAll("[data-sets]"), ...buttons.children].filter(
        (one) =>
          one.matches("button") || (one.getAttribute("data-sets") ?? "") in states[now].moves,
      );
      if (byKeyboard && !offered.includes(document.activeElement ?? root))
        /** @type {HTMLElement} */ (offered[0]).focus({ preventScroll: true });
    }

    /** @param {Event} event */
    function tap({ target }) {
      const shape = target instanceof Element && target.closest("[data-sets]");
      if (shape) play(shape.getAttribute("data-sets") ?? "");
    }
    drawing.addEventListener("click", tap);
    drawing.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      tap(event);
    });
    show();
  }

  host(root, {
    fresh,
    check: ({ deal }) => need(isWhole(deal, 0, deals.length - 1)),
    shares: (setup) => [{ label: "A new game" }, { label: "This deal, from its start", setup }],
    canRestart: (progress) => Boolean(progress) && !progress.isOver, // Again is there by then
    start,
  });
  setTally(tally.won, tally.played);
  if (states.some(({ won }) => won))
    root.querySelector(".game-end")?.append(h("span", { class: "tally" }, score, reset));
  root.querySelector(".game-status")?.setAttribute("data-longest", longest);
}
