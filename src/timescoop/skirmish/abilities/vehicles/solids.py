"""The solid things that stop a vehicle, as capsules: rows of a segment's two ends and half its thickness."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING, Literal, NamedTuple

from timescoop.skirmish.abilities.vehicles import seats
from timescoop.skirmish.board import shapes
from timescoop.skirmish.board.arrays import np
from timescoop.skirmish.board.measure import Point, outline
from timescoop.skirmish.board.terrain import BARRIER_THICKNESS, IMPASSABLE, WALL_THICKNESS
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.scenery import Patch
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import survey

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Floats

AFLOAT = ("hover", "water")


class Stop(NamedTuple):
    """What ends a Move early. `id` is that of a vehicle or a section."""

    kind: Literal["vehicle", "building", "obstacle", "fixture", "ground", "edge", "speed"]
    name: str
    id: str | None = None

    @property
    def is_rammed(self) -> bool:
        return self.kind in ("vehicle", "building", "obstacle")


def is_loose(model: Model) -> bool:
    return model.playing and bool(model.card.move)


def solids_for(state: State, vehicle: Model) -> Iterator[tuple[Stop, tuple[float, ...]]]:
    """SK-VEHICLE-barred. A prisoner or a fixed model is not driven at."""
    for each in state.bases():
        if each.id != vehicle.id and each.level == vehicle.level and not each.aloft and not is_loose(each):
            kind: Literal["vehicle", "obstacle", "fixture"] = "fixture"
            if each.is_vehicle:
                kind = "obstacle" if seats.is_fixed(each) else "vehicle"
            yield Stop(kind, each.name, each.id if kind == "vehicle" else None), (*each.at, *each.at, each.radius)
    for patch in (each for each in patches(state, vehicle) if each.blocks):
        yield from ((Stop("fixture", the(patch.name)), (*a, *b, 0)) for a, b in outline(patch.points))
    if seats.chassis(vehicle).kind not in AFLOAT:
        for area in survey.terrain(state).areas:
            if area.kind == "water":
                yield from ((Stop("ground", "water"), (*a, *b, 0)) for a, b in outline(area.points))
    yield from _scenery(state)


def patches(state: State, vehicle: Model) -> list[Patch]:
    return [each for each in state.scenery.patches if each.level == vehicle.level]


def earth(state: State) -> Iterator[tuple[Stop, tuple[float, ...]]]:
    """All that stops a flyer: the ground round a tunnel, which has no top."""
    for area in (each for each in survey.terrain(state).areas if each.kind == "solid"):
        yield from ((Stop("fixture", "the rock"), (*a, *b, 0)) for a, b in outline(area.points))


def _scenery(state: State) -> Iterator[tuple[Stop, tuple[float, ...]]]:
    terrain, half = survey.terrain(state), WALL_THICKNESS / 2
    gates = [each for id, each in terrain.openings.items() if each.building is None and id not in terrain.gone]
    gaps = [(each.a, each.b) for each in gates]
    for section in terrain.sections.values():
        stop = Stop("building" if section.kind == "building" else "obstacle", the(section.name), section.id)
        whole = section.kind == "building"
        for a, b in outline(section.points) if whole else shapes.without((section.points[0], section.points[1]), gaps):
            yield stop, (*a, *b, half)
    # These lie under the sections, and count only where nothing can be knocked down.
    for a, b in (*terrain.walls, *(side for roof in terrain.roofs for side in outline(roof))):
        yield Stop("obstacle", "a wall"), (*a, *b, half - 1)
    for gate in gates:
        if gate.kind == "window" or state.doorways[gate.id].state != "open":
            yield Stop("obstacle", the(gate.name)), (*gate.a, *gate.b, half)
    for barrier in (each for each in terrain.barriers if each.kind != "fence"):
        for a, b in pairwise(barrier.points):
            yield Stop("obstacle", f"a {barrier.kind}"), (*a, *b, BARRIER_THICKNESS / 2)
    for area in (each for each in terrain.areas if each.kind in IMPASSABLE and each.kind != "water"):
        for a, b in outline(area.points):
            yield Stop("obstacle", "the crates" if area.kind == "crates" else "the rock"), (*a, *b, 0)


def the(name: str) -> str:
    return name if name.lower().startswith("the ") else f"the {name}"


def meetings(start: Floats, way: Floats, capsules: Floats) -> Floats:
    """How far a ray goes before it enters each capsule. One that it is leaving does not count."""
    ends, radius = (capsules[:, :2], capsules[:, 2:4]), capsules[:, 4]
    found = np.full(len(capsules), np.inf)
    for end in ends:
        ahead = (end - start) @ way
        depth = ahead**2 - ((end - start) ** 2).sum(axis=1) + radius**2
        meets = np.maximum(0, ahead - np.sqrt(np.maximum(depth, 0)))
        found = np.where((depth > 0) & (ahead > 0), np.minimum(found, meets), found)
    span = ends[1] - ends[0]
    length = np.hypot(span[:, 0], span[:, 1])
    along = span / np.maximum(length, 1)[:, None]
    normal = along[:, ::-1] * (-1, 1)
    side, rate = ((start - ends[0]) * normal).sum(axis=1), normal @ way
    meets = np.maximum(0, (np.abs(side) - radius) / np.maximum(np.abs(rate), 1e-9))
    where = ((start + meets[:, None] * way - ends[0]) * along).sum(axis=1)
    return np.where((side * rate < 0) & (where >= 0) & (where <= length), np.minimum(found, meets), found)


def to_segments(at: Point, rows: Floats) -> Floats:
    points, start, span = np.array(at), rows[:, :2], rows[:, 2:4] - rows[:, :2]
    share = np.clip(((points - start) * span).sum(axis=1) / np.maximum((span**2).sum(axis=1), 1), 0, 1)
    away: Floats = np.sqrt(((points - start - share[:, None] * span) ** 2).sum(axis=1))
    return away
