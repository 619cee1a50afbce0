"""The numbers and the picture that count every game of the video's trick."""

from embed import Scene, Shape, draw
from puzzles.prediction import VIDEO, count_games, verify

from .shapes import Board, exits

SECONDS_A_YEAR = 365.25 * 24 * 60 * 60

verdict = verify(VIDEO)
(END,) = verdict.final
games = verdict.games
years = int(round(games / SECONDS_A_YEAR, -2))
games_in_two_stages = sum(verdict.stages[1].after.values())
all_moves = sum(stage.moves for stage in VIDEO.stages)
stages: list[list[object]] = [["Stage", "Moves", "Games so far"]]
stages += [
    [number, result.stage.moves, f"{sum(result.after.values()):,}"]
    for number, result in enumerate(verdict.stages, 1)
]


def counting() -> list[Scene]:
    board, second = Board(VIDEO.grid, 100, 44), verdict.stages[1]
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
        Scene(table, resting_counts(1)),
        Scene(table, flowing(1)),
        Scene(table, resting_counts(2)),
        Scene(table, board.doomed(4), [count(*each) for each in second.after.items()]),
        Scene(board.gaps([END]), board.notes([END]), total),
    ]
