// Light or dark. The template sets the first theme; this keeps it current.

const toggle = document.getElementById("theme"); // which a game's own page lacks
const system = matchMedia("(prefers-color-scheme: dark)");
// Forced colours fix the background, so the pictures must suit it whatever was chosen.
const forced = matchMedia("(forced-colors: active)");
/** The choice in storage, which says "slate" for dark and "default" for light. @type {string | null} */
let chosen = null;

export const isDark = () => document.documentElement.dataset.theme === "dark";

function apply() {
  const dark = chosen && !forced.matches ? chosen === "slate" : system.matches;
  toggle?.setAttribute("aria-pressed", String(dark));
  if (dark === isDark()) return;
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  dispatchEvent(new Event("themechange"));
}

function read() {
  try {
    chosen = localStorage.getItem("scheme");
  } catch {
    // With storage blocked, a choice lasts for this page only.
  }
  apply();
}

toggle?.addEventListener("click", () => {
  chosen = isDark() ? "default" : "slate";
  apply();
  try {
    localStorage.setItem("scheme", chosen);
  } catch {
    // Likewise.
  }
});
// The choice may have changed in another tab, or while this page waited for Back.
addEventListener("storage", read);
addEventListener("pageshow", read);
system.addEventListener("change", apply);
forced.addEventListener("change", apply);
read();
