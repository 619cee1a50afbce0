// Loads what a first visit does not need, and shows the one notice for when that fails.
import { button, h } from "../kit/dom.js";
import { download, GoneError } from "./download.js";
import { beside, fileFor, settings } from "./settings.js";

/**
 * The scripts that `ON_DEMAND` in build/assets.py lists.
 * @typedef {{
 *   editor: typeof import("../on-demand/editor.js"),
 *   sanitise: typeof import("../on-demand/sanitise.js"),
 *   engine: typeof import("../search/engine.js"),
 *   "share-sheet": typeof import("../kit/share-sheet.js"),
 * }} Modules
 */

/** The files that are in the browser's cache by now. */
const fetched = new Set();

/**
 * Bring a script and its chunks into the browser's cache. `import()` alone will not do: it gives
 * no status, never times out, and may remember a failure until the page is reloaded.
 * @param {string} name as `fileFor` takes it
 */
export function prefetch(name) {
  const files = [settings.files[name], ...settings.chunks[name]].filter((f) => !fetched.has(f));
  return Promise.all(files.map((file) => download(beside(file)).then(() => fetched.add(file))));
}

/**
 * One try at a script, for use inside `retrying`.
 * @template {string} N
 * @param {N} name as `fileFor` takes it
 * @returns {Promise<N extends keyof Modules ? Modules[N] : any>}
 */
export async function importScript(name) {
  await prefetch(name);
  return import(fileFor(name)).catch((cause) => {
    console.error(cause);
    throw new GoneError(name); // some browsers remember this failure until a reload
  });
}

/**
 * @param {string} what such as "The editor"
 * @param {unknown} error
 * @param {() => void} retry
 */
export function failureNotice(what, error, retry) {
  const text = h("span", { role: "alert" }, `${what} did not download.`);
  const notice = h("span", { class: "controls load-failure" }, text);
  if (error instanceof GoneError) {
    text.append(" The site may have been updated since you opened this page.");
    notice.append(button("Reload", () => location.reload()));
  }
  notice.append(button("Try again", retry));
  return notice;
}

/**
 * Load something. After each failure, a notice at the start of `place` lets the reader try again,
 * so this never rejects. Another call for the same thing and place takes the notice over.
 * @template T
 * @param {string} what such as "The editor"
 * @param {Element} place
 * @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
export async function retrying(what, place, load) {
  const removeNotice = () => place.querySelector(`:scope > [data-failed="${what}"]`)?.remove();
  while (true) {
    removeNotice();
    try {
      return await load();
    } catch (error) {
      removeNotice();
      await new Promise((resolve) => {
        const notice = failureNotice(what, error, () => resolve(undefined));
        notice.dataset.failed = what;
        place.prepend(notice);
      });
    }
  }
}

/**
 * A script, once it has arrived.
 * @template {string} N
 * @param {N} name
 * @param {string} what
 * @param {Element} place
 */
export const onDemand = (name, what, place) => retrying(what, place, () => importScript(name));
