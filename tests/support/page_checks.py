"""What can be wrong with a page in a browser. Each fault has its line of the page's source."""

import re
from pathlib import Path

from bs4 import BeautifulSoup

from _engine.pages.faults import Fault, annotate, line_of
from support.browser import new_tab, violations

PROBES = Path(__file__).with_name("probes.js").read_text(encoding="utf-8") + ";0"
PHONE = {"width": 360, "color_scheme": "dark", "has_touch": True, "reduced_motion": "reduce"}
OPEN_FOLDS = "for (const fold of document.querySelectorAll('article details')) fold.open = true"
IN_PICTURES = "[...document.querySelectorAll('.picture')].flatMap(probes.pictureFaults)"


def tree(built, address):
    return BeautifulSoup((built / address / "index.html").read_text("utf-8"), "html.parser")


def selected(built, pages, selector):
    """Each element of these built pages that matches, with its page."""
    return [(page, one) for page in pages for one in tree(built, page.address).select(selector)]


def assert_none(faults):
    annotate(faults)
    assert not faults, "\n" + "\n".join(map(str, faults))


def page_faults(browser, site, page):
    """On a first visit by phone, with every game and figure started; and then on a wide screen."""
    tab = new_tab(browser, site, **PHONE)
    with tab.page.context:
        tab.page.goto(site + page.address)
        run = tab.page.evaluate
        run(PROBES)
        run(OPEN_FOLDS)
        found = run("probes.startAll()")
        for one in violations(tab.page):
            near = run("s => probes.near(document.querySelector(s))", one["element"])
            found.append({"near": near, "problem": one["problem"]})
        found += run("probes.tooWide()") + run("probes.covered()") + run(IN_PICTURES)
        tab.page.set_viewport_size({"width": 1280, "height": 800})
        found += run("probes.tooWide()") + run("probes.covered()")
    for problem in tab.problems + tab.logged:
        found.append({"near": re.findall(r"https?://\S+", problem), "problem": problem})
    faults = (Fault(page.path, line_of(page.path, *one["near"]), one["problem"]) for one in found)
    return list(dict.fromkeys(faults))
