"""Put each label beside its curve, where it covers the least.

Points are fractions of a panel, from its bottom left. A label is fitted to the smallest panel,
and held by its corner nearest the curve, so it stays clear in any larger one.
The site's win-rate figure has a JavaScript copy of `place`.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from typing import TypeAlias

from ._style import Spec

Point: TypeAlias = tuple[float, float]
Box: TypeAlias = tuple[float, float, float, float]  # left, bottom, right, top

_NARROW = " \xa0.:il"  # each is about half a letter wide
# In pixels.
_WIDTH, _HEIGHT = 263, 163
_LETTER, _LINE = 0.557, 1.09  # times the size of the type
_SPACING, _DOT = 4.1, 4.7
_LIFTS = 0, 9, 18, 36  # how much further a label may stand from its curve
# What a place costs, against 1 for each pixel between it and the label's `near`.
_LIFTED, _COVERS_CURVE, _WRONG_SIDE = 9, 300, 200


@dataclass(frozen=True)
class Label:
    """Words for a curve or a single point.

    They would best be `near` of the way across the panel, and above it (`side` 1) or below (-1).
    """

    text: str
    along: Sequence[Point]
    near: float
    side: int = 1
    size: int = 13


def _pixels(line: Sequence[Point]) -> list[Point]:
    """Closely spaced points along the part of a line that is in the panel."""
    corners = [(x * _WIDTH, y * _HEIGHT) for x, y in line]
    points = corners[:1]
    for (x0, y0), (x1, y1) in pairwise(corners):
        steps = math.ceil(math.hypot(x1 - x0, y1 - y0) / _SPACING) if max(y0, y1) >= 0 else 0
        points += [
            (x0 + (x1 - x0) * i / steps, y0 + (y1 - y0) * i / steps) for i in range(1, steps + 1)
        ]
    return [(x, y) for x, y in points if y > -1]


def _cost(box: Box, curves: Sequence[Point], taken: Sequence[Box]) -> float:
    left, bottom, right, top = box
    if left < 0 or bottom < 0 or right > _WIDTH or top > _HEIGHT:
        return math.inf
    if any(left < b[2] and b[0] < right and bottom < b[3] and b[1] < top for b in taken):
        return math.inf
    return _COVERS_CURVE * sum(left < x < right and bottom < y < top for x, y in curves)


def place(
    labels: Iterable[Label], lines: Iterable[Sequence[Point]], dots: Iterable[Point] = ()
) -> list[Spec]:
    """An annotation's words and place for each label.

    Earlier labels have the first choice, and one for which there is no room is hidden.
    """
    curves = [point for line in lines for point in _pixels(line)]
    taken = [(x - _DOT, y - _DOT, x + _DOT, y + _DOT) for dot in dots for x, y in _pixels([dot])]
    placed: list[Spec] = []
    for label in labels:
        letters = len(label.text) - sum(map(label.text.count, _NARROW)) / 2
        width, height = _LETTER * label.size * letters, _LINE * label.size
        gap, spots = 5 if len(label.along) == 1 else 3, _pixels(label.along)[::-3]
        # The upper of two values never goes below its point, where it could pass the other.
        sides = (1,) if len(label.along) == 1 and label.side > 0 else (1, -1)
        best, least = None, math.inf
        for (x, y), up, right, lift in product(spots, sides, (1, -1), _LIFTS):
            left, end = sorted((x, x + right * (gap + width)))
            bottom = y + gap + lift if up > 0 else y - gap - lift - height
            box = left, bottom, end, bottom + height
            cost: float = math.floor(abs(x - label.near * _WIDTH))
            cost += _LIFTED * lift + _WRONG_SIDE * (up != label.side)
            if cost < least and (cost := cost + _cost(box, curves, taken)) < least:
                best, least = (box, x, y, right, up, lift), cost
        if best is None:
            placed.append({"visible": False})
            continue
        box, x, y, right, up, lift = best
        taken.append(box)
        placed.append(
            {
                "visible": True,
                "text": label.text,
                "x": x / _WIDTH,
                "y": y / _HEIGHT,
                "xanchor": "left" if right > 0 else "right",
                "yanchor": "bottom" if up > 0 else "top",
                "xshift": right * gap,
                "yshift": up * (gap + lift - 1),
            }
        )
    return placed
