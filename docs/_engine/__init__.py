"""Everything that builds and checks the site. README.md, in this folder, is the way in."""

import os
from pathlib import Path

DOCS = Path(__file__).parents[1]
ROOT = DOCS.parent


def site_url() -> str:
    """Where the site will be, with a slash at the end. By default, where `make serve` has it."""
    local = f"http://127.0.0.1:{os.environ.get('PORT', 8000)}"
    return (os.environ.get("SITE_URL") or local).rstrip("/") + "/"
