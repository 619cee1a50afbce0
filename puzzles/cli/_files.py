"""The two file formats: tricks and strategies."""

from collections.abc import Iterator
from contextlib import contextmanager

from .._checks import check_int
from ..chessboard import Strategy
from ..chessboard._board import region_count
from ..prediction import Grid, Stage, Trick
from ._yaml import document, keys, number, numbers


@contextmanager
def error_prefix(place: str) -> Iterator[None]:
    """Put `place`, a file, key or argument, in front of the message of any ValueError."""
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{place}: {error}") from None


def read_trick(path: str) -> Trick:
    with error_prefix(path), document(path) as file:
        top = keys(file, "the file", ["rows", "cols", "start", "stages"], ["holes"])
        rows, cols = number(top["rows"], "rows"), number(top["cols"], "cols")
        grid = Grid(rows, cols, numbers(top.get("holes", []), "holes"))
        if not isinstance(top["stages"], list):
            raise ValueError(
                "stages must be a list, with lines such as '- {moves: 1, remove: [3]}'"
            )
        stages = []
        for index, node in enumerate(top["stages"], 1):
            stage = keys(node, f"stage {index}", ["moves", "remove"])
            with error_prefix(f"stage {index}"):
                stages.append(
                    Stage(number(stage["moves"], "moves"), numbers(stage["remove"], "remove"))
                )
        return Trick(grid, numbers(top["start"], "start"), stages)


def trick_text(trick: Trick) -> str:
    """A trick as `read_trick` reads it."""
    lines = [f"rows: {trick.grid.rows}", f"cols: {trick.grid.cols}", f"start: {list(trick.start)}"]
    lines += [f"holes: {list(trick.grid.holes)}", "stages:" if trick.stages else "stages: []"]
    lines += [f"  - {{moves: {s.moves}, remove: {list(s.remove)}}}" for s in trick.stages]
    return "\n".join(lines)


def read_strategy(path: str | None, squares: int) -> Strategy:
    """The strategy in a file, which must suit a board of this size; the default if no file."""
    if path is None:
        return Strategy.default(squares)
    with error_prefix(path), document(path) as file:
        names = [str(r) for r in range(region_count(squares))]
        top = keys(file, "the file", ["regions"])
        regions = keys(top["regions"], f"regions (for {squares} squares)", names)
        choices: dict[str, list[int]] = {"side": [], "parity": []}
        for name in names:
            for key, node in keys(regions[name], f"region {name}", list(choices)).items():
                place = f"region {name}'s {key}"
                choices[key].append(check_int(place, number(node, place), 0, 1))
        return Strategy(choices["side"], choices["parity"])
