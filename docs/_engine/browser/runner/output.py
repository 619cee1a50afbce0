"""What a reader's code prints, on its way to the page."""

import io
import re
from collections.abc import Callable

MAX_OUTPUT = 10_000
_COLOUR = re.compile(r"\x1b\[[\d;]*m")  # which only a terminal could show


class Output(io.TextIOBase):
    """Passes plain text on as it comes, up to the limit."""

    def __init__(self, send: Callable[[str], None]) -> None:
        self.send = send
        self.room = MAX_OUTPUT

    def write(self, text: str) -> int:
        if self.room < 0:
            return len(text)
        if plain := _COLOUR.sub("", text):
            self.send(plain[: self.room])
            self.room -= len(plain)
        if self.room < 0:
            self.send(f"\n[Output cut at {MAX_OUTPUT:,} characters.]\n")
        return len(text)
