from collections import Counter

import pytest

from timescoop.engine.errors import BadInput
from timescoop.skirmish.library import library
from timescoop.skirmish.page.reference import reference
from timescoop.skirmish.page.reference_odds import calculate
from timescoop.skirmish.rulebook import summaries

SOLDIER = "UNIT Soldier"


@pytest.fixture(scope="module")
def book():
    return reference(library())


@pytest.fixture(scope="module")
def rules(book):
    return {rule.id: (topic.title, rule.title) for topic in book.topics for rule in topic.rules}


def entry(entries, name):
    return next(each for each in entries if each.name == name)


def figures(arm):
    return arm.range, arm.hit, arm.strength


def plotted(attacker, target, **terms):
    bands = calculate(library(), {"attacker": attacker, "target": target, **terms}).bands
    return {band.label: {line.name: line.chance.exact for line in band.chances} for band in bands}


def test_every_rule_is_listed_and_every_link_from_a_card_leads_to_one(book, rules):
    cards = [*book.models, *book.vehicles]
    arms = [arm for card in cards for arm in card.weapons] + [each.stock for each in book.weapons if each.stock]
    traits = [trait for card in cards for trait in card.abilities] + [trait for arm in arms for trait in arm.effects]

    assert {trait.rule for trait in traits} | set(summaries()) <= set(rules)
    assert {arm.name for arm in arms} == {weapon.name for weapon in book.weapons}


def test_no_two_entries_share_an_address(book):
    for shelf in ([*book.models, *book.vehicles], book.weapons, book.topics):
        assert max(Counter(each.id for each in shelf).values()) == 1


@pytest.mark.parametrize(
    ("rule", "topic", "title"),
    [
        ("SK-SHOOT-long-range", "Shooting", "Shooting: long range"),
        ("SK-ABILITY-time-lord", "Abilities", "Time Lord"),
        ("SK-OWN-auton-uncontrolled", "Models' own rules", "Auton: It Just Came Off In My Hand"),
        ("SK-SCEN-swarm-markers", "Scenarios", "Swarm: markers"),
        ("SK-CAST-RULING-4", "Our rulings on the cast", "Cast ruling 4"),
        ("house-long-way-home", "House rules", "The long way home"),
    ],
)
def test_a_rule_s_topic_and_title_come_from_its_id_or_its_name_on_cards(rules, rule, topic, title):
    assert rules[rule] == (topic, title)


def test_a_model_shows_its_optional_weapons_and_a_variant_its_profile(book):
    soldier = entry(book.models, SOLDIER)
    notes = [(arm.name, arm.note) for arm in soldier.weapons]

    assert soldier.stats == dict(zip(("Move", "Def", "Hits", "Str", "Agi", "Int", "Morale"), "6313377", strict=True))
    assert notes == [("Rifle", ""), ("Brawl", ""), ("SMG", "instead of the Rifle"), ("Grenade", "optional")]
    assert entry(book.models, "Liz").variant_of == "Companion, Scientist"


def test_a_weapon_lists_who_carries_it_with_which_figures(book):
    brawl = entry(book.weapons, "Brawl")
    carried = {name: figures(version.arm) for version in brawl.versions for name in version.carriers}

    assert figures(brawl.stock) == ("melee", "5+", "user")
    assert (carried["The Brigadier"], carried[SOLDIER]) == (("melee", "3+", "3"), ("melee", "4+", "3"))
    assert figures(entry(book.weapons, "Grenade").stock) == ("thrown", "4+", "4")


def test_the_plot_has_only_the_chances_that_tell_something():
    # A pistol hits on 3+ to half range and on 5+ beyond. Str 3 wounds Def 3 on 4+, and Def 4 on 5+.
    assert plotted("Brigadier", SOLDIER) == {
        'up to 6"': {"hit": "2/3", "remove": "1/3"},
        'over 6" to 12"': {"hit": "1/3", "remove": "1/6"},
    }
    assert plotted("Brigadier", "Doctor")['up to 6"'] == {"hit": "2/3", "wound": "2/9"}
    assert plotted("Brigadier", "Doctor", attackers=3)['up to 6"'] == {
        "hit": "26/27",
        "wound": "386/729",
        "remove": "8/729",
    }
    assert plotted("Doctor", "Auton")['up to 3"'] == {"hit": "1/2", "stun": "1/2"}


def test_a_melee_has_one_band_with_its_steps():
    chart = calculate(library(), {"attacker": "Auton", "target": SOLDIER, "weapon": "Crushing Blow"})
    (band,) = chart.bands

    assert chart.melee
    assert [(step.name, step.needs) for step in band.steps] == [("To hit", "4+ on 1 die"), ("To wound", "3+")]


@pytest.mark.parametrize(
    ("terms", "words"),
    [
        ({"target": "Autn"}, "Did you mean 'Auton'"),
        ({"covr": True}, "Did you mean 'cover'"),
        ({"attackers": "many"}, "attackers"),
        ({"attackers": 10**9}, "1 to 100"),
    ],
)
def test_a_bad_question_is_refused(terms, words):
    with pytest.raises(BadInput, match=words):
        calculate(library(), {"attacker": SOLDIER, "target": "Auton", **terms})
