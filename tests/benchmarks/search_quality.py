"""How often what people type finds the right page first. Any rewording can change that."""

import sys
from pathlib import Path

from support.search import results

# What people type, and how the first result's address begins.
FIRST = {
    "Dickman's": "prisoners/variations/",
    "dickman’s function": "prisoners/variations/",
    "Dikman": "prisoners/",
    "Golomb": "prisoners/notebook/",
    "install": "reference/",
    "--seed": "reference/command-line/",
    "win_fraction": "reference/api/#puzzles.prisoners.win_fraction",
    "parity": "chessboard/#",
    "permutation": "prisoners/",
    "cycle": "prisoners/",
    "drawers": "prisoners/",
    "malicious director": "prisoners/",
    "Monty Hall": "prisoners/",
    "chess board": "chessboard/",
    "checker board": "prediction/",
    "coinflip": "chessboard/",
    "spy": "prisoners/variations/",
    "handout": "teach/handouts/",
    "worksheet": "teach/handouts/",
    "embed": "teach/",
    "Copperfield": "prediction/",
    "lecture": "teach/",
    "start anywhere": "prediction/",
    "covering code": "chessboard/",
    "heatmap": "prediction/#",
    "win-rate curves": "prisoners/#",
    "parity region masks": "chessboard/#",
    "jailer turns the board round": "chessboard/#",
}


if __name__ == "__main__":
    (index,) = Path(sys.argv[1]).resolve().glob("assets/search-*.json")
    found = dict(zip(FIRST, results(index, *FIRST), strict=True))
    missed = [q for q in FIRST if not (found[q] and found[q][0]["url"].startswith(FIRST[q]))]
    score = f"{len(FIRST) - len(missed)} of {len(FIRST)}"
    print(f"| Searches that find the right page first | {score} |", *missed)
