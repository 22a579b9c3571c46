from fractions import Fraction

import pytest

from tests.skirmish.fights import (
    hero,
    monster,
    thug,
)
from tests.skirmish.scene import Scene, model
from timescoop.engine.dice import ScriptedDice
from timescoop.engine.run import Run
from timescoop.skirmish.rules.stat_tests import chance_of, contenders, opposed, stat_roll


@pytest.mark.parametrize(
    ("stat", "expected"),
    [("Str", Fraction(3, 6)), ("Agi", Fraction(4, 6)), ("Int", Fraction(33, 36)), ("Morale", Fraction(30, 36))],
)
def test_the_doctor_passes_on_his_stat_or_less(stat, expected):
    """SK-TEST-physical, SK-TEST-mental"""
    scene = Scene(model("doctor", "Doctor", 10, 20), thug(30, 20))
    assert chance_of(stat_roll(scene.state, scene["doctor"], stat)) == expected


@pytest.mark.parametrize(("face", "score", "result"), [(6, "9 to 11", -1), (4, "9 to 9", 0), (3, "9 to 8", 1)])
def test_jamie_and_victoria_try_to_hold_the_hatch(face, score, result):
    """Line 494. SK-TEST-opposed, SK-TEST-opposed-result"""
    pair = model("jamie", hero("Jamie"), 10, 20), model("victoria", hero("Victoria", str=2), 10, 22)
    scene = Scene(*pair, thug(14, 20, kind=monster("Cyberman", str=5)))
    ours, theirs = [scene["victoria"], scene["jamie"]], [scene["thug"]]
    contest = opposed(scene.state, ours + theirs, *contenders(scene.state, "Str", ours, theirs))
    run = Run(contest, ScriptedDice(("opposed test", 2, 5), ("opposed test", face)))
    assert run.result == result
    assert score in run.events[-1].text
