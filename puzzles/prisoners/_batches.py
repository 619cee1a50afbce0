"""The fast path of the simulation: a batch of games at once, in numpy.

Boxes and prisoners are numbered from 0 here. Sums name their type, because numpy's default
integer has only 32 bits in a browser.
"""

from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Numbers = NDArray[np.intp]
Rooms = NDArray[np.signedinteger[Any]]
EMPTY, FINISHED = -1, -2
MIN_LOCKSTEP_GAMES = 256  # with fewer games than this, numpy's cost per call outweighs its speed


def size(n: int, method: str) -> int:
    """Games per batch: enough to keep numpy busy, few enough to bound the memory."""
    if method == "cycles":
        return 2**15
    if 2**21 // n < MIN_LOCKSTEP_GAMES:
        return max(1, 2**17 // n)
    return min(2**21 // n, max(2**12, 2**16 // n))


def shuffle(n: int, games: int, rng: Generator) -> Rooms:
    """A shuffled row of boxes for each game, in a type small enough to stay in the cache."""
    rooms = np.empty((games, n), dtype=np.min_scalar_type(-n))
    # numpy shuffles its native integers fastest, so go through those a few rows at a time.
    in_order = np.arange(n, dtype=np.intp)
    scratch = np.empty((max(1, 2**14 // n), n), dtype=np.intp)
    for first in range(0, games, len(scratch)):
        rows = scratch[: games - first]
        rows[:] = in_order
        rooms[first : first + len(rows)] = rng.permuted(rows, axis=1, out=rows)
    return rooms


def play(n: int, k: int, games: int, strategy: str, rng: Generator) -> tuple[int, int, int]:
    """Totals of games won, prisoners who succeed, and prisoners before the first failure."""
    rooms = shuffle(n, games, rng)
    if strategy == "random":
        # Each prisoner opens k boxes in a row, from a random box. Like any blind choice,
        # that succeeds with chance k / n whatever the others do. Read rooms as slip -> box.
        first_box = rng.integers(n, size=rooms.shape, dtype=np.int32)
        failures, first_failure = _tally((rooms - first_box) % n >= k)
    elif games < MIN_LOCKSTEP_GAMES:
        failures, first_failure = follow_in_segments(rooms, k)
    else:
        failures, first_failure = follow_in_lockstep(rooms, k)
    return (
        int(np.count_nonzero(failures == 0)),
        games * n - int(failures.sum(dtype=np.int64)),
        int(first_failure.sum(dtype=np.int64)),
    )


def _tally(failed: NDArray[np.bool_]) -> tuple[Numbers, Numbers]:
    failures = failed.sum(axis=1, dtype=np.intp)
    return failures, np.where(failures, failed.argmax(axis=1), failed.shape[1])


def follow_in_lockstep(rooms: Rooms, k: int) -> tuple[Numbers, Numbers]:
    """For each game, how many prisoners fail and who fails first (n if nobody does).

    For many small rooms, which it empties. Each game walks one loop after another, so that a
    box is opened only once, and all games open their next box at the same moment.
    """
    games, n = rooms.shape
    slips = rooms.ravel()
    room = np.arange(games, dtype=np.intp) * n  # where each game's boxes begin
    box = room.copy()
    start = np.zeros(games, dtype=rooms.dtype)  # the lowest box of the loop being walked
    began = np.zeros(games, dtype=np.intp)  # the boxes opened before that loop
    failures = np.zeros(games, dtype=np.intp)
    first_failure = np.full(games, n, dtype=np.intp)
    for opened in range(1, n + 1):
        slip = slips.take(box)
        # Once k or fewer boxes are closed, a new loop cannot be too long, so none is begun.
        searching = n - opened > k
        if searching:
            slips[box] = EMPTY
        home = (slip == start).nonzero()[0]
        if home.size and opened > k:
            lost = home.compress(began.take(home) < opened - k)
            failures[lost] += opened - began.take(lost)
            first_failure[lost] = np.minimum(first_failure.take(lost), start.take(lost))
        if home.size and searching:
            began[home] = opened
            slip[home] = start[home] = (rooms.take(home, axis=0) != EMPTY).argmax(axis=1)
        elif home.size:
            start[home] = FINISHED
        np.add(room, slip, out=box)
    return failures, first_failure


def follow_in_segments(rooms: Rooms, k: int, gap: int = 32) -> tuple[Numbers, Numbers]:
    """As `follow_in_lockstep`, for a few large rooms.

    A walker sets out from every `gap`th box and stops where another set out.
    Their segments are then joined into loops.
    """
    slips = (rooms + np.arange(0, rooms.size, rooms.shape[1], dtype=np.intp)[:, None]).ravel()
    last = np.arange(0, slips.size, gap, dtype=np.intp)  # each walker's latest box
    walker = np.arange(last.size, dtype=np.intp)
    segment = np.full(slips.size, -1, dtype=np.intp)
    box = last.copy()
    while box.size:
        segment[box], last[walker] = walker, box
        box = slips.take(box)
        going = (box & (gap - 1)).nonzero()[0]
        box, walker = box[going], walker[going]
    missed = (segment < 0).nonzero()[0]  # on loops with no walker: each box is its own segment
    segment[missed] = np.arange(last.size, last.size + missed.size)
    ahead = segment.take(slips.take(np.concatenate([last, missed])))
    # Label each loop with its lowest segment, by pointer jumping.
    loop = np.arange(ahead.size, dtype=np.intp)
    while (lower := loop.take(ahead) < loop).any():
        loop, ahead = np.where(lower, loop.take(ahead), loop), ahead.take(ahead)
    too_long = np.bincount(loop, np.bincount(segment)) > k
    return _tally(too_long.take(loop).take(segment).reshape(rooms.shape))


def wins_from_lengths(n: int, k: int, games: int, strategy: str, rng: Generator) -> int:
    """The games won, sampling only the lengths of the loops."""
    if strategy == "random":
        # There are no loops to draw: draw the turn on which the first prisoner fails.
        return games if k == n else int(np.count_nonzero(rng.geometric(1 - k / n, games) > n))
    # The next loop is equally likely to have any length up to the number of boxes left.
    left, wins = np.full(games, n, dtype=np.float64), 0
    while left.size:
        length = np.floor(rng.random(left.size) * left) + 1
        left = (left - length).compress(length <= k)
        undecided = left.compress(left > k)
        wins += left.size - undecided.size
        left = undecided
    return wins
