"""Taking, dropping and passing items."""

from collections.abc import Iterator
from functools import partial

from timescoop.engine.events import Event
from timescoop.engine.records import replace
from timescoop.engine.requests import Rule
from timescoop.skirmish.board.measure import touching
from timescoop.skirmish.plugins.offers import Deed, Gain
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.rules import cues


def take(state: State, model: Model, item: Item) -> Rule[None]:
    state.items[item.id] = replace(item, holder=model.id)
    rule = "SK-INVENT-counter-take" if item.kind == "counter" else "SK-ACTION-free"
    yield Event(rule, f"{model.name} picks up the {item.name}.", cues.focus(model.id))


def drop(state: State, model: Model, item: Item) -> Rule[None]:
    state.items[item.id] = replace(item, holder=None, at=model.at, level=model.level)
    yield Event("SK-ACTION-free", f"{model.name} drops the {item.name}.")


def give(state: State, model: Model, item: Item, friend: Model) -> Rule[None]:
    state.items[item.id] = replace(item, holder=friend.id)
    text = f"{model.name} passes the {item.name} to {friend.name}."
    yield Event("SK-ACTION-free", text, cues.focus(friend.id))


def at_hand(state: State, model: Model) -> list[Item]:
    return [item for item in state.items.values() if item.holder is None and touching(model, item)]


def gather(state: State, model: Model) -> Rule[None]:
    """Pick up whatever a move has ended on, unless that would cost an action."""
    for item in at_hand(state, model):
        if item.kind != "counter":
            yield from take(state, model, item)


def _worth(model: Model, item: Item) -> Gain:
    """What scores counts for one side or the other, so it swings more than its VP."""
    useful = 0.8 * bool(item.device and item.device.condition != "ruined")
    return Gain(1.5 * item.vp + useful + 0.1 * (item.invention_bonus > 0 and model.card.has("Invent")))


def deeds(state: State, model: Model) -> Iterator[Deed]:
    """SK-ACTION-free, SK-INVENT-counter-take"""
    for item in at_hand(state, model):
        rule, actions = ("SK-INVENT-counter-take", 1) if item.kind == "counter" else ("SK-ACTION-free", 0)
        lift = partial(take, model=model, item=item)
        yield Deed(f"take:{item.id}", f"Pick up the {item.name}", rule, actions, lift, gain=_worth(model, item))
    for item in state.held_by(model.id):
        for friend in state.force(model.side):
            if friend.id != model.id and friend.free and touching(model, friend):
                perform = partial(give, model=model, item=item, friend=friend)
                label = f"Pass the {item.name} to {friend.name}"
                yield Deed(f"give:{item.id}:{friend.id}", label, "SK-ACTION-free", 0, perform)
        yield Deed(
            f"drop:{item.id}", f"Drop the {item.name}", "SK-ACTION-free", 0, partial(drop, model=model, item=item)
        )
