import pytest

from tests.skirmish.scene import Scene, at, model, profile
from tests.skirmish.sets import FOE, HUMAN, THUG, crowd, initiative, left
from timescoop.skirmish.position.moves import Do, End, FightNow, Move, Shoot
from timescoop.skirmish.position.state import Contact


def step(scene, id, **how):
    x, y = scene[id].at
    return scene.play(Move(id, (x, y + 10)), **how)


def engage(state):
    state.contacts = (Contact("ben", "foe", barrier=False),)


def offered(scene):
    """The followers on offer in each question of the last move."""
    return [{pick.label for pick in question.choice.picks} - {"Nobody"} for question in scene.asked]


def test_a_model_acts_once_a_turn_and_finishes_before_the_next_begins():
    """SK-TURN-once"""
    scene = Scene(*crowd(6), FOE)
    step(scene, "extra0")
    step(scene, "extra1")

    scene.refuses(Move("extra0", at(2, 4)), "SK-TURN-once")
    scene.play(End())
    scene.play(End(), *initiative(6, 1))
    step(scene, "extra0")
    assert scene["extra0"].at == at(2, 2.2)


def test_no_model_begins_once_the_activations_are_spent():
    """SK-TURN-activations"""
    scene = Scene(*crowd(2), FOE)
    step(scene, "extra0")

    scene.refuses(Move("extra1", at(4, 4)), "SK-TURN-activations")


def test_a_side_moves_only_its_own_models():
    scene = Scene(model("ben", HUMAN, 10, 10), FOE)

    assert "not yours" in scene.refuses(Move("foe", at(45, 45)), "SK-TURN-once")
    assert "Did you mean 'ben'?" in scene.refuses(Move("benn", at(10, 11)), "SK-TURN-once")
    assert "cannot do 'fly'" in scene.refuses(Do("ben", "fly"), "SK-ACTION-standard")


def test_a_model_may_move_twice_but_has_no_third_action():
    """SK-ACTION-two, SK-ACTION-repeat"""
    scene = Scene(model("ben", HUMAN, 10, 10), FOE)
    scene.play(Move("ben", at(16, 10)))
    scene.play(Move("ben", at(16, 16)))

    assert scene["ben"].at == at(16, 16)
    scene.refuses(Move("ben", at(16, 17)), "SK-ACTION-two")


def test_the_master_misses_and_may_move_away_but_not_fire_again():
    """SK-ACTION-repeat: the book's example at line 206."""
    master = profile("Master", "monster", weapons=[{"name": "Eliminator", "range": 8, "hit": 3, "str": 6}])
    scene = Scene(model("master", master, 10, 10), model("civilian", HUMAN, 18, 10), acting="monsters")

    scene.play(Shoot("master", "eliminator", "civilian"), ("to hit", 1))
    scene.refuses(Shoot("master", "eliminator", "civilian"), "SK-SHOOT-eligible")
    scene.play(Move("master", at(4, 10)))

    assert (scene["civilian"].hits, scene["master"].at) == (1, at(4, 10))


def test_the_brigadier_moves_four_models_with_two_activations():
    """SK-ABILITY-leader: the book's example at line 190."""
    scene = Scene(model("brig", "Brigadier", 4, 6), *crowd(3, "UNIT Soldier"), FOE)
    assert left(scene) == 2

    step(scene, "brig", picks=["extra0", "extra1"])
    step(scene, "extra0")
    step(scene, "extra1")
    assert left(scene) == 1
    step(scene, "extra2")

    assert left(scene) == 0
    assert [scene[f"extra{index}"].at[1] for index in range(3)] == [210, 210, 210]


def test_followers_are_those_within_six_inches_before_the_leader_moves():
    """SK-ABILITY-leader, SK-RULING-8, SK-RULING-1: 7" between centres is 6" between bases."""
    near, far = model("near", "UNIT Soldier", 3, 10), model("far", "UNIT Soldier", 17.01, 10)
    scene = Scene(model("brig", "Brigadier", 10, 10), near, far, FOE)

    scene.play(Move("brig", at(15, 10)))

    assert offered(scene) == [{"near"}]
    step(scene, "near")
    assert left(scene) == 1


def test_a_follower_acts_even_when_no_activations_are_left():
    scene = Scene(model("brig", "Brigadier", 4, 6), *crowd(1, "UNIT Soldier"), FOE)
    step(scene, "brig")
    step(scene, "extra0")

    assert (left(scene), scene["extra0"].at) == (0, at(2, 2.1))


def test_a_leader_who_follows_brings_nobody():
    """SK-RULING-8"""
    boss = profile("Boss", "hero", abilities=["Leader (1)"])
    scene = Scene(model("first", boss, 4, 6), model("second", boss, 6, 6), *crowd(2), FOE)
    step(scene, "first", picks=["second"])
    step(scene, "second")

    assert scene.asked == []
    step(scene, "extra0")
    assert left(scene) == 0


def test_a_model_that_has_acted_or_is_stunned_cannot_follow():
    stunned = model("stunned", "UNIT Soldier", 6, 6, stunned_in=1, prone=True)
    scene = Scene(model("brig", "Brigadier", 4, 6), stunned, *crowd(2, "UNIT Soldier"), FOE)
    step(scene, "extra0")
    step(scene, "brig")

    assert offered(scene) == [{"extra1"}]


@pytest.mark.parametrize(
    ("abilities", "unique", "follows"),
    [
        (["UNIT Rank (3)"], True, True),
        (["UNIT Rank (4)"], False, True),
        (["UNIT Rank (4)"], True, False),
        (["UNIT Rank (5)"], False, False),
        (["Civilian"], False, True),
        ([], False, False),
    ],
)
def test_the_brigadier_leads_only_lower_ranks_and_civilians(abilities, unique, follows):
    """SK-OWN-unit-rank"""
    other = profile("Other", "hero", abilities=abilities, unique=unique)
    scene = Scene(model("brig", "Brigadier", 4, 6), model("other", other, 6, 6), model("foe", THUG, 40, 40))
    step(scene, "brig")

    assert offered(scene) == [{"other"}] * follows


def test_an_engaged_model_spends_an_action_to_break_away_before_it_moves():
    """SK-MELEE-break, SK-RULING-13: the foe faces away, and so gets no parting blow."""
    scene = Scene(model("ben", HUMAN, 10, 10), model("foe", THUG, 11, 10), prepare=engage)
    scene.refuses(Move("ben", at(4, 10)), "SK-MELEE-break")
    scene.play(Do("ben", "break-away"))
    scene.refuses(Move("ben", at(2, 10), run=True), "SK-ACTION-two")
    scene.play(Move("ben", at(4, 10)))

    assert (scene["ben"].at, scene.state.contacts) == (at(4, 10), ())


def test_a_model_that_has_fought_does_no_more_in_that_phase():
    """SK-MELEE-spent"""
    scene = Scene(model("ben", HUMAN, 10, 10), model("foe", THUG, 11, 10), *crowd(1), prepare=engage)
    scene.play(FightNow("ben"), ("to hit", 1))

    scene.refuses(Do("ben", "break-away"), "SK-MELEE-spent")


def test_three_jammed_models_cannot_act_and_use_up_two_activations():
    """SK-INVENT-jammed-cost"""
    jammed = crowd(3, "Auton", "jammed", y=40, jam="due")
    scene = Scene(*jammed, *crowd(3, "Auton", "auton", y=30), *crowd(1), acting="monsters")

    assert left(scene) == 1
    scene.refuses(Move("jammed0", at(2, 42)), "SK-INVENT-jammed-cost")
