"""Who is in melee with whom. Contact is recorded when a move ends, and never measured again."""

from collections.abc import Iterable

from timescoop.engine.events import Event
from timescoop.engine.records import replace
from timescoop.engine.requests import Rule
from timescoop.skirmish.board.measure import INCH, touching, within
from timescoop.skirmish.position.cards import BASE_RADIUS
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import Contact, State


def contacts_made(state: State, mover: Model) -> list[Contact]:
    """The contacts that a model would make where it stands (SK-MELEE-contact)."""
    # The disguised pick no fights (SK-RULING-29), and nobody aloft can be reached (SK-ABILITY-flyer).
    if mover.disguised or mover.aloft or mover.captor:
        return []
    found = []
    for enemy in state.enemies(mover.side):
        if within(mover, enemy, INCH) and not enemy.aloft and not enemy.captor:
            if _across_barrier(state, mover, enemy):
                found.append(Contact(mover.id, enemy.id, barrier=True))
            elif touching(mover, enemy):
                found.append(Contact(mover.id, enemy.id, barrier=False))
    return found


def engage(state: State, model: Model) -> Rule[None]:
    """Record the contacts that a model makes where it stands."""
    if not model.free:
        return
    for made in contacts_made(state, model):
        if not contact_between(state, made.entrant, made.other):
            state.contacts += (made,)
            across = " across a barrier" * made.barrier
            yield Event("SK-MELEE-contact", f"{model.name} engages {state.models[made.other].name}{across}.")


def _across_barrier(state: State, one: Model, other: Model) -> bool:
    """Both touch the barrier that lies between them (SK-RULING-21)."""
    board = state.battle.board
    shared = set(board.barriers_touched(one)) & set(board.barriers_touched(other))
    return not (one.level or other.level) and any(board.crosses((one.at, other.at), barrier) for barrier in shared)


def crowded(state: State, mover: Model, made: Iterable[Contact]) -> Model | None:
    """A model that would have too many attackers (SK-MELEE-crowd)."""
    foes = [state.models[contact.other] for contact in made]
    for foe in foes:
        if _overfull(foe, [mover, *(each for each in opponents(state, foe.id) if each.id != mover.id)]):
            return foe
    return mover if _overfull(mover, foes) else None


def _overfull(model: Model, attackers: list[Model]) -> bool:
    """A large base takes two places, and the riders of one vehicle share theirs."""
    by_base = {each.aboard.vehicle if each.aboard else each.id: each for each in attackers}
    taken = sum(2 if each.card.radius > BASE_RADIUS else 1 for each in by_base.values())
    return taken > (6 if model.radius > BASE_RADIUS else 4)


def contact_between(state: State, one: str, other: str) -> Contact | None:
    return next((each for each in state.contacts if {each.entrant, each.other} == {one, other}), None)


def opponents(state: State, model: str) -> list[Model]:
    """The enemies in contact with a model."""
    return [
        state.models[each.other if each.entrant == model else each.entrant]
        for each in state.contacts
        if model in (each.entrant, each.other)
    ]


def engaged_with(state: State, model: Model) -> list[Model]:
    """The enemies that hold it in melee. Stunned models and captives engage nobody (SK-RULING-13)."""
    return [each for each in opponents(state, model.id) if each.free] if state.contacts and model.free else []


def melee_of(state: State, model: Model) -> list[Model]:
    """All the models linked to this one by contact, itself included, in the order of the forces."""
    linked, waiting = {model.id}, [model]
    while waiting:
        each = waiting.pop()
        for other in opponents(state, each.id):
            if other.id not in linked:
                linked.add(other.id)
                waiting.append(other)
    return [each for each in state.models.values() if each.id in linked] if len(linked) > 1 else [model]


def part(state: State, model: str) -> None:
    state.contacts = tuple(each for each in state.contacts if model not in (each.entrant, each.other))


def settle(state: State, models: Iterable[str]) -> None:
    """After a fight, nobody in it is charging any more."""
    fought = set(models)
    state.contacts = tuple(replace(each, fresh=False) if each.entrant in fought else each for each in state.contacts)
