"""The engine's tests visit the small site in this folder, so no essay's words can fail them."""

from functools import partial

import pytest

from support import server
from support.projects import built_once, copy_project
from support.rendering import rendered


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """BUILT_FIXTURE names one to reuse while writing tests."""

    def project():
        return copy_project(tmp_path_factory.mktemp("project"))

    return built_once(tmp_path_factory, "BUILT_FIXTURE", project)


@pytest.fixture(scope="session")
def site(browser, built):
    with server.serve(built) as address:
        yield address


@pytest.fixture
def render(tmp_path, monkeypatch):
    """Render page.md, in a folder from which the modules beside it can be imported."""
    monkeypatch.syspath_prepend(tmp_path.parent)
    monkeypatch.setattr("_engine.markdown.page_code.ROOT", tmp_path.parent)
    monkeypatch.setattr("_engine.build.rendered.DOCS", tmp_path)
    monkeypatch.setattr("_engine.pages.cache.RESULTS", tmp_path / "cache")
    (tmp_path / "code").mkdir()
    return partial(rendered, tmp_path / "page.md")
