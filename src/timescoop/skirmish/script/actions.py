"""A scenario's own actions, as deeds."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from timescoop.engine.events import Event
from timescoop.engine.names import uncapital
from timescoop.engine.requests import Roll, Rule
from timescoop.skirmish.board.measure import touching
from timescoop.skirmish.plugins.offers import Deed, Gain
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import cues, hooks, mending, places, wounds
from timescoop.skirmish.rules.stat_tests import attempt, chance_of, plain_roll, stat_roll
from timescoop.skirmish.schema.script import ActionSpec, Test
from timescoop.skirmish.script import aims, outcome, plugs
from timescoop.skirmish.script.conditions import fits, fitting, hold
from timescoop.skirmish.script.consequences import carry_out, worded


def open_to(state: State, me: Model) -> list[ActionSpec]:
    """Those that it could do, if it were in the right place."""
    every = state.battle.scenario.actions
    return [each for each in every if not each.side and fits(state, me, each.by) and _on_offer(state, each)]


def untried(state: State, action: ActionSpec) -> list[str]:
    return [zone for zone in action.at if f"action:{action.id}:{zone}" not in state.plot.used]


def deeds(state: State, me: Model) -> Iterator[Deed]:
    battle = state.battle
    for action in open_to(state, me):
        zone = next((each for each in action.at if places.contains(battle, battle.zones[each], me)), None)
        if action.at and zone is None:
            continue
        if action.lays:
            yield plugs.deed(state, me, action)
        elif action.target:
            near = (each for each in fitting(state, action.target) if each.id != me.id and touching(me, each))
            yield from (_deed(state, me, action, zone, each) for each in near if each.present)
        else:
            yield _deed(state, me, action, zone, me)
    for way in outcome.exits(state, me):
        if way.zone and places.contains(battle, battle.zones[way.zone], me):
            label, leave = f"Leave by {battle.zones[way.zone].name}", partial(_leave, id=me.id, rule=way.rule)
            # Every seat sees the move, so a secret way goes unnamed.
            id = "leave:" if way.secret else f"leave:{way.zone}"
            yield Deed(id, label, way.rule, 0, leave, gain=Gain(aims.exit_gain(state, me), me.id))


def interjections(state: State, side: str) -> Iterator[tuple[Model, Deed]]:
    for action in state.battle.scenario.actions:
        if action.side != side or not _on_offer(state, action):
            continue
        if action.timing == "own-phase" and getattr(act.phase(state), "side", None) != side:
            continue
        for model in fitting(state, action.target) if action.target else state.force(side)[:1]:
            about = model if action.target else None
            perform = partial(_succeed, action=action, about=about.id if about else None)
            gain, label = aims.gain(state, action, side, about), worded(action.label, about)
            if model.present:
                yield model, Deed(action.deed, label, action.rule, 0, perform, gain=gain)


def chance(state: State, me: Model, action: ActionSpec) -> Fraction:
    roll = _roll(state, me, action)
    return chance_of(roll) if roll else Fraction(1)


def _on_offer(state: State, action: ActionSpec) -> bool:
    spent = action.limit and state.plot.used.count(f"action:{action.id}") >= action.limit
    return not spent and hold(state, action.when)


def _deed(state: State, me: Model, action: ActionSpec, zone: str | None, about: Model) -> Deed:
    roll, refusal = _roll(state, me, action), None
    if zone and zone not in untried(state, action):
        refusal = f"That has been tried in {state.battle.zones[zone].name} already."
    elif action.tests and roll is None:
        refusal = f"It takes {' or '.join(action.tests)}, which {me.name} does not have."
    label = worded(action.label, about) + (f" ({roll.why})" if roll and action.tests else "")
    return Deed(
        f"{action.deed}:{about.id}" if action.target else action.deed,
        label,
        action.rule,
        action.actions,
        partial(_try, action=action, by=me.id, about=about.id, zone=zone),
        refusal,
        chance=partial(chance_of, roll) if roll else None,
        gain=aims.gain(state, action, me.side, about),
        target=about.id if action.target else None,
    )


def _roll(state: State, me: Model, action: ActionSpec) -> Roll | None:
    if action.needs and not (action.once_a_zone and len(untried(state, action)) == 1):
        return plain_roll(me.side, action.needs, action.rule, "the attempt", "it works", "no luck")
    return max(filter(None, (_test(state, me, each) for each in action.tests)), key=chance_of, default=None)


def _test(state: State, me: Model, test: Test) -> Roll | None:
    if test not in ("Repair", "Sabotage"):
        return stat_roll(state, me, test)
    # Whoever can repair a thing can wreck it (SK-ABILITY-repair).
    if not (me.card.has(test) or me.card.has("Repair")):
        return None
    return mending.skill_roll(state, me)


def _try(state: State, action: ActionSpec, by: str, about: str, zone: str | None) -> Rule[None]:
    me, label = state.models[by], worded(action.label, state.models[about])
    roll = _roll(state, me, action)
    if action.once_a_zone:
        state.plot = state.plot.using(f"action:{action.id}:{zone}")
    yield Event(
        action.rule,
        f"{me.name} {'tries' if roll else 'decides'} to {uncapital(label)}.",
        cues.focus(by),
    )
    if roll is None or (yield from attempt(state, me, roll, f"{me.name} succeeds")):
        yield from _succeed(state, action, about)
    if state.models[about].owner != me.owner:
        yield from hooks.announce(state, Moment("hostile", me.side, by, about))


def _succeed(state: State, action: ActionSpec, about: str | None) -> Rule[None]:
    if action.limit:
        state.plot = state.plot.using(f"action:{action.id}")
    yield from carry_out(state, action.then, action.rule, about)


def _leave(state: State, id: str, rule: str) -> Rule[None]:
    act.cut_short(state, id)
    yield Event(rule, f"{state.models[id].name} gets away.", cues.gone(id))
    yield from wounds.take_off(state, id, "escaped")
