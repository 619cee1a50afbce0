"""What must hold for the shared links of any game."""

from playwright.sync_api import expect

from support.reader import link


def _query(setups):
    """One address can carry a link for every game on its page. It has lost its anchor."""
    return "?" + "&".join(link(name, setup)[1:].partition("#")[0] for name, setup in setups.items())


def essay_opens_links(visit, path, cases):
    """Each case is a game's anchor, a set-up, and words that the game's status then has."""
    page = visit(path + _query({name: setup for name, setup, _ in cases}))
    for name, _, words in cases:
        expect(page.locator(f"#{name}.started .game-status")).to_contain_text(words)
    expect(page.locator(".game-notice:visible")).to_have_count(0)
    return page


def damaged_links_give_fresh_games(page, address, cases):
    """Open a page's address with each field of its games' links damaged in turn."""
    for field in range(max(len(setup) for _, setup, _ in cases)):
        setups = {
            name: setup | {list(setup)[field]: [{}]}
            for name, setup, _ in cases
            if field < len(setup)
        }
        page.goto(address + _query(setups))
        if (spoiler := page.locator(".spoiler button")).count():
            spoiler.click()
        for name in setups:
            expect(page.locator(f"#{name} .game-notice")).to_contain_text("damaged")
            expect(page.locator(f"#{name} .game-body button").first).to_be_visible()
        assert page.evaluate("location.search") == ""
