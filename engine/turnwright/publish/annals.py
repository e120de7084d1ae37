"""What the site remembers of each turn once that turn's views have been let go."""

from collections import defaultdict
from collections.abc import Container
from dataclasses import dataclass, field

from turnwright.core import Event, Place, View
from turnwright.publish.chapters import Chapter
from turnwright.publish.story import Ruling, rulings_in


@dataclass
class Reign:
    owner: str | None
    first: int
    """The turn on which it began; 0 for the start."""
    last: int | None = None
    """The turn on which it ended."""


@dataclass(frozen=True)
class Summary:
    """A turn in a few lines."""

    turn: int
    state: str
    headlines: list[Event]
    rulings: list[Ruling]
    undone: int


@dataclass(frozen=True)
class Bulletin:
    """One step's news, for a campaign in which turn numbers do not say what came first."""

    step: int
    turn: int
    events: list[Event]
    rulings: list[Ruling]


@dataclass
class Annals:
    summaries: dict[int, Summary] = field(default_factory=dict)
    bulletins: list[Bulletin] = field(default_factory=list)
    figures: dict[str, dict[str, dict[int, int]]] = field(default_factory=dict)
    """The numbers in the standings: by heading, player and turn."""
    reigns: dict[str, list[Reign]] = field(default_factory=lambda: defaultdict(list))
    happenings: dict[str, list[tuple[int, Event]]] = field(default_factory=lambda: defaultdict(list))
    """By place."""
    news: dict[str, list[tuple[int, Event]]] = field(default_factory=lambda: defaultdict(list))
    """By player."""
    losses: list[tuple[int, Event]] = field(default_factory=list)
    last_story: dict[str, list[Event]] = field(default_factory=dict)
    """By player: that of the last turn which they finished."""

    def begin(self, view: View) -> None:
        self._note_figures(0, view, [row.player for row in view.standings.rows])
        self._note_owners(0, view)

    def add(self, chapter: Chapter) -> None:
        turn, view = chapter.turn, chapter.view
        headlines = []
        for passage in chapter.passages:
            told = [] if passage.is_ruling else [e for e in passage.view.story if e.weight == "headline"]
            if (rulings := rulings_in([passage])) or told:
                self.bulletins.append(Bulletin(passage.step.record.step, turn, told, rulings))
            headlines += told
        rulings, undone = rulings_in(chapter.passages), len(chapter.retractions)
        self.summaries[turn] = Summary(turn, chapter.state, headlines, rulings, undone)
        if not chapter.passages:
            return
        self.last_story |= dict.fromkeys(chapter.finished, view.story)
        for event in view.story:
            if event.fallen:
                self.losses.append((turn, event))
            if event.place and event.weight != "detail":
                self.happenings[event.place].append((turn, event))
            for player in event.players if event.weight == "headline" else []:
                self.news[player].append((turn, event))
        self._note_figures(turn, view, chapter.finished)
        self._note_owners(turn, view)

    def _note_figures(self, turn: int, view: View, players: Container[str | None]) -> None:
        for row in view.standings.rows:
            for heading, cell in zip(view.standings.headings[1:], row.cells, strict=False):
                if row.player and row.player in players and isinstance(cell, int):
                    self.figures.setdefault(heading, {}).setdefault(row.player, {})[turn] = cell

    def _note_owners(self, turn: int, view: View) -> None:
        for place in ownable_places(view):
            reigns, holder = self.reigns[place.id], None if place.claimed else place.owner
            if not reigns or reigns[-1].owner != holder:
                if reigns:
                    reigns[-1].last = turn
                reigns.append(Reign(holder, turn))


def all_places(view: View) -> list[Place]:
    return [place for region in (view.map.regions if view.map else []) for place in region.places]


def ownable_places(view: View) -> list[Place]:
    return [place for place in all_places(view) if place.ownable]
