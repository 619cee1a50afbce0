"""Read delimited text, as typed or as pasted from a spreadsheet, and find its blank cells."""

import csv
import re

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
