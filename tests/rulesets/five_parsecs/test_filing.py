"""A turn's story is filed under that turn, however its orders were divided between files."""

import re
from types import SimpleNamespace

import pytest

from tests.rulesets.five_parsecs.test_campaign import EVENTS, EXAMPLE, FIGHT
from turnwright.campaign.campaign import open_campaign
from turnwright.ci.messages import digest

BRIEF = f"job: {{}}\nrolls: {{world: 36, objective: 1, enemy: 7, {FIGHT}}}"
REPORT = "report: {objective: yes}\n"
ONWARD = "spend: {buy: [2 Blade]}\nplan: {travel: new, call_it: Far, repay: 1}\n"
ROLLS = f"rolls: {{new rival: 6, pay: 4, loot: 13, {EVENTS}, travel: 1, licence: 1, world: 36}}"


@pytest.fixture
def briefed(solo):
    solo.commit("campaign.yaml", EXAMPLE)
    play(solo, BRIEF)
    return solo


def play(club, orders, stage=None):
    club.send("blue", orders, stage)
    club.run("resolve")


def ledger(page):
    rows = re.findall(r"<td>(Credits|Debt)</td>\s*<td[^>]*>(\d*)</td>\s*<td[^>]*>(\d*)</td>", page)
    return {account: (int(gained or 0), int(lost or 0)) for account, gained, lost in rows}


@pytest.mark.parametrize("together", [True, False])
def test_each_turn_has_its_own_ledger_news_and_standings(briefed, together):
    """FP-01, FP-02. Turn 1: upkeep 1, pay 4 and two Blades. Turn 2: fuel 5, upkeep 1 and 1 repaid."""
    play(briefed, REPORT + ONWARD * together + ROLLS, "report")
    if not together:
        play(briefed, ONWARD + ROLLS)
    briefed.run("site")
    first, second = (briefed.read(f"public/turns/00{turn}.html") for turn in (1, 2))
    assert ledger(first) == {"Credits": (4, 3), "Debt": (1, 0)}
    assert ledger(second) == {"Credits": (0, 7), "Debt": (1, 1)}
    assert ("from Home to Far" in first, "from Home to Far" in second) == (False, True)
    assert "1,blue,Blue,11,30," in briefed.read("public/turnwright/standings.csv")
    log = briefed.read("public/players/blue.log-1.html")
    assert log.index("Turn 2, so far") < log.index("from Home to Far")


def test_a_step_that_is_taken_back_leaves_nothing_in_the_next_turn(briefed):
    play(briefed, REPORT + ONWARD + ROLLS, "report")
    briefed.run("undo", "--reason", "Too hasty")
    briefed.run("site")
    assert "from Home to Far" in briefed.read("public/turns/001.html")
    assert not (briefed.root / "public/turns/002.html").exists()


def test_the_digest_dates_the_news_of_another_turn(briefed, monkeypatch):
    """FP-02"""
    play(briefed, REPORT + ONWARD + ROLLS, "report")
    monkeypatch.setattr(digest, "_ahead", lambda survey: "")
    monkeypatch.setattr(digest, "notice", lambda *given, **values: None)
    forge = SimpleNamespace(address=SimpleNamespace(site=""))
    snapshot = SimpleNamespace(
        campaign=open_campaign(briefed.root), forge=forge, status=SimpleNamespace(pending=[])
    )
    lines = digest.digest_of(snapshot).lines
    assert [line[:20] for line in lines[2:]] == ["• Blue wins an Oppor", "• Turn 2: Blue flies"]
