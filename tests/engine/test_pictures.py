"""Pictures, things to explore and guesses. In a browser, see site/demo/pictures.md."""

import inspect
from typing import get_args

from bs4 import BeautifulSoup
from playwright.sync_api import expect

from _engine.authoring._picture import picture
from _engine.build import gallery
from embed import Scene, draw
from support.reader import PHONE, Player

PAGE = "demo/pictures/"


def test_a_name_lasts_from_scene_to_scene():
    still = draw.label((0, 40), "<b>'&")
    scenes = [Scene(draw.box((x, 0), 1), [still, None]) for x in (0, 100)]
    first, second = BeautifulSoup(picture(scenes, "AB", "Title", "a"), "html.parser").select("li")
    assert [g["data-name"] for g in first.select("g")] == ["0", "1"]
    assert [g["data-name"] for g in second.select("g")] == ["0", "1"]
    assert first.select("text")[1].get_text() == "<b>'&"
    left, _, width, _ = map(int, first.svg["viewbox"].split())
    assert left < -18 < 118 < left + width


def test_the_gallery_shows_every_shape_and_tone():
    makers = inspect.getmembers(draw, inspect.isfunction)
    shapes = {name for name, f in makers if inspect.signature(f).return_annotation is draw.Shape}
    rows = BeautifulSoup(gallery.shapes(), "html.parser").select("tbody tr:has(g)")
    assert {row.code.string.split("(")[0] for row in rows} == {f"draw.{name}" for name in shapes}
    tones = BeautifulSoup(gallery.tones(), "html.parser")
    assert {g["class"][0] for g in tones.select("g:has(rect)")} == set(get_args(draw.Tone))


def test_exploring_by_touch_in_the_dark(visit):
    page = visit(f"{PAGE}#count-the-heads", **PHONE, reduced_motion="reduce", color_scheme="dark")
    explored = page.locator("#count-the-heads")
    expect(explored.locator(".stage circle").first).to_have_css("fill", "rgb(228, 186, 82)")
    explored.get_by_role("button", name="8").tap()
    explored.locator(".stage g").nth(2).tap()
    expect(explored.locator(".stage")).to_have_text("HHHTTTTT")
    expect(explored.get_by_role("slider")).to_have_attribute("aria-valuetext", "3")
    explored.get_by_role("slider").press("ArrowRight")
    expect(explored.locator(".sentences [role=status]")).to_have_text(
        "With 4 heads, the parity is 0."
    )
    page.reload()
    expect(explored.locator(".stage")).to_have_text("HHHHTTTT")
    assert not any("plotly" in url for url in page.requested)


def test_without_scripts_a_guess_still_says_it_all(visit):
    question = visit(PAGE, java_script_enabled=False).locator("#guess-is-51-prime")
    expect(question.locator(".katex")).to_be_hidden()
    question.get_by_text("The answer").click()
    expect(question.locator(".katex")).to_be_visible()


def test_a_reply_waits_for_the_answer(visit):
    choices = Player(visit, PAGE, "guess-is-51-prime", "keyboard")
    expect(choices.status).to_be_empty()
    choices.press("Yes")
    choices.reload()
    choices.hears("Too hasty. It is")
    wrong, right = choices.game.locator(".game-board button").all()
    expect(right).to_be_disabled()
    expect(right).to_have_css("background-color", "rgb(26, 90, 158)")
    expect(wrong).to_have_css("background-color", "rgba(0, 0, 0, 0)")

    number = choices.page.locator("#guess-what-is-the-chance-of-two-heads")
    number.scroll_into_view_if_needed()
    for typed, reply in {
        "<b>": "Give a number",
        "0.5": "one coin",
        "1/8": "More",
        "25%": "Yes",
    }.items():
        number.get_by_role("textbox").fill(typed)
        number.get_by_role("textbox").press("Enter")
        expect(number.locator(".game-status")).to_contain_text(reply)
    expect(number.locator(".game-status")).to_have_attribute("data-mood", "won")
