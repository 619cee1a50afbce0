"""The pictures on the cards of this puzzle's pages and games. None gives an answer away."""

from embed import Scene, Shape, Tone, draw
from puzzles import chessboard

from . import cards, codes, hats, passing, perform
from .shapes import Board, lamp, mask

SMALL = chessboard.read_board("HTTH/THHT/TTHT/HHTH")


def _coins(board: Board, coins: str) -> list[Shape]:
    return [board.squares(), *board.coins(chessboard.read_board(coins))]


def bots() -> Scene:
    board = Board(4, 40)
    players = [draw.dot((x, 80), who, size=52, tone="ink") for x, who in [(-116, "A"), (116, "B")]]
    return Scene(board.squares(), board.tile(6, "blue"), board.coins(SMALL), players)


def one_lamp() -> Scene:
    tiles = [draw.bar((x, 0), 60, 60, tone="plain") for x in (-60, 0)]
    coins = [draw.coin((x, 30), x > 0, size=46) for x in (-30, 30)]
    return Scene(tiles, coins, lamp((30, -18), (0, 1), 0))


def two_lamps() -> Scene:
    coins = chessboard.read_board("HH/TT")
    lamps = lamp((22, -17), coins, 0), lamp((-61, 66), coins, 1)
    return Scene(_coins(Board(2, 44), "HH/TT"), lamps)


def six_lamps() -> Scene:
    board, coins = Board(8, 14), chessboard.random_board(rng=7)
    heads = [draw.dot(board.at(s), size=11, tone="heads") for s in range(64) if coins[s]]
    frame = draw.bar((-57, -1), 114, 114, tone="plain")
    places = draw.in_rows(6, 2, 30, (78, 26))
    return Scene(frame, heads, [lamp(at, coins, r) for r, at in enumerate(places)])


def masks() -> Scene:
    """A board and just one of its masks, since all six would be the answer."""
    board = Board(4, 32)
    coins = draw.group((-70, -64), board.squares(), board.coins(SMALL))
    heads = [
        draw.dot(board.at(s), size=20, tone="heads")
        for s in chessboard.region(0, 1, 16)
        if SMALL[s]
    ]
    return Scene(coins, draw.group((70, 0), mask(0, 4, 128)), draw.group((70, -64), heads))


def strategies() -> Scene:
    """Two players, as the functions that the reader writes."""
    return Scene(
        draw.group((-52, -40), _coins(Board(2, 40), "HT/TH")),
        draw.label((2, -16), "def A", size=26, bold=True, align="left", tone="blue"),
        draw.label((2, 18), "def B", size=26, bold=True, align="left", tone="blue"),
    )


def cube() -> Scene:
    tones: dict[int, Tone] = {0: "blue", 1: "gold", 2: "orange", 5: "blue", 6: "gold"}
    corners = [draw.dot(codes.at(c), size=50, tone=tones.get(c, "plain")) for c in range(8)]
    return Scene(codes.edges(3), corners)


def coins_to_codes() -> Scene:
    """A coin's faces as bits."""
    coins = [draw.coin((0, y), not y, size=46) for y in (0, 54)]
    arrows = [draw.arrow((32, y), (78, y), tone="ink") for y in (0, 54)]
    bits = [draw.label((102, y), int(not y), size=48, tone="blue", bold=True) for y in (0, 54)]
    return Scene(coins, arrows, bits)


def message() -> Scene:
    places = draw.in_rows(12, 4, 38)
    bits = [
        draw.dot(at, bit, size=34, tone="heads" if bit == "1" else "tails")
        for at, bit in zip(places, "101101001101", strict=True)
    ]
    return Scene(bits, draw.ring(places[6], 40, tone="orange"))


def three_squares() -> Scene:
    coins = (0, 1, 0, 1)
    tiles = [
        draw.note(passing.place(coins, s), size=passing.pitch(coins), tone="plain")
        for s in (1, 2, 3)
    ]
    return Scene(tiles, passing.discs(coins).values())


def card_trick() -> Scene:
    return Scene(cards.faces(cards.layout(1), cards.LAID), cards.ring(cards.PLACES[14]))


def magician() -> Scene:
    corner = [card for card in range(18) if card % cards.SIDE < 3]
    return Scene(
        cards.faces(cards.layout(2), corner), draw.person((-72, 58), "?", hat="blue", size=96)
    )


def three_hats() -> Scene:
    return Scene([hats.person(0b010, player, hidden=player == 0) for player in range(3)])


def other_games() -> Scene:
    places = draw.in_rows(9, 3, 40)
    tiles = [
        draw.note(at, size=40, tone="muted" if i % 2 else "plain") for i, at in enumerate(places)
    ]
    coins = [draw.coin(at, heads, size=32) for at, heads in zip(places, SMALL, strict=False)]
    return Scene(tiles, coins, draw.person((148, 58), hat="dark", size=84))


def two_hands() -> Scene:
    return Scene(
        perform.hand((0, 0), 6, "left", most=0),
        perform.hand((140, 0), 3, "right", left=False, most=0),
    )


def trainer() -> Scene:
    return Scene(
        draw.group((-84, -50), _coins(Board(2, 44), "TH/HH")),
        perform.hand((30, 4), 3, "right", left=False, most=0),
    )
