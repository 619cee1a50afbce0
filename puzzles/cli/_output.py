"""Numbers, progress, tables, JSON and CSV, as the commands print them."""

import csv
import json
import sys
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

from .._chance import percent, to_ascii


def chance_text(chance: float | Decimal) -> str:
    return to_ascii(percent(chance))


def progress(total: int, what: str, unit: str) -> Any:
    """A bar on standard error, if that is a terminal and the work takes more than a moment."""
    from tqdm import tqdm

    return tqdm(total=total, desc=what, unit=f" {unit}", delay=0.5, leave=False, disable=None)


def json_object(row: Mapping[str, object]) -> str:
    """One flat JSON object. JSON has no smallest number, so a Decimal is written as it is."""
    pairs = (
        f"{json.dumps(key)}: {f'{value:e}' if isinstance(value, Decimal) else json.dumps(value)}"
        for key, value in row.items()
    )
    return "{" + ", ".join(pairs) + "}"


def print_csv(rows: Sequence[Mapping[str, object]]) -> None:
    writer = csv.DictWriter(sys.stdout, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
