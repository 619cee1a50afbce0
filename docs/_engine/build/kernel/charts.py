"""A cell's Plotly and matplotlib figures, as the site's HTML. This runs in the kernel."""

import base64
import io
from html import escape
from typing import Any
from urllib.parse import quote

import plotly.graph_objects as go
from plotly.io.base_renderers import MimetypeRenderer

from ...authoring import _plot
from ...authoring._figure import figure as placed
from ...authoring.markup import element, scrolling
from ...markdown.folds import anchor_for

UNTITLED = "What this cell draws."
MOST_SVG_BYTES = 150_000  # beyond this, as with thousands of points, a PNG is lighter
PIXELS_PER_INCH = 96  # in CSS


class PlotlyRenderer(MimetypeRenderer):  # type: ignore[misc]
    def to_mimebundle(self, figure: dict[str, object]) -> dict[str, str]:
        plot = _plot.single(go.Figure(figure), fallback=UNTITLED)
        return {"text/html": placed(plot, f"figure-{anchor_for(plot.caption)}")}


def _saved(figure: Any, kind: str) -> bytes:
    file = io.BytesIO()
    figure.savefig(file, format=kind, bbox_inches="tight", dpi=PIXELS_PER_INCH)
    return file.getvalue()


def _description(figure: Any) -> str:
    """For those who cannot see a chart: its titles, and what its axes measure."""
    parts = [figure.get_suptitle()]
    for axes in figure.axes:
        labels = filter(None, (axes.get_ylabel(), axes.get_xlabel()))
        parts += [axes.get_title(), " against ".join(labels)]
    return ". ".join(dict.fromkeys(filter(None, parts))) or UNTITLED


def from_matplotlib(figure: Any) -> dict[str, str]:
    svg = _saved(figure, "svg")
    if len(svg) <= MOST_SVG_BYTES:
        source = f"data:image/svg+xml,{quote(svg, safe=' /:=')}"  # base64 would compress badly
    else:
        source = f"data:image/png;base64,{base64.b64encode(_saved(figure, 'png')).decode()}"
    width, height = (round(inches * PIXELS_PER_INCH) for inches in figure.get_tightbbox().size)
    image = (
        f'<img class="chart" src="{source}" alt="{escape(_description(figure))}" '
        f'width="{width}" height="{height}" style="--width: {width}px">'
    )
    return {"text/html": element("div", scrolling("Chart"), image)}
