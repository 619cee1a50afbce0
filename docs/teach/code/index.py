"""The results that the lessons state."""

import math

from embed import Scene, draw, percent
from puzzles.prediction import VIDEO, verify
from puzzles.prisoners import win_probability

CLASS = 28

games = verify(VIDEO).games
random_odds = round(1 / win_probability(CLASS, strategy="random"))
halves_odds = math.comb(CLASS, CLASS // 2)
class_chance = percent(win_probability(CLASS), 1)

# The fewest rounds that leave at most one class in ten without a win.
loss = 1 - win_probability(CLASS)
rounds = math.ceil(math.log(0.1, loss))
no_win = percent(loss**rounds, 0)


def pupils() -> Scene:
    """A numbered class in two rows, for the card of the game that gives its odds."""
    places = [*draw.in_rows(4, 4, 52), *draw.in_rows(3, 3, 52, (26, 62))]
    return Scene(draw.person(at, number, tone="gold") for number, at in enumerate(places, 1))
