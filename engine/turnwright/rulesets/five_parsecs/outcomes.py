"""Carrying out what a row says. Effects apply at once, and a choice waits for the player (FP-09)."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from turnwright.core import Names, counted
from turnwright.rulesets.five_parsecs import fortunes, wording
from turnwright.rulesets.five_parsecs.effects import MODIFIERS, STATS, Effect, effects_of, options_of
from turnwright.rulesets.five_parsecs.model import Dilemma, Item, Member, Modifier
from turnwright.rulesets.five_parsecs.tables import Line, table_name
from turnwright.rulesets.five_parsecs.turn import Turn

_MOST_TABLES = 10
"""That one row may lead to, so that tables which roll each other come to an end."""


@dataclass
class Outcome:
    turn: Turn
    line: Line
    member: Member | None
    """Whom it befalls. Drawn by lot when an effect first needs somebody."""
    tables_left: int = _MOST_TABLES
    news: list[Callable[[], None]] = field(default_factory=list)
    """Headlines, which follow the row that caused them."""

    def sentences(self) -> list[str]:
        line, crew = self.line, self.turn.crew
        if len(options_of(line.effects)) > 1:
            number = crew.next_serial()
            crew.dilemmas.append(
                Dilemma(number, self.turn.number, line, self.member.id if self.member else None)
            )
            return [f"Choice {number} is yours: {wording.menu(line.effects)}."]
        said = []
        for effect in effects_of(line.effects):
            self.line = line  # A `roll` effect leaves another row there.
            said.append(_modify(self, effect) if effect.verb in MODIFIERS else self._do(effect))
        return list(filter(None, said))

    def _do(self, effect: Effect) -> str:
        if deed := _DEEDS.get(effect.verb):
            return deed(self, effect._replace(amount=fortunes.size(self.turn, effect.amount, effect.sides)))
        return ""

    def whom(self) -> Member | None:
        if self.member is None and self.turn.crew.members:
            self.member = self.turn.lot(self.turn.crew.members, "which member")
        return self.member if self.member in self.turn.crew.members else None


def befall(
    turn: Turn, line: Line, kind: str, rule: str, lead: str = "", member: Member | None = None, **details: Any
) -> None:
    """Applies a row, and tells of it."""
    outcome = Outcome(turn, line, member)
    with turn.because_of(kind):
        text = " ".join(filter(None, [lead, line.text, *outcome.sentences()]))
    turn.tell(kind, rule, text, **{"weight": "story", **details})
    for headline in outcome.news:
        headline()


def happen(turn: Turn, table: str, rule: str, lead: str = "", member: Member | None = None) -> Line:
    """Rolls on a table, and applies the row."""
    line = turn.consult(table, rule, member.name if member else "")
    befall(turn, line, table.replace(" ", "-"), rule, lead, member)
    return line


def _modify(outcome: Outcome, effect: Effect) -> str:
    turn, change = outcome.turn, wording.change(effect.verb, effect.amount)
    if effect.turns is None:
        here = turn.crew.here.modifiers
        here[effect.verb] = here.get(effect.verb, 0) + effect.amount
        return f"{change} on {turn.crew.world}."
    turn.crew.modifiers.append(Modifier(effect.verb, effect.amount, turn.number + effect.turns))
    if effect.turns:
        return f"{change} until the end of turn {turn.number + effect.turns}."
    # Those who play their battles by hand have no use for this one.
    return "" if effect.verb == "edge" else f"{change}."


def _credits(outcome: Outcome, effect: Effect) -> str:
    change = outcome.turn.earn(effect.amount)
    return f"{'Gains' if change > 0 else 'Loses'} ${abs(change)}." * bool(change)


def _debt(outcome: Outcome, effect: Effect) -> str:
    return f"The debt is now ${outcome.turn.crew.debt}." if outcome.turn.owe(effect.amount) else ""


def _hull(outcome: Outcome, effect: Effect) -> str:
    if not (ship := outcome.turn.crew.ship):
        return ""
    ship.hull = min(max(0, ship.hull + effect.amount), ship.full_hull)
    return f"The hull is at {ship.hull} of {ship.full_hull}."


def _people(
    gain: Callable[[Turn], str], lose: Callable[[Turn], str], outcome: Outcome, effect: Effect
) -> str:
    change = gain if effect.amount > 0 else lose
    return " ".join(filter(None, (change(outcome.turn) for _ in range(abs(effect.amount)))))


def _xp(outcome: Outcome, effect: Effect) -> str:
    if not (member := outcome.whom()) or member.bot:
        return ""
    member.xp = max(0, member.xp + effect.amount)
    return f"{member.name} now has {member.xp} XP."


def _drill(outcome: Outcome, effect: Effect) -> str:
    for member in outcome.turn.crew.members:
        member.xp = 0 if member.bot else max(0, member.xp + effect.amount)
    return f"{effect.amount:+} XP for all but Bots."


def _stat(outcome: Outcome, effect: Effect) -> str:
    if not (member := outcome.whom()):
        return ""
    stat: Any = effect.verb
    most = max(member.stats[stat], outcome.turn.data.stats[stat].most)
    member.stats[stat] = min(max(0, member.stats[stat] + effect.amount), most)
    return f"{member.name} now has {stat.title()} {member.stats[stat]}."


def _sick(outcome: Outcome, effect: Effect) -> str:
    """Healing that names nobody goes to all who need it."""
    if effect.amount < 0 and outcome.member is None:
        patients = [member for member in outcome.turn.crew.members if member.sick]
    else:
        patients = [member for member in [outcome.whom()] if member and (member.sick or effect.amount > 0)]
    for member in patients:
        member.sick = max(0, member.sick + effect.amount)
    return " ".join(
        f"{m.name} is out for {counted(m.sick, 'turn')}." if m.sick else f"{m.name} is fit again."
        for m in patients
    )


def _part(outcome: Outcome, effect: Effect) -> str:
    turn, fate = outcome.turn, outcome.line.text

    def go(member: Member) -> None:
        if member in turn.crew.members:
            fortunes.part_with(turn, member, fate, dead=effect.verb == "dies")

    if member := outcome.whom():
        outcome.news.append(partial(go, member))
    return ""


def _item(outcome: Outcome, effect: Effect) -> str:
    outcome.turn.crew.stash.append(item := Item(effect.words or outcome.line.title))
    return f"Into the stash: {item.name}." if effect.words else ""


def _mishap(outcome: Outcome, effect: Effect) -> str:
    """A member's own gear, if the row is about a member. Mending takes whatever is broken."""
    crew, mending = outcome.turn.crew, effect.verb == "mend"
    pool = outcome.member.gear if outcome.member and not mending else crew.items
    if not (items := [item for item in pool if item.damaged == mending]):
        return ""
    item = outcome.turn.lot(items, "which item")
    if effect.verb == "theft":
        crew.discard(item)
        return f"The {item.name} is gone."
    item.damaged = not mending
    return f"The {item.name} is {'mended' if mending else 'damaged'}."


def _roll(outcome: Outcome, effect: Effect) -> str:
    if not outcome.tables_left:
        return ""
    outcome.tables_left -= 1
    table = table_name(effect.words, outcome.turn.data.tables)
    outcome.line = line = outcome.turn.consult(table, "FP-09")
    return " ".join([line.text, *outcome.sentences()])


def _counter(outcome: Outcome, effect: Effect) -> str:
    counters = outcome.turn.crew.counters
    name = next(iter(Names.of("a counter", counters).matches(effect.words, exactly=True)), effect.words)
    counters[name] = max(0, counters.get(name, 0) + effect.amount)
    return f"{name[0].upper()}{name[1:]}: {counters[name]}."


def _evidence(outcome: Outcome, effect: Effect) -> str:
    outcome.turn.crew.evidence = True
    return "It is Invasion Evidence."


def _disaster(outcome: Outcome, effect: Effect) -> str:
    wreck = partial(fortunes.lose_ship, outcome.turn, "it will never fly again", "FP-09")
    outcome.news.append(wreck if effect.verb == "wreck" else partial(fortunes.threaten, outcome.turn))
    return ""


_DEEDS: dict[str, Callable[[Outcome, Effect], str]] = {
    "credits": _credits,
    "debt": _debt,
    "hull": _hull,
    "rumours": lambda outcome, effect: fortunes.hear_rumours(outcome.turn, effect.amount),
    "rivals": partial(_people, fortunes.make_rival, fortunes.lose_rival),
    "patrons": partial(_people, fortunes.make_patron, fortunes.lose_patron),
    "xp": _xp,
    "drill": _drill,
    **dict.fromkeys(STATS, _stat),
    "sick": _sick,
    **dict.fromkeys(("dies", "leaves"), _part),
    "recruit": lambda outcome, _: fortunes.recruit(outcome.turn),
    "item": _item,
    **dict.fromkeys(("damage", "mend", "theft"), _mishap),
    "offer": lambda outcome, _: fortunes.make_offer(outcome.turn),
    "quest": lambda outcome, _: fortunes.begin_quest(outcome.turn),
    "roll": _roll,
    "counter": _counter,
    "evidence": _evidence,
    **dict.fromkeys(("invasion", "wreck"), _disaster),
}
