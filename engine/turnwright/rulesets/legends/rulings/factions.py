"""Rulings on what a faction has: its treasury, its research and its forces."""

from typing import Any

from turnwright.core import Names
from turnwright.rulesets.legends import wording
from turnwright.rulesets.legends.clerk import Clerk, find, pick_units, require
from turnwright.rulesets.legends.fleets import garrison, man_ships, stow
from turnwright.rulesets.legends.model import Duty, Force, Galaxy
from turnwright.rulesets.legends.orders import Batch
from turnwright.rulesets.legends.ownership import raise_permanent_squads
from turnwright.rulesets.legends.rulings.keys import LegendsRuling
from turnwright.rulesets.legends.rulings.systems import find_player, find_system
from turnwright.rulesets.legends.setup import refusing, reinforce
from turnwright.rulesets.legends.transfers import rename, require_room_aboard
from turnwright.rulesets.legends.turn import ACCOUNTS, Turn


class _Registrar(Clerk):
    """A ruling that fails is always refused."""

    def fail(self, where: tuple[str | int, ...], error: Exception) -> None:
        with refusing(self.turn.step.gm, *where):
            raise error


def rule_on_player(turn: Turn, ruling: LegendsRuling) -> None:
    clerk = _Registrar(turn, find_player(turn, ruling.player, "player"), ())
    for key, account in {**ACCOUNTS, "prestige": "Prestige"}.items():
        if amount := getattr(ruling, key):
            with clerk.order(key):
                has = getattr(clerk.faction, key)
                floor = -turn.galaxy.perks(clerk.player).overdraft if key == "kc" else 0
                message = f"{clerk.name} has only {has:,} {account}."
                require(amount > 0 or has + amount >= floor, message, None)
                setattr(clerk.faction, key, has + amount)
                turn.enter(clerk.player, account, amount * (key in ACCOUNTS))
                _announce(clerk, f"{'gains' if amount > 0 else 'loses'} {abs(amount):,} {account}")
    _rule_on_research(clerk, ruling)
    if ruling.force:
        with clerk.order():
            _rule_on_force(clerk, ruling, ruling.force)
    rename(clerk, Batch(rename=ruling.rename))


def _announce(clerk: Clerk, news: str, place: str | None = None, **details: Any) -> None:
    clerk.turn.tell(
        "decreed", None, f"{clerk.name} {news}.", clerk.player, place=place, weight="story", **details
    )


def _rule_on_research(clerk: Clerk, ruling: LegendsRuling) -> None:
    tables, faction = clerk.galaxy.tables, clerk.faction
    restricted = [name for name, kind in tables.units.items() if kind.restricted]
    names = Names.of("a project or a restricted unit", [*tables.projects, *restricted])
    for key, texts in (("forget", ruling.forget), ("research", ruling.research)):
        for position, text in enumerate(texts):
            with clerk.order(key, position):
                name = find(names, text)
                known = faction.projects if name in tables.projects else faction.unlocked
                if key == "forget" and name in known:
                    known.remove(name)
                    _announce(clerk, f"loses {name}")
                elif key == "research" and name not in known:
                    known.append(name)
                    _announce(clerk, f"is granted {name}")
                    raise_permanent_squads(clerk.turn, clerk.player)


def _rule_on_force(clerk: Clerk, ruling: LegendsRuling, text: str) -> None:
    galaxy, found = clerk.galaxy, clerk.force_names().matches(text)
    system = find_system(galaxy, ruling.to, "to") if ruling.to else None
    homes = {f"{name} Garrison": name for name in galaxy.systems_of(clerk.player)}
    if system and ruling.add and not clerk.force_names().matches(text, exactly=True):
        clerk.check_name_is_free(text[:40], "force")
        galaxy.forces.append(force := Force(text[:40], clerk.player, system))
    else:
        force = (
            garrison(galaxy, homes[found[0]])
            if len(found) == 1 and found[0] in homes
            else clerk.force(text, "force")
        )
    if system and (force.at != system or force.voyage):
        require(not force.garrison, "A garrison stays in its system.", "LEG-32", "to")
        _put(galaxy, force, system)
        _announce(clerk, f"has {force.name} at {system}", system)
    if ruling.remove:
        lost = pick_units(force.units, ruling.remove, force.name, "remove")
        require_room_aboard(galaxy, force, [unit for unit in force.units if unit not in lost])
        fallen = clerk.turn.lose(force, lost)
        stow(galaxy, force)
        _announce(clerk, f"loses {wording.units(lost)} from {force.name}", force.at, fallen=fallen)
    if ruling.add:
        added = reinforce(clerk, force, ruling.add, "add")
        _announce(clerk, f"gains {wording.units(added)} in {force.name}", force.at)
    man_ships(galaxy, clerk.player)


def _put(galaxy: Galaxy, force: Force, system: str) -> None:
    force.at, force.voyage, force.bound_for, force.duty = system, None, None, Duty()
    force.arrived = galaxy.day
    stow(galaxy, force)
