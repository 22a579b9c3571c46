"""Shorthand that the monsters' tests share."""

from tests.skirmish.fights import SPARES, hero
from tests.skirmish.scene import WEST, Scene, model
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.forecasts.chances import direct
from timescoop.skirmish.position.cards import Card, kit
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import deeds
from timescoop.skirmish.rules.attack import Clash

MISS = ("to hit", 1)


def lair(*models, acting="monsters", **more):
    return Scene(*models, *SPARES, acting=acting, **more)


def beast(kind, x=20, y=20, id="it", facing=WEST, **more):
    return model(id, kind, x, y, facing, **{"side": "monsters", **more})


def man(x, y=20, *weapons, id="man", state=None, **changes):
    """A hero who never tests Morale, unless he is given some."""
    return model(id, hero(id.title(), weapons=weapons, **{"morale": 0, **changes}), x, y, **(state or {}))


def card(name, *weapons):
    profile = library().model(name)[1]
    return Card(profile, kit(profile, weapons))


def odds_of(scene, attacker, weapon, target, **circumstances):
    (used,) = (each for each in (*scene[attacker].card.guns, *scene[attacker].card.melee_weapons) if each.id == weapon)
    return direct(Clash(scene.state, scene[attacker], used, **circumstances), scene[target])


def deed(scene, id, name):
    activation = act.activation_of(scene.state, scene[id].side, id)
    return next((each for each in deeds.offered(scene.state, scene[id], activation) if each.id == name), None)


def left(scene):
    return act.phase(scene.state).left


def rationed(*force):
    """The first objection to a force, or None."""
    return next(filter(None, (ability.rations(force) for each in force for ability in each.abilities)), None)


def opposed(first, second):
    return ("opposed test", first), ("opposed test", second)
