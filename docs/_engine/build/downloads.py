"""The package, as readers install it from the site.

The install line names a source archive by its address, so pip never asks an index for our name.
The address has no version, so the line never changes. The version inside ends in a hash of the
code, so that pip replaces an installed copy whenever the code differs.
"""

import re
import shutil
import tempfile
from pathlib import Path

from hatchling.builders.sdist import SdistBuilder

from .. import ROOT, site_url
from ..pages.cache import fingerprint

# With a hyphen in its name, pip would take part of it for a version, and keep what it built.
ARCHIVE = "downloads/seemingly_impossible.tar.gz"
_VERSION = re.compile(r'^(__version__ = ".*)"$', re.MULTILINE)


def url() -> str:
    return site_url() + ARCHIVE


def archive(root: Path = ROOT) -> bytes:
    code = fingerprint([root / "pyproject.toml", *root.glob("puzzles/**/*.py")])
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        shutil.copytree(root / "puzzles", copy / "puzzles", ignore=shutil.ignore_patterns("*.pyc"))
        for name in ("pyproject.toml", "README.md", "LICENSE"):
            shutil.copy(root / name, copy)
        top = copy / "puzzles/__init__.py"
        top.write_text(_VERSION.sub(rf'\1+h{code[:8]}"', top.read_text("utf-8")), "utf-8")
        return Path(next(iter(SdistBuilder(folder).build(versions=["standard"])))).read_bytes()
