"""How a model is faring: its Hits and Luck, the states that it is in, what it has used up, and whose it is."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from timescoop.engine.blanks import number, pick, picks
from timescoop.engine.errors import BadInput
from timescoop.engine.forms import Blank
from timescoop.engine.names import plural
from timescoop.engine.records import replace
from timescoop.skirmish.abilities.general import Luck
from timescoop.skirmish.abilities.hazards import fire
from timescoop.skirmish.abilities.vehicles import seats
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.model import Model, Thrall
from timescoop.skirmish.position.state import State
from timescoop.skirmish.referee import states, upkeep
from timescoop.skirmish.referee.changes import CONDITIONS, Change, Lines, said, sides, subject_of
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import arms, contact, mending

MOST_LUCK = 30
# No side's id has a space in it.
_ITSELF = "its own"


def changes(state: State, model: Model) -> Iterator[Change]:
    if model.present:
        yield subject_of(state, model).change("edit", "Edit", partial(_edit, id=model.id), *_blanks(state, model))


def _blanks(state: State, model: Model) -> Iterator[Blank]:
    yield number("hits", "Hits left", model.hits, 1, model.card.profile.hits)
    if model.is_vehicle:
        yield pick("condition", "Condition", CONDITIONS, mending.condition(model))
    else:
        yield number("luck", "Luck left", luck_left(model), 0, MOST_LUCK)
    if offered := states.offered(state, model):
        yield picks("states", "It is", offered, states.held(state, model))
    if used := _used_up(model):
        yield picks("used", "Used, or used up", used, used)
    if state.turn:
        yield number("fire", "Fire markers on it", fire.markers_on(state, model), 0, fire.MOST_MARKERS)
        every = sides(state)
        if not seats.driver(state, model):
            yield pick("side", "Side", {model.owner: state.side_name(model.owner), **every}, model.owner)
        if not model.is_vehicle:
            yield pick("obeys", "Obeys", {_ITSELF: "Its own side", **every}, model.side if model.thrall else _ITSELF)
    if activation := act.open_for(state, model.id):
        yield number("actions", "Actions left", activation.actions, 0, 2)


def _edit(state: State, id: str, **given: Any) -> Lines:
    now = {blank.name: blank.value for blank in _blanks(state, state.models[id])}
    for name, setter in _SETTERS.items():
        if name in given and given[name] != now[name]:
            yield from setter(state, state.models[id], given[name])
    if any(given.get(name) != now.get(name) for name in ("side", "obeys")):
        yield from set_side(state, state.models[id], given["side"], given.get("obeys", _ITSELF))


def _set_hits(state: State, model: Model, hits: int) -> Lines:
    yield said(f"{model.name} now has {plural(hits, 'Hit')} left.", state.edit(model.id, hits=hits))


def _set_condition(state: State, model: Model, condition: str) -> Lines:
    state.note(model.id, mending.CONDITION, None if condition == "working" else condition)
    yield said(f"{model.name} is now {CONDITIONS[condition].lower()}.", model)


def luck_left(model: Model) -> int:
    return max(0, model.card.rating(Luck.name) - model.spent.count(Luck.rule))


def set_luck(state: State, model: Model, luck: int) -> Lines:
    card = model.card.changed(gains=[f"{Luck.name} ({luck})"]) if luck > model.card.rating(Luck.name) else model.card
    others = tuple(each for each in model.spent if each != Luck.rule)
    spent = others + (Luck.rule,) * (card.rating(Luck.name) - luck)
    yield said(f"{model.name} now has {luck} Luck.", state.edit(model.id, card=card, spent=spent))


def _used_up(model: Model) -> dict[str, str]:
    """The weapons and abilities that it has spent a use of, each by its entry in `spent`."""
    labels = {each.rule: each.name for each in model.card.abilities if each.rule != Luck.rule}
    for weapon in model.card.weapons:
        labels |= {
            weapon.id: weapon.name,
            arms.ruined_mark(weapon.id): f"{weapon.name} (broken)",
            arms.taken_mark(weapon.id): f"{weapon.name} (taken)",
        }
    return {each: labels[each] for each in model.spent if each in labels}


def _restore(state: State, model: Model, still_used: list[str]) -> Lines:
    back = {each: label for each, label in _used_up(model).items() if each not in still_used}
    state.edit(model.id, spent=tuple(each for each in model.spent if each not in back))
    for label in back.values():
        yield said(f"{model.name} has the full use of {label} again.", model)


def set_fire(state: State, model: Model, markers: int) -> Lines:
    if burning := next((each for each in state.hazards.fires if each.on == model.id), None):
        fire.put(state, replace(burning, markers=markers))
        how = f"on fire, with {plural(markers, 'marker')}" if markers else "no longer on fire"
        yield said(f"{model.name} is {how}.", model)
    elif markers:
        yield from upkeep.follow(fire.ignite(state, model.id, markers))
        if not fire.markers_on(state, model):
            raise BadInput(f"{model.name} cannot burn.", "Only what could be hurt where it is can be set alight.")


def _set_actions(state: State, model: Model, actions: int) -> Lines:
    activation = act.open_for(state, model.id)
    assert activation is not None
    moves = min(activation.moves, 2 - actions)
    state.stack[state.stack.index(activation)] = replace(activation, actions=actions, moves=moves)
    yield said(f"{model.name} now has {plural(actions, 'action')} left.", model)


def set_side(state: State, was: Model, owner: str, obeys: str) -> Lines:
    side = owner if obeys == _ITSELF else obeys
    if (owner, side) == (was.owner, was.side):
        return
    kept = was.thrall if was.thrall and side == was.side else Thrall(owner, "SK-RULING-28")
    model = state.edit(was.id, side=side, thrall=None if side == owner else replace(kept, owner=owner))
    if owner != was.owner:
        yield said(f"{model.name} now belongs to {state.side_name(owner)}.", model)
    if model.thrall or was.thrall:
        how = f"now obeys {state.side_name(side)}" if model.thrall else "is free of control"
        yield said(f"{model.name} {how}.", model)
    if side != was.side:
        act.cut_short(state, model.id)
        contact.part(state, model.id)
        yield from upkeep.announce(state, Moment("changed-sides", side, model.id))
        yield from upkeep.engage(state, model.id)


_SETTERS: dict[str, Any] = {
    "hits": _set_hits,
    "condition": _set_condition,
    "luck": set_luck,
    "used": _restore,
    "fire": set_fire,
    "actions": _set_actions,
    "states": states.put_in,
}
