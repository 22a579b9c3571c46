"""Carrying a stunned model. Carriers need contact and move together, each activating (SK-RULING-35)."""

from collections.abc import Iterator
from functools import partial

from timescoop.engine.events import Event
from timescoop.engine.names import plural
from timescoop.engine.requests import Rule
from timescoop.skirmish.board.measure import CONTACT, from_edge
from timescoop.skirmish.plugins.offers import Deed, Gain
from timescoop.skirmish.plugins.plugin import Ability, TableRule
from timescoop.skirmish.plugins.registry import innate, table_rule
from timescoop.skirmish.position.frames import Activation, Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import contact, cues, falls, leaving, travel, wounds
from timescoop.skirmish.rules.nearness import adjacent

# The notes that a load has while it is being carried: who leads, and who helps.
CARRIER, HELPERS = "carried-by", "carried-with"
# Of a friend's worth, for getting it out from under an enemy's hand.
RESCUE = 0.15


def carriers_needed(load: Model) -> int:
    """To move it at half pace. One more moves it at full pace (SK-STATUS-carry-big)."""
    return load.card.profile.hits if load.card.has("Large") or load.card.profile.large_base else 1


def load_of(state: State, id: str) -> Model | None:
    for each in state.models.values():
        if each.notes and each.stunned and each.note(CARRIER) == id:
            return each
    return None


@innate
class Carrying(Ability):
    name, rule = "Carrying", "SK-STATUS-carry"

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        if load := load_of(state, me.id):
            yield Deed("put-down", f"Put {load.name} down", self.rule, 0, partial(_put_down, id=load.id))
            return
        if not me.card.move or not me.card.profile.strength or me.aboard:
            return
        for load in state.playing():
            if load.stunned and not (load.aboard or load.captor) and adjacent(me, load):
                yield from self._ways_to_lift(state, me, activation, load)

    def pace(self, state: State, me: Model, length: int) -> int:
        load = load_of(state, me.id)
        if load is None:
            return length
        helpers = _helpers(state, load)
        slowest = min(length, *(each.card.move for each in (me, *helpers)))
        return slowest if len(helpers) >= carriers_needed(load) else slowest // 2

    def cannot_run(self, state: State, me: Model) -> str | None:
        load = load_of(state, me.id)
        helpers = _helpers(state, load) if load else []
        reasons = (ability.cannot_run(state, each) for each in helpers for ability in each.card.hooks["cannot_run"])
        return next(filter(None, reasons), None)

    def bars(self, state: State, me: Model, deed: Deed) -> str | None:
        load = load_of(state, me.id) if deed.id in falls.LEAPS else None
        return f"{me.name} must put {load.name} down first." if load else None

    def remarks(self, state: State, me: Model) -> Iterator[str]:
        if load := load_of(state, me.id):
            yield f"Carrying {load.name}"

    def _ways_to_lift(self, state: State, me: Model, activation: Activation, load: Model) -> Iterator[Deed]:
        needed, left, helpers = carriers_needed(load), act.left_after(state, activation), list[Model]()
        for each in state.force(me.side):
            wanted = each.id != me.id and len(helpers) < needed and adjacent(each, load)
            if wanted and _can_help(state, each) and act.ready(state, each, left):
                helpers.append(each)
                left -= act.cost_of(state, each)
        threatened = load.side == me.side and any(each.free for each in contact.opponents(state, load.id))
        gain = Gain(about=load.id, share=RESCUE * (threatened and activation.actions > 0))
        for team in dict.fromkeys((tuple(helpers[: needed - 1]), tuple(helpers))):
            label = f"Carry {load.name}" + (f" with {' and '.join(each.name for each in team)}" if team else "")
            label += " at full pace" if len(team) >= needed else " at half pace"
            short = len(team) + 1 < needed
            refusal = f"It takes {plural(needed, 'model')}, touching it and able to activate." if short else None
            rule = "SK-STATUS-carry-big" if needed > 1 else self.rule
            lift = partial(_lift, carrier=me.id, id=load.id, helpers=[each.id for each in team], rule=rule)
            yield Deed(f"carry:{load.id}:{len(team) + 1}", label, rule, 0, lift, refusal, gain=gain, target=load.id)


@table_rule
class Loads(TableRule):
    """A load is lifted for one activation."""

    watches = ("moved", "removed", "activated", "phase-end")

    def react(self, state: State, moment: Moment) -> Rule[None]:
        for load in [each for each in state.models.values() if each.notes and each.note(CARRIER)]:
            carrier = state.models[str(load.note(CARRIER))]
            if moment.when != "phase-end" and moment.model != carrier.id:
                continue
            if moment.when == "removed" and carrier.status == "escaped" and load.playing:
                yield from _carry_off(state, carrier, load)
            held = moment.when == "moved" and not falls.breaks_a_hold(moment.rule) and not carrier.aboard
            if held and load.playing and (yield from travel.bring_beside(state, load.id, carrier, Carrying.rule)):
                for helper in _helpers(state, load):
                    yield from travel.bring_beside(state, helper.id, state.models[load.id], Carrying.rule)
            else:
                state.note(load.id, HELPERS, None)
                state.note(load.id, CARRIER, None)


def _carry_off(state: State, carrier: Model, load: Model) -> Rule[None]:
    """A friend who could have left by that edge goes too. Anyone else is put down at it, with the helpers."""
    size = state.battle.terrain.size
    for each in (load, *_helpers(state, load)):
        if each.side == carrier.side and any(
            from_edge(carrier.at, size, edge) <= CONTACT + carrier.radius for edge in leaving.exits(state, each)
        ):
            yield Event(Carrying.rule, f"{each.name} leaves the table too.", cues.gone(each.id))
            yield from wounds.take_off(state, each.id, "escaped")
        else:
            yield from travel.bring_beside(state, each.id, carrier, Carrying.rule)


def _can_help(state: State, model: Model) -> bool:
    """It must be on its feet, free to walk, and have its hands empty."""
    held_still = any(ability.cannot_move(state, model) for ability in model.card.hooks["cannot_move"])
    busy = contact.engaged_with(state, model) or state.captives(model.id)
    return (
        model.free and bool(model.card.move and model.card.profile.strength) and not (model.prone or held_still or busy)
    )


def _helpers(state: State, load: Model) -> list[Model]:
    return [state.models[id] for id in str(load.note(HELPERS) or "").split() if state.models[id].free]


def _lift(state: State, carrier: str, id: str, helpers: list[str], rule: str) -> Rule[None]:
    for helper in helpers:
        act.enlist(state, helper)
    state.note(id, HELPERS, " ".join(helpers))
    load = state.note(id, CARRIER, carrier)
    names = " and ".join(state.models[each].name for each in (carrier, *helpers))
    yield Event(rule, f"{names} take{'s' * (not helpers)} hold of {load.name}.", cues.focus(id))


def _put_down(state: State, id: str) -> Rule[None]:
    state.note(id, HELPERS, None)
    yield Event(Carrying.rule, f"{state.note(id, CARRIER, None).name} is put down.")
