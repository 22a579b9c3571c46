"""A damaged store or a full disk gets a clear message, changes nothing, and leaves other games playable."""

import sqlite3
from contextlib import closing, contextmanager

import pytest

from tests.tables.disks import dump, files_limited_to, posix_only
from tests.tables.parley import act, parley, told, wish
from tests.tables.seated import reopened
from timescoop.engine.errors import Refusal
from timescoop.tables import chat, database, limits, shelving
from timescoop.tables.copying import branch
from timescoop.tables.errors import StoreTrouble
from timescoop.tables.exporting import export
from timescoop.tables.hall import Hall
from timescoop.tables.importing import import_game
from timescoop.tables.links import token_for
from timescoop.tables.store import Store

pytestmark = pytest.mark.usefixtures("with_parley")


def spoil(table, statement):
    with table.store.transaction() as db:
        db.execute(statement, (table.id,))


@contextmanager
def pages_limited(store):
    store.read(f"PRAGMA max_page_count = {store.read('PRAGMA page_count')[0][0]}")
    yield
    store.read("PRAGMA max_page_count = 1000000")


def file_limited(store):
    return files_limited_to(store.path.with_name("games.sqlite3-wal").stat().st_size + 30_000)


@pytest.mark.parametrize("full_disk", [pages_limited, pytest.param(file_limited, marks=posix_only)])
def test_on_a_full_disk_nothing_changes_games_can_be_read_and_play_resumes_with_room(tmp_path, full_disk):
    table = parley(tmp_path, refereed=True)
    hall = Hall(table.store)

    def roll():
        wish(table, "referee", "roll", dice="20d6")

    with full_disk(table.store):
        for _ in range(100):
            before = told(table, "ann"), table.dice.throws, dump(table.store.path)
            try:
                roll()
            except StoreTrouble:
                break
        file = export(hall, table.id, "referee").content
        for change in (roll, lambda: import_game(hall, file), lambda: branch(hall, table, "ann", table.number)):
            with pytest.raises(StoreTrouble, match=r"the disk is full.*Nothing was changed. Make room"):
                change()
        assert (told(table, "ann"), table.dice.throws, dump(table.store.path)) == before
        assert [game.id for game in hall.listed()] == [table.id]

    roll()
    assert len(told(reopened(tmp_path, table), "ann")[1]) == len(before[0][1]) + 1


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE steps SET position = substr(position, 1, 20) WHERE game_id = ?",
        "DELETE FROM steps WHERE game_id = ? AND number = 1",
        "DELETE FROM steps WHERE game_id = ?",
        "UPDATE games SET setup = x'00' WHERE id = ?",
        "UPDATE games SET request = '{', summary = x'ff' WHERE id = ?",
    ],
)
def test_a_damaged_game_says_so_and_can_be_put_away_while_the_others_play(tmp_path, damage):
    damaged, sound = parley(tmp_path), parley(tmp_path)
    act(damaged, "ann", 0)
    act(damaged, "bob", 0)
    spoil(damaged, damage)
    hall, before = Hall(Store(tmp_path)), dump(damaged.store.path)

    for look in (lambda: hall.table(damaged.id), lambda: export(hall, damaged.id, "referee")):
        with pytest.raises(StoreTrouble, match=r"save is damaged.*other games are not affected"):
            look()

    assert len(hall.listed()) == 2
    assert dump(damaged.store.path) == before
    act(hall.table(sound.id), "ann", 1)
    shelving.delete(hall.store, damaged.id)
    assert [game.id for game in hall.listed()] == [sound.id]


def test_a_damaged_summary_is_made_again_from_its_game(tmp_path):
    table = parley(tmp_path)
    spoil(table, "UPDATE games SET summary = '[', name = CAST(x'41ff' AS TEXT), updated = 'noon' WHERE id = ?")

    (listed,) = Hall(Store(tmp_path)).listed()

    assert (listed.title, listed.progress, listed.name, listed.problem) == ("Parley", "Round 1", "A\ufffd", None)


def test_a_game_that_is_not_installed_is_listed_as_such_and_can_be_backed_up(tmp_path):
    table = parley(tmp_path)
    spoil(table, "UPDATE games SET game = 'chess' WHERE id = ?")
    hall = Hall(Store(tmp_path))

    with pytest.raises(Refusal, match="a game of 'chess', which this Timescoop does not have") as refused:
        hall.table(table.id)

    assert hall.listed()[0].problem == str(refused.value)
    assert b'"game":"chess"' in export(hall, table.id, "referee").content


def test_a_store_that_is_cut_short_says_so_and_is_left_alone(tmp_path):
    store = parley(tmp_path).store
    store.close()
    store.path.write_bytes(left := store.path.read_bytes()[:10_000])

    with pytest.raises(StoreTrouble, match=r"are damaged.*Put a backup in its place"):
        Hall(Store(tmp_path)).listed()

    assert store.path.read_bytes() == left


def test_a_store_that_another_program_keeps_locked_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE_SECONDS", 0.01)
    table = parley(tmp_path)

    with closing(sqlite3.connect(table.store.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreTrouble, match="locked by another program"):
            act(table, "ann", 1)

    act(table, "ann", 1)


def test_past_the_limit_no_game_is_added_by_any_way(tmp_path, monkeypatch):
    away, table = parley(tmp_path), parley(tmp_path)
    hall = Hall(table.store)
    shelving.delete(hall.store, away.id)
    file = export(hall, table.id, "ann").content
    monkeypatch.setattr(limits, "GAMES", 1)

    for add in (
        lambda: parley(tmp_path),
        lambda: import_game(hall, file),
        lambda: branch(hall, table, "ann", 0),
        lambda: shelving.restore(hall.store, away.id),
    ):
        with pytest.raises(Refusal, match=r"which is the limit\. Delete one first"):
            add()

    assert [game.id for game in hall.listed()] == [table.id]


def test_erasing_takes_a_deleted_game_and_leaves_nothing_of_it(tmp_path):
    kept = parley(tmp_path)
    before, table = dump(kept.store.path), parley(tmp_path)
    token_for(table.store, "key", table.id, "ann")
    chat.say(table.store, table.id, person="p", seat="ann", name="Ann", text="Goodbye")
    with pytest.raises(Refusal, match="Delete it first"):
        shelving.erase(table.store, table.id)

    shelving.delete(table.store, table.id)
    shelving.erase(table.store, table.id)

    assert dump(kept.store.path) == before
