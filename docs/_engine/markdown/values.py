"""Replace `{{ expression }}` with its value. In code it is left alone, except in `sh` fences."""

import re
from collections.abc import Mapping
from types import ModuleType
from typing import Any

from markdown import Markdown
from markdown.preprocessors import Preprocessor

from ..authoring.markup import Html
from ..pages import notebook_files
from ..pages.faults import PageError, described
from .context import PageContext
from .page_code import evaluate

_BRACES = re.compile(
    r"(?P<skipped>"
    r"(?<![`\\])(?P<ticks>`+)(?!`)(?:(?!\n\n).)+?(?<!`)(?P=ticks)(?!`)"  # code
    r"|^ *(?P<slashes>/{3,}) *(?:explore|game)\b.*?^ *(?P=slashes) *$"  # filled in for each state
    r")|\{\{\s(?P<expression>(?:(?!\n\n|\{\{\s).)+?)\s\}\}",
    re.DOTALL | re.MULTILINE,
)


def _text(value: object) -> str:
    if isinstance(value, Html):
        return value
    text = f"{value:,}" if type(value) is int else str(value)
    is_unreadable = re.search(r"^<.* at 0x|\bnan\b|^-?inf$|^Figure\(", text)
    if value is None or callable(value) or isinstance(value, ModuleType) or is_unreadable:
        raise ValueError(f"its value is {text[:60]}, and not text or a number")
    return text


def _value(braces: re.Match[str], page: PageContext, names: Mapping[str, Any]) -> str:
    try:
        return braces["skipped"] or _text(evaluate(braces["expression"], page, names))
    except Exception as error:
        raise PageError(f"{braces[0]} failed: {described(error)}", near=braces[0]) from error


def filled_with(text: str, page: PageContext, names: Mapping[str, Any]) -> str:
    """Text with its values, which can use these names too. Raises PageError at the first fault."""
    return _BRACES.sub(lambda braces: _value(braces, page, names), text)


class Values(Preprocessor):
    def __init__(self, md: Markdown, page: PageContext) -> None:
        super().__init__(md)
        self.page = page

    def value(self, braces: re.Match[str]) -> str:
        try:
            result = _value(braces, self.page, {})
        except PageError as error:
            self.page.faults.add_error(error, 1)
            return "?"
        return self.md.htmlStash.store(result) if isinstance(result, Html) else result

    def fill(self, text: str) -> str:
        """A notebook has no values, since its download would show their braces."""
        return text if notebook_files.is_notebook(self.page.path) else _BRACES.sub(self.value, text)

    def run(self, lines: list[str]) -> list[str]:
        return self.fill("\n".join(lines)).split("\n")


def of(md: Markdown) -> Values:
    """SuperFences gives its formatters only the Markdown, so they find the page through this."""
    values = md.preprocessors["values"]
    assert isinstance(values, Values)
    return values


def extend(md: Markdown, page: PageContext) -> None:
    md.preprocessors.register(Values(md, page), "values", 22)  # after fences, before raw HTML
