"""How long a contributor waits for a build, a save and a check. Medians of three.

Give the path of another checkout to measure that one. Port 8000 must be free.
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

PAGE = "docs/prisoners/index.md"  # the longest
CODE = "docs/prisoners/code/index.py"
STOCK = "site_name: Stock\ntheme: {name: material, font: false}\n"


def seconds(work, runs=3):
    def once():
        began = time.perf_counter()
        work()
        return time.perf_counter() - began

    return median(once() for _ in range(runs))


@contextmanager
def serving(command, root):
    """Yields a function that times adding a line to a file, until the browser is told to reload."""
    options = {"stderr": subprocess.PIPE, "stdout": subprocess.DEVNULL, "text": True}
    with subprocess.Popen(command, cwd=root, start_new_session=True, **options) as server:

        def wait_for(words):
            assert any(words in line for line in server.stderr)

        def time_a_save(name, line):
            def save():
                with (root / name).open("a") as file:
                    file.write(line)
                wait_for("Reloading browsers")

            original = (root / name).read_bytes()
            try:
                return seconds(save)
            finally:
                (root / name).write_bytes(original)
                wait_for("Reloading browsers")

        try:
            wait_for("Serving on")
            yield time_a_save
        finally:
            os.killpg(server.pid, signal.SIGINT)


def main(root):
    def make(*words):
        subprocess.run(["make", *words], cwd=root, capture_output=True, check=True)

    print(f"| `make build` | {seconds(lambda: make('build')):.0f} s |", flush=True)
    with serving(["make", "serve"], root) as time_a_save:
        words, code = time_a_save(PAGE, "\nA sentence.\n"), time_a_save(CODE, "# A comment.\n")
    with tempfile.TemporaryDirectory() as folder:
        for page in root.glob("docs/[a-z]*/*.md"):
            (Path(folder) / page.relative_to(root)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(page, Path(folder) / page.relative_to(root))
        Path(folder, "mkdocs.yml").write_text(STOCK)
        command = [sys.executable, "-m", "mkdocs", "serve", "--livereload"]
        with serving(command, Path(folder)) as time_a_save:
            stock = time_a_save(PAGE, "\nA sentence.\n")
    print(f"| Saving words under `make serve` | {words:.1f} s |")
    print(f"| The same with stock Material, on the same Markdown | {stock:.1f} s |")
    print(f"| Saving the code of that page's pictures | {code:.1f} s |", flush=True)
    first = seconds(lambda: make("check", f"PAGE={PAGE}"), runs=1)
    print(f"| The first `make check PAGE={PAGE}` | {first:.0f} s |", flush=True)
    for page in PAGE, "docs/reference/formats.md":
        took = seconds(lambda page=page: make("check", f"PAGE={page}"))
        print(f"| After that, `make check PAGE={page}` | {took:.0f} s |", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1] if sys.argv[1:] else ".").resolve())
