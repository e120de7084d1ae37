"""Sheets to take to the table. Each is a bare HTML page, so that none of the site's frame is printed."""

import math
from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from turnwright.core import Boxes, Branch, Card, Row, Sheet, Table, Text, Tree
from turnwright.core.names import slug

OWN_SHEET = "turnwright/own-sheet.html"
"""Under fog, the page for any sheet of which the public has not even an outline."""

_PAGE_WIDTH, _PAGE_HEIGHT = 530, 715
"""In points."""
_SIZES = [quarters / 4 for quarters in range(44, 11, -1)]
_LETTER, _LINE, _ROW_PADDING = 0.6, 1.3, 0.5
"""In multiples of the size of type."""


class Printout(Struct, frozen=True):
    sheet: Sheet
    file: str


def printouts(sheets: Iterable[Sheet]) -> list[Printout]:
    seen: Counter[str] = Counter()
    found = []
    for sheet in sheets:
        seen[name := slug(sheet.group)] += 1
        suffix = f".{seen[name]}" * (seen[name] > 1)
        found.append(Printout(sheet, f"turnwright/sheet-{name}{suffix}.html"))
    return found


def guess_setting(sheet: Sheet) -> dict[str, float]:
    """The size of type and the number of columns, for a browser that runs no script to measure them."""
    for size in _SIZES:
        for columns in (1, 2):
            letters = _PAGE_WIDTH / columns / size / _LETTER - 2 * columns
            lines = sum(2.5 + sum(_lines(part, letters) for part in each.parts) for each in sheet.sections)
            if (lines / columns + 7) * _LINE * size <= _PAGE_HEIGHT:
                return {"size": size, "columns": columns}
    return {"size": _SIZES[-1], "columns": 2}


def _lines(part: Text | Table | Tree | Card, letters: float) -> float:
    match part:
        case Text():
            return 0.3 + math.ceil((len(part.text) + 8) / letters)
        case Table():
            return sum(_row_lines(row, letters) for row in [Row([*part.headings]), *part.rows])
        case Tree():
            return 2 + 2.4 * _size(part.branches)
        case Card():
            return 6 + len(part.facts) / 2 + sum(math.ceil((len(line) + 1) / 28) for line in part.lines)


def _row_lines(row: Row, letters: float) -> float:
    boxes = [cell.rows for cell in row.cells if isinstance(cell, Boxes)]
    length = sum(2 + len(str(cell)) for cell in row.cells if not isinstance(cell, Boxes))
    length += sum(2 + 2 * max(rows, default=0) for rows in boxes) + 16 * bool(row.player)
    return _ROW_PADDING + max([math.ceil(1.4 * length / letters), *map(len, boxes)])


def _size(branches: list[Branch]) -> int:
    return sum(1 + _size(branch.branches) for branch in branches)
