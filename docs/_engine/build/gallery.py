"""The guide's tables of shapes and tones, drawn by the code that they show."""

import inspect
import re
from html import escape
from typing import get_args

from ..authoring import draw
from ..authoring._picture import picture
from ..authoring.markup import Html, table

SAMPLES = [
    "box((0, 0), 1, holds=4)",
    "slip((0, 0), 4)",
    "note((0, 0), 9)",
    "coin((0, 0), heads=True)",
    "dot((0, 0), 2, size=28)",
    'tag((0, 0), "You")',
    'icon(note((0, 0)), "M4 20 12 4l8 16z")',
    'person((0, 0), "A", hat="blue")',
    'bar((0, 0), 50, -30, "1/2")',
    "ring((0, 0), 40, dashed=True)",
    "arrow((0, 0), (56, 0), bend=12)",
    "line([(0, 0), (25, 30), (56, 0)])",
    'label((0, 0), "Words")',
    "group((0, 0), note((0, 0)), dot((0, 0)))",
]


def _drawn(shape: draw.Shape) -> Html:
    left, top, right, bottom = shape.bounds
    height = round(bottom - top + 6)
    return Html(
        f'<svg class="drawing" style="width:64px" height="{height}" aria-hidden="true" '
        f'viewBox="{(left + right) / 2 - 32:.0f} {top - 3:.0f} 64 {height}" text-anchor="middle">'
        f"{shape.element()}</svg>"
    )


def _about(name: str, call: str) -> Html:
    function = getattr(draw, name)
    parameters = inspect.signature(function).parameters.values()
    options = ", ".join(p.name for p in parameters if p.kind is p.KEYWORD_ONLY)
    words = re.sub("`(.+?)`", r"<code>\1</code>", escape(function.__doc__ or "", quote=False))
    more = f" Options: {options}." if options else ""
    return Html(f"<code>draw.{escape(call)}</code><br>{words}{more}")


def shapes() -> str:
    rows = [
        [_drawn(eval(call, vars(draw).copy())), _about(call.split("(")[0], call)]
        for call in SAMPLES
    ]
    return table([["Shape", "Code"], *rows])


def tones() -> str:
    """Each tone on a note, with its name."""
    names = get_args(draw.Tone)
    places = draw.in_rows(len(names), 5, 68)
    drawn = [
        [draw.note((x, y), 1, size=34, tone=tone), draw.label((x, y + 29), tone, size=12)]
        for (x, y), tone in zip(places, names, strict=True)
    ]
    words = (
        "Gold is a thing to pick up, blue is possible or chosen, and orange is wrong or changed."
    )
    return Html(picture([draw.Scene(drawn)], [words], "The tones", "the-tones"))
