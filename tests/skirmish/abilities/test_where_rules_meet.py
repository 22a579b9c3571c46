"""Captives, loads, riders and minds, where two rules bear on one model."""

import pytest

from tests.skirmish.fights import SPARES, club, end_turn, gun, hero, locked, monster, soldier, throws, thug
from tests.skirmish.ground.places import GANTRY
from tests.skirmish.rides import area, car, deed, drive, rider, table, walker
from tests.skirmish.scene import EAST, Scene, at, model
from timescoop.skirmish.board.measure import touching
from timescoop.skirmish.position.model import Thrall
from timescoop.skirmish.position.moves import Do, End, FightNow, Move, Shoot
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.rules import arms, deeds, wounds
from timescoop.skirmish.rules.activation import activation_of

BRUTE = monster("Brute", morale=0, str=5, weapons=[club(str=5)])
GUNNER = monster("Sniper", morale=0, weapons=[gun()])
MESMERIST = monster("Mesmerist", morale=0, abilities=["Hypnotise"])
MEDIC = hero("Medic", morale=0, abilities=["Medic"])
MAGNET = hero("Magnet", morale=0, abilities=["Monster Magnet"])
LUCKY = hero("Lucky", morale=0, hits=3, abilities=["Luck (1)"])
STILL = ("opposed test", 6), ("opposed test", 1)


def on_offer(scene, id):
    return [each.id for each in deeds.offered(scene.state, scene[id], activation_of(scene.state, scene[id].side, id))]


def felling(*ids, then=None):
    def prepare(state):
        for id in ids:
            list(wounds.wound(state, id, state.models[id].hits))
        if then:
            then(state)

    return prepare


def test_a_rider_must_get_out_to_capture_one_who_is_on_foot():
    scene = table(car(), rider(), rider("guard"), thug(12, 20), prepare=locked(("thug", "guard")))
    assert "get out" in scene.refuses(Do("guard", "capture:thug"), "SK-CAPTURE-strength")


def test_one_who_is_captured_by_a_fellow_rider_stays_aboard_even_in_the_air():
    turned = rider("turned", side="monsters", thrall=Thrall("heroes", "SK-ABILITY-hypnotise"))
    aloft = car(kind="Helicopter", aloft=True)
    scene = table(aloft, rider(), rider("guard"), turned, prepare=locked(("turned", "guard")))
    scene.play(Do("guard", "capture:turned"), *STILL)
    assert (scene["turned"].captor, scene["turned"].aloft) == ("guard", True)
    assert scene["turned"].aboard == scene["guard"].aboard


@pytest.mark.parametrize("burden", [{"captor": "walker"}, {"stunned_in": 1}])
def test_nobody_takes_off_or_jumps_down_with_a_captive_or_a_load(burden):
    flyer = walker(20, 20.6, kind=hero("Bird", morale=0, abilities=["Flyer"]), level=1)
    scene = Scene(flyer, thug(21, 20.6, level=1, **burden), *SPARES, map=GANTRY)
    rule = "SK-CAPTURE-escort" if "captor" in burden else "SK-STATUS-carry"
    if "captor" not in burden:
        scene.play(Do("walker", "carry:thug:1"))
    scene.refuses(Do("walker", "take-off", at(20, 25)), rule)
    scene.refuses(Do("walker", "drop"), rule)


def test_a_captor_who_is_knocked_off_an_edge_lets_go():
    captor = walker(20, 20.6, kind=hero("Tough", defence=9, morale=0, agi=1), level=1)
    foe = thug(19, 20.6, "foe", EAST, kind=monster("Quick", morale=0, agi=6, weapons=[club()]), level=1)
    held = thug(21, 20.6, level=1, captor="walker")
    scene = Scene(captor, foe, held, *SPARES, map=GANTRY, prepare=locked(("foe", "walker")))
    scene.play(FightNow("walker"), ("to hit", 6), ("Agi test", 6), ("Agi test", 1))
    assert (scene["walker"].level, scene["thug"].level, scene["thug"].captor) == (0, 1, None)


def test_a_captor_who_goes_where_its_captive_cannot_follow_loses_it():
    swimmer = walker(9, 20, kind=hero("Fish", move=12, morale=0, abilities=["Aquatic"]))
    scene = Scene(swimmer, thug(8, 20, captor="walker"), *SPARES, map={"areas": [area("water", 10, 30)]})
    scene.play(Move("walker", at(20, 20)))
    assert (scene["thug"].captor, scene["thug"].at) == (None, at(8, 20))


def test_a_captive_who_dodges_a_car_stays_with_its_captor():
    scene = table(car(), rider(), walker(15, 22.2), thug(15, 21.2, captor="walker"))
    scene.play(drive(20, 20), ("Agi test", 1), picks=["right"])
    assert touching(scene["thug"], scene["walker"])


def test_a_yield_to_a_weapon_uses_up_the_captors_blow():
    foes = thug(20, 20), thug(19, 21, "other")
    prepare = locked(("thug", "soldier"), ("other", "soldier"))
    scene = Scene(soldier(19, 20), *foes, *SPARES, prepare=prepare)
    scene.play(FightNow("soldier", target="thug", to_capture=True), picks=["Yield"])
    scene.play(FightNow("soldier"), ("to hit", 1))
    assert [thrown.seat for thrown in throws(scene, "to hit")] == ["monsters"]


def test_nobody_has_to_strike_a_stunned_foe():
    scene = Scene(soldier(19, 20), thug(20, 20, stunned_in=1), *SPARES, prepare=locked(("soldier", "thug")))
    scene.play(FightNow("soldier"), picks=["Hold back"])
    assert scene["thug"].hits == 1


def test_the_master_may_hypnotise_his_own_captive():
    scene = Scene(thug(20, 20, kind=MESMERIST), walker(19, 20, captor="thug"), *SPARES, acting="monsters")
    scene.play(Do("thug", "hypnotise:walker"), ("Int test", 6, 6))
    assert (scene["walker"].side, scene["walker"].captor) == ("monsters", None)


def test_a_thrall_that_falls_is_its_own_sides_patient_again():
    thrall = walker(11, 20, side="monsters", thrall=Thrall("heroes", "SK-ABILITY-hypnotise", "thug"))
    models = walker(10, 20, "medic", MEDIC), thrall, thug(20, 20, kind=MESMERIST)
    scene = Scene(*models, *SPARES, prepare=felling("walker"))
    scene.play(Do("medic", "treat:walker"), ("first aid", 4))
    assert (scene["walker"].side, scene["walker"].thrall, scene["walker"].stunned) == ("heroes", None, True)


def test_one_in_the_air_is_out_of_reach_of_a_gaze_a_medic_and_a_leader():
    """SK-VEHICLE-air-aloft: the height counts as 8 inches."""
    aloft = car(kind="Helicopter", aloft=True), rider(kind=hero("Pilot", hits=2), hits=1)
    assert "hypnotise:driver" not in on_offer(table(*aloft, thug(11, 20, kind=MESMERIST), acting="monsters"), "thug")
    assert "treat:driver" not in on_offer(table(*aloft, walker(11, 20, kind=MEDIC)), "walker")
    scene = table(*aloft, walker(11, 20, kind=hero("Chief", abilities=["Leader (1)"])))
    scene.play(Move("walker", at(12, 20)))
    assert "SK-ABILITY-leader" not in scene.rules()


def test_a_medic_cannot_reach_through_the_door_of_the_tardis():
    inside = car(kind="TARDIS"), rider(kind="Doctor", hits=1)
    assert "treat:driver" not in on_offer(table(*inside, walker(11.5, 20, kind=MEDIC)), "walker")


def test_a_rider_who_falls_is_carried_on_and_revived_in_its_seat():
    scene = table(car(), rider(), rider("medic", MEDIC), rider("hurt"), prepare=felling("hurt"))
    scene.play(drive(20, 20))
    scene.play(Do("medic", "treat:hurt"), ("first aid", 4))
    assert (scene["hurt"].aboard, scene["hurt"].stunned) == (scene["medic"].aboard, True)


def test_a_medic_beside_a_vehicle_lifts_out_a_rider_that_it_revives():
    scene = table(car(), rider(), rider("hurt"), walker(12, 20, "medic", MEDIC), prepare=felling("hurt"))
    scene.play(Do("medic", "treat:hurt"), ("first aid", 4))
    assert (scene["hurt"].aboard, touching(scene["hurt"], scene["medic"])) == (None, True)


@pytest.mark.parametrize("state", [{"prone": True}, {"aboard": "car"}])
def test_only_one_on_its_feet_can_help_to_carry(state):
    scene = table(car(), walker(13, 20), walker(12, 20, "load", stunned_in=1), walker(12, 21, "helper", **state))
    assert [each for each in on_offer(scene, "walker") if each.startswith("carry")] == ["carry:load:1"]


def test_carriers_cannot_run_if_one_of_them_cannot():
    slow = walker(12, 21, "helper", hero("Plodder", abilities=["Slow"]))
    scene = table(walker(13, 20), walker(12, 20, "load", stunned_in=1), slow)
    scene.play(Do("walker", "carry:load:2"))
    scene.refuses(Move("walker", at(23, 20), run=True), "SK-STATUS-carry")


def test_driving_up_to_what_cannot_be_harmed_tests_the_riders_nerve():
    """SK-MORALE-cannot-harm, SK-RULING-22"""
    scene = table(car(), rider(), rider("timid", hero()), thug(26, 20, kind=monster(defence=6, morale=0)))
    scene.play(drive(20, 20), ("Morale test", 1, 1))
    assert "SK-MORALE-cannot-harm" in scene.rules()


def test_a_force_field_stops_shots_but_not_a_car_or_a_planted_charge():
    shielded = thug(15, 20, kind=monster(morale=0, hits=3, abilities=["Force Field (2+)"]))
    scene = table(car(), rider(), shielded)
    scene.play(drive(20, 20), ("Agi test", 6), ("to wound", 6))
    assert scene["thug"].hits == 2


def test_luck_serves_against_the_hits_of_a_charge():
    sapper = walker(10, 20, kind=LUCKY, options=["High Explosive"])
    scene = table(sapper, house_rules=["short-fuse"])
    scene.play(Do("walker", "plant:high-explosive"))
    dice = ("number of hits", 6), ("number of hits, again", 1), ("to wound", 2)
    end_turn(scene, *dice, picks=["Re-roll the 6"])
    assert scene["walker"].hits == 2


def test_luck_serves_against_confusion():
    scene = table(walker(10, 20, kind=LUCKY, confused_in=1))
    scene.play(Move("walker", at(14, 20)), ("confusion", 1), ("confusion, again", 5), picks=["Re-roll the 1"])
    assert scene["walker"].at == at(14, 20)


def test_a_charge_blows_in_a_locked_door():
    door = {"kind": "door", "at": [20, 23], "state": "locked"}
    hut = {"buildings": [{"name": "Hut", "points": [[20, 20], [26, 26]], "hits": 6, "openings": [door]}]}
    scene = table(walker(19, 23, options=["High Explosive"]), map=hut, house_rules=["short-fuse"])
    scene.play(Do("walker", "plant:high-explosive"))
    scene.play(Move("walker", at(13, 23)))
    end_turn(scene, ("number of hits", 6), ("to wound", 6, 6, 6, 6, 6, 6), ("number of hits", 1))
    assert [each.state for each in scene.state.doorways.values()] == ["open"]


def test_a_burst_cannot_be_spread_onto_a_magnet_or_into_a_melee():
    gunner = thug(10, 20, facing=EAST, kind=monster("Gunner", morale=0, weapons=[gun(effects=["Burst"])]))
    near = walker(18, 22, "magnet", MAGNET), walker(18, 18, "engaged"), thug(19, 18, "other")
    scene = Scene(gunner, walker(18, 20), *near, *SPARES, acting="monsters", prepare=locked(("other", "engaged")))
    scene.play(Shoot("thug", "gun", "walker"), ("to hit", 6, 6, 1), ("to wound", 1, 1))
    assert scene.asked == []


@pytest.mark.parametrize(("face", "second"), [(5, "magnet"), (4, "walker")])
def test_a_second_shot_at_a_magnet_needs_its_five(face, second):
    gunner = thug(10, 20, facing=EAST, kind=monster(morale=0, weapons=[gun(effects=["Shots (2)"])]))
    scene = Scene(gunner, walker(18, 20), walker(18, 24, "magnet", MAGNET), *SPARES, acting="monsters")
    dice = ("Monster Magnet", face), ("to hit", 1), ("to hit", 1)
    scene.play(Shoot("thug", "gun", "walker"), *dice, picks=["magnet"])
    assert [event.facts["at"] for event in scene.events if event.rule == "SK-SHOOT-eligible"][1] == scene[second].at


def test_a_monster_that_a_magnet_has_drawn_goes_on_fighting_to_capture_that_turn():
    def prepare(state):
        locked(("thug", "magnet"))(state)
        state.mark("thug", "drawn:magnet")

    scene = Scene(walker(19, 20, "magnet", MAGNET), thug(20, 20, kind=BRUTE), *SPARES, prepare=prepare)
    scene.play(FightNow("magnet"), ("to hit", 1), ("to hit", 6))
    assert scene["magnet"].captor == "thug"


def charging(attacker, defender):
    scene = Scene(walker(15, 20, kind=attacker), thug(20, 20, kind=defender), *SPARES)
    scene.play(Move("walker", at(19, 20)))
    return scene


def test_all_or_nothing_may_deal_as_many_wounds_as_the_weapon_could_anyway():
    """SK-MELEE-all-or-nothing-cap"""
    scene = charging(hero(morale=0, weapons=[club(effects=["D3 Hits"])]), monster(defence=4, hits=6, morale=0))
    dice = ("to hit", 6, 6), ("number of hits", 6, 6), ("to wound", *[6] * 6), ("to hit", 1, 1)
    scene.play(FightNow("walker", all_or_nothing=True), *dice)
    assert scene["thug"].hits == 3


def test_all_or_nothing_gives_a_foe_with_many_attacks_just_one_more_die():
    """SK-MELEE-all-or-nothing-risk"""
    scene = charging(hero(morale=0, weapons=[club(str=5)]), monster(defence=6, morale=0, abilities=["Tentacles"]))
    dice = ("to hit", 1, 1), ("number of attacks", 3), ("to hit", 1), ("to hit", 1), ("to hit", 1, 1)
    scene.play(FightNow("walker", all_or_nothing=True), *dice)
    assert sum(len(each.faces) for each in throws(scene, "to hit")[1:]) == 4


def test_one_that_strikes_all_round_is_still_easier_to_hit_from_behind():
    """SK-MELEE-rear"""
    myrka = model("myrka", "Myrka", 20.5, 20, EAST)
    scene = Scene(walker(19, 20), myrka, *SPARES, prepare=locked(("walker", "myrka")))
    scene.play(FightNow("walker"), ("to hit", 1), ("to hit", 1))
    ours = next(each for each in throws(scene, "to hit") if each.seat == "heroes")
    assert "SK-MELEE-rear" in [each.rule for each in ours.modifiers]


def test_a_soldier_who_is_disarmed_can_use_the_rifle_again_once_it_is_picked_up():
    scene = Scene(thug(20, 20, kind=BRUTE), soldier(19, 20, captor="thug"), *SPARES, acting="monsters")
    scene.play(Do("thug", "disarm:soldier:rifle"))
    assert arms.guns(scene.state, scene["soldier"]) == []
    list(wounds.wound(scene.state, "thug"))
    scene.play(End())
    scene.play(Do("soldier", "take:soldier-rifle"))
    assert [each.id for each in arms.guns(scene.state, scene["soldier"])] == ["rifle"]


def test_a_disintegrator_does_nothing_to_def_zero():
    """SK-STAT-def-zero"""
    armed = hero(morale=0, weapons=[gun(str="none", effects=["Disintegrates"])])
    scene = Scene(walker(10, 20, kind=armed), thug(20, 20, kind=monster(defence=0, morale=0)), *SPARES)
    scene.play(Shoot("walker", "gun", "thug"), ("to hit", 6))
    assert scene["thug"].hits == 1


def test_a_grenade_thrown_too_far_from_a_gantry_lands_on_the_ground():
    scene = Scene(soldier(20, 21, "Grenade", facing=270, level=1), thug(20, 13.1), *SPARES, map=GANTRY)
    scene.play(Shoot("soldier", "grenade", at=at(20, 2)), ("to hit", 6), ("to wound", 6))
    assert scene["thug"].lost


def test_a_flyer_that_is_stunned_falls_two_levels_and_cannot_soften_it():
    """SK-ABILITY-flyer, SK-FALL-damage"""
    stunner = walker(10, 20, kind=hero(morale=0, weapons=[gun(effects=["Stuns"])]))
    scene = table(stunner, thug(12, 20, kind=monster(morale=0, hits=3, abilities=["Flyer"]), aloft=True))
    scene.play(Shoot("walker", "gun", "thug"), ("to hit", 6), ("to stun", 6), ("to wound", 3, 2))
    assert (scene["thug"].aloft, scene["thug"].hits, scene["thug"].stunned) == (False, 2, True)


def test_a_confused_climber_or_driver_loses_just_the_one_action():
    """SK-STATUS-confused-move"""
    scene = table(walker(9, 21.5, confused_in=1), map=GANTRY)
    climb = next(each for each in on_offer(scene, "walker") if "ladder" in deed(scene, "walker", each).label)
    scene.play(Do("walker", climb), ("confusion", 3), ("distance", 1), ("direction", 180))
    assert (scene["walker"].level, activation_of(scene.state, "heroes", "walker").actions) == (0, 1)

    scene = table(car(), rider(confused_in=1))
    scene.play(drive(20, 20), ("confusion", 1))
    assert (scene["car"].at, activation_of(scene.state, "heroes", "driver").actions) == (at(10, 20), 1)


def test_a_car_keeps_its_whole_base_out_of_the_water():
    table(car(), rider(), map={"areas": [area("water", 18, 30)]}).refuses(drive(17.5, 20), "SK-VEHICLE-terrain")


def test_a_runaway_that_stops_short_of_the_edge_keeps_its_whole_base_on_the_table():
    scene = table(car(41.5, 20), rider(), acting="monsters", prepare=felling("driver"))
    scene.play(End(), ("steering", 3), ("speed", 3), ("steering", 3), ("speed", 1))
    assert scene["car"].at == (4800 - scene["car"].radius, 2000)


def test_a_petrol_bomb_that_a_force_field_stops_lights_nobody():
    shielded = thug(16, 20, kind=monster(morale=0, abilities=["Force Field (4+)"]))
    scene = table(walker(10, 20, options=["Petrol Bomb"]), shielded)
    scene.play(Shoot("walker", "petrol-bomb", "thug"), ("to hit", 6), ("Force Field", 4))
    assert scene.state.hazards.fires == ()


def test_a_grenade_that_strays_off_a_gantry_goes_off_below():
    scene = table(soldier(14, 21, "Grenade", level=1), thug(20, 21, level=1), thug(20, 17, "below"), map=GANTRY)
    dice = ("to hit", 1), ("distance", 4), ("direction", 270), ("to wound", 6)
    scene.play(Shoot("soldier", "grenade", "thug"), *dice)
    assert scene["below"].lost


def test_a_car_never_stops_a_hair_onto_a_base():
    scene = table(car(), rider(), thug(17, 20, kind=BRUTE))
    scene.play(drive(15.01, 20), ("Agi test", 1))
    assert "SK-VEHICLE-dodge" in scene.rules()


def test_a_driver_who_is_spirited_away_leaves_the_vehicle_out_of_control():
    scene = table(
        car(), rider(), acting="monsters", prepare=lambda state: state.edit("driver", status="away", aboard=None)
    )
    scene.play(End(), ("steering", 3), ("speed", 1))
    assert "SK-VEHICLE-uncontrolled" in scene.rules()


@pytest.mark.parametrize("may_leave", [True, False])
def test_a_load_is_carried_off_the_table_only_if_it_could_have_left(may_leave):
    def prepare(state):
        for id in ("walker", "load")[: 1 + may_leave]:
            state.items[id] = Item(id, "Box", "prize", (0, 0), id, exits=("west",))

    scene = table(walker(2, 20), walker(3, 20, "load", stunned_in=1), prepare=prepare)
    scene.play(Do("walker", "carry:load:1"))
    scene.play(Move("walker", at(0, 20), leave=True))
    assert scene["load"].status == ("escaped" if may_leave else "playing")
    assert may_leave or scene["load"].at[0] < 200


def test_luck_may_turn_a_hit_from_a_rider_to_the_vehicle():
    """SK-ABILITY-luck, SK-VEHICLE-hit-location"""
    scene = table(car(), rider(kind=LUCKY), thug(20, 20, kind=GUNNER), acting="monsters")
    dice = ("to hit", 6), ("hit location", 1), ("hit location, again", 3), ("Armour", 5)
    scene.play(Shoot("thug", "gun", "car"), *dice, picks=["Re-roll the 1"])
    assert (scene["driver"].hits, scene["driver"].spent) == (3, ("SK-ABILITY-luck",))


def test_luck_may_turn_a_shot_into_melee_onto_the_monster():
    """SK-ABILITY-luck, SK-SHOOT-melee-monster"""
    models = walker(10, 20, kind=LUCKY), thug(10, 21, "other"), thug(20, 20, kind=GUNNER)
    scene = table(*models, acting="monsters", prepare=locked(("other", "walker")))
    dice = ("to hit", 6), ("who is struck", 1), ("who is struck, again", 6), ("to wound", 6)
    scene.play(Shoot("thug", "gun", "walker"), *dice, picks=["Re-roll the 1"])
    assert scene["other"].lost


def test_heroes_will_not_shoot_at_a_vehicle_whose_rider_is_in_melee():
    models = car(side="monsters"), rider(kind=BRUTE), walker(12, 20), soldier(10, 10, facing=90)
    scene = table(*models, prepare=locked(("walker", "driver")))
    scene.refuses(Shoot("soldier", "rifle", "car"), "SK-SHOOT-melee-hero")
