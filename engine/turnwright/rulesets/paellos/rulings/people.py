"""Players who join late, leave, or are brought back."""

from itertools import cycle
from statistics import median_low

from turnwright.core import NEUTRAL, Ending, Step, listed
from turnwright.rulesets.paellos.generate import STARTING_FLEET
from turnwright.rulesets.paellos.model import Sector
from turnwright.rulesets.paellos.naming import find_kind
from turnwright.rulesets.paellos.pieces import Player
from turnwright.rulesets.paellos.rulings.desk import Clerk, Desk
from turnwright.rulesets.paellos.rulings.keys import PaellosRuling
from turnwright.rulesets.paellos.rulings.planets import hand_over
from turnwright.rulesets.paellos.rulings.units import reinforce
from turnwright.rulesets.paellos.setup import UnitSetup
from turnwright.rulesets.paellos.victory import score


def join(step: Step[Sector], player: str, ruling: PaellosRuling) -> None:
    sector = step.state
    newcomer = Player(sector.opening_stance)
    sector.players = dict(sorted({**sector.players, player: newcomer}.items()))


def settle_newcomer(desk: Desk) -> None:
    """Given nowhere to be, they get the free planet that is furthest from everybody, made as good as a
    middling player's best. Its free neighbours in the system follow, up to that player's production."""
    sector, player = desk.sector, desk.newcomer
    if not player or desk.ruling.at or desk.ruling.planet or sector.planets_of(player):
        return
    free = [
        name for name in sector.planets_of(NEUTRAL) if not sector.watchers(name) and name not in sector.fronts
    ]
    if not free:
        message = (
            f"No neutral planet is free for {player} to start on. Give them a `planet`, "
            "or add one under `systems`."
        )
        desk.refuse(("join",), message)
        return
    desk.home = max(free, key=lambda name: (_remoteness(sector, name), sector.planets[name].credits))
    home = sector.planets[desk.home]
    holdings = [planets.values() for rival in _rivals(desk) if (planets := sector.planets_of(rival))]
    home.credits = max(home.credits, _middling([max(p.credits for p in each) for each in holdings]))
    if not sector.options.fog:
        home.ground = max(home.ground, _middling([max(p.ground for p in each) for each in holdings]))
    room = _middling([sum(p.credits for p in each) for each in holdings]) - home.credits
    hand_over(desk, desk.home, player)
    for name in free:
        planet = sector.planets[name]
        if name != desk.home and planet.system == home.system and planet.credits <= room:
            room -= planet.credits
            hand_over(desk, name, player)
    income = sum(planet.credits for planet in sector.planets_of(player).values())
    text = (
        f"{desk.name(player)} starts with {listed(sector.planets_of(player))}, and {income} credits a turn."
    )
    desk.announce(text, player, place=desk.home)


def equip_newcomer(desk: Desk) -> None:
    """Given no units either, they get the usual first ships, over and over, up to a middling strength.

    Under fog they get them once, since any more would tell them how strong their rivals are.
    """
    sector, player = desk.sector, desk.newcomer
    if not player or not desk.home or sector.fleets_of(player):
        return
    strength = _middling([score(sector, rival).strength for rival in _rivals(desk)])
    fog, cap = sector.options.fog, sector.tables.figures.fleet_cap
    room = cap if fog else min(strength, cap)
    items: list[str | UnitSetup] = []
    for item in STARTING_FLEET if fog else cycle(STARTING_FLEET):
        found = find_kind(sector.tables, item, desk.judge, ("join",))
        if not found:
            break
        count, kind = found
        room -= count * sector.tables.price(kind)
        if room < 0:
            break
        items.append(item)
    reinforce(desk, items, "join")


def _rivals(desk: Desk) -> list[str]:
    return [player for player in desk.sector.playing if player != desk.newcomer]


def _middling(amounts: list[int]) -> int:
    return median_low(amounts or [0])


def _remoteness(sector: Sector, name: str) -> int:
    """Jumps to the nearest planet that a player owns. One that nobody can reach is no place to start."""
    distances = sector.distances(sector.planets[name].system)
    owned = {planet.system for planet in sector.planets.values() if planet.owner != NEUTRAL}
    return min((distances[system] for system in owned & distances.keys()), default=-1)


def recall(desk: Desk) -> None:
    """A planet or a ship is what it takes to be in the campaign (PAE-58)."""
    sector = desk.sector
    for player, standing in sector.players.items():
        if standing.out and sector.has_foothold(player):
            standing.out = False
            desk.announce(f"{desk.name(player)} is back in the campaign.", player)
    if desk.newcomer and not sector.has_foothold(desk.newcomer) and not desk.judge.problems:
        message = (
            f"{desk.newcomer} would start with no planet and no ship. Give them a `planet`, or `add` a ship."
        )
        desk.refuse(("join",), message, "PAE-58")


def leave(step: Step[Sector], player: str) -> None:
    """Their planets turn neutral, garrisons and all, and their fleets disband."""
    clerk, sector = Clerk(step), step.state
    if sector.players[player].out:
        clerk.refuse(("leave",), f"{clerk.name(player)} is out of the campaign already.")
        return
    for name in sector.planets_of(player):
        hand_over(clerk, name, NEUTRAL)
        clerk.announce(f"{name} turns neutral.", player, place=name)
    if sector.fleets_of(player):
        sector.fleets = [fleet for fleet in sector.fleets if fleet.owner != player]
        clerk.announce(f"The fleets of {clerk.name(player)} disband.", player)
    sector.players[player].out, sector.players[player].concedes_to = True, None
    for standing in sector.players.values():
        if standing.concedes_to == player:
            standing.concedes_to = None
    for front in sector.fronts.values():
        front.plans.pop(player, None)
        if front.blockader == player:
            front.blockader = None
    sector.decrees = [decree for decree in sector.decrees if player not in decree.sides]
    # With nobody left to ask, no turn would ever come to say so.
    if not sector.playing and not sector.ending:
        sector.fronts, sector.ending = {}, Ending(sector.turn, [], "Nobody wins: every player is out.")
        clerk.announce(sector.ending.reason)
