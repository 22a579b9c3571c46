"""What a scenario's bans cover, when its orders are carried out, and how bystanders change hands."""

import pytest

from tests.skirmish.abilities.stage import staged
from tests.skirmish.fights import auton, end_turn, soldier, thug
from tests.skirmish.scene import Scene, at, model
from timescoop.skirmish.position.model import Thrall
from timescoop.skirmish.position.moves import Shoot

RULE = "SK-SCEN-snowcap-blizzard"
TRUCE = {"rule": RULE, "on": {"who": ["envoy"]}, "text": "Nobody may attack the envoy."}
FOG = {"rule": RULE, "beyond": "fog", "text": "The fog hides all beyond {n}."}
CLOCKS = [{"id": "fog", "name": "Fog", "start": 6}]


def banned(*others, bans, weapons=()):
    return staged(soldier(10, 20, *weapons), *others, scenario={"bans": bans, "clocks": CLOCKS})


def bystander(x, y, id="bob", **state):
    return model(id, "Civilian", x, y, tags=["Bystander"], **state)


def test_a_ban_on_attacking_one_model_leaves_the_rest_to_the_other_bans():
    near = thug(14, 23, "envoy", tags=["envoy"]), thug(14, 17)
    scene = banned(*near, thug(20, 20, "far"), bans=[TRUCE, FOG])
    assert "envoy" in scene.refuses(Shoot("soldier", "rifle", "envoy"), RULE)
    assert "fog" in scene.refuses(Shoot("soldier", "rifle", "far"), RULE)
    scene.play(Shoot("soldier", "rifle", "thug"), ("to hit", 1))


def test_a_shot_at_exactly_the_longest_distance_is_allowed():
    """SK-RULING-1"""
    scene = banned(thug(17, 20), bans=[FOG])
    scene.play(Shoot("soldier", "rifle", "thug"), ("to hit", 6), ("to wound", 6))
    assert scene["thug"].lost


def test_the_longest_distance_holds_for_a_throw_at_the_ground_too():
    """SK-SCEN-snowcap-blizzard"""
    scene = staged(
        model("me", "UNIT Soldier", 10, 20, options=["Petrol Bomb"]), scenario={"bans": [FOG], "clocks": CLOCKS}
    )
    assert 'beyond 6"' in scene.refuses(Shoot("me", "petrol-bomb", at=at(18, 20)), RULE)


@pytest.mark.parametrize("held", [{"captor": "soldier"}, {"thrall": Thrall("monsters", "SK-RULING-28")}])
def test_no_roll_is_made_for_a_bystander_who_is_a_captive_or_in_thrall(held):
    """SK-OWN-others-allegiance"""
    scene = Scene(
        soldier(2, 2),
        bystander(3, 2, side="monsters" if "captor" in held else "heroes", **held),
        auton(2, 45),
        auton(5, 45, "other"),
    )
    side = scene["bob"].side
    end_turn(scene)
    assert scene["bob"].side == side


def test_a_bystander_who_changes_hands_is_in_melee_with_an_old_friend_whom_it_touches():
    """SK-OWN-others-allegiance, SK-MELEE-contact"""
    scene = Scene(soldier(2, 2), bystander(3, 2), auton(2, 45))
    end_turn(scene, ("bystanders", 1), ("bystanders", 6))
    assert [(each.entrant, each.other) for each in scene.state.contacts] == [("bob", "soldier")]
