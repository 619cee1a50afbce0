"""Which files are notebooks, and what is made of them. test_notebook_pages.py runs one."""

import json
import re

import jupytext
import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from _engine.build import notebook_downloads, notebook_outputs, notebooks
from _engine.pages import catalogue, notebook_files


@pytest.fixture
def docs(tmp_path, monkeypatch):
    for module in catalogue, notebook_downloads:
        monkeypatch.setattr(module, "DOCS", tmp_path)
    (tmp_path / "a").mkdir()
    catalogue.scan.cache_clear()
    yield tmp_path
    catalogue.scan.cache_clear()


def save(path, *cells, fmt=None):
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    jupytext.write(new_notebook(cells=list(cells), metadata={"kernelspec": kernel}), path, fmt=fmt)
    return path


def test_a_notebook_is_known_by_what_it_holds(docs):
    cells = new_markdown_cell("# Its title"), new_code_cell("x = 1")
    formats = {"b.ipynb": None, "c.py": "py:light", "d.md": "md", "e.md": "md:myst"}
    for name, fmt in formats.items():
        save(docs / "a" / name, *cells, fmt=fmt)
    (docs / "a/my_lab.py").write_text("# %%\nx = 1\n")
    (docs / "a/facts.py").write_text('"""No `# %%` here."""\n')
    (docs / "a/index.md").write_text("---\nlabel: A\n---\n\njupyter: a word\n")
    (docs / "a/_draft.md").write_text("# Draft")
    found = catalogue.pages()
    assert [(p.address, p.meta["label"], p.is_notebook) for p in found] == [
        *((f"a/{name}/", "Its title", True) for name in "bcde"),
        ("a/", "A", False),
        ("a/my_lab/", "My lab", True),
    ]
    assert [[*notebook_files.code(p.path).values()] for p in found if p.is_notebook] == 5 * [
        ["x = 1"]
    ]


@pytest.mark.parametrize(
    ("other", "code", "rejected"),
    [
        ("index.ipynb", "x = 1", []),
        ("index.ipynb", "x = 2", ["index.ipynb"]),
        ("README.md", "", ["README.md"]),
    ],
)
def test_two_files_share_an_address_only_as_a_pair(docs, other, code, rejected):
    save(docs / "a" / other, new_code_cell(code)) if code else (docs / "a" / other).touch()
    save(docs / "a/index.py", new_code_cell("x = 1"), fmt="py:percent")
    (only,), faults = catalogue.scan()
    assert (only.source, [fault.path.name for fault in faults]) == ("a/index.py", rejected)


def test_a_download_has_one_install_cell_no_old_output_and_links_that_work_anywhere(docs):
    old = new_code_cell("1", outputs=[nbformat.v4.new_output("stream", text="stale")])
    text = new_markdown_cell("[a](index.md#idea) [b](../b/x.png) [c](https://example.org/c.md)")
    path = save(docs / "a/lab.ipynb", text, new_code_cell("# First\n%pip install x"), old)
    notebook = json.loads(notebook_downloads.content(path))
    nbformat.validate(notebook)
    words, install, code = ("".join(cell["source"]) for cell in notebook["cells"])
    site = install.split(" @ ")[1].split("downloads/")[0]
    assert words == f"[a]({site}a/#idea) [b]({site}b/x.png) [c](https://example.org/c.md)"
    assert (code, notebook["cells"][2]["outputs"]) == ("1", [])


def cells_of(*sources):
    """A source that begins with `>` is a text cell."""
    return [new_markdown_cell(s[1:]) if s[0] == ">" else new_code_cell(s) for s in sources]


@pytest.mark.parametrize(
    ("sources", "title"),
    [([">Words.\n# The *plan*:"], "The plan"), ([">```\n# code\n```\n## Rules"], "My lab")],
)
def test_the_title_is_the_first_top_heading_or_else_the_file_s_name(docs, sources, title):
    assert catalogue.title(save(docs / "a/my_lab.ipynb", *cells_of(*sources))) == title


@pytest.mark.parametrize(
    ("code", "runs"),
    [
        ("import numpy, puzzles\ns = '''\n%time\n'''\nprint('other.csv', 7 % 2)", True),
        ("from tqdm import tqdm", False),
        ("from multiprocessing import Pool", False),
        ("%time x = 1", False),
        ("display(1)", False),
        ("open('rolls.csv')", False),
    ],
)
def test_which_notebooks_the_browser_can_run(docs, code, runs):
    (docs / "a/rolls.csv").touch()
    assert notebooks.can_run_in_page(save(docs / "a/lab.ipynb", *cells_of("1", code))) == runs


def test_a_download_installs_what_it_imports_by_the_names_that_pip_knows(docs):
    code = "%%time\nimport os, numpy, PIL.Image\nfrom tqdm.notebook import tqdm"
    notebook = json.loads(notebook_downloads.content(save(docs / "a/lab.ipynb", *cells_of(code))))
    assert "%pip install ipywidgets pillow --quiet\n" in notebook["cells"][0]["source"]


def test_a_very_long_output_keeps_its_first_and_last_lines():
    text = "".join(f"day {day}\n" for day in range(20_000))
    (shown,) = notebook_outputs.as_markdown([nbformat.v4.new_output("stream", text=text)])
    assert re.search(r"(?s)>day 0\n.*characters are left out.*\nday 19999<", shown)
    assert len(shown) < 11_000
