"""Fire: lighting it, what it burns in the End phase, its spread, fighting it, and panic."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache, partial
from typing import ClassVar

from timescoop.engine.events import Event, Modifier
from timescoop.engine.names import capital, plural
from timescoop.engine.records import replace
from timescoop.engine.requests import Reader, Roll, Rule, Stake
from timescoop.engine.rerolls import throw
from timescoop.skirmish.abilities.hazards.tolls import toll
from timescoop.skirmish.board import shapes
from timescoop.skirmish.board.measure import CONTACT, INCH, Point, apart, touching, within
from timescoop.skirmish.plugins.offers import Deed, Gain, Lure
from timescoop.skirmish.plugins.plugin import Ability, TableRule
from timescoop.skirmish.plugins.registry import innate, table_rule
from timescoop.skirmish.position.frames import Activation, Moment
from timescoop.skirmish.position.hazards import Fire
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import cues, demolition, survey, travel, wounds
from timescoop.skirmish.rules.blast import is_exposed
from timescoop.skirmish.rules.luck import with_luck
from timescoop.skirmish.rules.stat_tests import chance_of

LIT, BURNS, SPREAD, FIGHT = "SK-FIRE-markers", "SK-FIRE-damage", "SK-FIRE-spread", "SK-FIRE-fight"
# Ours: the book sets no limit.
MOST_MARKERS = 12
MOST_FIGHTERS, FIGHTING_REACH, PANIC_AT = 2, 2 * INCH, 2
# A building shrugs off this many markers (SK-FIRE-building).
BUILDING_BEARS = 3
WATER_TO_HAND = "water-to-hand"
_SPREADS = {-1: "it grows", 0: "no change", 1: "it dies down"}


def fires(state: State) -> list[Fire]:
    """Each fire on the table, where it is now: one on a model moves with it (SK-RULING-37)."""
    found = []
    for fire in state.hazards.fires:
        if fire.on is None:
            found.append(fire)
        elif (model := state.models.get(fire.on)) and model.present:
            found.append(replace(fire, at=model.at, level=model.level))
    return found


def is_flammable(state: State, at: Point) -> bool:
    return bool(survey.board(state).flammable(survey.spots([at]))[0])


def markers_on(state: State, model: Model) -> int:
    return sum(fire.markers for fire in state.hazards.fires if fire.on == model.id)


def light(state: State, at: Point, markers: int = 1, level: int = 0) -> Rule[None]:
    """Start a fire at a point, or feed the one that covers it. It does not ask whether the ground would burn."""
    near = (each for each in fires(state) if not each.on and each.level == level and apart(each.at, at) <= each.radius)
    fire = _feed(state, next(near, None) or Fire("", at, 0, level), markers)
    text = "A fire breaks out." if fire.markers <= markers else f"The fire grows to {fire.markers} markers."
    yield Event(LIT, text, cues.blast(fire.at, fire.radius))


def ignite(state: State, id: str, markers: int = 1) -> Rule[None]:
    """Set a model or vehicle alight. What cannot be hurt does not burn."""
    model = state.models[id]
    if is_exposed(model) and model.card.profile.defence:
        burning = next((each for each in state.hazards.fires if each.on == id), None)
        fire = _feed(state, burning or Fire("", model.at, 0, model.level, id), markers)
        text = f"{model.name} is on fire, with {plural(fire.markers, 'marker')}."
        yield Event(LIT, text, cues.focus(id))


def strength(fire: Fire) -> int:
    return fire.markers + 2


def burnt_by(state: State, fire: Fire) -> list[Model]:
    """The ground's fires do not reach the air, nor the other way about."""
    aloft = fire.on is not None and state.models[fire.on].aloft
    return [
        each for each in state.models.values() if is_exposed(each) and each.aloft == aloft and within(fire, each, 0)
    ]


def cost_to(state: State, fire: Fire, model: Model) -> Fraction:
    """The share of its Hits that a turn in this fire is likely to take."""
    return toll(model, wounds.mishap(state, model, strength(fire)), [fire.markers])


def spread_roll(seat: str, fire: Fire) -> Roll:
    """-1 if it grows, and 1 if it dies down."""
    helps = (
        Modifier(fire.fighters, plural(fire.fighters, "firefighter"), FIGHT),
        Modifier(int(fire.water), "water", FIGHT),
    )
    modifiers = tuple(each for each in helps if each.amount)
    bonus = sum(each.amount for each in modifiers)
    return Roll(1, _spreading(bonus), SPREAD, "spread", seat, f"{6 - bonus}+", _SPREADS.__getitem__, modifiers)


@cache
def _spreading(bonus: int) -> Reader:
    return lambda faces: (faces[0] + bonus >= 6) - (faces[0] + bonus <= 2)


def _feed(state: State, fire: Fire, markers: int) -> Fire:
    if not fire.id:
        state.hazards = replace(state.hazards, lit=state.hazards.lit + 1)
        fire = replace(fire, id=f"fire-{state.hazards.lit}")
    return put(state, replace(fire, markers=min(MOST_MARKERS, fire.markers + markers)))


def put(state: State, fire: Fire) -> Fire:
    """At 0 markers it is out."""
    every = {each.id: each for each in state.hazards.fires} | {fire.id: fire}
    state.hazards = replace(state.hazards, fires=tuple(each for each in every.values() if each.markers > 0))
    return fire


def _name(state: State, fire: Fire) -> str:
    if fire.on:
        return f"the fire on {state.models[fire.on].name}"
    return "the fire" if len(state.hazards.fires) == 1 else fire.id.replace("-", " ")


@table_rule
class Burning(TableRule):
    watches = ("phase", "removed", "end-fire")

    def react(self, state: State, moment: Moment) -> Rule[None]:
        if moment.when == "end-fire":
            for fire in fires(state):
                yield from _burn(state, fire)
            for fire in fires(state):
                yield from _spread(state, fire)
        elif moment.when == "phase":
            for id in [each.on for each in fires(state) if each.on and each.markers >= PANIC_AT]:
                yield from _panic(state, state.models[id], moment.side)
        else:
            for fire in [each for each in state.hazards.fires if each.on == moment.model]:
                # It burns on where the model fell, if there is anything there to burn.
                model = state.models[moment.model]
                stays = model.status == "down" and not model.aloft and is_flammable(state, model.at)
                put(state, replace(fire, on=None, at=model.at, level=model.level, markers=fire.markers * stays))


def _burn(state: State, fire: Fire) -> Rule[None]:
    for model in burnt_by(state, fire):
        text = f"{model.name} is burnt: {plural(fire.markers, 'hit')} at Str {strength(fire)}."
        yield from wounds.hurt(state, model.id, fire.markers, strength(fire), BURNS, text)
    if fire.markers > BUILDING_BEARS and not (fire.on and state.models[fire.on].aloft):
        for section in (each for each in demolition.near(state, fire.at, fire.radius) if each.kind == "building"):
            yield from demolition.weaken(state, section.id, fire.markers - BUILDING_BEARS, "SK-FIRE-building")


def _spread(state: State, fire: Fire) -> Rule[None]:
    """It is rolled for by those whom it threatens, who may spend Luck on it."""
    near = [each for each in state.playing() if within(fire, each, FIGHTING_REACH)]
    near.sort(key=lambda each: (each.id != fire.on, f"{FIGHT}:{fire.id}" not in each.marks))
    roll = spread_roll(near[0].side if near else state.order[0], fire)
    name = _name(state, fire)
    stake = Stake(f"{name} dies down", near[0].id if near else "", harmful=False, chance=lambda change: change > 0)
    change = yield from with_luck(state, near[:1], stake, throw, roll)
    fire = put(state, replace(fire, markers=min(MOST_MARKERS, fire.markers - change), fighters=0, water=False))
    if change:
        now = f"has {plural(fire.markers, 'marker')}" if fire.markers else "is out"
        yield Event(SPREAD, f"{capital(name)} {now}.")


def _panic(state: State, model: Model, side: str) -> Rule[None]:
    """SK-FIRE-panic. It is a whole Move, and the model may still be activated."""
    if model.side != side or not model.free or model.aboard or not model.card.move:
        return
    if not any(each.id != model.id and touching(model, each) for each in state.force(side)):
        yield Event("SK-FIRE-panic", f"{model.name} is ablaze, and runs blindly.", cues.focus(model.id))
        yield from travel.wander(state, model, "SK-FIRE-panic", model.card.move)


@innate
class Firefighting(Ability):
    """It takes one action, and the first model counts (SK-RULING-37)."""

    name, rule = "Firefighting", FIGHT
    flags: ClassVar[dict[str, str]] = {WATER_TO_HAND: "There are taps or hoses about, so every firefighter has water."}

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        if not me.card.profile.strength:
            return
        for fire in fires(state):
            if not within(fire, me, FIGHTING_REACH):
                continue
            after = replace(
                fire, fighters=min(MOST_FIGHTERS, fire.fighters + 1), water=fire.water or _has_water(state, me)
            )
            refusal = None
            if f"{FIGHT}:{fire.id}" in me.marks:
                refusal = f"{me.name} is already fighting it."
            elif after == fire:
                refusal = f"No more than {MOST_FIGHTERS} models can help against one fire."
            yield Deed(
                f"douse:{fire.id}",
                f"Fight {_name(state, fire)}" + " with water" * _has_water(state, me),
                FIGHT,
                1,
                partial(_fight, id=me.id, fire=after),
                refusal,
                chance=partial(chance_of, spread_roll(me.side, after)),
                aim="that it dies down this turn",
                gain=_worth(state, me, fire),
                target=fire.on,
            )

    def lures(self, state: State, me: Model) -> Iterator[Lure]:
        if not me.card.profile.strength or me.aboard:
            return
        for fire in fires(state):
            if fire.on not in (None, me.id) and (gain := _worth(state, me, fire)).share > 0:
                near = fire.radius + me.radius + FIGHTING_REACH - CONTACT
                yield Lure(_name(state, fire), (fire.at,), near, gain, fire.level)

    def remarks(self, state: State, me: Model) -> Iterator[str]:
        if markers := markers_on(state, me):
            yield f"On fire ({plural(markers, 'marker')})"


def _has_water(state: State, me: Model) -> bool:
    pools = (each.points for each in survey.terrain(state).areas if each.kind == "water")
    near = any(shapes.away_from(pool, me.at) <= me.radius + FIGHTING_REACH for pool in pools)
    return near or state.battle.flag(WATER_TO_HAND)


def _worth(state: State, me: Model, fire: Fire) -> Gain:
    """A point on the roll moves a third of its outcomes a marker the right way, for those who cannot get clear."""
    stuck = [each for each in burnt_by(state, fire) if each.id == fire.on or each.stunned or not each.card.move]
    ours = [each for each in stuck if each.side == me.side]
    if not ours or fire.fighters >= MOST_FIGHTERS:
        return Gain(-0.1)
    worst = max(ours, key=lambda each: each.id == fire.on)
    return Gain(about=worst.id, share=(1 - float(cost_to(state, fire, worst))) / 3)


def _fight(state: State, id: str, fire: Fire) -> Rule[None]:
    me = state.mark(id, f"{FIGHT}:{fire.id}")
    put(state, fire)
    yield Event(FIGHT, f"{me.name} fights {_name(state, fire)}.", cues.focus(id))
