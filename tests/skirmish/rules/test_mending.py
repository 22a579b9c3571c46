"""Repair and Sabotage: who may try, and what the players are told."""

from fractions import Fraction

import pytest

from tests.skirmish.abilities.stage import offered, staged
from tests.skirmish.fights import hero, thug
from tests.skirmish.scene import at, model
from timescoop.skirmish.position.moves import Do
from timescoop.skirmish.position.things import Device, Item


def workshop(*others, holder="me", condition="broken", abilities=("Repair",), **state):
    """The Ray lies at his feet, if nobody holds it."""
    ray = Item("ray", "Ray", "device", at(10, 20), holder, device=Device("weapon", "Thug", 12, 4, condition))
    me = model("me", hero("Mechanic", abilities=abilities), 10, 20, **state)
    return staged(me, *others, prepare=lambda state: state.items.update(ray=ray))


@pytest.mark.parametrize(
    ("holder", "may"),
    [
        (model("holder", hero(), 11, 20), True),
        (model("holder", hero(), 11.1, 20), False),
        (model("holder", hero(), 11, 20, status="escaped"), False),
        (thug(11, 20, "holder", stunned_in=1), False),
    ],
    ids=["a friend in contact", "a friend out of reach", "a friend who has left", "an enemy"],
)
def test_a_broken_invention_is_mended_only_in_the_hands_of_a_friend_in_contact(holder, may):
    """SK-INVENT-weapon-fault"""
    assert ("mend:ray" in offered(workshop(holder, holder="holder"), "me")) == may


def test_a_broken_invention_must_be_picked_up_to_be_mended():
    """SK-INVENT-weapon-fault"""
    assert "mend:ray" not in offered(workshop(holder=None), "me")


@pytest.mark.parametrize(("faces", "words"), [((3, 4), "passed"), ((5, 6), "failed"), ((6, 6), "beyond repair")])
def test_the_log_tells_a_failed_repair_from_a_ruinous_one(faces, words):
    """SK-ABILITY-repair"""
    events = workshop().play(Do("me", "mend:ray"), ("Int test", *faces))

    assert [event.text.rstrip(".").endswith(words) for event in events if event.thrown] == [True]


@pytest.mark.parametrize(
    ("deed", "setting", "stake"),
    [
        ("mend:ray", {}, "me mends the Ray"),
        ("sabotage:ray", {"holder": None, "condition": "working"}, "the Ray is put out of action"),
    ],
)
def test_luck_shows_the_chance_of_putting_a_failure_right(deed, setting, stake):
    """SK-ABILITY-luck: Int 7, and a 4 and a 4. Either die again must be 3 or less."""
    scene = workshop(abilities=["Repair", "Luck (1)"], **setting)
    scene.play(Do("me", deed), ("Int test", 4, 4))

    (asked,) = scene.asked
    assert (asked.stake.text, asked.stake.harmful) == (stake, False)
    assert (asked.outlook(0), asked.outlook(1)) == (0, Fraction(1, 2))


@pytest.mark.parametrize("faces", [(3, 4), (5, 6)])
def test_sabotage_gives_an_infiltrator_away_whether_or_not_it_works(faces):
    """SK-ABILITY-infiltrator, SK-ABILITY-sabotage"""
    scene = workshop(holder=None, condition="working", disguised=True)
    scene.play(Do("me", "sabotage:ray"), ("Int test", *faces))

    assert not scene["me"].disguised
