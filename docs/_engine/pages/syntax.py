"""The one way to find a fence, and the one way to find a formula."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from markdown import Markdown

from .. import ROOT

_OPENING = re.compile(r"(?P<prefix>[> \t]*)(?P<mark>`{3,}|~{3,})[ {.]*(?P<language>[\w+-]*)([^`]*)")
_INCLUDE = re.compile(r"""[> \t]*-+8<-+[ \t]+["'](.+)["']""")
PYTHON = ("python", "py", "python3", "py3")

# One character of TeX, or an escape. A formula holds no blank line, and no placeholder for code.
_TEX = r"(?:\\.|(?!\n[ >]*\n)[^\\\x02\x03])"
QUOTED_FORMULA = r"(?<![\w`\\])\$`(?P<quoted>[^`]+)`\$(?![\w`])"  # GitHub's $`x`$
FORMULA = re.compile(
    rf"""{QUOTED_FORMULA} | (?<!\\) (?:
        \$\$ (?P<dollars>{_TEX}+?) \$\$
        | (?P<environment>\\begin\{{(?P<name>[A-Za-z]+\*?)\}} {_TEX}+? \\end\{{(?P=name)\}})
        # Only on lines of its own, since \[1\] is also how Markdown escapes brackets.
        | ^[ ]* \\\[ (?P<square>(?:(?!\\\]){_TEX})+) \\\] (?=[ ]*$)
        | \\\( (?P<round>{_TEX}+?) \\\)
        # As in Pandoc: no space inside the dollars, and no digit after them, as in "$5 and US$10".
        | \$ (?!\s) (?P<dollar>(?:(?!\$){_TEX})+) (?<!\s) \$ (?!\d)
    )""",
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)


@dataclass(frozen=True)
class Line:
    path: Path
    number: int
    text: str


@dataclass(frozen=True)
class Fence:
    opening: Line
    language: str
    options: str
    lines: list[Line]  # without their indent, or the `>` of a quotation

    @property
    def text(self) -> str:
        return "".join(f"{line.text}\n" for line in self.lines)


def language_of(named: str, code: str) -> str:
    """Code that begins with Python's prompt is a session, whatever its fence calls it."""
    return "pycon" if named in ("", *PYTHON) and code.lstrip().startswith(">>>") else named


def numbered(path: Path, text: str | None = None) -> list[Line]:
    """The lines of a file, or of some text from it."""
    text = path.read_text(encoding="utf-8-sig") if text is None else text
    return [Line(path, *line) for line in enumerate(text.split("\n"), 1)]


def with_includes(path: Path) -> Iterator[Line]:
    """A file's lines, with those that `--8<--` brings in. A whole file's keep their own places."""
    for line in numbered(path):
        if not (include := _INCLUDE.fullmatch(line.text.rstrip())):
            yield line
        elif (ROOT / include[1]).is_file():
            prefix = line.text[: line.text.index("-")]
            for one in with_includes(ROOT / include[1]):
                yield Line(one.path, one.number, prefix + one.text)
        else:
            settings = {"pymdownx.snippets": {"base_path": [str(ROOT)]}}
            md = Markdown(extensions=list(settings), extension_configs=settings)
            for text in md.preprocessors["snippet"].run([line.text]):
                yield Line(path, line.number, text)


def split(lines: Iterable[Line]) -> Iterator[Fence | Line]:
    """The fences, and the lines outside them."""
    lines = iter(lines)
    for line in lines:
        if not (opening := _OPENING.fullmatch(line.text)):
            yield line
            continue
        prefix, mark, language, options = opening.groups()
        inside = []
        for one in lines:
            text = one.text[len(prefix) :] if one.text.strip("> \t") else ""
            if text.rstrip() == mark:
                break
            inside.append(Line(one.path, one.number, text))
        yield Fence(line, language.lower(), options, inside)


def outside_fences(lines: Iterable[Line]) -> list[Line]:
    return [part for part in split(lines) if isinstance(part, Line)]
