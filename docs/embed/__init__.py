"""`from embed import …`: all that pages, and the Python beside them, need of the engine."""

from _engine.authoring import draw
from _engine.authoring.draw import Point, Scene, Shape, Tone
from _engine.authoring.markup import table
from puzzles.figures import percent, scientific

__all__ = ["Point", "Scene", "Shape", "Tone", "draw", "percent", "scientific", "table"]
