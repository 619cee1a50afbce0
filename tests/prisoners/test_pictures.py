"""What the pictures of index.md and million.md show, measured from their shapes."""

import math
from collections import Counter
from itertools import pairwise, permutations

import pytest

from docs.prisoners.code import index, million


def named(scene, start):
    return [shape for shape in scene.shapes if shape.name.startswith(start)]


def words(shape):
    return [part.text for part in shape.inside if getattr(part, "text", None)]


def slips(scene):
    """What each open box is shown to hold."""
    return dict(pair for box in named(scene, "box") if len(pair := words(box)) == 2)


def area(shape):
    """Of a filled outline, by the shoelace formula."""
    points = [(step.x, step.y) for step in shape.inside[0].d[:-1]]
    return abs(sum(x * v - u * y for (x, y), (u, v) in pairwise([*points, points[0]]))) / 2


def test_the_hundred_boxes_make_a_longest_loop_of_42_and_then_of_59():
    shut, won, lost = index.hundred_boxes()
    assert len(named(shut, "box")) == 100
    for scene, longest, failing in (won, 42, 0), (lost, 59, 59):
        lengths = [int(word) for shape in scene.shapes for word in words(shape)]
        assert (max(lengths), sum(lengths)) == (longest, 100)
        assert [box.tone for box in named(scene, "box")].count("orange") == failing


def test_the_slips_of_four_boxes_lead_round_a_loop_of_three():
    first, _, untangled, failed = index.untangling()
    assert slips(first) == {"1": "2"}
    assert slips(untangled) == {"1": "2", "2": "3", "3": "1", "4": "4"}
    assert [words(box)[0] for box in named(failed, "box") if box.tone == "orange"] == list("123")


def test_two_prisoners_have_the_same_luck_under_both_plans():
    same, own = (
        Counter(w for s in scene.shapes for w in words(s)) for scene in index.two_prisoners()
    )
    assert same["finds"] == own["finds"] == 2
    assert (same["Free"], own["Free"]) == (0, 1)


def test_a_way_in_from_outside_needs_a_slip_twice():
    *_, wrong, right = map(slips, index.no_way_in())
    assert Counter(wrong.values()) - Counter(set(wrong.values())) == {"2": 1}
    assert sorted(right.values()) == sorted(right)


def test_each_arrangement_of_four_goes_to_its_pile():
    def longest(room):
        if all(room[slip - 1] == box for box, slip in enumerate(room, 1)):
            return 2
        return 3 if any(slip == box for box, slip in enumerate(room, 1)) else 4

    tiles = {tile.name: tile for tile in named(million.four_boxes()[-1], "(")}
    ordered = sorted(permutations([1, 2, 3, 4]), key=lambda room: tiles[str(room)].at)
    assert list(map(longest, ordered)) == [2] * 10 + [3] * 8 + [4] * 6
    tones = [tiles[str(room)].inside[0].class_ for room in ordered]
    assert tones == [["blue-tint"]] * 10 + [["orange-tint"]] * 14


def test_every_list_makes_the_same_arrangement():
    _, *scenes = index.lists()
    held = slips(scenes[0])
    assert all(slips(scene) == held for scene in scenes)
    lists = {w for shape in scenes[-1].shapes for w in words(shape) if "," in w}
    assert len(lists) == 5
    for boxes in (one.split(", ") for one in lists):
        assert [held[box] for box in boxes] == [*boxes[1:], boxes[0]]


@pytest.mark.parametrize("n", [4, 100])
def test_the_strip_leaves_the_teams_chance(n):
    left, _, right, _ = named(index.what_is_left(n), "won")[0].bounds
    assert left / right == pytest.approx(sum(1 / length for length in range(n // 2 + 1, n + 1)))


def test_the_same_successes_gather_into_rows():
    blind, planned, ordered = (
        sorted(Counter(dot.at[1] for dot in named(scene, "success")).values())
        for scene in index.luck()
    )
    assert sum(blind) == sum(planned) == 80
    assert planned == ordered
    assert planned.count(10) == 6
    assert max(blind) < max(planned) == 10
    assert all(count == 10 or count < 5 for count in planned)


def test_the_stretch_keeps_the_area():
    before, after = (named(scene, "area")[0] for scene in million.stretch()[1:3])
    assert after.bounds[:3] == pytest.approx(
        [before.bounds[i] * f for i, f in enumerate([2, 0.5, 2])]
    )
    assert area(after) == pytest.approx(area(before), rel=0.005)


def test_the_slivers_are_what_the_bars_lack_and_stack_in_one_column():
    apart, stacked, _ = million.slivers()
    last = named(apart, "bar")[-1]
    left, top, right, _ = last.bounds
    unit = (right - left) * -top * 8  # the last bar's area is 1/8
    lacking = math.log(2) - (1 / 5 + 1 / 6 + 1 / 7 + 1 / 8)
    for scene in apart, stacked:
        assert sum(map(area, named(scene, "sliver"))) / unit == pytest.approx(lacking, rel=0.02)
    lefts, tops, rights, bottoms = zip(*(s.bounds for s in named(stacked, "sliver")), strict=True)
    assert (*lefts, *rights) == pytest.approx([left] * 4 + [right] * 4)
    assert (*tops, top) == pytest.approx((2 * top, *bottoms))
