"""One page at a time through the site's Markdown: what works, and what fails by file and line."""

import pytest
from bs4 import BeautifulSoup

MISTAKES = {
    "no spaces": ("One.\nTwo {{1+1}}.", 4, "{{1+1}}"),
    "unclosed braces": ("A {{ 1 + 1 and\n\nB {{ 2 }}", 3, "{{ 1 + 1"),
    "a function": ("{{ prisoners.win_fraction }}", 3, "function"),
    "none": ("{{ prisoners.best_swap([1]) }}", 3, "None"),
    "nan": ("{{ math.nan }}", 3, "nan"),
    "nan in words": ('{{ f"{math.nan:.1%}" }}', 3, "nan"),
    "a generator": ("{{ (n for n in [1]) }}", 3, "generator"),
    "a bare plot": ("{{ figures.prisoners.longest_loop(4) }}", 3, "Figure("),
    "an exception": ("A\n{{ prisoners.win_probability(-1) }}", 4, "not -1"),
    "unclosed maths": ("So $x$ and\nthen $y + 1 holds.", 4, "$y + 1"),
    "bad TeX": ("A\n\n$$\n\\nosuchmacro\n$$", 6, "nosuchmacro"),
    "no judge": (
        '```{ .python .challenge data-judge="no/judge.py" }\nx = 1\n```',
        3,
        "no/",
    ),
    "an unclosed fence": ("Text\n\n```pycon\nx", 5, "```"),
    "a fold in a sentence": ('Text\nmore ??? solution "c"', 4, "???"),
    "TeX outside maths": ("Half is \\frac12.", 3, "\\frac"),
    "a dead link": ("A\n[x](../lost/)", 4, "nowhere"),
    "a dead anchor": ("[x](#title)\n[y](#gone)", 4, "{ #gone }"),
    # The same text stands earlier, where it is right.
    "spaces inside dollars": ("So $y$.\n\nThen $ y $", 5, "no space"),
    "a link after its name": ("See lost.png:\n\n[x](lost.png)", 5, "nowhere"),
    "a value after its example": ("```text\n{{ 1 / 0 }}\n```\n\n{{ 1 / 0 }}", 7, "zero"),
    "a bar in a table's formula": ("| a |\n|---|\n| $P(A|B)$ |", 5, "\\vert"),
    "a footnote with no text": ("A\nb[^1]", 4, "footnote"),
    "a space in an address": ("[a](https://a.org/b c", 3, "%20"),
    "an absolute link": ('<a href="/page/">x</a>', 3, "nowhere"),
}


@pytest.mark.parametrize(("text", "line", "words"), MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_is_one_fault_on_its_line(render, text, line, words):
    ((found_line, problem),) = render(text)[1]
    assert (found_line, words in problem) == (line, True), problem


def test_a_link_to_a_reworded_heading_is_offered_the_new_address(render):
    ((_, problem),) = render("## Why there are loops\n\n## Next\n\n[x](#why-loops)")[1]
    assert "#why-there-are-loops" in problem


@pytest.mark.parametrize("form", ["$${}$$", "$$\n{}\n$$", "So ${}$.", "So \\({}\\).", "## ${}$"])
def test_maths_keeps_its_ampersands_and_angle_brackets(render, form):
    tree, faults = render(form.format(r"\begin{pmatrix} 1 & 0 \end{pmatrix} < b > c"))
    assert faults == []
    assert tree.math.get_text() == "(10)<b>c"
    assert len(tree.select("mtd")) == 2


def test_values_are_filled_in_prose_titles_maths_and_sh_but_not_in_code(render, tmp_path):
    (tmp_path / "code/facts.py").write_text("def answer(): return 6 * 7007")
    (tmp_path / "code/shapes.py").write_text("two = 2")
    (tmp_path / "code/page.py").write_text("from .shapes import two\nfive = two + 3")
    tree, faults = render(
        "{{ facts.answer() }} and ${{ five }}$, `{{ a }}`, ``{{ ` }}``.\n\n"
        '??? objection "Why {{ prisoners.win_fraction(4) }}?"\n\n'
        "    ~~~text\n    {{ b }}\n    ~~~\n\n"
        "```sh\necho {{ 1 + 1 }} {{ five > shapes.two }}\n```"
    )
    assert faults == []
    assert tree.p.get_text() == "42,042 and 55, {{ a }}, {{ ` }}."  # MathML, and then HTML
    assert tree.summary.get_text() == "Why 5/12?"
    assert [pre.get_text() for pre in tree.select("pre")] == ["{{ b }}\n", "echo 2 True\n"]


def test_money_powers_and_maths_in_a_heading(render):
    tree, faults = render(
        "## Up to $2^n$ boards\n\nIt is \\$5 and US\\$10, or {{ scientific(1e-31) }}."
    )
    assert faults == []
    assert str(tree.p) == "<p>It is $5 and US$10, or 1.0\xa0×\xa010<sup>−31</sup>.</p>"
    (entry,) = tree.contents_list[0]["children"]
    assert entry["id"] == "up-to-2n-boards"
    name = BeautifulSoup(entry["name"], "html.parser")
    assert str(name) == f"Up to {tree.h2.select_one('.katex')} boards"


@pytest.mark.parametrize(
    ("fence", "copied"),
    [
        ('```python linenums="1"\nx = 1\ny = 2\n```', "x = 1\ny = 2\n"),
        (
            '```pycon linenums="7"\n>>> # Why.\n>>> for n in [1]:\n...     n\n1\n'
            ">>> 2  # So.\n2\n```",
            "# Why.\nfor n in [1]:\n    n\n\nprint(2)  # So.\n",
        ),
        (
            "```pycon\n>>> def f():\n...     1\n...\n...     2\n>>> 1, 'a'\n(1, 'a')\n"
            ">>> x = 'é'; x\n'é'\n```",
            "def f():\n    1\n    2\n\nprint((1, 'a'))\nx = 'é'; print(repr(x))\n",
        ),
        ("> ```console\n> $ echo a\n> a\n> ```", "echo a\n"),
    ],
)
def test_copy_gives_only_the_code(render, fence, copied):
    assert render(fence)[0].select_one(".snippet")["data-copy"] == copied


def test_tables_scroll_and_folds_have_addresses(render):
    fold = '??? {} "{}"\n\n    Text.\n\n'
    tree, faults = render(
        "| a |\n|---|\n| 1 |\n\n## Why not\n\n"
        + fold.format("objection", "Why not?")
        + fold.format("solution", "Solution") * 2
    )
    assert faults == []
    assert tree.select(".scrolls[tabindex] > table.data")
    ids = [fold["id"] for fold in tree.select("details")]
    assert ids == ["why-not_1", "solution-1", "solution-2"]
    assert [link["href"][1:] for link in tree.select(".fold-link")] == ids
