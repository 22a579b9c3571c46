"""`skirmish simulate`, `skirmish lab` and `skirmish points`."""

import json
import os
import re
import signal
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

import psutil
import pytest

from tests.lab.trying import AMBUSH
from tests.tables.disks import posix_only

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture
def simulate(run, tmp_path):
    def simulate(*args, games=4):
        return run("skirmish", "simulate", AMBUSH, "--games", games, "--seed", 3, "--data", tmp_path, *args)

    return simulate


@pytest.fixture
def lab(run, tmp_path):
    return lambda *args: run("skirmish", "lab", *args, "--data", tmp_path)


def test_the_figures_that_scripts_rely_on(simulate):
    found = simulate("--monsters", "Random", "--json").json
    assert (found["games"], sum(found["wins"].values()), list(found["wins"])) == (4, 4, ["heroes", "monsters", "draw"])
    rate = found["win_rate"]["heroes"]
    assert rate["low"] < rate["p"] == found["wins"]["heroes"] / 4 <= rate["high"]
    assert (found["unfinished"], found["fallbacks"], found["bots"]) == (
        0,
        0,
        {"heroes": "greedy", "monsters": "random"},
    )
    assert found["decisions"] > 16
    assert found["seconds"] > 0


def test_a_study_is_listed_saved_replayed_and_deleted(simulate, lab, run, tmp_path):
    said = simulate("--try", "Sea Devils=3", "--csv", tmp_path / "games.csv").out
    (entry,) = lab("list", "--json").json
    assert "Sea Devil, how many: 3" in said
    assert lab("report", entry["id"][:4], "--html", tmp_path / "report.html").status == 0
    assert "<h1>ambush.toml" not in (page := (tmp_path / "report.html").read_text("utf-8"))
    assert "<h1>Ambush</h1>" in page

    _, _, seed, winner, _, turns, *_ = (tmp_path / "games.csv").read_text("utf-8-sig").splitlines()[2].split(",")
    alone = run("skirmish", "play", AMBUSH, "--seed", seed, "--json").json
    assert (alone["winner"], alone["turns"]) == (winner, int(turns))
    assert lab("replay", entry["id"], 2, "--json").json["result"]["text"] == alone["text"]

    assert lab("delete", entry["id"]).status == 0
    assert lab("list", "--json").json == []
    assert len(run("games", "list", "--json", "--data", tmp_path).json) == 1


def test_a_replay_of_no_study_makes_no_store(lab, tmp_path):
    assert "There is no study 'zzz'" in lab("replay", "zzz", 1).err
    assert list(tmp_path.iterdir()) == []


def test_balancing_gives_the_fairest_value_and_all_that_it_tried(simulate):
    found = simulate("--balance", "soldiers", "--between", 1, 2, "--json").json
    assert [each["value"] for each in found["versions"]] == [1, 2]
    assert found["wins"]["heroes"] == found["versions"][found["value"] - 1]["sides"][0]["wins"]
    assert "sea-devil-hits" in simulate("--numbers").out


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["--games", "0"], "1 to 1,000,000"),
        (["--heroes", "serch"], "Did you mean 'search'"),
        (["--heroes", "human"], "no bot"),
        (["--heroes", "nowhere:Bot"], "cannot be loaded"),
        (["--workers", "0"], "from 1 to 61"),
        (["--workers", "2", "--scheduler", "x"], "cannot go with"),
        (["--set", "Soldiers"], "no equals sign"),
        (["--set", "Soldiers=lots"], "not a whole number"),
        (["--try", "Soldiers=2"], "versions are the same"),
        (["--balance", "Soldiers", "--between", "3", "3"], "from 2 to 60 values"),
        (["--balance", "Soldiers", "--try", "Soldiers=3"], "one question"),
        (["--between", "1", "3"], "Add --balance"),
        (["--html", "no/such/folder.html"], "folder that exists"),
        (["--csv", AMBUSH], "already exists"),
    ],
)
def test_bad_input_is_refused_before_any_game(simulate, lab, args, words):
    ran = simulate(*args)
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert words in ran.err
    assert lab("list", "--json").json == []


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_an_interrupted_study_leaves_no_worker_and_is_there_to_resume(spawn, lab, tmp_path, name):
    how = getattr(signal, name)
    workers = 2 if how == signal.SIGKILL else 1
    process = spawn("skirmish", "simulate", AMBUSH, "--games", 100_000, "--workers", workers, "--data", tmp_path)
    while process.poll() is None and not _played(tmp_path):
        time.sleep(0.1)
    children = psutil.Process(process.pid).children()
    process.send_signal(how)
    said = process.communicate()[1].decode()

    (entry,) = lab("list", "--json").json
    assert lab("report", entry["id"], "--json").json["games"] == entry["played"] > 0
    assert all(each.status() == psutil.STATUS_ZOMBIE for each in psutil.wait_procs(children, 1)[1])
    if how == signal.SIGINT:
        assert (process.returncode, said.split(": ")[-1]) == (130, f"timescoop skirmish lab resume {entry['id']}\n")


@posix_only
def test_ctrl_c_while_the_workers_are_loading_is_quiet(spawn, tmp_path):
    asked = "skirmish", "simulate", AMBUSH, "--games", 100_000, "--workers", 2, "--data", tmp_path
    process = spawn(*asked, process_group=0)
    while process.poll() is None and not any(e.cpu_times().user > 0.2 for e in psutil.Process(process.pid).children()):
        time.sleep(0.01)
    # As a terminal does, to every process of the command.
    os.killpg(process.pid, signal.SIGINT)
    assert (process.communicate()[1].count(b"\n"), process.returncode) == (1, 130)


def _played(folder):
    with (
        suppress(sqlite3.Error),
        closing(sqlite3.connect(f"{(folder / 'lab.sqlite3').as_uri()}?mode=ro", uri=True)) as db,
    ):
        return db.execute("SELECT sum(played) FROM studies").fetchone()[0]


def test_the_manuals_bot_is_twenty_lines_and_beats_random(simulate, tmp_path, monkeypatch):
    code = re.search(r"```python\n(.*?class Marksman.*?)```", (DOCS / "computer.md").read_text("utf-8"), re.S)[1]
    (tmp_path / "manuals_bots.py").write_text(code)
    monkeypatch.syspath_prepend(tmp_path)
    found = simulate(
        "--heroes", "manuals_bots:Marksman", "--monsters", "random", "--workers", 1, "--json", games=10
    ).json
    assert len(code.splitlines()) <= 20
    assert found["fallbacks"] == 0
    assert found["wins"]["heroes"] > found["wins"]["monsters"]


def test_a_bot_that_fails_prints_or_hangs_is_stood_in_for(simulate, tmp_path, monkeypatch):
    (tmp_path / "bad_bots.py").write_text(
        "import itertools, time\nCALLS = itertools.count()\n"
        "class Bad:\n def decide(self, view, decision):\n"
        "  print('hm')\n  time.sleep(next(CALLS) == 0)\n  return 1 / 0\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr("timescoop.tables.thinking.SECONDS", 0.2)
    ran = simulate("--heroes", "bad_bots:Bad", "--json", games=1)
    assert json.loads(ran.out)["fallbacks"] == ran.err.count("hm\n") > 1


@pytest.fixture
def own_bots(tmp_path, monkeypatch):
    (tmp_path / "odd_bots.py").write_text(
        "import sys, time\n"
        "class Failing:\n def decide(self, view, decision):\n  return {}['key']\n"
        "class First:\n def __init__(self, depth=2):\n  assert depth == 2\n"
        " def decide(self, view, decision):\n  return next(decision.options()).move\n"
        "class Leaving:\n def decide(self, view, decision):\n  sys.exit()\n"
        "class Asleep:\n def decide(self, view, decision):\n  print('zz')\n  time.sleep(1)\n"
    )
    monkeypatch.syspath_prepend(tmp_path)


@pytest.mark.parametrize(
    ("bot", "logged", "told"),
    [
        ("Failing", "failed (KeyError)", "odd_bots:Failing failed at odd_bots.py, line 4: KeyError: 'key'\n"),
        ("First", "went round in circles", ""),
        ("Leaving", "failed (RuntimeError)", "odd_bots:Leaving failed: RuntimeError: it tried to end the program\n"),
    ],
)
def test_a_bad_bot_that_holds_an_item_cannot_keep_a_game_from_ending(run, own_bots, bot, logged, told):
    ran = run("skirmish", "play", "sam-seeley", "--heroes", f"odd_bots:{bot}", "--seed", 1, "--json")
    assert (ran.json["winner"], ran.err) == ("monsters", told)
    assert any(logged in each["text"] for each in ran.json["events"])


def test_a_bot_that_is_late_twice_is_asked_no_more(run, own_bots, monkeypatch):
    monkeypatch.setattr("timescoop.tables.thinking.SECONDS", 0.2)
    ran = run("skirmish", "play", "sam-seeley", "--heroes", "odd_bots:Asleep", "--seed", 1, "--json")
    assert ran.json["fallbacks"] > ran.err.count("zz") == 2


def test_play_between_bots_has_a_limit(run, monkeypatch):
    monkeypatch.setattr("timescoop.cli.terminal.MOST_DECISIONS", 3)
    report = run("skirmish", "play", "sam-seeley", "--seed", 1, "--json").json
    assert (report["ended_by"], report["decisions"]) == ("stalled", 3)


def test_what_is_set_reaches_every_version_and_is_told(simulate):
    asked = "--set", "Soldiers=4", "--against", AMBUSH, "--try", "Sea Devils=1"
    assert [each["changes"] for each in simulate(*asked, "--json", games=1).json["versions"]] == [
        ["Soldier, how many: 4"],
        ["Soldier, how many: 4", "Sea Devil, how many: 1"],
    ]
    ran = simulate("--set", "Soldier Def=9", "--balance", "Sea Devils", "--between", 1, 2, games=1)
    assert "Changed: Soldier, Def: 9;" in ran.out


def test_a_free_battle_can_be_compared_with_a_scenario(run, tmp_path):
    sides = "--side", "Auton", "--side", "UNIT Soldier"
    asked = "free-battle", *sides, "--against", "sam-seeley", "--games", 1, "--data", tmp_path, "--json"
    assert len(run("skirmish", "simulate", *asked).json["versions"]) == 2


@pytest.mark.parametrize("files", [("--html", "x" * 300), ("--csv", "z.csv", "--models-csv", "./sub/../z.csv")])
def test_files_that_cannot_be_written_are_refused_before_any_game(simulate, lab, files, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sub").mkdir()
    assert "written" in simulate(*files).err
    assert lab("list", "--json").json == []


def test_points_for_every_model_or_for_a_force(run):
    every = {each["name"]: each["points"] for each in run("skirmish", "points", "--json").json}
    assert {each["name"] for each in run("skirmish", "models", "--json").json} < set(every)
    assert run("skirmish", "points", "unit-soldier", "3 Daleks", "--json").json == [
        {"name": "UNIT Soldier", "points": 10},
        {"name": "Dalek x3", "points": 3 * every["Dalek"]},
    ]
    assert "ours, not the book's" in run("skirmish", "points", "Auton").out
    assert "Did you mean 'Dalek'" in run("skirmish", "points", "Dalk").err
