"""Research: what may be studied, what it costs, and the effects that are not a standing perk."""

from turnwright.core import NEUTRAL, Names, listed
from turnwright.rulesets.legends.clerk import Clerk, MistakeError, OrderError, find, require
from turnwright.rulesets.legends.fleets import garrison, stow
from turnwright.rulesets.legends.model import Duty, Galaxy
from turnwright.rulesets.legends.orders import Batch
from turnwright.rulesets.legends.ownership import hand_over, raise_permanent_squads
from turnwright.rulesets.legends.tables import Project

_BARRED_BY_ISOLATION = ("conquest", "diplomacy")


def cost(galaxy: Galaxy, player: str, project: Project) -> int:
    """LEG-09, LEG-10, LEG-12"""
    gate, perks = galaxy.tables.projects[project.after] if project.after else project, galaxy.perks(player)
    return max(
        0, project.cost - (perks.military_discount if gate.field == "military" else perks.policy_discount)
    )


def still_locked(galaxy: Galaxy, player: str, project: Project) -> list[str]:
    """The restricted units that a project could unlock (LEG-36, LEG-43, LEG-44)."""
    return [
        name
        for name, kind in galaxy.tables.units.items()
        if kind.restricted and kind.arm in project.unlocks and name not in galaxy.factions[player].unlocked
    ]


def rival_platform(galaxy: Galaxy, player: str, name: str) -> str | None:
    """The platform that the faction has adopted, if it rules this project out (LEG-47)."""
    projects = galaxy.tables.projects
    gate = projects[name].after or name
    adopted = [each for each in galaxy.factions[player].projects if projects[each].field == "platform"]
    return adopted[0] if adopted and projects[gate].field == "platform" and gate not in adopted else None


def obstacle(galaxy: Galaxy, player: str, name: str) -> str:
    """Why a project cannot be studied at any price (LEG-34)."""
    project, done = galaxy.tables.projects[name], galaxy.factions[player].projects
    if platform := rival_platform(galaxy, player, name):
        return f"{platform} rules out {name}."
    if project.after and project.after not in done:
        return f"{name} needs {project.after}. Put that first."
    if project.unlocks:
        return "" if still_locked(galaxy, player, project) else f"{name} has nothing left to unlock."
    return f"You have {name} already." if name in done else ""


def research(clerk: Clerk, batch: Batch) -> None:
    galaxy, faction = clerk.galaxy, clerk.faction
    for position, entry in enumerate(batch.research):
        with clerk.order("research", position):
            text, unlock = (entry, None) if isinstance(entry, str) else (entry.project, entry.unlock)
            name = _find_project(clerk, text)
            project = galaxy.tables.projects[name]
            rule, price = f"LEG-{project.rule:02}", cost(galaxy, clerk.player, project)
            if why := obstacle(galaxy, clerk.player, name):
                raise OrderError(why, "LEG-34")
            unit = _unit_to_unlock(clerk, name, unlock)
            require(
                price <= faction.rd, f"{name} costs {price} R&D, and you have {faction.rd} by then.", "LEG-34"
            )
            clerk.turn.credit(clerk.player, rd=-price)
            faction.projects += [name] * (name not in faction.projects)
            faction.unlocked += [unit] if unit else []
            gain = f", and may now build {unit}" if unit else ""
            clerk.tell("researched", rule, f"{clerk.name} researches {name} for {price} R&D{gain}.")
            if project.squad:
                raise_permanent_squads(clerk.turn, clerk.player)
            if project.perks.isolated:
                _withdraw_from_the_galaxy(clerk, position)


def _find_project(clerk: Clerk, text: str) -> str:
    """Two platforms each have a Labor Unions, so a name means first what the faction's own allows."""
    galaxy = clerk.galaxy
    allowed = [name for name in galaxy.tables.projects if not rival_platform(galaxy, clerk.player, name)]
    if len(found := Names.of("a project", allowed).matches(text)) == 1:
        return found[0]
    return find(Names.of("a project", galaxy.tables.projects), text)


def _unit_to_unlock(clerk: Clerk, name: str, text: str | None) -> str | None:
    project = clerk.galaxy.tables.projects[name]
    if not project.unlocks:
        if text:
            raise MistakeError(f"{name} unlocks no unit. Remove `unlock`.", "LEG-34", "unlock")
        return None
    locked = still_locked(clerk.galaxy, clerk.player, project)
    if text:
        return find(Names.of(f"a unit that {name} can unlock", locked), text, "unlock")
    if len(locked) > 1:
        message = (
            f"Say whether to unlock {listed(locked, 'or')}, as in {{project: {name}, unlock: {locked[0]}}}."
        )
        raise MistakeError(message, f"LEG-{project.rule}")
    return locked[0]


def _withdraw_from_the_galaxy(clerk: Clerk, position: int) -> None:
    """Isolationism ends both missions, and gives up all that they won but the capital (LEG-60)."""
    galaxy, turn, player = clerk.galaxy, clerk.turn, clerk.player
    for force in galaxy.forces_of(player):
        if force.duty.mission in _BARRED_BY_ISOLATION:
            force.duty, force.in_position = Duty(), False
    held = galaxy.systems_of(player)
    home = clerk.faction.capital or next(iter(held), "")
    freed = [name for name in held if name != home and galaxy.systems[name].won_by in _BARRED_BY_ISOLATION]
    for name in freed:
        galaxy.systems[name].posted = {}
        for force in [each for each in galaxy.present(name) if each.owner == player]:
            if force.garrison:
                garrison(galaxy, home).units += [unit for unit in force.units if not galaxy.kind(unit).fixed]
                force.units = [unit for unit in force.units if galaxy.kind(unit).fixed]
                stow(galaxy, garrison(galaxy, home))
            elif not force.bound_for:
                force.at, force.in_position = home, False
        hand_over(turn, name, NEUTRAL)
    if freed:
        text = (
            f"{clerk.name} turns to Isolationism, and gives up {listed(freed)}. Its units withdraw to {home}."
        )
        turn.tell("isolated", "LEG-60", text, player, weight="headline")
        clerk.warn(("research", position), f"This gives up {listed(freed)}.", "LEG-60")
