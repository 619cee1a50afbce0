"""The essays on paper, and with no scripts."""

import subprocess

import numpy as np
import pytest
from playwright.sync_api import expect

from _engine.pages import catalogue
from support.programs import program

ESSAYS = [essay.address for essay in catalogue.essays()]


def shown(page, selector):
    """How many match and are visible. Playwright's `:visible` is slow on a long page."""
    script = "s => [...document.querySelectorAll(s)].filter(e => e.checkVisibility()).length"
    return page.evaluate(script, selector)


def squeezed(text):
    return "".join(text.split())


def sheets(pdf):
    text = subprocess.check_output([program("pdftotext"), pdf, "-"], encoding="utf-8")
    return [squeezed(sheet) for sheet in text.split("\f")]


def pixels(pdf, number):
    command = [program("pdftoppm"), "-r", "60", "-f", str(number), "-l", str(number), pdf]
    _, size, _, data = subprocess.check_output(command).split(b"\n", 3)
    width, height = map(int, size.split())
    return np.frombuffer(data, np.uint8).reshape(height, width, 3).astype(int)


def test_on_paper_a_figure_is_whole_and_light_and_only_an_opened_solution_shows(visit, tmp_path):
    page = visit("prisoners/", color_scheme="dark")
    opened, shut = (page.locator("details.solution").nth(index) for index in (0, 1))
    opened.locator("summary").click()
    # Markers, so that no rewording of the essay matters.
    marked = {"OPENED": opened, "SHUT": shut, "OBJECTION": page.locator(".objection").first}
    for word, fold in marked.items():
        fold.evaluate("(fold, word) => fold.append(word)", word)
    plot = page.locator(".plot").first
    plot.evaluate("plot => plot.closest('figure').append('FIGURE')")
    pdf = tmp_path / "essay.pdf"
    page.pdf(path=pdf, format="A4", margin=dict.fromkeys(["left", "right"], "2.5cm"))
    text = sheets(pdf)
    assert [word in "".join(text) for word in marked] == [True, False, True]
    expect(page.locator(".on-paper, .objection[open]")).to_have_count(0)

    (number,) = (n for n, sheet in enumerate(text, 1) if "FIGURE" in sheet)
    red, _, blue = pixels(pdf, number).transpose(2, 0, 1)
    assert (red > 200).mean() > 0.7
    assert ((blue > red + 60) & (red < 140)).sum() > 200


@pytest.mark.parametrize("path", ESSAYS)
def test_every_figure_goes_to_paper_and_no_control_does(visit, path):
    page = visit(path)
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    figures = page.locator(".figure").count()
    assert shown(page, ".on-paper:has(.trace, .hm image)") == figures
    assert shown(page, ".figure details table") == 0
    assert shown(page, "button, .plot") == 0
    assert shown(page, ".without-game") == page.locator(".game:not(.live-figure)").count()
    assert figures
    edges = "all => all.map(svg => svg.getBoundingClientRect().right - innerWidth)"
    assert max(page.locator(".on-paper > svg").evaluate_all(edges)) <= 0


@pytest.mark.parametrize("path", ESSAYS)
def test_the_argument_stands_without_scripts(visit, path):
    page = visit(path, java_script_enabled=False)
    assert shown(page, "button, .plot") == 0
    assert shown(page, ".without-game") == page.locator(".game:not(.live-figure)").count()
    heights = [table.bounding_box()["height"] for table in page.locator(".figure table").all()]
    assert min(heights) > 0
    assert (
        page.locator(".katex-html:visible").count()
        == page.locator(".katex-html:not(details *)").count()
    )


def test_opened_as_a_file_a_game_says_why_it_is_empty(visit, built):
    page = visit((built / "prisoners/index.html").as_uri(), expect_errors=True)
    note = page.locator(".without-game").first
    expect(note).to_be_visible()
    assert "opened as a file" in note.evaluate("p => getComputedStyle(p, '::before').content")
    assert page.locator(".game").first.bounding_box()["height"] < 250
