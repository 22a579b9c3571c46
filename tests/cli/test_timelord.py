import io
import shlex
from pathlib import Path

import pytest

ODD_NAME = """Zoë "<b>" O'Neil / 博士 [red] :smile:"""


@pytest.fixture
def timelord(run):
    return lambda line, *more, **typed: run("timelord", *shlex.split(line), *more, **typed)


@pytest.fixture
def odd_file(tmp_path):
    path = tmp_path / "odd.toml"
    path.write_text(f"game = 'timelord'\nname = '''{ODD_NAME}'''\nstrength = 4\ncontrol = 5\n", "utf-8")
    return path


@pytest.mark.parametrize(("difficulty", "exact"), [(3, "1"), (4, "5/6"), (5, "5/9"), (8, "1/18"), (9, "0"), (99, "0")])
def test_the_odds_of_a_test_are_exact(timelord, difficulty, exact):
    assert timelord(f"odds --ability 4 --difficulty {difficulty} --json").json["success"]["exact"] == exact


def test_leaving_out_a_number_gives_a_chart(timelord):
    rows = [line.split() for line in timelord("odds").out.splitlines()]
    assert ["3", "100%", "100%", "100%", "83%", "56%", "33%", "17%", "6%", "0%", "0%", "0%"] in rows
    assert len(timelord("odds --json").json) == 121
    assert [each["ability"] for each in timelord("odds --difficulty 0 --json").json] == list(range(11))
    assert "a difference of 2 or more" in timelord("odds --ability 0").out


@pytest.mark.parametrize(
    ("difficulty", "dice", "success"), [(4, [3, 1], True), (6, [3, 1], False), (3, [6, 6], True), (9, [1, 6], False)]
)
def test_real_dice_must_beat_the_difference(timelord, difficulty, dice, success):
    """The first is Tegan's jump."""
    rolled = timelord(f"roll --ability 4 --difficulty {difficulty} --json --dice {dice[0]},{dice[1]}").json
    assert (rolled["success"], rolled["dice"]) == (success, dice)


@pytest.mark.parametrize("line", ["roll --ability 3 --difficulty 4", "attack Guard Ace --defence dodge --roll"])
def test_the_seed_that_is_shown_repeats_a_roll(timelord, line):
    first = timelord(line).out
    assert timelord(line, "--seed", first.split()[-1].rstrip(".")).out == first


def test_an_attack_on_a_file_gives_the_chances_worked_by_hand(timelord, odd_file):
    found = timelord("attack leela --defence evade --json", odd_file).json
    assert [found[each]["exact"] for each in ("hit", "wounded", "overcome", "killed")] == ["5/9", "5/9", "25/54", "0"]


def test_a_stun_setting_spares_someone_whom_a_blaster_would_kill(timelord):
    line = "attack Dalek 'Jo Grant' --json"
    assert timelord(line).json["killed"]["exact"] == "1"
    for stun in ("--mode stun", "--weapon 'gun on stun'", "--weapon gun --mode STUN"):
        found = timelord(f"{line} {stun}").json
        assert (found["overcome"]["exact"], found["killed"]["exact"]) == ("5/6", "0")


def test_at_range_the_default_weapon_is_one_that_shoots(timelord):
    assert timelord("attack Leela Guard --range 1 --json").json["weapon"] == "Crossbow"


def test_an_attack_is_played_out_with_real_dice(timelord):
    line = "attack Brigadier Dalek --range 2 --aim eye-stalk --dice 1,5"
    rolled = timelord(f"{line} --dice 2,3 --json").json["roll"]
    assert (rolled["wounds"], rolled["overcome"], rolled["killed"]) == (5, True, False)
    assert [each["dice"] for each in rolled["events"]] == [[1, 5], [2, 3], None]
    stopped = timelord(f"{line} --dice 2,2 --dice 1,1").out
    assert "Dalek is hit, but unhurt." in stopped
    assert "no use for the last 1 throw" in stopped


def test_the_cast_is_listed_and_a_sheet_shown(timelord):
    assert {"Fourth Doctor", "Dalek", "Guard"} <= {each["name"] for each in timelord("character --json").json}
    assert "recovered" in timelord("character").out
    assert "3; 8 dodging or evading; 10 parrying (Knife)" in timelord("character LEELA").out
    assert "grille: Size 7, Armour 0, against gold alone" in timelord("character cyberman").out


def test_a_sheet_written_out_can_be_read_from_standard_input(timelord):
    written = io.TextIOWrapper(io.BytesIO(timelord("character k9 --toml").out.encode()))
    assert timelord("character - --json", typed=written).json == timelord("character K-9 --json").json


def test_a_users_name_stays_text(timelord, odd_file):
    for ran in (timelord("character --content", odd_file), timelord("attack Ace", ODD_NAME, "--content", odd_file)):
        assert ODD_NAME in ran.out


def test_an_adventure_is_checked(timelord):
    path = Path(__file__).parents[2] / "src/timescoop/timelord/content/adventures/the-drowned-bell.toml"
    assert "The Drowned Bell can be used, and has 3 scenes" in timelord("character", path).out
    assert "holds 5 sheets" in timelord("attack Ace", path).err


def test_a_bad_sheet_gets_its_line(timelord, odd_file):
    odd_file.write_text(odd_file.read_text("utf-8").replace("5", "55"), "utf-8")
    assert "odd.toml cannot be used. Line 4. In control" in timelord("character", odd_file).err


BAD = {
    "odds --ability -1": "from 0 up",
    "odds --ability 3.5": "--ability",
    "roll --ability 3": "--difficulty",
    "roll --ability 3 --difficulty 4 --dice 7,1": "A D6 has no 7",
    "roll --ability 3 --difficulty 4 --dice 3": "1 was given",
    "roll --ability 3 --difficulty 4 --dice ''": "0 were given",
    "attack Lela Dalek": "Did you mean 'Leela'?",
    "attack Leela Dalek --weapon crosbow": "Did you mean 'Crossbow'?",
    "attack Leela Dalek --weapon knife --mode stun": "Choose from: strike, throw",
    "attack Leela Dalek --range 6": "range is 5",
    "attack Leela Dalek --range -1": "A range of -1",
    "attack Leela Dalek --defence doge": "Did you mean 'dodge'?",
    "attack Leela Dalek --aim eyestork": "Did you mean 'eye-stalk'?",
    "attack Ace Dalek --mode blast --aim arm": "Leave out the aim",
    "attack Brigadier Dalek --aim eye-stalk --dice 1,6": "Another roll is needed",
    "character missing.toml": "cannot be read",
    "character --toml": "needs a character",
    "character Ace --toml --json": "Leave out",
}


@pytest.mark.parametrize("line", BAD)
def test_bad_input_gets_one_message(timelord, line):
    ran = timelord(line)
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert BAD[line] in ran.err


def test_an_attacker_with_nothing_to_attack_with_is_refused(timelord, tmp_path):
    (file := tmp_path / "rock.toml").write_text('name = "Rock"\nhands = false\n')
    refused = timelord(f"attack {file} Leela")
    assert (refused.status, refused.err) == (2, "Rock has nothing to attack with. Give the sheet a weapon, or hands.\n")
