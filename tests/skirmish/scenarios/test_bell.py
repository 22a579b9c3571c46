from collections import Counter

from tests.skirmish.scenarios.staged import DEAD, HEROES_FIRST, Opening, Staged, battle, cards, numbered
from tests.skirmish.scene import NORTH, at
from timescoop.skirmish.position.model import Thrall
from timescoop.skirmish.position.moves import Deploy, Do, End, Move, Place, Ready, Shoot
from timescoop.skirmish.rules import props, victory
from timescoop.skirmish.script import shown

ID, MASTER = "diving-bell", "the-master"
SEARCH, IN_THE_BARRACKS = Do(MASTER, "scenario.search"), {MASTER: (34.5, 16.5)}
HIDDEN = {"master": ["Hidden on the table"]}


def staged(changes, **more):
    return Staged(ID, changes, choices=HIDDEN, **more)


def test_the_forces():
    """SK-SCEN-bell-forces"""
    heroes = cards(ID, "heroes", companions=[], soldiers=["SMG"] * 2 + ["Rifle"] * 7)
    assert [card.profile.name for card in heroes] == [
        "The Doctor",
        "Sergeant Benton",
        "UNIT Sergeant",
        *["UNIT Soldier"] * 9,
    ]
    assert Counter(gun.name for card in heroes[3:] for gun in card.guns) == {"SMG": 2, "Rifle": 7}
    master, *devils = cards(ID, "monsters")
    assert (master.name, [card.rating("Leader") for card in devils]) == ("The Master", [1, 1, *[0] * 8])
    assert all(card.has("Body Armour") for card in devils)


def test_the_fence_stops_feet_but_not_shots_and_only_sea_devils_swim():
    """SK-SCEN-bell-table"""
    terrain = battle(ID).terrain
    assert (len(terrain.buildings), sum(each.lab for each in terrain.buildings)) == (4, 1)
    assert {each.strength for each in terrain.sections.values() if each.strength} == {5}
    scene = staged({"soldier-1": {"at": at(22, 35), "facing": NORTH}, "soldier-2": (4, 40)})
    scene.refuses(Move("soldier-1", at(22, 37.5)), "SK-MOVE-distance")
    scene.refuses(Move("soldier-2", at(4, 44)), "SK-RULING-2")
    scene.play(Shoot("soldier-1", "rifle", "sea-devil-4"), ("to hit", 1))


def test_the_master_starts_out_of_sight_and_the_others_in_their_zones():
    """SK-SCEN-bell-setup, SK-SCEN-bell-master"""
    scene = Opening(ID, **HIDDEN)
    scene.refuses(Deploy("soldier-1", at(24, 38)), "SK-SCEN-bell-setup")
    scene.play(Ready())
    scene.refuses(Deploy("sea-devil-1", at(5, 43.4)), "SK-SCEN-bell-setup")
    scene.play(Deploy("sea-devil-1", at(5, 43.5)))
    scene.refuses(Deploy(MASTER, at(24, 4)), "SK-SCEN-bell-setup")
    scene.play(Deploy(MASTER, at(30, 20)))


def test_or_he_enters_by_a_land_edge_when_his_player_likes():
    """SK-SCEN-bell-master"""
    scene = Staged(ID)
    scene.play(End(), picks=["Wait"])
    assert scene[MASTER].status == "waiting"
    scene.play(End(), *HEROES_FIRST)
    scene.play(End(), picks=["Enter"])
    scene.refuses(Place(at(24, 5)), "SK-SCEN-bell-master")
    scene.play(Place(at(47.5, 20)))
    assert (scene[MASTER].status, scene[MASTER].at) == ("playing", at(47.5, 20))


def test_a_search_takes_a_whole_activation_and_each_building_gives_one_try():
    """SK-SCEN-bell-search, SK-CAST-RULING-27"""
    scene = staged(IN_THE_BARRACKS, acting="monsters")
    scene.play(Move(MASTER, at(34, 17)))
    scene.refuses(SEARCH, "SK-ACTION-two")
    scene = staged(IN_THE_BARRACKS, acting="monsters")
    scene.play(SEARCH, ("the attempt", 4))
    assert (scene.state.items, shown.gauges(scene.state)[0].text) == ({}, "1 of 4 tried")
    scene.play(End())
    scene.play(End(), ("initiative", 1), ("initiative", 6))
    scene.refuses(SEARCH, "SK-SCEN-bell-search")
    assert scene.lures(MASTER).keys() >= {"the Laboratory", "the Radio Hut", "the Stores"}
    assert "the Barracks" not in scene.lures(MASTER)


def test_the_last_building_needs_no_roll():
    """SK-SCEN-bell-search"""

    def searched(state):
        state.plot = state.plot.using(*(f"action:search:{zone}" for zone in ("laboratory", "radio-hut", "stores")))

    scene = staged(IN_THE_BARRACKS, acting="monsters", prepare=searched)
    scene.play(SEARCH)
    assert scene.state.items["component"].holder == MASTER


def test_a_hypnotised_model_may_search_but_a_sea_devil_may_not():
    """SK-SCEN-bell-search"""
    slave = {"at": at(32, 28), "side": "monsters", "thrall": Thrall("heroes", "SK-ABILITY-hypnotise", MASTER)}
    scene = staged(IN_THE_BARRACKS | {"soldier-1": slave, "sea-devil-1": (16, 28)}, acting="monsters")
    assert scene.deed("sea-devil-1", "scenario.search") is None
    scene.play(Do("soldier-1", "scenario.search"), ("the attempt", 5))
    assert scene.state.items["component"].holder == "soldier-1"
    assert scene.deed(MASTER, "scenario.search") is None


def test_carrying_the_component_off_a_land_edge_ends_the_game_for_two_points():
    """SK-SCEN-bell-end, SK-SCEN-bell-victory"""
    leave = Move(MASTER, at(48, 20), leave=True)
    staged({MASTER: (46, 20)}, acting="monsters").refuses(leave, "SK-RULING-5")

    def found(state):
        props.make(state, state.battle.items["component"], (0, 0), MASTER)

    scene = staged({MASTER: (46, 20)}, acting="monsters", prepare=found)
    scene.play(leave)
    assert scene.state.result.ended_by == "master-escaped"
    assert {each.rule: each.vp for each in victory.scores(scene.state, "monsters")}["SK-SCEN-bell-victory"] == 2
    # Only the Doctor's party is in the south-west, and nobody in the south-east.
    assert {each.rule: each.vp for each in victory.scores(scene.state, "heroes")}["SK-VP-quarter"] == 1


def test_it_ends_when_a_side_is_destroyed():
    """SK-SCEN-bell-end"""
    nobody = numbered("sea-devil", 1, 8, DEAD) | numbered("sub-commander", 1, 2, DEAD) | {MASTER: DEAD}
    assert staged(nobody).ended() == ("heroes", "side-gone")
