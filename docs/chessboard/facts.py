"""Results that this puzzle's pages state, worked out when the site is built."""

from functools import cache, reduce
from itertools import combinations, count, product
from operator import xor

from puzzles import chessboard

SQUARES = 64
REGIONS = len(chessboard.Strategy.default(SQUARES).sides)
WORTHS = [2**r for r in range(REGIONS)]

best_colouring = cache(chessboard.best_colouring)


def listed(numbers: list[int]) -> str:
    """Numbers as in a sentence: 1, 2 and 4."""
    *most, last = map(str, numbers)
    return f"{', '.join(most)} and {last}" if most else last


def as_sum(*squares: int) -> str:
    """The XOR of these squares, as a sum of powers of two."""
    return " + ".join(str(worth) for worth in WORTHS if worth & reduce(xor, squares))


def cases(squares: int) -> int:
    """The pairs of board and key."""
    return squares << squares


def always_wins(squares: int) -> bool:
    """Whether the strategy wins with every board and key."""
    return chessboard.cases_won(chessboard.colouring(squares)) == cases(squares)


def most_cases_won(squares: int) -> int:
    """The score of the best of all strategies."""
    return chessboard.cases_won(best_colouring(squares))


def points_at(*heads: int, squares: int = SQUARES) -> int:
    """Where a board points, if these are its only heads."""
    return chessboard.find_key(int(square in heads) for square in range(squares))


def changed(*flips: int) -> set[tuple[int, int]]:
    """Each region and side whose parity these flips change."""
    sides = product(range(REGIONS), (0, 1))
    return {side for side in sides if len(set(flips).intersection(chessboard.region(*side))) % 2}


def half_turn(square: int, squares: int) -> int:
    """Where a square goes when the board is turned round."""
    return squares - 1 - square


def stripes(axis: int) -> list[int]:
    """The regions whose sides are made of whole columns (axis 0) or whole rows (axis 1)."""

    def lines(r: int, side: int) -> set[int]:
        return {chessboard.coordinates(square)[axis] for square in chessboard.region(r, side)}

    return [r for r in range(REGIONS) if lines(r, 0).isdisjoint(lines(r, 1))]


def one_coin_for_every_job() -> bool:
    """Whether any choice of a side in each region leaves exactly one square."""
    sides = [[set(chessboard.region(r, side)) for side in (0, 1)] for r in range(REGIONS)]
    return all(len(set.intersection(*choice)) == 1 for choice in product(*sides))


def check_squares() -> list[int]:
    """The squares that lie on side 1 of just one region."""
    counted = [square for r in range(REGIONS) for square in chessboard.region(r, 1)]
    return [square for square in range(SQUARES) if counted.count(square) == 1]


def message_bits(squares: int = SQUARES) -> int:
    """How long a message the Hamming code carries on a board."""
    return len(chessboard.decode([0] * squares).message or ())


@cache
def least_distance(*, extended: bool) -> int:
    """The fewest flips that turn one codeword into another."""
    return next(
        flips
        for flips in (count(2, 2) if extended else count(1))
        for squares in combinations(range(0 if extended else 1, SQUARES), flips)
        if reduce(xor, squares) == 0
    )


def receiver(*damage: int) -> tuple[str, int]:
    """The extended code's verdict and syndrome, after these squares are damaged."""
    sent = chessboard.encode([1] * message_bits())
    decoded = chessboard.decode(reduce(chessboard.flip, damage, sent))
    return decoded.status, decoded.syndrome
