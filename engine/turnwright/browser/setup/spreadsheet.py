"""Brings a club's table of places, or of players, into a draft."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from turnwright.browser.setup.draft import UNNAMED, SetupDraft, names_of
from turnwright.browser.setup.forms import beside_the_map, by_player, fields_of
from turnwright.browser.setup.seating import generated, reseated, spare_seat
from turnwright.browser.setup.table import Cell, Row, read_table
from turnwright.core import (
    Mapmaker,
    Names,
    Sketch,
    SketchLink,
    SketchPlace,
    SketchRegion,
    counted,
    listed,
    name_key,
)
from turnwright.core.names import player_names
from turnwright.core.problems import RefusedError
from turnwright.reading.schema import Schema, forms, schema_of
from turnwright.settings.campaign_yaml import Seat
from turnwright.settings.new_file import MOST_PLAYERS

_Columns = dict[str, tuple[str, Schema]]
"""By each column's key: what it sets, and the schema of that."""
_OWNER = ("Owner", "Player", "Held by", "Holder", "Controller", "Controlled by", "Side", "Faction")
_COORDINATE = {"type": "integer", "minimum": -100_000, "maximum": 100_000}
_CELL_NAME = re.compile(r"([A-Za-z]) ?([1-9]\d?)")
_NOBODY = re.compile(r"[-–—?]*|n/a|unowned|unclaimed|empty", re.IGNORECASE)


def imported(draft: SetupDraft, source: bytes, *, how: str, seed: str) -> tuple[SetupDraft, list[str]]:
    """The draft with the table in it, and what the GM should know. Raises RefusedError.

    It is a table of `players`, or else of places that `replace` the map's own or `update` them.
    """
    mapmaker, before = draft.ruleset.mapmaker, list(draft.answer["players"])
    if how != "players" and mapmaker and draft.map:
        headings = ["Place", *_spellings(mapmaker.words["place"]), "Name"]
        sheet = _Sheet(draft, read_table(source, [*headings, *_OWNER]))
        notes = _Places(sheet, mapmaker, draft.map, headings).read(replace=how == "replace")
        sheet.drop_spare_seats(how == "replace")
        draft = reseated(draft, before, seed)
        draft.own = True
    else:
        sheet = _Sheet(draft, read_table(source, headings := ["Player", "Name", *_OWNER]))
        key = sheet.column(headings) or ""
        seats = {seat: row for row in sheet.rows if (seat := sheet.player(row[key]))}
        sheet.drop_spare_seats(fresh := draft.new and not draft.own)
        draft = sheet.draft = generated(draft, seed) if fresh else reseated(draft, before, seed)
        notes = _read_players(sheet, seats)
    if sheet.newcomers:
        notes.append(f"These are now players: {listed(sheet.newcomers)}.")
    if unread := sheet.unread():
        notes.append(f"These columns were not read, so fill in by hand whatever they hold: {listed(unread)}.")
    return draft, notes


def _spellings(word: str) -> list[str]:
    return [word, f"{word}s", f"{word} name"]


class _Sheet:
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


def _values(row: Row, columns: _Columns) -> dict[str, Any]:
    return {name: row[key].value(schema) for key, (name, schema) in columns.items() if row[key].text}


def _read_players(sheet: _Sheet, seats: dict[str, Row]) -> list[str]:
    draft, parts = sheet.draft, beside_the_map(sheet.draft)["properties"]
    setup, before = draft.answer["setup"], repr(draft.answer["setup"])

    def entry(key: str) -> Schema:
        schema: Schema = forms(parts[key])["object"]["additionalProperties"]
        return schema

    columns = {key: sheet.columns_of(entry(key)) for key in by_player(draft)}
    if names := sheet.counters("setup", next(iter(seats), "")):
        columns["counters"] = sheet.counter_columns(entry("counters"), names)
    of_a_seat = sheet.columns_of(schema_of(Seat))
    for seat, row in seats.items():
        draft.answer["players"][seat] |= _values(row, of_a_seat)
        for key, its in columns.items():
            if values := _values(row, its):
                setup.setdefault(key, {}).setdefault(seat, {}).update(values)
    if "teams" in parts and (key := sheet.column(["Team", "Alliance"]) or ""):
        teams = {
            team: [each for each in its if each not in seats] for team, its in setup.get("teams", {}).items()
        }
        for seat, row in seats.items():
            teams.setdefault(row[key].text, []).append(seat)
        setup["teams"] = {team: its for team, its in teams.items() if team and its}
    draft.own |= repr(setup) != before
    return [f"Read {counted(len(seats), 'player')}."]


class _Places:
    def __init__(self, sheet: _Sheet, mapmaker: Mapmaker, sketch: Sketch, headings: list[str]) -> None:
        self._sheet, self._maker, self._sketch = sheet, mapmaker, sketch
        named = sheet.column(headings)
        words = mapmaker.words
        links = [
            "Links",
            "Neighbours",
            "Neighbors",
            "Adjacent",
            "Borders",
            *_spellings(words.get("link", "link")),
        ]
        self._region = sheet.column(["Region", *_spellings(words.get("region", "region"))])
        self._owner, self._note = sheet.column(_OWNER), sheet.column(["Note"], use=False)
        self._ownable, self._description = sheet.column(["Can be owned"]), sheet.column(["Description"])
        self._landmark = sheet.column(["Landmark"])
        self._x, self._y = sheet.column(["X"]), sheet.column(["Y"])
        self._links = sheet.column(links)
        self._hazards = sheet.column(["Hazardous links", *_spellings(words.get("hazardous", "hazard"))])
        self._figures = sheet.columns_of(schema := schema_of(mapmaker.place_model))
        self._known = sheet.counters("place")
        self._counters = (
            sheet.counter_columns(schema["properties"]["counters"], self._known) if self._known else {}
        )
        # A club may have its own word for a place.
        self._key = named or sheet.column(sheet.unread()[:1]) or ""
        if not self._key:
            raise RefusedError("No column has the places' names. Add one, with the heading Place.")
        self._regions = {name_key(region.name): region for region in sketch.regions}
        self._places = {name_key(place.name): place for place in sketch.places}
        self._seen: dict[str, int] = {}

    def read(self, *, replace: bool) -> list[str]:
        sketch, players = self._sketch, self._sheet.draft.answer["players"]
        rows = [(row, self._read_row(row)) for row in self._sheet.rows]
        if replace:
            sketch.regions = list({region.name: region for _, region in rows}.values())
            for region in sketch.regions:
                region.places = [place for place in region.places if name_key(place.name) in self._seen]
        if not sketch.regions:
            raise RefusedError("This table names no places.")
        if "link" in self._maker.words and not sketch.grid:
            self._link(rows)
        for player in players:
            held = [place for place in sketch.places if place.owner == player]
            if held and not any(self._is_home(place) for place in held):
                held[0].figures = {**self._maker.home, **held[0].figures}
        notes = [f"Read {counted(len(self._seen), self._maker.words['place'])}."]
        for figure, usual in self._maker.new_place.items():
            if lacking := [place for place in sketch.places if figure not in place.figures]:
                notes.append(f"{len(lacking)} had no {figure}, so that is set to {usual}. Check them.")
            for place in lacking:
                place.figures[figure] = usual
        if unplaced := [region for region in sketch.regions if region.at is None]:
            sketch.lay_out(self._maker.width)
            notes.append(f"{len(unplaced)} had no position. Drag them to where they belong.")
        return notes

    def _is_home(self, place: SketchPlace) -> bool:
        return all(place.figures.get(key) for key in self._maker.home)

    def _read_row(self, row: Row) -> SketchRegion:
        cell, grouped = row[self._key], "region" in self._maker.words
        if not cell.text:
            raise cell.refusal("Give it a name, or remove the row.")
        key = name_key(cell.text)
        former = next((each for each in self._sketch.regions if self._places.get(key) in each.places), None)
        named = row[self._region].text if grouped and self._region else ""
        region = self._regions.get(name_key(named or cell.text)) if named or not former else former
        if region is None:
            region = self._regions[name_key(named or cell.text)] = SketchRegion(named or cell.text, [])
            self._sketch.regions.append(region)
        region.at = self._position(row, cell) or region.at
        if grouped and self._ownable and row[self._ownable].text.lower() == "no":
            return region
        if (first := self._seen.setdefault(key, cell.row)) != cell.row:
            raise cell.refusal(f"So has row {first}. Give each place a name of its own.")
        place = self._places.setdefault(key, SketchPlace(cell.text))
        if former is not region:
            region.places.append(place)
            if former:
                former.places.remove(place)
        self._describe(place, row)
        return region

    def _position(self, row: Row, cell: Cell) -> tuple[int, int] | None:
        if self._sketch.grid:
            if not (found := _CELL_NAME.fullmatch(cell.text)):
                raise cell.refusal("On this map a place is named by its column and row, as in C4.")
            return ord(found[1].upper()) - ord("A"), int(found[2]) - 1
        if self._x and self._y and (row[self._x].text or row[self._y].text):
            return row[self._x].value(_COORDINATE), row[self._y].value(_COORDINATE)
        return None

    def _describe(self, place: SketchPlace, row: Row) -> None:
        if self._owner and (owner := self._sheet.player(row[self._owner])) != place.owner:
            place.figures = {
                key: value for key, value in place.figures.items() if key not in self._maker.home
            }
            place.owner = owner
        if self._note and (figures := self._maker.read_note(row[self._note].text)):
            self._sheet.column(["Note"])
            place.figures |= figures
            if "counters" in figures:
                place.figures["counters"] = {
                    n: its for n, its in figures["counters"].items() if n in self._known
                }
        if self._landmark and name_key(row[self._landmark].text) in ("capital", "home"):
            place.figures |= self._maker.home
        place.figures |= _values(row, self._figures)
        if counters := _values(row, self._counters):
            place.figures["counters"] = place.figures.get("counters", {}) | counters
        if self._description and (text := row[self._description].text):
            looks = self._sheet.draft.answer.setdefault("places", {})
            looks[place.name] = looks.get(place.name, {}) | {"description": text}

    def _link(self, rows: list[tuple[Row, SketchRegion]]) -> None:
        """The table's links replace those that join two of its regions."""
        sketch, listed_here = self._sketch, {region.name for _, region in rows}
        names = {region.name for region in sketch.regions}
        old = {frozenset(link.between): link for link in sketch.links if names >= {*link.between}}
        links = {ends: link for ends, link in old.items() if not (self._links and listed_here >= ends)}
        for column in filter(None, (self._links, self._hazards)):
            for row, region in rows:
                for other in self._named_in(row[column], names):
                    if other != region.name:
                        ends = frozenset((region.name, other))
                        link = links.setdefault(ends, old.get(ends) or SketchLink((region.name, other)))
                        link.hazardous = column == self._hazards if self._hazards else link.hazardous
        sketch.links = list(links.values())

    @staticmethod
    def _named_in(cell: Cell, names: set[str]) -> Iterator[str]:
        regions = Names.of("on the map", sorted(names))
        for part in cell.text.split(";"):
            whole = regions.matches(part.strip(), exactly=True)
            for text in filter(None, map(str.strip, [part] if whole else part.split(","))):
                if not (found := regions.matches(text, exactly=True)):
                    raise cell.refusal(f"{text} is not on the map. {regions.suggestion(text)}".strip())
                yield found[0]
