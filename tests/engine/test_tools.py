import pytest

from _engine.checks import outside_links
from _engine.scaffold import new_page, new_puzzle
from support.server import serve


@pytest.mark.parametrize(
    "name", ["", "My Page", "../up", "a/b/c", "assets", "old", "old/index", "none/page"]
)
def test_a_bad_page_name_is_refused_and_nothing_is_overwritten(tmp_path, name):
    first = new_page.create("old", tmp_path)
    first.write_text("mine")
    with pytest.raises(ValueError, match="NAME"):
        new_page.create(name, tmp_path)
    assert [path.read_text() for path in tmp_path.rglob("*.md")] == ["mine"]


@pytest.mark.parametrize("name", ["", "Hats", "3-hats", "a/b", "class", "random", "percent", "old"])
def test_a_bad_puzzle_name_is_refused_and_nothing_is_written(tmp_path, name):
    (tmp_path / "puzzles").mkdir()
    (tmp_path / "puzzles/old.py").write_text("mine")
    with pytest.raises(ValueError, match="NAME"):
        new_puzzle.create(name, tmp_path)
    assert [path.read_text() for path in tmp_path.rglob("*.*")] == ["mine"]


def test_the_link_check_reports_only_what_is_dead(tmp_path):
    for name in ("index.html", "404.html", "a_(b).html"):
        (tmp_path / name).write_text("page")
    with serve(tmp_path) as site:
        (tmp_path / "page.md").write_text(f"[a]({site}) [b]({site}gone) [c]({site}a_(b).html)")
        (dead,) = outside_links.dead_links([tmp_path / "page.md"])
    assert f"page.md: {site}gone: HTTP Error 404" in dead
