"""The hints that tell the computer when to get in, stay, change seats, land or get out. Only their signs matter."""

import pytest

from tests.skirmish.abilities.stage import run
from tests.skirmish.fights import gun, hero, thug
from tests.skirmish.rides import car, deed, drive, rider, table, walker
from tests.skirmish.scene import at
from timescoop.skirmish.position.moves import Do, Shoot
from timescoop.skirmish.position.things import Item, Marker
from timescoop.skirmish.rules import wounds

# Far from every enemy, until one is put NEAR.
AWAY, NEAR = (30, 40), thug(36, 40)
TANK, BOX = car(*AWAY, "Tank"), car(*AWAY, "The TARDIS")
BROKEN = (("condition", "broken"),)


def sign(scene, id, name):
    gain = deed(scene, id, name).gain
    return (gain.vp + gain.share > 0) - (gain.vp + gain.share < 0)


def later(scene):
    scene.state.turn += 10
    return scene


def prize(x, y, holder=None, exits=()):
    return lambda state: state.items.update(prize=Item("prize", "Prize", "prize", at(x, y), holder, exits=exits))


def marker(kind, side):
    return lambda state: state.markers.update(it=Marker("it", kind, at(34, 40), side))


@pytest.mark.parametrize(
    ("prepare", "wish"),
    [
        (None, -1),
        (prize(34, 40), 1),
        (prize(34, 40, "spare-hero-0"), -1),
        (marker("search", "monsters"), 1),
        (marker("heel", "heroes"), 1),
        (marker("heel", "monsters"), -1),
        (prize(0, 0, "driver", ("north", "south")), 1),
        (prize(0, 0, "driver", ("south",)), -1),
    ],
    ids=["nothing", "prize", "prize held", "search", "our heel", "their heel", "near way out", "far way out"],
)
def test_a_rider_wants_to_get_out_only_near_somewhere_that_it_is_of_use(prepare, wish):
    assert sign(table(car(30, 43), rider(), prepare=prepare), "driver", "leave") == wish


def test_one_who_has_just_got_in_does_not_get_straight_out():
    scene = table(car(*AWAY), walker(28, 40), NEAR)
    scene.play(Do("walker", "board:car"))
    assert sign(scene, "walker", "leave") == -1


def test_a_passenger_gives_up_on_a_vehicle_that_is_broken_or_has_long_stood_still():
    assert sign(table(car(*AWAY, notes=BROKEN), rider(), rider("friend")), "friend", "leave") == 1
    scene = later(table(car(*AWAY), rider(), rider("friend")))
    assert sign(scene, "friend", "leave") == 1
    scene.play(drive(32, 40))
    assert sign(scene, "friend", "leave") == -1


def test_a_lift_is_worth_taking_unless_the_driver_has_long_stood_still():
    scene = table(car(*AWAY), rider(), walker(28, 40))
    assert sign(scene, "walker", "board:car") == 1
    assert sign(later(scene), "walker", "board:car") == 0


def test_a_vehicle_that_is_no_faster_than_walking_is_not_worth_getting_into():
    assert sign(table(car(*AWAY), walker(28, 40, kind=hero(move=12))), "walker", "board:car") == 0


def test_a_tanks_crew_stays_aboard_for_as_long_as_its_guns_are_in_use():
    scene = table(TANK, rider(), rider("gunner"), NEAR)
    assert (sign(scene, "driver", "leave"), sign(scene, "gunner", "leave")) == (-1, -1)
    assert sign(later(scene), "driver", "leave") == 1
    scene.play(Shoot("gunner", "machine-gun", "thug"), ("to hit", 1, 1, 1))
    assert sign(scene, "driver", "leave") == -1


@pytest.mark.parametrize(
    ("cast", "wish"),
    [
        ([rider(), NEAR], 1),
        ([rider()], -1),
        ([rider(), rider("gunner"), NEAR], -1),
        ([rider(kind=hero(weapons=[gun(str=8)])), NEAR], -1),
        ([rider(kind=hero(weapons=[gun(str=5)])), NEAR], 1),
    ],
    ids=["a target", "no target", "a gunner already", "as good a gun", "a lesser gun"],
)
def test_a_driver_leaves_the_wheel_only_for_a_better_gun_that_is_free_and_has_a_target(cast, wish):
    assert sign(table(TANK, *cast), "driver", "man-guns") == wish


@pytest.mark.parametrize(("enemies", "wish"), [([], 1), ([thug(45, 40)], -1)])
def test_a_lone_gunner_takes_the_wheel_only_with_nothing_to_shoot_at(enemies, wish):
    scene = table(TANK, walker(28, 40), *enemies)
    assert sign(scene, "walker", "man:car") == bool(enemies)
    scene.play(Do("walker", "man:car"))
    assert sign(scene, "walker", "take-wheel") == wish


@pytest.mark.parametrize(("enemies", "wish"), [([], -1), ([NEAR], 1)])
def test_a_pilot_wants_to_land_only_on_arriving(enemies, wish):
    assert sign(table(car(*AWAY, "Helicopter", aloft=True), rider(), *enemies), "driver", "land") == wish


@pytest.mark.parametrize(("hits", "enemies", "shelters"), [(1, [NEAR], True), (2, [NEAR], False), (1, [], False)])
def test_the_doctor_shelters_in_the_tardis_only_on_his_last_hit_with_enemies_about(hits, enemies, shelters):
    outside = table(BOX, walker(28, 40, kind="The Doctor", hits=hits), *enemies)
    assert sign(outside, "walker", "board:car") == shelters
    inside = table(BOX, rider(kind="The Doctor", hits=hits), *enemies)
    assert (sign(inside, "driver", "leave"), sign(inside, "driver", "dematerialise")) == (
        (-1, 1) if shelters else (1, -1)
    )


def test_the_doctor_does_not_fly_a_companion_away_from_the_battle():
    scene = table(BOX, rider(kind="The Doctor", hits=1), rider("jo", "Jo"), NEAR)
    assert sign(scene, "driver", "dematerialise") == -1


def test_a_passenger_wants_the_wheel_of_a_runaway_even_on_arriving():
    scene = table(car(*AWAY), rider(), rider("friend"), NEAR)
    run(wounds.stun(scene.state, "driver"))
    assert sign(scene, "friend", "take-wheel") == 1
