"""The hat game for three. The hats are a corner of the cube, with bit i set if hat i is black."""

from embed import Scene, Shape, Tone, draw

from .codes import CODEWORDS, at, cube, neighbours, step

COLOURS = ["White", "Black"]
PASS = "Pass"
PITCH = 110
State = tuple[int, str | None]  # the hats, and the call of player 0, who is the reader
deals = [(hats, None) for hats in range(8)]


def colour(hats: int, player: int) -> str:
    return COLOURS[hats >> player & 1]


def call(hats: int, player: int) -> str:
    """The plan: on seeing two hats alike, call the other colour."""
    seen = {colour(hats, other) for other in range(3) if other != player}
    unseen = [one for one in COLOURS if one not in seen]
    return unseen[0] if unseen else PASS


def person(hats: int, player: int, hidden: bool = False) -> list[Shape]:
    x, words = PITCH * player, "You" if player == 0 else None
    if hidden:
        return [draw.person((x, 0), words, size=110), draw.label((x, -78), "?", size=38, bold=True)]
    hat: Tone = "dark" if hats >> player & 1 else "light"
    return [draw.person((x, 0), words, hat=hat, size=110)]


def move(state: State, yours: str) -> State:
    return state[0], yours


def scene(state: State) -> Scene:
    hats, yours = state
    people = [person(hats, player, hidden=player == 0 and yours is None) for player in range(3)]
    own, second, third = (colour(hats, player).lower() for player in range(3))
    if yours is None:
        return Scene("start", people, buttons=[*COLOURS, PASS], second=second, third=third)
    calls = [yours, call(hats, 1), call(hats, 2)]
    right = {p: said == colour(hats, p) for p, said in enumerate(calls) if said != PASS}
    spoken = [draw.label((PITCH * p, 72), f"“{said}”", size=16) for p, said in enumerate(calls)]
    verdicts = [
        draw.tag((PITCH * p, 96), "right")
        if ok
        else draw.tag((PITCH * p, 96), "wrong", tone="orange")
        for p, ok in right.items()
    ]
    if not right:
        return Scene("silent", people, spoken, own=own, won=False)
    won = all(right.values())
    return Scene("won" if won else "lost", people, spoken, verdicts, own=own, won=won)


def calls_wrong_at(corner: int) -> list[Shape]:
    """Each player's call, as an arrow from the hats on which it is wrong."""
    return [step(corner, other, "ink", f"call {corner} {other}") for other in neighbours(corner, 3)]


def on_the_cube() -> list[Scene]:
    first, second = CODEWORDS
    one_call = calls_wrong_at(first)[0]
    tones: dict[int, Tone] = dict.fromkeys(neighbours(first, 3), "blue")
    tones[first] = "orange"
    both: dict[int, Tone] = {c: "orange" if c in CODEWORDS else "blue" for c in range(8)}
    ends = [draw.ring(at(corner), 48, tone="ink") for corner in (0b000, 0b001)]
    return [
        Scene(cube(3, {}, "01"), ends),
        Scene(cube(3, {first: "orange"}, "01"), one_call),
        Scene(cube(3, tones, "01"), calls_wrong_at(first)),
        Scene(cube(3, both, "01"), calls_wrong_at(first), calls_wrong_at(second)),
    ]
