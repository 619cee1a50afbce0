"""Find every example in pages and docstrings, and run it."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from .. import ROOT
from ..pages import catalogue, syntax
from . import python_examples, shell_examples
from .block import Block, Failure

_KINDS = {"pycon": "pycon", "console": "console"} | dict.fromkeys(syntax.PYTHON, "python")
_KINDS |= dict.fromkeys(["sh", "bash", "shell", "zsh"], "sh")
_TITLE = r'title="([\w.-]+)"'
_RUNNERS = {
    "pycon": python_examples.session,
    "docstring": python_examples.session,
    "python": python_examples.script,
    "console": shell_examples.session,
    "sh": shell_examples.script,
}


def sources() -> list[Path]:
    pages = [page.path for page in catalogue.pages() if not page.is_notebook]
    return sorted([ROOT / "README.md", *pages, *ROOT.glob("puzzles/**/*.py")])


def _docstrings(path: Path) -> Iterator[Block]:
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        match node:
            case ast.Expr(value=ast.Constant(value=str(docstring))) if ">>> " in docstring:
                lines = enumerate(docstring.split("\n"), node.lineno)
                yield Block("docstring", [syntax.Line(path, *line) for line in lines])


def blocks(path: Path) -> Iterator[Block]:
    if path.suffix == ".py":
        yield from _docstrings(path)
        return
    files: dict[str, str] = {}
    in_figure = False
    for found in syntax.split(syntax.with_includes(path)):
        if isinstance(found, syntax.Line):
            if block := re.match(r"\s*/{3,} *(\w*)", found.text):
                in_figure = block[1] == "figure"  # whose code the build runs
            continue
        kind = _KINDS.get(syntax.language_of(found.language, found.text))
        if kind not in ("pycon", "console") and (name := re.search(_TITLE, found.options)):
            files[name[1]] = found.text
        if kind and not (kind == "python" and (in_figure or ".unchecked" in found.options)):
            yield Block(kind, found.lines or [found.opening], dict(files))


def run(block: Block) -> list[Failure]:
    return list(_RUNNERS[block.kind](block))
