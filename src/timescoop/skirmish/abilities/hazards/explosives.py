"""High Explosive: planting a charge, and its going off in an End phase (SK-RULING-17)."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from timescoop.engine.events import Event
from timescoop.engine.names import plural
from timescoop.engine.records import replace
from timescoop.engine.requests import Roll, Rule
from timescoop.skirmish.abilities.hazards.tolls import D3, D6, PARKED, balance, toll
from timescoop.skirmish.board.measure import INCH, within
from timescoop.skirmish.board.shapes import away_from
from timescoop.skirmish.catalogue.house_rules import SHORT_FUSE
from timescoop.skirmish.plugins.offers import Deed, Gain, Lure
from timescoop.skirmish.plugins.plugin import Ability, Effect, TableRule
from timescoop.skirmish.plugins.registry import innate, plugin, table_rule
from timescoop.skirmish.position.cards import Weapon, modes
from timescoop.skirmish.position.frames import Activation, Moment
from timescoop.skirmish.position.hazards import Charge
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import arms, cues, demolition, hooks, struck, survey, wounds
from timescoop.skirmish.rules.attack import Clash
from timescoop.skirmish.rules.attack_dice import die
from timescoop.skirmish.rules.blast import is_exposed
from timescoop.skirmish.rules.clash import damage

RULE = "SK-WEAPON-explosive"
INNER, OUTER = 2 * INCH, 4 * INCH
# The chance that a model which could walk away from a charge will still be there.
LINGERS = 0.15


@plugin
class Explosive(Effect):
    name, rule = "Explosive", RULE

    @property
    def blast_radius(self) -> int:
        return OUTER


def clash_of(state: State, charge: Charge) -> Clash:
    planter = state.models[charge.by]
    return Clash(state, planter, modes(charge.weapon, planter.card.profile.strength, planter.card.era)[0], at=charge.at)


def caught_by(state: State, charge: Charge) -> list[tuple[Model, int]]:
    """Each that is in reach with no solid wall between, and the sides of the die that it is hit by."""
    centre, shut = survey.spots([charge.at]), survey.shut_doors(state)
    return [
        (each, 6 if within(charge, each, INNER) else 3)
        for each in sorted(state.models.values(), key=struck.riders_first)
        if is_exposed(each) and not each.aloft and each.card.profile.defence and within(charge, each, OUTER)
        if not survey.board(state).shielded(centre, each.at, shut)[0]
    ]


def cost_to(state: State, charge: Charge, model: Model, sides: int) -> Fraction:
    return toll(model, damage(clash_of(state, charge), model), D6 if sides == 6 else D3)


@table_rule
class Fuses(TableRule):
    watches = ("end-explosives",)

    def react(self, state: State, moment: Moment) -> Rule[None]:
        due = [each for each in state.hazards.charges if each.due <= state.turn]
        if due:
            state.hazards = replace(
                state.hazards, charges=tuple(each for each in state.hazards.charges if each not in due)
            )
        for charge in due:
            yield from _go_off(state, charge)


def _go_off(state: State, charge: Charge) -> Rule[None]:
    clash = clash_of(state, charge)
    yield Event(RULE, f"The {charge.weapon.name} goes off.", cues.blast(charge.at, OUTER))
    for model, sides in caught_by(state, charge):
        if state.models[model.id].present:
            yield Event(RULE, f"{model.name} is caught by it.", cues.focus(model.id))
            now, roll = state.models[model.id], _hits_roll(clash.attacker.side, sides)
            yield from wounds.take_hits(
                clash, now.id, (yield from wounds.hits_on(state, now, roll, damage(clash, now)))
            )
    if not charge.level:
        for door in list(demolition.locked_doors(state)):
            if (away := away_from((door.a, door.b), charge.at)) <= OUTER:
                hits = yield _hits_roll(clash.attacker.side, 6 if away <= INNER else 3)
                yield from demolition.take_hits(clash, door, hits)
    near = demolition.near(state, charge.at, INNER)
    if clash.weapon.strength:
        for section in demolition.near(state, charge.at, OUTER):
            hits = yield _hits_roll(clash.attacker.side, 6 if section in near else 3)
            yield from demolition.batter(state, section.id, hits, clash.weapon.strength or 0)
    for effect in clash.weapon.effects:
        yield from effect.after_blast(clash, charge.at)


def _hits_roll(seat: str, sides: int) -> Roll:
    return Roll(1, die(sides), RULE, "number of hits", seat, f"1D{sides}", lambda hits: plural(hits, "hit"))


@innate
class Planting(Ability):
    name, rule = "Planting", RULE

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        for weapon in _carried(state, me):
            charge = _charge(state, me, weapon)
            when = "this turn" if charge.due == state.turn else "next turn"
            refusal = f"{me.name} has planted a charge this turn." if RULE in me.marks else None
            gain = _worth(state, me, charge, gets_clear=charge.due > state.turn or activation.actions > 1)
            label = f"Plant the {weapon.name} here, to go off at the end of {when}"
            yield Deed(f"plant:{weapon.id}", label, RULE, 1, partial(_plant, charge=charge), refusal, gain=gain)

    def lures(self, state: State, me: Model) -> Iterator[Lure]:
        for weapon in _carried(state, me)[:1]:
            for enemy in (each for each in state.enemies(me.side) if not each.card.move):
                charge = replace(_charge(state, me, weapon), at=enemy.at, level=enemy.level)
                if (gain := _worth(state, me, charge, gets_clear=True)).share > 0:
                    yield Lure(enemy.name, (enemy.at,), enemy.radius + INNER, gain, enemy.level)


def _carried(state: State, me: Model) -> list[Weapon]:
    held = arms.picked_up(state, me) if state.items else []
    return [each for each in (*me.card.weapons, *held) if each.placed and arms.usable(me, each)]


def _charge(state: State, me: Model, weapon: Weapon) -> Charge:
    assert weapon.spec is not None
    return Charge(me.at, me.id, weapon.spec, state.turn + (not state.battle.plays(SHORT_FUSE)), me.level)


def _worth(state: State, me: Model, charge: Charge, *, gets_clear: bool) -> Gain:
    if any(within(charge, each, OUTER) for each in state.hazards.charges):
        return Gain(-0.1)
    tolls = []
    for model, sides in caught_by(state, charge):
        stays: float = 1 if model.stunned or not model.card.move else LINGERS
        if model.id == me.id:
            stays = LINGERS if gets_clear else 1
        elif model.is_vehicle and not state.riders(model.id):
            stays = PARKED
        elif charge.due == state.turn and not act.has_yet_to_act(state, model.side):
            stays = 1
        tolls.append((model, float(cost_to(state, charge, model, sides)) * stays))
    return balance(me.side, tolls)


def _plant(state: State, charge: Charge) -> Rule[None]:
    me, weapon = state.mark(charge.by, RULE), clash_of(state, charge).weapon
    if arms.uses_left(me, weapon) is not None:
        state.spend(me.id, weapon.id)
    state.hazards = replace(state.hazards, charges=(*state.hazards.charges, charge))
    text = f"{me.name} plants the {weapon.name}, to go off at the end of turn {charge.due}."
    yield Event(RULE, text, cues.focus(me.id))
    yield from hooks.announce(state, Moment("hostile", me.side, me.id))
