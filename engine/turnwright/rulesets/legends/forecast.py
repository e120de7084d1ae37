"""How a check ends: with warnings about the position, and a look at the orders that it did not reach."""

from turnwright.core import Where, listed
from turnwright.rulesets.legends import wording
from turnwright.rulesets.legends.agenda import carry_out, occasion, root_of
from turnwright.rulesets.legends.clerk import Clerk, MistakeError, OrderError
from turnwright.rulesets.legends.fleets import unable
from turnwright.rulesets.legends.missions import RULES
from turnwright.rulesets.legends.systems import governed
from turnwright.rulesets.legends.turn import Turn


class _Proofreader(Clerk):
    """Tries orders before their day, when only a mistake means anything."""

    def fail(self, where: Where, error: OrderError) -> None:
        if isinstance(error, MistakeError):
            super().fail(where, error)

    def warn(self, where: Where, message: str, rule: str | None) -> None:
        pass


def look_ahead(turn: Turn) -> None:
    for player in turn.step.answers if turn.step.rehearsal else []:
        _warn_of_waste(Clerk(turn, player, ()))
        agenda = list(turn.galaxy.factions[player].agenda)
        for entry in agenda:
            text = f"Orders of {turn.name(player)} still wait for {occasion(entry.orders)}."
            turn.tell("pending", "LEG-03", text, player, when="After this turn")
        told = len(turn.step.events)
        for entry in agenda:
            if (root := root_of(turn, entry)) is not None:
                carry_out(_Proofreader(turn, player, root, entry.sent), entry.orders)
        del turn.step.events[told:]


def _warn_of_waste(clerk: Clerk) -> None:
    galaxy, managed = clerk.galaxy, governed(clerk.galaxy, clerk.player)
    if idle := [name for name in galaxy.systems_of(clerk.player) if name not in managed]:
        message = f"At the end of the turn there is no Governor for {listed(idle)}, and so no income."
        clerk.warn((), f"{message} Recruit {wording.people(len(idle), 'governors')}.", "LEG-27")
    for force in galaxy.forces_of(clerk.player):
        if force.hindrance:
            message = f"At the end of the turn {force.name} still waits at {force.at}: {force.hindrance}."
            clerk.warn((), message, "LEG-72" if force.bound_for else RULES.get(force.duty.mission))
        why = unable(galaxy, force)
        if units := [unit for unit in force.units if unit.id in why]:
            fix, rule = ("Move them to a fleet", "LEG-32") if force.garrison else ("Recruit Crew", "LEG-31")
            message = f"At the end of the turn, these in {force.name} are {why[units[0].id]} and cannot act:"
            clerk.warn((), f"{message} {wording.units(units)}. {fix}.", rule)
