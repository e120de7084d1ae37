import pytest

from tests.club import TWO_FRONTS


@pytest.fixture
def war(club):
    """Blue is about to attack Red at both Varn and Tull."""
    club.commit("campaign.yaml", TWO_FRONTS)
    club.send("blue", "jump: [{from: Redjik, to: Varn}, {from: Pell, to: Tull}]")
    club.send("red")
    return club
