"""The only module that uses svgwrite, which is no longer maintained. It escapes all text."""

import re
from collections.abc import Iterable
from typing import Any

import svgwrite
from svgwrite.base import BaseElement

# XML has no way to write these, and one of them makes a browser refuse the whole picture.
_FORBIDDEN = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class _Element(BaseElement):  # type: ignore[misc]
    """svgwrite's own shapes cost twice as much to make, and `use` would get the longer `xlink:href`."""

    def __init__(self, tag: str, drawing: Any, attributes: dict[str, Any], text: str | None) -> None:
        self.elementname, self.text = tag, text
        super().__init__(factory=drawing, **attributes)

    def get_xml(self) -> Any:
        xml = super().get_xml()
        xml.text = self.text
        return xml


class Layer:
    """Points are x + yj. Keyword arguments become attributes, with `_` as `-`."""

    def __init__(self, drawing: Any, element: Any) -> None:
        self._drawing, self._element = drawing, element

    def layer(self, tag: str = "g", **attributes: Any) -> "Layer":
        return Layer(self._drawing, self._add(tag, attributes))

    def box(self, corner: complex, width: float, height: float, **attributes: Any) -> None:
        self._add("rect", _xy(corner) | {"width": round(width), "height": round(height)} | attributes)

    def circle(self, centre: complex, radius: float, **attributes: Any) -> None:
        self._add("circle", {"cx": round(centre.real), "cy": round(centre.imag), "r": radius} | attributes)

    def line(self, *through: complex, **attributes: Any) -> None:
        self._add("polyline", {"points": _pairs(through)} | attributes)

    def polygon(self, corners: list[complex], **attributes: Any) -> None:
        self._add("polygon", {"points": _pairs(corners)} | attributes)

    def path(self, steps: str, **attributes: Any) -> None:
        if steps:
            self._add("path", {"d": steps} | attributes)

    def use(self, shape: str, at: complex = 0, scale: float = 1, **attributes: Any) -> None:
        if scale != 1:
            attributes["transform"] = f"translate({points([at])})scale({scale:.2g})"
        elif at:
            attributes |= _xy(at)
        self._add("use", {"href": f"#{shape}"} | attributes)

    def text(self, at: complex, text: str, **attributes: Any) -> None:
        if text:
            self._add("text", _xy(at) | attributes, text)

    def _add(self, tag: str, attributes: dict[str, Any], text: str | None = None) -> Any:
        element = _Element(tag, self._drawing, attributes, text)
        self._element.elements.append(element)
        return element


class Canvas(Layer):
    def __init__(self, width: float, height: float, title: str, description: str, style: str) -> None:
        self.width, self.height = round(width), round(height)
        drawing = svgwrite.Drawing(
            size=(self.width, self.height), viewBox=f"0 0 {self.width} {self.height}", role="img", debug=False
        )
        drawing.set_desc(title, description or None)
        drawing.embed_stylesheet(style)
        super().__init__(drawing, drawing)
        self.shapes = Layer(drawing, drawing.defs)
        """Drawn only where `use` names them."""

    def markup(self) -> str:
        return _FORBIDDEN.sub("\ufffd", self._drawing.tostring())


def points(each: Iterable[complex]) -> str:
    """For a path's steps."""
    return " ".join([f"{round(point.real)} {round(point.imag)}" for point in each])


def _pairs(each: Iterable[complex]) -> str:
    """Finer than a pixel, or a line through many close points would look stepped."""
    return " ".join(f"{round(point.real, 1)},{round(point.imag, 1)}" for point in each)


def _xy(point: complex) -> dict[str, Any]:
    return {"x": round(point.real), "y": round(point.imag)}
