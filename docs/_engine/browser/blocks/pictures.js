// Wires up the controls of a picture that is to be explored.
import { svg } from "../kit/dom.js";
import { save, saved } from "../kit/saved.js";
import { whenNear } from "../page/near.js";
import { glider } from "./glide.js";
import { parameters } from "./parameters.js";

/** @param {Element} picture */
function explore(picture) {
  /** @type {{ shapes: string[], scenes: number[][], texts: string[] }} */
  const { shapes, scenes, texts } = JSON.parse(picture.querySelector("script")?.textContent ?? "");
  const status = /** @type {Element} */ (picture.querySelector('[role="status"]'));
  const drawing = /** @type {Element} */ (picture.querySelector(".drawing"));
  const glideTo = glider(drawing);
  const controls = parameters(picture, (state) => {
    const scene = svg("g");
    // Both are the page's own markup, from the build.
    scene.innerHTML = scenes[state].map((number) => shapes[number]).join("");
    glideTo(scene, 2);
    status.innerHTML = texts[state];
    save(picture.id, { places: controls.places(), states: texts.length });
  });
  drawing.addEventListener("click", ({ target }) => {
    const sets =
      target instanceof Element && target.closest("[data-sets]")?.getAttribute("data-sets");
    if (sets) controls.choose(sets.split(",").map((place) => (place ? Number(place) : undefined)));
  });
  const left = saved(picture.id);
  if (left?.states === texts.length) controls.choose(left.places);
}

for (const picture of document.querySelectorAll(".to-explore"))
  whenNear(picture, () => explore(picture));
