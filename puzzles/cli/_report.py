"""A verdict on a trick, as JSON or as text."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from .._chance import count_text, in_ascii
from ..prediction import Trick, Verdict
from ..prediction._counts import Counts
from ..prediction._reach import Reach
from ..prediction._verify import problem
from ._output import progress


def field_names(fields: Iterable[int]) -> str:
    names = [str(field) for field in fields]
    if not names:
        return "nothing"
    return f"field {names[0]}" if len(names) == 1 else f"fields {', '.join(names)}"


def _quantity(number: str, noun: str) -> str:
    return f"1 {noun}" if number == "1" else f"{in_ascii(number)} {noun}s"


@contextmanager
def _counting(trick: Trick) -> Iterator[Counts]:
    with progress(sum(stage.moves for stage in trick.stages), "Counting games", "moves") as bar:
        yield Counts(trick, on_move=bar.update)


def as_json(trick: Trick, verdict: Verdict, count: bool) -> str:
    games, fault = None, verdict.counterexample
    if count:
        with _counting(trick) as counts:
            games = counts.total()
    return json.dumps(
        {
            "sound": verdict.sound,
            "final": verdict.final,
            "games": games,
            "counterexample": fault and fault.path,
            "reason": fault and fault.reason,
            "stage": fault and fault.stage,
            "other_path": fault and fault.other_path,
        }
    )


def as_text(trick: Trick, verdict: Verdict, count: bool) -> Iterator[str]:
    reach = Reach(trick)
    games, total = dict.fromkeys(reach.stages, ""), "add --count for the number of games"
    if count:
        with _counting(trick) as counts:
            for number in games:
                so_far = count_text(sum(counts.after(number).values()))
                games[number] = f" ({_quantity(so_far, 'game')})"
            total = _quantity(f"{counts.total():,}", "game")
    for number, stage in enumerate(trick.stages, 1):
        moves = _quantity(f"{stage.moves:,}", "move")
        yield f"Stage {number}: {moves}, then remove {field_names(stage.remove)}{games[number]}"
        yield reach.draw(number) + "\n"
    if (fault := verdict.counterexample) is None:
        yield f"Sound: every game ends on field {verdict.final[0]} ({total})."
        return
    yield f"Broken: {problem(fault, field_names(verdict.final))}."
    for name, path in ("Counterexample", fault.path), ("Another ending", fault.other_path):
        if path:
            yield f"{name}: {' -> '.join(map(str, path))}"
