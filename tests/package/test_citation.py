"""CITATION.cff says what the package says of itself."""

import tomllib
from pathlib import Path

import yaml

import puzzles

ROOT = Path(__file__).parents[2]


def test_the_citation_has_the_version_and_licence_of_the_package():
    citation = yaml.safe_load((ROOT / "CITATION.cff").read_text(encoding="utf-8"))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert citation["version"] == puzzles.__version__
    assert citation["license"] == project["license"]
