"""Copies of the project, with the small site of tests/engine/site in place of the real one."""

import fcntl
import os
import shutil
from pathlib import Path

from _engine import ROOT
from support import server

FIXTURE_SITE = ROOT / "tests/engine/site"


def copy_project(folder, pages=FIXTURE_SITE):
    """The package and the engine, with the pages in a folder, or with none."""
    ignored = shutil.ignore_patterns("__pycache__")
    for name in ("puzzles", "docs/_engine", "docs/embed", "docs/assets"):
        shutil.copytree(ROOT / name, folder / name, ignore=ignored)
    if pages:
        shutil.copytree(pages, folder / "docs", ignore=ignored, dirs_exist_ok=True)
    for file in filter(Path.is_file, ROOT.iterdir()):
        shutil.copy(file, folder)
    (folder / ".cache").mkdir()
    for name in ("node_modules", ".cache/browser"):
        (folder / name).symlink_to(ROOT / name)
    return folder


def built_once(tmp_path_factory, name, project):
    """A site that one worker builds for all. The variable of its name may give one to reuse."""
    if reused := os.environ.get(name):
        return Path(reused).resolve()
    shared = tmp_path_factory.getbasetemp()
    if os.environ.get("PYTEST_XDIST_WORKER"):
        shared = shared.parent
    with (shared / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared / name).exists():
            result = server.build(shared / f"{name}.partial", project())
            assert result.returncode == 0, result.stdout
            (shared / f"{name}.partial").rename(shared / name)
    return shared / name
