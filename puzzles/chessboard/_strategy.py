"""What the two prisoners agree, and what each of them then does."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from operator import xor

from .._checks import as_bits, check_int, check_type
from .._limits import MAX_SQUARES
from ._board import Board, read_board, region_count


@dataclass(frozen=True)
class Strategy:
    """For each region, the side to watch and the parity that means "the key is on that side".

    Bit `r` of the key is the parity seen, XOR `sides[r]`, XOR `parities[r]`.
    Every strategy works, as long as both players use the same one.

    Examples:
        >>> from puzzles.chessboard import Strategy, find_key
        >>> find_key("TH/TT", Strategy(sides=[0, 0], parities=[0, 0]))
        2
    """

    sides: Sequence[int]
    parities: Sequence[int]

    def __post_init__(self) -> None:
        for name in ("sides", "parities"):
            values = as_bits(name, getattr(self, name), region_count(MAX_SQUARES))
            object.__setattr__(self, name, values)
        if len(self.sides) != len(self.parities):
            raise ValueError(
                f"sides and parities must be equally long, not {len(self.sides)} "
                f"and {len(self.parities)}"
            )

    @classmethod
    def default(cls, squares: int = 64) -> "Strategy":
        """Side 1 and parity 1 throughout: the key is the XOR of the numbers of the heads.

        Examples:
            >>> from puzzles.chessboard import Strategy
            >>> Strategy.default(4)
            Strategy(sides=(1, 1), parities=(1, 1))
        """
        ones = [1] * region_count(squares)
        return cls(ones, ones)


def _bitmasks(strategy: Strategy | None, squares: int) -> tuple[int, int]:
    """A strategy's sides and parities as two binary numbers, with region r as bit r."""
    strategy = Strategy.default(squares) if strategy is None else strategy
    check_type("strategy", strategy, Strategy)
    if len(strategy.sides) != region_count(squares):
        raise ValueError(
            f"the strategy must have {region_count(squares)} regions for a board of "
            f"{squares} squares, not {len(strategy.sides)}"
        )
    return (
        sum(side << r for r, side in enumerate(strategy.sides)),
        sum(parity << r for r, parity in enumerate(strategy.parities)),
    )


def find_key(board: Board, strategy: Strategy | None = None) -> int:
    """B's job: the square at which the board points.

    Examples:
        >>> from puzzles.chessboard import find_key
        >>> find_key("TH/HT")
        3
    """
    coins = read_board(board)
    sides, parities = _bitmasks(strategy, len(coins))
    # Bit r of (square ^ unwatched) is 1 exactly when the square lies on region r's watched side,
    # so XOR over the heads gives all the watched parities at once.
    unwatched = sides ^ (len(coins) - 1)
    seen = reduce(xor, (square ^ unwatched for square, coin in enumerate(coins) if coin), 0)
    return seen ^ sides ^ parities


def coin_to_flip(board: Board, key: int, strategy: Strategy | None = None) -> int:
    """A's job: the one square whose coin, once flipped, makes the board point at `key`.

    Examples:
        >>> from puzzles.chessboard import coin_to_flip, find_key, flip
        >>> coin_to_flip("TH/HT", key=1)
        2
        >>> find_key(flip("TH/HT", 2))
        1
    """
    coins = read_board(board)
    wrong = find_key(coins, strategy) ^ check_int("key", key, 0, len(coins) - 1)
    sides, _ = _bitmasks(strategy, len(coins))
    # The square on the watched side of each wrong region, and on the other side of the rest.
    return wrong ^ sides ^ (len(coins) - 1)
