"""The limits of a fire, who rolls for it, and what a charge does to doors and walls."""

from fractions import Fraction

import pytest

from tests.skirmish.abilities.stage import offered, run
from tests.skirmish.abilities.test_minds import PSYCHIC
from tests.skirmish.fights import end_turn, hero, monster, throws, thug
from tests.skirmish.ground.places import GANTRY, hut
from tests.skirmish.rides import table, walker
from tests.skirmish.scene import at
from tests.skirmish.test_hazards import DOUSE, LODGE, PLANT, TOUGH, WOODS, alight, lit, lodge_hits, sapper, sizes
from timescoop.skirmish.abilities.hazards import danger, fire
from timescoop.skirmish.position.moves import Do, Move
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.rules import survey
from timescoop.skirmish.schema.cast import WeaponSpec

SHORT_FUSE = {"house_rules": ["short-fuse"]}


def lines(scene, rule):
    return [each.text for each in scene.events if each.rule == rule and not each.thrown]


def two_fires(state):
    lit(1, 10, 30)(state)
    lit(1)(state)


def loss_at(scene, x, y=20):
    return danger.expected_loss(scene.state, scene["walker"], survey.spots([at(x, y)]))[0]


def charge(*effects):
    return {
        "name": "Bomb",
        "range": "placed",
        "hit": 4,
        "str": 6,
        "kind": "explosive",
        "effects": ["Explosive", *effects],
    }


def test_a_fire_never_has_more_than_twelve_markers():
    """SK-FIRE-markers"""
    scene = table(prepare=lit(13, 24, 24))
    assert sizes(scene) == [12]
    end_turn(scene, ("spread", 1))
    assert sizes(scene) == [12]


@pytest.mark.parametrize(("x", "after"), [(23, [2]), (23.01, [1, 1])])
def test_a_flame_within_a_fires_reach_feeds_it(x, after):
    """SK-FIRE-markers, SK-RULING-1"""
    scene = table(prepare=lit(1))
    run(fire.light(scene.state, at(x, 20)))
    assert sizes(scene) == after


def test_what_cannot_be_hurt_does_not_catch_fire():
    """SK-FIRE-markers, SK-STAT-def-zero"""
    assert sizes(table(walker(10, 20, kind=hero("Ghost", 0)), prepare=alight(1))) == []


def test_a_fire_burns_nobody_while_its_model_is_off_the_table():
    """SK-RULING-37"""
    scene = table(walker(10, 20), walker(11, 20, "friend"), prepare=alight(1))
    scene.state.edit("walker", status="away")
    end_turn(scene)
    assert scene["friend"].playing


def test_a_fire_is_numbered_only_when_there_is_another():
    """SK-FIRE-fight"""
    assert offered(table(walker(25, 20), prepare=lit(1)), "walker")[DOUSE.deed].label == "Fight the fire"
    assert offered(table(walker(25, 20), prepare=two_fires), "walker")["douse:fire-2"].label == "Fight fire 2"


@pytest.mark.parametrize(("markers", "aloft", "left"), [(1, False, 6), (3, False, 6), (4, False, 5), (4, True, 6)])
def test_a_burning_model_harms_a_building_only_with_four_markers_and_from_the_ground(markers, aloft, left):
    """SK-FIRE-building"""
    scene = table(
        thug(19.4, 20, kind=monster(hits=8, move=0, morale=0), aloft=aloft), map=LODGE, prepare=alight(markers, "thug")
    )
    end_turn(scene, ("to wound", *[1] * markers), ("spread", 3))
    assert (lodge_hits(scene), bool(lines(scene, "SK-FIRE-building"))) == (left, left < 6)


def test_a_fire_is_rolled_for_by_the_side_of_the_model_that_is_burning():
    """SK-FIRE-spread"""
    scene = table(walker(19, 20), thug(22, 20, kind=TOUGH), prepare=alight(1, "thug"))
    end_turn(scene, ("to wound", 1), ("spread", 3))
    assert throws(scene, "spread")[0].seat == "monsters"


def test_a_firefighter_may_spend_luck_on_the_fires_roll():
    """SK-FIRE-spread, SK-FIRE-fight: with one helper it dies down on 5 or 6."""
    scene = table(thug(19, 20), walker(25, 20, kind=PSYCHIC), prepare=lit(1))
    scene.play(DOUSE)
    end_turn(scene, ("spread", 3), ("spread, again", 5), picks=["psychic"])
    (question,) = scene.asked
    assert (question.stake.about, question.stake.harmful) == ("walker", False)
    assert (question.outlook(0), question.outlook(1), sizes(scene)) == (0, Fraction(1, 3), [])


@pytest.mark.parametrize("burning", [thug(10, 20), walker(10, 20, "thug", stunned_in=1)])
def test_nobody_runs_blindly_in_the_enemys_phase_or_while_stunned(burning):
    """SK-FIRE-panic"""
    assert table(burning, prepare=alight(2, "thug"))["thug"].at == at(10, 20)


def test_water_exactly_two_inches_off_is_close_enough():
    """SK-FIRE-fight, SK-RULING-1"""
    pool = {"areas": [{"kind": "water", "points": [[27.5, 5], [30, 40]]}]}
    assert offered(table(walker(25, 20), prepare=lit(1), map=pool), "walker")[DOUSE.deed].chance() == Fraction(1, 2)


def test_a_torch_reaches_an_inch_and_a_half_and_takes_one_action():
    """SK-FIRE-markers, SK-RULING-39"""
    scene = table(walker(19, 20, options=["Flaming Torch"]), map=WOODS)
    scene.refuses(Do("walker", "kindle", at(21.01, 20)), "SK-FIRE-markers")
    scene.play(Do("walker", "kindle", at(21, 20)))
    assert (sizes(scene), scene.state.stack[-1].actions) == ([1], 1)


def test_a_torch_is_no_use_with_nothing_near_that_will_burn():
    """SK-FIRE-markers"""
    scene = table(walker(17.99, 20, options=["Flaming Torch"]), map=WOODS)
    assert "Nothing near will burn" in offered(scene, "walker")["kindle"].refusal


def test_a_model_plants_one_charge_a_turn():
    """SK-WEAPON-explosive"""
    scene = table(sapper())
    scene.play(PLANT)
    scene.refuses(PLANT, "SK-WEAPON-explosive")
    end_turn(scene)
    assert offered(scene, "walker")[PLANT.deed].refusal is None


def test_a_charge_with_one_use_is_gone_once_it_is_planted():
    """SK-WEAPON-explosive"""
    scene = table(walker(18, 20, kind=hero(weapons=[charge("Uses (1)")])))
    scene.play(Do("walker", "plant:bomb"))
    assert "plant:bomb" not in offered(scene, "walker")


def test_a_charge_that_was_picked_up_can_be_planted():
    """SK-WEAPON-explosive"""
    scene = table(walker(18, 20))
    scene.state.items["bomb"] = Item(
        "bomb", "Bomb", "weapon", (0, 0), "walker", weapon=WeaponSpec.model_validate(charge())
    )
    scene.play(Do("walker", "plant:bomb"))
    assert [each.at for each in scene.state.hazards.charges] == [at(18, 20)]


def test_an_incendiary_charge_sets_the_woods_alight():
    """SK-FIRE-markers, SK-RULING-32: the fire is rolled for in the same End phase."""
    scene = table(walker(20.2, 20, kind=hero(weapons=[charge("Incendiary")])), map=WOODS, **SHORT_FUSE)
    scene.play(Do("walker", "plant:bomb"))
    scene.state.edit("walker", at=at(10, 20))
    end_turn(scene, ("spread", 3))
    assert sizes(scene) == [1]


@pytest.mark.parametrize(("x", "die", "hits"), [(18, "1D6", 5), (17.8, "1D3", 3), (16, "1D3", 3)])
def test_a_charge_hits_a_locked_door_and_a_building_with_a_d6_within_two_inches_and_a_d3_within_four(x, die, hits):
    """SK-WEAPON-explosive, SK-RULING-17: a 5 is five hits on a D6, and three on a D3."""
    scene = table(sapper(x, 23), map=hut(hits=6, state="locked", **{"def": 3}), **SHORT_FUSE)
    scene.play(PLANT)
    scene.play(Move("walker", at(x - 6, 23)))
    end_turn(scene, ("number of hits", 1), ("to wound", 1), ("number of hits", 5))
    assert ([each.needs for each in throws(scene, "number of hits")], lodge_hits(scene)) == ([die, die], 6 - hits)


def test_the_loss_to_expect_close_to_a_charge_is_that_of_a_d6_of_hits():
    """SK-WEAPON-explosive. Str 6 needs 2+ against Def 3, so each hit spares it one time in six."""
    scene = table(sapper(10, 20), **SHORT_FUSE)
    scene.play(PLANT)
    assert loss_at(scene, 11) == pytest.approx(1 - sum(6**-hits for hits in range(1, 7)) / 6)


def test_a_charge_that_is_not_due_this_turn_is_less_to_fear():
    now, later = table(sapper(10, 20), **SHORT_FUSE), table(sapper(10, 20))
    for scene in (now, later):
        scene.play(PLANT)
    assert 0 < loss_at(later, 11) < loss_at(now, 11)


@pytest.mark.parametrize(("state", "loss"), [({}, 3 / 4), ({"level": 1}, 0), ({"aloft": True}, 0)])
def test_the_loss_to_expect_between_two_fires_is_from_both_and_only_on_the_ground(state, loss):
    """SK-FIRE-damage. Each has one marker, which wounds Def 3 on 4+."""
    scene = table(walker(12, 21.5, **state), map=GANTRY, prepare=lit(1, 20, 21.5))
    run(fire.light(scene.state, at(22, 21.5)))
    assert loss_at(scene, 21, 21.5) == pytest.approx(loss)


def test_a_fire_costs_a_model_with_more_hits_a_smaller_share_of_them():
    """SK-FIRE-damage: half a Hit, of four."""
    assert loss_at(table(walker(10, 20, kind=hero(hits=4)), prepare=lit(1)), 22) == pytest.approx(1 / 8)


def test_help_and_water_count_for_one_turn_only():
    """SK-FIRE-fight"""
    scene = table(walker(25, 20), prepare=lit(1), flags=["water-to-hand"])
    scene.play(DOUSE)
    end_turn(scene, ("spread", 3))
    end_turn(scene, ("spread", 5))
    assert sizes(scene) == [1]


def test_a_torch_bearer_is_told_who_would_be_in_the_flames():
    """SK-FIRE-damage: one marker reaches an inch."""
    scene = table(walker(19, 20, options=["Flaming Torch"]), thug(22.5, 20), thug(21, 21.6, "clear"), map=WOODS)
    assert offered(scene, "walker")["kindle"].perform.preview(at(21, 20)).notes == ("thug would be in the flames.",)


def test_what_cannot_be_hurt_has_nothing_to_fear_from_a_fire():
    """SK-STAT-def-zero"""
    assert loss_at(table(walker(10, 20, kind=hero("Ghost", 0)), prepare=lit(1)), 22) == 0
