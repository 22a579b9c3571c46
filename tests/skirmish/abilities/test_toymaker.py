from fractions import Fraction

import pytest

from tests.skirmish.abilities.stage import offered, scored, staged
from tests.skirmish.abilities.story import log
from tests.skirmish.fights import end_turn, offers, soldier
from tests.skirmish.scene import WEST, at, model
from timescoop.skirmish.board.measure import touching
from timescoop.skirmish.position.moves import Do, End, Move, Shoot

TOYMAKER, TOY = model("toymaker", "Toymaker", 35, 20, WEST), model("toy", "Toy", 20, 20, WEST)
DOCTOR = model("doctor", "Doctor", 10, 10)
CREATE = Do("toymaker", "create-toy")


def contest(ours, theirs):
    return ("opposed test", ours), ("opposed test", theirs)


def test_a_five_makes_a_toy_beside_him():
    """SK-OWN-toymaker-create"""
    scene = staged(TOYMAKER, acting="monsters")
    assert offered(scene, "toymaker")["create-toy"].chance() == Fraction(1, 3)
    scene.play(CREATE, ("Create Toy", 5))

    toy = scene["toy-1"]
    assert (toy.side, toy.playing, touching(toy, scene["toymaker"])) == ("monsters", True, True)
    assert {each.label for each in toy.card.abilities} >= {"Blocker", "Controlled", "Invulnerable (2)"}


def test_he_tries_once_a_turn():
    """SK-OWN-toymaker-create"""
    scene = staged(TOYMAKER, acting="monsters")
    scene.play(CREATE, ("Create Toy", 4))

    assert ("toy-1" in scene.state.models, scene.state.stack[-1].actions) == (False, 1)
    scene.refuses(CREATE, "SK-OWN-toymaker-create")


def snatched(*others):
    scene = staged(TOYMAKER, TOY, DOCTOR, *others, acting="monsters")
    scene.play(Do("toymaker", "plaything:doctor"))
    return scene


def test_he_takes_only_the_cleverest_and_only_one():
    """SK-OWN-toymaker-plaything"""
    others = model("romana", "Romana II", 12, 10), model("liz", "Liz", 14, 10)

    def guests(scene):
        return {id for id in offered(scene, "toymaker") if id.startswith("plaything")}

    assert guests(staged(TOYMAKER, DOCTOR, *others, acting="monsters")) == {"plaything:doctor", "plaything:romana"}
    scene = snatched(*others)
    assert (scene["doctor"].status, guests(scene)) == ("away", set())


def test_six_wins_however_spread_defeat_him_and_his_toys():
    """SK-OWN-toymaker-plaything: Int 10 against 9, so 3 against 4 is a tie."""
    scene = snatched()
    for theirs in (3, 3, 4, 3, 6, 3, 3):
        end_turn(scene, *contest(3, theirs))
    assert scene["toymaker"].playing
    end_turn(scene, *contest(3, 3))

    assert (scene["toymaker"].lost, scene["toy"].lost, scored(scene, "heroes", "SK-VP-unique")) == (True, True, 2)
    assert (scene["doctor"].playing, scene["doctor"].at) == (True, at(10, 10))


def test_the_guest_has_his_own_luck_but_not_that_of_friends_left_behind():
    """SK-OWN-toymaker-plaything"""
    scene = snatched(model("liz", "Liz", 12, 10))
    end_turn(scene, ("opposed test", 1), ("opposed test, again", 6), ("opposed test", 6), picks=["doctor's Luck"])

    assert offers(scene.asked[0]) == ["Let it stand", "Re-roll the 1 with doctor's Luck"]
    assert "has won 1 of" in log(scene)


def test_killing_the_toymaker_frees_his_guest_and_stills_his_toys():
    """SK-OWN-toymaker-plaything"""
    scene = snatched(model("team", "Bazooka Team", 30, 20), soldier(10, 14))
    scene.play(End())
    scene.play(Move("soldier", at(10, 10)))
    scene.play(Shoot("team", "bazooka", "toymaker"), ("to hit", 6), ("number of hits", 2), ("to wound", 5, 5))

    assert (scene["doctor"].playing, touching(scene["doctor"], scene["soldier"])) == (True, True)
    assert scene["doctor"].at != at(10, 10)
    assert scene["toy"].uncontrolled


def test_a_toy_is_played_from_four_inches_and_cheats():
    """SK-OWN-toy-contest: a plain die wins by 2 or more 10 times in 36. Int 9 against 7 + 1 wins 21 times."""
    scene = staged(TOY, model("liz", "Liz", 15, 20), soldier(25.01, 20))
    hers = offered(scene, "liz")

    assert (hers["dice:toy"].chance(), hers["outwit:toy"].chance()) == (Fraction(10, 36), Fraction(21, 36))
    assert "dice:toy" not in offered(scene, "soldier")
    scene.play(Do("liz", "dice:toy"), *contest(4, 3))
    assert scene["toy"].playing
    scene.refuses(Do("liz", "outwit:toy"), "SK-OWN-toy-contest")


@pytest.mark.parametrize(("wins", "beaten"), [([1, 1], True), ([1, 0, 1], False), ([1, None, 1], False)])
def test_wits_must_win_on_two_turns_running(wins, beaten):
    """SK-OWN-toy-contest"""
    scene = staged(TOY, soldier(16, 20))
    for won in wins:
        if won is not None:
            scene.play(Do("soldier", "outwit:toy"), *contest(4 + won, 3))
        end_turn(scene)

    assert scene["toy"].lost == beaten


def test_the_toymakers_luck_reaches_a_toy_anywhere():
    """SK-OWN-toy-contest"""
    scene = staged(TOY, TOYMAKER, soldier(16, 20))
    dice = ("opposed test", 6), ("opposed test, again", 1), ("opposed test", 1)
    scene.play(Do("soldier", "dice:toy"), *dice, picks=["toymaker's Luck"])

    assert scene["toy"].playing


@pytest.mark.parametrize(("face", "refusal"), [(5, "No more Toys can be made."), (4, None)])
def test_a_beaten_toy_is_removed_and_on_a_five_is_the_last(face, refusal):
    """SK-OWN-toy-defeat"""
    scene = staged(TOY, TOYMAKER, soldier(16, 20))
    scene.play(Do("soldier", "dice:toy"), *contest(5, 3), ("last Toy", face))
    scene.play(End())

    assert (scene["toy"].status, offered(scene, "toymaker")["create-toy"].refusal) == ("casualty", refusal)


def test_romana_can_play_a_lost_game_of_wits_again():
    """SK-OWN-romana-academy, SK-OWN-toy-contest: Int 10 against 7 + 1."""
    scene = staged(TOY, model("romana", "Romana I", 16, 20))
    scene.play(Do("romana", "outwit:toy"), *contest(1, 6), *contest(1, 2), picks=["Academy"])

    assert "wins the first round" in log(scene)
