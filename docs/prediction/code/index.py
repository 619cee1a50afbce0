"""The numbers and pictures of The Prediction's essay."""

from collections.abc import Iterable
from itertools import pairwise

from embed import Point, Scene, Shape, draw
from puzzles.prediction import VIDEO, Grid, Stage, Trick, count_games, reachable, verify

from .shapes import XRAY, Board, note, record, shade, square, stage_end

GRID, START, END = VIDEO.grid, 3, 9
OPEN = Board(GRID, pitch=84, size=50)  # with room for arrows between the notes
# Each removal is of the right colour, and yet the start is cut off.
CARELESS = Trick(GRID, [START], [Stage(2, [2]), Stage(2, [6]), Stage(1, [START])])
WALK = [START, 6, 9, 8, 7]

verdict = verify(VIDEO)
games = verdict.games
games_in_two_stages = sum(verdict.stages[1].after.values())
all_moves = sum(stage.moves for stage in VIDEO.stages)
going = [field for stage in VIDEO.stages for field in stage.remove]
put_back = ", ".join(map(str, [END, *reversed(going)]))
good_starts = [field for field in GRID.fields if verify(Trick(GRID, [field], VIDEO.stages)).sound]


def after(moves: int) -> list[int]:
    """The fields that a number of moves from the start can reach, on the full board."""
    return reachable(GRID, [START], moves)


def exits(grid: Grid, fields: Iterable[int]) -> list[tuple[int, int]]:
    """Every move that leads from one of these fields."""
    return [(field, near) for field in fields for near in grid.neighbours(field)]


def spreading() -> list[Scene]:
    def moved(moves: int) -> list[Shape]:
        # There is a dot for each move in and each move out, so that dots split as they glide.
        came = exits(GRID, after(moves - 1)) if moves else []
        return [
            *OPEN.notes(GRID.fields),
            *(OPEN.arrow(a, b) for a, b in came),
            *(OPEN.dot(b, (moves, a, b)) for a, b in came),
            *(OPEN.dot(a, (moves + 1, a, b)) for a, b in exits(GRID, after(moves))),
        ]

    return [
        Scene(OPEN.notes(GRID.fields, symbols=True), OPEN.player(START)),
        Scene(moved(0)),
        Scene(moved(1), OPEN.doomed(START), key=True),
        Scene(moved(2)),
        Scene(moved(3), key=True),
        Scene(moved(4), key=True),
        Scene(moved(5)),
    ]


def patterns() -> list[Scene]:
    halves = [(Board(GRID, 52, 36, (x, 0)), after(moves)) for x, moves in ((-88, 4), (88, 5))]
    whole = Board(GRID, 68, 47)
    titles = (
        draw.label((-88, -94), "After 4, 6, 8, … moves"),
        draw.label((88, -94), "After 3, 5, 7, … moves"),
    )
    dotted = [half.gaps(fields) + half.notes(fields) + half.dots(fields) for half, fields in halves]
    painted = [half.squares(fields) + half.notes(fields) for half, fields in halves]
    return [
        Scene(dotted, titles),
        Scene(painted, titles, key=True),
        Scene(whole.xray(GRID.fields), key=True),
    ]


def crossing() -> list[Scene]:
    dark, light = after(4), after(5)
    apart = {field: OPEN.at(field) for field in GRID.fields}
    rows = dict(zip(dark, draw.in_rows(5, 5, 68, (-136, -62)), strict=True))
    rows |= zip(light, draw.in_rows(4, 4, 68, (-102, 62)), strict=True)
    inner_edges = {field: (x, y + (24 if y < 0 else -24)) for field, (x, y) in rows.items()}

    def network(places: dict[int, Point], grid: Grid = GRID, opacity: float = 1) -> list[Shape]:
        ends = inner_edges if places is rows else places
        links = exits(grid, (field for field in dark if field in grid))
        return [
            *(draw.line([ends[a], ends[b]], name=f"{a} {b}").faded(opacity) for a, b in links),
            *(square(places[f], shade(grid, [f]), 48, name=f"square {f}") for f in grid.fields),
            *(note(places[f], f, 30) for f in grid.fields),
        ]

    def walked(moves: int) -> list[Shape]:
        (x, y), steps = rows[WALK[moves]], pairwise(WALK[: moves + 1])
        return [
            *network(rows, opacity=0.2),
            *(draw.arrow(inner_edges[a], inner_edges[b], gap=13) for a, b in steps),
            draw.tag((x, y + (34 if y > 0 else -34)), "You"),
        ]

    return [
        Scene(network(apart)),
        Scene(network(rows), key=True),
        Scene(walked(3), key=True),
        Scene(walked(4)),
        Scene(network(rows, GRID.without([3, 4]))),
    ]


def calls() -> list[Scene]:
    stages = [Scene(stage_end(VIDEO, n), record(VIDEO, n), key=n == 2) for n in (1, 2, 3, 5, 8)]
    last = Scene(XRAY.xray([END], symbols=True), XRAY.player(END), record(VIDEO, 8), key=True)
    return [*stages, last]


def stranding() -> list[Scene]:
    board, last = Board(GRID, 72, 48), verify(CARELESS).stages[-1]
    others = board.dots(field for field in last.before if field != START)
    return [
        Scene(stage_end(CARELESS, 1, board)),
        Scene(stage_end(CARELESS, 2, board)),
        Scene(board.xray(last.grid.fields), others, board.player(START, "Stuck", "orange")),
    ]


def counting() -> list[Scene]:
    board, second = Board(GRID, 100, 44), verdict.stages[1]
    grid = second.grid
    counts = [count_games(grid, second.before, moves) for moves in range(3)]
    table = board.gaps(grid.fields) + board.notes(grid.fields)

    def count(field: int, games: int, name: str = "") -> Shape:
        return draw.tag(board.at(field, 0.9, -0.9), games, name=name or f"count {field}")

    def resting_counts(move: int) -> list[Shape]:
        """The counts, each hiding the copies that have just arrived and those about to leave."""
        came = exits(grid, counts[move - 1]) if move else []
        return [
            *(count(b, counts[move - 1][a], f"{move - 1} {a} {b}") for a, b in came),
            *(count(a, counts[move][a], f"{move} {a} {b}") for a, b in exits(grid, counts[move])),
            *(count(field, games) for field, games in counts[move].items()),
        ]

    def flowing(move: int) -> list[Shape]:
        shapes = []
        for a, b in exits(grid, counts[move]):
            (x, y), (u, v) = board.at(a), board.at(b)
            at = ((x + u) / 2, y - 15) if y == v else (x + 15, (y + v) / 2)
            shapes += [board.arrow(a, b), draw.tag(at, counts[move][a], name=f"{move} {a} {b}")]
        return shapes

    total = draw.tag(board.at(END, 0, -1.3), f"{games:,}", name=f"count {END}")
    return [
        Scene(table, resting_counts(0)),
        Scene(table, flowing(0)),
        Scene(table, resting_counts(1), key=True),
        Scene(table, flowing(1), key=True),
        Scene(table, resting_counts(2), key=True),
        Scene(table, board.doomed(4), [count(*each) for each in second.after.items()]),
        Scene(board.gaps([END]), board.notes([END]), total),
    ]


def slips() -> Scene:
    board, grid = Board(GRID, 84, 48), GRID.without([4])
    return Scene(
        [square(board.at(f), shade(grid, [f]), 48) for f in grid.fields],
        board.gaps(grid.fields),
        [note(board.at(f), f, 30) for f in grid.fields],
        draw.arrow(board.at(3), board.at(5), gap=38, tone="orange"),
        board.arrow(1, 7, tone="orange"),
    )
