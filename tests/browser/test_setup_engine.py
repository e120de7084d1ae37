"""What the set-up page asks the engine, without the browser."""

import json
from base64 import b64encode

import pytest

from tests.campaign_repo import CHARTER
from turnwright.browser.setup.engine import SetupEngine
from turnwright.publish.story.exports import places_csv
from turnwright.settings.campaign_yaml import opening_position, read_campaign_file
from turnwright.settings.purpose import read_purpose


class Asking:
    def __init__(self, text=CHARTER, played=False):
        self.engine = SetupEngine(json.dumps({"text": text, "sealed": False, "played": played}))
        self.reply = self.draft = None

    def ask(self, method, draft, *texts):
        self.reply = json.loads(getattr(self.engine, method)(json.dumps(draft), *texts))
        self.draft = self.reply.get("draft", self.draft)
        return self

    def new(self, ruleset="paellos", players=2, preset=None):
        answer = {"ruleset": ruleset, "players": {f"player-{n + 1}": {} for n in range(players)}}
        return self.ask("generated", {"base": "", "new": True, "preset": preset, "answer": answer}, "1")

    def read(self, table, how="replace"):
        data = table if isinstance(table, bytes) else table.encode()
        return self.ask("imported", self.draft, b64encode(data).decode(), how, "1")

    def verdict(self):
        return json.loads(self.engine.checked(json.dumps(self.draft), "false"))

    def file(self):
        verdict = self.verdict()
        assert verdict["passed"], verdict["problems"]
        return read_purpose(verdict["text"].encode())[1].decode()

    def game(self):
        return opening_position(read_campaign_file(self.file().encode()))[0]


GAMES = [(each["ruleset"], each["preset"]) for each in json.loads(Asking().engine.games())["games"]]


@pytest.mark.parametrize(("ruleset", "preset"), GAMES)
def test_every_game_starts_with_ids_that_come_from_the_players_names(ruleset, preset):
    page = Asking().new(ruleset, 4, preset)
    for seat, name in (("player-1", "House Élan"), ("player-2", "GM"), ("player-3", "house elan!x")):
        page.draft["answer"]["players"][seat]["name"] = name
    assert list(page.game().names) == ["house-elan", "house-elan-x", "player-2", "player-4"]


@pytest.mark.parametrize(("ruleset", "preset"), GAMES)
def test_a_player_can_be_swapped_for_another_without_losing_the_map(ruleset, preset):
    page = Asking().new(ruleset, 4, preset)
    players, before = page.draft["answer"]["players"], page.draft["map"]
    seats = json.dumps(list(players))
    players["player-5"] = players.pop("player-2")
    page.ask("reseated", page.draft, seats, "2")
    after = page.draft["map"]
    for old, new in zip(*(each["regions"] if each else [] for each in (before, after)), strict=True):
        for was, now in zip(old["places"], new["places"], strict=True):
            assert now["owner"] == (None if was["owner"] == "player-2" else was["owner"])
            now["owner"] = "player-5" if was["owner"] == "player-2" else now["owner"]
    assert "player-5" in page.game().names
    assert "player-2" not in page.file()


@pytest.mark.parametrize("played", [False, True])
def test_only_what_is_changed_is_rewritten(played):
    page = Asking(played=played).ask("resumed", None)
    assert (page.file(), page.verdict()["changed"]) == (CHARTER, False)
    page.draft["answer"]["players"]["red"]["login"] = ["bo"]
    assert page.file() == CHARTER.replace("red: {}", "red: {login: [bo]}")


def test_a_change_to_the_map_keeps_the_comments():
    page = Asking().ask("resumed", None)
    page.draft["map"]["regions"][1]["places"][1]["owner"] = "blue"
    assert page.game().state.planets["Tull"].owner == "blue"
    assert page.file().count("#") == CHARTER.count("#")


def test_a_draft_is_carried_over_to_a_newer_site_unless_it_clashes():
    old = Asking().ask("resumed", None).draft
    old["answer"]["name"] = "Mine"
    seated = CHARTER.replace("  red: {}\n", "  red: {}\n  teal: {}\n")
    assert Asking(seated, played=True).ask("resumed", old).file() == seated.replace(
        "The Paellos Sector", "Mine"
    )
    renamed = Asking(CHARTER.replace("The Paellos Sector", "Theirs")).ask("resumed", old)
    assert (renamed.draft["answer"]["name"], len(renamed.reply["notes"])) == ("Theirs", 1)


def test_a_draft_is_spoken_of_only_until_its_changes_are_in():
    old = Asking().ask("resumed", None).draft
    old["answer"]["name"] = "Mine"
    assert "made earlier" in Asking().ask("resumed", old).reply["notes"][0]
    page = Asking(CHARTER.replace("The Paellos Sector", "Mine")).ask("resumed", old)
    assert (page.reply["notes"], page.verdict()["changed"]) == ([], False)


def places_of(game):
    drawn = game.view([]).map
    links = {(frozenset(link.between), link.hazardous) for link in drawn.links}
    regions = {
        (region.name, region.at, place.name, game.names.get(place.owner), place.note)
        for region in drawn.regions
        for place in region.places
    }
    return regions, links


@pytest.mark.parametrize("ruleset", ["paellos", "legends", "full-thrust", "club"])
def test_a_sites_own_places_read_back_in(ruleset):
    first = Asking().new(ruleset, 4)
    for seat, name in zip(
        first.draft["answer"]["players"].values(), ("Ann", "=Bo", "Cy, Inc", "Di"), strict=True
    ):
        seat["name"] = name
    game = first.ask("generated", first.draft, "another").game()
    again = Asking().new(ruleset, 4).read(places_csv(game.view([]), game.names)).game()
    # A Legend's class, which is not in the table, changes what its capital is worth.
    kept = slice(4 if ruleset == "legends" else 5)
    (places, links), (read, read_links) = places_of(game), places_of(again)
    assert ({each[kept] for each in read}, read_links) == ({each[kept] for each in places}, links)


def test_fleets_read_back_in_from_a_sites_own_places():
    fleets = 'Place,Owner,Fleet\nRedjik,Ann,"2 CR90 Corvette B, X-wing, GF"\nVarn,Ann,\nTull,Bo,VSD I\n'
    game = Asking().new().read(fleets).game()
    before = Asking().new().read("Place,Owner\nVarn,Ann\nTull,Bo\n")
    again = before.read(places_csv(game.view([]), game.names)).game()
    assert [(fleet.at, len(fleet.units), fleet.troops) for fleet in game.state.fleets] == [
        ("Redjik", 3, 1),
        ("Tull", 1, 0),
    ]
    assert again.state.fleets == game.state.fleets


TABLE = """\
System,Planet,Owner,Credits,Ground,Links
Kessa,Redjík,Ann,30,2,Orlo
Orlo,Varn,Bo,20,,
Orlo,Tull,,10,1,
"""
SAVED = {
    "plain": TABLE.encode(),
    "pasted": TABLE.replace(",", "\t").encode(),
    "european": ("sep=;\n" + TABLE.replace(",", ";")).replace("\n", "\r\n").encode("cp1252"),
    "unicode text": TABLE.replace(",", "\t").encode("utf-16"),
    "title and gaps": ("Our campaign,,,,,\n\n" + TABLE.replace("\n", "\n,,,,,\n")).encode("utf-8-sig"),
    "loose": TABLE.replace(",", " , ")
    .replace("Planet", "PLANET")
    .replace("Tull ,  ", "Tull , neutral ")
    .encode(),
    "decimals": TABLE.replace("30", "30.00").encode(),
}


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_a_table_as_spreadsheets_save_it(saved):
    page = Asking().new().read(saved)
    page.draft["answer"]["setup"]["turn"] = 7
    game = page.game()
    planets = {
        name: (each.system, each.owner, each.credits, each.ground)
        for name, each in game.state.planets.items()
    }
    assert planets == {
        "Redjík": ("Kessa", "ann", 30, 2),
        "Varn": ("Orlo", "bo", 20, 0),
        "Tull": ("Orlo", "neutral", 10, 1),
    }
    assert (game.turn, [lane.between for lane in game.state.lanes]) == (7, [("Kessa", "Orlo")])


def test_a_figure_that_a_table_lacks_is_not_made_up_in_silence():
    page = Asking().new().read(TABLE.replace("30", ""))
    assert page.game().state.planets["Redjík"].credits == 20
    assert "1 had no credits, so that is set to 20. Check them." in page.reply["notes"]


def test_a_clubs_own_words_counters_and_teams_are_read():
    page = Asking().new("club", 4, "territory")
    page.read("Player,Team,Crowns,Shoe size\nAnn,North,31,5\nBo,South,0,9", "players")
    assert "Shoe size" in page.reply["notes"][-1]
    page.draft["answer"]["options"]["counters"]["walls"] = {"of": "place"}
    page.read("Territory,Held by,Walls,Tags,Borders\nAsh,Ann,3,town,Elm\nElm,Bo,,,")
    club = page.game().state
    assert {name: (each.team, each.counters) for name, each in club.players.items()} == {
        "ann": ("North", {"crowns": 31}),
        "bo": ("South", {"crowns": 0}),
    }
    assert [(each.home, each.counters, each.tags, each.links) for each in club.places.values()] == [
        ("ann", {"walls": 3}, ["town"], ["Elm"]),
        ("bo", {"walls": 0}, [], ["Ash"]),
    ]


def test_a_home_that_has_been_lost_stays_lost_when_the_map_is_changed():
    text = (
        "ruleset: club\nplayers: {a: , b: }\nsetup: {places: {Ash: {home: a, owner: b}, Elm: {links: Ash}}}\n"
    )
    page = Asking(text).ask("resumed", None)
    page.draft["map"]["regions"][1]["places"][0]["owner"] = "a"
    assert [(each.home, each.owner) for each in page.game().state.places.values()] == [
        ("a", "b"),
        (None, "a"),
    ]


def test_a_table_may_update_some_places_and_leave_the_rest():
    page = Asking().ask("resumed", None).read("Place,Owner,Moons\ntull,Blue Fleet,2", "update")
    planets = page.game().state.planets
    assert [(each.owner, each.credits) for each in planets.values()] == [
        ("blue", 30),
        ("blue", 10),
        ("red", 20),
    ]
    assert "Moons" in page.reply["notes"][-1]


def test_a_table_of_players_gives_their_logins_and_figures():
    page = Asking().new("legends").read("Player\tLogin\tKC\nAnn\t@ann\t123\nBo\t\t456\n", "players")
    assert {player: each.kc for player, each in page.game().state.factions.items()} == {"ann": 123, "bo": 456}
    assert read_campaign_file(page.file().encode()).seat("ann").login == ["ann"]


@pytest.mark.parametrize(
    ("table", "words"),
    [
        (TABLE.replace("30", '"1,200"'), 'Row 2 has "1,200" under "Credits". Write a whole number from 0'),
        (TABLE.replace("30", "1,200"), "Row 2 has more cells"),
        (TABLE.replace("Tull", "varn"), "So has row 3"),
        (TABLE.replace("Tull", ""), "Give it a name"),
        (TABLE.replace("2,Orlo", "2,Orla"), "Orla is not on the map"),
        (TABLE.replace("Ground", "credits"), "Two columns"),
        (TABLE.partition("\n")[2], "Add a row of headings"),
        (TABLE.partition("\n")[0], "nothing below"),
        ("", "Add a row of headings"),
        (b"PK\x03\x04", "Save the sheet as CSV"),
        (b"x" * 600_000, "too large"),
        ("Place\n" + "".join(f"P{number}\n" for number in range(5000)), "at most"),
    ],
    ids=range(12),
)
def test_a_bad_table_is_refused_with_its_row(table, words):
    assert words in Asking().new().read(table).reply["refusal"]
