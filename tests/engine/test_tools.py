import os
import subprocess
import sys

import pytest

from _engine import ROOT
from _engine.checks import changed_pages, outside_links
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


@pytest.mark.parametrize("name", ["", "Hats", "3-hats", "a/b", "class", "random", "guess", "old"])
def test_a_bad_puzzle_name_is_refused_and_nothing_is_written(tmp_path, name):
    (tmp_path / "puzzles").mkdir()
    (tmp_path / "puzzles/old.py").write_text("mine")
    with pytest.raises(ValueError, match="NAME"):
        new_puzzle.create(name, tmp_path)
    assert [path.read_text() for path in tmp_path.rglob("*.*")] == ["mine"]


def test_the_summary_lists_changed_pages_by_address():
    files = [
        "docs/index.md",
        "docs/a/index.md",
        "docs/a/notebook.py",
        "docs/<b>.md",
        "docs/_engine/x.md",
        "README.md",
    ]
    lines = [line for line in changed_pages.summary(files).splitlines() if line.startswith("- ")]
    assert [line.split("8000/")[1] for line in lines] == [">", "a/>", "a/notebook/>", "%3Cb%3E/>"]
    assert "&lt;b&gt;" in lines[3]


def test_the_link_check_reports_only_what_is_dead(tmp_path):
    for name in ("index.html", "404.html", "a_(b).html"):
        (tmp_path / name).write_text("page")
    with serve(tmp_path) as site:
        (tmp_path / "page.md").write_text(f"[a]({site}) [b]({site}gone) [c]({site}a_(b).html)")
        (dead,) = outside_links.dead_links([tmp_path / "page.md"])
    assert f"page.md: {site}gone: HTTP Error 404" in dead


@pytest.mark.parametrize(
    ("ci", "status", "outcome"), [("", 0, "1 skipped"), ("true", 1, "1 error")]
)
def test_without_a_browser_tests_skip_visibly_but_fail_in_ci(ci, status, outcome):
    command = [
        sys.executable,
        "-m",
        "pytest",
        "tests/engine/test_frame.py::test_the_404_page_leads_back",
        "-p",
        "no:cacheprovider",
    ]
    env = {**os.environ, "CHROMIUM": "no-such-browser", "CI": ci}
    result = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert (result.returncode, outcome in result.stdout) == (status, True), result.stdout
    assert "set CHROMIUM to its path" in result.stdout
