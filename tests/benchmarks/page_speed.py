"""Each page's weight, and Lighthouse's mobile scores, as medians of three."""

import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

from _engine import ROOT
from _engine.pages import catalogue
from support import browser, server
from support.page_checks import PHONE, PROBES

HEAVIEST = ["prisoners/variations/", "play/coins/", "chessboard/notebook/"]  # each of its kind


def weight(chromium, site, built, address):
    """The compressed bytes of a first visit on which every block starts, without Plotly's own."""
    tab = browser.new_tab(chromium, site, **PHONE)
    with tab.page.context:
        tab.page.goto(site + address)
        tab.page.evaluate(PROBES)
        tab.page.evaluate("probes.startAll()")
    files = {built / urlsplit(url).path for url in tab.requested if "assets/plotly-" not in url}
    return sum(len(server.zipped(f / "index.html" if f.is_dir() else f)) for f in files)


def lighthouse(url):
    flags = ["--headless", *browser.FLAGS]
    if os.geteuid() == 0:
        flags.append("--no-sandbox")
    command = [
        ROOT / "node_modules/.bin/lighthouse",
        url,
        *["--quiet", "--output=json", "--no-enable-error-reporting"],
        "--only-categories=performance,accessibility",
        f"--chrome-flags={' '.join(flags)}",
    ]
    whole_browser = browser.find("chromium", "chromium", "chromium-browser", "google-chrome")
    env = {**os.environ, "CHROME_PATH": whole_browser}
    scores = json.loads(subprocess.check_output(command, env=env))["categories"]
    return [round(100 * scores[name]["score"]) for name in ("performance", "accessibility")]


def main(built):
    with server.serve(built) as site:
        with browser.launch(browser.find_chromium()) as chromium:
            weights = {
                p.address: weight(chromium, site, built, p.address) for p in catalogue.pages()
            }
        most = max(weights, key=weights.get)
        print(f"| A first visit, median page | {median(weights.values()) / 1000:.0f} KB |")
        print(f"| A first visit, heaviest page (`/{most}`) | {weights[most] / 1000:.0f} KB |")
        for name in "plotly-*.js", "search-*.json":
            size = len(server.zipped(next(built.glob(f"assets/{name}"))))
            print(f"| `{name}`, when it is needed | {size / 1000:.0f} KB |", flush=True)
        for path in ("", *(essay.address for essay in catalogue.essays()), *HEAVIEST):
            speed, access = zip(*(lighthouse(site + path) for _ in range(3)), strict=True)
            speeds = f"performance {median(speed)} ({min(speed)} to {max(speed)})"
            print(
                f"| Lighthouse, `/{path}` | {speeds}, accessibility {median(access)} |", flush=True
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
