"""The picture and numbers of "Write the players"."""

from embed import Scene, Shape, draw
from puzzles import chessboard

from .shapes import Board, lamp

strategies = 4 ** len(chessboard.Strategy.default(64).sides)


def xor(heads: tuple[int, ...] = (5, 11, 13)) -> Scene:
    board, coins = Board(4, 32), [int(square in heads) for square in range(16)]
    total = chessboard.find_key(coins)
    small = board.squares(), board.coins(coins), board.named(total)
    columns, foot = [62 + 30 * r for r in range(4)], 34 + 24 * len(heads)

    def row(y: float, words: str, number: int, bold: bool = False) -> list[Shape]:
        bits = [
            draw.label((x, y), number >> r & 1, size=16, bold=bold) for r, x in enumerate(columns)
        ]
        return [draw.label((38, y), words, size=13, bold=bold, align="right"), *bits]

    return Scene(
        draw.group((-104, 0), small),
        [row(32 + 24 * index, f"head on {square}", square) for index, square in enumerate(heads)],
        [lamp((x, 4), coins, r) for r, x in enumerate(columns)],
        draw.line([(-28, foot - 8), (164, foot - 8)], thin=True),
        row(foot + 8, f"XOR is {total}", total, bold=True),
    )
