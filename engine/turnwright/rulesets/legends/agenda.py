"""Orders wait in a faction's agenda until their day, so the length of a turn changes nothing (LEG-01)."""

from contextlib import suppress

import msgspec

from turnwright.core import Report, Where, name_key
from turnwright.rulesets.legends.building import build, resume_queues
from turnwright.rulesets.legends.calendar import last_day_of_turn, next_day_called, spoken
from turnwright.rulesets.legends.clerk import Clerk, MistakeError, OrderError, require
from turnwright.rulesets.legends.missions import RULES
from turnwright.rulesets.legends.model import Force, Waiting
from turnwright.rulesets.legends.movement import move, set_plans
from turnwright.rulesets.legends.orders import Batch, Later, Rest
from turnwright.rulesets.legends.ownership import name_seats
from turnwright.rulesets.legends.recruits import post, recruit, release
from turnwright.rulesets.legends.research import research
from turnwright.rulesets.legends.transfers import disband, name_consular_ship, rename, transfer
from turnwright.rulesets.legends.treasury import change_sectors, give, set_taxes, trade
from turnwright.rulesets.legends.turn import Turn

_LONGEST_AGENDA = 100


def cancel(clerk: Clerk, batch: Batch) -> None:
    for position, text in enumerate(batch.cancel):
        with clerk.order("cancel", position):
            if name_key(text) == "later":
                _drop_earlier_orders(clerk)
                clerk.tell("cancelled", "LEG-04", f"{clerk.name} drops the orders left from earlier turns.")
            else:
                name = clerk.own_system(text)
                clerk.galaxy.systems[name].queue = []
                clerk.tell("cancelled", "LEG-04", f"{clerk.name} drops the builds that wait at {name}.", name)


def _drop_earlier_orders(clerk: Clerk) -> None:
    clerk.faction.agenda = [each for each in clerk.faction.agenda if each.sent >= clerk.sent]


def declare(clerk: Clerk, batch: Batch) -> None:
    """Two factions fight for as long as either's declaration stands (LEG-71)."""
    turn, wars = clerk.turn, clerk.faction.wars
    for position, text in enumerate(batch.war):
        with clerk.order("war", position):
            if (rival := clerk.rival(text)) not in wars:
                wars.append(rival)
                news = f"{clerk.name} declares war on {turn.name(rival)}."
                turn.tell("war", "LEG-71", news, clerk.player, rival, weight="headline")
    for position, text in enumerate(batch.peace):
        with clerk.order("peace", position):
            if (rival := clerk.rival(text)) in wars:
                wars.remove(rival)
                news = f"{clerk.name} withdraws its declaration of war on {turn.name(rival)}."
                turn.tell("peace", "LEG-71", news, clerk.player, rival, weight="headline")
            if clerk.galaxy.at_war(clerk.player, rival):
                message = f"The war goes on until {turn.name(rival)} makes peace too."
                clerk.warn(("peace", position), message, "LEG-71")


SEQUENCE = (
    cancel, declare, research, name_seats, change_sectors, set_taxes, trade, release, recruit, post, rename,
    name_consular_ship, disband, transfer, give, build, set_plans, move,
)  # fmt: skip


def carry_out(clerk: Clerk, batch: Batch) -> None:
    for orders in SEQUENCE:
        orders(clerk, batch)


def take_orders(turn: Turn) -> None:
    galaxy = turn.galaxy
    galaxy.turn_ends = last_day_of_turn(galaxy)
    for player, orders in turn.step.answers.items():
        clerk, rest = Clerk(turn, player, ()), msgspec.convert(orders, Rest, from_attributes=True)
        first = msgspec.convert(orders, Later, from_attributes=True)
        if "later" in map(name_key, first.cancel):
            _drop_earlier_orders(clerk)  # Or those that are due today would be carried out first.
        clerk.faction.agenda.append(Waiting(first, galaxy.day, None))
        for position, later in enumerate(rest.later):
            with clerk.order("later", position):
                message = f"No more than {_LONGEST_AGENDA} entries may wait. Send `cancel: [later]` first."
                require(len(clerk.faction.agenda) <= _LONGEST_AGENDA, message, "LEG-03")
                clerk.faction.agenda.append(Waiting(_dated(later, galaxy.day), galaxy.day, position))
        turn.forces_known += [Force(name, player, "") for name in _names_to_come(clerk)]
        for position, text in enumerate(rest.tabletop):
            with clerk.order("tabletop", position):
                clerk.faction.tabletop.append(clerk.system(text))
        if rest.tabletop and galaxy.options.tabletop == "none":
            clerk.warn(("tabletop",), "In this campaign the engine fights every battle.", "LEG-78")
        if rest.dispatch:
            text = f"A dispatch from {clerk.name}."
            turn.tell("dispatch", None, text, player, weight="story", quote=rest.dispatch, when=None)


def _dated(later: Later, today: int) -> Later:
    if sum(each is not None for each in (later.day, later.arrives, later.finishes)) > 1:
        raise MistakeError("Give only one of `day`, `arrives` and `finishes`.", "LEG-03")
    if isinstance(later.day, str):
        return msgspec.structs.replace(later, day=next_day_called(later.day, today))
    if later.day is not None and later.day < today:
        message = (
            f"Day {later.day} is past. Days count from the start of the campaign, and this turn begins on"
        )
        raise MistakeError(
            f"{message} day {today}. Write a later one, or a day of the week.", "LEG-03", "day"
        )
    return later


def administer(turn: Turn) -> None:
    """New orders have first call on the treasury, and then the builds that were waiting."""
    for player in turn.galaxy.players():
        _work_through_agenda(turn, player)
        resume_queues(turn, player)
    turn.doubt("rivals")


def _work_through_agenda(turn: Turn, player: str) -> None:
    faction, awaited = turn.galaxy.factions[player], list[tuple[str, str]]()
    for entry in sorted(faction.agenda, key=lambda each: each.orders.priority):
        clerk = Clerk(turn, player, root_of(turn, entry), entry.sent)
        if entry in faction.agenda and _is_due(clerk, entry, awaited):
            faction.agenda.remove(entry)
            carry_out(clerk, entry.orders)
            _keep_to_the_route(clerk, entry.orders)


def _keep_to_the_route(clerk: Clerk, orders: Later) -> None:
    """A mission that could not be begun counts as called off, so the next `finishes` has its turn."""
    if orders.finishes and any(order.mission in RULES for order in orders.move):
        with suppress(OrderError):
            force = clerk.force(orders.finishes)
            if not (force.bound_for or force.voyage or force.duty.mission in RULES):
                force.finished = clerk.galaxy.day


def root_of(turn: Turn, entry: Waiting) -> Where | None:
    """Where an entry is in the file that is being checked, if it is."""
    if entry.sent < turn.first_day or isinstance(turn.step.report, Report):
        return None
    return () if entry.position is None else ("later", entry.position)


def _is_due(clerk: Clerk, entry: Waiting, awaited: list[tuple[str, str]]) -> bool:
    """An arrival or a finish sets off only the first entry that waits for it, so entries can be chained."""
    orders, today = entry.orders, clerk.galaxy.day
    if not (text := orders.arrives or orders.finishes):
        return not isinstance(orders.day, int) or today >= orders.day
    key = "arrives" if orders.arrives else "finishes"
    if not (force := _awaited_force(clerk, entry, key, text)) or (key, force.name) in awaited:
        return False
    awaited.append((key, force.name))
    return force.arrived == today if orders.arrives else entry.sent <= force.finished == today - 1


def _awaited_force(clerk: Clerk, entry: Waiting, key: str, text: str) -> Force | None:
    """An entry is dropped if its force is gone, and no other entry is going to form it."""
    try:
        return clerk.force(text, key)
    except OrderError as error:
        if name_key(text) not in map(name_key, _names_to_come(clerk)):
            clerk.faction.agenda.remove(entry)
            clerk.fail(error.where, error)
        return None


def _names_to_come(clerk: Clerk) -> list[str]:
    batches = [entry.orders for entry in clerk.faction.agenda]
    formed = [order.new for batch in batches for order in batch.transfer if order.new]
    return [*formed, *(name for batch in batches for name in batch.rename.values())]


def occasions(agenda: list[Waiting]) -> list[str]:
    """What orders are waiting for, each said once."""
    return list(dict.fromkeys(_occasion(entry.orders) for entry in agenda))


def _occasion(orders: Later) -> str:
    if orders.arrives or orders.finishes:
        return f"{orders.arrives} to arrive" if orders.arrives else f"{orders.finishes} to finish its mission"
    return spoken(int(orders.day or 0)).replace("Day", "day", 1)
