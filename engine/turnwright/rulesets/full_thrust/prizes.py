"""Ships and hulks that change hands (FT-24, FT-32)."""

from turnwright.rulesets.full_thrust import wording
from turnwright.rulesets.full_thrust.crews import unman
from turnwright.rulesets.full_thrust.model import Ship
from turnwright.rulesets.full_thrust.turn import SHIPS, Turn


def seize(turn: Turn, ships: list[Ship], captor: str, rule: str) -> None:
    """These are all one player's. Whoever is still aboard is a prisoner for good (FT-50)."""
    campaign, loser = turn.campaign, ships[0].owner
    turn.tell(
        "seized",
        rule,
        f"{turn.name(captor)} seizes {wording.fleet(campaign, ships)} from {turn.name(loser)}.",
        captor,
        loser,
        weight="story",
        place=ships[0].at,
        fallen=wording.fallen(campaign, ships),
        ledger={captor: {SHIPS: len(ships)}, loser: {SHIPS: -len(ships)}},
    )
    for ship in ships:
        ship.owner, ship.prize, ship.came_from, ship.fleeing = captor, not ship.hulk, None, False
        unman(campaign, ship)
