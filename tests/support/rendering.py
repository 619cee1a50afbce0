"""One page through the site's Markdown and its review, with no build."""

from functools import cache

import markdown
from bs4 import BeautifulSoup
from mkdocs.config import load_config

from _engine import ROOT
from _engine.build import review
from _engine.build.rendered import RenderedPage
from _engine.markdown.context import PageContext


@cache
def _config():
    return load_config(str(ROOT / "mkdocs.yml"))


def rendered(path, text):
    """The tree and the faults, as lines and problems, of a page whose text begins on line 3."""
    path.write_text(f"# Title\n\n{text}\n", encoding="utf-8")
    context = PageContext(path)
    settings = {**_config().mdx_configs, "_engine.markdown": {"page": context}}
    md = markdown.Markdown(extensions=_config().markdown_extensions, extension_configs=settings)
    page = RenderedPage(context, "page/", md.convert(path.read_text(encoding="utf-8")), {})
    faults = list(review.faults([page], ["page/", "a.png"]))
    tree = BeautifulSoup(page.html, "html.parser")
    tree.contents_list, tree.faults, tree.page = md.toc_tokens, faults, page
    return tree, [(fault.line, fault.problem) for fault in faults]
