"""The only module that uses svgwrite, which is no longer maintained. It escapes all text."""

import re
from typing import Any

import svgwrite

# XML has no way to write these, and one of them makes a browser refuse the whole picture.
_FORBIDDEN = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Canvas:
    """Points are x + yj. Keyword arguments become attributes, with `_` as `-`."""

    def __init__(self, width: float, height: float, title: str, description: str, style: str) -> None:
        self.width, self.height = round(width), round(height)
        self._drawing = svgwrite.Drawing(
            size=(self.width, self.height), viewBox=f"0 0 {self.width} {self.height}", role="img", debug=False
        )
        self._drawing.set_desc(title, description)
        self._drawing.embed_stylesheet(style)

    def box(self, corner: complex, width: float, height: float, **attributes: Any) -> None:
        self._drawing.add(self._drawing.rect(_xy(corner), (round(width), round(height)), **attributes))

    def circle(self, centre: complex, radius: float, **attributes: Any) -> None:
        self._drawing.add(self._drawing.circle(_xy(centre), radius, **attributes))

    def line(self, *points: complex, **attributes: Any) -> None:
        self._drawing.add(self._drawing.polyline([_xy(point) for point in points], **attributes))

    def polygon(self, corners: list[complex], **attributes: Any) -> None:
        self._drawing.add(self._drawing.polygon([_xy(corner) for corner in corners], **attributes))

    def text(self, at: complex, text: str, **attributes: Any) -> None:
        self._drawing.add(self._drawing.text(text, _xy(at), **attributes))

    def markup(self) -> str:
        return _FORBIDDEN.sub("\ufffd", self._drawing.tostring())


def _xy(point: complex) -> tuple[float, float]:
    return round(point.real, 1), round(point.imag, 1)
