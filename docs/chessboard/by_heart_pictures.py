"""The pictures of "Perform it": the method on each board, and why it is the essay's strategy."""

from collections.abc import Sequence
from dataclasses import replace
from math import isqrt

from chessboard import by_heart
from chessboard.by_heart import FINGERS, Step, fingers, line, square_shown, steps
from chessboard.by_heart_shapes import board, frame, hand, hands, key_mark, tally

from embed import Scene, draw
from puzzles import chessboard

SMALL, SMALL_KEY = chessboard.read_board("HT/HT"), 1
MIDDLING = chessboard.read_board("THHH/THHH/HHTT/TTHT")
QUIZ = chessboard.read_board("THHT/HHTH/TTHT/HTTH")
FULL, FULL_KEY = chessboard.random_board(64, rng=7), 43
REGIONS = {
    f"{name} {finger}": 3 * (name == "left") + bit
    for name in ("right", "left")
    for bit, finger in enumerate(FINGERS.values())
}


def place(square: int, side: int) -> str:
    return f"row {square // side}, column {square % side}"


def _heads(count: int) -> str:
    return f"{count} head{'s' * (count != 1)}"


def _sum(number: int) -> str:
    return "\xa0+\xa0".join(map(str, sorted(fingers(number), reverse=True)))


def _moves(before: int, number: int) -> str:
    return ", ".join(
        f"{FINGERS[worth]} {'down' if worth in fingers(before) else 'up'}"
        for worth in sorted(fingers(number), reverse=True)
    )


def _told(step: Step, has_key: bool) -> str:
    counted = _heads(step.heads - has_key) + f" and the key, making {step.heads}" * has_key
    start = f"{step.kind.title()} {step.number} has {counted}."
    if step.heads % 2 == 0:
        return f"{start} That is even, so no finger moves."
    name, after = ("left", step.left) if step.kind == "row" else ("right", step.right)
    parts = f"\xa0=\xa0{_sum(step.number)}" * (len(fingers(step.number)) > 1)
    moves = _moves(by_heart.flick(after, step.number), step.number)
    return f"{start} That is odd, so flick {step.number}{parts} on the {name} hand: {moves}."


def working(coins: Sequence[int], key: int | None, opening: str) -> list[Scene]:
    """A scene for each line that B counts or, given the key, that A counts."""
    side, done = isqrt(len(coins)), steps(coins, key)
    marked = [] if key is None else key_mark(key, side)
    scenes = [Scene(opening, board(coins), marked, hands(side))]
    tallies = [tally(step, side) for step in done]
    for count, step in enumerate(done, 1):
        squares = line(step.kind, step.number, side)
        lit = board(coins, squares)
        shown = hands(side, step.left, step.right)
        scenes.append(Scene(_told(step, key in squares), lit, marked, tallies[:count], shown))

    square = square_shown(coins, key)
    read = f"The hands say {place(square, side)}."
    if key is None:
        ending = f"{read} B names that square."
        return [*scenes, Scene(ending, board(coins), frame(square, side), tallies, shown)]
    after, changed = chessboard.flip(coins, square), frame(square, side, "orange")
    found, recount = chessboard.find_key(after), steps(after)
    return [
        *scenes,
        Scene(f"{read} That is A’s coin.", board(coins), marked, changed, tallies, shown, key=True),
        Scene(
            f"A flips it. B comes in, counts only the coins, and gets {place(found, side)}: "
            "the key.",
            board(after),
            marked,
            changed,
            [tally(step, side) for step in recount],
            hands(side, recount[-1].left, recount[-1].right),
            key=True,
        ),
    ]


def small_for_b() -> list[Scene]:
    opening = (
        "B starts with two fists, and counts only row 1 and column 1. "
        "A raised thumb means 1. To *flick* a finger is to move it, up or down."
    )
    return working(SMALL, None, opening)


def small_for_a() -> list[Scene]:
    opening = (
        f"The same coins, but the key, K, is in {place(SMALL_KEY, 2)}. "
        "A counts just as B does, with the key as one more head."
    )
    return working(SMALL, SMALL_KEY, opening)


def middling_for_b() -> list[Scene]:
    opening = "Two fists again. The thumb is worth 1, and the index finger 2. Start at row 1."
    return working(MIDDLING, None, opening)


def quiz() -> Scene:
    return Scene("You are B. Use your own hands: rows first, then columns.", board(QUIZ))


def quiz_replies() -> dict[str, str]:
    """The right square, and those that the usual slips lead to."""
    row, column = divmod(square_shown(QUIZ), 4)
    odd = [step.number for step in steps(QUIZ) if step.kind == "row" and step.heads % 2]
    rows = " and ".join(map(str, odd))
    replies = {
        (row, column): f"Rows {rows} are odd, which leaves {row} on the left hand.",
        (column, row): "Those are the right numbers on the wrong hands. Rows go on the left.",
        (odd[-1], column): f"Rows {rows} are both odd. Keep the first finger up for the second.",
        (row, column ^ 1): "The row is right. Count column 1 again, with its coin in row 0.",
    }
    return {f"Row {r}, column {c}": reply for (r, c), reply in sorted(replies.items())}


def quiz_answer() -> str:
    return place(chessboard.find_key(QUIZ), 4).capitalize()


def eight_hands() -> Scene:
    places = [(112 * (number % 3), 104 * (number // 3)) for number in range(1, 9)]
    return Scene(
        "The raised fingers add up to the number, and a fist is 0. "
        "Learn these shapes until you need not add.",
        [hand(at, n, name=f"hand {n}") for n, at in enumerate([(0, 0), *places[:7]])],
    )


def flicking(hand_shows: int = 6, flick: int = 3) -> Scene:
    after = by_heart.flick(hand_shows, flick)
    return Scene(
        f"To flick {flick}: {_moves(hand_shows, flick)}. The hand now shows {after}.",
        hand((0, 0), hand_shows, name="before"),
        draw.arrow((72, 8), (142, 8), tone="ink"),
        draw.label((107, -8), f"flick {flick}"),
        hand((190, 0), after, name="after"),
    )


def full_for_a() -> list[Scene]:
    opening = (
        f"You are A, and the key is in {place(FULL_KEY, 8)}. "
        "Try each line on your own hands before you press Next."
    )
    return working(FULL, FULL_KEY, opening)


def _watching(region: int, up: int) -> list[draw.Shape]:
    """Two fists, but for a region's finger, which is tinted while it is down."""
    name, worth = "left" if region >= 3 else "right", 2 ** (region % 3)
    return [
        replace(shape, tone="blue-tint") if shape.name == f"{name} {worth}" and not up else shape
        for shape in hands(8, **{name: worth * up})
    ]


def _one_finger(region: int) -> tuple[list[Step], list[draw.Shape], list[draw.Shape]]:
    """The lines that flick a finger, the board with those lines lit, and that finger alone."""
    kind, worth = "row" if region >= 3 else "column", 2 ** (region % 3)
    own = [step for step in steps(FULL) if step.kind == kind and worth in fingers(step.number)]
    lit = board(FULL, *(line(kind, step.number, 8) for step in own))
    return own, lit, _watching(region, chessboard.parity(FULL, region, 1))


def _listed(numbers: Sequence[int]) -> str:
    return f"{', '.join(map(str, numbers[:-1]))} and {numbers[-1]}"


def why(region: int = 5) -> list[Scene]:
    own, lit, shown = _one_finger(region)
    tallies, odd = [tally(step, 8) for step in own], sum(step.heads % 2 for step in own)
    total, worth = chessboard.heads(FULL, region, 1), 2 ** (region % 3)
    parity, ends = ("odd", "raised") if total % 2 else ("even", "down")
    return [
        Scene(
            f"Watch only B’s left {FINGERS[worth]}, worth {worth}. Just four rows can flick it: "
            f"{_listed([step.number for step in own])}, whose numbers use a {worth}.",
            lit,
            _watching(region, up=0),
        ),
        Scene(
            "It moves once for each odd row among them, so it ends raised if there is an odd "
            f"number of those. Here that number is {odd}, and it ends {ends}.",
            lit,
            tallies,
            shown,
        ),
        Scene(
            "A sum, too, is odd just when it has an odd number of odd terms. So the finger gives "
            f"the parity of all four rows: {' + '.join(str(step.heads) for step in own)} = "
            f"{total}, which is {parity}.",
            lit,
            tallies,
            shown,
            key=True,
        ),
    ]


def finger_and_region(finger: int = 4) -> Scene:
    own, lit, shown = _one_finger(finger)
    total = chessboard.heads(FULL, finger, 1)
    ends = "raised" if total % 2 else "down"
    return Scene(
        f"{own[0].kind.title()}s {_listed([step.number for step in own])} are side 1 of region "
        f"{finger}. They hold {_heads(total)}, so this finger ends {ends}.",
        lit,
        [tally(step, 8) for step in own],
        shown,
    )
