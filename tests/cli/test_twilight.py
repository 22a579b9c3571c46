"""`timescoop twilight`"""

import pytest

RANGE_FINDER = ("Difficult: Computer and Electronics", "--asset", "computer=6", "--asset", "electronics=3")
MECHANIC = ("Average: Mechanic", "--asset", "mechanic=3")


def test_odds_for_scripts_and_for_people(run):
    found = run("twilight", "odds", *RANGE_FINDER, "--json").json
    assert (found["target"], found["success"]) == (1, {"p": 0.1, "exact": "1/10"})
    assert (found["outstanding"]["exact"], found["catastrophic"]["exact"]) == ("0", "27/50")
    assert (
        "The lower of Computer 6 and Electronics 3, halved: it needs 1 or less."
        in run("twilight", "odds", *RANGE_FINDER).out
    )


@pytest.mark.parametrize(
    ("dice", "outcome"),
    [("3", "success"), ("7,4", "catastrophic"), ("7 3", "failure"), ("0,0", "catastrophic"), ("6,9", "failure")],
)
def test_a_roll_on_real_dice(run, dice, outcome):
    found = run("twilight", "roll", *MECHANIC, "--dice", dice, "--json").json
    assert (found["target"], found["outcome"]) == (3, outcome)


def test_a_seed_repeats_a_roll(run):
    first = run("twilight", "roll", *MECHANIC).out
    assert run("twilight", "roll", *MECHANIC, "--seed", first.split()[-1].rstrip(".")).out == first


def test_a_party_from_a_file_is_ranked(run, tmp_path):
    (party := tmp_path / "party.csv").write_text("Name;Lockpick\nKit;3\nLee;8\n")
    found = run("twilight", "odds", "lock-cell", "--condition", "no-lockpicks", "--character", party, "--json").json
    assert [(each["name"], each["target"]) for each in found] == [("Lee", 4), ("Kit", 1)]


def test_a_race_and_its_roll(run):
    race = ("Average: AGL", "--asset", "agl=2", "--versus", "4", "--race", "--json")
    assert [each["chance"]["exact"] for each in run("twilight", "odds", *race).json["entrants"]] == ["7/23", "16/23"]
    assert run("twilight", "roll", *race, "--dice", "5,7", "--dice", "4,9").json["winner"] == "Contestant 1"


def test_a_shot_brings_its_expertise(run):
    shots = ("fire", "--difficulty", "avg", "--asset", "small arms=10", "--shots", "2", "--dice", "9,10", "--json")
    assert [run("twilight", "roll", *shots, "--weapon", each).json["hits"] for each in ("AK-74, I", "AK-74")] == [1, 0]


def test_the_catalogue_and_the_skills(run):
    assert [each["id"] for each in run("twilight", "tasks", "vault", "--json").json] == ["lock-vault"]
    assert "No lockpicks: impossible" in run("twilight", "tasks", "lock-vault").out
    assert "Polish, Czech" in run("twilight", "skills").out
    assert "D10" in run("twilight").out


def test_the_squad_goes_through_a_spreadsheet_and_toml_unchanged(run, tmp_path):
    (party := tmp_path / "party.csv").write_bytes(run("twilight", "character", "--csv").out.encode())
    (again := tmp_path / "party.toml").write_bytes(run("twilight", "character", party, "--toml").out.encode())
    assert run("twilight", "character", again, "--json").json == run("twilight", "character", "--json").json
    assert "Expertise II; Misses on 10" in run("twilight", "character", "koski").out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("odds", "Easy: Computr"), "Did you mean 'Computer'?"),
        (("odds", "Easy: Strength"), "strength=6"),
        (("odds", "Pick a simpel lock"), "Did you mean 'Pick a simple lock'?"),
        (("odds", *MECHANIC, "--asset", "mechanik=4"), "Did you mean 'Mechanic'?"),
        (("odds", *MECHANIC, "--asset", "mech=4"), "given twice"),
        (("odds", *MECHANIC, "--asset", "rifle"), "--asset mechanic=4"),
        (("odds", *MECHANIC, "--asset", "rifle=-1"), "from 0 to 99"),
        (("odds", *MECHANIC, "--shots", "2"), "no use for several shots"),
        (("odds", *MECHANIC, "--character", "Dell"), "not both"),
        (("odds", *MECHANIC, "--house-rule", "natural"), "Did you mean 'naturals'?"),
        (("roll", *MECHANIC, "--dice", "7"), "Another roll is needed"),
        (("roll", *MECHANIC, "--dice", "11"), "A D10 has no 11"),
        (("character", "missing.csv"), "cannot be read"),
        (("character", "--csv", "--toml"), "only one way"),
        (("tasks", "xyzzy"), "no task called 'xyzzy'"),
    ],
)
def test_bad_input_gets_one_message(run, arguments, words):
    ran = run("twilight", *arguments)
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert words in ran.err
