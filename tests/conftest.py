import gc

import pytest

from tests.tables.parley import PARLEY
from timescoop.engine import game as games

# As the command does.
gc.set_threshold(50_000)


@pytest.fixture
def with_parley(monkeypatch):
    """Installs the tests' own second game."""
    installed = games.installed()
    monkeypatch.setattr(games, "installed", lambda: {**installed, "parley": lambda: PARLEY})
