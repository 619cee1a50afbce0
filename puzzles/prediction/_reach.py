"""Where players can be in each stage of a trick, without counting their games.

A set of fields is a bitset: an integer in which bit f stands for field f. So one move of every
player is four shifts, and thousands of stages take little memory.
"""

from collections.abc import Iterable
from typing import NamedTuple

from ._trick import Trick


def to_bitset(fields: Iterable[int]) -> int:
    return sum(1 << field for field in fields)


def from_bitset(bits: int) -> list[int]:
    return [field for field, digit in enumerate(reversed(f"{bits:b}")) if digit == "1"]


class StageSets(NamedTuple):
    """A stage's available fields, and those that can be occupied before and after its moves."""

    present: int
    before: int
    after: int


class Reachability:
    """The sets of every stage, counted from 1, and the fields on which a game can end."""

    def __init__(self, trick: Trick) -> None:
        self.trick, grid = trick, trick.grid
        self._first_column = to_bitset(range(1, grid.rows * grid.cols + 1, grid.cols))
        self.stages: dict[int, StageSets] = {}
        present, before = to_bitset(grid.fields), to_bitset(trick.start)
        for number, stage in enumerate(trick.stages, 1):
            after = before
            for _ in range(stage.moves):
                after = self._move(after, present)
            self.stages[number] = StageSets(present, before, after)
            present &= ~to_bitset(stage.remove)
            before = after & present
        self.final = from_bitset(before)

    def _move(self, fields: int, present: int) -> int:
        cols, inner = self.trick.grid.cols, ~self._first_column
        left, right = (fields & inner) >> 1, (fields << 1) & inner
        return (left | right | fields >> cols | fields << cols) & present

    def stuck(self, number: int) -> list[int]:
        """The fields on which a player must move in this stage, and cannot."""
        # Any move can be undone, so a player can only be stuck before a stage's first move.
        present, before, _ = self.stages[number]
        must_move = before if self.trick.stages[number - 1].moves else 0
        return from_bitset(must_move & ~self._move(present, present))

    def caught(self, number: int) -> list[int]:
        """The fields that this stage can remove from under a player."""
        after = self.stages[number].after
        return [field for field in self.trick.stages[number - 1].remove if after >> field & 1]

    def game(self, field: int, stages: int) -> list[int]:
        """One legal game through so many stages that ends on `field`, built backwards."""
        path = [field]
        for number in range(stages, 0, -1):
            present, before, _ = self.stages[number]
            moves = self.trick.stages[number - 1].moves
            # Find the fewest moves that lead here and leave an even number to spare.
            layers, away = [before], 0
            while (moves - away) % 2 or not layers[away] >> path[-1] & 1:
                layers.append(self._move(layers[away], present))
                away += 1
            # Head back to a field on which the stage can begin; once there, step off and on.
            for _ in range(moves):
                goal, away = (layers[away - 1], away - 1) if away else (present, 1)
                path.append(next(f for f in self.trick.grid.neighbours(path[-1]) if goal >> f & 1))
        return path[::-1]

    def draw(self, number: int) -> str:
        """The end of a stage, as `Grid.draw` shows it."""
        grid, (present, _, after) = self.trick.grid, self.stages[number]
        # Read as hexadecimal, the two rows of binary digits add up without carrying.
        total = int(f"{present >> 1:b}", 16) + int(f"{after >> 1:b}", 16)
        marks = f"{total:0{grid.rows * grid.cols}x}"[::-1].translate(str.maketrans("012", "_OX"))
        return "\n".join(marks[i : i + grid.cols] for i in range(0, len(marks), grid.cols))
