import pytest

from pinnacolo.bots import halving, last_draw


@pytest.fixture
def hasty_expert(monkeypatch):
    """For tests of what holds at any budget."""
    monkeypatch.setattr(halving, "TRICKS", 100)
    monkeypatch.setattr(last_draw, "SOLVER_NODES", 0)
    monkeypatch.setattr(last_draw, "PROOF_NODES", 0)
