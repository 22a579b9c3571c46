from collections import Counter
from contextlib import suppress

import pytest

from timescoop.engine.errors import BadInput
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.page.reference import reference
from timescoop.skirmish.page.reference_odds import calculate
from timescoop.skirmish.rulebook import summaries

SOLDIER = "UNIT Soldier"
OWN = """
[[models]]
name = "Sentry"
faction = "monster"
move = 6
def = 3
hits = 1
str = 3
agi = 3
int = 7
morale = 7
weapons = [{ name = "Twin Ray", range = 16, hit = 4, str = 4, effects = ["Shots (2)", "Disruptor", "Laser"] }]
options = [{ name = "Shield", plus = { def = 1 }, gains = ["Slow"] }]

[[vehicles]]
name = "Cart"
kind = "wheeled"
capacity = 3
def = 5
hits = 2
speed = 9
"""


@pytest.fixture(scope="module")
def book():
    return reference(library())


@pytest.fixture(scope="module")
def rules(book):
    return {rule.id: (topic.title, rule.title) for topic in book.topics for rule in topic.rules}


@pytest.fixture
def own(tmp_path):
    (tmp_path / "own.toml").write_text(OWN)
    return library([tmp_path])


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
    versions = [version for weapon in book.weapons for version in weapon.versions]
    assert {arm.name for each in cards for arm in each.weapons} == {arm.name for each in versions for arm in each.arms}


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
    carried = {name: figures(version.arms[0]) for version in brawl.versions for name in version.carriers}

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


def test_a_vehicle_has_its_own_figures_and_an_option_says_what_it_changes(own):
    book = reference(own)

    assert entry(book.vehicles, "Cart").stats == {
        "Speed": "9",
        "Capacity": "3",
        "Def": "5",
        "Armour": "none",
        "Hits": "2",
    }
    assert entry(book.models, "Sentry").options == {"Shield": "Def 4, gains Slow"}


def test_both_shots_of_an_action_count_against_a_vehicle(own):
    (band,) = calculate(own, {"attacker": "Sentry", "target": "Cart"}).bands

    # Each shot hits on 4+, and wounds on 5+ with the better of two dice: 1/2 of 5/9.
    assert {each.name: each.chance.exact for each in band.chances} == {
        "hit": "3/4",
        "wound": "155/324",
        "remove": "25/324",
    }
    assert [step.needs for step in band.steps] == ["2 shots at this target", "4+ on 1 die", "5+ on the best of 2 dice"]
    with pytest.raises(BadInput, match="cannot go prone"):
        calculate(own, {"attacker": "Sentry", "target": "Cart", "prone": True})


def test_every_weapon_and_every_target_gets_odds_or_a_reason(book):
    cards = [*book.models, *book.vehicles]
    questions = [(each.name, arm.name, "Auton") for each in cards for arm in each.weapons]
    questions += [(SOLDIER, weapon, each.name) for each in cards for weapon in ("Rifle", "Brawl")]
    answered = 0
    for attacker, weapon, target in questions:
        with suppress(BadInput):
            for band in calculate(library(), {"attacker": attacker, "weapon": weapon, "target": target}).bands:
                hit, *effects = (line.chance.p for line in band.chances)
                assert max(effects) <= hit, (attacker, weapon, target)
                assert band.refusal or band.steps
            answered += 1

    assert answered > 0.9 * len(questions)
