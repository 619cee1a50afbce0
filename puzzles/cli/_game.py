"""The chessboard game in a terminal."""

import os
import re
import sys
from collections.abc import Callable

from .. import chessboard
from .._checks import make_rng, preview
from .._limits import MAX_LINE
from . import _hints
from ._squares import SquareNames

# word: (arguments, meaning). Each but "hint" may be shortened to its first letter.
COMMANDS = {
    "quit": ("", "end the game and reveal the key"),
    "guess": ("x y", "guess the key's square; a number or a chess name will do too"),
    "board": ("", "show the board"),
    "region": ("region side", "show only that region"),
    "parity": ("region side", "its count of heads: 0 if even, 1 if odd"),
    "vector": ("", "all six parities, region 0 leftmost, a line for each side"),
    "overlap": ("region side ...", "show only the squares in all of these regions"),
    "tell": ("", "show A where the key is (two players only)"),
    "flip": ("x y", "flip A's one coin (two players only)"),
    "help": ("", "list the commands"),
    "hint": ("", "give the next step of the reasoning"),
}
LETTERS = {word[0]: word for word in COMMANDS if word != "hint"}
SQUARES = SquareNames(8, 8)


class Game:
    """One game. Each command is the method of that name, and raises ValueError for bad input."""

    def __init__(self, strategy: chessboard.Strategy, name: str, seed: int, single: bool) -> None:
        random = make_rng(seed)
        self.strategy, self.strategy_name, self.single = strategy, name, single
        self.coins, self.key = chessboard.random_board(rng=random), int(random.integers(64))
        self.player, self.hints_given, self.over = "B" if single else "A", 0, False
        if single:
            coin = chessboard.coin_to_flip(self.coins, self.key, strategy)
            self.coins = chessboard.flip(self.coins, coin)

    def run(self) -> None:
        self.welcome()
        while not self.over:
            try:
                self.dispatch(input(f"{self.player}> "))
            except (EOFError, KeyboardInterrupt) as end:
                print()
                self.quit()
                if isinstance(end, KeyboardInterrupt):
                    raise
            except ValueError as error:
                print(f"Try again: {error}.")

    def welcome(self) -> None:
        print(f"Strategy in force: {self.strategy_name}")
        print("  region           ", *range(6))
        print("  side to watch    ", *self.strategy.sides)
        print("  parity for 'here'", *self.strategy.parities)
        print(
            "Square (x, y) is number 8y + x. It is on side s of region r if bit r of that is s.\n"
        )
        self.board()
        if self.player == "A":
            print("\nA: send B away, ask 'tell' for the key, then 'flip x y' once.")
        else:
            print(f"\nB: {'the bot' if self.single else 'A'} has flipped a coin. Find the key.")
        print("Type 'help' for the commands, or 'hint' if you are stuck.")

    def dispatch(self, line: str) -> None:
        if len(line) > MAX_LINE:
            raise ValueError(f"a line may have at most {MAX_LINE:,} characters")
        if not (words := re.sub("[(),\ufeff]", " ", line).lower().split()):
            return
        name, given = LETTERS.get(words[0], words[0]), words[1:]
        if name not in COMMANDS:
            raise ValueError(f"{preview(words[0])} is no command; use {', '.join(COMMANDS)}")
        wanted = COMMANDS[name][0]
        action: Callable[..., None] = getattr(self, name)
        if wanted == "x y":
            action(*SQUARES.read(given))
            return
        if name == "overlap":
            if not given or len(given) % 2:
                raise ValueError("overlap takes pairs of region and side, as in 'overlap 0 1 3 0'")
        elif len(given) != len(wanted.split()):
            raise ValueError(
                f"{name} takes {f'two numbers, {wanted}' if wanted else 'no arguments'}"
            )
        if wrong := [word for word in given if not re.fullmatch(r"-?\d+", word)]:
            raise ValueError(f"{name} takes whole numbers ({wanted}), not {preview(wrong[0])}")
        action(*map(int, given))

    def quit(self) -> None:
        print(f"The key was under {chessboard.coordinates(self.key)}.")
        self.over = True

    def guess(self, square: int, notation: str) -> None:
        if self.player == "A":
            raise ValueError("B guesses only after A has used 'flip x y'")
        self.over = square == self.key
        name = SQUARES.name(square, notation)
        place = chessboard.coordinates(square) if notation == "xy" else name
        if self.over:
            print(f"Correct! The key is under {place}.")
        elif square == chessboard.find_key(self.coins, self.strategy):
            print(
                f"Not under {place}, but you read the board rightly: A flipped the wrong coin. "
                "Guess again, or 'quit' to see the key."
            )
        else:
            print(f"Not under {place}. Guess again.")

    def board(self) -> None:
        print(chessboard.draw(self.coins))

    def region(self, r: int, side: int) -> None:
        self.overlap(r, side)

    def parity(self, r: int, side: int) -> None:
        count = chessboard.heads(self.coins, r, side)
        print(f"Region {r} side {side}: {count} heads, parity {count % 2}")

    def vector(self) -> None:
        for side in (0, 1):
            print(f"side {side}: {chessboard.vector(self.coins, side)}")

    def overlap(self, *numbers: int) -> None:
        squares = chessboard.overlap(zip(numbers[::2], numbers[1::2], strict=True))
        print(chessboard.draw(self.coins, squares))

    def tell(self) -> None:
        self.only_for_a("tell")
        print(f"The key is under {chessboard.coordinates(self.key)}.")

    def flip(self, square: int, _notation: str) -> None:
        self.only_for_a("flip")
        self.coins = chessboard.flip(self.coins, square)
        self.player, self.hints_given = "B", 0
        if not sys.stdout.isatty():
            print()
        elif os.name == "nt":
            os.system("cls")
        else:
            print("\033[H\033[2J\033[3J", end="")  # the screen, and what has scrolled off it
        self.welcome()

    def only_for_a(self, name: str) -> None:
        if self.single:
            raise ValueError(f"{name} is for two players only; use 'guess x y' or 'hint'")
        if self.player != "A":
            raise ValueError(
                f"{name} is for A, who has flipped and left; use 'guess x y' or 'hint'"
            )

    def help(self) -> None:
        for word, (arguments, meaning) in COMMANDS.items():
            letter = f"{word[0]}," if word in LETTERS.values() else ""
            print(f"  {letter:2} {word:8}{arguments:17}{meaning}")

    def hint(self) -> None:
        if self.player == "A":
            hints = _hints.for_a(self.coins, self.key, self.strategy)
        else:
            hints = _hints.for_b(self.coins, self.strategy)
        self.hints_given = min(self.hints_given + 1, len(hints))
        print(f"Hint {self.hints_given} of {len(hints)}: {hints[self.hints_given - 1]}")
