"""An older store is backed up and then upgraded, once, wholly or not at all."""

import os
import sqlite3
import stat
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.tables.disks import dump, files_limited_to, posix_only
from tests.tables.parley import act, parley, told
from tests.tables.seated import reopened
from timescoop.tables import migrations
from timescoop.tables.errors import StoreTrouble
from timescoop.tables.store import Store

TODAY = migrations.MIGRATIONS
ADD_NOTES = "CREATE TABLE notes (text TEXT)", "INSERT INTO notes SELECT game FROM games"


@pytest.fixture
def table(with_parley, tmp_path):
    table = parley(tmp_path)
    act(table, "ann", 1)
    return table


@pytest.fixture
def later(monkeypatch):
    """Makes this a later Timescoop, with more migrations."""
    return lambda *more: monkeypatch.setattr(migrations, "MIGRATIONS", (*TODAY, *more))


def backups(folder):
    return list(folder.glob("backup*"))


def test_the_store_is_backed_up_then_upgraded_and_its_games_go_on(tmp_path, table, later):
    before, seen = dump(table.store.path), told(table, "ann")
    assert backups(tmp_path) == []
    later(ADD_NOTES, (lambda db: db.execute("UPDATE notes SET text = upper(text)"),))

    upgraded = reopened(tmp_path, table)

    assert upgraded.store.read("SELECT * FROM notes, pragma_user_version") == [("PARLEY", len(TODAY) + 2)]
    assert told(upgraded, "ann") == seen
    act(upgraded, "bob", 1)
    Store(tmp_path)
    (backup,) = backups(tmp_path)
    assert backup.name.startswith(f"backup-format-{len(TODAY)}-")
    assert dump(backup) == before


def test_a_backup_put_in_the_store_s_place_opens_in_the_older_timescoop(tmp_path, table, later):
    later(ADD_NOTES)
    Store(tmp_path).close()
    later()
    (tmp_path / "older").mkdir()
    backups(tmp_path)[0].rename(tmp_path / "older" / "games.sqlite3")

    assert told(reopened(tmp_path / "older", table), "ann") == told(table, "ann")


def test_an_older_server_that_is_still_running_stops_writing(tmp_path, table, later):
    later(ADD_NOTES)
    Store(tmp_path)

    with pytest.raises(StoreTrouble, match="Another Timescoop has upgraded"):
        act(table, "bob", 1)


@pytest.mark.parametrize("fault", ["DROP TABLE nothing_of_the_kind", lambda db: 1 / 0])
def test_a_migration_that_fails_undoes_those_before_it_too(tmp_path, table, later, fault):
    before = dump(table.store.path)
    later(ADD_NOTES, ("DELETE FROM steps", fault))

    with pytest.raises(StoreTrouble, match=r"could not be upgraded.*Nothing was changed"):
        Store(tmp_path)

    assert (dump(table.store.path), backups(tmp_path)) == (before, [])
    act(table, "bob", 1)


@posix_only
def test_with_no_room_for_a_backup_nothing_is_upgraded(tmp_path, table, later):
    before = dump(table.store.path)
    later(ADD_NOTES)

    with pytest.raises(StoreTrouble, match="must be backed up"), files_limited_to(8_192):
        Store(tmp_path)

    assert (dump(table.store.path), backups(tmp_path)) == (before, [])
    assert Store(tmp_path).read("SELECT * FROM notes") == [("parley",)]


@pytest.mark.parametrize("is_new", [False, True])
def test_servers_that_start_together_migrate_once(tmp_path, table, later, is_new):
    folder, together, runs = tmp_path / "new" if is_new else tmp_path, threading.Barrier(4), []
    later((*ADD_NOTES, lambda db: (runs.append(1), time.sleep(0.1))))

    def start(_):
        together.wait()
        return Store(folder).read("PRAGMA user_version")

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(start, range(4))) == [[(len(TODAY) + 1,)]] * 4

    assert (len(runs), len(backups(folder))) == (1, 0 if is_new else 1)


@pytest.mark.parametrize("version", [0, 1])
def test_another_program_s_database_is_left_alone(tmp_path, version):
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as db:
        db.executescript(f"CREATE TABLE scores (n); PRAGMA user_version = {version}")
    before = (tmp_path / "games.sqlite3").read_bytes()

    with pytest.raises(StoreTrouble, match="not a store of saved games"):
        Store(tmp_path)

    assert (tmp_path / "games.sqlite3").read_bytes() == before


@posix_only
def test_only_their_owner_can_read_the_store_and_its_backups(with_parley, tmp_path, later):
    folder, umask = tmp_path / "data", os.umask(0)
    try:
        table = parley(folder)
        table.store.path.chmod(0o644)
        later(ADD_NOTES)
        Store(folder)
    finally:
        os.umask(umask)

    assert [stat.S_IMODE(file.stat().st_mode) for file in folder.iterdir()] == [0o600] * 4
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700
