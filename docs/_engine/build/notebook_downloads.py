"""A notebook as readers download it: an .ipynb that installs what it needs, with no outputs."""

import re
import sys
from importlib.metadata import packages_distributions
from pathlib import Path, PurePosixPath
from urllib.parse import quote, unquote, urljoin

from nbformat import v4, writes

from .. import DOCS, site_url
from ..markdown.scripts import imports
from ..pages import catalogue, notebook_files
from . import downloads

_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
_INSTALLED = {*sys.stdlib_module_names, "IPython", "numpy", "plotly", "puzzles", "tqdm", "yaml"}
# What some modules call on, but do not install.
_OPTIONAL = {
    "pandas": ["jinja2", "matplotlib"],
    "plotly.express": ["pandas"],
    "tqdm.notebook": ["ipywidgets"],
}
_AFTER_INSTALL = """
import plotly.io

# A JupyterLab tab that was opened before the install lacks Plotly's
# extension. Send each figure as HTML too, which needs none.
if plotly.io.renderers.default == "plotly_mimetype":
    plotly.io.renderers.default += "+notebook"
"""


def name(path: Path) -> str:
    """The file's own name, or its folder's if its own would tell a reader nothing."""
    is_general = path.stem in ("notebook", "index") and path.parent != DOCS
    return f"{path.parent.name if is_general else path.stem}.ipynb"


def _with_whole_links(text: str, path: Path) -> str:
    """Away from the site, a link to one of its pages needs the site's address."""

    def whole(link: re.Match[str]) -> str:
        target = urljoin(f"/{quote(path.relative_to(DOCS).as_posix())}", link[0]).lstrip("/")
        page = catalogue.address(PurePosixPath(unquote(target)))
        return site_url() + (target if page is None else quote(page))

    return re.sub(r"(?<=\]\()[\w.%/-]+\.\w+(?=[#)])", whole, text)


def libraries(path: Path) -> list[str]:
    """What a notebook imports that the package does not bring, by the names that pip knows."""
    cells = (re.sub(r"(?m)^( *)[%!].*", r"\1pass", c) for c in notebook_files.code(path).values())
    modules = {module for code in cells for module in imports(code)}
    found: set[str] = set()
    if packages := {module.partition(".")[0] for module in modules} - _INSTALLED:
        distributions = packages_distributions()
        found.update(name for package in packages for name in distributions.get(package, ()))
    for prefix, more in _OPTIONAL.items():
        if any(f"{module}.".startswith(f"{prefix}.") for module in modules):
            found.update(more)
    return sorted(found - {"seemingly-impossible"})


def _setup(path: Path) -> str:
    install = (
        f"{notebook_files.SETUP_COMMENT}\n"
        "# Without nbformat, Plotly shows no figure in a notebook.\n"
        f'%pip install --upgrade "seemingly-impossible[plot] @ {downloads.url()}" nbformat --quiet'
    )
    if more := libraries(path):
        install += f"\n%pip install {' '.join(more)} --quiet"
    return f"{install}\n{_AFTER_INSTALL.rstrip()}"


def content(path: Path) -> bytes:
    cells = []
    for cell in notebook_files.cells(path).values():
        if cell.cell_type == "code":
            tags = {"tags": cell.metadata["tags"]} if "tags" in cell.metadata else {}
            cells.append(v4.new_code_cell(cell.source, metadata=tags))
        else:
            pictures = {"attachments": cell.attachments} if "attachments" in cell else {}
            cells.append(v4.new_markdown_cell(_with_whole_links(cell.source, path), **pictures))
    opens_with_text = cells and cells[0].cell_type == "markdown"
    cells.insert(1 if opens_with_text else 0, v4.new_code_cell(_setup(path)))
    for number, cell in enumerate(cells, 1):
        cell.id = f"cell-{number}"  # not a random one, so that every build makes the same file
    return str(writes(v4.new_notebook(cells=cells, metadata={"kernelspec": _KERNEL}))).encode()
