// The rail marks the section that is being read, and the phone's menu shuts when it is left.

const links = [...document.querySelectorAll('.rail a[href^="#"]')];
const headings = links.map((link) =>
  document.getElementById(link.getAttribute("href")?.slice(1) ?? ""),
);
addEventListener("scroll", () => {
  const current = headings.findLastIndex(
    (h) => h && h.getBoundingClientRect().top < innerHeight / 3,
  );
  for (const [index, link] of links.entries())
    link.ariaCurrent = index === current ? "location" : null;
});

const menu = /** @type {HTMLDetailsElement} */ (document.querySelector(".menu"));
for (const kind of ["pointerdown", "focusin"]) {
  addEventListener(kind, ({ target }) => {
    if (!(target instanceof Node && menu.contains(target))) menu.open = false;
  });
}
addEventListener("pagehide", () => menu.toggleAttribute("open", false));
menu.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  menu.open = false;
  menu.querySelector("summary")?.focus();
});
