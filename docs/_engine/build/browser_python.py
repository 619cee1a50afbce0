"""The Python behind the Run button: Pyodide, the package and the runner, numpy and Plotly."""

import base64
import hashlib
import importlib.metadata
import io
import json
import logging
import os
import re
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from .. import DOCS, ROOT, node
from ..pages import cache

PYODIDE = ROOT / "node_modules/pyodide"
DOWNLOADED = ROOT / ".cache/browser"
PLOTLY = ["plotly", "narwhals", "packaging"]  # as installed, so a figure is made as in the build
_PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"]
_UNUSED_PLOTLY = re.compile(
    r"^\.\.|\.pyc$|\.js$|labextension|/datasets/|\.dist-info/(?!METADATA|licenses)"
)
_UNUSED_NUMPY = re.compile(r"^numpy/(.*\btests/|f2py/|.*\.(pyi|pxd|h|a)$)")
_FOR_FIGURES = ["markup", "_controls", "_numbers", "_plot", "_spec", "_steps"]  # of `authoring`
_NO_NUMPY = (
    "numpy's browser wheel is missing, so Run cannot simulate or draw. "
    "See BROWSER_NUMPY in the Makefile."
)


def numpy_wheel() -> Path | None:
    """The latest that `make` has downloaded for this Pyodide, if it could get any."""
    abi = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]["abi_version"]
    wheels = DOWNLOADED.glob(f"numpy-*_{abi}_wasm32.whl")
    return max(wheels, key=lambda wheel: wheel.stat().st_mtime, default=None)


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """With no dates, so that the same files make the same archive."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _ours() -> bytes:
    """The package and the runner, with the modules of the build that the runner shares."""
    paths = {path.relative_to(ROOT).as_posix(): path for path in ROOT.glob("puzzles/**/*.py")}
    paths |= {f"_runner/{path.name}": path for path in DOCS.glob("_engine/browser/runner/*.py")}
    paths |= {name: DOCS / name for name in (f"_engine/authoring/{n}.py" for n in _FOR_FIGURES)}
    return _zipped({name: path.read_bytes() for name, path in paths.items()})


def _plotly() -> bytes:
    """Plotly and what it needs, without its scripts, its Jupyter extension and its data sets."""
    files = (file for name in PLOTLY for file in importlib.metadata.files(name) or [])
    return _zipped({str(f): f.read_binary() for f in files if not _UNUSED_PLOTLY.search(str(f))})


def _numpy(wheel: Path) -> bytes:
    """numpy's wheel, without the half of it that is for testing and compiling."""
    with zipfile.ZipFile(wheel) as whole:
        names = (name for name in whole.namelist() if not _UNUSED_NUMPY.search(name))
        return _zipped({name: whole.read(name) for name in names})


def _made_once(name: str, make: Callable[[], bytes]) -> bytes:
    """These take seconds, and follow from the locks and our recipes alone."""
    recipes = cache.fingerprint([Path(__file__), DOCS / "_engine/node/in_pyodide.py"])
    return cache.cached((name, cache.LOCKS, recipes), make, DOWNLOADED)


def _in_folder(name: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Pyodide goes by its files' names, so the hash of the content is in the folder's."""
    digest = hashlib.sha256(b"".join(files.values())).hexdigest()[:8]
    return {f"{name}-{digest}/{file}": content for file, content in files.items()}


def _sizes(files: Mapping[str, bytes]) -> dict[str, int]:
    return {name: len(content) for name, content in files.items()}


def build() -> tuple[dict[str, bytes], dict[str, Any]]:
    """The files, by their place under `assets/`, and the settings that the worker is given."""
    theirs = {name: (PYODIDE / name).read_bytes() for name in _PYODIDE_FILES}
    library = _made_once("library", lambda: base64.b64decode(node.call("precompile")))
    pyodide = _in_folder("python", theirs | {"python_stdlib.zip": library})
    ours = _in_folder("package", {"puzzles.zip": _ours()})
    files, packages = pyodide | ours, {}
    if wheel := numpy_wheel():
        numpy = _made_once(wheel.name, lambda: _numpy(wheel))
        with_numpy = _in_folder("python-numpy", {"numpy.zip": numpy})
        plotly = _in_folder("python-plotly", {"plotly.zip": _made_once("plotly", _plotly)})
        files |= with_numpy | plotly
        # A figure's markup is made with numpy.
        packages = {"numpy": _sizes(with_numpy), "plotly": _sizes(with_numpy | plotly)}
    elif os.environ.get("SITE_URL"):
        raise SystemExit(f"This site must not be published: {_NO_NUMPY}")
    else:
        logging.getLogger(__name__).warning("WARNING -  %s", _NO_NUMPY)  # MkDocs' would be fatal
    return files, {
        "module": next(name for name in pyodide if name.endswith("/pyodide.mjs")),
        "pyodide": _sizes(pyodide),
        "ours": _sizes(ours),
        "packages": packages,
    }
