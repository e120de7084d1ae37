"""Applying rulings to a game. Checking and applying run the same code, as they do for orders."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Annotated, Any, Generic, TypeVar

import msgspec
from msgspec import UNSET, Struct, UnsetType

from turnwright.core.dice import Dice
from turnwright.core.events import Event
from turnwright.core.game import Game
from turnwright.core.ledger import unexplained
from turnwright.core.names import Names, names_its_writer, player_id_fault, slug, title_of
from turnwright.core.options import about, spoken
from turnwright.core.problems import Judge, Problem, errors
from turnwright.core.prose import does, listed, shown
from turnwright.core.requests import Answer
from turnwright.core.ruleset import Ending, Ruleset, no_totals
from turnwright.core.rulings import Newcomer, Ruling, Rulings, newcomer_of
from turnwright.core.signed_amounts import changed, is_change, taking_changes
from turnwright.core.step import Step

S = TypeVar("S")


class RulingsApplied(Struct, Generic[S], frozen=True):
    game: Game[S]
    told: list[list[Event]]
    """For each ruling, its reason and then what it did."""
    problems: list[Problem]
    """Each `where` starts with its ruling's position."""

    @property
    def events(self) -> list[Event]:
        return [event for its in self.told for event in its]


def ruling_model(ruleset: Ruleset[Any]) -> type[Ruling]:
    """The ruleset's, with `options`: any of its house rules, each of which may be left as it is."""
    model = _with_options(ruleset.rulings.model, ruleset.options_model) if ruleset.rulings else Ruling
    return _with_result(model, ruleset.stages["battle"].answer) if _keeps_results(ruleset) else model


def _keeps_results(ruleset: Ruleset[Any]) -> bool:
    """Whether `result` is the engine's key."""
    own = ruleset.rulings.model if ruleset.rulings else Ruling
    return "battle" in ruleset.stages and "result" not in own.__struct_encode_fields__


@cache
def _with_result(model: type[Ruling], report: type[Answer]) -> Any:
    keys: Any = [
        (
            each.name,
            each.type,
            msgspec.field(default=each.default, default_factory=each.default_factory, name=each.encode_name),  # type: ignore[call-overload]
        )
        for each in msgspec.structs.fields(report)
        if each.name not in (*Answer.__struct_fields__, "story", "photos")
    ]
    facts: Any = msgspec.defstruct("RuledResult", keys, kw_only=True, omit_defaults=True)
    text = Annotated[str, msgspec.Meta(min_length=1, max_length=100)]
    result: Any = Annotated[facts | text | None, about("How `battle` ends: a report, or just its `winner`.")]
    return msgspec.defstruct(
        "Ruling", [("result", result, None)], bases=(model,), kw_only=True, omit_defaults=True
    )


@cache
def _with_options(model: type[Ruling], options: type[msgspec.Struct]) -> Any:
    rules: Any = [
        (
            each.name,
            taking_changes(each.type) | UnsetType,
            msgspec.field(default=UNSET, name=each.encode_name),
        )
        for each in msgspec.structs.fields(options)
    ]
    changes: Any = msgspec.defstruct("Options", rules, kw_only=True)
    return msgspec.defstruct(
        "Ruling", [("options", changes | None, None)], bases=(model,), kw_only=True, omit_defaults=True
    )


def apply_to_game(
    game: Game[S],
    rulings: Sequence[Ruling],
    seed: str | None,
    newcomers: Mapping[str, str] = {},
    rolled: Mapping[int, tuple[str, int]] = {},
) -> RulingsApplied[S]:
    """One after another. Without a seed it is a rehearsal. `newcomers` names those who may join.

    `rolled` gives, by position, the seed and the position that a ruling had before it was undone.
    """
    told: list[list[Event]] = []
    problems: list[Problem] = []
    for position, ruling in enumerate(rulings):
        its_seed, place = rolled.get(position, (seed or "rehearsal", position))
        step = Step(
            state=game.as_stored().state,
            requests=game.requests(),
            answers={},
            names=dict(game.names),
            _former=game.former,
            dice=Dice(its_seed).about("ruling", place),
            rehearsal=seed is None,
        )
        ended = _carry_out(game, step, ruling, newcomers)
        after = replace(game, state=step.state, names=step.names)
        if _keeps_results(game.ruleset) and not step.gm.errors:
            after = _set_result(after, step, ruling)
        # Several keys may look up the same name, and each be told that it is wrong.
        found = list(dict.fromkeys(step.gm.problems))
        problems += [msgspec.structs.replace(each, where=(position, *each.where)) for each in found]
        told.append([] if errors(found) else _told(game, step, ruling))
        if not errors(found):
            game = replace(after, ended=ended).as_stored()
    return RulingsApplied(game, told, problems)


def _carry_out(game: Game[S], step: Step[S], ruling: Ruling, newcomers: Mapping[str, str]) -> Ending | None:
    own = game.ruleset.rulings
    if lacking := [key for key in ("join", "leave") if getattr(ruling, key) and not getattr(own, key, None)]:
        step.gm.refuse((lacking[0],), f"Players cannot {lacking[0]} a campaign of {game.ruleset.title}.")
    elif own:
        _refuse_stray_keys(own, ruling, step.gm)
        if (newcomer := newcomer_of(ruling)) and not step.gm.errors:
            ruling = msgspec.structs.replace(ruling, join=newcomer.id)  # A ruleset needs only the id.
            _join(own, step, ruling, newcomer, newcomers)
        if changes := getattr(ruling, "options", None):
            _change_house_rules(own, step, changes)
        if not step.gm.errors:
            own.apply(step, ruling)
        if own.leave and ruling.leave and (player := step.players.find(ruling.leave, step.gm, ("leave",))):
            step.tell(_headline("left", f"{does(step.names[player], 'leaves')} the campaign.", player))
            own.leave(step, player)
        if not step.gm.errors:
            own.examine(step)
    if ruling.news or ruling.photos:
        news = Event("news", None, "News from the GM.", "everyone", weight="story", quote=ruling.news)
        step.tell(msgspec.structs.replace(news, photos=ruling.photos))
    return _end(game, step, ruling) or game.ended


def _refuse_stray_keys(own: Rulings[S], ruling: Ruling, judge: Judge) -> None:
    written, blank = msgspec.structs.asdict(ruling), msgspec.structs.asdict(type(ruling)(reason=""))
    given = {key for key in written if written[key] != blank[key]}
    for key, companions in own.needs.items():
        if key in given and given.isdisjoint([*companions, "result"] if key == "battle" else companions):
            others = listed((f"`{each}`" for each in companions), "or")
            judge.refuse((key,), f"`{key}` does nothing alone. Add {others}, or remove it.", own.rule)


def _join(
    own: Rulings[S], step: Step[S], ruling: Ruling, newcomer: Newcomer, names: Mapping[str, str]
) -> None:
    player = newcomer.id.lower()
    name = newcomer.name or names.get(player) or title_of(newcomer.id)
    if fault := player_id_fault(player):
        step.gm.refuse(("join",), fault)
    elif step.players.matches(player, exactly=True):
        step.gm.refuse(("join",), f"{player} is, or was, in the campaign already. Choose another id.")
    elif newcomer.name and step.players.matches(name, exactly=True):
        step.gm.refuse(("join", "name"), f"Another player is called {shown(name)}. Choose another name.")
    elif own.join:
        step.names = dict(sorted({**step.names, player: name}.items()))
        step.tell(_headline("joined", f"{does(name, 'joins')} the campaign.", player))
        own.join(step, player, ruling)


def _change_house_rules(own: Rulings[Any], step: Step[Any], changes: msgspec.Struct) -> None:
    given = {key: value for key, value in msgspec.structs.asdict(changes).items() if value is not UNSET}
    for rule in msgspec.structs.fields(step.state.options):
        if is_change(given.get(rule.name), rule.type):
            now, what = getattr(step.state.options, rule.name), f"the house rule {rule.encode_name}"
            number, where = now if isinstance(now, int) else None, ("options", rule.encode_name)
            total = changed(given[rule.name], number, rule.type, what, step.gm, where)
            given[rule.name] = now if total is None else total
    for key, value in given.items():
        step.tell(_headline("house-rule", _change_of(key, getattr(step.state.options, key), value)))
    own.set_options(step, msgspec.structs.replace(step.state.options, **given))


def _change_of(key: str, old: Any, new: Any) -> str:
    """Rules that have parts of their own would be unreadable on one line."""
    parts = new.values() if isinstance(new, dict) else new if isinstance(new, list) else []
    if not any(isinstance(each, msgspec.Struct) for each in parts):
        return f"From now on, the house rule {key} is {spoken(new)}."
    gone = listed((name for name in sorted(old) if name not in new) if isinstance(old, dict) else [], "or")
    return f"The campaign's {key} have changed: see the rules page." + f" There is no more {gone}." * bool(
        gone
    )


def _set_result(game: Game[S], step: Step[S], ruling: Any) -> Game[S]:
    """It is judged as a report would be, and waits for its battle's step, where it is the one that counts."""
    if ruling.result is None:
        return game
    waiting = {each.subject or each.group: each for each in reversed(game.requests()) if game.is_battle(each)}
    if not waiting:
        step.gm.refuse(
            ("result",), "No battle is waiting. To change one that has been fought, `undo` its step."
        )
        return game
    if not ruling.battle and len(waiting) > 1:
        step.gm.refuse(("result",), f"Which battle? Add `battle:` with {listed(sorted(waiting), 'or')}.")
        return game
    text = ruling.battle or next(iter(waiting))
    battles = Names("a battle that is waiting", waiting)
    if not (request := waiting.get(slug(text)) or battles.find(text, step.gm, ("battle",))):
        return game
    keys = {"winner": ruling.result} if isinstance(ruling.result, str) else msgspec.to_builtins(ruling.result)
    try:
        report = game.report(request, keys)
    except msgspec.ValidationError:
        step.gm.refuse(("result",), "A winner alone is not a result in this game. Give the keys of a report.")
        return game
    if names_its_writer(report) and not step.players.matches("me", exactly=True):
        step.gm.refuse(("result",), "A ruling is not from any side. Name the winner.")
        return game
    for problem in game.check(request, report, forecast=False).problems:
        step.gm.problems.append(msgspec.structs.replace(problem, where=("result", *problem.where)))
    step.tell(_headline("result", f"{request.title or 'A battle'}: the GM rules on its result."))
    return replace(game, results={**game.results, request.group: keys})


def _end(game: Game[S], step: Step[S], ruling: Ruling) -> Ending | None:
    found = [step.players.find(text, step.gm, ("winners", at)) for at, text in enumerate(ruling.winners)]
    if not ruling.end:
        if ruling.winners:
            step.gm.refuse(("winners",), "Winners are named only when the campaign ends. Add `end: yes`.")
        return None
    winners = sorted({player for player in found if player})
    verdict = f"victory goes to {listed(step.names[each] for each in winners)}" if winners else "nobody wins"
    ending = Ending(game.turn, winners, f"The GM ends the campaign, and {verdict}.")
    step.tell(_headline("victory", ending.reason, *winners))
    return ending


def _told(game: Game[S], step: Step[S], ruling: Ruling) -> list[Event]:
    ruleset = game.ruleset
    before, after = ruleset.totals(game.state), ruleset.totals(step.state)
    ledger = {} if ruleset.totals is no_totals else unexplained(before, step.events, after)
    rule = ruleset.rulings.rule if ruleset.rulings else None
    reason = Event("ruling", rule, "The GM rules.", "everyone", weight="story", quote=ruling.reason)
    return [msgspec.structs.replace(reason, ledger=ledger), *step.events]


def _headline(kind: str, text: str, *players: str) -> Event:
    return Event(kind, None, text, "everyone", list(players), weight="headline")
