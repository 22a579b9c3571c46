"""Opening, shutting and locking doors. A door is bolted from inside (assumed); from outside its lock must be picked."""

from collections.abc import Iterator
from functools import partial

from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.records import replace
from timescoop.engine.requests import Roll, Rule
from timescoop.skirmish.board.measure import CONTACT, Point
from timescoop.skirmish.board.shapes import encloses
from timescoop.skirmish.board.terrain import Opening
from timescoop.skirmish.plugins.offers import Deed
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import cues, survey
from timescoop.skirmish.rules.stat_tests import attempt, chance_of, stat_roll
from timescoop.skirmish.schema.map import DoorState

_VERBS: dict[DoorState, str] = {"open": "open", "shut": "shut", "locked": "lock"}

_NEXT: dict[DoorState, tuple[DoorState, ...]] = {
    "open": ("shut", "locked"),
    "shut": ("open", "locked"),
    "locked": ("open",),
}
FIRERS_AN_OPENING = 2


def near(state: State, model: Model, length: int) -> list[Opening]:
    """The doors within reach that can still be opened and shut."""
    openings = () if model.aboard else state.battle.terrain.openings.values()
    doors = (each for each in openings if each.kind == "door" and each.id not in state.scenery.broken)
    return [each for each in doors if survey.beside(state, model, each, length)]


def is_inside(state: State, model: Model, door: Opening) -> bool:
    """Whether it is on the side that has the bolt."""
    return door.building is not None and encloses(state.battle.terrain.buildings[door.building].points, model.at)


def deeds(state: State, model: Model) -> Iterator[Deed]:
    """SK-ACTION-free, SK-ACTION-standard"""
    for door in near(state, model, CONTACT):
        now, inside = state.doorways[door.id].state, is_inside(state, model, door)
        if now == "locked" and not inside:
            label = f"Pick the lock of the {door.name}"
            yield forcing(model, door, "pick", label, "SK-ACTION-standard", stat_roll(state, model, "Int"))
            continue
        blocker = next((each for each in state.bases() if survey.in_doorway(state, each, door)), None)
        for wanted in _NEXT[now]:
            if wanted == "locked" and not inside:
                continue
            verb = _VERBS[wanted]
            refusal = f"{blocker.name} is in the doorway." if blocker and wanted != "open" else None
            perform = partial(_set, model=model, door=door, to=wanted, rule="SK-ACTION-free")
            yield Deed(f"{verb}:{door.id}", f"{verb.title()} the {door.name}", "SK-ACTION-free", 0, perform, refusal)


def forcing(model: Model, door: Opening, id: str, label: str, rule: str, roll: Roll) -> Deed:
    """An action that opens a door, locked or not, if its roll succeeds."""

    def perform(state: State) -> Rule[None]:
        yield Event(rule, f"{model.name} works on the {door.name}.", cues.focus(model.id))
        if (yield from attempt(state, model, roll, "the door opens")):
            yield from _set(state, model, door, "open", rule)

    return Deed(f"{id}:{door.id}", label, rule, 1, perform, chance=lambda: chance_of(roll))


def _set(state: State, model: Model, door: Opening, to: DoorState, rule: str) -> Rule[None]:
    state.doorways[door.id] = replace(state.doorways[door.id], state=to)
    yield Event(rule, f"{model.name} {_VERBS[to]}s the {door.name}.", cues.door(door.id, to))


def need_loophole(state: State, shooter: Model, at: Point) -> None:
    """Raise if it would fire through a door or window that has had its two firers this turn."""
    for opening in survey.loopholes(state, shooter, at):
        if len(state.doorways[opening].fired) >= FIRERS_AN_OPENING:
            cause = f"Two models have fired through the {state.battle.terrain.openings[opening].name} this turn."
            raise IllegalMove("SK-BUILDING-opening", cause, "Use another opening.")


def count_firer(state: State, shooter: Model, at: Point) -> None:
    for opening in survey.loopholes(state, shooter, at):
        doorway = state.doorways[opening]
        state.doorways[opening] = replace(doorway, fired=(*doorway.fired, shooter.id))
