"""`make new-puzzle NAME=hats`: start a whole puzzle from the templates."""

import keyword
import re
import sys
from pathlib import Path

import embed

from .. import ROOT
from .new_page import RESERVED, TEMPLATES

LONGEST_NAME = 30
PLACES = {
    "index.md": "docs/NAME/index.md",
    "index.py": "docs/NAME/code/index.py",
    "notebook.py": "docs/NAME/notebook.py",
    "card.svg": "docs/NAME/card.svg",
    "module.py": "puzzles/MODULE.py",
    "test_core.py": "tests/NAME/test_core.py",
    "test_claims.py": "tests/NAME/test_claims.py",
}
# Pages and Python know a puzzle by its name, which must not hide anything else from them.
_IN_USE = {*RESERVED, *embed.__all__, *sys.stdlib_module_names, *keyword.kwlist}
_IN_USE |= {"gallery", "games", "index", "listing", "notebook", "numpy", "plotly", "puzzles"}


def _fill(text: str, name: str) -> str:
    words = {"NAME": name, "MODULE": name.replace("-", "_")}
    words["TITLE"] = name.replace("-", " ").capitalize()
    return re.sub("|".join(words), lambda word: words[word[0]], text)


def create(name: str, root: Path = ROOT) -> list[Path]:
    """Write the puzzle's files, or none of them."""
    if not re.fullmatch(r"[a-z][a-z0-9]*(-[a-z0-9]+)*", name) or len(name) > LONGEST_NAME:
        raise ValueError(
            f"NAME must be like hats or two-envelopes: a letter first, and at most {LONGEST_NAME} "
            f"small letters, digits and hyphens, not {name!r}"
        )
    if _fill("MODULE", name) in _IN_USE:
        raise ValueError(f"{name!r} means something to Python or to the site; choose another NAME")
    for place in "docs/NAME", "puzzles/MODULE", "tests/NAME":
        stem = root / _fill(place, name)
        for taken in stem, *(stem.with_suffix(suffix) for suffix in (".py", ".md", ".ipynb")):
            if taken.exists():
                raise ValueError(f"{taken.relative_to(root)} exists already; choose another NAME")
    made = []
    for template, place in PLACES.items():
        path = root / _fill(place, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        text = (TEMPLATES / "puzzle" / f"{template}.txt").read_text(encoding="utf-8")
        path.write_text(_fill(text, name), encoding="utf-8")
        made.append(path)
    return made
