"""Play by a plan that the reader wrote, one box at a time."""

import inspect
from collections.abc import Callable, Iterable
from typing import TypeAlias

from .._checks import check_int, preview

Plan: TypeAlias = Callable[[int, list[int]], int]


def check_plan(plan: Plan) -> None:
    """Refuse a function that cannot be called as `plan(me, seen)`."""
    try:
        inspect.signature(plan).bind(1, [])
    except TypeError as error:
        raise TypeError(f"a plan must take two arguments, me and seen: {error}") from None
    except ValueError:
        pass  # some built-in functions have no signature


def size(n: int, k: int) -> int:
    """Games per batch: a few hundredths of a second, for a simple plan."""
    return max(1, 2**16 // (n * max(k, 1)))


def finds(plan: Plan, boxes: list[int], me: int, k: int) -> bool:
    """Whether one prisoner finds their number. The plan gets a copy of what they have seen."""
    n = len(boxes)
    seen: list[int] = []
    for _ in range(k):
        try:
            box = plan(me, seen[:])
        except Exception as error:
            error.add_note(f"This was in plan({me}, {preview(seen)}).")
            raise
        if type(box) is not int or not 1 <= box <= n:
            box = check_int(f"the box that plan({me}, {preview(seen)}) returns", box, 1, n)
        if boxes[box - 1] == me:
            return True
        seen.append(boxes[box - 1])
    return False


def play(plan: Plan, rooms: Iterable[list[int]], k: int) -> tuple[int, int, int]:
    """Totals of games won, prisoners who succeed, and prisoners before the first failure."""
    won = succeeded = before_failure = 0
    for boxes in rooms:
        turns = [finds(plan, boxes, me, k) for me in range(1, len(boxes) + 1)]
        if all(turns):
            won += 1
        succeeded += turns.count(True)
        before_failure += [*turns, False].index(False)
    return won, succeeded, before_failure
