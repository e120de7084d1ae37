"""What each player can see, under the optional rule (FT-08, FT-60).

A player knows their own affairs, every home, the sectors that they claim or occupy, other sectors as they
last saw them, the ships in their own battles, and the number and mass of ships next to their own.
"""

import msgspec

from turnwright.core import Dice
from turnwright.rulesets.full_thrust.model import Campaign, Contact, Empire, Sector, Ship


def chart(campaign: Campaign, player: str, place: str) -> None:
    """Notes a sector as the player sees it now."""
    if campaign.options.fog:
        campaign.empires[player].chart[place] = msgspec.structs.replace(campaign.sectors[place], mines=[])


def renumber(campaign: Campaign, ships: list[Ship], dice: Dice) -> None:
    """Draws an id for each new ship, so that none tells how many its player has made.

    It starts with 0, so that it is never one that counting gives.
    """
    if campaign.options.fog:
        taken = {ship.id for ship in [*campaign.with_keels(), *ships]}
        for ship in ships:
            while ship.id in taken:
                ship.id = f"{ship.owner}-0{999 + dice.die(9000 * (1 + len(taken) // 5000))}"
            taken.add(ship.id)


def visible(campaign: Campaign, viewer: str) -> Campaign:
    """The fog lifts when the campaign ends."""
    if not campaign.options.fog or campaign.ending:
        return campaign
    fleets = campaign.fleets_of(viewer)
    battles = [battle for battle in campaign.battles if viewer in campaign.sides(battle.place)]
    engaged = {battle.place for battle in battles}
    ships = [
        ship if ship.owner == viewer else _as_met(campaign, ship)
        for ship in campaign.ships
        if ship.owner == viewer or (ship.at in engaged and not ship.hulk)
    ]
    own = campaign.empires.get(viewer)
    drawn = {ship.design for ship in ships} | {keel.ship.design for keel in (own.yard if own else [])}
    return Campaign(
        turn=campaign.turn,
        options=campaign.options,
        tables=campaign.tables,
        grid=campaign.grid,
        designs={k: d for k, d in campaign.designs.items() if d.owner in (None, viewer) or k in drawn},
        starters=campaign.starters,
        sectors=_known_sectors(campaign, viewer, engaged),
        empires={
            player: empire
            if player == viewer
            else Empire(empire.home, awaited=empire.awaited, out=empire.out)
            for player, empire in campaign.empires.items()
        },
        ships=sorted(ships, key=lambda ship: ship.owner),
        battles=battles,
        viewer=viewer,
        summonses=campaign.awaited_battles(),
        contacts=_contacts(campaign, viewer, set(fleets), engaged),
    )


def _known_sectors(campaign: Campaign, viewer: str, engaged: set[str]) -> dict[str, Sector]:
    known = {
        empire.home: Sector(campaign.tables.figures.home, None if empire.out else player, base=True)
        for player, empire in campaign.empires.items()
    }
    if viewer in campaign.empires:
        known |= campaign.empires[viewer].chart
        known |= {place: campaign.sectors[place] for place in [*campaign.claims(viewer), *engaged]}
    return dict(sorted(known.items()))


def _as_met(campaign: Campaign, ship: Ship) -> Ship:
    """No more than the battle sheet prints."""
    mines = {item: count for item, count in ship.hold.items() if item in campaign.tables.mines}
    return msgspec.structs.replace(ship, hold=mines, came_from=None, former=[])


def _contacts(campaign: Campaign, viewer: str, posts: set[str], engaged: set[str]) -> list[Contact]:
    sight = posts | {near for post in posts for near in campaign.grid.touching[post]}
    seen: dict[tuple[str, str], list[Ship]] = {}
    for ship in campaign.ships:
        if ship.owner != viewer and ship.at in sight - engaged:
            seen.setdefault((ship.owner, ship.at), []).append(ship)
    return [Contact(*key, len(ships), campaign.mass(ships)) for key, ships in sorted(seen.items())]
