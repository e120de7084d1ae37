"""A turn's events and orders, sorted into the parts of its page."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from msgspec import Struct

from turnwright.core import Event
from turnwright.core.ledger import flows
from turnwright.core.problems import RefusedError
from turnwright.history.state_files import INPUTS, bot_file
from turnwright.history.store import StoredStep
from turnwright.publish.story.headlines import headlines_in
from turnwright.publish.story.turns import StepStory, TurnStory
from turnwright.reading import limits
from turnwright.reading.text import decode

T = TypeVar("T")

_OPENS_FREE_TEXT = re.compile(r": +[|>][-+\d]{0,2} *(#.*)?$")


class PlayerTurn(Struct):
    """One player's turn."""

    events: list[Event] = []
    ledger: dict[str, tuple[int, int]] = {}
    refusals: list[str] = []
    orders: list[str] = []
    senders: list[str] = []
    by_a_bot: bool = False
    overruled: bool = False


class Ruling(Struct):
    reason: str | None
    changes: list[Event] = []
    news: list[Event] = []


def story_parts(turn_story: TurnStory, *, own_clocks: bool) -> dict[str, Any]:
    """Players who keep their own clocks each have a story. Others share one, told by day and by place."""
    played = turn_story.played
    logs: dict[str, PlayerTurn] = defaultdict(PlayerTurn)
    by_day: dict[str | None, dict[str | None, list[Event]]] = defaultdict(lambda: defaultdict(list))
    if own_clocks:
        for step_story in turn_story.steps:
            for player in step_story.players:
                logs[player].events += step_story.view.story
    else:
        for event in (event for event in played if not event.photos):
            if event.weight != "detail" and event.place and not event.quote:
                by_day[event.when][event.place].append(event)
            elif event.weight != "headline" and not event.quote and event.players:
                logs[event.players[0]].events.append(event)
            elif (
                event.rolls
                or event.working
                or event.folds
                or (event.weight != "headline" and not event.quote)
            ):
                by_day[event.when][event.place if event.weight != "detail" else None].append(event)
    _add_orders_and_ledgers(logs, turn_story)
    return {
        "headlines": headlines_in(played),
        "rulings": rulings_in(turn_story.steps),
        "dispatches": [] if own_clocks else [event for event in played if event.quote or event.photos],
        "days": [(when, _busiest_first(places)) for when, places in _in_order(by_day, played)],
        "logs": sorted(logs.items()),
    }


def rulings_in(steps: Iterable[StepStory]) -> list[Ruling]:
    """Each `ruling` event gives a reason, and is followed by what was done for it."""
    rulings: list[Ruling] = []
    for event in (event for each in steps if each.is_ruling for event in each.view.story):
        if event.kind == "ruling" or not rulings:
            rulings.append(Ruling(event.quote if event.kind == "ruling" else None))
        if event.kind == "news":
            rulings[-1].news.append(event)
        elif event.kind != "ruling":
            rulings[-1].changes.append(event)
    return rulings


def _in_order(days: Mapping[str | None, T], story: list[Event]) -> list[tuple[str | None, T]]:
    """What has no day comes first, or it would seem to belong to the day above it."""
    moments = dict.fromkeys([None, *(event.when for event in story)])
    return [(when, days[when]) for when in moments if when in days]


def _busiest_first(places: Mapping[str | None, list[Event]]) -> list[tuple[str | None, list[Event]]]:
    """A battle comes before a quiet landing."""
    return sorted(places.items(), key=lambda entry: (not entry[0], -len(entry[1]), entry[0]))


def _add_orders_and_ledgers(logs: dict[str, PlayerTurn], turn_story: TurnStory) -> None:
    for step_story in (each for each in turn_story.steps if not each.closing):
        for sent in step_story.step.record.orders:
            log = logs[sent.player]
            log.refusals += sent.reasons
            log.senders += filter(None, [sent.by])
            log.by_a_bot |= sent.bot
            log.overruled |= sent.status == "overruled"
            given = as_given(step_story.step, bot_file(sent.player) if sent.bot else INPUTS + sent.file)
            log.orders += [given] if given and given not in log.orders else []
    entries: dict[str, list[Event]] = defaultdict(list)
    for event in turn_story.view.story:
        for holder in event.ledger:
            entries[holder].append(event)
    for player, log in logs.items():
        log.ledger = flows(entries[player], player)


def as_given(step: StoredStep, file: str) -> str | None:
    """Without the lines that are only comments, which in a template are most of them."""
    if not step.has(file):
        return None
    source = step.read(file)
    try:
        lines = decode(source, limits.ORDER_BYTES).split("\n")
    except RefusedError:
        return None
    kept, free_text = [], False
    for line in lines:
        free_text = free_text and (not line.strip() or line.startswith(" "))
        if free_text or (line.strip() and not line.lstrip().startswith("#")):
            kept.append(line)
            free_text = free_text or bool(_OPENS_FREE_TEXT.search(line))
    return "\n".join(kept).rstrip()
