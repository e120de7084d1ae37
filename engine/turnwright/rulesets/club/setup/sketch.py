"""The setup as a map to edit: places and their links, or rows of hexes."""

import re
from string import ascii_uppercase
from typing import Annotated, Any

from msgspec import Meta, Struct, to_builtins

from turnwright.core import (
    Choice,
    Field,
    Judge,
    Mapmaker,
    Names,
    Sketch,
    SketchLink,
    SketchPlace,
    SketchRegion,
    Start,
    about,
)
from turnwright.kit import Name, meant
from turnwright.rulesets.club.model.options import Options, Tags
from turnwright.rulesets.club.setup.start import Influence, Setup, Starts, laid_out

_WIDTH = 500
"""A picture may then be twice as tall as it is wide."""
_IN_A_ROW = re.compile(r"(?![xX.]$)[^\s+]+")
_COUNTER = re.compile(r"(.+) (-?[\d,]{1,13})")


class PlaceFigures(Struct, kw_only=True, omit_defaults=True):
    home: Annotated[bool, about("It is its owner's home.")] = False
    tags: Annotated[Tags, about("What kind of place it is, in your own words.")] = []
    armies: Annotated[int, Meta(ge=0, le=10), about("How many of its owner's armies start there.")] = 0
    counters: Annotated[Starts, about("Its own starting amounts.")] = {}
    influence: Annotated[Influence, about("What each player or team starts with there.")] = {}
    taken_from: Annotated[Name | None, about("The player whose home it is, if they have lost it.")] = None


def _sketch(given: Start) -> Sketch:
    setup: Setup = given.setup
    club, regions = laid_out(given, Judge()), []
    for name, its in club.places.items():
        figures = PlaceFigures(
            home=bool(its.home) and its.home == its.owner,
            tags=its.tags,
            armies=len(club.armies_at(name)),
            counters=its.counters,
            influence=its.influence,
            taken_from=its.home if its.home != its.owner else None,
        )
        regions.append(SketchRegion(name, [SketchPlace(name, its.owner, to_builtins(figures))], its.at))
    # Each link stays under the place that it was written under. Hexes that touch need none.
    names = Names.of("a place", club.places)
    written = [
        (meant(names, one), meant(names, other)) for one, its in setup.places.items() for other in its.links
    ]
    links = {frozenset(ends): SketchLink(ends) for ends in written if ends[0] != ends[1]}
    rest = {key: value for key, value in to_builtins(setup).items() if key not in MAPMAKER.drawn}
    sketch = Sketch(regions, list(links.values()), "hex" if setup.hexes else None, _by_id(given, rest))
    return sketch if setup.hexes else _enlarged(sketch)


def _by_id(given: Start, rest: dict[str, Any]) -> dict[str, Any]:
    teams = {
        team: [meant(given.players, each) for each in its] for team, its in rest.get("teams", {}).items()
    }
    ladder = [meant(given.players, each) for each in rest.get("ladder", [])]
    return rest | {key: value for key, value in (("teams", teams), ("ladder", ladder)) if value}


def _enlarged(sketch: Sketch) -> Sketch:
    """Positions are whole numbers, so on a map of a few units a dragged place would jump."""
    reach = max((abs(value) for region in sketch.regions for value in region.at or ()), default=0)
    scale = 10 if reach <= 30 else 1
    for region in sketch.regions:
        region.at = region.at and (region.at[0] * scale, region.at[1] * scale)
    return sketch


def _setup(sketch: Sketch, data: object) -> dict[str, Any]:
    places, words = {}, {}
    for region in sketch.regions:
        [place] = region.places
        figures, tags = place.figures, place.figures.get("tags", [])
        in_rows = [tag for tag in tags if sketch.grid and _IN_A_ROW.fullmatch(tag)]
        home = place.owner if figures.get("home") else figures.get("taken_from")
        entry = {
            "home": home,
            "owner": place.owner != home and place.owner,
            "tags": [tag for tag in tags if tag not in in_rows],
            "armies": place.owner and figures.get("armies"),
            "counters": figures.get("counters"),
            "influence": figures.get("influence"),
            "links": [link.between[1] for link in sketch.links if link.between[0] == region.name],
            "at": not sketch.grid and sketch.rest.get("map", True) and region.at,
        }
        words[region.at or (0, 0)] = "+".join(in_rows) or "."
        if any(entry.values()) or not sketch.grid:
            places[place.name] = {key: value for key, value in entry.items() if value}
    return sketch.rest | {"hexes": _rows(words) if sketch.grid else None, "places": places or None}


def _rows(words: dict[tuple[int, int], str]) -> list[str]:
    width, height = (1 + max((cell[axis] for cell in words), default=-1) for axis in (0, 1))
    columns = range(min(width, len(ascii_uppercase)))
    return [" ".join(words.get((column, row), "x") for column in columns) for row in range(height)]


def _fields(given: Start) -> dict[str, list[Field]]:
    options: Options = given.options

    def counters(of: str) -> list[Field]:
        every = options.counters_in_full()
        return [Field(key=name, default=its.start) for name, its in every.items() if its.of == of]

    players = [Choice(player, player=player, most=1) for player in given.names]
    sides = [Field(key=player, title=name, parts=counters("player")) for player, name in given.names.items()]
    return {
        "place": [
            Field(key="armies", hidden=not options.armies),
            Field(key="counters", parts=counters("place"), hidden=not counters("place")),
            Field(key="influence", hidden=options.control != "influence"),
            Field(key="taken_from", choices={"": players}, folded=True),
        ],
        "setup": [
            Field(key="ladder", choices={"": players}, ordered=True),
            Field(
                key="counters",
                title="Starting amounts",
                parts=[*sides * bool(counters("player")), Field(key=None, parts=counters("team"))],
            ),
        ],
    }


def _read_note(note: str) -> dict[str, Any]:
    parts = {part: _COUNTER.fullmatch(part) for part in filter(None, note.split(" · "))}
    counters = {found[1]: int(found[2].replace(",", "") or 0) for found in parts.values() if found}
    return {"tags": [part for part, found in parts.items() if not found], "counters": counters}


MAPMAKER = Mapmaker(
    sketch=_sketch,
    setup=_setup,
    drawn=("places", "hexes"),
    words={"place": "place", "link": "link"},
    place_model=PlaceFigures,
    fields=_fields,
    home={"home": True},
    width=_WIDTH,
    read_note=_read_note,
)
