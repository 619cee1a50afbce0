"""Plain-text summaries of results, for notebooks and the command line.

Jupyter asks a cell's value for `_repr_mimebundle_`. Unlike `_repr_pretty_`, that leaves the items
of a list to their `repr`. Plain text suits every theme, and needs no escaping.
"""

import textwrap
from collections.abc import Sequence

from ._chance import count_text
from ._checks import T

GAP = "…"  # stands for the items, or the rows, that are left out
ROWS_SHOWN, COLUMNS_SHOWN = 30, 20
ITEMS_SHOWN = 128  # of a path or a message
PHONE_WIDTH = 38  # characters


def mimebundle(*lines: str) -> dict[str, str]:
    return {"text/plain": "\n".join(lines)}


def shortened(items: Sequence[T], most: int) -> list[T | str]:
    """All the items, or only the first and last three if there are more than `most`."""
    return [*items] if len(items) <= most else [*items[:3], GAP, *items[-3:]]


def quantity(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{count_text(number)} {noun}s"


def list_text(numbers: Sequence[int]) -> str:
    return ", ".join(map(str, shortened(numbers, 8))) or "none"


def wrapped(text: str) -> str:
    return textwrap.fill(text, PHONE_WIDTH, subsequent_indent="  ")


def path_text(label: str, path: Sequence[int]) -> str:
    """A path, whose lines break only before an arrow."""
    steps = " →\N{NO-BREAK SPACE}".join(map(str, shortened(path, ITEMS_SHOWN)))
    return wrapped(f"{label}: {steps}").replace("\N{NO-BREAK SPACE}", " ")


def table(rows: Sequence[Sequence[object]]) -> str:
    """Columns aligned on the right. A row may be a `GAP`."""
    cells = [[GAP] * len(rows[0]) if row == GAP else [*map(str, row)] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(map(str.rjust, row, widths)) for row in cells)
