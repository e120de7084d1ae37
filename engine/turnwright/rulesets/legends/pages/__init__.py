"""The galaxy as neutral parts: a map, the standings, and pages for factions, systems and waiting battles."""

from collections.abc import Mapping

from turnwright.core import Row, Section, Sheet, Table, Text, View, battle_stage
from turnwright.rulesets.legends import fleets, wording
from turnwright.rulesets.legends.calendar import spoken
from turnwright.rulesets.legends.model import Galaxy
from turnwright.rulesets.legends.pages.atlas import chart, gazetteer
from turnwright.rulesets.legends.pages.dossier import dossier
from turnwright.rulesets.legends.pages.rulebook import rulebook
from turnwright.rulesets.legends.victory import score


def view(galaxy: Galaxy, names: Mapping[str, str]) -> View:
    return View(
        map=chart(galaxy),
        standings=_standings(galaxy),
        players={player: dossier(galaxy, player, names) for player in galaxy.factions},
        places={name: gazetteer(galaxy, name, names) for name in galaxy.systems},
        sheets=[_sheet(galaxy, system, sides, names) for system, sides in galaxy.battles.items()],
        rules=rulebook(galaxy),
    )


def _standings(galaxy: Galaxy) -> Table:
    rows = []
    for player in sorted(galaxy.factions, key=lambda each: score(galaxy, each), reverse=True):
        faction = galaxy.factions[player]
        calling = wording.CALLINGS[faction.calling] + ", out" * faction.out
        rows.append(Row([*score(galaxy, player), faction.prestige, calling], player))
    return Table(["Player", "Systems", "SV", "KC", "Prestige", "Class"], rows)


def _sheet(galaxy: Galaxy, system: str, sides: list[str], names: Mapping[str, str]) -> Sheet:
    headings = ["Unit", "Zone", "UCR", "AP", "Shields", "Armor", "Systems", "Weapons"]
    sections = [
        Section(
            "The battle", [Text(f"{spoken(galaxy.day)}. Report the winner, the wrecks and the armor left.")]
        )
    ]
    for side in sides:
        rows = []
        for unit in (unit for force in galaxy.present(system) if force.owner == side for unit in force.units):
            kind = galaxy.kind(unit)
            shields = fleets.full_shields(galaxy, side, unit) - unit.shield_damage
            armor = fleets.full_armor(galaxy, side, unit) - unit.damage
            arms = ", ".join(
                f"{count} {name} ({galaxy.weapons(side)[name].damage})"
                for name, count in kind.weapons.items()
            )
            figures = [
                fleets.ucr(galaxy, side, kind),
                kind.ap,
                shields,
                armor,
                kind.systems - unit.ion_damage,
            ]
            rows.append(Row([f"{unit.label} ({unit.id})", unit.zone, *figures, arms]))
        sections.append(Section(names[side], [Table(headings, rows)]))
    return Sheet(battle_stage(system), f"The battle at {system}", sides, sections, system)
