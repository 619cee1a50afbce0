"""The cards of the small site's home page, which follow from its pages and their blocks."""

from playwright.sync_api import expect

from support.page_checks import tree


def test_every_game_and_further_page_has_a_card_that_keeps_its_secret(built):
    home = tree(built, "").article
    links = {link["href"] for link in home.select("a")}
    games = {f"play/{folder.name}/" for folder in (built / "play").iterdir()}
    pages = {f"demo/{file.parent.name}/" for file in built.glob("demo/*/index.html")}
    assert (games | pages) - links == {"play/linking/"}  # whose page is in no section
    assert all(card.svg for card in home.select(".cards > li"))
    assert "seven" not in home.get_text()
    assert "Count to the answer" not in home.get_text()


def test_a_card_has_its_own_picture_and_words_and_is_all_one_link(visit, site):
    page = visit("", 360)
    card = page.locator(".cards > li", has_text="Lift a cup")
    expect(card.locator("svg")).to_have_text("123")
    card.click(position={"x": 30, "y": 30})
    expect(page).to_have_url(f"{site}demo/cups/")


def test_a_game_s_page_names_its_puzzle_before_and_after_its_warning(visit):
    page = visit("play/secret/")
    expect(page.locator(".spoiler")).to_contain_text("Demo")
    page.get_by_role("button", name="Show it").click()
    expect(page.locator(".game")).to_contain_text("Demo. The answer is seven.")
    expect(page.locator(".game-title")).to_have_text("A count")


def test_a_figure_s_page_says_what_to_do(visit):
    expect(visit("play/thirds/").locator(".game")).to_contain_text("Demo. Choose how many thirds.")
