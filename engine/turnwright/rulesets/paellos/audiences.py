"""Who may know of an event. Under fog, results are public and the forces behind them are not."""

from typing import Any

from msgspec.structs import replace

from turnwright.core import NEUTRAL, Event
from turnwright.rulesets.paellos.model import Sector


def witnessed(
    sector: Sector,
    kind: str,
    rule: str | None,
    text: str,
    *players: str,
    secret: bool = False,
    **details: Any,
) -> Event:
    """A detail is for the players concerned, and a story is for everyone.

    Under fog, a story with a place is for them and for those who are there. A `secret` one is theirs alone.
    """
    concerned = [player for player in players if player != NEUTRAL]
    event = Event(kind, rule, text, concerned, concerned, **details)
    if event.weight == "detail" or (secret and sector.options.fog):
        return event
    if sector.options.fog and event.place:
        return replace(event, audience=sorted({*concerned, *sector.watchers(event.place)}))
    return replace(event, audience="everyone")


def confided(sector: Sector, event: Event, *hearers: str) -> Event:
    """Under fog, only these players hear of it. With none, it is for the GM alone."""
    return replace(event, audience=sorted(hearers)) if sector.options.fog else event


def announced(
    sector: Sector, event: Event, outline: str | None = None, detail: str | None = None
) -> list[Event]:
    """A result that is public even under fog, where its figures become an event of their own.

    Give the public an `outline` if the text has figures in it, or the witnesses a `detail` if it has none.
    """
    if not sector.options.fog:
        return [event]
    if not outline and not detail:
        return [replace(event, audience="everyone")]
    public = Event(event.kind, event.rule, outline or event.text, "everyone", event.players, event.weight)
    public.place, public.depends = event.place, event.depends
    return [public, replace(event, kind=f"{event.kind}-figures", text=detail or event.text, weight="story")]
