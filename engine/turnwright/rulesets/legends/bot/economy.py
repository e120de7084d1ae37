"""What a bot studies, whom it recruits, and what it builds."""

from turnwright.rulesets.legends import research
from turnwright.rulesets.legends.bot.counsel import Counsel
from turnwright.rulesets.legends.building import catalogue, terms, ware, yards_for
from turnwright.rulesets.legends.fleets import defence_cost, garrison, troop_space, troops
from turnwright.rulesets.legends.orders import Mission, Unlock
from turnwright.rulesets.legends.recruits import free_recruits, may_employ, officers
from turnwright.rulesets.legends.systems import defence_limit, governed, governors, laboratory_places, worth
from turnwright.rulesets.legends.tables import Role, UnitType

_OFFICERS: dict[Mission, Role] = {"conquest": "staff", "diplomacy": "consular", "expansion": "corporate"}
_OFFICERS_WANTED, _SPARE_GOVERNORS, _HOME_GUARD, _MOST_FACILITIES = 10, 2, 3, 3


def study(counsel: Counsel) -> None:
    """A platform that grants Conquest, and then whatever is cheapest."""
    galaxy, player, projects = counsel.galaxy, counsel.player, counsel.galaxy.tables.projects
    talks = not galaxy.tables.classes[counsel.faction.calling].perks.conquest
    wanted = [
        name
        for name, each in projects.items()
        if not (each.perks.isolated or each.perks.taxes or each.perks.overdraft or each.perks.trades)
        and (each.field != "platform" or (each.perks.conquest and bool(each.perks.diplomacy) == talks))
    ]
    while options := [name for name in wanted if not research.obstacle(galaxy, player, name)]:
        name = min(options, key=lambda each: (projects[each].field != "platform", projects[each].cost, each))
        locked = research.still_locked(galaxy, player, projects[name])
        if not counsel.tries("research", [Unlock(project=name, unlock=locked[0]) if locked else name]):
            return


def choose_seats(counsel: Counsel) -> None:
    galaxy, faction = counsel.galaxy, counsel.faction
    for seat in ("capital", "stronghold"):
        others = [name for name in galaxy.systems_of(counsel.player) if name != faction.capital]
        if others and not getattr(faction, seat):
            counsel.tries(seat, min(others, key=lambda name: bool(galaxy.systems[name].tallies)))


def staff(counsel: Counsel, mission: Mission, crew: int) -> None:
    """Officers for the Legend's mission, Governors for the systems to come, and Crew for the ships."""
    galaxy, player, people = counsel.galaxy, counsel.player, counsel.faction.people
    role, cap = _OFFICERS[mission], galaxy.options.officer_cap
    for other in _OFFICERS.values():
        if other != role and people.get(other) and cap is not None:
            counsel.tries("release", [f"{people[other]} {other}"])
    apprentices = may_employ(galaxy, player, "apprentices") and not people.get("apprentices")
    room = (_OFFICERS_WANTED if cap is None else cap) - officers(galaxy, player)
    _recruit(counsel, "crew", crew - people.get("crew", 0))
    _recruit(counsel, "apprentices", min(apprentices, room))
    _recruit(counsel, role, room - apprentices)
    _recruit(
        counsel,
        "governors",
        len(galaxy.systems_of(player)) - 1 + _SPARE_GOVERNORS - governors(galaxy, player),
    )
    _recruit(counsel, "scientists", laboratory_places(galaxy, player) - people.get("scientists", 0))
    stronghold = counsel.faction.stronghold
    if stronghold and people.get("apprentices") and not galaxy.systems[stronghold].posted:
        counsel.tries("post", {stronghold: [f"{people['apprentices']} apprentices"]})


def _recruit(counsel: Counsel, role: Role, wanted: int) -> None:
    if wanted > 0 and (count := min(wanted, free_recruits(counsel.galaxy, counsel.player))) > 0:
        counsel.tries("recruit", [f"{count} {role}"])


def build(counsel: Counsel, reserve: tuple[int, int]) -> None:
    """`reserve` is the KC and SU to leave in the treasury."""
    galaxy, faction = counsel.galaxy, counsel.faction

    def begin(system: str, items: list[str]) -> None:
        for item in items:
            price, busy = (
                terms(galaxy, counsel.player, item),
                [job.yard for job in galaxy.systems[system].jobs],
            )
            affordable = price.kc <= faction.kc - reserve[0] and price.su <= faction.su - reserve[1]
            idle = any(yard not in busy for yard in yards_for(galaxy, system, item))
            if affordable and idle and counsel.tries("build", {system: [item]}):
                return

    wares = sorted(catalogue(galaxy), key=lambda item: -ware(galaxy, item).kc)
    units = {name: galaxy.tables.units[name] for name in wares if name in galaxy.tables.units}
    systems = governed(galaxy, counsel.player)
    if faction.stronghold in systems:
        begin(str(faction.stronghold), [name for name, kind in units.items() if kind.side == faction.calling])
    for system in systems:
        for wish in _wishes(counsel, system, units):
            begin(system, wish)
    for system in systems[1:]:
        begin(system, _features(counsel, system))


def _wishes(counsel: Counsel, system: str, units: dict[str, UnitType]) -> list[list[str]]:
    """For each yard, what it might build, the best first."""
    galaxy, home = counsel.galaxy, garrison(counsel.galaxy, system)
    fleets = [force for force in galaxy.forces_of(counsel.player) if not force.garrison]
    berths = max((troop_space(galaxy, f.units) for f in fleets), default=0) * (
        system == counsel.faction.capital
    )
    army = len(troops(galaxy, home.units))
    fighters = sum(galaxy.kind(unit).arm == "fighter" for unit in home.units)
    crowded = defence_cost(map(galaxy.kind, home.units)) > defence_limit(galaxy, system) // 2
    biggest = min((galaxy.kind(unit).rank for force in fleets for unit in force.units), default=0)

    def of(arm: str) -> list[str]:
        return [name for name, kind in units.items() if kind.arm == arm and not kind.side and not kind.needs]

    ships = [
        name
        for name in of("ship")
        if units[name].rank != biggest and units[name].kc > 2 * worth(galaxy, system).kc // 8
    ]
    return [
        of("infantry") * (army < berths + _HOME_GUARD),
        ships * (not crowded),
        of("vehicle") * (army < berths),
        of("fighter") * (fighters < _HOME_GUARD),
    ]


def _features(counsel: Counsel, system: str) -> list[str]:
    galaxy, features = counsel.galaxy, counsel.galaxy.tables.features
    places = _MOST_FACILITIES * galaxy.tables.figures.scientists_per_facility
    labs = [name for name, each in features.items() if each.research] * (
        laboratory_places(galaxy, counsel.player) < places
    )
    rest = [
        name for name, each in features.items() if each.gives.kc or each.gives.sv or "infantry" in each.builds
    ]
    return labs + counsel.dice.about("features", system).shuffled(rest)
