"""The pictures on cards. They are seen before the puzzle is tried, so none shows a loop."""

from embed import Point, Scene, Shape, Tone, draw
from puzzles.prisoners import win_probability

from . import doors


def boxes(held: list[object], across: int, first: Point = (0, 0)) -> list[Shape]:
    """Boxes from 1 on. One that holds None is closed."""
    places = draw.in_rows(len(held), across, 45, first)
    return [draw.box(at, i + 1, holds=held[i], size=40) for i, at in enumerate(places)]


# Games


def one_prisoner() -> Scene:
    return Scene(draw.person((-60, 25), 7, size=80, tone="ink"), boxes([None, 9, None, None], 2))


def with_a_plan() -> Scene:
    return Scene(
        draw.person((0, 10), 7, size=80, tone="blue"),
        draw.bar((42, -34), 66, 84, radius=3, tone="plain"),
        draw.label((75, -16), "Plan", size=20, bold=True),
        [draw.line([(53, y), (97, y)]) for y in (6, 20, 34)],
    )


def watching() -> Scene:
    return Scene(
        boxes([None, None, 5, None, None, None], 3),
        draw.ring((90, 0), 62, tone="ink"),
        draw.line([(112, 22), (134, 46)], tone="ink"),
    )


def teams() -> Scene:
    places = draw.in_rows(15, 5, 34)
    return Scene(draw.person(at, size=30, tone="blue") for at in places)


def warden() -> Scene:
    return Scene(
        draw.person((0, 0), size=70, tone="orange", hat="ink"),
        [draw.slip((54 + 26 * i, 4), i + 1, size=42).turned(16 * i - 16) for i in range(3)],
    )


def friend() -> Scene:
    return Scene(
        draw.box((0, 0), 1, holds=5, size=56),
        draw.box((84, 0), 4, holds=6, size=56),
        draw.label((42, -48), "swap", size=24, tone="blue", bold=True),
        draw.arrow((30, -6), (54, -6)),
        draw.arrow((54, 8), (30, 8)),
    )


def three_doors() -> Scene:
    return Scene(doors.closed_door(door) for door in (1, 2, 3))


def prizes() -> Scene:
    state = doors.State((2, 1, 3))
    return Scene(doors.open_door(state, 1), doors.open_door(state, 2))


def left_open() -> Scene:
    return Scene(boxes([4, 6, 1, 2, None, 5], 3))


def curves() -> Scene:
    """The team's chance against its looks, with no scale to read the answer from."""
    planned, blind = (
        [(1.6 * k, -100 * win_probability(100, k, strategy=plan)) for k in range(2, 101, 2)]
        for plan in ("loop", "random")
    )
    return Scene(
        draw.line([*planned, (160, 0)], tone="blue-tint", filled=True),
        draw.line(planned, tone="blue"),
        draw.line(blind, tone="orange", dashed=True),
        draw.line([(0, -100), (0, 0)], thin=True),
    )


# Further pages


def changed_rules() -> Scene:
    return Scene(
        draw.person((-56, 0), size=62, tone="orange", hat="ink"),
        draw.box((0, 8), 1, holds="?", size=46),
        draw.person((56, 0), size=62, tone="blue"),
    )


def crowds() -> Scene:
    """People who dwindle into the distance."""
    shapes, left = [], 0.0
    for across in 1, 2, 4:
        size = 84 / across
        for row in range(across):
            for column in range(max(1, across - 1)):
                at = (left + size * (0.4 + 0.8 * column), size * (row + 0.5))
                shapes.append(draw.person(at, size=0.92 * size, tone="ink"))
        left += 0.8 * size * max(1, across - 1) + 3
    return Scene(shapes)


def too_good() -> Scene:
    return Scene(
        draw.bar((0, 0), 140, 92, radius=8, tone="plain"),
        draw.label((12, 20), ">>> play()", size=18, tone="muted", align="left"),
        draw.label((70, 60), "99%?", size=44, tone="orange", bold=True),
    )


def solid_bars() -> Scene:
    shapes = []
    for x, height in (0, 40), (48, 84), (96, 62):
        faces: list[tuple[list[Point], Tone]] = [
            ([(0, 0), (30, 0), (30, -height), (0, -height)], "blue"),
            ([(30, 0), (42, -9), (42, -height - 9), (30, -height)], "blue-tint"),
            ([(0, -height), (30, -height), (42, -height - 9), (12, -height - 9)], "blue-tint"),
        ]
        shapes += [draw.group((x, 0), draw.line(at, tone=tone, filled=True)) for at, tone in faces]
    return Scene(shapes)
