"""What every figure shares: its template, its caption and table, and its slider.

A figure carries its text in `layout.meta`: a `caption`, and a `table` (rows, headings first)
for readers who cannot see it, and perhaps other rows for its `csv`. A figure with steps has a
frame and a sentence for each.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import plotly.graph_objects as go

from ._palette import BLUE, EDGE, INK, LINE, MUTED, ORANGE, PAPER

Spec: TypeAlias = dict[str, Any]
SLIDER_HEIGHT = 140

_AXIS = {
    "gridcolor": LINE,
    "linecolor": EDGE,
    "zeroline": False,
    "automargin": True,
    "fixedrange": True,
    "tickfont": {"color": MUTED},
    "title": {"standoff": 8},
}
TEMPLATE = {
    "layout": {
        "paper_bgcolor": PAPER,
        "plot_bgcolor": PAPER,
        "colorway": [BLUE, ORANGE, MUTED, INK],
        "font": {"color": INK, "size": 14, "family": "'Source Sans 3', system-ui, sans-serif"},
        "margin": {"l": 8, "r": 12, "t": 8, "b": 8},
        "title": {"automargin": True, "x": 0.01, "font": {"size": 18, "weight": 600}},
        "xaxis": {
            **_AXIS,
            "showgrid": False,
            "showline": True,
            "ticks": "outside",
            "tickcolor": EDGE,
        },
        "yaxis": _AXIS,
        "legend": {"orientation": "h", "x": 0, "y": 1.02, "yanchor": "bottom"},
        "hoverlabel": {"bgcolor": PAPER, "bordercolor": EDGE, "font": {"color": INK}},
        "dragmode": False,
    }
}
"""The Plotly template of every figure, for your own figures to share.

Examples:
    >>> import plotly.graph_objects as go
    >>> from puzzles.figures import TEMPLATE
    >>> go.Figure(layout={"template": TEMPLATE}).layout.template.layout.font.size
    14
"""


def figure(
    traces: Sequence[Spec],
    caption: str,
    table: Sequence[Sequence[object]],
    aspect: float | None = None,
    csv: Sequence[Sequence[object]] | None = None,
    **layout: Any,
) -> go.Figure:
    """A figure in our template. With `aspect`, the site shrinks its height on narrow screens."""
    rows = [[str(cell) for cell in row] for row in table]
    meta = {"caption": caption, "table": rows, "aspect": aspect, "csv": csv}
    return go.Figure(list(traces), {"template": TEMPLATE, "height": 360, "meta": meta, **layout})


@dataclass(frozen=True)
class Step:
    """One state of a figure: a short name, a sentence about it, and what to draw."""

    name: str
    text: str
    traces: Sequence[Spec]
    layout: Spec = field(default_factory=dict)
    group: str | None = None


def with_steps(base: go.Figure, label: str, steps: Sequence[Step], active: int = 0) -> go.Figure:
    """Give a figure Plotly's slider, which the site replaces with native controls."""
    base.add_traces(list(steps[active].traces)).update_layout(steps[active].layout)
    base.frames = [
        {
            "name": s.name,
            "group": s.group,
            "data": list(s.traces),
            "layout": {**s.layout, "meta": {"text": s.text}},
        }
        for s in steps
    ]
    at_once = {"mode": "immediate", "frame": {"duration": 0}, "transition": {"duration": 0}}
    overhang = 4 * max(len(s.name) for s in steps)  # a label is centred on its end of the track
    slider = {
        "name": label,
        "active": active,
        "currentvalue": {"prefix": f"{label}: "},
        "pad": {"t": 50, "b": 12, "l": overhang, "r": overhang},
        "steps": [
            {"label": s.name, "method": "animate", "args": [[s.name], at_once]} for s in steps
        ],
    }
    return base.update_layout(sliders=[slider])
