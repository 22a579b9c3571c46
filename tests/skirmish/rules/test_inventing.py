from dataclasses import replace

import pytest

from tests.skirmish.fights import (
    HEROES_FIRST,
    SPARES,
    auton,
    end_turn,
    hero,
    modifiers,
    needs,
    reserves,
    soldier,
    strikers,
    throws,
    thug,
)
from tests.skirmish.scene import NORTH, SOUTH, Scene, at, model, profile
from timescoop.engine.errors import IllegalMove
from timescoop.skirmish.position.frames import Step
from timescoop.skirmish.position.moves import Do, End, Move, Place, Shoot
from timescoop.skirmish.position.state import Project
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.rules import victory

LAB = {"buildings": [{"name": "Barn", "lab": True, "points": [[4, 18], [8, 18], [8, 22], [4, 22]]}]}
DOCTOR, ADRIC, NYSSA = (
    model("doctor", "Doctor", 10, 20),
    model("adric", "Adric", 10, 22),
    model("nyssa", "Nyssa", 10, 18),
)
ALONE, TOGETHER = Do("doctor", "invent"), Do("doctor", "invent-together")


def at_work(*models, progress=None, items=(), **more):
    def prepare(state):
        state.items.update({item.id: item for item in items})
        if progress is not None:
            state.sides["heroes"] = replace(state.sides["heroes"], project=Project("Auton", "doctor", 0, progress))

    return Scene(*models, auton(20, 20), *SPARES, map=LAB, prepare=prepare, **more)


def progress(scene):
    return scene.state.sides["heroes"].project.progress


def counter(holder, id="counter"):
    return Item(id, "Invention counter", "counter", at(11, 20), holder, invention_bonus=1)


def test_the_doctor_adric_and_nyssa_break_through_and_then_make_seven_progress():
    """Lines 611 and 631. SK-ABILITY-invent, SK-INVENT-breakthrough, SK-INVENT-team, SK-INVENT-cost,
    SK-INVENT-subject, SK-INVENT-progress, SK-INVENT-progress-team
    """
    scene = at_work(DOCTOR, ADRIC, NYSSA)
    scene.play(TOGETHER, ("breakthrough", 3, 4, 5))
    assert (needs(scene, "breakthrough"), progress(scene)) == (["14 or less"], 0)
    assert scene.state.sides["heroes"].project.subject == "Auton"
    for id in ("doctor", "adric", "nyssa"):
        with pytest.raises(IllegalMove):
            scene.play(Move(id, at(12, 20)))
    end_turn(scene)
    scene.play(TOGETHER, ("progress", 3, 6), picks=["Add 1", "Roll another die"])
    assert progress(scene) == 7


def test_the_cleverest_heads_the_team_whoever_starts_and_three_can_help():
    """SK-INVENT-team, SK-RULING-25"""
    more = model("liz", "Liz", 11.2, 21), model("travers", profile("Travers", "hero", abilities=["Invent"]), 11.2, 19)
    scene = at_work(DOCTOR, ADRIC, NYSSA, *more, *reserves("hero", 9)[3:])
    scene.play(Do("adric", "invent-together"), ("breakthrough", 6, 6, 4))
    assert (needs(scene, "breakthrough"), progress(scene)) == (["16 or less"], 0)


def test_a_failed_breakthrough_is_tried_again_in_a_later_turn():
    """SK-INVENT-breakthrough"""
    scene = at_work(DOCTOR, ADRIC)
    scene.play(ALONE, ("breakthrough", 3, 4, 4))
    assert progress(scene) is None
    scene.refuses(Do("adric", "invent"), "SK-INVENT-breakthrough")
    end_turn(scene)
    scene.play(ALONE, ("breakthrough", 3, 3, 4))
    assert progress(scene) == 0


def test_inventing_needs_the_workshop_and_a_whole_activation():
    """SK-INVENT-place, SK-INVENT-cost"""
    scene = at_work(model("doctor", "Doctor", 11.51, 20))
    assert 'within 3" of the Barn' in scene.refuses(ALONE, "SK-INVENT-breakthrough")
    scene.play(Move("doctor", at(11.5, 20)))
    scene.refuses(ALONE, "SK-ACTION-two")


def test_the_energy_unit_helps_once_and_is_kept():
    """SK-OWN-nestene-energy-unit, SK-INVENT-artifact"""
    scene = at_work(DOCTOR, items=[Item("unit", "Energy Unit", "prize", (0, 0), "doctor", invention_bonus=1)])
    scene.play(ALONE, ("breakthrough", 3, 4, 4))
    assert (modifiers(scene, "breakthrough"), progress(scene)) == ({"SK-OWN-nestene-energy-unit": 1}, 0)
    end_turn(scene)
    scene.play(ALONE, ("progress", 4))
    assert (progress(scene), scene.state.items["unit"].holder) == (4, "doctor")


def test_a_team_spends_one_counter_a_turn():
    """SK-INVENT-counter-use"""
    scene = at_work(DOCTOR, progress=3, items=[counter("doctor"), counter("doctor", "spare")])
    scene.play(ALONE, ("progress", 4))
    assert (progress(scene), list(scene.state.items)) == (8, ["spare"])


def test_picking_up_a_counter_takes_an_action():
    """SK-INVENT-counter-take"""
    scene = at_work(DOCTOR, items=[counter(None)])
    scene.play(Do("doctor", "take:counter"))
    assert scene.state.items["counter"].holder == "doctor"
    scene.refuses(ALONE, "SK-ACTION-two")


def test_an_invention_is_ready_in_the_turn_after_it_reaches_fifteen():
    """SK-INVENT-ready"""
    scene = at_work(DOCTOR, progress=12)
    scene.play(ALONE, ("progress", 2))
    end_turn(scene)
    scene.play(ALONE, ("progress", 1))
    assert scene.state.items == {}
    end_turn(scene, ("invention", 4), ("range", 1, 1, 1))
    assert (list(scene.state.items), scene.state.sides["heroes"].project) == (["jammer"], None)


def test_a_counter_held_by_a_helper_rerolls_the_result():
    """SK-INVENT-counter-use"""
    scene = at_work(DOCTOR, ADRIC, progress=15, items=[counter("adric")])
    end_turn(scene, ("invention", 3), ("invention", 4), ("range", 1, 1, 1), picks=["roll again"])
    assert list(scene.state.items) == ["jammer"]


def invented(*dice, models=()):
    scene = at_work(DOCTOR, *models, progress=15)
    end_turn(scene, *dice)
    return scene


@pytest.mark.parametrize(("result", "face", "needed"), [(2, 3, "3+"), (2, 4, "2+"), (3, 6, "4+")])
def test_a_weakness_lowers_def_against_its_kind_of_attack_for_the_whole_side(result, face, needed):
    """SK-INVENT-result, SK-INVENT-weakness, SK-INVENT-holder, SK-INVENT-subject"""
    others = soldier(14, 24), soldier(14, 30, id="jones"), thug(20, 30)
    scene = invented(("invention", result), ("weakness", face), models=others)
    scene.play(Shoot("soldier", "rifle", "auton"), ("to hit", 6), ("Plastic", 1), ("to wound", 1))
    assert needs(scene, "to wound") == [needed]
    scene.play(Shoot("jones", "rifle", "thug"), ("to hit", 6), ("to wound", 1))
    assert needs(scene, "to wound") == ["4+"]


def test_a_weakness_in_melee_lets_a_soldier_kill_an_auton():
    """SK-INVENT-weakness"""
    scene = invented(("invention", 3), ("weakness", 1), models=[soldier(15, 20)])
    scene.play(Move("soldier", at(19, 20)))
    scene.play(End(), ("to hit", 4), ("Plastic", 1), ("to stun", 3))
    assert scene["auton"].hits == 0


def test_the_achilles_heel_is_placed_by_both_sides_and_breaks_the_enemy_when_reached():
    """SK-INVENT-heel-place, SK-INVENT-heel-effect, SK-RULING-26"""
    scene = at_work(DOCTOR, progress=15)
    scene.play(End())
    scene.play(End(), ("invention", 1))
    scene.refuses(Place(at(10, 32.5)), "SK-INVENT-heel-place")
    scene.play(Place(at(10, 33)), ("leeway", 1, 2))
    scene.refuses(Place(at(10, 36.01)), "SK-INVENT-heel-place", side="monsters")
    scene.play(Place(at(10, 30)), *HEROES_FIRST, side="monsters")
    scene.play(Move("doctor", at(10, 29), run=True))
    scene.play(End())
    scene.play(End(), ("Morale test", 3, 3), *HEROES_FIRST)
    assert needs(scene, "Morale test") == ["6 or less"]
    assert ("SK-VP-wiped-out", 2) in [(score.rule, score.vp) for score in victory.scores(scene.state, "heroes")]
    end_turn(scene)
    assert throws(scene, "Morale test") == []


def test_a_jammer_works_unseen_on_two_and_leaves_an_auton_helpless_for_a_phase():
    """SK-INVENT-jammer, SK-INVENT-jammer-use, SK-INVENT-holder, SK-INVENT-jammed, SK-INVENT-jammed-cost,
    SK-ABILITY-controlled, SK-OWN-auton-uncontrolled, SK-RULING-27, SK-CAST-RULING-13
    """
    others = auton(2, 20, "hidden"), auton(10, 29.01, "far"), thug(14, 14), soldier(2, 25, facing=SOUTH)
    scene = invented(("invention", 4), ("range", 1, 3, 4), models=others)
    scene.refuses(Shoot("doctor", "jammer", "far"), "SK-SHOOT-range")
    scene.refuses(Shoot("doctor", "jammer", "thug"), "SK-INVENT-jammer")
    scene.play(Shoot("doctor", "jammer", "hidden"), ("to hit", 2))
    scene.refuses(Shoot("doctor", "sonic screwdriver", "auton"), "SK-SHOOT-eligible")
    scene.play(Move("soldier", at(2, 21)))
    scene.play(End(), ("to hit", 1), ("to hit", 1))
    assert (scene.state.stack[-1].total, scene.state.stack[-1].left) == (4, 3)
    scene.refuses(Do("hidden", "break-away"), "SK-INVENT-jammed-cost")
    scene.play(End(), ("Plastic", 1), ("to stun", 2), *HEROES_FIRST)
    assert (strikers(scene), needs(scene, "to stun"), scene["hidden"].jam) == (["soldier"], ["3+"], "none")


def test_a_variable_jammer_of_three_tries_every_enemy_within_fifteen_on_three():
    """Line 654. SK-INVENT-jammer-variable, SK-INVENT-jammed-cost"""
    others = auton(26, 20, "edge"), auton(10, 36.01, "far"), auton(15, 25, "b"), auton(15, 15, "lucky")
    scene = invented(("invention", 5), ("strength", 3), models=others)
    scene.play(Shoot("doctor", "wide jammer", "auton"), *[("to hit", face) for face in (3, 6, 2, 3)])
    assert [each.id for each in scene.state.models.values() if each.jam == "due"] == ["edge", "b", "auton"]
    scene.play(End())
    assert (scene.state.stack[-1].total, scene.state.stack[-1].left) == (4, 2)


def test_a_jammed_model_with_a_mind_of_its_own_staggers_at_random():
    """SK-INVENT-jammed"""
    scene = Scene(soldier(10, 20), thug(20, 20, jam="due"), *SPARES)
    scene.play(End(), ("distance", 4), ("direction", NORTH))
    assert scene["thug"].at == at(20, 24)
    scene.refuses(Move("thug", at(20, 20)), "SK-INVENT-jammed-cost")


RAY, MEND = Shoot("doctor", "invented weapon", "auton"), "mend:invented-weapon"


def armed(*models):
    return invented(("invention", 6), ("range", 6, 6, 6), models=models)


def test_an_invented_weapon_takes_a_hit_with_no_save_or_damage_roll():
    """SK-INVENT-weapon"""
    scene = armed()
    scene.play(RAY, ("to hit", 4))
    assert (needs(scene, "to hit"), scene["auton"].hits) == (["4+"], 0)


@pytest.mark.parametrize(
    ("who", "faces", "needed", "condition"),
    [
        ("doctor", (5, 5), 10, "working"),
        ("doctor", (5, 6), 10, "broken"),
        ("doctor", (6, 6), 10, "ruined"),
        ("soldier", (2, 3), 5, "working"),
    ],
)
def test_an_invented_weapon_breaks_on_a_one_until_it_is_mended(who, faces, needed, condition):
    """SK-INVENT-weapon-fault, SK-ABILITY-repair"""
    scene = armed(soldier(10, 21))
    scene.play(RAY, ("to hit", 1))
    assert scene.state.items["invented-weapon"].device.condition == "broken"
    scene.play(Do(who, MEND), ("Int test", *faces))
    assert needs(scene, "Int test") == [f"{needed} or less"]
    assert scene.state.items["invented-weapon"].device.condition == condition


def test_repair_takes_an_action_is_tried_once_a_turn_and_restores_a_machines_hit():
    """SK-ABILITY-repair, SK-ABILITY-repair-mechanoid, SK-TEST-cost"""
    scene = at_work(DOCTOR, model("k9", hero("K9", hits=3, abilities=["Mechanoid"]), 11, 20, hits=1))
    scene.play(Do("doctor", "mend:k9"), ("Int test", 5, 6))
    scene.refuses(Do("doctor", "mend:k9"), "SK-ABILITY-repair")
    scene.refuses(Move("doctor", at(10, 30), run=True), "SK-ACTION-two")
    end_turn(scene)
    scene.play(Do("doctor", "mend:k9"), ("Int test", 5, 5))
    assert scene["k9"].hits == 2


def test_among_three_sides_the_heel_is_the_inventors_to_reach_and_breaks_the_race_that_was_studied():
    """SK-INVENT-heel-place, SK-INVENT-heel-effect, SK-INVENT-subject"""

    def finished(state):
        state.sides["heroes"] = replace(state.sides["heroes"], project=Project("Auton", "doctor", 0, 15))
        state.push(Step("invented", "heroes"))

    others = thug(40, 40), auton(40, 10, side="autons")
    scene = Scene(DOCTOR, *others, *SPARES, prepare=finished, dice=[("invention", 1)])
    scene.play(Place(at(10, 33)), ("leeway", 1, 2))
    scene.play(Place(at(10, 30)), side="autons")
    scene.play(Move("doctor", at(10, 29), run=True))
    assert [id for id, side in scene.state.sides.items() if side.heel != "safe"] == ["autons"]
