"""What a notebook's cells showed, from Jupyter's outputs to parts of a Markdown page."""

import json
import re
from html import escape
from itertools import groupby
from typing import Any
from urllib.parse import quote

from bs4 import BeautifulSoup, Tag
from nbconvert.filters import strip_ansi

from ..authoring.markup import scrolling
from ..markdown.snippets import OUTPUT

Output = dict[str, Any]  # as nbformat describes it
FENCE = "`" * 8
MAX_OUTPUT = 10_000  # characters
# What a plotting call returns, which Jupyter echoes if it is the cell's last line.
_PLOTTING_RESULT = re.compile(r"<matplotlib\.|<Axes|<\w+Container object|^\[?Text\(")


def from_html(html: str) -> list[list[Output]] | None:
    """Each code cell's outputs, or None if mkdocs-jupyter did not take the file for a notebook."""
    script = BeautifulSoup(html, "html.parser").select_one("#cell-outputs > script")
    return json.loads(script.get_text()) if script else None


def failure(outputs: list[Output]) -> tuple[int, str] | None:
    """The line at which a cell failed, and why."""
    for output in outputs:
        if output["output_type"] == "error":
            line = re.search(r"In\[\d+\], line (\d+)", strip_ansi("".join(output["traceback"])))
            return int(line[1]) if line else 1, f"{output['ename']}: {output['evalue']}"
    return None


def _raw(html: str) -> str:
    return f"{FENCE}{OUTPUT}\n{html}\n{FENCE}"


def _printed(text: str) -> str:
    text = re.sub(r".*\r(?!\n)", "", strip_ansi(text)).strip("\n")  # \r writes over its line
    if len(text) > MAX_OUTPUT:  # keep both ends, since the result is often the last line
        start, end = text[: MAX_OUTPUT // 2], text[-MAX_OUTPUT // 2 :]
        start, end = start.rsplit("\n", 1)[0], end.split("\n", 1)[-1]
        text = f"{start}\n[{len(text) - len(start) - len(end):,} characters are left out.]\n{end}"
    return _raw(f'<pre class="output" tabindex="0">{escape(text)}</pre>') if text else ""


def _restyle(table: Tag, soup: BeautifulSoup) -> None:
    """Give a table, such as a DataFrame's, the look of the site's own."""
    table["class"] = "data"
    del table["border"]
    for heading in table.select("th"):
        if not heading.get_text().strip():
            heading.name = "td"
    table.wrap(soup.new_tag("div", attrs=dict(scrolling("Table"))))


def _html(html: str) -> str:
    soup = BeautifulSoup(html, "html.parser")
    for table in soup.select("table:not(.data)"):
        _restyle(table, soup)
    for style in soup.select("style[scoped]"):  # pandas' own
        style.decompose()
    for heading in soup.select("h1, h2, h3, h4, h5, h6"):  # it heads an output, not a section
        heading.wrap(soup.new_tag("p"))
        heading.name = "strong"
    return _raw(f'<div class="cell-output">{str(soup).strip()}</div>')


def _image(source: str) -> str:
    return _html(f'<img class="chart" src="{source}" alt="What this cell shows.">')


def _markdown(text: str) -> str:
    return f'<div class="cell-output" markdown>\n\n{text}\n\n</div>'


def _shown(output: Output) -> str:
    if output["output_type"] == "error":
        return _printed(f"{output['ename']}: {output['evalue']}")
    data = output["data"]
    if "text/html" in data:
        return _html(data["text/html"])
    if "text/markdown" in data:
        return _markdown(data["text/markdown"])
    if "text/latex" in data:
        formula = re.fullmatch(r"\$+([^$]+)\$+", data["text/latex"].strip())
        return _markdown(f"$$\n{formula[1].strip()}\n$$" if formula else data["text/latex"])
    if "image/svg+xml" in data:
        return _image(f"data:image/svg+xml,{quote(data['image/svg+xml'])}")
    for kind in "image/png", "image/jpeg", "image/gif":
        if kind in data:
            return _image(f"data:{kind};base64,{data[kind].strip()}")
    return _printed(data.get("text/plain", ""))


def _is_plotting_result(output: Output) -> bool:
    if output["output_type"] != "execute_result" or list(output["data"]) != ["text/plain"]:
        return False
    return bool(_PLOTTING_RESULT.search(output["data"]["text/plain"]))


def as_markdown(outputs: list[Output]) -> list[str]:
    parts = []
    for is_text, run in groupby(outputs, lambda output: output["output_type"] == "stream"):
        if is_text:  # which arrives in pieces
            parts.append(_printed("".join(output["text"] for output in run)))
        else:
            parts += (_shown(output) for output in run if not _is_plotting_result(output))
    return [part for part in parts if part]
