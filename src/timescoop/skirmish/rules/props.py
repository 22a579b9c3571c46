"""A scenario's items, as they come into play."""

from itertools import count

from timescoop.skirmish.board.measure import EDGES, Point, point
from timescoop.skirmish.position.state import State
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.schema.scenario import ItemSpec


def make(state: State, spec: ItemSpec, at: Point, holder: str | None = None) -> Item:
    id = next(id for id in (spec.id if n == 1 else f"{spec.id}-{n}" for n in count(1)) if id not in state.items)
    state.items[id] = Item(
        id,
        spec.name,
        spec.kind,
        at,
        holder,
        vp=spec.worth,
        invention_bonus=spec.bonus,
        exits=EDGES if spec.carry_off else (),
        weapon=spec.weapon,
        token=spec.picture,
    )
    return state.items[id]


def hand_out(state: State, side: str) -> None:
    """Those that a side's models start with, and with the first side those that lie about."""
    battle = state.battle
    if side == next(iter(state.sides)):
        for spec in battle.items.values():
            if spec.at:
                make(state, spec, point(spec.at))
    for id, force in battle.forces.items():
        if state.models[id].side == side:
            for item in force.items:
                make(state, battle.items[item], state.models[id].at, id)
