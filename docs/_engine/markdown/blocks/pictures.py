"""`/// picture` and `/// explore`."""

from typing import Any

from markdown.extensions.toc import render_inner_html
from pymdownx.blocks.block import type_string

from ...authoring import _controls, _figure, _picture, _plot
from ...authoring._states import walk
from ...authoring.draw import Scene
from ..values import filled_with
from .base import SiteBlock


class Picture(SiteBlock):
    """A numbered list has a step for each scene. A still picture has plain words, or none."""

    NAME = "picture"
    OPTIONS = {"scenes": ("", type_string), "anchor": ("", type_string)}  # noqa: RUF012

    def on_markdown(self) -> str:
        return "block"

    def markup(self) -> str:
        if not self.options["scenes"]:
            raise ValueError("a picture needs `scenes: NAME`, indented under its first line")
        made = self.value(self.options["scenes"])
        made = made() if callable(made) else made
        scenes = [made] if isinstance(made, Scene) else list(made)
        tags = [child.tag for child in self.element]
        if "ol" in tags and tags != ["ol"]:
            raise ValueError("only the numbered steps go in this picture: indent or move the rest")
        steps = list(self.element[0]) if "ol" in tags else [self.element]
        if len(steps) != len(scenes):
            raise ValueError(
                f"each scene needs one numbered sentence, but `{self.options['scenes']}` gives "
                f"{len(scenes)} and the picture has {len(steps)}"
            )
        sentences = [render_inner_html(step, self.md) for step in steps]
        return _picture.picture(scenes, sentences, self.sentence(self.title), self.anchor)


class Explore(SiteBlock):
    """Its words are filled in for each state, from the controls and from the scene's values."""

    NAME = "explore"
    OPTIONS = {  # noqa: RUF012
        "scenes": ("", type_string),
        "controls": ({}, dict),
        "anchor": ("", type_string),
    }

    def markup(self) -> str:
        if not (self.options["scenes"] and self.options["controls"]):
            raise ValueError("something to explore needs `scenes: NAME`, and its `controls:`")
        function, title = self.value(self.options["scenes"]), self.sentence(self.title, {})
        controls = {name: self.value(given) for name, given in self.options["controls"].items()}
        parameters = _controls.parameters(function, controls)
        states = _controls.states(parameters)

        def name(index: int) -> str:
            return ", ".join(f"{key}={value!r}" for key, value in states[index].items())

        made: list[Any] = [
            *walk(range(len(states)), lambda i: function(**states[i]), name).values()
        ]
        if isinstance(made[0], Scene):
            sentences = [
                self.sentence(self.text.strip() or scene.text, state | scene.values)
                for scene, state in zip(made, states, strict=True)
            ]
            return _picture.explorer(made, sentences, title, self.anchor, parameters)
        for plot, state in zip(made, states, strict=True):
            if words := filled_with(self.text, self.page, state).split():
                plot.update_layout(title=" ".join(words))
        return _figure.figure(_plot.several(made, title, parameters), self.anchor)
