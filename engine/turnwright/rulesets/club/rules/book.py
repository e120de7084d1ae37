"""The GM's rules with their defaults filled in, and the meaning of every name that they may use."""

import ast
import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple, TypeVar

from msgspec import structs

from turnwright.core import Names, name_key, shown
from turnwright.rulesets.club.model import options
from turnwright.rulesets.club.model.options import Effects, Formula, Rule, Subject
from turnwright.rulesets.club.model.state import Club, Counts
from turnwright.rulesets.club.rules.facts import FACTS, Fact, Need, Scope, turn_of
from turnwright.rulesets.club.rules.formulas import (
    FUNCTIONS,
    OWNERS,
    PLACEHOLDER,
    SUMS,
    FormulaError,
    as_written,
    called,
    parsed,
    span,
)

T = TypeVar("T")

NAMED = ("player", "rival", "place")
"""In braces, these give a name and not a number."""
_MOST_PARTS = 200
_PARTS_OF_A_VALUE = 10
"""What each use of a named value counts for, which also keeps a chain of them short."""
_NEEDS: dict[str, Need] = {"rival": "rival", "owner": "place", "leader": "rank", "nearby": "place"}
_MEANT = {"no": "not ", "most": "", "fewest": "-", "least": "-"} | {f"{it}s": f"{it}'s " for it in OWNERS}
"""What a GM means by a word before a name."""
_OF_A_COUNTER: dict[str, tuple[str, tuple[Need, ...]]] = {
    "player": ("their", ()),
    "team": ("their {team}'s", ()),
    "campaign": ("the campaign's", ()),
    "place": ("the {place}'s", ("place",)),
    "army": ("their {army}'s", ("place",)),
}


class _UnknownNameError(Exception):
    """With the name's key."""


class Shape(NamedTuple):
    """What can be known of a formula without working it out."""

    needs: frozenset[Need]
    parts: int


class Book:
    def __init__(self, club: Club) -> None:
        self.club, self.options = club, club.options
        rules = club.options
        others = rules.challenges or rules.fixtures or rules.armies or rules.claims
        # A campaign that names no way to start a battle gets the obvious one.
        attacks = not (others or rules.free_games) and bool(club.places)
        self.attacks = _given(attacks if rules.attacks is None else rules.attacks, options.Attacks)
        self.challenges = _given(rules.challenges, options.Challenges)
        self.fixtures = _given(rules.fixtures, options.Fixtures)
        self.armies = _given(rules.armies, options.Armies)
        self.claims = _given(rules.claims, options.Claims)
        self.arranges_battles = bool(self.attacks or self.challenges or self.fixtures or self.armies)
        free = not self.arranges_battles
        self.free_games = _given(free if rules.free_games is None else rules.free_games, options.FreeGames)
        self.counters = dict(sorted(rules.counters_in_full().items()))
        self.scores = dict.fromkeys(rules.scores, options.LIMIT)
        """Each with the most that it can be."""
        if isinstance(rules.scores, dict):
            self.scores = {name: n if isinstance(n, int) else 1 for name, n in sorted(rules.scores.items())}
        self.words: dict[str, str] = {}
        for thing, word in structs.asdict(rules.words).items():
            self.words[thing], self.words[plural(thing)] = word.partition("/")[0].strip(), plural(word)
        self.values = {name_key(name): formula for name, formula in rules.values.items()}
        self.spellings = {name_key(name): name for name in (*rules.values, *FACTS)}
        self.facts = {name_key(name): fact for name, fact in FACTS.items()}
        for _, name, fact in self.own_names():
            self.spellings[name_key(name)], self.facts[name_key(name)] = name, fact
        for thing in ("turn", "places", "battles", "armies"):
            self.facts.setdefault(name_key(self.words[thing]), FACTS[thing])
            self.spellings.setdefault(name_key(self.words[thing]), self.words[thing])
        self._shapes: dict[Formula, Shape] = {}

    def own_names(self) -> Iterator[tuple[tuple[str | int, ...], str, Fact]]:
        """Those that the GM has made up, each with where that was."""
        for tag in self.club.tags:
            words = f"the {{place}} is| marked {tag}"
            yield ("setup",), tag, Fact(words, partial(_is_tagged, tag), ("place",))
        for name, counter in self.counters.items():
            whose, needs = _OF_A_COUNTER[counter.of]
            yield (
                ("options", "counters", name),
                name,
                Fact(f"{whose} {name}", partial(self._count, name), needs),
            )
        for name, turns in sorted(self.options.phases.items()):
            yield ("options", "phases", name), name, Fact(f"the phase is| {name}", partial(_is_during, turns))
        for at, score in enumerate(self.scores):
            where = "options", "scores", score if isinstance(self.options.scores, dict) else at
            yield where, score, Fact(f"their {score} score", partial(_scored, score), ("result",))
            yield where, f"total {score}", Fact(f"their total {score}", partial(_scored_in_all, score))

    @property
    def standings(self) -> list[str]:
        """Unless the GM says, the places held and then the results."""
        return self.options.standings or [*["places"] * bool(self.club.places), "wins", "draws"]

    @property
    def on_any_day(self) -> list[str]:
        """What a player may do between battles."""
        kinds = {
            "make a challenge": self.challenges and self.challenges.any_time,
            "report a game": self.free_games,
            "take an action": any(action.any_time for action in self.options.actions.values()),
        }
        return [kind for kind, offered in kinds.items() if offered]

    @property
    def spares_homes(self) -> bool:
        """A home can be the stake of a challenge only if the formula for stakes names `home`."""
        stake = self.challenges.stake if self.challenges else None
        return stake is not None and "home" not in self.shape(stake).needs

    def say(self, text: str) -> str:
        """With the club's own word for each of `{place}`, `{battles}` and the like."""
        return PLACEHOLDER.sub(lambda found: self.words.get(found[1], found[0]), text)

    def spelt(self, text: str) -> str:
        return self.spellings[name_key(text)]

    def table(self, text: str) -> str | None:
        return next((name for name in self.options.tables if name_key(name) == name_key(text)), None)

    def holders(self, counter: str, on: Scope) -> list[tuple[str, Counts]]:
        """Whoever or whatever has that counter here, each with all its counters."""
        club = self.club
        match self.counters[counter].of:
            case "player":
                return [(each, club.players[each].counters) for each in on.who]
            case "team":
                teams = dict.fromkeys(club.players[each].team for each in on.who)
                return [(team, club.teams[team]) for team in teams if team]
            case "place":
                return [(on.place, club.places[on.place].counters)] if on.place else []
            case "army":
                return [
                    (army.owner, army.counters) for army in club.armies_at(on.place) if army.owner in on.who
                ]
        return [("", club.counters)]

    def fresh(self, of: str, had: Counts) -> Counts:
        """The counters of one holder, with any that it lacks at their starting amounts."""
        return {name: had.get(name, each.start) for name, each in self.counters.items() if each.of == of}

    def shape(self, formula: Formula, within: tuple[str, ...] = ()) -> Shape:
        """Raises FormulaError if it could not be worked out."""
        if formula not in self._shapes:
            try:
                shape = self._shape(parsed(formula), within)
            except _UnknownNameError as error:
                name = as_written(formula, str(error))
                message = f"{shown(name)} is not a name that these rules know. {self._advice(name)}"
                raise FormulaError(message) from None
            if shape.parts > _MOST_PARTS:
                raise FormulaError(
                    f"With its named values written out, this has over {_MOST_PARTS} parts. Make it simpler."
                )
            self._shapes[formula] = shape
        return self._shapes[formula]

    def _shape(self, node: ast.AST, within: tuple[str, ...]) -> Shape:
        if isinstance(node, ast.Name):
            return self._shape_of_name(node.id, within)
        parts = node.args if isinstance(node, ast.Call) else ast.iter_child_nodes(node)
        shapes = [self._shape(part, within) for part in parts if isinstance(part, ast.expr)]
        needs = {need for shape in shapes for need in shape.needs}
        match node:
            case ast.BinOp(op=ast.Div() | ast.Mod(), right=ast.Constant(0)):
                raise FormulaError("This divides by zero. Divide by another number.")
            case ast.Call():
                needs = _needs_of_call(node, needs)
        return Shape(frozenset(needs), 1 + sum(shape.parts for shape in shapes))

    def _shape_of_name(self, key: str, within: tuple[str, ...]) -> Shape:
        if key in within:
            circle = " needs ".join(self.spellings[each] for each in (*within[within.index(key) :], key))
            raise FormulaError(f"This is circular: {circle}. Work one of them out in another way.")
        if key in self.values:
            shape = self.shape(self.values[key], (*within, key))
            return Shape(shape.needs, shape.parts + _PARTS_OF_A_VALUE)
        if key not in self.facts:
            raise _UnknownNameError(key)
        return Shape(frozenset(self.facts[key].needs), 1)

    def _advice(self, name: str) -> str:
        first, _, rest = name.partition(" ")
        if name.lower() in ("any", "all", "anywhere"):
            return "To allow any, write `yes`."
        if first.lower() in _MEANT and name_key(rest) in self.spellings:
            return f"Write `{_MEANT[first.lower()]}{rest}`."
        if Names.of("a place", self.club.places).matches(name, exactly=True):
            return "To single out a place, give it a tag. Then use that tag, or `held(…)` with it."
        hint = Names.of("a name", self.spellings.values()).suggestion(name)
        hint = f"{hint} " * hint.startswith("Did you mean")
        return f"{hint}If it is a new one, add it to `counters`, `scores`, `tags` or `values`."

    def _count(self, counter: str, club: Club, on: Scope) -> int:
        had = sum(counts[counter] for _, counts in self.holders(counter, on))
        return had + on.paid.get(counter, 0) if on.paid else had


def plural(word: str) -> str:
    if "/" in word:
        return word.partition("/")[2].strip()
    return re.sub(r"(?<=[^aeiou])y$", "ie", word) + ("es" if re.search("(s|x|z|ch|sh)$", word) else "s")


def subject_of(rule: Rule) -> Subject | None:
    """None for a rule that applies once to a battle, as its attacker sees it."""
    if rule.when == "battle" and rule.each in (None, "campaign"):
        return None
    return rule.each or "player"


def formulas_in(effects: Effects) -> Iterator[tuple[tuple[str, ...], Formula]]:
    """Each with its keys."""
    for verb in options.CHANGES:
        yield from (((verb, name), formula) for name, formula in sorted(getattr(effects, verb).items()))
    if effects.influence is not None:
        yield ("influence",), effects.influence
    yield from ((("say", text), text) for text in PLACEHOLDER.findall(effects.say or "") if text not in NAMED)


def _needs_of_call(node: ast.Call, inner: set[Need]) -> set[Need]:
    name = called(node)
    if name == "dice" and len(node.args) == 2 and all(isinstance(each, ast.Constant) for each in node.args):
        return {"dice"}
    fewest, most = FUNCTIONS.get(name, (1, 1))
    if name not in (*FUNCTIONS, *OWNERS):
        raise FormulaError(f"This name takes no brackets. {Names.of('', FUNCTIONS).suggestion(name)}")
    if not fewest <= len(node.args) <= most:
        wanted = "one value" if most == 1 else f"{fewest} to {most} values, with commas between"
        raise FormulaError(f"`{name}` takes {wanted}.")
    if name in SUMS:
        if inner & {"sum", "dice"}:
            raise FormulaError(f"`{name}` cannot hold dice, or another sum. Use a rule with `for: holding`.")
        inner = (inner if name == "opponents" else inner - {"place", "home"}) | {"sum"}
    return inner | {_NEEDS[name]} if name in _NEEDS else inner


def _given(setting: T | bool, usual: type[T]) -> T | None:
    return (usual() if setting else None) if isinstance(setting, bool) else setting


def _is_tagged(tag: str, club: Club, on: Scope) -> bool:
    return on.place is not None and tag in club.places[on.place].tags


def _is_during(turns: str, club: Club, on: Scope) -> bool:
    return turn_of(club, on) in (span(turns) or ())


def _scored(score: str, club: Club, on: Scope) -> int:
    return sum(on.result.scores.get(each, {}).get(score, 0) for each in on.who) if on.result else 0


def _scored_in_all(score: str, club: Club, on: Scope) -> int:
    return sum(club.players[each].totals.get(score, 0) for each in on.who)
