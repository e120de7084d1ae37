"""Crews and pilots: what they cost, how they learn and how they are replaced (FT-38 to FT-47)."""

from collections.abc import Iterator
from typing import Literal

from turnwright.core import counted
from turnwright.rulesets.full_thrust import wording
from turnwright.rulesets.full_thrust.design import MARINES, Design, squadrons
from turnwright.rulesets.full_thrust.model import Admiral, Campaign, Crew, Ship, Spare
from turnwright.rulesets.full_thrust.tables import ELITE, GREEN, REGULAR, UNTRAINED
from turnwright.rulesets.full_thrust.turn import Command, Turn

Role = Literal["crew", "pilots"]


def quality_die(quality: int) -> int:
    """From d4 to d12 (FT-38)."""
    return 4 + 2 * quality


def complement(campaign: Campaign, design: Design, role: Role) -> int:
    if role == "crew":
        return design.crew_factors
    return squadrons(campaign.tables, design) * campaign.tables.figures.pilots_a_bay


def companies(ship: Ship) -> Iterator[tuple[Role, Crew]]:
    yield "crew", ship.crew
    if ship.pilots:
        yield "pilots", ship.pilots


def on_duty(campaign: Campaign, ship: Ship, role: Role) -> int:
    crew = ship.crew if role == "crew" else ship.pilots
    absent = crew.missing + len(crew.hurt) if crew and campaign.options.crews else 0
    return complement(campaign, campaign.design(ship), role) - absent


def damage_control(campaign: Campaign, ship: Ship) -> int:
    """Parties, marines included (FT-46). Below 0, the ship is badly kept (FT-40, FT-41)."""
    marines = campaign.design(ship).count(MARINES) - ship.spent.get(MARINES, 0)
    modifier = campaign.tables.figures.modifiers[campaign.quality(ship.crew)]
    return on_duty(campaign, ship, "crew") + marines + modifier


def wage(campaign: Campaign, role: Role, quality: int) -> int:
    """FT-39, FT-47"""
    figures = campaign.tables.figures
    if role == "pilots":
        return figures.pilot_cost
    return figures.untrained_crew if quality == UNTRAINED else figures.green_crew


def crew_price(campaign: Campaign, design: Design, quality: int = GREEN) -> int:
    roles: tuple[Role, ...] = ("crew", "pilots") if campaign.options.crews else ()
    return sum(complement(campaign, design, role) * wage(campaign, role, quality) for role in roles)


def unman(campaign: Campaign, ship: Ship) -> None:
    ship.admiral = None
    for role, crew in companies(ship):
        crew.quality, crew.battles, crew.hurt = GREEN, 0, []
        crew.missing = complement(campaign, campaign.design(ship), role) * campaign.options.crews


def pay_off(campaign: Campaign, ship: Ship) -> None:
    """The people of a ship that is decommissioned join the reserve (FT-45)."""
    empire = campaign.empires[ship.owner]
    for role, crew in companies(ship) if campaign.options.crews else ():
        empire.reserve += [Spare(role, crew.quality)] * on_duty(campaign, ship, role)
        empire.reserve += [Spare(role, crew.quality, until) for until in crew.hurt]
    empire.ashore += [ship.admiral] if ship.admiral else []


def gain_experience(campaign: Campaign, who: Crew | Admiral, best: int = ELITE) -> bool:
    """One more battle. Says whether it was enough for a step (FT-42)."""
    if who.quality >= best:
        return False
    who.battles += 1
    if who.battles < campaign.tables.figures.battles_a_step[who.quality]:
        return False
    who.quality, who.battles = who.quality + 1, 0
    return True


def can_train(ship: Ship) -> bool:
    return not ship.hulk and any(
        each and each.quality < REGULAR for each in (ship.crew, ship.pilots, ship.admiral)
    )


def read_wargames(command: Command) -> None:
    if command.orders.wargames and not command.campaign.options.crews:
        command.judge.refuse(("wargames",), "This campaign has no crew rules. Remove `wargames`.", "FT-38")
        return
    roster = command.roster(lambda ship: (command.is_busy(ship) or not can_train(ship), ship.damage))
    for ship, where in roster.take_all(command.orders.wargames, command.judge, ("wargames",)):
        if not can_train(ship):
            command.refuse(ship, where, "has no Untrained or Green crew to train. Leave it out.", "FT-43")
        elif command.assign(ship, "hold wargames", where, "FT-43"):
            command.plan.wargames.append(ship.id)


def train(turn: Turn) -> None:
    """Battles teach, and so do wargames as far as Regular, unless a battle breaks them up (FT-43)."""
    campaign = turn.campaign
    for player in turn.acting:
        plan, ships = campaign.empires[player].plan, campaign.ships_of(player)
        undisturbed = {ship.id for ship in ships if not ship.fought and campaign.options.crews}
        for ship_id in [each for each in plan.wargames if each not in undisturbed]:
            turn.forgo(player, ("wargames",), f"The wargames of {ship_id} are called off.", "FT-43")
            plan.wargames.remove(ship_id)
        for ship in ships if campaign.options.crews else []:
            if ship.fought or ship.id in plan.wargames:
                _season(turn, ship)


def _season(turn: Turn, ship: Ship) -> None:
    campaign, best = turn.campaign, ELITE if ship.fought else REGULAR
    for role, crew in companies(ship):
        if on_duty(campaign, ship, role) + len(crew.hurt) and gain_experience(campaign, crew, best):
            text = f"The {role} of {turn.label(ship)} are now {wording.quality(crew.quality)}."
            turn.tell("promoted", "FT-42" if ship.fought else "FT-43", text, ship.owner)
    if ship.admiral and not ship.fought:
        season_admiral(turn, ship.owner, ship.admiral, best)


def season_admiral(turn: Turn, player: str, admiral: Admiral, best: int = ELITE) -> None:
    """Admirals learn as crews do (FT-61)."""
    if gain_experience(turn.campaign, admiral, best):
        text = f"Admiral {admiral.name} is now {wording.quality(admiral.quality)}."
        turn.tell("promoted", "FT-61", text, player)


def replace_crew(turn: Turn, ship: Ship, role: Role, crew: Crew) -> None:
    """From the reserve, the best first, and then by hiring. Untrained come only if asked for (FT-45)."""
    campaign, empire = turn.campaign, turn.campaign.empires[ship.owner]
    recruits = empire.plan.recruits if role == "crew" else GREEN
    ready = [
        s for s in empire.reserve if s.role == role and s.out_until <= turn.number and s.quality >= recruits
    ]
    drawn = sorted(ready, key=lambda spare: -spare.quality)[: crew.missing]
    hired = crew.missing - len(drawn)
    price = hired * wage(campaign, role, recruits)
    if not turn.affords(ship.owner, price, f"Replacing the {role} of {turn.label(ship)}", ("resupply",)):
        return
    for spare in drawn:
        empire.reserve.remove(spare)
    arrivals, crew.missing = [spare.quality for spare in drawn] + [recruits] * hired, 0
    who = f"{len(arrivals)} CF" if role == "crew" else counted(len(arrivals), "pilot")
    text = f"{turn.label(ship)} takes on {who}" + f", {len(drawn)} from the reserve," * bool(drawn)
    turn.book("recrewed", "FT-45", f"{text} for {price} NPV.", ship.owner, -price)
    _settle_in(turn, ship, role, crew, arrivals)


def _settle_in(turn: Turn, ship: Ship, role: Role, crew: Crew, arrivals: list[int]) -> None:
    """Worse replacements cost a step, unless d100 beats their share of the complement (FT-44)."""
    full = complement(turn.campaign, turn.campaign.design(ship), role)
    percent = 100 * sum(quality < crew.quality for quality in arrivals) // full
    whose = f"The {role} of {turn.label(ship)}"
    if len(arrivals) == full and min(arrivals) > crew.quality:
        crew.quality, crew.battles = min(arrivals), 0
    elif percent and turn.rehearsal:
        turn.foresee("diluted", "FT-44", f"{whose} drop a step {percent}% of the time.", ship.owner)
    elif percent:
        roll = turn.dice("replacements", ship.id, role).roll("Replacements", 1, 100)
        if drops := roll.dice[0] <= percent:
            crew.quality, crew.battles = crew.quality - 1, 0
        text = f"{whose} {'drop to' if drops else 'stay'} {wording.quality(crew.quality)}."
        turn.tell("diluted", "FT-44", text, ship.owner, rolls=[roll], working=[f"It takes over {percent}."])
