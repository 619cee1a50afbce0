"""The essays on paper, and with no scripts."""

import subprocess

import numpy as np
import pytest
from playwright.sync_api import expect

from _engine.pages import catalogue
from support.programs import program
from support.reader import draw_figures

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


@pytest.mark.parametrize("scrolled", [True, False], ids=["after reading", "at once"])
def test_a_printed_figure_is_whole_and_light(visit, tmp_path, scrolled):
    page = visit("prisoners/", color_scheme="dark")
    if scrolled:
        draw_figures(page)
    opened, shut = (page.locator("details.solution").nth(index) for index in (0, 1))
    opened.locator("summary").click()
    read, unread = (squeezed(s.locator("p").first.text_content())[:30] for s in (opened, shut))
    pdf = tmp_path / "essay.pdf"
    page.pdf(path=pdf, format="A4", margin=dict.fromkeys(["left", "right"], "2.5cm"))
    text = sheets(pdf)
    captions = page.locator("figcaption").all_inner_texts()
    in_figures, in_a_fold = ["Length of the longest loop", "Games played"], "Because you start at"
    wanted = [*in_figures, in_a_fold, *(caption[:25] for caption in captions)]
    assert [words for words in wanted if squeezed(words) not in "".join(text)] == []
    assert read in "".join(text)
    assert unread not in "".join(text)

    # The team's wins are one tall blue bar, at the right-hand end of the axis.
    axis = squeezed("Prisoners who succeed")
    (number,) = (n for n, sheet in enumerate(text, 1) if axis in sheet)
    red, _, blue = pixels(pdf, number).transpose(2, 0, 1)
    heights = ((blue > red + 60) & (red < 140)).sum(axis=0)
    assert heights[int(0.8 * len(heights)) :].max() > 120
    expect(page.locator(".on-paper, .objection[open]")).to_have_count(0)
    assert "".join(text).count(squeezed("The answer")) == 1  # the bet's, and no exercise's
    expect(page.locator(".solution[open]")).to_have_count(1)


@pytest.mark.parametrize("path", ESSAYS)
def test_every_figure_goes_to_paper_and_no_control_does(visit, path):
    page = visit(path)
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    figures = page.locator(".figure").count()
    assert shown(page, ".on-paper:has(.trace, .hm image)") == figures
    assert shown(page, ".figure details table") == 0
    assert shown(page, "button, .plot") == 0
    assert shown(page, ".without-game") == page.locator(".game").count()
    assert figures


@pytest.mark.parametrize("path", ESSAYS)
def test_the_argument_stands_without_scripts(visit, path):
    page = visit(path, java_script_enabled=False)
    assert shown(page, "button, .plot") == 0
    assert shown(page, ".without-game") == page.locator(".game").count()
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
