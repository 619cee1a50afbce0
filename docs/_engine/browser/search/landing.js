// A search result leads to a section. This goes on to the word itself, and selects it.
import { openFoldsAround } from "../page/folds.js";

const KEY = "search word";

/** @param {string} word for the page that is about to be shown */
export function remember(word) {
  try {
    sessionStorage.setItem(KEY, word);
  } catch {
    // With storage blocked, a result still leads to its section.
  }
}

export function land() {
  let word = "";
  try {
    word = sessionStorage.getItem(KEY) ?? "";
    sessionStorage.removeItem(KEY);
  } catch {
    // Likewise.
  }
  const article = document.querySelector("article");
  if (!word || !article) return;
  const texts = document.createTreeWalker(article, NodeFilter.SHOW_TEXT);
  texts.currentNode = article.querySelector(":target") ?? article;
  for (let text = texts.nextNode(); text?.parentElement; text = texts.nextNode()) {
    const at = text.textContent?.search(new RegExp(`(?<!\\p{L})${word}`, "u")) ?? -1;
    const place = text.parentElement;
    if (at < 0 || place.closest("svg, script, pre, .contents, [aria-hidden]")) continue;
    openFoldsAround(place);
    const step = place.closest(".steps > li");
    getSelection()?.setBaseAndExtent(text, at, text, at + word.length);
    const { top = 0 } = getSelection()?.getRangeAt(0).getBoundingClientRect() ?? {};
    if (step) step.scrollIntoView();
    else if (top < 0 || top > 0.8 * innerHeight) scrollBy(0, top - innerHeight / 3);
    return;
  }
}

addEventListener("load", () => document.fonts.ready.then(land));
