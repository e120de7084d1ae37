"""Deadlines that recur on the clock of a named time zone, and so follow its daylight saving."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from typing import Annotated
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

from msgspec import Meta, Struct

from turnwright.core import Judge, Names, Where, shown

_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAY_NAMES = Names[tuple[int, ...]](
    "a day",
    {day: (n,) for n, day in enumerate(_DAYS)} | dict.fromkeys(("day", "daily"), tuple(range(7))),
)
_WHEN = re.compile(r"(?:every )?([a-z]+)\.? +(?:at +)?(.+)")
_CLOCK = re.compile(r"(\d{1,2})(?:[:.](\d\d))? *([ap]m)?")
_DATE = r"(2\d\d\d-\d\d-\d\d)"
_MOMENT = re.compile(rf"{_DATE}(?:t|,? +(?:at +)?)(.+)")
_HOLIDAY = re.compile(rf"{_DATE}(?: *(?:to|-|–) *{_DATE})?")
_SPAN = re.compile(r"(\d{1,4}) *(m|min|minute|h|hr|hour|d|day)s?")
_MINUTES = {"m": 1, "h": 60, "d": 24 * 60}


class Deadline(Struct, frozen=True, kw_only=True):
    every: Annotated[
        list[str], Meta(min_length=1, description="A day and a time.", examples=["sunday 20:00"])
    ]
    timezone: Annotated[str, Meta(description="Whose clock that is.", examples=["Europe/London"])] = "UTC"
    min_time: Annotated[str, Meta(description="The least time that players are given.")] = "24h"
    battles: Annotated[
        str | None, Meta(description="How long a tabletop battle gets. Default: until the next deadline.")
    ] = None
    remind: Annotated[str, Meta(description="How long before a deadline to remind players.")] = "24h"
    extend_to: Annotated[str | None, Meta(description="Any earlier deadline moves to this moment.")] = None
    holidays: Annotated[list[str], Meta(max_length=50, description="Days that have no deadline.")] = []
    paused: Annotated[bool, Meta(description="No deadline, until further notice.")] = False

    @property
    def rhythm(self) -> tuple[object, ...]:
        """What decides the usual deadlines, before any is put off."""
        return self.every, self.timezone, self.min_time, self.battles


class Schedule(Struct, frozen=True):
    slots: list[tuple[int, time]]
    zone: ZoneInfo
    notice: timedelta
    reminder: timedelta
    extension: datetime | None
    holidays: list[tuple[date, date]]
    battle_time: timedelta | None = None

    def next_after(self, opened: datetime, *, battle: bool = False) -> datetime:
        """The first usual deadline that gives players their notice, unless battles have their own time."""
        if battle and self.battle_time:
            return (opened.astimezone(UTC) + self.battle_time).replace(second=0, microsecond=0)
        return self._first_from(opened.astimezone(UTC) + max(self.notice, timedelta(seconds=1)))

    def put_off(self, usual: datetime) -> datetime:
        """Past the holidays, or to the extension."""
        moment = usual
        for first, last in sorted(self.holidays):
            if first <= moment.astimezone(self.zone).date() <= last:
                moment = self._first_from(datetime.combine(last + timedelta(days=1), time(), self.zone))
        return max(moment, self.extension or moment)

    def spoken(self, moment: datetime) -> str:
        local = moment.astimezone(self.zone)
        return f"{local:%A} {local.day} {local:%B %Y, %H:%M} ({self.zone.key})"

    def _first_from(self, earliest: datetime) -> datetime:
        days = [earliest.astimezone(self.zone).date() + timedelta(days=n) for n in range(8)]
        moments = [
            datetime.combine(day, clock, self.zone).astimezone(UTC)
            for day in days
            for weekday, clock in self.slots
            if day.weekday() == weekday
        ]
        return min(moment for moment in moments if moment >= earliest)


def read_schedule(deadline: Deadline, judge: Judge) -> Schedule:
    def refuse(text: str, what: str, *where: str | int) -> None:
        judge.refuse(("deadline", *where), f"{shown(text)} is not {what}.")

    zone, slots, holidays = _zone(deadline.timezone, judge), [], []
    for position, text in enumerate(deadline.every):
        if found := _slots(text.lower()):
            slots += found
        else:
            refuse(text, "a day and a time, such as `sunday 20:00` or `daily 8pm`", "every", position)
    for position, text in enumerate(deadline.holidays):
        if days := _holiday(text.lower()):
            holidays.append(days)
        else:
            refuse(text, "a run of days, such as `2027-12-20 to 2028-01-02`", "holidays", position)
    extension = _moment(deadline.extend_to.lower(), zone) if deadline.extend_to else None
    if deadline.extend_to and not extension:
        refuse(deadline.extend_to, "a date and a time, such as `2027-01-12 20:00`", "extend_to")
    notice = read_span(deadline.min_time, judge, ("deadline", "min_time"))
    reminder = read_span(deadline.remind, judge, ("deadline", "remind"))
    battles = read_span(deadline.battles, judge, ("deadline", "battles")) if deadline.battles else None
    return Schedule(slots, zone, notice, reminder, extension, holidays, battles)


def read_span(text: str, judge: Judge, where: Where) -> timedelta:
    if span := _SPAN.fullmatch(text.lower()):
        return timedelta(minutes=int(span[1]) * _MINUTES[span[2][0]])
    if text != "0":
        judge.refuse(where, f"{shown(text)} is not a length of time, such as `36h` or `2 days`.")
    return timedelta()


def _slots(text: str) -> list[tuple[int, time]]:
    match = _WHEN.fullmatch(text)
    if not match or len(days := _DAY_NAMES.matches(match[1])) != 1 or (clock := _clock(match[2])) is None:
        return []
    return [(day, clock) for day in days[0]]


def _clock(text: str) -> time | None:
    if not (match := _CLOCK.fullmatch(text)):
        return None
    hour, minute, half = int(match[1]), int(match[2] or 0), match[3]
    # A bare "8" could be morning or evening.
    if minute > 59 or (not 1 <= hour <= 12 if half else hour > 23 or not match[2]):
        return None
    return time(hour % 12 + 12 * (half == "pm") if half else hour, minute)


def _moment(text: str, zone: ZoneInfo) -> datetime | None:
    with suppress(ValueError):
        if (match := _MOMENT.fullmatch(text)) and (clock := _clock(match[2])) is not None:
            return datetime.combine(date.fromisoformat(match[1]), clock, zone).astimezone(UTC)
    return None


def _holiday(text: str) -> tuple[date, date] | None:
    with suppress(ValueError):
        if match := _HOLIDAY.fullmatch(text):
            first, last = date.fromisoformat(match[1]), date.fromisoformat(match[2] or match[1])
            return (first, last) if first <= last else None
    return None


def _zone(text: str, judge: Judge) -> ZoneInfo:
    try:
        return ZoneInfo(text)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        zones = Names.of("a time zone", sorted(available_timezones()))
        cities = Names("a city", {zone.rpartition("/")[2]: zone for zone in sorted(available_timezones())})
        if len(found := zones.matches(text, exactly=True) or cities.matches(text, exactly=True)) == 1:
            return ZoneInfo(found[0])
        fix = zones.suggestion(text[:60]) if "/" in text else "Name a region and a city, as in Europe/London."
        judge.refuse(("deadline", "timezone"), f"{shown(text)} is not a time zone. {fix}")
        return ZoneInfo("UTC")
