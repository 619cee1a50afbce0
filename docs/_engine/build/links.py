"""The links in a page's HTML, with those in its blocks' data."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from html import unescape
from urllib.parse import quote, unquote, urlsplit

# In a block's JSON, each quotation mark has a backslash before it.
_LINK = re.compile(r"""(<(?:a|img|audio|video|source)\b[^<>]*?\s(?:href|src)=\\?["'])([^"'\\]*)""")
_ID = re.compile(r"""<\w[^<>]*?\sid=["']([^"']*)|<a\b[^<>]*?\sname=["']([^"']*)""")


@lru_cache(maxsize=200)
def ids(html: str) -> set[str]:
    return {unescape(id or name) for id, name in _ID.findall(html)}


def within_site(html: str) -> Iterator[str]:
    links = (unescape(found[2]) for found in _LINK.finditer(html))
    return (link for link in links if not re.match(r"[\w+.-]+:|//", link))


def target(link: str, folder: str) -> str:
    """The file or folder to which a link leads, from the site's root."""
    path = unquote(urlsplit(link).path).removesuffix("index.html")
    whole = posixpath.normpath(posixpath.join(folder, path))
    return "" if whole == "." else whole if posixpath.splitext(whole)[1] else f"{whole}/"


def resolved(html: str, source: str, address: str, site: Mapping[str, str]) -> str:
    """With each link that names a file beside the page's source, as GitHub would follow it.

    MkDocs does this for Markdown's links, but not for raw HTML or a block's sentences.
    `site` gives each file's address, by its source.
    """
    addresses = set(site.values())

    def link(found: re.Match[str]) -> str:
        file = target(found[2], posixpath.dirname(source))
        file = file if file in site else f"{file}index.md"
        path = re.split("[?#]", found[2])[0]
        if not path or file not in site or target(found[2], address) in addresses:
            return found[0]
        relative = posixpath.relpath(f"/{site[file]}", f"/{address}")
        slash = "/" if f"/{site[file]}".endswith("/") else ""
        return found[1] + quote(relative) + slash + found[2].removeprefix(path)

    return _LINK.sub(link, html)
