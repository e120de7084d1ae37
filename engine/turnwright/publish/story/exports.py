"""The campaign as files for other programs: a calendar, JSON and CSV."""

import csv
import hashlib
import io
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, date, datetime, timedelta

from turnwright.campaign.campaign import Campaign
from turnwright.campaign.status import Status
from turnwright.core import View
from turnwright.core.options import spoken
from turnwright.disk.git import edits_since
from turnwright.disk.json_files import encode
from turnwright.forge.address import Address
from turnwright.publish.render.site_paths import File
from turnwright.publish.story.summaries import Summaries, ownable_places
from turnwright.settings.campaign_yaml import FILE

_DEADLINES = 12
_FOR_SETUP = ("X", "Y", "Links", "Hazardous links", "Landmark", "Can be owned")
_FIRST_SEQUENCE = datetime(2020, 1, 1, tzinfo=UTC)
"""A SEQUENCE has 31 bits, and counts the seconds since this."""
_FORMULA_STARTS = tuple("=+-@\t\r＝＋－＠")


def exports(
    campaign: Campaign, status: Status, view: View, summaries: Summaries, address: Address | None
) -> Iterator[File]:
    """From the public view, as the pages are, and not from the state itself."""
    names = campaign.game.names
    state = encode(
        name=campaign.config.settings.name,
        ruleset=campaign.ruleset_name,
        turn=status.turn,
        deadline=status.deadline,
        awaiting=status.awaiting,
        ending=status.ending,
        head=campaign.head.hash if campaign.head else None,
        players={
            player: {"name": name, "roster": view.players.get(player, [])} for player, name in names.items()
        },
        standings=view.standings,
        map=view.map,
    )
    yield "turnwright/state.json", state.decode()
    yield "turnwright/standings.csv", _csv(_standings(summaries, campaign))
    if view.map:
        yield "turnwright/places.csv", places_csv(view, names)
        yield "turnwright/holders.csv", _csv(_holders(summaries, view, campaign))
    yield "turnwright/deadlines.ics", _calendar(campaign, status, address)


def _standings(summaries: Summaries, campaign: Campaign) -> Iterator[Sequence[object]]:
    yield ["After turn", "Player", "Name", *summaries.standings]
    series = summaries.standings.values()
    for turn, player in sorted({(t, p) for column in series for p, line in column.items() for t in line}):
        yield [
            turn,
            player,
            campaign.game.names[player],
            *(each.get(player, {}).get(turn) for each in series),
        ]


def places_csv(view: View, names: Mapping[str, str]) -> str:
    """The set-up page reads it back in."""
    return _csv(_places(view, names))


def _places(view: View, names: Mapping[str, str]) -> Iterator[Sequence[object]]:
    yield ["Region", "Place", "Owner", "Note", "Forces", *_FOR_SETUP, *view.figures]
    ways: dict[tuple[str, bool], list[str]] = defaultdict(list)
    for link in view.map.links if view.map else []:
        for here, there in (link.between, link.between[::-1]):
            ways[here, link.hazardous].append(there)
    for region in view.map.regions if view.map else []:
        lie = [*(region.at or (None, None)), *("; ".join(ways[region.name, each]) for each in (False, True))]
        for place in (
            place for place in region.places if place.ownable or place.forces or len(region.places) == 1
        ):
            forces = "; ".join(f"{names[force.owner]}: {force.label}" for force in place.forces)
            owner = names.get(place.owner or "")
            yield [
                region.name,
                place.name,
                owner,
                place.note,
                forces,
                *lie,
                place.landmark,
                spoken(place.ownable),
                *(column.get(place.id) for column in view.figures.values()),
            ]


def _holders(summaries: Summaries, view: View, campaign: Campaign) -> Iterator[Sequence[object]]:
    yield ["Place", "Owner", "From turn", "Until turn"]
    for place in ownable_places(view):
        for held in summaries.ownerships[place.id]:
            yield [place.name, campaign.game.names.get(held.owner or ""), held.first, held.last]


def _csv(rows: Iterable[Sequence[object]]) -> str:
    """Excel needs the byte order mark to read UTF-8, and the apostrophe not to run a name as a formula."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [
            f"'{cell}" if isinstance(cell, str) and cell.lstrip(" ").startswith(_FORMULA_STARTS) else cell
            for cell in row
        ]
        for row in rows
    )
    return "\ufeff" + text.getvalue()


def _calendar(campaign: Campaign, status: Status, address: Address | None) -> str:
    import icalendar  # A slow import, which only this needs.

    name, revised = campaign.config.settings.name, _revised_at(campaign)
    identity = hashlib.sha256((address.url if address else name).encode()).hexdigest()[:16]
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//Turnwright//Deadlines//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", icalendar.vText(name))

    def enter(key: str, start: date, news: str) -> icalendar.Event:
        event = icalendar.Event()
        # The same id with a later stamp and sequence makes a calendar move its entry, and not add another.
        event.add("uid", f"{key}-{identity}@turnwright.invalid")
        event.add("dtstamp", revised)
        event.add("sequence", max(0, (revised - _FIRST_SEQUENCE) // timedelta(seconds=1)))
        event.add("dtstart", start)
        event.add("summary", f"{name}: {news}")
        if address:
            event.add("url", address.site)
        calendar.add_component(event)
        return event

    for turn, deadline in enumerate(_deadlines(campaign, status), status.turn):
        news = f"orders for turn {turn} are due" + " (expected)" * (turn > status.turn)
        event, alarm = enter(f"turn-{turn}", deadline, news), icalendar.Alarm()
        alarm.add("action", "DISPLAY")
        alarm.add("description", event["summary"])
        alarm.add("trigger", -timedelta(hours=3))
        event.add_component(alarm)
    # A calendar must hold something, and a subscriber must learn that the deadlines have gone.
    if not calendar.subcomponents:
        news = "the campaign is over" if status.ending else "no deadline is set"
        enter("no-deadline", revised.date(), news).add("transp", "TRANSPARENT")
    return str(calendar.to_ical().decode())


def _deadlines(campaign: Campaign, status: Status) -> Iterator[datetime]:
    """The deadline in force, then the usual ones after it. A turn that ends early may move those."""
    if (schedule := campaign.config.schedule) and (deadline := status.deadline):
        for _ in range(_DEADLINES):
            yield deadline
            deadline = schedule.put_off(schedule.next_after(deadline))


def _revised_at(campaign: Campaign) -> datetime:
    """Only a step or an edit to campaign.yaml can move a deadline. Building the site again does not."""
    edited, source = next(edits_since(campaign.root, FILE, None), (None, b""))
    if not edited or source.splitlines() != campaign.config.source.splitlines():
        edited = datetime.fromtimestamp((campaign.root / FILE).stat().st_mtime, UTC)
    return max(edited, campaign.head.record.resolved_at) if campaign.head else edited
