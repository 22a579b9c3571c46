"""An attack's dice as the log tells them, what Luck is told is at stake, and the odds of the odder attacks."""

from fractions import Fraction

import pytest

from tests.engine.toy import first_reroll, luck
from tests.skirmish.abilities.stage import chance_to, staged
from tests.skirmish.fights import club, end_turn, gun, hero, locked, modifiers, monster, needs, offers, thug
from tests.skirmish.scene import EAST, model
from timescoop.engine.dice import ScriptedDice
from timescoop.engine.rerolls import FREE_TOPIC, Reroll
from timescoop.engine.run import Run
from timescoop.skirmish.position.moves import Do, FightNow, Shoot
from timescoop.skirmish.position.state import Side, Weakness
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.rules import arms
from timescoop.skirmish.rules.stat_tests import OPPOSED, Contender, contest, stat
from timescoop.skirmish.schema.cast import WeaponSpec

FIRE, LUCKY = Shoot("me", "gun", "thug"), ["Luck (1)"]
BURST = gun(effects=["Burst"])


def facing(foe, *weapons, abilities=(), away=10, state=None, **more):
    me = model("me", hero(weapons=weapons, abilities=abilities, morale=0), 20 - away, 20)
    return staged(me, thug(20, 20, kind=foe, **state or {}), **more)


def in_melee(foe, *weapons, **more):
    return facing(foe, *weapons, away=1, prepare=locked(("me", "thug")), **more)


def rolls(scene):
    return [(event.rule, event.text) for event in scene.events if event.thrown]


def stakes(scene):
    """What each question said was at stake, whether that is bad, and its chance without and with the re-roll."""
    return [
        (each.stake.text, each.stake.harmful, each.outlook(0), each.outlook(1)) for each in scene.asked if each.stake
    ]


def test_a_burst_is_told_hit_by_hit_and_its_hits_count_towards_the_dices_fortune():
    """SK-SHOOT-hit, SK-ABILITY-body-armour, SK-DAMAGE-table"""
    scene = facing(monster(hits=3, abilities=["Body Armour"]), BURST)
    scene.play(FIRE, ("to hit", 4, 5, 1), ("Body Armour", 4, 4), ("to wound", 4, 6))
    assert rolls(scene) == [
        ("SK-SHOOT-hit", "To hit: 2 hits."),
        ("SK-ABILITY-body-armour", "Body Armour: 0 of 2 stopped."),
        ("SK-DAMAGE-table", "To wound: 2 wounds."),
    ]
    fortune = next(event.fortune for event in scene.events if event.thrown)
    assert (fortune.got, fortune.expected, scene.events[-1].text) == (2, 1.5, "thug is wounded, with 1 Hit left.")


@pytest.mark.parametrize(
    ("dice", "told"),
    [
        ([("to hit", 3)], ["To hit: a miss."]),
        ([("to hit", 4), ("Body Armour", 5)], ["To hit: 1 hit.", "Body Armour: the hit is stopped."]),
        (
            [("to hit", 4), ("Body Armour", 4), ("to wound", 3)],
            ["To hit: 1 hit.", "Body Armour: no help.", "To wound: no harm done."],
        ),
    ],
)
def test_a_single_shot_that_comes_to_nothing_says_where_it_failed(dice, told):
    scene = facing(monster(abilities=["Body Armour"]), gun())
    scene.play(FIRE, *dice)
    assert [text for _, text in rolls(scene)] == told


def test_a_burst_barrel_is_a_fault_and_is_worth_no_hits():
    """SK-WEAPON-gunpowder"""
    scene = facing(monster(), gun(effects=["Gunpowder"]))
    scene.play(FIRE, ("to hit", 1), ("to wound", 1))
    fault = next(event for event in scene.events if event.thrown)
    assert (fault.text, fault.fortune.got) == ("To hit: a fault.", 0)


def test_a_blow_from_behind_lists_what_lowered_the_def():
    """SK-MELEE-hit, SK-MELEE-rear"""
    scene = in_melee(monster(), club(), state={"facing": EAST})
    scene.play(FightNow("me"), ("to hit", 3), ("to wound", 1))
    assert (rolls(scene)[0][0], modifiers(scene, "to wound")) == ("SK-MELEE-hit", {"SK-MELEE-rear": -1})


def test_a_janus_thorn_has_its_own_roll_which_no_change_to_def_touches():
    """SK-OWN-leela-thorns, SK-STATUS-confused"""
    scene = facing(monster(defence=9), gun(effects=["Janus Thorns"]), state={"confused_in": 1})
    scene.play(FIRE, ("to hit", 4), ("to wound", 3))
    assert (rolls(scene)[1][0], modifiers(scene, "to wound"), scene["thug"].hits) == ("SK-OWN-leela-thorns", {}, 0)


def test_the_free_attack_on_one_who_breaks_away_cites_that_rule():
    """SK-MELEE-break"""
    scene = in_melee(monster(weapons=[club()]))
    scene.play(Do("me", "break-away"), ("to hit", 1))
    assert rolls(scene) == [("SK-MELEE-break", "To hit: a miss.")]


def test_of_two_known_weaknesses_only_the_greater_counts():
    """SK-INVENT-weakness, SK-RULING-25"""
    known = Side("heroes", weaknesses=(Weakness("Thug", False, 1), Weakness("Thug", False, 2)))
    scene = facing(monster(defence=5), gun(), prepare=lambda state: state.sides.update(heroes=known))
    scene.play(FIRE, ("to hit", 4), ("to wound", 1))
    assert needs(scene, "to wound") == ["4+"]


def test_a_tired_sontaran_shoots_as_hard_and_thinks_as_well_as_ever():
    """SK-OWN-sontaran-gravity, SK-CAST-RULING-17"""
    tired = hero(weapons=[gun()], abilities=["High Gravity Homeworld"])
    scene = staged(model("me", tired, 10, 20, notes=(("fatigue", 2),)), thug(20, 20))
    assert chance_to(scene, "me", "Gun", "thug") == Fraction(1, 2) * Fraction(1, 2)
    assert [stat(scene.state, scene["me"], name) for name in ("Str", "Int")] == [1, 7]


@pytest.mark.parametrize(
    ("hits", "plain_hit", "left"), [(1, [], 0), (2, [("to wound", 5)], 0), (2, [("to wound", 4)], 1)]
)
def test_only_the_natural_six_of_a_burst_finds_the_vent(hits, plain_hit, left):
    """SK-OWN-sontaran-vent: Str 3 needs 3+ against Def 2, and 5+ against Def 4."""
    scene = facing(monster(defence=4, hits=hits, abilities=["Probic Vent"]), BURST, state={"facing": EAST})
    scene.play(FIRE, ("to hit", 6, 4, 1), ("to wound", 3), *plain_hit)
    assert scene["thug"].hits == left


@pytest.mark.parametrize(("circumstances", "extra_dice"), [({}, 0), ({"all_or_nothing": True}, 1)])
def test_tentacles_strike_a_dies_worth_of_times_and_all_or_nothing_adds_one_die_in_all(circumstances, extra_dice):
    """SK-OWN-nestene-tentacles, SK-MELEE-all-or-nothing. Each die hits and wounds one time in four."""
    scene = facing(monster(), club(), abilities=["Tentacles"])
    unhurt = sum(Fraction(3, 4) ** (attacks + extra_dice) for attacks in range(1, 7)) / 6
    assert chance_to(scene, "me", "Club", "thug", **circumstances) == 1 - unhurt


def test_tentacles_bring_no_more_shots_and_a_parting_attack_is_a_single_one():
    """SK-MELEE-break, SK-CAPTURE-parting-attack"""
    scene = facing(monster(), club(), gun(), gun("Twin", effects=["Shots (2)"]), abilities=["Tentacles"])
    assert chance_to(scene, "me", "Gun", "thug") == Fraction(1, 4)
    assert chance_to(scene, "me", "Club", "thug", parting=2) == Fraction(5, 6) * Fraction(1, 2)
    assert chance_to(scene, "me", "Twin", "thug", parting=4) == Fraction(1, 4)
    assert chance_to(scene, "me", "Twin", "thug") == 1 - Fraction(3, 4) ** 2


def test_when_both_go_all_or_nothing_three_dice_can_do_two_wounds():
    """SK-MELEE-all-or-nothing-cap, SK-MELEE-all-or-nothing-risk: two of the three, or all, must hit and wound."""
    scene, one = facing(monster(hits=3), club()), Fraction(1, 4)
    twice = chance_to(scene, "me", "Club", "thug", lambda harm: harm.hits == 1, all_or_nothing=True, foe_exposed=True)
    assert twice == 3 * one**2 * (1 - one) + one**3


def test_force_of_will_rolls_two_dice_and_so_can_reach_more_than_six():
    """SK-OWN-omega-will: against Int 14 the dice must make 8 or more."""
    scene = staged(model("omega", "Omega", 15, 20), model("sage", hero(int=14), 20, 20))
    (will,) = scene["omega"].card.guns
    hits = Fraction(7 - will.hit, 6)
    assert chance_to(scene, "omega", will.name, "sage") == hits * Fraction(15, 36)


@pytest.mark.parametrize(("away", "reaches"), [(16, True), (16.01, False)])
def test_a_flyer_is_eight_inches_farther_off(away, reaches):
    """SK-ABILITY-flyer-shots"""
    scene = facing(monster(abilities=["Flyer"]), gun(), away=1 + away, state={"aloft": True})
    if reaches:
        scene.play(FIRE, ("to hit", 1))
        assert needs(scene, "to hit") == ["6+"]
    else:
        scene.refuses(FIRE, "SK-SHOOT-range")


def test_for_a_blast_luck_is_told_only_the_chance_that_it_lands():
    scene = facing(monster(), gun(effects=['Blast 2"']), abilities=LUCKY)
    scene.play(FIRE, ("to hit", 1))
    assert stakes(scene) == [("the attack hits", False, 0, Fraction(1, 2))]


def test_for_a_stun_luck_is_told_the_chance_of_that():
    scene = facing(monster(), gun(effects=["Stuns"]), abilities=LUCKY)
    scene.play(FIRE, ("to hit", 1))
    assert stakes(scene) == [("thug is stunned", True, 0, Fraction(1, 4))]


def test_one_blow_puts_one_hit_at_stake_and_a_shell_may_take_them_all():
    """The shell hits one time in two, and each of its D3 hits wounds one time in two."""
    scene = in_melee(monster(hits=2, agi=1), club(), abilities=LUCKY)
    scene.play(FightNow("me"), ("to hit", 1), ("to hit", 1))
    assert stakes(scene) == [("thug is wounded", True, 0, Fraction(1, 4))]
    scene = facing(monster(hits=2), gun(effects=["D3 Hits"]), abilities=LUCKY)
    scene.play(FIRE, ("to hit", 1))
    assert stakes(scene) == [("thug is removed", True, 0, Fraction(1, 2) * (0 + Fraction(1, 4) + Fraction(1, 2)) / 3)]


def test_luck_is_told_the_chance_of_passing_a_test_and_of_winning_a_struggle():
    """SK-TEST-mental, SK-TEST-opposed. The captor's Str is 1 higher, so a 6 wins against a 4 or less."""
    door = {"kind": "door", "at": [20, 20], "state": "locked"}
    map = {"buildings": [{"name": "Hut", "points": [[20, 10], [26, 30]], "openings": [door]}]}
    scene = staged(model("me", hero(abilities=LUCKY), 19.4, 20), map=map)
    scene.play(Do("me", "pick:hut-door-1"), ("Int test", 4, 6))
    assert stakes(scene) == [("the door opens", False, 0, Fraction(3, 6))]
    scene = staged(model("me", hero(abilities=LUCKY), 19, 20, captor="thug"), thug(20, 20, kind=monster(str=4)))
    scene.play(Do("me", "break-free"), ("opposed test", 2), ("opposed test", 1))
    assert stakes(scene)[0] == ("me wins", False, 0, Fraction(1 + 2 + 3 + 4, 36))


def test_a_grenade_that_was_picked_up_is_gone_once_thrown_and_the_next_is_as_good():
    spec = WeaponSpec.model_validate(gun(effects=["Uses (1)"]) | {"era": "primitive"})

    def found(id):
        return Item(id, "Gun", "weapon", (0, 0), "me", weapon=spec)

    orb = Item("orb", "Orb", "prize", (0, 0), "me")
    scene = facing(monster(), prepare=lambda state: state.items.update(orb=orb, a=found("a"), b=found("b")))
    scene.play(FIRE, ("to hit", 1))
    assert list(scene.state.items) == ["orb", "b"]
    end_turn(scene)
    scene.play(FIRE, ("to hit", 1))
    assert list(scene.state.items) == ["orb"]


def test_a_blade_that_lasts_one_blow_is_used_up_by_it():
    scene = in_melee(monster(agi=1), club(effects=["Uses (1)"]))
    scene.play(FightNow("me", "club"), ("to hit", 1), ("to hit", 1))
    assert "Club" not in [each.name for each in arms.blades(scene.state, scene["me"])]


def test_a_killing_blow_puts_only_one_hit_at_stake_however_many_dice_it_has():
    """SK-MELEE-killing-blow. Fists hit on 5+, and Str 4 beats Def 3 on 3+."""
    me = model("me", hero(str=4, abilities=LUCKY), 19, 20)
    scene = staged(me, thug(20, 20, kind=monster(hits=2, agi=1)), prepare=locked(("me", "thug")))
    scene.play(FightNow("me"), ("to hit", 1), ("to hit", 1))
    assert stakes(scene) == [("thug is wounded", True, 0, Fraction(2, 6) * Fraction(4, 6))]


def test_a_vehicle_is_told_as_damaged_and_not_as_wounded():
    """SK-VEHICLE-destroyed"""
    scene = staged(
        model("me", hero(weapons=[gun(str=5)]), 10, 20), model("car", "UNIT Land Rover", 20, 20, side="monsters")
    )
    scene.play(Shoot("me", "gun", "car"), ("to hit", 6), ("Armour", 1), ("to wound", 6))
    assert scene.events[-1].text == "car is damaged, with 3 Hits left."


@pytest.mark.parametrize(("face", "result"), [(3, 1), (6, -1)])
def test_a_struggle_that_is_lost_is_rolled_again_whole_by_one_who_may_and_only_once(face, result):
    """SK-OWN-yates-convinced, SK-CAST-RULING-5"""
    ours, theirs = Contender("monsters", "Cyberman", 1, ()), Contender("heroes", "Yates", 1, ())
    again = Reroll("monsters", "yates", "a second try", "rule", only=(OPPOSED,), whole=True, free=True)
    other = Reroll("monsters", "romana", "her schooling", "rule", only=("Int test",), whole=True, free=True)
    run = Run(contest(ours, theirs, (other, again)), ScriptedDice(*((OPPOSED, each) for each in (2, 2, 4, face))))
    assert (run.question.choice.topic, offers(run.question)) == (
        FREE_TOPIC,
        ["Roll again with a second try", "Let it stand"],
    )
    run.pick(0)
    assert run.result == (result, (other,))


def test_a_struggle_in_which_luck_was_spent_is_not_rolled_again_whole():
    """SK-CAST-RULING-5"""
    ours, theirs = Contender("monsters", "Cyberman", 1, ()), Contender("heroes", "Yates", 1, ())
    lent = luck("monsters"), Reroll("monsters", "yates", "a second try", "rule", whole=True, free=True)
    dice = ScriptedDice((OPPOSED, 1), (f"{OPPOSED}, again", 2), (OPPOSED, 6))
    run = Run(contest(ours, theirs, lent), dice)
    run.pick(first_reroll(run.question.choice))
    assert (run.question, run.result) == (None, (-1, lent[1:]))
