"""What the site remembers of each turn once that turn's views have been let go."""

from collections import Counter, defaultdict
from collections.abc import Container

from msgspec import Struct, field

from turnwright.core import Event, Place, View
from turnwright.publish.story.headlines import headlines_in
from turnwright.publish.story.histories import Histories
from turnwright.publish.story.turn_page import Ruling, rulings_in
from turnwright.publish.story.turns import TurnStory


class Ownership(Struct):
    owner: str | None
    first: int
    """The turn on which it began; 0 for the start."""
    last: int | None = None
    """The turn on which it ended."""


class Summary(Struct, frozen=True):
    """A turn in a few lines."""

    turn: int
    state: str
    headlines: list[Event]
    rulings: list[Ruling]
    undone: int


class StepNews(Struct, frozen=True):
    """One step's news, for a campaign in which turn numbers do not say what came first."""

    step: int
    turn: int
    events: list[Event]
    rulings: list[Ruling]


class Summaries(Struct):
    by_turn: dict[int, Summary] = {}
    step_news: list[StepNews] = []
    standings: dict[str, dict[str, dict[int, int]]] = {}
    """The numbers in the standings: by heading, player and turn."""
    ownerships: dict[str, list[Ownership]] = field(default_factory=lambda: defaultdict(list))
    place_events: dict[str, list[tuple[int, Event]]] = field(default_factory=lambda: defaultdict(list))
    """By place."""
    news: dict[str, list[tuple[int, Event]]] = field(default_factory=lambda: defaultdict(list))
    """By player."""
    losses: list[tuple[int, Event]] = []
    last_story: dict[str, list[Event]] = {}
    """By player: that of the last turn which they finished."""
    latest: dict[str, tuple[int, list[Event]]] = {}
    """By player: the last turn that they have played any of, and what befell them in it and since."""
    histories: Histories = field(default_factory=Histories)

    def begin(self, view: View) -> None:
        self._note_standings(0, view, [row.player for row in view.standings.rows])
        self._note_owners(0, view)

    def add(self, turn_story: TurnStory) -> None:
        turn, view = turn_story.turn, turn_story.view
        headlines = headlines_in(turn_story.played)
        for each in turn_story.steps:
            told = [] if each.is_ruling else headlines_in(each.view.story)
            if (rulings := rulings_in([each])) or told:
                self.step_news.append(StepNews(each.step.record.step, turn, told, rulings))
        rulings, undone = rulings_in(turn_story.steps), len(turn_story.undone)
        self.by_turn[turn] = Summary(turn, turn_story.state, headlines, rulings, undone)
        if not turn_story.steps:
            return
        self.last_story |= dict.fromkeys(turn_story.finished, view.story)
        for event in view.story:
            if event.fallen:
                self.losses.append((turn, event))
            if event.place and event.weight != "detail":
                self.place_events[event.place].append((turn, event))
        for event in headlines_in(view.story):
            for player in event.players:
                self.news[player].append((turn, event))
        self.histories.add(turn, view.story)
        self._note_latest(turn_story)
        self._note_standings(turn, view, turn_story.finished)
        self._note_owners(turn, view)

    def _note_latest(self, turn_story: TurnStory) -> None:
        """A ruling that comes before the next turn is played joins the news of the last."""
        story, played = turn_story.view.story, [*turn_story.finished, *turn_story.unfinished]
        news = set(map(id, headlines_in(story)))
        told = [e for e in story if id(e) in news or (e.weight == "story" and not e.quote)]
        self.latest |= {player: (turn_story.turn, []) for player in played}
        for event in told:
            for player in event.players:
                self.latest.setdefault(player, (turn_story.turn, []))[1].append(event)

    def _note_standings(self, turn: int, view: View, players: Container[str | None]) -> None:
        for row in view.standings.rows:
            for heading, cell in zip(view.standings.headings[1:], row.cells, strict=False):
                if row.player and row.player in players and isinstance(cell, int):
                    self.standings.setdefault(heading, {}).setdefault(row.player, {})[turn] = cell

    def _note_owners(self, turn: int, view: View) -> None:
        for place in ownable_places(view):
            ownerships, holder = self.ownerships[place.id], None if place.claimed else place.owner
            if not ownerships or ownerships[-1].owner != holder:
                if ownerships:
                    ownerships[-1].last = turn
                ownerships.append(Ownership(holder, turn))


def holdings(view: View) -> list[tuple[str | None, int]]:
    """How many places each player holds, the most first, and then how many nobody does."""
    held = Counter(None if place.claimed else place.owner for place in ownable_places(view))
    return sorted(held.items(), key=lambda entry: (entry[0] is None, -entry[1], entry[0]))


def ownable_places(view: View) -> list[Place]:
    return [place for place in view.map.places if place.ownable] if view.map else []
