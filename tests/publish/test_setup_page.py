"""The set-up page, by touch on a phone, with the real engine."""

import gzip
import json
import shutil

import pytest
from PIL import Image

from tests.campaign_repo import CHARTER, ENGINE, Club, install, run
from tests.publish.setup_page import PHONE, SetupPage, saved_pictures
from tests.publish.visitor import SUB_PATH, Visitor
from tests.server import serving
from turnwright.admin.sent_settings import judge_settings, put_in_place
from turnwright.browser.setup.engine import SetupEngine
from turnwright.campaign.campaign import open_campaign
from turnwright.settings import installed

HOARD = """\
from dataclasses import replace
from msgspec import defstruct
from tests.race import RULESET
RULESET = replace(RULESET, package=__name__, data_model=defstruct("Tables", [("treasure", str)]))
"""
PLAYERS = {name: name.lower() for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")} | {
    "<b>Hal</b>": None
}
ISLES = {f"Isle {x}{y}": (x / 10, y / 10) for x in (2, 5, 8) for y in (2, 5, 8)}


@pytest.fixture(scope="module")
def touch(browser):
    """One profile and one address, so that the engine is compiled only once."""
    guests = []
    with serving(lambda heard: guests[-1].answer(heard)) as host, browser.new_context(**PHONE) as context:
        yield host, context, guests


@pytest.fixture
def gm_at(touch):
    host, context, guests = touch

    def visit(club, query=""):
        guests.append(guest := Visitor(club, context.new_page(), host))
        guest.page.goto(f"{host}{SUB_PATH}setup.html{query}")
        return SetupPage(guest.page), guest

    yield visit
    guests[-1].page.evaluate("localStorage.clear()")
    guests[-1].page.close()
    assert guests[-1].faults == []


def send(club, text, folder):
    copy = Club(shutil.copytree(club.root, folder / "copy", ignore=shutil.ignore_patterns("public")))
    campaign = open_campaign(copy.root)
    return put_in_place(campaign, judge_settings(campaign, text.encode()))


def test_eight_players_on_the_gms_own_picture_with_no_yaml(gm_at, opening, tmp_path, monkeypatch):
    gm, guest = gm_at(opening, "?new")
    gm.choose_game("Paellos", name="The Isles", gm="@Gina", turn=3)
    gm.seat(PLAYERS)
    assert gm.problems() == []

    gm.go("Map")
    (tmp_path / "notes.png").write_text("Not a picture")
    gm.page.get_by_label("The map's picture: choose a picture").set_input_files(tmp_path / "notes.png")
    gm.page.get_by_text("notes.png is not a picture").wait_for()
    Image.new("RGB", (800, 600), "tan").save(tmp_path / "isles.png")
    gm.choose_picture(tmp_path / "isles.png")
    shore = [name for name in ISLES if name != "Isle 55"]
    gm.draw_map(ISLES, [(name, "Isle 55") for name in shore], zip(shore[1:], list(PLAYERS)[1:], strict=True))
    assert [problem.split()[0] for problem in gm.problems()] == ["Ann"]
    gm.go("Map")
    gm.give(shore[0], "Ann")
    gm.drag("Isle 55", (0.5, 0.4))
    gm.press("Select")
    gm.tap("Isle 55")
    gm.box("Credits").fill("55")
    gm.group("To Isle 22").get_by_label("Red lane").tap()
    gm.box("System: name").fill("isle 22")
    assert "Isle 22 is taken" in gm.group("Selected").inner_text()
    gm.press("Remove this system")
    gm.press("Undo")

    gm.go("Rules")
    assert "A fleet may bombard on the turn it arrives" in gm.group("Bombard on arrival").inner_text()
    gm.press("No", gm.group("Bombard on arrival"))
    gm.go("Deadlines")
    gm.press("At the deadline")
    gm.box("Deadline 1: time").fill("19:30")
    gm.press("Time zone: UTC")
    gm.press("Europe/London")
    for step in ("Game", "Players", "Map", "Rules", "Deadlines", "Send"):
        gm.go(step)
        assert (step, guest.inaccessible(), guest.scrolls_sideways()) == (step, [], False)

    monkeypatch.setenv("TURNWRIGHT_KEY", gm.make_key())
    assert gm.problems() == []
    assert "end the present campaign" in gm.page.locator("#tw-hindrance").inner_text()
    gm.page.get_by_label("End it, and start this one").tap()
    campaign = send(opening, gm.file(), tmp_path)
    assert gm.issue() == ("A new campaign", f"Turnwright file: campaign.yaml\n```\n{gm.file()}```\n")
    sector, settings = campaign.game.state, campaign.config.settings
    assert (campaign.game.turn, settings.name, settings.gm) == (3, "The Isles", ["gina"])
    assert sorted(campaign.game.names.values()) == sorted(PLAYERS)
    assert [campaign.game.names[sector.planets[name].owner] for name in shore] == list(PLAYERS)
    assert len(sector.fleets) == len(sector.lanes) == 8
    assert [lane.between for lane in sector.lanes if lane.red] == [("Isle 22", "Isle 55")]
    assert (sector.planets["Isle 55"].credits, sector.options.bombard_on_arrival) == (55, False)
    for name, (x, y) in (ISLES | {"Isle 55": (0.5, 0.4)}).items():
        assert sector.systems[name].at == pytest.approx((1000 * x, 750 * y), abs=4)
    assert (settings.map.width, list(saved_pictures(gm.page))) == (1000, [settings.map.background])
    assert (settings.deadline.every, settings.deadline.timezone) == (["sunday 19:30"], "Europe/London")
    assert campaign.secrecy.hides_orders


def test_a_club_that_is_under_way_pastes_its_table_and_finds_its_draft_again(gm_at, opening):
    gm, _ = gm_at(opening, "?new")
    gm.choose_game("Full Thrust", turn=6)
    gm.seat({"Ann": "ann", "Bo": "bo"})
    assert "Row 2" in gm.paste_table("Place\tOwner\tValue\nB2\tAnn\tlots")
    gm.press("Update this map")
    assert "Read 2 sectors" in gm.paste_table("Place\tOwner\tValue\nB2\tAnn\t300\nC3\tBo\t200")
    gm.give("C2", "Bo")
    before = gm.spot("B2"), gm.spot("C2")
    gm.touch(before, [(before[0][0] - 20, before[0][1]), (before[1][0] + 20, before[1][1])])
    assert gm.spot("C2")[0] - gm.spot("B2")[0] > before[1][0] - before[0][0] + 30
    gm.page.reload()
    gm = SetupPage(gm.page)
    assert gm.problems() == []
    text = gm.page.locator("#tw-text").text_content()
    assert all(part in text for part in ("turn: 6", "B2: {value: 300, owner: ann}", "C2: {owner: bo}"))


def test_a_club_picks_a_preset_and_changes_its_teams_and_figures(gm_at, opening, tmp_path):
    gm, guest = gm_at(opening, "?new")
    gm.choose_game("teams", gm="gina")
    gm.seat({"Ann": "ann", "Bo": "bo", "Cy": "cy"})
    gm.box("Team 1: name").fill("North")
    gm.group("Team 2").get_by_role("checkbox", name="Cy").tap()
    gm.unfold("Colour", gm.group("Team 1"))
    gm.press("Teal", gm.group("Team 1"))
    assert (guest.inaccessible(), guest.scrolls_sideways()) == ([], False)
    gm.go("Rules")
    gm.box("Turns").fill("9")
    gm.go("Send")
    gm.press("Open for all to read")
    gm.page.get_by_label("End it, and start this one").tap()
    campaign = send(opening, gm.file(), tmp_path)
    teams = {player: its.team for player, its in campaign.game.state.players.items()}
    assert teams == {"ann": "North", "bo": "The Rebels", "cy": "The Rebels"}
    assert (campaign.config.team("North").colour, campaign.game.state.options.turns) == ("teal", 9)
    assert b"# play any rival" in campaign.config.source


def test_the_live_settings_change_and_the_gms_comments_stay(gm_at, played, tmp_path):
    gm, _ = gm_at(played)
    assert gm.page.locator("#tw-steps button").all_inner_texts() == [
        "Game",
        "Players",
        "Map",
        "Deadlines",
        "Send",
    ]
    assert gm.problems() == []
    assert "changed nothing" in gm.page.locator("#tw-hindrance").inner_text()
    gm.go("Players")
    gm.box("Player 2: login").fill("not a/login")
    assert "is not a login" in gm.problems()[0]
    gm.press("Red", gm.page.locator(".tw-problems"))
    gm.box("Player 2: login").fill("bo")
    gm.unfold("Colour", gm.group("Player 2"))
    gm.press("Teal")
    gm.box("Red: motto").fill("Never: #again")
    gm.go("Map")
    gm.tap("Orlo")
    gm.box("Tull: description").fill("Wet.\nVery wet.")
    campaign = send(played, gm.file(), tmp_path)
    red = campaign.config.seat("red")
    assert (red.login, red.colour, red.motto) == (["bo"], "teal", "Never: #again")
    assert campaign.config.settings.places["Tull"].description == "Wet.\nVery wet."
    assert (campaign.head.record.step, campaign.warnings) == (2, [])
    assert all(line.partition("# ")[2] in campaign.config.source.decode() for line in CHARTER.splitlines())


def test_no_comment_is_published_even_if_it_is_committed(club):
    club.commit("campaign.yaml", CHARTER + "# Red hides in Zanzibar\n")
    club.edit("campaign.yaml", "red: {}", "red: {}  # Bo owes me a tenner")
    club.run("site", "--pages-only")
    [facts] = club.root.glob("site/turnwright/settings-*.js")
    assert "Bright Hope" in facts.read_text("utf-8")
    published = b"".join(file.read_bytes() for file in club.root.glob("site/**/*.*"))
    assert (b"tenner" in published, b"Zanzibar" in published) == (False, False)


def test_somebody_elses_tables_are_not_published(tmp_path, monkeypatch):
    (tmp_path / "hoard/data").mkdir(parents=True)
    (tmp_path / "hoard/data/tables.yaml").write_text("treasure: Under the mill\n")
    (tmp_path / "hoard/__init__.py").write_text(HOARD)
    install(monkeypatch, tmp_path, "hoard", "hoard:RULESET")
    run("init", tmp_path / "war", "--ruleset", "hoard", "--players", "a,b", "--open", "--engine", ENGINE)
    Club(tmp_path / "war").run("site", "--pages-only")
    [setup], [engine] = (tmp_path.glob(f"war/site/turnwright/{name}.zip*") for name in ("setup", "engine"))
    [facts] = tmp_path.glob("war/site/turnwright/settings-*.js")
    given = json.loads(json.loads(facts.read_text("utf-8").partition("(")[2].rpartition(")")[0]))["given"]
    games, reply = json.loads(SetupEngine(given).games()), json.loads(SetupEngine(given).resumed("null"))
    installed._installed.cache_clear()
    code = gzip.decompress(setup.read_bytes()) + gzip.decompress(engine.read_bytes())
    assert (b"hoard/__init__.py" in code, b"Under the mill" in code) == (True, False)
    assert ("hoard" in {game["ruleset"] for game in games["games"]}, reply["draft"]["fixed"]) == (False, True)
