"""Every roll has a name, by which a player may type it (FP-06). A table's roll is named after the table."""

from collections import Counter
from functools import cache
from itertools import product
from typing import NamedTuple

from turnwright.core import Judge, Names, Where
from turnwright.rulesets.five_parsecs.data_model import Data
from turnwright.rulesets.five_parsecs.orders import Orders
from turnwright.rulesets.five_parsecs.tables import Line, effect_fault


class Throw(NamedTuple):
    rule: str
    purpose: str
    dice: int = 1
    sides: int = 6
    """0 if it depends on the occasion."""

    def __str__(self) -> str:
        return f"{self.dice}d{self.sides}" if self.sides else "as needed"


THROWS = {
    "flee": Throw("FP-11", "to flee the invasion", 2),
    "follow": Throw("FP-14", "to see whether a Rival follows"),
    "licence": Throw("FP-16", "to see whether a licence is needed"),
    "licence fee": Throw("FP-16", "for the price of the licence"),
    "forgery": Throw("FP-16", "to forge the licence"),
    "seizure": Throw("FP-20", "to keep the ship from its creditors", 2),
    "find patron": Throw("FP-24", "to find a Patron"),
    "recruit": Throw("FP-27", "to recruit"),
    "track": Throw("FP-29", "to track a Rival"),
    "repair": Throw("FP-30", "to repair an item"),
    "rumours": Throw("FP-34", "to turn Rumours into a Quest"),
    "rival check": Throw("FP-36", "to avoid Rivals"),
    "enemy count": Throw("FP-42", "for the number of enemies", 2),
    "unique check": Throw("FP-44", "for a Unique Individual", 2),
    "side": Throw("FP-46", "for the crew's table edge", 1, 4),
    "contest": Throw("FP-03", "for the automatic battle", 2),
    "wounds": Throw("FP-03", "for a member's luck in the automatic battle"),
    "new rival": Throw("FP-52", "to avoid making a Rival"),
    "rival quits": Throw("FP-53", "to be rid of the Rival"),
    "quest": Throw("FP-55", "for the Quest's progress"),
    "quest moves": Throw("FP-56", "to see whether the Quest moves on"),
    "pay": Throw("FP-58", "for pay"),
    "threat": Throw("FP-62", "to see whether an invasion follows", 2),
    "admission": Throw("FP-66", "to get on the course", 2),
    "lot": Throw("FP-06", "to draw lots", 1, 0),
    "amount": Throw("FP-09", "for the size of an effect", 1, 0),
}


def throws(data: Data) -> dict[str, Throw]:
    return {name: Throw("FP-08", f"on the {name} table", *t.dice) for name, t in data.tables.items()} | THROWS


@cache
def chance(dice: int, need: int) -> float:
    """That so many d6 come to `need` or more."""
    totals = Counter(map(sum, product(range(1, 7), repeat=dice)))
    return sum(ways for total, ways in totals.items() if total >= need) / totals.total()


class Typed:
    """What a player rolled by hand, handed out in the order that it was written."""

    def __init__(self, orders: Orders, data: Data, judge: Judge) -> None:
        self.dice: dict[str, list[int]] = {}
        self.results: dict[str, list[Line]] = {}
        self.places: dict[str, Where] = {}
        known = throws(data) if orders.rolls else {}
        for written, faces in sorted(orders.rolls.items()):
            where: Where = ("rolls", written)
            if name := Names.of("a roll", known).find(written, judge, where, "FP-06"):
                self._accept(name, known[name], faces, judge, where)
        for written, results in sorted(orders.results.items()):
            where = ("results", written)
            if name := Names.of("a table", data.tables).find(written, judge, where, "FP-08"):
                self.places.setdefault(name, where)
                for at, result in enumerate(results):
                    if fault := effect_fault(result.effects, data.tables):
                        judge.refuse((*where, at, "effects"), fault, "FP-08")
                    else:
                        self.results.setdefault(name, []).append(Line(result.text, result.effects))

    def _accept(self, name: str, throw: Throw, faces: list[int], judge: Judge, where: Where) -> None:
        faces = [face or throw.sides for face in faces] if throw.sides in (10, 100) else faces
        each = " Type each die, as in [3, 4]." * (throw.dice > 1)
        if name in self.dice:
            judge.refuse(where, f"`{name}` is typed twice. Put all its dice in one list.", "FP-06")
        elif wrong := [face for face in faces if not 1 <= face <= (throw.sides or 100)]:
            die = f"A d{throw.sides}" if throw.sides else "A die"
            judge.refuse(where, f"{die} cannot roll {wrong[0]}.{each}", "FP-06")
        elif len(faces) % throw.dice:
            judge.refuse(where, f"`{name}` is {throw}.{each}", "FP-06")
        else:
            self.dice[name], self.places[name] = list(faces), where

    def take(self, name: str, count: int, sides: int) -> list[int] | None:
        faces = self.dice.get(name, [])[:count]
        if len(faces) < count or max(faces) > sides:
            return None
        del self.dice[name][:count]
        return faces

    def unused(self) -> dict[str, str]:
        """By name, as they were typed."""
        dice = {name: ", ".join(map(str, faces)) for name, faces in self.dice.items() if faces}
        return {name: lines[0].title for name, lines in self.results.items() if lines} | dice
