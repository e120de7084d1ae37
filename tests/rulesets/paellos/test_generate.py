from collections import Counter

import pytest

from tests.rulesets.paellos.campaigns import PLAYERS, generated, opening


def outlook(sector, player):
    """Everything in the sector, by its distance from this player's home and without its name."""
    (home,) = {planet.system for planet in sector.planets_of(player).values()}
    away = sector.distances(home)

    def side(owner):
        return "mine" if owner == player else "neutral" if owner == "neutral" else "rival"

    planets = Counter((away[p.system], side(p.owner), p.credits, p.ground) for p in sector.planets.values())
    fleets = Counter(
        (away[sector.system_of(f.at)], side(f.owner), f.troops, *sorted(unit.type for unit in f.units))
        for f in sector.fleets
    )
    lanes = Counter((*sorted(away[end] for end in lane.between), lane.red) for lane in sector.lanes)
    return planets, fleets, lanes


@pytest.mark.parametrize("count", range(2, 13))
def test_the_map_is_connected_and_looks_the_same_from_every_seat(count):
    """PAE-01, PAE-07"""
    players = PLAYERS[:count]
    sector = opening(generated(players, seed=count)).state
    assert (len(sector.systems), len(sector.planets)) == (3 * count + 1, 5 * count + 1)
    assert sector.distances(min(sector.systems)).keys() == sector.systems.keys()
    assert len({system.at for system in sector.systems.values()}) == len(sector.systems)
    for player in players:
        (fleet,) = sector.fleets_of(player)
        assert (list(sector.planets_of(player)), sector.points(fleet.units)) == ([fleet.at], 128)
        assert outlook(sector, player) == outlook(sector, "blue")


@pytest.mark.parametrize("count", [2, 5, 12])
def test_the_setup_depends_on_the_seed_and_not_on_the_order_of_the_players(count):
    players = PLAYERS[:count]
    setup = generated(players, 1)["setup"]
    assert generated(players, 1)["setup"] == setup
    assert generated(players[::-1], 1)["setup"] == setup
    assert generated(players, 2)["setup"] != setup
