"""Draw boards of round coins, as in the site's games."""

from collections.abc import Sequence

from ._boards import Panel, Sheet, boards, square_path
from ._palette import BLUE, EDGE, GOLD, LINE, PALETTE, PANEL
from ._style import Spec

RADIUS = 0.41  # of a coin, in squares
# The fill and the rim of each shade's coin.
FACES = {"heads": (GOLD, PALETTE["gold-shade"][0]), "tails": (PANEL, EDGE), "solid": (BLUE, BLUE)}


def _disc(x: int, y: int) -> str:
    """Plotly's paths have no arcs, so a circle is four Bézier curves."""

    def at(offset: complex) -> str:
        return f"{x + RADIUS * offset.real:.2f},{y + RADIUS * offset.imag:.2f}"

    handle = 0.552j
    rest = "".join(f"S{at(end * (1 - handle))} {at(end)}" for end in (-1, -1j, 1))
    return f"M{at(1)}C{at(1 + handle)} {at(1j * (1 - handle))} {at(1j)}{rest}Z"


def _borders(sheet: Sheet, xs: Sequence[int], ys: Sequence[int]) -> list[Spec]:
    """A line round each board. Without it, the gap between two looks like their empty squares."""
    size = sheet.rows * sheet.cols
    return [
        {
            "type": "rect",
            "x0": x - 0.5,
            "x1": x + sheet.cols - 0.5,
            "y0": y - 0.5,
            "y1": y + sheet.rows - 0.5,
            "line": {"color": EDGE, "width": 1},
            "layer": "below",
        }
        for x, y in zip(xs[::size], ys[::size], strict=True)
    ]


def coin_boards(sheet: Sheet, panels: Sequence[Panel], text_size: int) -> tuple[list[Spec], Spec]:
    """Like `boards`, with coins on a chessboard. They are paths, which scale as markers do not."""
    (heatmap, labels), layout = boards(sheet, panels, text_size)
    cells = [(place, cell) for panel in panels for place, cell in enumerate(panel.cells)]
    paths: dict[tuple[str, str], list[str]] = {
        colours: [] for colours in [(LINE, LINE), *FACES.values()]
    }
    for x, y, (place, cell) in zip(labels["x"], labels["y"], cells, strict=True):
        if cell.shade in FACES:
            paths[FACES[cell.shade]].append(_disc(x, y))
            if sum(divmod(place, sheet.cols)) % 2:
                paths[LINE, LINE].append(square_path(x, y))
    # Every step has the same shapes, so that Plotly's own slider leaves none of them behind.
    shapes = [
        {
            "type": "path",
            "path": "".join(parts) or "M0,0",
            "fillcolor": fill,
            "line": {"color": rim, "width": 0 if fill == LINE else 1},
            "layer": "below",
        }
        for (fill, rim), parts in paths.items()
    ]
    shapes += _borders(sheet, labels["x"], labels["y"])
    hover_layer = {**heatmap, "opacity": 0}  # it still names the square under the pointer
    return [hover_layer, labels], {**layout, "shapes": [*shapes, *layout["shapes"]]}
