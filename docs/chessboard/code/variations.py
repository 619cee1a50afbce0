"""The code of variations.md. Its sections share little, so each has a module."""

from . import cards, covers, hats, passing, twins

__all__ = ["cards", "covers", "hats", "passing", "twins"]
