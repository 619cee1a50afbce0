import re

import pytest

from puzzles import chessboard
from puzzles.figures import PALETTE
from puzzles.figures import chessboard as figures
from puzzles.figures._style import SLIDER_HEIGHT

BOARD = chessboard.random_board(rng=3)


def test_the_masks_show_each_region_and_its_dual():
    frames = figures.region_masks(BOARD).frames
    shown = [[text != "·" for text in frame.data[1].text] for frame in frames]
    assert shown == [chessboard.mask(r, 1) + chessboard.mask(r, 0) for r in range(6)]


def test_a_round_coin_lies_under_each_letter():
    for frame in figures.region_masks(BOARD).frames:
        labels, paths = frame.data[1], {s.fillcolor: s.path for s in frame.layout.shapes}
        for letter, colour in ("H", "gold"), ("T", "panel"):
            starts = re.findall(r"M([\d.]+),([\d.]+)C", paths[PALETTE[colour][0]])
            placed = zip(labels.x, labels.y, labels.text, strict=True)
            assert [(int(float(x)), float(y)) for x, y in starts] == [
                (x, y) for x, y, text in placed if text == letter
            ]


def test_each_of_the_two_boards_has_a_border_of_its_own():
    for frame in figures.region_masks(BOARD).frames:
        borders = [(s.x0, s.x1, s.y1 - s.y0) for s in frame.layout.shapes if s.type == "rect"]
        assert borders == [(-0.5, 7.5, 8), (8.5, 16.5, 8)]


def test_narrowing_halves_the_squares():
    frames = figures.narrowing(BOARD).frames
    assert [sum(t != "·" for t in f.data[1].text) for f in frames] == [64, 32, 16, 8, 4, 2, 1]


def test_narrowing_can_start_part_of_the_way_through():
    figure = figures.narrowing(BOARD, regions_read=3)
    assert figure.layout.sliders[0].active == 3
    assert sum(text != "·" for text in figure.data[1].text) == 8
    with pytest.raises(ValueError, match="from 0 to 6, not 7"):
        figures.narrowing(BOARD, regions_read=7)


@pytest.mark.parametrize("squares", [64, 1024])
@pytest.mark.parametrize(
    "draw", [figures.region_masks, figures.narrowing, lambda b: figures.before_and_after(b, 0)]
)
def test_a_cell_is_taller_than_its_letter(draw, squares):
    figure = draw("H" * squares)
    bottom, top = figure.layout.yaxis.range
    height = figure.layout.height - SLIDER_HEIGHT * len(figure.layout.sliders)
    assert height / (bottom - top) > 1.3 * figure.data[1].textfont.size > 10


@pytest.mark.parametrize("board", ["H", "H" * 2048])
def test_what_cannot_be_drawn_is_refused(board):
    with pytest.raises(ValueError, match="from 2 to 1,024"):
        figures.region_masks(board)


def test_any_set_of_squares_can_be_drawn_as_a_mask():
    figure = figures.square_mask(iter([7, 1, 2, 7]), squares=8)
    assert "".join(figure.data[1].text) == "·12····7"
    assert figure.layout.meta["table"][1:] == [["0", "1, 2"], ["1", "7"]]
    assert set(figures.square_mask([]).data[1].text) == {"·"}
    with pytest.raises(ValueError, match="from 0 to 63, not 64"):
        figures.square_mask([64])
