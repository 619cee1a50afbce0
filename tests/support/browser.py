"""Find and drive Chromium."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from playwright.sync_api import Browser, Page, Request, sync_playwright

from _engine import ROOT

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--font-render-hinting=none",  # so that the headless shell sets text as a browser does
]
CHROMIUM_COMMANDS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
_AXE_RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# axe spends about a second a page on the drawings' shapes and finds nothing, so they are taken out,
# unless one has a role or takes the focus. The palette's contrast has a test of its own.
_AXE = """async ([within, options]) => {
    const drawings = [...document.querySelectorAll("svg")]
        .filter((svg) => !svg.querySelector("a, [tabindex], [role], title"))
        .map((svg) => [svg, [...svg.childNodes]]);
    for (const [svg] of drawings) svg.replaceChildren();
    const { violations } = await axe.run(within, options);
    for (const [svg, shapes] of drawings) svg.append(...shapes);
    return violations;
}"""
# Every deal is the same on every run.
_SEEDED = """{
    let state = 2026;
    Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
}"""


def find(name: str, *commands: str) -> str | None:
    """A program's path, from the environment variable of its name, or else from PATH."""
    names = [os.environ[name.upper()]] if os.environ.get(name.upper()) else commands or [name]
    return next(filter(None, map(shutil.which, names)), None)


def find_chromium() -> str | None:
    return find("chromium", *CHROMIUM_COMMANDS)


@contextmanager
def launch(path: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@dataclass
class Tab:
    """A page in a browser profile of its own, as a first visit has."""

    page: Page
    requested: list[str] = field(default_factory=list)  # from the site's root
    problems: list[str] = field(default_factory=list)  # exceptions, and requests beyond the site
    logged: list[str] = field(default_factory=list)  # errors in the console


def new_tab(browser: Browser, site: str, width: int, height: int = 800, **options: Any) -> Tab:
    context = browser.new_context(
        viewport={"width": width, "height": height},
        permissions=["clipboard-read", "clipboard-write"],
        **options,
    )
    context.add_init_script(_SEEDED)
    tab = Tab(context.new_page())

    def requested(request: Request) -> None:
        if request.url.startswith(site):
            tab.requested.append(request.url.removeprefix(site))
        elif not request.url.startswith(("data:", "blob:", "about:", "file:")):
            tab.problems.append(f"a request went to {request.url}")

    context.on("request", requested)
    tab.page.on("pageerror", lambda error: tab.problems.append(str(error)))
    tab.page.on("console", lambda m: tab.logged.append(m.text) if m.type == "error" else None)
    return tab


def violations(page: Page, within: str = "html") -> list[dict[str, str]]:
    """What axe finds: for each, the `problem` and a selector for its `element`."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8") + ";0")
    options = {"runOnly": _AXE_RULES, "resultTypes": ["violations"]}
    return [
        {"problem": f"{found['help']}: {node['html'][:100]}", "element": node["target"][0]}
        for found in page.evaluate(_AXE, [within, options])
        for node in found["nodes"][:3]
    ]
