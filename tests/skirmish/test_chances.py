"""The odds shown, against icepool, against uncached odds, and against play itself."""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product

import pytest
from icepool import Die, d6

from tests.engine.toy import first_reroll, inlined, luck
from tests.skirmish.fights import (
    HUT,
    SPARES,
    WALL,
    auton,
    club,
    frozen,
    gun,
    hero,
    locked,
    monster,
    soldier,
    thug,
)
from tests.skirmish.rides import car, rider, table, walker
from tests.skirmish.scene import EAST, Scene, at, model
from timescoop.engine.dice import SeededDice
from timescoop.engine.odds import chance, odds, odds_of
from timescoop.engine.requests import Call
from timescoop.skirmish.forecasts import chances
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.plugins.registry import ABILITIES, EFFECTS
from timescoop.skirmish.position.moves import End, FightNow, Shoot
from timescoop.skirmish.position.things import Device, Item
from timescoop.skirmish.rules import blast, shooting
from timescoop.skirmish.rules.attack import Clash, Harm, Volley
from timescoop.skirmish.rules.attack_dice import land, roll_to_hit, suffer
from timescoop.skirmish.rules.clash import damage, to_hit

# Def, Hits; and Hit, Str, dice, all from the book.
TARGETS = {"Doctor": (4, 3), "Liz": (3, 2), "Brigadier": (3, 2), "UNIT Soldier": (3, 1), "Auton": (3, 1)}
ATTACKS = {
    ("Doctor", "Sonic Screwdriver"): (4, None, 1),
    ("Doctor", "Bare hands"): (5, 3, 1),
    ("Liz", "Bare hands"): (5, 3, 1),
    ("Brigadier", "Brawl"): (3, 3, 1),
    ("Brigadier", "Pistol"): (4, 3, 1),
    ("UNIT Soldier", "Brawl"): (4, 3, 1),
    ("UNIT Soldier", "Rifle"): (4, 3, 1),
    ("UNIT Soldier", "SMG"): (4, 3, 3),
    ("UNIT Soldier", "Grenade"): (4, 4, 1),
    ("Auton", "Crushing Blow"): (4, 4, 1),
    ("Auton", "Blaster"): (4, 4, 1),
}
BULLET_OR_BLUNT = {"Bare hands", "Brawl", "Pistol", "Rifle", "SMG", "Crushing Blow"}
TABLE = {-2: 6, -1: 5, 0: 4, 1: 3}


@cache
def successes(dice, hit_on, plastic, lead):
    """By icepool: the dice that hit, get past any Plastic and pass the damage table at Str - Def = `lead`."""
    wound_on = 1 if lead is None else 7 if lead < -2 else TABLE.get(lead, 2)
    through = (d6 >= hit_on) & (d6 < (2 if plastic else 7)) & (d6 >= wound_on)
    return dice @ through.if_else(1, 0)


def strike(harm, roll, damage):
    return land(harm, Volley(((roll, damage),)))


def spread(die, harm):
    found = defaultdict(Fraction)
    for outcome in die.outcomes():
        found[harm(outcome)] += die.probability(outcome)
    return {key: share for key, share in found.items() if share}


@cache
def parade():
    cast = [model(f"m{n}", name, 5 + 3 * n, 20) for n, name in enumerate(TARGETS)]
    return Scene(*cast, soldier(5, 30, "SMG", "Grenade", id="gunner")).state


def built_in(name, weapon=None):
    state = parade()
    found = state.models["gunner" if weapon in ("SMG", "Grenade") else f"m{list(TARGETS).index(name)}"]
    return found, next((each for each in found.card.guns + found.card.melee_weapons if each.name == weapon), None)


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize(("attacker", "name"), [key for key in ATTACKS if built_in(*key)[1].range])
def test_every_shot_agrees_exactly_with_icepool(attacker, name, target):
    (firer, weapon), (hit, strength, dice), (defence, hits) = (
        built_in(attacker, name),
        ATTACKS[attacker, name],
        TARGETS[target],
    )
    for long, cover, aimed, stance in product((0, 1), (0, 1), (0, 1), ("standing", "prone", "stunned")):
        victim = replace(built_in(target)[0], prone=stance != "standing", stunned_in=1 if stance == "stunned" else None)
        bonus = aimed - cover - (stance == "prone") - (long and not aimed and name != "Grenade")
        bonus += name == "Pistol" and not long
        die = successes(
            dice, hit - bonus, target == "Auton" and name in BULLET_OR_BLUNT, strength and strength - defence
        )
        if strength:
            expected = spread(die, lambda wounds: Harm(max(0, hits - wounds)))
        else:
            expected = spread(die, lambda stuns: Harm(hits, stuns > 0 and target == "Auton"))
        clash = Clash(parade(), firer, weapon, long_range=bool(long), cover=bool(cover), aimed=bool(aimed))
        assert chances.direct(clash, victim).harm == expected, (long, cover, aimed, stance)


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize(("attacker", "name"), [key for key in ATTACKS if not built_in(*key)[1].range])
def test_every_blow_agrees_exactly_with_icepool(attacker, name, target):
    (fighter, weapon), (hit, strength, _), (defence, hits) = (
        built_in(attacker, name),
        ATTACKS[attacker, name],
        TARGETS[target],
    )
    for rear, barrier, stunned, (reckless, exposed) in product((0, 1), (0, 1), (0, 1), ((0, 0), (1, 0), (0, 1))):
        lead = strength - (defence - rear + barrier - stunned)
        die = successes(1 + reckless + exposed, (2 if stunned else hit) - rear + barrier, target == "Auton", lead)
        if name == "Crushing Blow":
            expected = spread(die.clip(0, 1 + exposed), lambda wounds: Harm(max(0, hits - wounds)))
        elif lead > 0:
            expected = spread(die, lambda blows: Harm(hits - (blows > 0)))
        else:
            expected = spread(die, lambda blows: Harm(hits, blows > 0))
        clash = Clash(
            parade(), fighter, weapon, rear=rear, across_barrier=barrier, all_or_nothing=reckless, foe_exposed=exposed
        )
        victim = replace(built_in(target)[0], stunned_in=1 if stunned else None)
        assert chances.direct(clash, victim).harm == expected, (rear, barrier, stunned, reckless, exposed)


@pytest.mark.parametrize("dice", [1, 3, 15])
def test_one_three_and_fifteen_dice_agree_with_icepool_together_or_in_turn(dice):
    clash, victim = Clash(parade(), *built_in("UNIT Soldier", "Rifle")), built_in("Auton")[0]
    roll, blow = to_hit(clash, victim), damage(clash, victim)
    expected = spread(successes(dice, 4, True, 0), lambda wounds: Harm(max(0, 9 - wounds)))
    assert odds(strike, Harm(9), roll._replace(dice=dice), blow) == expected
    assert odds(strike, Harm(9), roll, blow, times=dice) == expected


def test_a_bazookas_die_of_hits_agrees_with_icepool():
    scene = Scene(
        model("a", hero(weapons=[gun(str=6, effects=["D6 Hits"])]), 10, 20),
        thug(20, 20, kind=monster(defence=5, hits=4)),
    )
    wounds = (d6 >= 4).if_else(d6 @ Die([0, 0, 1, 1, 1, 1]), 0)
    found = chances.direct(Clash(scene.state, scene["a"], scene["a"].card.guns[0]), scene["thug"])
    assert found.harm == spread(wounds, lambda lost: Harm(max(0, 4 - lost)))


def lucky_strike(harm, roll, blow, rerolls):
    hits, rerolls = yield Call(roll_to_hit, (roll, rerolls))
    return (yield Call(suffer, (harm, max(0, hits), blow, rerolls)))


# Flat odds with Luck are slow, and most plug-ins leave an attack as it was. These go by repr, unlike the cache.
FLAT_WITH_LUCK = {}


@pytest.mark.parametrize("plugin", [*ABILITIES.values(), *EFFECTS.values()], ids=lambda plugin: plugin.name)
def test_cached_odds_equal_flat_odds_for_every_ability_and_effect(plugin):
    label = plugin.name + " (2)" * plugin.rated
    effects, abilities = ([label], ["Controlled"]) if plugin.name in EFFECTS else ([], ["Controlled", label])
    weapons = [gun(kind="bullet", effects=effects), club(kind="unarmed", str=4, effects=effects)]

    def prepare(state):
        """The ability is given only now, so that no limit on forces stands in the way."""
        frozen(state)
        for each in list(state.models.values()):
            state.edit(each.id, card=each.card.changed(gains=abilities))

    attacker = model("a", hero(weapons=weapons), 10, 20)
    scene = Scene(attacker, thug(20, 20, kind=monster(hits=2), jam="jammed"), prepare=prepare)
    before = scene.match.save()
    for weapon in scene["a"].card.weapons:
        clash = Clash(scene.state, scene["a"], weapon)
        args = Harm(2), to_hit(clash, scene["thug"]), damage(clash, scene["thug"])
        assert odds(strike, *args) == odds_of(lambda args=args: inlined(strike(*args)))
        if not args[2].multiplies and args[1].dice == 1:
            args = *args, (luck("heroes"), luck("monsters"))
            if repr(args) not in FLAT_WITH_LUCK:
                FLAT_WITH_LUCK[repr(args)] = odds_of(lambda args=args: inlined(lucky_strike(*args)), first_reroll)
            assert odds(lucky_strike, *args, policy=first_reroll) == FLAT_WITH_LUCK[repr(args)]
    assert scene.match.save() == before


def played_out(scene, move):
    """Each model's chance of each condition, from making the real move down every branch."""
    side = scene.match.due()[0]

    def start():
        state = scene.state.copy()
        yield from SKIRMISH.apply(state, side, move)
        while state.stack[-1].kind == "fight":
            yield from SKIRMISH.next_step(state)(state)
        return tuple((each.id, Harm(each.hits, each.stunned, each.jam == "due")) for each in state.models.values())

    found = defaultdict(lambda: defaultdict(Fraction))
    for ending, share in odds_of(start).items():
        for id, harm in ending:
            found[id][harm] += share
    return {id: harms for id, harms in found.items() if harms != {Harm(scene[id].hits): 1}}


def shown(clash, target):
    return {
        each.victim.id: {harm: share for harm, share in each.harm.items() if share}
        for each in chances.prospects(clash, target)
    }


def holding(device):
    return lambda state: state.items.update(gadget=Item("gadget", "Gadget", "device", (0, 0), "soldier", device=device))


SHOTS = {
    "a burst past a wall": lambda: (
        Scene(soldier(10, 20, "SMG"), auton(21, 20), auton(21, 22, "near"), map=WALL),
        Shoot("soldier", "smg", "auton"),
    ),
    "the sonic": lambda: (
        Scene(model("doctor", "Doctor", 10, 20), auton(16, 20)),
        Shoot("doctor", "sonic screwdriver", "auton", aim=True),
    ),
    "a burst into melee": lambda: (
        Scene(
            model("liz", "Liz", 19, 20),
            soldier(20, 21),
            auton(20, 20),
            thug(10, 20, facing=EAST, kind=monster(weapons=[gun(kind="bullet", effects=["Burst"])])),
            acting="monsters",
            prepare=locked(("liz", "auton"), ("soldier", "auton")),
        ),
        Shoot("thug", "gun", "liz"),
    ),
    "a wide jammer": lambda: (
        Scene(
            soldier(10, 20),
            auton(20, 20),
            auton(5, 20, "b"),
            thug(10, 25),
            prepare=holding(Device("variable-jammer", "Auton", 1500, 3)),
        ),
        Shoot("soldier", "gadget", "auton"),
    ),
    "an invented weapon": lambda: (
        Scene(soldier(10, 20), auton(20, 20), prepare=holding(Device("weapon", "Auton", 1500, 4))),
        Shoot("soldier", "gadget", "auton"),
    ),
    "a grenade near a building and friends": lambda: (
        Scene(
            soldier(14, 20, "Grenade"),
            model("liz", "Liz", 18.5, 22),
            auton(19, 20),
            auton(20.8, 20.5, "inside"),
            map=HUT,
        ),
        Shoot("soldier", "grenade", "auton"),
    ),
    "a grenade at the ground, with a friend at the very limit of a miss": lambda: (
        Scene(soldier(10, 20, "Grenade"), soldier(23.31, 25.3, id="friend"), auton(18, 21)),
        Shoot("soldier", "grenade", at=at(18, 20)),
    ),
    "two shots into melee": lambda: (
        Scene(
            soldier(19, 20),
            soldier(20, 21, id="other"),
            thug(20, 20),
            thug(10, 20, "gunner", EAST, monster("Gunner", weapons=[gun(effects=["Shots (2)"])])),
            acting="monsters",
            prepare=locked(("soldier", "thug"), ("other", "thug")),
        ),
        Shoot("gunner", "gun", "soldier"),
    ),
    "two shots, the first aimed": lambda: firing(["Shots (2)"], walker(20, 20, kind=hero(hits=2)), aim=True),
    "two shells": lambda: firing(["Shots (2)", "Blast (2)"], walker(20, 20), walker(20, 21.2, "near")),
    "a burst at a motorcycle and its riders": lambda: firing(["Burst"], *motorcycle(), rider("pillion")),
    "two shots at a motorcycle": lambda: firing(["Shots (2)"], *motorcycle()),
    "a shell at a motorcycle": lambda: firing(["Blast (2)"], *motorcycle()),
    "a shell that clips a motorcycle": lambda: firing(["Blast (2)"], walker(20, 21.4), *motorcycle()),
    "a free re-roll at a motorcycle": lambda: firing([], *motorcycle(), abilities=["A Good Offense"]),
    "a free re-roll for a shell": lambda: firing(["Blast (2)"], walker(20, 20), abilities=["A Good Offense"]),
}


def motorcycle():
    return car(20, 20, "Motorcycle", hits=1), rider(kind=hero("Tough", hits=2))


def firing(effects, target, *others, abilities=(), aim=False):
    gunner = thug(10, 20, facing=EAST, kind=monster(abilities=abilities, weapons=[gun(str=4, effects=effects)]))
    return table(gunner, target, *others, acting="monsters"), Shoot("thug", "gun", target[0], aim=aim)


@pytest.mark.parametrize("case", SHOTS)
def test_the_chances_shown_are_those_of_making_the_shot(case):
    scene, move = SHOTS[case]()
    shot = shooting.plan(scene.state, scene.match.due()[0], move)
    assert shown(shot.clash, shot.target) == played_out(scene, move) != {}


def test_the_chances_shown_are_those_of_striking_the_blow():
    scene = Scene(soldier(19, 20), auton(20, 20, facing=EAST), *SPARES, prepare=locked(("soldier", "auton")))
    clash = Clash(scene.state, scene["soldier"], scene["soldier"].card.melee_weapons[0], rear=True)
    assert shown(clash, scene["auton"]) == played_out(scene, FightNow("soldier"))
    assert chances.direct(clash, scene["auton"]).removed == Fraction(4, 6) * Fraction(1, 6) * Fraction(4, 6)


def test_a_grenade_at_a_lone_auton_has_the_same_odds_with_or_without_a_board():
    scene = Scene(soldier(10, 20, "Grenade"), auton(18, 20))
    shot = shooting.plan(scene.state, "heroes", Shoot("soldier", "grenade", "auton"))
    (found,) = chances.prospects(shot.clash, shot.target)
    # Only a drift of 1" still clips the base, and that catches it half the time.
    assert found.removed == (Fraction(1, 2) + Fraction(1, 2) * Fraction(1, 6) * Fraction(1, 2)) * Fraction(2, 3)
    spread = odds(blast.strike_in_the_open, Harm(1), found.roll, found.damage, 100, 50, True)
    assert chance(spread, lambda harm: harm.hits == 0) == found.removed


def test_asking_for_chances_does_not_change_later_dice():
    def log(curious):
        scene, move = Scene(soldier(10, 20, "Grenade"), auton(18, 20), *SPARES), Shoot("soldier", "grenade", "auton")
        scene.match.dice = SeededDice(11)
        if curious:
            shot = shooting.plan(scene.state, "heroes", move)
            assert chances.prospects(shot.clash, shot.target)
        return [
            *scene.match.play("heroes", move),
            *scene.match.play("heroes", End()),
            *scene.match.play("monsters", End()),
        ]

    assert log(True) == log(False)
