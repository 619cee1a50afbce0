"""From Run to the first result, without numpy and with it, and to the first figure.

Cold is a first visit over a 10 Mbit/s connection, and warm is the next Run on that page.
Each time is the median of three.
"""

import json
import sys
from pathlib import Path
from statistics import median

from support import browser, server

BITS_PER_SECOND = 10_000_000
CASES = {  # the code, and what a run of it adds to the page
    "result without numpy": (
        "from puzzles.prisoners import win_probability\nwin_probability(10)",
        ".output",
    ),
    "result with numpy": (
        "from puzzles.prisoners import simulate\nsimulate(10, trials=100).wins",
        ".output",
    ),
    "figure": (
        "from puzzles.figures.prisoners import longest_loop\nlongest_loop(100)",
        ".main-svg",
    ),
}
# The code is stored as an earlier edit, since pressing Edit would start the download early.
STORE = "edits => sessionStorage[`${location.pathname}#code `] = edits"
# The clock is the page's own. What was there before is marked, so that only new work counts.
TIMED_RUN = """async (snippet, shown) => {
    for (const old of snippet.querySelectorAll(shown)) old.dataset.old = "";
    const began = performance.now(), run = snippet.querySelector("[data-do=run]");
    run.click();
    while (!snippet.querySelector(`${shown}:not([data-old], [data-kind=error])`)) {
        const status = snippet.querySelector(".snippet-bar [role=status]").textContent;
        if (run.textContent === "Run" && status !== "Done.") throw new Error(snippet.innerText);
        await new Promise(requestAnimationFrame);
    }
    return (performance.now() - began) / 1000;
}"""


def cold_and_warm(chromium, site, built, code, shown):
    """The seconds and the bytes of two runs."""
    tab = browser.new_tab(chromium, site, 1280)
    with tab.page.context:
        tab.page.goto(site + "reference/")
        snippet = tab.page.locator(".snippet[data-language=pycon]").first
        edits = {snippet.get_attribute("data-name"): {"code": code, "foreign": False}}
        tab.page.evaluate(STORE, json.dumps({"version": 1, "edits": edits}))
        tab.page.reload()
        snippet.get_by_role("textbox").scroll_into_view_if_needed()
        for _ in range(2):
            snippet.get_by_role("button", name="Run").wait_for()
            tab.requested.clear()
            seconds = snippet.evaluate(TIMED_RUN, shown)
            yield seconds, sum(len(server.zipped(built / url)) for url in set(tab.requested))


def main(built):
    for file in built.glob("assets/**/*.*"):
        server.zipped(file)  # now, and not on the clock
    path = browser.find_chromium()
    with server.serve(built, BITS_PER_SECOND) as site, browser.launch(path) as chromium:
        for name, case in CASES.items():
            runs = [list(cold_and_warm(chromium, site, built, *case)) for _ in range(3)]
            cold, warm = (median(run[i][0] for run in runs) for i in (0, 1))
            (_, first), (_, second) = runs[0]
            print(f"| Run to the first {name}, cold | {cold:.1f} s, {first / 1e6:.1f} MB |")
            print(f"| Run to a {name}, warm | {warm:.2f} s, {second:,} bytes |", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
