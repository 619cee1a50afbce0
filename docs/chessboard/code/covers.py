"""Covers: sets of boards such that every board is in the set, or one flip from it."""

from functools import cache

from embed import Scene, Shape, Tone, draw

from .codes import CODEWORDS, cube, neighbours, step

TONES: list[Tone] = ["blue", "gold", "orange", "ink", "blue-tint"]


@cache
def smallest(coins: int) -> tuple[int, ...]:
    """A smallest cover, by searching for one of each size in turn. Bit b of a set is board b."""
    near = [[board, *neighbours(board, coins)] for board in range(2**coins)]
    covered_by = [sum(1 << other for other in boards) for boards in near]

    def search(left: int, size: int, tried: int) -> tuple[int, ...] | None:
        if not left:
            return ()
        if left.bit_count() > size * (coins + 1):
            return None
        for board in near[left.bit_length() - 1]:
            if not tried >> board & 1:
                tried |= 1 << board
                if (rest := search(left & ~covered_by[board], size - 1, tried)) is not None:
                    return board, *rest
        return None

    # By symmetry, one board of the cover can be all tails.
    left, size = (1 << 2**coins) - 1 - covered_by[0], 0
    while (rest := search(left, size, tried=1)) is None:
        size += 1
    return 0, *rest


def hats_won(players: int) -> int:
    """The cases that the best plan wins in the hat game."""
    return (1 << players) - len(smallest(players))


def _shared_out(coins: int) -> list[Shape]:
    """All the boards, in rows as long as the smallest cover, with a row for each key."""
    size, boards = len(smallest(coins)), 2**coins
    places = draw.in_rows(size * coins, size, 34, (30, -44))
    shapes = [
        draw.dot(at, size=28, tone=TONES[i // size] if i < boards else "gone")
        for i, at in enumerate(places)
    ]
    for key, (x, y) in enumerate(places[::size], 1):
        shapes.append(draw.label((x - 24, y), f"key {key}", align="right"))
    short = draw.label((places[-2][0], places[-1][1] + 30), "too few", tone="orange", bold=True)
    return [*shapes, short]


def picture() -> list[Scene]:
    one = cube(3, dict.fromkeys(CODEWORDS, "blue"))
    flips = [step(board, word, "blue") for word in CODEWORDS for board in neighbours(word, 3)]
    # Each cover is a pair of opposite corners.
    four = cube(3, {corner: TONES[min(corner, 7 - corner)] for corner in range(8)})
    return [Scene(one), Scene(one, flips), Scene(four), Scene(_shared_out(5))]
