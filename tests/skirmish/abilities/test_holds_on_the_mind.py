"""The finer points of hypnosis, psychic gifts and confusion."""

from fractions import Fraction

import pytest

from tests.skirmish.abilities.stage import offered, staged
from tests.skirmish.abilities.test_minds import HELD, MESMER, PASSES, PSYCHIC, gazing
from tests.skirmish.fights import end_turn, gun, hero, monster, soldier, thug
from tests.skirmish.scene import WEST, at, model
from tests.skirmish.sets import labels
from timescoop.skirmish.page.card import card
from timescoop.skirmish.position.moves import Do, End, Move, Shoot
from timescoop.skirmish.rules import luck


def test_hypnosis_takes_one_action():
    """SK-ABILITY-hypnotise"""
    scene = gazing(soldier(17, 20))
    scene.play(Do("thug", "hypnotise:soldier"), PASSES)
    assert scene.state.stack[-1].actions == 1


def test_a_hypnotist_gives_up_a_thrall_for_nothing():
    """SK-ABILITY-hypnotise"""
    scene = gazing(soldier(17, 20, **HELD))
    scene.play(Do("thug", "unbind:soldier"))
    assert (scene["soldier"].side, scene.state.stack[-1].actions) == ("heroes", 2)


def test_a_psychic_hypnotist_gives_its_victim_no_second_chance():
    """SK-ABILITY-psychic-open: Int 7 fails on two dice 15 times in 36."""
    seer = monster("Seer", abilities=["Hypnotise", "Psychic"])
    scene = staged(soldier(17, 20), thug(20, 20, kind=seer), acting="monsters")
    assert offered(scene, "thug")["hypnotise:soldier"].chance() == Fraction(15, 36)


@pytest.mark.parametrize("side", ["monsters", "rebels"])
def test_it_is_the_hypnotists_player_who_may_reroll_a_psychics_die(side):
    """SK-ABILITY-psychic-open"""
    cast = model("seer", PSYCHIC, 17, 20), thug(20, 20, kind=MESMER, side=side), thug(40, 40, "rebel", side="rebels")
    scene = staged(*cast, acting=side)
    (lent,) = luck.free_ones(scene.state, [scene["seer"], scene["thug"]], "control")
    assert lent.seat == side


def test_the_enemy_may_reroll_a_psychics_die_against_a_control_that_no_model_exerts():
    """SK-ABILITY-psychic-open"""
    scene = staged(model("seer", PSYCHIC, 17, 20))
    assert [each.seat for each in luck.free_ones(scene.state, [scene["seer"]], "control")] == ["monsters"]


def test_a_psychics_card_shows_its_point_until_it_is_spent_and_again_next_turn():
    """SK-ABILITY-psychic"""

    def points():
        return card(scene.state, scene["seer"]).counters["Psychic"]

    scene = staged(model("seer", PSYCHIC, 10, 20), thug(20, 20))
    assert points() == 1
    scene.play(Shoot("seer", "gun", "thug"), ("to hit", 1), ("to hit, again", 1), picks=["psychic"])
    assert points() == 0
    end_turn(scene)
    assert points() == 1


def test_a_mindless_model_cannot_be_confused():
    """SK-STATUS-confused, SK-STAT-str-int-zero"""
    scrambler = hero(weapons=[gun(str="none", effects=["Confuses"])], morale=0)
    scene = staged(model("me", scrambler, 10, 20), thug(20, 20, kind=monster(int=0)))
    assert "no mind" in scene.refuses(Shoot("me", "gun", "thug"), "SK-STATUS-confused")


@pytest.mark.parametrize(
    ("face", "told"),
    [
        (1, "the other player moves it"),
        (2, "the other player moves it"),
        (3, "it wanders off"),
        (4, "it wanders off"),
        (5, "it goes where it meant to"),
        (6, "it goes where it meant to"),
    ],
)
def test_the_log_says_what_each_face_of_the_confusion_die_means(face, told):
    """SK-STATUS-confused-move"""
    scene = staged(soldier(10, 20, confused_in=1))
    wander = [("distance", 2), ("direction", 90)] if face in (3, 4) else []
    scene.play(Move("soldier", at(14, 20)), ("confusion", face), *wander)
    assert told in next(each.text for each in scene.events if each.thrown)


def test_a_confused_model_that_is_moved_by_the_enemy_goes_one_move_and_may_not_move_again():
    """SK-STATUS-confused-move, SK-STATUS-confused, SK-RULING-9"""
    scene = staged(soldier(10, 20, confused_in=1))
    scene.play(Move("soldier", at(14, 20)), ("confusion", 1))
    assert (scene.state.stack[-1].side, scene.state.stack[-1].actions) == ("monsters", 1)
    assert "End this activation" in labels(scene, "monsters")
    scene.play(End())
    assert scene.match.due() == ["heroes"]
    scene.refuses(Move("soldier", at(14, 20)), "SK-STATUS-confused")


def test_luck_on_the_confusion_die_is_offered_at_one_chance_in_three():
    """SK-STATUS-confused-move, SK-ABILITY-psychic"""
    scene = staged(model("seer", PSYCHIC, 10, 20, confused_in=1))
    scene.play(Move("seer", at(14, 20)), ("confusion", 1))
    (question,) = scene.asked
    assert (question.outlook(0), question.outlook(1), question.stake.harmful) == (0, Fraction(1, 3), False)


def test_a_thrall_that_fires_on_a_third_side_has_no_cause_to_come_free():
    """SK-ABILITY-hypnotise-break"""
    scene = gazing(soldier(17, 20, facing=WEST, **HELD), thug(10, 20, "rebel", side="rebels"))
    scene.play(Shoot("soldier", "rifle", "rebel"), ("to hit", 1))
    scene.play(End())
    scene.play(End())
    scene.play(End(), ("initiative", 6), ("initiative", 3), ("initiative", 1))
    assert scene["soldier"].side == "monsters"
