"""The pictures show what their sentences claim."""

import re
from functools import reduce
from operator import xor

import pytest

from docs.chessboard.code import codes, index, strategies
from docs.chessboard.code.shapes import Board
from puzzles.chessboard import flip, parity, random_board


def named(scene, prefix):
    """The shapes whose names are the prefix and a number, by that number."""
    found = ((re.fullmatch(rf"{prefix} (\d+)", shape.name), shape) for shape in scene.shapes)
    return {int(match[1]): shape for match, shape in found if match}


def words(shape):
    return "".join(part.text or "" for part in shape.inside)


def xor_of_heads(scene, prefix):
    return reduce(xor, (n for n, s in named(scene, prefix).items() if s.tone == "heads"), 0)


def lit(scene):
    return sum(2**r for r, lamp in named(scene, "lamp").items() if lamp.tone == "blue")


def named_by_b(scene):
    return next(shape.at for shape in scene.shapes if shape.name == "named")


@pytest.mark.parametrize(("seed", "key"), [(7, 43), (3, 10)])
def test_the_proof_narrows_to_one_coin_which_steers_b_to_the_key(seed, key):
    scenes = index.proof(random_board(rng=seed), key)
    for scene in scenes:
        assert lit(scene) == xor_of_heads(scene, "coin")
        assert named_by_b(scene) == Board().at(lit(scene))
    left = [square for square, coin in named(scenes[-2], "coin").items() if words(coin)]
    assert left == [lit(scenes[0]) ^ key]
    assert lit(scenes[-1]) == key


def test_each_of_four_squares_is_marked_with_the_lamps_that_it_changes():
    marks = {shape.at: words(shape) for shape in index.four_squares()[-1].shapes}
    for square in range(4):
        changed = [2**r for r in range(2) if parity(flip("TT/TT", square), r, 1)]
        assert list(map(int, re.findall(r"\d", marks[Board(2, 72).at(square)]))) == changed


@pytest.mark.parametrize("square", [0, 8, 43, 63])
def test_a_square_shows_its_lamps(square):
    scene = index.lamps_of(square)
    answers = map(words, named(scene, "watches").values())
    assert [answer == "yes" for answer in answers] == [bit == "1" for bit in f"{square:06b}"[::-1]]
    assert sum(map(int, re.findall(r"\d+", scene.values["watchers"]))) == square


def test_every_token_is_kept_and_three_blue_corners_want_too_many():
    scenes = codes.tokens()
    assert [len(named(scene, "token")) for scene in scenes] == [4, 4, 8, 8, 8, 8]
    blue = [n for n, corner in named(scenes[-1], "corner").items() if corner.tone == "blue"]
    twice = [c for c in range(8) if sum((c ^ b).bit_count() == 1 for b in blue) > 1]
    assert len(blue) == 3
    assert sum(words(shape) == "?" for shape in scenes[-1].shapes) == len(twice) > 0


def test_a_damaged_message_lights_the_lamps_of_the_damage():
    _, sent, received = scenes = codes.error_correction(damage=6)
    assert [lit(scene) for scene in scenes] == [xor_of_heads(scene, "bit") for scene in scenes]
    assert (lit(sent), lit(received)) == (0, 6)


def test_a_territory_is_a_majority_vote():
    for corner in named(codes.territories()[1], "corner").values():
        assert corner.tone.startswith("blue") == (words(corner).count("0") >= 2)


def test_the_small_boards_light_the_lamps_that_their_steps_name():
    two, four = index.two_squares(), index.four_squares()[:-1]
    assert [lit(scene) for scene in two] == [xor_of_heads(s, "coin") for s in two] == [1, 0, 1]
    assert [lit(scene) for scene in four] == [1, 0, 1, 3, 0]
    assert [xor_of_heads(scene, "coin") for scene in four[3:]] == [3, 0]


def test_each_lamp_of_the_proof_halves_the_coins():
    coins = [named(scene, "coin").values() for scene in index.proof()]
    assert [sum(bool(words(coin)) for coin in shown) for shown in coins] == [
        64,
        64,
        32,
        16,
        8,
        1,
        64,
    ]


def test_the_xor_table_lights_lamps_1_and_2():
    assert lit(strategies.xor()) == 5 ^ 11 ^ 13 == 1 + 2


def test_two_blue_corners_leave_two_with_no_blue_neighbour():
    corners = named(codes.tokens()[-2], "corner")
    blue = [n for n, corner in corners.items() if corner.tone == "blue"]
    assert sorted(sum((c ^ b).bit_count() == 1 for b in blue) for c in corners) == [0] * 2 + [1] * 6


def test_the_errors_reach_the_boards_that_their_steps_name():
    assert lit(codes.error_correction()[-1]) == 1 + 4 + 8 == 13
    assert words(named(codes.distance()[1], "corner")[1]) == "100"
    roads = [list(map(words, named(scene, "board").values())) for scene in codes.two_errors()]
    assert roads[0] == ["000", "100", "110", "111"]
    assert roads[1] == roads[2] == ["0000", "1000", "1100", "1110", "1111"]
