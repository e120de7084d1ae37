"""The beaten leave (FT-30). That waits for the last battle, so that the order of reports changes nothing."""

from turnwright.rulesets.full_thrust import wording
from turnwright.rulesets.full_thrust.exploration import enter
from turnwright.rulesets.full_thrust.model import Campaign, Ship
from turnwright.rulesets.full_thrust.movement import towing
from turnwright.rulesets.full_thrust.prizes import seize
from turnwright.rulesets.full_thrust.territory import stake_claims
from turnwright.rulesets.full_thrust.turn import Turn


def retreat(turn: Turn) -> None:
    """Dice decide who goes first, since two fleets may want the same refuge."""
    fleets: dict[tuple[str, str], list[Ship]] = {}
    for ship in turn.campaign.ships:
        if ship.fleeing:
            fleets.setdefault((ship.at, ship.owner), []).append(ship)
    for place, player in sorted(fleets, key=lambda key: (turn.dice("retreat order", *key).die(1000), key)):
        _withdraw(turn, place, player, fleets[place, player])
    stake_claims(turn)


def _withdraw(turn: Turn, place: str, player: str, ships: list[Ship]) -> None:
    campaign, forces = turn.campaign, turn.campaign.forces()
    free = [near for near in campaign.grid.touching[place] if forces.get(near, {}).keys() <= {player}]
    refuge = _refuge(turn, place, player, free)
    parties: dict[str, list[Ship]] = {}
    trapped = []
    for ship in ships:
        ship.fleeing = False
        if goal := ship.came_from if ship.came_from in free else refuge:
            parties.setdefault(goal, []).append(ship)
        else:
            trapped.append(ship)
    for goal, party in sorted(parties.items()):
        going, stuck = _under_way(campaign, party)
        trapped += stuck
        if going:
            _fall_back(turn, going, place, goal)
    holders = forces.get(place, {})
    if trapped and holders and player not in holders:
        seize(turn, trapped, max(holders, key=lambda side: side == campaign.claimant(place)), "FT-30")


def _refuge(turn: Turn, place: str, player: str, free: list[str]) -> str | None:
    """For ships that cannot go back whence they came. Nobody flees into a black hole that they know of."""
    campaign = turn.campaign
    known = campaign.empires[player].chart if campaign.options.fog else campaign.sectors
    safe = [near for near in free if near not in known or not known[near].deadly]
    choices = [near for near in safe if campaign.claimant(near) == player] or safe
    return turn.dice("retreat", place, player).pick(choices) if choices else None


def _under_way(campaign: Campaign, party: list[Ship]) -> tuple[list[Ship], list[Ship]]:
    """Those that can leave, and those that have neither FTL nor a tow."""
    lift, going, stuck = towing(campaign, party), [], []
    for ship in party:
        load = 0 if campaign.design(ship).ftl else campaign.design(ship).mass
        if load <= lift:
            going.append(ship)
            lift -= load
        else:
            stuck.append(ship)
    return going, stuck


def _fall_back(turn: Turn, ships: list[Ship], place: str, goal: str) -> None:
    player = ships[0].owner
    for ship in ships:
        ship.came_from, ship.at = place, goal
    text = (
        f"{turn.name(player)} falls back from {place} to {goal} with {wording.fleet(turn.campaign, ships)}."
    )
    turn.tell("retreated", "FT-30", text, player, weight="story", origin=place, place=goal)
    enter(turn, goal, ships)
