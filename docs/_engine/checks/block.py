"""An example, and a way in which it fails."""

import textwrap
from dataclasses import dataclass, field

from ..pages.faults import Fault
from ..pages.syntax import Line


@dataclass(frozen=True)
class Rewrite:
    """Put `lines` in place of `count` lines of a file, from line `first`."""

    first: int
    count: int
    lines: list[str]


@dataclass(frozen=True)
class Failure:
    fault: Fault
    rewrite: Rewrite | None = None  # if showing the actual output would fix it


@dataclass(frozen=True)
class Block:
    kind: str  # pycon, docstring, python, console or sh
    lines: list[Line]
    files: dict[str, str] = field(default_factory=dict)  # the page's titled fences so far

    @property
    def text(self) -> str:
        return "".join(f"{line.text}\n" for line in self.lines)

    def failure(self, index: int, problem: str) -> Failure:
        line = self.lines[min(index, len(self.lines) - 1)]
        return Failure(Fault(line.path, line.number, problem))

    def mismatch(
        self, index: int, source: str, expected: str, actual: str, *, fixable: bool, indent: int = 0
    ) -> Failure:
        """An example, beginning on the line at `index`, that prints something else."""
        parts = {"Example": source, "Expected": expected, "Actual": actual}
        cure = ": `make fix-examples` puts in its real output" if fixable else ""
        problem = f"this example fails{cure}\n" + "\n".join(
            f"{name}:\n{textwrap.indent(text.rstrip() or '(nothing)', '    ')}"
            for name, text in parts.items()
        )
        fault = self.failure(index, problem).fault
        # An included file's lines have another prefix in their own file, or no place there at all.
        own = fault.path.read_text(encoding="utf-8-sig").split("\n")[fault.line - 1]
        prefix = own.removesuffix(self.lines[index].text)
        if not fixable or prefix.strip("> \t"):
            return Failure(fault)
        prefix += " " * indent
        lines = [prefix + line if line else prefix.rstrip() for line in actual.splitlines()]
        first = fault.line + len(source.splitlines())
        return Failure(fault, Rewrite(first, len(expected.splitlines()), lines))
