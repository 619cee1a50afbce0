"""`make new-page` and `make new-puzzle`."""

import sys

from .. import ROOT
from . import new_page, new_puzzle

kind, name = sys.argv[1:]
try:
    made = [new_page.create(name)] if kind == "new-page" else new_puzzle.create(name)
except ValueError as error:
    sys.exit(f"{kind}: {error}")
print("Created:", *(f"  {file.relative_to(ROOT)}" for file in made), sep="\n")
if kind == "new-puzzle":
    print(
        f"It is about dice, for you to turn into yours. Test it with .venv/bin/pytest tests/{name}"
    )
print("Next: `make serve` to see it, then `make check`.")
