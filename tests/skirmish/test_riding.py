"""Getting in and out, fighting from and at vehicles, and what goes wrong with them."""

from fractions import Fraction

import pytest

from tests.skirmish.fights import HUT, club, end_turn, gun, hero, locked, modifiers, monster, needs, throws, thug
from tests.skirmish.rides import STEADY, area, car, deed, drive, rider, table, walker
from tests.skirmish.scene import WEST, at
from timescoop.engine.errors import IllegalMove
from timescoop.skirmish.abilities.vehicles import seats
from timescoop.skirmish.board.measure import touching
from timescoop.skirmish.position.moves import Do, End, Move, Pose, Shoot
from timescoop.skirmish.rules import control, deeds, demolition, survey, wounds

GUNNER = hero("Gunner", morale=0, weapons=[gun()])
SNIPER = monster("Sniper", morale=0, weapons=[gun(str=5), gun("Shell", effects=["Blast (2)"])])
BRUTE = monster("Brute", morale=0, str=5, weapons=[club(str=5)])
BOARD = Do("walker", "board:car")


def leave(x, y, by="driver"):
    return drive(x, y, deed="leave", by=by)


def run(rule):
    """Carry out a rule that only logs."""
    return list(rule)


def test_boarding_is_a_move_action_with_half_a_move():
    """SK-VEHICLE-board: the bases touch 2" apart, so 3" of walking starts from 5" away."""
    table(car(), walker(15.2, 20)).refuses(BOARD, "SK-VEHICLE-board")
    scene = table(car(), walker(15, 20))
    scene.play(BOARD)
    assert scene["walker"].at == at(10, 20)
    assert seats.driver(scene.state, scene["car"]).id == "walker"
    assert (scene.state.stack[-1].actions, scene.state.stack[-1].moves) == (1, 1)
    scene.refuses(drive(12, 20, by="walker"), "SK-VEHICLE-drive")


def test_nobody_boards_through_a_wall():
    table(car(18.3), walker(20.7, 20), map=HUT).refuses(BOARD, "SK-VEHICLE-board")


def test_leaving_is_a_move_action_with_half_a_move_and_parks_the_vehicle():
    """SK-VEHICLE-board"""
    scene = table(car(), rider())
    scene.refuses(leave(15.2, 20), "SK-VEHICLE-board")
    scene.play(leave(15, 20))
    scene.play(Move("driver", at(21, 20)))
    assert scene["driver"].aboard is None
    assert scene["driver"].at == at(21, 20)
    end_turn(scene)
    assert scene["car"].at == at(10, 20)


def test_leaving_may_end_in_melee():
    scene = table(car(), rider(), thug(15, 20))
    scene.play(leave(14, 20))
    assert [(each.entrant, each.other) for each in scene.state.contacts] == [("driver", "thug")]


def test_the_vehicles_moves_come_out_of_the_actions_of_one_who_gets_out():
    """SK-VEHICLE-rider-actions"""
    scene = table(car(), rider(), rider("friend"))
    scene.play(drive(20, 20))
    scene.play(leave(20, 23, "friend"))
    assert scene["friend"].aboard is None
    with pytest.raises(IllegalMove, match=r"has none left|already acted"):
        scene.play(Move("friend", at(20, 24)))
    scene = table(car(), rider(), rider("friend"))
    scene.play(drive(15, 20))
    scene.play(drive(20, 20))
    scene.refuses(leave(20, 23, "friend"), "SK-VEHICLE-rider-actions")


def test_no_more_than_its_capacity_get_in_or_out_in_a_turn():
    """SK-VEHICLE-board-limit"""
    scene = table(car(kind="Motorcycle"), rider(), rider("friend"), walker(12, 20))
    scene.play(leave(10, 22))
    scene.play(leave(10, 18, "friend"))
    scene.refuses(BOARD, "SK-VEHICLE-board-limit")


def test_nobody_changes_vehicles_within_a_turn():
    """SK-VEHICLE-board-limit"""
    scene = table(car(), rider(), car(16, kind="Bessie", id="bessie"))
    scene.play(leave(13, 20))
    scene.refuses(Do("driver", "board:bessie"), "SK-VEHICLE-board-limit")


def test_capacity_and_large_bases():
    """SK-VEHICLE-capacity"""
    table(car(kind="Motorcycle"), rider(), rider("friend"), walker(12, 20)).refuses(BOARD, "SK-VEHICLE-capacity")
    table(car(), walker(13, 20, kind=hero(large_base=True))).refuses(BOARD, "SK-VEHICLE-capacity")


def test_riders_cannot_walk_or_go_prone():
    scene = table(car(), walker(12, 20))
    scene.play(BOARD)
    scene.refuses(Move("walker", at(14, 20)), "SK-RULING-34")
    scene.refuses(Pose("walker", prone=True), "SK-RULING-34")


def test_a_vehicle_is_on_its_drivers_side_and_is_no_model():
    """SK-RULING-34: 4 heroes earn 2 activations, and a fifth model would make it 3."""
    scene = table(car(), walker(30, 30), thug(12.5, 20))
    assert scene.state.stack[-1].total == 2
    scene.play(End())
    scene.play(Do("thug", "board:car"))
    assert scene["car"].side == "monsters"
    table(car(), rider(), thug(13, 20), acting="monsters").refuses(Do("thug", "board:car"), "SK-VEHICLE-board")


def test_a_passenger_takes_the_wheel_and_drives_next_turn():
    scene = table(car(), rider(), rider("friend"))
    scene.play(leave(10, 23))
    scene.play(Do("friend", "take-wheel"))
    end_turn(scene)
    scene.play(drive(15, 20, by="friend"))
    assert scene["friend"].at == at(15, 20)
    assert scene["driver"].at == at(10, 23)


def test_riders_shoot_at_minus_one_but_not_with_mounted_guns():
    """SK-VEHICLE-shoot-from, SK-RULING-34"""
    crew = [rider(each, GUNNER) for each in ("driver", "gunner", "loader", "spotter")]
    scene = table(car(kind="Tank"), *crew, thug(20, 20))
    scene.refuses(Shoot("driver", "machine-gun", "thug"), "SK-RULING-34")
    scene.play(Shoot("gunner", "machine-gun", "thug"), ("to hit", 1, 1, 1))
    assert needs(scene, "to hit") == ["4+"]
    scene.refuses(Shoot("loader", "machine-gun", "thug"), "SK-RULING-34")
    scene.play(Shoot("loader", "tank-gun", "thug"), ("to hit", 1))
    scene.play(Shoot("spotter", "gun", "thug"), ("to hit", 4))
    assert modifiers(scene, "to hit") == {"SK-VEHICLE-shoot-from": -1}


@pytest.mark.parametrize("target", ["car", "driver"])
def test_a_hit_falls_on_a_rider_on_one_or_two_and_armour_guards_both(target):
    """SK-VEHICLE-hit-location, SK-VEHICLE-armour. Whichever is aimed at, the target is Large."""

    def shoot(*dice):
        scene = table(car(), rider(), thug(20, 20, kind=SNIPER), acting="monsters")
        scene.play(Shoot("thug", "gun", target), ("to hit", 3), *dice)
        return scene["car"].hits, scene["driver"].hits

    assert shoot(("hit location", 3), ("Armour", 4), ("to wound", 4)) == (3, 1)
    assert shoot(("hit location", 3), ("Armour", 5)) == (4, 1)
    assert shoot(("hit location", 2), ("Armour", 4), ("to wound", 2)) == (4, 0)
    assert shoot(("hit location", 2), ("Armour", 5)) == (4, 1)


def test_a_blast_hits_the_vehicle_and_everyone_in_it():
    """SK-VEHICLE-hit-location"""
    scene = table(car(), rider(), rider("friend"), thug(20, 20, kind=SNIPER), acting="monsters")
    scene.play(Shoot("thug", "shell", "car"), ("to hit", 3), *[("Armour", 5)] * 3)
    assert len(throws(scene, "Armour")) == 3


def test_a_wreck_throws_its_riders_out_with_a_str_4_hit_each():
    """SK-VEHICLE-destroyed"""
    scene = table(car(hits=1), rider(), rider("friend"), thug(20, 20, kind=SNIPER), acting="monsters")
    wrecking = ("to hit", 3), ("hit location", 6), ("Armour", 1), ("to wound", 4)
    scene.play(Shoot("thug", "gun", "car"), *wrecking, ("to wound", 3), ("to wound", 2))
    assert throws(scene, "to wound")[1].needs == "3+ (Str 4 against Def 3)"
    assert scene["car"].lost
    assert scene["driver"].lost
    assert scene["friend"].free
    assert scene["friend"].aboard is None
    assert scene["friend"].at != scene["driver"].at


def test_striking_a_vehicle_ends_the_models_turn():
    """It is Large, so 3+ hits. Armour fails 2/3 of the time, and Str 5 wounds Def 5 on 4+."""
    scene = table(car(), thug(12, 20, kind=BRUTE), acting="monsters")
    assert deed(scene, "thug", "strike:car:club").chance() == Fraction(2, 3) * Fraction(2, 3) * Fraction(1, 2)
    scene.play(Do("thug", "strike:car:club"), ("to hit", 3), ("Armour", 4), ("to wound", 4))
    assert scene["car"].hits == 3
    scene.refuses(Move("thug", at(15, 20)), "SK-TURN-once")


def test_a_vehicle_cannot_be_stunned():
    stunner = monster("Stunner", morale=0, weapons=[gun(str=9, effects=["Stuns"])])
    scene = table(car(), thug(20, 20, kind=stunner), acting="monsters")
    scene.play(Shoot("thug", "gun", "car"), ("to hit", 6), ("Armour", 1))
    assert scene["car"].hits == 4
    assert not scene["car"].stunned


def test_touching_a_full_vehicle_engages_all_its_riders():
    crew = [rider(f"rider-{number}") for number in range(6)]
    scene = table(car(), *crew, thug(15, 20, kind=BRUTE), acting="monsters")
    scene.play(Move("thug", at(12, 20)))
    assert len(scene.state.contacts) == 6


def felled(state):
    run(wounds.wound(state, "driver"))


def test_a_vehicle_that_loses_its_driver_swerves_twice_for_free():
    """SK-VEHICLE-uncontrolled, SK-VEHICLE-swerve: 6" at 45 degrees left, and then 12" at 45 right of that."""
    dice = [("steering", 2), ("speed", 3), ("steering", 5), ("speed", 5)]
    scene = table(car(), rider(), rider("friend"), prepare=felled, dice=dice)
    assert scene["friend"].at == pytest.approx(at(26.24, 24.24), abs=2)
    assert scene["car"].facing == 0
    assert scene.state.stack[-1].left == scene.state.stack[-1].total
    scene.play(Do("friend", "take-wheel"))
    end_turn(scene)
    assert "SK-VEHICLE-swerve" not in scene.rules()


def test_one_that_stops_rolls_no_more_and_stays_parked():
    """SK-VEHICLE-swerve"""
    scene = table(car(), rider(), prepare=felled, dice=[("steering", 4), ("speed", 2)])
    end_turn(scene)
    assert scene["car"].at == at(10, 20)


def test_a_driver_in_melee_or_stunned_loses_control():
    """SK-VEHICLE-uncontrolled"""
    dice = [("steering", 3), ("speed", 4), ("steering", 3), ("speed", 1)]
    scene = table(car(), rider(), thug(8, 20, facing=0), prepare=locked(("thug", "driver")), dice=dice)
    assert scene["driver"].at == at(16, 20)
    assert not scene.state.contacts
    scene = table(car(), rider(), prepare=lambda state: run(wounds.stun(state, "driver")), dice=dice)
    assert scene["driver"].at == at(16, 20)
    assert scene["driver"].aboard
    assert not scene["driver"].prone


def test_the_model_at_the_wheel_may_spend_luck_on_a_swerve():
    """SK-VEHICLE-swerve-luck"""
    lucky = hero("Lucky", morale=0, abilities=["Luck (1)"])
    scene = table(car(), rider(kind=lucky), acting="monsters", prepare=lambda state: run(wounds.stun(state, "driver")))
    scene.play(End(), ("steering", 6), ("speed", 6), ("speed, again", 1), picks=["Luck"])
    assert scene["car"].at == at(10, 20)
    assert "SK-ABILITY-luck" in scene["driver"].spent


def test_a_swerve_runs_friends_down_and_rams():
    dice = [("steering", 3), ("speed", 6), ("Agi test", 1), ("Armour", 6, 6)]
    scene = table(car(), rider(), walker(14, 20), map=HUT, prepare=felled, dice=dice)
    assert {"SK-VEHICLE-dodge", "SK-VEHICLE-ram"} <= set(scene.rules())
    assert 1830 < scene["car"].at[0] <= 1840


def test_swerving_off_the_table_takes_everyone_out_of_the_game():
    """SK-VEHICLE-off-table"""
    scene = table(car(facing=WEST), rider(), rider("friend"), prepare=felled, dice=[("steering", 3), ("speed", 6)])
    assert scene["car"].lost
    assert scene["friend"].lost
    assert "SK-VEHICLE-off-table" in scene.rules()


def test_a_wreck_in_the_air_swerves_once_and_hits_everything_within_four_inches():
    """SK-VEHICLE-air-crash: half of 16" puts it at x = 18, and the base reaches 19.5."""
    chopper = car(kind="Helicopter", aloft=True, hits=1)
    near, far = thug(24, 20, "near", kind=monster("Tough", hits=3, morale=0)), thug(18, 26.2, "far")
    shed = {"buildings": [{"name": "Shed", "hits": 6, "points": [[16, 12], [20, 12], [20, 15], [16, 15]]}]}
    scene = table(chopper, rider(), thug(4, 20, facing=0, kind=SNIPER), near, far, acting="monsters", map=shed)
    shot = ("to hit", 6), ("hit location", 6), ("Armour", 1), ("to wound", 6), ("steering", 3), ("speed", 3)
    hits = ("number of hits", 1), ("to wound", 1), ("number of hits", 2), ("to wound", 2, 2), ("number of hits", 5)
    scene.play(Shoot("thug", "gun", "car"), *shot, *hits)
    assert throws(scene, "to wound")[1].needs == "2+ (Str 6 against Def 3)"
    assert scene["driver"].free
    assert not scene["driver"].aloft
    assert abs(scene["driver"].at[0] - 1800) < 200
    assert (scene["near"].hits, scene["far"].hits) == (1, 1)
    (section,) = survey.terrain(scene.state).sections.values()
    assert demolition.hits_left(scene.state, section) == 1


def test_a_flyer_with_nobody_to_fly_it_comes_down():
    dice = [("steering", 3), ("speed", 1)] * 2
    scene = table(car(kind="Helicopter", aloft=True), rider(), prepare=felled, dice=dice)
    assert scene["car"].lost
    assert "SK-VEHICLE-air-crash" in scene.rules()


def test_riders_of_a_hovercraft_wrecked_far_out_on_the_water_are_lost():
    def wreck(state):
        run(wounds.wound(state, "car", 4))

    scene = table(car(20, kind="Whomobile"), rider(), map={"areas": [area("water", 5, 40)]}, prepare=wreck)
    assert scene["driver"].lost


def test_capture_inside_a_vehicle():
    """The driver is pulled out beside its captor, and the vehicle is left to itself."""
    scene = table(car(), rider(), thug(15, 20, kind=BRUTE), acting="monsters")
    scene.play(Move("thug", at(12, 20)))
    scene.play(Do("thug", "capture:driver"), ("opposed test", 4), ("opposed test", 1))
    assert scene["driver"].captor == "thug"
    assert scene["driver"].aboard is None
    assert touching(scene["driver"], scene["thug"])
    assert seats.is_out_of_control(scene.state, scene["car"])


def test_a_captor_takes_its_captive_in_and_out_and_needs_a_seat_for_it():
    pair = walker(13, 20), thug(14, 20, captor="walker")
    table(car(kind="Motorcycle"), rider(), *pair).refuses(BOARD, "SK-VEHICLE-capacity")
    scene = table(car(), rider(), *pair)
    scene.play(BOARD)
    scene.play(drive(20, 20))
    assert scene["thug"].at == at(20, 20)
    assert scene["thug"].captor == "walker"
    end_turn(scene)
    scene.play(leave(20, 24, "walker"))
    assert scene["thug"].aboard is None
    assert touching(scene["thug"], scene["walker"])


def test_a_stunned_friend_can_be_carried_in_and_put_out():
    scene = table(car(), walker(13, 20), walker(14, 20, "friend", stunned_in=1, prone=True))
    scene.play(Do("walker", "carry:friend:1"))
    scene.play(BOARD)
    assert scene["friend"].aboard
    scene.play(Do("walker", "unload:friend"))
    assert scene["friend"].aboard is None
    assert scene["friend"].prone
    assert touching(scene["friend"], scene["car"])


def test_a_hypnotised_driver_takes_the_vehicle_over_and_is_set_on_by_the_passengers():
    def hypnotise(state):
        run(control.seize(state, "driver", "monsters", "SK-ABILITY-hypnotise"))

    scene = table(car(), rider(), rider("friend"), prepare=hypnotise)
    assert scene["car"].side == "monsters"
    assert seats.is_out_of_control(scene.state, scene["car"])
    assert [(each.entrant, each.other) for each in scene.state.contacts] == [("driver", "friend")]


def test_boarding_is_worth_it_only_for_a_long_way_and_never_straight_after_leaving():
    far = table(car(6, 40), walker(6, 37))
    assert deed(far, "walker", "board:car").gain.vp > 0
    assert [each.label for each in deeds.lures(far.state, far["walker"])] == ["car"]
    assert deed(table(car(), walker(13, 20), thug(20, 20)), "walker", "board:car").gain.vp == 0
    assert deed(table(car(6, 40), rider()), "driver", "leave").gain.vp < 0
    assert deed(table(car(), rider(), thug(16, 20)), "driver", "leave").gain.vp > 0
    scene = table(car(6, 40), rider())
    scene.play(leave(6, 37))
    assert deed(scene, "driver", "board:car").gain.vp == 0


def test_a_big_gun_is_worth_manning():
    scene = table(car(kind="Tank"), walker(13, 20, kind=STEADY), thug(25, 20))
    assert deed(scene, "walker", "man:car").gain.vp > deed(scene, "walker", "board:car").gain.vp
    scene.play(Do("walker", "man:car"))
    scene.play(Shoot("walker", "tank-gun", "thug"), ("to hit", 1))
    assert seats.driver(scene.state, scene["car"]) is None


def test_a_stunned_passenger_is_no_easier_to_hit_than_its_vehicle():
    scene = table(car(), rider(), rider("friend", stunned_in=1), thug(20, 20, kind=SNIPER), acting="monsters")
    scene.play(Shoot("thug", "gun", "friend"), ("to hit", 2))
    assert modifiers(scene, "to hit") == {"SK-ABILITY-large": 1}
