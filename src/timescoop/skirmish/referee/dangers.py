"""Fires on the ground, planted explosives, and patches such as webs."""

from collections.abc import Iterator
from functools import partial

from timescoop.engine.blanks import number, pick
from timescoop.engine.errors import BadInput
from timescoop.engine.names import plural
from timescoop.engine.records import replace
from timescoop.skirmish.abilities.hazards import fire
from timescoop.skirmish.board import shapes
from timescoop.skirmish.catalogue.library import Library
from timescoop.skirmish.legal.options import where
from timescoop.skirmish.position.hazards import Charge, Fire
from timescoop.skirmish.position.scenery import Patch
from timescoop.skirmish.position.state import State
from timescoop.skirmish.referee import upkeep
from timescoop.skirmish.referee.changes import (
    ADD,
    Change,
    Lines,
    Subject,
    level_blanks,
    names,
    on_the_table,
    said,
    spot,
)
from timescoop.skirmish.referee.profiles import armoury
from timescoop.skirmish.schema.cast import WeaponSpec

MOST_HAZARDS = 40
_GROUP = "Hazards"


def changes(state: State) -> Iterator[Change]:
    for blaze in (each for each in state.hazards.fires if each.on is None):
        it = Subject(_GROUP, f"The fire at {where(blaze.at)}", blaze.id, blaze.id)
        blanks = spot("to", "Place", blaze.at), number("markers", "Markers", blaze.markers, 1, fire.MOST_MARKERS)
        yield it.change("edit-fire", "Edit", partial(_tend, was=blaze), *blanks)
        yield it.change("remove-fire", "Put out", partial(_tend, was=blaze, to=list(blaze.at), markers=0))
    for index, charge in enumerate(state.hazards.charges):
        it = Subject(_GROUP, f"The {charge.weapon.name} at {where(charge.at)}", str(index))
        due = number("due", "It goes off in turn", charge.due, state.turn, state.plot.last_turn)
        yield it.change("edit-charge", "Edit", partial(_reset, index=index), spot("to", "Place", charge.at), due)
        yield it.change("remove-charge", "Remove", partial(_defuse, index=index))
    for patch in state.scenery.patches:
        at = shapes.middle(patch.points)
        it = Subject(_GROUP, f"The {patch.name} at {where(at)}", patch.id, patch.id)
        yield it.change("move-patch", "Move", partial(_shift, was=patch), spot("to", "Place", at))
        yield it.change("remove-patch", "Remove", partial(_lift, patch=patch))


def additions(state: State, stock: Library) -> Iterator[Change]:
    if not state.turn or len(state.hazards.fires) + len(state.hazards.charges) >= MOST_HAZARDS:
        return
    place = spot("to", "Place"), *level_blanks(state, 0)
    size = number("markers", "Markers", 1, 1, fire.MOST_MARKERS)
    yield Subject(ADD, "A fire").change("add-fire", "Add", _light, *place, size)
    known = {name: spec for name, spec in armoury(stock).items() if spec.range == "placed"}
    what = pick("explosive", "Explosive", {name: name for name in known}, next(iter(known)))
    if planters := names(state.playing()):
        due = number("due", "It goes off in turn", state.turn, state.turn, state.plot.last_turn)
        blanks = what, pick("by", "Planted by", planters), *place, due
        yield Subject(ADD, "A planted charge").change("add-charge", "Add", partial(_plant, known=known), *blanks)


def _light(state: State, to: list[int], markers: int, level: int = 0) -> Lines:
    yield from upkeep.follow(fire.light(state, on_the_table(state, to), markers, level))


def _tend(state: State, was: Fire, to: list[int], markers: int) -> Lines:
    now = fire.put(state, replace(was, at=on_the_table(state, to), markers=markers))
    if now != was:
        how = f"now burns at {where(now.at)}, with {plural(markers, 'marker')}" if markers else "is put out"
        yield said(f"The fire at {where(was.at)} {how}.")


def _plant(
    state: State, explosive: str, by: str, to: list[int], due: int, known: dict[str, WeaponSpec], level: int = 0
) -> Lines:
    charge = Charge(on_the_table(state, to), by, known[explosive], due, level)
    state.hazards = replace(state.hazards, charges=(*state.hazards.charges, charge))
    yield said(f"The {charge.weapon.name} is planted at {where(charge.at)}, to go off in turn {due}.")


def _reset(state: State, index: int, to: list[int], due: int) -> Lines:
    charges = list(state.hazards.charges)
    was, now = charges[index], replace(charges[index], at=on_the_table(state, to), due=due)
    if now != was:
        charges[index] = now
        state.hazards = replace(state.hazards, charges=tuple(charges))
        yield said(f"The {now.weapon.name} now lies at {where(now.at)}, to go off in turn {due}.")


def _defuse(state: State, index: int) -> Lines:
    charges = list(state.hazards.charges)
    gone = charges.pop(index)
    state.hazards = replace(state.hazards, charges=tuple(charges))
    yield said(f"The {gone.weapon.name} at {where(gone.at)} is removed.")


def _shift(state: State, was: Patch, to: list[int]) -> Lines:
    (x, y), (east, north) = shapes.middle(was.points), on_the_table(state, to)
    now = replace(was, points=tuple((a + east - x, b + north - y) for a, b in was.points))
    if now == was:
        return
    for model in state.bases() if now.blocks else ():
        if model.level == now.level and shapes.away_from(now.points, model.at) < model.radius:
            raise BadInput(f"{model.name} is in the way.", "Choose a clear spot.")
    state.scenery = state.scenery.laying(now)
    yield said(f"The {was.name} is moved to {where((east, north))}.")


def _lift(state: State, patch: Patch) -> Lines:
    state.scenery = state.scenery.lifting(patch.id)
    yield said(f"The {patch.name} at {where(shapes.middle(patch.points))} is removed.")
