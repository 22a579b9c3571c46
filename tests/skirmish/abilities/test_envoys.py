from fractions import Fraction

import pytest

from tests.skirmish.abilities.stage import chance_to, staged
from tests.skirmish.fights import end_turn, locked, needs, soldier, strikers, thug
from tests.skirmish.scene import WEST, model
from timescoop.skirmish.position.moves import Do, FightNow, Shoot
from timescoop.skirmish.rules import morale
from timescoop.skirmish.rules.stat_tests import stat

DRACONIAN = model("draconian", "Draconian", 20, 20, WEST)


def ambassador(x, y, id="ambassador"):
    return model(id, "Ambassador of Death", x, y, WEST, disguised=True)


@pytest.mark.parametrize(
    ("move", "dice"),
    [(Do("ambassador", "unhelm"), []), (Shoot("ambassador", "radioactive blast", "civilian"), [("to hit", 1)])],
)
def test_an_ambassador_passes_for_human_until_it_attacks_or_takes_off_its_helmet(move, dice):
    """SK-OWN-ambassador-helmet"""
    scene = staged(model("civilian", "Civilian", 17, 20), ambassador(20, 20), acting="monsters")

    def seems():
        me = scene["ambassador"]
        frightens = morale.daunted(scene.state, scene["civilian"], me) == "fear"
        return me in scene.state.enemies("heroes"), me.card.has("Infiltrator"), frightens

    assert seems() == (False, True, False)
    scene.play(move, *dice)
    assert seems() == (True, False, True)


def test_radiation_hits_all_the_living_within_six_inches_once():
    """SK-OWN-ambassador-radiation: Str 2 wounds Def 3 on 5+."""
    spared = model("k9", "K9", 20, 17), soldier(12.99, 20, id="far")
    scene = staged(ambassador(20, 20), ambassador(20, 22, "second"), soldier(27, 20), thug(22, 21), *spared)
    end_turn(scene, ("to wound", 5), ("to wound", 4))

    assert needs(scene, "to wound") == ["5+", "5+"]
    assert [each.id for each in scene.state.models.values() if each.lost] == ["soldier"]


def test_a_draconian_neither_shoots_nor_strikes_the_prone():
    """SK-OWN-draconian-honour"""
    scene = staged(DRACONIAN, soldier(10, 20, prone=True), acting="monsters")
    scene.refuses(Shoot("draconian", "laser rifle", "soldier"), "SK-OWN-draconian-honour")

    fallen = soldier(19, 20, prone=True, stunned_in=1)
    scene = staged(DRACONIAN, fallen, acting="monsters", prepare=locked(("draconian", "soldier")))
    scene.play(FightNow("draconian"))
    assert strikers(scene) == []


def test_a_draconian_hits_no_better_from_behind_but_the_blow_is_harder():
    """SK-OWN-draconian-honour: 3+ either way, and then 4+ or 3+."""
    scene = staged(DRACONIAN, soldier(19, 20))
    found = [
        chance_to(scene, "draconian", "Brawl", "soldier", lambda harm: harm.stunned or not harm.hits, rear=rear)
        for rear in (False, True)
    ]

    assert found == [Fraction(4, 6) * Fraction(3, 6), Fraction(4, 6) * Fraction(4, 6)]


@pytest.mark.parametrize(
    ("flags", "foe", "morales"),
    [
        (["rival-empires"], "UNIT Soldier", [9, 8, 7]),
        ([], "UNIT Soldier", [8, 7, 7]),
        (["rival-empires"], "Thal", [8, 7, 7]),
    ],
)
def test_draconians_and_humans_of_rival_empires_are_both_braver(flags, foe, morales):
    """SK-OWN-draconian-rival"""
    others = model("second", "Draconian", 22, 20), model("ally", "Security Guard", 24, 20, side="monsters")
    scene = staged(DRACONIAN, model("foe", foe, 5, 5), *others, flags=flags)

    assert [stat(scene.state, scene[id], "Morale") for id in ("draconian", "foe", "ally")] == morales
