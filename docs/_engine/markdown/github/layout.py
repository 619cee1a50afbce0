"""Write a parsed page as Python-Markdown needs it: blocks apart, and nested by four spaces."""

import re
from textwrap import indent

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode as Node

SEPARATOR = "<!-- -->"  # it ends a list, and shows nothing
_LISTS = ("bullet_list", "ordered_list")
_TAB = " " * 4
# GitHub reads Markdown inside a tag that stays open over a blank line.
_UNCLOSED_TAG = re.compile(r"<(center|details|div|section)\b(?![^>]*markdown|.*</\1>)", re.DOTALL)


def written(tokens: list[Token], lines: list[str]) -> str:
    return _blocks(Node(tokens), lines)


def _blocks(parent: Node, lines: list[str], gap: str = "\n\n") -> str:
    return gap.join(_block(child, lines) for child in parent.children)


def _block(node: Node, lines: list[str]) -> str:
    match node.type:
        case "paragraph":
            # A sentence may wrap just before "50. Then", which begins no list in CommonMark.
            words = re.sub(r"\n +", "\n", node.children[0].content)
            return re.sub(r"\n(?=(\d+\.|[-+*]) )", " ", words)
        case "heading":
            words = node.children[0].content.replace("\n", " ")
            return f"{'#' * int(node.tag[1])} {words} #"  # closed, or it would lose the # of C#
        case "bullet_list" | "ordered_list":
            return _list(node, lines)
        case "blockquote" | "alert":
            return indent(_blocks(node, lines), "> ", lambda _: True)
        case "alert_title":
            return f"[!{node.children[0].content}]"
        case "container":
            return f"{node.info}\n\n{indent(_blocks(node, lines), _TAB)}"
        case "footnote_reference":
            return f"[^{node.meta['label']}]: {indent(_blocks(node, lines), _TAB).lstrip()}"
        case "definition":
            title = f' "{node.meta["title"]}"' if node.meta["title"] else ""
            return f"[{node.meta['label']}]: <{node.meta['url']}>{title}"
        case "table":
            return "\n".join(_row(line) for line in lines[slice(*node.map or ())])
        case "code_block":
            return indent(node.content.rstrip("\n"), _TAB)
        case "fence":  # one that SuperFences could not read. The review reports its marks
            return f"{node.markup}{node.info}"
        case "html_block":
            return _UNCLOSED_TAG.sub(r'<\1 markdown="1"', node.content.strip())
        case "hr":
            return "***"
    return node.content.strip()


def _row(line: str) -> str:
    """In a table's code, GitHub needs a backslash before a bar. Python-Markdown would show it."""
    return re.sub(r"`[^`]+`", lambda code: code[0].replace(r"\|", "|"), line.lstrip(" >"))


def _is_compact(node: Node) -> bool:
    """Whether a list has no blank lines, and only words and other such lists in its items."""
    return node.type in _LISTS and all(
        first.type == "paragraph" and first.hidden and len(rest) < 2 and all(map(_is_compact, rest))
        for first, *rest in (item.children for item in node.children if item.children)
    )


def _list(node: Node, lines: list[str]) -> str:
    gap = "\n" if _is_compact(node) else "\n\n"
    items = []
    for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
        marker = f"{number}." if node.type == "ordered_list" else "-"
        if "checked" in item.meta:
            marker += " [x]" if item.meta["checked"] else " [ ]"
        items.append(f"{marker} {indent(_blocks(item, lines, gap), _TAB).removeprefix(_TAB)}")
    if node.next_sibling and node.next_sibling.type in (node.type, "code_block"):
        return f"{gap.join(items)}\n\n{SEPARATOR}"
    return gap.join(items)
