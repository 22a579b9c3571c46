"""Points values, and the warnings that go with them."""

import pytest

from tests.skirmish.scene import profile
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.points.prices import tariff
from timescoop.skirmish.points.traits import standard, traits

GUN = {"name": "Gun", "range": 12, "hit": 4, "str": 3}


def price(**changes):
    return tariff().exact(standard(profile("Mine", "hero", **{"weapons": [GUN], **changes})))


def preview(*sides):
    free = {"sides": [{"forces": [{"model": name, "count": count} for name, count in side.items()]} for side in sides]}
    return SKIRMISH.preview({"kind": "preview", "setup": {"scenario": "free-battle", "free": free}})


def test_every_profile_has_been_fitted():
    assert set(tariff().knacks) == {each.name for _, each in (library().models | library().vehicles).values()}
    assert set(tariff().weights) == set(traits(standard(library().model("Dalek")[1])))


@pytest.mark.parametrize(
    "better",
    [
        {"def": 5},
        {"hits": 2},
        {"str": 5},
        {"move": 9},
        {"weapons": [GUN | {"str": 6}]},
        {"weapons": [GUN | {"range": 24}]},
        {"abilities": ["Leader (2)"]},
    ],
    ids=str,
)
def test_a_better_model_of_ones_own_costs_more(better):
    assert price(**better) > price()


@pytest.mark.parametrize("odd", [{"def": 0, "str": 0, "move": 0, "weapons": []}, {"def": 30, "hits": 20}], ids=str)
def test_any_model_has_a_price(odd):
    assert 0 < price(**odd) < 10_000


def test_the_builder_totals_each_line_even_of_a_force_that_is_not_legal():
    dalek = tariff().price(standard(library().model("Dalek")[1]))
    found = preview({"Dalek": 2, "UNIT Soldier": 3}, {"Dalek": 1})
    assert (found.points, bool(found.problem)) == ([[2 * dalek, 30], [dalek]], True)


def test_a_force_that_cannot_hurt_the_other_is_warned_and_may_still_play():
    """A Civilian's bare hands cannot wound Def 5, and they can a Trooper's."""
    found = preview({"Civilian": 9}, {"Dalek Supreme": 1})
    assert found.problem is None
    assert [each.warnings for each in found.layout.forces] == [
        ["Nothing in this force can hurt any model of Daleks."],
        [],
    ]
    mixed = preview({"Civilian": 9}, {"Dalek Supreme": 1, "Dalek Trooper": 1})
    assert mixed.layout.forces[0].warnings == ["Nothing in this force can hurt: Dalek Supreme."]
