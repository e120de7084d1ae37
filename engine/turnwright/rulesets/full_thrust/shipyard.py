"""Building ships at home (FT-15 to FT-18, FT-58)."""

from typing import Any

from turnwright.core import Roll, Where, counted
from turnwright.rulesets.full_thrust import naming, wording
from turnwright.rulesets.full_thrust.crews import crew_price
from turnwright.rulesets.full_thrust.design import Design, squadrons
from turnwright.rulesets.full_thrust.fog import renumber
from turnwright.rulesets.full_thrust.model import Campaign, Crew, Keel, Ship
from turnwright.rulesets.full_thrust.orders import NewShip
from turnwright.rulesets.full_thrust.tables import GREEN, QUALITIES, cost
from turnwright.rulesets.full_thrust.turn import Command, Turn

_MASS_A_PIP = 10


def new_ship(campaign: Campaign, player: str, design: Design, name: str | None, quality: int = GREEN) -> Ship:
    empire = campaign.empires[player]
    empire.ships_made += 1
    pilots = Crew() if squadrons(campaign.tables, design) else None
    ship_id = f"{player}-{empire.ships_made}"
    return Ship(ship_id, player, design.key, empire.home, name, crew=Crew(quality), pilots=pilots)


def design_fee(campaign: Campaign, player: str, design: Design) -> int:
    """Once, before the first keel (FT-18)."""
    return (
        0
        if design.key in campaign.empires[player].designs
        else design.mass * campaign.tables.figures.design_fee
    )


def build_time(campaign: Campaign, design: Design) -> int:
    """In turns, without dice. Cargo space counts as built (FT-16, FT-17)."""
    return max(1, cost(design.mass - design.cargo, 1, campaign.tables.figures.mass_a_turn))


def read_builds(command: Command) -> None:
    campaign, player = command.campaign, command.player
    home = campaign.empires[player].home
    if command.orders.build and not campaign.has_yard(player) and home not in command.moves.values():
        command.judge.refuse(("build",), f"Ships are built only at your home. Retake {home} first.", "FT-20")
    else:
        command.keels = list(
            naming.new_ships(campaign, player, command.orders.build, command.judge, ("build",))
        )


def lay_keels(turn: Turn) -> None:
    for command in turn.commands:
        if command.keels and not turn.campaign.has_yard(command.player):
            turn.forgo(
                command.player, ("build",), "No keel is laid, since the home is in enemy hands.", "FT-20"
            )
            continue
        skipped: set[Where] = set()
        for design, order, where in command.keels:
            if where not in skipped and not _lay_keel(turn, command, design, order, where):
                skipped.add(where)


def _lay_keel(turn: Turn, command: Command, design: Design, order: NewShip, where: Where) -> bool:
    """All of it is paid at once (FT-15, FT-39)."""
    campaign, player = turn.campaign, command.player
    empire, quality = campaign.empires[player], QUALITIES.index(order.crew or command.orders.recruits)
    bill = {
        "Ship": design.points,
        "Crew": crew_price(campaign, design, quality),
        "New design": design_fee(campaign, player, design),
    }
    if not turn.affords(player, price := sum(bill.values()), f"A new {design.name}", where):
        return False
    if design.key not in empire.designs:
        empire.designs.append(design.key)
    ship = new_ship(campaign, player, design, order.name, quality)
    renumber(campaign, [ship], turn.dice("ids", player))
    empire.yard.append(keel := Keel(ship, design.mass, design.cargo))
    text = f"{turn.name(player)} lays down {_label(turn, keel)} for {price} NPV."
    details: dict[str, Any] = {"working": [f"{item}: {amount}" for item, amount in bill.items() if amount]}
    if turn.rehearsal and empire.bank - price >= turn.unsure_income and _is_home_safe(campaign, player):
        details["depends"] = []
    turn.book("keel", "FT-15", text, player, -price, ships=1, place=empire.home, **details)
    return True


def _label(turn: Turn, keel: Keel) -> str:
    """Under fog the dice give a new ship its id, which a forecast cannot know."""
    nameless = turn.campaign.options.fog and not (keel.refit or keel.ship.name)
    return wording.fleet(turn.campaign, [keel.ship]) if nameless else turn.label(keel.ship)


def _is_home_safe(campaign: Campaign, player: str) -> bool:
    """Until the battles, at least: a ship that stays there keeps the claim."""
    home = campaign.empires[player].home
    if any(not ship.came_from for ship in campaign.sides(home).get(player, [])):
        return True
    near = {home, *campaign.grid.touching[home]}
    return not campaign.options.fog and all(s.owner == player or s.at not in near for s in campaign.ships)


def launch(turn: Turn) -> None:
    """Work is done at the end of each turn, the first included. What is finished missed the upkeep."""
    campaign = turn.campaign
    for player in turn.acting:
        empire = campaign.empires[player]
        for keel in list(empire.yard):
            rolled = keel.refit or campaign.options.build_dice
            if rolled and turn.rehearsal:
                text = f"{_label(turn, keel)} has {keel.mass - keel.done} mass to go, at 1d6×10 a turn."
                turn.foresee("building", "FT-19" if keel.refit else "FT-16", text, player)
                continue
            rolls = [turn.dice("yard", keel.ship.id).roll("Work", 1)] if rolled else []
            keel.done += rolls[0].dice[0] * _MASS_A_PIP if rolled else campaign.tables.figures.mass_a_turn
            if keel.done >= keel.mass:
                empire.yard.remove(keel)
                campaign.ships.append(keel.ship)
            _report_work(turn, keel, rolls)


def _report_work(turn: Turn, keel: Keel, rolls: list[Roll]) -> None:
    ship, left = keel.ship, keel.mass - keel.done
    if left <= 0:
        text = f"{turn.name(ship.owner)} {'refits' if keel.refit else 'launches'} {_label(turn, keel)}."
        turn.tell("launched", "FT-58", text, ship.owner, weight="story", place=ship.at, rolls=rolls)
    else:
        turns = counted(cost(left, 1, turn.campaign.tables.figures.mass_a_turn), "more turn")
        text = f"{_label(turn, keel)} has {left} mass to go" + f": {turns}" * (not rolls)
        turn.tell("building", "FT-19" if keel.refit else "FT-16", f"{text}.", ship.owner, rolls=rolls)
