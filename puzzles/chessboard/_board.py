"""Boards of coins, and the names of their squares."""

import math
from collections.abc import Iterable, Iterator, Sequence
from operator import length_hint
from typing import Any, TypeAlias

from .._checks import Seed, as_bits, as_int_set, as_sequence, check_int, make_rng, preview
from .._limits import MAX_BOARD_TEXT, MAX_SQUARES
from .._rows import check_equal_rows, check_groups, split_rows

Board: TypeAlias = str | Iterable[int] | Iterable[str] | Iterable[Iterable[int]]
_FACES = {"H": 1, "h": 1, "1": 1, "T": 0, "t": 0, "0": 0}


def region_count(squares: int, name: str = "the number of squares") -> int:
    """The binary digits in a square's number, if `squares` is a power of two."""
    squares = check_int(name, squares, 1, MAX_SQUARES)
    if squares.bit_count() != 1:
        raise ValueError(f"{name} must be a power of two, such as 4, 16 or 64, not {squares}")
    return squares.bit_length() - 1


def width(squares: int) -> int:
    """The columns of a board: it is square, or else twice as wide as it is high."""
    return 1 << (region_count(squares) + 1) // 2


def read_board(board: Board) -> tuple[int, ...]:
    """A board as a tuple, from text, a list, a list of rows or a numpy array.

    Text is H and T or 1 and 0, in any case, with or without spaces and commas. Its rows may be
    set apart by slashes or line breaks, and must then be equally long.

    Examples:
        >>> from puzzles.chessboard import read_board
        >>> read_board("HT/th"), read_board([[True, False], [False, True]])
        ((1, 0, 0, 1), (1, 0, 0, 1))
    """
    coins = read_coins("board", board)
    region_count(len(coins), "the number of coins on the board")
    return coins


def read_coins(name: str, board: Board) -> tuple[int, ...]:
    """Any number of coins, written in any of the ways that a board may be."""
    if isinstance(board, str):
        if len(board) <= MAX_SQUARES and _FACES.keys() >= set(board):  # the usual case, quickly
            return tuple(map(_FACES.__getitem__, board))
        return _from_rows(name, text_rows(name, board))
    if isinstance(board, Iterator):
        board = _within_limits(name, board)
    rows: Sequence[Any] = as_sequence(name, board, MAX_SQUARES)
    if all(isinstance(row, str) for row in rows):
        check_int(f"the characters in the {name}", sum(map(len, rows)), 0, MAX_BOARD_TEXT)
        if not all(map(str.strip, rows)):
            raise ValueError(f"{name} has a blank cell or row; fill it in")
        rows = text_rows(name, "\n".join(rows))
    elif not isinstance(rows[0], Iterable) or getattr(rows[0], "ndim", None) == 0:
        return as_bits(f"the {name}'s coins", rows, MAX_SQUARES)
    return _from_rows(name, rows)


def _within_limits(name: str, rows: Iterator[Any]) -> Iterator[Any]:
    """Pass on a generator's rows, and refuse it before too much has been collected."""
    total = 0
    for row in rows:
        total += length_hint(row)
        most, unit = (
            (MAX_BOARD_TEXT, "characters") if isinstance(row, str) else (MAX_SQUARES, "coins")
        )
        if total > most:
            raise ValueError(f"{name} may have at most {most:,} {unit}")
        yield row


def text_rows(name: str, text: str) -> list[str]:
    """The rows of a typed board, each of which may end in a delimiter."""
    check_int(f"the number of coins on the {name}", sum(map(text.count, _FACES)), 0, MAX_SQUARES)
    rows = split_rows(name, text, trailing_delimiters=True)
    if len(rows) == 1:
        check_groups(name, text, math.isqrt(len(rows[0])))
    return rows


def _from_rows(name: str, rows: Iterable[Any]) -> tuple[int, ...]:
    table: list[Sequence[Any]] = []
    coins: list[Any] = []
    for row in rows:
        if isinstance(row, str):
            table.append(row if row.isalnum() else "".join(split_rows(name, row)))
        else:  # A1 flattens a row of a numpy matrix, which is a matrix again
            table.append(as_sequence("each row", getattr(row, "A1", row), MAX_SQUARES))
        if len(coins) + len(table[-1]) > MAX_SQUARES:
            raise ValueError(f"{name} may have at most {MAX_SQUARES:,} coins")
        coins += table[-1]
    if wrong := [coin for coin in coins if isinstance(coin, str) and coin not in _FACES]:
        found = preview(wrong[0]) if wrong[0].strip() else "a blank cell"
        raise ValueError(f"{name} must hold only H and T, or 1 and 0, not {found}")
    check_equal_rows(name, table)
    faces = (_FACES[coin] if isinstance(coin, str) else coin for coin in coins)
    return as_bits(f"the {name}'s coins", faces, MAX_SQUARES)


def random_board(squares: int = 64, *, rng: Seed = None) -> tuple[int, ...]:
    """A board of tossed coins. `rng` is a seed or a numpy Generator.

    Examples:
        >>> from puzzles.chessboard import random_board
        >>> random_board(4, rng=1)
        (0, 1, 1, 1)
    """
    return tuple(make_rng(rng).integers(2, size=1 << region_count(squares)).tolist())


def flip(board: Board, square: int) -> tuple[int, ...]:
    """The board with one coin turned over.

    Examples:
        >>> from puzzles.chessboard import flip
        >>> flip("HHHH", 2)
        (1, 1, 0, 1)
    """
    coins = list(read_board(board))
    coins[check_int("square", square, 0, len(coins) - 1)] ^= 1
    return tuple(coins)


def square_number(x: int, y: int, squares: int = 64) -> int:
    """The number of the square in column `x` and row `y`, both from 0 at the top left.

    Examples:
        >>> from puzzles.chessboard import square_number
        >>> square_number(3, 5)
        43
    """
    cols = width(squares)
    return check_int("x", x, 0, cols - 1) + cols * check_int("y", y, 0, squares // cols - 1)


def coordinates(square: int, squares: int = 64) -> tuple[int, int]:
    """The `(x, y)` of a square.

    Examples:
        >>> from puzzles.chessboard import coordinates
        >>> coordinates(43)
        (3, 5)
    """
    cols = width(squares)
    y, x = divmod(check_int("square", square, 0, squares - 1), cols)
    return x, y


def draw(board: Board, only: Iterable[int] | None = None) -> str:
    """The board as text, with coordinates. Squares that are not in `only` show as dots.

    Examples:
        >>> from puzzles.chessboard import draw
        >>> print(draw("HT/TH", only=[1, 3]))
          0 1
        0 . T
        1 . H
    """
    coins = read_board(board)
    squares = range(len(coins)) if only is None else only
    shown = as_int_set("only", squares, 0, len(coins) - 1, MAX_SQUARES)
    faces = ["TH"[coin] if square in shown else "." for square, coin in enumerate(coins)]
    cols = width(len(coins))
    rows: list[list[object]] = [["", *range(cols)]]
    rows += [[y, *faces[y * cols : (y + 1) * cols]] for y in range(len(coins) // cols)]
    return "\n".join(" ".join(f"{cell:>{len(str(cols - 1))}}" for cell in row) for row in rows)
