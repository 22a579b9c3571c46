"""The manual's example, and what is said of a scenario that cannot be used."""

import re
from pathlib import Path
from typing import get_args

import pytest

from timescoop.engine.bots import FALLBACK_RULE, bot_stream, play_out
from timescoop.engine.content import Content
from timescoop.engine.dice import SeededDice
from timescoop.engine.errors import BadInput
from timescoop.engine.match import Match
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.schema import consequences, forces, scenario, script

MANUAL = (Path(__file__).parents[3] / "docs" / "scenarios.md").read_text("utf-8")
BEACON = re.search(r"```toml\n(.*?)```", MANUAL, re.S)[1]
AUTON, SET = '{ model = "Auton" }', '{ do = "set", clock = "signal", to = 3 }'


def prepared(tmp_path, old="", new=""):
    assert old in BEACON
    path = tmp_path / "beacon.toml"
    path.write_text(BEACON.replace(old, new, 1), "utf-8")
    return SKIRMISH.prepare({"scenario": "beacon"}, [path])


def played(setup, bot, seed=1):
    match = Match(SKIRMISH, SKIRMISH.start(setup), SeededDice(seed))
    events = play_out(match, {seat: SKIRMISH.bots[bot](bot_stream(seed, seat)) for seat in match.state.sides})
    assert [event.text for event in events if event.rule == FALLBACK_RULE] == []
    return match, events


def test_the_manual_names_every_key_and_word():
    modules = (consequences, forces, scenario, script)
    tables = {each for module in modules for each in vars(module).values() if isinstance(each, type)}
    tables = {each for each in tables if issubclass(each, Content) and each.__module__ in [m.__name__ for m in modules]}
    words = {field.alias or name for table in tables for name, field in table.model_fields.items()}
    words |= {*get_args(script.Stance), *get_args(script.Occasion), *consequences.VERBS}
    assert {word for word in words if not re.search(rf"`{word}[` ]", MANUAL)} == set()


def test_greedy_plays_the_example_to_one_of_its_endings_with_no_hints(tmp_path):
    match, _ = played(prepared(tmp_path), "greedy")
    assert match.result.ended_by in ("sent", "silenced")


@pytest.mark.parametrize("verb", ["remove", "stun", "confuse", "ignite", "wander", "rescue", "struggle"])
@pytest.mark.parametrize("moment", ["setup", "phase", "activation", "running", "removed"])
def test_any_consequence_at_any_moment_still_plays_to_a_result(tmp_path, verb, moment):
    trigger = (
        f'[[scenario.triggers]]\non = "{moment}"\neach = {{ is = "any" }}\nlimit = 9\nthen = [{{ do = "{verb}" }}]\n'
    )
    match, _ = played(prepared(tmp_path, "[[scenario.actions]]", f"{trigger}[[scenario.actions]]"), "random")
    assert match.result


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('at = "mast"', 'at = "mats"', "actions no. 1: there is no zone called 'mats'. Did you mean 'mast'?"),
        ('zone = "woods"', 'zone = "forest"', "triggers 'reinforcements': there is no zone called 'forest'"),
        ('clock = "signal", to', 'clock = "sgnal", to', "no clock called 'sgnal'. Did you mean 'signal'?"),
        ('who = "boffin"', 'who = "Technician"', "no side or tag called 'technician'"),
        ('winner = "heroes"', 'winner = "UNIT"', "endings no. 1: there is no side called 'unit'"),
        ('who = "boffin"', 'has = "Repare"', "no ability called 'Repare'. Did you mean 'Repair'?"),
        ('who = "boffin"', 'holds = "key"', "no item called 'key'. Add one with that id."),
        ('tests = "Int"', 'rule = "SK-MADE-up"', "no rule called 'SK-MADE-up'"),
        ('id = "sent"', 'id = "turn-limit"', "one of the game's own endings"),
        ('id = "heroes"', 'id = "Referee"', "every table has a seat called 'referee'; give the side another id"),
        ('id = "monsters"', 'id = "spectator"', "every table has a seat called 'spectator'"),
        ('id = "woods"', 'id = "mast"', "the zone 'mast' is given twice"),
        ("at = [12, 12]", "at = [12, 30]", "[12, 30] is off the 24 by 24 table"),
        ('do = "set"', 'do = "sit"', "needs a 'do', which is one of: say, set"),
        ("to = 3", 'to = "9D20"', "dice such as '1D3'"),
        ("to = 3", "to = true", "a whole number from 0 to 99"),
        ('on = "phase"', 'on = "turn"', "belongs to no side"),
        ('on = "phase"', 'on = "moved"', "'setup', 'turn'"),
        ("on = [5, 6]", "on = [5, 5]", "in its 'results' twice"),
        ("on = [5, 6]", "on = 7", "less than or equal to 6"),
        ('do = "enter", who = "monsters", zone = "woods"', 'do = "stun"', "its 'stun' has no model to act on"),
        ('tests = "Int"', 'tests = "Int"\nneeds = 4', "only one of 'needs' and 'tests'"),
        ('tests = "Int"', 'side = "heroes"', "both 'side' and 'timing'"),
        ('clock = "signal", at_most', 'clock = "signal", who = "heroes", at_most', "and not both"),
        ("standard_vp = false", 'flags = ["extra-doctor"]', "Did you mean 'extra-doctors'?"),
        ("standard_vp = false", 'map_of = "swarm-leader"', "both a 'map' and a 'map_of'"),
        ("standard_vp = false", 'opens = "nobody"', "no side called 'nobody'"),
        ("standard_vp = false", 'items = [{ name = "Zapper", kind = "weapon" }]', "is not a stock weapon"),
        (AUTON, '{ model = "Autan" }', "forces no. 1: there is no model called 'Autan'"),
        (AUTON, '{ model = "Auton", options = ["Wings"] }', "no Auton option called 'Wings'"),
        (AUTON, '{ model = "Auton", changes = { loses = ["Luck"] } }', "no ability 'Luck' to lose"),
        (AUTON, '{ model = "Auton", start = "bound" }', "needs its place, in 'at'"),
        (AUTON, '{ model = "Auton", aboard = "Tank" }', "no deployed vehicle of 'The Autons' called 'Tank'"),
        (AUTON, '{ model = "Auton", dice_run = true }', "cannot be run by the dice"),
        (AUTON, '{ model = "Auton", count = 2, at = [[5, 5], [5, 5.5]] }', "no room for 'Auton 2' at [5, 5.5]"),
        (AUTON, '{ model = "Auton", choice = { id = "a", label = "A" } }', "needs 'picks' or 'any_with'"),
    ],
)
def test_a_scenario_that_cannot_be_used_is_refused_with_the_place_and_the_cause(tmp_path, old, new, said):
    with pytest.raises(BadInput) as refused:
        prepared(tmp_path, old, new)
    assert said in str(refused.value)
