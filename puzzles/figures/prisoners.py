"""Figures for the 100 prisoners."""

import math
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import groupby, pairwise
from typing import Any, SupportsFloat

import plotly.graph_objects as go

from .._chance import percent
from .._checks import Seed, as_tuple, check_int, check_type, make_rng
from .._limits import (
    MAX_DISTRIBUTION,
    MAX_FIGURE_BOXES,
    MAX_FIGURE_PRISONERS,
    MAX_FIGURE_RESULTS,
    MAX_FIGURE_SIZES,
    MAX_FIGURE_TRIALS,
    MAX_PRISONERS,
)
from ..prisoners import (
    Simulation,
    dickman,
    longest_loop_distribution,
    loops,
    simulate,
    successes_distribution,
    wilson_interval,
    win_probability,
)
from ..prisoners._boxes import check_boxes, check_team
from ..prisoners._odds import StrategyName, win_chance
from . import _rings
from ._palette import BLUE, BLUE_TINT, INK, MUTED, ORANGE, ORANGE_TINT
from ._style import Spec, Step, figure, with_steps

__all__ = [
    "longest_loop",
    "loop_rings",
    "settling",
    "successes",
    "win_rate_bars",
    "win_rate_by_opens",
    "win_rate_by_size",
]

_HATCHED = {
    "color": ORANGE_TINT,
    "pattern": {
        "shape": "/",
        "fgcolor": ORANGE,
        "bgcolor": ORANGE_TINT,
        "size": 5,
        "solidity": 0.5,
    },
}
_NO_HOVER = {"hoverinfo": "skip", "hovertext": None, "hovertemplate": None}


def _trace(name: str, x: Iterable[object], y: Iterable[SupportsFloat], **style: Any) -> Spec:
    chances = list(y)
    return {
        "type": "scatter",
        "name": name,
        "x": list(x),
        "y": list(map(float, chances)),
        # Plotly's own formats would round a small chance to 0%.
        "hovertext": [percent(chance) for chance in chances],
        "hovertemplate": "%{x}: %{hovertext}",
        **style,
    }


def _line(
    name: str, x: Iterable[object], y: Iterable[SupportsFloat], colour: str, dash: str = "solid"
) -> Spec:
    return _trace(name, x, y, mode="lines", line={"color": colour, "dash": dash, "width": 2})


def _chance_axis(title: str, **more: Any) -> Spec:
    return {"title": title, "tickformat": "~p", "rangemode": "tozero", **more}


def _log_axis(title: str, top: int) -> Spec:
    ticks = [10**power for power in range(len(str(top)))]
    return {"title": title, "type": "log", "tickvals": ticks, "ticktext": [f"{t:,}" for t in ticks]}


def _results(results: Iterable[Simulation]) -> tuple[Simulation, ...]:
    found = as_tuple("results", results, MAX_FIGURE_RESULTS)
    check_int("the number of results", len(found), 1, MAX_FIGURE_RESULTS)
    for result in found:
        check_type("each of results", result, Simulation)
    return found


def _error_bars(results: Sequence[Simulation]) -> Spec:
    return {
        "array": [r.interval[1] - r.win_rate for r in results],
        "arrayminus": [r.win_rate - r.interval[0] for r in results],
        "color": INK,
        "thickness": 1.5,
    }


def _interval(interval: tuple[float, float]) -> str:
    low, high = map(percent, interval)
    return f"{low[:-1]}–{high}" if low[-1] == high[-1] == "%" else f"{low} to {high}"


def win_rate_by_size(results: Iterable[Simulation]) -> go.Figure:
    """The chance of winning against the size of the team, with simulated rates on the curve.

    The results must be for even teams that open half the boxes.

    Examples:
        >>> from puzzles.figures.prisoners import win_rate_by_size
        >>> from puzzles.prisoners import simulate
        >>> [trace.name for trace in win_rate_by_size([simulate(20, rng=1)]).data]
        ['Limit', 'Random boxes', 'Exact', 'Simulated']
    """
    results = _results(results)
    if any(r.prisoners != 2 * r.opens for r in results):
        raise ValueError("results must be for teams that open exactly half the boxes")
    simulated = [r.prisoners for r in results]
    top = max(10, *simulated)
    sizes = sorted({2 * round((top / 2) ** (i / 60)) for i in range(61)}.union(simulated))
    rates = [r.win_rate for r in results]
    dots = {"mode": "markers", "marker": {"color": INK, "size": 7}, "error_y": _error_bars(results)}
    traces = [
        _line("Limit", [2, top], [dickman(2)] * 2, MUTED, "dot"),
        _line(
            "Random boxes", sizes, (win_chance(n, None, "random") for n in sizes), ORANGE, "dash"
        ),
        _line("Exact", sizes, map(win_probability, sizes), BLUE),
        _trace("Simulated", simulated, rates, **dots),
    ]
    table = [["Prisoners", "Exact", "Simulated, 95% interval", "Random boxes"]]
    for r in results:
        exact, at_random = win_probability(r.prisoners), win_chance(r.prisoners, r.opens, "random")
        table.append(
            [f"{r.prisoners:,}", percent(exact), _interval(r.interval), percent(at_random)]
        )
    return figure(
        traces,
        "The team's chance against its size, when each prisoner opens half the boxes.",
        table,
        xaxis=_log_axis("Prisoners", top),
        yaxis=_chance_axis("Chance that the team wins"),
    )


def win_rate_by_opens(sizes: Iterable[int] = (10, 100, 1000)) -> go.Figure:
    """The chance of winning against the boxes that each may open, for each size of team.

    Examples:
        >>> from puzzles.figures.prisoners import win_rate_by_opens
        >>> win_rate_by_opens([4]).data[2].y
        (0.0, 0.041666666666666664, 0.41666666666666663, 0.75, 1.0)
    """
    sizes = as_tuple("sizes", sizes, MAX_FIGURE_SIZES)
    sizes = [check_int("each of sizes", n, 1, MAX_FIGURE_PRISONERS) for n in sizes]
    check_int("the number of sizes", len(sizes), 1, MAX_FIGURE_SIZES)
    steps = []
    table = [["Prisoners", "Opens", "Following the slips", "Limit", "Random boxes"]]
    for n in sizes:
        opens = sorted({round(n * i / 100) for i in range(101)})
        loop = [win_chance(n, k) for k in opens]
        at_random = [win_chance(n, k, "random") for k in opens]
        traces = [
            _line(
                "Limit",
                (n * i / 100 for i in range(1, 101)),
                (dickman(100 / i) for i in range(1, 101)),
                MUTED,
                "dot",
            ),
            _line("Random boxes", opens, at_random, ORANGE, "dash"),
            _line("Following the slips", opens, loop, BLUE),
        ]
        text = (
            f"With {n:,} prisoners who open {n // 2:,} boxes each: {percent(win_probability(n))}."
        )
        axis = {"title": f"Boxes that each may open, of {n:,}", "range": [0, n]}
        steps.append(Step(f"{n:,}", text, traces, {"xaxis": axis}))
        for k in sorted({max(1, round(n * i / 10)) for i in range(1, 11)}):
            chances = win_chance(n, k), dickman(n / k), win_chance(n, k, "random")
            table.append([f"{n:,}", f"{k:,}", *map(percent, chances)])
    caption = "The team's chance against the number of boxes that each prisoner may open."
    base = figure([], caption, table, yaxis=_chance_axis("Chance that the team wins"))
    return with_steps(base, "Prisoners", steps, active=len(steps) // 2)


def win_rate_bars(results: Iterable[Simulation], strategy: StrategyName = "loop") -> go.Figure:
    """A bar for each simulation, with its interval and the exact chance under `strategy`.

    Examples:
        >>> from puzzles.figures.prisoners import win_rate_bars
        >>> from puzzles.prisoners import simulate
        >>> win_rate_bars([simulate(2, rng=1)]).data[1].y
        (0.5,)
    """
    results = _results(results)
    places = range(len(results))
    exact = [win_chance(r.prisoners, r.opens, strategy) for r in results]
    bars = {"type": "bar", "marker": {"color": BLUE_TINT, "line": {"color": BLUE, "width": 1.5}}}
    marks = {"mode": "markers", "marker": {"symbol": "diamond", "color": BLUE, "size": 8}}
    traces = [
        _trace(
            "Simulated", places, (r.win_rate for r in results), error_y=_error_bars(results), **bars
        ),
        _trace("Exact", places, exact, **marks),
    ]
    table = [["Prisoners", "Wins", "Rate", "95% interval", "Exact"]]
    names = [f"{r.prisoners:,}" for r in results]
    for name, r, chance in zip(names, results, exact, strict=True):
        table.append(
            [name, f"{r.wins:,}", percent(r.win_rate), _interval(r.interval), percent(chance)]
        )
    return figure(
        traces,
        "Simulated win rates with their 95% intervals, and the exact chances.",
        table,
        xaxis={"title": "Prisoners", "tickvals": list(places), "ticktext": names, "tickangle": 0},
        yaxis=_chance_axis("Share of games won"),
    )


def settling(n: int = 100, trials: int = 100_000, *, rng: Seed = None) -> go.Figure:
    """One long simulation's estimate, from 10 games up to `trials`.

    Examples:
        >>> from puzzles.figures.prisoners import settling
        >>> settling(10, trials=1000, rng=1).data[-1].x[-1]
        1000
    """
    n = check_int("n", n, 1, MAX_PRISONERS)
    trials, random = check_int("trials", trials, 10, MAX_FIGURE_TRIALS), make_rng(rng)
    marks = {round(10 ** (i / 12)) for i in range(12, math.ceil(12 * math.log10(trials)))}
    played = sorted({mark for mark in marks if mark < trials} | {trials})
    wins, rates, intervals = 0, [], []
    table = [["Games", "Estimate", "95% interval"]]
    for before, games in pairwise([0, *played]):
        wins += simulate(n, trials=games - before, rng=random).wins
        rates.append(wins / games)
        intervals.append(wilson_interval(wins, games))
        if games == trials or math.log10(games).is_integer():
            table.append([f"{games:,}", percent(rates[-1]), _interval(intervals[-1])])
    outline = [high for _, high in intervals] + [low for low, _ in reversed(intervals)]
    band = {"fill": "toself", "fillcolor": BLUE_TINT, "mode": "none"}
    traces = [
        _trace("95% interval", played + played[::-1], outline, **band, **_NO_HOVER),
        _line("Exact", [10, trials], [win_probability(n)] * 2, MUTED, "dot"),
        _line("Estimate", played, rates, BLUE),
    ]
    return figure(
        traces,
        f"One simulation of {n:,} prisoners. The estimate settles as the games add up.",
        table,
        xaxis={**_log_axis("Games played", trials), "range": [1, math.log10(trials) + 0.4]},
        yaxis=_chance_axis("Share of games won"),
    )


def _decile_rows(columns: Sequence[Mapping[int, Fraction]], n: int) -> list[list[str]]:
    """Table rows that add up each distribution over the tenths of `n`.

    No row mixes the possible with the impossible, and 0 and `n` have rows of their own.
    """

    def kind(value: int) -> tuple[object, ...]:
        return math.ceil(10 * value / n), value == n, [column[value] > 0 for column in columns]

    rows = []
    for _, group in groupby(columns[0], kind):
        values = list(group)
        name = f"{values[0]} to {values[-1]}" if values[1:] else str(values[0])
        rows.append([name, *(percent(sum(column[v] for v in values)) for column in columns)])
    return rows


def longest_loop(n: int = 100) -> go.Figure:
    """How long the longest loop is, and which lengths win when half the boxes may be opened.

    Examples:
        >>> from puzzles.figures.prisoners import longest_loop
        >>> longest_loop(4).data[1].y
        (0.3333333333333333, 0.25)
    """
    n = check_int("n", n, 2, MAX_DISTRIBUTION)
    chances = longest_loop_distribution(n)
    short, long = range(1, n // 2 + 1), range(n // 2 + 1, n + 1)
    win = win_probability(n)
    traces = [
        _trace(
            f"Team wins: {percent(win, 1)}",
            short,
            (chances[k] for k in short),
            type="bar",
            marker={"color": BLUE},
        ),
        _trace(
            f"Team loses: {percent(1 - win, 1)}",
            long,
            (chances[k] for k in long),
            type="bar",
            marker=_HATCHED,
        ),
    ]
    return figure(
        traces,
        f"The chance of each length of the longest loop among {n:,} boxes.",
        [["Longest loop", "Chance"], *_decile_rows([chances], n)],
        xaxis={"title": "Length of the longest loop"},
        yaxis=_chance_axis("Chance"),
        bargap=0,
        barmode="overlay",
    )


def successes(n: int = 100, opens: int | None = None) -> go.Figure:
    """How many prisoners find their number, under each strategy.

    Examples:
        >>> from puzzles.figures.prisoners import successes
        >>> [frame.name for frame in successes(4).frames]
        ['Random boxes', 'Following the slips']
    """
    n = check_int("n", n, 1, MAX_DISTRIBUTION)
    at_random, loop = successes_distribution(n, opens, "random"), successes_distribution(n, opens)
    steps = []
    for name, chances, colour in (
        ("Random boxes", at_random, ORANGE),
        ("Following the slips", loop, BLUE),
    ):
        mean = float(sum(count * chance for count, chance in chances.items()))
        text = f"On average {mean:g} succeed. The chance that all do is {percent(chances[n])}."
        bars = _trace(name, chances, chances.values(), type="bar", marker={"color": colour})
        steps.append(Step(name, text, [bars]))
    table = [
        ["Prisoners who succeed", "Random boxes", "Following the slips"],
        *_decile_rows([at_random, loop], n),
    ]
    top = 1.05 * float(max(*at_random.values(), *loop.values()))
    base = figure(
        [],
        f"How many of {n:,} prisoners find their own number.",
        table,
        xaxis={"title": "Prisoners who succeed", "range": [-0.02 * n - 0.5, 1.02 * n + 0.5]},
        yaxis=_chance_axis("Chance", range=[0, top]),
        bargap=0,
    )
    return with_steps(base, "Strategy", steps, active=1)


def loop_rings(boxes: Iterable[int], opens: int | None = None) -> go.Figure:
    """One arrangement's loops, each as a ring. Those that are too long are orange and dashed.

    Examples:
        >>> from puzzles.figures.prisoners import loop_rings
        >>> loop_rings([2, 3, 1, 4]).layout.meta["caption"]
        'The longest loop has length 3, and each prisoner may open 2, so the team loses.'
    """
    boxes = check_boxes(boxes, most=MAX_FIGURE_BOXES)
    k = check_team(len(boxes), opens)[1]
    rings, width, height = _rings.packed(loops(boxes))
    unit, traces = _rings.SCREEN_WIDTH / width, []
    if short := [ring for ring in rings if len(ring.boxes) <= k]:
        traces += _rings.circles(short, "Short enough", BLUE, "solid", unit)
    if long := [ring for ring in rings if len(ring.boxes) > k]:
        traces += _rings.circles(long, "Too long", ORANGE, "dash", unit)
    table: list[Sequence[object]] = [["Length", "Its prisoners", "Boxes, in order"]]
    for loop in (ring.boxes for ring in rings):
        table.append(
            [len(loop), "fail" if len(loop) > k else "succeed", " → ".join(map(str, loop))]
        )
    hidden = {"visible": False, "constrain": "domain"}
    return figure(
        [*traces, _rings.box_markers(rings, unit)],
        f"The longest loop has length {len(rings[0].boxes)}, and each prisoner may open {k}, "
        f"so the team {'loses' if long else 'wins'}.",
        table,
        height=round(height * unit) + 36,
        margin={"l": 0, "r": 0, "t": 36, "b": 0},
        legend={"x": 0.5, "xanchor": "center", "itemclick": False, "itemdoubleclick": False},
        showlegend=True,
        xaxis={**hidden, "range": [0, width]},
        yaxis={**hidden, "range": [height, 0], "scaleanchor": "x"},
    )
