from collections import Counter
from dataclasses import replace

from tests.skirmish.scenarios.staged import DEAD, HEROES_FIRST, Opening, Staged, battle, cards, numbered
from tests.skirmish.scene import EAST, WEST, at
from timescoop.engine.dice import SeededDice
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.moves import Deploy, Do, End, Move, Place, Shoot
from timescoop.skirmish.rules import morale
from timescoop.skirmish.script import shown
from timescoop.skirmish.script.conditions import clock

ID = "snowcap-base"
NEXT_TURN = (("Blizzard", 1, 2, 3), *HEROES_FIRST)
# Eight of the 17 defenders: one more, and they are Wiped Out.
EIGHT_DOWN = numbered("sentry", 1, 5, DEAD) | numbered("soldier", 1, 3, DEAD)


def end_turn(scene, *dice):
    scene.play(End())
    return scene.play(End(), *dice)


def test_the_forces():
    """SK-SCEN-snowcap-forces"""
    profiles = Counter(card.profile.name for card in cards(ID, "heroes"))
    named = {"The Doctor": 1, "Companion, Strongarm": 1, "Companion, Screamer": 1, "The Brigadier": 1, "Scientist": 1}
    assert profiles == named | {"UNIT Soldier": 10, "UNIT Sergeant": 2}
    assert [card.profile.name for card in cards(ID, "monsters")] == ["Cyberman (CyberMondasian)"] * 24
    assert len(Staged(ID).state.force("monsters")) == 12


def test_only_the_hatch_joins_the_surface_to_the_base():
    """SK-SCEN-snowcap-table"""
    terrain = battle(ID).terrain
    assert 6 <= len(terrain.buildings) <= 8
    assert [each.name for each in terrain.buildings if each.lab] == ["Laboratory"]
    assert {each.strength for each in terrain.openings.values()} == {4}
    scene = Staged(ID, {"sentry-1": (28, 24.6), "sentry-2": (22, 32)})
    scene.refuses(Move("sentry-1", at(28, 20)), "SK-RULING-2")
    scene.play(Do("sentry-2", next(deed.id for deed in scene.deeds("sentry-2") if "hatch" in deed.id)))
    assert scene["sentry-2"].at[1] < 2100


def test_six_soldiers_start_on_the_surface_and_the_rest_below():
    """SK-SCEN-snowcap-setup"""
    scene = Opening(ID)
    assert sum(each.at[1] > 2400 for each in scene.state.force("heroes")) == 6
    scene.refuses(Deploy("soldier-1", at(40, 33)), "SK-SCEN-snowcap-setup")
    scene.refuses(Deploy("sentry-1", at(36, 16)), "SK-SCEN-snowcap-setup")
    scene.play(Deploy("soldier-1", at(36, 16)))
    assert scene["soldier-1"].at == at(36, 16)


def test_the_blizzard_is_rolled_each_turn_and_caps_shots_on_the_surface_alone():
    """SK-SCEN-snowcap-blizzard"""
    outside = {"sentry-1": {"at": at(29, 31), "facing": WEST}, "cyberman-1": (21.99, 31), "cyberman-2": (22.2, 32.3)}
    inside = {"soldier-1": {"at": at(32, 11.5), "facing": EAST}, "cyberman-3": (41, 11.5)}
    scene = Staged(ID, outside | inside)
    end_turn(scene, *NEXT_TURN)
    assert shown.gauges(scene.state)[0].text == 'shots on the surface reach 6"'
    with_range = scene.refuses(Shoot("sentry-1", "rifle", "cyberman-1"), "SK-SCEN-snowcap-blizzard")
    assert 'more than 6" through the blizzard' in with_range
    scene.play(Shoot("sentry-1", "rifle", "cyberman-2"), ("to hit", 1))
    scene.play(Shoot("soldier-1", "rifle", "cyberman-3"), ("to hit", 1))


def test_a_lost_cyberman_is_replaced_twelve_inches_back_and_only_once():
    """SK-SCEN-snowcap-reserves"""
    scene = Staged(ID, {"cyberman-1": {**DEAD, "at": at(20, 31)}})
    end_turn(scene)
    scene.refuses(Place(at(8.01, 31)), "SK-SCEN-snowcap-reserves")
    scene.play(Place(at(8, 31)), *NEXT_TURN)
    assert (scene["cyberman-13"].status, scene["cyberman-13"].at) == ("playing", at(8, 31))
    end_turn(scene, *NEXT_TURN)
    assert len(scene.state.force("monsters")) == 12


def test_with_no_room_behind_it_the_replacement_stands_on_the_edge():
    scene = Staged(ID, {"cyberman-1": {**DEAD, "at": at(5, 31)}})
    end_turn(scene)
    scene.refuses(Place(at(2, 31)), "SK-SCEN-snowcap-reserves")
    scene.play(Place(at(0.5, 31)), *NEXT_TURN)


def test_one_lost_in_the_base_is_replaced_at_the_upper_hatch():
    """SK-SCEN-snowcap-reserves"""
    scene = Staged(ID, {"cyberman-1": {**DEAD, "at": at(40, 11)}})
    end_turn(scene)
    scene.refuses(Place(at(35, 11.5)), "SK-SCEN-snowcap-reserves")
    scene.play(Place(at(22, 32)), *NEXT_TURN)


def wipe_out(state):
    state.sides["heroes"] = replace(state.sides["heroes"], losses_faced=9)
    state.push(Moment("wiped-out", "heroes"))


def test_cutler_marches_to_the_station_and_the_bomb_launches_in_the_eighth_end_phase():
    """SK-SCEN-snowcap-bomb, SK-SCEN-snowcap-victory, SK-CAST-RULING-22"""
    assert Staged(ID, {"general-cutler": (8, 5)}).deed("general-cutler", "scenario.arm") is None
    # The station is 5" away, so he walks there and arms it in one activation.
    scene = Staged(ID, EIGHT_DOWN | {"soldier-4": DEAD, "general-cutler": (13, 4.5)}, prepare=wipe_out)
    assert clock(scene.state, "bomb") == 8
    scene.refuses(Move("general-cutler", at(12, 5)), "SK-TURN-once")
    for _ in range(7):
        end_turn(scene, *NEXT_TURN)
    end_turn(scene)
    assert (scene.state.turn, scene.ended()) == (8, (None, "launched"))


def test_from_the_surface_he_takes_the_hatch_and_the_doors():
    """SK-SCEN-snowcap-bomb"""
    scene = Staged(ID, {"general-cutler": (24, 32)}, acting="monsters", prepare=wipe_out)
    scene.match.dice = SeededDice(1)
    while clock(scene.state, "bomb") is None:
        scene.match.play(scene.match.due()[0], End())
        assert scene.state.turn < 9


def test_repair_stops_the_countdown():
    """SK-SCEN-snowcap-disable"""
    scene = Staged(ID, {"the-doctor": (8, 5.5), "soldier-1": (8, 3.5)}, clocks={"bomb": 3})
    scene.refuses(Do("soldier-1", "scenario.disable"), "SK-SCEN-snowcap-disable")
    scene.play(Do("the-doctor", "scenario.disable"), ("Int test", 3, 3))
    assert clock(scene.state, "bomb") is None


def test_a_cyberman_at_the_station_wins_with_no_roll():
    """SK-SCEN-snowcap-disable"""
    scene = Staged(ID, {"cyberman-1": (8, 9)}, acting="monsters", clocks={"bomb": 1})
    assert scene.lures("cyberman-1")["the launch station"] == 10
    scene.play(Move("cyberman-1", at(8, 6)))
    assert (scene.ended(), scene.vp()) == (("monsters", "station-taken"), (0, 0))


def test_the_heroes_win_only_when_the_reserve_is_gone_too():
    """SK-SCEN-snowcap-victory"""
    assert Staged(ID, numbered("cyberman", 1, 12, DEAD)).ended() is None
    assert Staged(ID, numbered("cyberman", 1, 24, DEAD)).ended() == ("heroes", "cybermen-destroyed")


def test_with_no_defenders_left_a_countdown_must_still_be_beaten():
    nobody = {id: DEAD for id, (side, _) in battle(ID).roster.items() if side == "heroes"}
    assert Staged(ID, nobody).ended() == ("monsters", "base-overrun")
    assert Staged(ID, nobody, acting="monsters", clocks={"bomb": 2}).ended() is None


def test_the_cybermen_are_wiped_out_at_half_of_all_twenty_four():
    """SK-SCEN-snowcap-forces"""
    lost = [morale.is_wiped_out(Staged(ID, numbered("cyberman", 1, n, DEAD)).state, "monsters") for n in (11, 12)]
    assert lost == [False, True]
