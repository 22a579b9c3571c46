from fractions import Fraction

import pytest

from tests.skirmish.fights import HUT, SPARES, end_turn, gun, hero, modifiers, monster, soldier, thug
from tests.skirmish.scene import WEST, Scene, at, model
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.model import Thrall
from timescoop.skirmish.position.moves import Do, End, Interject, Move, Shoot
from timescoop.skirmish.rules import control, morale, victory
from timescoop.skirmish.rules.stat_tests import stat

MESMER = monster("Mesmer", abilities=["Hypnotise"])
FAILS, PASSES = ("Int test", 4, 4), ("Int test", 3, 4)
HELD = {"side": "monsters", "thrall": Thrall("heroes", "SK-ABILITY-hypnotise", "thug")}


def gazing(*victims, x=20, **more):
    return Scene(*victims, thug(x, 20, kind=MESMER), *SPARES, **{"acting": "monsters", **more})


@pytest.mark.parametrize(("roll", "side"), [(PASSES, "heroes"), (FAILS, "monsters")])
def test_a_victim_within_two_inches_tests_int_or_obeys(roll, side):
    """SK-ABILITY-hypnotise"""
    scene = gazing(soldier(17, 20))
    scene.play(Do("thug", "hypnotise:soldier"), roll)
    assert (scene["soldier"].side, scene["soldier"].owner) == (side, "heroes")
    assert morale.losses(scene.state, "heroes") == (0, 4)


def test_hypnosis_needs_a_near_and_ordinary_mind_and_holds_one_at_a_time():
    """SK-ABILITY-hypnotise, SK-STAT-str-int-zero"""
    cast = soldier(16.99, 20), model("brig", "Brigadier", 20, 22), model("robot", hero("Robot", int=0), 20, 18)
    scene = gazing(*cast, soldier(22, 20, id="a"), soldier(22, 22, id="b"))
    scene.refuses(Do("thug", "hypnotise:soldier"), "SK-ACTION-standard")
    assert "unique" in scene.refuses(Do("thug", "hypnotise:brig"), "SK-ABILITY-hypnotise")
    assert "mind" in scene.refuses(Do("thug", "hypnotise:robot"), "SK-ABILITY-hypnotise")
    scene.play(Do("thug", "hypnotise:a"), FAILS)
    assert "only one" in scene.refuses(Do("thug", "hypnotise:b"), "SK-ABILITY-hypnotise")


def test_a_thrall_that_fires_on_its_friends_may_come_free():
    """SK-ABILITY-hypnotise-break"""
    scene = gazing(soldier(17, 20, facing=WEST, **HELD), soldier(10, 20, id="mate"))
    scene.play(Shoot("soldier", "rifle", "mate"), ("to hit", 1))
    end_turn(scene, PASSES)
    assert (scene["soldier"].side, scene["soldier"].thrall) == ("heroes", None)


@pytest.mark.parametrize(("x", "map", "tests"), [(30, None, False), (30.01, None, True), (28, HUT, True)])
def test_a_thrall_tests_only_when_far_or_out_of_sight(x, map, tests):
    """SK-ABILITY-hypnotise-break"""
    scene = gazing(soldier(17, 20, **HELD), x=x, map=map)
    end_turn(scene, *[FAILS] * tests)
    assert scene["soldier"].side == "monsters"


def test_felling_the_hypnotist_frees_the_thrall():
    """SK-RULING-28"""
    scene = gazing(soldier(17, 24, **HELD), soldier(10, 20, id="mate"), acting="heroes")
    scene.play(Shoot("mate", "rifle", "thug"), ("to hit", 4), ("to wound", 4))
    assert scene["soldier"].side == "heroes"


def test_a_hypnotised_leader_leads_and_steadies_its_new_side_and_not_its_old():
    """SK-ABILITY-hypnotise, SK-ABILITY-leader, SK-ABILITY-leader-morale"""
    boss = model("boss", hero("Boss", morale=10, abilities=["Leader (1)"]), 17, 20)
    scene = gazing(boss, soldier(14, 20), thug(17, 23, id="lackey"))
    scene.play(Do("thug", "hypnotise:boss"), FAILS)
    scene.play(Move("boss", at(17, 19)))
    assert "led" in scene["lackey"].marks
    assert "led" not in scene["soldier"].marks
    rolls = [morale.morale_roll(scene.state, scene[id], "fear").needs for id in ("lackey", "soldier")]
    assert rolls == ["10 or less", "7 or less"]


PSYCHIC = hero("Seer", abilities=["Psychic"], weapons=[gun()])


def test_a_psychic_has_one_point_of_luck_a_turn_for_itself_alone():
    """SK-ABILITY-psychic"""
    scene = Scene(model("seer", PSYCHIC, 10, 20), soldier(10, 22), thug(20, 20), *SPARES)
    scene.play(Shoot("soldier", "rifle", "thug"), ("to hit", 1))
    assert scene.asked == []
    for _ in range(2):
        scene.play(
            Shoot("seer", "gun", "thug"), ("to hit", 1), ("to hit, again", 4), ("to wound", 1), picks=["psychic"]
        )
        assert len(scene.asked) == 1
        end_turn(scene)


def test_the_hypnotist_may_reroll_one_die_of_a_psychics_test():
    """SK-ABILITY-psychic-open"""
    scene = gazing(model("seer", PSYCHIC, 17, 20))
    # Int 7 passes on two dice 21 ways. Its lower die is then thrown again, and must not take the total over 7.
    kept = sum(7 - max(a, b) for a in range(1, 7) for b in range(1, 7) if a + b <= 7)
    assert control.chance_to_resist(scene.state, scene["seer"], scene["thug"]) == Fraction(kept, 216)
    scene.play(Do("thug", "hypnotise:seer"), ("Int test", 2, 5), ("Int test, again", 3))
    assert scene["seer"].side == "monsters"


def test_confusion_spoils_aim_guard_wits_and_running():
    """SK-STATUS-confused"""
    scene = Scene(soldier(10, 20, confused_in=1), thug(20, 20), *SPARES)
    assert [stat(scene.state, scene["soldier"], name) for name in ("Def", "Int")] == [2, 4]
    scene.refuses(Move("soldier", at(10, 30), run=True), "SK-STATUS-confused")
    scene.play(Shoot("soldier", "rifle", "thug"), ("to hit", 5))
    assert modifiers(scene, "to hit") == {"SK-STATUS-confused": -2}


def test_confusion_is_caused_by_a_hit_and_shaken_off_on_a_six_from_the_next_turn():
    """SK-STATUS-confused, SK-STATUS-recover, SK-STATUS-not-yet"""
    scrambler = hero(weapons=[gun(str="none", effects=["Confuses"])])
    scene = Scene(model("me", scrambler, 10, 20), thug(20, 20), *SPARES)
    scene.play(Shoot("me", "gun", "thug"), ("to hit", 4))
    end_turn(scene)
    assert (scene["thug"].confused_in, scene["thug"].hits) == (1, 1)
    end_turn(scene, ("recovery", 6))
    assert scene["thug"].confused_in is None


def test_a_confused_model_moves_as_meant_or_at_random_or_as_the_enemy_likes():
    """SK-STATUS-confused-move"""

    def moving(*dice):
        scene = Scene(soldier(10, 20, confused_in=1), thug(30, 20, kind=monster(weapons=[gun()])), *SPARES)
        scene.play(Move("soldier", at(14, 20)), *dice)
        return scene

    assert moving(("confusion", 5))["soldier"].at == at(14, 20)
    assert moving(("confusion", 4), ("distance", 2), ("direction", 90))["soldier"].at == at(10, 22)
    scene = moving(("confusion", 2))
    assert scene.match.due() == ["monsters"]
    scene.refuses(Shoot("soldier", "rifle", "thug"), "SK-ACTION-two")
    scene.play(Move("soldier", at(4, 20)))
    assert (scene["soldier"].at, scene.match.due(), scene.state.stack[-1].actions) == (at(4, 20), ["heroes"], 1)


SPY = monster("Spy", abilities=["Infiltrator"], weapons=[gun()])


def test_an_infiltrator_cannot_be_attacked_and_engages_nobody_until_it_attacks():
    """SK-ABILITY-infiltrator, SK-RULING-29"""
    scene = Scene(soldier(10, 20), soldier(10, 25, id="mate"), thug(16, 20, kind=SPY), *SPARES)
    scene.refuses(Shoot("soldier", "rifle", "thug"), "SK-ABILITY-infiltrator")
    scene.play(Move("soldier", at(15, 20)))
    assert scene.state.contacts == ()
    scene.play(End())
    scene.play(Shoot("thug", "gun", "mate"), ("to hit", 1))
    assert (scene["thug"].disguised, len(scene.state.contacts)) == (False, 1)


def planted(draw):
    def prepare(state):
        state.push(Moment("setup"))

    cast = soldier(10, 20), soldier(10, 25, id="mate"), *(soldier(2, 5 + 2 * n, id=f"s{n}") for n in range(2))
    cast += thug(16, 20, kind=SPY), thug(40, 40, id="ally")
    return Scene(*cast, house_rules=["secret-infiltrators"], prepare=prepare, dice=[("the spy", draw)])


def test_a_secret_infiltrator_is_one_of_the_enemys_own_and_only_its_player_knows_which():
    """SK-RULING-29"""
    one, other = planted(1), planted(2)
    assert len(one.state.force("heroes")) == 5
    views = [SKIRMISH.write_state(each.match.view("heroes")) for each in (one, other)]
    assert views[0] == views[1]
    logs = [[each for each in scene.events if each.visible_to("heroes")] for scene in (one, other)]
    assert logs[0] == logs[1]
    assert [each.move for each in other.match.interjections("monsters")] == [Interject("mate", "wake")]

    other.play(Interject("mate", "wake"), side="monsters")
    assert (other["thug"].at, other["thug"].playing, other["mate"].playing) == (at(10, 25), True, False)
    assert morale.losses(other.state, "heroes") == (0, 4)
    for each in other.state.force("heroes"):
        other.state.edit(each.id, status="casualty")
    assert not victory.in_the_game(other.state, "heroes")


def test_a_model_that_changes_sides_or_comes_round_fights_whichever_enemy_it_touches():
    """SK-MELEE-contact"""
    scene = gazing(soldier(17, 20), soldier(16, 20, id="mate"))
    scene.play(Do("thug", "hypnotise:soldier"), FAILS)
    assert [(each.entrant, each.other) for each in scene.state.contacts] == [("soldier", "mate")]

    scene = Scene(soldier(19, 20, stunned_in=0, prone=True), thug(20, 20), *SPARES)
    end_turn(scene, ("recovery", 6))
    assert [(each.entrant, each.other) for each in scene.state.contacts] == [("soldier", "thug")]
