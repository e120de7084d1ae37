"""The deeds that every game has: news, house rules, battles, undoing, and who plays."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from turnwright.browser.desk.facts import DeskFacts, PastStep
from turnwright.browser.desk.model_deeds import titled
from turnwright.core import Choice, Deed, Desk, Field, Game, Request, View
from turnwright.core.names import slug
from turnwright.core.options import spoken
from turnwright.reading.schema import Schema, forms

_SHORT = 30
"""A longer setting is left to the rules page."""


def common_deeds(
    desk: Desk[Any], game: Game[Any], view: View, facts: DeskFacts, keys: dict[str, Schema]
) -> Iterator[Deed]:
    news = [Field(key="news", title="The news"), Field(key="photos", title="Photos")]
    yield Deed("Post news", "It appears on the front page and in the turn's story.", [], news, common=True)
    if facts.reports:
        yield _accept(desk, facts)
    if "result" in keys and (battle := _battle(desk, game, view)).choices:
        result = Field(key="result", title="The result", parts=_report_fields(desk, game, view))
        hint = "It counts in place of any report, and of the dice."
        yield Deed("Decide a battle", hint, [battle, result], common=bool(_waiting(game, view)))
    if facts.frozen:
        hint = "After an undo, players cannot change their orders until you let them."
        yield Deed("Reopen frozen orders", hint, [_reopen(desk, "Whose orders")], common=True)
    if (own := game.ruleset.rulings) and own.join:
        yield desk.seating()
    if "options" in keys and (rules := _house_rules(game, keys["options"])).parts:
        yield Deed("Change a house rule", "It applies from now on.", [rules], common=True)
    if facts.past:
        yield _undo(desk, facts)
    if own and own.leave:
        hint = (
            "Their whole side leaves. To hand it to somebody else, change its login in the settings instead."
        )
        yield Deed("Take a player out", hint, [desk.player("leave", "Who leaves")])
    winners = desk.player("winners", "Who wins", hint="Leave them all out if nobody does.")
    yield Deed("End the campaign", "Nobody can send any more orders.", [], [winners], fixed={"end": True})


def _accept(desk: Desk[Any], facts: DeskFacts) -> Deed:
    titles = {request.subject: request.title for request, _ in facts.reports}
    reports = [each for each in facts.reports if desk.written.get("battle") in (None, each[0].subject)]
    players = dict.fromkeys(request.player for request, _ in reports)
    battle = Field(
        key="battle",
        title="Which battle",
        choices={"": [Choice(subject, title) for subject, title in titles.items()]},
        initial=next(iter(titles)) if len(titles) == 1 else None,
    )
    whose = Field(
        key="accept",
        title="Whose report counts",
        choices={"": [Choice(player, desk.names[player], player=player) for player in players]},
        told=[f"{desk.names[request.player]} reports: {' '.join(lines)}" for request, lines in reports],
    )
    hint = "It decides the battle, even if the other side disagrees or has not answered."
    return Deed("Accept a battle report", hint, [battle, whose], common=True)


def _waiting(game: Game[Any], view: View) -> dict[str, Request]:
    """By the name that a ruling gives each: its place, unless several battles wait there."""
    battles = {group: first for group, (first, *_) in game.groups().items() if game.is_battle(first)}
    places = {sheet.group: sheet.place for sheet in view.sheets if sheet.group in battles}
    alike = Counter(places.values())

    def name(request: Request) -> str:
        place = places.get(request.group)
        is_clear = place and alike[place] == 1 and (_has_own_result(game) or slug(place) == request.subject)
        return place if place and is_clear else request.subject or request.group

    return {name(request): request for request in battles.values()}


def _has_own_result(game: Game[Any]) -> bool:
    return bool(game.ruleset.rulings and "result" in game.ruleset.rulings.model.__struct_encode_fields__)


def _battle(desk: Desk[Any], game: Game[Any], view: View) -> Field:
    """A game that keeps results itself may be given one before the battle, as after an undo."""
    waiting = [Choice(name, request.title) for name, request in _waiting(game, view).items()]
    ahead = desk.places if _has_own_result(game) else {}
    return Field(key="battle", title="Which battle", choices={"Waiting": waiting} if waiting else ahead)


def _report_fields(desk: Desk[Any], game: Game[Any], view: View) -> list[Field] | None:
    """Those of its players' own reports. The GM may always name the winner."""
    request = _waiting(game, view).get(desk.written.get("battle", ""))
    if not request or game.awaited is not None:
        return None
    return [each for each in game.fields(request) if not (each.key == "winner" and each.parts == [])]


def _reopen(desk: Desk[Any], title: str, hint: str = "") -> Field:
    return desk.player("reopen", title, Choice("all", "Everybody", most=1), hint=hint)


def _house_rules(game: Game[Any], schema: Schema) -> Field:
    parts = []
    about = msgspec.json.schema_components([game.ruleset.options_model])[1]
    meanings = about[game.ruleset.options_model.__name__].get("properties", {})
    for rule in msgspec.structs.fields(game.ruleset.options_model):
        if (key := rule.encode_name) in forms(schema)["object"].get("properties", {}):
            now = spoken(getattr(game.state.options, rule.name))
            title = f"{titled(key)} (now {now})" if len(now) <= _SHORT else titled(key)
            hint = meanings[key].get("description", "")
            # A list or a mapping is replaced whole, so a change starts from what it is now.
            setting = msgspec.to_builtins(getattr(game.state.options, rule.name))
            initial = setting if setting and isinstance(setting, dict | list) else None
            parts.append(Field(key=key, title=title, hint=hint, folded=True, initial=initial))
    return Field(key="options", title="House rules", parts=parts)


def _undo(desk: Desk[Any], facts: DeskFacts) -> Deed:
    """Once a step is chosen, its field asks what becomes of the rulings since."""
    past, written = facts.past, desk.written.get("undo")
    first = (
        min((each for each in written if isinstance(each, int)), default=None)
        if isinstance(written, list)
        else written
    )
    steps = [
        Choice(_named(past[: at + 1], keep=True), _title(each), f"step {each.standing.step}", each.words)
        for at, each in enumerate(past)
    ]
    field = Field(key="undo", title="Go back to before", choices={"": steps})
    at = next((at for at, each in enumerate(past) if each.standing.step == first), 0)
    if not all(each.standing.played for each in past[:at]):
        either = [
            Choice(_named(past[: at + 1], keep=True), "Keep the rulings made since"),
            Choice(_named(past[: at + 1], keep=False), "Take back everything since"),
        ]
        choices = {"": either, "Another step": steps[:at] + steps[at + 1 :]}
        field = replace(field, title=f"Go back to before {past[at].standing.title}", choices=choices)
    hint = "The players have seen the dice, so their orders stay as they were unless you choose them here."
    reopen = replace(_reopen(desk, "Let players change their orders", hint), folded=True)
    hint = "Goes back to an earlier step. A turn then waits for you, and is played again on the same dice."
    return Deed("Undo", hint, [field], [reopen], common=True)


def _named(back: list[PastStep], *, keep: bool) -> list[int]:
    return sorted(each.standing.step for each in back if each.standing.played or each is back[-1] or not keep)


def _title(step: PastStep) -> str:
    return step.standing.title[:1].upper() + step.standing.title[1:]
