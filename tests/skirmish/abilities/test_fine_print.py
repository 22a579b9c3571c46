"""The limits of special rules: who they leave out, and when they stop."""

from fractions import Fraction

import pytest

from tests.skirmish.abilities.monsters.lair import MISS, beast, deed, lair, man
from tests.skirmish.abilities.stage import offered, run, staged
from tests.skirmish.fights import (
    HEROES_FIRST,
    end_turn,
    gun,
    hero,
    locked,
    monster,
    needs,
    offers,
    soldier,
    strikers,
    throws,
    thug,
)
from tests.skirmish.rides import area, car, drive, rider, table, walker
from tests.skirmish.scene import Scene, at, model
from timescoop.skirmish.abilities.hazards import fire
from timescoop.skirmish.abilities.monsters.movellans import PACK
from timescoop.skirmish.abilities.monsters.programs import Program, install
from timescoop.skirmish.abilities.vehicles import seats
from timescoop.skirmish.board.measure import apart
from timescoop.skirmish.position.moves import Do, End, FightNow, Move, Shoot
from timescoop.skirmish.position.things import Device, Item
from timescoop.skirmish.rules import control, mending, wounds
from timescoop.skirmish.rules.stat_tests import stat

PASSES = ("Int test", 3, 4)


def running(program, *others, robot=None):
    return lair(beast("Servitor", **robot or {}), *others, prepare=lambda state: install(state, "it", program))


def test_invulnerability_greater_than_the_str_voids_the_attack_even_against_def_one():
    """SK-ABILITY-invulnerable"""
    for rating in (3, 4):
        ghost = monster(defence=1, abilities=[f"Invulnerable ({rating})"])
        scene = staged(model("me", hero(weapons=[gun()], morale=0), 10, 20), thug(20, 20, kind=ghost))
        scene.play(Shoot("me", "gun", "thug"), ("to hit", 6))
        assert scene.events[-1].text == "It has no effect."


def test_the_stunned_are_sure_to_be_captured():
    """SK-RULING-36"""
    scene = lair(thug(20, 20), man(19, state={"stunned_in": 1}), prepare=locked(("thug", "man")))
    assert deed(scene, "thug", "capture:man").chance() == 1


def test_an_escaper_has_one_action_and_no_more():
    """SK-CAPTURE-freed"""
    scene = staged(model("me", hero(weapons=[gun()]), 19, 20, captor="thug"), thug(20, 20))
    scene.play(Do("me", "break-free"), ("opposed test", 6), ("opposed test", 1), picks=["Hold back"])
    scene.refuses(Shoot("me", "gun", "thug", aim=True), "SK-ACTION-two")


def test_a_scream_is_answered_first_by_a_friend_who_can_shoot():
    """SK-ABILITY-screamer"""
    cast = model("mel", hero("Mel", abilities=["Screamer"]), 14, 20), model("ben", hero(), 12, 20), soldier(10, 22)
    scene = staged(*cast, thug(20, 20))
    scene.play(Move("mel", at(14, 18)), ("scream", 4))
    assert offers(scene.asked[0]) == ["soldier", "ben"]


def test_a_device_can_be_sabotaged_only_in_an_enemys_hands_and_at_arms_length():
    """SK-ABILITY-sabotage"""
    cast = man(10, abilities=["Sabotage"]), man(9, id="friend"), thug(11, 20), thug(30, 20, "far")
    held = {
        id: Item(id, id, "device", (0, 0), id, device=Device("weapon", "Man", 900, 4))
        for id in ("friend", "thug", "far")
    }
    scene = staged(*cast, prepare=lambda state: state.items.update(held))
    assert [id for id in offered(scene, "man") if id.startswith("sabotage:")] == ["sabotage:thug"]


@pytest.mark.parametrize(("faces", "condition"), [((3, 4), "working"), ((4, 4), "broken"), ((6, 6), "ruined")])
def test_a_sabotaged_vehicle_is_mended_by_an_int_test_and_ruined_by_a_twelve(faces, condition):
    """SK-ABILITY-sabotage, SK-ABILITY-repair"""
    scene = table(car(), walker(12, 20, kind=hero(abilities=["Repair"])))
    scene.play(Move("walker", at(12, 20)))
    scene.play(Do("walker", "sabotage:car"), PASSES)
    end_turn(scene)
    scene.play(Do("walker", "mend:car"), ("Int test", *faces))
    assert mending.condition(scene["car"]) == condition


def test_a_flyer_falls_where_it_is_only_if_it_is_stunned_in_the_air():
    """SK-ABILITY-flyer, SK-FALL-damage"""
    stunner, bird = hero(weapons=[gun(effects=["Stuns"])]), monster(abilities=["Flyer"], defence=3, hits=3)
    for aloft, fall in ((False, []), (True, [("to wound", 1, 1)])):
        scene = staged(model("me", stunner, 18, 20), thug(20, 20, kind=bird, aloft=aloft))
        scene.play(Shoot("me", "gun", "thug"), ("to hit", 6), ("to stun", 6), *fall)
        assert (scene["thug"].at, scene["thug"].aloft, "SK-ABILITY-flyer" in scene.rules()) == (
            at(20, 20),
            False,
            aloft,
        )


def test_bad_air_is_a_str_two_hit():
    """SK-ABILITY-resist-vacuum, SK-RULING-39"""
    robots = [
        model(f"{side}-robot", kind(side, abilities=["Mechanoid"]), x, 5)
        for x, side, kind in ((5, "a", hero), (40, "b", monster))
    ]
    scene = Scene(man(20), *robots, flags=["poison-gas"])
    end_turn(scene, ("to wound", 1))
    assert needs(scene, "to wound") == ["5+"]


def test_a_burning_rider_does_not_run_wild():
    """SK-FIRE-panic"""
    scene = table(car(), rider(), prepare=lambda state: list(fire.ignite(state, "driver", 2)))
    assert "SK-FIRE-panic" not in scene.rules()


def test_a_hunter_closes_on_the_nearest_of_its_quarry_and_may_strike_anyone_who_closes_with_it():
    """SK-OWN-servitor-hunt, SK-CAST-RULING-19"""
    scene = running(Program("destroy"), man(14), man(32, id="far"))
    scene.refuses(Move("it", at(23, 20)), "SK-OWN-servitor-hunt")
    scene.play(Move("it", at(17, 17)))
    assert scene["it"].at == at(17, 17)

    scene = running(Program("destroy", "far"), man(19, agi=1), man(32, id="far"))
    locked(("man", "it"))(scene.state)
    scene.play(FightNow("it"), MISS, MISS)
    assert sorted(strikers(scene)) == ["it", "man"]


def test_a_protector_whose_ward_has_fallen_goes_where_it_likes():
    """SK-OWN-servitor-protect"""
    scene = running(Program("protect", "thug"), thug(22, 20, status="casualty", hits=0))
    scene.play(Move("it", at(16, 20)))
    assert scene["it"].at == at(16, 20)


def test_a_servitor_that_is_stunned_does_not_go_after_its_quarry():
    """SK-OWN-servitor-program, SK-STATUS-stunned"""
    scene = running(Program("destroy"), man(10), robot={"stunned_in": 1})
    end_turn(scene)
    assert scene["it"].at == at(20, 20)


def test_only_one_with_the_skill_can_shut_a_servitor_down_and_only_a_repairer_in_contact_reprograms_a_voc():
    """SK-OWN-servitor-program, SK-OWN-voc-principle"""
    cast = beast("Servitor"), man(19), beast("Voc", 30, id="voc"), man(27, id="far", abilities=["Repair"])
    scene = lair(*cast, man(31, id="near"), acting="heroes")
    assert deed(scene, "man", "sabotage:it") is None
    assert [deed(scene, id, "mend:program:voc") for id in ("far", "near")] == [None, None]


def test_the_myrka_shocks_no_friend_when_others_fight():
    """SK-OWN-myrka-charge"""
    cast = beast("Myrka"), thug(20, 21.5, "friend"), thug(30, 20), man(29)
    scene = lair(*cast, prepare=locked(("man", "thug")))
    scene.play(FightNow("thug"), MISS, MISS)
    assert "SK-OWN-myrka-charge" not in scene.rules()


def test_a_second_patch_of_web_lies_beside_the_first():
    """SK-OWN-yeti-web"""
    scene = lair(beast("Yeti"), beast("Yeti", 20, 30, id="b"), man(17, hits=2), man(17, 30, id="other", hits=2))
    for yeti, victim in (("it", "man"), ("b", "other")):
        scene.play(Shoot(yeti, "web-gun", victim), ("to hit", 4), ("to wound", 2))
    assert len(scene.state.scenery.patches) == 2


def test_a_driver_can_leave_the_wheel_for_the_guns_on_the_ground():
    """SK-RULING-34"""
    scene = table(car(kind="Tank"), rider(), rider("gunner"), thug(20, 20))
    assert "man-guns" not in offered(scene, "gunner")
    scene.play(Do("driver", "man-guns"))
    scene.play(Shoot("driver", "machine-gun", "thug"), ("to hit", 1, 1, 1))
    assert needs(scene, "to hit") == ["4+"]


def test_a_land_rover_does_not_fly():
    """SK-VEHICLE-air-move"""
    assert {"drive", "take-off"} & set(offered(table(car(), rider()), "driver")) == {"drive"}


def test_nobody_gets_out_on_top_of_someone_else_or_with_no_move():
    """SK-VEHICLE-board, SK-RULING-2, SK-STAT-move-zero"""
    scene = table(car(), rider(), rider("statue", hero("Statue", move=0)), walker(10, 23))
    scene.refuses(drive(10, 23, deed="leave"), "SK-RULING-2")
    scene.refuses(drive(10, 17.5, deed="leave", by="statue"), "SK-STAT-move-zero")


def test_an_infiltrator_who_drives_at_someone_is_exposed():
    """SK-RULING-29, SK-VEHICLE-dodge"""
    spy = hero("Spy", abilities=["Infiltrator"], morale=0)
    scene = table(car(), rider(kind=spy), thug(16, 20, kind=monster(morale=0)))
    scene.play(drive(20, 20), ("Agi test", 1))
    assert not scene["driver"].disguised


def test_a_helicopter_cannot_land_in_woods():
    """SK-VEHICLE-air-move"""
    scene = table(car(kind="Helicopter", aloft=True), rider(aloft=True), map={"areas": [area("woods", 15, 30)]})
    scene.refuses(drive(20, 20, deed="land"), "SK-VEHICLE-air-move")


def test_a_cybermats_surprise_lowers_def_and_nothing_else():
    """SK-OWN-cybermat-surprise"""
    scene = lair(beast("Cybermat", 22), man(19))
    scene.play(Move("it", at(20, 20)))
    assert [stat(scene.state, scene["man"], name) for name in ("Def", "Agi")] == [3 - 1, 3]


def test_a_stunned_flyer_comes_down_beside_whoever_is_underneath():
    """SK-ABILITY-flyer, SK-RULING-2"""
    stunner, bird = hero(weapons=[gun(effects=["Stuns"])]), monster(abilities=["Flyer"], hits=3)
    below = thug(20, 20, "below", kind=monster("Ogron"))
    scene = staged(model("me", stunner, 15, 20), thug(20, 20, kind=bird, aloft=True), below)
    scene.play(Shoot("me", "gun", "thug"), ("to hit", 6), ("to stun", 6), ("to wound", 1, 1))
    assert apart(scene["thug"].at, scene["below"].at) >= 100


@pytest.mark.parametrize(("gap", "hits"), [(2, 6), (2.01, 3)])
def test_high_explosive_gives_a_dies_worth_of_hits_within_two_inches_and_half_beyond(gap, hits):
    """SK-WEAPON-explosive, SK-RULING-17"""
    scene = table(walker(20, 20, options=["High Explosive"]), house_rules=["short-fuse"])
    scene.play(Do("walker", "plant:high-explosive"))
    (charge,) = scene.state.hazards.charges
    scene.play(Move("walker", (charge.at[0] - charge.radius - 50 - round(100 * gap), charge.at[1])))
    scene.play(End())
    scene.play(End(), ("number of hits", 6), ("to wound", *[1] * hits), *HEROES_FIRST)
    assert len(throws(scene, "to wound")[0].faces) == hits


def test_a_power_pack_is_refitted_where_its_movellan_fell_and_altered_only_by_an_inventor():
    """SK-OWN-movellan-reprogram, SK-CAST-RULING-18"""
    pack = Item(f"{PACK}it", "power pack", "part", (0, 0), "man")
    cast = beast("Movellan", status="casualty", hits=0), man(10)
    scene = lair(*cast, acting="heroes", prepare=lambda state: state.items.update({pack.id: pack}))
    assert deed(scene, "man", "alter-pack:it") is None
    assert "where it fell" in deed(scene, "man", "refit-pack:it").refusal


def test_a_servitors_first_program_is_free_only_in_the_first_turn():
    """SK-OWN-servitor-program"""
    scene = lair(beast("Servitor"), prepare=lambda state: setattr(state, "turn", 2))
    change = deed(scene, "it", "program:destroy")
    assert (change.actions, change.chance()) == (1, Fraction(1, 2))


def test_a_guard_that_is_near_its_post_and_a_hunter_that_has_fired_stay_where_they_are():
    """SK-OWN-servitor-guard, SK-OWN-servitor-hunt"""
    guard = running(Program("guard", points=(at(24, 20),)))
    hunter = running(Program("destroy"), man(10))
    hunter.play(Shoot("it", "blaster", "man"), MISS)
    for scene in (guard, hunter):
        scene.play(End())
        assert scene["it"].at == at(20, 20)


def test_one_move_through_two_webs_is_one_hit():
    """SK-OWN-yeti-web, SK-CAST-RULING-20"""
    cast = beast("Yeti"), beast("Yeti", 20, 22, id="b"), man(15), man(15, 21.6, id="other")
    scene = lair(*cast, man(12, 20.8, id="walker", hits=3))
    for yeti, victim in (("it", "man"), ("b", "other")):
        scene.play(Shoot(yeti, "web-gun", victim), ("to hit", 6), ("to wound", 6))
    scene.play(End())
    scene.play(Move("walker", at(15, 20.8)), ("rough going", 6), ("to wound", 2))
    assert scene["walker"].hits == 2


def test_one_who_gets_out_faces_the_way_that_it_is_told_and_the_driver_keeps_the_wheel():
    """SK-VEHICLE-board, SK-MOVE-facing"""
    scene = table(car(), rider(), rider("mate"))
    scene.play(drive(10, 23, 135, deed="leave", by="mate"))
    assert (scene["mate"].facing, seats.driver(scene.state, scene["car"]).id) == (135, "driver")


def test_a_rider_who_is_taken_over_is_in_melee_with_the_others_aboard():
    """SK-RULING-28, SK-MELEE-contact"""
    scene = table(car(), rider(), rider("mate"))
    run(control.seize(scene.state, "mate", "monsters", "SK-ABILITY-hypnotise"))
    assert [{each.entrant, each.other} for each in scene.state.contacts] == [{"mate", "driver"}]


def test_a_helicopter_whose_pilot_is_stunned_careers_on_and_crashes_on_nobody_who_has_left_the_table():
    """SK-VEHICLE-air-crash, SK-VEHICLE-swerve: half its speed of 16, and then nothing."""
    swerves = [(why, face) for speed in (3, 1, 1) for why, face in (("steering", 3), ("speed", speed))]
    scene = table(
        car(kind="Helicopter", aloft=True),
        rider(aloft=True),
        walker(18, 23, status="escaped"),
        prepare=lambda state: run(wounds.stun(state, "driver")),
        dice=[*swerves, ("number of hits", 1), ("to wound", 1)],
    )
    scene.match.dice.check_used_up()
    assert (scene["car"].at, scene["car"].present, scene["driver"].aboard) == (at(18, 20), False, None)
