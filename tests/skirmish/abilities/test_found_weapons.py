"""Which weapons can be taken from the fallen, and by whom."""

import pytest

from tests.skirmish.abilities.stage import offered, staged
from tests.skirmish.fights import gun, hero, monster, thug
from tests.skirmish.rides import walker
from timescoop.skirmish.position.moves import Do

RAY_GUN = {**gun("Ray Gun"), "stock": True}
MUSKET = {**gun("Musket", kind="bullet"), "stock": True, "era": "modern"}
TAKE = Do("walker", "disarm:thug:ray-gun")


def looting(*others, finder=None, weapons=(RAY_GUN,), **more):
    fallen = thug(11, 20, kind=monster(weapons=weapons), status="down", hits=0, **more)
    return staged(walker(10, 20, kind=finder or hero()), fallen, *others)


def loot(scene, id="walker"):
    return [deed.label for name, deed in offered(scene, id).items() if name.startswith("disarm")]


def test_a_weapon_that_is_part_of_its_owner_or_is_planted_cannot_be_taken():
    """SK-ACTION-free"""
    scene = looting(weapons=[RAY_GUN, gun("Eye Beam"), {**gun("Mine", "placed", effects=["Explosive"]), "stock": True}])
    assert loot(scene) == ["Take the Ray Gun from thug"]


def test_a_weapon_is_taken_only_once_and_not_by_one_who_has_its_like():
    """SK-ACTION-free"""
    scene = looting(walker(12, 20, "mate"))
    assert loot(scene, "mate") == ["Take the Ray Gun from thug"]
    scene.play(TAKE)
    assert loot(scene, "mate") == []
    assert loot(looting(finder=hero(weapons=[RAY_GUN]))) == []


@pytest.mark.parametrize("lacks", ["str", "int"])
def test_one_with_no_str_or_no_int_takes_no_weapon(lacks):
    """SK-STAT-str-int-zero"""
    assert loot(looting(finder=hero(**{lacks: 0}))) == []


def test_a_gun_is_worth_taking_only_to_one_who_has_none_and_understands_it():
    def worth(weapon, **finder):
        scene = looting(finder=hero(**finder), weapons=[weapon])
        return next(deed.gain.vp for id, deed in offered(scene, "walker").items() if id.startswith("disarm"))

    assert worth(MUSKET) > 0
    assert worth(MUSKET, weapons=[gun()]) == worth(MUSKET, era="primitive") == 0
