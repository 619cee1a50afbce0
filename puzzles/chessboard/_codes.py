"""Strategies as colourings of a hypercube, and the Hamming code that the same regions make.

A corner of the hypercube is a board, written as a number: bit s is the coin on square s.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from typing import Literal

from .._checks import as_sequence, check_int
from .._display import ITEMS_SHOWN, mimebundle, shortened
from .._limits import MAX_BEST_COLOURED, MAX_COLOURED, MAX_SQUARES
from ._board import Board, flip, read_coins, region_count
from ._strategy import Strategy, find_key


def colouring(squares: int, strategy: Strategy | None = None) -> list[int]:
    """For each corner, the square that B names on seeing that board. Up to 16 squares.

    Examples:
        >>> from puzzles.chessboard import colouring
        >>> colouring(2)
        [0, 0, 1, 1]
    """
    squares = check_int("squares", squares, 1, MAX_COLOURED)
    region_count(squares)
    boards = ([corner >> s & 1 for s in range(squares)] for corner in range(2**squares))
    return [find_key(board, strategy) for board in boards]


def cases_won(colours: Iterable[int]) -> int:
    """The pairs of board and key that A can win, if B names `colours[corner]`.

    Any number of squares from 1 to 16 is allowed, and there are `squares * 2**squares` cases.

    Examples:
        >>> from puzzles.chessboard import cases_won
        >>> cases_won([0, 0, 1, 1]), cases_won([0, 1, 1, 0])
        (8, 4)
    """
    colours = as_sequence("colours", colours, 2**MAX_COLOURED)
    squares = region_count(len(colours), "the number of corners")
    colours = tuple(check_int("a colour", colour, 0, squares - 1) for colour in colours)
    return sum(
        len({colours[corner ^ 1 << s] for s in range(squares)}) for corner in range(len(colours))
    )


def best_colouring(squares: int) -> list[int]:
    """A colouring that wins the most cases, found by trying all of them. Up to 3 squares.

    Examples:
        >>> from puzzles.chessboard import best_colouring, cases_won
        >>> cases_won(best_colouring(3))
        20
    """
    squares = check_int("squares", squares, 1, MAX_BEST_COLOURED)
    return list(max(product(range(squares), repeat=2**squares), key=cases_won))


def _message_squares(squares: int) -> list[int]:
    """Every square but 0 and the powers of two, which are kept for the checks."""
    return [square for square in range(squares) if square.bit_count() > 1]


def encode(message: Board) -> tuple[int, ...]:
    """A board that carries `message` and has even parity in every region.

    This is the extended Hamming code. The message has 1, 4, 11, 26, 57, ... bits,
    for a board of 4, 8, 16, 32, 64, ... squares. For any other length, pad the message with
    zeros, and drop as many bits from the end of the board. A textbook's code also drops square 0.

    Examples:
        >>> from puzzles.chessboard import encode
        >>> encode([1, 0, 1, 1])
        (0, 0, 1, 1, 0, 0, 1, 1)
        >>> encode("10011010" + "000")[1:-3]  # Hamming(12,8)
        (0, 1, 1, 1, 0, 0, 1, 0, 1, 0, 1, 0)
    """
    message = read_coins("message", message)
    sizes = {2**r - r - 1: 2**r for r in range(2, region_count(MAX_SQUARES) + 1)}
    if len(message) not in sizes:
        problem = f"message must have 1, 4, 11, 26, 57, ... bits, not {len(message)}"
        if longer := [size for size in sizes if size > len(message)]:
            problem += (
                f": pad it with zeros to {longer[0]}, and drop the last "
                f"{longer[0] - len(message)} from the board, which are those zeros"
            )
        raise ValueError(problem)
    coins = [0] * sizes[len(message)]
    for square, bit in zip(_message_squares(len(coins)), message, strict=True):
        coins[square] = bit
    odd = find_key(coins)
    for r in range(region_count(len(coins))):
        coins[1 << r] = odd >> r & 1
    coins[0] = sum(coins) % 2
    return tuple(coins)


@dataclass(frozen=True)
class Decoded:
    """What the receiver makes of a board.

    Attributes:
        status: `"clean"`, `"mended"` (one error, put right) or `"damaged"` (two errors).
        syndrome: The square at which the parities point.
        message: The message, or None if it is damaged.
    """

    status: Literal["clean", "mended", "damaged"]
    syndrome: int
    message: tuple[int, ...] | None

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        if self.message is None:
            return mimebundle("Damaged: too many errors to mend.")
        verdict = "Clean: no error seen."
        if self.status == "mended":
            verdict = f"Mended: square {self.syndrome} was flipped back."
        digits = "".join(map(str, shortened(self.message, ITEMS_SHOWN)))
        return mimebundle(verdict, f"Message: {digits}")


def decode(board: Board) -> Decoded:
    """Read a board made by `encode`. One error is mended and two are noticed; more can fool it.

    With 3, 7, 15, ... bits it is the textbook Hamming code, which lacks square 0 and numbers
    its bits from 1 at the left. That code mends one error, and mistakes two for one.

    Examples:
        >>> from puzzles.chessboard import decode, encode, flip
        >>> decode(flip(encode([1, 0, 1, 1]), 6))
        Decoded(status='mended', syndrome=6, message=(1, 0, 1, 1))
        >>> decode("1100111")
        Decoded(status='mended', syndrome=7, message=(0, 1, 1, 0))
    """
    coins = read_coins("board", board)
    size = check_int("the number of coins on the board", len(coins), 3, MAX_SQUARES)
    if (size + 1).bit_count() == 1:
        # Supply the square 0 that makes any error look like a single one.
        coins = ((sum(coins) + (find_key((0, *coins)) > 0)) % 2, *coins)
    elif size.bit_count() != 1:
        raise ValueError(
            f"the number of coins on the board must be a power of two, or one fewer, not {size}: "
            "if the code is shortened, put back the zeros that were dropped from its end"
        )
    syndrome, odd = find_key(coins), sum(coins) % 2
    if syndrome and not odd:
        return Decoded("damaged", syndrome, None)
    coins = flip(coins, syndrome) if odd else coins
    message = tuple(coins[square] for square in _message_squares(len(coins)))
    return Decoded("mended" if odd else "clean", syndrome, message)
