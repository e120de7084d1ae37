"""Built sites, which tests share and must not change."""

import json
import shutil
from functools import partial

import pytest
import yaml

from tests.club import CHARTER, Club
from tests.publish import sites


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
