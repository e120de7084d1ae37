"""What each named ship and character has been through."""

from collections import defaultdict, deque
from collections.abc import Iterable

from msgspec import Struct, field

from turnwright.core import Event, Named

_LINES, _ON_A_PAGE = 12, 30


class History(Struct):
    who: Named
    """As it was last known."""
    battles: int = 0
    lost: int | None = None
    """On which turn."""
    told: int = 0
    latest: deque[tuple[int, Event]] = field(default_factory=lambda: deque(maxlen=_LINES))


class Histories:
    def __init__(self) -> None:
        self._by_player: dict[str, dict[str, History]] = defaultdict(dict)

    def add(self, turn: int, story: Iterable[Event]) -> None:
        for event in (event for event in story if event.named or event.fallen):
            for history in self._concerned(event):
                who = history.who
                fell = any((each.player, each.name) == (who.player, who.name) for each in event.fallen)
                history.lost = turn if fell else None
                history.battles += bool(event.sides) or event.kind == "battle"
                history.told += 1
                history.latest.append((turn, event))

    def of(self, player: str) -> list[History]:
        """Of those that were in the news last, the living come first, and then the veterans."""
        recent = sorted(self._by_player[player].values(), key=lambda each: -each.latest[-1][0])[:_ON_A_PAGE]
        return sorted(recent, key=lambda each: (each.lost is not None, -each.battles, each.who.name))

    def _concerned(self, event: Event) -> list[History]:
        """A loss is part of a history even if the event lists it only among the fallen."""
        found = {}
        for who in event.named:
            found[who.player, who.name] = self._by_player[who.player].setdefault(who.id, History(who))
            found[who.player, who.name].who = who
        for unit in (unit for unit in event.fallen if unit.name):
            for history in self._by_player[unit.player].values():
                if history.who.name == unit.name and history.lost is None:
                    found.setdefault((unit.player, history.who.name), history)
        return list(found.values())
