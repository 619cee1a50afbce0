"""Call the build's JavaScript, in one Node process that lasts as long as this one."""

import atexit
import json
import subprocess
from functools import cache
from pathlib import Path
from typing import Any

from .. import ROOT


class NodeError(ValueError):
    pass


@cache
def _process() -> subprocess.Popen[str]:
    if not (ROOT / "node_modules/esbuild").is_dir():
        raise SystemExit("Build with `make build` or `make serve`, which install what is missing.")
    process = subprocess.Popen(
        ["node", Path(__file__).with_name("main.mjs")],
        cwd=ROOT,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    )
    atexit.register(process.communicate)  # which closes its input, and so ends it
    return process


def call(name: str, *arguments: object) -> Any:
    """The result of a function in `main.mjs`."""
    process = _process()
    assert process.stdin and process.stdout  # noqa: PT018
    print(json.dumps([name, arguments]), file=process.stdin, flush=True)
    line = process.stdout.readline()
    if not line:
        _process.cache_clear()
        raise NodeError(f"Node stopped during {name}")
    answer = json.loads(line)
    if "error" in answer:
        raise NodeError(answer["error"])
    return answer["result"]
