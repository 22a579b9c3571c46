import json
import stat

import pytest

from tests.tables.disks import files_limited_to, posix_only
from tests.tables.parley import act, parley
from timescoop.cli.files import write_file
from timescoop.engine.errors import BadInput
from timescoop.tables import hall

SEED = 987654321987


@pytest.fixture
def games(run, with_parley, tmp_path, monkeypatch):
    """The command, on a store with the games abc111 and abc222."""
    with monkeypatch.context() as patch:
        patch.setattr(hall, "new_id", iter(["abc111", "abc222"]).__next__)
        for _ in range(2):
            act(parley(tmp_path / "data", seed=SEED), "bob", 2)
    monkeypatch.chdir(tmp_path)
    return lambda *args: run("games", *args, "--data", tmp_path / "data")


def test_games_are_listed_the_last_played_first(games):
    assert [game["id"] for game in games("list", "--json").json] == ["abc222", "abc111"]
    assert games("list").out.splitlines()[1].startswith("abc222  Parley  ann: human, bob: guest  Round 1  20")


def test_looking_in_an_empty_folder_leaves_it_empty(run, tmp_path):
    assert run("games", "list", "--json", "--data", tmp_path / "typo").json == []
    assert "no saved games" in run("--data", tmp_path / "typo", "games", "list").out
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("wanted", "words"),
    [
        ("abc", "could be any of 2 games"),
        ("abd111", "Did you mean 'abc111'?"),
        ("zzz", "'timescoop games list' shows the games"),
        ("", "There is no game ''"),
        ("' OR 1=1 --", "There is no game"),
    ],
)
def test_a_game_that_is_not_named_clearly_is_left_alone(games, wanted, words):
    ran = games("delete", wanted)

    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert words in ran.err
    assert len(games("list", "--json").json) == 2


def test_a_game_goes_by_its_new_name_which_stays_text(games):
    name = """Zoë "<b>" O'Neil / 博士 [red] {0}"""

    assert games("rename", "ABC1", f"{name}\x1b[2J\x07").out == f"It is now '{name}[2J' (abc111).\n"
    assert f"abc111  {name}[2J  ann" in games("list").out
    assert games("rename", f"{name}[2J", "", "--json").json["name"] is None


def test_a_deleted_game_can_be_restored_and_only_a_deleted_one_erased(games):
    assert "'timescoop games restore abc111' brings it back" in games("delete", "abc1").out
    assert "--deleted lists 1 deleted game" in games("list").out
    assert "has been deleted" in games("export", "abc1", "x.json").err
    assert "has not been deleted" in games("erase", "abc2").err

    assert games("restore", "abc", "--json").json["deleted"] is None

    games("delete", "abc2")
    assert games("erase", "abc2").out == "Erased 'Parley' (abc222) for good.\n"
    assert (len(games("list", "--json").json), games("list", "--deleted", "--json").json) == (1, [])


def test_an_export_is_safe_to_send_unless_more_is_asked_for_and_says_which(games, tmp_path):
    said = [games("export", "abc1", f"{n}.json", *more).out for n, more in enumerate([[], ["--seat=Bob"], ["--whole"]])]
    files = [(tmp_path / f"{n}.json").read_text() for n in range(3)]

    assert [("The bid is 2" in file, str(SEED) in file) for file in files] == [(0, 0), (1, 0), (1, 1)]
    assert "safe to send to an opponent. For a backup, add --whole" in said[0]
    assert "what the seat 'bob' knows" in said[1]
    assert "every secret and the dice to come" in said[2]
    assert games("import", "0.json", "--json").json["id"] == games("list", "--json").json[0]["id"]
    assert len(games("list", "--json").json) == 3


def test_an_export_may_go_to_a_folder_or_to_standard_output(games, tmp_path):
    assert games("export", "abc1", ".", "--json").json["file"] == "parley.timescoop.json"
    assert games("export", "abc1", "-").json == json.loads((tmp_path / "parley.timescoop.json").read_text())


def test_no_file_is_overwritten_by_surprise(games, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")

    assert "already exists" in games("export", "abc1", "notes.txt").err
    assert "store of saved games itself" in games("export", "abc1", "data/games.sqlite3", "--force").err
    assert "cannot be written" in games("export", "abc1", "nowhere/x.json").err
    assert (tmp_path / "notes.txt").read_text() == "mine"
    assert games("export", "abc1", "notes.txt", "--force").status == games("import", "notes.txt").status == 0


@posix_only
def test_a_backup_is_private_and_survives_a_newer_one_that_does_not_fit(games, tmp_path):
    games("export", "abc1", "backup.json", "--whole")
    before = (file := tmp_path / "backup.json").read_bytes()

    with pytest.raises(BadInput, match="the disk has room"), files_limited_to(100):
        write_file(file, b"x" * 200, replace=True, private=True)

    assert (file.read_bytes(), stat.S_IMODE(file.stat().st_mode)) == (before, 0o600)
    assert sorted(each.name for each in tmp_path.iterdir()) == ["backup.json", "data"]


@pytest.mark.parametrize(("file", "words"), [("missing.json", "cannot be read"), ("data/games.sqlite3", "whole store")])
def test_what_cannot_be_imported_gets_one_line(games, file, words):
    ran = games("import", file)

    assert (ran.status, ran.err.count("\n")) == (2, 1)
    assert ran.err.startswith(file)
    assert words in ran.err
