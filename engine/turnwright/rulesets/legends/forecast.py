"""What a check adds to a turn: a look at the orders for later days, and warnings about how it ends."""

from dataclasses import replace

import msgspec

from turnwright.core import Where, listed
from turnwright.rulesets.legends import wording
from turnwright.rulesets.legends.agenda import carry_out, occasions, root_of
from turnwright.rulesets.legends.clerk import Clerk, MistakeError, OrderError
from turnwright.rulesets.legends.fleets import unable
from turnwright.rulesets.legends.missions import RULES
from turnwright.rulesets.legends.model import Galaxy
from turnwright.rulesets.legends.systems import governed
from turnwright.rulesets.legends.turn import Turn

_PLENTY = 10**9


class _Proofreader(Clerk):
    """Tries orders before their day, when only a mistake means anything."""

    def fail(self, where: Where, error: OrderError) -> None:
        if isinstance(error, MistakeError):
            super().fail(where, error)

    def warn(self, where: Where, message: str, rule: str | None) -> None:
        pass


def proofread(turn: Turn) -> None:
    """Once the first day's orders are carried out. So no refusal hangs on how the rest of the turn goes."""
    if not turn.step.rehearsal or turn.is_proofread:
        return
    turn.is_proofread = True
    for player in turn.step.answers:
        agenda = turn.galaxy.factions[player].agenda
        if entries := [entry for entry in agenda if root_of(turn, entry)]:
            draft = _draft(turn)
            draft.credit(player, kc=_PLENTY, su=_PLENTY, rd=_PLENTY)  # Want of means must not hide a mistake.
            for entry in entries:
                carry_out(_Proofreader(draft, player, root_of(turn, entry), entry.sent), entry.orders)


def _draft(turn: Turn) -> Turn:
    """A position to spoil. With no forecast to come, the real one will do."""
    galaxy = turn.galaxy
    if turn.step.forecasting:
        galaxy = msgspec.json.decode(msgspec.json.encode(galaxy), type=Galaxy)
    draft = Turn(replace(turn.step, state=galaxy, events=[]))
    draft.forces_known += turn.forces_known
    return draft


def look_ahead(turn: Turn) -> None:
    for player in turn.step.answers if turn.step.forecasting else []:
        _warn_of_waste(Clerk(turn, player, ()))
        for occasion in occasions(turn.galaxy.factions[player].agenda):
            text = f"Orders of {turn.name(player)} still wait for {occasion}."
            turn.tell("pending", "LEG-03", text, player, when="After this turn")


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
