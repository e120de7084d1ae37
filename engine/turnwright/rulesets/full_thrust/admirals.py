"""Admirals (FT-61 to FT-63)."""

from turnwright.core import name_key, shown
from turnwright.rulesets.full_thrust.model import Admiral, Campaign, Ship
from turnwright.rulesets.full_thrust.tables import UNTRAINED
from turnwright.rulesets.full_thrust.turn import Command, Turn

FLAG_BRIDGE = "flag bridge"


def flagship(campaign: Campaign, ships: list[Ship]) -> Ship | None:
    """That of the best admiral who is fit for duty. One with a flag bridge comes first."""
    ranks = {
        ship.id: (bool(campaign.design(ship).count(FLAG_BRIDGE)), admiral.quality, admiral.battles)
        for ship in ships
        if (admiral := ship.admiral) and admiral.out_until < campaign.turn and campaign.options.admirals
    }
    return max((ship for ship in ships if ship.id in ranks), key=lambda ship: ranks[ship.id], default=None)


def initiative(campaign: Campaign, ships: list[Ship]) -> int:
    """Without an admiral on a flag bridge, a fleet counts as Untrained (FT-62)."""
    if not campaign.options.admirals:
        return 0
    ship, modifiers = flagship(campaign, ships), campaign.tables.figures.modifiers
    if ship and ship.admiral and campaign.design(ship).count(FLAG_BRIDGE):
        return modifiers[ship.admiral.quality]
    return modifiers[UNTRAINED]


def read_admirals(command: Command) -> None:
    if command.orders.admirals and not command.campaign.options.admirals:
        command.judge.refuse(("admirals",), "This campaign has no admirals. Remove `admirals`.", "FT-61")
        return
    roster = command.roster()
    for text, name in command.orders.admirals.items():
        where = ("admirals", text)
        if not (ship := roster.take_one(text, command.judge, where)):
            continue
        if name_key(name) in map(name_key, command.plan.admirals.values()):
            command.judge.refuse(where, f"{shown(name)} can be on only one ship. Choose one.", "FT-61")
        elif ship.hulk:
            command.refuse(ship, where, "is a hulk. Choose another flagship.", "FT-61")
        else:
            command.plan.admirals[ship.id] = name


def appoint_admirals(turn: Turn) -> None:
    for player in turn.acting if turn.campaign.options.admirals else []:
        # Noted first, since two admirals may be changing places.
        posts = {
            name_key(s.admiral.name): s.at
            for s in turn.campaign.with_keels()
            if s.admiral and s.owner == player
        }
        for ship_id, name in sorted(turn.campaign.empires[player].plan.admirals.items()):
            if (ship := turn.ship(player, ship_id)) and not ship.hulk:
                _appoint(turn, ship, name, posts.get(name_key(name)))
            else:
                turn.forgo(player, ("admirals",), f"{ship_id} is gone, so {name} does not board it.", "FT-61")


def _appoint(turn: Turn, ship: Ship, name: str, post: str | None) -> None:
    """A new name is hired. An admiral crosses within a sector, or travels between held ones."""
    campaign, player, key = turn.campaign, ship.owner, name_key(name)
    empire = campaign.empires[player]
    ships = [each for each in campaign.with_keels() if each.owner == player]
    old = next((each for each in ships if each.admiral and name_key(each.admiral.name) == key), None)
    admiral = old.admiral if old else next((a for a in empire.ashore if name_key(a.name) == key), None)
    price = 0 if admiral else campaign.tables.figures.admiral_cost
    if post != ship.at and not all(campaign.holds(player, place) for place in (ship.at, post or ship.at)):
        text = f"{name} cannot reach {turn.label(ship)}: admirals travel only between held sectors."
        turn.forgo(player, ("admirals",), text, "FT-61")
    elif old is not ship and turn.affords(player, price, f"Hiring {name}", ("admirals",)):
        if old:
            old.admiral = None
        empire.ashore = [each for each in [*empire.ashore, ship.admiral] if each and each is not admiral]
        ship.admiral = admiral or Admiral(name)
        text = f"Admiral {ship.admiral.name} boards {turn.label(ship)}" + f", hired for {price} NPV" * (
            not admiral
        )
        turn.book("admiral", "FT-61", f"{text}.", player, -price, place=ship.at)
