"""Moving a model or a vehicle, taking it off the table, and putting it back."""

from collections.abc import Iterator
from functools import partial

from timescoop.engine.blanks import flag, number, pick
from timescoop.engine.errors import BadInput
from timescoop.engine.events import Event
from timescoop.engine.forms import Blank
from timescoop.engine.match import TABLE_RULE
from timescoop.engine.names import plural
from timescoop.engine.records import replace
from timescoop.skirmish.abilities import infiltrators
from timescoop.skirmish.abilities.monsters.nestene import IN_RESERVE
from timescoop.skirmish.abilities.vehicles import seats
from timescoop.skirmish.abilities.villains.toymaker import GUEST, WINS
from timescoop.skirmish.legal.options import where
from timescoop.skirmish.position.frames import Moment, Step
from timescoop.skirmish.position.model import Model, Status
from timescoop.skirmish.position.state import State
from timescoop.skirmish.referee import upkeep
from timescoop.skirmish.referee.changes import Change, Lines, level_blanks, said, spot, subject_of
from timescoop.skirmish.rules import contact, items, survey, travel
from timescoop.skirmish.rules.capture import TAKEN_IN
from timescoop.skirmish.rules.obstructions import need_room

# For each way to remove a model: the choice, and the log's words.
_FATES: dict[Status, tuple[str, str]] = {
    "casualty": ("A casualty", "is removed as a casualty"),
    "routed": ("Fled", "is removed, having fled"),
    "escaped": ("Escaped", "has escaped from the table"),
    "gone": ("Nobody's loss", "is taken out of the game, as nobody's loss"),
    "waiting": ("Back in reserve", "goes back into reserve"),
}


def changes(state: State, model: Model) -> Iterator[Change]:
    if Step("arrive", model.side) in state.stack:
        return
    it = subject_of(state, model)
    if model.present:
        blanks = spot("to", "Place", model.at), *bearing_blanks(state, model)
        yield it.change("move", "Move", partial(_move, id=model.id), *blanks)
    else:
        full = model.card.profile.hits
        hits = number("hits", "Hits left", full if model.lost else model.hits or full, 1, full)
        verb = "Put on the table" if model.status == "waiting" else "Bring back"
        blanks = spot("to", "Place"), *bearing_blanks(state, replace(model, level=0, aloft=False)), hits
        yield it.change("return", verb, partial(_bring_back, id=model.id), *blanks)
    if model.present or model.status in ("waiting", "away"):
        force = state.battle.forces.get(model.id)
        reserve = force is not None and force.start == "reserve" and model.present
        fates: dict[str, str] = {id: label for id, (label, _) in _FATES.items() if id != "waiting" or reserve}
        yield it.change("remove", "Remove", partial(remove, id=model.id), pick("fate", "Counts as", fates, "casualty"))


def bearing_blanks(state: State, model: Model) -> list[Blank]:
    flies = model.card.has("Flyer") or (model.aloft and not model.aboard)
    facing = number("facing", "Facing (0 is east, 90 north)", model.facing, 0, 359)
    aloft = [flag("aloft", "In the air", model.aloft)] if flies else []
    return [facing, *level_blanks(state, model.level), *aloft]


def set_down(state: State, model: Model) -> Model:
    """Put a model or a vehicle where it says that it is, on its own base, if there is room."""
    if model.level and (model.aloft or model.is_vehicle):
        raise BadInput(f"{model.name} can only be on level 0.", "A vehicle, or a flyer in the air, stands on no floor.")
    need_room(state, model, model.at)
    if model.aloft and survey.footing(state, replace(model, aloft=False)).indoors(survey.spots([model.at]))[0]:
        raise BadInput(f"{model.name} cannot fly under a roof.", "Choose a spot in the open.")
    if model.is_vehicle:
        seats.carry(state, model.id, model.at, model.facing, aloft=model.aloft)
    return state.put(replace(model, marks=state.models[model.id].marks))


def remove(state: State, id: str, fate: Status) -> Lines:
    model = state.models[id]
    yield Event(TABLE_RULE, f"{model.name} {_FATES[fate][1]}.", {"kind": "gone", "model": id})
    for rider in state.riders(id):
        if model.present and fate != "escaped":
            yield from _get_out(state, rider, model)
        else:
            yield from remove(state, rider.id, fate)
    yield from take_out(state, id, fate)


def take_out(state: State, id: str, fate: Status) -> Lines:
    """A vehicle is not wrecked, and one that loses its driver is parked."""
    _fetch(state, id)
    upkeep.stand_down(state, id)
    model = seats.unseat(state, id) if state.models[id].aboard else state.models[id]
    for item in state.held_by(id) if fate not in ("escaped", "waiting") else ():
        if not model.present and model.at == (0, 0):
            yield said(f"The {state.items.pop(item.id).name} never reached the table, and is lost with it.")
        else:
            yield from upkeep.follow(items.drop(state, replace(model, level=0 if model.aloft else model.level), item))
    state.note(id, TAKEN_IN, None)
    state.edit(id, status=fate, hits=0 if fate == "casualty" else model.hits, captor=None, felled_by=None, aloft=False)
    yield from upkeep.announce(state, Moment("removed", model.owner, id))


def _move(state: State, id: str, to: list[int], facing: int, level: int = 0, aloft: bool = False) -> Lines:
    was = state.models[id]
    model = replace(was, at=(to[0], to[1]), facing=facing, level=level, aloft=aloft and was.card.has("Flyer"))
    if (model.at, facing, level) == (was.at, was.facing, was.level) and (was.aboard or model.aloft == was.aloft):
        return
    if was.aboard:
        if model.at == was.at:
            raise BadInput(f"{was.name} is in a vehicle.", "Turn the vehicle, or choose a spot to get out at.")
        model = replace(seats.unseat(state, id), at=model.at, facing=facing, level=level)
    model = set_down(state, model)
    done = {
        f"moved to {where(model.at)}": model.at != was.at,
        f"put on level {level}": level != was.level,
        "put in the air" if model.aloft else "brought to the ground": model.aloft != was.aloft,
        f"turned to face {facing}°": facing != was.facing,
    }
    parts = [words for words, happened in done.items() if happened]
    facts = {"kind": "move", "model": id, "path": [was.at, model.at], "facing": facing}
    yield Event(TABLE_RULE, f"{model.name} is {' and '.join(parts)}.", facts)
    yield from upkeep.engage(state, id)


def _bring_back(
    state: State, id: str, to: list[int], facing: int, hits: int, level: int = 0, aloft: bool = False
) -> Lines:
    _fetch(state, id)
    upkeep.stand_down(state, id)
    state.note(id, TAKEN_IN, None)
    was = seats.unseat(state, id)
    fresh = replace(was, prone=False, stunned_in=None, confused_in=None, recovery_bonus=0, captor=None, felled_by=None)
    place = replace(fresh, at=(to[0], to[1]), facing=facing, level=level, aloft=aloft, hits=hits)
    model = set_down(state, replace(place, status="vehicle" if was.is_vehicle else "playing"))
    for rider in state.riders(id):
        state.edit(rider.id, status="playing")
    left = f", with {plural(hits, 'Hit')} left" if hits < model.card.profile.hits else ""
    yield said(f"{model.name} is put on the table at {where(model.at)}{left}.", model)
    yield from upkeep.engage(state, id)


def _fetch(state: State, id: str) -> None:
    """No rule that had the model off the table will bring it back."""
    infiltrators.end_pretence(state, id)
    state.note(id, IN_RESERVE, None)
    for host in [each for each in state.models.values() if each.note(GUEST) == id]:
        state.note(host.id, GUEST, None)
        state.note(host.id, WINS, None)


def _get_out(state: State, rider: Model, vehicle: Model) -> Lines:
    out = seats.unseat(state, rider.id)
    at = travel.spot_beside(state, out, vehicle)
    if at is None:
        raise BadInput(f"There is no room for {rider.name} to get out.", "Move it out first, or remove it.")
    contact.part(state, out.id)
    yield said(f"{out.name} is left standing at {where(at)}.", state.put(replace(out, at=at)))
    yield from upkeep.engage(state, out.id)
