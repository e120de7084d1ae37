"""One crew's working notes for one step: its dice, its purse and its log."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from turnwright.core import Dice, Event, Judge, Roll, Step, Where, add_up
from turnwright.rulesets.five_parsecs.model import Sector
from turnwright.rulesets.five_parsecs.orders import Orders
from turnwright.rulesets.five_parsecs.rolls import THROWS, Throw, Typed, chance
from turnwright.rulesets.five_parsecs.tables import Line

T = TypeVar("T")


class UnrolledError(Exception):
    """A rehearsal has come to a roll that it may not see. That rule is left there, and the next goes on."""


def on_its_own() -> suppress:
    """For each of several rolls, so that a forecast lists them all."""
    return suppress(UnrolledError)


class Turn:
    def __init__(self, step: Step[Sector], player: str | None = None, judge: Judge | None = None) -> None:
        self.step, self.sector = step, step.state
        self.player = player or step.requests[0].player
        self.name, self.crew = step.names[self.player], step.state.crews[self.player]
        self.data, self.figures, self.options = step.state.data, step.state.data.figures, step.state.options
        self.orders: Orders = step.answers.get(self.player) or Orders(turn=self.crew.turn, player=self.player)
        self.judge = judge or step.judges[self.player]
        self.typed = Typed(self.orders, self.data, self.judge)
        self.chapter = "Corrections"
        self.in_doubt = False
        """Whether anything so far has hung on dice that the player could not know."""
        self._causes: list[str] = []
        self._thrown: Counter[tuple[int | str, ...]] = Counter()
        self._rolls: list[Roll] = []
        self._working: list[str] = []
        self._ledger: Counter[str] = Counter()

    @property
    def number(self) -> int:
        return self.crew.playing

    def modifier(self, what: str) -> int:
        return self.crew.in_force(self.data)[what]

    def price(self, usual: int, what: str) -> int:
        return self.crew.price(usual, what, self.data)

    @contextmanager
    def because_of(self, cause: str) -> Iterator[None]:
        """Its rolls are counted apart, so that an order which rolls the same dice does not shift them."""
        self._causes.append(cause)
        try:
            yield
        finally:
            self._causes.pop()

    def _occasion(self, name: str) -> tuple[int | str, ...]:
        """Of the next roll of that name, which is used up even if the player types it."""
        series: tuple[int | str, ...] = (self.number, self.chapter, *self._causes, name)
        self._thrown[series] += 1
        return *series, self._thrown[series]

    def throw(self, name: str, throw: Throw, note: str = "", dice: Dice | None = None) -> list[int]:
        """Typed, or else fixed by crew, turn and purpose, so that no edit to the orders rerolls (FP-06)."""
        occasion = self._occasion(name)
        if faces := self.typed.take(name, throw.dice, throw.sides):
            self._rolls.append(Roll(name, throw.sides, faces, typed=True))
            return faces
        if self.typed.dice.get(name):
            complain = self.judge.warn if self.in_doubt else self.judge.refuse
            complain(
                self.typed.places[name], f"This `{name}` is {throw}, and what is typed does not fit.", "FP-06"
            )
        self.in_doubt = True
        if self.step.rehearsal:
            self._foresee(name, throw, note)
            raise UnrolledError
        dice = dice or self.step.dice.about("crew", self.player, *occasion)
        self._rolls.append(dice.roll(name, throw.dice, throw.sides))
        return self._rolls[-1].dice

    def roll(self, name: str, note: str = "") -> int:
        return sum(self.throw(name, THROWS[name], note))

    def score(self, name: str, need: int, bonus: int = 0) -> int:
        """A roll with its bonus. The forecast gives the chance of reaching `need`."""
        rolled = self.roll(name, f"{chance(THROWS[name].dice, need - bonus):.0%} to reach {need}")
        total = f" {'+' if bonus > 0 else '−'} {abs(bonus)} = {rolled + bonus}" if bonus else ""
        self._working.append(f"Rolled {rolled}{total}, against {need}+.")
        return rolled + bonus

    def passes(self, name: str, need: int, bonus: int = 0) -> bool:
        return self.score(name, need, bonus) >= need

    def lot(self, among: Sequence[T], what: str) -> T:
        if len(among) == 1:
            return among[0]
        with self.because_of(what):
            return among[self.throw("lot", THROWS["lot"]._replace(sides=len(among)), what)[0] - 1]

    def consult(self, table: str, rule: str, note: str = "", dice: Dice | None = None) -> Line:
        """A table's row, or the result that the player typed in its place (FP-08)."""
        if results := self.typed.results.get(table):
            self._occasion(table)
            self._working.append(f"The {table} result was typed in.")
            return results.pop(0)
        rows = self.data.tables[table]
        return rows.line(sum(self.throw(table, Throw(rule, f"on the {table} table", *rows.dice), note, dice)))

    def _foresee(self, name: str, throw: Throw, note: str) -> None:
        what = f"{throw} {throw.purpose}" + f" ({note})" * bool(note)
        if self.orders.own_dice:
            self.judge.refuse(("own_dice",), f"Roll {what}, and type it under `rolls` as `{name}`.", "FP-07")
        self.tell("roll", throw.rule, f"Roll `{name}`: {what}.")

    def earn(self, credits: int) -> int:
        """Credits stop at 0 (FP-10). Gives the change that was made."""
        credits = max(credits, -self.crew.credits)
        self.crew.credits += credits
        self._ledger["credits"] += credits
        return credits

    def owe(self, debt: int) -> int:
        debt = max(debt, -self.crew.debt) if self.crew.ship else 0
        if self.crew.ship:
            self.crew.ship.debt += debt
        self._ledger["debt"] += debt
        return debt

    def pay(self, price: int, what: str, where: Where) -> bool:
        """What cannot be paid for is skipped, and reported (FP-10)."""
        if price > self.crew.credits:
            self.skip(where, f"{what} costs ${price}, and the crew has ${self.crew.credits}.", "FP-10")
            return False
        self.earn(-price)
        return True

    def skip(self, where: Where, why: str, rule: str) -> None:
        self.judge.warn(where, f"{why} It will be skipped{self._unless}.", rule)
        self.tell("skipped", rule, f"Skipped: {why}")

    def object(self, where: Where, why: str, rule: str) -> None:
        """To an order that is illegal as things stand. Dice that come before it may yet change that."""
        if self.step.rehearsal and self.in_doubt:
            self.judge.warn(where, f"{why} Play will stop here{self._unless}.", rule)
        else:
            self.judge.refuse(where, why, rule)

    @property
    def _unless(self) -> str:
        return ", unless the dice change that" * self.in_doubt

    def tell(self, kind: str, rule: str | None, text: str, weight: Any = "detail", **details: Any) -> None:
        """The event carries the rolls, sums and payments made since the last one."""
        self.step.tell(
            Event(
                kind,
                rule,
                text,
                "everyone",
                [self.player],
                weight,
                when=f"Turn {self.number} · {self.chapter}",
                place=self.crew.world,
                working=self._working,
                rolls=self._rolls,
                ledger=add_up([{self.player: dict(sorted(self._ledger.items()))}]),
                depends=["dice"] if self.step.rehearsal and self.in_doubt else [],
                **details,
            )
        )
        self._rolls, self._working, self._ledger = [], [], Counter()
