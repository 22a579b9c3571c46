"""`timescoop check`, `schema` and `packs`."""

import json

import pytest

from tests.workshop.made import GUN, ROBOT, SHEET, YARD


@pytest.fixture
def yard(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TIMESCOOP_DATA", "home")
    (tmp_path / "yard.toml").write_text(YARD)
    (tmp_path / "nurse.toml").write_text(SHEET)
    return tmp_path / "yard.toml"


def test_check_says_what_a_file_holds_and_makes_no_store(run, yard):
    ran = run("check", "yard.toml")
    held = "the scenario 'The Yard', the model 'Yard Robot' and the weapon 'Zap Gun'"
    assert (ran.status, ran.out) == (0, f"yard.toml is sound. For skirmish, it holds {held}.\n")
    assert not (yard.parent / "home").exists()


def test_check_gives_every_error_as_the_manual_shows(run, yard):
    yard.write_text(YARD.replace("move =", "moev =").replace("Mechanoid", "Mechanod"))
    ran = run("check", "yard.toml")
    assert (ran.status, ran.out) == (2, "")
    assert ran.err.splitlines() == [
        "2 errors:",
        "yard.toml, line 12: In models 'Yard Robot': the key 'moev' is unknown. Did you mean 'move'?",
        "yard.toml, line 19: In models 'Yard Robot': there is no ability called 'Mechanod'. Did you mean 'Mechanoid'?",
    ]
    told = json.loads(run("check", "yard.toml", "--json").out)
    assert (told["ok"], [each["line"] for each in told["errors"]]) == (False, [12, 19])


def test_a_spreadsheet_is_sent_to_the_command_that_reads_it(run, yard):
    yard.with_name("Party.CSV").write_text("Name,STR\nMonk,7\n")
    ran = run("check", "Party.CSV")
    assert (ran.status, "is a spreadsheet" in ran.err, "timescoop twilight character" in ran.err) == (2, True, True)


def test_a_warning_does_not_fail_it(run, yard):
    yard.write_text(YARD.replace('name = "The Yard"', 'name = "The Yard"\nstandard_end = false'))
    ran = run("check", "yard.toml")
    assert (ran.status, "Warning: yard.toml" in ran.out, "nothing can end this game" in ran.out) == (0, True, True)


def test_a_pack_goes_from_files_to_another_store_and_is_played_there(run, yard):
    assert run("packs", "export", "all.json", "--content", ".", "--json").json["files"] == [
        "nurse-okoro.toml",
        "the-yard.toml",
    ]
    assert run("check", "all.json", "--json").json["ok"]
    assert "Added: the character 'Nurse Okoro', the scenario 'The Yard'" in run("packs", "import", "all.json").out
    assert [each["title"] for each in run("packs", "list", "--json").json] == ["The Yard", "Nurse Okoro"]
    assert run("skirmish", "play", "yard", "--seed", 1, "--json").json["turns"] > 0
    assert run("check", "yard.toml").status == run("skirmish", "play", "yard.toml", "--seed", 1).status == 0

    run("packs", "delete", "the yard")
    assert "no scenario called 'yard'" in run("skirmish", "play", "yard").err
    run("packs", "restore", "the yard")
    assert run("skirmish", "play", "yard", "--seed", 1).status == 0


def test_a_clash_names_the_options_that_settle_it(run, yard):
    run("packs", "import", "yard.toml")
    yard.write_text(YARD.replace("hits = 2", "hits = 3"))
    ran = run("packs", "import", "yard.toml")
    assert (ran.status, "--keep-both" in ran.err, "--replace" in ran.err) == (2, True, True)
    assert "Replaced: the scenario 'The Yard'" in run("packs", "import", "yard.toml", "--replace").out


def test_a_refused_import_leaves_no_store_behind(run, yard):
    yard.write_text(YARD.replace("Mechanoid", "Mechanod"))
    assert run("packs", "import", "yard.toml").status == 2
    assert not (yard.parent / "home").exists()


def test_a_schema_is_for_a_game_that_has_files(run):
    assert run("schema", "Time Lord").json["properties"]["game"]["const"] == "timelord"
    assert "Choose from: " in run("schema", "chess").err


def test_check_lets_a_variant_take_the_name_of_the_model_that_it_was_in_the_workshop(run, yard):
    (yard.parent / "robot.toml").write_text(GUN + ROBOT)
    assert run("packs", "import", "robot.toml").status == 0
    (yard.parent / "squad.toml").write_text('[[variants]]\nname = "Yard Robot"\nof = "Auton"\n')
    assert run("check", "squad.toml", "--json").json["errors"] == []
