"""Finding the mistakes in a GM's rules before anybody plays, so that none can stop a turn."""

import re
from collections.abc import Collection
from itertools import pairwise

from turnwright.core import Judge, Names, Where, name_key, shown
from turnwright.rulesets.club.model.options import CHANGES, Amounts, Effects, Formula, RollTable, Rule
from turnwright.rulesets.club.rules.book import Book, formulas_in, subject_of
from turnwright.rulesets.club.rules.facts import FACTS, Need
from turnwright.rulesets.club.rules.formulas import FUNCTIONS, OWNERS, FormulaError, is_name, span
from turnwright.rulesets.club.rules.tables import effects_of, rows_of, sides_of

Given = frozenset[str]
"""The needs that can be met where a formula stands."""

_PLAYER: Given = frozenset({"rank", "sum"})
_RIVAL, _PLACE = _PLAYER | {"rival"}, _PLAYER | {"rival", "place"}
_BATTLE = _PLACE | {"battle"}
_RESULT = _BATTLE | {"result"}
_DICE: Given = frozenset({"dice"})
_AT = (
    dict.fromkeys(("result", "win", "draw", "loss", "unplayed"), _RESULT)
    | dict.fromkeys(("battle", "refusal"), _BATTLE)
    | dict.fromkeys(("unopposed", "capture", "lost place"), _PLACE)
)
_LACKING: dict[Need, str] = {
    "result": (
        "asks about a battle's result, and there is none here. For a score over all battles, put `total` "
        "before it."
    ),
    "battle": "asks about a battle, and there is none here. Use it in a rule such as `when: win`.",
    "place": "asks about a place, and there is none here. Add it up with `held(…)`, or use `for: holding`.",
    "rival": "asks about a rival, and there is none here. Use `leader's`, or a rule such as `when: win`.",
    "dice": (
        "rolls dice, but players must be able to know this beforehand. Roll into a counter at `turn start`."
    ),
    "amount": "asks for a player's choice. Use it in the cost or effects of an action that has an `amount`.",
    "rank": "is circular, since ranks come from the standings. Rank by something else.",
}
_MOST_WORK = 1_500_000
"""Parts of formulas that a turn may have to work out."""


def check_rules(book: Book, judge: Judge) -> None:
    checker = _Checker(book, judge)
    checker.names()
    if not checker.refused:
        checker.settings()
        checker.ways_to_battle()
        checker.rules_and_tables()
    if not judge.errors:
        _warn_of_surprises(book, judge)


def _warn_of_surprises(book: Book, judge: Judge) -> None:
    """Rules that can be played, but seldom do what was meant."""
    for at, rule in enumerate(book.options.rules):
        if rule.when == "turn start" and rule.roll and not rule.each:
            message = "This rolls once for each player. Add `for: campaign` for one roll, or `for: player`."
            judge.warn(("options", "rules", at), message)
        if rule.when == "battle" and rule.say and not book.arranges_battles:
            message = "A free game is reported after it is played, so this is said too late. Use `about`."
            judge.warn(("options", "rules", at), message)
    for name, table in sorted(book.options.tables.items()):
        if dice := re.fullmatch(r"(\d*)d(\d+)", str(table.dice).lower()):
            count = int(dice[1] or 1)
            for total in (count, count * int(dice[2])):
                if not any(total in numbers for _, numbers in rows_of(table)):
                    message = f"A roll of {total} has no result, so it takes the nearest. Give it one."
                    judge.warn(("options", "tables", name, "dice"), message)


class _Checker:
    def __init__(self, book: Book, judge: Judge) -> None:
        self.book, self.options, self.club, self.judge = book, book.options, book.club, judge
        self.work = 0
        self.refused: set[tuple[Where, str]] = set()
        self.rolled: set[tuple[str, Given, bool]] = set()

    def refuse(self, where: Where, message: str) -> None:
        at = where if where[0] in ("options", "setup") else ("options", *where)
        if (at, message) not in self.refused:
            self.refused.add((at, message))
            self.judge.refuse(at, message)

    def names(self) -> None:
        taken = {
            name_key(name): "the formulas' own"
            for name in (*FACTS, *FUNCTIONS, *OWNERS, "dice", "player", "place")
        }
        values = ((("values", name), name) for name in sorted(self.options.values))
        for where, name in [*((where, name) for where, name, _ in self.book.own_names()), *values]:
            if name_key(name) in taken:
                self.refuse(
                    where,
                    f"{shown(name)} is already one of {taken[name_key(name)]} names. Choose another, such "
                    f"as {shown(f'club {name}')}.",
                )
            elif not is_name(name):
                message = (
                    "could not be used in a formula. Use letters and spaces, without and, or, not, if, "
                    "else or is."
                )
                self.refuse(where, f"{shown(name)} {message}")
            taken[name_key(name)] = "your"
        for name, counter in self.book.counters.items():
            if not counter.min <= counter.start <= counter.max:
                self.refuse(
                    ("counters", name), "`start` must lie between `min` and `max`. Change one of them."
                )
            self.requires(counter.of, ("counters", name, "of"))
        for name, turns in sorted(self.options.phases.items()):
            if not span(turns):
                self.refuse(
                    ("phases", name), f"{shown(turns)} is not a run of turns. Write it as `4`, `1-3` or `5+`."
                )

    def requires(self, thing: str | None, where: Where) -> None:
        """That the campaign has what a rule speaks of."""
        places = self.club.places, "places. List them under `places` in `setup`"
        had, fix = {
            "team": (self.club.teams, "teams. List them under `teams` in `setup`"),
            **dict.fromkeys(("place", "random place", "holding"), places),
            "ladder": (self.club.ladder, "a ladder. List the players under `ladder` in `setup`"),
            "army": (self.book.armies, "armies. Add `armies: yes` to `options`"),
        }.get(thing or "", (True, ""))
        if not had:
            self.refuse(where, f"This needs {fix}.")

    def formula(self, formula: Formula | None, given: Given, *where: str | int, times: int = 1) -> None:
        """`times` is how often it may be worked out for each player."""
        if formula is None:
            return
        try:
            shape = self.book.shape(formula)
        except FormulaError as error:
            self.refuse(where, str(error))
            return
        if lacking := next((need for need in _LACKING if need in shape.needs - given), None):
            self.refuse(where, f"{shown(str(formula))} {_LACKING[lacking]}")
        before, places = self.work, max(len(self.club.places), len(self.club.order))
        self.work += (
            shape.parts
            * len(self.club.order)
            * (max(times, places) + 6 * times if "sum" in shape.needs else times)
        )
        if before <= _MOST_WORK < self.work:
            self.refuse(
                where,
                "By here, the rules are too much work for a campaign of this size. Remove some, or some "
                "places.",
            )

    def amounts(self, amounts: Amounts, given: Given, *where: str | int) -> None:
        for name, formula in sorted(amounts.items()):
            self.formula(formula, given, *where, name)

    def known(self, name: str, among: Collection[str], what: str, *where: str | int) -> bool:
        if not (found := any(name_key(name) == name_key(each) for each in among)):
            hint = Names.of(what, among).suggestion(name) or "There are none yet, so add it."
            self.refuse(where, f"{shown(name)} is not {what}. {hint}")
        return found

    def cost(self, cost: Amounts, given: Given, *where: str | int, times: int) -> None:
        spendable = [name for name, each in self.book.counters.items() if each.of not in ("place", "army")]
        for name, formula in sorted(cost.items()):
            self.known(name, spendable, "a counter that a player can spend", *where, "cost", name)
            self.formula(formula, given, *where, "cost", name, times=times)

    def settings(self) -> None:
        options = self.options
        self.amounts(options.values, _RESULT | _DICE | {"amount"}, "values")
        if self.refused:
            return
        self.amounts(options.briefing, _BATTLE | _DICE, "briefing")
        self.amounts(options.prizes, _PLAYER, "prizes")
        self.formula(options.orders, _PLAYER, "orders")
        self.formula(options.initiative, _PLAYER | _DICE, "initiative")
        self.formula(options.victory, _PLAYER, "victory")
        self.formula(options.roll_off, _BATTLE | _DICE, "roll_off")
        self.formula(options.capture.won, _RESULT | _DICE, "capture", "won")
        self.formula(options.capture.unopposed, _PLACE | _DICE, "capture", "unopposed")
        for at, name in enumerate(options.standings):
            self.formula(name, _PLAYER - {"rank"}, "standings", at)
        if options.decided_by:
            self.known(options.decided_by, options.scores, "one of the `scores`", "decided_by")
        if options.control == "influence":
            self.requires("place", ("control",))

    def ways_to_battle(self) -> None:
        book, places, players = self.book, len(self.club.places), len(self.club.order)
        for key, its in (("attacks", book.attacks), ("armies", book.armies), ("claims", book.claims)):
            if its:
                self.requires("place", (key,))
                self.formula(its.only, _PLACE, key, "if", times=places)
        for key, pairs in (
            ("challenges", book.challenges),
            ("fixtures", book.fixtures),
            ("free_games", book.free_games),
        ):
            self.formula(pairs.only if pairs else None, _RIVAL, key, "if", times=players)
        for key, limited in (
            ("attacks", book.attacks),
            ("challenges", book.challenges),
            ("free_games", book.free_games),
        ):
            self.formula(limited.per_turn if limited else None, _PLAYER, key, "per_turn", times=players)
        for where, formula in (
            (("challenges", "stake"), book.challenges.stake if book.challenges else None),
            (("fixtures", "at"), book.fixtures.at if book.fixtures else None),
            (("free_games", "at"), book.free_games.at if book.free_games else None),
        ):
            self.requires(None if formula is None else "place", where)
            self.formula(formula, _PLACE, *where, times=places * players)
        self.cost(book.attacks.cost if book.attacks else {}, _PLACE, "attacks", times=places)
        self.cost(book.challenges.cost if book.challenges else {}, _RIVAL, "challenges", times=players)
        self.formula(book.armies.moves if book.armies else None, _PLACE, "armies", "moves")
        self.formula(book.claims.succeeds if book.claims else None, _PLACE | _DICE, "claims", "succeeds")
        for name, action in sorted(self.options.actions.items()):
            given, times = {"place": (_PLACE, places), "rival": (_RIVAL, players)}.get(
                action.target or "", (_PLAYER, 1)
            )
            self.requires(action.target, ("actions", name, "target"))
            self.formula(action.only, given, "actions", name, "if", times=times)
            self.formula(action.per_turn, _PLAYER, "actions", name, "per_turn")
            self.formula(action.amount, given, "actions", name, "amount", times=times)
            given |= {"amount"} if action.amount is not None else set()
            self.cost(action.cost, given, "actions", name, times=times)
            self.effects(action, given | _DICE, ("actions", name))

    def rules_and_tables(self) -> None:
        for at, rule in enumerate(self.options.rules):
            subject, where = subject_of(rule), ("rules", at)
            given, times = _AT.get(rule.when, _PLAYER) | _DICE, 1
            if subject in ("place", "random place", "holding", "army"):
                given, times = (
                    given | {"place"},
                    1 + len(self.club.places) // (1 if rule.when in _AT else len(self.club.order) or 1),
                )
            self.requires(subject, (*where, "for"))
            self.formula(rule.only, given, *where, "if", times=times)
            self.effects(rule, given, where, on_capture=rule.when in ("capture", "lost place"), times=times)
            if rule == Rule(name=rule.name, when=rule.when, each=rule.each, only=rule.only):
                self.refuse(where, "This rule does nothing. Add an effect, such as `gain: {gold: 1}`.")
        for name in sorted(self.options.tables):
            if not any(each[0] == name for each in self.rolled):
                self.judge.warn(
                    ("options", "tables", name), f"Nothing rolls on this table. Add `roll: {name}` to a rule."
                )
                self.table(name, _RESULT | _DICE, (), on_capture=False, times=1)

    def effects(
        self,
        its: Effects,
        given: Given,
        where: Where,
        within: tuple[str, ...] = (),
        *,
        on_capture: bool = False,
        times: int = 1,
    ) -> None:
        """`within` has the tables that were rolled on to get here."""
        for keys, formula in formulas_in(its):
            self.formula(formula, given, *where, *keys, times=times)
            if keys[0] in CHANGES and self.known(
                keys[1], self.book.counters, "one of the `counters`", *where, *keys
            ):
                self.formula(keys[1], given, *where, *keys)
        for key in ("tag", "untag", "owner", "army", "influence"):
            if getattr(its, key) and "place" not in given:
                self.refuse(
                    (*where, key),
                    f"`{key}` needs a place, and there is none here. Add `for: holding` or "
                    "`for: random place` to a rule, or `target: place` to an action.",
                )
            elif getattr(its, key):
                self.requires("army" if key == "army" else "place", (*where, key))
        for at, tag in enumerate(its.untag):
            self.known(tag, self.club.tags, "a tag that any place can have", *where, "untag", at)
        on_rival = (
            its.owner == "rival" or its.ladder in ("swap", "leapfrog") or its.rival_gains or its.rival_loses
        )
        if on_rival and "rival" not in given:
            self.refuse(
                where, "This needs a rival, and there is none here. Use it in a rule such as `when: win`."
            )
        if on_capture and (key := "owner" if its.owner else "influence" if its.influence else ""):
            self.refuse(
                (*where, key),
                "This is circular: a capture would cause a capture, without end. Use it in a rule such as "
                "`when: win`.",
            )
        self.requires(its.ladder and "ladder", (*where, "ladder"))
        if its.roll and self.known(its.roll, self.options.tables, "one of the `tables`", *where, "roll"):
            if (name := str(self.book.table(its.roll))) in within:
                circle = " leads to ".join((*within[within.index(name) :], name))
                self.refuse(
                    (*where, "roll"), f"This is circular: {circle}. Roll on another table, or on none."
                )
            else:
                self.table(name, given, within, on_capture=on_capture, times=times)

    def table(
        self, name: str, given: Given, within: tuple[str, ...], *, on_capture: bool, times: int
    ) -> None:
        if (name, given, on_capture) in self.rolled:
            return
        self.rolled.add((name, given, on_capture))
        table, where = self.options.tables[name], ("tables", name, "results")
        self.formula(table.dice, given, "tables", name, "dice")
        self.rows(table, where)
        for key in sorted(table.results):
            self.effects(effects_of(table, key), given, (*where, key), (*within, name), on_capture=on_capture)

    def rows(self, table: RollTable, where: Where) -> None:
        for key in sorted(each for each in table.results if not span(each)):
            message = f"{shown(key)} is not a number or a range. Write it as `4`, `1-3` or `7+`."
            self.refuse((*where, key), message)
        rows = rows_of(table)
        for (lower, below), (higher, above) in pairwise(rows):
            if below.stop != above.start:
                message = f"{lower} and {higher} overlap, or leave a gap. Give each number one result."
                self.refuse((*where, higher), message)
        if rows and table.dice is None and (rows[0][1].start != 1 or sides_of(table) > 1000):
            self.refuse(where, "No one die covers these results. Say what is rolled, as in `dice: 2d6`.")
