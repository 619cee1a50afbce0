"""Lists that follow from the files. A page shows one by writing, say, `{{ listing.cards() }}`."""

from urllib.parse import quote

from puzzles import LIMITS

from ..authoring.markup import table
from ..pages import catalogue
from . import notices
from .cards import further_pages as further_pages
from .cards import gallery as gallery

_CARD = """\
<div markdown>

{art}

## {label}

{text}

[{invitation}]({source})

</div>"""
_WORDS = ["No", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"]


def how_many() -> str:
    """The number of puzzles, as a word."""
    number = len(catalogue.essays())
    return _WORDS[number] if number < len(_WORDS) else str(number)


def _card(essay: catalogue.Page) -> str:
    return _CARD.format(
        art=catalogue.card_art(essay.path.parent),
        label=essay.meta["label"],
        text=essay.meta.get("card") or essay.meta.get("description", ""),
        invitation=essay.meta.get("invitation", "Try it"),
        source=essay.source,
    )


def cards() -> str:
    """The home page's card for each puzzle, from its front matter and its `card.svg`."""
    essays = catalogue.essays()
    # Two to a row, if three would leave one on its own.
    kind = "puzzles in-pairs" if len(essays) % 3 == 1 else "puzzles"
    return f'<div class="{kind}" markdown>\n' + "\n".join(map(_card, essays)) + "\n</div>"


def api() -> str:
    return "\n\n".join(f"## puzzles.{n}\n\n::: puzzles.{n}" for n in catalogue.modules())


def figures() -> str:
    names = catalogue.modules("puzzles.figures")
    return "\n\n".join(f"::: puzzles.figures.{name}" for name in names)


def notebooks() -> str:
    return "\n".join(
        f"- [{catalogue.title(page.path)}](../{quote(page.source)})"
        for section in catalogue.sections()
        for page in section
        if page.is_notebook
    )


def licences() -> str:
    rows = (
        f"| {n.name} {n.version} | {n.use} | [{n.licence}](../{n.file}) |"
        for n in notices.notices()
    )
    return "\n".join(["| What | Used for | Licence |", "|---|---|---|", *rows])


def _readable(number: int) -> str:
    if number > 10**9 and (number + 1).bit_count() == 1:
        return f"2^{number.bit_length()} − 1"
    if number >= 10**9 and str(number).strip("0") == "1":
        return f"1e{len(str(number)) - 1}"
    return f"{number:,}"


def limits() -> str:
    return table([["What", "At most"], *([what, _readable(n)] for what, n in LIMITS.items())])
