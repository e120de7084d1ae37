"""An Armada fleet list, as bare ships and squadrons: no upgrades, commanders or aces (PAE-02)."""

from msgspec import Struct
from msgspec.structs import replace

from turnwright.core import Problem, listed, name_key, shown
from turnwright.rulesets.paellos.importer.armada import Catalogue, Kind, faction_called
from turnwright.rulesets.paellos.importer.lines import Line, is_faction, lines_of
from turnwright.rulesets.paellos.model.data import Tables

_DEAREST_CARD = 40
"""No commander, upgrade or ace costs more, so what does is a ship."""
_DEAREST_HULL = 250
"""Of those that the catalogue lacks. Anything dearer is the name and the price of a whole fleet."""
_SQUADRON_PRICES = range(7, 25)
_SHORTEST_FORM = 4
"""Anything shorter is more likely an upgrade's initials."""
_MOST_LINES = 1000
_MOST_OF_A_KIND = 100
_LONGEST_NAME = 60


class Entry(Struct, frozen=True):
    kind: Kind
    count: int
    points: int | None
    """Of one, as the file has it."""


class FleetList(Struct):
    entries: list[Entry] = []
    dropped: list[str] = []
    unread: list[str] = []
    """What has no price and names no unit, such as a title, an objective or a tag."""
    problems: list[Problem] = []

    def refuse(self, line: Line, message: str) -> None:
        self.problems.append(Problem("error", message, line=line.number, column=1))


def read_fleet_list(text: str, tables: Tables) -> FleetList:
    lines, fleet, catalogue = lines_of(text), FleetList(), Catalogue(tables)
    if sum(len(line.parts) or 1 for line in lines) > _MOST_LINES:
        message = f"A fleet list has at most {_MOST_LINES} lines, or things on them. Import one fleet."
        fleet.refuse(lines[:_MOST_LINES][-1], message)
        return fleet
    fleet.unread += [f"[{tag}]" for line in lines for tag in line.tags]
    stated = next((faction_called(line.name) for line in lines if line.kind == "faction"), None)
    lines = [
        part
        for line in lines
        if line.kind != "faction"
        for part in _taken_apart(line, catalogue, tables, first=line is lines[0])
    ]
    units = _sort_out(lines, catalogue, tables, fleet)
    faction = stated or catalogue.faction_of(kind for _, kind in units)
    units = [(line, catalogue.as_flown_by(faction, kind)) for line, kind in units]
    per = _how_squadrons_are_priced([(line, kind) for line, kind in units if not kind.is_ship], tables)
    for line, kind in units:
        count, usual = 1 if line.count is None else line.count, _listed_price(kind, tables)
        points = _price_of_one(line, kind, usual, per)
        if not 0 < count <= _MOST_OF_A_KIND:
            fleet.refuse(line, f"There cannot be {count} of {kind.name}. Write 1 to {_MOST_OF_A_KIND}.")
        elif len(kind.name) > _LONGEST_NAME:
            fleet.refuse(
                line, f"{shown(kind.name)} is too long for a name. Cut it to {_LONGEST_NAME} letters."
            )
        elif not usual and not points:
            fleet.refuse(line, f"{kind.name} is not on the unit list. Put its points after it, in brackets.")
        else:
            fleet.entries.append(Entry(kind, count, points))
    return fleet


def _taken_apart(line: Line, catalogue: Catalogue, tables: Tables, *, first: bool) -> list[Line]:
    """A ship with its upgrades, or a list. An ace stays whole, or its craft would become a squadron."""
    if len(line.parts) < 2 or (not line.rest and catalogue.fitting(line.name)):
        return [line]
    may_be_title = first and not line.bulleted and (line.price or 0) not in range(1, _DEAREST_HULL)
    for at, part in enumerate(line.parts):
        kinds = _meanings(part, catalogue, tables, wary=may_be_title or at > 0)
        if kinds and kinds[0].is_ship:
            return [*line.parts[:at], replace(part, joint="list", hull=True), *line.parts[at + 1 :]]
    units = [item for item in line.items if _meanings(item, catalogue, tables, wary=may_be_title)]
    is_list = line.joint or any(item.count or item is line.items[0] for item in units)
    return line.items if is_list and len(line.items) > 1 else [line]


def _sort_out(
    lines: list[Line], catalogue: Catalogue, tables: Tables, fleet: FleetList
) -> list[tuple[Line, Kind]]:
    """The lines that are units. The rest are dropped if they could cost points, and are otherwise unread."""
    units: list[tuple[Line, Kind]] = []
    commanders = [line.name for line in lines if line.kind == "commander"]
    priced = any(line.price for line in lines if line.kind == "item")
    under_ship = among_squadrons = False
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        if line.kind == "prose":
            fleet.refuse(line, "This line is too long to read. Break it up, or take it out.")
        if line.kind != "item":
            among_squadrons = line.kind == "squadrons" or (among_squadrons and line.kind == "commander")
            under_ship = False
            continue
        bare = line.price is None and line.count is None and not line.bulleted
        heading = bare and ((line.joint == "label" and not among_squadrons) or (priced and not line.joint))
        upgrade = line.count is None and (line.joint == "fitting" or (under_ship and line.bulleted))
        title = line is lines[0] and (heading or _is_title(line, following, catalogue))
        wary = title or heading or upgrade
        kinds = _meanings(line, catalogue, tables, wary=wary) if heading or not title else []
        if not kinds and not wary and line.name not in commanders:
            kinds = [stranger] if (stranger := _unlisted_kind(line, following, among_squadrons)) else []
        if len(kinds) == 1:
            units.append((line, kinds[0]))
            under_ship = kinds[0].is_ship and not line.bulleted and not line.joint
            fleet.dropped += [line.rest] if line.rest else []
        elif kinds and not wary:
            options = listed((kind.name for kind in kinds[:8]), "or")
            fleet.refuse(line, f"{shown(line.name)} could be {options}. Write more of the name.")
        elif heading or (title and (line.price or 0) > _DEAREST_HULL):
            fleet.unread.append(line.name)
        else:
            fleet.dropped.append(_as_written(line))
    known = " ".join(map(name_key, fleet.dropped))
    fleet.dropped += [name for name in commanders if name_key(name) not in known and name_key(name) != "none"]
    return units


def _is_title(line: Line, following: Line | None, catalogue: Catalogue) -> bool:
    """Whether a first line with a price is the fleet's name and total."""
    if line.price is None or line.count or line.bulleted or line.hull or line.joint or line.rest:
        return False
    if catalogue.fitting(line.name, in_full=line.price > _DEAREST_HULL):
        return False
    return not following or not (following.bulleted or following.kind == "total")


def _meanings(line: Line, catalogue: Catalogue, tables: Tables, *, wary: bool) -> list[Kind]:
    """The units that a line could be. Its price tells between them, and tells a hull from its title card.

    Where an upgrade or a heading is as likely, be `wary`: one word, such as `Comms`, is not enough.
    """
    if exact := catalogue.fitting(line.name, in_full=True):
        return exact
    if is_faction(line.name) or (wary and line.name.isalpha() and not line.count):
        return []
    kinds = catalogue.fitting(line.name)
    coded = any(map(str.isdigit, line.name))
    guessed = not kinds and len(name_key(line.name)) >= _SHORTEST_FORM and (coded or not wary)
    if guessed:  # As in orders, such as `AF2B`.
        found = filter(tables.is_listed, tables.unit_names().matches(line.name))
        kinds = [Kind(name, name in tables.ships) for name in found]
    if line.price is None:
        return kinds
    prices = {kind: _listed_price(kind, tables) or 0 for kind in kinds}
    right = [kind for kind, price in prices.items() if line.price in (price, price * (line.count or 1))]
    return right if right or guessed else [kind for kind in kinds if 2 * line.price > prices[kind]]


def _unlisted_kind(line: Line, following: Line | None, among_squadrons: bool) -> Kind | None:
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
        if (usual := _listed_price(kind, tables)) and line.count and line.count > 1:
            if line.price == usual:
                return "each"
            if line.price == usual * line.count:
                return "all"
    return None


def _price_of_one(line: Line, kind: Kind, usual: int | None, per: str | None) -> int | None:
    if line.price is None or not line.count:
        return line.price
    share, rest = divmod(line.price, line.count)
    if rest:
        return line.price
    if usual:
        return min(share, line.price, key=lambda price: abs(price - usual))
    possible = [price for price in (share, line.price) if price in _SQUADRON_PRICES and not kind.is_ship]
    if len(possible) == 1:
        return possible[0]
    return line.price if (per or line.per) == "each" else share


def _listed_price(kind: Kind, tables: Tables) -> int | None:
    return tables.price(kind.name) if tables.is_listed(kind.name) else None


def _as_written(line: Line) -> str:
    name = f"{line.name} {line.rest}".strip()
    return f"{line.count} {name}" if line.count and line.count > 1 else name
