"""The turn, activations, tests and the rosters. The real table is the authority, so little is refused."""

from typing import cast

from timescoop.engine.errors import BadInput, IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.match import TABLE_RULE
from timescoop.engine.names import find, plural
from timescoop.engine.records import replace
from timescoop.engine.requests import Rule
from timescoop.skirmish.abilities.hazards import fire
from timescoop.skirmish.companion import attacks, staging
from timescoop.skirmish.companion.moves import Activate, Adjust, AnyMove, Attack, Blast, Count, Hurt, Next, Test
from timescoop.skirmish.position.frames import Cause
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.referee import condition, states
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import morale, retreat, stat_tests, turn, victory, wounds
from timescoop.skirmish.script import triggers

WHEREABOUTS = {
    "playing": "in play",
    "waiting": "in reserve",
    "bound": "bound",
    "casualty": "out of the fight",
    "escaped": "off the table, escaped",
}


def apply(state: State, move: AnyMove) -> Rule[None]:
    if not isinstance(move, Blast | Adjust | Count) and (due := attacks.due_blast(state)):
        raise IllegalMove(
            "SK-WEAPON-blast", f"The {due.weapon.name} has yet to go off.", "Say whom its template covers."
        )
    if not state.turn and not isinstance(move, Next | Adjust | Count):
        raise IllegalMove("SK-TURN-phases", "The game has not begun.", "Set the models out, and begin the first turn.")
    if state.turn and isinstance(move, Next) and not any(victory.in_the_game(state, each) for each in state.sides):
        raise IllegalMove("SK-TURN-phases", "Nobody is left to play on.", "Declare the result, from the Table menu.")
    return staging.played(state, _rule_for(state, move))


def _rule_for(state: State, move: AnyMove) -> Rule[object]:
    match move:
        case Next():
            return _next(state)
        case Attack():
            return attacks.attack(state, move)
        case Blast():
            return attacks.explode(state, move)
        case Activate():
            return _activate(state, _checked_activation(state, move), move.led)
        case Count():
            ids = state.sides if move.what == "vp" else state.battle.clocks
            return _count(state, move, find(move.id, {id: id for id in ids}, "side or clock"))
        case Adjust():
            # Any refusal must come now, before the move has begun.
            list(_adjust(state.copy(), move))
            return _adjust(state, move)
    staging.bring_near(state.copy(), move.near, staging.present(state, move.model))
    return _try(state, move)


def _next(state: State) -> Rule[None]:
    later = list(state.order)
    if now := act.phase(state):
        state.stack.clear()
        yield Event("SK-TURN-phases", f"{state.side_name(now.side)}: the Action phase ends.")
        for step in ("losses", "close"):
            yield from turn.take(state, step, now.side)
        later = later[later.index(now.side) + 1 :]
    if not (later := [side for side in later if side in state.contenders()]):
        if state.turn:
            yield from turn.take(state, "recover")
            yield from turn.take(state, "clear")
            yield from triggers.tick(state)
        yield from turn.take(state, "turn")
        yield from turn.take(state, "initiative")
        later = list(state.order) or state.contenders()
    yield from turn.take(state, "count", later[0])


def _checked_activation(state: State, move: Activate) -> Model:
    model = staging.present(state, move.model)
    trial = state.copy()
    if move.led:
        trial.mark(model.id, act.LED)
    act.activation_of(trial, model.side, model.id)
    return model


def _activate(state: State, model: Model, led: bool) -> Rule[None]:
    if led:
        state.mark(model.id, act.LED)
    act.enlist(state, model.id)
    rule, does = ("SK-ABILITY-leader", "follows a Leader") if led else ("SK-TURN-once", "activates")
    yield Event(rule, f"{model.name} {does}.")


def _try(state: State, move: Test | Hurt) -> Rule[None]:
    model = state.edit(staging.model(state, move.model).id, at=staging.STAGE)
    staging.bring_near(state, move.near, model)
    if isinstance(move, Hurt):
        text = f"{model.name} takes a Str {move.strength} hit."
        yield from wounds.hurt(state, model.id, 1, move.strength, "SK-DAMAGE-table", text)
    elif move.stat == "Morale":
        yield from _test_morale(state, model)
    else:
        roll = stat_tests.stat_roll(state, model, move.stat)
        yield Event(roll.rule, f"{model.name} tests {move.stat}.")
        yield from stat_tests.attempt(state, model, roll, f"{model.name} passes")


def _test_morale(state: State, model: Model) -> Rule[None]:
    cause = cast(Cause, model.note(staging.NERVE) or "shaken")
    model = state.note(model.id, staging.NERVE, None)
    if not morale.must_test(state, model, cause):
        yield Event("SK-MORALE-once", f"{model.name} need not test Morale now.")
    elif not (yield from morale.stands(state, model.id, cause)) and state.models[model.id].playing:
        if morale.routs(model, cause):
            yield from retreat.rout(state, model.id, "SK-MORALE-wiped-out-fail", "flees the battle")
        else:
            yield Event("SK-MORALE-retreat", f"{model.name} retreats. Move it away from the enemy.")


def _adjust(state: State, move: Adjust) -> Rule[None]:
    id = staging.model(state, move.model).id
    if move.status:
        yield from _place(state, state.models[id], move.status)
    if move.hits is not None:
        yield from _set_hits(state, state.models[id], move.hits)
    if move.luck is not None:
        yield from condition.set_luck(state, state.models[id], move.luck)
    if move.fire is not None:
        yield from condition.set_fire(state, staging.present(state, id), min(move.fire, fire.MOST_MARKERS))
    if move.states is not None:
        offered = {each: each for each in states.offered(state, staging.present(state, id))}
        yield from states.put_in(state, state.models[id], [find(each, offered, "state") for each in move.states])
    if move.obeys:
        side = find(move.obeys, state.sides, "side").id
        yield from condition.set_side(state, staging.present(state, id), state.models[id].owner, side)
    if move.captor is not None:
        captor = staging.present(state, move.captor) if move.captor else None
        yield from _hold(state, staging.present(state, id), captor)


def _place(state: State, model: Model, status: str) -> Rule[None]:
    status_now = "vehicle" if model.is_vehicle and status == "playing" else status
    state.edit(model.id, status=status_now, hits=0 if status == "casualty" else max(1, model.hits), captor=None)
    for held in state.captives(model.id) if status != "playing" else ():
        state.edit(held.id, captor=None)
    yield Event(TABLE_RULE, f"{model.name} is {WHEREABOUTS[status]}.")


def _set_hits(state: State, model: Model, hits: int) -> Rule[None]:
    if hits > model.card.profile.hits:
        raise BadInput(f"{model.name} has only {plural(model.card.profile.hits, 'Hit')} when whole.", "Give no more.")
    if bool(hits) == model.lost:
        yield from _place(state, model, "playing" if hits else "casualty")
    state.edit(model.id, hits=hits)
    if hits:
        yield Event(TABLE_RULE, f"{model.name} has {plural(hits, 'Hit')} left.")


def _hold(state: State, model: Model, captor: Model | None) -> Rule[None]:
    if captor and (captor.side == model.side or not (captor.free and model.playing)):
        raise BadInput(f"{captor.name} cannot hold {model.name}.", "Choose an enemy who is at liberty.")
    state.edit(model.id, captor=captor and captor.id)
    yield Event(TABLE_RULE, f"{model.name} is {f'held by {captor.name}' if captor else 'free'}.")


def _count(state: State, move: Count, id: str) -> Rule[None]:
    if move.what == "vp":
        state.sides[id] = replace(state.sides[id], awarded=move.to)
        yield Event("SK-VP-other", f"{state.side_name(id)}: {move.to} VP.")
    else:
        state.plot = state.plot.setting(id, move.to)
        yield Event(TABLE_RULE, f"{state.battle.clocks[id].name}: {move.to}.")
