"""`skirmish simulate`, `skirmish lab` and `skirmish points`."""

import json
import re
import signal
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

import psutil
import pytest

from tests.lab.trying import AMBUSH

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


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_study_leaves_no_worker_and_is_there_to_resume(spawn, lab, tmp_path, how):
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
    assert json.loads(ran.out)["fallbacks"] == ran.err.count("hm") > 1


def test_points_for_every_model_or_for_a_force(run):
    every = {each["name"]: each["points"] for each in run("skirmish", "points", "--json").json}
    assert {each["name"] for each in run("skirmish", "models", "--json").json} < set(every)
    assert run("skirmish", "points", "unit-soldier", "3 Daleks", "--json").json == [
        {"name": "UNIT Soldier", "points": 10},
        {"name": "Dalek x3", "points": 3 * every["Dalek"]},
    ]
    assert "ours, not the book's" in run("skirmish", "points", "Auton").out
    assert "Did you mean 'Dalek'" in run("skirmish", "points", "Dalk").err
