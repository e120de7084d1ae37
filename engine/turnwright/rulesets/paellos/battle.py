"""Phase 3, in space: fleets fight until one is left in each orbit (PAE-30 to PAE-48)."""

from turnwright.core import Dice, Event, Side
from turnwright.rulesets.paellos import wording
from turnwright.rulesets.paellos.casualties import take_losses
from turnwright.rulesets.paellos.construct import scrap
from turnwright.rulesets.paellos.model import Fleet
from turnwright.rulesets.paellos.odds import orbit_odds
from turnwright.rulesets.paellos.pairing import Pairing, pair
from turnwright.rulesets.paellos.turn import Turn


def fight_in_space(turn: Turn) -> None:
    """Only planets see battles: deep space is safe (PAE-22)."""
    sector = turn.sector
    for planet in sorted({fleet.at for fleet in sector.fleets} & sector.planets.keys()):
        turn.doubt(planet, "rivals")
        # The two largest fight, then the next two, and the winners are ranked afresh (PAE-48).
        while len(fleets := sector.in_orbit(planet)) > 1:
            fleets.sort(
                key=lambda f: (-sector.strength(f.units), turn.dice("rank", planet, f.owner).die(1 << 32))
            )
            for one, other in zip(fleets[::2], fleets[1::2], strict=False):
                dice = turn.dice("battle", planet, *sorted([one.owner, other.owner]))
                _meet(turn, pair(turn, one, other, dice), dice)
    _forfeit_repairs(turn)


def _meet(turn: Turn, pairing: Pairing, dice: Dice) -> None:
    if not any(pairing.shooting):
        _stand_off(turn, pairing)
    elif turn.step.rehearsal:
        _rehearse(turn, pairing)
    else:
        _fight(turn, pairing, dice)


def _stand_off(turn: Turn, pairing: Pairing) -> None:
    """Nobody shoots, but only one fleet may stay (PAE-47)."""
    stays, leaves = _sides_by_outcome(pairing)
    _beat(leaves)
    text = (
        f"{turn.name(stays.owner)} and {turn.name(leaves.owner)} hold their fire at {stays.at}. "
        f"{turn.name(leaves.owner)} gives way and must retreat."
    )
    working = _working(turn, pairing)[:1]
    turn.tell(
        "stand-off",
        "PAE-47",
        text,
        stays.owner,
        leaves.owner,
        weight="headline",
        place=stays.at,
        working=working,
    )


def _fight(turn: Turn, pairing: Pairing, dice: Dice) -> None:
    sector, attacker, defender, planet = turn.sector, pairing.attacker, pairing.defender, pairing.attacker.at
    roll = dice.roll("Battle", 2)
    result = sum(roll.dice) + pairing.disparity + pairing.surprise
    row, quotas = sector.tables.loss_row(result), pairing.quotas(result)
    reading = f"The roll is {sum(roll.dice)}" + f", modified to {result}" * (result != sum(roll.dice))
    working = [
        *_working(turn, pairing),
        f"{reading}: the attacker loses {row.attacker}% and the defender "
        f"{row.defender}% of {min(pairing.strengths)}, which is {quotas[0]} and {quotas[1]} points.",
    ]
    sides = [
        Side(fleet.owner, f"{strength} points", wording.percent(chance))
        for fleet, strength, chance in zip(
            (attacker, defender), pairing.strengths, orbit_odds(pairing), strict=True
        )
    ]
    losses = [
        event
        for fleet, quota in zip((attacker, defender), quotas, strict=True)
        for event in take_losses(turn, fleet, quota, dice.about("losses", fleet.owner))
    ]
    winner, loser = _sides_by_outcome(pairing)
    won, lost = turn.name(winner.owner), turn.name(loser.owner)
    if not winner.units:
        text = f"{won} and {lost} destroy each other over {planet}."
    elif winner is attacker:
        text = f"{won} {'defeats' if loser.units else 'wipes out the fleet of'} {lost} over {planet}."
    else:
        text = f"{lost} attacks {won} over {planet} and is {'repelled' if loser.units else 'wiped out'}."
    amounts = _amounts(pairing) | {"result": result, "attacker quota": quotas[0], "defender quota": quotas[1]}
    players = attacker.owner, defender.owner
    turn.tell(
        "battle",
        "PAE-32",
        text,
        *players,
        weight="headline",
        place=planet,
        working=working,
        rolls=[roll],
        sides=sides,
        amounts=amounts,
    )
    turn.step.events += losses
    if loser.units:
        _beat(loser)
        left = f"{sector.strength(loser.units)} points left against {sector.strength(winner.units)}"
        turn.tell(
            "beaten",
            "PAE-43",
            f"{lost} has {left}, and must retreat.",
            loser.owner,
            weight="story",
            place=planet,
        )


def _rehearse(turn: Turn, pairing: Pairing) -> None:
    """Gives the odds, then goes on as if the player whose orders these are had won without loss."""
    planet = pairing.attacker.at
    mine, theirs = pairing.attacker, pairing.defender
    if mine.owner not in turn.step.answers:
        mine, theirs = theirs, mine

    def odds() -> Event:
        attacker, defender = orbit_odds(pairing)
        chance = attacker if mine is pairing.attacker else defender
        text = (
            f"Battle at {planet} with {turn.name(theirs.owner)}, if that fleet stays as it is: "
            f"your chance of holding the orbit is {wording.chance(chance)}."
        )
        amounts = _amounts(pairing) | {"percent": round(100 * chance)}
        working = _working(turn, pairing)
        return turn.event(
            "battle-odds", "PAE-32", text, mine.owner, place=planet, working=working, amounts=amounts
        )

    turn.doubt(planet, "dice")
    turn.step.foresee(odds)
    _beat(theirs)


def _sides_by_outcome(pairing: Pairing) -> tuple[Fleet, Fleet]:
    """The side that stays, then the side that does not."""
    attacker, defender, strength = pairing.attacker, pairing.defender, pairing.sector.strength
    stays = pairing.attacker_stays(strength(attacker.units), strength(defender.units))
    return (attacker, defender) if not defender.units or (attacker.units and stays) else (defender, attacker)


def _beat(fleet: Fleet) -> None:
    for unit in fleet.units:
        unit.retreating = True


def _working(turn: Turn, pairing: Pairing) -> list[str]:
    attacker, defender = turn.name(pairing.attacker.owner), turn.name(pairing.defender.owner)
    lines = [
        f"{attacker} brings {pairing.strengths[0]} points. "
        f"{defender} has {pairing.strengths[1]}, and defends because {pairing.why_defender}.",
        f"The gap in strength gives {pairing.disparity:+} to the roll." if pairing.disparity else "",
        f"{attacker if pairing.surprise > 0 else defender} was holding fire: {pairing.surprise:+}."
        if pairing.surprise
        else "",
    ]
    return [line for line in lines if line]


def _amounts(pairing: Pairing) -> dict[str, int]:
    attacker, defender = pairing.strengths
    return {
        "attacker": attacker,
        "defender": defender,
        "disparity": pairing.disparity,
        "no-shoot": pairing.surprise,
    }


def _forfeit_repairs(turn: Turn) -> None:
    """A repair is lost with a ship that has left orbit or been destroyed (PAE-19)."""
    sector = turn.sector
    for name, planet in sector.planets.items():
        if not (partial := planet.partial) or not partial.ship:
            continue
        if not any(unit.id == partial.ship for unit in sector.fleet(planet.owner, name).units):
            message = (
                f"The {wording.work(sector, partial)} at {name} is lost when the ship leaves. Keep it there."
            )
            turn.step.judges[planet.owner].warn(("jump",), message, "PAE-19")
            scrap(turn, name, "PAE-19", "because the ship is gone")
