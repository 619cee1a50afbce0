"""An IPython extension, which each notebook's kernel loads during a build."""

import re
import sys
import warnings
from typing import Any

import plotly.io
import tqdm.std

from ...pages.notebook_files import INSTALL
from . import charts


def _without_installs(lines: list[str]) -> list[str]:
    """A build has what the lock names, and no cell may add to that."""
    return [re.sub(rf"^(\s*){INSTALL}", r"\1pass", line) for line in lines]


def _warning(message: Warning | str, category: type[Warning], *_: Any, **__: Any) -> str:
    """Without its file's path, which is of the machine that builds the site."""
    return f"{category.__name__}: {message}\n"


def load_ipython_extension(shell: Any) -> None:
    shell.input_transformers_cleanup.append(_without_installs)
    warnings.formatwarning = _warning
    # A finished page has no use for progress bars, and only the plain one heeds TQDM_DISABLE.
    sys.modules["tqdm.notebook"] = vars(tqdm)["notebook"] = tqdm.std

    plotly.io.renderers["site"] = charts.PlotlyRenderer()
    plotly.io.renderers.default = "site"
    formatter = shell.display_formatter.mimebundle_formatter
    formatter.for_type_by_name("matplotlib.figure", "Figure", charts.from_matplotlib)
