"""When A may leave the coins alone: a game on three squares, and the proof."""

from collections.abc import Sequence
from itertools import product

from embed import Point, Scene, Shape, Tone, draw
from puzzles import chessboard

from .shapes import lamp

PASS = "Leave them alone"
# The coins from square 0, which is never shown, the key, and A's flip. Flipping 0 is a pass.
State = tuple[tuple[int, ...], int, int | None]
deals = [((0, *coins), key, None) for coins in product((0, 1), repeat=3) for key in (1, 2, 3)]


def pitch(coins: Sequence[int]) -> int:
    return 62 if len(coins) == 4 else 40


def place(coins: Sequence[int], square: int, y: float = 0) -> Point:
    return (square - len(coins) / 2) * pitch(coins), y


def row(coins: Sequence[int], key: int, first: int = 1) -> list[Shape]:
    """The squares from `first` on, and under them each lamp, with a dot for those it watches."""
    size, squares = pitch(coins), range(first, len(coins))
    shapes = [draw.label(place(coins, key, size / 2 + 12), "key", tone="blue", bold=True)]
    for square in squares:
        tone: Tone = "blue-tint" if square == key else "plain"
        shapes += [
            draw.note(place(coins, square), size=size, tone=tone, name=f"square {square}"),
            draw.label(place(coins, square, -size / 2 - 11), square, name=f"number {square}"),
        ]
    for r in range(len(chessboard.vector(coins, 1))):
        y = size / 2 + 40 + 30 * r
        x, _ = place(coins, first - 1)
        watched = [place(coins, square, y) for square in squares if square >> r & 1]
        state = "lit" if chessboard.parity(coins, r, 1) else "dark"
        shapes += [
            draw.line([(x, y), watched[-1]], thin=True, name=f"wire {r}"),
            *(draw.dot(at, size=9, tone="ink") for at in watched),
            lamp((x, y), coins, r),
        ]
        if len(coins) == 4:
            shapes.append(draw.label((watched[-1][0] + 20, y), state, align="left"))
    return shapes


def discs(coins: Sequence[int], first: int = 1) -> dict[int, Shape]:
    return {
        s: draw.coin(place(coins, s), coins[s], size=pitch(coins) * 0.74, name=f"coin {s}")
        for s in range(first, len(coins))
    }


def flipped(coins: Sequence[int], square: int) -> Shape:
    return draw.ring(place(coins, square), pitch(coins) * 0.88, tone="orange", name="flipped")


def move(state: State, choice: int | str) -> State:
    coins, key, _ = state
    coin = 0 if choice == PASS else int(choice)
    return chessboard.flip(coins, coin), key, coin


def scene(state: State) -> Scene:
    coins, key, coin = state
    named = chessboard.find_key(coins)
    if coin is None:
        taps = [disc.on_tap(coin=square) for square, disc in discs(coins).items()]
        return Scene("start", row(coins, key), taps, buttons=[PASS], named=named, hidden=key)
    shapes = row(coins, key), discs(coins).values(), flipped(coins, coin) if coin else None
    if named == key:
        return Scene("found", shapes, hidden=key, won=True)
    return Scene("missed", shapes, named=named, hidden=key, won=False)


def proof() -> list[Scene]:
    four, eight = chessboard.read_board("THHT"), chessboard.read_board("THTHTTHT")
    coin = chessboard.coin_to_flip(eight, key=1)
    after = chessboard.flip(eight, coin)
    spare_flipped = discs(chessboard.flip(four, 0), first=0).values(), flipped(four, 0)
    return [
        Scene(row(four, key=3, first=0), spare_flipped),
        Scene(row(four, key=3), discs(four).values()),
        Scene(row(eight, key=1), discs(eight).values()),
        Scene(row(after, key=1), discs(after).values(), flipped(after, coin)),
    ]
