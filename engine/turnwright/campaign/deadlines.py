"""Deadlines that recur on the clock of a named time zone, and so follow its daylight saving."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from typing import Annotated
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

from msgspec import Meta, Struct

from turnwright.core import Judge, Names, shown

_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAY_NAMES = Names[tuple[int, ...]](
    "a day",
    {day: (n,) for n, day in enumerate(_DAYS)} | dict.fromkeys(("day", "daily"), tuple(range(7))),
)
_WHEN = re.compile(r"(?:every )?([a-z]+)\.? +(?:at +)?(\d{1,2})(?:[:.](\d\d))? *([ap]m)?")
_SPAN = re.compile(r"(\d{1,4}) *(m|min|minute|h|hr|hour|d|day)s?")
_MINUTES = {"m": 1, "h": 60, "d": 24 * 60}


class Deadline(Struct, frozen=True, kw_only=True):
    every: Annotated[
        list[str], Meta(min_length=1, description="A day and a time.", examples=["sunday 20:00"])
    ]
    timezone: Annotated[str, Meta(description="Whose clock that is.", examples=["Europe/London"])] = "UTC"
    min_time: Annotated[str, Meta(description="The least time that players are given.")] = "24h"


@dataclass(frozen=True)
class Schedule:
    slots: list[tuple[int, time]]
    zone: ZoneInfo
    notice: timedelta

    def next_after(self, opened: datetime) -> datetime:
        """The first deadline that gives players their notice."""
        earliest = opened.astimezone(UTC) + self.notice
        days = [earliest.astimezone(self.zone).date() + timedelta(days=n) for n in range(8)]
        moments = [
            datetime.combine(day, clock, self.zone).astimezone(UTC)
            for day in days
            for weekday, clock in self.slots
            if day.weekday() == weekday
        ]
        return min(moment for moment in moments if moment >= earliest and moment > opened)

    def spoken(self, moment: datetime) -> str:
        local = moment.astimezone(self.zone)
        return f"{local:%A} {local.day} {local:%B %Y, %H:%M} ({self.zone.key})"


def read_schedule(deadline: Deadline, judge: Judge) -> Schedule:
    slots = []
    for position, text in enumerate(deadline.every):
        if found := _slots(text.lower()):
            slots += found
        else:
            message = f"{shown(text)} is not a day and a time, such as `sunday 20:00` or `daily 8pm`."
            judge.refuse(("deadline", "every", position), message)
    span = _SPAN.fullmatch(deadline.min_time.lower())
    if not span:
        message = f"{shown(deadline.min_time)} is not a length of time, such as `36h` or `2 days`."
        judge.refuse(("deadline", "min_time"), message)
    notice = timedelta(minutes=int(span[1]) * _MINUTES[span[2][0]] if span else 0)
    return Schedule(slots, _zone(deadline.timezone, judge), notice)


def _slots(text: str) -> list[tuple[int, time]]:
    match = _WHEN.fullmatch(text)
    if not match or len(days := _DAY_NAMES.matches(match[1])) != 1:
        return []
    hour, minute, half = int(match[2]), int(match[3] or 0), match[4]
    # A bare "sunday 8" could be morning or evening.
    if minute > 59 or (not 1 <= hour <= 12 if half else hour > 23 or not match[3]):
        return []
    if half:
        hour = hour % 12 + 12 * (half == "pm")
    return [(day, time(hour, minute)) for day in days[0]]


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
