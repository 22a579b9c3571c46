"""A built-in scenario, deployed and then rearranged, to be played with scripted dice. Lengths here are inches."""

from tests.skirmish.scene import Scene, at
from timescoop.engine.dice import ScriptedDice
from timescoop.engine.match import Match
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.position.battle import Battle
from timescoop.skirmish.position.frames import Step
from timescoop.skirmish.position.state import opening_state
from timescoop.skirmish.rules import deeds, deployment, props, victory
from timescoop.skirmish.rules.activation import activation_of

HEROES_FIRST = (("initiative", 6), ("initiative", 1))
DEAD = {"status": "casualty", "hits": 0}


def battle(id, **choices):
    return Battle(library().setup(library().scenario(id), chosen=choices))


def cards(id, side, **choices):
    return [card for owner, card in battle(id, **choices).roster.values() if owner == side]


def numbered(name, first, last, change):
    return {f"{name}-{number}": change for number in range(first, last + 1)}


class Staged(Scene):
    """Turn 1, as the phase of `acting` opens. Each of `changes` is a model's new point, or new values of its fields."""

    def __init__(self, id, changes=(), acting="heroes", choices=None, clocks=None, prepare=None, dice=()):
        state = opening_state(battle(id, **(choices or {})))
        for side in state.sides:
            deployment.set_out(state, side, 0)
            props.hand_out(state, side)
        for model, change in dict(changes).items():
            state.edit(model, **(change if isinstance(change, dict) else {"at": at(*change)}))
        for clock, value in (clocks or {}).items():
            state.plot = state.plot.setting(clock, value)
        state.turn, state.order = 1, (acting, state.opponent(acting))
        state.push(*(Step("open", side) for side in state.order), Step("end"))
        if prepare:
            prepare(state)
        self.asked = []
        self.match = Match(SKIRMISH, state, ScriptedDice(*dice), lambda view, question: 0)
        self.events = self.match.settle()
        self.match.dice.check_used_up()

    def deeds(self, model):
        return deeds.offered(self.state, self[model], activation_of(self.state, self[model].side, model))

    def deed(self, model, id):
        return next((each for each in self.deeds(model) if each.id == id), None)

    def lures(self, model):
        return {lure.label: lure.gain.vp for lure in deeds.lures(self.state, self[model])}

    def vp(self):
        return tuple(victory.points(self.state, side) for side in self.state.sides)

    def ended(self):
        return self.state.result and (self.state.result.winner, self.state.result.ended_by)


class Opening(Staged):
    """The very start of a game, with the first side deploying."""

    def __init__(self, id, **choices):
        state = SKIRMISH.start(SKIRMISH.prepare({"scenario": id, "choices": choices}))
        self.match = Match(SKIRMISH, state, ScriptedDice(), lambda view, question: 0)
        self.events = self.match.settle()
