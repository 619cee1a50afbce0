// A notebook's cells, which share their variables and so run in order; and Run all.
import { button, h } from "../kit/dom.js";
import { cellsRun } from "../runner/client.js";
import { live } from "./live.js";

/** @param {HTMLElement[]} elements */
export function notebook(elements) {
  /** @type {import("./live.js").Live[]} */
  const cells = elements.map((element, place) =>
    live(element, {
      place,
      runAbove: (signal, say) => runUpTo(place, signal, say),
      above: () => cells.slice(0, place),
    }),
  );

  /** The first cell that has not run since it, or one above it, changed. */
  function firstOutdated() {
    const place = cells.findIndex((cell, i) => cell.code() !== cellsRun()[i]);
    return place < 0 ? cells.length : place;
  }

  /**
   * Bring the cells before `end` up to date.
   * @param {number} end
   * @param {AbortSignal} signal
   * @param {(text: string) => void} say
   * @returns {Promise<string>} why they did not all run, or nothing
   */
  async function runUpTo(end, signal, say, first = firstOutdated()) {
    for (let place = first; place < end && !signal.aborted; place = firstOutdated()) {
      const [cell, name] = [cells[place], `Cell ${place + 1}`];
      if (cell.isRunning()) return `${name} is still running.`;
      say(`${name} of ${cells.length} is running…`);
      const problem = cell.isUnread()
        ? `${name} is somebody else’s code. Read it, and press its own Run first.`
        : !(await cell.execute(signal)) && `${name} did not finish.`;
      if (problem && !signal.aborted) {
        cell.element.scrollIntoView({ block: "nearest" });
        return problem;
      }
    }
    return signal.aborted ? "Stopped." : "";
  }

  const bar = cells.length ? document.querySelector(".notebook-bar") : null;
  const status = h("span", { role: "status" });
  /** @type {AbortController | undefined} */
  let abortController;
  async function runAll() {
    if (abortController) return abortController.abort();
    abortController = new AbortController();
    all.textContent = "Stop";
    /** @param {string} text */
    const say = (text) => status.replaceChildren(text);
    say((await runUpTo(cells.length, abortController.signal, say, 0)) || "Done.");
    abortController = undefined;
    all.textContent = "Run all";
  }
  const all = button("Run all", runAll, { class: "primary" });
  bar?.classList.add("controls");
  bar?.append(all, status);
  return cells;
}
