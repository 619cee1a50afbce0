"""The numbers of the reachability heatmap, by the names of its traces.

The site's docs/prediction/games/heatmap.js is the twin of this module, and is tested against it.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from ..prediction import Grid, Trick
from ._heatmap_style import LAYOUT, NOTE, STAGE_TICKS, TAG
from ._moments import Moment, rounded
from ._style import Spec

Point = tuple[float | None, float | None]
LIFT = (None, None)  # ends a line
NOTES_ACROSS = 6  # a board with a longer side is drawn as a heatmap
LABELLED_ROWS = 36
GAPPED_COLUMNS = 70
CSV_DIGITS = 100
# Heights in pixels: above the heatmap, below it, above the board, and of the words beside that.
ABOVE, BETWEEN, HEADING, SIDE = 24, 50, 26, 202


def _points(points: Iterable[Point]) -> Spec:
    pairs = list(points)
    return {"x": [x for x, _ in pairs], "y": [y for _, y in pairs]}


def removal_order(trick: Trick) -> list[int]:
    """The heatmap's rows: the fields as they go, and then those that stay."""
    going = [field for stage in trick.stages for field in stage.remove]
    return [*going, *trick.grid.without(going).fields]


def _stage_ends(history: Sequence[Moment]) -> list[int]:
    return [x for x, moment in enumerate(history) if moment.move == moment.moves]


def _top(trick: Trick, moment: Moment) -> float:
    """The upper edge of a moment's column."""
    return len(moment.grid.holes) - len(trick.grid.holes) - 0.5


def _frame(x: int, top: float, bottom: float) -> list[Point]:
    left, right = x - 0.5, x + 0.5
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


def _hover(moment: Moment, field: int) -> str:
    return f"Field {field}<br>Games here: {rounded(moment.games.get(field, 0))}"


def whole_trick(trick: Trick, history: Sequence[Moment]) -> dict[str, Spec]:
    """The traces that every move shares."""
    order, last = removal_order(trick), history[-1]
    row = {field: y for y, field in enumerate(order)}
    labelled = len(order) <= LABELLED_ROWS
    gaps = {"xgap": int(len(history) <= GAPPED_COLUMNS), "ygap": 2 * labelled}

    def row_ends(cells: Sequence[tuple[int, int]]) -> Spec:
        text = [history[x].label(field) if labelled else "" for x, field in cells]
        return {**_points((x + 0.5, row[field]) for x, field in cells), "text": text}

    borders: list[Point] = []
    for x in _stage_ends(history) if gaps["xgap"] else ():
        borders += [(x + 0.5, _top(trick, history[x])), (x + 0.5, len(order) - 0.5), LIFT]
    lost = (_frame(x, row[f] - 0.43, row[f] + 0.43) for x, m in enumerate(history) for f in m.lost)
    return {
        "fields": {
            "z": [[0 if f in m.grid else None for m in history] for f in order],
            "text": [
                [f"Field {f}: {m.label(f)}" if f in m.grid else "" for m in history] for f in order
            ],
            **gaps,
        },
        "shares": {"z": [[m.share(f) for m in history] for f in order], **gaps},
        "stages": _points(borders),
        "lost": _points(point for cell in lost for point in (*cell, LIFT)),
        "safe": row_ends([(x, field) for x, m in enumerate(history) for field in m.safe]),
        "caught": row_ends([(x, field) for x, m in enumerate(history) for field in m.caught]),
        "endings": row_ends([(len(history) - 1, field) for field in last.staying]),
    }


def _at(grid: Grid, field: int, right: float = 0, down: float = 0) -> Point:
    """A point on a field's note, which lies a little askew."""
    y, x = divmod(field - 1, grid.cols)
    tilt = -0.026 if field % 2 else 0.031
    return x + right - tilt * down, y + down + tilt * right


def _notes(moment: Moment) -> dict[str, Spec]:
    grid, games = moment.grid, moment.games

    def outlines(fields: Iterable[int], outline: list[list[float]]) -> Spec:
        closed = ([*(_at(grid, f, *p) for p in (*outline, outline[0])), LIFT] for f in fields)
        return _points(point for shape in closed for point in shape)

    return {
        "gaps": outlines(sorted(grid.holes), NOTE),
        "notes": outlines(grid.fields, NOTE),
        "tags": outlines((field for field in games if field not in moment.lost), TAG),
        "lost tags": outlines(moment.lost, TAG),
        "numbers": {
            **_points(_at(grid, f, 0, -0.21 if f in games else 0) for f in grid.fields),
            "text": [str(field) for field in grid.fields],
            "hovertext": [_hover(moment, field) for field in grid.fields],
        },
        "tag labels": {
            **_points(_at(grid, field, 0, 0.2) for field in games),
            "text": [moment.label(field) for field in games],
        },
    }


def _cells(moment: Moment) -> dict[str, Spec]:
    grid = moment.grid
    rows = [range(y * grid.cols + 1, (y + 1) * grid.cols + 1) for y in range(grid.rows)]
    return {
        "board fields": {
            "z": [[0 if field in grid else None for field in row] for row in rows],
            "text": [[_hover(moment, field) for field in row] for row in rows],
        },
        "board shares": {"z": [[moment.share(field) for field in row] for row in rows]},
    }


def outcome(moment: Moment, is_last: bool) -> tuple[str, str] | None:
    """What goes wrong at a moment: a number, and what it counts."""
    if lost := moment.lost:
        fates = ["caught"] * bool(moment.caught) + ["stuck"] * bool(moment.stuck)
        place = f" on field {lost[0]}" if len(lost) == 1 else ""
        return rounded(moment.games_on(lost)), " or ".join(fates) + place
    if is_last and len(moment.staying) > 1:
        return str(len(moment.staying)), "different endings"
    return None


def _cell_size(grid: Grid) -> float:
    return min(62, 270 / max(grid.rows, grid.cols))


def one_move(trick: Trick, history: Sequence[Moment], x: int) -> dict[str, Spec]:
    """The traces that change with the chosen move, which is column `x`."""
    moment, grid = history[x], history[x].grid
    as_notes = max(grid.rows, grid.cols) <= NOTES_ACROSS
    out = 0.3 if max(grid.rows, grid.cols) <= 4 else 0.42  # a small note has no room for a badge
    corner = (out, -out) if as_notes else (0, 0)
    safe = moment.safe
    fault = outcome(moment, x == len(history) - 1)
    place = f" on field {safe[0]}" if len(safe) == 1 else ""
    games = "game" if moment.total == 1 else "games"
    return {
        **(_notes(moment) if as_notes else _cells(moment)),
        "board safe": _points(_at(grid, field, *corner) for field in safe),
        "board lost": _points(
            _at(grid, field, *corner) for field in (moment.caught if as_notes else moment.lost)
        ),
        "chosen": _points(_frame(x, _top(trick, moment), len(trick.grid.fields) - 0.5)),
        "heading": {
            **_points([((grid.cols - 1) / 2, -0.5 - 14 / _cell_size(grid))]),
            "text": [moment.name.capitalize()],
        },
        "total": {"text": [f"<b>{rounded(moment.total)}</b><br>{games} so far"]},
        "all clear": {"text": [f"<b>0</b><br>caught{place}" if safe and not fault else ""]},
        "alarm": {"text": ["<b>{}</b><br>{}".format(*fault) if fault else ""]},
    }


def _stage_ticks(history: Sequence[Moment]) -> Spec:
    """Each stage's number under its middle, unless a phone would show it on top of the last."""
    ends = _stage_ends(history)
    places: list[float] = []
    numbers: list[str] = []
    for number, (before, end) in enumerate(pairwise([-1, *ends]), 1):
        middle, room = (before + 1 + end) / 2, len(history) * (len(str(number)) + 0.5) / 36
        if not places or middle - places[-1] >= room:
            places.append(middle)
            numbers.append(str(number))
    borders = {**STAGE_TICKS, "tickvals": [end + 0.5 for end in (-1, *ends)]}
    return {"tickvals": places, "ticktext": numbers, "minor": borders}


def skips_moves(history: Sequence[Moment]) -> bool:
    return any(after.move > before.move + 1 for before, after in pairwise(history))


def layout(trick: Trick, history: Sequence[Moment]) -> Spec:
    order, grid = removal_order(trick), trick.grid
    rows = range(0, len(order), math.ceil(len(order) / LABELLED_ROWS))
    heatmap = max(13 * len(rows), min(26 * len(rows), 216))
    cell = _cell_size(grid)
    board = max(SIDE, math.ceil(cell * grid.rows) + HEADING)
    deep = (board - HEADING) / cell  # in fields, so that a small board is not enlarged
    height = ABOVE + heatmap + BETWEEN + board
    numbers: dict[str, Spec] = {
        "xaxis": {"range": [-0.6, len(history) - 0.4], **_stage_ticks(history)},
        "yaxis": {
            "domain": [(board + BETWEEN) / height, 1 - ABOVE / height],
            "range": [len(order) - 0.45, -0.55],
            "tickvals": list(rows),
            "ticktext": [str(order[y]) for y in rows],
        },
        "xaxis2": {"range": [-0.5, grid.cols - 0.5]},
        "yaxis2": {"domain": [0, board / height], "range": [deep - 0.5, -0.5 - HEADING / cell]},
        "yaxis3": {"domain": [(board - SIDE) / height, board / height]},
    }
    columns = (
        "long ones without their middles" if skips_moves(history) else "a column for each move"
    )
    rows_name, columns_name = LAYOUT["annotations"]
    return {
        **LAYOUT,
        **{axis: LAYOUT[axis] | values for axis, values in numbers.items()},
        "annotations": [rows_name, {**columns_name, "text": f"Stages, {columns}"}],
        "height": height,
    }


def names(fields: Iterable[int]) -> str:
    return ", ".join(map(str, fields)) or "none"


def table(history: Sequence[Moment]) -> list[Sequence[object]]:
    rows = (
        [m.stage, m.move, names(m.games), rounded(m.total), rounded(m.games_on(m.lost))]
        for m in history
    )
    return [["Stage", "Move", "Can be on", "Games so far", "Caught or stuck"], *rows]


def csv(trick: Trick, history: Sequence[Moment]) -> list[Sequence[object]]:
    """The games on each field, as text since they outgrow a float. A removed field is blank."""

    def games(moment: Moment, field: int) -> str | None:
        count = moment.games.get(field, 0)
        return rounded(count, CSV_DIGITS).replace(",", "") if field in moment.grid else None

    fields = trick.grid.fields
    rows = ([m.stage, m.move, *(games(m, field) for field in fields)] for m in history)
    return [["Stage", "Move", *(f"Field {field}" for field in fields)], *rows]
