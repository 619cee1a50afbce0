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
    log10_win_probability,
    longest_loop_distribution,
    loops,
    simulate,
    successes_distribution,
    wilson_interval,
    win_probability,
)
from ..prisoners._boxes import check_boxes, check_team
from ..prisoners._odds import StrategyName, win_chance
from . import _rates, _rings, _teams
from ._labels import Label, place
from ._palette import BLUE, BLUE_TINT, INK, MUTED, ORANGE, ORANGE_TINT
from ._rates import annotation, describe, interval_text, line
from ._style import Spec, Step, figure, with_steps

__all__ = [
    "longest_loop",
    "loop_rings",
    "settling",
    "successes",
    "win_rate_bars",
    "win_rate_by_opens",
    "win_rate_by_size",
    "win_rates",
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


def _chance_axis(title: str, **more: Any) -> Spec:
    return {"title": title, "tickformat": "~p", "rangemode": "tozero", **more}


def _results(results: Iterable[Simulation], fewest: int = 1) -> tuple[Simulation, ...]:
    found = as_tuple("results", results, MAX_FIGURE_RESULTS)
    check_int("the number of results", len(found), fewest, MAX_FIGURE_RESULTS)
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


def win_rates(
    prisoners: int = 100,
    opens: int | None = None,
    results: Iterable[Simulation] = (),
    *,
    log: bool | None = None,
) -> go.Figure:
    """One team's chance, marked on the curves against the size of the team and against its looks.

    Along the first curve every team opens the same share of the boxes, to within a hundredth.
    Its limit is drawn for any share from a hundredth up.

    Args:
        prisoners: The size of the team.
        opens: The boxes that each may open: at least one, and by default half.
        results: Simulations of following the slips, to draw with their 95% intervals. Each must
            be for a team of this size, or one that opens this share.
        log: Whether to draw chances on a log scale. By default it is used when following the
            slips wins under 1% of the time.

    Examples:
        >>> from puzzles.figures.prisoners import win_rates
        >>> from puzzles.prisoners import simulate
        >>> results = [simulate(n, trials=1000, rng=1) for n in (4, 10, 100)]
        >>> win_rates(10, 5, results).layout.meta["caption"]
        '10 prisoners, 5 looks each: 35.44% by following the slips, and 0.10% with random boxes.'
    """
    n = check_int("prisoners", prisoners, 2, MAX_FIGURE_PRISONERS)
    k = n // 2 if opens is None else check_int("opens", opens, 1, n)
    team, results = (n, k), _results(results, fewest=0)
    if log is None:
        log = win_probability(n, k) < 0.01
    check_type("log", log, bool)
    played = [
        (r.prisoners, check_int("each result's opens", r.opens, 1, r.prisoners)) for r in results
    ]
    resized = {t for t in played if t[0] != n}
    if stray := [t for t in resized if t[0] < 2 or _teams.share_error(team, t) > 1]:
        raise ValueError(
            f"results must be for teams of {n:,}, or that open {k:,} in {n:,} of the boxes, "
            f"not for {describe(min(stray))}"
        )
    largest = max([10_000, *(size for size, _ in resized)])
    by_size = sorted({*_teams.same_share(team, largest), *resized})
    by_looks = sorted({team, (n, 1), *_teams.same_size(n, 100), *played} - resized - {(n, 0)})
    if log:
        upper = lower = _rates.log_axis(log10_win_probability(n, k, "random"))
    else:
        upper = _rates.linear_axis(max(win_probability(*t) for t in by_size))
        lower = _rates.linear_axis()
    on_size = [r for r, t in zip(results, played, strict=True) if t == team or t in resized]
    sizes, traces, notes = _rates.size_panel(
        by_size, upper, team, largest, results=on_size, marked=team
    )
    looks, on_looks = _rates.looks_axis(n), [r for r in results if r.prisoners == n]
    more, more_notes = _rates.panel(
        by_looks, looks, lower, results=on_looks, marked=team, number="2"
    )
    share = "half" if n == 2 * k else "all" if n == k else f"{k:,} in {n:,} of"
    headings = {
        "": f"<b>By team size,</b> opening {share} the boxes",
        "2": f"<b>By looks,</b> for {n:,} prisoners",
    }
    corner = {
        "xref": "paper",
        "x": 0,
        "xanchor": "left",
        "xshift": -36,
        "y": 1,
        "yanchor": "bottom",
    }
    listed = {
        *_teams.spread_out(team, _teams.same_share(team, largest)),
        *_teams.same_size(n, 10)[1:],
        *played,
    }
    loop, guess = (percent(win_chance(n, k, strategy)) for strategy in _rates.STRATEGIES)
    return figure(
        traces + more,
        f"{describe(team)}: {loop} by following the slips, and {guess} with random boxes.",
        _rates.rows(sorted(listed), results)[0],
        csv=_rates.rows(sorted({*by_size, *by_looks}), results)[1],
        title="The team’s chance",
        height=530,
        margin=_rates.KEY_MARGIN,
        showlegend=False,
        annotations=[
            *notes,
            *more_notes,
            *(annotation(INK, at, 400, 14, text=text, **corner) for at, text in headings.items()),
            _rates.key(results, log),
        ],
        xaxis=sizes.spec,
        yaxis={**upper.spec, "domain": [0.585, 0.955]},
        xaxis2={**looks.spec, "anchor": "y2"},
        yaxis2={**lower.spec, "domain": [0, 0.37], "anchor": "x2"},
    )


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
    largest = max(10, *(r.prisoners for r in results))
    teams = sorted(
        {*_teams.same_share((2, 1), largest), *((r.prisoners, r.opens) for r in results)}
    )
    y = _rates.linear_axis(max(0.5, *(r.interval[1] - 0.08 for r in results)))
    x, traces, notes = _rates.size_panel(teams, y, (2, 1), largest, results=results)
    traces[2]["name"] = "Exact"
    table = [["Prisoners", "Exact", "Simulated, 95% interval", "Random boxes"]]
    for r in results:
        exact, at_random = win_probability(r.prisoners), win_chance(r.prisoners, r.opens, "random")
        table.append(
            [f"{r.prisoners:,}", percent(exact), interval_text(r.interval), percent(at_random)]
        )
    return figure(
        traces,
        "The team's chance against its size, when each prisoner opens half the boxes.",
        table,
        title="The team’s chance, by its size",
        showlegend=False,
        margin=_rates.KEY_MARGIN,
        annotations=[*notes, _rates.key(results)],
        xaxis=x.spec,
        yaxis={**y.spec, "title": "Chance that the team wins"},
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
    steps, y = [], _rates.linear_axis()
    table = [["Prisoners", "Opens", "Following the slips", "Limit", "Random boxes"]]
    for n in sizes:
        x = _rates.looks_axis(n)
        limit = [(n * i / 100, dickman(100 / i)) for i in range(1, 101)]
        traces, notes = _rates.panel(
            _teams.same_size(n, 100), x, y, limit=limit, limit_name="Dickman’s limit"
        )
        text = (
            f"With {n:,} prisoners who open {n // 2:,} boxes each: {percent(win_probability(n))}."
        )
        axis = {**x.spec, "title": f"Boxes that each may open, of {n:,}"}
        steps.append(Step(f"{n:,}", text, traces[:3], {"xaxis": axis, "annotations": notes}))
        for k in sorted({max(1, round(n * i / 10)) for i in range(1, 11)}):
            chances = win_chance(n, k), dickman(n / k), win_chance(n, k, "random")
            table.append([f"{n:,}", f"{k:,}", *map(percent, chances)])
    caption = "The team's chance against the number of boxes that each prisoner may open."
    base = figure(
        [],
        caption,
        table,
        title="The team’s chance, by its looks",
        height=420,
        showlegend=False,
        yaxis={**y.spec, "title": "Chance that the team wins"},
    )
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
            [name, f"{r.wins:,}", percent(r.win_rate), interval_text(r.interval), percent(chance)]
        )
    return figure(
        traces,
        "Simulated win rates with their 95% intervals, and the exact chances.",
        table,
        title="Simulated win rates",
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
            table.append([f"{games:,}", percent(rates[-1]), interval_text(intervals[-1])])
    outline = [high for _, high in intervals] + [low for low, _ in reversed(intervals)]
    exact = win_chance(n, None)
    band = {"fill": "toself", "fillcolor": BLUE_TINT, "mode": "none"}
    traces = [
        _trace("95% interval", played + played[::-1], outline, **band, **_NO_HOVER),
        _trace("Exact", [10, trials], [exact] * 2, **line(MUTED, "dot", 1.5)),
        _trace("Estimate", played, rates, **line(BLUE)),
    ]
    x, y = _rates.count_axis("Games played", 10, trials), _rates.linear_axis(max(outline))
    edge, level, estimate = lines = [_rates.points(one, x, y) for one in traces]
    labels = [
        Label(f"Exact: {percent(exact)}", level, 1),
        Label("95% interval", edge, 0.2),
        Label("Estimate", estimate, 0.4, side=-1),
    ]
    notes = [
        annotation(colour, **where)
        for colour, where in zip((MUTED, MUTED, BLUE), place(labels, lines), strict=True)
    ]
    return figure(
        traces,
        f"One simulation of {n:,} prisoners. The estimate settles as the games add up.",
        table,
        title="One long simulation",
        showlegend=False,
        annotations=notes,
        xaxis=x.spec,
        yaxis={**y.spec, "title": "Share of games won"},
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
        title=f"The longest loop among {n:,} boxes",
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
        title=f"How many of {n:,} prisoners succeed",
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
        title="The loops in one room",
        height=round(height * unit) + 66,
        margin={"l": 0, "r": 0, "t": 36, "b": 30},
        legend={
            "x": 0.5,
            "xanchor": "center",
            "y": 0,
            "yanchor": "top",
            "itemclick": False,
            "itemdoubleclick": False,
        },
        showlegend=True,
        xaxis={**hidden, "range": [0, width]},
        yaxis={**hidden, "range": [height, 0], "scaleanchor": "x"},
    )
