from fractions import Fraction

import pytest

from tests.skirmish.abilities.stage import card, chance_to, could_follow, scored, shake, staged, step
from tests.skirmish.fights import soldier, throws, thug
from tests.skirmish.scene import model
from timescoop.skirmish.rules.activation import LED

PRESIDENT = model("president", "President", 20, 20)


def test_the_president_leads_only_loyal_gallifreyans():
    """SK-OWN-president-leader"""
    names = ["Doctor", "Romana II", "Outsider", "Chancellery Guard", "Liz"]
    scene = staged(PRESIDENT, *(model(f"m{n}", name, 16 + 2 * n, 22) for n, name in enumerate(names)))

    assert could_follow(scene, "president") == {"m1", "m2", "m3"}


@pytest.mark.parametrize(("name", "x", "again"), [("Time Lord", 33, 1), ("Time Lord", 33.01, 0), ("Doctor", 33, 0)])
def test_a_loyal_gallifreyan_near_the_president_rerolls_failed_morale(name, x, again):
    """SK-OWN-president-morale"""
    scene = staged(PRESIDENT, model("it", name, x, 20))
    shake(scene, ["it"], ("Morale test", 6, 6), *[("Morale test, again", 3, 3)] * again)

    assert (scene["it"].at == (round(100 * x), 2000)) == bool(again)


def test_each_gallifreyan_has_one_such_reroll_a_turn():
    """SK-OWN-president-morale"""
    rooted = (model(id, "Time Lord", x, 20, changes={"move": 0}) for id, x in (("one", 30), ("two", 10)))
    scene = staged(PRESIDENT, *rooted)
    fails, again = ("Morale test", 6, 6), ("Morale test, again", 6, 6)
    shake(scene, ["one", "one", "two"], fails, again, fails, fails, again)

    assert len(throws(scene, "Morale test, again")) == 2


def test_the_president_brings_one_artifact():
    """SK-OWN-president-artifacts"""
    scene = staged(PRESIDENT)
    step(scene, "president")
    (item,) = scene.state.items.values()

    assert (item.name, item.holder, item.invention_bonus) == ("Sash of Rassilon", "president", 2)
    assert scored(scene, "heroes", "SK-VP-artifact") == 2


@pytest.mark.parametrize(
    ("leader", "follower", "led"), [("Chancellery Guard Commander", "Liz", 2), ("Outsider Leader", "Outsider", 3)]
)
def test_gallifreys_officers_lead_two_or_three(leader, follower, led):
    """SK-OWN-chancellery-commander, SK-OWN-outsider-leader"""
    scene = staged(model("leader", leader, 20, 20), *(model(f"m{n}", follower, 17 + 2 * n, 22) for n in range(4)))
    step(scene, "leader")

    assert sum(LED in each.marks for each in scene.state.playing()) == led


def test_an_outsider_leader_is_braver_and_leads_only_outsiders():
    """SK-OWN-outsider-leader"""
    others = model("outsider", "Outsider", 22, 20), model("guard", "Chancellery Guard", 18, 20), soldier(20, 22)
    scene = staged(model("leader", "Outsider Leader", 20, 20), *others)

    assert (could_follow(scene, "leader"), card("Outsider Leader").profile.morale) == ({"outsider"}, 8)


@pytest.mark.parametrize(("weapon", "wounds"), [("Bow", 3), ("Sling", 3), ("Crossbow", 4), ("Two Handed Weapon", 4)])
def test_an_outsider_hits_on_three_with_primitive_weapons(weapon, wounds):
    """SK-OWN-outsider-weapons"""
    scene = staged(model("outsider", "Outsider", 16, 20, weapons=[weapon]), thug(20, 20))

    assert chance_to(scene, "outsider", weapon, "thug") == Fraction(4, 6) * Fraction(wounds, 6)
