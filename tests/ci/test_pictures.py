"""Pictures that come with a pull request or an issue."""

from unittest.mock import Mock

import pytest

from tests.ci.hosted import CHARTER, orders
from tests.pictures.samples import SECRET, claiming, opened, photo, picture
from turnwright.pictures import clean, limits
from turnwright.settings.published import as_published
from turnwright.settings.purpose import Purpose, version_of, with_purpose

NEWS = {"orders/001/gm.yaml": "rulings: [{news: A comet., photos: [{picture: comet.jpg}], reason: Omen}]\n"}
LEAGUE = """\
ruleset: club
gm: [gm]
players: {ann: {login: ann}, bo: {login: bo}}
auto_merge: yes
options: {fixtures: yes, free_games: yes}
"""


@pytest.fixture
def battle(hosted):
    """Blue and Red are to report the battle at Varn. Red has had a picture merged before."""
    desk = hosted.main
    desk.commit("campaign.yaml", CHARTER + "options: {tabletop: all}\nauto_merge: yes\n")
    desk.commit("pictures/red/table.jpg", picture("red"))
    desk.send("blue", "jump: [{from: Redjik, to: Varn}]")
    desk.run("resolve", "--force")
    desk.git("push", "--quiet")
    return hosted


def report(player, *names):
    photos = ", ".join(f"{{picture: {name}}}" for name in names)
    text = orders(player, f"damage: {{red-1: destroyed}}\nphotos: [{photos}]")
    return {f"orders/001/{player}.battle-varn.yaml": text[f"orders/001/{player}.yaml"]}


def pictures(hosted):
    root = hosted.main.root
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in root.glob("pictures/**/*.*")}


def test_a_pull_requests_pictures_land_clean_and_only_in_their_players_folder(battle):
    before = pictures(battle)
    brought = {
        "pictures/red/table.jpg": photo(),
        "orders/001/Wreck.PNG": photo("PNG"),
        "pictures/huge.png": claiming(9000, 9000),
        "pictures/heavy.jpg": bytes(limits.BYTES + 1),
        "pictures/cat.jpg": picture(),
    }
    pull = battle.propose("ann", report("blue", "../red/table.jpg", "wreck.png", "huge", "heavy") | brought)
    battle.check()
    assert pull.status == "pending"
    for words in (
        "These orders pass",
        "pictures/blue/table.jpg, pictures/blue/wreck.png",
        '"huge" is left out. This picture has more than 52 million pixels',
        '"heavy" is left out. This picture is larger than 10 MB',
        'no file asks for it: "cat.jpg"',
    ):
        assert words in pull.comment
    battle.resolve()
    battle.check()
    after = pictures(battle)
    assert sorted(after) == ["pictures/blue/table.jpg", "pictures/blue/wreck.png", "pictures/red/table.jpg"]
    assert after["pictures/red/table.jpg"] == before["pictures/red/table.jpg"]
    assert opened(after["pictures/blue/table.jpg"]).size == (40, 60)
    assert not battle.main.git("log", "--format=%H", "main", "--", "orders/001/Wreck.PNG")
    assert not any(SECRET in data for data in after.values())
    assert not pull.is_open


def test_a_photo_that_was_forgotten_can_follow_but_none_replaces_an_earlier_one(battle):
    before = pictures(battle)
    files = report("red", "table.jpg", "wreck.jpg")
    first = battle.post_file("bo", files)
    first.attach("bo", "table.jpg", picture("blue"))
    battle.resolve()
    assert "These orders are in" in first.comment
    assert "pictures/red/table.jpg is another picture, and stays" in first.comment
    assert '"wreck.jpg" is left out. It has not come' in first.comment
    assert pictures(battle) == before

    pull = battle.propose("bo", {"pictures/wreck.jpg": b"Not a picture"})
    battle.check()
    assert (pull.status, "This is not a picture" in pull.comment) == ("failure", True)
    pull.push({"pictures/wreck.jpg": photo()})
    battle.resolve()
    assert sorted(pictures(battle)) == ["pictures/red/table.jpg", "pictures/red/wreck.jpg"]


def test_the_gm_posts_news_with_a_photo_straight_from_the_camera(hosted):
    issue = hosted.post_file("gm", NEWS)
    hosted.check()
    issue.say("gm", "/merge")
    issue.attach("gm", "IMG_0042.jpeg", photo())
    hosted.resolve()
    assert pictures(hosted) == {}, "An approval does not cover a picture that came after it."
    hosted.check()
    issue.say("gm", "/merge")
    hosted.resolve()
    ((file, data),) = pictures(hosted).items()
    assert (file, opened(data).size, SECRET in data) == ("pictures/comet.jpg", (40, 60), False)
    assert hosted.record(1)["kind"] == "rulings"


def test_a_sound_picture_is_read_once_for_its_verdict_and_once_to_land(hosted, monkeypatch):
    monkeypatch.setattr(clean, "cleaned", reads := Mock(wraps=clean.cleaned))
    issue = hosted.post_file("gm", NEWS)
    issue.attach("gm", "comet.jpg", photo())
    for run in (hosted.check, hosted.resolve, hosted.check):
        run()
    assert ("kept as pictures/comet.jpg" in issue.comment, reads.call_count) == (True, 1)
    issue.say("gm", "/merge")
    hosted.resolve()
    assert (list(pictures(hosted)), reads.call_count) == (["pictures/comet.jpg"], 2)


def test_of_two_photos_that_are_merged_together_under_one_name_neither_replaces_the_other(hosted):
    hosted.commit({"campaign.yaml": LEAGUE})
    result, issues = "winner: ann, photos: [{picture: image.png}]", []
    for stage, keys, colour in (
        ("battle-1", result, "red"),
        ("extra-1", f"played: {{against: bo, {result}}}", "blue"),
    ):
        text = f"{{turn: 1, player: ann, {keys}}}\n"
        issues.append(hosted.post_file("ann", {f"orders/001/ann.{stage}.yaml": text}))
        issues[-1].attach("ann", "image.png", picture(colour, kind="PNG"))
    hosted.resolve()
    warned = ["is another picture, and stays" in issue.comment for issue in issues]
    kept = opened(pictures(hosted)["pictures/ann/image.png"]).getpixel((0, 0))
    assert (warned, kept) in [([False, True], (255, 0, 0)), ([True, False], (0, 0, 255))]


def test_too_many_pictures_are_not_read_and_hold_up_nothing(hosted):
    many = {f"pictures/{n}.jpg": b"x" for n in range(limits.SENT_TOGETHER)} | {"pictures/comet.jpg": photo()}
    pull = hosted.propose("gm", NEWS | many)
    hosted.check()
    assert "These orders pass" in pull.comment
    assert "At most 40 pictures may come together" in pull.comment


def test_settings_bring_their_emblems_and_may_replace_one(hosted):
    hosted.commit({"pictures/Flag.png": picture("red", kind="PNG")})
    edited = CHARTER.replace("{login: ann}", "{login: ann, emblem: flag}")
    edited = edited.replace("setup:", "map:\n  background: sky.jpg\nsetup:")
    sent = with_purpose(edited.encode(), Purpose(edits=version_of(as_published(CHARTER.encode()))))
    issue = hosted.post_file("gm", {"campaign.yaml": sent.decode()})
    issue.attach("gm", "sky.jpg", picture(size=(3000, 1500)))
    issue.attach("gm", "flag.png", picture("blue", kind="PNG"))
    hosted.check()
    issue.say("gm", "/merge")
    hosted.resolve()
    kept = {file: opened(data) for file, data in pictures(hosted).items()}
    assert {file: (each.format, each.size) for file, each in kept.items()} == {
        "pictures/Flag.png": ("PNG", (60, 40)),
        "pictures/sky.jpg": ("JPEG", (2400, 1200)),
    }
    assert kept["pictures/Flag.png"].getpixel((0, 0)) == (0, 0, 255)
    assert hosted.main.read("campaign.yaml") == edited
