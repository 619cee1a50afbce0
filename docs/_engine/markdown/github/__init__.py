"""Show Markdown as GitHub's and Jupyter's previews do. They follow CommonMark; our parser does not.

`parsing` reads a page's blocks with markdown-it-py. `layout` writes them out again, with the blank
lines and indents that Python-Markdown needs.
"""

import re
from string import punctuation

from markdown import Markdown
from markdown.extensions.attr_list import AttrListTreeprocessor
from markdown.inlinepatterns import SubstituteTagInlineProcessor
from markdown.postprocessors import Postprocessor, RawHtmlPostprocessor
from markdown.preprocessors import Preprocessor
from markdown.util import HTML_PLACEHOLDER_RE

from . import layout, parsing


class _Layout(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        stash = self.md.htmlStash
        raw = RawHtmlPostprocessor(self.md)
        stored = {stash.get_placeholder(n): str(s) for n, s in enumerate(stash.rawHtmlBlocks)}
        blocks = {placeholder for placeholder, html in stored.items() if raw.isblocklevel(html)}

        def with_formula(found: re.Match[str]) -> str:
            """A `math` fence is stored as a formula between dollars."""
            text = stored[found[0]]
            return text if text.startswith("$$") else found[0]

        text = HTML_PLACEHOLDER_RE.sub(with_formula, "\n".join(lines))
        return f"{layout.written(*parsing.parse(text, blocks))}\n\n".split("\n")


def _attribute_lists(md: Markdown) -> AttrListTreeprocessor:
    """Braces hold attributes only if they begin with one, so that the set {1, 2} is shown."""
    braces, processor = r"\{:? *((?:[.#]|[\w-]+=)[^\n]*)\}", AttrListTreeprocessor(md)
    places = {"HEADER_RE": " +{} *$", "BLOCK_RE": "\n *{} *$", "INLINE_RE": "^{}"}
    vars(processor).update({name: re.compile(at.format(braces)) for name, at in places.items()})
    return processor


class _NamedCheckboxes(Postprocessor):
    """A task list's boxes need a name, for screen readers."""

    def run(self, text: str) -> str:
        box = '<input type="checkbox" disabled'
        return text.replace(box, box.replace(" disabled", ' aria-label="Done" disabled'))


def extend(md: Markdown) -> None:
    md.ESCAPED_CHARS = list({*md.ESCAPED_CHARS, *punctuation})
    md.inlinePatterns.register(SubstituteTagInlineProcessor(r"\\\n", "br"), "backslash_break", 101)
    md.preprocessors.register(_Layout(md), "layout", 21)  # after fences and values, before raw HTML
    md.treeprocessors.register(_attribute_lists(md), "attr_list", 8)
    md.postprocessors.register(_NamedCheckboxes(md), "checkboxes", 10)
