"""The search index: an entry for each section, each fold and each step of a picture."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from bs4 import Comment, Tag

from ..pages import catalogue
from .rendered import RenderedPage

_SKIPPED_CLASSES = {"game", "controls", "step", "snippet-bar", "headerlink", "fold-link", "code"}
_SKIPPED_CLASSES |= {"katex-display", "cards"}
_HEADINGS = {"h1", "h2", "h3"}
_INLINE = {"a", "b", "code", "em", "i", "span", "strong", "sub", "sup", "var"}


@dataclass
class _Section:
    anchor: str
    title: str
    text: str = ""
    picture: str = ""  # for a step, the anchor of its picture's first step


def _is_skipped(element: Tag) -> bool:
    is_spacer = element.name == "p" and element.has_attr("aria-hidden")
    return is_spacer or not _SKIPPED_CLASSES.isdisjoint(element.get_attribute_list("class"))


def _steps(element: Tag) -> list[Tag]:
    if "picture" not in element.get_attribute_list("class"):
        return []
    return element.select(".steps > li[id]")


def _contents(element: Tag) -> Iterator[str | Tag]:
    """An element's text, with the headings, folds and pictures in steps that interrupt it."""
    for child in element.children:
        if not isinstance(child, Tag):
            if not isinstance(child, Comment):
                yield str(child)
        elif _is_skipped(child) or child.name == "summary":
            continue
        elif child.name in _HEADINGS or child.name == "details" or _steps(child):
            yield child
        else:
            yield from _contents(child)
            if child.name in ("td", "th"):
                yield " · "
            elif child.name not in _INLINE:
                yield " "


def _text(element: Tag) -> str:
    return " ".join("".join(part for part in _contents(element) if isinstance(part, str)).split())


def _sections(element: Tag, anchor: str = "", title: str = "") -> list[_Section]:
    """The sections of a page or a fold. The first is what stands before any heading."""
    current = _Section(anchor, title)
    found = [current]
    for part in _contents(element):
        if isinstance(part, str):
            current.text += part
        elif part.name in _HEADINGS:
            current = _Section(str(part.get("id", "")), _text(part))
            found.append(current)
        elif part.name == "details":
            found += _fold(part)
        else:
            steps, caption = _steps(part), _text(part.select("figcaption")[0])
            first = str(steps[0]["id"])
            found += [_Section(str(step["id"]), caption, _text(step), first) for step in steps]
    return found


def _fold(fold: Tag) -> list[_Section]:
    anchor = str(fold.get("id", ""))
    title = _text(fold.summary) if fold.summary else ""
    if anchor.startswith("solution-"):
        title += " " + anchor.removeprefix("solution-")
    return _sections(fold, anchor, title)


def _keywords(page: RenderedPage) -> str:
    """Front matter gives them as one line or as a list."""
    given = page.meta.get("keywords") or ""
    return ", ".join(map(str, given)) if isinstance(given, list) else str(given)


def _entries(page: RenderedPage, minor: bool) -> Iterator[dict[str, object]]:
    """An unlisted page is found only if it has keywords, and then only as a whole."""
    about = {"page": page.title, "minor": minor}
    top = {"url": page.address, "title": page.title, "keywords": _keywords(page), **about}
    if page.meta.get("unlisted"):
        if top["keywords"]:
            yield top | {"text": page.meta.get("description", "")}
        return
    for place, section in enumerate(_sections(page.tree)[1:]):
        entry = {"url": f"{page.address}#{section.anchor}", "title": section.title, **about}
        if section.picture:
            entry["picture"] = f"{page.address}#{section.picture}"
        yield (entry if place else top) | {"text": " ".join(section.text.split())}


def index(pages: Iterable[RenderedPage]) -> bytes:
    """The index, as JSON. Back matter is marked `minor`, and is ranked lower."""
    back_matter = tuple(
        first.address
        for first, *_ in catalogue.sections()
        if first.meta["order"] >= catalogue.BACK_MATTER
    )
    entries = [e for page in pages for e in _entries(page, page.address.startswith(back_matter))]
    return json.dumps(entries, separators=(",", ":"), ensure_ascii=False).encode()
