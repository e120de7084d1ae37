import pytest

from tests.campaign_repo import CHARTER, TWO_FRONTS
from turnwright.admin.sent_settings import judge_settings, put_in_place
from turnwright.campaign.campaign import open_campaign
from turnwright.core.problems import RefusedError
from turnwright.sealing import age
from turnwright.settings.edit import edited
from turnwright.settings.published import as_published
from turnwright.settings.purpose import Purpose, version_of, with_purpose

PAGE = as_published(CHARTER.encode())
VERSION = version_of(PAGE)


def edit(changes):
    return with_purpose(edited(PAGE, changes), Purpose(edits=VERSION))


def new(text=TWO_FRONTS, **purpose):
    return with_purpose(text.encode(), Purpose(**purpose))


def send(club, source):
    campaign = open_campaign(club.root)
    return put_in_place(campaign, judge_settings(campaign, source))


def refusal(club, source):
    before = club.git("rev-parse", "HEAD")
    with pytest.raises(RefusedError) as raised:
        send(club, source)
    assert (club.git("rev-parse", "HEAD"), club.git("status", "--porcelain")) == (before, "")
    return "\n".join(map(str, raised.value.problems))


@pytest.fixture
def played(club):
    club.run("resolve", "--force")
    return club


@pytest.mark.parametrize("changes", [{}, {"places": {"Varn": {"description": "Cold."}}}])
def test_an_edit_from_a_page_that_lacked_the_setup_and_places_keeps_them(played, changes):
    places = {"Tull": {"description": "Hidden."}, "Varn": {"description": "Hot.", "picture": "varn.jpg"}}
    played.commit("campaign.yaml", whole := edited(CHARTER.encode(), {"places": places}))
    page = as_published(whole, fogged=True)
    assert (b"Hidden" in page, b"Bright Hope" in page) == (False, False)
    send(played, with_purpose(edited(page, changes | {"name": "Fog"}), Purpose(edits=version_of(page))))
    assert played.read("campaign.yaml") == edited(whole, changes | {"name": "Fog"}).decode()


def test_an_edit_is_one_commit_and_sending_it_twice_does_no_more(played):
    source = edit({"name": "The Long War"}).replace(b"\n", b"\r\n")
    assert judge_settings(open_campaign(played.root), source).kind == "edit"
    assert send(played, source).head.record.step == 1
    assert played.read("campaign.yaml") == CHARTER.replace("The Paellos Sector", "The Long War")
    head = played.git("rev-parse", "HEAD")
    send(played, source)
    assert played.git("rev-parse", "HEAD") == head


@pytest.mark.parametrize("fogged", [False, True])
def test_a_downloaded_file_changes_only_its_settings_and_the_page_never_had_a_comment(club, tmp_path, fogged):
    noted = CHARTER.replace("setup:", "setup:  # Bo owes me a tenner\n  # Red hides at Tull")
    club.commit("campaign.yaml", "name: [a version that is no YAML\n\t@")
    club.commit("campaign.yaml", noted)
    page = as_published(noted.encode(), fogged=fogged)
    assert b"#" not in page
    download = tmp_path / "download.yaml"
    download.write_bytes(with_purpose(edited(page, {"name": "Fog"}), Purpose(edits=version_of(page))))
    assert "Committed the changes" in club.run("settings", download)
    assert club.git("show", "HEAD:campaign.yaml") == noted.replace("The Paellos Sector", "Fog").strip()
    assert "these settings already" in club.run("settings", download)
    download.write_bytes(with_purpose(page, Purpose(edits="0" * 12)))
    assert "this campaign lacks" in club.refusal("settings", download)
    download.write_bytes(new(replaces=version_of(page)))
    assert "starts a new campaign" in club.refusal("settings", download)


def test_a_stale_page_keeps_a_player_who_was_seated_meanwhile(played):
    played.commit("campaign.yaml", edited(CHARTER.encode(), {"players": {"teal": {"login": "t"}}}).decode())
    config = send(played, edit({"players": {"red": {"login": "bo"}}, "stand_in_after": 2})).config
    assert (config.seat("teal").login, config.seat("red").login) == (["t"], ["bo"])
    assert "stand_in_after: 2\n" in played.read("campaign.yaml")


def test_a_stale_page_is_refused_where_it_would_undo_a_later_change(club):
    send(club, edit({"players": {"red": {"login": "bo"}}}))
    assert "later change to `players: red: login`" in refusal(
        club, edit({"players": {"red": {"login": "c"}}})
    )
    assert "later change to `players: red`" in refusal(club, edit({"players": {"red": None}}))


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (edit({"advance": "soon"}), "campaign.yaml:7:10: error"),
        (edit({"options": {"fog": True}}), "Fog of war needs"),
        (edit({"ruleset": "legends"}), "needs a new campaign"),
        (edit({"setup": {"lanes": [{"between": ["Kessa", "Nowhere"]}]}}), "campaign.yaml:15:"),
        (with_purpose(TWO_FRONTS.encode(), Purpose(edits="0" * 12)), "this campaign lacks"),
        (TWO_FRONTS.encode(), "cut short"),
        (b"\x89PNG", "a picture"),
        (new(), "People are playing"),
        (new(replaces="0" * 12), "has changed since you chose"),
        (new(replaces=VERSION), "no key yet"),
        (new(TWO_FRONTS.replace("tabletop: none", "fog: yes"), replaces=VERSION, open_orders=True), "Fog"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_is_refused_changes_nothing(club, source, words):
    assert words in refusal(club, source)


def test_the_first_turn_fixes_the_house_rules(played):
    assert "9:1: error: `options` was fixed" in refusal(played, edit({"options": {"last_turn": 9}}))


def test_a_new_campaign_replaces_the_one_that_the_gm_agreed_to_end(played, monkeypatch):
    secret = age.new_secret()
    monkeypatch.setenv("TURNWRIGHT_KEY", secret)
    campaign = send(played, new(replaces=VERSION))
    assert (campaign.head, played.read("campaign.yaml")) == (None, TWO_FRONTS)
    assert played.read("keys/campaign.txt").strip() == age.recipient_of(secret)
    played.run("resolve", "--force")
    assert send(played, new(replaces=VERSION)).head.record.step == 1


def test_a_campaign_with_no_logins_gives_way_until_it_has_been_played(club):
    unclaimed = edited(CHARTER.encode(), {"gm": None, "players": {"blue": {"login": None}}}).decode()
    club.commit("campaign.yaml", unclaimed)
    assert judge_settings(open_campaign(club.root), new(open_orders=True)).checked.passed
    club.run("resolve", "--force")
    assert "People are playing" in refusal(club, new(open_orders=True))
