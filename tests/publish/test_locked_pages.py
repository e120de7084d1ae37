"""Fog of war: the players' dossiers, and opening one in Chromium."""

import base64
import json
import re
import shutil
import zlib
from pathlib import Path
from random import Random
from tempfile import mkdtemp
from unittest.mock import MagicMock

import pytest

from tests.campaign_repo import TWO_FRONTS, Club
from tests.publish.sealing import KeyPage, SealedForm, hand_key, needs_npm, says
from turnwright.campaign.campaign import open_campaign
from turnwright.ci.check_workflow import check
from turnwright.ci.clone import Clone, OvertakenError
from turnwright.ci.resolve_workflow import Resolver
from turnwright.ci.run import Run
from turnwright.core.problems import RefusedError
from turnwright.publish.fog import locked_pages
from turnwright.sealing import age

pytestmark = needs_npm

FOGGY = TWO_FRONTS.replace("tabletop: none", "fog: yes").replace("Zed: {", "Zed: {owner: red, ")
SHIP = "Zanzibar <img src=x> *[a](b.md)*"
KEYS = {player: age.new_secret() for player in ("blue", "red")}


@pytest.fixture(scope="module")
def built(_founded, tmp_path_factory):
    """Red has built a ship where Blue cannot see it, and they have fought at Tull."""
    club = Club(shutil.copytree(_founded.root, tmp_path_factory.mktemp("fog") / "campaign"))
    club.commit("campaign.yaml", FOGGY)
    fog = club.sealed()
    for player, secret in KEYS.items():
        fog.commit(f"keys/{player}.txt", age.recipient_of(secret))
    fog.send("blue", "jump: [{from: Pell, to: Tull}]")
    fog.send("red", f"build: {{Zed: [{{type: GR-75 Medium Transports, name: '{SHIP}'}}]}}")
    fog.run("seal", "orders/001/red.yaml")
    fog.run("resolve")
    fog.run("site")
    return fog


@pytest.fixture
def fog(built, tmp_path):
    return Club(shutil.copytree(built.root, tmp_path / "fog"), built.key)


def locked(club, player):
    return (club.root / locked_pages.own_pages_file(player)).read_bytes()


def dossier(club, player, secret=None):
    plain = age.decrypt(locked(club, player), [secret or KEYS[player]])
    assert len(plain).bit_count() == 1
    return zlib.decompress(plain[4 : 4 + int.from_bytes(plain[:4])]).decode()


def is_stale(club):
    return locked_pages.stale(open_campaign(club.root, with_key=False))


def holder(visitor, club, player):
    return hand_key(visitor(club), player, KEYS[player])


def test_a_secret_is_in_its_owners_dossier_and_nowhere_else(built):
    assert ("Zanzibar" in dossier(built, "red"), "Zanzibar" in dossier(built, "blue")) == (True, False)
    assert age.decrypt(locked(built, "red"), [KEYS["blue"]]) is None
    public = b"".join(file.read_bytes() for file in built.root.glob("public/**/*.*"))
    assert base64.b64encode(locked(built, "red")) in public
    assert b"Zanzibar" not in public + built.every_object()
    assert built.git("status", "--porcelain", "state", "site") == ""


def test_a_dossier_is_the_same_whatever_a_rival_did_unseen(fog, tmp_path):
    other = Club(shutil.copytree(fog.root, tmp_path / "other"), fog.key)
    for club, orders in ((fog, "build: {Zed: [GF]}"), (other, "build: {Zed: [TIE Fighter]}")):
        club.send("red", orders)
        club.run("resolve", "--force")
    blues, reds = ([json.loads(dossier(c, player)) | {"head": ""} for c in (fog, other)] for player in KEYS)
    assert (blues[0] == blues[1], reds[0] == reds[1]) == (True, False)


def test_only_what_is_out_of_date_is_made_again(fog):
    before = locked(fog, "blue")
    assert (is_stale(fog), fog.run("key", "--renew")) == (False, "No page is out of date.\n")
    new = age.secrets_in(fog.keyless.new_key("--player", "red"))[0]
    assert "run `turnwright key --renew`" in fog.run("site", "--pages-only")
    assert "TURNWRIGHT_KEY is not set" in fog.keyless.refusal("key", "--renew")
    assert fog.run("key", "--renew") == "Renewed the players' own pages.\n"
    assert ("Zanzibar" in dossier(fog, "red", new), locked(fog, "blue")) == (True, before)
    for spoil in (
        lambda: fog.edit("campaign.yaml", "blue: {", "blue: {name: Azure, "),
        lambda: fog.write("state/players/index.json", b"\xff{"),
        (fog.root / locked_pages.own_pages_file("blue")).unlink,
    ):
        spoil()
        assert is_stale(fog)
        fog.run("key", "--renew")
        assert not is_stale(fog)
    assert "Azure" in dossier(fog, "blue")


def test_before_the_first_step_dossiers_follow_the_setup(club):
    club.commit("campaign.yaml", FOGGY)
    fog = club.sealed()
    secret = age.secrets_in(fog.new_key("--player", "blue"))[0]
    assert "Dawn" in dossier(fog, "blue", secret)
    fog.edit("campaign.yaml", "name: Dawn", "name: Dusk")
    fog.run("key", "--renew")
    assert "Dusk" in dossier(fog, "blue", secret)


def test_the_report_tells_the_last_three_turns_that_stand_and_goes_with_the_fog(fog):
    def turns_told():
        return [turn for turn in range(1, 5) if f"<summary>Turn {turn}<" in dossier(fog, "red")]

    for _ in range(3):
        fog.run("resolve", "--force")
    assert turns_told() == [2, 3, 4]
    fog.run("undo", "--reason", "Again")
    assert turns_told() == [1, 2, 3]
    fog.run("reveal")
    assert list(fog.root.glob("state/players/*")) == []
    fog.keyless.run("site", "--pages-only")
    assert "Zanzibar" in fog.read("site/turns/001.md")
    assert open_campaign(fog.root).history.step(1).seed in fog.read("site/turns/001.md")


def test_a_player_opens_their_own_map_report_and_form(fog, visitor):
    guest = holder(visitor, fog, "red")
    page = guest.open("players/red")
    own = page.locator("#tw-dossier")
    own.get_by_role("button", name="Zed").click()
    assert "fleet: " in own.locator(".tw-map-details").inner_text()
    assert own.locator(".tw-map-sheet img").evaluate("image => image.decode().then(() => image.naturalWidth)")
    assert SHIP in own.locator("details", has_text="Turn 1").first.inner_text()
    assert own.locator(".tw-history summary bdi").all_inner_texts() == [SHIP]
    assert SHIP in own.locator("table", has_text="Zanzibar").inner_text()
    assert (guest.inaccessible(), guest.scrolls_sideways()) == ([], False)
    links = {link.get_attribute("href").partition("#")[0] for link in own.locator("a[href^='..']").all()}
    assert "../rules.html" in links
    assert [link for link in links if not (fog.root / "public/players" / link).is_file()] == []

    form = SealedForm(guest, "red")
    form.press("from Zed")
    page.locator("#tw-picker-map").get_by_role("button", name="Yon").click()
    assert form.orders["jump"][0] | {"ships": "all"} == {"from": "Zed", "to": "Yon", "ships": "all"}
    assert "Zanzibar" in page.locator("#tw-dossier .tw-file").text_content()
    assert "Yon" in fog.run("check", form.save())


def test_without_the_right_key_each_page_says_what_to_do(fog, visitor):
    guest = holder(visitor, fog, "blue")
    for name in ("players/red", "give/red"):
        says(guest.open(name), "bring your key to this browser")
        assert guest.page.locator("#tw-dossier *, #tw-form *").count() == 0
    new = age.new_secret()
    KeyPage(guest, "red").bring(new)
    says(guest.open("give/red"), "is not the one that the campaign has")

    old = locked(fog, "blue"), locked(fog, "red")
    fog.run("resolve", "--force")
    fog.write(locked_pages.own_pages_file("blue"), old[0])
    fog.write("keys/red.txt", age.recipient_of(new))
    fog.run("site")
    says(guest.open("players/red"), "Your key is right, but your map and report are still being made.")
    says(guest.open("players/blue"), "This page is out of date")
    says(guest.open("give/blue"), "your order form is still being made")


def test_a_report_shows_its_players_own_orders_and_losses_and_the_public_is_not_told_of_none(fog):
    fog.rule("battle: Varn, result: {damage: {Fang: destroyed}}, reason: As played")
    fog.send("blue", "jump: [{from: Redjik, to: Varn}]")
    fog.run("resolve", "--force")
    blue, red = (json.loads(dossier(fog, player))["page"] for player in KEYS)
    assert ("Your orders as given" in blue, "from: Redjik" in blue, "from: Redjik" in red) == (
        True,
        True,
        False,
    )
    assert "Fang" in red.partition("The fallen</h2>")[2].partition("<h2")[0]
    fog.run("site", "--pages-only")
    fallen = fog.read("site/turns/fallen.md")
    assert ("Nothing has been lost" in fallen, "Fang" in fallen, "your page" in fallen) == (
        False,
        False,
        True,
    )


def test_no_dossier_is_longer_than_another(fog):
    noise = Random(1).randbytes(9000).hex()
    fog.send("red", f"away: 0  # {noise}")
    fog.run("resolve", "--force")
    assert len({len(age.decrypt(locked(fog, player), [key])) for player, key in KEYS.items()}) == 1


def test_no_dossier_enters_the_history_and_one_that_is_there_leaves_it(fog):
    assert fog.git("log", "--all", "--format=%h", "--", "state/players") == ""
    fog.git("add", "--force", "state/players")
    fog.git("commit", "--quiet", "--message", "As format 1 had them")
    fog.run("resolve", "--force")
    assert (fog.git("ls-files", "state/players"), fog.git("status", "--porcelain", "state")) == ("", "")
    assert not is_stale(fog)


class Forge:
    """The workflows, with a fogged campaign's own folder for their server."""

    def __init__(self, club, folder, monkeypatch):
        club.commit("campaign.yaml", re.sub(r"gm: .*\n|login: \w+", "", FOGGY))
        self.club, self.folder, self.api = club.sealed(), folder, MagicMock(**{"issues.return_value": []})
        monkeypatch.setenv("TURNWRIGHT_KEY", self.club.key)
        club.commit("keys/red.txt", age.recipient_of(KEYS["red"]))
        club.git("config", "receive.denyCurrentBranch", "updateInstead")

    def run(self):
        return Run(self.api, Clone(Path(mkdtemp(dir=self.folder)), self.club.root.as_uri(), "token"), print)

    def started_by(self, work):
        self.api.dispatch.reset_mock()
        (run := self.run()).from_main(lambda: work(run))
        return [call.args[0] for call in self.api.dispatch.call_args_list]

    def check(self):
        return self.started_by(check)

    def resolve(self):
        return self.started_by(lambda run: Resolver(run, None, None).work())

    def published(self):
        """A copy without the key, whose site has been written."""
        self.club.git("clone", "--quiet", ".", copy := Path(mkdtemp(dir=self.folder)))
        assert "out of date" not in Club(copy).run("site", "--pages-only")
        return Club(copy)


@pytest.fixture
def forge(club, tmp_path, monkeypatch):
    return Forge(club, tmp_path, monkeypatch)


def test_on_a_forge_check_wakes_resolve_for_a_new_key_and_resolve_pushes_its_dossier(forge):
    assert forge.check() == ["resolve.yml"]
    assert "publish.yml" in forge.resolve()
    assert "Fang" in dossier(forge.published(), "red")
    assert forge.check() == forge.resolve() == []


def test_their_branch_keeps_only_the_newest_dossiers_and_goes_with_the_fog(forge):
    for _ in range(2):
        forge.club.run("resolve", "--force")
        forge.resolve()
    assert "<summary>Turn 2<" in dossier(forge.published(), "red")
    assert forge.club.git("rev-list", "--count", "player-pages") == "1"
    forge.club.run("reveal")
    forge.resolve()
    assert (forge.club.git("branch", "--list", "player-pages"), forge.check()) == ("", [])


def test_a_slow_run_does_not_put_older_dossiers_in_the_place_of_newer(forge):
    (slow := forge.run()).clone.sync()
    locked_pages.renew(open_campaign(slow.clone.root))
    forge.club.run("resolve", "--force")
    forge.resolve()
    with pytest.raises(OvertakenError):
        slow.push_pages()
    assert "<summary>Turn 1<" in dossier(forge.published(), "red")


def test_a_forge_that_will_not_have_the_branch_replaced_is_told_why_it_must(forge):
    forge.resolve()
    forge.club.git("config", "receive.denyNonFastForwards", "true")
    forge.club.run("resolve", "--force")
    with pytest.raises(RefusedError, match="Let that branch be force-pushed"):
        forge.resolve()
