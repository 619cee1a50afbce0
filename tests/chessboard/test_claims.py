"""What the chessboard's pages state in words, or in numbers that are typed."""

from functools import reduce
from itertools import combinations, product

import pytest

from docs.chessboard.code import codes, index, perform
from docs.chessboard.code.shapes import COINS, KEY
from puzzles import chessboard
from puzzles.chessboard import coin_to_flip, coordinates, find_key, flip, region

SIDES = list(product(range(6), (0, 1)))


def with_heads(*heads, squares=64):
    return [int(square in heads) for square in range(squares)]


def watchers(square):
    return [2**r for r in range(6) if square in region(r, 1)]


# The essay


@pytest.mark.parametrize("squares", [1, 2, 4])
def test_the_strategy_wins_every_case_on_a_small_board(squares):
    assert chessboard.cases_won(chessboard.colouring(squares)) == squares * 2**squares


def test_there_are_six_lamps_and_each_watches_half_of_the_board():
    assert index.LAMPS == len(chessboard.Strategy.default(64).sides) == 6
    assert {len(region(*side)) for side in SIDES} == {32}


def test_a_square_is_watched_by_the_lamps_that_add_up_to_it():
    assert [sum(watchers(square)) for square in range(64)] == list(range(64))


def test_any_choice_of_a_side_in_each_region_leaves_one_square():
    sides = [[set(region(r, side)) for side in (0, 1)] for r in range(6)]
    assert {len(set.intersection(*choice)) for choice in product(*sides)} == {1}


def test_the_numbers_of_the_game_in_the_proof():
    assert chessboard.random_board(rng=7) == COINS  # as in the figures and the snippet
    assert (find_key(COINS), watchers(37)) == (37, [1, 4, 32])
    assert (KEY, watchers(43)) == (43, [1, 2, 8, 32])
    assert (coin_to_flip(COINS, KEY), watchers(14)) == (14, [2, 4, 8])


@pytest.mark.parametrize("r", range(3))
def test_three_regions_are_stripes_of_columns_and_three_of_rows(r):
    stripes = [line for line in range(8) if line // 2**r % 2]
    assert set(map(coordinates, region(r, 1))) == set(product(stripes, range(8)))
    assert set(map(coordinates, region(r + 3, 1))) == set(product(range(8), stripes))


def test_a_flips_square_0_when_no_lamp_is_wrong():
    assert coin_to_flip(COINS, find_key(COINS)) == 0
    assert watchers(0) == []


def test_a_half_turn_moves_every_square_and_takes_0_to_3_on_a_small_board():
    assert chessboard.square_number(1, 1, 4) == 3
    assert all(coordinates(63 - square) != coordinates(square) for square in range(64))


def test_nine_squares_may_need_square_15():
    assert coin_to_flip(with_heads(7, squares=16), key=8) == 1 + 2 + 4 + 8


def test_all_tails_and_all_heads_leave_every_lamp_dark():
    for board in "T" * 64, "H" * 64:
        assert (find_key(board), coin_to_flip(board, 43)) == (0, 43)


def test_heads_on_3_6_and_12_name_square_9():
    assert find_key(with_heads(3, 6, 12, squares=16)) == 9


@pytest.mark.parametrize("flips", [{0}, {1, 2, 3}])
def test_some_flips_change_every_side_0_and_no_side_1(flips):
    changed = [side for side in SIDES if len(flips.intersection(region(*side))) % 2]
    assert changed == [(r, 0) for r in range(6)]


def test_two_flips_always_change_a_lamp():
    assert all(find_key(with_heads(*pair)) for pair in combinations(range(64), 2))


# From coins to codes


def received(*damage):
    decoded = chessboard.decode(reduce(flip, damage, chessboard.encode([1] * codes.message_bits)))
    return decoded.status, decoded.syndrome


def test_no_strategy_wins_all_24_cases_on_three_squares():
    assert codes.most_won == 20 < 3 * 2**3 == 24


def test_each_check_bit_is_watched_by_one_lamp_alone():
    assert [s for s in range(64) if len(watchers(s)) == 1] == [1, 2, 4, 8, 16, 32]


def test_the_small_code_has_two_codewords():
    assert [chessboard.encode([bit])[1:] for bit in (0, 1)] == [(0, 0, 0), (1, 1, 1)]
    assert codes.CODEWORDS == [0b000, 0b111]


def test_codewords_are_three_apart_and_four_with_the_extra_bit():
    assert all(find_key(with_heads(*few)) for n in (1, 2) for few in combinations(range(1, 64), n))
    assert find_key(with_heads(1, 2, 3)) == 0
    assert received(0, 1, 2, 3) == ("clean", 0)


def test_the_territories_fill_the_hypercube():
    assert codes.message_bits == 57
    assert 2**codes.message_bits * 64 == 2**63
    assert len(chessboard.decode([0] * 8).message) == 4


def test_two_errors_are_blamed_on_a_third_square():
    assert all(
        find_key(with_heads(a, b)) not in (0, a, b) for a, b in combinations(range(1, 64), 2)
    )


def test_the_extra_bit_mends_one_error_notices_two_and_is_fooled_by_three():
    verdicts = [received(), received(5), received(5, 6), received(1, 2, 4)]
    assert verdicts == [("clean", 0), ("mended", 5), ("damaged", 3), ("mended", 7)]


def test_padding_and_dropping_the_tail_gives_the_textbooks_code_for_every_byte():
    places = [3, 5, 6, 7, 9, 10, 11, 12]
    for byte in product((0, 1), repeat=8):
        bits = dict(zip(places, byte, strict=True))
        bits |= {check: sum(bits[p] for p in places if p & check) % 2 for check in (1, 2, 4, 8)}
        word = [bits[place] for place in range(1, 13)]
        assert chessboard.encode([*byte, 0, 0, 0])[1:] == (*word, 0, 0, 0)
        for error in range(12):
            damaged = [bit ^ (place == error) for place, bit in enumerate(word)]
            assert chessboard.decode([*damaged, 0, 0, 0]).message[:8] == byte


@pytest.mark.parametrize(("bits", "padded"), [(2, 4), (5, 11), (8, 11), (12, 26), (32, 57)])
def test_the_padding_that_encode_asks_for_lands_at_the_end_of_the_board(bits, padded):
    zeros = padded - bits
    with pytest.raises(ValueError, match=f"zeros to {padded}, .* last {zeros} "):
        chessboard.encode([1] * bits)
    assert chessboard.encode([1] * bits + [0] * zeros)[-zeros - 1 :] == (1, *[0] * zeros)


# Perform it


@pytest.mark.parametrize(
    ("coins", "key", "rows", "columns", "hands"),
    [
        (perform.SMALL, None, [1], [0], (1, 0)),
        (perform.SMALL, 1, [1], [1], (1, 1)),
        (perform.MIDDLING, None, [3, 2, 1], [3, 3, 2], (2, 3)),
        (perform.QUIZ, None, [3, 1, 2], [2, 2, 2], (3, 0)),
        (COINS, 8 * 5 + 3, [3, 2, 5, 7, 4, 4, 3], [4, 4, 6, 6, 4, 3, 4], (1, 6)),
    ],
)
def test_the_counts_in_each_worked_turn(coins, key, rows, columns, hands):
    steps = perform.steps(coins, key)
    assert [step.heads for step in steps] == rows + columns
    assert (steps[-1].left, steps[-1].right) == hands


def test_three_of_the_left_little_fingers_rows_are_odd():
    lines = perform.lines_of(perform.FINGERS["left little finger"])
    assert {step.number: step.heads % 2 for step in lines} == {4: 1, 5: 1, 6: 0, 7: 1}


def test_a_squares_number_is_eight_times_its_row_plus_its_column():
    assert all(coordinates(8 * y + x) == (x, y) for y in range(8) for x in range(8))
