import pytest

from tests.skirmish.fights import SPARES, end_turn, gun, hero, modifiers, monster, needs, soldier, thug
from tests.skirmish.scene import Scene, at, model
from timescoop.skirmish.board.measure import touching
from timescoop.skirmish.position.moves import Do, Move, Shoot
from timescoop.skirmish.position.things import Device, Item

MEDIC = hero("Medic", abilities=["Medic"])


def treating(patient=None, **state):
    return Scene(model("medic", MEDIC, 10, 20), model("patient", patient or hero(hits=2), 11, 20, **state), *SPARES)


@pytest.mark.parametrize(("race", "needed"), [("Human", "4+"), ("Thal", "5+")])
def test_a_medic_restores_one_hit_and_no_more_than_were_lost(race, needed):
    """SK-ABILITY-medic"""
    scene = treating(hero(hits=2, race=race), hits=1)
    scene.play(Do("medic", "treat:patient"), ("first aid", 5))
    assert (needs(scene, "first aid"), scene["patient"].hits) == ([needed], 2)
    scene.refuses(Do("medic", "treat:patient"), "SK-ACTION-standard")


def test_a_medic_cannot_treat_a_machine():
    """SK-ABILITY-medic"""
    treating(hero(hits=2, abilities=["Mechanoid"]), hits=1).refuses(Do("medic", "treat:patient"), "SK-ABILITY-medic")


def test_one_who_fell_this_turn_comes_back_stunned_but_not_one_already_cleared():
    """SK-ABILITY-medic-revive, SK-RULING-31"""
    scene = treating(hits=0, status="down")
    scene.play(Do("medic", "treat:patient"), ("first aid", 4))
    assert (scene["patient"].playing, scene["patient"].hits, scene["patient"].stunned) == (True, 1, True)
    treating(hits=0, status="casualty").refuses(Do("medic", "treat:patient"), "SK-ACTION-standard")


def sabotaging(abilities, **more):
    def prepare(state):
        state.items["ray"] = Item("ray", "Ray", "device", at(11, 20), device=Device("weapon", "Thug", 900, 4))

    return Scene(model("me", hero(abilities=abilities), 10, 20), *SPARES, prepare=prepare, **more)


@pytest.mark.parametrize("ability", ["Sabotage", "Repair"])
@pytest.mark.parametrize(("faces", "condition"), [((4, 4), "working"), ((3, 4), "broken"), ((1, 1), "ruined")])
def test_sabotage_is_an_int_test_and_a_two_is_for_good(ability, faces, condition):
    """SK-ABILITY-sabotage, SK-ABILITY-repair"""
    scene = sabotaging([ability])
    scene.play(Do("me", "sabotage:ray"), ("Int test", *faces))
    assert (scene.state.items["ray"].device.condition, scene.state.stack[-1].actions) == (condition, 1)


def test_a_spacer_works_equipment_better_in_space():
    """SK-ABILITY-spacer"""
    scene = sabotaging(["Sabotage", "Spacer"], flags=["in-space"])
    scene.play(Do("me", "sabotage:ray"), ("Int test", 4, 4))
    assert modifiers(scene, "Int test") == {"SK-ABILITY-spacer": 1}


@pytest.mark.parametrize(
    ("abilities", "dice"),
    [
        ([], [("to wound", 5)]),
        (["Spacesuit"], [("to wound", 5)]),
        (["Resist Vacuum (3+)"], [("Resist Vacuum", 2), ("to wound", 5)]),
        (["Resist Vacuum (3+)"], [("Resist Vacuum", 3)]),
        (["Resist Vacuum"], []),
        (["Mechanoid"], []),
        (["Spacesuit", "Spacer"], []),
    ],
)
def test_who_survives_without_air(abilities, dice):
    """SK-ABILITY-resist-vacuum, SK-ABILITY-spacer, SK-ABILITY-mechanoid"""
    robots = [thug(30, 20, kind=monster(abilities=["Mechanoid"])), model("k", hero("K", abilities=["Mechanoid"]), 5, 5)]
    scene = Scene(model("me", hero(hits=2, abilities=abilities), 10, 20), *robots, flags=["in-space"])
    end_turn(scene, *dice)
    assert scene["me"].hits == 2 - (("to wound", 5) in dice)


SCREAMER = hero("Mel", abilities=["Screamer"])


def test_a_scream_gives_a_friend_one_action_even_after_it_has_acted():
    """SK-ABILITY-screamer, SK-RULING-31"""
    scene = Scene(model("mel", SCREAMER, 13, 20), soldier(10, 24), thug(20, 20), *SPARES)
    scene.play(Move("soldier", at(10, 22)))
    scene.play(Move("mel", at(8, 20)), ("scream", 4))
    scene.refuses(Move("soldier", at(10, 30), run=True), "SK-ACTION-two")
    scene.play(Shoot("soldier", "rifle", "thug"), ("to hit", 1))
    scene.play(Move("mel", at(3, 20), run=True))
    assert scene["mel"].at == at(3, 20)


@pytest.mark.parametrize(("x", "dice"), [(12.99, []), (13, [("scream", 3)])])
def test_there_is_no_help_without_an_enemy_near_or_on_less_than_a_four(x, dice):
    """SK-ABILITY-screamer"""
    scene = Scene(model("mel", SCREAMER, x, 20), soldier(10, 24), thug(20, 20), *SPARES)
    scene.play(Move("mel", at(8, 20)), *dice)
    assert scene["mel"].at == at(8, 20)


def lifting(load, *helpers):
    down = model("load", load, 11, 20, stunned_in=1, prone=True)
    return Scene(soldier(10, 20), down, *(soldier(*spot, id=f"h{n}") for n, spot in enumerate(helpers)), *SPARES)


def test_one_carries_at_half_pace():
    """SK-STATUS-carry"""
    scene = lifting(hero())
    scene.play(Do("soldier", "carry:load:1"))
    scene.refuses(Move("soldier", at(6.99, 20)), "SK-MOVE-distance")
    scene.play(Move("soldier", at(7, 20)))
    assert touching(scene["soldier"], scene["load"])


def test_two_carry_at_full_pace_and_both_activate():
    """SK-STATUS-carry, SK-RULING-35"""
    scene = lifting(hero(), (12, 20))
    scene.play(Do("soldier", "carry:load:2"))
    scene.play(Move("soldier", at(4, 20)))
    assert touching(scene["soldier"], scene["load"])
    assert touching(scene["h0"], scene["load"])
    scene.refuses(Move("h0", at(4, 25)), "SK-TURN-once")


def test_a_big_model_needs_a_carrier_for_each_hit():
    """SK-STATUS-carry-big"""
    giant = hero("Giant", hits=2, abilities=["Large"])
    lifting(giant).refuses(Do("soldier", "carry:load:1"), "SK-STATUS-carry-big")
    scene = lifting(giant, (12, 20), (11, 21))
    scene.play(Do("soldier", "carry:load:2"))
    scene.refuses(Move("soldier", at(6.99, 20)), "SK-MOVE-distance")
    scene = lifting(giant, (12, 20), (11, 21))
    scene.play(Do("soldier", "carry:load:3"))
    scene.play(Move("soldier", at(4, 20)))


def looting(**changes):
    fallen = thug(11, 20, kind=monster("Gunner", weapons=[{**gun("Ray Gun"), "stock": True}]), status="down", hits=0)
    scene = Scene(model("me", hero(**changes), 10, 20), fallen, soldier(10, 23), thug(20, 20, id="foe"), *SPARES)
    scene.play(Do("me", "disarm:thug:ray-gun"))
    return scene


def test_the_aztecs_puzzle_over_an_advanced_gun():
    """Line 527. SK-WEAPON-tech, SK-RULING-18"""
    scene = looting(era="primitive")
    scene.refuses(Shoot("me", "ray-gun", "foe"), "SK-WEAPON-tech")
    scene.play(Do("me", "study:ray-gun"), ("Int test", 2, 2))
    assert modifiers(scene, "Int test") == {"SK-WEAPON-tech": -3}
    scene.play(Shoot("me", "ray-gun", "foe"), ("to hit", 4), ("to wound", 4))
    assert scene["foe"].status == "down"


def test_a_time_lord_needs_no_test():
    """SK-ABILITY-time-lord"""
    scene = looting(abilities=["Time Lord"])
    scene.play(Shoot("me", "ray-gun", "foe"), ("to hit", 1))
    assert "SK-SHOOT-hit" in scene.rules()


@pytest.mark.parametrize(("dice", "hurt"), [([("mishap", 3)], "me"), ([("mishap", 4), ("to wound", 4)], "soldier")])
def test_a_failure_hurts_the_holder_or_the_nearest_model(dice, hurt):
    """SK-WEAPON-mishap"""
    scene = looting()
    scene.play(Do("me", "study:ray-gun"), ("Int test", 3, 4), *dice)
    assert [id for id in ("me", "soldier", "foe") if scene[id].lost] == [hurt]
