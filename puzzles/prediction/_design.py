"""Invent a sound trick for any board."""

from collections.abc import Iterable

from .._checks import Seed, check_int, check_type, make_rng
from .._limits import MAX_DESIGN_FIELDS
from ._grid import Grid, check_fields, check_starts, distances
from ._trick import Stage, Trick


def design(
    grid: Grid, start: Iterable[int] | None = None, end: int | None = None, *, rng: Seed = None
) -> Trick:
    """A sound trick that removes one field a stage until only `end` is left.

    Args:
        grid: A board in one piece.
        start: Fields of one checkerboard colour. By default, one field at random.
        end: The predicted field. By default, one at random.
        rng: A seed or a numpy Generator.

    Raises:
        ValueError: If the board is in pieces or the starts are on both colours.

    Examples:
        >>> from puzzles.prediction import Grid, design, verify
        >>> trick = design(Grid(4, 4), start=[1, 6], end=11, rng=1)
        >>> verdict = verify(trick)
        >>> verdict.sound, verdict.final, len(trick.stages)
        (True, [11], 15)
    """
    check_type("grid", grid, Grid)
    check_int("a design's rows times cols", grid.rows * grid.cols, 1, MAX_DESIGN_FIELDS)
    fields = _connected_fields(grid)
    random = make_rng(rng)
    start = _same_colour_starts(grid, [int(random.choice(fields))] if start is None else start)
    (end,) = check_fields("end", grid, [int(random.choice(fields)) if end is None else end])

    # Grow a random spanning tree from the end. Removing its fields in reverse order
    # keeps the rest connected, so nobody is ever stuck.
    order, frontier = [], [end]
    seen = {end}
    while frontier:
        order.append(frontier.pop(random.integers(len(frontier))))
        fresh = [near for near in grid.neighbours(order[-1]) if near not in seen]
        seen.update(fresh)
        frontier += fresh

    stages: list[Stage] = []
    colour = grid.colour(start[0])
    for field in reversed(order[1:]):
        # Players on this field's colour must change colour; the others must keep theirs.
        counts = (3, 5, 7) if colour == grid.colour(field) else (2, 4, 6)
        unlike_the_last = [count for count in counts if not stages or count != stages[-1].moves]
        stages.append(Stage(int(random.choice(unlike_the_last)), [field]))
        colour = 1 - grid.colour(field)
    return Trick(grid, start, stages)


def _connected_fields(grid: Grid) -> list[int]:
    if not (fields := grid.fields):
        raise ValueError("holes must leave at least one field")
    if cut_off := set(fields).difference(distances(grid, fields[:1])):
        raise ValueError(
            f"holes must leave the board in one piece: no path leads from field {fields[0]} "
            f"to field {min(cut_off)}"
        )
    return fields


def _same_colour_starts(grid: Grid, fields: Iterable[int]) -> tuple[int, ...]:
    start = check_starts(grid, fields)
    if other := [field for field in start if grid.colour(field) != grid.colour(start[0])]:
        raise ValueError(
            f"start must keep to one checkerboard colour: players on fields {start[0]} "
            f"and {other[0]} are always on opposite colours, so they can never end together"
        )
    return start
