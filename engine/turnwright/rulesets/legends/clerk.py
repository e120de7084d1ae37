"""Reading one faction's orders: what their names mean, and what becomes of one that fails (LEG-03)."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from turnwright.core import Judge, Names, Where, name_key, shown
from turnwright.rulesets.legends import wording
from turnwright.rulesets.legends.model import Force, Unit
from turnwright.rulesets.legends.turn import Turn

T = TypeVar("T")


class OrderError(Exception):
    """An order cannot be carried out as things stand. It has changed nothing."""

    def __init__(self, message: str, rule: str | None = None, *where: str | int) -> None:
        self.message, self.rule, self.where = message, rule, where


class MistakeError(OrderError):
    """An order could never be carried out, on any day. Look for these before any other fault."""


def require(condition: object, message: str, rule: str | None, *where: str | int) -> None:
    if not condition:
        raise OrderError(message, rule, *where)


def find(names: Names[T], text: str, *where: str | int) -> T:
    judge = Judge()
    if (found := names.find(text, judge, ())) is None:
        raise MistakeError(judge.problems[0].message, None, *where)
    return found


def find_counted(names: Names[T], text: str, *where: str | int) -> tuple[int, T]:
    count, name = names.split_count(text)
    if not 1 <= count <= 1000:
        raise MistakeError(f"{shown(text)} needs a number from 1 to 1,000.", None, *where)
    return count, find(names, name, *where)


def unit_names(units: Iterable[Unit], what: str) -> Names[str]:
    """Ids by id, name or former name, and types by type."""
    names: dict[str, str] = {}
    for unit in units:
        names = dict.fromkeys(unit.former, unit.id) | names
        names |= {unit.name or unit.id: unit.id, unit.id: unit.id, unit.type: unit.type}
    return Names(what, names)


def pick_units(units: list[Unit], texts: list[str], holder: str, *where: str | int) -> list[Unit]:
    """Those that a list of names, ids and types means. Of one type, the unnamed go first."""
    names, wanted = unit_names(units, f"a unit of {holder}"), []
    for position, text in enumerate(texts):
        try:
            wanted.append((position, *find_counted(names, text, *where, position)))
        except MistakeError as error:  # The unit may be there on another day.
            raise OrderError(error.message, None, *error.where) from None
    ids, taken = {unit.id for unit in units}, set[str]()
    for position, count, key in sorted(wanted, key=lambda each: each[2] not in ids):
        fits = [unit for unit in units if key in (unit.id, unit.type) and unit.id not in taken]
        message = f"{shown(texts[position])} asks for {count}, but {holder} has {len(fits)} left to choose."
        require(count <= len(fits), message, None, *where, position)
        taken |= {unit.id for unit in sorted(fits, key=lambda unit: unit.name is not None)[:count]}
    return [unit for unit in units if unit.id in taken]


class Clerk:
    """`root` is where the orders are in this turn's file, or None if they came in an earlier one."""

    def __init__(self, turn: Turn, player: str, root: Where | None = None, sent: int = 0) -> None:
        self.turn, self.galaxy, self.player, self.root = turn, turn.galaxy, player, root
        self.faction = turn.galaxy.factions[player]
        self.sent = sent or turn.galaxy.day
        self.name = turn.name(player)

    @contextmanager
    def order(self, *where: str | int) -> Iterator[None]:
        try:
            yield
        except OrderError as error:
            self.fail((*where, *error.where), error)

    def fail(self, where: Where, error: OrderError) -> None:
        """A check refuses what is sure to fail. Rivals may change a later day, so there it warns."""
        if self.turn.step.rehearsal and self.root is not None and not self.turn.is_proofread:
            self.turn.step.judges[self.player].refuse((*self.root, *where), error.message, error.rule)
            return
        which = "an order from an earlier turn" if self.root is None else "this"
        self.warn(
            where, f"As things stand, {which} fails on day {self.galaxy.day}. {error.message}", error.rule
        )
        self.tell("skipped", error.rule or "LEG-03", f"An order of {self.name} is skipped. {error.message}")

    def warn(self, where: Where, message: str, rule: str | None) -> None:
        if self.turn.step.rehearsal:
            place = () if self.root is None else (*self.root, *where)
            self.turn.step.judges[self.player].warn(place, message, rule)

    def tell(self, kind: str, rule: str, text: str, place: str | None = None) -> None:
        self.turn.tell(kind, rule, text, self.player, place=place)

    def system(self, text: str, *where: str | int) -> str:
        if text in self.galaxy.systems:
            return text
        if (seat := name_key(text)) not in ("capital", "stronghold"):
            return find(Names.of("a system", self.galaxy.systems), text, *where)
        name: str = getattr(self.faction, seat)
        require(name, f"You have no {seat}. Name a system.", None, *where)
        return name

    def own_system(self, text: str, *where: str | int) -> str:
        name = self.system(text, *where)
        require(self.galaxy.systems[name].owner == self.player, f"{name} is not yours.", None, *where)
        return name

    def rival(self, text: str, *where: str | int) -> str:
        player = find(self.turn.step.players, text, *where)
        if player == self.player:
            raise MistakeError("That is you. Name another player.", None, *where)
        require(not self.galaxy.factions[player].out, f"{self.turn.name(player)} is out.", None, *where)
        return player

    def force_names(self) -> Names[str]:
        """Every system of the faction has a garrison, if only an empty one. A check knows lost forces too."""
        known = [f for f in self.turn.forces_known if f.owner == self.player and self.turn.step.rehearsal]
        forces = [*known, *self.galaxy.forces_of(self.player)]
        names = {old: force.name for force in forces for old in force.former}
        names |= {force.name: force.name for force in forces}
        garrisons = (f"{name} Garrison" for name in self.galaxy.systems_of(self.player))
        return Names("a force of yours", names | {name: name for name in garrisons})

    def force_name(self, text: str, *where: str | int) -> str:
        names = self.force_names()
        if not names.matches(text):
            systems = Names.of("", self.galaxy.systems).matches(text.lower().removesuffix("garrison"))
            if len(systems) == 1:
                raise OrderError(f"{systems[0]} is not yours, so you have no garrison there.", None, *where)
        return find(names, text, *where)

    def force(self, text: str, *where: str | int) -> Force:
        name = self.force_name(text, *where)
        for force in self.galaxy.forces_of(self.player):
            if force.name == name and force.units:
                return force
        raise OrderError(f"{name} has no units.", None, *where)

    def check_name_is_free(self, name: str, *where: str | int) -> None:
        key = name_key(name)
        if key in ("all", "none") or key.endswith("garrison") or key in map(name_key, self.galaxy.systems):
            raise MistakeError(
                f"{shown(name)} has a meaning of its own in orders. Choose another name.", None, *where
            )
        taken = [force.name for force in self.galaxy.forces_of(self.player)]
        taken += [each for unit in self.galaxy.units_of(self.player) for each in (unit.name, unit.id) if each]
        places = [self.galaxy.systems[each] for each in self.galaxy.systems_of(self.player)]
        taken += [job.name for place in places for job in (*place.jobs, *place.queue) if job.name]
        taken += self.galaxy.tables.units
        message = f"{shown(name)} is already the name of a force, a unit or a type. Choose another."
        require(key not in map(name_key, taken), message, None, *where)

    def shortfall(self, kc: int, su: int = 0) -> str:
        """Cash stops at 0, or under Deficit Spending at its limit (LEG-68)."""
        cash = self.faction.kc + self.galaxy.perks(self.player).overdraft
        short = max(0, kc - cash) * (kc > 0), max(0, su - self.faction.su)
        return wording.goods(*short) if any(short) else ""

    def pay(self, what: str, kc: int, su: int, rule: str) -> None:
        short = self.shortfall(kc, su)
        message = f"{what} costs {wording.goods(kc, su)}, and you are {short} short by then."
        require(not short, f"{message} Drop something, or put it under `later`.", rule)
        self.turn.credit(self.player, kc=-kc, su=-su)
