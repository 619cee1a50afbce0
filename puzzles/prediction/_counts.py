"""Count games. A count's digits grow with every move, so this is the slow part of a trick."""

from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import accumulate
from typing import TypeAlias, cast

from .._checks import T, as_int
from ._grid import Grid, check_countable, check_fields
from ._trick import Trick

Games: TypeAlias = dict[int, int]
CHECKPOINT_BYTES = 32_000_000  # of a long trick's counts; the rest are worked out again when needed


def count_games(grid: Grid, start: Iterable[int] | Mapping[int, int], moves: int) -> dict[int, int]:
    """How many different games end on each field after `moves` moves.

    `start` lists fields, or maps each to the number of games that have arrived there so far.

    Examples:
        >>> from puzzles.prediction import Grid, count_games
        >>> count_games(Grid(3, 3), [3], 2)
        {1: 1, 3: 2, 5: 2, 9: 1}
    """
    games = dict.fromkeys(check_fields("start", grid, start), 1)
    moves = check_countable(grid, moves, "the moves to count")
    if isinstance(start, Mapping):
        for field in games:
            games[field] = as_int("a number of games", start[field])
            if games[field] < 1:
                raise ValueError(f"the number of games on field {field} must be 1 or more")
    exits = cache(grid.neighbours)
    for _ in range(moves):
        games = _move(games, exits)
    return {field: games[field] for field in sorted(games)}


def _move(games: Games, exits: Callable[[int], list[int]], gone: Container[int] = ()) -> Games:
    after: Games = {}
    for field, count in games.items():
        for near in exits(field):
            if near in after:
                after[near] += count
            elif near not in gone:
                after[near] = count
    return after


def counting_work(trick: Trick) -> int:
    """The cost of counting a trick's games: its fields times its moves, roughly."""
    return trick.grid.rows * trick.grid.cols * sum(stage.moves + 1 for stage in trick.stages)


@dataclass
class Counts:
    """The board and the games of each stage, counted from 1, worked out when asked for.

    `on_move` is called after each move that is counted.
    """

    trick: Trick
    on_move: Callable[[], object] | None = None

    def __post_init__(self) -> None:
        trick = self.trick
        # A move can multiply a count by four, which adds about a quarter of a byte.
        sizes = (100 + moves // 4 for moves in accumulate(stage.moves for stage in trick.stages))
        fields = trick.grid.rows * trick.grid.cols
        self._checkpoint_every = 1 + fields * sum(sizes) // CHECKPOINT_BYTES
        self._checkpoints = {0: dict.fromkeys(trick.start, 1)}
        self._latest = 0, self._checkpoints[0]
        self._cache: dict[object, object] = {}

    def cached(self, method: Callable[["Counts", int], T], number: int) -> T:
        """A stage's `grid`, `before` or `after`. Only the last four are kept, to save memory."""
        if (key := (method, number)) not in self._cache:
            self._cache = dict([*self._cache.items(), (key, method(self, number))][-4:])
        return cast(T, self._cache[key])

    def grid(self, number: int) -> Grid:
        return self.trick.grid.without(self._removed(number))

    def before(self, number: int) -> Games:
        gone = self._removed(number)
        return {field: n for field, n in self.after(number - 1).items() if field not in gone}

    def after(self, number: int) -> Games:
        earlier = (pair for pair in (self._latest, *self._checkpoints.items()) if pair[0] <= number)
        done, games = max(earlier, key=lambda pair: pair[0])
        for current in range(done + 1, number + 1):
            gone = self._removed(current)
            games = {field: n for field, n in games.items() if field not in gone}
            for _ in range(self.trick.stages[current - 1].moves):
                games = _move(games, self._exits.__getitem__, gone)
                if self.on_move:
                    self.on_move()
            self._latest = current, games
            if current % self._checkpoint_every == 0:
                self._checkpoints[current] = games
        return {field: games[field] for field in sorted(games)}

    def total(self) -> int:
        """The games that last to the end."""
        return sum(self.before(len(self.trick.stages) + 1).values())

    def _removed(self, number: int) -> set[int]:
        return {field for stage in self.trick.stages[: number - 1] for field in stage.remove}

    @cached_property
    def _exits(self) -> dict[int, list[int]]:
        return {field: self.trick.grid.neighbours(field) for field in self.trick.grid.fields}
