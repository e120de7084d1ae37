"""A bot that plays to win: it moves its fleets first, then spends what the fuel leaves."""

from itertools import groupby

from msgspec.structs import replace

from turnwright.core import NEUTRAL, Dice, Request
from turnwright.rulesets.paellos.bot.moves import Admiral, guard
from turnwright.rulesets.paellos.model import Sector
from turnwright.rulesets.paellos.orders import Orders, Work
from turnwright.rulesets.paellos.pieces import Planet
from turnwright.rulesets.paellos.tables import GF

_SHIPYARD = 25
"""The production from which a planet builds ships in good time."""
_BUILD_TURNS = 3
_GARRISON = 6
_RESERVE = 2
"""The GF that a rival is supposed to keep on a planet, beyond its guard."""


def bot(sector: Sector, request: Request, dice: Dice) -> Orders:
    player, sector = request.player, _with_guesses(sector)
    planets = sector.planets_of(player)
    income = sum(planet.credits for name, planet in planets.items() if not sector.blockader(name))
    admiral = Admiral(sector, player, dice.about("moves"), income)
    admiral.plan()

    orders = Orders(turn=request.turn, player=player, jump=admiral.jumps, attack=dict(admiral.attacks))
    fuel = income - admiral.fuel
    for name, planet in planets.items():
        kept = 0 if sector.blockader(name) else min(fuel, planet.credits)
        fuel -= kept
        items = _build_list(admiral, name, planet.credits - kept, dice.about("builds", name))
        # An empty list stops the house rule from resuming work that the plan has no room for (PAE-12).
        if items or (planet.partial and sector.options.resume_builds):
            orders.build[name] = items
    return orders


def _with_guesses(sector: Sector) -> Sector:
    """Under fog, a garrison that is out of sight is taken to suit its planet's worth."""

    def guessed(planet: Planet) -> Planet:
        ground = planet.credits // 10 if planet.owner == NEUTRAL else guard(planet) + _RESERVE
        return replace(planet, ground=min(ground, sector.tables.figures.garrison_cap))

    return replace(
        sector, planets={name: guessed(p) if p.hidden else p for name, p in sector.planets.items()}
    )


def _build_list(admiral: Admiral, name: str, credits: int, dice: Dice) -> list[str | Work]:
    """Adds items until the credits are gone. Only the last can be left short, so the list is always legal."""
    sector, player = admiral.sector, admiral.player
    planet, tables, figures = sector.planets[name], sector.tables, sector.tables.figures
    blockaded = sector.blockader(name) is not None
    ground = planet.ground - admiral.boarded[name]
    room = figures.fleet_cap - admiral.points[name]
    fleet = sector.fleet(player, name)
    staying = not fleet.retreating and not any(jump.origin == name for jump in admiral.jumps)
    scarred = [ship for ship in fleet.units if ship.scarred and staying and not blockaded]
    partial = planet.partial
    items: list[str | Work] = []

    def fits(kind: str) -> bool:
        if kind == GF:
            return ground < figures.garrison_cap
        return not blockaded and tables.price(kind) <= room and sector.may_build(player, kind)

    while credits > 0:
        if partial and not partial.ship and fits(partial.type):
            kind: str | None = partial.type
        elif scarred and (partial is None or any(ship.id == partial.ship for ship in scarred)):
            ship = next((ship for ship in scarred if partial and ship.id == partial.ship), scarred[0])
            scarred.remove(ship)
            items.append(Work(repair=ship.id))
            credits -= tables.repair_price(ship.type) - (partial.paid if partial else 0)
            partial = None
            continue
        elif partial and partial.paid > credits and ground > guard(planet):
            break  # The unfinished work is worth more than a turn's delay.
        else:
            kind = next((kind for kind in _wishes(admiral, name, ground, dice) if fits(kind)), None)
        if kind is None:
            break
        items.append(kind)
        credits -= tables.price(kind) - (
            partial.paid if partial and not partial.ship and partial.type == kind else 0
        )
        partial = None
        if kind == GF:
            ground += 1
        else:
            room -= tables.price(kind)

    steps = max(0, credits) // figures.investment_cost
    if (cap := sector.options.investment_cap) is not None:
        steps = min(steps, cap - planet.credits)
    if steps > 0 and not blockaded:
        items.append(Work(invest=steps * figures.investment_cost))
    return _tallied(items)


def _wishes(admiral: Admiral, name: str, ground: int, dice: Dice) -> list[str]:
    """What the planet would like to build, best first."""
    sector, player = admiral.sector, admiral.player
    planet, tables = sector.planets[name], sector.tables
    fleets = sector.fleets_of(player)
    berths = sum(sector.berths(fleet.units) for fleet in fleets)
    troops = sum(fleet.troops for fleet in fleets) + sum(
        max(0, p.ground - guard(p)) for p in sector.planets_of(player).values()
    )
    if ground <= guard(planet) or sector.blockader(name):
        return [GF]
    # Each bot keeps to one faction where it can, so that its fleets look like somebody's.
    factions = sorted({unit.faction or "" for unit in tables.ships.values()})
    faction = sector.options.factions.get(player) or Dice("faction").about(player).pick(factions)
    ships = sorted(
        (kind for kind, ship in tables.ships.items() if ship.points <= _BUILD_TURNS * planet.credits),
        key=lambda kind: (
            tables.ships[kind].faction != faction,
            -(tables.ships[kind].squadron + tables.ships[kind].points / 40 + dice.about(kind).die(30) / 10),
        ),
    )
    squadrons = sorted(
        dice.shuffled(tables.squadrons), key=lambda kind: tables.squadrons[kind].faction != faction
    )
    if planet.credits >= _SHIPYARD or not berths:
        return (
            [GF, *ships] if troops + ground - planet.ground < berths and ground < _GARRISON else [*ships, GF]
        )
    return [GF] if ground < _GARRISON else squadrons[:1] if dice.die(3) == 1 else []


def _tallied(items: list[str | Work]) -> list[str | Work]:
    """`GF, GF, GF` as `3 GF`, as a person would write it."""
    tallied: list[str | Work] = []
    for item, run in groupby(items):
        count = len(list(run))
        tallied.append(f"{count} {item}" if count > 1 else item)
    return tallied
