"""The parity masks in the page: against the package in Node, and then in a browser."""

import json
import random
from functools import partial
from pathlib import Path

from playwright.sync_api import expect

from puzzles import chessboard
from puzzles.figures.chessboard import region_masks
from support.programs import javascript
from support.reader import QuickPlayer, setup_in

in_node = partial(javascript, Path(__file__).with_name("play.js"))
BOARD = list(chessboard.random_board(rng=7))


def run(code):
    """The figure on which some code ends."""
    *lines, last = code.strip().splitlines()
    names = {}
    exec("\n".join(lines), names)
    return eval(last, names)


def drawing(spec):
    layout = {name: part for name, part in spec["layout"].items() if name != "meta"}
    text = json.dumps({"data": spec["data"], "layout": layout})
    return json.loads(text, parse_float=lambda number: round(float(number), 6))


def test_the_code_that_is_shown_draws_the_same_figure():
    rng, setups = random.Random(1), []
    for seed in range(48):
        coins = chessboard.random_board(2 ** (1 + seed % 6), rng=seed)
        squares = {name: rng.randrange(len(coins)) for name in ("key", "flipped")}
        if seed % 5 == 0:
            squares["key"] = chessboard.find_key(coins)
        setups.append({"coins": coins} | {n: s for n, s in squares.items() if rng.random() < 0.6})
    built = json.loads(region_masks(BOARD).to_json())
    for page in in_node("masksOf", [[built, setup] for setup in setups]):
        package = json.loads(run(page["code"]).to_json())
        assert drawing(page) == drawing(package)
        assert page["rows"] == package["layout"]["meta"]["csv"]


def test_a_pasted_board_is_read_as_the_package_reads_it():
    def read(text):
        try:
            coins = list(chessboard.read_board(text))
        except ValueError:
            return None
        return coins if 2 <= len(coins) <= 64 else None

    rng, texts = random.Random(2), ["", "H", "H" * 128, "\ufeffH,T\r\nT,H", "|H|T|\n|T|T|"]
    for _ in range(4000):
        between = rng.choice(["", "", " ", ",", ", ", ";", "|", "\t", "/", "','"])
        end = rng.choice(["\n", "\r\n", "/", ";", "|", " ", "],[", "),\n(", ",\n", "\n\n"])
        cols, rows = rng.choices([1, 2, 2, 4, 4, 8], k=2)
        text = end.join(between.join(rng.choices("HTht10", k=cols)) for _ in range(rows))
        for _ in range(rng.randrange(3)):
            at = rng.randrange(len(text) + 1)
            text = text[:at] + rng.choice(["", *",;|/ \n\t[]'Hx"]) + text[at + rng.randrange(2) :]
        texts.append(text)
    boards = list(map(read, texts))
    assert 1000 < boards.count(None) < 3000
    in_page = in_node("pasted", [[text] for text in texts])
    assert dict(zip(texts, in_page, strict=True)) == dict(zip(texts, boards, strict=True))


def total(player):
    return player.game.locator(".plot .annotation-text", has_text="=").first


def test_a_reader_chooses_a_key_and_taps_the_coin_that_mends_the_masks(visit):
    player = QuickPlayer(visit, "masks", "touch")
    player.choose("Key", "43")
    expect(player.game.locator(".plot .annotation-text", has_text="14")).to_be_visible()
    tag = player.game.locator(".plot .annotation-text", has_text="flip").first.bounding_box()
    player.page.touchscreen.tap(tag["x"] + tag["width"] / 2, tag["y"] - 5)  # the coin just above
    expect(total(player)).to_contain_text("43")
    player.reload()
    expect(total(player)).to_contain_text("43")
    after = list(chessboard.flip(BOARD, 14))
    assert setup_in(player.share()) == {"coins": after, "key": 43, "flipped": 14}
    player.is_accessible()
    files = player.page.evaluate("performance.getEntriesByType('resource').map(one => one.name)")
    assert not [name for name in files if "pyodide" in name]


def test_the_keyboard_pastes_and_flips_and_a_bad_board_loses_nothing(visit):
    player = QuickPlayer(visit, "masks", "keyboard")
    player.use(player.game.locator(".game-extras summary"))
    box = player.game.locator(".pasted-board textarea")
    for bad, reason in ("HT\n<b>", "<"), ("HT" * 500, "64"):
        box.fill(bad)
        player.press("Draw it")
        expect(player.game.locator(".game-extras [role=alert]")).to_contain_text(reason)
        expect(total(player)).to_contain_text("37")
    player.cell(3)
    expect(total(player)).to_contain_text(str(37 ^ 3))
    expect(box).to_have_value(bad)
    box.fill("t, h\nh, t")
    player.press("Draw it")
    assert setup_in(player.share()) == {"coins": [0, 1, 1, 0]}
