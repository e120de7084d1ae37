"""Two sealed turns, the second under fog: real workflows, a real forge and a real browser."""

import shutil

import pytest

from tests.campaign_repo import Club
from tests.ci.actions import Actions, start_campaign
from tests.ci.hosted import CHARTER
from tests.ci.sealing import by_age, by_turnwright, needs_age
from tests.publish.sealing import KeyPage, needs_npm, seal_by_clicks

pytestmark = [needs_age, needs_npm, pytest.mark.skipif(not shutil.which("act"), reason="act is not on PATH")]

DISPATCHES = {"Zanzibar", "Timbuktu", "Xanadu"}
SHIPS = {"Samarkand", "Eldorado"}


def out_in_public(hosted, actions, words):
    """Searches every git object of the campaign and its pull requests, comment, status, log and page."""
    desk = hosted.main
    desk.git("fetch", "--quiet", "origin", "+refs/pull/*:refs/pull/*")
    commits = [pull["head"]["sha"] for pull in hosted.call("GET", "/pulls?state=all")]
    said = [hosted.call("GET", "/issues/comments"), hosted.front.chat, actions.logs]
    said += [hosted.call("GET", f"/commits/{commit}/statuses") for commit in commits]
    pages = [path.read_bytes() for path in (actions.home / "pages").rglob("*") if path.is_file()]
    everything = b"".join([desk.every_object(), str(said).encode(), *pages])
    return {word for word in words if word.encode() in everything}


def ship(name, planet):
    return f"build: {{{planet}: [{{type: GR-75 Medium Transports, name: {name}}}]}}"


def test_nothing_is_public_before_its_time(unhosted, visitor):
    start_campaign(unhosted, "--sealed", "--key-file", unhosted.folder / "key.txt")
    unhosted.desk.commit("campaign.yaml", CHARTER + "auto_merge: yes\n")
    hosted, key = unhosted.host(), (unhosted.folder / "key.txt").read_text().split()[-1]
    hosted.env |= {"TURNWRIGHT_KEY": key, "TURNWRIGHT_WEBHOOK": f"{hosted.front.url}/api/webhooks/1/secret"}
    actions = Actions(hosted)
    (actions.home / "public").symlink_to("pages")
    ann = visitor(Club(actions.home))
    hosted.resolve()
    actions.fire("push", "publish.yml")

    # Turn 1. Ann seals in her browser, Bo with `seal` and Cy with `age`.
    hosted.propose("ann", {"keys/blue.txt": KeyPage(ann, "blue").make()})
    pulls = [
        hosted.propose("ann", {"orders/001/blue.yaml.age": seal_by_clicks(ann, "blue", "Zanzibar")}),
        hosted.propose("bo", by_turnwright(hosted, "red", "dispatch: Timbuktu")),
        hosted.propose("cy", by_age(hosted, "green", "dispatch: Xanadu\nbuild: {Xanadu: [GF]}")),
    ]
    actions.fire("workflow_run", "check.yml")
    assert [pull.status for pull in pulls] == ["success", "success", "failure"]
    hosted.resolve()
    assert (hosted.turn, out_in_public(hosted, actions, DISPATCHES)) == (1, set())
    pulls[2].push(by_age(hosted, "green", "dispatch: Xanadu"))
    hosted.resolve()
    assert (hosted.turn, out_in_public(hosted, actions, DISPATCHES)) == (2, DISPATCHES)

    # Turn 2. The fog comes down, and Bo and Cy build ships that nobody else can see.
    hosted.propose("gm", {"orders/002/gm.yaml": "rulings: [{options: {fog: yes}, reason: By vote.}]"})
    hosted.resolve()
    actions.fire("workflow_dispatch", "publish.yml")
    hosted.propose("ann", {"orders/002/blue.yaml.age": seal_by_clicks(ann, "blue", "Onward")})
    hosted.propose("bo", by_turnwright(hosted, "red", ship("Samarkand", "Varn"), turn=2))
    hosted.propose("cy", by_age(hosted, "green", ship("Eldorado", "Zed"), turn=2))
    actions.fire("workflow_run", "check.yml")
    actions.fire("workflow_dispatch", "resolve.yml")
    actions.fire("workflow_dispatch", "publish.yml")
    assert (hosted.turn, "Onward" in actions.page("turns/002.html")) == (3, True)
    assert out_in_public(hosted, actions, {*SHIPS, key}) == set()
    assert "Onward" in ann.open("players/blue").locator("#tw-dossier .tw-orders").first.text_content()

    Club(hosted.main.root, key).run("reveal")
    hosted.desk.run("site", "--pages-only")
    assert all(name in hosted.desk.read("site/turns/002.md") for name in SHIPS)
    assert "4 replayed.\nThe seed matches its commitment for 2 steps." in hosted.desk.run("verify")
