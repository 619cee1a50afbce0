"""What Jupyter shows for a result, by IPython's own formatter, which the package does not need."""

import pytest
from IPython.core.formatters import DisplayFormatter

from puzzles.chessboard import decode
from puzzles.prediction import VIDEO, verify
from puzzles.prisoners import Simulation, search

BROKEN = verify(VIDEO.with_moves(2, 2))
RESULTS = [
    BROKEN,
    BROKEN.counterexample,
    VIDEO,
    VIDEO.grid,
    Simulation(10, 5, 100, 31),
    search([2, 1], 1),
    decode("1100111"),
]


@pytest.mark.parametrize("result", RESULTS, ids=lambda result: type(result).__name__)
def test_a_cell_shows_the_summary_and_a_list_keeps_its_reprs(result):
    assert DisplayFormatter().format(result)[0] == result._repr_mimebundle_()
    assert DisplayFormatter().format([result])[0] == {"text/plain": repr([result])}
