"""Common typos in a YAML file. The parser's own error would point at the wrong place."""

import re

from .._checks import preview
from ._numbers import THOUSANDS

_BEFORE_KEY = r"(?:^[ \t]*(?:- +)?|[{,][ \t]*)"
# Each pattern, with its fix as a template for the match.
_TYPOS = {
    r"^[ \t]*(```|~~~)": "is a Markdown fence; delete the fences around the text",
    r"[\u2018-\u201e]": 'has curly quotes; use straight ones, as in "0"',
    _BEFORE_KEY
    + r"([a-z]+):(\[[\d, ]{0,40}\]|[^\s,}]{1,20})": r"needs a space after ':', as in '\1: \2'",
    r"^[ \t]*-([a-z]+:|\{)": r"needs a space after the dash, as in '- \1'",
    _BEFORE_KEY + r"([a-z]+)(?: *= *| +)(\d+|\[[\d, ]{0,40}\])": r"needs a colon, as in '\1: \2'",
    r"""\b(start|holes|remove)["']? *: *(\d+(?: *, *\d+){1,99})(?= *([,}]|$))""": (
        r"needs square brackets around a list, as in '\1: [\2]'"
    ),
    r"""\b(?:start|holes|remove)["']? *: *\[?(?:\d+, *)*+(\d+)[ ;]+(\d+)""": (
        r"needs commas and square brackets in a list, as in [\1, \2]"
    ),
    rf"[{{,] *[\"']?[a-z]+[\"']? *: *({THOUSANDS})": r"must write \1 without commas inside braces",
}


def find_typo(text: str) -> str | None:
    """The first line with a known typo, and its fix."""
    for number, line in enumerate(text.splitlines(), 1):
        code = re.sub(r"(^|\s)#.*", "", line).rstrip()
        for pattern, fix in _TYPOS.items():
            if match := re.search(pattern, code, re.IGNORECASE):
                return f"line {number} ({preview(line.strip())}) {match.expand(fix)}"
    return None
