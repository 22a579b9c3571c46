import pytest

from tests.skirmish.scenarios.staged import DEAD, HEROES_FIRST, Opening, Staged, battle, cards, numbered
from tests.skirmish.scene import at
from timescoop.skirmish.position.frames import Nerve
from timescoop.skirmish.position.moves import Deploy, End, Interject, Move, Place, Ready
from timescoop.skirmish.rules import deeds

ID = "mission-expendable"
NOBODY, CALL = ("reinforcements", 3), Interject("guerrilla-commander", "scenario.call-time")
DALEKS = ("force-commander", "patrol-leader", "dalek-1", "dalek-2")


def test_the_forces():
    """SK-SCEN-docks-forces, SK-CAST-RULING-26"""
    guerrillas = cards(ID, "heroes")
    assert {(card.profile.name, card.guns[0].name) for card in guerrillas} == {("Security Guard", "SMG")}
    assert [(card.rating("Leader"), card.profile.morale) for card in guerrillas] == [
        (2, 8),
        (1, 7),
        (1, 7),
        *[(0, 7)] * 9,
    ]
    assert sum(gun.name == "Movellan Virus" for card in guerrillas for gun in card.guns) == 6
    on_table = [each.card.profile.name for each in Staged(ID).state.force("monsters")]
    assert on_table == ["Dalek Supreme", "Dalek Patrol Leader", "Dalek", "Dalek"]


def test_guerrillas_deploy_and_act_first_and_doors_are_locked_on_a_four():
    """SK-SCEN-docks-setup, SK-SCEN-docks-table"""
    scene = Opening(ID)
    scene.refuses(Deploy("guerrilla-1", at(35.4, 3)), "SK-SCEN-docks-setup")
    scene.refuses(Deploy("guerrilla-1", at(40, 45)), "SK-RULING-2")
    scene.play(Ready(), side="heroes")
    scene.refuses(Deploy("dalek-1", at(12.6, 3)), "SK-SCEN-docks-setup")
    doors = [each for each in battle(ID).terrain.openings.values() if each.kind == "door"]
    scene.play(Ready(), *((f"the {door.name}", face) for door, face in zip(doors, (3, 4, 1, 6, 5), strict=True)))
    assert [scene.state.doorways[each.id].state for each in doors] == ["shut", "locked", "shut", "locked", "locked"]
    assert {(each.strength, each.defence) for each in doors} == {(4, 4)}
    assert scene.match.due() == ["heroes"]


def test_reinforcements_come_on_along_the_south_edge_and_act_at_once():
    """SK-SCEN-docks-reinforce"""
    scene = Staged(ID, acting="monsters", dice=[("reinforcements", 4), ("how many arrive", 3)])
    scene.refuses(Place(at(20, 3)), "SK-SCEN-docks-reinforce")
    scene.play(Place(at(20, 0.5)))
    scene.play(Place(at(22, 0.5)))
    assert len(scene.state.force("monsters")) == 4 + 2
    scene.play(Move("trooper-1", at(20, 4)))
    scene = Staged(ID, acting="monsters", dice=[("reinforcements", 6)])
    scene.play(Place(at(5, 1)))
    assert [each.id for each in scene.state.force("monsters")] == [*DALEKS, "dalek-3"]


@pytest.mark.parametrize("come", [numbered("trooper", 1, 6, DEAD), numbered("dalek", 3, 4, DEAD)])
def test_the_rolling_stops_at_six_troopers_or_two_daleks(come):
    """SK-SCEN-docks-reinforce"""
    assert "SK-SCEN-docks-reinforce" not in Staged(ID, come, acting="monsters").rules()


def test_no_more_than_six_troopers_come():
    scene = Staged(
        ID, numbered("trooper", 1, 5, DEAD), acting="monsters", dice=[("reinforcements", 5), ("how many arrive", 6)]
    )
    assert [each.model for each in scene.state.plot.arriving] == ["trooper-6"]


@pytest.mark.parametrize(("face", "status"), [(2, "routed"), (3, "playing")])
def test_a_guerrilla_who_fails_morale_may_be_recalled(face, status):
    """SK-SCEN-docks-recall"""
    scene = Staged(
        ID,
        {"guerrilla-1": (36, 16)},
        prepare=lambda state: state.push(Nerve("guerrilla-1", "fear")),
        dice=[("Morale test", 6, 6), ("the recall unit", face)],
    )
    assert scene["guerrilla-1"].status == status


def test_after_time_is_called_the_daleks_have_one_more_whole_phase():
    """SK-SCEN-docks-end, SK-SCEN-docks-victory"""
    scene = Staged(ID, acting="monsters", dice=[NOBODY])
    scene.play(CALL, side="heroes")
    scene.play(End())
    scene.play(End(), *HEROES_FIRST)
    scene.play(End(), NOBODY)
    assert scene.ended() is None
    scene.play(End())
    # Each side has two quarters to itself.
    assert (scene.ended(), scene.vp()) == ((None, "time-called"), (2, 2))


def test_calling_time_is_gainful_only_with_a_lead():
    def gain(changes):
        offers = deeds.interjections(Staged(ID, changes).state, "heroes")
        return next(deed.gain.vp for _, deed in offers if deed.id == "scenario.call-time")

    assert gain({}) < 0 < gain(numbered("dalek", 1, 2, DEAD))


def test_it_ends_when_no_dalek_is_on_the_table_whatever_is_in_reserve():
    """SK-SCEN-docks-end"""
    scene = Staged(ID, dict.fromkeys(DALEKS[1:], DEAD) | {DALEKS[0]: (3, 22)}, acting="monsters", dice=[NOBODY])
    scene.play(Move(DALEKS[0], at(0, 22), leave=True))
    assert scene.ended() == ("heroes", "daleks-gone")
