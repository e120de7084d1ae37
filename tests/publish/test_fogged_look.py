"""Under fog, no picture or description shows a viewer what they could not otherwise see."""

import json
import re
import shutil
import zlib

import pytest

from tests.campaign_repo import ENGINE, TWO_FRONTS, Club, run
from tests.pictures.samples import opened, picture
from tests.publish.sealing import needs_npm
from turnwright.campaign.campaign import open_campaign
from turnwright.publish.fog.locked_pages import stale
from turnwright.sealing import age

SECTORS = """\
ruleset: full-thrust
players: {blue: {}, red: {}}
map: {background: all.png}
places:
  A1: {description: Everybody knows Oakhaven., picture: home.png}
  B1: {description: Red has found Zanzibar., picture: hidden.png}
  D4: {description: Nobody has found Timbuktu., picture: hidden.png}
options: {fog: yes}
setup:
  size: 6
  empires:
    blue: {home: F6, research: {computer: 3, construction: 7, human: 8, propulsion: 12}, ships: [2 Wren]}
    red: {home: A1, research: {computer: 3, construction: 7, human: 8, propulsion: 12}, ships: [2 Wren]}
"""


def own_pages(club, player, secret):
    data = age.decrypt((club.root / f"state/players/{player}.age").read_bytes(), [secret])
    return zlib.decompressobj().decompress(data[4:]).decode()


@needs_npm
def test_a_place_is_described_only_to_those_who_have_explored_it(tmp_path):
    run("init", tmp_path, "--ruleset", "full-thrust", "--players", "blue,red", "--open", "--engine", ENGINE)
    Club(tmp_path).commit("campaign.yaml", SECTORS)
    club, keys = Club(tmp_path).sealed(), {player: age.new_secret() for player in ("blue", "red")}
    for name, colour in (("home", "white"), ("hidden", "black"), ("all", "black")):
        club.write(f"pictures/{name}.png", picture(colour, kind="PNG"))
    for player, secret in keys.items():
        club.commit(f"keys/{player}.txt", age.recipient_of(secret))
    club.send("red", "move: [{from: A1, to: B1}]")
    club.run("resolve", "--force")
    club.run("site")

    public = b"".join(file.read_bytes() for file in tmp_path.glob("public/**/*.*"))
    words = ("Oakhaven", "Zanzibar", "Timbuktu")
    assert [word for word in words if word.encode() in public] == ["Oakhaven"]
    assert b"propulsion" not in next(tmp_path.glob("public/turnwright/settings-*.js")).read_bytes()
    pictures = tmp_path.glob("public/turnwright/picture-*")
    assert {opened(each.read_bytes()).getpixel((0, 0)) for each in pictures} == {(255, 255, 255)}
    told = {
        player: [word for word in words if word in own_pages(club, player, keys[player])] for player in keys
    }
    assert told == {"blue": [], "red": ["Zanzibar"]}
    assert "while any place is unexplored" in club.run("check", "campaign.yaml")

    assert not stale(open_campaign(tmp_path, with_key=False))
    club.edit("campaign.yaml", "Zanzibar", "Samarkand")
    assert stale(open_campaign(tmp_path, with_key=False))


@pytest.mark.parametrize(("fog", "versions"), [("yes", 1), ("no", 2)])
def test_a_links_preview_is_the_same_wherever_a_player_has_gone_in_secret(tmp_path, fog, versions):
    start = Club(tmp_path / "start")
    run("init", start.root, "--ruleset", "full-thrust", "--players", "blue,red", "--open", "--engine", ENGINE)
    start.commit("campaign.yaml", SECTORS.replace("fog: yes", f"fog: {fog}").replace("map: {back", "# {back"))
    start.edit("mkdocs.yml", "docs_dir:", "site_url: https://example.org/war\ndocs_dir:")
    key, previews = start.new_key(), set()
    for sector in ("B1", "A2"):
        club = Club(shutil.copytree(start.root, tmp_path / sector), key)
        club.send("red", f"move: [{{from: A1, to: {sector}}}]")
        club.run("resolve", "--force")
        club.run("site")
        tags = re.findall('<meta property="og:.*?>', club.read("public/turns/001.html"))
        [drawn] = club.root.glob("public/turnwright/preview-*.jpg")
        assert any(drawn.name in tag for tag in tags)
        previews.add((*tags, drawn.read_bytes()))
    assert len(previews) == versions


def test_a_battle_reports_photos_are_left_out(club):
    club.commit("campaign.yaml", TWO_FRONTS.replace("tabletop: none", "fog: yes, tabletop: all"))
    fog = club.sealed()
    fog.send("blue", "jump: [{from: Redjik, to: Varn}]")
    fog.run("resolve", "--force")
    for side in ("blue", "red"):
        fog.send(
            side, "damage: {Fang: destroyed}\nstory: Close.\nphotos: [{picture: table.jpg}]", "battle-varn"
        )
    assert "Under fog, a report's photos are left out" in fog.run("check", "blue")
    fog.run("resolve")
    events = json.loads(fog.read("state/history/0002/everyone/events.json"))["events"]
    assert [each.get("photos") for each in events if each["kind"] == "dispatch"] == [None, None]
