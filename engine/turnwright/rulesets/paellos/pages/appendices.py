"""The tables at the back of the rulebook."""

from turnwright.core import Row, Section, Table, house_rules
from turnwright.rulesets.paellos.model import Sector
from turnwright.rulesets.paellos.reports import scarring_damage
from turnwright.rulesets.paellos.tables import ShipType, Tables, UnitType


def appendices(sector: Sector) -> list[Section]:
    return [
        Section("Loss table", [_losses(sector.tables)]),
        Section("Ships", [_ships(sector.tables)]),
        Section("Squadrons", [_squadrons(sector.tables)]),
        house_rules(sector.options),
    ]


def _losses(tables: Tables) -> Table:
    rolls = sorted(tables.losses, key=int)
    labels = {rolls[0]: f"{rolls[0]} or less", rolls[-1]: f"{rolls[-1]} or more"}
    rows = []
    for roll in rolls:
        losses = tables.losses[roll]
        rows.append(Row([labels.get(roll, roll), f"{losses.attacker}%", f"{losses.defender}%"]))
    return Table(["Roll", "Attacker loses", "Defender loses"], rows)


def _ships(tables: Tables) -> Table:
    rows = []
    for kind in sorted(tables.ships, key=tables.price):
        ship = tables.ships[kind]
        figures = ship.points, ship.squadron, tables.repair_price(kind), ship.hull, scarring_damage(ship.hull)
        rows.append(Row([_title(kind, ship), *figures]))
    return Table(["Ship", "Points", "Berths", "Repair", "Hull", "Scars at"], rows)


def _squadrons(tables: Tables) -> Table:
    rows = []
    for kind in sorted(tables.squadrons, key=tables.price):
        squadron = tables.squadrons[kind]
        rows.append(Row([_title(kind, squadron), squadron.points, squadron.hull]))
    return Table(["Squadron", "Points", "Hull"], rows)


def _title(kind: str, unit: UnitType) -> str:
    notes = ["flotilla"] if isinstance(unit, ShipType) and unit.flotilla else []
    if not unit.buildable:
        notes.append("not for building")
    return f"{kind} ({', '.join(notes)})" if notes else kind
