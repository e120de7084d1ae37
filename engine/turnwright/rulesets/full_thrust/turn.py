"""The working notes that the phases of one step share, and the books that they keep."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from turnwright.core import Dice, Doubt, Event, Judge, Ledger, Step, Where, add_up
from turnwright.rulesets.full_thrust import wording
from turnwright.rulesets.full_thrust.design import Design
from turnwright.rulesets.full_thrust.model import Campaign, Plan, Ship
from turnwright.rulesets.full_thrust.naming import Roster
from turnwright.rulesets.full_thrust.orders import NewShip, Orders

NPV = "NPV"
SHIPS = "ships"
"""Hulks and ships in the yard included."""
RESEARCH = "research"


def totals(campaign: Campaign) -> Ledger:
    afloat = Counter(ship.owner for ship in campaign.ships)
    return add_up(
        {player: {NPV: e.bank, SHIPS: afloat[player] + len(e.yard), RESEARCH: sum(e.research.values())}}
        for player, e in campaign.empires.items()
    )


@dataclass
class Command:
    """One player's orders, and what has been made of those that come before combat."""

    campaign: Campaign
    player: str
    orders: Orders
    judge: Judge
    moves: dict[str, str] = field(default_factory=dict)
    """Where each ship goes, by its id."""
    scraps: list[tuple[Ship, Where]] = field(default_factory=list)
    repairs: list[tuple[Ship, Where]] = field(default_factory=list)
    refits: list[tuple[Ship, Design, Where]] = field(default_factory=list)
    keels: list[tuple[Design, NewShip, Where]] = field(default_factory=list)
    duties: dict[str, str] = field(default_factory=dict)
    """What each ship is to do that leaves it no time for anything else."""

    @property
    def plan(self) -> Plan:
        return self.campaign.empires[self.player].plan

    def roster(self, rank: Callable[[Ship], tuple[int, ...]] = lambda _: ()) -> Roster:
        """Where an order names only a design, it gets the ships of the lowest `rank`."""
        ships = sorted(self.campaign.ships_of(self.player), key=rank)
        return Roster(self.campaign, ships, "one of your ships")

    def is_busy(self, ship: Ship) -> bool:
        return ship.id in self.moves or ship.id in self.duties

    def destination(self, ship: Ship) -> str:
        return self.moves.get(ship.id, ship.at)

    def refuse(self, ship: Ship, where: Where, message: str, rule: str) -> None:
        self.judge.refuse(where, f"{wording.label(self.campaign, ship)} {message}", rule)

    def assign(self, ship: Ship, duty: str, where: Where, rule: str, *, at_rest: bool = True) -> bool:
        if at_rest and ship.id in self.moves:
            self.refuse(
                ship, where, f"cannot {duty} on a turn when it moves. Leave it out of the move.", rule
            )
        elif other := self.duties.get(ship.id):
            self.refuse(ship, where, f"cannot both {other} and {duty}. Choose one.", rule)
        else:
            self.duties[ship.id] = duty
            return True
        return False


class Turn:
    def __init__(self, step: Step[Campaign]) -> None:
        self.step = step
        self.campaign = step.state
        self.number = step.state.turn
        self.rehearsal = step.rehearsal
        self.commands: list[Command] = []
        self.doubts: set[Doubt] = set()
        """What the rest of a forecast depends on."""
        self.unsure_income = 0
        """In a rehearsal, how much of the bank may not be there after all."""

    @property
    def acting(self) -> list[str]:
        """Everyone whose turn has to be worked out. A rehearsal leaves the idle rivals be."""
        return list(self.step.answers) if self.rehearsal else self.campaign.playing

    def name(self, player: str) -> str:
        return self.step.names[player]

    def label(self, ship: Ship) -> str:
        return wording.label(self.campaign, ship)

    def dice(self, *purpose: str | int) -> Dice:
        return self.step.dice.about("turn", self.number, *purpose)

    def event(self, kind: str, rule: str | None, text: str, *players: str, **details: Any) -> Event:
        """Under fog, only those concerned hear of it (FT-60)."""
        details.setdefault("audience", list(players) if self.campaign.options.fog else "everyone")
        details.setdefault("depends", sorted(self.doubts) if self.rehearsal else [])
        return Event(kind, rule, text, players=list(players), **details)

    def tell(self, kind: str, rule: str | None, text: str, *players: str, **details: Any) -> None:
        self.step.tell(self.event(kind, rule, text, *players, **details))

    def foresee(self, kind: str, rule: str, text: str, player: str, **details: Any) -> None:
        """In a rehearsal, in place of a roll."""
        self.tell(kind, rule, text, player, depends=sorted({"dice", *self.doubts}), **details)

    def book(
        self, kind: str, rule: str, text: str, player: str, amount: int, ships: int = 0, **details: Any
    ) -> None:
        """Money comes into the bank, or goes out of it."""
        self.campaign.empires[player].bank += amount
        self.tell(kind, rule, text, player, ledger=add_up([{player: {NPV: amount, SHIPS: ships}}]), **details)

    def affords(self, player: str, price: int, what: str, where: Where) -> bool:
        """What cannot be paid for in full is skipped (FT-14)."""
        bank = self.campaign.empires[player].bank
        if price > max(bank, 0):
            text = f"{what} costs {price} NPV, and only {max(bank, 0)} is left by then, so it is skipped."
            self.forgo(player, where, text, "FT-14", "unaffordable")
            self.unsure_income = max(self.unsure_income, bank + 1)
            return False
        return True

    def forgo(self, player: str, where: Where, text: str, rule: str, kind: str = "prevented") -> None:
        """An order that was sound when it was given comes to nothing. A rehearsal warns of that."""
        self.step.judges[player].warn(where, text, rule)
        self.tell(kind, rule, text, player)

    def ship(self, player: str, ship_id: str) -> Ship | None:
        """Unless the player has lost it since giving the order."""
        return next((s for s in self.campaign.ships if s.id == ship_id and s.owner == player), None)
