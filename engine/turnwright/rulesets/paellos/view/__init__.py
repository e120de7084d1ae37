"""The sector as neutral parts: a map, the standings and each player's roster."""

from collections import Counter
from collections.abc import Mapping

from turnwright.core import NEUTRAL, Force, Link, Map, Place, Region, Row, Section, Table, Text, View, counted
from turnwright.rulesets.paellos.model.data import GF
from turnwright.rulesets.paellos.model.pieces import Fleet, Player
from turnwright.rulesets.paellos.model.state import DEEP_SPACE, Sector
from turnwright.rulesets.paellos.rules import wording
from turnwright.rulesets.paellos.rules.victory import score, share
from turnwright.rulesets.paellos.view.rulebook import rulebook
from turnwright.rulesets.paellos.view.sheet import sheet


def view(sector: Sector, names: Mapping[str, str]) -> View:
    return View(
        map=_map(sector),
        standings=_standings(sector, names),
        players={player: _roster(sector, player, names) for player in sector.players},
        figures={"Fleet": _home_fleets(sector)},
        sheets=[sheet(sector, battle, names) for battle in sector.battles.values()],
        rules=rulebook(sector),
    )


def _home_fleets(sector: Sector) -> dict[str, str]:
    """Those over their owner's planets, as a setup lists them."""
    lists = {}
    for fleet in sector.fleets:
        if fleet.at in sector.planets_of(fleet.owner):
            counts = Counter(unit.type for unit in fleet.units) + Counter({GF: fleet.troops})
            lists[fleet.at] = ", ".join(f"{count} {kind}" for kind, count in counts.items())
    return lists


def _map(sector: Sector) -> Map:
    forces: dict[str, list[Force]] = {}
    for fleet in sector.fleets:
        notes = [f"{sector.strength(fleet.units)} pts", f"{fleet.troops} GF" if fleet.troops else ""]
        label = " · ".join(filter(None, [*notes, "beaten" if fleet.retreating else ""]))
        forces.setdefault(fleet.at, []).append(Force(fleet.owner, label))
    places: dict[str, list[Place]] = {system: [] for system in sector.systems}
    for name, planet in sector.planets.items():
        owner = None if planet.owner == NEUTRAL else planet.owner
        note = f"{planet.credits} cr · {wording.garrison(planet)}"
        places[planet.system].append(
            Place(name, name, owner, note, forces.get(name, []), besieged_by=sector.blockader(name))
        )
    for system in sector.systems:
        deep = DEEP_SPACE + system
        places[system].append(Place(deep, "deep space", forces=forces.get(deep, []), ownable=False))
    unseen = " · ?: out of sight" if sector.options.fog else ""
    return Map(
        [Region(name, places[name], system.at) for name, system in sector.systems.items()],
        [Link(lane.between, lane.red) for lane in sector.lanes],
        {
            "note": f"cr: credits a turn · GF: ground forces{unseen}",
            "force": "fleet",
            "besieged": "blockaded",
            "hazardous": "red lane",
            "move": "jump",
        },
        space=True,
    )


def _standings(sector: Sector, names: Mapping[str, str]) -> Table:
    winners = sector.ending.winners if sector.ending else []
    # Under fog, no column may compare what is seen of one player's forces with all of another's.
    headings = ["Planets", "Credits"] if sector.options.fog else ["Planets", "Credits", "Fleet", "GF"]
    ranks = {player: (player in winners, score(sector, player)[: len(headings)]) for player in sector.players}
    rows = []
    for player in sorted(ranks, key=lambda each: ranks[each], reverse=True):
        troops = sum(planet.ground for planet in sector.planets_of(player).values())
        troops += sum(fleet.troops for fleet in sector.fleets_of(player))
        note = "winner" if player in winners else _status(sector.players[player], names)
        figures = [*score(sector, player), troops][: len(headings)]
        rows.append(Row([*figures, note], player))
    return _with_notes(["Player", *headings, "Status"], rows)


def _status(player: Player, names: Mapping[str, str]) -> str:
    if player.out:
        return "out"
    return f"concedes to {names[player.concedes_to]}" if player.concedes_to else ""


def _with_notes(headings: list[str], rows: list[Row]) -> Table:
    """The last column is left out if it has nothing in it."""
    if any(row.cells[-1] for row in rows):
        return Table(headings, rows)
    return Table(headings[:-1], [Row(row.cells[:-1], row.player) for row in rows])


def _roster(sector: Sector, player: str, names: Mapping[str, str]) -> list[Section]:
    if sector.players[player].out:
        return [Section("Out of the campaign", [Text("No planets and no ships remain.")])]
    fleets = [_fleet(sector, fleet, names) for fleet in sector.fleets_of(player)]
    if sector.viewer in (None, player):
        orders = f"Fleets {wording.stance(sector.players[player].stance, names)}, unless marked otherwise."
        last = Section("Standing orders", [Text(orders)])
    else:
        unseen = "Forces are seen only by a player who owns the planet or has a fleet in its orbit."
        last = Section("Fog of war", [Text(unseen)])
    return [_planets(sector, player, names), *fleets, last]


def _planets(sector: Sector, player: str, names: Mapping[str, str]) -> Section:
    held, total = share(sector, player)
    needed = total * sector.options.victory_percent // 100 + 1
    rows = []
    for name, planet in sector.planets_of(player).items():
        blockader = sector.blockader(name)
        notes = [f"Blockaded by {names[blockader]}."] if blockader else []
        notes += [f"Unfinished: {wording.work(sector, planet.partial)}."] if planet.partial else []
        notes += [f"A grant of {wording.credits(planet.grant)} to spend."] if planet.grant else []
        ground: str | int = "?" if planet.hidden else planet.ground
        rows.append(Row([f"{name} ({planet.system})", planet.credits, ground, " ".join(notes)]))
    limit = f" The last turn is {sector.options.last_turn}." if sector.options.last_turn else ""
    goal = "" if sector.ending else f" Victory takes {needed}.{limit}"
    progress = Text(f"Holds {held} of the sector's {total} {sector.options.victory_counts}.{goal}")
    return Section(
        "Planets", [progress, _with_notes(["Planet", "Credits", "GF", "Notes"], rows)] if rows else [progress]
    )


def _fleet(sector: Sector, fleet: Fleet, names: Mapping[str, str]) -> Section:
    summary = f"Strength {sector.strength(fleet.units)}, with {counted(sector.berths(fleet.units), 'berth')}"
    summary += f" and {fleet.troops} GF aboard." if fleet.troops else "."
    rows = []
    for unit in [*sector.ships(fleet.units), *sector.squadrons(fleet.units)]:
        marks = [
            "scarred" if unit.scarred else "",
            "aboard" if unit.aboard else "",
            wording.stance(unit.stance, names) if unit.stance else "",
        ]
        label = unit.label if unit.name else unit.type
        rows.append(Row([label, unit.id, sector.strength([unit]), ", ".join(filter(None, marks))]))
    text = Text(summary + (" It is beaten, and must retreat." if fleet.retreating else ""))
    return Section(f"Fleet at {fleet.at}", [text, _with_notes(["Unit", "Id", "Strength", "Notes"], rows)])
