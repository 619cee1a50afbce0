// A place to type in a real arrangement. It opens above the board, so that a new size does not move it.
import { button, h, set } from "../../_engine/browser/kit/dom.js";
import { readArrangement } from "./typed.js";

/** @typedef {{ open: boolean, text: string }} Draft */

const LABEL = "The slips, from box 1 on";
const HINT = "Write 3 1 2 4, or 1→3, 2→1, 3→2, 4→4, or the loops (1 3 2)(4).";

/**
 * How the text is read, where that is not plain; otherwise the hint.
 * @param {string} text
 */
function remarkOn(text) {
  const read = readArrangement(text);
  if ("fault" in read || !read.interpretation) return HINT;
  return `Read as ${read.interpretation}: ${read.boxes.length} boxes, shown here from box 1.`;
}

/**
 * @param {Draft} draft
 * @param {(draft: Draft) => void} changed
 * @param {(boxes: number[]) => void} accept
 */
export function typingPlace({ open, text }, changed, accept) {
  const field = h("textarea", { rows: 3, spellcheck: "false", "data-key": LABEL });
  const remark = h("p", { "aria-live": "polite" }, remarkOn(text));
  const submit = button("Show its loops", () => {
    const read = readArrangement(field.value);
    if ("boxes" in read) {
      remark.textContent = remarkOn(field.value);
      return accept(read.boxes);
    }
    set(field, { "aria-invalid": "true" });
    remark.textContent = read.fault;
  });
  const form = h("div", { class: "typing", hidden: !open }, field, submit, remark);
  const toggle = button("Type the slips", () => {
    open = !open;
    set(form, { hidden: !open });
    set(toggle, { "aria-expanded": String(open) });
    changed({ open, text: field.value });
  });
  set(toggle, { "aria-expanded": String(open) });
  set(field, { placeholder: LABEL, "aria-label": LABEL }).value = text;
  field.addEventListener("input", () => {
    set(field, { "aria-invalid": false });
    changed({ open, text: field.value });
  });
  return [toggle, form];
}
