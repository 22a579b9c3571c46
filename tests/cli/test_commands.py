import types
from importlib.metadata import version
from pathlib import Path

import pytest

import timescoop.server
from tests.cli.odd import ODD_MODEL, ODD_NAME
from timescoop.engine.errors import BadInput


@pytest.fixture
def odd_file(tmp_path):
    path = tmp_path / "odd.toml"
    path.write_text(ODD_MODEL, "utf-8")
    return path


@pytest.fixture
def served(monkeypatch):
    """What the server was asked for."""
    asked = {}
    launch = types.SimpleNamespace(serve=asked.update)
    monkeypatch.setattr(timescoop.server, "launch", launch, raising=False)
    return asked


def test_serve_hands_its_options_to_the_server(run, served, monkeypatch):
    monkeypatch.delenv("TIMESCOOP_DATA")
    run("serve")
    assert served == {"port": None, "data": None, "content": [], "open_browser": True, "lan": False, "urls": ()}
    run("--content", "a", "serve", "--port", 8123, "--no-open", "--data", "d", "--content", "b", "--lan")
    given = {"port": 8123, "data": Path("d"), "content": [Path("a"), Path("b")], "open_browser": False, "lan": True}
    assert served == {**given, "urls": ()}


@pytest.mark.parametrize(
    ("line", "folder"), [("serve", "set"), ("--data before serve", "before"), ("serve --data after", "after")]
)
def test_the_data_option_beats_the_variable_wherever_it_stands(run, served, monkeypatch, line, folder):
    monkeypatch.setenv("TIMESCOOP_DATA", "set")
    run(*line.split())
    assert served["data"] == Path(folder)


@pytest.mark.parametrize(
    ("error", "status", "said"),
    [(BadInput("Taken.", "Try another."), 2, "Taken. Try another.\n"), (KeyboardInterrupt(), 130, "")],
)
def test_a_refusal_is_one_line_and_ctrl_c_is_quiet(run, served, error, status, said):
    def serve(**options):
        raise error

    timescoop.server.launch.serve = serve
    ran = run("serve")
    assert (ran.status, ran.out, ran.err) == (status, "", said)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("skrmish", "Did you mean 'skirmish'?"),
        ("skirmish modles", "Did you mean 'models'"),
        ("skirmish models --jsn", "Did you mean '--json'?"),
        ("rules skirmsh", "Did you mean 'skirmish'?"),
        ("serve --port 99999", "65535"),
        ("skirmish odds Auton", "TARGET"),
        ("skirmish odds UNIT Soldier Auton", "in quotes"),
        ("skirmish odds Autn Auton", "Did you mean 'Auton'?"),
        ("skirmish odds Auton Auton --attackers many", "whole number"),
        ("skirmish odds Auton Auton --range -1", "negative"),
        ("skirmish odds Auton Auton --range nan --json", "not a number"),
        ("skirmish models --content missing.toml", "missing.toml cannot be read"),
        ("skirmish play swarm-leder", "Did you mean 'swarm-leader'?"),
        ("skirmish play missing.toml", "missing.toml cannot be read"),
        ("skirmish play .", "is a folder"),
        ("skirmish play swarm-leader --house-rule long-way", "Did you mean 'long-way-home'?"),
        ("skirmish play swarm-leader --heroes gredy", "Did you mean 'greedy'?"),
        ("skirmish play swarm-leader --heroes no_such_module:Bot", "cannot be loaded"),
    ],
)
def test_bad_input_gets_status_2_and_one_plain_line(run, line, words):
    ran = run(*line.split())
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert words in ran.err


def test_the_version_is_the_packages(run):
    assert run("--version").out == f"timescoop {version('timescoop')}\n"


def test_rules_are_listed_by_id(run):
    summaries = {rule["id"]: rule["summary"] for rule in run("rules", "Skirmish", "--json").json}
    assert summaries["SK-DAMAGE-table"]
    assert "SK-DAMAGE-table" in run("rules").out


def test_variants_get_rows_and_aliases_do_not(run):
    names = [model["name"] for model in run("skirmish", "models", "--json").json]
    assert {"The Doctor", "Companion, Scientist", "Liz", "Nyssa"} <= set(names)
    assert not {"Doctor", "Brigadier"} & set(names)
    assert len(names) == len(set(names))


def test_models_have_the_books_figures(run):
    models = {model["name"]: model for model in run("skirmish", "models", "--json").json}

    def arms(name):
        return [(each["name"], each["range"], each["hit"], each["str"]) for each in models[name]["weapons"]]

    stats = [models["The Doctor"][stat] for stat in ("move", "def", "hits", "str", "agi", "int", "morale")]
    assert stats == [6, 4, 3, 3, 4, 10, 9]
    assert "Luck (6)" in models["The Doctor"]["abilities"]
    assert arms("The Doctor") == [("Sonic Screwdriver", 6, 4, None)]
    assert arms("UNIT Soldier") == [
        ("Brawl", "melee", 4, 3),
        ("Rifle", 24, 4, 3),
        ("SMG", 16, 4, 3),
        ("Grenade", 8, 4, 4),
    ]


@pytest.mark.parametrize(
    ("what", "id", "name"), [("weapons", "smg", "SMG"), ("scenarios", "swarm-leader", "Locate Swarm Leader!")]
)
def test_other_listings_give_ids_and_names(run, what, id, name):
    assert (id, name) in [(row["id"], row["name"]) for row in run("skirmish", what, "--json").json]
    assert name in run("skirmish", what).out


def test_odds_for_scripts(run):
    found = run("skirmish", "odds", "auton", "the-doctor", "--range", '7"', "--json").json
    # 5+ to hit past half of 12", then 4+ for Str 4 against Def 4.
    assert {lost: chance["exact"] for lost, chance in found["hits_lost"].items()} == {
        "0": "5/6",
        "1": "1/6",
        "2": "0",
        "3": "0",
    }
    assert found["hits_lost"]["1"]["p"] == 1 / 6
    assert found["removed"] == found["stunned"] == {"p": 0, "exact": "0"}


def test_odds_for_people_show_each_step(run):
    out = run("skirmish", "odds", "UNIT Soldier", "Auton", "--range", 13, "--cover").out
    for step in ("6+ on 1 die", "-1 over half range", "-1 target partly hidden", "Plastic", "Str 3 against Def 3"):
        assert step in out
    assert "1.4%" in out
    assert "1/72" in out


@pytest.mark.parametrize("at", [0, 1, 2])
def test_content_is_accepted_at_every_level(run, odd_file, at):
    line = ["skirmish", "models", "--json"]
    line[at:at] = "--content", odd_file, "--data", odd_file.parent
    assert ODD_NAME in [row["name"] for row in run(*line).json]


def test_users_text_stays_plain(run, odd_file):
    assert ODD_NAME in run("--content", odd_file, "skirmish", "models").out
    assert "=1+1" in run("--content", odd_file, "skirmish", "weapons").out
    assert f"{ODD_NAME} (=1+1)" in run("--content", odd_file, "skirmish", "odds", ODD_NAME, "Auton").out
