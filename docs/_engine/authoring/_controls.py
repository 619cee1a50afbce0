"""Native controls, which choose one of a figure's or a picture's states."""

import inspect
import json
import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from html import escape
from itertools import islice, product
from typing import Any

MOST_COMBINATIONS = 256


@dataclass(frozen=True)
class Parameter:
    name: str
    words: list[str]  # for each of the values
    values: list[Any]
    first: int
    has_back_and_next: bool = False

    @property
    def label(self) -> str:
        words = self.name.replace("_", " ")
        return words if len(words) == 1 else words[0].upper() + words[1:]


def parameters(
    function: Callable[..., object], given: Mapping[str, Iterable[Any]]
) -> list[Parameter]:
    """Each begins on the function's own default, if that is one of its options."""
    found, signature = [], inspect.signature(function).parameters
    for name, listed in given.items():
        if isinstance(listed, str) or not isinstance(listed, Iterable):
            raise TypeError(f"{name} must be a list, a range or a dict of options, not {listed!r}")
        pairs = listed.items() if isinstance(listed, Mapping) else ((_words(v), v) for v in listed)
        options = {str(words): value for words, value in islice(pairs, 10 * MOST_COMBINATIONS)}
        if len(options) < 2:
            raise ValueError(f"{name} needs at least two options")
        default, values = getattr(signature.get(name), "default", None), list(options.values())
        first = values.index(default) if default in values else 0
        found.append(Parameter(name, list(options), values, first))
    if (states := math.prod(len(p.values) for p in found)) > MOST_COMBINATIONS:
        sizes = " × ".join(f"{len(p.values)} of {p.name}" for p in found)
        raise ValueError(
            f"{sizes} make {states:,} combinations, and each is drawn beforehand: "
            f"give at most {MOST_COMBINATIONS}"
        )
    return found


def _words(value: object) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    return str(value)


def states(found: list[Parameter]) -> list[dict[str, Any]]:
    """Every combination, with the last parameter changing fastest."""
    combinations = product(*(p.values for p in found))
    return [dict(zip((p.name for p in found), values, strict=True)) for values in combinations]


def first_state(found: list[Parameter]) -> int:
    return list(product(*(range(len(p.values)) for p in found))).index(
        tuple(p.first for p in found)
    )


def _control(parameter: Parameter) -> str:
    label, words = escape(parameter.label), [escape(words) for words in parameter.words]
    first, data = parameter.first, f'data-words="{escape(json.dumps(parameter.words))}"'
    if len(words) <= 4 and sum(map(len, words)) <= 32:
        buttons = "".join(
            f'<button type="button" aria-pressed="{str(i == first).lower()}">{one}</button>'
            for i, one in enumerate(words)
        )
        group = f'class="choice" role="group" aria-label="{label}"'
        return f"<div {group} {data}>{label} {buttons}</div>"
    if len(words) > 4 and all(isinstance(value, int | float) for value in parameter.values):
        slider = (
            f'<label class="wide" {data}>{label} <input type="range" min="0" '
            f'max="{len(words) - 1}" value="{first}" aria-valuetext="{words[first]}" '
            'autocomplete="off">'
        )
        if parameter.has_back_and_next:  # and a sentence, which names the step
            step = '<button type="button" data-by="{}">{}</button>'.format
            return f"{step(-1, 'Back')}{slider}</label>{step(1, 'Next')}"
        width = max(map(len, words))
        return f'{slider}<b aria-hidden="true" style="width:{width}ch">{words[first]}</b></label>'
    options = "".join(
        f"<option{' selected' if i == first else ''}>{w}</option>" for i, w in enumerate(words)
    )
    return f'<label {data}>{label} <select autocomplete="off">{options}</select></label>'


def markup(found: list[Parameter]) -> str:
    return f'<div class="controls parameters">{"".join(map(_control, found))}</div>'
