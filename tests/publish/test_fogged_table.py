"""A tabletop battle and the GM's desk under fog, in Chromium."""

import shutil

import pytest

from tests.campaign_repo import TWO_FRONTS, Club
from tests.publish.desk import Desk
from tests.publish.sealing import SealedForm, hand_key, needs_npm, says
from turnwright.sealing import age

pytestmark = needs_npm

KEYS = {person: age.new_secret() for person in ("blue", "red", "gm")}


@pytest.fixture(scope="module")
def built(_founded, tmp_path_factory):
    """On GitHub. Blue's Dawn has met Red's Fang at Varn."""
    club = Club(shutil.copytree(_founded.root, tmp_path_factory.mktemp("table") / "campaign"))
    club.git("remote", "add", "origin", "https://github.com/club/campaign")
    club.commit("campaign.yaml", TWO_FRONTS.replace("tabletop: none", "fog: yes, tabletop: all"))
    fog = club.sealed()
    for person, secret in KEYS.items():
        fog.commit(f"keys/{person}.txt", age.recipient_of(secret))
    fog.send("blue", "jump: [{from: Redjik, to: Varn}]")
    fog.run("resolve", "--force")
    fog.run("site")
    return fog


@pytest.fixture
def fog(built, tmp_path):
    return Club(shutil.copytree(built.root, tmp_path / "fog"), built.key)


def holder(visitor, club, person):
    return hand_key(visitor(club), person, KEYS[person])


def publish(club, *secrets):
    club.run("key", "--renew")
    club.run("site")
    club.git("add", "--all")
    public = b"".join(file.read_bytes() for file in club.root.glob("public/**/*.*"))
    assert [each for each in secrets if each.encode() in public + club.every_object()] == []


def test_a_combatant_prints_the_whole_sheet_from_an_address_that_lasts(built, visitor):
    guest = holder(visitor, built, "blue")
    guest.open("index").get_by_role("link", name="Print the sheet").click()
    for _ in range(2):
        says(guest.page, "Fang")
        guest.page.get_by_role("button", name="Print").wait_for()
        assert guest.page.url.endswith("/turnwright/sheet-battle-varn.html")
        assert guest.printed_pages() == [1, 1]
        guest.page.reload()
    assert "Fang" not in built.read("public/turnwright/sheet-battle-varn.html")
    says(visitor(built).open("turnwright/sheet-battle-varn"), "bring your key to this browser")


def test_a_report_is_read_by_the_two_sides_and_the_gm_alone(fog, visitor):
    fog.send("red", "damage: {Dawn: destroyed}\nstory: Zanzibar", "battle-varn")
    fog.keyless.run("seal", "orders/001/red.battle-varn.yaml")
    fog.run("site")
    guest = holder(visitor, fog, "blue")
    says(SealedForm(guest, "blue.battle-varn").page, "has sent a sealed report")
    publish(fog, "Zanzibar", "Dawn: destroyed")

    form = SealedForm(guest, "blue.battle-varn")
    says(form.page, "Zanzibar")
    assert (guest.inaccessible(), guest.scrolls_sideways()) == ([], False)
    form.press("I agree")
    sealed = fog.read(form.save())
    assert form.file == "orders/001/blue.battle-varn.yaml.age"
    assert all(b"Dawn" in age.decrypt(sealed.encode(), [key]) for key in KEYS.values())
    assert fog.json("status")["due"]
    publish(fog, "Zanzibar", "Dawn: destroyed")
    says(SealedForm(holder(visitor, fog, "red"), "red.battle-varn").page, "Both sides agree.")

    desk = Desk(holder(visitor, fog, "gm"))
    desk.begin("Accept a battle report")
    says(desk.page, "Zanzibar")


def test_an_edit_to_a_plain_report_reaches_the_other_side(fog):
    for damage in ("Dawn", "Fang"):
        fog.send("red", f"damage: {{{damage}: destroyed}}", "battle-varn")
        assert "run `turnwright key --renew`" in fog.run("site", "--pages-only")
        assert fog.run("key", "--renew") == "Renewed the players' own pages.\n"


def test_only_the_gms_key_opens_the_whole_position_at_the_desk(fog, phone):
    fog.rule("player: blue, at: deep space Kessa, add: [{type: CR90B, name: Eldorado}], reason: A patron")
    fog.run("resolve")
    publish(fog, "Eldorado")
    theirs = [fog.root.joinpath(f"state/players/{each}.age").read_bytes() for each in ("gm", "red")]
    assert [age.decrypt(each, [KEYS["red"]]) is None for each in theirs] == [True, False]

    desk = Desk(guest := hand_key(phone(fog), "gm", KEYS["gm"]))
    card = desk.do("Remove units", "It is lost", {"Whose": "Blue", "Which fleet": "deep space Kessa"})
    card.get_by_role("checkbox", name="Eldorado").check()
    assert (desk.verdict, "gives up" in desk.forecast[0]) == ("pass", True)
    assert (guest.inaccessible(), guest.scrolls_sideways()) == ([], False)
    assert desk.save() == "orders/001/gm.yaml.age"
    publish(fog, "Eldorado", "It is lost")
    desk.page.evaluate("localStorage.clear()")
    desk = Desk(guest)
    assert desk.deeds == ["Remove units"]
    desk.do("Post news", "Notice", typed={"The news": "Samarkand falls."})
    desk.save()
    said = fog.run("resolve")
    assert ("gives up" in said, "Samarkand" in said) == (True, True)


def test_a_sealed_file_that_this_browser_cannot_open_is_replaced_only_on_purpose(fog, visitor):
    def news(guest, words):
        (desk := Desk(guest)).do("Post news", "Notice", typed={"The news": words})
        return desk

    first = news(sender := visitor(fog), "Eldorado")
    says(first.page, "bring the GM's key to this browser")
    first.save()
    publish(fog, "Eldorado")

    stranger = news(visitor(fog), "Timbuktu")
    says(stranger.page, "Its rulings have not been applied yet")
    stranger.settle()
    assert stranger.page.locator("#tw-ways a[href]").count() == 0
    stranger.page.get_by_role("checkbox", name="Replace the file").check()
    assert "BEGIN AGE" in stranger.download()

    news(sender, "Samarkand").save()
    said = fog.run("resolve")
    assert ("Eldorado" in said, "Samarkand" in said) == (True, True)
    publish(fog)
    assert "BEGIN AGE" in news(visitor(fog), "Timbuktu").download()
