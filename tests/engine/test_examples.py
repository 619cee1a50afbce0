"""The checker of examples notices one that does not hold."""

import pytest

from _engine.checks import check_examples


@pytest.fixture
def check(capsys, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    return lambda path, *flags: (check_examples.main([str(path), *flags]), capsys.readouterr().out)


PAGE = """\
Prose with trailing spaces.\x20\x20

??? solution "Folded"

    ```pycon title="A title"
    >>> print("a\\n\\nb")
    {}
    >>> 2 + 2
    4
    ```

~~~console
$ puzzles chessboard find TH/TT
{}
~~~
"""
QUOTED = "> ```python\n> >>> 1 + 1\n> {}\n> ```\n"
DOCSTRING = 'def f():\n    """Text.\n\n    >>> 1 + 1\n{}    """\n'


def test_a_wrong_output_is_named_and_annotated(check, tmp_path):
    (tmp_path / "page.md").write_text(PAGE.format("wrong", "9 9"))
    status, out = check(tmp_path / "page.md")
    assert status == 1
    assert "page.md:6: this example fails" in out
    assert "Expected:\n        9 9\n    Actual:\n        1 0" in out
    assert "page.md,line=13::this example fails" in out


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("name", "wrong", "right"),
    [
        (
            "page.md",
            PAGE.format("wrong", "9 9\n8 8"),
            PAGE.format("a\n    <BLANKLINE>\n    b", "1 0"),
        ),
        ("module.py", DOCSTRING.format(""), DOCSTRING.format("    2\n")),
        ("quote.md", QUOTED.format("3"), QUOTED.format("2")),
    ],
    ids=["page", "docstring", "quote"],
)
def test_fixing_rewrites_outputs_and_nothing_else(check, tmp_path, newline, name, wrong, right):
    (tmp_path / name).write_text(wrong, newline=newline)
    assert check(tmp_path / name, "--fix")[0] == 0
    assert (tmp_path / name).read_bytes() == right.replace("\n", newline).encode()


def fence(language, *lines):
    return "\n".join([f"```{language}", *lines, "```", ""])


# Each with the line that is at fault.
UNTRUSTED = {
    "a borrowed name": (fence("pycon", ">>> x = 1") + fence("pycon", ">>> x", "1"), 5),
    "raises": (fence("pycon", ">>> {}[1]", "Traceback (most recent call last):", "KeyError: 1"), 2),
    "skipped": (fence("pycon", ">>> nothing  # doctest: +SKIP"), 2),
    "malformed": (fence("pycon", ">>> 1", "1", ">>>1"), 4),
    "no prompt": (fence("pycon", "1 + 1"), 2),
    "code above the first prompt": (fence("pycon", "import nothing", ">>> 1", "1"), 2),
    "output after a blank line": (fence("pycon", ">>> 1", "1", "", "2"), 5),
    "prompts under a comment": (fence("python", "# Look:", ">>> 1", "2"), 3),
    "a script that raises": (fence("python", "x = 0", "1 / x"), 3),
    "a quoted script that raises": ("> ~~~py\n> 1\n>\n> 1 / 0\n> ~~~\n", 4),
    "a bad command": (fence("console", "$ puzzles prisoners exact ten"), 2),
    "a failure behind dots": (fence("console", "$ puzzles prisoners exact ten", "..."), 2),
    "a failure in a pipe": (fence("console", "$ puzzles nothing | cat", "puzzles: ..."), 2),
    "a silent failure": (fence("console", "$ false"), 2),
    "text above the first command": (fence("console", "Output", "$ true"), 2),
    "a bad command in sh": (fence("sh", "make serve", "puzzles prisoner exact 10"), 3),
    "a bad flag in bash": (
        fence("bash", "python -m puzzles prisoners exact 4 \\", " --opens 5"),
        2,
    ),
    "a stranger's package": (fence("sh", "pip install -U puzzles"), 2),
}


@pytest.mark.parametrize(("page", "line"), UNTRUSTED.values(), ids=UNTRUSTED)
def test_what_cannot_be_trusted_fails_and_is_not_papered_over(check, tmp_path, page, line):
    (tmp_path / "page.md").write_text(page)
    status, out = check(tmp_path / "page.md", "--fix")
    assert (status, f"page.md:{line}: " in out) == (1, True), out
    assert (tmp_path / "page.md").read_text() == page


def test_an_included_example_is_checked_and_mended_in_its_own_file(check, tmp_path):
    (tmp_path / "whole.txt").write_text("Text.\n\n" + fence("pycon", ">>> 1", "2"))
    (tmp_path / "inside.txt").write_text(">>> 3\n4\n")
    whole, inside = (f'--8<-- "{tmp_path}/{name}.txt"' for name in ("whole", "inside"))
    (tmp_path / "page.md").write_text(f"!!! note\n\n    {whole}\n\n" + fence("pycon", inside))
    status, out = check(tmp_path / "page.md")
    assert (status, "whole.txt:4: " in out, "inside.txt:1: " in out) == (1, True, True), out
    assert check(tmp_path / "page.md", "--fix")[0] == 0
    assert (tmp_path / "inside.txt").read_text() == ">>> 3\n3\n"
    assert check(tmp_path / "page.md")[0] == 0


def test_a_refusal_shown_in_full_and_a_script_for_another_program_pass(check, tmp_path):
    refusal = fence("console", "$ echo No; exit 2", "No")
    (tmp_path / "page.md").write_text(refusal + fence("{ .python .unchecked }", "import bpy"))
    assert check(tmp_path / "page.md") == (0, "1 examples checked; 0 failing.\n")
