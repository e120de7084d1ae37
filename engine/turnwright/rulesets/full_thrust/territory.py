"""Claims, and what changes hands with them (FT-11, FT-12, FT-20)."""

from turnwright.core import counted
from turnwright.rulesets.full_thrust import wording
from turnwright.rulesets.full_thrust.fog import chart
from turnwright.rulesets.full_thrust.model import Ship
from turnwright.rulesets.full_thrust.prizes import seize
from turnwright.rulesets.full_thrust.tables import cost
from turnwright.rulesets.full_thrust.turn import SHIPS, Turn


def stake_claims(turn: Turn) -> None:
    """A sector is claimed by whoever was last alone in it, who also takes any hulks left there.

    Where there has been a battle this turn, only winning it counts (FT-29).
    """
    campaign = turn.campaign
    alone = {
        place: next(iter(sides))
        for place, sides in campaign.forces().items()
        if len(sides) == 1 and place not in campaign.battlefields
    }
    for place, player in alone.items():
        claim(turn, place, player)
    adrift: dict[tuple[str, str], list[Ship]] = {}
    for ship in campaign.ships:
        if ship.hulk and alone.get(ship.at, ship.owner) != ship.owner:
            adrift.setdefault((ship.at, ship.owner), []).append(ship)
    for (place, _), hulks in sorted(adrift.items()):
        seize(turn, hulks, alone[place], "FT-24")


def claim(turn: Turn, place: str, player: str) -> None:
    campaign = turn.campaign
    sector = campaign.sectors[place]
    loser, sector.claim = sector.claim, player
    if loser is None:
        turn.tell("claimed", "FT-11", f"{turn.name(player)} claims {place}.", player, place=place)
    elif loser != player:
        is_home = campaign.empires[loser].home == place
        text = f"{turn.name(player)} takes {place} from {turn.name(loser)}" + ", whose home it is" * is_home
        weight = "headline" if is_home else "story"
        turn.tell("captured", "FT-11", f"{text}.", player, loser, weight=weight, place=place)
        _ravage(turn, place, player, loser)
        fall(turn, place, loser)


def fall(turn: Turn, place: str, loser: str) -> None:
    """A sector's mines go with its claim (FT-64), and so does the work in a home's yard (FT-20)."""
    campaign = turn.campaign
    sector, empire = campaign.sectors[place], campaign.empires[loser]
    if mines := sum(field.count for field in sector.mines):
        sector.mines = []
        text = f"{turn.name(loser)} loses {counted(mines, 'mine')} with {place}."
        turn.tell("mines-lost", "FT-64", text, loser, place=place)
    if place == empire.home and empire.yard:
        ships, empire.yard = [keel.ship for keel in empire.yard], []
        text = f"{turn.name(loser)} loses all that was in the yard: {wording.fleet(campaign, ships)}."
        ledger, fallen = {loser: {SHIPS: -len(ships)}}, wording.fallen(campaign, ships)
        turn.tell(
            "yard-lost", "FT-20", text, loser, weight="story", place=place, ledger=ledger, fallen=fallen
        )
    chart(campaign, loser, place)


def _ravage(turn: Turn, place: str, *players: str) -> None:
    """FT-12"""
    sector = turn.campaign.sectors[place]
    if turn.campaign.options.ravage and sector.value:
        before = sector.value
        sector.value -= cost(before, turn.campaign.tables.figures.ravage_rate)
        text = f"{place} is ravaged: its yield falls from {before} to {sector.value} NPV."
        turn.tell("ravaged", "FT-12", text, *players, place=place)
