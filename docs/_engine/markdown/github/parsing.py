"""A page's blocks as GitHub reads them: markdown-it-py, with rules that let our syntax through."""

import re
from collections.abc import Collection
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from ...pages.syntax import FORMULA
from .. import maths

_CONTAINER = re.compile(r'(!!!|\?\?\?\+?) ?[\w"]|===[+!]* +"')  # a note, a fold or a tab
_WITH_OPTIONS = re.compile(r"/{3,} *picture\b|::: ")  # a picture, or mkdocstrings
_RAW_BLOCK = re.compile(r"(/{3,}) *\w")  # any other block reads its own text
_HOLDS_MARKDOWN = r"<\w[^>]*\smarkdown\b[^>]*>"
_LONE_LINE = re.compile(rf"(/{{3,}}|{_HOLDS_MARKDOWN}|</(center|details|div|figure|p|section)>)$")
_CODE_OR_FORMULA = re.compile(rf"(`+)(?:(?!\n\n).)+?\1|{FORMULA.pattern}", re.S | re.M | re.X)


def _line(state: StateBlock, number: int) -> str:
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]].rstrip()


def _end_of_indent(state: StateBlock, start: int, end: int) -> int:
    """The first line after `start` that is not indented under it."""
    for number in range(start + 1, end):
        if not state.isEmpty(number) and state.sCount[number] < state.sCount[start] + 4:
            return number
    return end


def _verbatim(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Lines that only Python-Markdown understands, and that reach it as they are."""
    first, stop = _line(state, start), start + 1
    if state.is_code_block(start):
        return False
    if _WITH_OPTIONS.match(first):
        while stop < end and _line(state, stop) and state.sCount[stop] >= state.sCount[start] + 2:
            stop += 1
    elif opening := _RAW_BLOCK.match(first):
        stop = next((n + 1 for n in range(stop, end) if _line(state, n) == opening[1]), end)
    elif not (_LONE_LINE.match(first) or first in state.env["blocks"]):
        return False
    if not silent:
        rest = state.getLines(start + 1, stop, state.sCount[start], False)
        state.push("verbatim", "", 0).content = f"{first}\n{rest}".rstrip()
        state.line = stop
    return True


def _container(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A line such as `!!! note`, and the Markdown that is indented under it."""
    if state.is_code_block(start) or not _CONTAINER.match(_line(state, start)):
        return False
    if not silent:
        stop = _end_of_indent(state, start, end)
        outside = state.blkIndent, state.lineMax
        state.blkIndent, state.lineMax = state.sCount[start] + 4, stop
        state.push("container_open", "div", 1).info = _line(state, start)
        state.md.block.tokenize(state, start + 1, stop)
        state.push("container_close", "div", -1)
        state.blkIndent, state.lineMax = outside
        state.line = stop
    return True


@cache
def _parser() -> MarkdownIt:
    options = dict.fromkeys(["tasklists", "alerts", "inline_definitions"], True)
    md = MarkdownIt("commonmark", options).enable("table").disable("inline")
    md.use(footnote_plugin, inline=False, move_to_end=False)
    interrupts = ["paragraph", "reference", "blockquote"]
    md.block.ruler.before("table", "verbatim", _verbatim, {"alt": interrupts})
    md.block.ruler.before("table", "container", _container, {"alt": interrupts})
    return md


def _with_formulas_joined(text: str, tokens: list[Token]) -> str:
    """Each displayed formula on one line, or a line such as `+ x` in it would begin a list."""
    literal = (token.map for token in tokens if token.type == "code_block" and token.map)
    code = {number for start, stop in literal for number in range(start, stop)}

    def joined(found: re.Match[str]) -> str:
        before = text[: found.start()].split("\n")
        if not maths.is_displayed(found) or "\n" not in found[0] or len(before) - 1 in code:
            return found[0]
        is_quoted = before[-1].lstrip().startswith(">")
        return maths.on_one_line(re.sub(r"\n[ >]*", "\n", found[0]) if is_quoted else found[0])

    return _CODE_OR_FORMULA.sub(joined, text)


def parse(text: str, blocks: Collection[str]) -> tuple[list[Token], list[str]]:
    """The tokens, and their lines. `blocks` are the placeholders for fences and other blocks."""
    tokens = _parser().parse(text, {"blocks": blocks})
    if (joined := _with_formulas_joined(text, tokens)) != text:
        tokens = _parser().parse(joined, {"blocks": blocks})
    return tokens, joined.split("\n")
