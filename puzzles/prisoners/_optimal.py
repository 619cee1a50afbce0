"""Try every strategy there is, on a few boxes."""

from fractions import Fraction
from itertools import permutations, product

from .._limits import MAX_EXHAUSTIVE
from ._boxes import check_team

Rooms = frozenset[tuple[int, ...]]


def _outcomes(rooms: Rooms, prisoner: int, closed: frozenset[int], opens: int) -> set[Rooms]:
    """For each way in which this prisoner might search, the rooms in which it succeeds."""
    if opens == 0:
        return {frozenset()}
    outcomes: set[Rooms] = set()
    for box in closed:
        # Whatever slip turns up, the prisoner is free to go on in a different way.
        branches = []
        for slip in {room[box] for room in rooms}:
            alike = frozenset(room for room in rooms if room[box] == slip)
            done = slip == prisoner
            branches.append(
                {alike} if done else _outcomes(alike, prisoner, closed - {box}, opens - 1)
            )
        outcomes.update(frozenset().union(*choice) for choice in product(*branches))
    return outcomes


def best_win_fraction(n: int, opens: int | None = None) -> Fraction:
    """The best chance that any strategy at all can give, by exhaustive search; `n` up to 4.

    Examples:
        >>> from puzzles.prisoners import best_win_fraction, win_fraction
        >>> best_win_fraction(3, opens=2), win_fraction(3, opens=2)
        (Fraction(2, 3), Fraction(2, 3))
    """
    n, opens = check_team(n, opens, MAX_EXHAUSTIVE)
    rooms = frozenset(permutations(range(n)))
    choices = [_outcomes(rooms, prisoner, frozenset(range(n)), opens) for prisoner in range(n)]

    def most_won(prisoner: int, still_won: Rooms, best: int) -> int:
        if prisoner == n:
            return len(still_won)
        for succeeds in choices[prisoner]:
            # A further prisoner can only lose rooms, so prune any branch that cannot beat `best`.
            if len(both := still_won & succeeds) > best:
                best = most_won(prisoner + 1, both, best)
        return best

    return Fraction(most_won(0, rooms, 0), len(rooms))
