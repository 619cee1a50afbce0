"""A typed room. The game of loops and the `walk` command read it alike."""

import random
import re

import pytest
from playwright.sync_api import expect

from puzzles import prisoners
from puzzles.cli._room import read_room
from support.programs import javascript
from support.reader import QuickPlayer, setup_in

WAYS = [
    "3 1 2 4",
    " [3,1,2,4] ",
    "3, 1, 2 and 4.",
    "3\r\n1\r\n2\r\n4\r\n",
    "3 1\n2 4",
    "３ １ ２ ４",  # noqa: RUF001
    "1→3, 2→1, 3→2, 4→4",
    "4:4 2: 1; 1 -> 3, 3=2",
    "1-3 2-1 3 - 2 4-4",
    "{1: 3, 2: 1, 3: 2, 4: 4}",
    "Box 1 holds slip 3. Box 2 has 1. Box 3: 2. Box 4: 4.",
    "1. 3\n2. 1\n3) 2\n4) 4",
    "Box\tSlip\n1\t3\n2\t1\n3\t2\n4\t4",
    "Box: 1 2 3 4\nSlip: 3 1 2 4",
    "(1 3 2)(4)",
    "1→3→2→1, 4→4",
    "1 3\r2 1\r3 2\r4 4",
    "1,3\n2,1\n3,2\n4,4",
    "(3, 1, 2, 4)",
    "(1,3,2),(4)",
    "(01 03 02)(04)",
    "2 0 1 3",
    "(0 2 1)(3)",
    "0:2 1:0 2:1 3:3",
    "box;slip\n1;3\n2;1\n3;2\n4;4",
    "1;3\n2;1\n3;2\n4;4",
    "1,3;2,1;3,2;4,4",
    '"box","slip"\n"1","3"\n"2","1"\n"3","2"\n"4","4"',
    '\ufeff"Box";"Slip"\r\n"1";"3"\r\n"2";"1"\r\n"3";"2"\r\n"4";"4"\r\n',
    "box,slip,,\n1,3,,\n2,1,,\n,,,\n3,2,,\n4,4,,\n,,,",
    "| box | slip |\n| 1 | 3 |\n| 2 | 1 |\n| 3 | 2 |\n| 4 | 4 |",
    "box;1;2;3;4\nslip;3;1;2;4",
    "[(1, 3), (2, 1), (3, 2), (4, 4)]",
    "[[1, 3], [2, 1], [3, 2], [4, 4]]",
    '{"1": 3, "2": 1, "3": 2, "4": 4}',
    "['3', '1', '2', '4']",
    "3,1,2,4,",
    "Boxes: 3 1 2 4",
    "slip\n3\n1\n2\n4",
    "3,\n1,\n2,\n4",
    "[\n  3,\n  1,\n  2,\n  4,\n]",
    "1→3,\n2→1,\n3→2,\n4→4,",
]
ROOMS = {way: [3, 1, 2, 4] for way in WAYS} | {
    "(1 3 2)": [3, 1, 2],
    "2 0 1": [3, 1, 2],
    "1→2, 2→1": [2, 1],
    "(1 2)(4 5)": [2, 1, 3, 5, 4],
    "Box Slip\n1 2\n2 1": [2, 1],
    "(2 3)(10)": [1, 3, 2, *range(4, 11)],
}
INTERPRETATIONS = {
    "3 1 2": "",
    "(1 3 2)": "loops",
    "[(1, 2), (3, 4)]": "loops",
    "[(1, 2), (2, 3), (3, 1)]": "pairs",
    "(1, 3, 2)": "a list",
    "2 0 1": "a list, numbered from 0",
}


def table(size, without):
    rows = (f"{box}\t{box % size + 1}" for box in range(1, size + 1) if box != without)
    return "\n".join(rows)


FAULTS = {
    "": "no slips",
    "3124": "spaces between",
    "(12)(34)": "spaces between",
    "(02)(1)": "spaces between",
    "(02)(1 3)": "spaces between",
    "2,,1": "blank cell in row 1, column 2",
    "2;;1": "blank",
    "2\t\t1": "blank",
    ",2,1": "blank",
    "[, 2, 1]": "blank",
    "(1 2)(,)": "blank",
    "box,slip\n1,\n2,\n3,\n4,": "blank cell in row 2, column 2",
    "box\tslip\n1\t\n2\t": "blank",
    '"box";"slip"\n"1";""\n"2";""': "blank",
    "box,slip\n,2\n,1": "blank",
    "box slip\n1\n2": "blank",
    "box\n1\n2": "blank",
    "1,\n2,\n3,\n4,": "blank",
    "1,2\n2,\n3,1": "blank cell in row 2, column 2",
    "1,2,3\n,,": "blank",
    "Box: 1 2 3\nSlip:": "blank",
    "1. \n2. \n3. ": "blank",
    "[(1, 2), (2, 3)]": "box 3 is missing",
    "2 ١": "is not",  # noqa: RUF001
    "1 " * 60_000: "100,000 characters",
    "3 1 3 4": "Slip 3 is in boxes 1 and 3. Slip 2 is missing.",
    "3 1 5 4": "Box 3 holds 5, but you gave only 4 boxes. Slip 2 is missing.",
    "2 -1": "“-1” is not",
    "2.1 3": "“2.1” is not",
    "2 <b>": "“<b>” is not",
    "1→2, 1→1": "Box 1 is given twice",
    "(1 2)(2 3)": "Box 2 is given twice",
    "1→2, 2→1, 3": "3 stands alone",
    "1 2\n2 1\n3": "3 stands alone",
    "(1 2)(3": "own pair of brackets",
    "[[1, 2, 3], [4]]": "rows or loops",
    "Slip\tBox\n3\t1\n1\t2\n2\t3": "each box before its slip",
    "Box\tSlip\n1\t3\n2\t4": "box 3 is missing",
    "1 2 4\n2 4 3": "Box 3 is missing",
    table(12, without=6): "Box 6 is missing",
    table(6, without=6): "box 6 is missing",
    "(1 999999999)": "999999999 boxes, and the most is",
}


def in_the_game(texts):
    return javascript("prisoners/games/typed.js", "readArrangement", [[text] for text in texts])


def in_the_command(texts):
    results = []
    for text in texts:
        try:
            results.append(vars(read_room(text)))
        except ValueError as error:
            results.append({"fault": str(error)})
    return results


both_readers = pytest.mark.parametrize("read", [in_the_game, in_the_command])


@both_readers
def test_a_room_is_read_however_it_is_written(read):
    cases = dict(ROOMS)
    for room in (prisoners.shuffled(n, rng=n) for n in range(2, 101)):
        chains = ("→".join(map(str, [*loop, loop[0]])) for loop in prisoners.loops(room))
        cases[str(room)] = cases["\n".join(chains)] = room
    for (text, room), result in zip(cases.items(), read(cases), strict=True):
        assert result.get("boxes") == room, (text, result)


@both_readers
def test_a_reading_that_is_not_plain_is_stated(read):
    found = [result["interpretation"] for result in read(INTERPRETATIONS)]
    assert found == list(INTERPRETATIONS.values())


@both_readers
def test_a_refusal_names_its_cause(read):
    for (text, cause), result in zip(FAULTS.items(), read(FAULTS), strict=True):
        assert cause in result.get("fault", ""), (text, result)


def test_the_game_and_the_command_agree_on_mistyped_rooms():
    rng, texts = random.Random(1), []
    marks = [*"0123 ,;|/\t\n\"'()[]:.", ""]
    for text in rng.choices([*ROOMS, *(text for text in FAULTS if len(text) < 99)], k=3_000):
        for _ in range(rng.randint(1, 2)):
            at = rng.randint(0, len(text))
            text = text[:at] + rng.choice(marks) + text[at + rng.randint(0, 1) :]
        texts.append(text)
    for text, game, command in zip(texts, in_the_game(texts), in_the_command(texts), strict=True):
        if not re.search("at least|boxes, and the most", game.get("fault", "")):  # sizes differ
            assert game.items() <= command.items(), text


def test_the_game_has_sizes_of_its_own():
    few, many = in_the_game(["1", " ".join(map(str, range(1, 102)))])
    assert "at least 2 slips" in few["fault"]
    assert "101 boxes, and the most is 100" in many["fault"]


def test_a_teacher_mends_a_slip_and_sees_the_loops(visit):
    room = prisoners.shuffled(27, rng=1)
    longest = max(prisoners.loops(room), key=len)
    player = QuickPlayer(visit, "loops", "touch")
    field, submit = player.game.get_by_role("textbox"), player.game.get_by_text("Show its loops")
    player.press("Type the slips")
    field.fill(mistyped := str([room[1], *room[1:]]))
    player.reload()
    player.press("Show its loops")
    expect(player.game).to_contain_text(f"Slip {room[0]} is missing")
    expect(field).to_have_value(mistyped)

    field.fill(str(room))
    place = submit.bounding_box()
    player.press("Show its loops")
    player.hears(f"more than 13, so all {len(longest)} prisoners on it fail")
    assert submit.bounding_box() == place
    assert sorted(map(int, player.game.locator(".fatal.box").all_text_contents())) == sorted(
        longest
    )
    player.is_accessible()
    assert setup_in(player.share())["boxes"] == room

    field.fill("2 0 1")
    player.press("Show its loops")
    expect(player.game).to_contain_text("Read as a list, numbered from 0: 3 boxes")
