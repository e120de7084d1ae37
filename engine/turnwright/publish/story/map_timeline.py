"""A map as a page shows it, and the files that it needs."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from turnwright.core import Event, Map, Place, View
from turnwright.publish.maps.backdrop import Backdrop
from turnwright.publish.maps.draw import Picture, draw_map
from turnwright.publish.maps.legend import keys, swatches, words
from turnwright.publish.maps.tokens import Spot
from turnwright.publish.render.site_paths import File, hashed, place_page
from turnwright.publish.story.turns import TurnStory
from turnwright.settings.player_colours import PlayerColours


class Moment(Struct, frozen=True):
    title: str
    caption: str
    """What the timeline says of it."""
    page: str | None = None
    """Where its story is told."""


class MapFrame(Struct, frozen=True):
    """Small enough to keep for every turn of a long campaign."""

    file: str
    moment: Moment
    width: int
    height: int
    space: bool
    places: str
    """The script that tells map.js where each place is, and what is there."""
    background: str | None
    pinned: bool
    """Whether the background fits the map exactly."""


class Timeline(NamedTuple):
    script: str
    frames: int


class MapTimeline:
    """Every turn's map, in order. `paged` holds the places that have a page to link to.

    With `space`, every map is a star chart, even one that was stored before its game asked for that.
    """

    def __init__(
        self,
        players: Mapping[str, PlayerColours],
        paged: Container[str],
        backdrop: Backdrop | None = None,
        *,
        space: bool = False,
        turn_word: str = "turn",
    ) -> None:
        self._turn_word = turn_word
        self._players, self._paged, self._backdrop, self._space = players, paged, backdrop, space
        self._frames: list[MapFrame] = []
        self._story: list[Event] = []
        self.drawn: tuple[Map, Picture] | None = None
        """The latest map, and where all of it went."""

    @property
    def latest(self) -> MapFrame | None:
        return self._frames[-1] if self._frames else None

    def begin(self, view: View) -> list[File]:
        return self.draw(view.map, [], Moment("The map at the start", "The start"))

    def add(self, turn_story: TurnStory, battles: Sequence[str]) -> list[File]:
        """A ruling before a turn is played leaves the last turn's arrows and marks on the map."""
        turn, state, view = turn_story.turn, turn_story.state, turn_story.view
        word = {"unplayed": "before", "paused": "during", "played": "after"}[state]
        self._story = self._story * (state == "unplayed") + view.story
        called = f"{self._turn_word} {turn}"
        moment = Moment(f"The map {word} {called}", f"Read {called}", f"turns/{turn:03}.html")
        return self.draw(view.map, self._story, moment, battles if state == "paused" else ())

    def end(self, view: View) -> list[File]:
        """Where players keep their own clocks, no one turn's map shows the present."""
        return self.draw(view.map, view.story, Moment("The map now", "Now"))

    def draw(
        self, game_map: Map | None, story: list[Event], moment: Moment, battles: Sequence[str] = ()
    ) -> list[File]:
        if game_map is None:
            return []
        if self._space:
            game_map = msgspec.structs.replace(game_map, space=True)
        picture = draw_map(game_map, self._players, moment.title, story, battles, self._backdrop)
        self.drawn = game_map, picture
        file = hashed("map.svg", picture.markup)
        atlas = _script("atlas.js", _atlas(game_map, self._players, self._paged))
        places = _script("places.js", _places(game_map, story, picture) | {"atlas": atlas[0]})
        behind = self._backdrop.file if self._backdrop else None, picture.pinned
        self._frames.append(
            MapFrame(file, moment, picture.width, picture.height, game_map.space, places[0], *behind)
        )
        return [(file, picture.markup), atlas, places]

    def timeline(self) -> tuple[Timeline | None, list[File]]:
        """What the front page needs to play through these maps, if there are several."""
        if len(self._frames) < 2:
            return None, []
        frames = [{"file": f.file, "places": f.places, **asdict(f.moment)} for f in self._frames]
        file = _script("timeline.js", frames)
        return Timeline(file[0], len(frames)), [file]


def _script(name: str, data: object) -> File:
    text = f"document.currentScript.twData={msgspec.json.encode(data).decode()};\n"
    return hashed(name, text), text


def _atlas(game_map: Map, players: Mapping[str, PlayerColours], paged: Container[str]) -> dict[str, Any]:
    """What seldom changes, so that most turns share one file."""
    legend = keys(game_map, players)
    drawn = b64encode(swatches(legend, tuple(players.values()), space=game_map.space).encode()).decode()
    return {
        "places": [
            _given(
                id=place.id,
                name=place.name,
                region=region.name not in (place.name, place.id) and region.name,
                ownable=place.ownable,
                page=place.id in paged and place_page(place.id),
            )
            for region in game_map.regions
            for place in region.places
        ],
        "players": dict(players),
        "grid": game_map.grid,
        "words": words(game_map),
        "legend": [key.label for key in legend],
        "swatches": f"data:image/svg+xml;base64,{drawn}",
        "note": game_map.legend.get("note"),
    }


def _places(game_map: Map, story: list[Event], picture: Picture) -> dict[str, Any]:
    """In the atlas's order. A move is news at both its ends, so places refer to the story by number."""
    news = defaultdict(list)
    told = [event for event in story if event.place]
    for n, event in enumerate(told):
        for place_id in {event.place, event.origin}:
            news[place_id].append(n)
    passing = defaultdict(list)
    names = {place.id: place.name for place in game_map.places}
    for each in (each for each in game_map.transits if each.origin in names and each.place in names):
        way = f"{each.label}, {each.percent}% of the way from {names[each.origin]} to {names[each.place]}"
        for end in {each.origin, each.place}:
            passing[end].append((each.owner, "transit", way))
    places = [
        _facts(place, picture.spots[place.id], passing[place.id], news[place.id]) for place in game_map.places
    ]
    return {
        "width": picture.width,
        "height": picture.above_legend,
        "overview": picture.overview,
        "places": places,
        "story": [event.text for event in told],
    }


def _facts(place: Place, spot: Spot, passing: list[tuple[str, str, str]], news: list[int]) -> dict[str, Any]:
    """`present` has a player, a key of the legend and a label for each thing that is there."""
    forces = [(force.owner, "force", force.label) for force in place.forces]
    progress = [(each.owner, "progress", f"{each.label}, {each.percent}%") for each in place.progress]
    return _given(
        near=spot.near.rounded(),
        far=spot.far != spot.near and spot.far.rounded(),
        unseen=spot.unseen,
        owner=place.owner,
        claimed=place.claimed,
        terrain=place.terrain != "open" and place.terrain,
        landmark=place.landmark,
        note=place.note,
        besieger=place.besieged_by,
        present=forces + progress + passing,
        news=news,
    )


def _given(**facts: object) -> dict[str, object]:
    return {key: value for key, value in facts.items() if value}
