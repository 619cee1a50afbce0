"""Small copies of the project, built for real: faults fail, and new pages just work."""

import os
import subprocess
import sys

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat import v4
from playwright.sync_api import expect

from _engine.checks import browser_rules, examples, server
from _engine.pages import catalogue
from _engine.scaffold import new_page, new_puzzle
from support import browser as browsers
from support.layout import overflows
from support.projects import copy_project

FRONT = "---\ndescription: A description that is long enough for the review to accept.\n---\n\n"
NOTEBOOK = "# %% [markdown]\n# # Lab\n#\n# {}\n\n# %%\nx = 1\n{}\n"


def ipynb(*cells):
    """A notebook as it is saved on somebody else's machine."""
    kernel = {"name": "their-conda", "display_name": "Theirs", "language": "python"}
    return nbformat.writes(v4.new_notebook(cells=list(cells), metadata={"kernelspec": kernel}))


@pytest.fixture
def project(tmp_path):
    """A copy of the project with a home page, and three essays that have only their titles."""
    copy_project(tmp_path, pages=None)
    files = {"index.md": FRONT + "# {{ listing.how_many() }} things\n\n{{ listing.cards() }}\n"}
    files |= {f"{name}/index.md": f"{FRONT}# Puzzle {name}\n" for name in ("one", "two", "three")}
    write(tmp_path, files)
    return tmp_path


def python_path(project):
    return os.pathsep.join(map(str, (project, project / "docs")))


def write(project, files):
    for name, text in files.items():
        (project / "docs" / name).parent.mkdir(parents=True, exist_ok=True)
        (project / "docs" / name).write_text(text, encoding="utf-8")


def test_make_check_names_the_file_the_line_and_the_cure_with_no_browser(project):
    links = "A long first paragraph, which has [x](../../a.md#gone) and [y](../../a.md#a)."
    failing = ipynb(*map(v4.new_code_cell, ["import os", "", "\n%%time\nx = 1\nx / 0", "x, y"]))
    line = failing[: failing.index("x / 0")].count("\n") + 1
    write(
        project,
        {
            "a.md": "---\ndescription: Short.\n---\n\n# A\n\n[x](index.md#gone)\n[y](lost.md) t"
            + "eh\n\n```pycon\n>>> 1\n2\n```\n",
            "b/lab.ipynb": failing,
            "b/index.md": FRONT[:-5] + "card: Ten cards: four are up\n---\n\n# B\n",
            "c/code/lab.py": "x = lost\n",
            "b/torn.ipynb": failing[:50],
            "c/lab.py": NOTEBOOK.format(links.replace("../../", "../"), "import  no_such"),
        },
    )
    env = {**os.environ, "PYTHONPATH": python_path(project), "CHROMIUM": "no-such-browser"}
    command = [sys.executable, "-m", "_engine.checks.check", "a docs/c/lab.py docs/b/lab.ipynb"]
    result = subprocess.run(command, cwd=project, env=env, capture_output=True, text=True)
    wanted = [
        "docs/a.md:2: the description has 6 characters\n    Cure: A page has a `description`",
        "docs/a.md:7: the link '../#gone' names an anchor",
        "docs/a.md:8: the link 'lost.md' leads nowhere",
        "docs/a.md:8: t" + "eh ==> the",
        "docs/a.md:11: this example fails",
        f"docs/b/lab.ipynb:{line}: cell 3 fails: ZeroDivisionError",
        "docs/b/torn.ipynb:1: this is not a notebook that Jupyter can open",
        "docs/c/lab.py:4: the link '../../a/#gone' names an anchor",
        "docs/c/lab.py:8: cell 2 fails: the build has no module named no_such. If it is a library",
        "`make format` can fit the code of docs/b/lab.ipynb, docs/c/lab.py",
        "docs/b/index.md:3: the front matter is not YAML",
        "docs/c/code/lab.py:1: F821",
        "With no Chromium here",
    ]
    assert [words for words in wanted if words not in result.stdout] == [], result
    assert "#a'" not in result.stdout
    assert result.stdout.count("docs/b/lab.ipynb:") == 1
    assert result.returncode == 1


BROKEN = """# Broken

Fine.

<span style="white-space: nowrap">A{}</span>

<p style="color: #999; background: #aaa">Faint words.</p>

<p style="position: relative"><a href="#broken">Covered</a>
<b style="position: absolute; inset: 0"></b></p>

{{{{ game("grows", "It grows") }}}}
""".format("a" * 80)
GROWS = """export default (root) => {
  root.insertAdjacentHTML("beforeend", '<div><p class="game-status">Go.</p></div>');
  if (location.hostname !== "localhost") root.lastChild.append("Only in a browser.");
};"""


def test_a_fourth_puzzle_needs_no_other_edit_and_the_browser_rules_can_fail(project, browser):
    made = new_puzzle.create("odd-hats", project)
    extra = new_page.create("odd-hats/red-and-blue", project / "docs")
    stale = v4.new_output("stream", text="stale")
    lab = ipynb(
        v4.new_markdown_cell("See [the idea](index.md#the-idea), where $x^2$ is:\n* one\n* two"),
        v4.new_code_cell("%pip install no-such-package"),
        v4.new_raw_cell("raw"),
        v4.new_code_cell("print(6 * 7007)", outputs=[stale]),
        v4.new_code_cell("import plotly.graph_objects as go\n\ngo.Figure(go.Bar(y=[1, 2]))"),
        v4.new_code_cell("from IPython.display import Math\n\nMath(r'\\frac12')"),
        v4.new_code_cell(""),
    )
    write(project, {"odd-hats/My lab.ipynb": lab})
    api = (
        "---\norder: 90\n"
        + FRONT[4:]
        + "# API\n\n## First\n\n{{ listing.api().splitlines()[2] }}\n"
    )
    write(project, {"reference/index.md": api})
    write(project, {"odd-hats/broken.md": FRONT + BROKEN})
    (project / "docs/odd-hats/games").mkdir()
    write(project, {"odd-hats/games/grows.js": GROWS})
    assert [examples.run(block) for block in examples.blocks(extra)] == [[], []]
    env = {**os.environ, "PYTHONPATH": python_path(project)}
    for command in (
        ["_engine.checks.check_examples", made[0], "puzzles/odd_hats.py"],
        ["pytest", "--import-mode=importlib", "tests/odd-hats"],
        ["mypy", "docs/odd-hats/code/index.py"],
        ["ruff", "check", *(file for file in made if file.suffix == ".py")],
        ["ruff", "format", "--check", *(file for file in made if file.suffix == ".py")],
    ):
        subprocess.run([sys.executable, "-m", *command], cwd=project, env=env, check=True)
    built = project / "site"
    result = server.build(built, project)
    assert result.returncode == 0, result.stdout

    def tree(address):
        return BeautifulSoup((built / address / "index.html").read_text("utf-8"), "html.parser")

    assert len(tree("").select(".puzzles > div svg")) == 4
    assert tree("").select(".puzzles a[href='odd-hats/']")
    assert tree("reference").find(id="puzzles.odd_hats.chance_of_match")
    assert "44.44%" in tree("odd-hats").get_text()
    assert not [file for file in made if "prisoner" in file.read_text("utf-8")]
    notebook = tree("odd-hats/My lab")
    assert notebook.h1.get_text().startswith("My lab")
    assert [output.get_text() for output in notebook.select("pre.output")] == ["42042"]
    for part in ".katex", ".figure", "a[href='../#the-idea']", "a[href='My%20lab.ipynb']":
        assert notebook.select(part), part
    assert notebook.select(".katex-display mfrac")
    assert notebook.find("li", string="two")
    assert not (built / "odd-hats/My lab.ipynb").exists()

    with server.serve(built) as site:

        def faults(path, address):
            page = catalogue.Page(str(path), address, {})
            return browser_rules.page_faults(browser, site, built, page, "phone")

        assert faults(made[0], "odd-hats/") + faults(extra, "odd-hats/red-and-blue/") == []
        broken = faults(project / "docs/odd-hats/broken.md", "odd-hats/broken/")
        assert sorted((f.line, f.rule.name) for f in broken) == [
            (9, "FITS"),
            (11, "ACCESS"),
            (13, "ACCESS"),
            (16, "WORKS"),
        ]
        page = browsers.new_tab(browser, site, 360).page
        page.goto(site)
        assert page.locator(".site-header").bounding_box()["height"] < 60
        assert not overflows(page)
        page.get_by_label("Menu").first.click()
        page.locator(".menu").get_by_role("link", name="Red and blue").click()
        expect(page).to_have_url(f"{site}odd-hats/red-and-blue/")
        page.context.close()


REBUILD = """
from pathlib import Path
from mkdocs.commands.build import build
from mkdocs.config import load_config

def says():
    build(load_config())
    print(Path("site/index.html").read_text().split("<p>It is ")[1].split("</p>")[0])

says()
Path("puzzles/hats.py").write_text("HATS = 22")
says()
"""


def test_a_rebuild_in_one_process_sees_a_change_in_the_package(project):
    (project / "puzzles/hats.py").write_text("HATS = 1")
    fence = '```python exec="on" html="on"\nfrom puzzles import hats\nprint(hats.HATS, end="")\n```'
    write(project, {"index.md": FRONT + f"# Home\n\nIt is {{{{ hats.HATS }}}}\n{fence}\n"})
    env = {**os.environ, "PYTHONPATH": python_path(project)}
    out = subprocess.check_output([sys.executable, "-c", REBUILD], cwd=project, env=env, text=True)
    assert out.split() == ["1", "1", "22", "22"]


def test_a_notebook_runs_again_only_when_its_code_or_its_data_changes(project):
    cell = "import uuid\nprint(uuid.uuid4(), open('docs/hats.dat').read())"
    write(project, {"a.py": NOTEBOOK.format("Words.", cell), "hats.dat": "red"})

    def printed():
        assert server.build(project / "site", project).returncode == 0
        html = (project / "site/a/index.html").read_text("utf-8")
        return BeautifulSoup(html, "html.parser").select_one("pre.output").get_text()

    first = printed()
    write(project, {"index.md": FRONT + "# Other words\n"})
    assert printed() == first
    write(project, {"hats.dat": "blue"})
    assert printed().endswith(" blue")
    assert len([*(project / ".cache/notebooks").iterdir()]) == 1


def test_a_kernel_that_dies_names_its_notebook(project):
    write(project, {"a.py": NOTEBOOK.format("Words.", "import os\nos._exit(1)")})
    result = server.build(project / "site", project)
    assert "docs/a.py:1: its Python stopped dead" in result.stdout
    assert "Traceback" not in result.stdout
    assert result.returncode == 1
