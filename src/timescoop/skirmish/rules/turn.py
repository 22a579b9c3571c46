"""The sequence of play: everything that runs by itself between decisions (SK-TURN-phases)."""

from collections.abc import Callable
from functools import partial

from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.names import plural
from timescoop.engine.records import replace
from timescoop.engine.requests import Roll, Rule, total
from timescoop.skirmish.catalogue.house_rules import INVENTION_COUNTERS
from timescoop.skirmish.position.battle import Battle
from timescoop.skirmish.position.frames import Activation, Fight, Moment, Nerve, Phase, Placing, Step
from timescoop.skirmish.position.moves import End
from timescoop.skirmish.position.state import State, opening_state
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import (
    cues,
    deployment,
    fights,
    hooks,
    idleness,
    inventions,
    melee,
    morale,
    placing,
    search,
    status,
    victory,
)


def start(battle: Battle) -> State:
    state = opening_state(battle)
    counters = [Step("counters")] if battle.plays(INVENTION_COUNTERS) else []
    state.push(
        *(Step("arrive", side) for side in state.sides),
        *counters,
        *placing.setup_steps(state),
        Moment("setup"),
        Step("turn"),
    )
    return state


def next_step(state: State) -> Callable[[State], Rule[None]] | None:
    if state.result:
        return None
    top = state.stack[-1]
    # Blows struck together all land, even if one of them ends the game.
    if state.turn and not (isinstance(top, Fight) and top.blows) and (ending := victory.ending(state)):
        return partial(victory.finish, ended_by=ending[0], why=ending[1])
    if isinstance(top, Step | Nerve | Moment):
        return _take_step
    if isinstance(top, Fight):
        return fights.carry_on
    if isinstance(top, Activation) and idleness.is_spent(state, top):
        return act.close
    if isinstance(top, Phase) and not idleness.anyone_can_act(state, top):
        return _pass
    if isinstance(top, Placing) and not state.turn and state.sides[top.side].helped_with_markers:
        return _place_for_them
    return None


def end(state: State, side: str, move: End) -> Rule[None]:
    """Activations may go unused (SK-RULING-7)."""
    top = state.stack[-1]
    if not isinstance(top, Phase | Activation):
        raise IllegalMove("SK-TURN-phases", "There is no phase to end yet.", "Pick one of the options on offer.")
    return act.close(state) if isinstance(top, Activation) and top.extra else _end_phase(state, side)


def _end_phase(state: State, side: str) -> Rule[None]:
    while isinstance(top := state.stack[-1], Activation) and top.side == side:
        yield from act.close(state)
    # Ending an activation may have given someone something to decide first.
    state.stack[:] = [frame for frame in state.stack if not isinstance(frame, Phase)]
    yield Event("SK-TURN-phases", f"{state.side_name(side)}: the Action phase ends.", cues.rest())


def _pass(state: State) -> Rule[None]:
    phase = state.stack.pop()
    assert isinstance(phase, Phase)
    yield Event(
        "SK-TURN-phases",
        f"{state.side_name(phase.side)}: nobody else can act, so the Action phase ends.",
        cues.rest(),
    )


def _place_for_them(state: State) -> Rule[None]:
    top = state.stack[-1]
    assert isinstance(top, Placing)
    return placing.put_down(state, placing.suggestions(state, top, 1)[0])


def _take_step(state: State) -> Rule[None]:
    top = state.stack.pop()
    if isinstance(top, Nerve):
        yield from morale.test(state, top.model, top.cause)
    elif isinstance(top, Moment):
        yield from hooks.announce(state, top)
    else:
        assert isinstance(top, Step)
        yield from take(state, top.step, top.side)


def take(state: State, step: str, side: str = "") -> Rule[None]:
    return _STEPS[step](state, side)


def _new_turn(state: State, _: str) -> Rule[None]:
    # Cleared only now, since an "any moment" rule can still act after the End phase.
    for model in state.models.values():
        if model.marks:
            state.put(replace(model, marks=()))
    for id, doorway in state.doorways.items():
        if doorway.passed or doorway.fired:
            state.doorways[id] = replace(doorway, passed=(), fired=())
    state.turn += 1
    for id, side in state.sides.items():
        state.sides[id] = replace(side, lost_before_turn=morale.losses(state, id)[0])
    state.push(*(Step("invented", side) for side in state.sides), Moment("turn"), Step("initiative"))
    yield Event("SK-TURN-phases", f"Turn {state.turn}.", {"kind": "turn", "turn": state.turn})


def _initiative(state: State, _: str) -> Rule[None]:
    """Ties reverse last turn's order (SK-TURN-tie), or on turn 1 are rolled again (SK-RULING-7)."""
    sides = [side for side in state.contenders() if not state.order or victory.in_the_game(state, side)]
    # In the companion the players say when it is over, so there may be nobody left.
    sides = sides or state.contenders()
    rolled = yield from _roll_off(state, sides)
    while not state.order and len(set(rolled.values())) < len(rolled):
        rolled = yield from _roll_off(state, sides)
    last = [*state.order, *sides]
    order = sorted(rolled, key=lambda side: (-rolled[side], -last.index(side)))
    state.order = tuple(order)
    state.push(*(Step("open", side) for side in order), Step("end"))
    rule = "SK-TURN-tie" if rolled[order[0]] == rolled[order[-1]] else "SK-TURN-initiative"
    yield Event(rule, f"First to act: {state.side_name(order[0])}.")


def _roll_off(state: State, sides: list[str]) -> Rule[dict[str, int]]:
    """A side that the scenario has open the game beats any die, and then a lone rival need not roll."""
    opener = state.battle.scenario.opens if state.turn == 1 else None
    rolled = {}
    for side in sides:
        if side == opener:
            rolled[side] = 7
        elif opener in sides and len(sides) == 2:
            rolled[side] = 0
        else:
            rolled[side] = yield _initiative_roll(side, state.side_name(side))
    return rolled


def _initiative_roll(side: str, name: str) -> Roll:
    return Roll(1, total, "SK-TURN-initiative", "initiative", side, says=lambda face: f"{face} for {name}")


def _open_phase(state: State, side: str) -> Rule[None]:
    state.push(Moment("phase", side), Step("count", side))
    yield from ()


def _count_activations(state: State, side: str) -> Rule[None]:
    """Half the models at liberty (SK-TURN-not-counted), rounded up, and fixed now (SK-TURN-count-fixed)."""
    able = [model for model in state.force(side) if model.free and not act.idled(state, model)]
    extra = {each: each.extra_activations(state, me) for me in able for each in me.card.hooks["extra_activations"]}
    granted = {ability.rule: (ability.name, more) for ability, more in extra.items() if more}
    count = (len(able) + 1) // 2 + sum(more for _, more in granted.values())
    text = f"{state.side_name(side)}: {plural(count, 'activation')} for {plural(len(able), 'model')}."
    yield Event("SK-TURN-activations", text, {"kind": "phase", "side": side, "count": count})
    for rule, (name, more) in granted.items():
        yield Event(rule, f"That includes {plural(more, 'extra activation')} ({name}).")
    closing = [Step(step, side) for step in ("fights", "alone", "losses")]
    state.push(Phase(side, count, count), *closing, Moment("phase-end", side), Step("close", side))
    if jammed := (yield from inventions.apply_jams(state, side)):
        act.pay(state, jammed)
        yield Event("SK-INVENT-jammed-cost", f"The jamming uses up {plural(jammed, 'activation')}.")


def _close_phase(state: State, _: str) -> Rule[None]:
    for model in state.models.values():
        if model.marks or model.jam == "jammed":
            marks = tuple(mark for mark in model.marks if mark not in (act.FOUGHT, melee.STRUCK))
            state.put(replace(model, marks=marks, jam="none" if model.jam == "jammed" else model.jam))
    yield from ()


def _end_turn(state: State, _: str) -> Rule[None]:
    """The End phase, in the order of SK-RULING-32."""
    first = (Moment(when) for when in ("end-explosives", "end-fire", "end-profiles"))
    then = Step("recover"), Moment("end-status"), Moment("end-control"), Step("clear"), Moment("end-turn")
    state.push(*first, *then, Step("next"))
    yield from ()


def _clear_casualties(state: State, _: str) -> Rule[None]:
    for model in state.models.values():
        if model.status == "down":
            state.put(replace(model, status="casualty"))
    yield from ()


def _next_turn(state: State, _: str) -> Rule[None]:
    if state.turn >= state.plot.last_turn:
        yield from victory.finish(state, victory.TURN_LIMIT, f"Turn {state.plot.last_turn} ends any game.")
    else:
        state.push(Step("turn"))


_STEPS: dict[str, Callable[[State, str], Rule[None]]] = {
    "arrive": deployment.arrive,
    "counters": placing.deal_counters,
    "adjust": placing.offer_adjustment,
    "hide": lambda state, _: search.hide_prize(state),
    "turn": _new_turn,
    "invented": inventions.unveil,
    "initiative": _initiative,
    "open": _open_phase,
    "fights": fights.next_fight,
    "alone": morale.test_the_isolated,
    "losses": morale.test_for_losses,
    "close": _close_phase,
    "end": _end_turn,
    "count": _count_activations,
    "recover": status.recover,
    "clear": _clear_casualties,
    "next": _next_turn,
}
