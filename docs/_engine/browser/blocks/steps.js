// A picture in steps: its stage glides to the scene of the sentence that is being read.
import { glider } from "./glide.js";

const HELD_PX = 60; // a step that the reader has chosen stays until they have scrolled this far

/** Each stage's player, from its first use. @type {Map<Element, ReturnType<typeof glider>>} */
const players = new Map();

/**
 * Make a step its picture's current one.
 * @param {Element} step
 */
export function showStep(step) {
  const stage = step.closest(".picture")?.querySelector(".stage");
  const scene = step.querySelector(".drawing");
  if (!stage || !scene || step.hasAttribute("aria-current")) return;
  const all = [...(step.parentElement?.children ?? [])];
  for (const [i, other] of all.entries()) {
    other.removeAttribute("aria-current");
    other.classList.toggle("passed", i < all.indexOf(step));
  }
  step.setAttribute("aria-current", "step");
  const glideTo = players.get(stage);
  if (glideTo) return glideTo(scene);
  stage.append(scene.cloneNode(true));
  players.set(stage, glider(stage.children[0]));
}

/** @type {{ step: Element, scrollY: number } | undefined} */
let held;

/**
 * Show the step that has this node in it, if there is one, wherever on the screen it is.
 * @param {unknown} node
 */
export function holdStep(node) {
  const element = node instanceof Text ? node.parentElement : node;
  const step = element instanceof Element && element.closest(".steps > li");
  if (!step) return;
  held = { step, scrollY };
  showStep(step);
}

/**
 * The first step whose words have not crossed the reading line. The stylesheet puts that line
 * where a link to a step lands, which on a narrow screen is the foot of the stage.
 * @param {Element} picture
 */
function stepBeingRead(picture) {
  const steps = [...picture.querySelectorAll(".steps > li")];
  const { scrollMarginTop, paddingTop } = getComputedStyle(steps[0]);
  const line = Number.parseFloat(scrollMarginTop) - Number.parseFloat(paddingTop) - 4;
  return steps.find((step) => step.getBoundingClientRect().top >= line) ?? steps[steps.length - 1];
}

const pictures = [...document.querySelectorAll(".picture.in-steps")];
/** The current step of the picture that is at the top of the screen. @type {Element | undefined} */
let currentStep;
let width = innerWidth;

function follow() {
  // Turning a phone moves the text under the reader, so go back to their step.
  if (innerWidth !== width) currentStep?.scrollIntoView();
  width = innerWidth;
  if (held && Math.abs(scrollY - held.scrollY) > HELD_PX) held = undefined;
  currentStep = undefined;
  for (const picture of pictures.filter((one) => !one.closest("dialog"))) {
    const { top, bottom } = picture.getBoundingClientRect();
    const isNear = top < 2 * innerHeight && bottom > -innerHeight;
    if (isNear && !picture.contains(held?.step ?? null)) showStep(stepBeingRead(picture));
    if (top < innerHeight / 4 && bottom > innerHeight / 3)
      currentStep = picture.querySelector("[aria-current]") ?? undefined;
  }
}

addEventListener("scroll", follow);
addEventListener("resize", follow);
addEventListener("toggle", follow, { capture: true }); // a fold moves what is below it
addEventListener("click", ({ target }) => holdStep(target));
addEventListener("hashchange", () => {
  held = undefined;
  follow();
});
// Find selects its match: at once in Firefox and Safari, and in Chrome when its bar is closed.
document.addEventListener("selectionchange", () => holdStep(getSelection()?.focusNode));
follow();
