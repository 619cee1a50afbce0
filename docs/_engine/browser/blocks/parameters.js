// The controls of a figure, or of a picture to explore. Together they choose one of its states.
import { enable } from "../kit/dom.js";

/**
 * One control, by the place of its value among its options.
 * @param {Element} control
 */
function parameter(control) {
  /** @type {string[]} */
  const words = JSON.parse(control.getAttribute("data-words") ?? "");
  const [slider, menu] = [control.querySelector("input"), control.querySelector("select")];
  const buttons = [...control.querySelectorAll("button")];
  const pressed = () => buttons.findIndex((button) => button.matches("[aria-pressed=true]"));
  return {
    count: words.length,
    get: () => (slider ? slider.valueAsNumber : menu ? menu.selectedIndex : pressed()),
    /** @param {number} place */
    set(place) {
      for (const [i, button] of buttons.entries())
        button.setAttribute("aria-pressed", String(i === place));
      if (menu) menu.selectedIndex = place;
      if (!slider) return;
      slider.value = String(place);
      slider.setAttribute("aria-valuetext", words[place]);
      slider.nextElementSibling?.replaceChildren(words[place]);
    },
    buttons,
  };
}

/**
 * @param {Element} block
 * @param {(state: number) => void} show
 */
export function parameters(block, show) {
  const controls = [...block.querySelectorAll("[data-words]")].map(parameter);
  const backAndNext = block.querySelectorAll("[data-by]");
  const places = () => controls.map((control) => control.get());
  const state = () => controls.reduce((sum, control) => sum * control.count + control.get(), 0);
  /** @param {Element} button */
  const stepOf = (button) => controls[0].get() + Number(button.getAttribute("data-by"));
  /** @param {Element} button */
  const canStep = (button) => stepOf(button) >= 0 && stepOf(button) < controls[0].count;

  /** @param {(number | undefined)[]} wanted a place for each control that is to change */
  function choose(wanted) {
    for (const [i, control] of controls.entries()) control.set(wanted[i] ?? control.get());
    for (const button of backAndNext) enable(button, canStep(button));
    show(state());
  }

  block.querySelector(".parameters")?.addEventListener("input", () => choose([]));
  for (const [i, { buttons }] of controls.entries()) {
    for (const [place, button] of buttons.entries())
      button.addEventListener("click", () => choose(places().with(i, place)));
  }
  for (const button of backAndNext)
    button.addEventListener("click", () => canStep(button) && choose([stepOf(button)]));
  return { state, choose, places };
}
