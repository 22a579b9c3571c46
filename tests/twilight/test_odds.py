"""Exact odds, against closed forms and icepool."""

from fractions import Fraction
from functools import cache
from itertools import product

import icepool
import pytest

from timescoop import twilight
from timescoop.twilight import Refusal

TARGETS = range(-2, 26)


def c(x):
    return Fraction(min(max(x, 0), 10), 10)


def at(target):
    return f"Average: {max(target, 0)} - {max(-target, 0)}"


def three(odds):
    return odds.success, odds.outstanding, odds.catastrophic


def test_every_target_from_minus_2_to_25_has_the_closed_forms():
    """TW-RULING-1, TW-RULING-2, TW-RULING-8"""
    for target in TARGETS:
        odds = twilight.odds(at(target), {})
        assert (odds.target, *three(odds)) == (target, c(target), c(target - 4), c(7 - target) * (1 - c(target)))
        assert three(twilight.odds(at(target), {}, catastrophe=False)) == (c(target), c(target - 4), 0)


def test_the_odds_are_the_count_of_the_hundred_ways_that_two_dice_fall():
    for target in (-1, 0, 3, 7, 12):
        fell = [twilight.roll(at(target), {}, dice=dice).outcome for dice in product(range(1, 11), repeat=2)]
        counts = (
            100 - fell.count("failure") - fell.count("catastrophic"),
            *map(fell.count, ("outstanding", "catastrophic")),
        )
        assert three(twilight.odds(at(target), {})) == tuple(Fraction(each, 100) for each in counts)


def test_with_naturals_a_1_succeeds_and_a_10_fails():
    for target in TARGETS:
        passes = min(max(c(target), Fraction(1, 10)), Fraction(9, 10))
        odds = twilight.odds(at(target), {}, house_rules=["naturals"])
        assert (odds.success, odds.catastrophic) == (passes, min(c(7 - target), Fraction(9, 10)) * (1 - passes))


@pytest.mark.parametrize(
    ("shift", "target", "doubling"),
    [(-3, 48, 96), (-2, 36, 48), (-1, 24, 24), (1, 6, 6), (2, 4, 3), (3, 3, 1), (5, 2, 0)],
)
def test_shifts_run_on_past_the_three_levels(shift, target, doubling):
    """TW-RULING-4, TW-CAT-guide"""
    assert twilight.odds("Average: 12", {}, shift=shift).target == target
    assert twilight.odds("Average: 12", {}, shift=shift, house_rules=["levels-double"]).target == doubling


def test_a_custom_multiplier_cannot_be_shifted():
    with pytest.raises(Refusal, match=r"x1.5 cannot be moved"):
        twilight.odds("1.5: Tracking", {"Tracking": 4}, conditions=["night"])


def test_a_job_in_stages_may_go_badly_wrong_in_any():
    odds = twilight.odds("Average: 5 then automatic then Average: 6", {})
    first, last = c(2) * (1 - c(5)), c(1) * (1 - c(6))
    assert three(odds) == (c(5) * c(6), c(5) * c(2), first + c(5) * last)


def test_prevention_agrees_with_icepool():
    """TW-RULING-9, TW-RULING-10: the level comes off first, and equals leave nothing to roll."""
    for mine, theirs, (difficulty, by) in product(range(11), range(11), [("Easy", 2), ("Difficult", Fraction(1, 2))]):
        odds, target = twilight.odds(f"{difficulty}: STR", {"STR": mine}, against=theirs), int((mine - theirs) * by)
        worst = icepool.map(lambda one, two, t=target: one >= t + 4 and two > t, icepool.d10, icepool.d10)
        expected = ((icepool.d10 <= target).probability(True), worst.probability(True)) if mine > theirs else (0, 0)
        assert (odds.success, odds.catastrophic) == expected


def by_icepool(targets, running, must_pass):
    """The winner's place, or -1. A tie among all is rolled again, and a smaller one is a die of its own."""
    later = cache(lambda tied: by_icepool(targets, tied, False))

    def winner(*faces):
        margins = {who: targets[who] - face for who, face in zip(running, faces, strict=True)}
        ahead = tuple(who for who in running if margins[who] == max(margins.values()))
        if must_pass and margins[ahead[0]] < 0:
            return -1
        return ahead[0] if len(ahead) == 1 else icepool.Reroll if ahead == running and not must_pass else later(ahead)

    return icepool.map(winner, *[icepool.d10] * len(running), star=False)


@pytest.mark.parametrize("race", [False, True])
def test_contests_agree_with_icepool(race):
    """TW-OPP-compete, TW-OPP-compete-none, TW-OPP-race, TW-OPP-race-tie, TW-RULING-12, TW-RULING-13"""
    pairs = [(one, other) for one in (0, 1, 4, 9, 10, 14) for other in (0, 2, 4, 13, 25)]
    for targets in [*pairs, (3, 3, 3), (2, 4, 4), (0, 5, 12), (1, 2, 3), (6, 4, 6, 5)]:
        chances = twilight.contest("Average: Agility", *targets, race=race)
        places = tuple(range(len(targets)))
        assert chances == tuple(map(by_icepool(targets, places, not race).probability, places)), targets
        all_fail = Fraction(1)
        for each in targets:
            all_fail *= 1 - c(each)
        assert 1 - sum(chances) == (0 if race else all_fail)


def test_ten_may_race_and_eleven_may_not():
    assert twilight.contest("Easy: AGL", *[3] * 10, race=True) == (Fraction(1, 10),) * 10
    with pytest.raises(Refusal, match="from 2 to 10"):
        twilight.contest("Easy: AGL", *[3] * 11)


@pytest.mark.parametrize(
    ("rule", "weapon", "hits", "strictly"),
    [
        ("TW-EXPERT-arms-0", "AK-74", 8, 8),
        ("TW-EXPERT-arms-1", "AK-74, I", 9, 9),
        ("TW-EXPERT-arms-2", "AK-74, II", 9, 9),
        ("TW-EXPERT-arms-3", "AK-74, III", 10, 9),
    ],
)
def test_a_shot_at_any_target_has_its_automatic_misses(rule, weapon, hits, strictly):
    for target in range(16):
        odds = twilight.odds("fire", {"Rifle": target}, difficulty="Average", weapon=weapon)
        assert three(odds) == (c(min(target, hits)), c(min(target - 4, hits)), c(7 - target) * (1 - c(target)))
    strict = twilight.odds("fire", {"Rifle": 10}, difficulty="Easy", weapon=weapon, house_rules=["ten-misses"])
    assert strict.success == c(strictly)


def test_a_jam_stops_the_shots_that_follow():
    hit, jam = c(3), c(4) * c(7)
    odds = twilight.odds("fire", {"Rifle": 3}, difficulty="Average", weapon="Rifle", shots=2)
    assert (odds.success, odds.catastrophic) == (hit + (1 - hit - jam) * hit, jam + (1 - jam) * jam)


@pytest.mark.parametrize(
    ("task", "levels", "house", "target"),
    [
        ("Average: Small Arms (Pistol)", {"Rifle": 7}, [], 3),
        ("Easy: Pistol", {"Rifle": 7}, [], 6),
        ("Average: Pistol", {"Rifle": 7, "Pistol": 5}, [], 5),
        ("Average: Pistol", {"Rifle": 7}, ["branches-apart"], 0),
        ("Average: Small Arms", {"Rifle": 7, "Pistol": 5}, [], 7),
        ("Average: Language (Czech)", {"Polish": 10}, [], 0),
        ("Average: Mechanic", {"Strength": 10}, [], 0),
        ("Average: Combat Engineering/Electronics", {"CBE": 7, "ELC": 4}, [], 4),
        ("Average: Combat Engineering/Electronics", {"CBE": 7, "ELC": 4}, ["slash-means-or"], 7),
    ],
)
def test_cascades_unskilled_use_and_the_slash(task, levels, house, target):
    """TW-RULING-38, TW-RULING-7, TW-RULING-15"""
    assert twilight.odds(task, levels, house_rules=house).target == target
