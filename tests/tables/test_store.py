import sqlite3

import pytest

from tests.tables.seated import PEOPLE, SWARM, new_table, play_option, reopened, seen
from timescoop.engine.errors import BadInput
from timescoop.tables.errors import Stale, StoreTrouble
from timescoop.tables.hall import Hall
from timescoop.tables.links import seat_of, token_for
from timescoop.tables.migrations import MIGRATIONS
from timescoop.tables.showing import status
from timescoop.tables.store import Store


def sql(folder, statement):
    with sqlite3.connect(folder / "games.sqlite3") as db:
        return db.execute(statement).fetchall()


def test_sqlite_is_set_to_keep_every_commit_through_a_power_cut(tmp_path):
    """These last only as long as a connection, so the store is opened a second time. 2 is FULL."""
    Store(tmp_path).close()

    settings = [Store(tmp_path).read(f"PRAGMA {name}") for name in ("journal_mode", "synchronous", "fullfsync")]

    assert settings == [[("wal",)], [(2,)], [(1,)]]


def test_a_move_that_cannot_be_saved_is_refused_and_changes_nothing(tmp_path):
    table = new_table(tmp_path)
    before = seen(table)
    sql(tmp_path, "CREATE TRIGGER full BEFORE UPDATE ON games BEGIN SELECT RAISE(FAIL, 'disk is full'); END")

    with pytest.raises(StoreTrouble, match="disk is full"):
        play_option(table, "Deploy as shown")

    assert seen(table) == seen(reopened(tmp_path, table)) == before
    sql(tmp_path, "DROP TRIGGER full")
    play_option(table, "Deploy as shown")
    assert status(table, "monsters").decision


def test_a_second_server_on_the_same_store_is_refused_and_catches_up(tmp_path):
    first = new_table(tmp_path)
    second = reopened(tmp_path, first)
    play_option(first, "Deploy as shown")

    with pytest.raises(Stale):
        second.play("heroes", 0, {"kind": "arrange", "layout": 1})

    assert seen(second) == seen(first)


def test_a_store_from_a_newer_version_is_refused_and_left_alone(tmp_path):
    sql(tmp_path, f"PRAGMA user_version = {len(MIGRATIONS) + 1}")
    before = (tmp_path / "games.sqlite3").read_bytes()

    with pytest.raises(StoreTrouble, match="newer Timescoop"):
        Store(tmp_path)

    assert (tmp_path / "games.sqlite3").read_bytes() == before


def test_a_file_that_is_no_store_is_refused_and_left_alone(tmp_path):
    (tmp_path / "games.sqlite3").write_text("my shopping list " * 100)

    with pytest.raises(StoreTrouble, match="not a database"):
        Store(tmp_path)

    assert (tmp_path / "games.sqlite3").read_text() == "my shopping list " * 100


def test_one_damaged_game_leaves_the_others_playable(tmp_path):
    damaged, sound = new_table(tmp_path), new_table(tmp_path)
    sql(tmp_path, f"UPDATE steps SET position = '{{' WHERE game_id = '{damaged.id}'")

    with pytest.raises(StoreTrouble, match="damaged"):
        reopened(tmp_path, damaged)

    assert status(reopened(tmp_path, sound), "heroes").decision


def test_tokens_are_kept_only_as_hashes_and_open_only_their_own_game(tmp_path):
    hall = Hall(Store(tmp_path))
    table, other = (hall.create("skirmish", SWARM, PEOPLE) for _ in range(2))

    token = token_for(hall.store, "key", table.id, "monsters")

    assert seat_of(hall.store, table.id, token) == "monsters"
    assert seat_of(hall.store, other.id, token) is None
    assert all(token.encode() not in file.read_bytes() for file in tmp_path.iterdir())


def test_a_game_keeps_the_content_that_it_began_with(tmp_path):
    content = tmp_path / "mine.toml"
    name = """Zoë "<b>" O'Neil / 博士 [red]"""
    content.write_text(
        f"""
        [scenario]
        id = "mine"
        name = "=1+1"
        [[scenario.sides]]
        id = "heroes"
        name = "Us"
        zone = {{ name = "near an edge", from_edge = 6 }}
        forces = [{{ model = "UNIT Soldier", name = '''{name}''' }}]
        [[scenario.sides]]
        id = "monsters"
        name = "Them"
        zone = {{ name = "near an edge", from_edge = 6 }}
        forces = [{{ model = "Auton" }}]
        """,
        "utf-8",
    )
    table = Hall(Store(tmp_path), [content]).create("skirmish", {"scenario": "mine"}, PEOPLE)

    content.unlink()

    assert status(reopened(tmp_path, table), "heroes").view.models[0].name == name
    assert Hall(Store(tmp_path)).listed()[0].title == "=1+1"


@pytest.mark.parametrize(
    ("game", "setup", "seats", "words"),
    [
        ("skirmsh", SWARM, PEOPLE, "Did you mean 'skirmish'"),
        ("skirmish", {"scenario": "swarm-leder"}, PEOPLE, "Did you mean 'swarm-leader'"),
        ("skirmish", {**SWARM, "house_rules": ["no-getaway"]}, PEOPLE, "Did you mean 'no-quick-getaway'"),
        ("skirmish", SWARM, {"heroes": "human"}, "Nobody has the seat 'monsters'"),
        ("skirmish", SWARM, {**PEOPLE, "heroes": "gready"}, "Did you mean 'greedy'"),
        ("skirmish", SWARM, {**PEOPLE, "heroes": "os:system"}, "no player called"),
    ],
)
def test_a_game_that_cannot_be_set_up_says_why_and_saves_nothing(tmp_path, game, setup, seats, words):
    hall = Hall(Store(tmp_path))

    with pytest.raises(BadInput, match=words):
        hall.create(game, setup, seats)

    assert hall.listed() == []
