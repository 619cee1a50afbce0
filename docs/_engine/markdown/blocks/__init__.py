"""The blocks between `///` lines. Each reads its Markdown, and has `authoring` make its markup."""

from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor
from pymdownx.blocks import BlocksProcessor

from ..context import PageContext
from .base import SiteBlock
from .figures import Figure
from .games import Game
from .guesses import Guess
from .pictures import Explore, Picture


class _Renderer(Treeprocessor):
    """Puts each block's markup in its place, once the Markdown inside it has been rendered."""

    def __init__(self, md: Markdown, blocks: list[SiteBlock]) -> None:
        super().__init__(md)
        self.blocks = blocks

    def run(self, root: Element) -> None:
        taken = {element.get("id", "") for element in root.iter()}
        while self.blocks:
            block = self.blocks.pop(0)
            try:
                html = block.render(taken)
            except Exception as error:
                block.page.faults.add_error(error, block.line())
                html = ""
            block.element.clear()
            block.element.tag, block.element.text = "p", self.md.htmlStash.store(html)


def extend(md: Markdown, processor: BlocksProcessor, page: PageContext) -> None:
    blocks: list[SiteBlock] = []
    for block in Picture, Explore, Guess, Figure, Game:
        processor.register(block, {"page": page, "blocks": blocks})
    md.treeprocessors.register(_Renderer(md, blocks), "site_blocks", -5)  # after links and maths
