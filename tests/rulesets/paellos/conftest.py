import pytest

from turnwright.rulesets.paellos import battle


@pytest.fixture
def quick_battles(monkeypatch):
    """For tests that fight hundreds: the odds that a story quotes are slow, and decide nothing."""
    monkeypatch.setattr(battle, "chances", lambda pairing: [])
