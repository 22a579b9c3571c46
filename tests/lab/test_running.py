"""A study comes to the same figures however it is played."""

import json
import socket

import psutil
import pytest

from tests.lab.trying import figures, played, study
from timescoop.engine.errors import BadInput
from timescoop.lab import claims, crews, dials, playing, reports, running
from timescoop.lab.notebook import Notebook
from timescoop.lab.studies import Study, Version


@pytest.fixture(scope="module")
def expected():
    return figures(*played(study(24)))


def test_workers_change_nothing_and_one_that_dies_loses_nothing(expected):
    book = Notebook(None)
    id = book.begin(study(24))
    others = set(psutil.Process().children())

    def kill_one(done):
        # One that has been killed has no command line to read.
        children = set(psutil.Process().children()) - others
        workers = [each for each in children if "spawn_main" in str(each.as_dict(["cmdline"]))]
        if done >= 8 and len(workers) == 2:
            workers[0].kill()
        return True

    with pytest.raises(crews.LostCrew, match="games so far are kept"), crews.processes(2) as crew:
        running.run(book, id, crew, kill_one)
    assert 8 <= book.entry(id).played < 24

    with crews.alone() as crew:
        assert running.run(book, id, crew, lambda _: True)
    assert figures(book, id) == expected


def test_a_cluster_that_loses_a_worker_gives_the_same_figures(expected):
    from distributed import LocalCluster

    book, lost = Notebook(None), []
    id = book.begin(study(24))
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None, silence_logs=50
    ) as cluster:
        pids = [worker.pid for worker in cluster.workers.values()]

        def kill_one(done):
            if done >= 6 and not lost:
                lost.append(done)
                psutil.Process(pids[0]).kill()
            return True

        with crews.hire(1, cluster.scheduler_address) as crew:
            assert running.run(book, id, crew, kill_one)

    assert lost[0] < 24
    assert figures(book, id) == expected


def test_a_scheduler_that_lacks_timescoop_or_is_lost_is_one_clear_message(monkeypatch):
    from distributed import Client, LocalCluster

    in_this_process = {"processes": False, "protocol": "tcp", "host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(n_workers=1, threads_per_worker=1, silence_logs=50, **in_this_process) as cluster:
        address = cluster.scheduler_address
        with monkeypatch.context() as patch:
            patch.setattr(Client, "run_on_scheduler", lambda client, ask: None)
            with pytest.raises(BadInput, match="The scheduler does not have Timescoop"), crews.cluster(address):
                pass

        def close_it(client, ask):
            """As a client does once it has given up on its scheduler."""
            client.close()
            return ask()

        monkeypatch.setattr(Client, "run_on_scheduler", close_it)
        job = playing.Job(0, 0, 0, "{}", {})
        for use in (lambda crew: crew.hands(), lambda crew: crew.submit(job)):
            with pytest.raises(crews.LostCrew, match="once the cluster is back"), crews.cluster(address) as crew:
                use(crew)


def test_a_study_is_claimed_by_one_sitting_for_as_long_as_it_lasts(tmp_path):
    book = Notebook(tmp_path)
    id, seen = book.begin(study(1)), []

    def look(done):
        seen.append(claims.is_claimed(tmp_path, id))
        return False

    with crews.alone() as crew:
        running.run(book, id, crew, look)
    assert (seen, claims.is_claimed(tmp_path, id), list(tmp_path.glob("*.lock*"))) == ([True], False, [])

    # As a process that was killed leaves it.
    (tmp_path / f"lab-{id}.lock").touch()
    assert not claims.is_claimed(tmp_path, id)
    book.delete(id)
    assert list(tmp_path.glob("*.lock*")) == []


def test_a_study_that_is_stopped_goes_on_from_its_file(tmp_path, expected):
    book = Notebook(tmp_path)
    id = book.begin(study(24))
    with crews.alone() as crew:
        assert not running.run(book, id, crew, lambda done: done < 5)
        book.close()
        book = Notebook(tmp_path)
        early = reports.report(book, id)
        assert (early.played, early.finished, early.verdict[:8]) == (5, False, "So far: ")
        assert running.run(book, id, crew, lambda _: True)
    assert figures(book, id) == expected


def test_a_game_that_two_sittings_both_play_counts_once():
    book, id = played(wanted := study(2))
    before, version = figures(book, id), wanted.versions[0]
    again = playing.play(playing.Job(0, 1, wanted.seed_of(1), json.dumps(version.setup), version.bots))
    book.add(id, [again], 0)
    assert figures(book, id) == before


def test_seeds_that_are_next_to_each_other_share_no_game():
    one, other = study(seed=1), study(seed=2)
    assert not {one.seed_of(n) for n in range(2000)} & {other.seed_of(n) for n in range(2000)}


def test_a_game_that_goes_on_for_ever_is_stopped_and_counted_as_unfinished(monkeypatch):
    monkeypatch.setattr(playing, "MOST_DECISIONS", 3)
    found = reports.report(*played(study(2))).versions[0]
    assert (found.games, found.draws, found.unfinished) == (2, 2, 2)


def test_no_cluster_is_one_clear_message(monkeypatch):
    monkeypatch.setattr(crews, "PATIENCE_SECONDS", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        with (
            pytest.raises(BadInput, match="No Dask scheduler answers"),
            crews.cluster(f"tcp://127.0.0.1:{ours.getsockname()[1]}"),
        ):
            pass


def test_a_search_with_only_one_value_that_can_be_played_says_why(monkeypatch):
    def only_the_last(setup, dial, value):
        if value < dial.high:
            raise BadInput("There is no room.")
        return setup

    monkeypatch.setattr(dials, "turned", only_the_last)
    with pytest.raises(BadInput, match="no room"):
        study(balance={"number": "Sea Devils"})


def searched(edges, probed=None):
    """The games that each of some values gets, where the first side's edge is known."""
    versions = [Version(label="", request={}, setup={}, bots={})] * len(edges)
    wanted, games = Study(kind="balance", title="", versions=versions, games=200, seed=0), {}

    def edge(version, count):
        assert games[version] >= count
        return (probed if probed and count < 200 else edges)[version]

    for stage in wanted.stages(edge):
        games |= stage
    return games


@pytest.mark.parametrize("sign", [1, -1])
def test_the_search_halves_the_range_and_gives_the_rest_to_the_two_nearest_to_even(sign):
    edges = [sign * each / 10 for each in (-9, -8, -7, -5, -3, -1, 2, 6, 9)]
    assert searched(edges) == {0: 50, 8: 50, 4: 50, 5: 200, 6: 200}


def test_the_search_moves_on_when_a_probe_has_misled_it():
    edges, probed = [-0.9, -0.6, -0.3, -0.1, 0.2, 0.9], [-0.9, -0.6, 0.1, 0.1, 0.2, 0.9]
    assert [value for value, games in sorted(searched(edges, probed).items()) if games == 200] == [1, 2, 3, 4]


def test_the_search_ends_at_the_better_end_of_a_range_that_is_never_fair():
    assert searched([0.9, 0.8, 0.7, 0.6, 0.5])[4] == 200
