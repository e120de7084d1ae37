from itertools import combinations

import pytest
import yaml

from tests.club import Club
from tests.publish.sites import drawn
from turnwright.core import Force, Link, Map, Place, Region
from turnwright.publish.livery import liveries
from turnwright.publish.maps import draw_map

PLAYERS = liveries({"blue": "Blue", "red": "Red"})


def draw(*regions, links=(), news=()):
    return draw_map(Map(list(regions), list(links)), PLAYERS, "The map", set(news)).markup


def test_a_card_shows_its_places_owners_and_forces():
    varn = Place("Varn", "Varn", "red", "20 cr", [Force("blue", "57 pts")], besieged_by="blue")
    svg = draw(Region("Orlo", [varn, Place("void", "empty space", ownable=False)]))
    words = [each.text for each in drawn(svg, "text")]
    assert words == ["ORLO", "R", "Varn", "20 cr", "B 57 pts", "B", "Blue", "R", "Red", "neutral"]
    badge, siege, *_ = drawn(svg, "circle")
    assert (badge.get("fill"), siege.get("stroke")) == (PLAYERS["red"].colour, PLAYERS["blue"].colour)


def test_only_a_place_in_the_news_is_marked():
    orlo = Region("Orlo", [Place("Varn", "Varn"), Place("Tull", "Tull")])
    assert [len(drawn(draw(orlo, news=news), "polygon")) for news in ([], ["Tull"])] == [0, 1]


def test_hazardous_links_are_drawn_differently():
    svg = draw(*(Region(name, []) for name in "ABC"), links=[Link(("A", "B")), Link(("B", "C"), True)])
    assert [line.get("class") for line in drawn(svg, "polyline")[:2]] == ["link", "hazard"]


def test_characters_that_xml_forbids_do_not_spoil_the_map():
    svg = draw(Region("Orlo", [Place("Varn", "V\x01arn\uffff", "red")]))
    assert "V\ufffdarn\ufffd" in [each.text for each in drawn(svg, "text")]


@pytest.mark.parametrize("placed", [True, False])
def test_a_map_for_twelve_has_every_card_inside_it_and_clear_of_the_rest(tmp_path, placed):
    club = Club.found(tmp_path / "campaign", ",".join(f"p{n}" for n in range(12)))
    charter = yaml.safe_load(club.read("campaign.yaml"))
    systems = charter["setup"]["systems"]
    if not placed:
        for system in systems.values():
            del system["at"]
    club.write("campaign.yaml", yaml.safe_dump(charter))
    club.run("site", "--pages-only")
    (path,) = (club.root / "site").rglob("*.svg")
    ground, *boxes = drawn(path.read_bytes(), "rect")
    cards = [
        [float(box.get(key)) for key in ("x", "y", "width", "height")]
        for box in boxes
        if box.get("class") == "card"
    ]
    assert len(cards) == len(systems) > 24
    for x, y, width, height in cards:
        assert 0 < x < int(ground.get("width")) - width
        assert 0 < y < int(ground.get("height")) - height
    for (x, y, width, height), (x2, y2, width2, height2) in combinations(cards, 2):
        assert x + width < x2 or x2 + width2 < x or y + height < y2 or y2 + height2 < y
