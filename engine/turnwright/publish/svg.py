"""The only module that writes SVG, and that uses svgwrite, which is unmaintained. It escapes all text.

svgwrite makes the document. The thousand or so shapes of a map are written directly, because making and
serialising its objects for them took longer than all the rest of drawing it.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from html import escape
from typing import Any

import svgwrite

# XML has no way to write these, and one of them makes a browser refuse the whole picture.
_FORBIDDEN = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Layer:
    """Points are x + yj. Keyword arguments become attributes, with `_` as `-`."""

    def __init__(self) -> None:
        self._parts: list[str | Layer] = []

    def layer(self, tag: str = "g", **attributes: Any) -> "Layer":
        inner = Layer()
        self._parts += f"<{tag}{_written(attributes)}>", inner, f"</{tag}>"
        return inner

    def box(self, corner: complex, width: float, height: float, **attributes: Any) -> None:
        self._add(f'rect{_xy(corner)} width="{round(width)}" height="{round(height)}"', attributes)

    def circle(self, centre: complex, radius: float, **attributes: Any) -> None:
        self._add(f'circle cx="{round(centre.real)}" cy="{round(centre.imag)}" r="{radius}"', attributes)

    def line(self, *through: complex, **attributes: Any) -> None:
        """Finer than a pixel, or a line through many close points would look stepped."""
        pairs = " ".join([f"{point.real:.1f},{point.imag:.1f}" for point in through])
        self._add(f'polyline points="{pairs}"', attributes)

    def path(self, steps: str, **attributes: Any) -> None:
        if steps:
            self._add(f'path d="{escape(steps)}"', attributes)

    def use(self, shape: str, at: complex = 0, scale: float = 1, **attributes: Any) -> None:
        if scale != 1:
            where = f' transform="translate({round(at.real)} {round(at.imag)})scale({scale:.2g})"'
        else:
            where = _xy(at) if at else ""
        self._add(f'use href="#{_escaped(shape)}"{where}', attributes)

    def text(self, at: complex, text: str, **attributes: Any) -> None:
        if text:
            self._parts.append(f"<text{_xy(at)}{_written(attributes)}>{_escaped(text)}</text>")

    def _add(self, start: str, attributes: dict[str, Any]) -> None:
        self._parts.append(f"<{start}{_written(attributes)}/>")

    def _joined(self) -> str:
        return "".join([part if isinstance(part, str) else part._joined() for part in self._parts])


class Canvas(Layer):
    def __init__(self, width: float, height: float, title: str, description: str, style: str) -> None:
        super().__init__()
        self.width, self.height = round(width), round(height)
        self._drawing = svgwrite.Drawing(
            size=(self.width, self.height), viewBox=f"0 0 {self.width} {self.height}", role="img", debug=False
        )
        self._drawing.set_desc(title, description or None)
        self._drawing.embed_stylesheet(style)
        self.shapes = self.layer("defs")
        """Drawn only where `use` names them."""

    def markup(self) -> str:
        opening = _FORBIDDEN.sub("\ufffd", self._drawing.tostring()).removesuffix("</svg>")
        return f"{opening}{self._joined()}</svg>"


def points(each: Iterable[complex]) -> str:
    """For a path's steps."""
    return " ".join([f"{round(point.real)} {round(point.imag)}" for point in each])


def _xy(point: complex) -> str:
    return f' x="{round(point.real)}" y="{round(point.imag)}"'


def _written(attributes: dict[str, Any]) -> str:
    return "".join([_attribute(name, value) for name, value in attributes.items()]) if attributes else ""


@lru_cache(maxsize=4096)
def _attribute(name: str, value: object) -> str:
    return f' {name.rstrip("_").replace("_", "-")}="{_escaped(str(value))}"'


@lru_cache(maxsize=4096)
def _escaped(text: str) -> str:
    return _FORBIDDEN.sub("\ufffd", escape(text))
