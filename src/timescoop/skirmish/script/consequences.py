"""Carry out what a trigger or an action does."""

from collections.abc import Callable, Iterable

from timescoop.engine.events import Event
from timescoop.engine.records import replace
from timescoop.engine.requests import Pick, Roll, Rule, choose
from timescoop.skirmish.abilities.hazards import fire
from timescoop.skirmish.board.measure import from_edge, hundredths
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.plot import Arrival, Curtain
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import arrivals, contact, control, cues, props, status, travel, wounds
from timescoop.skirmish.rules.attack_dice import die
from timescoop.skirmish.schema import consequences as do
from timescoop.skirmish.script.conditions import ORDERS, RESCUED, clock, named

# By default, one who may wait lets the others draw the enemy off until this turn.
DIVERSION = 4


def carry_out(state: State, consequences: Iterable[do.Consequence], rule: str, about: str | None) -> Rule[None]:
    for each in consequences:
        model = state.models[about] if about else None
        match each:
            case do.Say():
                yield Event(rule, worded(each.text, model), cues.focus(model.id) if model else {})
            case do.Set():
                value = yield from _amount(each.to, rule, state.battle.clocks[each.clock].name, None)
                state.plot = state.plot.setting(each.clock, value)
            case do.Add():
                state.plot = state.plot.setting(each.clock, max(0, (clock(state, each.clock) or 0) + each.amount))
            case do.Stop():
                state.plot = state.plot.setting(each.clock, None)
            case do.Enter():
                yield from _enter(state, each, rule, model)
            case do.LastPhase():
                state.plot = replace(state.plot, curtain=state.plot.curtain or Curtain(each.side, rule))
            case _ if model and model.present:
                yield from _befall(state, each, rule, model)


def worded(text: str, model: Model | None) -> str:
    return text.replace("{it}", model.name) if model else text


def _befall(state: State, what: do.Consequence, rule: str, model: Model) -> Rule[None]:
    match what:
        case do.Simple():
            yield from _SIMPLE[what.do](state, model, rule)
        case do.Hit():
            text = f"{model.name} takes a Str {what.strength} hit."
            yield from wounds.hurt(state, model.id, 1, what.strength, rule, text)
        case do.Weaken():
            yield from _weaken(state, model, what, rule)
        case do.Seize() if model.playing and not control.is_immune(model):
            yield from control.seize(state, model.id, what.side, rule)
        case do.Give():
            item = props.make(state, state.battle.items[what.item], model.at, model.id)
            yield Event(rule, f"{model.name} has the {item.name}.", cues.focus(model.id))
        case do.Order():
            state.note(model.id, ORDERS, what.action)
        case do.Choose():
            picks = [Pick(branch.label, branch) for branch in what.branches]
            branch = yield from choose(model.side, "abilities", rule, worded(what.prompt, model), picks)
            yield from carry_out(state, branch.then, rule, model.id)


def _amount(written: str, rule: str, why: str, seat: str | None) -> Rule[int]:
    dice = do.DICE.fullmatch(written)
    if dice is None:
        return int(written)
    rolled: int = yield Roll(int(dice[1]), die(int(dice[2])), rule, why, seat)
    return rolled


def _enter(state: State, what: do.Enter, rule: str, about: Model | None) -> Rule[None]:
    waiting = [each for each in state.models.values() if each.status == "waiting" and named(state, each, [what.who])]
    waiting = [each for each in waiting if not state.plot.arrival(each.id)]
    if not waiting:
        return
    if what.optional:
        picks = [Pick("Enter now", True), Pick("Wait", False)]
        if state.turn < DIVERSION and not any(side.wiped_out for side in state.sides.values()):
            picks.reverse()
        if not (yield from choose(waiting[0].side, "abilities", rule, f"Does {waiting[0].name} enter?", picks)):
            return
    coming = waiting[: (yield from _amount(what.count, rule, "how many arrive", waiting[0].side))]
    edge = what.towards if about else None
    depth = from_edge(about.at, state.battle.terrain.size, edge) - hundredths(what.back) if about and edge else 0
    yield from arrivals.call(state, [Arrival(each.id, what.zone, rule, edge, depth) for each in coming])


def _weaken(state: State, model: Model, what: do.Weaken, rule: str) -> Rule[None]:
    card = model.card.changed(plus={"str": -what.strength, "agi": -what.agility})
    state.edit(model.id, card=card)
    text = f"{model.name} is down to Str {card.profile.strength} and Agi {card.profile.agility}."
    yield Event(rule, text, cues.focus(model.id))
    if (what.strength and not card.profile.strength) or (what.agility and not card.profile.agility):
        yield from wounds.wound(state, model.id, model.hits)


def _remove(state: State, model: Model, rule: str) -> Rule[None]:
    """It counts as a loss (SK-CAST-RULING-26)."""
    act.cut_short(state, model.id)
    yield Event(rule, f"{model.name} is removed from play.", cues.gone(model.id))
    yield from wounds.take_off(state, model.id, "routed")


def _wander(state: State, model: Model, rule: str) -> Rule[None]:
    """It is the whole of an activation (SK-CAST-RULING-24). Those who cannot walk off lose it all the same."""
    act.cut_short(state, model.id)
    if model.free and model.card.move and not model.aboard and not contact.engaged_with(state, model):
        yield from travel.wander(state, model, rule)


def _rescue(state: State, model: Model, rule: str) -> Rule[None]:
    if model.status == "bound":
        state.edit(model.id, status="playing")
        state.note(model.id, RESCUED, 1)
        yield Event(rule, f"{model.name} is free.", cues.focus(model.id))
        yield from contact.engage(state, state.models[model.id])


def _struggle(state: State, model: Model, rule: str) -> Rule[None]:
    if model.thrall:
        yield Event(rule, f"{model.name} fights the control.", cues.focus(model.id))
        if (yield from control.resists(state, model, None)):
            yield from control.release(state, model.id, rule)


_SIMPLE: dict[str, Callable[[State, Model, str], Rule[None]]] = {
    "remove": _remove,
    "stun": lambda state, model, _: wounds.stun(state, model.id),
    "confuse": lambda state, model, _: status.confuse(state, model.id),
    "ignite": lambda state, model, _: fire.ignite(state, model.id),
    "wander": _wander,
    "rescue": _rescue,
    "struggle": _struggle,
}
