"""A fence: highlighted, with its buttons and the text that Copy gives."""

import hashlib
from typing import Any

from markdown import Markdown

from .. import DOCS
from ..authoring.markup import snippet
from ..pages.syntax import language_of
from . import values
from .maths import on_one_line
from .scripts import as_script, runs_in_browser

OUTPUT = "cell-output"  # the language of a fence that holds a notebook's finished markup
_KINDS = ("cell", "may-fail", "challenge")  # classes that go on the snippet, not on its code


def fence(
    source: str, language: str, _: str, options: dict[str, Any], md: Markdown, **more: Any
) -> str:
    """The formatter that `mkdocs.yml` gives to SuperFences."""
    if language == OUTPUT:
        return source
    if language == "math":  # it goes back into the text, to be typeset in its turn
        return on_one_line(f"$${values.of(md).fill(source)}\n$$")
    if language == "sh":
        source = values.of(md).fill(source)
    language, classes = language_of(language, source), more.get("classes", [])
    kinds = [name for name in classes if name in _KINDS]
    more["classes"] = [name for name in classes if name not in _KINDS]
    judge = more.get("attrs", {}).pop("data-judge", "")
    if "challenge" in kinds and not (
        (DOCS / judge).match("*judge*.py") and (DOCS / judge).exists()
    ):
        problem = f"`data-judge` must name a file under docs/ such as judge.py, not {judge!r}"
        values.of(md).page.faults.add(problem, near=judge or source)
    fences: Any = md.preprocessors["fenced_code_block"]
    shown = _focusable(fences.highlight(source, language, options, md, **more))
    if language in ("", "text"):
        return shown
    data = {"language": language, "copy": _copied(source, language), "judge": judge}
    can_run = bool(kinds) or (language == "pycon" and runs_in_browser(data["copy"]))
    if can_run:  # edits are kept and shared under a name that stays when the snippet moves
        data["name"] = hashlib.sha256(source.encode()).hexdigest()[:8]
    return snippet(shown, data, can_run, " ".join(kinds))


def _focusable(highlighted: str) -> str:
    """The code, which comes after any line numbers, takes the focus so that keys can scroll it."""
    before, _, code = highlighted.rpartition("<pre")
    return f'{before}<pre tabindex="0"{code}'


def _copied(source: str, language: str) -> str:
    if language == "pycon":
        return as_script(source)
    if language == "console":
        return "".join(f"{line[2:]}\n" for line in source.splitlines() if line.startswith("$ "))
    return source.strip("\n") + "\n"
