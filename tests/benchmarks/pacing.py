"""How much prose each page asks for between one picture and the next.

A picture is a drawing, a figure or a game, however many steps it has. Prose is the paragraphs
and lists outside those, and outside folds and code. A formula counts as a word.
"""

import sys
from pathlib import Path

from bs4 import BeautifulSoup

from _engine.pages import catalogue

PICTURES = ".picture, .figure, .game:not(.guess)"


def stretches(html):
    """The words before each picture and after the last, and which of those the objections end."""
    article = BeautifulSoup(html, "html.parser").article
    for formula in article.select(".katex"):
        formula.replace_with("formula")
    found, before_objections = [0], None
    for block in article.find_all(recursive=False):
        if block.get("id") in ("objections", "sources"):
            before_objections = before_objections or list(found)
        if block.css.match(PICTURES):
            found.append(0)
        elif block.css.match("p, ul, ol, .admonition"):
            found[-1] += len(block.get_text().split())
    return found, before_objections or found


def main(site):
    for section in catalogue.sections():
        for page in section if section[0] in catalogue.essays() else []:
            whole, argument = stretches((site / page.address / "index.html").read_text("utf-8"))
            if len(whole) > 2 and page.path.suffix == ".md":
                each = sum(whole) / (len(whole) - 1)
                print(f"| `/{page.address}` | {len(whole) - 1} | {each:.0f} | {max(argument)} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
