"""Installing the package from the site, and the tools that build it."""

import importlib.util
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from _engine import ROOT
from _engine.build import downloads
from support import server

BACKEND = ["hatchling", "packaging", "pathspec", "pluggy", "tomlkit", "trove_classifiers"]


def test_one_line_installs_the_package_and_then_any_change_of_its_code(built, tmp_path):
    # pip gets the build backend from here, so that the test needs no index.
    (tmp_path / "backend").mkdir()
    for name in BACKEND:
        (tmp_path / "backend" / name).symlink_to(Path(importlib.util.find_spec(name).origin).parent)
    env = {**os.environ, "PYTHONPATH": str(tmp_path / "backend"), "PIP_CACHE_DIR": str(tmp_path)}
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "env"], check=True)
    python = tmp_path / "env/bin/python"

    def installed(url):
        pip = [sys.executable, "-m", "pip", "--quiet", "--python", python, "install", "--upgrade"]
        pip += ["--no-index", "--no-deps", "--no-build-isolation"]
        subprocess.run([*pip, f"seemingly-impossible[plot] @ {url}"], env=env, check=True)
        code = "import puzzles; print(puzzles.__version__, puzzles.prediction.VIDEO.start)"
        return subprocess.check_output([python, "-c", code], cwd=tmp_path, text=True).split()

    site = tmp_path / "site"
    shutil.copytree(built / "downloads", site / "downloads")
    with server.serve(site) as address:
        assert installed(address + downloads.ARCHIVE)[1] == "(3,)"
        assert (tmp_path / "env/bin/puzzles").exists()

        edited = tmp_path / "edited"
        shutil.copytree(ROOT / "puzzles", edited / "puzzles")
        for name in ("pyproject.toml", "README.md", "LICENSE"):
            shutil.copy(ROOT / name, edited)
        with (edited / "puzzles/prediction/__init__.py").open("a") as file:
            file.write("VIDEO = Trick(Grid(1, 1), [1], [])\n")
        (site / downloads.ARCHIVE).write_bytes(downloads.archive(edited))
        server.zipped.cache_clear()
        assert installed(address + downloads.ARCHIVE)[1] == "(1,)"


def test_the_page_s_install_line_names_the_site_that_it_is_on(visit, site):
    page = visit("reference/")
    page.locator("[data-language=sh]").get_by_role("button", name="Copy").click()
    lines = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert "-m venv" in lines[0]
    assert lines[-1].endswith(f'--upgrade "seemingly-impossible[plot] @ {site}{downloads.ARCHIVE}"')


def test_the_locks_name_every_dependency_and_no_address():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    wanted = [*project["project"]["dependencies"], *project["dependency-groups"]["dev"]]
    lock = (ROOT / "requirements.txt").read_text()
    pinned = dict(re.findall(r"^([\w-]+)==(\S+)", lock, re.MULTILINE))
    for requirement in map(Requirement, wanted):
        assert pinned[canonicalize_name(requirement.name)] in requirement.specifier
    assert "://" not in lock
    assert '"resolved"' not in (ROOT / "package-lock.json").read_text()


@pytest.mark.parametrize(
    ("missing", "words"), [("node", "Node 20"), ("ensurepip", "python3-venv"), ("python", "3.11")]
)
def test_a_missing_tool_is_one_clear_line_before_anything_is_installed(tmp_path, missing, words):
    for name in ("Makefile", "requirements.txt", "pyproject.toml", "package-lock.json"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / f"{missing}.py").write_text("raise ImportError")
    (tmp_path / "python3").symlink_to("/bin/false" if missing == "python" else sys.executable)
    for program in "bash", "cat", "cksum", "id":
        (tmp_path / program).symlink_to(shutil.which(program))
    make = [shutil.which("make"), "--no-print-directory", "serve"]
    result = subprocess.run(
        make, cwd=tmp_path, env={"PATH": str(tmp_path)}, capture_output=True, text=True
    )
    ours, makes = result.stderr.splitlines()
    assert words in ours
    assert makes.startswith("make: ***")
    assert not (tmp_path / ".venv").exists()
