"""The board, and where a batch of moves can lead on it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .._checks import as_int_set, check_int, check_type
from .._display import COLUMNS_SHOWN, GAP, ROWS_SHOWN, mimebundle, quantity, shortened, table
from .._limits import MAX_COUNTED_MOVES, MAX_COUNTING_WORK, MAX_FIELDS, MAX_MOVES


@dataclass(frozen=True)
class Grid:
    """A rectangle of fields, of which `holes` are unavailable.

    Examples:
        >>> from puzzles.prediction import Grid
        >>> Grid(2, 3, holes=[5]).fields
        [1, 2, 3, 4, 6]
    """

    rows: int
    cols: int
    holes: Sequence[int] = ()

    def __post_init__(self) -> None:
        for name in ("rows", "cols"):
            object.__setattr__(self, name, check_int(name, getattr(self, name), 1, MAX_FIELDS))
        size = check_int("rows times cols", self.rows * self.cols, 1, MAX_FIELDS)
        holes = as_int_set("holes", self.holes, 1, size, MAX_FIELDS)
        object.__setattr__(self, "holes", tuple(sorted(holes)))
        object.__setattr__(self, "_removed", holes)

    def __contains__(self, field: int) -> bool:
        return 1 <= field <= self.rows * self.cols and field not in self.__dict__["_removed"]

    @property
    def fields(self) -> list[int]:
        """The available fields, in order."""
        return [field for field in range(1, self.rows * self.cols + 1) if field in self]

    def neighbours(self, field: int) -> list[int]:
        """The available fields directly above, left of, right of and below `field`.

        Examples:
            >>> from puzzles.prediction import Grid
            >>> Grid(3, 3, holes=[4]).neighbours(5)
            [2, 6, 8]
        """
        field = check_int("field", field, 1, self.rows * self.cols)
        col = (field - 1) % self.cols
        left = [field - 1] if col > 0 else []
        right = [field + 1] if col < self.cols - 1 else []
        return [
            near for near in (field - self.cols, *left, *right, field + self.cols) if near in self
        ]

    def colour(self, field: int) -> int:
        """The field's colour on a checkerboard: 0 for field 1's colour, 1 for the other.

        Examples:
            >>> from puzzles.prediction import Grid
            >>> [Grid(2, 2).colour(field) for field in (1, 2, 3, 4)]
            [0, 1, 1, 0]
        """
        return sum(divmod(check_int("field", field, 1, self.rows * self.cols) - 1, self.cols)) % 2

    def without(self, fields: Iterable[int]) -> "Grid":
        """This grid with `fields` removed.

        Examples:
            >>> from puzzles.prediction import Grid
            >>> Grid(3, 3).without([3, 4])
            Grid(rows=3, cols=3, holes=(3, 4))
        """
        return Grid(self.rows, self.cols, (*self.holes, *check_fields("remove", self, fields)))

    def draw(self, occupied: Iterable[int] = ()) -> str:
        """The rows as text: `X` for `occupied` fields, `O` for the rest, `_` for holes.

        Examples:
            >>> from puzzles.prediction import Grid
            >>> print(Grid(2, 3, holes=[3]).draw([1, 5]))
            XO_
            OXO
        """
        marks = ["_"] * (self.rows * self.cols)
        for mark, fields in ("O", self.fields), ("X", check_fields("occupied", self, occupied)):
            for field in fields:
                marks[field - 1] = mark
        return "\n".join("".join(marks[i : i + self.cols]) for i in range(0, len(marks), self.cols))

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        holes = quantity(len(self.holes), "hole") if self.holes else "no holes"
        return mimebundle(f"{self.rows} by {self.cols} grid, with {holes}.", "", field_table(self))


def field_table(grid: Grid) -> str:
    """The fields' numbers, with a dot for each hole. A large grid shows only its corners."""
    fields, holes = range(1, grid.rows * grid.cols + 1), set(grid.holes)
    rows = [fields[start : start + grid.cols] for start in range(0, len(fields), grid.cols)]
    cells = [
        GAP if row == GAP else ["·" if f in holes else f for f in shortened(row, COLUMNS_SHOWN)]
        for row in shortened(rows, ROWS_SHOWN)
    ]
    return table(cells)


def check_fields(name: str, grid: Grid, fields: Iterable[int]) -> tuple[int, ...]:
    """`fields` in order and without repeats, if all of them are on the grid."""
    check_type("grid", grid, Grid)
    found = as_int_set(name, fields, 1, grid.rows * grid.cols, MAX_FIELDS)
    if gone := [field for field in found if field not in grid]:
        raise ValueError(f"{name} must name available fields, and field {min(gone)} is not one")
    return tuple(sorted(found))


def check_starts(grid: Grid, fields: Iterable[int]) -> tuple[int, ...]:
    """The fields on which a trick may begin, checked."""
    if not (found := check_fields("start", grid, fields)):
        raise ValueError("start must name at least one field")
    return found


def distances(grid: Grid, sources: Iterable[int]) -> dict[int, int]:
    """Breadth-first search: the fewest moves from `sources` to each field, nearest first."""
    distance = dict.fromkeys(sources, 0)
    queue = list(distance)
    for field in queue:
        for near in grid.neighbours(field):
            if near not in distance:
                distance[near] = distance[field] + 1
                queue.append(near)
    return distance


def stranded(grid: Grid, start: Iterable[int]) -> list[int]:
    """The fields of `start` from which there is no legal move.

    Examples:
        >>> from puzzles.prediction import Grid, stranded
        >>> stranded(Grid(3, 3, holes=[2, 4]), [1, 5])
        [1]
    """
    return [field for field in check_fields("start", grid, start) if not grid.neighbours(field)]


def reachable(grid: Grid, start: Iterable[int], moves: int) -> list[int]:
    """The fields that can be occupied exactly `moves` moves after starting anywhere in `start`.

    A player with no legal move reaches nothing; `stranded` lists them.
    The time taken does not depend on `moves`.

    Examples:
        >>> from puzzles.prediction import Grid, reachable
        >>> reachable(Grid(3, 3), [3], 1)
        [2, 6]
        >>> reachable(Grid(3, 3), [3], 10**12)
        [1, 3, 5, 7, 9]
    """
    start = check_fields("start", grid, start)
    moves = check_int("moves", moves, 0, MAX_MOVES)
    if moves == 0:
        return list(start)
    # Stepping away and back wastes two moves, so a field is reachable exactly when the
    # shortest way there leaves an even number to spare. Each colour of start has its own ways.
    found: set[int] = set()
    for colour in (0, 1):
        sources = [f for f in start if grid.colour(f) == colour and grid.neighbours(f)]
        for field, distance in distances(grid, sources).items():
            if distance <= moves and (moves - distance) % 2 == 0:
                found.add(field)
    return sorted(found)


def check_countable(grid: Grid, moves: int, name: str) -> int:
    """`moves`, if their games can be counted in minutes: the digits grow with every move."""
    most = min(MAX_COUNTED_MOVES, MAX_COUNTING_WORK // (grid.rows * grid.cols))
    return check_int(f"on a {grid.rows}x{grid.cols} grid, {name}", moves, 0, most)
