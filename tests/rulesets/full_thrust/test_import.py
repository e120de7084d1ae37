"""The ship builder's JSON. These ships were made up for the tests."""

import json

import pytest
import yaml

from tests.club import run
from tests.manual import example, shell
from tests.rulesets.full_thrust.table import position
from turnwright.campaign.aids import imported_into
from turnwright.core.problems import RefusedError

HULL = {"points": 12, "rows": 4, "stealth": "0", "streamlining": "none"}
DRIVES = [{"name": "drive", "thrust": 4}, {"name": "ftl"}]
GAME = position().game


def ship(systems=(), **more):
    return {"name": "Tern", "mass": 60, "points": 201, "hull": HULL, "systems": [*DRIVES, *systems], **more}


def imported(document):
    text = document if isinstance(document, str) else json.dumps(document)
    return imported_into(GAME, "ship.json", text, player=None, at=None).value


def test_a_fleet_prints_designs_that_a_player_can_build(tmp_path):
    beams = [{"name": "beam", "class": 2, "leftArc": "F", "numArcs": 6}] * 2
    fleet = {"name": "Ours", "ships": [ship([{"name": "screen"}], weapons=beams, armour=[[3, 0]])]}
    (file := tmp_path / "fleet.json").write_text(json.dumps(fleet))
    command = ("-C", tmp_path, "import", file, "--ruleset", "full-thrust")
    needs = {"computer": 30, "construction": 15, "human": 30, "propulsion": 30}
    facts = {"name": "Tern", "mass": 60, "points": 201, "hull": 12, "needs": needs, "unknown": []}
    assert json.loads(run(*command, "--json").stdout)["designs"] == [facts]
    designs = yaml.safe_load(shell(example("full-thrust", "turnwright import"), tmp_path))["setup"]["designs"]
    assert designs["Tern"]["systems"] == ["screen 1", "2 beam 2 (6 arcs)"]
    turn = position(levels=needs).play(blue=f"designs: {json.dumps(designs)}\nbuild: [Tern]")
    assert turn.paid("keel") == 201 + 15 + 180


def test_a_merchant_has_cargo_but_its_passenger_space_must_be_built():
    """FT-17"""
    bays = [
        {"name": "bay", "type": kind, "capacity": 20, "id": kind} for kind in ("cargo", "passenger", "tender")
    ]
    drawn = imported(ship(bays, civilian=True)).ruling["designs"]["Tern"]
    assert (drawn["cargo"], drawn["tow"], drawn["civilian"]) == (20, 20, True)
    assert drawn["systems"] == ["passenger berths for 20"]


@pytest.mark.parametrize(
    ("more", "needs"),
    [
        (
            {"weapons": [{"name": "kgun", "class": 3, "modifier": "short"}, {"name": "scatterGun"}]},
            {"kravak": 25},
        ),
        ({"weapons": [{"name": "mkp", "arc": "F"}]}, {"kravak": 1}),
        ({"weapons": [{"name": "pulser", "numArcs": 6, "range": "long"}]}, {"phalon": 30}),
        ({"weapons": [{"name": "pbl", "class": 4, "numArcs": 3}]}, {"phalon": 75}),
        ({"weapons": [{"name": "needle", "class": 1}, {"name": "torpedoPulse"}]}, {"human": 50}),
        ({"weapons": [{"name": "spinalNova"}]}, {"human": 100}),
        ({"weapons": [{"name": "spinalWave"}]}, {"human": 200}),
        ({"ordnance": [{"name": "missile"}]}, {"missile": 10}),
        ({"ordnance": [{"name": "salvo", "modifier": "er"}]}, {"missile": 75}),
        ({"systems": [{"name": "magazine", "capacity": 3}]}, {"missile": 50}),
        ({"systems": [{"name": "mineLayer"}, {"name": "mineSweeper"}]}, {"missile": 20}),
        (
            {"systems": [{"name": "shroud"}], "armour": [[4, 0], [2, 0]]},
            {"computer": 70, "construction": 70, "phalon": 1},
        ),
        ({"systems": [{"name": "drive", "thrust": 4, "advanced": True}]}, {"advanced propulsion": 50}),
        ({"systems": [{"name": "ftl", "transferMass": 50}]}, {"propulsion": 50}),
        ({"systems": [{"name": "cloakField"}, {"name": "adfc"}]}, {"propulsion": 100, "computer": 10}),
        (
            {"fighters": [{"type": "standard", "mods": ["heavy"]}]},
            {"construction": 50, "propulsion": 60, "human": 15},
        ),
        (
            {"fighters": [{"type": "interceptor", "mods": ["heavy"]}]},
            {"construction": 100, "propulsion": 60, "human": 30},
        ),
    ],
)
def test_each_species_systems_need_their_research(more, needs):
    """FT-53"""
    assert (
        imported(ship(**more)).facts["designs"][0]["needs"] == {"construction": 15, "propulsion": 30} | needs
    )


def test_a_system_that_the_campaign_does_not_know_is_kept_and_reported():
    strange = [{"name": "graser", "class": 2, "heavy": True}, {"name": "warpLance"}, {"name": "plasma"}]
    result = imported(ship(weapons=strange, gunboatSquadrons=[{"boats": [{"type": "beam"}] * 2}]))
    assert result.facts["designs"][0]["unknown"] == [
        "heavy graser 2",
        "warp lance",
        "plasma (unlisted)",
        "beam gunboat",
    ]
    assert "heavy graser 2, warp lance" in result.notes[0]
    table = position().rule(f"designs: {json.dumps(result.ruling['designs'])}")
    assert "2 beam gunboat" in map(str, table.state.designs["Tern"].fittings)


def test_sister_ships_share_a_design_and_other_namesakes_are_numbered():
    ships = [ship(), ship(), ship(mass=62), ship(name="Wren"), ship(name=" ", **{"class": "Picket"})]
    assert [d["name"] for d in imported({"ships": ships}).facts["designs"]] == [
        "Tern",
        "Tern 2",
        "Wren 2",
        "Picket",
    ]


@pytest.mark.parametrize(
    ("document", "words"),
    [
        (json.dumps(ship())[:-9], "not JSON, or is cut short"),
        ("[" * 5000, "not a Full Thrust ship"),
        ({"roster": {"forces": []}}, "not a Full Thrust ship"),
        ([1, 2], "not a Full Thrust ship"),
        ({"ships": []}, "has 0 ships"),
        ({"ships": [{"name": "Falcon", "pilot": "x"}]}, "Falcon cannot be read: it has no `mass`"),
        (ship(mass="heavy"), "`mass` is not what the builder writes"),
        (ship(mass=10**30), "cannot be read"),
        (ship(points=0), "`points` is out of range"),
        (ship(mass=5), "more hull boxes"),
        (ship([{"thrust": 1}]), r"`systems\[2\]` has no `name`"),
        (ship([{"name": "bay", "type": "cargo", "capacity": float("inf")}]), "out of range"),
    ],
    ids=range(12),
)
def test_a_broken_or_foreign_file_gets_a_clear_error(document, words):
    with pytest.raises(RefusedError, match=words):
        imported(document)
