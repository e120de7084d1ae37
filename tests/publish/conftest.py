"""Built sites, which tests share and must not change."""

import json
import shutil
from contextlib import ExitStack
from functools import partial

import pytest
import yaml
from playwright.sync_api import sync_playwright

from tests.club import CHARTER, Club
from tests.publish import sites
from tests.publish.visitor import Visitor
from tests.server import serving

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def visitor(browser):
    """Makes a visitor to a built site, served under a sub-path. Any fault that one meets fails the test."""
    made = []
    with ExitStack() as stack:

        def make(club, width=390, **options):
            # The server comes first, so that it outlives a page which is still loading when the test ends.
            host = stack.enter_context(serving(lambda heard: guest.answer(heard)))
            context = browser.new_context(viewport={"width": width, "height": 844}, **options)
            made.append(guest := Visitor(club, stack.enter_context(context).new_page(), host))
            return guest

        yield make
    assert [fault for each in made for fault in each.faults] == []


def _copy(founded, folders):
    return Club(shutil.copytree(founded.root, folders.mktemp("site") / "campaign"))


@pytest.fixture(scope="session")
def played(_founded, tmp_path_factory):
    """Blue invades Tull on turn 2, when Red's orders are refused. Only Blue has answered turn 3."""
    club = _copy(_founded, tmp_path_factory)
    club.edit("campaign.yaml", "ground: 2", "ground: 4")
    club.edit("campaign.yaml", "{credits: 10}", "{credits: 10, ground: 1}, Wenn: {credits: 5}")
    club.commit("campaign.yaml")
    club.send("blue", "build: {Redjik: [2 A-wing]}\ndispatch: We sail at dawn.")
    club.send("red")
    club.run("resolve", "--seed", "first")
    club.send("blue", "jump: [{from: Redjik, to: Tull, ships: all, carry: [2 GF]}]\nattack: {Tull: invade}")
    club.send("red", "build: {Nowhere: [X-wing]}")
    club.run("resolve", "--force", "--seed", "second")
    club.send("blue")
    club.run("site")
    return club


@pytest.fixture(scope="session")
def marked_up(_founded, tmp_path_factory):
    """Every name is full of markup. Blue blockades Red, and the campaign ends after that one turn."""
    club = _copy(_founded, tmp_path_factory)
    charter = yaml.safe_load(CHARTER) | {
        "name": sites.CAMPAIGN,
        "players": {"blue": {"name": sites.BLUE}, "red": {"name": sites.RED}},
        "options": {"last_turn": 1},
        "setup": {
            "systems": {
                sites.SYSTEM: {
                    "planets": {
                        "Redjik": {"credits": 30, "owner": "blue"},
                        sites.PLANET: {"credits": 20, "owner": "red", "ground": 1},
                    }
                }
            },
            "fleets": {"blue": {"Redjik": [{"type": "CR90 Corvette B", "name": sites.SHIP}]}},
        },
    }
    club.commit("campaign.yaml", yaml.safe_dump(charter, allow_unicode=True))
    jump = [{"from": "Redjik", "to": sites.PLANET, "ships": "all"}]
    club.send(
        "blue",
        "jump: {}\ndispatch: {}".format(
            *map(partial(json.dumps, ensure_ascii=False), (jump, "\n".join(sites.DISPATCH)))
        ),
    )
    club.send("red", f"build: {json.dumps({'<u>Nowhere</u>': ['X-wing']})}")
    club.run("resolve", "--force", "--seed", "<u>seed</u>")
    club.run("site")
    return club
