// The ranges and ticks of the win-rate curves' axes, as in the package's puzzles/figures/_rates.py.
import { range } from "../../_engine/browser/kit/random.js";
import { superscript, whole } from "../../_engine/browser/kit/words.js";

/** @typedef {{ type?: string, range: number[], tickvals: number[], ticktext: string[] }} Axis */

const [HEADROOM, FOOTROOM] = [0.2, 0.055]; // beyond the ticks, for labels and for markers
const STEPS = range(9).flatMap((power) => [1, 2, 5].map((m) => m * 10 ** power));

/** @param {number} least */
const roundStep = (least) => Math.min(...STEPS.filter((step) => step >= least));

/** @param {number} n @returns {Axis} */
export function looksAxis(n) {
  const step = roundStep(n / 5);
  const tickvals = range(Math.floor(n / step) + 1).map((i) => i * step);
  return { range: [-0.027 * n, 1.053 * n], tickvals, ticktext: tickvals.map(whole) };
}

/** @param {number} highest @returns {Axis} */
export function linearAxis(highest) {
  const top = [4, 10, 20, 50].find((one) => 100 * highest <= one + 1e-9) ?? 100;
  const ticks = [0, top / 2, top];
  return {
    range: [(-FOOTROOM * top) / 100, ((1 + HEADROOM) * top) / 100],
    tickvals: ticks.map((tick) => tick / 100),
    ticktext: ticks.map((tick) => `${tick}%`),
  };
}

/** Down to a little below 10 to the power `lowest`. @param {number} lowest @returns {Axis} */
export function logAxis(lowest) {
  const least = Math.max(1.9, -1.17 * lowest);
  const step = roundStep(least / 4);
  const depths = range(Math.ceil(least / step) + 1).map((i) => i * step);
  const deepest = Math.max(...depths);
  return {
    range: [-deepest, HEADROOM * deepest],
    tickvals: depths.map((depth) => -depth),
    ticktext: depths.map((depth) => (depth ? `10⁻${superscript(depth)}` : "100%")),
  };
}

/**
 * How far along an axis a value is, from 0 to 1.
 * @param {Axis} axis
 * @param {number} value
 */
export const fraction = ({ type, range: [low, high] }, value) =>
  ((type === "log" ? Math.log10(value) : value) - low) / (high - low);
