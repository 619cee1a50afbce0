"""Every page in a browser. `make check` runs this folder for the pages that have changed."""

import pytest

from _engine.pages import catalogue
from support.page_checks import assert_none, page_faults

# With no page changed, the home page stands for them.
PAGES = [p for p in catalogue.pages() if p.is_selected] or catalogue.sections()[0][:1]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.source)
def test_it_starts_fits_a_phone_and_is_accessible(browser, site, page):
    assert_none(page_faults(browser, site, page))
