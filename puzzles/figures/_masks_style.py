"""How the parity masks look: a board, over a row of masks, over their sum."""

from .._limits import MAX_FIGURE_COINS
from ..chessboard._board import region_count
from ._coins import FACES, RULER
from ._palette import BLUE, BLUE_TINT, EDGE, GOLD, INK, MUTED, ON_GOLD, ORANGE, PAPER
from ._style import Spec

HEIGHT = 600  # pixels, for up to eight rows
PHONE_ASPECT = 0.66
MOST_LAMPS = region_count(MAX_FIGURE_COINS)  # Plotly ignores a y that has no x
BOARD = {"xref": "x", "yref": "y"}
MASKS = {"xref": "x2", "yref": "y2"}


def _shape(name: str, on: Spec, fill: str | None, rim: str = EDGE, thick: float = 0) -> Spec:
    line = {"color": rim, "width": thick}
    return {"name": name, "type": "path", "fillcolor": fill, "line": line, "layer": "below", **on}


def _ring(name: str, on: Spec, colour: str, thick: float, dash: str = "solid") -> Spec:
    line = {"color": colour, "width": thick, "dash": dash}
    return {**_shape(name, on, None), "line": line, "layer": "above"}


def _shapes(cols: int) -> list[Spec]:
    return [
        {**_shape("sight lines", BOARD, BLUE_TINT), "fillrule": "nonzero"},
        _shape("key", BOARD, BLUE),
        _shape("board", BOARD, None, EDGE, 1),
        *(_shape(face, BOARD, *FACES[face], 1) for face in ("tails", "heads")),
        _ring("named", BOARD, INK, 3),
        _ring("flipped", BOARD, ORANGE, 3, "4px,3px"),
        _ring("solution", BOARD, ORANGE, 3.5),
        *(
            {**_shape(f"{verdict} {parity}", MASKS, colour), "opacity": opacity}
            for verdict, colour in (("right", BLUE), ("wrong", ORANGE))
            for parity, opacity in (("odd", 0.9), ("even", 0.4))
        ),
        _shape("masks", MASKS, None, EDGE, 1),
        _shape("counted", MASKS, GOLD, ON_GOLD, 0.5 if cols <= 8 else 0),
        _ring("changed", MASKS, ORANGE, 2, "4px,3px"),
        _shape("spots", MASKS, INK, PAPER, 1.5),
    ]


def _text(name: str, colour: str, size: float, weight: int = 400) -> Spec:
    font = {"color": colour, "size": size, "weight": weight}
    return {"name": name, "type": "scatter", "mode": "text", "textfont": font, "hoverinfo": "skip"}


def _line(name: str, y: float, colour: str, size: int, weight: int = 400) -> Spec:
    """A line of text with an entry for each mask, at height `y` on the third y axis."""
    place = {"xaxis": "x2", "yaxis": "y3", "y": [y] * MOST_LAMPS, "cliponaxis": False}
    return _text(name, colour, size, weight) | place


def _traces(cols: int) -> list[Spec]:
    def bulbs(name: str, fill: str, rim: str, ink: str) -> Spec:
        marker = {
            "size": 25 if cols <= 8 else 34,
            "color": fill,
            "line": {"color": rim, "width": 1},
        }
        return _line(name, 0.45, ink, 13, 650) | {"mode": "markers+text", "marker": marker}

    letter = max(12, 104 / cols)
    return [
        # It names the square under the pointer.
        {
            "name": "squares",
            "type": "heatmap",
            "opacity": 0,
            "showscale": False,
            "hoverinfo": "text",
        },
        _text("tails letters", MUTED, letter) | {"text": "T"},
        _text("heads letters", ON_GOLD, letter, 700) | {"text": "H"},
        bulbs("odd lamps", BLUE, BLUE, PAPER),
        bulbs("even lamps", PAPER, EDGE, INK),
        _line("counts", 0.226, INK, 13),
        _line("odd", 0.194, BLUE, 14, 700),
        _line("even", 0.194, MUTED, 14),
        _line("notes", 0.162, ORANGE, 13, 700),
        _line("worths", 0.118, BLUE, 26, 700),
        _line("zeros", 0.118, MUTED, 26),
        _line("pluses", 0.118, MUTED, 18),
    ]


def _annotations(foot: float) -> list[Spec]:
    def tag(name: str, text: str, fill: str) -> Spec:
        font = {"size": 12, "color": PAPER, "weight": 700}
        return {
            "name": f"{name} tag",
            "text": text,
            "bgcolor": fill,
            "borderpad": 0.5,
            "font": font,
        }

    def sentence(name: str, y: float, colour: str, size: int) -> Spec:
        place = {"xref": "paper", "yref": "paper", "x": 0.5, "y": y * foot, "yanchor": "middle"}
        return {"name": name, "font": {"color": colour, "size": size}, **place}

    notes = [tag("named", "B", INK), tag("key", "key", BLUE), tag("solution", "flip", ORANGE)]
    notes += [sentence("total", 0.06, INK, 20), sentence("advice", 0.008, ORANGE, 15)]
    return [{**note, "showarrow": False} for note in notes]


def styled(parts: dict[str, Spec], cols: int) -> tuple[list[Spec], Spec]:
    """The figure's traces and layout, with each named part filled in."""
    height = HEIGHT if cols <= 8 else HEIGHT + 12 * cols
    foot = HEIGHT / height  # a taller figure gives all its extra room to the board
    ruler = {**RULER, "constrain": "domain", "tickfont": {"size": 12}}
    hidden = {"visible": False, "constrain": "domain"}
    axes: dict[str, Spec] = {
        "xaxis": {**ruler, "side": "top", "domain": [0.08, 0.92]},
        "yaxis": {**ruler, "scaleanchor": "x", "domain": [0.49 * foot, 1]},
        "xaxis2": {**hidden, "anchor": "y2"},
        "yaxis2": {
            **hidden,
            "anchor": "x2",
            "scaleanchor": "x2",
            "domain": [0.243 * foot, 0.423 * foot],
        },
    }

    def filled(styles: list[Spec]) -> list[Spec]:
        return [style | parts[style["name"]] for style in styles]

    return filled(_traces(cols)), {
        **{name: axis | parts[name] for name, axis in axes.items()},
        # For the lines of text. It stops under the board, which it would hide from the pointer.
        "yaxis3": {
            "visible": False,
            "anchor": "x2",
            "domain": [0, 0.48 * foot],
            "range": [0, 0.48],
        },
        "shapes": filled(_shapes(cols)),
        "annotations": filled(_annotations(foot)),
        "height": height,
        "aspect": PHONE_ASPECT if cols <= 8 else None,
        "margin": {"l": 0, "r": 0, "t": 4, "b": 8},
        "plot_bgcolor": "rgba(0,0,0,0)",
        "showlegend": False,
    }
