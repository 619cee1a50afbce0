// Present: the page's own pictures and figures, full screen, one step at a time.
// A picture moves into a dialog while it is shown, and then back to its place.
import { button, controls, enable, h } from "../kit/dom.js";
import { holdStep, showStep } from "./steps.js";

const FORWARD = ["ArrowRight", "ArrowDown", "PageDown", " "];
const BACKWARD = ["ArrowLeft", "ArrowUp", "PageUp"];

const BLOCKS = ".picture, .figure:not(.game *), .live-figure";

/** Each step, each picture that has none, and each figure. */
const slides = [...document.querySelectorAll(`:is(${BLOCKS}):not(.in-steps), .steps > li`)].filter(
  (slide) => !slide.closest("details, .sheet"),
);

/** @param {Element} slide */
const pictureOf = (slide) => /** @type {Element} */ (slide.closest(BLOCKS));

/** @param {Element} element */
export const isSlide = (element) => slides.includes(element);

/** @param {Element} first */
export function present(first) {
  const home = h("div"); // keeps the picture's place in the essay
  const place = h("span", { role: "status" });
  const back = button("Back", () => go(index - 1));
  const next = button("Next", () => go(index + 1));
  const leave = button("Leave", () => dialog.close());
  const bar = controls(back, place, next, leave);
  // A dialog cannot be made full screen itself.
  const screen = h("div", { class: "presenting", tabindex: -1 }, bar);
  const dialog = h("dialog", { "aria-label": "Presentation" }, screen);
  let index = slides.indexOf(first);

  /** @param {number} wanted */
  function go(wanted) {
    if (!slides[wanted]) return;
    const picture = pictureOf(slides[wanted]);
    if (!dialog.contains(picture)) {
      home.replaceWith(pictureOf(slides[index]));
      picture.replaceWith(home);
      screen.prepend(picture);
      if (!dialog.matches(":focus-within")) screen.focus();
    }
    index = wanted;
    if (slides[index] !== picture) showStep(slides[index]);
    place.textContent = `${index + 1} of ${slides.length}`;
    enable(back, index > 0);
    enable(next, index < slides.length - 1);
  }

  dialog.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.altKey || event.ctrlKey || event.metaKey || !(target instanceof Element)) return;
    // A slider keeps its arrows, and a button its space bar.
    const keeps = key === " " ? "button, select, input, textarea" : "input, select, textarea";
    if (event.defaultPrevented || (!key.startsWith("Page") && target.matches(keeps))) return;
    if (BACKWARD.includes(key) || (key === " " && event.shiftKey)) go(index - 1);
    else if (FORWARD.includes(key)) go(index + 1);
    else if (key === "Home") go(0);
    else if (key === "End") go(slides.length - 1);
    else return;
    event.preventDefault();
  });
  dialog.addEventListener("click", (event) => {
    // The path is as it was at the tap, even if a control has since redrawn what was tapped.
    const isControl = (/** @type {EventTarget} */ part) =>
      part instanceof Element && part.matches(".controls, a, [data-sets], .plot");
    if (event.composedPath().some(isControl)) return;
    event.stopPropagation(); // or the tapped step would be chosen again
    go(event.clientX < innerWidth / 5 ? index - 1 : index + 1);
  });

  function leftFullScreen() {
    if (!document.fullscreenElement) dialog.close();
  }
  dialog.addEventListener("close", async () => {
    removeEventListener("fullscreenchange", leftFullScreen);
    if (document.fullscreenElement) await document.exitFullscreen();
    home.replaceWith(pictureOf(slides[index]));
    dialog.remove();
    const slide = /** @type {HTMLElement} */ (slides[index]);
    slide.tabIndex = -1;
    slide.focus({ preventScroll: true });
    slide.scrollIntoView();
    holdStep(slide);
  });

  document.querySelector("article")?.prepend(dialog);
  go(index);
  dialog.showModal();
  screen.focus();
  addEventListener("fullscreenchange", leftFullScreen);
  // A phone may have no full screen. The dialog then fills the window.
  screen.requestFullscreen?.().catch(() => {});
}

for (const start of document.querySelectorAll("button.present"))
  start.addEventListener("click", () => present(slides[0]));
