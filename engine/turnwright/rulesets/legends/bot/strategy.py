"""Where a bot sends its Legend and its other fleets."""

from collections.abc import Iterable

from turnwright.core import NEUTRAL
from turnwright.rulesets.legends.bot.counsel import Counsel
from turnwright.rulesets.legends.calendar import travel_days
from turnwright.rulesets.legends.fleets import action_points, hulls, ships, troops
from turnwright.rulesets.legends.missions import LED_BY_THE_LEGEND, expansion_price, may_lead
from turnwright.rulesets.legends.model import Force, Galaxy, Unit
from turnwright.rulesets.legends.orders import Later, Mission, Move
from turnwright.rulesets.legends.ownership import militia_at
from turnwright.rulesets.legends.systems import worth
from turnwright.rulesets.legends.tables import MILITIA

_STOPS, _USUAL_OFFICERS, _RIVAL_DELAY, _WAR_DELAY = 3, 10, 6, 4


def mission_for(galaxy: Galaxy, player: str) -> Mission:
    """That of its class while there are neutrals to win, and then Conquest."""
    perks = galaxy.tables.classes[galaxy.factions[player].calling].perks
    own: Mission = "expansion" if perks.expansion else "diplomacy" if perks.diplomacy else "conquest"
    neutrals = any(system.owner == NEUTRAL for system in galaxy.systems.values())
    return own if neutrals and may_lead(galaxy, player, own) else "conquest"


def might(galaxy: Galaxy, units: Iterable[Unit], *, flying: bool) -> int:
    kinds = [kind for kind in map(galaxy.kind, units) if kind.flies == flying and kind.arm != "legend"]
    return sum(kind.armor + kind.shields for kind in kinds)


def _opposition(galaxy: Galaxy, player: str, system: str, *, flying: bool) -> int:
    units = (
        unit
        for force in galaxy.forces
        if force.at == system and force.owner != player
        for unit in force.units
    )
    unmustered = galaxy.systems[system].militia and not flying
    return might(galaxy, units, flying=flying) + militia_at(galaxy, system) * galaxy.tables.units[
        MILITIA
    ].armor * bool(unmustered)


def can_conquer(galaxy: Galaxy, force: Force, system: str) -> bool:
    fleet, army = (might(galaxy, force.units, flying=flying) for flying in (True, False))
    above, below = (_opposition(galaxy, force.owner, system, flying=flying) for flying in (True, False))
    return bool(army) and 4 * fleet >= 5 * above and 2 * army >= 3 * below


def route(counsel: Counsel, force: Force, mission: Mission) -> list[str]:
    """The systems to win next, each the quickest from the last, starting with any that is under way."""
    galaxy, player = counsel.galaxy, counsel.player
    open_ = [
        name
        for name, system in galaxy.systems.items()
        if (
            system.owner != player and can_conquer(galaxy, force, name)
            if mission == "conquest"
            else system.owner == NEUTRAL
        )
    ]
    here = force.bound_for or force.at
    stops = [here] if force.duty.mission == mission and (here in open_ or force.voyage) else []
    kc, su = counsel.faction.kc, counsel.faction.su
    while len(stops) < _STOPS:
        options = [name for name in open_ if name not in stops]
        if mission == "expansion":
            prices = {name: expansion_price(galaxy, name) for name in options}
            options = [name for name in options if prices[name][0] <= kc and prices[name][1] <= su] or options
        if not options:
            break
        stops.append(here := min(options, key=lambda name: _days_to_win(counsel, force, mission, here, name)))
        kc, su = kc - expansion_price(galaxy, here)[0], su - expansion_price(galaxy, here)[1]
    return stops


def _days_to_win(counsel: Counsel, force: Force, mission: Mission, start: str, name: str) -> float:
    galaxy, player = counsel.galaxy, counsel.player
    daily = _USUAL_OFFICERS + counsel.faction.prestige
    opening = action_points(galaxy, force.units) if mission == "conquest" else daily
    days = (
        travel_days(galaxy, start, name) * (start != name) + max(0, worth(galaxy, name).sv - opening) / daily
    )
    rivals = any(
        f.owner != player and (f.bound_for or f.at) == name and f.duty.mission in LED_BY_THE_LEGEND
        for f in galaxy.forces
    )
    owner = galaxy.systems[name].owner
    peaceful = owner != NEUTRAL and not galaxy.at_war(player, owner)
    whim = counsel.dice.about("whim", name).die(10) / 10
    return days + _RIVAL_DELAY * rivals + _WAR_DELAY * (owner != NEUTRAL) / (2 - peaceful) + whim


def send_legend(counsel: Counsel, force: Force, mission: Mission, stops: list[str]) -> None:
    """The first stop now, or on arrival, and each of the others once the one before is won."""
    moves = [Move(force=force.name, to=stop, mission=mission) for stop in stops]
    under_way = force.duty.mission == mission and stops[0] == (force.bound_for or force.at)
    if not under_way and force.voyage:
        counsel.later.append(Later(arrives=force.name, move=moves[:1]))
    elif not under_way and not counsel.tries("move", moves[:1]):
        return
    counsel.later += [Later(succeeds=force.name, move=[each]) for each in moves[1:]]


def send(counsel: Counsel, force: Force, system: str, mission: Mission = "orbit") -> None:
    if not force.voyage and (force.bound_for or force.at, force.duty.mission) != (system, mission):
        counsel.tries("move", [Move(force=force.name, to=system, mission=mission)])


def employ(counsel: Counsel, force: Force, home: str) -> None:
    """A fleet without the Legend relieves a system under attack, or else harries an enemy, or goes home."""
    galaxy, player = counsel.galaxy, counsel.player
    fleet = might(galaxy, force.units, flying=True)

    def within_its_power(name: str) -> bool:
        return 3 * fleet >= 2 * _opposition(galaxy, player, name, flying=True)

    def nearest(names: list[str]) -> str:
        return min(names, key=lambda name: (name != force.at, travel_days(galaxy, force.at, name), name))

    targets = {
        f.bound_for or f.at
        for f in galaxy.forces
        if f.owner != player and f.duty.against == player and f.duty.mission != "orbit"
    }
    threatened = [name for name in galaxy.systems_of(player) if name in targets and within_its_power(name)]
    weak = [
        name
        for name, system in galaxy.systems.items()
        if galaxy.at_war(player, system.owner)
        and not system.downgraded
        and not system.annexer
        and can_conquer(galaxy, force, name)
    ]
    if threatened and ships(galaxy, force.units):
        send(counsel, force, nearest(threatened))
    elif weak and len(troops(galaxy, force.units)) >= 4:
        send(counsel, force, nearest(weak), "occupation")
    elif weak and len(hulls(galaxy, force.units)) >= 4:
        send(counsel, force, nearest(weak), "blockade")
    else:
        send(counsel, force, home)
