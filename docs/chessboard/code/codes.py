"""The pictures and numbers of "From coins to codes": cubes, colourings and errors."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

from embed import Point, Scene, Shape, Tone, draw
from puzzles import chessboard

from .shapes import Board, lamps

# How far each coin's flip moves a corner, and each answer's colour, as in the game.
STEPS = [(150, 0), (0, 130), (76, -58)]
PAINTS: list[Tone] = ["blue", "gold"]
CODEWORDS = [0b000, 0b111]  # of the 2×2 board, without square 0

best = {2: chessboard.colouring(2), 3: chessboard.best_colouring(3), 4: chessboard.colouring(4)}
most_won = chessboard.cases_won(best[3])
message_bits = len(chessboard.decode([0] * 64).message or ())


def at(corner: int) -> Point:
    moves = [step for coin, step in enumerate(STEPS) if corner >> coin & 1]
    return sum(x for x, _ in moves), sum(y for _, y in moves)


def neighbours(corner: int, coins: int) -> list[int]:
    return [corner ^ 1 << coin for coin in range(coins)]


def corner_label(corner: int, coins: int, faces: str) -> str:
    return "".join(faces[corner >> coin & 1] for coin in range(coins))


def edges(coins: int) -> list[Shape]:
    pairs = [(a, b) for a in range(2**coins) for b in neighbours(a, coins) if a < b]
    return [draw.line([at(a), at(b)], thin=True, name=f"edge {a} {b}") for a, b in pairs]


def disc(place: Point, words: str, tone: Tone, name: str) -> Shape:
    return draw.dot(place, words, size=40, text_size=14, tone=tone, name=name)


def cube(coins: int, tones: Mapping[int, Tone], faces: str = "TH") -> list[Shape]:
    return edges(coins) + [
        disc(at(c), corner_label(c, coins, faces), tones.get(c, "plain"), f"corner {c}")
        for c in range(2**coins)
    ]


def step(start: int, end: int, tone: Tone = "orange", name: str = "") -> Shape:
    return draw.arrow(at(start), at(end), gap=24, tone=tone, name=name)


def growing() -> list[Scene]:
    def boards(coins: int) -> list[Shape]:
        """Every board. Those that the next coin adds are drawn hidden, ready to glide out."""
        made, shown = [], 2**coins
        for corner in range(min(2 * shown, 8)):
            row = draw.in_rows(coins, coins, 24, (12 - 12 * coins, 0))
            discs = [draw.coin(p, corner >> i & 1, size=22) for i, p in enumerate(row)]
            card = draw.bar((-12 * coins - 3, -15), 24 * coins + 6, 30, tone="plain")
            board = draw.group(at(corner % shown), card, discs, name=f"board {corner}")
            made.append(board if corner < shown else board.faded(0))
        return made

    def centred(coins: int) -> Scene:
        (x, y), (far_x, far_y) = at(2**coins - 1), at(7)
        shapes = [*edges(coins), *boards(coins)]
        right, down = (far_x - x) / 2, (far_y - y) / 2
        return Scene(replace(s, at=(s.at[0] + right, s.at[1] + down)) for s in shapes)

    return [centred(coins) for coins in (1, 2, 3)]


def coloured() -> list[Scene]:
    says = [
        draw.label((at(c)[0] + (54 if c & 1 else -54), at(c)[1]), f"B says {answer}", size=13)
        for c, answer in enumerate(best[2])
    ]
    square = cube(2, {c: PAINTS[answer] for c, answer in enumerate(best[2])}), says
    start = draw.ring(at(0), 48, tone="ink")
    reach = {best[2][corner]: corner for corner in neighbours(0, 2)}
    flips = [Scene(square, start, step(0, reach[key], name="flip")) for key in (1, 0)]
    return [Scene(square), *flips]


def assigned_tokens(coins: int, blue: Sequence[int]) -> list[Shape]:
    """Each corner's token, beside its blue neighbour if it has one. A second claim is orange."""
    shapes = []
    for corner in range(2**coins):
        takers = [one for one in blue if one in neighbours(corner, coins)]
        x, y = at(corner)
        if not takers:
            shapes.append(draw.dot((x - 17, y - 17), size=15, tone="gold", name=f"token {corner}"))
        for claim, taker in enumerate(takers):
            way = complex(x, y) - complex(*at(taker))
            place = complex(*at(taker)) + way / abs(way) * 30
            to = place.real, place.imag
            if claim:
                shapes += [
                    draw.dot(to, "?", size=17, tone="orange"),
                    draw.ring((x, y), 48, tone="orange", dashed=True),
                ]
            else:
                shapes.append(draw.dot(to, size=15, tone="gold", name=f"token {corner}"))
    return shapes


def tokens() -> list[Scene]:
    good = [corner for corner, answer in enumerate(best[2]) if answer == 0]
    square = cube(2, dict.fromkeys(good, "blue"))
    tries: list[list[int]] = [[], [0], [0, 1], [0, 1, 2]]
    return [
        Scene(square, assigned_tokens(2, [])),
        Scene(square, assigned_tokens(2, good)),
        *(Scene(cube(3, dict.fromkeys(blue, "blue")), assigned_tokens(3, blue)) for blue in tries),
    ]


def error_correction(message: str = "10110100101", damage: int = 13) -> list[Scene]:
    board, checks = Board(4, 42), [1, 2, 4, 8]
    sent = chessboard.encode([int(bit) for bit in message])
    written = [0 if square in checks else bit for square, bit in enumerate(sent)]
    received = chessboard.flip(sent, damage)

    def bits(coins: Sequence[int], blank: Sequence[int] = ()) -> list[Shape]:
        shapes = [board.squares()]
        for square, bit in list(enumerate(coins))[1:]:
            shape = draw.note if square in checks else draw.dot
            tone: Tone = "heads" if bit else "tails"
            words, tone = (f"#{square}", "gone") if square in blank else (bit, tone)
            shapes.append(shape(board.at(square), words, size=32, tone=tone, name=f"bit {square}"))
        return shapes

    found = chessboard.find_key(received)
    noise = draw.ring(board.at(damage), 36, tone="orange")
    named = board.named(found), board.callout(found, f"square {found}", "right", "ink")
    return [
        Scene(bits(written, blank=checks), lamps(board, written)),
        Scene(bits(sent), lamps(board, sent)),
        Scene(bits(received), noise, named, lamps(board, received, mark=damage)),
    ]


def nearest(corner: int) -> int:
    """The codeword that the receiver takes three bits for."""
    return min(CODEWORDS, key=lambda word: (word ^ corner).bit_count())


def distance() -> list[Scene]:
    path = [0b000, 0b001, 0b011, 0b111]
    corners = cube(3, dict.fromkeys(CODEWORDS, "blue"), "01")
    error = step(path[0], path[1])
    correction = draw.arrow(at(path[1]), at(nearest(path[1])), bend=26, gap=24, dashed=True)
    return [
        Scene(corners, [step(a, b, "ink") for a, b in pairwise(path)]),
        Scene(corners, error),
        Scene(corners, error, correction),
    ]


def territories() -> list[Scene]:
    first, second = CODEWORDS
    centres: dict[int, Tone] = {first: "blue", second: "ink"}
    borders: dict[int, Tone] = {first: "blue-tint", second: "muted"}

    def claimed(words: Sequence[int], apart: float = 0) -> list[Shape]:
        def place(corner: int) -> Point:
            x, y = at(corner)
            return x + (apart if nearest(corner) == second else -apart), y

        spokes = [
            draw.line([place(word), place(corner)], tone=centres[word], name=f"spoke {corner}")
            for word in words
            for corner in neighbours(word, 3)
        ]
        discs = []
        for corner in range(8):
            word = nearest(corner)
            tone = centres.get(corner, borders[word]) if word in words else "plain"
            discs.append(
                disc(place(corner), corner_label(corner, 3, "01"), tone, f"corner {corner}")
            )
        return spokes + discs

    petals = draw.around(7, 19)
    flower = (
        [draw.line([(0, 0), petal], tone="blue", thin=True) for petal in petals],
        [draw.dot(petal, size=9, tone="blue-tint") for petal in petals],
        draw.dot((0, 0), size=13),
    )
    return [
        Scene(edges(3), claimed([first])),
        Scene(edges(3), claimed(CODEWORDS)),
        Scene(claimed(CODEWORDS, apart=38)),
        Scene([draw.group(place, flower) for place in draw.in_rows(16, 4, 56, (29, -48))]),
    ]


def path_between(errors: int, extended: bool) -> Scene:
    """The boards on the way from one codeword to the other, and the receiver's verdict."""
    squares = [1, 2, 3, 0] if extended else [1, 2, 3]
    boards = list(accumulate(squares, chessboard.flip, initial=chessboard.encode([0])))
    places = draw.in_rows(len(boards), 5, 72, (36 - 36 * len(boards), 0))
    ends, received = (0, len(boards) - 1), places[errors]
    shapes = [draw.line([places[0], places[-1]], thin=True, name="road")]
    for i, (board, place) in enumerate(zip(boards, places, strict=True)):
        words = "".join(str(board[square]) for square in squares)
        shapes.append(disc(place, words, "blue" if i in ends else "plain", f"board {i}"))
    for i, (a, b) in enumerate(pairwise(places[: errors + 1])):
        shapes.append(draw.arrow(a, b, bend=22, gap=24, tone="orange", name=f"error {i}"))
    least = min(abs(end - errors) for end in ends)
    for end in ends:
        if abs(end - errors) == least:
            bend = 26 if end < errors else -26
            shapes.append(draw.arrow(received, places[end], bend=bend, gap=24, dashed=True))
    return Scene(
        shapes,
        draw.label((places[0][0], -44), "sent", bold=True, name="sent"),
        draw.label((received[0], -44), "received", tone="orange", bold=True, name="received"),
    )


def two_errors() -> list[Scene]:
    return [
        path_between(2, extended=False),
        path_between(1, extended=True),
        path_between(2, extended=True),
    ]
