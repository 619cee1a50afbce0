"""The panels of the win-rate figures: curves of the team's chance, labelled where they run."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, TypeAlias

from .._chance import percent, scientific
from .._display import quantity
from .._limits import MAX_DICKMAN
from ..prisoners import Simulation, dickman, log10_win_probability, win_probability
from ..prisoners._odds import StrategyName, win_chance
from ._labels import Label, Point, place
from ._palette import BLUE, BLUE_TINT, EDGE, INK, MUTED, ORANGE, PAPER
from ._style import Spec
from ._teams import Team

Rows: TypeAlias = list[Sequence[object]]
STRATEGIES: tuple[StrategyName, ...] = ("loop", "random")
LOOP, RANDOM = "Following the slips", "Random boxes"
KEY_MARGIN = {"b": 74}
_HEADROOM, _FOOTROOM = 0.2, 0.055  # beyond the ticks, for labels and for markers


@dataclass(frozen=True)
class Axis:
    """An axis as Plotly takes it, with a range, so that labels can be fitted to its curves."""

    spec: Spec

    def fraction(self, value: float) -> float:
        low, high = map(float, self.spec["range"])
        return ((math.log10(value) if self.spec["type"] == "log" else value) - low) / (high - low)


@dataclass(frozen=True)
class ChanceAxis(Axis):
    """On a log scale its heights are powers of ten, since a chance may be too small for a float."""

    log: bool = False

    def height(self, chance: float) -> float:
        return math.log10(chance) if self.log else chance

    def estimate(self, result: Simulation) -> tuple[float, ...]:
        """The heights of an interval's foot, its rate and its top.

        A log scale has no place for 0, so a result with no wins is only its top.
        """
        low, high = result.interval
        chances = [high] * 3 if self.log and not result.wins else [low, result.win_rate, high]
        return tuple(map(self.height, chances))

    def exact(self, team: Team, strategy: StrategyName) -> float:
        return (log10_win_probability if self.log else win_probability)(*team, strategy)


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20, ... that is at least `least`."""
    steps: list[int] = [m * 10**power for power in range(9) for m in (1, 2, 5)]
    return min(step for step in steps if step >= least)


def _ticks(kind: str, low: float, high: float, ticks: Sequence[float], text: list[str]) -> Spec:
    return {"type": kind, "range": [low, high], "tickvals": list(ticks), "ticktext": text}


def count_axis(title: str, first: int, last: int) -> Axis:
    """A log scale, for prisoners or games."""
    ticks = sorted({first, *(10**p for p in range(1, len(str(last))))})
    text = [f"{t:,}" if last < 10**6 or t < 100 else _power(len(str(t)) - 1) for t in ticks]
    low, high = math.log10(first) - 0.1, math.log10(last) + 0.2
    return Axis({"title": {"text": title}, **_ticks("log", low, high, ticks, text)})


def looks_axis(n: int) -> Axis:
    ticks = range(0, n + 1, _round_step(n / 5))
    spec = _ticks("linear", -0.027 * n, 1.053 * n, ticks, [f"{tick:,}" for tick in ticks])
    return Axis({"title": {"text": "Looks each"}, **spec})


def linear_axis(highest: float = 1) -> ChanceAxis:
    top = next(top for top in (4, 10, 20, 50, 100) if 100 * highest <= top + 1e-9)
    ticks = [0, top // 2, top]
    heights, text = [tick / 100 for tick in ticks], [f"{tick}%" for tick in ticks]
    return ChanceAxis(
        _ticks("linear", -_FOOTROOM * top / 100, (1 + _HEADROOM) * top / 100, heights, text)
    )


def log_axis(lowest: float) -> ChanceAxis:
    """Down to a little below 10 to the power `lowest`."""
    depth = max(1.9, -1.17 * lowest)
    step = _round_step(depth / 4)
    ticks = range(0, -step * math.ceil(depth / step) - 1, -step)
    text = [_power(tick) if tick else "100%" for tick in ticks]
    return ChanceAxis(_ticks("linear", ticks[-1], -_HEADROOM * ticks[-1], ticks, text), log=True)


def _power(exponent: int) -> str:
    return scientific(Fraction(10) ** exponent).split()[-1]


def describe(team: Team) -> str:
    return f"{quantity(team[0], 'prisoner')}, {quantity(team[1], 'look')} each"


def interval_text(interval: tuple[float, float]) -> str:
    low, high = map(percent, interval)
    return f"{low[:-1]}–{high}" if low[-1] == high[-1] == "%" else f"{low} to {high}"


def limit_of(team: Team) -> float | None:
    """The chance of a huge team that opens the same share, unless that is beyond `dickman`."""
    n, k = team
    return dickman(n / k) if n <= MAX_DICKMAN * k else None


def line(colour: str, dash: str = "solid", width: float = 3) -> Spec:
    return {"mode": "lines", "line": {"color": colour, "dash": dash, "width": width}}


def points(plotted: Spec, x: Axis, y: Axis) -> list[Point]:
    """Where a trace's points are, as fractions of its panel."""
    pairs = zip(plotted["x"], plotted["y"], strict=True)
    return [(x.fraction(across), y.fraction(up)) for across, up in pairs]


def annotation(
    colour: str, number: str = "", weight: int = 600, size: int = 13, **more: Any
) -> Spec:
    """Words in the panel whose axes have this `number`."""
    return {
        "xref": f"x{number} domain",
        "yref": f"y{number} domain",
        "showarrow": False,
        "borderpad": 0,
        "font": {"color": colour, "size": size, "weight": weight},
        **more,
    }


def _series(name: str, x: Iterable[float], y: Iterable[float], text: Iterable[str]) -> Spec:
    hover = {"hovertext": list(text), "hovertemplate": "%{hovertext}<extra></extra>"}
    return {"type": "scatter", "name": name, "x": list(x), "y": list(y), **hover}


def panel(
    teams: Sequence[Team],
    x: Axis,
    y: ChanceAxis,
    *,
    limit: Sequence[Point] = (),
    limit_name: str = "",
    results: Sequence[Simulation] = (),
    marked: Team | None = None,
    number: str = "",
) -> tuple[list[Spec], list[Spec]]:
    """The traces and annotations of one panel: against size if `x` is a log scale, or else looks.

    There are always the same ones, though some may be empty, so that the site can fill them in.
    """
    by_size = x.spec["type"] == "log"
    across = 0 if by_size else 1

    def exact(name: str, some: Sequence[Team], strategy: StrategyName) -> Spec:
        text = (f"{describe(t)}<br>{name}: {percent(win_chance(*t, strategy))}" for t in some)
        return _series(name, (t[across] for t in some), (y.exact(t, strategy) for t in some), text)

    def mark(name: str, strategy: StrategyName, colour: str, symbol: str) -> Spec:
        edge = {"color": PAPER, "width": 1.5}
        marker = {"color": colour, "symbol": symbol, "size": 12, "line": edge}
        style = {"name": f"{name}, marked", "mode": "markers", "marker": marker}
        return exact(name, chosen, strategy) | style | {"zorder": 1}

    chosen = [marked] if marked else []
    bound = _series(
        "Limit",
        (at for at, _ in limit),
        (y.height(chance) for _, chance in limit),
        (f"Limit: {percent(chance)}" for _, chance in limit),
    )
    guess, loop = exact(RANDOM, teams, "random"), exact(LOOP, teams, "loop")
    estimates = [y.estimate(r) for r in results]
    dots = _series(
        "Simulated",
        ((r.prisoners, r.opens)[across] for r in results),
        (rate for _, rate, _ in estimates),
        (
            f"{describe((r.prisoners, r.opens))}<br>Won {r.wins:,} of {r.trials:,}"
            f"<br>95% interval: {interval_text(r.interval)}"
            for r in results
        ),
    )
    bars = {
        "array": [high - rate for _, rate, high in estimates],
        "arrayminus": [rate - low for low, rate, _ in estimates],
        "color": INK,
        "thickness": 1.25,
        "width": 3,
    }
    symbols = ["triangle-down" if y.log and not r.wins else "circle" for r in results]
    marks = [mark(RANDOM, "random", ORANGE, "diamond"), mark(LOOP, "loop", BLUE, "circle")]
    foot = [y.spec["tickvals"][-1 if y.log else 0]] * len(chosen)
    stem = _series("Stem", marks[1]["x"] * 2, foot + marks[1]["y"], [])
    traces = [
        bound | line(MUTED, "dot", 1.5) | {"zorder": 1},
        guess | line(ORANGE, "dash", 2.5),
        loop | line(BLUE) | {"fill": "tonexty", "fillcolor": BLUE_TINT},
        dots
        | {
            "mode": "markers",
            "marker": {"color": INK, "size": 6, "symbol": symbols},
            "error_y": bars,
            "zorder": 2,
        },
    ]
    if marked:
        traces += [
            stem | line(EDGE, width=1) | {"hoverinfo": "skip", "hovertemplate": None},
            *marks,
        ]

    lines = [points(curve, x, y) for curve in (bound, guess, loop, stem)]
    for at, (low, _, high) in zip(dots["x"], estimates, strict=True):
        lines.append(points({"x": [at, at], "y": [low, high]}, x, y))
    guess_at, loop_at = (points(one, x, y) for one in marks)
    stated = [percent(win_chance(*t, s)) for t in chosen for s in STRATEGIES] or ["", ""]
    # Where the two curves run together, a name beside one would seem to be the other's.
    gap = 0.11 if y.log else 0.27
    apart = [low for low, high in zip(lines[1], lines[2], strict=True) if high[1] - low[1] > gap]
    labels = [
        (Label(stated[0], loop_at, 0, size=16), BLUE, 700),
        (Label(stated[1], guess_at, 0, side=-1, size=14), ORANGE, 700),
        (Label(limit_name, lines[0], 1 if by_size else 0.6, side=-1, size=12), MUTED, 400),
        (Label(LOOP, lines[2], 0.1 if by_size else 0.75), BLUE, 600),
        (Label(RANDOM, apart or lines[1], 0.1 if by_size else 0.85, side=-1), ORANGE, 600),
    ]
    places = place((label for label, _, _ in labels), lines, guess_at + loop_at)
    notes = [
        annotation(colour, number, weight, label.size, **where)
        for (label, colour, weight), where in zip(labels, places, strict=True)
    ]
    return [one | {"xaxis": f"x{number}", "yaxis": f"y{number}"} for one in traces], notes


def key(results: Sequence[Simulation], log: bool = False) -> Spec:
    """What the dots are, for the foot of a figure that has `KEY_MARGIN`."""
    text = "● Simulated, 95% interval"
    if log and not all(r.wins for r in results):
        text += "\u2003▼ Upper bound, no wins"
    where = {"xref": "paper", "x": 1, "xanchor": "right", "yref": "paper", "y": 0}
    return annotation(
        INK, "", 400, 12, text=text, visible=bool(results), yshift=-73, yanchor="bottom", **where
    )


def size_panel(
    teams: Sequence[Team], y: ChanceAxis, share: Team, largest: int, **more: Any
) -> tuple[Axis, list[Spec], list[Spec]]:
    """A panel against size, with its axis and the limit for teams that open the `share`."""
    x, chance = count_axis("Prisoners", 2, largest), limit_of(share)
    if chance is not None:
        name = "Limit: 1 − ln 2 = " if share[0] == 2 * share[1] else "Limit: "
        more |= {"limit": [(2, chance), (largest, chance)], "limit_name": name + percent(chance)}
    return x, *panel(teams, x, y, **more)


def rows(teams: Iterable[Team], results: Iterable[Simulation]) -> tuple[Rows, Rows]:
    """Rows for reading and rows in full: one for each result, and each team that has none."""
    table: Rows = []
    csv: Rows = []
    played: dict[Team, list[Simulation]] = {}
    for result in results:
        played.setdefault((result.prisoners, result.opens), []).append(result)
    for team in teams:
        chances = [win_chance(*team, strategy) for strategy in STRATEGIES]
        words = [f"{team[0]:,}", f"{team[1]:,}", *map(percent, chances)]
        numbers = [
            *team,
            *(chance if isinstance(chance, float) else None for chance in chances),
            *(log10_win_probability(*team, strategy) for strategy in STRATEGIES),
        ]
        for r in played.get(team, []):
            table.append([*words, f"{r.wins:,} of {r.trials:,}", interval_text(r.interval)])
            csv.append([*numbers, r.trials, r.wins, *r.interval])
        if team not in played:
            table.append(words + ["", ""] * bool(played))
            csv.append(numbers + [None] * 4 * bool(played))
    names = ["Prisoners", "Looks", LOOP, RANDOM]
    powers = [f"{LOOP}, log10", f"{RANDOM}, log10"]
    return (
        [names + ["Games won", "95% interval"] * bool(played), *table],
        [
            names + powers + ["Games", "Wins", "Interval, low", "Interval, high"] * bool(played),
            *csv,
        ],
    )
