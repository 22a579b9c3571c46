import re
import sys

import pytest

from timescoop.engine.bots import RandomBot, bot_stream, play_out
from timescoop.engine.dice import SeededDice
from timescoop.engine.match import Match
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.game import SKIRMISH

RANDOM = ("--heroes", "random", "--monsters", "random")
# The sides face each other 4" apart, edge to edge, with nothing between.
STAND_OFF = """
[scenario]
id = "stand-off"
name = "Stand-off [red]"
map = {{ size = [12, 12], areas = [{{ kind = "water", points = [[0, 10], [2, 10], [2, 12], [0, 12]] }}] }}

[[scenario.sides]]
id = "plastic"
name = "Autons"
zone = {{ name = "in the north", points = [[0, 7], [12, 7], [12, 12], [0, 12]] }}
forces = [{{ model = "Auton" }}]
layouts = [{{ name = "Facing", at = [[6, 8]] }}]

[[scenario.sides]]
id = "unit"
name = "UNIT"
zone = {{ name = "in the south", points = [[0, 0], [12, 0], [12, 4], [0, 4]] }}
forces = [{{ model = "{hero}" }}]
layouts = [{{ name = "Facing", at = [[6, 3]] }}]
"""
BOTS = """
class Idle:
    def decide(self, view, decision):
        print("thinking")
        options = list(decision.options())
        return options[-1 if view.turn else 0].move


class Broken:
    def decide(self, view, decision):
        raise RuntimeError
"""


@pytest.fixture
def stand_off(tmp_path, monkeypatch):
    (tmp_path / "own_bots.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def stand_off(hero="UNIT Soldier", monsters="own_bots:Idle", heroes="human", seed=1):
        (tmp_path / "stand-off.toml").write_text(STAND_OFF.format(hero=hero))
        return "skirmish", "play", "stand-off.toml", "--heroes", heroes, "--monsters", monsters, "--seed", seed

    return stand_off


class Reader:
    """Standard input that reads each menu, and picks the first of its wishes that is on it."""

    def __init__(self, capsys, *wishes):
        self.capsys, self.wishes, self.seen = capsys, wishes, ""

    def isatty(self):
        return False

    def readline(self):
        self.seen += (screen := self.capsys.readouterr().out)
        found = (re.search(rf"^ *(\d+)  {wish}", screen, re.M) for wish in self.wishes)
        return next((f"{each[1]}\n" for each in found if each), "")


def test_a_game_reports_its_public_events_and_no_secret_one(run):
    match = Match(SKIRMISH, SKIRMISH.start(SKIRMISH.prepare({"scenario": "swarm-leader"})), SeededDice(5))
    events = play_out(match, {seat: RandomBot(bot_stream(5, seat)) for seat in ("heroes", "monsters")})
    public = [(event.rule, event.text) for event in events if event.seen_by is None]
    secret = [event.text for event in events if event.seen_by is not None]

    report = run("skirmish", "play", "Locate Swarm Leader", *RANDOM, "--seed", 5, "--json").json
    log = run("skirmish", "play", "swarm-leader", *RANDOM, "--seed", 5).out

    assert [(event["rule"], event["text"]) for event in report["events"]] == public
    assert (report["winner"], report["ended_by"]) == (match.result.winner, match.result.ended_by)
    assert (report["turns"], report["decisions"], report["seed"]) == (match.state.turn, match.decisions, 5)
    assert secret
    assert not any(text in log for text in secret)


def test_one_seed_gives_one_game_whatever_the_hash_seed(spawn):
    line = "skirmish", "play", "swarm-leader", "--seed", 2, "--json"
    first, second = (each.communicate() for each in [spawn(*line, env={"PYTHONHASHSEED": each}) for each in "12"])
    assert b'"fallbacks": 0' in first[0]
    assert first == second


def test_a_seed_that_was_picked_repeats_the_game(run, stand_off):
    line = stand_off(heroes="random", monsters="random")[:-2]
    report = run(*line, "--json").json
    assert run(*line, "--json", "--seed", report["seed"]).json == report


def test_house_rules_add_to_the_recommended_ones_unless_by_the_book(run):
    def rules(*options):
        return set(run("skirmish", "play", "swarm-leader", "--heroes", "human", "--json", *options).json["house_rules"])

    recommended = set(library().scenario("swarm-leader").house_rules)
    assert rules() == recommended
    assert rules("--house-rule", "Invention Counters") == {*recommended, "invention-counters"}
    assert rules("--by-the-book") == set()
    assert rules("--by-the-book", "--house-rule", "invention-counters") == {"invention-counters"}


def test_heroes_are_found_by_faction_and_a_bots_chatter_stays_out_of_the_json(run, stand_off):
    ran = run(*stand_off(heroes="own_bots:Idle", monsters="greedy"), "--json")
    assert ran.json["winner"] == "monsters"
    assert ran.json["vp"]["monsters"] > ran.json["vp"]["heroes"] == 0
    assert "thinking" in ran.err


def test_a_bot_that_fails_is_counted_and_the_game_ends(run, stand_off):
    report = run(*stand_off(heroes="own_bots:Broken", monsters="own_bots:Broken"), "--json").json
    assert report["fallbacks"] >= report["decisions"] > 0


def test_a_person_plays_to_the_end_by_the_menus(run, stand_off, capsys):
    reader = Reader(capsys, "Deploy as", "Aim and fire", "Turn and fire", "UNIT Soldier", "End your")
    ending = run(*stand_off(), typed=reader).out
    # Aimed, a Rifle hits on 3+; then 1 in 6 gets past Plastic, and 4+ wounds: 1/18.
    assert 'Aim and fire the Rifle at Auton  (4" away, needs 3+, hit 66.7%, remove 5.6%)' in reader.seen
    assert re.search(r"\[\d\] To hit: .* Needs 3\+; \+1 aimed", reader.seen + ending)
    assert "Stand-off [red]" in reader.seen
    assert "Other" not in reader.seen
    assert "--seed" not in reader.seen
    assert re.search(r"(Winner: UNIT|A draw)\.\n.* --seed 1\n$", ending)


def test_the_map_has_north_at_the_top_and_the_roster_beside_it(run, stand_off):
    out = run(*stand_off()).out
    assert " 10 ~~..........  A Auton (6, 8)\n" in out
    assert re.search(r"\n  2 \.{5,6}a\.{5,6}\n", out)


def test_bad_input_asks_again_and_a_typed_point_moves_the_model(run, stand_off):
    typed = ["1", "99", "what?", "²", "3 3", "1", "b", "1", "40, 3", "0.5 7", '(3", 3")', "q"]
    ran = run(*stand_off(), typed="\n".join(typed))
    assert ran.out.count("is not on the menu") == 3
    for words in ("needs a model", "off the table", "Put 'run' in front", 'UNIT Soldier moves 3".', "1 action left"):
        assert words in ran.out
    assert (ran.status, ran.err) == (0, "")


def test_surprise_stands_in_the_menu_until_it_is_used(run, stand_off, capsys):
    reader = Reader(capsys, "Deploy as", "Surprise")
    rest = run(*stand_off("The Doctor"), typed=reader).out
    assert "Surprise! The Doctor takes a free activation." in reader.seen
    assert reader.seen.count("Surprise: The Doctor acts now") == 1
    assert "You have left the game." in rest


def test_luck_is_offered_with_its_odds_either_way(run, stand_off, capsys):
    reader = Reader(capsys, "Deploy as", "Let it stand", "End your")
    run(*stand_off("Liz", monsters="greedy"), typed=reader)
    # Str 4 beats Def 3 on 3+, so a die rolled again wounds two times in three.
    assert re.search(r"Let it stand  \(Liz is \w+: 100%\)\n.* with Liz's Luck  \(Liz is \w+: 66\.7%\)", reader.seen)
    assert "To hit: rolled" not in reader.seen


def test_with_json_the_dialogue_goes_to_standard_error(run, stand_off):
    ran = run(*stand_off(), "--json", typed="1\n")
    assert (ran.json["winner"], ran.json["ended_by"]) == (None, "abandoned")
    assert "Deploy as shown" in ran.err


def test_a_free_battle_is_played_from_written_forces(run):
    sides = "--side", "Dalek x3, Davros", "--side", "Strays: Varga Plant"
    report = run("skirmish", "play", "free-battle", *sides, "--player", "strays=random", "--seed", 1, "--json").json

    assert (report["winner"], report["ended_by"], list(report["vp"])) == ("blue", "side-gone", ["blue", "red"])


def test_a_surprise_is_announced_and_repeats(run):
    first, second = (
        run("skirmish", "play", "free-battle", "--surprise", "--seed", 3, "--player", "blue=human", typed="q\n")
        for _ in range(2)
    )

    assert first == second
    assert ", as blue: " in first.out


def test_a_scenario_s_choices_are_answered(run):
    choosing = "--choose", "companion=leela", "--choose", "soldiers=Rifle x2, SMG x4"
    shown = run("skirmish", "play", "swarm-leader", *choosing, "--heroes", "human", typed="q\n")

    assert shown.status == 0
    assert "Leela" in shown.out


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ("free-battle", "Give --side two to four times"),
        ("free-battle --side Dalek --side Dalke", "Did you mean 'Dalek'?"),
        ("free-battle --side Dalek --side Auton --map swarm-leader --theme snow", "Leave out --theme"),
        ("free-battle --side Dalek --side Auton --artifacts 9", "less than or equal to 4"),
        ("free-battle --side Dalek --side Auton --player human", "as in --player blue=search"),
        ("free-battle --side Dalek --side Auton --player gold=human", "no side called 'gold'"),
        ("free-battle --surprise --side Dalek", "picks the forces"),
        ("free-batle", "Did you mean 'free-battle'?"),
        ("swarm-leader --side Dalek", "To choose yours, play free-battle"),
        ("swarm-leader --choose soldiers=Rifle", "It takes 6"),
        ("swarm-leader --choose compnion=Jo", "Did you mean 'companion'?"),
    ],
)
def test_a_bad_set_up_gets_one_line_with_the_fix(run, arguments, says):
    refused = run("skirmish", "play", *arguments.split())

    assert (refused.status, refused.out, refused.err.count("\n")) == (2, "", 1)
    assert says in refused.err
