"""Hearing rulings. Checking and applying run the same code, as they do for orders."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import UNSET, UnsetType

from turnwright.core.changes import changed, is_change, taking_changes
from turnwright.core.dice import Dice
from turnwright.core.events import Event
from turnwright.core.ledger import unexplained
from turnwright.core.names import player_id_fault, title_of
from turnwright.core.options import spoken
from turnwright.core.problems import Judge, Problem, errors
from turnwright.core.prose import listed
from turnwright.core.ruleset import Ending, Ruleset
from turnwright.core.rulings import Ruling, Rulings
from turnwright.core.runner import Game
from turnwright.core.step import Step

S = TypeVar("S")


@dataclass(frozen=True)
class Heard(Generic[S]):
    game: Game[S]
    events: list[Event]
    problems: list[Problem]
    """Each `where` starts with its ruling's position."""


def ruling_model(ruleset: Ruleset[Any]) -> type[Ruling]:
    """The ruleset's, with `options`: any of its house rules, each of which may be left as it is."""
    return _with_options(ruleset.rulings.model, ruleset.options_model) if ruleset.rulings else Ruling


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


def hear(
    game: Game[S],
    rulings: Sequence[Ruling],
    seed: str | None,
    newcomers: Mapping[str, str] = {},
    rolled: Mapping[int, tuple[str, int]] = {},
) -> Heard[S]:
    """One after another. Without a seed it is a rehearsal. `newcomers` names those who may join.

    `rolled` gives, by position, the seed and the position that a ruling had before it was undone.
    """
    events: list[Event] = []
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
        # Several keys may look up the same name, and each be told that it is wrong.
        found = list(dict.fromkeys(step.gm.problems))
        problems += [msgspec.structs.replace(each, where=(position, *each.where)) for each in found]
        if not errors(found):
            events += _told(game, step, ruling)
            game = replace(game, state=step.state, names=step.names, ended=ended).as_stored()
    return Heard(game, events, problems)


def _carry_out(game: Game[S], step: Step[S], ruling: Ruling, newcomers: Mapping[str, str]) -> Ending | None:
    if desk := game.ruleset.rulings:
        _refuse_stray_keys(desk, ruling, step.gm)
        if ruling.join and not step.gm.errors:
            _join(desk, step, ruling, newcomers)
        if changes := getattr(ruling, "options", None):
            _change_house_rules(desk, step, changes)
        if not step.gm.errors:
            desk.apply(step, ruling)
        if ruling.leave and (player := step.players.find(ruling.leave, step.gm, ("leave",))):
            step.tell(_headline("left", f"{step.names[player]} leaves the campaign.", player))
            desk.leave(step, player)
        if not step.gm.errors:
            desk.examine(step)
    elif ruling.join or ruling.leave:
        key = "join" if ruling.join else "leave"
        step.gm.refuse((key,), f"Players cannot {key} a campaign of {game.ruleset.title}.")
    if ruling.news:
        step.tell(Event("news", None, "News from the GM.", "everyone", weight="story", quote=ruling.news))
    return _end(game, step, ruling) or game.ended


def _refuse_stray_keys(desk: Rulings[S], ruling: Ruling, judge: Judge) -> None:
    written, blank = msgspec.structs.asdict(ruling), msgspec.structs.asdict(type(ruling)(reason=""))
    given = {key for key in written if written[key] != blank[key]}
    for key, companions in desk.needs.items():
        if key in given and given.isdisjoint(companions):
            others = listed((f"`{each}`" for each in companions), "or")
            judge.refuse((key,), f"`{key}` does nothing alone. Add {others}, or remove it.", desk.rule)


def _join(desk: Rulings[S], step: Step[S], ruling: Ruling, newcomers: Mapping[str, str]) -> None:
    written = str(ruling.join)
    player = written.lower()
    if fault := player_id_fault(player):
        step.gm.refuse(("join",), fault)
    elif step.players.matches(player, exactly=True):
        step.gm.refuse(("join",), f"{player} is, or was, in the campaign already. Choose another id.")
    else:
        name = newcomers.get(player) or title_of(written)
        step.names = dict(sorted({**step.names, player: name}.items()))
        step.tell(_headline("joined", f"{name} joins the campaign.", player))
        desk.join(step, player, ruling)


def _change_house_rules(desk: Rulings[Any], step: Step[Any], changes: msgspec.Struct) -> None:
    given = {key: value for key, value in msgspec.structs.asdict(changes).items() if value is not UNSET}
    for rule in msgspec.structs.fields(step.state.options):
        if is_change(given.get(rule.name), rule.type):
            now, what = getattr(step.state.options, rule.name), f"the house rule {rule.encode_name}"
            number, where = now if isinstance(now, int) else None, ("options", rule.encode_name)
            total = changed(given[rule.name], number, rule.type, what, step.gm, where)
            given[rule.name] = now if total is None else total
    for key, value in given.items():
        step.tell(_headline("house-rule", f"From now on, the house rule {key} is {spoken(value)}."))
    desk.set_options(step, msgspec.structs.replace(step.state.options, **given))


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
    ledger = unexplained(ruleset.totals(game.state), step.events, ruleset.totals(step.state))
    rule = ruleset.rulings.rule if ruleset.rulings else None
    reason = Event("ruling", rule, "The GM rules.", "everyone", weight="story", quote=ruling.reason)
    return [msgspec.structs.replace(reason, ledger=ledger), *step.events]


def _headline(kind: str, text: str, *players: str) -> Event:
    return Event(kind, None, text, "everyone", list(players), weight="headline")
