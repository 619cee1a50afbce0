// The win-rate curves, for the reader's own team.
import { button, checkbox, enable, numberField, set } from "../../_engine/browser/kit/dom.js";
import { figureIn } from "../../_engine/browser/kit/figure.js";
import { host } from "../../_engine/browser/kit/shell.js";
import { caseFor } from "./rates-figure.js";
import {
  check,
  describe,
  gamesPlayed,
  MAX_GAMES,
  MAX_PRISONERS,
  needsLog,
  nextGames,
  playOn,
  statusMessage,
} from "./rates-state.js";

/** @typedef {import("./rates-state.js").Setup} Setup */

const SLICE_MS = 10; // work in slices this short, so that the page never freezes

/** @param {HTMLElement} root */
export default function mount(root) {
  const figure = figureIn(root);
  let timer = 0;
  host(root, {
    fresh: () => /** @type {Setup} */ ({ n: 100, opens: 50, log: false, results: [] }),
    check,
    shares: (setup) => [{ label: describe([setup.n, setup.opens]), setup }],
    start(setup, shell) {
      /** The last team whose looks the reader chose. A new size opens the same share. */
      let share = setup;
      /** What a refused entry goes back to: 5000 was 5, 50 and 500 on the way. */
      let beforeEdit = { setup, share };
      /** The games that each team is to have played when the simulation stops. */
      let wanted = 0;

      /** Show a case, and stop any simulation. @param {Setup} next */
      function show(next) {
        clearTimeout(timer);
        [setup, wanted] = [next, gamesPlayed(next)];
        figure.show(caseFor(figure.built(), setup));
        shell.keep(setup);
        shell.say(statusMessage(setup));
        logInput.disabled = needsLog(setup);
        logInput.checked = setup.log || logInput.disabled;
        simulate.textContent = wanted ? "Simulate ×10" : "Simulate";
        enable(simulate, wanted < MAX_GAMES);
      }

      /** @param {Setup} sofar */
      function play(sofar) {
        const until = performance.now() + SLICE_MS;
        const next = { ...sofar, results: playOn(sofar, wanted, () => performance.now() < until) };
        if (gamesPlayed(next) < wanted) timer = setTimeout(() => play(next));
        else settle(next);
      }

      /** Show a case that a refused entry will not undo. @param {Setup} next */
      function settle(next) {
        show(next);
        beforeEdit = { setup, share };
      }

      /** @type {(n: number, opens: number) => void} */
      function resize(n, opens) {
        const { setup: before } = beforeEdit;
        const results = n === before.n && opens === before.opens ? before.results : [];
        show({ ...setup, n, opens, results });
      }

      /** @param {string} text what is wrong with a field */
      function complain(text) {
        share = beforeEdit.share;
        show(beforeEdit.setup);
        shell.say(text, "lost");
      }

      /** Whether both fields are right. If one is not, it says so again. */
      function fieldsAreValid() {
        const bad = shell.options.querySelector("input:invalid");
        bad?.dispatchEvent(new Event("input"));
        return !bad;
      }

      const prisoners = numberField(
        "Prisoners",
        { value: setup.n, min: 2, max: MAX_PRISONERS },
        (n) => resize(n, Math.max(1, Math.floor((n * share.opens) / share.n))),
        complain,
      );
      const looks = numberField(
        "Looks",
        { value: setup.opens, min: 1, max: setup.n },
        (opens) => {
          resize(setup.n, opens);
          share = setup;
          fieldsAreValid();
        },
        complain,
      );
      // Whether the number of prisoners was taken or refused, the other field shows the case.
      prisoners.addEventListener("input", () => {
        const [input] = looks.getElementsByTagName("input");
        set(input, { max: setup.n, "aria-invalid": false }).valueAsNumber = setup.opens;
      });
      for (const field of [prisoners, looks])
        field.addEventListener("focusout", () => {
          beforeEdit = { setup, share };
        });
      const scale = checkbox("Log scale", setup.log, (log) => {
        settle({ ...setup, log });
        fieldsAreValid();
      });
      const [logInput] = scale.getElementsByTagName("input");
      const simulate = button(
        "Simulate",
        () => {
          if (!fieldsAreValid()) return;
          clearTimeout(timer);
          wanted = nextGames(wanted);
          shell.say("Playing…");
          play(setup);
        },
        { class: "primary" },
      );
      shell.options.append(prisoners, looks, scale, simulate);
      shell.board.append(figure.element);
      show(setup);
    },
  });
}
