"""A table of places: their owners, figures, positions and links."""

import re
from collections.abc import Iterator

from turnwright.browser.setup.spreadsheet.sheet import OWNER, Sheet, spellings, values_in
from turnwright.browser.setup.spreadsheet.table import Cell, Row
from turnwright.core import Mapmaker, Names, Sketch, SketchLink, SketchPlace, SketchRegion, counted, name_key
from turnwright.core.problems import RefusedError
from turnwright.reading.schema import schema_of

_COORDINATE = {"type": "integer", "minimum": -100_000, "maximum": 100_000}
_CELL_NAME = re.compile(r"([A-Za-z]) ?([1-9]\d?)")


class PlaceReader:
    def __init__(self, sheet: Sheet, mapmaker: Mapmaker, sketch: Sketch, headings: list[str]) -> None:
        self._sheet, self._maker, self._sketch = sheet, mapmaker, sketch
        named = sheet.column(headings)
        words = mapmaker.words
        links = [
            "Links",
            "Neighbours",
            "Neighbors",
            "Adjacent",
            "Borders",
            *spellings(words.get("link", "link")),
        ]
        self._region = sheet.column(["Region", *spellings(words.get("region", "region"))])
        self._owner, self._note = sheet.column(OWNER), sheet.column(["Note"], use=False)
        self._ownable, self._description = sheet.column(["Can be owned"]), sheet.column(["Description"])
        self._landmark = sheet.column(["Landmark"])
        self._x, self._y = sheet.column(["X"]), sheet.column(["Y"])
        self._links = sheet.column(links)
        self._hazards = sheet.column(["Hazardous links", *spellings(words.get("hazardous", "hazard"))])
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
        # A new map keeps no starting fleet that the table has put elsewhere.
        for place in sketch.places if replace else []:
            for name in self._maker.home.keys() & {name for name, _ in self._figures.values()}:
                place.figures.pop(name, None)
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
        place.figures |= values_in(row, self._figures)
        if counters := values_in(row, self._counters):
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
