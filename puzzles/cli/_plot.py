"""`--plot FILE.html`, which writes a command's figure as a page that works offline."""

import importlib.util
import os
from argparse import ArgumentParser
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import plotly.graph_objects as go


def add_plot(parser: ArgumentParser, what: str) -> None:
    parser.add_argument("--plot", metavar="FILE.html", type=Path, help=f"also write {what}")


def check_plot(path: Path) -> None:
    """Find out before the work, not after it, that its figure cannot be written."""
    if path.suffix.lower() not in (".html", ".htm"):
        raise ValueError(f"--plot must name a file that ends in .html, not {path}")
    if path.is_dir() or not path.parent.is_dir():
        raise ValueError(f"--plot must name a file in a folder that exists, not {path}")
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise ValueError(f"--plot must name a file that can be written, not {path}")
    if importlib.util.find_spec("plotly") is None:
        raise ValueError("--plot needs Plotly: pip install plotly")


def write_plot(figure: "go.Figure", path: Path) -> None:
    config = {"displaylogo": False, "showSendToCloud": False}
    figure.write_html(path, config=config, auto_play=False)
