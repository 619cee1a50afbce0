"""Data with labels, as in pandas, which the package does not depend on."""

import pytest

from puzzles import chessboard, prediction, prisoners
from puzzles.figures.chessboard import square_mask

GRID = prediction.Grid(2, 2)


class Series:
    """Like pandas' own: no Mapping, though it has keys, and iterating gives its values."""

    def __init__(self, data):
        self.keys, self.values = data.keys, data.values

    def __iter__(self):
        return iter(self.values())


class DataFrame:
    """Like pandas' own: iterating gives the names of its columns."""

    columns = (0, 1)

    def __iter__(self):
        return iter(self.columns)


@pytest.mark.parametrize("first", [0, 1])
def test_a_series_in_order_is_a_list(first):
    assert prisoners.loops(Series(dict(enumerate([2, 1, 3], first)))) == [[1, 2], [3]]


@pytest.mark.parametrize("read", [prisoners.loops, chessboard.read_board])
@pytest.mark.parametrize("data", [Series({2: 1, 1: 2}), DataFrame()])
def test_labels_are_neither_ignored_nor_read_as_data(read, data):
    with pytest.raises(TypeError, match=rf"not a {type(data).__name__}.*to_numpy"):
        read(data)


@pytest.mark.parametrize(
    "read",
    [
        lambda fields: prediction.count_games(GRID, fields, 1),
        lambda fields: prediction.reachable(GRID, fields, 1),
        lambda fields: prediction.Trick(GRID, fields, []),
        lambda fields: prediction.Grid(2, 2, fields),
        lambda fields: prediction.Stage(1, fields),
        lambda squares: chessboard.draw("HTTT", squares),
        lambda squares: square_mask(squares).layout.meta,
    ],
)
def test_a_set_is_not_taken_from_the_wrong_half_of_a_mapping(read):
    assert read(Series({0: 1, 1: 3})) == read({1: 1, 3: 1}) == read([1, 3])
    for labelled in {1: 2, 4: 3}, {1: 2, 2: 3}:
        with pytest.raises(TypeError, match="to_dict"):
            read(Series(labelled))
    with pytest.raises(ValueError, match="maps 3 to 0"):
        read({1: 1, 3: 0})
