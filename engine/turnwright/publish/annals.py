"""What the site remembers of each turn once that turn's views have been let go."""

from collections import defaultdict
from dataclasses import dataclass, field

from turnwright.core import Event, Place, View


@dataclass
class Reign:
    owner: str | None
    first: int
    """The turn on which it began; 0 for the start."""
    last: int | None = None
    """The turn on which it ended."""


@dataclass
class Annals:
    headlines: dict[int, list[Event]] = field(default_factory=dict)
    figures: dict[str, dict[str, dict[int, int]]] = field(default_factory=dict)
    """The numbers in the standings: by heading, player and turn."""
    reigns: dict[str, list[Reign]] = field(default_factory=lambda: defaultdict(list))
    happenings: dict[str, list[tuple[int, Event]]] = field(default_factory=lambda: defaultdict(list))
    """By place."""
    losses: list[tuple[int, Event]] = field(default_factory=list)
    last_story: list[Event] = field(default_factory=list)

    def add(self, turn: int, view: View) -> None:
        if turn:
            self.headlines[turn] = [event for event in view.story if event.weight == "headline"]
        self.last_story = view.story
        self.losses += [(turn, event) for event in view.story if event.fallen]
        for event in view.story:
            if event.place and event.weight != "detail":
                self.happenings[event.place].append((turn, event))
        for row in view.standings.rows:
            for heading, cell in zip(view.standings.headings[1:], row.cells, strict=False):
                if row.player and isinstance(cell, int):
                    self.figures.setdefault(heading, {}).setdefault(row.player, {})[turn] = cell
        for place in ownable_places(view):
            reigns = self.reigns[place.id]
            if not reigns or reigns[-1].owner != place.owner:
                if reigns:
                    reigns[-1].last = turn
                reigns.append(Reign(place.owner, turn))

    def news_of(self, player: str) -> list[tuple[int, Event]]:
        return [(turn, e) for turn, events in self.headlines.items() for e in events if player in e.players]


def ownable_places(view: View) -> list[Place]:
    regions = view.map.regions if view.map else []
    return [place for region in regions for place in region.places if place.ownable]
