// Fetches plotly.js, once, and draws with it.
import { h } from "../kit/dom.js";
import { download } from "../page/download.js";
import { retrying } from "../page/on-demand.js";
import { fileFor, settings } from "../page/settings.js";

/** @typedef {{ data: object[], layout: object }} Drawing */
/**
 * @typedef {object} Plotly
 * @property {(plot: Element, data: object[], layout: object, config: object) => Promise<void>} react
 * @property {(plot: Element | null, options: object) => Promise<string>} toImage
 */

const CONFIG = {
  displayModeBar: false,
  showSendToCloud: false,
  showTips: false,
  responsive: true,
  doubleClick: false,
};
const darkOf = new Map(Object.values(settings.palette));
/** @returns {Plotly | undefined} */
const loaded = () => Reflect.get(window, "Plotly");
/** @type {Promise<void> | undefined} */
let loading;

async function addScript() {
  const src = URL.createObjectURL(await download(fileFor("plotly")));
  await new Promise((onload, onerror) => {
    document.head.append(Object.assign(h("script", { src }), { onload, onerror }));
  });
  URL.revokeObjectURL(src);
}

async function load() {
  if (loaded()) return;
  loading ??= addScript().finally(() => {
    loading = undefined;
  });
  await loading;
}

/** Printing waits for nothing, so this one download has to block. */
function loadNow() {
  const request = new XMLHttpRequest();
  request.open("GET", fileFor("plotly"), false);
  request.send();
  if (request.status === 200) document.head.append(h("script", {}, request.responseText));
}

/**
 * A copy for Plotly to keep, in the colours of a theme.
 * @param {Drawing} drawing
 * @param {boolean} dark
 * @returns {Drawing}
 */
const themed = (drawing, dark) =>
  JSON.parse(JSON.stringify(drawing), (_, item) => (dark && darkOf.get(item)) || item);

/**
 * @param {Element} plot
 * @param {() => Drawing} current asked only once the library is here
 * @param {() => boolean} dark
 */
export async function draw(plot, current, dark) {
  await retrying("This figure", plot.parentElement ?? plot, load);
  if (!plot.classList.contains("js-plotly-plot")) plot.replaceChildren();
  const { data, layout } = themed(current(), dark());
  await loaded()?.react(plot, data, layout, CONFIG);
}

/**
 * A drawn plot as an image's address, at its size on the screen.
 * @param {Element | null} plot
 * @param {string} format
 */
export function imageOf(plot, format) {
  const options = { format, width: null, height: null, scale: format === "png" ? 3 : 1 };
  return /** @type {Plotly} */ (loaded()).toImage(plot, options);
}

/**
 * A light copy of a plot that scales to any paper. A drawn plot keeps the width of the screen.
 * @param {HTMLElement} plot
 * @param {Drawing} drawing
 * @returns {HTMLElement | undefined} nothing, if the library cannot be had
 */
export function forPaper(plot, drawing) {
  try {
    if (!loaded()) loadNow();
  } catch {
    return undefined;
  }
  const staging = h("div", { class: "print-staging", style: plot.style.cssText });
  document.body.append(staging);
  const [width, height] = [staging.clientWidth, staging.clientHeight];
  const { data, layout } = themed(drawing, false);
  // Plotly has drawn it by the time that it returns, and then needs a moment to tidy up.
  loaded()
    ?.react(staging, data, { ...layout, width, height }, { staticPlot: true })
    .finally(() => staging.remove());
  const layers = [...staging.querySelectorAll("svg.main-svg")].map((layer) =>
    layer.cloneNode(true),
  );
  for (const layer of layers)
    if (layer instanceof Element) layer.setAttribute("viewBox", `0 0 ${width} ${height}`);
  return layers.length ? h("div", { class: "on-paper" }, ...layers) : undefined;
}
