"""An Armada fleet list, as bare ships and squadrons: no upgrades, commanders or aces (PAE-02)."""

from dataclasses import dataclass, field

from turnwright.core import Problem, name_key, shown
from turnwright.rulesets.paellos.importer.armada import Catalogue, Kind
from turnwright.rulesets.paellos.importer.lines import Line, lines_of
from turnwright.rulesets.paellos.tables import Tables

_DEAREST_CARD = 40
"""No commander, upgrade or ace costs more, so what does is a ship."""
_DEAREST_HULL = 250
"""Of those that the catalogue lacks. Anything dearer is the name and the price of a whole fleet."""
_SQUADRON_PRICES = range(7, 25)
_MOST_LINES = 1000
_MOST_OF_A_KIND = 100
_LONGEST_NAME = 60


@dataclass(frozen=True)
class Entry:
    kind: Kind
    count: int
    points: int | None
    """Of one, as the file has it."""
    line: int


@dataclass
class FleetList:
    entries: list[Entry] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def refuse(self, line: Line, message: str) -> None:
        self.problems.append(Problem("error", message, line=line.number, column=1))


def read_fleet_list(text: str, tables: Tables) -> FleetList:
    lines, fleet = lines_of(text), FleetList()
    if len(lines) > _MOST_LINES:
        fleet.refuse(lines[_MOST_LINES], f"A fleet list has at most {_MOST_LINES} lines. Import one fleet.")
        return fleet
    units = _sort_out(lines, Catalogue(tables), tables, fleet)
    per = _how_squadrons_are_priced([(line, kind) for line, kind in units if not kind.is_ship], tables)
    for line, kind in units:
        count, listed = 1 if line.count is None else line.count, _listed_price(kind, tables)
        points = _price_of_one(line, kind, listed, per)
        if not 0 < count <= _MOST_OF_A_KIND:
            fleet.refuse(line, f"There cannot be {count} of {kind.name}. Write 1 to {_MOST_OF_A_KIND}.")
        elif len(kind.name) > _LONGEST_NAME:
            fleet.refuse(
                line, f"{shown(kind.name)} is too long for a name. Cut it to {_LONGEST_NAME} letters."
            )
        elif not listed and not points:
            fleet.refuse(line, f"{kind.name} is not on the unit list. Put its points after it, in brackets.")
        else:
            fleet.entries.append(Entry(kind, count, points, line.number))
    return fleet


def _sort_out(
    lines: list[Line], catalogue: Catalogue, tables: Tables, fleet: FleetList
) -> list[tuple[Line, Kind]]:
    """The lines that are units. The rest are dropped if they cost points, and otherwise are only headings."""
    units: list[tuple[Line, Kind]] = []
    commanders = [line.name for line in lines if line.kind == "commander"]
    priced = any(line.price for line in lines if line.kind == "item")
    under_ship = among_squadrons = False
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        if line.kind != "item":
            among_squadrons = line.kind == "squadrons" or (among_squadrons and line.kind == "commander")
            under_ship = False
            continue
        heading = priced and line.price is None and line.count is None and not line.bulleted
        upgrade = under_ship and line.bulleted and line.count is None
        if line is lines[0] and (heading or _is_title(line, following, catalogue)):
            # At a price that a ship could have, it may be one, so the GM should hear of it.
            if line.price and line.price <= _DEAREST_HULL:
                fleet.dropped.append(line.name)
            continue
        kind = catalogue.find(line.name, in_full=upgrade or heading)
        if not kind and not upgrade and not heading and line.name not in commanders:
            kind = _short_form(line, tables) or _stranger(line, following, among_squadrons)
        if kind:
            units.append((line, kind))
            under_ship = kind.is_ship and not line.bulleted
        elif not heading:
            fleet.dropped.append(_as_written(line))
    known = " ".join(map(name_key, fleet.dropped))
    fleet.dropped += [name for name in commanders if name_key(name) not in known and name_key(name) != "none"]
    return units


def _is_title(line: Line, following: Line | None, catalogue: Catalogue) -> bool:
    """Whether a first line with a price is the fleet's name and total."""
    if line.price is None or line.count or line.bulleted or line.hull or catalogue.find(line.name):
        return False
    return not following or not (following.bulleted or following.kind == "total")


def _short_form(line: Line, tables: Tables) -> Kind | None:
    """As in orders, such as `CR90B`, unless the price says that something else is meant."""
    found = [name for name in tables.unit_names().matches(line.name) if tables.is_listed(name)]
    if len(found) != 1:
        return None
    name, price = found[0], tables.price(found[0])
    return (
        Kind(name, name in tables.ships) if line.price in (None, price, price * (line.count or 1)) else None
    )


def _stranger(line: Line, following: Line | None, among_squadrons: bool) -> Kind | None:
    """A unit that is newer than the catalogue, or home-made. There is only ever one of an ace."""
    if line.price is None or line.price > _DEAREST_HULL:
        return None
    if line.count and line.count > 1:
        price_of_one = line.price / line.count if line.per == "all" else line.price
        is_ship = not among_squadrons and price_of_one > _DEAREST_CARD
        name = line.name if is_ship else line.name.removesuffix("s").removesuffix(" Squadron")
        return Kind(name, is_ship)
    if among_squadrons:
        return None
    fitted = bool(following and following.bulleted and following.count is None and not line.bulleted)
    alone = bool(following and following.kind == "total" and following.price == line.price)
    is_ship = (
        line.hull
        or line.price > _DEAREST_CARD
        or ((fitted or alone) and not line.count and not line.bulleted)
    )
    return Kind(line.name, True) if is_ship else None


def _how_squadrons_are_priced(squadrons: list[tuple[Line, Kind]], tables: Tables) -> str | None:
    """Some builders give the price of one and some the total. Those on the unit list show which."""
    for line, kind in squadrons:
        if (listed := _listed_price(kind, tables)) and line.count and line.count > 1:
            if line.price == listed:
                return "each"
            if line.price == listed * line.count:
                return "all"
    return None


def _price_of_one(line: Line, kind: Kind, listed: int | None, per: str | None) -> int | None:
    if line.price is None or not line.count:
        return line.price
    share, rest = divmod(line.price, line.count)
    if rest:
        return line.price
    if listed:
        return min(share, line.price, key=lambda price: abs(price - listed))
    possible = [price for price in (share, line.price) if price in _SQUADRON_PRICES and not kind.is_ship]
    if len(possible) == 1:
        return possible[0]
    return line.price if (per or line.per) == "each" else share


def _listed_price(kind: Kind, tables: Tables) -> int | None:
    return tables.price(kind.name) if tables.is_listed(kind.name) else None


def _as_written(line: Line) -> str:
    return f"{line.count} {line.name}" if line.count and line.count > 1 else line.name
