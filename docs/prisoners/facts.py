"""The results that these pages state, worked out so that the build can vouch for them."""

import math
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import permutations, product
from math import comb, prod
from typing import Any

from embed import percent
from puzzles import prisoners

Room = tuple[int, ...]


def rooms(n: int) -> list[Room]:
    """Every arrangement of `n` boxes."""
    return list(permutations(range(1, n + 1)))


def share(outcomes: Iterable[bool]) -> Fraction:
    listed = list(outcomes)
    return Fraction(sum(listed), len(listed))


def mean(chances: Mapping[int, Fraction]) -> Fraction:
    return sum((value * chance for value, chance in chances.items()), Fraction())


def tex(fraction: Fraction) -> str:
    return rf"\frac{{{fraction.numerator}}}{{{fraction.denominator}}}"


def in_words(fraction: Fraction) -> str:
    """One part in a few, as a sentence has it. Any other fraction is an error."""
    names = {2: "a half", 3: "a third", 4: "a quarter", 8: "an eighth"}
    return {Fraction(1, parts): name for parts, name in names.items()}[fraction]


def round_trip(room: Room) -> str:
    """Box 1's loop, written with arrows."""
    return "\N{NO-BREAK SPACE}→\N{NO-BREAK SPACE}".join(map(str, [*prisoners.loops(room)[0], 1]))


def margin(games: int) -> float:
    """The width of the 95% interval when a third of this many games are won."""
    low, high = prisoners.wilson_interval(games // 3, games)
    return high - low


# Plans that do not follow the slips.


def at_random(team: int, n: int, opens: int) -> Fraction:
    """The chance that `team` prisoners all succeed, each opening boxes at random."""
    return (1 - Fraction(comb(n - 1, opens), comb(n, opens))) ** team


def one_look(*boxes: int) -> Fraction:
    """The team's chance if each prisoner, in order, opens just the box given."""
    return share(
        all(room[box - 1] == prisoner for prisoner, box in enumerate(boxes, 1))
        for room in rooms(len(boxes))
    )


def from_box(first: int, n: int) -> Fraction:
    """Prisoner 1's chance, following the slips from the box `first`."""
    return share(prisoners.search(room, 1, first=first).found for room in rooms(n))


def plans(n: int) -> int:
    """How many plans a prisoner with two looks has: a first box, and a second for each miss."""
    boxes = set(range(n))
    return sum(1 for first in boxes for _ in product(boxes - {first}, repeat=n - 1))


# Loops.


def with_loop(length: int, n: int) -> int:
    """How many arrangements of `n` boxes have a loop of this length."""
    return sum(length in map(len, prisoners.loops(room)) for room in rooms(n))


def by_the_sum(n: int, opens: int) -> Fraction:
    """One minus 1/L for each fatal length L: the team's chance, if two fatal loops cannot fit."""
    return 1 - sum((Fraction(1, length) for length in range(opens + 1, n + 1)), Fraction())


def looks_to_pass(chance: float, n: int) -> int:
    """The fewest looks that give the team more than this chance."""
    return next(k for k in range(n + 1) if prisoners.win_probability(n, k) > chance)


def found_at(look: int, n: int) -> Fraction:
    """The chance of missing until this look, and then hitting."""
    misses = prod(Fraction(n - seen - 1, n - seen) for seen in range(look - 1))
    return misses * Fraction(1, n - look + 1)


def best_defeat(n: int) -> int:
    """The most prisoners who can succeed in a game that is lost."""
    return max(s for s, chance in prisoners.successes_distribution(n).items() if chance and s < n)


# Some of the prisoners, with half the boxes to open.


def misses(team: int, length: int, n: int) -> Fraction:
    """The chance that a loop of this length holds none of the first `team` boxes."""
    return Fraction(comb(n - team, length), comb(n, length))


def first_succeed(team: int, n: int) -> Fraction:
    """The chance that prisoners 1 to `team` all succeed: no long loop holds a box of theirs."""
    fatal = range(n // 2 + 1, n + 1)
    return 1 - sum(((1 - misses(team, length, n)) / length for length in fatal), Fraction())


def first_succeed_by_force(team: int, n: int) -> Fraction:
    return share(
        all(prisoners.search(room, prisoner).found for prisoner in range(1, team + 1))
        for room in rooms(n)
    )


def given_earlier(prisoner: int, n: int) -> Fraction:
    """A prisoner's chance, given that all the earlier ones have succeeded."""
    return first_succeed(prisoner, n) / first_succeed(prisoner - 1, n)


def companions(n: int) -> float:
    """How many other boxes are on prisoner 1's loop, on average, given that it is short."""
    chances = {length - 1: found_at(length, n) for length in range(1, n // 2 + 1)}
    return float(mean(chances) / sum(chances.values()))


def tempting(n: int) -> Fraction:
    """Prisoner 2's chance, if prisoner 1's success did no more than rule out one box."""
    return at_random(1, n - 1, n // 2)


# Changed rules.


def winning_lists(room: Room) -> int:
    """How many secret lists save the team from this arrangement."""
    return sum(prisoners.team_wins(prisoners.relabel(room, secret)) for secret in rooms(len(room)))


def befriended(room: Room) -> list[int]:
    """The arrangement that the friend leaves."""
    a, b = prisoners.best_swap(room) or (1, 1)
    return [room[{a: b, b: a}.get(box, box) - 1] for box in range(1, len(room) + 1)]


def turns(log: Sequence[int]) -> list[list[int]]:
    """The open game's log, cut into turns. Each ends at the lowest slip not seen before it."""
    if not log:
        return []
    end = log.index(min(log)) + 1
    return [list(log[:end]), *turns(log[end:])]


def bet() -> dict[str, Any]:
    """The essay's bet. Shared links name a choice by its place, so the order must never change."""
    odds = {
        "About the same as guessing": prisoners.win_probability(100, strategy="random"),
        "1 in a billion": 1e-9,
        "1 in a million": 1e-6,
        "1 in a thousand": 1e-3,
        "1 in 30": 1 / 30,
        "1 in 3": 1 / 3,
        "1 in 2": 1 / 2,
    }
    chance = prisoners.win_probability(100)
    nearest = min(odds, key=lambda words: abs(math.log(odds[words] / chance)))
    remarks = {w: "Too gloomy!" if odds[w] < chance else "A little too hopeful." for w in odds}
    result = f"The best plan wins {percent(chance, 1)} of the time."
    return {
        "question": "Each of 100 prisoners may open 50 of 100 boxes. With the best possible plan, "
        "how often do all find their own number? Choose the nearest.",
        "replies": {
            w: f"{remark} {result}" for w, remark in (remarks | {nearest: "Well bet."}).items()
        },
        "answer": nearest,
    }
