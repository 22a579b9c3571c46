import pytest

from tests.skirmish.abilities.stage import staged
from tests.skirmish.fights import end_turn, hero, locked, offers, soldier, strikers, throws
from tests.skirmish.scene import WEST, at, model
from timescoop.skirmish.position.moves import End, FightNow, Shoot
from timescoop.skirmish.position.things import Device, Item
from timescoop.skirmish.rules import contact

K1, MORBIUS = model("k1", "K1", 20, 20, WEST), model("morbius", "Morbius", 20, 20, WEST)
VICTIM = model("victim", hero(str=0, morale=0), 19, 20)


@pytest.mark.parametrize(("facing", "strikes"), [(WEST, []), (0, ["sarah", "k1"])])
def test_the_robot_spares_a_screamer_until_she_attacks_it(facing, strikes):
    """SK-OWN-k1-compassion. With her back to it she cannot strike."""
    sarah = model("sarah", "Sarah Jane", 19, 20, facing, changes={"loses": ["Monster Magnet"]})
    scene = staged(sarah, K1, acting="monsters", prepare=locked(("k1", "sarah")))
    scene.play(FightNow("k1"), *[("to hit", 1)] * len(strikes))

    assert strikers(scene) == strikes


def test_it_does_not_spare_other_companions():
    """SK-OWN-k1-compassion"""
    scene = staged(model("liz", "Liz", 19, 20, WEST), K1, acting="monsters", prepare=locked(("k1", "liz")))
    scene.play(FightNow("k1"), ("to hit", 4), ("to wound", 2))

    assert scene["liz"].hits == 1


@pytest.mark.parametrize(
    ("dice", "after"), [([("Living Metal", 3), ("growth", 5)], (8, True)), ([("Living Metal", 2)], (3, False))]
)
def test_the_first_advanced_hit_may_make_it_grow(dice, after):
    """SK-OWN-k1-living-metal"""
    guards = (model(id, "Chancellery Guard", 15, y) for id, y in (("first", 20), ("second", 22)))
    scene = staged(soldier(10, 17), *guards, K1)
    scene.play(Shoot("soldier", "rifle", "k1"), ("to hit", 6))
    scene.play(Shoot("first", "staser pistol", "k1"), ("to hit", 6), ("to wound", 6), *dice)
    scene.play(Shoot("second", "staser pistol", "k1"), ("to hit", 6), ("to wound", 1))

    assert (scene["k1"].hits, scene["k1"].card.has("Large")) == after


def test_an_invented_weapon_feeds_it_too():
    """SK-OWN-k1-living-metal"""
    ray = Item("ray", "Ray", "device", (0, 0), "soldier", device=Device("weapon", "Giant Robot", 2400, 4))
    scene = staged(soldier(10, 20), K1, prepare=lambda state: state.items.update(ray=ray))
    scene.play(Shoot("soldier", "ray", "k1"), ("to hit", 4), ("Living Metal", 6), ("growth", 2))

    assert scene["k1"].hits == 4 - 1 + 2


def test_the_virus_eats_a_hit_on_a_three_from_the_next_turn():
    """SK-OWN-k1-virus"""
    carrier = model("liz", "Liz", 19, 20, options=["Metal Virus"])
    scene = staged(carrier, model("k1", "K1", 20, 20), prepare=locked(("liz", "k1")))
    scene.play(FightNow("liz"), ("to hit", 3), picks=["Metal Virus"])
    assert offers(scene.asked[0]) == ["Metal Virus", "Bare hands"]
    contact.part(scene.state, "liz")

    left = []
    for dice in ([], [("metal virus", 3)], [("metal virus", 2)]):
        end_turn(scene, *dice)
        left.append(scene["k1"].hits)
    assert left == [4, 3, 3]


def raging(*others):
    return staged(MORBIUS, VICTIM, *others, acting="monsters", prepare=locked(("morbius", "victim")))


def test_morbius_fells_his_foe_and_moves_a_die_towards_the_nearest_enemy():
    """SK-OWN-morbius-rage"""
    scene = raging(soldier(20, 30), soldier(35, 20, id="farther"))
    scene.play(FightNow("morbius"), ("to hit", 4), ("to wound", 2), ("Rage", 4))

    assert scene["morbius"].at == at(20, 24)


def test_a_foe_that_he_reaches_is_fought_in_the_next_phase():
    """SK-OWN-morbius-rage"""
    scene = raging(soldier(20, 24))
    scene.play(FightNow("morbius"), ("to hit", 4), ("to wound", 2), ("Rage", 3))
    assert [each.id for each in contact.opponents(scene.state, "morbius")] == ["soldier"]
    scene.play(End())
    assert strikers(scene) == []

    # He closed, so he strikes first; and he has raged this turn already.
    scene.play(FightNow("soldier"), ("to hit", 4), ("to wound", 2))
    assert (scene["soldier"].lost, throws(scene, "Rage")) == (True, [])


def test_he_does_not_rage_while_a_foe_stands_or_if_his_player_prefers():
    """SK-OWN-morbius-rage"""
    pairs = locked(("morbius", "victim"), ("morbius", "other"))
    outnumbered = staged(MORBIUS, VICTIM, model("other", VICTIM[1], 21, 20), acting="monsters", prepare=pairs)
    for scene, picks in ((outnumbered, []), (raging(), ["Stay"])):
        scene.play(FightNow("morbius"), ("to hit", 4), ("to wound", 2), picks=picks)
        assert (scene["victim"].lost, scene["morbius"].at) == (True, at(20, 20))
