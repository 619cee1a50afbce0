// The search box. Its engine and the index are fetched when a reader first opens it.
import { h } from "../kit/dom.js";
import { count } from "../kit/words.js";
import { download } from "../page/download.js";
import { failureNotice, importScript } from "../page/on-demand.js";
import { beside, settings } from "../page/settings.js";
import { land, remember } from "./landing.js";

/** @typedef {import("./engine.js").Result} Result */

const TAKES_KEYS = "input, textarea, select, [contenteditable]";
const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog.search"));
const input = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));
const status = /** @type {HTMLElement} */ (dialog.querySelector("p"));
const list = /** @type {HTMLElement} */ (dialog.querySelector("ol"));
/** @type {Promise<(query: string) => Result[]> | undefined} */
let engine;

/**
 * Whether an input method is using this key. Safari ends a composition before its last key.
 * @param {KeyboardEvent} event
 */
const isComposing = (event) => event.isComposing || event.keyCode === 229;

async function load() {
  const [{ searcher }, index] = await Promise.all([
    importScript("engine"),
    download(beside(settings.search)),
  ]);
  return searcher(JSON.parse(await index.text()));
}

/** @param {Result} result */
function item({ url, page, title, excerpt }) {
  const words = excerpt.map((part, i) => (i % 2 ? h("mark", {}, part) : part));
  const place = page === title ? [] : [h("small", {}, page)];
  const address = new URL(beside(`../${url}`));
  // Within this page, keep the query, which may hold a shared game or code.
  if (address.pathname === location.pathname) address.search = location.search;
  const link = h("a", { href: address.href }, ...place, h("b", {}, title), ...words);
  link.addEventListener("click", () => {
    remember(excerpt[1] ?? "");
    if (address.pathname === location.pathname && address.hash) setTimeout(land);
  });
  return h("li", {}, link);
}

async function update() {
  if (!engine) status.textContent = "Loading…";
  engine ??= load();
  let search;
  try {
    search = await engine;
  } catch (error) {
    engine = undefined;
    status.replaceChildren(failureNotice("The search", error, retry));
    return;
  }
  const results = search(input.value);
  list.replaceChildren(...results.map(item));
  if (!input.value.trim()) status.textContent = "Type a word or two.";
  else if (!results.length) status.textContent = `Nothing matches “${input.value}”.`;
  else status.textContent = count(results.length, "result");
}

function retry() {
  input.focus();
  return update();
}

function open() {
  dialog.showModal();
  input.select();
  update();
}

document.getElementById("open-search")?.addEventListener("click", open);
addEventListener("keydown", (event) => {
  const typing = event.target instanceof Element && event.target.closest(TAKES_KEYS);
  if (event.key !== "/" || typing || dialog.open || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  open();
});
input.addEventListener("input", update);
input.form?.addEventListener("submit", async (event) => {
  event.preventDefault();
  await update();
  list.querySelector("a")?.click();
});
// It shuts before a link is followed, or else returning the focus would scroll the page back.
dialog.addEventListener("click", ({ target }) => {
  if (target === dialog || (target instanceof Element && target.closest("a, form button")))
    dialog.close();
});
dialog.addEventListener("keydown", (event) => {
  if (isComposing(event)) return;
  if (event.key === "Escape") dialog.close(); // a search field would only empty itself
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!by) return;
  event.preventDefault();
  const stops = [input, ...list.querySelectorAll("a")];
  stops[stops.findIndex((stop) => stop.matches(":focus")) + by]?.focus();
});
