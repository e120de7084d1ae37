"""Laying minefields on the map (FT-64, FT-66)."""

from turnwright.rulesets.full_thrust.model import Minefield, Ship
from turnwright.rulesets.full_thrust.supply import add
from turnwright.rulesets.full_thrust.turn import Command, Turn

MINELAYER = "minelayer"


def read_minelaying(command: Command) -> None:
    campaign, roster = command.campaign, command.roster()
    for text, note in command.orders.lay.items():
        where = ("lay", text)
        if not (ship := roster.take_one(text, command.judge, where)):
            continue
        aboard = [*ship.hold, *(item for buyer, item, _ in command.plan.buy if buyer == ship.id)]
        if ship.hulk or not campaign.design(ship).count(MINELAYER):
            command.refuse(ship, where, "has no working minelayer. Choose a ship that has.", "FT-66")
        elif not any(item in campaign.tables.mines for item in aboard):
            command.refuse(ship, where, "carries no mines. Load some with `buy`.", "FT-68")
        elif command.assign(ship, "lay mines", where, "FT-66"):
            command.plan.lay[ship.id] = note


def lay_mines(turn: Turn) -> None:
    campaign = turn.campaign
    for player in turn.acting:
        for ship_id, note in sorted(campaign.empires[player].plan.lay.items()):
            ship = turn.ship(player, ship_id)
            if ship and not ship.hulk and not ship.came_from and campaign.claimant(ship.at) == player:
                for kind in sorted(ship.hold.keys() & campaign.tables.mines.keys()):
                    _lay(turn, ship, kind, note)
            else:
                turn.forgo(player, ("lay",), f"{ship_id} is in no position to lay mines.", "FT-66")


def _lay(turn: Turn, ship: Ship, kind: str, note: str) -> None:
    """Each type makes a field of its own. What the sector has no room for stays aboard."""
    fields, most = turn.campaign.sectors[ship.at].mines, turn.campaign.tables.figures.most_mines
    if count := min(ship.hold[kind], max(0, most - sum(field.count for field in fields))):
        add(ship.hold, kind, -count)
        if not (field := next((f for f in fields if (f.kind, f.note) == (kind, note)), None)):
            fields.append(field := Minefield(kind, 0, note))
        field.count += count
        turn.tell(
            "mined",
            "FT-66",
            f"{turn.label(ship)} lays {count} {kind} at {ship.at}.",
            ship.owner,
            place=ship.at,
        )
    if left := ship.hold.get(kind):
        text = f"{ship.at} has its limit of {most} mines, so {left} {kind} stay aboard."
        turn.forgo(ship.owner, ("lay",), text, "FT-64")
