"""A map as a page shows it, and the files that it needs."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import msgspec

from turnwright.core import Event, Map, View
from turnwright.publish.legend import keys, swatches, words
from turnwright.publish.livery import Livery
from turnwright.publish.maps import Picture, draw_map
from turnwright.publish.paths import File, hashed, place_page


@dataclass(frozen=True)
class Figure:
    """Small enough to keep for every turn of a long campaign."""

    file: str
    title: str
    width: int
    height: int
    turn: int
    """The turn after which it was drawn; 0 for the start."""
    places: str
    """The script that tells map.js where each place is, and what is there."""


def draw_figure(view: View, players: Mapping[str, Livery], turn: int) -> tuple[Figure | None, list[File]]:
    if view.map is None:
        return None, []
    title = f"The map after turn {turn}" if turn else "The map at the start"
    picture = draw_map(view.map, players, title, view.story)
    file = hashed("map.svg", picture.markup)
    atlas = _script("atlas.js", _atlas(view.map, players))
    places = _script("places.js", _places(view.map, view.story, picture) | {"atlas": atlas[0]})
    figure = Figure(file, title, picture.width, picture.height, turn, places[0])
    return figure, [(file, picture.markup), atlas, places]


def timeline(figures: list[Figure]) -> tuple[str | None, list[File]]:
    """The address of what the front page needs to play through these maps, if there are several."""
    if len(figures) < 2:
        return None, []
    frames = [
        {"turn": each.turn, "title": each.title, "file": each.file, "places": each.places}
        for each in sorted(figures, key=lambda figure: figure.turn)
    ]
    file = _script("timeline.js", frames)
    return file[0], [file]


def _script(name: str, data: object) -> File:
    text = f"document.currentScript.twData={msgspec.json.encode(data).decode()};\n"
    return hashed(name, text), text


def _atlas(chart: Map, players: Mapping[str, Livery]) -> dict[str, Any]:
    """What seldom changes, so that most turns share one file."""
    legend = keys(chart, players)
    drawn = b64encode(swatches(legend, tuple(players.values())).encode()).decode()
    return {
        "places": [
            {"id": place.id, "name": place.name, "region": region.name}
            | ({"page": place_page(place.id)} if place.ownable else {})
            for region in chart.regions
            for place in region.places
        ],
        "players": dict(players),
        "words": words(chart),
        "legend": [key.label for key in legend],
        "swatches": f"data:image/svg+xml;base64,{drawn}",
        "note": chart.legend.get("note"),
    }


def _places(chart: Map, story: list[Event], picture: Picture) -> dict[str, Any]:
    """In the atlas's order. A move is news at both its ends, so places refer to the story by number."""
    news = defaultdict(list)
    told = [event for event in story if event.place]
    for n, event in enumerate(told):
        for place_id in {event.place, event.origin}:
            news[place_id].append(n)
    places = []
    for region in chart.regions:
        for place in region.places:
            spot = picture.spots[place.id]
            facts = {
                "near": spot.near.rounded(),
                "far": spot.far.rounded(),
                "unseen": spot.unseen,
                "owner": place.owner,
                "note": place.note,
                "besieger": place.besieged_by,
                "forces": [(force.owner, force.label) for force in place.forces],
                "news": news[place.id],
            }
            places.append({key: value for key, value in facts.items() if value})
    return {
        "width": picture.width,
        "height": picture.above_legend,
        "overview": picture.overview,
        "places": places,
        "story": [event.text for event in told],
    }
