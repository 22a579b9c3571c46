"""The odds, against a count of the 36 rolls and against icepool."""

from fractions import Fraction as F
from functools import cache
from itertools import product

import icepool
import pytest

from tests.timelord.campaign import DODGE, ESCAPE, PLAYER, Campaign, at_area, attack, exactly, grapple, hero, ox, person
from timescoop.engine.errors import BadInput
from timescoop.timelord.duel import Duel
from timescoop.timelord.rules.difference import chance_of
from timescoop.timelord.schema.sheet import Sheet

RESULTS = [abs(one - other) for one, other in product(range(1, 7), repeat=2)]
DIFFERENCE = abs(icepool.d6 - icepool.d6)


def share(holds):
    return F(sum(map(holds, RESULTS)), 36)


def beats(ability, difficulty):
    return share(lambda result: ability + result > difficulty)


@cache
def ice(ability, difficulty):
    return DIFFERENCE + ability > difficulty


def test_the_chances_by_gap_are_those_worked_out_by_hand():
    by_gap = [1, F(5, 6), F(5, 9), F(1, 3), F(1, 6), F(1, 18), 0]
    assert [chance_of(4, difficulty) for difficulty in range(3, 10)] == by_gap


def test_every_ability_against_every_difficulty_agrees_with_the_36_rolls_and_icepool():
    for ability, difficulty in product(range(13), range(19)):
        assert chance_of(ability, difficulty) == beats(ability, difficulty)
        assert chance_of(ability, difficulty) == ice(ability, difficulty).probability(True)


def test_the_share_of_the_36_rolls_that_succeed_in_play_is_the_chance_that_was_shown():
    game = Campaign(hero("Ann", player=True))
    for difficulty in range(2, 9):
        successes = 0
        for faces in product(range(1, 7), repeat=2):
            game.do("call", who=["ann"], ability="Control", difficulty=difficulty, always=True)
            successes += game.do("roll", who="ann", dice=faces).state.calls["ann"].success
        assert F(successes, 36) == beats(3, difficulty) == F(game.show(PLAYER).calls[0].chance.exact)


@cache
def attacker(total, wounds):
    return Sheet(name="Ann", control=total, weapons=[{"like": "Sword", "wounds": wounds}])


@cache
def target(defence, armour, strength):
    worn = [{"name": "Suit", "value": armour}] if armour else []
    return Sheet(name="Bob", size=defence, strength=strength, armour=worn)


@pytest.mark.parametrize(("total", "defence"), [(6, 3), (3, 3), (7, 8), (4, 6), (5, 8), (2, 6), (5, 10)])
def test_whole_attacks_agree_with_the_36_rolls_and_icepool(total, defence):
    for wounds, armour, strength in product((2, 4, 5, 8), (0, 3, 5, 9), (2, 4, 6)):
        hit = beats(total, defence)
        wounded = hit * (beats(wounds, armour) if armour else 1)
        counted = {"hit": hit, "wounded": wounded, "overcome": wounded * beats(wounds, strength)}
        counted["killed"] = wounded * (wounds > 2 * strength)
        chances = Duel(attacker(total, wounds), target(defence, armour, strength), "sword").chances()
        assert chances == counted
        through = ice(total, defence) & ice(wounds, armour) if armour else ice(total, defence)
        assert chances["wounded"] == through.probability(True)
        assert chances["overcome"] == (through & ice(wounds, strength)).probability(True)


def test_a_duel_needs_something_to_attack_with():
    with pytest.raises(BadInput, match="nothing to attack with"):
        Duel(Sheet(name="Blob", hands=False), Sheet(name="Bob"))


def test_a_grenades_odds_count_the_scatter_and_the_weaker_blast_next_door():
    """At range 3, Control 1 hits on 5. A 1 lands on target late, a 0 or 2 next door, and a 3 or 4 too far off."""
    on, beside = share(lambda result: result in (1, 5)), share(lambda result: result in (0, 2))
    chances = Duel(Sheet(name="Ann", control=1, weapons=["Grenade"]), target(3, 5, 4), "grenade", 3).chances()
    assert chances["hit"] == on + beside
    assert chances["wounded"] == on + beside * beats(3, 5)
    assert chances["overcome"] == on + beside * beats(3, 5) * beats(3, 4)


def test_the_referees_chart_has_the_chance_of_each_ability_at_each_difficulty():
    game = Campaign(hero("Ann", "Science 2", knowledge=5), hero("Bob", knowledge=2))
    rows = {row.ability: row for row in game.ask("call", who=["ann", "bob"]).rows}
    for ability, totals in (("Knowledge", (5, 2)), ("Science", (7, 2)), ("Weight", (4, 4))):
        shown = [[F(each.exact) for each in cell.chances] for cell in rows[ability].cells]
        assert shown == [[beats(total, difficulty) for total in totals] for difficulty in range(11)]


def test_the_chart_of_a_contest_has_the_chance_against_the_opponents_total():
    game = Campaign(hero("Ann", "Keen Sight 2"), person("Bob", "Stealth 1", at=3))
    rows = {row.ability: row for row in game.ask("call", who=["ann"], against="bob").rows}
    shown = [F(rows[ability].cells[0].chances[0].exact) for ability in ("Awareness", "Keen Sight")]
    assert shown == [beats(3, 6), beats(5, 6)]


def shown(game, plan, **others):
    """Ann's odds, which must be the same while the plan is built, once it is declared and once it is revealed."""
    drafted = game.declare(**others).odds("ann", plan)
    for stage in (game.declare, game.reveal):
        stage(ann=plan, **others)
        assert exactly(next(each.odds for each in game.show().fight.fighters if each.id == "ann")) == drafted
    return drafted


@pytest.mark.parametrize(("control", "away", "armour", "strength"), [(5, 1, 5, 6), (4, 2, 7, 5), (9, 3, 8, 7)])
def test_the_page_shows_the_odds_of_a_whole_attack(control, away, armour, strength):
    bob = person("Bob", at=1 + away, strength=strength, armour=[{"name": "Suit", "value": armour}])
    odds = shown(Campaign(hero("Ann", control=control, weapons=["Rifle"]), bob), attack("bob", "rifle"), bob=DODGE)
    hit = beats(control, 3 + 3 + away)
    assert odds == {
        "hit": hit,
        "wound": hit * beats(5, armour),
        "overcome": hit * beats(5, armour) * beats(5, strength),
    }


@pytest.mark.parametrize(("control", "friends"), [(3, 1), (3, 2), (5, 1), (5, 3), (1, 3)])
def test_the_page_shows_the_odds_of_hitting_a_friend(control, friends):
    pals = [hero(f"Pal {number}", at=2) for number in range(friends)]
    odds = shown(Campaign(hero("Ann", control=control, weapons=["Rifle"]), ox(at=2), *pals), attack("ox", "rifle"))
    assert odds["hit"] == beats(control, 4 + friends)
    assert odds["hit a friend"] == share(lambda result: 4 < control + result <= 4 + friends)


def test_the_page_shows_the_odds_of_group_fire():
    game = Campaign(hero("Ann", weapons=["Rifle"]), hero("Bob", control=4, weapons=["Rifle"]), ox(at=5))
    volley = attack("ox", "rifle", together=True)
    assert shown(game, volley, bob=volley)["hit"] == beats(4 + 1, 3 + 4)


def test_the_page_shows_the_odds_of_a_grapple_and_of_an_escape():
    game = Campaign(hero("Ann", "Brawling 1"), person("Bob", strength=5, control=1))
    assert shown(game, grapple("bob")) == {"grab": beats(4, 5), "hold": beats(4, 5) * beats(3, 5)}
    game.do("end-fight").set("bob", holding="ann")
    assert shown(game, ESCAPE) == {"succeed": beats(4, 5 + 1)}


@pytest.mark.parametrize("control", [1, 3, 5, 6])
def test_the_page_shows_the_odds_of_a_grenade_landing_where_it_is_aimed_late_or_not(control):
    odds = shown(Campaign(hero("Ann", control=control, weapons=["Grenade"])), at_area(4))
    assert odds == {"land it there": share(lambda result: control + result > 5 or result == 1)}


def test_the_page_shows_the_odds_of_a_spray_and_of_disarming():
    cast = hero("Ann", control=4, weapons=["Submachine-gun"]), person("Bob", at=2, strength=6, weapons=["Club"])
    odds = shown(Campaign(*cast, person("Cy", at=2)), at_area(2, "submachine-gun/spray"), cy=DODGE)
    assert odds == {"hit Bob": beats(4, 4), "hit Cy": beats(4, 7)}
    odds = shown(Campaign(*cast), {"do": "disarm", "target": "bob", "use": "submachine-gun"})
    assert odds == {"hit": beats(4, 6 + 1 + 1), "disarm": beats(4, 8) * beats(5, 6)}
