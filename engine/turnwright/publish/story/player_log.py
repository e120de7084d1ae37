"""A player's own story, turn by turn, in a game where each keeps their own clock."""

from msgspec import Struct
from msgspec.structs import replace

from turnwright.core import Event
from turnwright.publish.story.turns import TurnStory, story_of

_TURNS_ON_A_PAGE = 5


class Entry(Struct, frozen=True):
    turn: int
    finished: bool
    events: list[Event]


class PlayerLog(Struct):
    """It is read from the start, so a page keeps its turns and its address for good."""

    player: str
    entries: list[Entry] = []

    def add(self, turn_story: TurnStory) -> None:
        if self.player in (*turn_story.finished, *turn_story.unfinished):
            told = [e for e in story_of(turn_story, self.player) if e.weight != "detail" or e.quote]
            events = [_plainly(event, turn_story.turn) for event in told]
            self.entries.append(Entry(turn_story.turn, self.player in turn_story.finished, events))

    def pages(self) -> dict[str, list[Entry]]:
        starts = range(0, len(self.entries), _TURNS_ON_A_PAGE)
        return {self._page(start): self.entries[start : start + _TURNS_ON_A_PAGE] for start in starts}

    @property
    def latest(self) -> list[Entry]:
        return self.entries[-1:]

    @property
    def first_page(self) -> str:
        return self._page(0)

    @property
    def last_page(self) -> str:
        return self._page(len(self.entries) - 1)

    def _page(self, entry: int) -> str:
        """No player's id has a dot in it."""
        return f"players/{self.player}.log-{entry // _TURNS_ON_A_PAGE + 1}"


def _plainly(event: Event, turn: int) -> Event:
    """The dice and the sums are on the turn's own page, and its number is in the heading above."""
    when = event.when and event.when.removeprefix(f"Turn {turn} · ")
    return replace(event, when=when, rule=None, rolls=[], working=[], folds=[], sides=[])
