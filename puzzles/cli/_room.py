"""The grammar of a typed room: a list of slips, boxes paired with their slips, or loops.

The site's games read the same grammar in `typed.js`, and one table of cases tests both.
"""

import re
import unicodedata
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeAlias

from .._limits import MAX_ROOM_TEXT, MAX_WALK
from .._rows import STRAY_SEPARATOR, find_blank, read_table

Pair: TypeAlias = tuple[int, int]  # a box, and the slip in it

_LABEL = r"\b(box(es)?|slips?|and)\b:?|['\"]"
_ARROW = r"(?a)(?<=\d)[ \t]*(?:[-=]*>|[→➔➡↦:=–—]|-(?= )|(?<! )-|holds|has|to)[ \t]*(?=\d)"
_LIST_NUMBER = r"(?m)^[ \t]*(\d+)(?:\)|\.[ \t])[ \t]*(?=\d+[ \t]*$)"
_EMPTY_ITEM = r"\([^\d()]*\)|(?:^|\n) *\d+\.\s*\n\s*\d+\."
_BRACKETED_PAIR = r"[(\[] *\d+[ ,]+\d+ *[)\]]"
_LOOP = r"\([^()]*\)"
_EXAMPLES = "Write 2,3,1,4, or 1→2, 2→1, or the loops (1 2 3)(4)."


@dataclass(frozen=True)
class Room:
    """`boxes` counts from 1; the text counted from `first`.

    `interpretation` says how the text was taken, unless that is plain.
    """

    boxes: list[int]
    first: int
    interpretation: str

    def name(self, number: int) -> str:
        """A box, slip or prisoner in the numbering of the typed text."""
        return str(number - 1 + self.first)


def read_room(typed: str) -> Room:
    if len(typed) > MAX_ROOM_TEXT:
        raise ValueError(f"That is too long: the most is {MAX_ROOM_TEXT:,} characters.")
    typed = unicodedata.normalize("NFKC", typed).lower().replace("\ufeff", "")
    typed = _without_delimiters(re.sub(r"\r\n?", "\n", typed))
    text = _normalised(typed)
    first = 0 if 0 in _numbers(text) else 1
    form, pairs = _parse(text, first, headed=bool(re.match(r"\W*box\W+slip", typed)))
    if form == "pairs" and re.match(r"(?s)\W*slip.*box", typed):
        raise ValueError("Give each box before its slip.")
    if form == "a list" and re.search(r"(?s)\bbox\b|boxes.*slip", typed):
        raise ValueError("Some boxes or slips are blank. Give each box with its slip, as in 1→3.")
    _check_permutation(pairs, first, form)
    boxes = [slip + 1 - first for _, slip in sorted(pairs)]
    if first == 0:
        return Room(boxes, first, f"{form}, numbered from 0")
    return Room(boxes, first, form if "(" in text else "")


def _numbers(text: str) -> list[int]:
    return [int(word) for word in re.findall(r"\d+", text)]


def _without_delimiters(typed: str) -> str:
    """A delimited table as lines of words; any other text as it is. Neither may have a blank."""
    table = read_table(typed)
    if not all(re.fullmatch(r"[0-9]*|[a-z]+:?", cell) for row in table for cell in row):
        if STRAY_SEPARATOR.search(typed) or re.search(_EMPTY_ITEM, typed):
            raise ValueError(f"There is a blank place. {_EXAMPLES}")
        return typed
    # Drop a spreadsheet's padding, but not beside a single row or column: those may be its slips.
    filled = [row for row in table if any(row)]
    width = max((x for row in filled for x, cell in enumerate(row, 1) if cell), default=0)
    if min(len(filled), width) > 1:
        table = [row[:width] for row in filled]
    if place := find_blank(table):
        raise ValueError(f"There is a blank cell in {place}. Fill it in, or delete its separator.")
    return "\n".join(map(" ".join, table))


def _normalised(typed: str) -> str:
    """The text with no words or quotes, and with `>` for every way of saying "holds"."""
    text = re.sub(_LABEL, " ", typed)
    text = re.sub(_ARROW, ">", re.sub(_LIST_NUMBER, r"\1>", text))
    for word in re.split(r"[\s,;|/()\[\]{}]+", text):
        if not re.fullmatch(r"(\d{1,9}(>\d{1,9})*)?\.?", word, re.ASCII):
            raise ValueError(f"“{word[:12]}” is not the number of a box or a slip.")
    if not _numbers(text):
        raise ValueError(f"There are no slips. {_EXAMPLES}")
    return text


def _parse(text: str, first: int, headed: bool) -> tuple[str, list[Pair]]:
    """The form in which the text is written, and its pairs."""
    if ">" in text:
        return "pairs", _from_chains([_numbers(chain) for chain in re.findall(r"[\d>]+", text)])
    # Loops name each number once, so (1, 2), (2, 1) can only be pairs.
    bracketed, numbers = list(map(_numbers, re.findall(_BRACKETED_PAIR, text))), _numbers(text)
    all_paired = len(bracketed) > 1 and len(numbers) == 2 * len(bracketed)
    if "," in text and all_paired and len(set(numbers)) < len(numbers):
        return "pairs", _from_chains(bracketed)
    if re.search(r"\d\s*\][\s,]*\[\s*\d", text):
        raise ValueError(f"Those lists could be rows or loops. {_EXAMPLES}")
    loops = re.findall(_LOOP, text)
    if re.search(r"[()]", text) and re.search(r"[\d()]", re.sub(_LOOP, "", text)):
        raise ValueError("Put every loop in its own pair of brackets, as in (1 2 3)(4).")
    _check_spaced(loops or [text])
    is_tuple = len(loops) == 1 and "," in loops[0]
    if loops and not is_tuple:
        return "loops", _from_loops([_numbers(loop) for loop in loops], first)
    if pairs := _from_table(text, headed):
        return "pairs", pairs
    return "a list", list(enumerate(_numbers(text), first))


def _check_spaced(parts: list[str]) -> None:
    """Textbooks write (12)(34) for (1 2)(3 4), which here would be boxes 12 and 34."""
    digits = re.findall(r"\d", "".join(parts))
    words = [re.findall(r"\d+", part) for part in parts]
    lone = [found[0] for found in words if len(found) == 1]
    for word in lone:
        too_high = len(lone) == len(parts) and int(word) > max(9, len(parts))
        zero_is_a_box = re.match(r"0\d", word) and len(set(digits)) == len(digits)
        if too_high or zero_is_a_box:
            raise ValueError(f"Put spaces between the numbers: {word} could be one or several.")


def _from_chains(chains: list[list[int]]) -> list[Pair]:
    """Each chain is a box and its slip, or goes on, as in 1→3→2→1."""
    for chain in chains:
        if len(chain) == 1:
            raise ValueError(f"{chain[0]} stands alone. Give each box with its slip, as in 1→3.")
    return [pair for chain in chains for pair in pairwise(chain)]


def _from_loops(loops: list[list[int]], first: int) -> list[Pair]:
    """Boxes that no loop mentions hold their own slips."""
    mentioned = {box for loop in loops for box in loop}
    _check_size(max(mentioned) + 1 - first)
    left_out = [[box] for box in range(first, max(mentioned)) if box not in mentioned]
    return _from_chains([[*loop, loop[0]] for loop in loops + left_out])


def _from_table(text: str, headed: bool) -> list[Pair]:
    """The pairs of a table with two rows or two columns; none if the text is no such table."""
    rows = [row for row in map(_numbers, re.split(r"[\n;]", text)) if row]
    numbers = _numbers(text)
    # A table names each number twice, as a box and as a slip. A list names it once.
    if len(rows) < 2 or (len(set(numbers)) == len(numbers) and not headed):
        return []
    top, bottom = rows[:2]
    ascending = all(a < b for a, b in pairwise(top))
    if not headed and len(rows) == 2 and len(top) == len(bottom) and ascending:
        return list(zip(top, bottom, strict=True))
    return _from_chains(rows) if max(map(len, rows)) == 2 else []


def _check_size(size: int) -> None:
    if size > MAX_WALK:
        raise ValueError(f"That is {size} boxes, and the most is {MAX_WALK:,}.")


def _check_permutation(pairs: list[Pair], first: int, form: str) -> None:
    _check_size(len(pairs))
    names = range(first, first + len(pairs))
    slips: dict[int, int] = {}
    for box, slip in sorted(pairs):
        if box in slips:
            raise ValueError(f"Box {box} is given twice.")
        slips[box] = slip
    if missing := set(names).difference(slips):
        raise ValueError(
            f"Box {min(missing)} is missing. Give every box, even one with its own slip."
        )
    lost = min(set(names).difference(slips.values()), default=None)
    holders: dict[int, int] = {}
    for box, slip in sorted(pairs):
        if slip not in names and form == "pairs":
            raise ValueError(f"Box {box} holds {slip}, but box {slip} is missing.")
        if slip not in names:
            raise ValueError(
                f"Box {box} holds {slip}, but you gave only {len(names)} boxes. "
                f"Slip {lost} is missing."
            )
        if slip in holders:
            raise ValueError(
                f"Slip {slip} is in boxes {holders[slip]} and {box}. Slip {lost} is missing."
            )
        holders[slip] = box
