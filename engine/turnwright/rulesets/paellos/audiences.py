"""Who may know of an event. Under fog, results are public and the forces behind them are not."""

from typing import Any

from msgspec.structs import replace

from turnwright.core import NEUTRAL, Event
from turnwright.rulesets.paellos.model import Sector


def witnessed(sector: Sector, kind: str, rule: str | None, text: str, *players: str, **details: Any) -> Event:
    """A detail is for the players concerned. A story is public or, under fog, for those who are there."""
    concerned = [player for player in players if player != NEUTRAL]
    event = Event(kind, rule, text, concerned, concerned, **details)
    if event.weight != "detail" and sector.options.fog and event.place:
        event.audience = sorted({*concerned, *sector.watchers(event.place)})
    elif event.weight != "detail":
        event.audience = "everyone"
    return event


def announced(
    sector: Sector, event: Event, outline: str | None = None, detail: str | None = None
) -> list[Event]:
    """A result that is public even under fog, where its figures become a second event for its witnesses.

    `outline` is the text for the public, and `detail` for the witnesses. With neither, it has no figures.
    """
    if not sector.options.fog:
        return [event]
    public = Event(
        event.kind,
        event.rule,
        outline or event.text,
        "everyone",
        event.players,
        event.weight,
        place=event.place,
        depends=event.depends,
    )
    if not outline and not detail:
        return [public]
    audience = event.players if event.audience == "everyone" else event.audience
    figures = replace(
        event, kind=f"{event.kind}-figures", text=detail or event.text, audience=audience, weight="story"
    )
    return [public, figures]
