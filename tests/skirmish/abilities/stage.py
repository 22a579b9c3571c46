"""Shorthand for the tests of the cast's own rules."""

from tests.skirmish.fights import SPARES
from tests.skirmish.scene import Scene, model
from timescoop.engine.dice import ScriptedDice
from timescoop.engine.odds import chance, odds
from timescoop.engine.run import play
from timescoop.skirmish.position.frames import Nerve
from timescoop.skirmish.position.moves import End, Move
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import arms, deeds, victory
from timescoop.skirmish.rules.attack import Clash, Harm
from timescoop.skirmish.rules.attack_dice import land
from timescoop.skirmish.rules.clash import volley


def staged(*models, **more):
    """A scene with bystanders on both sides, so that it goes on whoever falls."""
    return Scene(*models, *SPARES, **more)


def step(scene, id, *dice, picks=()):
    """Activate a model, by moving it a little to the south."""
    x, y = scene[id].at
    return scene.play(Move(id, (x, y - 10), facing=scene[id].facing), *dice, picks=picks)


def could_follow(scene, leader, *dice):
    """Everyone that a Leader is offered as its first follower."""
    step(scene, leader, *dice)
    asked = [each.choice for each in scene.asked if each.choice.topic == "followers"]
    return {pick.label for pick in asked[0].picks} - {"Nobody"} if asked else set()


def shake(scene, ids, *dice, picks=()):
    """End the phase, with Morale tests for these models waiting under it."""
    under = next(index for index, frame in enumerate(scene.state.stack) if frame.kind == "phase")
    scene.state.stack[under:under] = [Nerve(id, "shaken") for id in reversed(ids)]
    return scene.play(End(), *dice, picks=picks)


def rationed(*cards):
    """The first objection to a freely chosen force, if there is one."""
    return next((found for card in cards for each in card.abilities if (found := each.rations(cards))), None)


def card(name, *weapons, options=()):
    return staged(model("it", name, 20, 20, weapons=weapons, options=options))["it"].card


def chance_to(scene, attacker, weapon, target, happens=None, **circumstances):
    """The exact chance that one action takes a Hit, or that something else `happens`."""
    me, victim = scene[attacker], scene[target]
    used = next(each for each in (*arms.guns(scene.state, me), *arms.blades(scene.state, me)) if each.name == weapon)
    found = odds(land, Harm(victim.hits), volley(Clash(scene.state, me, used, **circumstances), victim))
    return chance(found, happens or (lambda harm: harm.hits < victim.hits))


def offered(scene, id):
    me = scene[id]
    return {deed.id: deed for deed in deeds.offered(scene.state, me, act.activation_of(scene.state, me.side, id))}


def scored(scene, side, rule):
    return sum(score.vp for score in victory.scores(scene.state, side) if score.rule == rule)


def run(rule):
    """Carry out a rule that rolls no dice."""
    play(rule, ScriptedDice())
