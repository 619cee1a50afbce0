"""The page of a notebook as people write them: the one in the small site `lab`."""

import re
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from _engine.checks import browser_rules, server
from _engine.pages import catalogue
from support.projects import built_once, copy_project
from support.snippets import ends, press, result

LAB = Path(__file__).with_name("lab")
PAGE = "demo/notebook/"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    def project():
        return copy_project(tmp_path_factory.mktemp("project"), LAB)

    return built_once(tmp_path_factory, "BUILT_LAB", project)


@pytest.fixture(scope="module")
def site(browser, built):
    with server.serve(built) as address:
        yield address


@pytest.fixture(scope="module")
def tree(built):
    return BeautifulSoup((built / PAGE / "index.html").read_text("utf-8"), "html.parser").article


def outputs(tree, code):
    cell = next(cell for cell in tree.select(".cell") if code in cell["data-copy"])
    found = []
    for element in cell.find_next_siblings():
        if not element.css.match("pre.output, .cell-output"):
            break
        found.append(element)
    return found


def test_headings_get_a_title_and_levels_in_order(tree):
    headings = [(h.name, h.get_text().strip("#")) for h in tree.find_all(re.compile(r"^h\d$"))]
    assert headings == [
        ("h1", "Rolling dice"),
        ("h2", "A table"),
        ("h2", "Two charts"),
        ("h3", "Other outputs"),
    ]


def test_each_kind_of_output_shows_once_and_in_its_place(tree):
    assert outputs(tree, "pip install") == []
    (table,) = outputs(tree, "DataFrame")
    assert [row.select("td")[0].get_text() for row in table.select("tbody tr")] == list("3136")
    drawn = [one.img["alt"] if one.img else one.get_text() for one in outputs(tree, "plt.hist")]
    assert drawn == ["before", "Rolls against Face", "between", "What this cell draws."]
    bar, printed = (one.get_text() for one in outputs(tree, "tqdm"))
    assert re.fullmatch(r"100%\|█+\| 4/4 \[.*\]", bar)
    assert printed == "3\n1\n3\n6"
    assert "Wall time" in outputs(tree, "%%time")[0].get_text()
    sentence, formula = outputs(tree, "Markdown")
    assert [number.get_text() for number in sentence.select("mfrac mn")] == ["13", "4"]
    assert sentence.em.get_text() == "about"
    assert formula.select(".katex-display msqrt")
    (error,) = outputs(tree, "missing")
    assert error.get_text() == "NameError: name 'missing' is not defined"


@pytest.mark.parametrize("view", browser_rules.VIEWS)
def test_charts_and_tables_pass_the_page_rules_and_stay_legible(visit, browser, site, built, view):
    page = catalogue.Page(str(LAB / "demo/notebook.py"), PAGE, {})
    assert browser_rules.page_faults(browser, site, built, page, view) == []
    charts = visit(PAGE, **browser_rules.VIEWS[view]).locator("img.chart")
    scale = "charts => charts.map(chart => chart.clientWidth / chart.naturalWidth)"
    assert min(charts.evaluate_all(scale)) > 0.45


def test_run_all_passes_over_the_cells_that_offer_the_download(visit):
    page = visit(PAGE)
    cells, bar = page.locator(".cell"), page.locator(".notebook-bar")
    offers = cells.get_by_role("link", name="Download to run")
    expect(offers).to_have_count(cells.count() - 2)
    expect(cells.get_by_role("button", name="Run")).to_have_count(2)
    with page.expect_download() as download:
        offers.first.click()
    assert "%pip install jinja2 matplotlib pandas" in download.value.path().read_text("utf-8")

    press(cells.last, "Run")
    expect(cells.last.locator(".output")).to_have_text("54", timeout=120_000)
    press(bar, "Run all")
    ends(bar, "Done: 2 of 10 cells")
    expect(page.locator("img.chart:visible")).to_have_count(2)
    press(cells.last, "Edit")
    result(cells.last, "table", "only the download can run")
