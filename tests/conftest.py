import gc
import signal

import pytest

from tests.faults.index import ROWS, named_in
from tests.tables.parley import PARLEY
from timescoop.engine import game as games

# As the command does.
gc.set_threshold(50_000)
# A shell's background job ignores Ctrl-C, and so would every command that a test starts and then interrupts.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    faults = set().union(*map(named_in, ROWS.values()))
    for item in items:
        if item.nodeid.partition("[")[0] in faults:
            item.add_marker("fault")
    # The longest tests go first, so that no worker is left with one when the others have finished.
    items.sort(key=lambda item: "whole_game" not in item.path.name)


@pytest.fixture(autouse=True, scope="session")
def no_home(tmp_path_factory):
    """Commands read the workshop, so they must not find that of whoever runs the tests."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TIMESCOOP_DATA", str(tmp_path_factory.mktemp("home") / "data"))
        yield


@pytest.fixture
def with_parley(monkeypatch):
    """Installs the tests' own second game."""
    installed = games.installed()
    monkeypatch.setattr(games, "installed", lambda: {**installed, "parley": lambda: PARLEY})
