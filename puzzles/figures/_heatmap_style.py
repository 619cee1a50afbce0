"""The look of the reachability heatmap: each trace by its name, without its numbers.

There are three pairs of axes: the whole trick, the board, and the words and key beside the board.
"""

import math

from ._palette import (
    BLUE,
    BLUE_TINT,
    EDGE,
    GOLD,
    INK,
    LINE,
    MUTED,
    ON_GOLD,
    ORANGE,
    PALETTE,
    PAPER,
)
from ._style import Spec

_BOARD, _SIDE = {"xaxis": "x2", "yaxis": "y2"}, {"xaxis": "x3", "yaxis": "y3"}
_MARK = {"type": "scatter", "hoverinfo": "skip", "cliponaxis": False}
_EMPTY = {
    "type": "heatmap",
    "colorscale": [[0, LINE], [1, LINE]],
    "opacity": 0.6,
    "showscale": False,
    "hoverinfo": "text",
    "hoverongaps": False,
}
# The scale starts below zero, so that the smallest share is already plainly blue.
_SHARES = {
    "type": "heatmap",
    "zmin": -0.15,
    "zmax": 1,
    "colorscale": [[0, BLUE_TINT], [0.52, BLUE], [1, INK]],
    "showscale": False,
    "hoverinfo": "skip",
}
_SAFE = {"symbol": "circle-x", "size": 11, "color": PAPER, "line": {"color": INK, "width": 1.2}}
_CAUGHT = {**_SAFE, "size": 13, "color": ORANGE, "line": {"color": PAPER, "width": 1.2}}
_BESIDE = {"angle": -90, "standoff": 9}  # moves a marker right, clear of its row's last cell
_SWATCH = {"symbol": "square", "size": 12}

# Outlines about a field's middle, in fields. A note has one corner curled.
NOTE = [[-0.44, -0.44], [0.44, -0.44], [0.44, 0.36], [0.41, 0.42], [0.3, 0.44], [-0.44, 0.44]]
TAG = [
    [round(side * (0.22 + 0.19 * math.sin(turn)), 3), round(0.2 - side * 0.19 * math.cos(turn), 3)]
    for side in (1, -1)
    for turn in (math.pi * step / 6 for step in range(7))
]


def _words(colour: str, size: int, position: str = "middle right", weight: int = 400) -> Spec:
    font = {"color": colour, "size": size, "weight": weight}
    return {**_MARK, "mode": "text", "textposition": position, "textfont": font}


def _labelled(marker: Spec, colour: str, weight: int = 400) -> Spec:
    return {**_words(colour, 12, weight=weight), "mode": "markers+text", "marker": marker}


def _line(colour: str, width: float, dash: str = "solid") -> Spec:
    line = {"color": colour, "width": width, "dash": dash, "simplify": False}
    return {**_MARK, "mode": "lines", "line": line}


def _filled(outline: list[list[float]], fill: str, rim: str) -> Spec:
    """The outline goes in `meta`, where the page finds it."""
    return {**_line(rim, 0.6), **_BOARD, "fill": "toself", "fillcolor": fill, "meta": outline}


def _key(y: int, marker: Spec, text: str) -> Spec:
    return {**_labelled(marker, MUTED), **_SIDE, "x": [0.04], "y": [y], "text": [f" {text}"]}


TRACES: dict[str, Spec] = {
    "fields": _EMPTY,
    "shares": _SHARES,
    "stages": _line(EDGE, 1),
    "chosen": _line(INK, 2),
    "safe": {**_labelled(_SAFE | _BESIDE, MUTED), "texttemplate": "\u2003%{text}"},
    "caught": {**_labelled(_CAUGHT | _BESIDE, ORANGE, 700), "texttemplate": "\u2002 %{text}"},
    "lost": {**_line(ORANGE, 1.5), "fill": "toself", "fillcolor": ORANGE},
    "endings": _labelled({"size": 4, "opacity": 0}, BLUE, 700),
    "gaps": {**_line(EDGE, 1, "3px,3px"), **_BOARD, "meta": NOTE},
    "notes": _filled(NOTE, GOLD, PALETTE["gold-shade"][0]),
    "tags": _filled(TAG, BLUE, BLUE),
    "lost tags": _filled(TAG, ORANGE, ORANGE),
    "numbers": {**_words(ON_GOLD, 13, "middle center", 600), **_BOARD, "hoverinfo": "text"},
    "tag labels": {**_words(PAPER, 12, "middle center", 600), **_BOARD},
    "board fields": {**_EMPTY, **_BOARD},
    "board shares": {**_SHARES, **_BOARD},
    "board safe": {**_labelled({**_SAFE, "size": 14}, MUTED), **_BOARD},
    "board lost": {**_labelled({**_CAUGHT, "size": 15}, ORANGE), **_BOARD},
    "heading": {**_words(INK, 14, "middle center", 700), **_BOARD},
    "total": {**_words(INK, 14), **_SIDE, "x": [0], "y": [18]},
    "all clear": {**_words(BLUE, 14), **_SIDE, "x": [0], "y": [61]},
    "alarm": {**_words(ORANGE, 14), **_SIDE, "x": [0], "y": [61]},
}
_SCALE = [step / 40 for step in range(41)]
KEY: list[Spec] = [
    {**_words(MUTED, 12), **_SIDE, "x": [0], "y": [105], "text": ["Share of the games"]},
    {**_SHARES, **_SIDE, "x": _SCALE, "y": [115, 125], "z": [_SCALE]},
    {
        **_words(MUTED, 12),
        **_SIDE,
        "x": [0, 0.5, 1],
        "y": [134] * 3,
        "text": [">0", "50%", "100%"],
        "textposition": ["middle right", "middle center", "middle left"],
    },
    _key(156, {**_SWATCH, "color": LINE, "opacity": 0.6}, "No games"),
    _key(174, {**_SAFE, "size": 12}, "Removed"),
    _key(192, {**_SWATCH, "color": ORANGE}, "Caught or stuck"),
]

_BARE = {"showgrid": False, "showline": False, "ticks": "", "automargin": False}
_TICKS = {**_BARE, "tickangle": 0, "tickfont": {"size": 12, "color": INK}}
_AXIS_NAME = {"showarrow": False, "font": {"size": 12, "color": MUTED}, "yref": "y domain"}
STAGE_TICKS = {"ticks": "outside", "ticklen": 5, "tickcolor": EDGE}
LAYOUT: Spec = {
    "margin": {"l": 4, "r": 4, "t": 0, "b": 6},
    "showlegend": False,
    "xaxis": {**_TICKS, "domain": [0.06, 0.845]},
    "yaxis": {**_TICKS, "ticklabelstandoff": 4},
    "xaxis2": {"visible": False, "anchor": "y2", "domain": [0, 0.6], "constrain": "domain"},
    "yaxis2": {
        "visible": False,
        "anchor": "x2",
        "scaleanchor": "x2",
        "constrain": "domain",
        "constraintoward": "top",
    },
    "xaxis3": {"visible": False, "anchor": "y3", "domain": [0.63, 0.97], "range": [-0.02, 1.02]},
    "yaxis3": {"visible": False, "anchor": "x3", "range": [202, 0]},
    "annotations": [
        {
            **_AXIS_NAME,
            "text": "Fields, in the order that they go",
            **{"xref": "paper", "x": 0, "y": 1, "yanchor": "bottom", "yshift": 2},
        },
        {**_AXIS_NAME, "xref": "x domain", "x": 0.5, "y": 0, "yanchor": "top", "yshift": -17},
    ],
}
