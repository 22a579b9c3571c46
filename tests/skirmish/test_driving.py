"""Driving, terrain, running models down, rams and flight."""

from fractions import Fraction

import pytest

from tests.skirmish.abilities.stage import offered
from tests.skirmish.fights import HUT, WALL, gun, hero, locked, modifiers, monster, needs, throws, thug
from tests.skirmish.rides import area, car, deed, drive, rider, table, walker
from tests.skirmish.scene import NORTH, WEST, at
from timescoop.engine.errors import IllegalMove
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.position.moves import Do, End, Shoot
from timescoop.skirmish.position.scenery import Patch, bar
from timescoop.skirmish.rules import demolition, survey
from timescoop.skirmish.schema.cast import VehicleSpec

GUNNER = hero("Gunner", morale=0, weapons=[gun()])
BOAT = VehicleSpec.model_validate({"name": "Boat", "kind": "water", "capacity": 2, "def": 4, "hits": 2, "speed": 8})


def test_the_books_jeep_makes_two_moves_of_twelve_inches_with_its_passenger():
    """SK-VEHICLE-drive; book line 823."""
    scene = table(car(), rider(), rider("friend"))
    scene.refuses(drive(22.1, 20), "SK-VEHICLE-drive")
    scene.play(drive(22, 20, NORTH))
    scene.play(drive(22, 32))
    assert scene["car"].at == scene["driver"].at == scene["friend"].at == at(22, 32)
    assert "activated" not in scene["friend"].marks
    scene.refuses(drive(22, 33), "SK-TURN-once")


def test_a_driver_does_nothing_else_before_or_after():
    """SK-VEHICLE-drive"""
    scene = table(car(), rider(kind=GUNNER), thug(30, 20))
    scene.play(drive(14, 20))
    scene.refuses(Shoot("driver", "gun", "thug"), "SK-VEHICLE-drive")
    scene.refuses(drive(14, 23, deed="leave"), "SK-VEHICLE-drive")
    scene = table(car(), rider(kind=GUNNER), thug(20, 20))
    scene.play(Shoot("driver", "gun", "thug"), ("to hit", 1))
    scene.refuses(drive(12, 20), "SK-VEHICLE-drive")


def test_a_move_ends_in_the_front_half_and_then_faces_any_way():
    """SK-VEHICLE-forward"""
    scene = table(car(), rider())
    scene.refuses(drive(9.9, 25), "SK-VEHICLE-forward")
    scene.play(drive(10, 25, WEST))
    scene.refuses(drive(11, 25), "SK-VEHICLE-forward")
    scene.play(drive(4, 25))
    assert (scene["car"].at, scene["car"].facing) == (at(4, 25), WEST)


def test_a_sabotaged_vehicle_will_not_go():
    scene = table(car(notes=(("condition", "broken"),)), rider())
    assert "broken" in scene.refuses(drive(12, 20), "SK-VEHICLE-drive")


@pytest.mark.parametrize(
    ("kind", "ground", "most"),
    [
        ("Bessie", "rough", 6),  # book line 835
        ("Tank", "rough", 6),
        ("Tank", "woods", 2),
        ("Whomobile", "rough", 12),
        ("Whomobile", "water", 12),
        (BOAT.profile(), "water", 8),
        ("Bessie", "road", 16),
        ("Tank", "road", 10),
        ("Whomobile", "road", 12),
    ],
)
def test_how_far_each_type_goes_on_each_ground(kind, ground, most):
    """SK-VEHICLE-terrain, SK-VEHICLE-road"""
    scene = table(car(kind=kind), rider(), map={"areas": [area(ground, 5, 40)]})
    with pytest.raises(IllegalMove, match=f'only {most}"'):
        scene.play(drive(10.2 + most, 20))
    scene.play(drive(10 + most, 20))
    assert scene["car"].at == at(10 + most, 20)


@pytest.mark.parametrize(
    ("kind", "ground"), [("Bessie", "woods"), ("Bessie", "water"), ("Tank", "water"), ("Whomobile", "woods")]
)
def test_ground_that_a_type_cannot_enter(kind, ground):
    """SK-VEHICLE-terrain"""
    scene = table(car(kind=kind), rider(), map={"areas": [area(ground, 13, 14)]})
    assert f"cannot cross {ground}" in scene.refuses(drive(16, 20), "SK-VEHICLE-terrain")


def test_a_boat_stays_on_the_water():
    scene = table(car(kind=BOAT.profile()), rider(), map={"areas": [area("water", 5, 14)]})
    assert "dry land" in scene.refuses(drive(15, 20), "SK-VEHICLE-terrain")


def test_mixed_ground_is_paid_for_pro_rata():
    """SK-RULING-34: 4" in the open leave 8" of Speed, which is 4" of rough."""
    scene = table(car(), rider(), map={"areas": [area("rough", 14, 40)]})
    scene.refuses(drive(18.2, 20), "SK-VEHICLE-terrain")
    scene.play(drive(18, 20))
    assert scene["car"].at == at(18, 20)


@pytest.mark.parametrize("road", [(11, 40), (5, 21)])
def test_the_road_bonus_needs_the_whole_move_on_the_road(road):
    """SK-VEHICLE-road"""
    table(car(), rider(), map={"areas": [area("road", *road)]}).refuses(drive(23, 20), "SK-VEHICLE-drive")


def test_walls_and_buildings_bar_the_way_even_by_a_wide_door():
    """SK-VEHICLE-barred"""
    table(car(15), rider(), map=WALL).refuses(drive(24, 20), "SK-VEHICLE-barred")
    garage = {**HUT["buildings"][0], "openings": [{"kind": "door", "at": [20, 20], "width": 6, "state": "open"}]}
    scene = table(car(18), rider(), map={"buildings": [garage]})
    scene.play(drive(23, 20))
    assert scene["car"].at[0] < 1850
    assert "SK-VEHICLE-ram" in scene.rules()


def test_it_bends_round_a_short_wall_and_round_a_friend():
    post = {"barriers": [{"kind": "wall", "points": [[15, 19.5], [15, 20.5]]}]}
    for scene in (table(car(), rider(), map=post), table(car(), rider(), walker(15, 20))):
        scene.play(drive(20, 20))
        assert scene["car"].at == at(20, 20)
        assert "SK-VEHICLE-dodge" not in scene.rules()


def test_each_model_in_the_path_dodges_or_is_run_over():
    """SK-VEHICLE-dodge, SK-VEHICLE-run-over: Def 5 is Str 5, which wounds Def 3 on 2+."""
    scene = table(car(), rider(), thug(14, 20.5, "quick"), thug(17, 20, "slow"), thug(15, 22.1, "clear"))
    scene.play(drive(21, 20), ("Agi test", 3), ("Agi test", 4), ("to wound", 2))
    assert [each.needs for each in throws(scene, "to wound")] == ["2+ (Str 5 against Def 3)"]
    assert scene["quick"].at == at(14, 22)
    assert scene["slow"].lost
    assert scene["clear"].at == at(15, 22.1)
    assert (scene["car"].at, scene["car"].hits) == (at(21, 20), 4)


def test_the_one_who_dodges_picks_the_side():
    scene = table(car(), rider(), thug(14, 20.5))
    scene.play(drive(21, 20), ("Agi test", 1), picks=["right"])
    assert scene["thug"].at == at(14, 18)
    assert scene.asked[0].choice.seat == "monsters"


def test_the_stunned_cannot_dodge_and_nobody_is_left_under_the_wheels():
    scene = table(car(), rider(), thug(14, 20, stunned_in=1, prone=True))
    scene.play(drive(14, 20), ("to wound", 1))
    assert scene["thug"].playing
    assert abs(scene["thug"].at[1] - 2000) >= 200


def test_the_preview_gives_the_odds_of_running_down():
    """Agi 3 fails half the time, and then 2+ wounds: 5/12."""
    preview = deed(table(car(), rider(), thug(14, 20)), "driver", "drive").perform.preview(at(20, 20))
    assert "50% to be run over, 42% to be wounded" in preview.notes[0]
    assert (preview.gain.about, preview.gain.share) == ("thug", pytest.approx(Fraction(5, 12)))


def test_a_ram_in_the_second_move_deals_each_the_others_hits():
    """SK-VEHICLE-ram, SK-VEHICLE-ram-strength: 5" and 8" make Str 6. The Land Rover has 4 Hits and Bessie 3."""
    scene = table(car(), rider(), car(26, kind="Bessie", id="bessie"))
    scene.play(drive(15, 20))
    scene.play(drive(26, 20), ("Armour", 5, 1, 1, 1), ("to wound", 3, 3, 2), ("Armour", 1, 1, 6), ("to wound", 6, 1))
    assert [each.needs for each in throws(scene, "to wound")] == ["3+ (Str 6 against Def 5)"] * 2
    assert (scene["bessie"].hits, scene["car"].hits) == (1, 3)


def test_a_ram_in_the_first_move_is_halved_upward_and_ends_the_drive():
    """SK-VEHICLE-ram-slow, SK-RULING-34: 9" is Str 4, and 4 and 3 Hits both halve to 2."""
    scene = table(car(), rider(), car(22, kind="Bessie", id="bessie"))
    scene.play(drive(22, 20), ("Armour", 1, 1), ("to wound", 5, 4), ("Armour", 1, 1), ("to wound", 1, 1))
    assert needs(scene, "to wound") == ["5+", "5+"]
    assert scene["bessie"].hits == 2
    with pytest.raises(IllegalMove):
        scene.play(drive(19, 25))


def test_an_obstacle_deals_a_die_of_hits_at_no_more_than_str_8():
    """SK-VEHICLE-ram, SK-VEHICLE-ram-strength: 20" would be Str 10."""
    wall = {"barriers": [{"kind": "hedge", "points": [[32, 10], [32, 30]]}]}
    scene = table(car(), rider(), map=wall)
    scene.play(drive(22, 20))
    scene.play(drive(32, 20), ("hits from the obstacle", 3), ("Armour", 1, 1, 5), ("to wound", 2, 1))
    assert throws(scene, "to wound")[0].needs == "2+ (Str 8 against Def 5)"
    assert scene["car"].hits == 3


def test_a_tank_rams_a_building_and_each_deals_its_hits():
    """SK-VEHICLE-ram: 14.4" is Str 7, so the Tank's 6 Hits fell a section of 4, whose 4 hits come back."""
    shed = {"buildings": [{"name": "Lodge", "hits": 4, "points": [[26, 18], [30, 18], [30, 22], [26, 22]]}]}
    scene = table(car(kind="Tank"), rider(), map=shed)
    (section,) = survey.terrain(scene.state).sections.values()
    assert demolition.hits_left(scene.state, section) == 4
    scene.play(drive(18, 20))
    scene.play(drive(26, 20), ("Armour", 4, 4, 4, 1), ("to wound", 4))
    assert not survey.terrain(scene.state).sections
    assert scene["car"].hits == 5


def test_every_spot_is_legal_and_some_ram_or_run_down():
    scene = table(car(), rider(), thug(15, 24), car(17, 15, "Bessie", "bessie", side="monsters"), map=WALL)
    pointed = deed(scene, "driver", "drive").perform
    notes = " ".join(note for spot in pointed.spots() for note in pointed.preview(spot).notes)
    assert "thug is in the way" in notes
    assert "rams bessie" in notes
    assert max(y for _, y in pointed.spots()) > 3150
    # The outline reaches the wall, and a base's width past the 12" of Speed.
    (outline,) = pointed.area()
    assert 1950 < max(x for x, _ in outline) < 2000
    assert 3340 < max(y for _, y in outline) <= 3352


def test_driving_off_takes_a_break_and_gives_blows_at_the_passengers():
    fights = locked(("thug", "driver"), ("thug", "friend"))
    stalls = [("steering", 3), ("speed", 1)]
    scene = table(car(), rider(), rider("friend"), thug(10, 22, facing=270), prepare=fights, dice=stalls)
    scene.refuses(drive(20, 20), "SK-MELEE-break")
    scene.play(Do("driver", "break-away"), ("to hit", 1))
    scene.play(drive(20, 20), ("to hit", 1))
    assert scene["friend"].at == at(20, 20)
    assert not scene.state.contacts


def test_a_helicopter_takes_off_over_anything_and_lands_with_another_move():
    """SK-VEHICLE-air-move"""
    scene = table(car(kind="Helicopter"), rider(), thug(14, 20), map=HUT)
    scene.refuses(drive(15, 30, deed="land"), "SK-ACTION-standard")
    scene.refuses(drive(26.1, 20), "SK-VEHICLE-drive")
    scene.play(drive(23, 20))
    assert scene["car"].aloft
    assert scene["driver"].aloft
    scene.refuses(drive(24, 20, deed="land"), "SK-VEHICLE-air-move")
    scene.play(drive(39, 20, deed="land"))
    assert scene["driver"].at == at(39, 20)
    assert not scene["car"].aloft
    assert not scene["driver"].aloft


def test_the_whomobile_flies_at_its_speed():
    scene = table(car(kind="Whomobile"), rider(), map=WALL)
    scene.refuses(drive(22.1, 20, deed="take-off"), "SK-VEHICLE-drive")
    scene.play(drive(22, 20, deed="take-off"))
    assert scene["car"].aloft


def test_in_the_air_there_is_no_way_in_or_out_no_melee_and_shots_are_eight_inches_longer():
    """SK-VEHICLE-air-aloft: 5" along the ground counts as 13", which is over half of 24"."""
    foe = thug(17, 20, kind=monster("Sniper", morale=0, weapons=[gun()]))
    scene = table(
        car(kind="Helicopter", aloft=True),
        rider(),
        rider("friend", GUNNER),
        walker(10, 22),
        foe,
        thug(8, 20, "near", 0),
    )
    scene.refuses(drive(10, 17, deed="leave", by="friend"), "SK-VEHICLE-air-aloft")
    scene.refuses(Do("walker", "board:car"), "SK-VEHICLE-air-aloft")
    scene.play(Shoot("friend", "gun", "thug"), ("to hit", 1))
    assert modifiers(scene, "to hit")["SK-SHOOT-long-range"] == -1
    scene.play(End())
    scene.refuses(Do("near", "strike:car:bare-hands"), "SK-VEHICLE-air-aloft")
    scene.play(Shoot("thug", "gun", "car"), ("to hit", 1))
    assert modifiers(scene, "to hit")["SK-SHOOT-long-range"] == -1


def test_a_car_is_bessie_and_a_van_is_bigger():
    """Book line 935."""
    bessie, other, van = (library().model(name)[1] for name in ("Bessie", "Car", "Van"))
    assert (other.vehicle, other.hits, other.defence, other.move) == (bessie.vehicle, 3, 5, 12)
    assert van.vehicle.capacity > 4
    assert van.hits in (4, 5)


def test_a_web_is_rough_going_or_a_bar():
    def webbed(blocks):
        def prepare(state):
            state.scenery = state.scenery.laying(Patch("web-1", "Web", "web", bar(at(15, 20), 90, 2000, 200), blocks))

        return table(car(), rider(), prepare=prepare)

    # Its 2" cost 4" of Speed.
    assert 'only 10"' in webbed(False).refuses(drive(21, 20), "SK-VEHICLE-terrain")
    webbed(True).refuses(drive(18, 20), "SK-VEHICLE-barred")


def test_a_flyer_may_hover_over_a_model_but_not_land_on_it_or_pass_through_earth():
    scene = table(car(kind="Helicopter"), rider(), thug(15, 20), map={"areas": [area("solid", 20, 22)]})
    scene.refuses(drive(25, 20), "SK-VEHICLE-barred")
    scene.play(drive(15, 20))
    scene.refuses(drive(15, 20, deed="land"), "SK-RULING-2")


def test_a_shut_gate_bars_the_way_and_an_open_one_does_not():
    def gated(state):
        gate = {"kind": "gate", "at": [15, 20], "width": 4, "state": state}
        fence = {"kind": "fence", "points": [[15, 5], [15, 35]], "openings": [gate]}
        return table(car(), rider(), map={"barriers": [fence]})

    gated("shut").refuses(drive(20, 20), "SK-VEHICLE-barred")
    scene = gated("open")
    scene.play(drive(20, 20))
    assert scene["car"].at == at(20, 20)


def test_a_scenario_that_asks_how_far_models_move_leaves_a_vehicle_both_its_moves():
    """SK-VEHICLE-drive"""
    ban = {"by": {"who": "heroes", "moved_over": 3}, "text": "Out of breath."}
    scene = table(car(), rider(), scenario={"bans": [ban]})
    scene.play(drive(20, 20))
    scene.play(drive(30, 20))
    assert scene["car"].at == at(30, 20)


def test_a_rider_may_take_a_secret_way_out_as_it_may_an_open_one():
    zone = {"id": "tunnel", "name": "the tunnel", "at": [10, 20], "radius": 4}
    way = {"by": {"who": "heroes"}, "zone": "tunnel", "secret": True}
    scene = table(car(), rider(), scenario={"zones": [zone], "exits": [way]})
    leave = next(id for id, each in offered(scene, "driver").items() if each.label == "Leave by the tunnel")
    scene.play(Do("driver", leave))
    assert scene["driver"].status == "escaped"
