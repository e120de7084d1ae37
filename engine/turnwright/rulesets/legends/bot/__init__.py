"""A bot: it wins neutral systems by its class's own mission, and turns to Conquest when they run low."""

from turnwright.core import Answer, Dice, Request
from turnwright.rulesets.legends import wording
from turnwright.rulesets.legends.bot import economy, strategy
from turnwright.rulesets.legends.bot.counsel import Counsel
from turnwright.rulesets.legends.clerk import OrderError
from turnwright.rulesets.legends.fleets import action_points, garrison, hulls, ships, troop_space, troops
from turnwright.rulesets.legends.missions import expansion_price
from turnwright.rulesets.legends.model import Force, Galaxy, Unit
from turnwright.rulesets.legends.orders import Later, Mission, Move, Orders, Transfer
from turnwright.rulesets.legends.tables import LEGEND
from turnwright.rulesets.legends.transfers import check_can_hold

_MOST_FLEETS = 2
_OUTGROWN = 1.15


def bot(galaxy: Galaxy, request: Request, dice: Dice) -> Answer:
    counsel = Counsel(galaxy, request.player, dice)
    if counsel.faction.agenda:
        counsel.tries("cancel", ["later"])
    if galaxy.systems_of(request.player):
        _govern(counsel)
    answer: Answer = Orders(turn=request.turn, player=request.player, later=counsel.later, **counsel.orders)
    return answer


def _govern(counsel: Counsel) -> None:
    galaxy, player = counsel.galaxy, counsel.player
    economy.study(counsel)
    economy.choose_seats(counsel)
    mission = strategy.mission_for(galaxy, player)
    home = counsel.faction.capital or galaxy.systems_of(player)[0]
    afloat = [unit for force in _fleets(counsel) for unit in hulls(galaxy, force.units) if not unit.crew]
    in_port = sum(force.at == home for force in _fleets(counsel)) or len(_fleets(counsel)) < _MOST_FLEETS
    waiting = ships(galaxy, garrison(galaxy, home).units) if in_port else []
    economy.staff(counsel, mission, action_points(galaxy, [*afloat, *waiting]))
    _organise(counsel, mission, home)
    legend = galaxy.legend_force(player)
    ready = (
        legend
        and not legend.garrison
        and ships(galaxy, legend.units)
        and (mission != "conquest" or troops(galaxy, legend.units))
        and not (mission == "conquest" and _is_outgrown(counsel, legend))
    )
    stops = strategy.route(counsel, legend, mission) if legend and ready else []
    prices = [expansion_price(galaxy, name) for name in stops[:2] if mission == "expansion"]
    economy.build(counsel, (sum(kc for kc, _ in prices), sum(su for _, su in prices)))
    _command(counsel, mission, home, stops)


def _command(counsel: Counsel, mission: Mission, home: str, stops: list[str]) -> None:
    """A Legend who has no ship is fetched, and one who has nowhere to go comes home."""
    galaxy, legend = counsel.galaxy, counsel.galaxy.legend_force(counsel.player)
    stranded = legend and not hulls(galaxy, [] if legend.garrison else legend.units) and not stops
    rescuer = next((force for force in _fleets(counsel) if stranded and ships(galaxy, force.units)), None)
    for force in _fleets(counsel):
        if force is legend and stops:
            strategy.send_legend(counsel, force, mission, stops)
        elif legend and force is rescuer:
            strategy.send(counsel, force, legend.at)
        elif force is legend or _is_envoy(counsel, force):
            strategy.send(counsel, force, home)
            _refit_on_arrival(counsel, force, home)
        elif mission == "conquest" and not stops:
            strategy.send(counsel, force, home)
        else:
            strategy.employ(counsel, force, home)


def _fleets(counsel: Counsel) -> list[Force]:
    """The Legend's first."""
    fleets = [
        force for force in counsel.galaxy.forces_of(counsel.player) if not force.garrison and force.units
    ]
    return sorted(fleets, key=lambda force: not force.legend)


def _is_outgrown(counsel: Counsel, force: Force) -> bool:
    """Once only rivals are left to conquer, the Legend wants a fleet that can fight them."""
    galaxy = counsel.galaxy
    strongest = max(strategy.strength(galaxy, each) for each in _fleets(counsel))
    return not strategy.neutrals(galaxy) and _OUTGROWN * strategy.strength(galaxy, force) < strongest


def _is_envoy(counsel: Counsel, force: Force) -> bool:
    return [unit.id for unit in hulls(counsel.galaxy, force.units)] == [counsel.faction.consular]


def _organise(counsel: Counsel, mission: Mission, home: str) -> None:
    """The Legend boards the right ship for its mission, and fleets in port take on what they can."""
    galaxy = counsel.galaxy
    legend, reserve = galaxy.legend_force(counsel.player), garrison(galaxy, home)
    warships = [
        force for force in _fleets(counsel) if not _is_envoy(counsel, force) and ships(galaxy, force.units)
    ]
    if legend and not legend.voyage:
        envoys = [force for force in _fleets(counsel) if _is_envoy(counsel, force)]
        suitable = envoys if mission == "diplomacy" else [f for f in warships if not _is_outgrown(counsel, f)]
        near = [force for force in suitable if force.at == legend.at and not force.voyage]
        if near and not any(force is legend for force in suitable):
            counsel.tries("transfer", [Transfer(origin=legend.name, to=near[0].name, units=[LEGEND])])
    for force in sorted(warships, key=lambda each: not each.legend):
        if not force.voyage and galaxy.systems[force.at].owner == counsel.player:
            _take_on(counsel, force)
    spare = ships(galaxy, reserve.units)
    if len(warships) < _MOST_FLEETS and len(spare) > bool(warships):
        name = wording.next_fleet_name(galaxy, counsel.player)
        if counsel.tries("transfer", [Transfer(origin=reserve.name, new=name, units=[spare[0].id])]):
            _take_on(counsel, galaxy.forces[-1])


def _take_on(counsel: Counsel, force: Force) -> None:
    home = garrison(counsel.galaxy, force.at)
    if units := _reinforcements(counsel, force, home):
        counsel.tries(
            "transfer", [Transfer(origin=home.name, to=force.name, units=[unit.id for unit in units])]
        )


def _reinforcements(counsel: Counsel, force: Force, home: Force) -> list[Unit]:
    galaxy, taken, crew = counsel.galaxy, list[Unit](), counsel.faction.people.get("crew", 0)
    for unit in sorted(home.units, key=lambda unit: (not galaxy.kind(unit).flies, -galaxy.kind(unit).armor)):
        kind, together = galaxy.kind(unit), [*force.units, *taken, unit]
        if kind.fixed or unit.type == LEGEND or (kind.arm == "ship" and kind.ap > crew):
            continue
        if any(galaxy.kind(each).is_craft for each in hulls(galaxy, together)):
            continue
        if len(troops(galaxy, together)) > troop_space(galaxy, together):
            continue
        try:
            check_can_hold(galaxy, force, together)
        except OrderError:
            continue
        taken.append(unit)
        crew -= kind.ap * (kind.arm == "ship")
    return taken


def _refit_on_arrival(counsel: Counsel, force: Force, home: str) -> None:
    """A Legend who comes home for troops sets out again on the same day."""
    galaxy, reserve = counsel.galaxy, garrison(counsel.galaxy, home)
    homeward = (force.bound_for or force.at) == home and (force.bound_for or force.voyage)
    if not force.legend or not homeward or force.arrived == galaxy.day or _is_envoy(counsel, force):
        return
    units = _reinforcements(counsel, force, reserve)
    refitted = Force(force.name, force.owner, home, [*force.units, *units])
    if units and (stops := strategy.route(counsel, refitted, "conquest")):
        transfer = Transfer(origin=reserve.name, to=force.name, units=[unit.id for unit in units])
        moves = [Move(force=force.name, to=stop, mission="conquest") for stop in stops]
        counsel.later.append(Later(arrives=force.name, transfer=[transfer], move=moves[:1]))
        counsel.later += [Later(finishes=force.name, move=[each]) for each in moves[1:]]
