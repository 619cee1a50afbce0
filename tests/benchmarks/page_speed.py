"""The time of a build, a rebuild and a check, and Lighthouse's mobile scores. Medians of three."""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from _engine import DOCS, ROOT, catalogue
from _engine.build import notebooks
from support import browser, server

PAGE = "prisoners/index.md"  # the longest
HEAVIEST = ["prisoners/variations/", "play/coins/", "chessboard/notebook/"]  # each of its kind


def seconds(work):
    def once():
        began = time.perf_counter()
        work()
        return time.perf_counter() - began

    return median(once() for _ in range(3))


def rebuild():
    """From saving a page under `make serve` until the browser is told to reload."""
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{free.getsockname()[1]}"
    command = [sys.executable, "-m", "mkdocs", "serve", "--livereload", "--dev-addr", address]
    original = (DOCS / PAGE).read_bytes()
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True) as serving:

        def until(words):
            assert any(words in line for line in serving.stderr)

        def save():
            with (DOCS / PAGE).open("a") as page:
                page.write("\nAnother sentence.\n")
            until("Reloading browsers")

        try:
            until("Serving on")
            return seconds(save)
        finally:
            serving.terminate()
            (DOCS / PAGE).write_bytes(original)


def lighthouse(url):
    flags = ["--headless", *browser.FLAGS]
    if os.geteuid() == 0:
        flags.append("--no-sandbox")
    command = [
        ROOT / "node_modules/.bin/lighthouse",
        url,
        *["--quiet", "--output=json", "--no-enable-error-reporting"],
        "--only-categories=performance,accessibility",
        f"--chrome-flags={' '.join(flags)}",
    ]
    whole_browser = browser.find("chromium", "chromium", "chromium-browser", "google-chrome")
    env = {**os.environ, "CHROME_PATH": whole_browser}
    scores = json.loads(subprocess.check_output(command, env=env))["categories"]
    return [round(100 * scores[name]["score"]) for name in ("performance", "accessibility")]


def main():
    with tempfile.TemporaryDirectory() as folder:

        def build():
            server.build(Path(folder)).check_returncode()

        def build_from_scratch():
            shutil.rmtree(notebooks.CACHE, ignore_errors=True)
            build()

        full = seconds(build_from_scratch)
        print(f"| A full build | {full:.0f} s |", flush=True)
        print(f"| Building again, with the code unchanged | {seconds(build):.0f} s |", flush=True)
        again = rebuild()
        print(f"| Saving prose under `make serve` | {again:.1f} s, {again / full:.0%} of a build |")
        command = [sys.executable, "-m", "_engine.checks.check", PAGE]
        checking = seconds(lambda: subprocess.check_output(command))
        print(
            f"| `make check` on the longest page, with a browser | {checking:.0f} s |", flush=True
        )
        with server.serve(Path(folder)) as site:
            for path in ("", *(essay.address for essay in catalogue.essays()), *HEAVIEST):
                speed, access = zip(*(lighthouse(site + path) for _ in range(3)), strict=True)
                speeds = f"performance {median(speed)} ({min(speed)} to {max(speed)})"
                print(f"| Lighthouse, `/{path}` | {speeds}, accessibility {median(access)} |")


if __name__ == "__main__":
    main()
