"""A map on the club's own picture. The map's ground is only a veil, and the page puts the picture behind it.

So the picture is published and downloaded once, however many maps there are.
"""

from posixpath import basename

from msgspec import Struct

from turnwright.core import Map

_STYLE = (
    ".veil{fill:var(--ground);opacity:.2}.territory{fill:none}.wild,.gutter{display:none}.land{opacity:.4}"
    ".territory>use{stroke-width:3}.tint{opacity:.22}.hatch{opacity:.35}.open{fill:var(--ground);fill-opacity:.35}"
    ".verge{fill:none;stroke:var(--ground);stroke-width:7;stroke-linecap:round;opacity:.8}"
)


class Backdrop(Struct, frozen=True):
    file: str
    shape: float
    """Its height, as a share of its width."""
    width: int | None
    """In the units of `at`, if the GM has pinned the map to it."""

    def corner(self, game_map: Map) -> complex | None:
        """Its bottom right, as an `at`. None if it is only scenery, or if any region is not on it."""
        if not self.width or game_map.grid or not game_map.regions:
            return None
        width, height = self.width, self.width * self.shape
        spots = (region.at or (-1, -1) for region in game_map.regions)
        return (
            complex(width, height)
            if all(0 <= x <= width and 0 <= y <= height + 1 for x, y in spots)
            else None
        )

    def style(self, width: int, height: int) -> str:
        """A map that is opened by itself may load the picture, which lies beside it."""
        across = round(max(width, height / self.shape))
        return f"svg{{background:url({basename(self.file)}) 0 0/{across}px auto no-repeat}}{_STYLE}"
