import pytest

from tests.club import TWO_FRONTS

SECRET_SHIP = "build: {Zed: [{type: GR-75 Medium Transports, name: Zanzibar}]}"
FOGGY = TWO_FRONTS.replace("tabletop: none", "fog: yes").replace("Zed: {", "Zed: {owner: red, ")


@pytest.fixture
def war(club):
    """Blue is about to attack Red at both Varn and Tull."""
    club.commit("campaign.yaml", TWO_FRONTS)
    club.send("blue", "jump: [{from: Redjik, to: Varn}, {from: Pell, to: Tull}]")
    club.send("red")
    return club


@pytest.fixture
def fog(club):
    """Red has built a ship where Blue cannot see it, and they have fought at Tull."""
    club.commit("campaign.yaml", FOGGY)
    fog = club.sealed()
    fog.send("blue", "jump: [{from: Pell, to: Tull}]")
    fog.send("red", SECRET_SHIP)
    club.run("seal", "orders/001/red.yaml")
    assert "Zanzibar" in fog.run("resolve")
    return fog
