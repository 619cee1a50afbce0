// The entry point of a game's own page.
import "./blocks/figures.js";
import "./blocks/snippets.js";
import { start } from "./blocks/games.js";

const game = /** @type {HTMLElement} */ (document.querySelector(".game"));
const spoiler = document.querySelector(".spoiler");

async function show() {
  spoiler?.remove();
  const [rules, link] = document.querySelector(".play-words")?.children ?? [];
  // A guess's title is its question, which needs the rules first.
  game.querySelector(".game-title")?.[game.matches(".guess") ? "before" : "after"](rules);
  await start(game);
  game.querySelector(".game-end")?.prepend(link);
  document.querySelector(".play-words")?.remove();
  await document.fonts.ready;
  game.classList.add("full-screen");
}

if (spoiler) spoiler.querySelector("button")?.addEventListener("click", show);
else show();
