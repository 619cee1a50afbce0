// The win-rate curves, for the reader's own team.
import { button, checkbox, enable } from "../../_engine/browser/kit/dom.js";
import { figureIn } from "../../_engine/browser/kit/figure.js";
import { host } from "../../_engine/browser/kit/shell.js";
import { caseFor } from "./rates-figure.js";
import {
  check,
  describe,
  gamesPlayed,
  MAX_GAMES,
  needsLog,
  nextGames,
  playOn,
  statusMessage,
} from "./rates-state.js";
import { teamFields } from "./team-fields.js";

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

      const fields = teamFields({
        looksLabel: "Looks",
        team: () => setup,
        onSize: (n) => resize(n, Math.max(1, Math.floor((n * share.opens) / share.n))),
        onLooks(opens) {
          resize(setup.n, opens);
          share = setup;
          fields.areValid();
        },
        complain,
        onLeave() {
          beforeEdit = { setup, share };
        },
      });
      const scale = checkbox("Log scale", setup.log, (log) => {
        settle({ ...setup, log });
        fields.areValid();
      });
      const [logInput] = scale.getElementsByTagName("input");
      const simulate = button(
        "Simulate",
        () => {
          if (!fields.areValid()) return;
          clearTimeout(timer);
          wanted = nextGames(wanted);
          shell.say("Playing…");
          play(setup);
        },
        { class: "primary" },
      );
      shell.options.append(...fields.elements, scale, simulate);
      shell.board.append(figure.element);
      show(setup);
    },
  });
}
