import random
from itertools import combinations, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles import chessboard as c

ZEROS = c.Strategy([0] * 6, [0] * 6)
bits = st.integers(0, 1)


def by_the_rules(board, strategy):
    """The key, by counting heads exactly as the rule says."""
    key = 0
    for r, (side, meaning) in enumerate(zip(strategy.sides, strategy.parities, strict=True)):
        seen = sum(coin for square, coin in enumerate(board) if square // 2**r % 2 == side) % 2
        key += (seen ^ side ^ meaning) * 2**r
    return key


@pytest.mark.parametrize(("squares", "keys_tried"), [(8, 8), (16, 1)])
def test_every_board_is_read_by_the_rules_and_can_be_won(squares, keys_tried):
    strategy, rng = c.Strategy.default(squares), random.Random(1)
    boards = [board[::-1] for board in product((0, 1), repeat=squares)]
    readings = [by_the_rules(board, strategy) for board in boards]
    for number, board in enumerate(boards):
        assert c.find_key(board, strategy) == readings[number]
        for key in rng.sample(range(squares), keys_tried):
            assert readings[number ^ 1 << c.coin_to_flip(board, key, strategy)] == key


def test_all_4096_strategies_on_sampled_boards():
    for index, choice in enumerate(product((0, 1), repeat=12)):
        strategy = c.Strategy(choice[:6], choice[6:])
        for seed in (index, index + 4096):
            board, key = c.random_board(rng=seed), seed * 37 % 64
            after = c.flip(board, c.coin_to_flip(board, key, strategy))
            assert by_the_rules(after, strategy) == c.find_key(after, strategy) == key


@pytest.mark.parametrize(
    ("board", "key", "before", "coin", "after"),
    [
        ("H" * 64, (0, 0), "000000", (7, 7), "000000"),
        ("T" * 64, (3, 5), "000000", (4, 2), "110101"),
        ("H" + "T" * 63, (2, 1), "111111", (2, 1), "010100"),
    ],
)
def test_known_games(board, key, before, coin, after):
    square = c.coin_to_flip(board, c.square_number(*key), ZEROS)
    assert (c.vector(board, 0), c.coordinates(square)) == (before, coin)
    assert c.vector(c.flip(board, square), 0) == after


@given(st.integers(0, 9), st.data())
def test_any_power_of_two_works(regions, data):
    squares = 2**regions
    choice = st.lists(bits, min_size=regions, max_size=regions)
    strategy = c.Strategy(data.draw(choice), data.draw(choice))
    board = c.random_board(squares, rng=data.draw(st.integers(0, 99)))
    key = data.draw(st.integers(0, squares - 1))
    assert by_the_rules(c.flip(board, c.coin_to_flip(board, key, strategy)), strategy) == key
    assert c.overlap([(r, key >> r & 1) for r in range(regions)], squares) == [key]
    assert c.square_number(*c.coordinates(key, squares), squares) == key


@pytest.mark.parametrize("r", range(6))
def test_a_region_and_its_dual_split_the_board(r):
    assert sorted(c.region(r, 0) + c.region(*c.dual(r, 0))) == list(range(64))
    assert c.mask(r, 1) == [f"{square:06b}"[5 - r] == "1" for square in range(64)]
    assert c.overlap([(r, 0), (r, 1)]) == []


def test_colourings():
    assert [c.cases_won(c.colouring(n)) for n in (1, 2, 4, 8)] == [2, 8, 64, 2048]
    assert [c.cases_won(c.best_colouring(n)) for n in (1, 2, 3)] == [2, 8, 20]


def test_codewords_are_four_apart():
    words = [c.encode(message) for message in product((0, 1), repeat=4)]
    assert (
        min(sum(x != y for x, y in zip(a, b, strict=True)) for a, b in combinations(words, 2)) == 4
    )


@given(st.sampled_from([1, 4, 11, 57]).flatmap(lambda n: st.tuples(*[bits] * n)), st.data())
def test_one_error_is_mended_and_two_are_noticed(message, data):
    board = c.encode(message)
    a, b = data.draw(st.permutations(range(len(board))))[:2]
    assert c.decode(board) == c.Decoded("clean", 0, message)
    assert c.decode(c.flip(board, a)) == c.Decoded("mended", a, message)
    assert c.decode(c.flip(c.flip(board, a), b)) == c.Decoded("damaged", a ^ b, None)


def test_the_textbook_code_lacks_square_0():
    assert c.decode("1100111") == c.Decoded("mended", 7, (0, 1, 1, 0))
    for d1, d2, d3, d4 in product((0, 1), repeat=4):
        word = [d1 ^ d2 ^ d4, d1 ^ d3 ^ d4, d1, d2 ^ d3 ^ d4, d2, d3, d4]
        assert c.decode(word) == c.Decoded("clean", 0, (d1, d2, d3, d4))
        assert c.encode(f"{d1}{d2}{d3}{d4}")[1:] == tuple(word)
        for place in range(1, 8):
            damaged = [bit ^ (i == place) for i, bit in enumerate(word, 1)]
            assert c.decode(damaged) == c.Decoded("mended", place, (d1, d2, d3, d4))


COINS = c.random_board(rng=2)
ARRAY = np.array(COINS).reshape(8, 8)
LETTERS = [["TH"[coin] for coin in row] for row in ARRAY]
WAYS_TO_WRITE = {
    "array": ARRAY,
    "booleans": ARRAY.astype(bool),
    "flat booleans": ARRAY.astype(bool).ravel(),
    "small integers": list(ARRAY.astype(np.int8).ravel()),
    "floats": ARRAY.astype(float),
    "matrix": ARRAY.view(np.matrix),
    "nested lists": ARRAY.tolist(),
    "letters": LETTERS,
    "flat letters": np.array(LETTERS).ravel(),
    "rows of text": ["".join(row) for row in LETTERS],
    "printed array": str(ARRAY),
    "printed lists": str(LETTERS),
    "printed tuple": str(COINS),
    "CSV": "\r\n".join(",".join(row) for row in LETTERS),
    "quoted CSV": "\ufeff" + "".join('"' + '";"'.join(row) + '"\r\n' for row in LETTERS),
    "trailing commas": "".join(", ".join(row) + ",\n" for row in LETTERS),
    "rows with commas": ",\n".join("".join(row) for row in LETTERS),
    "bracketed rows": " / ".join(f"[{' '.join(row)}]" for row in LETTERS),
    "indented": "".join("\t" + " ".join(row) + "\n" for row in LETTERS),
    "lines of a file": [",".join(row) + "\n" for row in LETTERS],
}


@pytest.mark.parametrize("board", WAYS_TO_WRITE.values(), ids=WAYS_TO_WRITE)
def test_boards_as_people_write_them(board):
    assert c.read_board(board) == COINS
    assert {type(coin) for coin in c.read_board(board)} == {int}


@pytest.mark.parametrize(
    "board",
    [
        ["H,,,", ",,H,", ",H,,", "H,,,"],
        ["H\t", "\tH"],
        ["H,", "H,"],
        ["H", "", "T", ""],
        [["H", ""], ["", "H"]],
        "[['H', ''], ['', 'H']]",
        "|H| |\n| |H|",
        '"H",""\n"","H"',
        "HT,,TH",
    ],
    ids=repr,
)
def test_a_blank_cell_is_refused(board):
    with pytest.raises(ValueError, match="blank cell"):
        c.read_board(board)


def test_a_narrow_numpy_integer_does_not_overflow():
    assert c.colouring(np.int8(8)) == c.colouring(8)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: c.find_key("HTH"), ValueError, "power of two"),
        (lambda: c.find_key("HTHX"), ValueError, "not 'X'"),
        (lambda: c.find_key([0, 2]), ValueError, "0 or 1, not 2"),
        (lambda: c.find_key("HTTTT/HTT/TTTT/TTTT"), ValueError, "row 1 has 5 and row 2 has 3"),
        (lambda: c.find_key("HTTTT HTT TTTT TTTT"), ValueError, "row 1 has 5 and row 2 has 3"),
        (lambda: c.find_key([[1], [0, 1, 1]]), ValueError, "row 1 has 1 and row 2 has 3"),
        (lambda: c.find_key({0: 1, 1: 0}), TypeError, "not a dict"),
        (lambda: c.find_key({0, 1}), TypeError, "not a set"),
        (lambda: c.find_key(np.zeros((2, 2, 2))), TypeError, r"array of shape \(2,\)"),
        (lambda: c.find_key(np.array(1)), TypeError, "board must be a list"),
        (lambda: c.coin_to_flip("HT", np.array([0, 1])), TypeError, "key must be a whole number"),
        (lambda: c.decode("110011"), ValueError, "or one fewer"),
        (lambda: c.find_key(5), TypeError, "must be a list"),
        (lambda: c.find_key("HTHT", ZEROS), ValueError, "2 regions"),
        (lambda: c.coin_to_flip("HT", 2), ValueError, "key must be 0 or 1"),
        (lambda: c.region(6, 0), ValueError, "region must be from 0 to 5"),
        (lambda: c.overlap([0, 1]), TypeError, "each of regions"),
        (lambda: c.overlap([(0, 1, 1)]), ValueError, "pair"),
        (lambda: c.square_number(8, 0), ValueError, "x must be from 0 to 7"),
        (lambda: c.Strategy([0], [0, 1]), ValueError, "equally long"),
        (lambda: c.encode([1, 1]), ValueError, "1, 4, 11"),
        (lambda: c.best_colouring(4), ValueError, "from 1 to 3"),
    ],
)
def test_bad_input_is_named(call, error, words):
    with pytest.raises(error, match=words):
        call()
