// Puts each label beside its curve: the twin of the package's `place`, and tested against it.
import { range } from "../../_engine/browser/kit/random.js";

/** @typedef {number[]} Point x and y, as fractions of a panel from its bottom left */
/** @typedef {{ text: string, along: Point[], near: number, side: number, size: number }} Label */

const NARROW = /[ \u00a0.:il]/g; // each is about half a letter wide
// In pixels.
const [WIDTH, HEIGHT] = [263, 163];
const [LETTER, LINE] = [0.557, 1.09]; // times the size of the type
const [SPACING, DOT] = [4.1, 4.7];
const LIFTS = [0, 9, 18, 36]; // how much further a label may stand from its curve
// What a place costs, against 1 for each pixel between it and the label's `near`.
const [LIFTED, COVERS_CURVE, WRONG_SIDE] = [9, 300, 200];
const CORNERS = [1, -1].flatMap((up) =>
  [1, -1].flatMap((right) => LIFTS.map((lift) => ({ up, right, lift }))),
);

/** Closely spaced points along the part of a line that is in the panel. @param {Point[]} line */
function pixels(line) {
  const corners = line.map(([x, y]) => [x * WIDTH, y * HEIGHT]);
  const points = corners.flatMap(([x1, y1], index) => {
    if (!index) return [[x1, y1]];
    const [x0, y0] = corners[index - 1];
    const steps = Math.max(y0, y1) >= 0 ? Math.ceil(Math.hypot(x1 - x0, y1 - y0) / SPACING) : 0;
    return range(steps, 1).map((i) => [x0 + ((x1 - x0) * i) / steps, y0 + ((y1 - y0) * i) / steps]);
  });
  return points.filter(([, y]) => y > -1);
}

/**
 * @param {number[]} box
 * @param {Point[]} curves
 * @param {number[][]} taken
 */
function cost([left, bottom, right, top], curves, taken) {
  const isOutside = left < 0 || bottom < 0 || right > WIDTH || top > HEIGHT;
  if (isOutside || taken.some((b) => left < b[2] && b[0] < right && bottom < b[3] && b[1] < top))
    return Number.POSITIVE_INFINITY;
  const covered = curves.filter((p) => left < p[0] && p[0] < right && bottom < p[1] && p[1] < top);
  return COVERS_CURVE * covered.length;
}

/**
 * An annotation's words and place for each label. Earlier labels have the first choice,
 * and one for which there is no room is hidden.
 * @param {Label[]} labels
 * @param {Point[][]} lines
 * @param {Point[]} dots
 */
export function place(labels, lines, dots) {
  const curves = lines.flatMap(pixels);
  const taken = dots
    .flatMap((dot) => pixels([dot]))
    .map(([x, y]) => [x - DOT, y - DOT, x + DOT, y + DOT]);
  return labels.map(({ text, along, near, side, size }) => {
    const letters = text.length - (text.match(NARROW)?.length ?? 0) / 2;
    const [width, height] = [LETTER * size * letters, LINE * size];
    const gap = along.length === 1 ? 5 : 3;
    const spots = pixels(along)
      .reverse()
      .filter((_, index) => index % 3 === 0);
    // The upper of two values never goes below its point, where it could pass the other.
    const corners = CORNERS.filter(({ up }) => up > 0 || along.length > 1 || side < 0);
    let best;
    let least = Number.POSITIVE_INFINITY;
    for (const [x, y] of spots) {
      for (const { up, right, lift } of corners) {
        const end = x + right * (gap + width);
        const bottom = up > 0 ? y + gap + lift : y - gap - lift - height;
        const box = [Math.min(x, end), bottom, Math.max(x, end), bottom + height];
        let total = Math.floor(Math.abs(x - near * WIDTH));
        total += LIFTED * lift + WRONG_SIDE * Number(up !== side);
        if (total < least) total += cost(box, curves, taken);
        if (total < least) [best, least] = [{ box, x, y, right, up, lift }, total];
      }
    }
    if (!best) return { visible: false };
    const { box, x, y, right, up, lift } = best;
    taken.push(box);
    return {
      visible: true,
      text,
      x: x / WIDTH,
      y: y / HEIGHT,
      xanchor: right > 0 ? "left" : "right",
      yanchor: up > 0 ? "bottom" : "top",
      xshift: right * gap,
      yshift: up * (gap + lift - 1),
    };
  });
}
