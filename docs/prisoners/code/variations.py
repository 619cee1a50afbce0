"""The values and the pictures of variations.md, in the order in which it uses them."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import product

from embed import Point, Scene, Shape, Tone, draw, percent
from puzzles import prisoners

from .shapes import SIZE, Places, Room, in_row, link, links, on_ring, opened, rooms, verdict

# Values

roughly = percent(prisoners.win_probability(100), 0)
limit = percent(prisoners.dickman(2))
with_49, with_50 = (percent(prisoners.win_probability(99, looks)) for looks in (49, 50))
overcounted = f"{1 - sum(1 / length for length in range(31, 101)):.2f}".replace("-", "−")


def by_share() -> list[list[str]]:
    rows = [["Share opened", "120 prisoners", "12,000 prisoners", "Limit"]]
    for u in range(2, 6):
        teams = [prisoners.win_probability(n, n // u) for n in (120, 12_000)]
        rows.append([f"1/{u}", *(percent(p, 3) for p in [*teams, prisoners.dickman(u)])])
    return rows


# Labels


def caption(at: Point, length: int, looks: int) -> Shape:
    if length > looks:
        return draw.label(at, f"Loop of {length}:\ntoo long", tone="orange", bold=True)
    return draw.label(at, f"Loop of {length}", tone="blue")


# The story so far


def so_far() -> Scene:
    """A room that is won beside one that is lost."""
    shapes, looks = [], 2
    examples = {(3, 4, 1, 2): [(50, -22), (50, 42)], (2, 3, 1, 4): [(206, 0), (302, 20)]}
    for (room, centres), middle in zip(examples.items(), (50, 236), strict=True):
        for loop, centre in zip(prisoners.loops(room), centres, strict=True):
            ring, long = on_ring(loop, centre, 43), len(loop) > looks
            shapes += links(ring, loop, "orange" if long else "blue")
            shapes += opened(ring, room, "orange" if long else "gold")
        won = prisoners.team_wins(room, looks)
        words = f"{looks} looks: {'a win' if won else 'a loss'}"
        shapes.append(draw.label((middle, 82), words, tone="blue" if won else "orange", bold=True))
    return Scene(shapes)


# The warden knows the plan

RIGGED = 2, 3, 4, 1
SECRET = 1, 4, 3, 2


def renamed(places: Places, secret: Sequence[int], tone: Tone = "gold") -> list[Shape]:
    """The warden's boxes, labelled from the secret list. Changed ones are blue."""
    return [
        draw.box(
            places[real],
            name,
            holds=RIGGED[real - 1],
            size=SIZE,
            tone=tone if name == real else "blue",
            name=f"real {real}",
        )
        for name, real in enumerate(secret, 1)
    ]


def renaming() -> list[Scene]:
    (loop,) = prisoners.loops(RIGGED)
    ring, looks = on_ring(loop, (0, 0), 84), len(loop) // 2
    seen = prisoners.loops(prisoners.relabel(RIGGED, SECRET))
    pieces = [[SECRET[name - 1] for name in piece] for piece in seen]
    apart = {box: (1.35 * x, 0.9 * y) for box, (x, y) in ring.items()}
    a, b = (name for name, real in enumerate(SECRET, 1) if name != real)

    def old_names(places: Places) -> list[Shape]:
        spots = {box: (x, y + (32 if y > 0 else -32)) for box, (x, y) in places.items()}
        return [draw.label(spots[box], f"really {box}", name=f"was {box}") for box in (a, b)]

    return [
        Scene(
            renamed(ring, sorted(loop), "orange"),
            links(ring, loop, "orange"),
            caption((0, 0), len(loop), looks),
        ),
        Scene(
            renamed(ring, SECRET),
            [arrow.faded(0.4) for arrow in links(ring, loop, "orange")],
            old_names(ring),
        ),
        Scene(
            renamed(apart, SECRET),
            [links(apart, piece) for piece in pieces],
            old_names(apart),
            [
                draw.label((apart[piece[0]][0] * 1.6, 0), f"Loop\nof {len(piece)}", tone="blue")
                for piece in pieces
            ],
        ),
    ]


def every_list() -> list[Scene]:
    seen = {secret: prisoners.relabel(RIGGED, secret) for secret in rooms(4)}

    def lined_up(secret: tuple[int, ...], y: float) -> list[Shape]:
        places = in_row(secret, (72, y), 62)
        words = {"Really": -33, "Called": -13, "Slip": 8}
        return [
            *renamed(places, secret),
            *(draw.label((x, y - 33), real, size=16) for real, (x, _) in places.items()),
            *(draw.label((34, y + dy), w, align="right", tone="muted") for w, dy in words.items()),
        ]

    def cards(order: Sequence[tuple[int, ...]], judged: bool = False) -> list[Shape]:
        shapes = []
        for i, secret in enumerate(order):
            won = prisoners.team_wins(seen[secret])
            tone: Tone = ("blue-tint" if won else "orange-tint") if judged else "plain"
            card = [
                draw.label((0, -10), " ".join(map(str, secret)), size=12, tone="muted"),
                draw.bar((-25, 0), 50, 22, " ".join(map(str, seen[secret])), tone=tone),
                verdict((0, 31), won) if judged else None,
            ]
            at = (i % 6 * 56, i // 6 * 62)
            shapes.append(draw.group(at, card, name=f"card {secret}"))
        return shapes

    return [
        Scene(lined_up(SECRET, 56)),
        Scene(
            draw.group((0, 0), lined_up(SECRET, 56)),
            lined_up((3, 1, 4, 2), 172),
            draw.ring((72, 104), 54, 192, tone="orange", dashed=True),
        ),
        Scene(cards(list(seen))),
        Scene(cards(sorted(seen, key=seen.__getitem__), judged=True)),
    ]


# A friend on the inside


def swapped(room: Room, a: int, b: int) -> list[int]:
    return [room[{a: b, b: a}.get(box, box) - 1] for box in range(1, len(room) + 1)]


def pinch() -> list[Scene]:
    room = 5, 7, 8, 6, 2, 3, 4, 1
    (loop,) = prisoners.loops(room)
    a, b = prisoners.best_swap(room) or (1, 1)
    after, looks = swapped(room, a, b), len(room) // 2
    ring = on_ring(loop, (0, 0), 104)
    pinched = {
        box: (x * 1.3, y * 1.7) if abs(x) > abs(y) else (x * 1.05, y * 0.39)
        for box, (x, y) in ring.items()
    }
    centres = [(-88.0, 0.0), (88.0, 0.0)]
    pieces = prisoners.loops(after)
    parted: Places = {}
    for piece, centre, turn in zip(pieces, centres, (45, -45), strict=True):
        first = piece.index(a if a in piece else room[a - 1])
        parted |= on_ring(piece[first:] + piece[:first], centre, 62, turn)

    def in_hand(slips: Room, tone: Tone) -> list[Shape]:
        """The pinched loop, in which the two slips and their arrows stand out."""
        shapes = opened(pinched, slips)
        for box, (x, y) in pinched.items():
            arrow = link(pinched, box, slips[box - 1], tone)
            if box in (a, b):
                shapes += [arrow, draw.slip((x, y + 7), slips[box - 1], size=23, tone="blue")]
            else:
                shapes.append(arrow.faded(0.55))
        return shapes

    return [
        Scene(
            opened(ring, room, "orange"),
            links(ring, loop, "orange"),
            caption((0, 0), len(loop), looks),
        ),
        Scene(in_hand(room, "orange")),
        Scene(in_hand(after, "blue")),
        Scene(
            opened(parted, after),
            [links(parted, piece) for piece in pieces],
            [caption((x, 84), len(p), looks) for p, (x, _) in zip(pieces, centres, strict=True)],
        ),
    ]


# Any number of looks


def smaller_puzzle() -> list[Scene]:
    room, looks = (4, 5, 2, 1, 6, 3), 2
    n, first = len(room), prisoners.loops(room)[0]
    rest = [box for box in sorted(room) if box not in first]
    pair = on_ring(first, (70, 100), 48)
    square = dict(zip(rest, draw.in_rows(len(rest), 2, 52, (214, 74)), strict=True))
    chances = [prisoners.win_fraction(n - length, looks) for length in range(1, looks + 1)]
    loop = [*links(pair, first), *opened(pair, room)]
    others = [draw.box(at, box, size=SIZE) for box, at in square.items()]

    def case(length: int) -> list[Shape]:
        """A row of the boxes, with box 1's loop first."""
        y, short = 36 * length - 14, length <= looks
        tone: Tone = "blue" if short else "orange"
        places = draw.in_rows(n, n, 28, (84, y))
        # The example's own boxes glide into its row.
        names = [f"box {box}" if length == len(first) else "" for box in first + rest]
        return [
            draw.label((30, y), f"Loop of {length}", size=13, tone=tone),
            draw.ring((84 + 14 * (length - 1), y), 28 * length, 28, tone=tone),
            *(
                draw.box(
                    at,
                    None if i else 1,
                    size=20,
                    tone=tone if i < length else "gold",
                    name=names[i] or f"case {length} {i}",
                )
                for i, at in enumerate(places)
            ),
        ]

    def outcome(length: int) -> Shape:
        at = 248, 36 * length - 14
        if length > looks:
            return draw.label(at, "too long: 0", align="left", tone="orange")
        words = f"p({n - length}) = {chances[length - 1]}"
        return draw.label(at, words, align="left", tone="blue", bold=True)

    cases = [case(length) for length in range(1, n + 1)]
    return [
        Scene(loop, others),
        Scene(
            [shape.faded(0.35) for shape in loop],
            others,
            draw.ring((240, 100), 116, 116, dashed=True),
            draw.label((240, 176), f"p({len(rest)})", size=18, tone="blue", bold=True),
        ),
        Scene(cases, [outcome(length) for length in range(1, n + 1)]),
        Scene(
            cases,
            [outcome(length) for length in range(1, n + 1)],
            draw.label(
                (165, 36 * n + 22),
                f"p({n}) = ({' + '.join(map(str, chances))}) ÷ {n} = {sum(chances) / n}",
                size=16,
                bold=True,
            ),
        ),
    ]


def window(looks: int = 8, boxes_per_look: float = 2) -> Scene:
    """A bar for each number of boxes, on a scale that is the same for any number of looks."""
    unit, height, u = 92, 150, boxes_per_look
    most = 3  # boxes per look, on the axis
    n, width = round(u * looks), unit / looks
    chances = [prisoners.win_probability(m, looks) if m > looks else 1 for m in range(n + 1)]
    bars = [
        draw.bar(
            (m * width, 0),
            width,
            -height * chance,
            tone="gold" if m == n else "blue-tint" if m >= n - looks else "muted",
            name=f"bar {m}/{looks}",
        )
        for m, chance in enumerate(chances)
    ]
    curve = [(t / 20, prisoners.dickman(t / 20)) for t in [0, *range(20, 20 * most + 3)]]
    left, right, top = (u - 1) * unit, u * unit, -height * chances[n - looks]
    above = (right + max(5, width / 3), -height * chances[n] - 20)
    return Scene(
        bars,
        draw.line([(0, 0), (curve[-1][0] * unit + unit / 4, 0)], thin=True),
        draw.line([(t * unit + width / 2, -height * p) for t, p in curve], tone="ink", dashed=True),
        draw.line(
            [(left, top - 6), (left, top - 12), (right, top - 12), (right, top - 6)],
            tone="blue",
            name="bracket",
        ),
        draw.label(((left + right) / 2, top - 24), f"{looks} bars", tone="blue", name="count"),
        draw.label(above, f"p({n})", align="left", name="last"),
        [draw.label((-6, -height * p), p, size=12, tone="muted", align="right") for p in (0, 1)],
        [
            draw.label((t * unit + width / 2, 12), t * looks, size=12, tone="muted", name=f"x {t}")
            for t in range(most + 1)
        ],
        draw.label((1.6 * unit, 30), "Boxes", size=13, tone="muted"),
        n=n,
        exact=percent(chances[n], 1),
        curve=percent(prisoners.dickman(u), 1),
    )


# Can any plan do better? The open game and the real one, played by any plan

Plan = Callable[[Room, int], list[int]]  # the boxes that a prisoner visits, as far as their slip


def follow_the_slips(room: Room, prisoner: int) -> list[int]:
    return prisoners.search(room, prisoner, len(room)).opened


def until_found(room: Room, prisoner: int, boxes: list[int]) -> list[int]:
    return boxes[: boxes.index(room.index(prisoner) + 1) + 1]


def go_right(room: Room, prisoner: int) -> list[int]:
    """From your own box along the row, and round again from the left."""
    n = len(room)
    return until_found(room, prisoner, [(prisoner - 1 + i) % n + 1 for i in range(n)])


def from_the_end(room: Room, prisoner: int) -> list[int]:
    return until_found(room, prisoner, list(range(len(room), 0, -1)))


def open_game(room: Room, plan: Plan) -> dict[int, list[int]]:
    """Each prisoner who takes a turn, with the boxes that they open."""
    turns: dict[int, list[int]] = {}
    seen: set[int] = set()
    for prisoner in sorted(room):
        if room.index(prisoner) + 1 not in seen:
            turns[prisoner] = [box for box in plan(room, prisoner) if box not in seen]
            seen.update(turns[prisoner])
    return turns


def log(room: Room, plan: Plan) -> list[list[int]]:
    """The slips as they appear in the open game, turn by turn."""
    return [[room[box - 1] for box in turn] for turn in open_game(room, plan).values()]


def team_chance(n: int, looks: int, plan: Plan, *, stay_open: bool) -> Fraction:
    def searches(room: Room) -> Iterable[list[int]]:
        return open_game(room, plan).values() if stay_open else (plan(room, p) for p in room)

    wins = sum(all(len(search) <= looks for search in searches(room)) for room in rooms(n))
    return Fraction(wins, len(rooms(n)))


def plans_by_wins() -> Counter[int]:
    """With three boxes and two looks, how many of the team's plans win each number of rooms."""
    boxes = {1, 2, 3}

    def rooms_won(prisoner: int) -> Iterator[set[Room]]:
        for first in boxes:
            for seconds in product(boxes - {first}, repeat=2):
                after = dict(zip(boxes - {prisoner}, seconds, strict=True)) | {prisoner: first}
                yield {r for r in rooms(3) if r[after[r[first - 1]] - 1] == prisoner}

    return Counter(len(a & b & c) for a, b, c in product(*map(rooms_won, boxes)))


# The pictures of that proof

WON_BY_GOING_RIGHT = 5, 1, 3, 2, 4, 6
LOOPED = 4, 2, 5, 6, 3, 1
LOOKS = 3


def written_log(
    turns: list[list[int]], first: Point, pitch: float, size: float = 26
) -> list[Shape]:
    """Slips in a row, with a bar after each turn. A slip that ends a turn is blue."""
    (x, y), shapes = first, []
    for turn in turns:
        for slip in turn:
            tone: Tone = "blue" if slip == turn[-1] else "plain"
            shapes.append(draw.slip((x, y), slip, size=size, tone=tone))
            x += pitch
        ends = [(x - pitch / 2, y + side * size * 0.7) for side in (-1, 1)]
        shapes.append(draw.line(ends, tone="ink"))
    return shapes


def no_harder() -> list[Scene]:
    room, plan = WON_BY_GOING_RIGHT, go_right
    real, turns = {p: plan(room, p) for p in sorted(room)}, open_game(room, plan)

    def table(done: int) -> list[Shape]:
        """A row for each prisoner, of whom the first `done` have played the open game."""
        shown = {box: room[box - 1] for p in turns if p <= done for box in turns[p]}
        shapes = [draw.box((17 + 39 * b, -4), b, holds=shown.get(b), size=37) for b in real]
        shapes.append(draw.label((10, 0), "Prisoner", size=12, tone="muted"))
        shapes.append(draw.label((296, -4), "Boxes\nopened", size=12, tone="muted"))
        for prisoner, boxes in real.items():
            y, paid = 4 + 33 * prisoner, turns.get(prisoner, []) if prisoner <= done else boxes
            shapes.append(draw.label((10, y), prisoner, bold=True))
            for box in boxes:
                slip = room[box - 1]
                tone: Tone = "gone" if box not in paid else "blue" if slip == prisoner else "plain"
                shapes.append(draw.slip((17 + 39 * box, y), slip, tone=tone, name=f"{y} {box}"))
            count = f"{len(boxes)} → {len(paid)}" if prisoner <= done else len(boxes)
            shapes.append(draw.label((296, y), count, bold=prisoner <= done, name=f"count {y}"))
        return shapes

    return [Scene(table(0)), Scene(table(1)), Scene(table(2)), Scene(table(len(room)))]


def bars_from_the_log() -> list[Scene]:
    turns = log(LOOPED, follow_the_slips)
    slips = [slip for turn in turns for slip in turn]
    places = in_row(slips, (0, 0), 50)

    def cut(done: int) -> list[Shape]:
        shapes = written_log(turns[:done], (0, 0), 50, 38)
        shapes += [draw.slip(places[slip], slip, size=38) for turn in turns[done:] for slip in turn]
        for turn in turns[:done]:
            middle = (places[turn[0]][0] + places[turn[-1]][0]) / 2
            shapes.append(draw.label((middle, -38), f"Prisoner {turn[-1]}", size=13, tone="blue"))
            shapes.append(draw.label((middle, 38), f"opened {len(turn)}", size=13))
        return shapes

    return [Scene(cut(0)), Scene(cut(1)), Scene(cut(2)), Scene(cut(len(turns)))]


def tree_of_logs() -> list[Scene]:
    rows, looks = {slips: 38 * i for i, slips in enumerate(rooms(3))}, 2

    def height(seen: tuple[int, ...]) -> float:
        below = [y for slips, y in rows.items() if slips[: len(seen)] == seen]
        return sum(below) / len(below)

    def tree(plan: Plan, depth: int, judged: bool = False) -> list[Shape]:
        """For each run of slips, the box that the plan opened to find the last of them."""
        choices: dict[tuple[int, ...], int] = {}
        shapes = []
        for room in rooms(3):
            boxes = [box for turn in open_game(room, plan).values() for box in turn]
            slips = tuple(room[box - 1] for box in boxes)
            choices |= {slips[: i + 1]: box for i, box in enumerate(boxes[:depth])}
            if judged:
                turns = log(room, plan)
                written = written_log(turns, (0, 0), 24, 22)
                shapes.append(draw.group((246, rows[slips]), written, name=f"log {slips}"))
                shapes.append(verdict((320, rows[slips]), max(map(len, turns)) <= looks))
        for seen in sorted(choices):
            x, y = 78 * len(seen) - 78, height(seen[:-1])
            end = (x + (50 if len(seen) < 3 else 38), height(seen))
            onward = [(x + 78, end[1])] if len(seen) < depth else []
            shapes.append(draw.line([(x, y), (x + 14, y), (end[0] - 12, end[1]), end, *onward]))
        for seen, box in sorted(choices.items()):
            x = 78 * len(seen) - 78
            at = (x + (50 if len(seen) < 3 else 38), height(seen))
            shapes.append(draw.slip(at, seen[-1], size=24, name=f"slip {seen}"))
            if seen == min(other for other in choices if other[:-1] == seen[:-1]):
                shapes.append(draw.box((x, height(seen[:-1])), box, size=28, name=f"box {seen}"))
        words = "follow the slips" if plan is follow_the_slips else "right to left"
        shapes.append(draw.label((-14, 222), f"Plan: {words}", align="left", bold=True))
        heads = [(50, "1 in 3"), (128, "1 in 2"), (194, "certain")][:depth]
        if judged:
            heads.append((270, f"Log: 1 in {len(rows)}"))
        return shapes + [draw.label((x, -28), words, size=13, tone="muted") for x, words in heads]

    return [
        Scene(tree(from_the_end, 1)),
        Scene(tree(from_the_end, 3)),
        Scene(tree(from_the_end, 3, judged=True)),
        Scene(tree(follow_the_slips, 3, judged=True)),
    ]


def turns_are_loops() -> list[Scene]:
    room = LOOPED
    loops, turns = prisoners.loops(room), log(room, follow_the_slips)
    centres = [(58, 0), (158, 0), (262, 0)]
    rings = [
        on_ring(loop, centre, 46 if len(loop) > 2 else 42)
        for loop, centre in zip(loops, centres, strict=True)
    ]

    def after(done: int) -> list[Shape]:
        shapes = [draw.label((0, 112), "Log", tone="muted", align="left")]
        for i, (loop, ring) in enumerate(zip(loops, rings, strict=True)):
            shapes += [arrow.faded(1 if i < done else 0.5) for arrow in links(ring, loop)]
            for box, at in ring.items():
                if i >= done:  # hidden under its box, from where it glides to the log
                    shapes.append(draw.slip(at, room[box - 1]).faded(0))
                shapes.append(
                    draw.box(at, box, holds=room[box - 1] if i < done else None, size=SIZE)
                )
        return shapes + written_log(turns[:done], (60, 112), 42, 30)

    return [Scene(after(0)), Scene(after(1)), Scene(after(2)), Scene(after(len(loops)))]


def whole_proof() -> list[Scene]:
    n = len(LOOPED)
    plans = [("Go\nright", go_right), ("Follow\nthe slips", follow_the_slips)]
    order = [(*plans[0], False), (*plans[0], True), (*plans[1], True), (*plans[1], False)]
    chances = [team_chance(n, LOOKS, plan, stay_open=is_open) for _, plan, is_open in order]

    def bars(count: int) -> list[Shape]:
        shapes = []
        for i, (words, _, is_open) in enumerate(order[:count]):
            x, height = 88 * i, 320 * float(chances[i])
            shapes += [
                draw.bar((x - 26, 0), 52, -height, tone="blue-tint" if is_open else "blue"),
                draw.label((x, -height - 11), percent(float(chances[i]), 1)),
                draw.label((x, 22), words, size=13),
                draw.label((x, 50), "Open game" if is_open else "Real game", size=13, bold=True),
            ]
            if i:
                sign = "=" if chances[i - 1] == chances[i] else "≤"
                shapes.append(draw.label((x - 44, -50), sign, size=24, bold=True))
        return shapes

    return [Scene(bars(count)) for count in range(1, len(order) + 1)]


def every_plan() -> Scene:
    counts, most = plans_by_wins(), len(rooms(3))
    best, shapes = max(counts), []
    for wins in range(most + 1):
        x, height = 46 * wins, 110 * counts[wins] / max(counts.values())
        tone: Tone = "blue" if wins == best else "blue-tint"
        count = f"{counts[wins]:,}" if counts[wins] else "none"
        if height:
            shapes.append(draw.bar((x - 18, 0), 36, -height, tone=tone))
        shapes.append(draw.label((x, -height - 11), count, bold=wins == best))
        shapes.append(draw.label((x, 13), wins, size=13, tone="muted"))
    return Scene(
        draw.line([(-22, 0), (46 * most + 22, 0)], thin=True),
        shapes,
        draw.label((23 * most, 32), "Arrangements won", size=13, tone="muted"),
    )
