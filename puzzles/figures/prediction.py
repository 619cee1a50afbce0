"""Figures for The Prediction."""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

import plotly.graph_objects as go

from .._chance import ALMOST_ONE, count_text, percent
from .._checks import check_int, check_type
from .._limits import MAX_FIGURE_CELLS, MAX_FIGURE_STAGES, MAX_FIGURE_STEPS
from ..prediction import VIDEO, Grid, Trick, count_games, removal_chances, verify
from ..prediction._reach import Reachability
from ._boards import Cell, Panel, Sheet, boards
from ._palette import INK, ORANGE, ORANGE_TINT, PANEL, PAPER
from ._style import SLIDER_HEIGHT, Step, figure, with_steps

__all__ = ["all_stages", "miscounts", "reachability"]


def _check_drawable(trick: Trick) -> None:
    check_type("trick", trick, Trick)
    check_int("the stages in a figure", len(trick.stages), 1, MAX_FIGURE_STAGES)
    frames = sum(stage.moves + 1 for stage in trick.stages)
    cells = trick.grid.rows * trick.grid.cols * frames
    check_int("a figure's fields times moves", cells, 1, MAX_FIGURE_CELLS)


def _names(fields: Iterable[int]) -> str:
    return ", ".join(map(str, fields)) or "none"


def _panel(
    title: str, grid: Grid, games: Mapping[int, int], to_remove: Sequence[int], numbered: bool
) -> Panel:
    cells = []
    for field in range(1, grid.rows * grid.cols + 1):
        if field not in grid:
            cells.append(Cell("gone", "×", f"Field {field}: removed"))
            continue
        mark = "●" if field in games else "○"
        hover = f"Field {field}<br>Games here: {count_text(games.get(field, 0))}"
        if field in to_remove:
            hover += "<br>Goes after this stage"
        text = f"{field}<br>{mark}" if numbered else mark
        cells.append(
            Cell("possible" if field in games else "plain", text, hover, field in to_remove)
        )
    return Panel(title, cells)


def _moves_shown(trick: Trick) -> list[list[int]]:
    """Each stage's moves from 0, less the middle of the longest if there are too many in all."""
    stages = [range(stage.moves + 1) for stage in trick.stages]
    most = MAX_FIGURE_STEPS
    while sum(min(len(moves), most) for moves in stages) > MAX_FIGURE_STEPS:
        most -= 2
    return [sorted({*moves[: most // 2], *moves[-most // 2 :]}) for moves in stages]


def reachability(trick: Trick = VIDEO, *, stage: int | None = None) -> go.Figure:
    """Step through every move of a trick, showing where a player can be.

    It opens before the first move, or at the end of a `stage`, counted from 1.

    Examples:
        >>> from puzzles.figures.prediction import reachability
        >>> reachability().frames[1].name
        'stage 1, move 1 of 1'
    """
    _check_drawable(trick)
    rows, cols, steps, shown = trick.grid.rows, trick.grid.cols, [], _moves_shown(trick)
    opening = 0
    if stage is not None:
        stage = check_int("stage", stage, 1, len(trick.stages))
        opening = sum(map(len, shown[:stage])) - 1
    numbered = max(rows, cols) <= 20
    sheet = Sheet(rows, cols, max_cell=44 if numbered else 22)
    text_size = max(13, 54 // max(3, rows))
    table: list[Sequence[object]] = [["Stage", "Move", "Can be on", "Games so far"]]
    for number, result in enumerate(verify(trick).stages, 1):
        games, current = result.before, result.stage
        for previous, move in pairwise([0, *shown[number - 1]]):
            games = count_games(result.grid, games, move - previous)
            name = f"stage {number}, " + (
                f"move {move} of {current.moves}" if move else "before moving"
            )
            total = count_text(sum(games.values()))
            text = f"{name.capitalize()}. Can be on: {_names(games)}. Games so far: {total}."
            panel = _panel("", result.grid, games, current.remove, numbered)
            drawn = boards(sheet, [panel], text_size)
            steps.append(Step(name, text, *drawn, group=f"Stage {number}"))
            table.append([number, move, _names(games), total])
    caption = "● marks where a player can be, ○ where not, and × a removed field."
    caption += " The framed field goes next."
    if len(steps) < sum(current.moves + 1 for current in trick.stages):
        caption += " The middle of a long stage is skipped."
    size = sheet.size(300, below=SLIDER_HEIGHT)
    return with_steps(figure([], caption, table, **size), "Step", steps, opening)


def all_stages(trick: Trick = VIDEO) -> go.Figure:
    """The end of every stage, side by side.

    Examples:
        >>> from puzzles.figures.prediction import all_stages
        >>> len(all_stages().layout.annotations)
        8
    """
    _check_drawable(trick)
    panels = []
    table: list[Sequence[object]] = [["Stage", "Moves", "Can end on", "Removed", "Games so far"]]
    for number, result in enumerate(verify(trick).stages, 1):
        games, stage = result.after, result.stage
        panels.append(_panel(f"Stage {number}", result.grid, games, stage.remove, numbered=False))
        total = count_text(sum(games.values()))
        table.append([number, stage.moves, _names(games), _names(stage.remove), total])
    rows, cols = trick.grid.rows, trick.grid.cols
    across = max(1, min(4, len(panels), 40 // (cols + 1)))
    sheet = Sheet(rows, cols, len(panels), across, title_lines=1)
    traces, layout = boards(sheet, panels, text_size=15)
    caption = "The end of each stage. ● marks where a player can be; the framed field is removed."
    height = 170 * math.ceil(len(panels) / across)
    size = sheet.size(height, aspect=620 / height)
    return figure(traces, caption, table, **size, **layout)


def _ever_removed(trick: Trick, chances: Sequence[float]) -> float:
    """The sum of `chances`, which is 1 exactly when nobody lasts and nobody is stuck."""
    reach = Reachability(trick)
    if reach.final or any(reach.stuck(number) for number in reach.stages):
        return min(sum(chances), ALMOST_ONE)
    return 1


def _label(chance: float) -> str:
    """Whole per cent, short enough for a cell."""
    text = percent(chance, 0).removesuffix("%")
    return text if text.isdigit() else "<1" if chance < 0.5 else ">99"


def miscounts(trick: Trick = VIDEO) -> go.Figure:
    """For one move too few in each stage, when a player who moves at random is removed.

    Examples:
        >>> from puzzles.figures.prediction import miscounts
        >>> miscounts().data[0].z[0][0]
        1.0
    """
    _check_drawable(trick)
    numbers = range(1, len(trick.stages) + 1)
    miscounted = [trick.with_moves(n, max(0, trick.stages[n - 1].moves - 1)) for n in numbers]
    chances = [removal_chances(variant) for variant in miscounted]
    cells = [(x, y, p) for y, row in enumerate(chances, 1) for x, p in enumerate(row, 1) if p]
    heatmap = {
        "type": "heatmap",
        "x": list(numbers),
        "y": list(numbers),
        "z": chances,
        "zmin": 0,
        "zmax": 1,
        "colorscale": [
            [0, PANEL],
            [0.001, ORANGE_TINT],
            [0.45, ORANGE_TINT],
            [0.451, ORANGE],
            [1, ORANGE],
        ],
        "showscale": False,
        "xgap": 2,
        "ygap": 2,
        "text": [[percent(p, 1) for p in row] for row in chances],
        "hovertemplate": "Short in stage %{y}<br>Removed in stage %{x}: %{text}<extra></extra>",
    }
    labels = {
        "type": "scatter",
        "mode": "text",
        "x": [x for x, _, _ in cells],
        "y": [y for _, y, _ in cells],
        "text": [_label(p) for _, _, p in cells],
        "textfont": {"color": [PAPER if p > 0.45 else INK for _, _, p in cells]},
        "hoverinfo": "skip",
    }
    table: list[Sequence[object]] = [["Short in stage", *(f"Out in {n}" for n in numbers), "Ever"]]
    for number, variant, row in zip(numbers, miscounted, chances, strict=True):
        table.append([number, *(percent(p, 0) for p in (*row, _ever_removed(variant, row)))])
    axis = {"dtick": 1, "showgrid": False, "showline": False, "ticks": ""}
    return figure(
        [heatmap, labels],
        "The chance, in per cent, of being removed in each stage after making one move too few.",
        table,
        xaxis={**axis, "title": "Removed in stage", "range": [0.5, len(numbers) + 0.5]},
        yaxis={**axis, "title": "One move short in stage", "range": [len(numbers) + 0.5, 0.5]},
        showlegend=False,
    )
