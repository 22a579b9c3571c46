from random import Random

import pytest

from timescoop.engine.errors import BadInput
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.free import building, chance, forces
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.points.prices import tariff
from timescoop.skirmish.position.battle import Battle
from timescoop.skirmish.schema.setup import Setup


def battle(*sides, **more):
    saved = SKIRMISH.prepare({"scenario": "free-battle", "free": {"sides": list(sides), **more}})
    return Battle(Setup.model_validate(saved))


def names(found, side):
    return [card.name for owner, card in found.roster.values() if owner == side]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Dalek x3, Davros", "Dalek x3, Davros"),
        ("3 daleks; DAVROS,", "Dalek x3, Davros"),
        ("2 x Auton\nOgron*4", "Auton x2, Ogron x4"),
        ("2 Cybermen", "Cyberman (CyberNeomorph) x2"),
        ("Companion, Screamer x2, K9, K1", "Companion, Screamer x2, K9, K1 Robot"),
        ("unit-soldier \u00d74 + smg+grenade", "UNIT Soldier x4 + SMG + Grenade"),
    ],
)
def test_a_force_is_read_as_people_write_it(text, meant):
    assert forces.write_roster(forces.read_roster(library(), text)) == meant


def test_rival_monsters_may_fight_each_other_and_heroes():
    """SK-SETUP-factions"""
    found = battle("Imperials: Dalek x2", "Dalek x2", "UNIT Soldier", "Dalek")

    assert found.factions == {"blue": "monster", "red": "monster", "gold": "hero", "purple": "monster"}
    assert [side.name for side in found.sides.values()] == ["Imperials", "Daleks (red)", "UNIT", "Daleks (purple)"]
    assert len(found.roster) == 6


def test_weapons_options_and_vehicles_are_taken():
    found = battle("The Doctor, UNIT Soldier + SMG + Spacesuit, Bessie, TARDIS", "Auton")
    soldier = found.roster["unit-soldier"][1]

    assert [gun.name for gun in soldier.guns] == ["SMG"]
    assert soldier.has("Spacesuit")
    assert names(found, "blue")[2:] == ["Bessie", "The TARDIS"]


def test_more_doctors_need_consent():
    """SK-SETUP-unique"""
    with pytest.raises(BadInput, match="if everyone agrees"):
        battle("The Doctor", "The Doctor")

    assert names(battle("Doctor x2", "Auton", flags=["extra-doctors"]), "blue") == ["The Doctor 1", "The Doctor 2"]


@pytest.mark.parametrize(
    ("sides", "more", "says"),
    [
        (["Dalek, The Doctor", "Auton"], {}, "blue side .* mixes heroes, such as The Doctor, and monsters"),
        (["Auton", "Dalke"], {}, "red side .* Did you mean 'Dalek'"),
        (["Davros", "Davros"], {"flags": ["extra-doctors"]}, "'Davros' is unique"),
        (["The Doctor, Jo, Liz, Ace, Ben", "Auton"], {}, "4 companions. He may take 3"),
        (["Dalek x0", "Auton"], {}, "from 1 to 40"),
        (["Dalek x" + "9" * 400, "Auton"], {}, "from 1 to 40"),
        (["Dalek x40, Davros", "Auton"], {}, "41 models. The limit is 40"),
        (["Dalek + Hat", "Auton"], {}, "no Dalek weapon or option called 'Hat'"),
        (["Tank", "Auton"], {}, "nobody to fight for it. Add a model"),
        (["", "Auton"], {}, "nobody to fight for it"),
        (["UNIT Soldier, Tank x30", "Auton"], {}, "no room .* Field fewer models"),
        (["Auton"], {}, "the least is 2"),
        (["Auton"] * 5, {}, "the most is 4"),
        (["Auton", "Dalek"], {"flags": ["raining"]}, "no flag called 'raining'"),
        (["Auton", "Dalek"], {"map": "swarm-leder"}, "Did you mean 'swarm-leader'"),
        (["Auton", "Dalek"], {"map": "swarm-leader", "terrain": {}}, "but not both"),
    ],
)
def test_a_bad_battle_is_refused_with_the_fix(sides, more, says):
    with pytest.raises(BadInput, match=says):
        battle(*sides, **more)


def test_a_ration_holds_in_a_free_battle():
    rationed = [
        (name, ability)
        for name, _ in library().models.values()
        for cards in [forces.cards_of(library(), [forces.Squad(model=name, count=2)])]
        for each in cards[0].abilities
        if (ability := each.rations(cards)) and not each.objects_to(cards)
    ]

    assert rationed
    for name, (_, fix) in rationed:
        with pytest.raises(BadInput) as refused:
            battle({"forces": [{"model": name, "count": 2}]}, "Auton")
        assert refused.value.fix == fix


def test_forces_go_only_with_a_free_battle():
    with pytest.raises(BadInput, match="needs two to four sides"):
        SKIRMISH.prepare({"scenario": "Free battle"})
    with pytest.raises(BadInput, match="has its own forces"):
        SKIRMISH.prepare({"scenario": "swarm-leader", "free": {"sides": ["Auton", "Dalek"]}})


def test_a_random_battle_can_be_built_round_any_model_or_vehicle():
    for name in dict((library().models | library().vehicles).values()):
        wanted = chance.random_battle(library(), Random(name), [name])
        plain = wanted.free.model_copy(update={"map": None, "terrain": None, "artifacts": 0})
        found = Battle(building.setup_for(library(), wanted.model_copy(update={"free": plain})))

        assert name in {force.model for force in found.forces.values()}


def test_random_battles_repeat_and_are_roughly_matched():
    battles = [chance.random_battle(library(), Random(seed)) for seed in range(40)]
    points = [[tariff().total(forces.cards_of(library(), side.forces)) for side in each.free.sides] for each in battles]

    assert battles[7] == chance.random_battle(library(), Random(7))
    assert {len(each) for each in points} == {2, 3, 4}
    assert sum(max(each) < 1.5 * min(each) for each in points) >= 34


def test_no_other_side_takes_the_owner_that_a_tardis_needs():
    battle = chance.random_battle(library(), Random("battle/931"), ["Omega", "The Master's TARDIS"])
    sides = [{squad.model for squad in side.forces} for side in battle.free.sides]
    assert any({"The Master", "The Master's TARDIS"} <= side for side in sides)
