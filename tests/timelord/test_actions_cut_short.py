"""What may not be declared, and what becomes of an action when things change before its moment."""

from fractions import Fraction

import pytest

from tests.timelord.campaign import (
    DODGE,
    ESCAPE,
    HOLD,
    PLAYER,
    Campaign,
    ace,
    at_area,
    attack,
    grapple,
    hero,
    ox,
    person,
    refused,
    row,
    walk,
)

PISTOL = {"weapons": ["Pistol"]}
RELOAD = {"do": "reload", "use": "pistol"}
JAM_THE_DOOR = {"do": "use", "ability": "Control", "why": "jam the door", "difficulty": 4}


def fighter(game, id):
    return next(each for each in game.show().fight.fighters if each.id == id)


@pytest.mark.parametrize(
    ("plan", "rule", "words"),
    [
        (ESCAPE, "TL-GRAPPLE-escape", "Nobody is holding Ace"),
        (HOLD, "TL-GRAPPLE-wrestle", "Ace is holding nobody"),
        ({"do": "wrestle"}, "TL-GRAPPLE-wrestle", "Ace is holding nobody"),
        ({"do": "use", "ability": "TARDIS"}, "TL-SPECIAL-tardis", "little but the TARDIS's doors"),
        (attack("bob"), "TL-ATTACK-hit", "nobody to attack"),
        (attack("cat"), "TL-ATTACK-hit", "nobody to attack"),
    ],
)
def test_an_action_that_has_nothing_to_work_on_is_refused(plan, rule, words):
    """Bob is dead, and Cat is elsewhere."""
    game = Campaign(ace(), ox(), person("Bob"), person("Cat")).set("bob", wounds=7)
    game.do("recast", who=["cat"], here=False)
    with refused(rule, words):
        game.declare(ace=plan)


def test_one_who_is_elsewhere_takes_no_part_in_the_fight():
    game = Campaign(ace(), ox(), person("Cat")).do("recast", who=["cat"], here=False)
    with refused("TL-WOUND-falls", "Cat is not in this scene"):
        game.declare(cat=DODGE)


def test_an_empty_scene_has_no_fight():
    with refused("TL-TURN-kinds", "nobody in the scene"):
        Campaign().do("fight")


def test_the_surprised_are_named_as_the_fight_begins():
    """TL-RULING-8"""
    assert Campaign(ace(), ox()).do("fight", surprised=["ox"]).log[-1].text == "Ox is taken by surprise."


def test_the_odds_of_an_ability_tried_in_a_fight_are_those_of_its_test():
    """TL-OPTION-act. Control 3 against 4 is a gap of 1."""
    game = Campaign(hero("Ann"), ox()).do("fight")
    assert game.odds("ann", JAM_THE_DOOR) == {"succeed": Fraction(5, 9)}


@pytest.mark.parametrize(("change", "kept"), [({}, 4), ({"difficulty": 1}, None), ({"why": "climb out"}, None)])
def test_a_player_may_repeat_the_referees_difficulty_but_not_set_one(change, kept):
    """TL-TEST-difficulty"""
    game = Campaign(ace(player=True), ox()).turn(ace=JAM_THE_DOOR)
    game.do("declare", seat=PLAYER, who="ace", plan=JAM_THE_DOOR | change)
    assert game.state.fight.plans["ace"].difficulty == kept


def test_a_grappler_closes_in_on_someone_in_the_next_area():
    """TL-OPTION-move-act, TL-GRAPPLE-hit"""
    game = Campaign(ace(strength=9), person("Bob", at=2)).turn(ace=grapple("bob"))
    assert (game["ace"].area, game["ace"].holding) == ("2", "bob")


def test_a_close_attack_does_not_chase_one_who_slips_past_to_the_same_range():
    """TL-RULING-10. Ace makes for where Bob stood."""
    game = Campaign(ace(at=3), person("Bob", at=4)).turn(ace=attack("bob"), bob=walk(2))
    assert (game["ace"].area, game.tests("to hit")) == ("4", [])


@pytest.mark.parametrize("plan", [attack("ace", "pistol"), RELOAD])
def test_one_who_is_seized_by_someone_quicker_loses_the_action(plan):
    """TL-SPECIAL-fast-reactions, TL-RULING-22"""
    game = Campaign(ace("Fast Reactions 1", strength=30), person("Bob", control=20, **PISTOL), ox(side="party"))
    game.turn(bob=attack("ox", "pistol")).turn(ace=grapple("bob"), bob=plan)
    assert "Bob loses the action. Bob is held by Ace." in game.text
    assert game["bob"].loads["Pistol"].spent == 1


def test_a_grappler_who_is_felled_in_the_same_turn_takes_no_hold():
    """TL-RULING-22. Bob's fists do 4 Wounds, which is above Ace's Strength."""
    cast = ace(strength=3), person("Cat", strength=2), person("Bob", control=20, strength=8)
    game = Campaign(*cast).turn(ace=grapple("cat"), bob=attack("ace"))
    assert (game["ace"].out, game["ace"].holding, "has hold of" in game.text) == (True, None, False)


def test_the_rest_of_a_group_still_fire_when_one_of_them_is_disarmed_first():
    """TL-GROUP-who, TL-SPECIAL-fast-reactions"""
    quick = ox("Fast Reactions 1", control=20, weapons=["Club"])
    game = Campaign(ace(strength=2, **PISTOL), hero("Ann", control=15, **PISTOL), quick)
    volley = attack("ox", "pistol", together=True)
    game.turn(ace=volley, ann=volley, ox={"do": "disarm", "target": "ace", "use": "club"})
    assert "Ace loses the action. Ace's pistol has been dropped." in game.text
    assert game.test("Ann to hit")[0] == 15


def test_fast_reactions_are_no_help_to_one_who_fires_with_a_group():
    """TL-SPECIAL-fast-reactions. Bob is overcome, but not before he has fired."""
    cast = ace("Fast Reactions 2", **PISTOL), hero("Ann", **PISTOL), ox(side="party")
    game = Campaign(*cast, person("Bob", at=2, control=20, **PISTOL))
    volley = attack("bob", "pistol", together=True)
    game.turn(ace=volley, ann=volley, bob=attack("ox", "pistol"))
    assert (game["bob"].out, game["ox"].wounds) == (True, 5)


def test_an_attack_that_is_lost_does_not_tell_where_a_hidden_target_has_gone():
    """TL-RULING-10"""
    game = Campaign(ace(), ox()).reveal(ace=attack("ox"), ox=walk(2)).do("recast", who=["ox"], shown="hidden")
    assert "Ace loses the action. The target is not in view." in game.finish().text


def test_a_dash_to_an_area_that_is_walled_off_is_refused():
    """TL-MOVE-terrain"""
    game = Campaign(ace(), ox(), scene=row("easy", "easy", walls=[["1", "2"]]))
    with refused("TL-MOVE-terrain", "Ace knows no way to B1"):
        game.declare(ace={"do": "dash", "to": "2"})


def test_an_attack_by_someone_unseen_is_not_one_of_the_two_that_allow_a_late_dodge():
    """TL-OPTION-late-dodge, TL-DEFENCE-dodge"""
    game = Campaign(ace(), ox(), person("Spy", shown="hidden"))
    game.reveal(ace=attack("ox"), ox=attack("ace"), spy=attack("ace"))
    assert (fighter(game, "ace").attacks, fighter(game, "ace").may_dodge) == (1, False)


def test_a_late_dodge_is_final():
    """TL-OPTION-late-dodge, TL-RULING-7"""
    game = Campaign(ace(), ox(), person("Bob")).reveal(ace=attack("ox"), ox=attack("ace"), bob=attack("ace"))
    assert game.do("change", who="ace", plan=DODGE).rules == {"TL-OPTION-late-dodge"}
    with refused("TL-OPTION-change", "too late"):
        game.do("change", who="ace", plan=attack("bob"))


def test_a_captor_who_thinks_again_and_strikes_lets_go():
    """TL-OPTION-change, TL-RULING-22"""
    game = Campaign(ace(), ox()).set("ace", holding="ox").reveal().do("change", who="ace", plan=attack("ox"))
    assert (game.log[0].rule, game.log[-1].text, game["ace"].holding) == ("TL-OPTION-change", "Ace lets go.", None)


def test_a_change_of_mind_does_not_go_back_to_an_area_that_has_been_rubbed_out():
    """TL-RULING-7"""
    game = Campaign(ace(at=3), ox(), scene=row("easy", "easy", "easy")).reveal(ace=JAM_THE_DOOR | {"to": "2"})
    game.sketch(row("easy", "easy")).do("change", who="ace", plan=JAM_THE_DOOR)
    assert game["ace"].area == "2"


@pytest.fixture
def two_grenades():
    """TL-GRENADE-delay. Both throws miss with a result of 1, and lie fizzing: one in area 4, and then one by Ace."""
    throwers = (person(name, at=6, control=1, weapons=["Grenade"]) for name in ("Bob", "Cat"))
    game = Campaign(ace(at=8), *throwers)
    return game.turn(("Bob to land", 1), ("Cat to land", 1), bob=at_area(4), cat=at_area(8))


def test_of_two_grenades_the_one_at_the_throwers_feet_is_thrown_back(two_grenades):
    """TL-GRENADE-delay, TL-RULING-15"""
    game = two_grenades.turn(ace={"do": "throw-back", "area": "11"})
    assert [each.facts["area"] for each in game.log if each.rule == "TL-BLAST-values"] == ["4", "11"]


def test_a_grenade_is_thrown_back_no_further_than_three_areas(two_grenades):
    """TL-GRENADE-throw"""
    with refused("TL-GRENADE-throw", "4 areas away"):
        two_grenades.declare(ace={"do": "throw-back", "area": "4"})


def test_what_each_has_declared_stays_on_show_through_the_turn():
    """TL-TURN-simultaneous"""
    game = Campaign(ace(), ox()).reveal(ace=attack("ox"), ox=DODGE)
    assert [fighter(game, id).text for id in ("ace", "ox")] == ["Attack Ox (fists)", "Dodge"]


def test_a_players_default_attack_does_not_give_away_a_foes_armour():
    """Ace's first target has gone. The wall that Ox wears stops any bullet, but the players have not seen its sheet."""
    wall = ox(at=2, armour=[{"name": "Wall", "value": 30}])
    game = Campaign(ace(player=True, **PISTOL), person("Bob"), wall).turn(ace=attack("bob", "pistol"))
    game.do("discard", what="character", ids=["bob"]).do("go", now=True)
    assert game.state.fight.plans["ace"].target == "ox"


def test_a_grappler_may_name_the_chest_and_arms():
    """TL-GRAPPLE-hit. It is the largest part that can be held, at Size 5."""
    assert Campaign(ace(), ox()).turn(ace=grapple("ox", aim="chest and arms")).tests("Ace")[0] == (20, 5)


@pytest.mark.parametrize(("weapon", "rule"), [("Sword", "TL-CROWD-close"), ("Pistol", "TL-CROWD-ranged")])
def test_an_attack_in_a_crowd_is_lost_under_the_rule_for_its_weapon(weapon, rule):
    """TL-CROWD-close, TL-CROWD-ranged. A sixth has to be placed there, as newcomers spill over."""
    game = Campaign(ace(weapons=[weapon]), ox(), *map(person, "ABCD")).do("place", who="d", area="1")
    game.turn(ace=attack("ox", weapon.lower()))
    assert [each.rule for each in game.log if "too crowded" in each.text] == [rule]


@pytest.mark.parametrize(("to", "may"), [(None, True), ("2", False)])
def test_one_who_has_been_seized_this_turn_may_think_again_only_if_they_have_not_moved(to, may):
    """TL-RULING-7. Going back to where the turn began would slip the hold."""
    game = Campaign(ace(at=to or 1, strength=30), person("Bob")).reveal(
        ace=grapple("bob"), bob=JAM_THE_DOOR | {"to": to}
    )
    assert fighter(game.do("resolve", who="ace"), "bob").may_change == may
