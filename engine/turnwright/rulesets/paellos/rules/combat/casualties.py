"""Turning a loss in points into lost and scarred units (PAE-35 to PAE-39)."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from turnwright.core import Dice, Event, Roll, Weight, add_up, counted, listed
from turnwright.rulesets.paellos.model import ledger
from turnwright.rulesets.paellos.model.pieces import Fleet, Unit
from turnwright.rulesets.paellos.model.state import Sector
from turnwright.rulesets.paellos.rules import wording
from turnwright.rulesets.paellos.rules.cargo import shed_cargo
from turnwright.rulesets.paellos.rules.context import Turn


class Target(NamedTuple):
    """A unit, as losses see it."""

    strength: int
    scar: int
    """The strength that a scar would take; 0 for a squadron or a ship that has one already (PAE-39)."""


class Blow(NamedTuple):
    cost: int
    position: int
    destroys: bool
    """Otherwise it scars."""


class Toll(Struct):
    """Positions in a line of targets, and what is left of the quota."""

    destroyed: list[int]
    scarred: list[int]
    left: int
    next_blow: Blow | None
    """The cheapest that remains."""


def percent_of(strength: int, percent: int) -> int:
    """Rounded half up (PAE-35)."""
    return (strength * percent + 50) // 100


def target(sector: Sector, unit: Unit) -> Target:
    strength = sector.strength([unit])
    return Target(strength, strength - strength // 2 if sector.is_ship(unit) and not unit.scarred else 0)


def spend_quota(line: Sequence[Target], quota: int) -> Toll:
    """Down the line: destroy what fits the quota, else scar it if that fits, else pass on (PAE-36)."""
    toll = Toll([], [], quota, None)
    for position, (strength, scar) in enumerate(line):
        if quota and strength <= toll.left:
            toll.destroyed.append(position)
            toll.left -= strength
            continue
        cost, destroys = scar or strength, not scar
        if 0 < scar <= toll.left:
            toll.scarred.append(position)
            toll.left -= scar
            cost, destroys = strength - scar, True
        if toll.next_blow is None or cost < toll.next_blow.cost:
            toll.next_blow = Blow(cost, position, destroys)
    return toll


def take_losses(turn: Turn, fleet: Fleet, quota: int, dice: Dice, *, public: bool = True) -> list[Event]:
    """Applies a quota to a fleet. The events are handed back, to be told after whatever caused them."""
    sector = turn.sector
    if not quota:
        return []
    line = dice.shuffled(fleet.units)
    toll = spend_quota([target(sector, unit) for unit in line], quota)
    working, rolls = _settle_remainder(sector, toll, line, dice)
    destroyed = [line[position] for position in sorted(toll.destroyed)]
    scarred = [line[position] for position in toll.scarred if position not in toll.destroyed]
    losses, *cargo = apply_losses(turn, fleet, destroyed, scarred, "PAE-36", public=public)
    losses.working, losses.rolls = working, rolls
    losses.amounts["quota"] = quota
    return [losses, *cargo]


def apply_losses(
    turn: Turn, fleet: Fleet, destroyed: list[Unit], scarred: list[Unit], rule: str, *, public: bool = True
) -> list[Event]:
    """Destroys and scars units. Gives the event of those losses, then that of any cargo lost with them."""
    sector, player = turn.sector, fleet.owner
    before = ledger.of_units(sector, fleet.units, sign=-1)
    for ship in scarred:
        ship.scarred = True
    fleet.remove(destroyed)

    fates = [f"loses {wording.forces(destroyed)}"] if destroyed else []
    fates += [f"has {wording.forces(scarred)} scarred"] if scarred else []
    weight: Weight = "story" if public else "detail"
    losses = turn.event(
        "losses",
        rule,
        f"{turn.name(player)} {listed(fates) if fates else 'escapes unharmed'}.",
        player,
        weight=weight,
        place=fleet.at,
        fallen=ledger.fallen(player, destroyed),
        named=ledger.named(player, [*destroyed, *scarred]),
        amounts={"destroyed": len(destroyed), "scarred": len(scarred)},
        ledger=add_up([{player: before}, {player: ledger.of_units(sector, fleet.units)}]),
    )
    return [losses, *_lose_cargo(turn, fleet, weight)]


def _lose_cargo(turn: Turn, fleet: Fleet, weight: Weight) -> Iterator[Event]:
    """Squadrons outlive their ships in orbit (PAE-38), but cannot wait alone in deep space (PAE-23)."""
    sector, player = turn.sector, fleet.owner
    troops, squadrons = shed_cargo(sector, fleet)
    adrift = [] if fleet.at in sector.planets else squadrons
    if troops or adrift:
        fleet.remove(adrift)
        text = f"{turn.name(player)} loses {wording.forces(adrift, troops)} with the ships that carried them."
        loss = ledger.of_loss(sector, player, adrift, troops)
        yield turn.event("cargo-lost", "PAE-38", text, player, weight=weight, place=fleet.at, **loss)


def _settle_remainder(
    sector: Sector, toll: Toll, line: list[Unit], dice: Dice
) -> tuple[list[str], list[Roll]]:
    """With r points left, the cheapest blow, costing c, falls with chance r/c (PAE-37)."""
    if not toll.left or toll.next_blow is None or sector.options.leftover_losses == "ignore":
        return [], []
    cost, position, destroys = toll.next_blow
    roll = dice.roll("Remainder", 1, cost)
    falls = roll.dice[0] <= toll.left
    if falls:
        (toll.destroyed if destroys else toll.scarred).append(position)
    blow = f"{'destroy' if destroys else 'scar'} {line[position].name or line[position].type}"
    chances = counted(toll.left, "chance")
    outcome = "it does" if falls else "it does not"
    return [f"What is left of the loss has {chances} in {cost} to {blow}: {outcome}."], [roll]
