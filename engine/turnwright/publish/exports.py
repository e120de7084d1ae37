"""The campaign as files for other programs: a calendar, JSON and CSV."""

import csv
import hashlib
import io
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime, timedelta

from turnwright.campaign.folder import Campaign
from turnwright.campaign.status import Status
from turnwright.campaign.storage import encode
from turnwright.core import View
from turnwright.forge.address import Address
from turnwright.publish.annals import Annals, ownable_places
from turnwright.publish.paths import File

_DEADLINES = 12
_FORMULA_STARTS = tuple("=+-@\t\r＝＋－＠")


def exports(
    campaign: Campaign, status: Status, view: View, annals: Annals, address: Address | None
) -> Iterator[File]:
    """From the public view, as the pages are, and not from the state itself."""
    names = campaign.game.names
    state = encode(
        name=campaign.charter.settings.name,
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
    yield "turnwright/standings.csv", _csv(_standings(annals, campaign))
    if view.map:
        yield "turnwright/places.csv", _csv(_places(view, campaign))
        yield "turnwright/holders.csv", _csv(_holders(annals, view, campaign))
    # An empty calendar still tells a subscriber that the deadlines have gone.
    yield "turnwright/deadlines.ics", _calendar(campaign, status, address)


def _standings(annals: Annals, campaign: Campaign) -> Iterator[Sequence[object]]:
    yield ["After turn", "Player", "Name", *annals.figures]
    series = annals.figures.values()
    for turn, player in sorted({(t, p) for figures in series for p, line in figures.items() for t in line}):
        yield [
            turn,
            player,
            campaign.game.names[player],
            *(each.get(player, {}).get(turn) for each in series),
        ]


def _places(view: View, campaign: Campaign) -> Iterator[Sequence[object]]:
    names = campaign.game.names
    yield ["Region", "Place", "Owner", "Note", "Forces"]
    for region in view.map.regions if view.map else []:
        for place in (
            place for place in region.places if place.ownable or place.forces or len(region.places) == 1
        ):
            forces = "; ".join(f"{names[force.owner]}: {force.label}" for force in place.forces)
            yield [region.name, place.name, names.get(place.owner or ""), place.note, forces]


def _holders(annals: Annals, view: View, campaign: Campaign) -> Iterator[Sequence[object]]:
    yield ["Place", "Owner", "From turn", "Until turn"]
    for place in ownable_places(view):
        for reign in annals.reigns[place.id]:
            yield [place.name, campaign.game.names.get(reign.owner or ""), reign.first, reign.last]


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
    """The deadline in force, then the usual ones after it. A turn that ends early may move those."""
    import icalendar  # A slow import, which only this needs.

    name, schedule, deadline = campaign.charter.settings.name, campaign.charter.schedule, status.deadline
    identity = hashlib.sha256((address.url if address else name).encode()).hexdigest()[:16]
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//Turnwright//Deadlines//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", icalendar.vText(name))
    for turn in range(status.turn, status.turn + _DEADLINES):
        if not schedule or not deadline:
            break
        event, alarm = icalendar.Event(), icalendar.Alarm()
        summary = f"{name}: orders for turn {turn} are due" + " (expected)" * (turn > status.turn)
        # The same id and a later stamp make a calendar move its entry, and not add another.
        event.add("uid", f"turn-{turn}-{identity}@turnwright.invalid")
        event.add(
            "dtstamp", campaign.head.record.resolved_at if campaign.head else datetime(2000, 1, 1, tzinfo=UTC)
        )
        event.add("dtstart", deadline)
        event.add("summary", summary)
        if address:
            event.add("url", address.site)
        for key, value in (("action", "DISPLAY"), ("description", summary), ("trigger", -timedelta(hours=3))):
            alarm.add(key, value)
        event.add_component(alarm)
        calendar.add_component(event)
        deadline = schedule.put_off(schedule.next_after(deadline))
    return str(calendar.to_ical().decode())
