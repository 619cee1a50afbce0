"""What the parity masks show for one board: the numbers and words of each part, by its name.

docs/chessboard/games/masks-parts.js works out the same in the page, and is tested against this.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..chessboard import Strategy, coin_to_flip, find_key, heads, region
from ..chessboard._board import width
from ._coins import NO_PATH, box, disc
from ._style import Spec

PITCH = 1.2  # from one mask to the next, in widths of a mask


@dataclass(frozen=True)
class Lamp:
    number: int
    watched: list[int]
    heads: int
    worth: int  # what it adds to the square that B names
    wrong: bool
    changed: bool

    @property
    def parity(self) -> str:
        return "odd" if self.heads % 2 else "even"

    @property
    def note(self) -> str:
        return "wrong" if self.wrong else "changed" if self.changed else ""


@dataclass(frozen=True)
class DecodedBoard:
    """A board as B reads it. `solution` is the coin that A has still to flip, if there is one."""

    coins: Sequence[int]
    lamps: list[Lamp]
    named: int
    key: int | None
    flipped: int | None
    solution: int | None


def decode_board(
    coins: Sequence[int], key: int | None, strategy: Strategy | None, flipped: int | None
) -> DecodedBoard:
    named, lamps = find_key(coins, strategy), []
    for r, side in enumerate((strategy or Strategy.default(len(coins))).sides):
        number, watched = 2**r, region(r, side, len(coins))
        wrong, changed = key is not None and bool((named ^ key) & number), flipped in watched
        lamps.append(Lamp(number, watched, heads(coins, r, side), named & number, wrong, changed))
    done = flipped is not None and named == key
    solution = None if key is None or done else coin_to_flip(coins, key, strategy)
    return DecodedBoard(coins, lamps, named, key, flipped, solution)


def _path(pieces: Iterable[str]) -> Spec:
    return {"path": "".join(pieces) or NO_PATH}


def _board(decoded: DecodedBoard) -> dict[str, Spec]:
    coins, cols = decoded.coins, width(len(decoded.coins))
    rows, margin = len(coins) // cols, cols / 40
    places = [(square % cols, square // cols) for square in range(len(coins))]
    hovers = [f"Square {s}: {'heads' if coin else 'tails'}" for s, coin in enumerate(coins)]
    starts = range(0, len(coins), cols)
    x, y = places[decoded.named]
    parts: dict[str, Spec] = {
        "xaxis": {"range": [-0.5 - margin, cols - 0.5 + margin], "tickvals": list(range(cols))},
        "yaxis": {
            "range": [rows - 0.5 + margin, -0.5 - margin],
            "tickvals": list(range(rows)),
            "ticktext": [*starts],
        },
        "squares": {
            "z": [coins[start : start + cols] for start in starts],
            "hovertext": [hovers[start : start + cols] for start in starts],
        },
        "board": _path([box(0, 0, cols, rows)]),
        "sight lines": _path([box(0, y, x + 1, 1), box(x, 0, 1, y + 1)]),
    }
    for face, name in enumerate(["tails", "heads"]):
        shown = [place for place, coin in zip(places, coins, strict=True) if coin == face]
        parts[name] = _path(disc(*place) for place in shown)
        parts[f"{name} letters"] = {"x": [x for x, _ in shown], "y": [y for _, y in shown]}
    for name in "named", "key", "solution", "flipped":
        square = getattr(decoded, name)
        x, y = places[square or 0]
        mark = box(x, y) if name in ("named", "key") else disc(x, y, 0.47)
        parts[name] = _path([] if square is None else [mark])
        if name != "flipped":
            # The key's tag is at the foot of its square, unless the coin to flip needs that place.
            displaced = name == "key" and square == decoded.solution
            edge = y - 0.5 if name == "named" or displaced else y + 0.5
            hidden = square is None or (displaced and square == decoded.named)
            parts[f"{name} tag"] = {"x": x, "y": edge, "visible": not hidden}
    return parts


def _masks(decoded: DecodedBoard) -> dict[str, Spec]:
    coins, lamps, cols = decoded.coins, decoded.lamps, width(len(decoded.coins))
    rows, pitch = len(coins) // cols, cols * PITCH
    stripes = [
        f"{verdict} {parity}" for verdict in ("right", "wrong") for parity in ("odd", "even")
    ]
    paths: dict[str, list[str]] = {
        name: [] for name in [*stripes, "masks", "counted", "changed", "spots"]
    }
    spot = decoded.solution if decoded.flipped is None else decoded.flipped
    for r, lamp in enumerate(lamps):
        left = r * pitch
        places = {square: (left + square % cols, square // cols) for square in range(len(coins))}
        paths["masks"].append(box(left, 0, cols, rows))
        verdict = "wrong" if lamp.wrong else "right"
        paths[f"{verdict} {lamp.parity}"] += [box(*places[s]) for s in lamp.watched]
        paths["counted"] += [disc(*places[s], 0.34) for s in lamp.watched if coins[s]]
        if lamp.changed:
            paths["changed"].append(box(left, 0, cols, rows, 0.06 * cols))
        if spot is not None:
            paths["spots"].append(disc(*places[spot], 0.1 + 0.06 * cols))
    start, margin = (cols - 1 - pitch) / 2, cols / 12
    return {
        "xaxis2": {"range": [start, start + len(lamps) * pitch]},
        "yaxis2": {"range": [rows - 0.5 + margin, -0.5 - margin]},
        **{name: _path(pieces) for name, pieces in paths.items()},
    }


def _advice(decoded: DecodedBoard) -> str:
    wrong = [lamp.number for lamp in decoded.lamps if lamp.wrong]
    if decoded.solution is None:
        return "" if decoded.key is None else "Every lamp is right: that is the key"
    if not wrong:
        return f"That is the key, so A flips the spare coin, <b>{decoded.solution}</b>"
    is_sum = len(wrong) > 1 and sum(wrong) == decoded.solution
    terms = f"{' + '.join(map(str, wrong))} = " if is_sum else ""
    return f"For key {decoded.key}, flip coin {terms}<b>{decoded.solution}</b>"


def _sum(decoded: DecodedBoard) -> dict[str, Spec]:
    cols = width(len(decoded.coins))
    placed = [((cols - 1) / 2 + r * cols * PITCH, lamp) for r, lamp in enumerate(decoded.lamps)]
    labels: dict[str, list[tuple[float, object]]] = {
        "counts": [(x, f"{lamp.heads} head{'s' * (lamp.heads != 1)}") for x, lamp in placed],
        "notes": [(x, lamp.note) for x, lamp in placed if lamp.note],
        "worths": [(x, lamp.worth) for x, lamp in placed if lamp.worth],
        "zeros": [(x, 0) for x, lamp in placed if not lamp.worth],
        "pluses": [(x - cols * PITCH / 2, "+") for x, _ in placed[1:]],
    }
    for parity in "odd", "even":
        labels[f"{parity} lamps"] = [(x, one.number) for x, one in placed if one.parity == parity]
        labels[parity] = [(x, parity) for x, lamp in placed if lamp.parity == parity]
    return {
        **{
            name: {"x": [x for x, _ in row], "text": [str(text) for _, text in row]}
            for name, row in labels.items()
        },
        "total": {"text": f"= <b>{decoded.named}</b>, the square that B names"},
        "advice": {"text": _advice(decoded) or " "},
    }


def parts(decoded: DecodedBoard) -> dict[str, Spec]:
    """What each axis, trace, shape and annotation of the figure holds."""
    return _board(decoded) | _masks(decoded) | _sum(decoded)


def table(decoded: DecodedBoard) -> list[list[object]]:
    """A row for each lamp. The last two columns are there only with a key, or after a flip."""
    lamps = decoded.lamps
    columns: dict[str, Sequence[object]] = {
        "Lamp": [lamp.number for lamp in lamps],
        "Heads": [lamp.heads for lamp in lamps],
        "Parity": [lamp.parity for lamp in lamps],
        "Worth": [lamp.worth for lamp in lamps],
    }
    if decoded.key is not None:
        columns[f"For key {decoded.key}"] = ["wrong" if lamp.wrong else "right" for lamp in lamps]
    if decoded.flipped is not None:
        changes = ["changed" if lamp.changed else "same" for lamp in lamps]
        columns[f"After coin {decoded.flipped}"] = changes
    return [list(columns), *map(list, zip(*columns.values(), strict=True))]
