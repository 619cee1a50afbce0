"""`make examples` and `make fix-examples`: check every example, or rewrite expected outputs."""

import argparse
from collections.abc import Iterable
from pathlib import Path

from ..pages import faults
from . import examples
from .block import Failure


def rewrite(failures: Iterable[Failure]) -> None:
    """Put each actual output in place of the expected one. Every other byte stays as it is."""
    for failure in sorted(failures, key=lambda failure: -failure.fault.line):
        path, change = failure.fault.path, failure.rewrite
        assert change is not None
        lines = path.read_bytes().splitlines(keepends=True)
        ending = b"\r\n" if lines[0].endswith(b"\r\n") else b"\n"
        first = change.first - 1
        lines[first : first + change.count] = [line.encode() + ending for line in change.lines]
        path.write_bytes(b"".join(lines))
        print(f"{failure.fault.file}:{failure.fault.line}: rewrote the expected output")


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="default: all pages and docstrings")
    parser.add_argument("--fix", action="store_true", help="rewrite outputs that differ")
    args = parser.parse_args(argv)
    checked, left = 0, []
    for path in args.files or examples.sources():
        results = [examples.run(block) for block in examples.blocks(path.resolve())]
        checked += len(results)
        # After an exception the rest of a block's output is no more than a symptom.
        fixable = [
            f for found in results if args.fix and all(f.rewrite for f in found) for f in found
        ]
        rewrite({f.fault: f for f in fixable}.values())  # a file may be included twice
        left += [failure.fault for found in results for failure in found if failure not in fixable]
    faults.annotate(left)
    print(*left, f"{checked} examples checked; {len(left)} failing.", sep="\n\n")
    return 1 if left else 0


if __name__ == "__main__":
    raise SystemExit(main())
