"""A turn's events and orders, sorted into the parts of its page."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from turnwright.campaign.history import INPUTS, StoredStep
from turnwright.core import Event
from turnwright.core.ledger import flows
from turnwright.core.problems import RefusedError
from turnwright.reading import limits
from turnwright.reading.text import decode

_OPENS_FREE_TEXT = re.compile(r": +[|>][-+\d]{0,2} *(#.*)?$")


@dataclass
class Log:
    """One player's turn."""

    events: list[Event] = field(default_factory=list)
    ledger: dict[str, tuple[int, int]] = field(default_factory=dict)
    refusals: list[str] = field(default_factory=list)
    orders: list[str] = field(default_factory=list)
    senders: list[str] = field(default_factory=list)


def story_parts(events: list[Event], steps: list[StoredStep]) -> dict[str, Any]:
    places: dict[str | None, list[Event]] = defaultdict(list)
    logs: dict[str, Log] = defaultdict(Log)
    entries: dict[str, list[Event]] = defaultdict(list)
    for event in events:
        for holder in event.ledger:
            entries[holder].append(event)
        if event.weight != "detail" and event.place:
            places[event.place].append(event)
        elif event.weight != "headline" and not event.quote and event.players:
            logs[event.players[0]].events.append(event)
        elif event.rolls or event.working or (event.weight != "headline" and not event.quote):
            places[None].append(event)
    for step in steps:
        for sent in step.record.orders:
            log = logs[sent.player]
            log.refusals += sent.reasons
            log.senders += filter(None, [sent.by])
            log.orders += filter(None, [_as_given(step, sent.file)])
    for player, log in logs.items():
        log.ledger = flows(entries[player], player)
    return {
        "headlines": [event for event in events if event.weight == "headline"],
        "dispatches": [event for event in events if event.quote],
        # The busiest places first: a battle before a quiet landing.
        "scenes": sorted(places.items(), key=lambda entry: (not entry[0], -len(entry[1]), entry[0])),
        "logs": sorted(logs.items()),
    }


def _as_given(step: StoredStep, file: str) -> str | None:
    """Without the lines that are only comments, which in a template are most of them."""
    if INPUTS + file not in step.record.files:
        return None
    source = step.read(INPUTS + file)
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
