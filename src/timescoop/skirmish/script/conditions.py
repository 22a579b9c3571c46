"""Which models a scenario means, and whether its conditions hold."""

from collections.abc import Callable, Iterable

from timescoop.engine.names import slug
from timescoop.skirmish.board.codes import HIDDEN
from timescoop.skirmish.board.measure import hundredths
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import places, survey
from timescoop.skirmish.rules.arms import FIRED
from timescoop.skirmish.rules.movement import MOVED
from timescoop.skirmish.schema.script import Condition, Models, Stance

# Notes on a model, and the start of a mark that is followed by the length of a move.
RESCUED, ORDERS, WENT = "rescued", "orders", "went:"

_STANCES: dict[Stance, Callable[[State, Model], object]] = {
    "any": lambda state, model: True,
    "in-play": lambda state, model: model.playing,
    "captive": lambda state, model: model.captor and not model.lost,
    "controlled": lambda state, model: model.playing and model.thrall,
    "uncontrolled": lambda state, model: model.playing and model.uncontrolled,
    "bound": lambda state, model: model.status == "bound",
    "rescued": lambda state, model: model.note(RESCUED),
    "ordered": lambda state, model: model.playing and model.note(ORDERS),
    "reserve": lambda state, model: model.status == "waiting" and not state.plot.arrival(model.id),
    "lost": lambda state, model: model.lost,
    "escaped": lambda state, model: model.status == "escaped",
    "left": lambda state, model: not model.lost and model.status not in ("escaped", "gone"),
    "moved": lambda state, model: MOVED in model.marks,
    "ran": lambda state, model: model.marks.count(MOVED) > 1,
    "fired": lambda state, model: FIRED in model.marks,
}


def clock(state: State, id: str) -> int | None:
    """None while it is stopped."""
    return next((value for name, value in state.plot.clocks if name == id), state.battle.clocks[id].start)


def named(state: State, model: Model, who: Iterable[str]) -> bool:
    """A side's name leaves out its vehicles; a tag need not."""
    for word in who:
        if model.id in state.battle.tagged.get(word, ()) or (word == model.owner and not model.is_vehicle):
            return True
    return False


def is_one_of(state: State, model: Model, wanted: Models) -> bool:
    """Whether it is the right model, whatever it is doing and wherever it is."""
    holder = state.models.get(model.thrall.by or "") if model.thrall and wanted.or_thralls else None
    if not wanted.who:
        found = not model.is_vehicle
    else:
        found = named(state, model, wanted.who) or (holder is not None and named(state, holder, wanted.who))
    return found and (wanted.has is None or any(slug(each.name) == slug(wanted.has) for each in model.card.abilities))


def fits(state: State, model: Model, wanted: Models) -> bool:
    battle = state.battle
    return (
        is_one_of(state, model, wanted)
        and _has_stance(state, model, wanted.stances)
        and not _has_stance(state, model, wanted.isnt)
        and (wanted.inside is None or places.contains(battle, battle.zones[wanted.inside], model))
        and (wanted.outside is None or not places.contains(battle, battle.zones[wanted.outside], model))
        and (wanted.holds is None or any(slug(item.name) == wanted.holds for item in state.held_by(model.id)))
        and (wanted.moved_over is None or _distance(model) > hundredths(wanted.moved_over))
        and (wanted.seen_by is None or _seen(state, model, wanted.seen_by))
    )


def fitting(state: State, wanted: Models) -> list[Model]:
    models: Iterable[Model] = state.models.values()
    # Bots ask this very often, and a tag or a side narrows it at once.
    if len(wanted.who) == 1 and not wanted.or_thralls and wanted.who[0] not in state.sides:
        ids = state.battle.tagged.get(wanted.who[0], ())
        models = [model for model in models if model.id in ids]
    elif len(wanted.who) == 1 and not wanted.or_thralls and wanted.who[0] not in state.battle.tagged:
        models = [model for model in models if model.owner == wanted.who[0]]
    return [model for model in models if fits(state, model, wanted)]


def hold(state: State, conditions: Iterable[Condition]) -> bool:
    return all(_holds(state, each) for each in conditions)


def _has_stance(state: State, model: Model, stances: Iterable[Stance]) -> bool:
    for stance in stances:  # noqa: SIM110 - any() takes twice as long, and bots ask this very often
        if _STANCES[stance](state, model):
            return True
    return False


def _holds(state: State, condition: Condition) -> bool:
    value = clock(state, condition.clock) if condition.clock else len(fitting(state, condition))
    if value is None or condition.stopped:
        return value is None and condition.stopped
    return condition.least <= value and (condition.at_most is None or value <= condition.at_most)


def _distance(model: Model) -> int:
    return sum(int(mark.removeprefix(WENT)) for mark in model.marks if mark.startswith(WENT))


def _seen(state: State, model: Model, by: str) -> bool:
    watchers = [each for each in state.playing() if each.free and each is not model and named(state, each, [by])]
    if not watchers or not model.present:
        return False
    lookout = survey.Lookout(state)
    return bool((lookout.matrix(lookout.bodies(watchers), lookout.bodies([model])) < HIDDEN).any())
