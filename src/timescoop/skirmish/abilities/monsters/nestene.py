"""The Nestene Intelligence, its Energy Units, and the Copies that it plants."""

from collections.abc import Iterator
from functools import partial

from timescoop.engine.events import Event
from timescoop.engine.records import replace
from timescoop.engine.requests import Pick, Roll, Rule, choose, total
from timescoop.skirmish.abilities.common import (
    LeadsOnly,
    OnArrival,
    bring_into_being,
    bring_on,
    cut_off_all,
    remove,
    told,
)
from timescoop.skirmish.abilities.general import Controlled
from timescoop.skirmish.abilities.monsters.command import ACTIVATION_VP, FarCommand
from timescoop.skirmish.board.codes import FREE
from timescoop.skirmish.board.measure import COMPASS, INCH, Point, inches, ring, within
from timescoop.skirmish.plugins.offers import Deed, Gain, Score
from timescoop.skirmish.plugins.plugin import Ability, TableRule
from timescoop.skirmish.plugins.registry import plugin, table_rule
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import cues, survey, travel, wounds
from timescoop.skirmish.rules.stat_tests import attempt, chance_of, plain_roll
from timescoop.skirmish.schema.fields import MOST_MODELS

PLASTIC = "Animated Plastic"
# Each one earns activations to make more with, so there has to be a limit. It is ours.
MOST_ANIMATED = 12
PLASTIC_VP, COPY_VP = 0.5, 1.0
REPLACED, IN_RESERVE = "replaced", "in-reserve"


@plugin
class Tentacles(Ability):
    name, rule = "Tentacles", "SK-OWN-nestene-tentacles"
    attack_die = 6


@plugin
class LeadsAutons(FarCommand, LeadsOnly):
    name, rule, tags = "Leads Autons", "SK-OWN-nestene-leader", ("Auton",)

    def leads_afar(self, me: Model, follower: Model) -> bool:
        return True


@plugin
class AutonController(Ability):
    """Animated Plastic obeys it too (SK-CAST-RULING-13)."""

    name, rule = "Auton Controller", "SK-OWN-nestene-controller"
    watches = ("removed",)

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        if moment.model == me.id and me.lost:
            yield from cut_off_all(state, me, partial(_obeys, me), self.rule)


def _obeys(nestene: Model, model: Model) -> bool:
    return model.card.profile.race == nestene.card.profile.race and model.card.has(Controlled.name)


@plugin
class TemporaryControl(Ability):
    """No real object is needed: the die says how far off the nearest is. It acts from next turn (SK-CAST-RULING-13)."""

    name, rule = "Temporary Control", "SK-OWN-plastic-animate"
    needs = (PLASTIC,)

    def interjections(self, state: State, me: Model) -> Iterator[Deed]:
        now, force = act.phase(state), state.force(me.side)
        animated = sum(each.card.profile.name == PLASTIC for each in force)
        room = animated < MOST_ANIMATED and len(state.models) < MOST_MODELS
        if now and now.side == me.side and now.left and me.free and room and state.enemies(me.side):
            roll = plain_roll(me.side, 4, self.rule, "animation", "something stirs", "nothing stirs")
            wanted = sum(_needs_an_activation(state, each, now.left) for each in force) >= now.left
            yield Deed(
                "animate",
                "Animate some plastic, for 1 activation",
                self.rule,
                0,
                partial(self._animate, id=me.id, roll=roll),
                chance=partial(chance_of, roll),
                gain=Gain(PLASTIC_VP),
                anyway=Gain(-ACTIVATION_VP * wanted),
                activations=1,
            )

    def _animate(self, state: State, id: str, roll: Roll) -> Rule[None]:
        me = state.models[id]
        act.pay(state, 1)
        yield told(self.rule, me, "reaches out for something made of plastic")
        if not (yield from attempt(state, me, roll, "something stirs")):
            return
        weakest = sorted(state.enemies(me.side), key=lambda each: (each.card.profile.defence, each.hits))
        picks = [Pick(each.name, each) for each in weakest]
        enemy = yield from choose(me.side, "abilities", self.rule, "Near whom does the plastic come to life?", picks)
        away = yield Roll(1, total, self.rule, "distance", me.side, says=lambda face: inches(face * INCH), worth=None)
        plastic = Model("", state.battle.card(PLASTIC), me.side, 1, level=enemy.level)
        spots = _spots_round(state, plastic, enemy, away * INCH) or [Pick("Beside it", enemy.at)]
        at = yield from choose(me.side, "abilities", self.rule, f"Which way from {enemy.name}?", spots)
        place, text = replace(plastic, at=at), f"comes to life near {enemy.name}"
        if made := (yield from bring_into_being(state, plastic.card, me.side, place, self.rule, text)):
            state.mark(made.id, act.HALTED)


def _needs_an_activation(state: State, model: Model, left: int) -> bool:
    """Whether it has yet to be paid for, and has a gun or an enemy within a run."""
    if not act.ready(state, model, left) or not act.cost_of(state, model):
        return False
    return bool(model.card.guns) or any(within(model, each, 2 * model.card.move) for each in state.enemies(model.side))


def _spots_round(state: State, model: Model, enemy: Model, most: int) -> list[Pick[Point]]:
    """The points of the compass that have room, as near to that distance as any has. Those behind it come first."""
    for away in range(most, 0, -INCH):
        points = ring(enemy.at, away + model.radius + enemy.radius - 2, len(COMPASS))
        free = survey.room(state, model, survey.spots(points)) == FREE
        order = sorted(range(len(COMPASS)), key=lambda index: abs((45 * index - enemy.facing) % 360 - 180))
        if picks := [Pick(f"{inches(away)} {COMPASS[index]}", points[index]) for index in order if free[index]]:
            return picks
    return []


@plugin
class CarriesEnergyUnit(OnArrival):
    name, rule = "Carries an Energy Unit", "SK-OWN-nestene-energy-unit"

    def arrive(self, state: State, me: Model) -> Rule[None]:
        id = f"energy-unit-of-{me.id}"
        state.items[id] = Item(
            id, "Nestene Energy Unit", "artifact", me.at, me.id, vp=1, invention_bonus=1, token="energy-unit"
        )
        yield told(self.rule, me, "carries a Nestene Energy Unit")


@plugin
class WaxCopy(Ability):
    """It comes from a reserve, and arrives in disguise (SK-CAST-RULING-12)."""

    name, rule = "Wax Copy", "SK-OWN-auton-wax-copy"

    def scores(self, state: State, me: Model, side: str) -> Iterator[Score]:
        victim = state.models.get(str(me.note(REPLACED))) if me.notes else None
        if victim and victim.owner == side:
            yield Score(self.rule, f"{victim.name} replaced by a Copy", victim.card.profile.hits)


@plugin
class LiesInWait(Ability):
    """For a Copy that no scenario holds in reserve."""

    name, rule = "Lies In Wait", WaxCopy.rule
    watches = ("setup",)

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        if me.playing and any(not each.card.has(self.name) for each in state.force(me.side)):
            yield Event(self.rule, f"{me.name} is held in reserve.", cues.gone(me.id))
            state.note(me.id, IN_RESERVE, 1)
            yield from wounds.take_off(state, me.id, "away")


@table_rule
class WaxCopies(TableRule):
    def interjections(self, state: State, side: str) -> Iterator[tuple[Model, Deed]]:
        copy = next((each for each in state.models.values() if each.side == side and _is_in_reserve(each)), None)
        if not copy:
            return
        for victim in state.enemies(side):
            profile = victim.card.profile
            ordinary = not profile.unique and profile.hits <= 2 and victim.owner != side
            if ordinary and not (victim.aboard or victim.aloft):
                label = f"Wax Copy: replace {victim.name}, and give away {profile.hits} VP"
                replacing = partial(_replace, id=copy.id, victim=victim.id)
                gain = Gain(COPY_VP - profile.hits, victim.id, 1)
                yield victim, Deed("wax-copy", label, WaxCopy.rule, 0, replacing, gain=gain, target=victim.id)


def _is_in_reserve(model: Model) -> bool:
    held_back = model.status == "waiting" or model.note(IN_RESERVE) is not None
    return held_back and model.card.has(WaxCopy.name) and not model.uncontrolled


def _replace(state: State, id: str, victim: str) -> Rule[None]:
    original = state.models[victim]
    act.cut_short(state, victim)
    yield from remove(state, victim, WaxCopy.rule, "was done away with long ago", id)
    state.note(id, REPLACED, victim)
    state.note(id, IN_RESERVE, None)
    state.edit(id, disguised=True)
    if (yield from bring_on(state, id, original.at, original.level, WaxCopy.rule, f"stands in for {original.name}")):
        yield from travel.look_around(state, state.models[id])
