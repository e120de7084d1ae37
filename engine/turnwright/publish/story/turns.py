"""The history, which is a list of steps, told as a list of turns."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from turnwright.admin.private_text import restored
from turnwright.campaign.campaign import Campaign
from turnwright.campaign.undo import Difference, difference
from turnwright.core import Event, Map, Place, Row, Table, View, add_up
from turnwright.history.own_clocks import turn_of
from turnwright.history.store import StoredStep


class StepStory(Struct, frozen=True):
    """One step's share of a turn."""

    step: StoredStep
    view: View
    closing: bool = False
    """Whether the step was asked for in the next turn, and only tidies up this one."""
    later: Sequence[Event] = ()
    """The rest of the step's story, which belongs to the next turn."""

    @property
    def is_ruling(self) -> bool:
        return self.step.record.kind == "rulings"

    @property
    def players(self) -> list[str]:
        """Whose step it was."""
        return [sent.player for sent in self.step.record.orders]


class UndoneStep(Struct, frozen=True):
    """A step that the GM took back. Its story is kept, and counts for nothing."""

    original: StepStory
    undo: StepStory
    again: StepStory | None
    """The step that was played in its place."""

    @property
    def reason(self) -> str | None:
        return self.undo.view.story[0].quote

    @property
    def difference(self) -> Difference:
        """There is none until it has been played again."""
        step, story = self.original.step.record.step, self.original.view.story
        return difference(step, story, self.again.view.story if self.again else story)


class TurnStory(Struct, frozen=True):
    turn: int
    steps: list[StepStory]
    """The steps that stand. If there are none, the turn has left no mark on the campaign."""
    undone: list[UndoneStep]
    view: View
    """How the turn left things, with the whole of its story."""
    finished: list[str]
    """The players for whom it is over."""
    unfinished: list[str]
    """Those who have begun it, and are still in it."""

    @property
    def played(self) -> list[Event]:
        """Its story, without the GM's rulings."""
        return [event for each in self.steps if not each.is_ruling for event in each.view.story]

    @property
    def state(self) -> Literal["unplayed", "paused", "played"]:
        """A turn that is not played yet may already have rulings."""
        return "paused" if self.unfinished else "played" if self.finished else "unplayed"


class Turns:
    def __init__(self, campaign: Campaign, private: Mapping[str, str]) -> None:
        history, self._game = campaign.history, campaign.game
        self._steps = [history.step(number) for number in range(1, history.length() + 1)]
        self._private, self._requests = private, self._game.requests()
        self.numbers = {step.record.turn for step in self._steps}

    def start(self) -> View | None:
        return self._steps[0].view_before() if self._steps else self._game.view([])

    def stories(self) -> Iterator[TurnStory]:
        """Only a turn's views are held in memory, with its neighbours' if a step can reach into them."""
        steps = sorted(self._steps, key=lambda step: step.record.turn)
        undone, reach = {step.record.undoes for step in steps}, int(self._game.ruleset.own_clocks)
        recorded: dict[int, list[StepStory]] = defaultdict(list)
        standing: dict[int, list[StepStory]] = defaultdict(list)
        for turn, its_steps in groupby(steps, lambda step: step.record.turn):
            for step in its_steps:
                recorded[turn].append(whole := StepStory(step, restored(step.brief_view(), self._private)))
                if step.record.kind != "undo" and step.record.step not in undone:
                    for its_turn, share in (_shares(whole) if reach else {turn: whole}).items():
                        standing[its_turn].append(share)
            self.numbers.update(standing)
            for ready in sorted(each for each in {*recorded, *standing} if each <= turn - reach):
                yield self._story(ready, recorded.pop(ready, []), standing.pop(ready, []))
        for ready in sorted({*recorded, *standing}):
            yield self._story(ready, recorded[ready], standing[ready])

    def _story(self, turn: int, recorded: list[StepStory], standing: list[StepStory]) -> TurnStory:
        undos = {each.step.record.undoes: each for each in recorded}
        redos = {each.step.record.redoes: each for each in recorded}
        numbered = {each.step.record.step: each for each in recorded if each.step.record.kind != "undo"}
        undone = [UndoneStep(each, undos[n], redos.get(n)) for n, each in numbered.items() if n in undos]
        steps = sorted(standing, key=lambda each: each.step.record.step)
        view = replace(
            (steps or recorded)[-1].view, story=[event for each in steps for event in each.view.story]
        )
        latest: dict[str, View] = {}
        for each in steps:
            latest |= {player: _left_by(each, latest.get(player)) for player in each.players}
        awaited = {request.player for request in self._requests if request.turn == turn}
        if self._game.ruleset.own_clocks:
            view, begun = _by_own_clocks(view, latest), list(latest)
            waiting = [player for player in begun if player in awaited]
        else:
            begun = list(self._game.names) if latest else []
            waiting = begun if awaited else []
        finished = [player for player in begun if player not in waiting]
        return TurnStory(turn, steps, undone, view, finished, waiting)


def _shares(whole: StepStory) -> dict[int, StepStory]:
    """By turn, so that a turn's story is the same however its orders were divided between files."""
    record = whole.step.record
    stories: dict[int, list[Event]] = {record.turn: []}
    for event in whole.view.story:
        stories.setdefault(turn_of(event, record), []).append(event)
    return {
        turn: StepStory(
            whole.step,
            replace(whole.view, story=story),
            closing=turn < record.turn,
            later=[event for its_turn in stories if its_turn > turn for event in stories[its_turn]],
        )
        for turn, story in stories.items()
    }


def _left_by(share: StepStory, before: View | None) -> View:
    """A step stores only the view at its end. One from part way through is worked out from the ledger."""
    if not share.later:
        return share.view
    if before and share.closing:
        return _with_ledger(before, share.view.story, 1)
    view = _with_ledger(share.view, share.later, -1)
    return replace(view, map=before.map) if before and any(e.origin for e in share.later) else view


def _with_ledger(view: View, events: Sequence[Event], sign: int) -> View:
    """In each column of the standings that is named after an account."""
    ledger, headings = add_up(event.ledger for event in events), view.standings.headings

    def moved(row: Row) -> Row:
        sums = ledger.get(row.player or "", {})
        cells = [
            cell + sign * sums.get(heading.lower(), 0) if isinstance(cell, int) else cell
            for heading, cell in zip(headings[1:], row.cells, strict=False)
        ]
        return replace(row, cells=cells) if sums else row

    return replace(view, standings=Table(headings, list(map(moved, view.standings.rows))))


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


def _with_own_forces(game_map: Map, latest: Mapping[str, View]) -> Map:
    theirs = {
        player: {place.id: place.forces for place in view.map.places}
        for player, view in sorted(latest.items())
        if view.map
    }

    def then(place: Place) -> Place:
        forces = [f for player, at in theirs.items() for f in at.get(place.id, []) if f.owner == player]
        return replace(place, forces=forces)

    return replace(
        game_map, regions=[replace(each, places=list(map(then, each.places))) for each in game_map.regions]
    )


def story_of(turn_story: TurnStory, player: str) -> list[Event]:
    """The events of a player's own steps, and of rulings that concern them."""
    return [
        event
        for step_story in turn_story.steps
        for event in step_story.view.story
        if player in step_story.players or (step_story.is_ruling and player in event.players)
    ]
