"""Which pages `make check` looks at: those that it is given, or those that a change touches."""

import re
import subprocess
from collections.abc import Collection
from pathlib import Path

from .. import ROOT
from ..pages import catalogue


def named(names: str) -> list[catalogue.Page]:
    """Pages by address or by file, as `prisoners/variations` or `docs/index.md`, between spaces."""

    def bare(name: str) -> str:
        return re.sub(r"^(\./)?docs/|(index|README)?(\.(md|py|ipynb))?$", "", name).strip("/")

    pages = {bare(page.source): page for page in catalogue.pages()}
    wanted = [names] if bare(names) in pages else names.split()  # one name may hold a space
    for name in wanted:
        if bare(name) not in pages:
            known = ", ".join(address or "index" for address in pages)
            raise ValueError(f"there is no page {name!r}; the pages are {known}")
    return [pages[bare(name)] for name in wanted]


def files_changed(root: Path = ROOT) -> set[str]:
    """The files that differ from main, committed or not."""

    def git(*words: str) -> list[str]:
        result = subprocess.run(["git", *words], cwd=root, capture_output=True, encoding="utf-8")
        return list(filter(None, result.stdout.strip().split("\0")))

    mains = ("upstream/main", "origin/main", "main")
    bases = [base for main in mains for base in git("merge-base", main, "HEAD")]
    if not bases:
        raise ValueError("there is no main branch to compare with, so name a page with PAGE=")
    changed = git("diff", "--name-only", "--no-renames", "-z", bases[0])
    return {*changed, *git("ls-files", "-z", "--others", "--exclude-standard")}


def touched_by(files: Collection[str]) -> list[catalogue.Page]:
    """The pages among these files, and those beside a changed game, picture or Python file."""
    pages = {f"docs/{page.source}": page for page in catalogue.pages()}
    others = (Path(file) for file in files if file not in pages and not file.endswith(".md"))
    folders = {ROOT.joinpath(*file.parent.parts[:2]) for file in others}
    return [page for file, page in pages.items() if file in files or page.path.parent in folders]
