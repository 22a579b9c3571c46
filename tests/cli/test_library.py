"""What Python programs are promised: the names, the miniatures game's functions, and charts for a notebook."""

import copy
import doctest
import inspect
import pickle
import re
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.cli.odd import ODD_MODEL, ODD_NAME
from tests.lab.trying import AMBUSH
from tests.workshop.made import SHEET
from timescoop import challenge, skirmish, timelord, twilight

DOCS = Path(__file__).parents[2] / "docs"


class Doing:
    def __init__(self, decide):
        self.decide = decide


@pytest.mark.parametrize("game", [skirmish, timelord, challenge, twilight], ids=lambda game: game.__name__)
def test_each_public_name_is_in_the_manual_and_each_function_shows_a_use_that_works(game):
    manual = "".join((DOCS / page).read_text("utf-8") for page in ("library.md", "computer.md"))
    assert [name for name in game.__all__ if not re.search(rf"`{name}\b", manual)] == []
    functions = [each for each in map(vars(game.api).get, game.__all__) if inspect.isfunction(each)]
    assert all(f">>> {each.__name__}(" in each.__doc__ or f" in {each.__name__}(" in each.__doc__ for each in functions)
    assert doctest.testmod(game.api, verbose=False).failed == 0


def test_the_odds_of_an_attack():
    """An Auton's blaster hits on 4+, or 5+ past half of 12", and then needs 4+ against the Doctor's Def 4."""
    assert skirmish.odds("auton", "the-doctor").hits_lost == {0: Fraction(3, 4), 1: Fraction(1, 4), 2: 0, 3: 0}
    assert [skirmish.odds("Auton", "Liz", range=each).hit * 6 for each in (6, 0.1 * 3 * 20, 6.01)] == [3, 3, 2]
    assert skirmish.odds("Auton", "UNIT Soldier", attackers=2).removed == 1 - Fraction(2, 3) ** 2


def test_the_commands_odds_find_a_model_in_the_workshop(run, tmp_path):
    (tmp_path / "odd.toml").write_text(ODD_MODEL, "utf-8")
    run("packs", "import", tmp_path / "odd.toml", "--data", tmp_path)
    assert run("skirmish", "odds", "Auton", ODD_NAME, "--json", "--data", tmp_path).json["removed"]["exact"] == "1/3"


def test_a_seed_plays_the_game_that_the_command_does(run):
    played = skirmish.play(AMBUSH, monsters="random", seed=5)
    report = run("skirmish", "play", AMBUSH, "--monsters", "random", "--seed", 5, "--json").json
    assert played.log == tuple(each["text"] for each in report["events"])
    assert (played.winner, played.vp, played.decisions) == (report["winner"], report["vp"], report["decisions"])


def test_a_bot_of_your_own_plays_its_side_and_the_seed_that_was_picked_repeats_the_game():
    seats = set()

    def last(view, decision):
        seats.add(decision.seat)
        return (decision.passing or next(decision.options())).move

    played = skirmish.play("ambush", heroes=Doing(last), content=AMBUSH)
    assert seats == {"heroes"}
    assert played == skirmish.play(AMBUSH, heroes=Doing(last), seed=played.seed)


def test_an_error_in_your_bot_is_yours_to_see():
    with pytest.raises(ZeroDivisionError):
        skirmish.play(AMBUSH, heroes=Doing(lambda view, decision: 1 / 0))


@pytest.mark.parametrize(
    ("attempt", "words"),
    [
        (lambda: skirmish.odds("Autn", "Liz"), "Did you mean 'Auton'"),
        (lambda: skirmish.odds("Auton", "Liz", range=12.01), 'reaches only 12"'),
        (lambda: skirmish.odds("Auton", "Liz", range=float("nan")), "not a number"),
        (lambda: skirmish.odds("Auton", "Liz", attackers=1.5), "cannot be 1.5"),
        (lambda: skirmish.odds("Auton", "Liz", content="missing.toml"), "cannot be read"),
        (lambda: skirmish.play("swarm-leder"), "Did you mean 'swarm-leader'"),
        (lambda: skirmish.play("free-battle"), "scenario file"),
        (lambda: skirmish.play(AMBUSH, house_rules="long-way"), "Did you mean 'long-way-home'"),
        (lambda: skirmish.play(AMBUSH, heroes="gredy"), "Did you mean 'greedy'"),
        (lambda: skirmish.play(AMBUSH, heroes=Doing), r"made: Doing\(\)"),
        (lambda: skirmish.play(AMBUSH, heroes=None), "not a bot"),
        (lambda: skirmish.play(AMBUSH, heroes=Doing(lambda view, decision: next(decision.options()))), r"\.move"),
        (lambda: skirmish.play(AMBUSH, heroes=Doing(lambda view, decision: skirmish.Move("x", (0, 0, 0)))), "north"),
        (lambda: challenge.plans("science"), "no dice to choose from"),
    ],
)
def test_bad_input_is_a_refusal_in_no_commands_words(attempt, words):
    with pytest.raises(skirmish.Refusal, match=words) as refused:
        attempt()
    assert "--" not in str(refused.value)


def test_time_lords_characters_come_from_content_too(tmp_path):
    (tmp_path / "nurse.toml").write_text(SHEET)
    assert timelord.character("nurse-okoro", content=tmp_path).strength == 4
    by_name = timelord.attack("Leela", "Nurse Okoro", content=[tmp_path])
    assert by_name == timelord.attack("Leela", tmp_path / "nurse.toml")


@pytest.mark.parametrize(
    ("ask", "row"),
    [
        # 4+ to hit, and 3+ to wound.
        (lambda: skirmish.odds("Auton", "UNIT Soldier"), ["Removed (1 Hit lost)", "33.3%", "1/3"]),
        # Any throw but a double.
        (lambda: timelord.odds(4, 4), ["Success", "83.3%", "5/6"]),
        (lambda: timelord.attack("Brigadier", "Dalek", range=2, aim="eye-stalk"), ["Hit", "16.7%", "1/6"]),
        (lambda: twilight.odds("Average: Mechanic", {"Mechanic": 4}), ["Success", "40.0%", "2/5"]),
        (lambda: twilight.contest("Average: Agility", 5, 5), ["Nobody", "25.0%", "1/4"]),
        # Half of a Blue die's faces show Science.
        (lambda: challenge.solve("blue", "science"), ["0 Sonic tokens", "50.0%"]),
        (lambda: challenge.plans("science", dice="blue"), ["1 Blue", "50.0%"]),
    ],
)
def test_odds_are_a_chart_in_a_notebook_and_plain_values_anywhere_else(ask, row):
    found = ask()
    rows = {tuple(each.itertext()): each for each in ElementTree.fromstring(found._repr_html_()).iter("tr")}
    assert f"width: {row[1]};" in rows[tuple(row)].find("td/div/div").get("style")
    assert re.search(" +".join(map(re.escape, row)) + " +█", found._repr_mimebundle_()["text/plain"])
    assert "Chart" not in repr(found)
    assert pickle.loads(pickle.dumps(found)) == copy.deepcopy(found) == found


def test_a_users_text_stays_text_in_a_chart(tmp_path):
    (tmp_path / "odd.toml").write_text(ODD_MODEL, "utf-8")
    chart = ElementTree.fromstring(skirmish.odds(ODD_NAME, "Auton", content=tmp_path)._repr_html_())
    assert chart.find("div/strong").text == f"{ODD_NAME} (=1+1) against Auton, at short range"
    (tmp_path / "odd.toml").write_text(f'game = "twilight"\nname = """{ODD_NAME}"""\nagility = 5\n', "utf-8")
    chart = ElementTree.fromstring(twilight.contest("Average: Agility", tmp_path / "odd.toml", 5)._repr_html_())
    assert chart.find("table/tr/th").text == ODD_NAME
