"""The built-in numbers, against lines 554-590, 1238, 1319, 2004, 2197 and 2887 of the book."""

import pytest

from timescoop.skirmish.cards import Card, weapon_from
from timescoop.skirmish.library import library

DOCTOR = "invent leader luck repair resist-vacuum spacer tardis time-lord"
BOOK = {
    "The Doctor": ((6, 4, 3, 3, 4, 10, 9), DOCTOR, {"Leader": 2, "Luck": 6, "Resist Vacuum": 3}),
    "Liz": ((6, 3, 2, 3, 3, 9, 8), "companion invent luck repair", {"Luck": 3}),
    "The Brigadier": ((6, 3, 2, 3, 3, 7, 8), "leader luck", {"Leader": 2, "Luck": 2}),
    "UNIT Soldier": ((6, 3, 1, 3, 3, 7, 7), "", {}),
    "Auton": ((6, 3, 1, 3, 2, 7, 8), "alien controlled resist-vacuum", {}),
}
WEAPONS = {
    "The Doctor": {"Sonic Screwdriver": (600, 4, None, ["Sonic Stun"])},
    "Liz": {},
    "The Brigadier": {"Brawl": (None, 3, 3, ["Stuns"]), "Pistol": (1200, 4, 3, ["Pistol"])},
    "UNIT Soldier": {
        "Brawl": (None, 4, 3, ["Stuns"]),
        "Rifle": (2400, 4, 3, []),
        "SMG": (1600, 4, 3, ["Burst", "Cannot Aim"]),
        "Grenade": (800, 4, 4, ["Blast (2)", "Scatter", "Thrown"]),
    },
    "Auton": {"Crushing Blow": (None, 4, 4, []), "Blaster": (1200, 4, 4, [])},
}


def numbers(weapon):
    return weapon.range, weapon.hit, weapon.strength, [effect.label for effect in weapon.effects]


@pytest.mark.parametrize("name", BOOK)
def test_a_profile_has_the_books_stats_abilities_and_weapons(name):
    """SK-STAT-profile"""
    stats, abilities, ratings = BOOK[name]
    spec = library().model(name)[1]
    card = Card(spec, spec.weapons)
    assert (spec.move, spec.defence, spec.hits, spec.strength, spec.agility, spec.intelligence, spec.morale) == stats
    general = [each.rule.removeprefix("SK-ABILITY-") for each in card.abilities if "ABILITY" in each.rule]
    assert general == abilities.split()
    assert {ability: card.rating(ability) for ability in ratings} == ratings
    assert {weapon.name: numbers(weapon) for weapon in card.weapons} == WEAPONS[name]


def test_stock_weapons_have_the_tables_numbers_and_hit_on_four_but_for_fists():
    """SK-RULING-15"""
    stock = {
        name: numbers(weapon_from(library().weapons[name], 2))[:3]
        for name in ("Brawl", "Grenade", "Pistol", "Rifle", "SMG")
    }
    assert stock == {
        "Brawl": (None, 5, 2),
        "Grenade": (600, 4, 4),
        "Pistol": (1200, 4, 3),
        "Rifle": (2400, 4, 3),
        "SMG": (1600, 4, 3),
    }
