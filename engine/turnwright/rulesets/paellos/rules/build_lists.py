"""A planet's build list, judged and priced (PAE-09 to PAE-20)."""

from typing import Literal

from msgspec import Struct

from turnwright.core import Where, listed, name_key, shown
from turnwright.rulesets.paellos.model.data import GF
from turnwright.rulesets.paellos.model.orders import Work
from turnwright.rulesets.paellos.model.pieces import Partial, Unit
from turnwright.rulesets.paellos.rules import wording
from turnwright.rulesets.paellos.rules.context import Command, Turn
from turnwright.rulesets.paellos.rules.lookup import find_kind, name_fault, unit_names


class Job(Struct, frozen=True):
    """One item of a build list: `count` things at `price` each, of which `paid` was paid on earlier turns."""

    where: Where
    action: Literal["build", "repair", "invest", "abandon"]
    type: str = ""
    count: int = 0
    price: int = 0
    paid: int = 0
    name: str | None = None
    ship: Unit | None = None

    @property
    def cost(self) -> int:
        return self.count * self.price - self.paid

    @property
    def label(self) -> str:
        if self.ship:
            return f"the repair of {self.ship.label}"
        return "the investment" if self.action == "invest" else wording.several(self.count, self.type)

    def finished_by(self, credits: int) -> int:
        return (self.paid + credits) // self.price if self.price else 0


class Yard(Struct):
    """One planet's work for the turn. Every job but the last is paid in full."""

    planet: str
    credits: int
    jobs: list[Job] = []

    @property
    def firm(self) -> int:
        return sum(job.cost for job in self.jobs[:-1])

    @property
    def flexible(self) -> int:
        """What the last job takes if no fuel is needed."""
        return min(self.jobs[-1].cost, self.credits - self.firm) if self.jobs else 0

    @property
    def spare(self) -> int:
        return self.credits - self.firm - self.flexible

    def funding(self, last: int) -> list[tuple[Job, int]]:
        return [(job, last if job is self.jobs[-1] else job.cost) for job in self.jobs]


class BuildList:
    """Reads a list from top to bottom, keeping track of the unfinished work that each item would find."""

    def __init__(self, turn: Turn, command: Command, planet: str, names_taken: set[str]) -> None:
        self._sector, self._command, self._judge = turn.sector, command, command.judge
        self._planet, self._blockaded = planet, planet in turn.blockaded
        self._names_taken = names_taken
        self._partial: Partial | None = self._sector.planets[planet].partial
        self._yard = Yard(planet, self._sector.planets[planet].funds)

    def read(self, items: list[str | Work], where: Where) -> Yard:
        jobs: list[Job] = []
        for position, item in enumerate(items):
            heard = len(self._judge.problems)
            if job := self._job(Work(type=item) if isinstance(item, str) else item, (*where, position), jobs):
                jobs.append(job)
            elif any(problem.severity == "error" for problem in self._judge.problems[heard:]):
                self._command.unclear.add(self._planet)
        for job in jobs:
            self._yard.jobs.append(job)
            spent = self._yard.firm
            if spent + job.cost > self._yard.credits and (job is not jobs[-1] or job.action == "invest"):
                self._overspent(job, spent)
                break
        return self._yard

    def _overspent(self, job: Job, spent: int) -> None:
        earlier = [each.label for each in self._yard.jobs[:-1] if each.cost]
        has = f"{self._planet} has {wording.credits(self._yard.credits)}"
        short = f"not enough for {job.label} ({job.cost})"
        if earlier:
            short = f"enough for {listed(earlier)} ({spent}), but not for {job.label} ({job.cost}) as well"
        if job.action == "invest":
            self._yard.jobs.pop()
            self._judge.refuse(job.where, f"{has}: {short}. Invest less, or drop it.", "PAE-09")
        else:
            fix = "Only the last build may stay unfinished. Put this one last, or drop it."
            self._judge.refuse(job.where, f"{has}: {short}. {fix}", "PAE-13")
        self._command.unclear.add(self._planet)

    def _job(self, item: Work, where: Where, earlier: list[Job]) -> Job | None:
        asked = [value for value in (item.type, item.repair, item.invest, item.abandon) if value is not None]
        if not asked and not item.name:
            # The reader drops a value that it refuses, and has then said why.
            self._judge.warn(where, "This item is empty, so it does nothing.", "PAE-06")
        elif len(asked) != 1 or (item.name and not item.type):
            message = (
                "Each item does one thing: a unit, {type: …, name: …}, "
                "{repair: …}, {invest: …} or {abandon: true}."
            )
            self._judge.refuse(where, message, "PAE-06")
        elif item.abandon is not None or name_key(item.type or "") == "abandon":
            return self._abandon(where) if item.abandon is not False else None
        elif item.type is not None:
            return self._build(item.type, item.name, where)
        elif self._allowed_under_blockade(where):
            if item.repair is not None:
                return self._repair(item.repair, where, earlier)
            return self._invest(item.invest or 0, where, earlier)
        return None

    def _allowed_under_blockade(self, where: Where, kind: str = "") -> bool:
        if kind != GF and self._blockaded:
            self._judge.refuse(
                where, f"{self._planet} is blockaded, so it can build only GF. Drop this.", "PAE-17"
            )
            return False
        return True

    def _abandon(self, where: Where) -> Job | None:
        if self._partial is None:
            self._judge.warn(where, f"{self._planet} has no unfinished work to abandon.", "PAE-20")
            return None
        self._partial = None
        return Job(where, "abandon")

    def _build(self, text: str, name: str | None, where: Where) -> Job | None:
        sector, judge = self._sector, self._judge
        verb, _, rest = text.partition(" ")
        if verb.lower() in ("repair", "invest") and not sector.tables.unit_names().matches(text):
            judge.refuse(
                where, f"Write this with a colon, in braces: {{{verb.lower()}: {rest or '…'}}}.", "PAE-06"
            )
            return None
        found = find_kind(sector.tables, text, judge, where)
        count, kind = found or (0, "")
        if not count or not self._allowed_under_blockade(where, kind):
            return None
        if kind != GF and not sector.may_build(self._command.player, kind):
            judge.refuse(
                where, f"You may not build the {kind} in this campaign. Choose another unit.", "PAE-01"
            )
            return None
        resumed = self._partial if self._partial and self._partial.builds(kind) else None
        if name and not (resumed and name == resumed.name):
            if fault := name_fault(sector.tables, self._command.player, name, self._names_taken, kind, count):
                judge.refuse((*where, "name"), fault, "PAE-06")
            self._names_taken.add(name_key(name))
        self._partial = None
        paid, name = (resumed.paid, name or resumed.name) if resumed else (0, name)
        return Job(where, "build", kind, count, sector.tables.price(kind), paid, name)

    def _repair(self, text: str, where: Where, earlier: list[Job]) -> Job | None:
        sector, judge, partial = self._sector, self._judge, self._partial
        ships = sector.ships(sector.fleet(self._command.player, self._planet).units)
        names = unit_names(sector, ships, f"one of your ships in orbit of {self._planet}")
        if (found := names.find(text, judge, (*where, "repair"), "PAE-18")) is None:
            return None
        done = [job.ship for job in earlier]
        fitting = [ship for ship in ships if ship.answers_to(found) and ship.scarred and ship not in done]
        if not fitting:
            judge.refuse(
                where, f"{shown(text)} needs no repair: only a scarred ship does. Drop this.", "PAE-18"
            )
            return None
        ship = next((ship for ship in fitting if partial and partial.ship == ship.id), fitting[0])
        if partial and partial.ship != ship.id:
            message = (
                f"{self._planet} has unfinished work: {wording.work(sector, partial)}. "
                "Finish it earlier in this list, or abandon it before the repair."
            )
            judge.refuse(where, message, "PAE-20")
            return None
        self._partial = None
        price = sector.tables.repair_price(ship.type)
        return Job(where, "repair", ship.type, 1, price, partial.paid if partial else 0, ship=ship)

    def _invest(self, credits: int, where: Where, earlier: list[Job]) -> Job | None:
        price, cap = self._sector.tables.figures.investment_cost, self._sector.options.investment_cap
        count, odd = divmod(credits, price)
        invested = sum(job.count for job in earlier if job.action == "invest")
        reached = self._sector.planets[self._planet].credits + invested
        if odd:
            options = listed((str(n * price) for n in (count, count + 1) if n), "or")
            self._judge.refuse(
                where, f"Investment comes in steps of {price} credits. Invest {options}.", "PAE-15"
            )
        elif count and cap is not None and reached + count > cap:
            message = (
                f"Investment cannot take production past {cap} in this campaign. Invest less, or drop it."
            )
            self._judge.refuse(where, message, "PAE-15")
        elif count:
            return Job(where, "invest", count=count, price=price)
        return None
