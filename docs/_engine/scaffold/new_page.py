"""`make new-page NAME=prisoners/my-idea`: start a page from the template."""

import re
from pathlib import Path

from .. import DOCS

TEMPLATES = Path(__file__).with_name("templates")
RESERVED = {"assets", "downloads", "play"}  # folders of the built site


def create(name: str, docs: Path = DOCS) -> Path:
    """Write the page. `puzzle/page` joins a section; a lone `puzzle` begins a new one."""
    words = r"[a-z0-9]+(?:-[a-z0-9]+)*"
    match = re.fullmatch(
        rf"({words})(?:/({words}))?", name.removeprefix("docs/").removesuffix(".md")
    )
    if not match or match[1] in RESERVED:
        raise ValueError(
            "NAME must be like prisoners/my-idea (a page) or hats (a new section), "
            f"in small letters, digits and hyphens, not {name!r}"
        )
    section, page = match[1], match[2] or "index"
    path = docs / section / f"{page}.md"
    for taken in (path, docs / f"{section}.md", *map(path.with_suffix, (".py", ".ipynb"))):
        if taken.exists():
            raise ValueError(
                f"{taken.relative_to(docs.parent)} exists already; choose another NAME"
            )
    if page != "index" and not path.with_name("index.md").exists():
        raise ValueError(f"there is no section {section!r}; begin it with NAME={section}")
    title = (section if page == "index" else page).replace("-", " ").capitalize()
    template = (TEMPLATES / "page.md").read_text(encoding="utf-8")
    path.parent.mkdir(exist_ok=True)
    path.write_text(template.replace("TITLE", title), encoding="utf-8")
    return path
