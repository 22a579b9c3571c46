"""The game as a whole: its turn and phase, the scenario's counters, and the house rules."""

import re
from collections.abc import Iterator
from functools import partial

from timescoop.engine.blanks import flag, number, picks
from timescoop.engine.errors import BadInput
from timescoop.engine.names import plural
from timescoop.engine.records import replace
from timescoop.skirmish.catalogue.house_rules import HOUSE_RULES, INVENTION_COUNTERS, SECRET_INFILTRATORS
from timescoop.skirmish.position.frames import Activation, Fight, Moment, Phase
from timescoop.skirmish.position.state import State
from timescoop.skirmish.referee import upkeep
from timescoop.skirmish.referee.changes import GAME, Change, Lines, Subject, said
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.schema.fields import MOST_MODELS
from timescoop.skirmish.schema.script import ClockSpec
from timescoop.skirmish.script.conditions import clock
from timescoop.skirmish.script.shown import reading

MOST_TURNS = MOST_ON_A_CLOCK = 99
# These do their work as the game is set up.
_SETTLED = (INVENTION_COUNTERS.id, SECRET_INFILTRATORS.id)
# The names of the notes that hold a turn's number, such as "captured-in".
_TURN_NOTE = re.compile(r".+-in|outwitted:.+")


def changes(state: State) -> Iterator[Change]:
    turn = [number("turn", "Turn", state.turn, 1, MOST_TURNS)] if state.turn else []
    last = number("last", "Last turn", state.plot.last_turn, 1, MOST_TURNS)
    yield Subject(GAME, "The turn").change("turn", "Edit", _set_turn, *turn, last)
    if now := act.phase(state):
        it = Subject(GAME, f"The Action phase of {state.side_name(now.side)}")
        yield it.change("activations", "Edit", _allow, number("left", "Activations left", now.left, 0, MOST_MODELS))
        yield it.change("end-phase", "End", _end_phase)
    for id in dict.fromkeys(each.model for each in state.stack if isinstance(each, Activation)):
        it = Subject(GAME, f"The activation of {state.models[id].name}", id, id)
        yield it.change("end-activation", "End its activation", partial(_end_activation, id=id))
    if any(isinstance(each, Fight) and (each.waves or each.blows) for each in state.stack):
        yield Subject(GAME, "The melee").change("end-melee", "Stop", _end_melee)
    for spec in state.battle.clocks.values():
        value = clock(state, spec.id)
        label = ", ".join(f"{index} for {word}" for index, word in enumerate(spec.words)) or "Value"
        most = len(spec.words) - 1 if spec.words else MOST_ON_A_CLOCK
        blanks = number("value", label, value or 0, 0, most), flag("stopped", "Stopped", value is None)
        yield Subject(GAME, spec.name, spec.id).change("clock", "Edit", partial(_set_clock, spec=spec), *blanks)
    if used := _used(state):
        it = Subject(GAME, "The scenario's limited rules")
        yield it.change("used", "Edit", _restore, picks("used", "Used, or used up", used, used))
    if state.plot.curtain:
        yield Subject(GAME, "Time has been called").change("play-on", "Play on", _play_on)
    rules = {id: rule.name for id, rule in HOUSE_RULES.items() if id not in _SETTLED}
    blank = picks("rules", "In force", rules, (id for id in rules if id in state.battle.setup.house_rules))
    yield Subject(GAME, "House rules").change("set-house-rules", "Edit", _set_house_rules, blank)


def _set_turn(state: State, last: int, turn: int = 0) -> Lines:
    if last < turn:
        raise BadInput(f"The last turn, {last}, would be over by turn {turn}.", "Make the last turn no earlier.")
    if shift := turn - state.turn:
        _renumber(state, shift)
        state.turn = turn
        yield said(f"It is now turn {turn}.")
    if last != state.plot.last_turn:
        state.plot = replace(state.plot, last_turn=last)
        yield said(f"The game now ends with turn {last} at the latest.")


def _renumber(state: State, shift: int) -> None:
    """A fuse has as long to burn, and a model that was stunned or captured this turn still was."""
    charges = tuple(replace(each, due=each.due + shift) for each in state.hazards.charges)
    state.hazards = replace(state.hazards, charges=charges)
    for model in state.models.values():
        began = {name: at for name in ("stunned_in", "confused_in") if (at := getattr(model, name)) is not None}
        state.edit(model.id, **{name: at + shift for name, at in began.items()})
        for name, at in model.notes:
            if isinstance(at, int) and _TURN_NOTE.fullmatch(name):
                state.note(model.id, name, at + shift)
    for id, side in state.sides.items():
        project = side.project and replace(side.project, worked_in=side.project.worked_in + shift)
        state.sides[id] = replace(side, project=project)


def _allow(state: State, left: int) -> Lines:
    now = act.phase(state)
    if now and left != now.left:
        state.stack[state.stack.index(now)] = replace(now, left=left, total=now.total + left - now.left)
        yield said(f"{state.side_name(now.side)}: {plural(left, 'activation')} left.")


def _end_activation(state: State, id: str) -> Lines:
    activation = act.open_for(state, id)
    assert activation is not None
    act.cut_short(state, id)
    yield said(f"The activation of {state.models[id].name} ends.", state.models[id])
    yield from upkeep.announce(state, Moment("activated", activation.side, id))


def _end_phase(state: State) -> Lines:
    now = act.phase(state)
    assert now is not None
    for id in [each.model for each in reversed(state.stack) if isinstance(each, Activation)]:
        if act.open_for(state, id):
            yield from _end_activation(state, id)
    state.stack[:] = [each for each in state.stack if not isinstance(each, Phase)]
    yield said(f"{state.side_name(now.side)}: the Action phase ends.")


def _end_melee(state: State) -> Lines:
    state.stack[:] = [replace(each, waves=(), blows=()) if isinstance(each, Fight) else each for each in state.stack]
    yield said("No more blows are struck in this melee.")


def _set_clock(state: State, spec: ClockSpec, value: int, stopped: bool) -> Lines:
    was = clock(state, spec.id)
    # To give a stopped clock a value is to start it.
    now = None if stopped and (was is not None or not value) else value
    if now != was:
        state.plot = state.plot.setting(spec.id, now)
        yield said(f"{spec.name}: {'stopped' if now is None else reading(spec, now)}.")


def _used(state: State) -> dict[str, str]:
    """Each of the scenario's triggers and actions that has been used, by how its keys in `plot.used` begin."""
    scenario = state.battle.scenario
    labels = {f"trigger:{number}": each.name for number, each in enumerate(scenario.triggers)}
    labels |= {f"action:{each.id}": each.label for each in scenario.actions}
    return {rule: labels[rule] for rule in map(_rule_of, state.plot.used)}


def _rule_of(use: str) -> str:
    return ":".join(use.split(":")[:2])


def _restore(state: State, used: list[str]) -> Lines:
    back = {rule: label for rule, label in _used(state).items() if rule not in used}
    state.plot = replace(state.plot, used=tuple(each for each in state.plot.used if _rule_of(each) not in back))
    for label in back.values():
        yield said(f"“{label}” counts as unused.")


def _play_on(state: State) -> Lines:
    state.plot = replace(state.plot, curtain=None)
    yield said("Time is no longer called, and play goes on.")


def _set_house_rules(state: State, rules: list[str]) -> Lines:
    had = set(state.battle.setup.house_rules)
    now = {*rules, *had.intersection(_SETTLED)}
    for id in sorted(had ^ now):
        yield said(f"The house rule “{HOUSE_RULES[id].name}” is now {'on' if id in now else 'off'}.")
    upkeep.revise(state, house_rules=tuple(sorted(now)))
