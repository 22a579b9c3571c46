import pytest

from tests.skirmish.scene import Scene, at, model, profile
from tests.skirmish.sets import FOE, HUMAN, THUG, crowd, initiative, left
from timescoop.engine.errors import NotYourTurn
from timescoop.skirmish.position.frames import Step
from timescoop.skirmish.position.moves import End, Move, Shoot

STATUE = profile("Statue", "hero", move=0)


def first_turn(state):
    state.turn, state.order, state.stack[:] = 0, (), [Step("turn")]


def test_each_side_acts_in_turn_and_then_a_new_turn_begins():
    """SK-TURN-phases"""
    scene = Scene(model("ben", HUMAN, 10, 10), FOE)
    with pytest.raises(NotYourTurn):
        scene.play(End(), side="monsters")

    scene.play(End(), side="heroes")
    assert (scene.state.turn, scene.match.due()) == (1, ["monsters"])
    scene.play(End(), *initiative(6, 1))
    assert (scene.state.turn, scene.match.due()) == (2, ["heroes"])


@pytest.mark.parametrize(("dice", "first"), [((4, 3), "heroes"), ((3, 4), "monsters")])
def test_the_higher_die_acts_first(dice, first):
    """SK-TURN-initiative"""
    scene = Scene(model("ben", HUMAN, 10, 10), FOE, prepare=first_turn, dice=initiative(*dice))

    assert scene.match.due() == [first]


@pytest.mark.parametrize(("was_first", "was_second"), [("heroes", "monsters"), ("monsters", "heroes")])
def test_a_tie_goes_to_the_side_that_was_second(was_first, was_second):
    """SK-TURN-tie"""
    scene = Scene(model("ben", HUMAN, 10, 10), FOE, acting=was_first)
    scene.play(End())
    scene.play(End(), *initiative(3, 3))

    assert scene.match.due() == [was_second]


def test_a_tie_on_the_first_turn_is_rolled_again():
    """SK-RULING-7"""
    dice = (*initiative(2, 2), *initiative(5, 5), *initiative(6, 1))
    scene = Scene(model("ben", HUMAN, 10, 10), FOE, prepare=first_turn, dice=dice)

    scene.match.dice.check_used_up()
    assert scene.match.due() == ["heroes"]


def test_ten_daleks_have_five_activations_and_thirteen_rebels_seven():
    """SK-TURN-activations: the book's example at line 196."""
    scene = Scene(*crowd(13), *crowd(10, THUG, "dalek", y=40), acting="monsters")
    assert left(scene) == 5

    scene.play(End())
    assert left(scene) == 7


def test_stunned_and_fallen_models_are_not_counted():
    """SK-TURN-not-counted"""
    stunned = crowd(2, name="stunned", y=6, stunned_in=1, prone=True)
    scene = Scene(*crowd(4), *stunned, model("dead", HUMAN, 9, 9, status="casualty"), FOE)

    assert left(scene) == 2
    scene.refuses(Move("stunned0", at(2, 8)), "SK-STATUS-stunned")
    scene.refuses(Move("dead", at(9, 10)), "SK-DAMAGE-casualty")


def test_a_loss_during_the_phase_leaves_the_count_alone():
    """SK-TURN-count-fixed: five models have three activations, and keep them when a grenade fells one."""
    thrower = model("thrower", "UNIT Soldier", 10, 20, weapons=["Grenade"])
    scene = Scene(thrower, model("unlucky", HUMAN, 13, 20), *crowd(3), FOE)

    scene.play(Shoot("thrower", "grenade", at=at(13, 20.2)), ("to hit", 6), ("to wound", 6))

    assert scene["unlucky"].status == "down"
    assert left(scene) == 2


def test_a_phase_with_nothing_left_to_do_ends_with_a_line_in_the_log():
    scene = Scene(model("ben", "UNIT Soldier", 10, 10), model("foe", THUG, 20, 10))

    events = scene.play(Shoot("ben", "rifle", "foe", aim=True), ("to hit", 1))

    assert scene.match.due() == ["monsters"]
    assert "Heroes: nobody else can act, so the Action phase ends." in [event.text for event in events]


@pytest.mark.parametrize(
    "hero",
    [model("ben", HUMAN, 10, 10, stunned_in=1, prone=True), model("ben", STATUE, 10, 10)],
    ids=["stunned", "unarmed and immobile"],
)
def test_a_side_that_can_only_pass_is_not_prompted(hero):
    scene = Scene(hero, FOE)

    assert scene.match.due() == ["monsters"]
    assert any("nobody else can act" in event.text for event in scene.events)


def test_a_fixed_gun_is_prompted_only_while_it_has_a_shot():
    turret = profile("Turret", "hero", move=0, weapons=[{"name": "Rifle", "range": 24, "hit": 4, "str": 3}])
    assert Scene(model("gun", turret, 2, 2), FOE).match.due() == ["monsters"]

    scene = Scene(model("gun", turret, 36, 46), FOE)
    scene.play(Shoot("gun", "rifle", "foe"), ("to hit", 1), side="heroes")
    assert scene.match.due() == ["monsters"]


def test_the_fallen_leave_the_table_as_the_turn_ends():
    """SK-RULING-32"""
    scene = Scene(*crowd(2), model("ben", HUMAN, 10, 10, status="down", hits=0), FOE)
    scene.play(End())
    assert scene["ben"].status == "down"

    scene.play(End(), *initiative(6, 1))
    assert scene["ben"].status == "casualty"
