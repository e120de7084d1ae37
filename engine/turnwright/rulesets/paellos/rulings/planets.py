"""Rulings on a planet: its owner, production, garrison and unfinished work."""

from msgspec.structs import replace

from turnwright.core import NEUTRAL, changed
from turnwright.rulesets.paellos import wording
from turnwright.rulesets.paellos.naming import find_kind, find_owner
from turnwright.rulesets.paellos.pieces import Partial
from turnwright.rulesets.paellos.rulings.desk import Clerk, Desk
from turnwright.rulesets.paellos.tables import Amount


def change_planets(desk: Desk) -> None:
    ruling = desk.ruling
    owner = (
        find_owner(desk.step.players, ruling.owner, desk.judge, ("owner",)) if ruling.owner else desk.newcomer
    )
    for name in desk.planets:
        planet = desk.sector.planets[name]
        if owner and owner != planet.owner:
            before = planet.owner
            hand_over(desk, name, owner)
            text = f"{name} passes from {desk.name(before)} to {desk.name(owner)}."
            desk.announce(text, owner, before, place=name)
        was, what = planet.credits, f"the production of {name}"
        planet.credits = changed(ruling.credits, was, Amount, what, desk.judge, ("credits",))
        if planet.credits != was:
            text = f"{name} now yields {wording.credits(planet.credits)} a turn, not {was}."
            desk.announce(text, planet.owner, place=name)
        was, what = planet.ground, f"the garrison of {name}"
        planet.ground = changed(ruling.ground, was, Amount, what, desk.judge, ("ground",))
        if planet.ground != was:
            desk.confide(f"{name} now has {planet.ground} GF, not {was}.", planet.owner, place=name)
        if ruling.work or ruling.paid is not None:
            _change_work(desk, name)


def hand_over(clerk: Clerk, name: str, owner: str) -> None:
    """The garrison changes sides with its planet. So does a part-built unit, but not a repair."""
    planet = clerk.sector.planets[name]
    if planet.partial and (planet.partial.ship or owner == NEUTRAL):
        set_work(clerk, name, None)
    planet.owner, planet.partial = owner, planet.partial and replace(planet.partial, name=None)
    if (front := clerk.sector.fronts.get(name)) and front.blockader == owner:
        front.blockader = None


def set_work(clerk: Clerk, name: str, partial: Partial | None) -> None:
    planet = clerk.sector.planets[name]
    before, planet.partial = planet.partial, partial
    if partial and partial != before:
        text = f"The unfinished work at {name} is now {wording.work(clerk.sector, partial)}."
        clerk.confide(text, planet.owner, place=name)
    elif before and not partial:
        text = f"{name} no longer has the unfinished {wording.work(clerk.sector, before)}."
        clerk.confide(text, planet.owner, place=name)


def _change_work(desk: Desk, name: str) -> None:
    planet, work, paid = desk.sector.planets[name], desk.ruling.work, desk.ruling.paid
    partial = planet.partial
    if paid == 0 or (work and desk.sector.tables.unit_names().means_none(work)):
        set_work(desk, name, None)
    elif planet.owner == NEUTRAL:
        desk.refuse(
            ("planet",), f"{name} is neutral, and neutrals build nothing. Give it an `owner`.", "PAE-09"
        )
    elif paid is None:
        desk.refuse(("work",), "Say how many credits have gone into it, as in `paid: 5`.", "PAE-12")
    elif work and (found := find_kind(desk.sector.tables, work, desk.judge, ("work",))):
        count, kind = found
        if count != 1:
            desk.refuse(("work",), "A planet has one unfinished unit at most. Remove the number.", "PAE-13")
        same = partial and partial.type == kind and not partial.ship
        _pay(desk, name, partial if partial and same else Partial(kind, 0))
    elif not work and partial:
        _pay(desk, name, partial)
    elif not work:
        desk.refuse(("paid",), f"{name} has no unfinished work. Say what it is, as in `work: GF`.", "PAE-12")


def _pay(desk: Desk, name: str, partial: Partial) -> None:
    what = f"what is paid for the {partial.type} at {name}"
    paid = changed(desk.ruling.paid, partial.paid or None, Amount, what, desk.judge, ("paid",))
    set_work(desk, name, replace(partial, paid=paid) if paid else None)
