"""Long counts, crashes and closed streams. Status 1 only ever means a broken trick."""

import json
import os
import subprocess
import sys

import pytest
import tqdm

from puzzles import prediction
from puzzles.cli import _prediction
from puzzles.prediction import _counts

posix = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")
COMMAND = [sys.executable, "-m", "puzzles"]


def test_a_long_count_is_left_out_unless_it_is_asked_for(cli, monkeypatch):
    monkeypatch.setattr(_prediction, "QUICK_COUNT", 0)
    assert cli("prediction verify --count").out.endswith("(167,328,239,616 games).\n")
    assert json.loads(cli("prediction verify --json").out)["games"] == 167_328_239_616


def test_a_large_design_is_verified_without_counting(cli, saved, monkeypatch):
    monkeypatch.delattr(_counts, "_move")
    path = saved(cli("prediction design --rows 30 --cols 30 --end 5 --seed 1").out)
    verdict = cli("prediction verify", path).out.splitlines()[-1]
    assert all(words in verdict for words in ("Sound", "field 5", "--count"))
    data = json.loads(cli("prediction verify --json --no-count", path).out)
    assert (data["sound"], data["games"]) == (True, None)


@pytest.mark.parametrize("option", ["--json", "--count"])
def test_a_count_shows_its_progress_on_a_terminal_only(cli, monkeypatch, option):
    real = tqdm.tqdm
    monkeypatch.setattr(tqdm, "tqdm", lambda **o: real(**o | {"delay": 0, "mininterval": 0}))
    assert cli("prediction verify", option).err == ""
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    assert "36/36" in cli("prediction verify", option).err


@pytest.mark.parametrize(
    ("error", "words"), [(MemoryError, "out of memory"), (KeyError, "KeyError")]
)
def test_a_crash_is_no_verdict(cli, monkeypatch, error, words):
    def crash(trick):
        raise error

    monkeypatch.setattr(prediction, "verify", crash)
    run = cli("prediction verify")
    assert (run.status, run.out) == (70, "")
    assert words in run.err


@posix
@pytest.mark.parametrize(
    ("line", "status", "out"),
    [
        ("prediction verify >&-", 0, ""),
        ("prediction verify --json 2>&-", 0, '{"sound": true'),
        ("prediction stage 1 1 1 2>&-", 0, "O\n"),
        ("prediction verify missing.yaml 2>&-", 2, ""),
        ("chessboard play <&-", 0, "Strategy in force"),
        ("prediction verify 1</dev/null", 2, ""),
    ],
)
def test_a_closed_stream_gives_no_traceback(line, status, out):
    run = subprocess.run(
        ["sh", "-c", f'"$@" {line}', "sh", *COMMAND], capture_output=True, text=True
    )
    assert run.returncode == status
    assert run.stdout.startswith(out)
    assert "Error" not in run.stderr


@posix
def test_a_reader_that_has_gone_ends_the_command_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    run = subprocess.run([*COMMAND, "prediction", "verify"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (run.returncode, run.stderr) == (141, b"")
