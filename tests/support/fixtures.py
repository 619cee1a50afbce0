import pytest
from playwright.sync_api import expect

from _engine import ROOT
from support import browser as browsers
from support import server
from support.programs import program
from support.projects import built_once

expect.set_options(timeout=20_000)
pytest.register_assert_rewrite("support.reader", "support.links")


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The real site. BUILT_SITE names one to reuse while writing tests."""
    return built_once(tmp_path_factory, "BUILT_SITE", lambda: ROOT)


@pytest.fixture(scope="session")
def browser():
    with browsers.launch(program("chromium", *browsers.CHROMIUM_COMMANDS)) as launched:
        yield launched


@pytest.fixture(scope="session")
def site(browser, built):  # the browser first, so that a test that must skip builds nothing
    with server.serve(built) as address:
        yield address


@pytest.fixture
def visit(browser, site):
    """Open a page, with its games seeded. The test fails on any error or outside request."""
    tabs = []

    def open_page(path, width=1280, expect_errors=False, **options):
        tab = browsers.new_tab(browser, site, width, **options)
        tabs.append((tab, expect_errors))
        tab.page.requested = tab.requested
        if expect_errors:
            # A page that is already open may send a request before its first route takes effect.
            tab.page.context.route("**/no-such-file", lambda route: route.abort())
        tab.page.goto(path if "://" in path else site + path)
        return tab.page

    yield open_page
    for tab, _ in tabs:
        tab.page.context.close()
    assert [
        p for tab, expected in tabs for p in tab.problems + ([] if expected else tab.logged)
    ] == []


@pytest.hookimpl(tryfirst=True)  # before -m selects
def pytest_collection_modifyitems(items):
    for item in items:
        if {"browser", "built"}.intersection(item.fixturenames):
            item.add_marker("browser")
    # The tests of a built site go first, so that one worker builds it while the others work.
    items.sort(key=lambda item: "built" not in item.fixturenames)
