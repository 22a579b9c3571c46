from collections import Counter

import pytest

from timescoop.engine.dice import ScriptedDice, ScriptError, SeededDice
from timescoop.engine.errors import BadInput
from timescoop.engine.odds import odds
from timescoop.engine.requests import Roll, total
from timescoop.engine.rerolls import throw


def pool(dice):
    return Roll(dice, total, "rule", "to hit")


def test_a_seed_and_a_count_of_throws_carry_on_the_same_dice():
    whole = SeededDice(7)
    faces = [whole.throw(pool(3)) for _ in range(6)]
    resumed = SeededDice(7, throws=4)
    assert [resumed.throw(pool(3)) for _ in range(2)] == faces[4:]
    other = SeededDice(8)
    assert [other.throw(pool(3)) for _ in range(6)] != faces


def test_seeded_dice_are_fair():
    dice = SeededDice(1)
    counts = Counter(face for _ in range(600) for face in dice.throw(pool(20)))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    # Chi-squared with five degrees of freedom passes 20.5 once in a thousand.
    assert sum((count - 2000) ** 2 / 2000 for count in counts.values()) < 20.5


@pytest.mark.parametrize("size", [500, 100_000_000, 21, 0])
def test_a_pool_past_the_limit_is_refused_at_once_naming_the_limit(size):
    dice = SeededDice(1)
    with pytest.raises(BadInput, match=f"{size} dice.*1 to 20"):
        dice.throw(pool(size))
    assert dice.throws == 0
    with pytest.raises(BadInput, match=f"{size} dice.*1 to 20"):
        odds(throw, pool(size), ())


@pytest.mark.parametrize("script", [[], [("to wound", 4)], [("to hit", 4, 4)], [("to hit", 7)]])
def test_a_script_that_does_not_fit_the_roll_says_what_was_asked_for(script):
    with pytest.raises(ScriptError, match="1D6 for 'to hit'"):
        ScriptedDice(*script).throw(pool(1))


def test_a_throw_left_over_is_an_error():
    with pytest.raises(ScriptError, match="1 throw left over"):
        ScriptedDice(("to hit", 4)).check_used_up()
