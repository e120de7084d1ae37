"""The history, which is a list of steps, told as a list of turns."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from msgspec.structs import replace

from turnwright.campaign.folder import Campaign
from turnwright.campaign.history import StoredStep
from turnwright.campaign.private import restored
from turnwright.core import Event, Map, Place, Table, View


@dataclass(frozen=True)
class Passage:
    """One step's share of a turn."""

    step: StoredStep
    view: View

    @property
    def is_ruling(self) -> bool:
        return self.step.record.kind == "rulings"

    @property
    def players(self) -> list[str]:
        """Whose step it was."""
        return [sent.player for sent in self.step.record.orders]


@dataclass(frozen=True)
class Retraction:
    """A step that the GM took back. Its story is kept, and counts for nothing."""

    passage: Passage
    undo: Passage
    again: Passage | None
    """The step that was played in its place."""

    @property
    def reason(self) -> str | None:
        return self.undo.view.story[0].quote

    @property
    def gone(self) -> list[Event]:
        return _lacking(self.passage, self.again) if self.again else []

    @property
    def new(self) -> list[Event]:
        return _lacking(self.again, self.passage) if self.again else []


def _lacking(one: Passage, other: Passage) -> list[Event]:
    return [event for event in one.view.story if event not in other.view.story]


@dataclass(frozen=True)
class Chapter:
    turn: int
    passages: list[Passage]
    """The steps that stand. If there are none, the turn has left no mark on the campaign."""
    retractions: list[Retraction]
    view: View
    """How the turn left things, with the whole of its story."""
    finished: list[str]
    """The players for whom it is over."""
    unfinished: list[str]
    """Those who have begun it, and are still in it."""

    @property
    def state(self) -> Literal["unplayed", "paused", "played"]:
        """A turn that is not played yet may already have rulings."""
        return "paused" if self.unfinished else "played" if self.finished else "unplayed"


class Chronicle:
    def __init__(self, campaign: Campaign, private: Mapping[str, str]) -> None:
        history, self._game = campaign.history, campaign.game
        self._steps = [history.step(number) for number in range(1, history.length() + 1)]
        self._private = private
        self.turns = {step.record.turn for step in self._steps}

    def start(self) -> View | None:
        return self._steps[0].view_before() if self._steps else self._game.view([])

    def chapters(self) -> Iterator[Chapter]:
        """Only one turn's views are held in memory at a time."""
        steps = sorted(self._steps, key=lambda step: step.record.turn)
        requests = self._game.requests()
        for turn, its_steps in groupby(steps, lambda step: step.record.turn):
            awaited = {request.player for request in requests if request.turn == turn}
            passages = [Passage(step, restored(step.brief_view(), self._private)) for step in its_steps]
            yield self._chapter(turn, passages, awaited)

    def _chapter(self, turn: int, recorded: list[Passage], awaited: set[str]) -> Chapter:
        undos = {each.step.record.undoes: each for each in recorded}
        redos = {each.step.record.redoes: each for each in recorded}
        numbered = {each.step.record.step: each for each in recorded if each.step.record.kind != "undo"}
        passages = [each for number, each in numbered.items() if number not in undos]
        retractions = [Retraction(each, undos[n], redos.get(n)) for n, each in numbered.items() if n in undos]
        view = replace(
            (passages or recorded)[-1].view, story=[event for each in passages for event in each.view.story]
        )
        latest = {player: each.view for each in passages for player in each.players}
        if self._game.ruleset.own_clocks:
            view, begun = _by_own_clocks(view, latest), list(latest)
            waiting = [player for player in begun if player in awaited]
        else:
            begun = list(self._game.names) if latest else []
            waiting = begun if awaited else []
        finished = [player for player in begun if player not in waiting]
        return Chapter(turn, passages, retractions, view, finished, waiting)


def _by_own_clocks(view: View, latest: Mapping[str, View]) -> View:
    """Each player as they stood after their own last step of the turn, whenever that was played."""
    if not latest:
        return view
    own = {
        row.player: row
        for player, its in latest.items()
        for row in its.standings.rows
        if row.player == player
    }
    rows = [own[row.player] for row in view.standings.rows if row.player in own]
    standings = Table(view.standings.headings, rows)
    return replace(view, standings=standings, map=view.map and _with_own_forces(view.map, latest))


def _with_own_forces(chart: Map, latest: Mapping[str, View]) -> Map:
    theirs = {
        player: {place.id: place.forces for region in view.map.regions for place in region.places}
        for player, view in sorted(latest.items())
        if view.map
    }

    def then(place: Place) -> Place:
        forces = [f for player, at in theirs.items() for f in at.get(place.id, []) if f.owner == player]
        return replace(place, forces=forces)

    return replace(
        chart, regions=[replace(each, places=list(map(then, each.places))) for each in chart.regions]
    )


def story_of(chapter: Chapter, player: str) -> list[Event]:
    """The events of a player's own steps, and of rulings that concern them."""
    return [
        event
        for passage in chapter.passages
        for event in passage.view.story
        if player in passage.players or (passage.is_ruling and player in event.players)
    ]
