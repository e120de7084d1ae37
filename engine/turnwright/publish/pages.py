"""Every generated file of a campaign's site. What it shows of the game comes from stored views alone."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import Any

from turnwright.campaign.folder import Campaign
from turnwright.campaign.history import StoredStep
from turnwright.campaign.status import Status
from turnwright.core import Event, Text, View
from turnwright.core.ledger import flows
from turnwright.forge.address import Address
from turnwright.publish.livery import Livery, liveries
from turnwright.publish.maps import draw_map
from turnwright.publish.markup import TEMPLATES, render
from turnwright.publish.sending import ways_to_send

_RECENT = 20
"""Headlines on a player's page."""


@dataclass(frozen=True)
class Figure:
    file: str
    markup: str
    title: str
    width: int
    height: int


def pages(campaign: Campaign, status: Status, address: Address | None) -> Iterator[tuple[str, str]]:
    """Paths within site/, and their contents. Only one turn's views are held in memory at a time."""
    players = liveries(campaign.game.names)
    now = campaign.head.view() if campaign.head else campaign.game.view([])
    stated = {part.rule for section in now.rules for part in section.parts if isinstance(part, Text)}
    page = partial(render, players=players, stated=stated - {None})

    steps = sorted(
        map(campaign.history.step, range(1, campaign.history.length() + 1)), key=lambda s: s.record.turn
    )
    turns = {turn: list(group) for turn, group in groupby(steps, lambda step: step.record.turn)}
    headlines: dict[int, list[Event]] = {}
    for turn, its_steps in turns.items():
        views = [step.view() for step in its_steps]
        story = [event for view in views for event in view.story]
        headlines[turn] = [event for event in story if event.weight == "headline"]
        if figure := _figure(views[-1], players, f"The map after turn {turn}"):
            yield figure.file, figure.markup
        yield (
            f"turns/{turn:03}.md",
            page(
                "turn",
                base="../",
                turn=turn,
                turns=turns,
                figure=figure,
                view=views[-1],
                **_story(story, its_steps),
            ),
        )
    yield "turns/index.md", page("turns", base="../", headlines=headlines)

    last = campaign.head.record.turn if campaign.head else None
    if figure := _figure(now, players, f"The map after turn {last}" if last else "The map at the start"):
        yield figure.file, figure.markup
    schedule = campaign.charter.schedule
    yield (
        "index.md",
        page(
            "front",
            base="",
            name=campaign.charter.settings.name,
            status=status,
            deadline=schedule.spoken(status.deadline) if schedule and status.deadline else None,
            figure=figure,
            view=now,
            last=last,
            headlines=headlines.get(last or 0, []),
            head=campaign.head,
        ),
    )
    yield "players/index.md", page("players", base="../", view=now)
    for player, sections in now.players.items():
        news = [
            (turn, event) for turn, events in headlines.items() for event in events if player in event.players
        ]
        recent = news[::-1][:_RECENT]
        yield (
            f"players/{player}.md",
            page(
                "player",
                base="../",
                player=players[player],
                sections=sections,
                news=recent,
                sending=ways_to_send(campaign, status, address, player),
            ),
        )
    yield "join.md", page("join", base="", address=address, status=status, settings=campaign.charter.settings)
    yield "rules.md", page("rules", base="", sections=now.rules)
    yield "turnwright/site.css", (TEMPLATES / "site.css").read_text("utf-8")


def _figure(view: View, players: dict[str, Livery], title: str) -> Figure | None:
    if view.map is None:
        return None
    picture = draw_map(view.map, players, title, {e.place for e in view.story if e.weight == "headline"})
    # The address changes with the content, so that no cache shows an old map.
    file = f"turnwright/map-{hashlib.sha256(picture.markup.encode()).hexdigest()[:12]}.svg"
    return Figure(file, picture.markup, title, picture.width, picture.height)


def _story(events: list[Event], steps: list[StoredStep]) -> dict[str, Any]:
    """A turn's events, sorted into the parts of its page."""
    places: dict[str, list[Event]] = defaultdict(list)
    logs: dict[str, list[Event]] = defaultdict(list)
    elsewhere: list[Event] = []
    for event in events:
        if event.weight != "detail" and event.place:
            places[event.place].append(event)
        elif event.weight != "headline" and not event.quote and event.players:
            logs[event.players[0]].append(event)
        elif event.rolls or event.working or (event.weight != "headline" and not event.quote):
            elsewhere.append(event)
    refusals = {sent.player: sent.reasons for step in steps for sent in step.record.orders if sent.reasons}
    # The busiest places first: a battle before a quiet landing.
    busiest = sorted(places.items(), key=lambda entry: (-len(entry[1]), entry[0]))
    return {
        "steps": steps,
        "headlines": [event for event in events if event.weight == "headline"],
        "dispatches": [event for event in events if event.quote],
        "places": [*busiest, ("Elsewhere", elsewhere)] if elsewhere else busiest,
        "logs": [(player, logs[player], flows(events, player)) for player in sorted({*logs, *refusals})],
        "refusals": refusals,
        "stand_ins": [sent for step in steps for sent in step.record.orders if sent.by],
    }
