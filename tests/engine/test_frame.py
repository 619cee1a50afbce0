"""The frame around a page: its header, theme, contents and keyboard order."""

import pytest
from playwright.sync_api import expect

from support.browser import violations
from support.layout import overflows
from support.reader import set_default_font_size


@pytest.mark.parametrize("font_size", [16, 24, 32])
def test_a_phone_keeps_the_whole_header_at_any_default_font_size(visit, font_size):
    page = visit("", 320)
    set_default_font_size(page, font_size)
    for control in page.locator(".wordmark, .masthead .icon").all():
        expect(control).to_be_in_viewport(ratio=1)
    assert not overflows(page)


def test_wider_text_spacing_keeps_the_header_on_a_phone(visit):
    page = visit("", 360)
    page.add_style_tag(content="* { letter-spacing: 0.12em !important; word-spacing: 0.16em }")
    expect(page.locator(".menu > summary")).to_be_in_viewport(ratio=1)
    assert not overflows(page)


def test_a_header_with_many_sections_gives_way_to_its_menu_before_it_wraps(visit):
    page = visit("", 900)
    page.evaluate("document.fonts.ready.then(() => 0)")
    heights, shown = set(), set()
    for width in range(900, 1400, 20):
        page.set_viewport_size({"width": width, "height": 600})
        heights.add(page.locator(".masthead").bounding_box()["height"])
        shown.add(tuple(page.is_visible(part) for part in (".menu", ".masthead > nav")))
    assert len(heights) == 1
    assert shown == {(True, False), (False, True)}


def test_the_theme_is_remembered_and_is_current_after_back(visit):
    page = visit("")
    theme = page.locator("html")
    page.get_by_role("button", name="Dark theme").click()
    page.locator("article p a").first.click()
    expect(theme).to_have_attribute("data-theme", "dark")
    # Under automation Chromium keeps no page alive for Back, so do to this one what Back does.
    page.evaluate("localStorage.scheme = 'default'")
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    expect(theme).to_have_attribute("data-theme", "light")
    expect(page.get_by_role("button", name="Dark theme")).to_have_attribute("aria-pressed", "false")


def test_forced_colours_overrule_the_chosen_theme(visit):
    page = visit("", color_scheme="light")
    page.get_by_role("button", name="Dark theme").click()
    page.emulate_media(forced_colors="active")
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
    page.emulate_media(forced_colors="none")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_link_within_a_page_lands_and_stays_with_no_help_from_scroll_anchoring(visit):
    page = visit("demo/about/")
    page.add_style_tag(content="* { overflow-anchor: none }")  # as in Safari
    heading = page.locator("#after-the-game")
    page.locator(".rail").get_by_role("link", name="After the game").click()
    top = heading.bounding_box()["y"]
    expect(page.locator("#secret .game-status")).to_be_visible()  # which is just above it
    assert heading.bounding_box()["y"] == pytest.approx(top, abs=1)
    expect(page.locator(".rail [aria-current=location]")).to_have_text("After the game")


def test_the_keyboard_has_a_skip_link_and_meets_every_game(visit):
    page = visit("demo/about/", height=400)
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to content")).to_have_css("opacity", "1")
    expect(page.locator(":focus")).to_have_css("outline-style", "solid")
    page.get_by_text("The link before the game").evaluate("a => a.focus({preventScroll: true})")
    page.keyboard.press("Tab")
    expect(page.locator("#secret:focus-within .game-status")).to_be_visible()


LONE_COMMAS = """() => [...document.querySelectorAll("article > p .formula")].flatMap((formula) => {
    const [maths, after] = formula.childNodes;
    if (!after) return [];
    const range = new Range();
    range.selectNode(after);
    const paragraph = formula.closest("p");
    return Array.from({ length: 40 }, (_, i) => {
        paragraph.style.width = `${200 + 3 * i}px`;
        return range.getBoundingClientRect().left - paragraph.getBoundingClientRect().left < 1;
    });
})"""


def test_no_line_begins_with_the_comma_after_a_formula(visit):
    alone = visit("demo/about/", 360).evaluate(LONE_COMMAS)
    assert set(alone) == {False}


def test_under_a_sub_path_the_404_page_has_its_styles_and_leads_back(visit, site):
    page = visit("no/such/page/", 360, expect_errors=True)
    assert violations(page) == []
    expect(page.locator("body")).to_have_css("background-color", "rgb(252, 250, 245)")
    page.locator("article").get_by_role("link", name="Demo").click()
    expect(page).to_have_url(f"{site}demo/")


def test_a_formula_is_copied_once_and_is_kept_from_translation(visit):
    page = visit("demo/about/")
    page.locator("p:has(.formula)").evaluate("p => getSelection().selectAllChildren(p)")
    page.keyboard.press("ControlOrMeta+c")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "".join(copied.split()).startswith("Ifa+b,thenc=d,")
    expect(page.locator(".katex:not([translate=no])")).to_have_count(0)


@pytest.mark.parametrize("path", ["", "play/counter/"])
def test_dark_reader_is_told_to_leave_the_colours_alone(visit, path):
    expect(visit(path).locator("head > meta[name=darkreader-lock]")).to_have_count(1)
