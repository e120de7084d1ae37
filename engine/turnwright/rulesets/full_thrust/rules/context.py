"""The working notes that the phases of one step share, and the books that they keep."""

from collections import Counter
from collections.abc import Callable
from typing import Any, ClassVar

from msgspec import Struct

from turnwright.core import Judge, Ledger, Step, Where, add_up
from turnwright.kit import Context, Roster
from turnwright.rulesets.full_thrust.model.design import Design
from turnwright.rulesets.full_thrust.model.orders import NewShip, Orders
from turnwright.rulesets.full_thrust.model.state import Campaign, Plan, Ship
from turnwright.rulesets.full_thrust.rules import wording
from turnwright.rulesets.full_thrust.rules.lookup import roster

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


class Command(Struct):
    """One player's orders, and what has been made of those that come before combat."""

    campaign: Campaign
    player: str
    orders: Orders
    judge: Judge
    moves: dict[str, str] = {}
    """Where each ship goes, by its id."""
    parties: dict[str, dict[int, list[Ship]]] = {}
    """The ships that each move asks for, by where they are and then by its position in the orders."""
    scraps: list[tuple[Ship, Where]] = []
    repairs: list[tuple[Ship, Where]] = []
    refits: list[tuple[Ship, Design, Where]] = []
    keels: list[tuple[Design, NewShip, Where]] = []
    duties: dict[str, str] = {}
    """What each ship is to do that leaves it no time for anything else."""

    @property
    def plan(self) -> Plan:
        return self.campaign.empires[self.player].plan

    def roster(self, rank: Callable[[Ship], tuple[int, ...]] = lambda _: ()) -> Roster[Ship]:
        """Where an order names only a design, it gets the ships of the lowest `rank`."""
        ships = sorted(self.campaign.ships_of(self.player), key=rank)
        return roster(self.campaign, ships, "one of your ships")

    def is_busy(self, ship: Ship) -> bool:
        return ship.id in self.moves or ship.id in self.duties

    def destination(self, ship: Ship) -> str:
        return self.moves.get(ship.id, ship.at)

    def refuse(self, ship: Ship, where: Where, message: str, rule: str) -> None:
        self.judge.refuse(where, f"{wording.label(self.campaign, ship)} {message}", rule)

    def assign(self, ship: Ship, duty: str, where: Where, rule: str, *, at_rest: bool = True) -> bool:
        if at_rest and ship.id in self.moves:
            self.refuse(ship, where, f"cannot {duty} on a turn when it moves. Keep it where it is.", rule)
        elif other := self.duties.get(ship.id):
            self.refuse(ship, where, f"cannot both {other} and {duty}. Choose one.", rule)
        else:
            self.duties[ship.id] = duty
            return True
        return False


class Turn(Context[Campaign]):
    accounts: ClassVar = {"bank": NPV}

    def __init__(self, step: Step[Campaign]) -> None:
        super().__init__(step)
        self.campaign = step.state
        self.commands: list[Command] = []
        self.unsure_income = 0
        """In a rehearsal, how much of the bank may not be there after all."""
        self.sprung: set[str] = set()
        """Where mines have attacked."""

    @property
    def acting(self) -> list[str]:
        """Everyone whose turn has to be worked out. A rehearsal leaves the idle rivals be."""
        return list(self.step.answers) if self.rehearsal else self.campaign.playing

    def label(self, ship: Ship) -> str:
        return wording.label(self.campaign, ship)

    def fleet(self, ships: list[Ship]) -> str:
        return wording.fleet(self.campaign, ships)

    def foresee(self, kind: str, rule: str, text: str, player: str, **details: Any) -> None:
        """In a rehearsal, in place of a roll."""
        self.tell(kind, rule, text, player, depends=sorted({"dice", *self.doubts}), **details)

    def book(self, kind: str, rule: str, text: str, player: str, amount: int, **details: Any) -> None:
        """Money comes into the bank, or goes out of it."""
        self.adjust(player, self.campaign.empires[player], bank=amount)
        self.tell(kind, rule, text, player, **details)

    def tell_lost(self, kind: str, rule: str | None, text: str, ships: list[Ship], **details: Any) -> None:
        """Of ships, all one player's, that have left the game."""
        self.enter(ships[0].owner, SHIPS, -len(ships))
        details["named"] = wording.named(self.campaign, ships)
        self.tell(kind, rule, text, ships[0].owner, fallen=wording.fallen(self.campaign, ships), **details)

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
