"""The notebooks that readers download, run where there is nothing but ipykernel and pip."""

import subprocess
import sys
import sysconfig
import zipfile
from importlib import metadata
from pathlib import Path
from urllib.parse import unquote

import nbformat
from bs4 import BeautifulSoup
from nbclient import NotebookClient
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from _engine.build import notebook_downloads
from _engine.build.downloads import ARCHIVE
from _engine.pages import notebook_files
from support import server


def with_dependencies(*names):
    found, waiting = {}, list(names)
    for name in waiting:
        if canonicalize_name(name) not in found:
            found[canonicalize_name(name)] = package = metadata.distribution(name)
            needs = map(Requirement, package.requires or ())
            waiting += [n.name for n in needs if not n.marker or n.marker.evaluate({"extra": ""})]
    return found


def kernel_alone(folder):
    """Make an environment with ipykernel and pip, linked from this one. Returns their packages."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    library = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    packages = with_dependencies("ipykernel", "pip")
    for package in packages.values():
        for top in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
            (library / top).symlink_to(package.locate_file(top))
    return packages


def write_wheel(package, folder):
    """An installed package as a wheel again, so that the test needs no index."""
    name = f"{canonicalize_name(package.name).replace('-', '_')}-{package.version}-py3-none-any.whl"
    with zipfile.ZipFile(folder / name, "w") as wheel:
        for file in package.files:
            if not {"..", "__pycache__", "tests", "labextension"}.intersection(file.parts):
                wheel.write(file.locate(), file)


def test_a_downloaded_notebook_installs_what_it_needs_and_runs(built, tmp_path, monkeypatch):
    present = kernel_alone(tmp_path / "env")
    assert not {"numpy", "plotly", "nbformat"}.intersection(present)
    wanted = with_dependencies("numpy", "PyYAML", "tqdm", "plotly", "nbformat", "hatchling")
    for name in wanted.keys() - present.keys() | with_dependencies("hatchling").keys():
        write_wheel(wanted[name], tmp_path)
    for name, value in {"NO_INDEX": 1, "FIND_LINKS": tmp_path, "COMPILE": 0}.items():
        monkeypatch.setenv(f"PIP_{name}", str(value))
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setenv("PIP_CACHE_DIR", str(tmp_path / "cache"))
    kernel = [str(tmp_path / "env/bin/python"), "-m", "ipykernel", "-f", "{connection_file}"]

    address = "chessboard/notebook/"  # the build has run them all, and each has the same line
    page = BeautifulSoup((built / address / "index.html").read_text("utf-8"), "html.parser")
    file = unquote(page.select_one("a[download][href$='.ipynb']")["href"])
    notebook = nbformat.read(built / address / file, 4)
    nbformat.validate(notebook)
    install, *code = (cell for cell in notebook.cells if cell.cell_type == "code")
    assert [s["data-copy"] for s in page.select(".snippet.cell")] == [
        cell.source.strip("\n") + "\n" for cell in code
    ]
    assert server.PUBLISHED + ARCHIVE in install.source
    client = NotebookClient(notebook, resources={"metadata": {"path": tmp_path}})
    client.km = client.create_kernel_manager()
    client.km.kernel_spec.argv = kernel
    with server.serve(built) as site:
        install.source = install.source.replace(server.PUBLISHED, site)
        client.execute()
    shown = [output.get("data", {}) for cell in code for output in cell.outputs]
    figures = [output for output in shown if "application/vnd.plotly.v1+json" in output]
    assert len(figures) == len(page.select(".figure"))
    # What a JupyterLab tab shows until a reload brings it Plotly's extension.
    assert all("Plotly.newPlot" in figure["text/html"] for figure in figures)
    assert (tmp_path / "env/bin/puzzles").exists()


def test_a_download_that_is_contributed_back_does_not_run_its_install_cell(tmp_path):
    original, downloaded = tmp_path / "original.ipynb", tmp_path / "downloaded.ipynb"
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("1")]), original)
    downloaded.write_bytes(notebook_downloads.content(original))
    assert list(notebook_files.code(downloaded).values()) == ["1"]
