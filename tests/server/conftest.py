import pytest

from tests.server.running import Seat, Threaded


@pytest.fixture
def start(tmp_path):
    """Starts a server in a thread, on the test's store unless another is given."""
    started = []

    def starting(data=tmp_path):
        started.append(Threaded(data))
        return started[-1]

    yield starting
    for each in started:
        each.stop()


@pytest.fixture
def talks(with_parley, start):
    """Begins a game of Parley on a new server, and gives each person's seat. Ann and Bob play unless others do."""

    def begun(host=None, seed=1, **players):
        players = {"ann": "human", "bob": "guest", **players}
        envoys = [seat for seat in players if seat != "referee"]
        setup = {"envoys": envoys, "refereed": "referee" in players, "lucky": []}
        return Seat.in_new_game(host or start(), game="parley", setup=setup, seats=players, seed=seed)

    return begun
