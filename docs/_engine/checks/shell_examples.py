"""Run the commands in `console` and `sh` fences, each fence in a scratch folder."""

import doctest
import os
import re
import subprocess
import sysconfig
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from .block import Block, Failure

_OURS = re.compile(r"(^|[|;&]\s*)(python3? -m )?puzzles\b(?!-)")
_STRANGERS = re.compile(r"\binstall\s+(-\S+\s+)*[\"']?(puzzles|seemingly.impossible)\b(?!.*@)")


@contextmanager
def _shell(block: Block) -> Iterator[Callable[[str], tuple[bool, str]]]:
    """A function that runs a command, and gives whether it worked and what it printed."""
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])

    def run(command: str) -> tuple[bool, str]:
        result = subprocess.run(
            ["bash", "-e", "-o", "pipefail", "-c", command],
            cwd=folder,
            env={**os.environ, "PATH": path},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            check=False,
        )
        # From `verify`, 1 is a verdict. 141 is a pipe that its reader has closed, as `head` does.
        is_verdict = result.returncode == 1 and " verify" in command
        if is_verdict and "Traceback" not in result.stdout:
            return True, result.stdout
        return result.returncode in (0, 141), result.stdout

    with tempfile.TemporaryDirectory() as folder:
        for name, content in block.files.items():
            Path(folder, name).write_text(content, encoding="utf-8")
        yield run


def session(block: Block) -> Iterator[Failure]:
    """Run each `$ ` line. In expected output, `...` matches anything."""
    text = block.text
    if not text.lstrip("\n").startswith("$ "):
        yield block.failure(0, "the fence does not begin with `$ `")
    with _shell(block) as run:
        for found in re.finditer(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE):
            command, expected = found.groups()
            index, (worked, actual) = text.count("\n", 0, found.start()), run(command)
            if not doctest.OutputChecker().check_output(expected, actual, doctest.ELLIPSIS):
                yield block.mismatch(index, command, expected, actual, fixable=worked)
            elif not worked and (not actual or actual.split() != expected.split()):
                yield block.failure(index, f"this command fails\n{actual}")


def script(block: Block) -> Iterator[Failure]:
    """Run each `puzzles` command. The other lines may need other programs, and are left alone."""
    with _shell(block) as run:
        for found in re.finditer(r"^(?:.*\\\n)*.+", block.text, re.MULTILINE):
            index, command = block.text.count("\n", 0, found.start()), found[0].strip()
            if _STRANGERS.search(command):
                problem = "this would install a stranger's package; give {{ package_url }}"
                yield block.failure(index, problem)
            elif _OURS.search(command) and not (result := run(command))[0]:
                yield block.failure(index, f"this command fails\n{result[1]}")
