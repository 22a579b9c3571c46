"""Who may join in an invention, and what the players are told of it. Lengths are inches."""

from dataclasses import replace
from fractions import Fraction

import pytest

from tests.skirmish.abilities.stage import offered, staged
from tests.skirmish.fights import SPARES, auton, end_turn, hero, locked, modifiers, monster, soldier, thug
from tests.skirmish.rules.test_inventing import ALONE, DOCTOR, LAB, RAY, armed, at_work, counter, invented
from tests.skirmish.scene import Scene, at, model
from timescoop.skirmish.position.moves import Do, End, Shoot
from timescoop.skirmish.position.things import Device, Item

BOFFIN = hero("Boffin", int=9, abilities=["Invent"])
INVENTOR = model("doctor", BOFFIN, 10, 20)


def aide(x, y):
    return model("aide", hero("Aide", abilities=["Invent"]), x, y)


def test_either_of_two_laboratories_will_do():
    """SK-INVENT-place"""
    shed = {"name": "Shed", "lab": True, "points": [[30, 30], [34, 34]]}
    scene = Scene(INVENTOR, auton(20, 20), *SPARES, map={"buildings": [shed, *LAB["buildings"]]})
    assert offered(scene, "doctor")["invent"].refusal is None


def test_with_no_enemy_in_view_nothing_new_can_be_begun():
    """SK-INVENT-subject, SK-RULING-29"""
    scene = Scene(INVENTOR, thug(20, 20, kind=monster(abilities=["Infiltrator"])), map=LAB)
    assert "no enemy in view" in scene.refuses(ALONE, "SK-INVENT-breakthrough")


@pytest.mark.parametrize(("y", "teams"), [(22, ["invent-together", "invent"]), (22.01, ["invent"])])
def test_a_helper_at_the_laboratory_must_also_be_within_three_inches_of_the_head(y, teams):
    """SK-INVENT-team, SK-RULING-25"""
    scene = at_work(model("doctor", BOFFIN, 10, 18), aide(10, y))
    assert [id for id in offered(scene, "doctor") if "invent" in id] == teams


@pytest.mark.parametrize(
    ("progress", "label", "aim"),
    [(None, "Invent", "for a breakthrough"), (7, "Build the invention (7 of 15)", "to finish this turn")],
)
def test_the_action_says_how_far_the_work_has_got(progress, label, aim):
    """SK-INVENT-progress"""
    deed = offered(at_work(INVENTOR, progress=progress), "doctor")["invent"]
    assert (deed.label, deed.aim) == (label, aim)


def test_after_a_failure_the_chance_shown_is_still_that_of_a_breakthrough():
    """SK-INVENT-breakthrough: three dice make 9 or less 81 times in 216."""
    scene = at_work(INVENTOR)
    scene.play(ALONE, ("breakthrough", 6, 6, 6))
    end_turn(scene)
    assert offered(scene, "doctor")["invent"].chance() == Fraction(81, 216)


def test_an_artifact_and_a_counter_each_add_under_their_own_rule():
    """SK-INVENT-artifact, SK-INVENT-counter-use"""
    crystal = Item("crystal", "Crystal", "artifact", (0, 0), "doctor", invention_bonus=2)
    scene = at_work(INVENTOR, items=[crystal, counter("doctor")])
    scene.play(ALONE, ("breakthrough", 4, 4, 4))
    assert modifiers(scene, "breakthrough") == {"SK-INVENT-artifact": 2, "SK-INVENT-counter-use": 1}


@pytest.mark.parametrize(("face", "finished", "last"), [(2, 0, "SK-INVENT-progress"), (3, 1, "SK-INVENT-ready")])
def test_exactly_fifteen_finishes_it_for_luck_and_for_the_log(face, finished, last):
    """SK-INVENT-ready, SK-ABILITY-luck. From 12, a 3 or more is needed."""
    scene = at_work(DOCTOR, progress=12)
    scene.play(ALONE, ("progress", face))
    (asked,) = scene.asked
    assert (asked.stake.harmful, asked.outlook(0), asked.outlook(1)) == (False, finished, Fraction(4, 6))
    assert [rule for rule in scene.rules() if rule.startswith("SK-INVENT")][-1] == last


@pytest.mark.parametrize("holder", [aide(10, 24.01), soldier(10, 22, id="aide")], ids=["far off", "no inventor"])
def test_a_counter_held_outside_the_team_cannot_reroll_the_result(holder):
    """SK-INVENT-counter-use"""
    scene = at_work(INVENTOR, holder, progress=15, items=[counter("aide")])
    end_turn(scene, ("invention", 2), ("weakness", 1))
    assert scene.asked == []


def test_a_result_is_kept_unless_the_player_spends_the_counter():
    """SK-INVENT-counter-use, SK-INVENT-weakness"""
    scene = at_work(INVENTOR, progress=15, items=[counter("doctor")])
    end_turn(scene, ("invention", 2), ("weakness", 4))
    assert list(scene.state.items) == ["counter"]
    assert "Auton models now have -2 Def against shooting." in [event.text for event in scene.events]


@pytest.mark.parametrize(("face", "rule"), [(4, "SK-INVENT-jammer"), (6, "SK-INVENT-weapon")])
def test_the_roll_for_a_devices_range_cites_its_own_rule(face, rule):
    scene = invented(("invention", face), ("range", 1, 2, 3))
    assert [each.rule for each in scene.events if each.thrown and each.thrown.why == "range"] == [rule]


@pytest.mark.parametrize(("face", "name"), [(4, "Jammer 2"), (6, "Invented Weapon")])
def test_a_second_device_of_a_kind_is_numbered_and_the_first_is_kept(face, name):
    """SK-INVENT-holder"""
    first = Item("jammer", "Jammer", "device", (0, 0), "doctor", device=Device("jammer", "Auton", 500, 2))
    scene = at_work(INVENTOR, progress=15, items=[first])
    end_turn(scene, ("invention", face), ("range", 1, 2, 3))
    assert [item.name for item in scene.state.held_by("doctor")] == ["Jammer", name]


def test_a_wide_jammer_is_told_target_by_target():
    """SK-INVENT-jammer-variable"""
    scene = invented(("invention", 5), ("strength", 3), models=[auton(15, 25, "second")])
    scene.play(Shoot("doctor", "wide jammer", "auton"), ("to hit", 3), ("to hit", 3))
    told = [event.text.split(",")[0] for event in scene.events if " fires " in event.text]
    assert told == ["doctor fires the Wide Jammer at second", "doctor fires the Wide Jammer at auton"]


def test_an_invented_weapon_is_mended_only_when_broken_and_from_beside_it():
    """SK-INVENT-weapon-fault"""
    scene = armed(soldier(10, 21), soldier(10, 26, id="far"))
    assert "mend:invented-weapon" not in offered(scene, "soldier")
    scene.play(RAY, ("to hit", 1))
    assert ["mend:invented-weapon" in offered(scene, id) for id in ("soldier", "far")] == [True, False]


def test_an_invented_weapon_fired_into_melee_does_nothing_to_another_race():
    """SK-INVENT-subject, SK-SHOOT-melee-monster"""

    def prepare(state):
        locked(("soldier", "brute"))(state)
        device = Device("weapon", state.models["soldier"].card.profile.race, 1800, 4)
        state.items["ray"] = Item("ray", "Ray", "device", (0, 0), "thug", device=device)

    scene = staged(soldier(14, 20), thug(14, 21, "brute"), thug(20, 20), acting="monsters", prepare=prepare)
    scene.play(Shoot("thug", "ray", "soldier"), ("to hit", 4), ("who is struck", 6))
    assert (scene["soldier"].hits, scene["brute"].hits) == (1, 1)


@pytest.mark.parametrize("state", [{"stunned_in": 1}, {"kind": monster(move=0)}], ids=["stunned", "Move 0"])
def test_a_jammed_model_that_cannot_walk_does_not_stagger(state):
    """SK-INVENT-jammed, SK-STAT-move-zero"""
    scene = staged(thug(20, 20, jam="due", **state))
    scene.play(End())
    assert (scene["thug"].at, scene["thug"].jam) == (at(20, 20), "jammed")


@pytest.mark.parametrize(("kind", "rule"), [("counter", "SK-INVENT-counter-take"), ("prize", "SK-ACTION-free")])
def test_picking_a_thing_up_cites_the_rule_for_its_kind(kind, rule):
    scene = at_work(INVENTOR, items=[replace(counter(None), kind=kind)])
    scene.play(Do("doctor", "take:counter"))
    assert [event.rule for event in scene.events if "picks up" in event.text] == [rule]


def test_a_counter_that_is_kept_adds_nothing_and_is_still_held():
    """SK-INVENT-counter-use"""
    scene = at_work(INVENTOR, items=[counter("doctor")])
    scene.play(ALONE, ("breakthrough", 4, 4, 4), picks=["Keep it"])
    assert (modifiers(scene, "breakthrough"), list(scene.state.items)) == ({}, ["counter"])
