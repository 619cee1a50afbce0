// A figure's Save fold, with its files and its link; and a picture's More, with a step's link.
import { button, h } from "../kit/dom.js";
import { imageOf } from "./plotly.js";
import { isSlide, present } from "./present.js";
import { holdStep } from "./steps.js";

const NAME_WORDS = 10;

/**
 * Text is quoted, and an apostrophe keeps a spreadsheet from taking it for a formula.
 * @param {unknown} cell
 */
function csvField(cell) {
  if (typeof cell === "number" || cell === null) return cell;
  const text = String(cell).replace(/^(?!-\d+$)(?=[=+\-@\t\r])/, "'");
  return `"${text.replaceAll('"', '""')}"`;
}

/**
 * @param {Element} figure
 * @param {string} format
 * @returns {Promise<string>} the file, as an address
 */
async function fileOf(figure, format) {
  const title = (figure.closest(".game") ?? figure).querySelector(".figure-title, .game-title");
  if (format !== "csv") return imageOf(figure.querySelector(".plot"), format, title?.textContent);
  /** @type {{ rows: unknown[][] }} */
  const { rows } = JSON.parse(figure.querySelector("script")?.textContent ?? "");
  const lines = rows.map((row) => `${row.map(csvField).join()}\r\n`);
  return URL.createObjectURL(new Blob(["\ufeff", ...lines])); // the mark tells Excel it is UTF-8
}

/** @param {Element} figure whose caption and plot may be replaced by running its code */
function figureTools(figure) {
  const status = h("span", { role: "status" });
  /** @param {string} format */
  async function save(format) {
    const caption = figure.querySelector(".plot")?.ariaLabel?.toLowerCase().replace(/['’]/g, "");
    const words = caption?.match(/[\p{L}\p{N}]+/gu) ?? ["figure"];
    const download = `${words.slice(0, NAME_WORDS).join("-")}.${format}`;
    try {
      h("a", { href: await fileOf(figure, format), download }).click();
      status.textContent = "";
    } catch {
      status.textContent = "That could not be saved. Try again.";
    }
  }
  return [
    ...["svg", "png", "csv"].map((kind) =>
      button(kind.toUpperCase(), () => save(kind), { class: kind }),
    ),
    ...(figure.id ? [h("a", { href: `#${figure.id}` }, "Link")] : []),
    status,
  ];
}

/** @param {Element} picture */
function pictureTools(picture) {
  // The fold is by the title, and scrolling there leaves the step that the reader wanted.
  const steps = [...picture.querySelectorAll(".steps > li")];
  const options = steps.map((step, index) =>
    h("option", { selected: step.hasAttribute("aria-current") }, `Step ${index + 1}`),
  );
  const menu = h("select", { "aria-label": "Step" }, ...options);
  const chosen = () => steps[menu.selectedIndex] ?? picture;
  const link = h("a", { href: `#${picture.id}` }, "Link");
  menu.addEventListener("input", () => {
    holdStep(chosen());
    link.href = `#${chosen().id}`;
  });
  return [
    ...(steps.length ? [h("span", { class: "controls" }, menu)] : []),
    ...(isSlide(chosen()) ? [button("Present", () => present(chosen()))] : []),
    link,
  ];
}

/**
 * @param {Element} block
 * @param {Element | null} after the element that the fold follows
 */
export function addTools(block, after) {
  const [name, tools] = block.matches(".picture") ? ["More", pictureTools] : ["Save", figureTools];
  const fold = h("details", { class: "save" }, h("summary", {}, name));
  const fill = () => fold.append(h("div", { class: "snippet-bar formats" }, ...tools(block)));
  fold.addEventListener("toggle", fill, { once: true });
  after?.after(fold);
}
