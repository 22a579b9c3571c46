"""The built-in numbers, against a second and independent reading of the book."""

from pathlib import Path

import pytest

from tests.skirmish.book.reading import CAST, VEHICLES, WEAPONS, rated
from timescoop.engine.names import key
from timescoop.skirmish.catalogue.library import BUILT_IN, library
from timescoop.skirmish.page.reference import stock_era
from timescoop.skirmish.position.cards import Card

SCENARIOS = BUILT_IN / "scenarios"
GENERAL = {name for entry in CAST.values() for name in entry["abilities"]} | {"Flyer", "Large", "Psychic"}


def figures(weapon):
    reach = "melee" if weapon.range is None else f"{weapon.range / 100:g}"
    return f"{reach} {weapon.hit} {'none' if weapon.strength is None else weapon.strength}"


def general_abilities(card):
    return {each.name: each.rating for each in card.abilities if each.name in GENERAL}


def misrated(found, read):
    return {name: rating for name, rating in found.items() if rating not in read.get(name, ())}


def test_the_reading_has_all_62_profiles_and_22_stock_weapons():
    assert (sum("like" not in entry for entry in CAST.values()), len(WEAPONS), len(VEHICLES)) == (62, 22, 6)


@pytest.mark.parametrize("name", CAST)
def test_a_model_is_as_in_the_book(name):
    """SK-STAT-profile"""
    read, (proper, profile) = CAST[name], library().model(name)
    written, card = profile.model_dump(by_alias=True), Card(profile, profile.weapons)
    assert (proper, profile.unique) == (name, read["unique"])
    assert profile.faction == read["faction"] or "either" in (profile.faction, read["faction"])
    assert {stat: written[stat] for stat in read["stats"]} == read["stats"]

    abilities = general_abilities(card)
    assert set(abilities) - set(read["maybe"]) == set(read["abilities"])
    assert misrated(abilities, read["abilities"] | read["maybe"]) == {}

    weapons = {weapon.name: figures(weapon) for weapon in card.weapons}
    wanted = {each: text for each, text in read["weapons"].items() if each in weapons or each not in read["spare"]}
    assert {each: weapons.get(each) for each in wanted} == wanted
    # A name that ends in brackets is another way to use a weapon.
    for other in (each for each in profile.weapons if each.name.split(" (")[0] not in wanted):
        assert (other.name in WEAPONS, other.hit) == (True, read["stock_hit"]), other.name
        assert [other.range, other.strength] == stock_figures(other.name)[1:], other.name


def stock_figures(name):
    return [int(word) if word.isdecimal() else word for word in WEAPONS[name].split()]


@pytest.mark.parametrize("name", WEAPONS)
def test_a_stock_weapon_is_as_in_the_table_and_hits_on_four_but_for_fists(name):
    """SK-RULING-15"""
    spec = library().weapons[name]
    assert [stock_era(spec), spec.range, spec.strength] == stock_figures(name)
    assert spec.hit == (5 if name == "Brawl" else 4)


@pytest.mark.parametrize("name", VEHICLES)
def test_a_vehicle_is_as_in_the_table(name):
    read, (_, profile) = VEHICLES[name], library().vehicles[name]
    chassis, card = profile.vehicle, Card(profile, profile.weapons)
    assert chassis.kind == read["type"]
    assert [chassis.capacity, profile.defence, chassis.armour, profile.hits, profile.move] == read["figures"]
    assert general_abilities(card) == {name: each[0] for name, each in rated(read.get("abilities", ())).items()}
    assert {weapon.name: figures(weapon) for weapon in card.weapons} == read.get("weapons", {})


# Two are ours, and the virus is only described, which its own tests follow.
NO_ROW = {"Flaming Torch", "Petrol Bomb", "Movellan Virus"}


def test_nothing_built_in_has_been_read_only_once():
    """A scenario's own models are made from these, and the TARDIS, car and van have no row in the book."""
    on_offer = library()
    names = {name for name, _ in (on_offer.models | on_offer.vehicles).values()}
    outside_scenarios = {name for name in names if Path(on_offer.sources["model", key(name)].name).parent != SCENARIOS}

    assert {name for name in outside_scenarios - {*CAST, *VEHICLES, "Car", "Van"} if "TARDIS" not in name} == set()
    assert {name for name, spec in on_offer.weapons.items() if spec.stock} - set(WEAPONS) == NO_ROW
