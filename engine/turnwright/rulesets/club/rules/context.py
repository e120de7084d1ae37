"""The working notes of one step."""

from collections.abc import Iterable

from turnwright.core import Dice, Roll, Step, Where, does, listed
from turnwright.kit import Context
from turnwright.rulesets.club.model.options import Formula
from turnwright.rulesets.club.model.state import Club
from turnwright.rulesets.club.rules.book import Book
from turnwright.rulesets.club.rules.facts import Scope
from turnwright.rulesets.club.rules.reckoning import Reckoner


class Turn(Context[Club]):
    def __init__(self, step: Step[Club]) -> None:
        super().__init__(step)
        self.book = Book(step.state)

    def names(self, players: Iterable[str]) -> str:
        return listed(map(self.name, players))

    def does(self, player: str, verb: str) -> str:
        return does(self.name(player), verb)

    def reckoner(self) -> Reckoner:
        return Reckoner(self.book)

    def hides(self, *formulas: Formula) -> bool:
        """Whether this is a rehearsal, and one of these rolls dice, which no forecast may show."""
        if hidden := self.rehearsal and any("dice" in self.book.shape(each).needs for each in formulas):
            self.doubt("dice")
        return hidden

    def dice_for(self, on: Scope, *purpose: str | int) -> Dice:
        """Keyed by the player or their team, unless it is for everybody, and by the place."""
        sides = {str(self.state.side(each)) for each in on.who}
        whose = on.who if len(on.who) == 1 else sides if len(sides) == 1 else ()
        return self.step.dice.about("turn", self.state.turn, *purpose, *whose, on.place or "")

    def test(self, formula: Formula, on: Scope, *purpose: str | int) -> tuple[bool, list[Roll]]:
        reckon = self.reckoner()
        return bool(reckon(formula, on, self.dice_for(on, *purpose))), reckon.rolls

    def object_to(self, player: str, where: Where, message: str, rule: str) -> None:
        """Orders that a late battle may have spoilt only lapse, since a refused file holds everybody up."""
        message = self.book.say(message)
        if self.state.shifted and self.state.ordering:
            self.step.judges[player].warn(where, f"{message} As it is, this order does nothing.", rule)
            self.tell(
                "lapsed", rule, f"An order of {self.name(player)} can no longer be carried out.", player
            )
        else:
            self.step.judges[player].refuse(where, message, rule)

    def use(self, player: str, kind: str) -> None:
        used = self.state.players[player].used
        used[kind] = used.get(kind, 0) + 1
