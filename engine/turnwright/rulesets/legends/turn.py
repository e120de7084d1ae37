"""The working notes of one step, and the book-keeping that its events carry."""

from collections.abc import Iterable
from typing import Any, Literal

from turnwright.core import NEUTRAL, Dice, Event, Fallen, Ledger, Step
from turnwright.rulesets.legends.calendar import spoken
from turnwright.rulesets.legends.model import Force, Galaxy, Unit
from turnwright.rulesets.legends.tables import LEGEND

ACCOUNTS = {"kc": "KC", "su": "SU", "rd": "R&D", "fund": "KC in the fund", "force_points": "Force Points"}


def totals(galaxy: Galaxy) -> Ledger:
    return {
        player: {
            **{account: getattr(faction, key) for key, account in ACCOUNTS.items()},
            "units": sum(1 for _ in galaxy.units_of(player)),
            "systems": len(galaxy.systems_of(player)),
        }
        for player, faction in galaxy.factions.items()
    }


class Turn:
    def __init__(self, step: Step[Galaxy], *, dated: bool = True) -> None:
        self.step = step
        self.galaxy = step.state
        self.first_day = step.state.day
        self.forces_known = list(step.state.forces)
        """Every force that there has been in this step, or is to be. To name one is no spelling mistake."""
        self.doubts: list[Literal["dice", "rivals"]] = []
        """What the rest of a forecast depends on."""
        self.is_proofread = False
        """Whether a check has made all its refusals. The rest of the turn is played only for a forecast."""
        self._dated = dated
        self._entries: Ledger = {}

    def name(self, player: str) -> str:
        return "the neutrals" if player == NEUTRAL else self.step.names[player]

    def title(self, force: Force) -> str:
        return f"{self.name(force.owner)}'s {force.name}"

    def dice(self, *purpose: str | int) -> Dice:
        return self.step.dice.about("day", self.galaxy.day, *purpose)

    def doubt(self, cause: Literal["dice", "rivals"]) -> None:
        if self.step.rehearsal:
            self.doubts = sorted({*self.doubts, cause})

    def enter(self, player: str, account: str, amount: int) -> None:
        """The next event that is told carries this entry."""
        if amount and player != NEUTRAL:
            accounts = self._entries.setdefault(player, {})
            accounts[account] = accounts.get(account, 0) + amount

    def credit(self, player: str, **amounts: int) -> None:
        faction = self.galaxy.factions[player]
        for key, amount in amounts.items():
            setattr(faction, key, getattr(faction, key) + amount)
            self.enter(player, ACCOUNTS[key], amount)

    def tell(self, kind: str, rule: str | None, text: str, *players: str, **details: Any) -> None:
        """Nothing in this game is secret (LEG-05)."""
        concerned = [player for player in dict.fromkeys(players) if player != NEUTRAL]
        details = {
            "when": spoken(self.galaxy.day) if self._dated else None,
            "depends": self.doubts,
            **details,
        }
        self.step.tell(Event(kind, rule, text, "everyone", concerned, ledger=self._entries, **details))
        self._entries = {}

    def hinder(self, force: Force, reason: str, rule: str) -> None:
        """Says why a force is waiting, but not again every day."""
        if reason and reason != force.hindrance:
            text = f"{self.title(force)} waits at {force.at}: {reason}."
            self.tell("waiting", rule, text, force.owner, place=force.at)
        force.hindrance = reason

    def commission(self, force: Force, kind: str, name: str | None = None) -> Unit:
        faction = self.galaxy.factions[force.owner]
        faction.units_made += 1
        force.units.append(unit := Unit(f"{force.owner}-{faction.units_made}", kind, name=name))
        self.enter(force.owner, "units", 1)
        return unit

    def lose(self, force: Force, units: Iterable[Unit]) -> list[Fallen]:
        """Their Recruits come back after the next income, and a Legend in a week (LEG-25, LEG-86)."""
        galaxy, lost = self.galaxy, list(units)
        force.units = [unit for unit in force.units if unit not in lost]
        if force.owner == NEUTRAL:
            return []
        faction = galaxy.factions[force.owner]
        self.enter(force.owner, "units", -len(lost))
        for unit in lost:
            kind = galaxy.kind(unit)
            faction.resting += unit.crew + (kind.arm == "infantry" and not kind.fixed)
            if unit.id == faction.consular:
                faction.consular = None
            if unit.type == LEGEND:
                faction.legend_name = unit.name
                faction.legend_returns = galaxy.day + galaxy.tables.figures.legend_returns
        return [Fallen(force.owner, unit.type, unit.name) for unit in lost if unit.type != LEGEND]

    def strike_off_the_empty(self) -> None:
        self.galaxy.forces = [force for force in self.galaxy.forces if force.units]
