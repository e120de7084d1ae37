"""A table as it is being read into a draft: which columns have been used, and whom its cells name."""

import re
from collections.abc import Sequence
from typing import Any

from turnwright.browser.setup.draft import UNNAMED, SetupDraft, names_of
from turnwright.browser.setup.forms import fields_of
from turnwright.browser.setup.seating import spare_seat
from turnwright.browser.setup.spreadsheet.table import Cell, Row
from turnwright.core import name_key
from turnwright.core.names import player_names
from turnwright.reading.schema import Schema, forms
from turnwright.settings.new_file import MOST_PLAYERS

_Columns = dict[str, tuple[str, Schema]]
"""By each column's key: what it sets, and the schema of that."""
OWNER = ("Owner", "Player", "Held by", "Holder", "Controller", "Controlled by", "Side", "Faction")
_NOBODY = re.compile(r"[-–—?]*|n/a|unowned|unclaimed|empty", re.IGNORECASE)


def spellings(word: str) -> list[str]:
    return [word, f"{word}s", f"{word} name"]


class Sheet:
    def __init__(self, draft: SetupDraft, rows: list[Row]) -> None:
        self.draft, self.rows = draft, rows
        self.newcomers: list[str] = []
        self._read: set[str] = set()
        self._met: set[str] = set()

    def column(self, headings: Sequence[str], *, use: bool = True) -> str | None:
        key = next((key for key in map(name_key, headings) if key in self.rows[0].keys() - self._read), None)
        self._read |= {key} if key and use else set()
        return key

    def unread(self) -> list[str]:
        keys = [key for key in self.rows[0] if key not in self._read]
        return [self.rows[0][key].heading for key in keys if any(row[key].text for row in self.rows)]

    def columns_of(self, schema: Schema) -> _Columns:
        """Those that are headed by a key of this model."""
        parts: dict[str, Schema] = forms(schema)["object"]["properties"]
        plain = {name: part for name, part in parts.items() if "object" not in forms(part)}
        return {key: (name, part) for name, part in plain.items() if (key := self.column([name]))}

    def counter_columns(self, schema: Schema, names: Sequence[str]) -> _Columns:
        amount = forms(schema)["object"]["additionalProperties"]
        return {key: (name, amount) for name in names if (key := self.column([name]))}

    def counters(self, of: str, player: str | None = None) -> list[str]:
        """The names that the game offers under `counters`, in a `place` or in the `setup`."""
        parts = (fields_of(self.draft) or {}).get(of, [])
        for key in filter(None, ("counters", player)):
            parts = next((field.parts or [] for field in parts if field.key == key), [])
        return [field.key for field in parts if field.key]

    def drop_spare_seats(self, wanted: bool) -> None:
        """Those that nobody has filled in, if the table has brought its own players."""
        seats = self.draft.answer["players"]
        for seat in self._spare() if wanted and self.newcomers else []:
            del seats[seat]

    def _spare(self) -> list[str]:
        seats = self.draft.answer["players"]
        blank = (seat for seat, its in seats.items() if its.keys() <= {"colour"} and seat not in self._met)
        return [seat for seat in blank if seat.startswith(UNNAMED.format(""))]

    def player(self, cell: Cell) -> str | None:
        """A name that is new takes a seat that has no name yet, or else a new one."""
        seats = self.draft.answer["players"]
        players = player_names(names_of(seats))
        if _NOBODY.fullmatch(cell.text) or players.means_none(cell.text):
            return None
        if found := players.matches(cell.text, exactly=True):
            self._met.add(found[0])
            return found[0]
        seat = next(iter(self._spare()), spare_seat(seats))
        if seat not in seats and len(seats) >= MOST_PLAYERS:
            raise cell.refusal(f"That would make more than {MOST_PLAYERS} players. Check how each is spelt.")
        seats[seat] = seats.get(seat, {}) | {"name": cell.text}
        self.newcomers.append(cell.text)
        return str(seat)


def values_in(row: Row, columns: _Columns) -> dict[str, Any]:
    return {name: row[key].value(schema) for key, (name, schema) in columns.items() if row[key].text}
