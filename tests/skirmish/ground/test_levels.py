from fractions import Fraction

import pytest

from tests.skirmish.fights import club, gun, locked, needs, throws
from tests.skirmish.ground.places import BUNKER, GANTRY, foe, hero, hut, offered, seen, staged, tower
from tests.skirmish.scene import at
from timescoop.skirmish.board.codes import CLEAR, HIDDEN, PARTIAL, SCREENED
from timescoop.skirmish.board.measure import apart
from timescoop.skirmish.position.moves import Do, FightNow, Move, Shoot
from timescoop.skirmish.rules import ranges, survey

UP = {"level": 1}


def test_a_ladder_takes_one_move_action_for_one_level_and_no_farther():
    """SK-MOVE-climb"""
    scene = staged(hero(9, 21.5), map=GANTRY)
    scene.play(Do("hero", "climb:ladder-1"))
    assert scene["hero"].level == 1
    assert apart(scene["hero"].at, at(10, 21.5)) <= 50
    assert (scene.state.stack[-1].actions, scene.state.stack[-1].moves) == (1, 1)
    scene.play(Do("hero", "return:ladder-1"))
    assert scene["hero"].level == 0


def test_a_ladder_is_offered_only_to_those_beside_it_and_upright():
    assert "climb:ladder-1" not in offered(staged(hero(8.4, 21.5), map=GANTRY))
    lying = staged(hero(9, 21.5, state={"prone": True}), map=GANTRY)
    assert "stand up" in lying.refuses(Do("hero", "climb:ladder-1"), "SK-MOVE-climb")


def test_a_model_that_cannot_run_cannot_both_walk_and_climb():
    """SK-RULING-9"""
    scene = staged(hero(5, 21.5, abilities=["Slow"]), map=GANTRY)
    scene.play(Move("hero", at(9, 21.5)))
    assert "run" in scene.refuses(Do("hero", "climb:ladder-1"), "SK-MOVE-climb")


def test_a_hatch_costs_one_move_and_lets_a_queue_through_without_overlap():
    """SK-CAST-RULING-22"""
    scene = staged(hero(30, 31), hero(31, 30, id="next"), map=BUNKER)
    scene.play(Do("hero", "climb:hatch-1"))
    scene.play(Do("next", "climb:hatch-1"))
    assert scene["hero"].at == at(40, 18)
    assert 100 <= apart(scene["next"].at, at(40, 18)) <= 110


def test_a_guard_on_the_hatch_does_not_seal_it():
    scene = staged(hero(30, 31), foe(40, 18), map=BUNKER)
    scene.play(Do("hero", "climb:hatch-1"))
    assert apart(scene["hero"].at, at(40, 18)) < 150


def test_a_model_on_a_deck_keeps_to_it_and_passes_over_those_below():
    scene = staged(hero(12, 21.5, state=UP), foe(15, 21.5), map=GANTRY)
    assert "edge" in scene.refuses(Move("hero", at(12, 19)), "SK-RULING-2")
    scene.play(Move("hero", at(15, 21.5)))
    assert (scene["hero"].at, scene.state.contacts) == (scene["foe"].at, ())


def test_a_drop_ends_a_move_and_the_models_turn():
    """SK-MOVE-drop, SK-FALL-damage: Str 3 against Def 3 needs 4+."""
    scene = staged(hero(12, 21.5, state=UP, hits=2), map=GANTRY)
    scene.play(Move("hero", at(17, 20.5)))
    assert offered(scene)["drop"].chance() == Fraction(1, 2) + Fraction(1, 2) * Fraction(1, 2)
    scene.play(Do("hero", "drop"), ("Agi test", 4), ("to wound", 4))
    assert (scene["hero"].level, scene["hero"].hits, scene["hero"].prone) == (0, 1, False)
    assert scene["hero"].at[1] < 2000
    scene.refuses(Move("hero", at(17, 18)), "SK-TURN-once")


def test_nobody_drops_two_levels_by_choice():
    staged(hero(12, 20.5, state={"level": 2}), map=tower(2)).refuses(Do("hero", "drop"), "SK-MOVE-drop")


def struck(level, *dice, y=20.5, hits=5):
    """The foe is hit in melee and not wounded; `dice` are what follows."""
    up = {"level": level}
    scene = staged(
        hero(15, y, state=up, weapons=[club(kind="blade")], agi=5),
        foe(16, y, state=up, hits=hits, str=0),
        map={"decks": [{"points": [[10, 20], [30, 30]], "level": level}]},
        prepare=locked(("hero", "foe")),
    )
    scene.play(FightNow("hero", all_or_nothing=False), ("to hit", 6), ("to wound", 1), *dice)
    return scene


@pytest.mark.parametrize(("y", "dice"), [(21.51, ()), (21.5, [("Agi test", 3)])])
def test_a_blow_within_an_inch_of_the_edge_brings_an_agi_test(y, dice):
    """SK-FALL-edge"""
    assert struck(1, *dice, y=y)["foe"].level == 1


@pytest.mark.parametrize(("level", "needed"), [(1, "4+"), (2, "3+"), (3, "2+")])
def test_each_level_fallen_adds_a_hit_and_a_point_of_str(level, needed):
    """SK-FALL-damage, SK-FALL-prone, SK-RULING-6: the book's table is 1, 2 and 3 hits at Str 3, 4 and 5."""
    scene = struck(level, ("Agi test", 4), ("Agi test", 4), ("to wound", *[6] * level))
    assert needs(scene, "to wound")[-1] == needed
    assert (scene["foe"].level, scene["foe"].hits, scene["foe"].prone) == (0, 5 - level, level > 1)
    assert scene.state.contacts == ()


def test_a_good_landing_takes_a_level_off():
    """SK-FALL-soften"""
    scene = struck(2, ("Agi test", 4), ("Agi test", 3), ("to wound", 4))
    assert (needs(scene, "to wound")[-1], scene["foe"].hits, scene["foe"].prone) == ("4+", 4, False)


def test_a_fall_softened_to_nothing_does_no_harm():
    """SK-FALL-zero"""
    scene = struck(1, ("Agi test", 4), ("Agi test", 3))
    assert (scene["foe"].level, scene["foe"].hits, len(throws(scene, "to wound"))) == (0, 5, 1)
    assert "SK-FALL-zero" in scene.rules()


def test_a_model_that_has_fallen_cannot_shoot_that_turn():
    """SK-SHOOT-eligible"""
    scene = staged(hero(10, 10, weapons=[gun()], state={"marks": ("fell",)}), foe(15, 10))
    assert "fallen" in scene.refuses(Shoot("hero", "gun", "foe"), "SK-MOVE-climb")


def test_height_counts_in_range():
    """SK-RULING-1: 4" across and 3" up."""
    scene = staged(hero(15, 20.5, state=UP), foe(15, 15.5), map=GANTRY)
    assert ranges.distance(scene["hero"], scene["foe"]) == 500


@pytest.mark.parametrize(("target", "result"), [((15, 22), HIDDEN), ((15, 10), CLEAR)])
def test_a_deck_hides_those_right_under_it(target, result):
    assert seen(staged(hero(15, 21, state=UP), foe(*target), map=GANTRY)) == result


@pytest.mark.parametrize(("y", "result"), [(20.5, CLEAR), (22, PARTIAL), (25, HIDDEN)])
def test_from_below_a_model_is_hidden_more_the_farther_back_it_stands(y, result):
    """An eye 1.2" up at y = 15 sees over the edge (3" up at y = 20) to 3.6" at y = 21.67 and 4.2" at y = 23.33."""
    deck = {"decks": [{"points": [[10, 20], [30, 30]]}]}
    assert seen(staged(hero(15, 15), foe(15, y, state=UP), map=deck)) == result


@pytest.mark.parametrize(("wall", "result"), [(17, CLEAR), (12, HIDDEN)])
def test_a_ray_from_above_clears_a_wall_only_while_it_is_over_three_inches_up(wall, result):
    """The ray drops from 4.2" to 1.2" over 10.5", so it is 3" up at y = 16.3."""
    walls = {"walls": [{"points": [[5, wall], [25, wall]]}]}
    assert seen(staged(hero(15, 20.5, state=UP), foe(15, 10), map=GANTRY | walls)) == result


def test_nobody_sees_in_through_a_roof():
    deck = {"decks": [{"points": [[16, 20], [19.5, 26]], "level": 3}]}
    assert seen(staged(hero(19, 23, state={"level": 3}), foe(24, 23), map=hut() | deck)) == HIDDEN


@pytest.mark.parametrize(("state", "result"), [({}, CLEAR), (UP, SCREENED)])
def test_only_a_body_at_the_height_of_the_ray_screens(state, result):
    others = hero(20, 21, id="other", state=state), foe(25, 21, state=UP)
    assert seen(staged(hero(15, 21, state=UP), *others, map=GANTRY)) == result


def test_a_blast_stays_on_its_own_level():
    """SK-RULING-16"""
    scene = staged(hero(5, 5), foe(15, 21, state=UP), foe(15, 21, id="below"), map=GANTRY)
    centre = survey.spots([at(15, 21)])
    safe = [[survey.sheltered(scene.state, centre, scene[id], level)[0] for id in ("foe", "below")] for level in (0, 1)]
    assert safe == [[True, False], [False, True]]
