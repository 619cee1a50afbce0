"""Rows and cells in typed or pasted text. In a board or a mask, a cell is one character, and:

- A line break, a slash or a closing bracket ends a row. So does `;` or `|`.
- Where `;` and `|` only stand between single cells, they are delimiters, as in a CSV file.
  So are slashes, in text of several lines.
- Spaces and commas group cells. On one line, the groups are rows if nothing else gives a shape.
"""

import csv
import re
from collections.abc import Sequence, Sized

from ._limits import MAX_BOARD_TEXT

_ROW_END = r"[/;|\])]"
_SPACING = r"[\s,'\"\[(\ufeff]+"
# A separator with nothing before it, for text that is too irregular to be a table.
STRAY_SEPARATOR = re.compile(r"""[(\[,;][ '"]*[,;](?![ '",;]*$)|^[ '"]*[,;]""", re.MULTILINE)


def read_table(text: str) -> list[list[str]]:
    """The cells of each row.

    The delimiter is the first of comma, `;`, `|`, tab and `/` that the text contains.
    A row ends at a line break, and at each `;`, `|` or `/` that is not the delimiter.
    """
    text = re.sub(r"(?m)^ *\|(.*)\| *$", r"\1", text)  # the borders of a Markdown table
    delimiter = next((mark for mark in ",;|\t" if mark in text), "/")
    lines = re.split(r"[\n;|/]".replace(delimiter, ""), text)
    try:
        rows = [next(csv.reader([s], delimiter=delimiter, skipinitialspace=True)) for s in lines]
    except csv.Error as error:
        raise ValueError(f"a row is too long: {error}") from None
    return [[cell.strip() for cell in row] for row in rows if row[1:] or "".join(row).strip()]


def find_blank(table: list[list[str]]) -> str | None:
    """The position of the first blank cell, in words.

    A delimiter at the end of a row is only punctuation, as in a list that runs over several
    lines, unless the table is a rectangle, as a spreadsheet's is.
    """
    is_rectangle = len(table) > 1 and len(set(map(len, table))) == 1
    for number, row in enumerate(table, 1):
        if "" in (row if is_rectangle else row[:-1]):
            return f"row {number}, column {row.index('') + 1}"
    return None


def groups(text: str) -> list[str]:
    """The runs of cells, between any kind of separator."""
    return [group for group in re.split(f"{_ROW_END}|{_SPACING}", text) if group]


def split_rows(name: str, text: str, *, trailing_delimiters: bool = False) -> list[str]:
    """The cells of each row. Text with no row end in it is one row.

    With `trailing_delimiters`, every row may end in one, unless it could be a row of two cells.
    """
    if len(text) > MAX_BOARD_TEXT:
        raise ValueError(f"{name} may have at most {MAX_BOARD_TEXT:,} characters")
    text = re.sub(r"\r\n?", "\n", text)
    _check_filled(name, text, trailing_delimiters)
    lines = _split(text, r"\n")
    rows = _split(text, rf"\n|{_ROW_END}")
    if all(len(row) == 1 for row in rows):
        rows = lines if len(lines) > 1 else _split(text, r"[/\])]")
    elif len(lines) > 1 and _split(text, r"[\n;|]") != lines:
        raise ValueError(
            f"{name} could have its rows end at the line breaks, or at each ; or | too; "
            "write one row on each line, without them"
        )
    return rows


def _check_filled(name: str, text: str, trailing_delimiters: bool) -> None:
    """Refuse a blank cell, which would otherwise vanish and shift the cells after it."""
    bare = re.sub(r"[ '\"\[(\ufeff]", "", re.sub(r"[\])]+ *[,;|/]?", "\n", text))
    table = read_table(bare)
    if any(len(cell) > 1 for row in table for cell in row):
        place = "between two separators" if STRAY_SEPARATOR.search(text) else None
    elif trailing_delimiters and all(len(row) > 2 and not row[-1] for row in table):
        place = find_blank([row[:-1] for row in table])
    else:
        place = find_blank(table)
    if place:
        raise ValueError(f"{name} has a blank cell ({place}); fill it in, or delete its separator")


def _split(text: str, separator: str) -> list[str]:
    parts = ("".join(groups(part)) for part in re.split(separator, text))
    return [part for part in parts if part]


def check_groups(name: str, text: str, cols: int) -> None:
    """Refuse uneven groups, if there is one for each row of `cols` cells."""
    found = groups(text)
    if len(found) * cols == sum(map(len, found)):
        check_equal_rows(name, found)


def check_equal_rows(name: str, rows: Sequence[Sized]) -> None:
    """Refuse rows of different lengths, among which a cell has been lost or gained."""
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise ValueError(
                f"{name} must have rows of equal length, "
                f"but row 1 has {len(rows[0])} and row {number} has {len(row)}"
            )
