"""The public names of `timescoop.timelord`."""

from fractions import Fraction

import pytest

from timescoop import timelord


def test_a_seed_repeats_a_roll_and_the_difference_decides_it():
    rolls = [timelord.roll(3, 5, seed=seed) for seed in range(40)]
    assert rolls == [timelord.roll(3, 5, seed=seed) for seed in range(40)]
    assert [each.success for each in rolls] == [abs(each.dice[0] - each.dice[1]) > 2 for each in rolls]
    assert {each.success for each in rolls} == {True, False}


def test_an_attack_on_a_sheet_from_a_file(tmp_path):
    """Leela's knife against Defence 8 and Strength 4."""
    (file := tmp_path / "thug.toml").write_text('name = "Thug"\nstrength = 4\ncontrol = 5\n')
    chances = timelord.attack("Leela", file, weapon="knife", defence="evade")
    assert chances == timelord.AttackChances(Fraction(5, 9), Fraction(5, 9), Fraction(25, 54), Fraction(0))


@pytest.mark.parametrize(
    ("attempt", "words"),
    [
        (lambda: timelord.odds(3.5, 4), "ability cannot be 3.5"),
        (lambda: timelord.roll(3, 4, dice=(7, 1)), "no 7"),
        (lambda: timelord.roll(3, 4, dice=()), "0 were given"),
        (lambda: timelord.character("Lela"), "Did you mean 'Leela'"),
        (lambda: timelord.character("missing.toml"), "cannot be read"),
        (lambda: timelord.attack("Leela", "Dalek", range=9), "range is 5"),
    ],
)
def test_bad_input_is_one_kind_of_error_with_its_cause(attempt, words):
    with pytest.raises(timelord.Refusal, match=words):
        attempt()
