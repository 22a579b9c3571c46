"""Doors, gates and windows, and the damage done to buildings, walls and fences."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby, pairwise
from typing import Any

from timescoop.engine.blanks import number, pick
from timescoop.engine.errors import BadInput
from timescoop.engine.events import Event
from timescoop.engine.game import Json
from timescoop.engine.match import TABLE_RULE
from timescoop.engine.names import capital, plural
from timescoop.engine.records import replace
from timescoop.skirmish.board import shapes
from timescoop.skirmish.board.map_pieces import Opening, Section
from timescoop.skirmish.board.measure import INCH, Point, apart, outline, point, points
from timescoop.skirmish.legal.options import where
from timescoop.skirmish.position.state import Doorway, State
from timescoop.skirmish.referee import remapping
from timescoop.skirmish.referee.changes import ADD, TERRAIN, Change, Lines, Subject, on_the_table, said, spot
from timescoop.skirmish.referee.remapping import in_inches, middle_of
from timescoop.skirmish.rules import demolition, survey

_DOOR_STATES = {"open": "Open", "shut": "Shut", "locked": "Locked", "broken": "Broken open"}


def doors(state: State) -> Iterator[Change]:
    terrain = survey.terrain(state)
    for id, each in terrain.openings.items():
        if id in terrain.gone:
            continue
        it = Subject("Doors and windows", f"{capital(each.name)} at {where(middle_of(each))}", id, id)
        if each.kind == "door":
            blanks = [pick("now", "It is", _DOOR_STATES, _state_of(state, id))]
            if each.hits > 1:
                blanks.append(number("hits", "Hits left", demolition.hits_left(state, each) or each.hits, 1, each.hits))
            yield it.change("door", "Edit", partial(_set_door, door=each), *blanks)
        place = spot("to", "A spot on a wall", middle_of(each))
        yield it.change("move-opening", "Move", partial(_move, was=each), place)
        yield it.change("remove-opening", "Wall up", partial(_wall_up, opening=each))


def damage(state: State) -> Iterator[Change]:
    for of, group in groupby(state.battle.terrain.sections.values(), lambda each: each.of):
        sections = list(group)
        at, most = shapes.middle([middle_of(each) for each in sections]), sections[0].hits
        parts = {each.id: f"At {where(middle_of(each))}: {plural(_hits(state, each), 'Hit')} left" for each in sections}
        which = pick("section", "Section", parts, None if sections[1:] else sections[0].id)
        it = Subject(TERRAIN, f"{capital(sections[0].name)} at {where(at)}", of)
        yield it.change("damage", "Damage or mend", _set_hits, which, number("hits", "Hits left", most, 0, most))


def additions(state: State) -> Iterator[Change]:
    kind = pick("kind", "Kind", {"door": "Door or gate", "window": "Window"}, "door")
    yield Subject(ADD, "A door or window").change("add-opening", "Add", _add, kind, spot("to", "A spot on a wall"))


def _state_of(state: State, id: str) -> str:
    return "broken" if id in state.scenery.broken else state.doorways[id].state


def _hits(state: State, section: Section) -> int:
    return 0 if section.id in state.scenery.fallen else demolition.hits_left(state, section)


def _wound(state: State, thing: demolition.Structure, left: int) -> None:
    others = (each for each in state.scenery.wounds if each != thing.id)
    state.scenery = replace(state.scenery, wounds=(*others, *[thing.id] * (thing.hits - left)))


def _set_door(state: State, door: Opening, now: Any, hits: int = 1) -> Lines:
    if now != _state_of(state, door.id):
        blocker = next((each for each in state.bases() if survey.in_doorway(state, each, door)), None)
        if blocker and now in ("shut", "locked"):
            raise BadInput(f"{blocker.name} is in the doorway.", "Move it out of the way first.")
        if door.id in state.scenery.broken:
            state.scenery = replace(state.scenery, broken=tuple(id for id in state.scenery.broken if id != door.id))
            state.doorways[door.id] = Doorway("open")
            _wound(state, door, hits)
        if now == "broken":
            demolition.unhinge(state, door.id)
        else:
            state.doorways[door.id] = replace(state.doorways[door.id], state=now)
        facts = {"kind": "door", "door": door.id, "state": state.doorways[door.id].state}
        yield Event(TABLE_RULE, f"The {door.name} is now {_DOOR_STATES[now].lower()}.", facts)
    if now != "broken" and hits != demolition.hits_left(state, door):
        _wound(state, door, hits)
        yield said(f"The {door.name} now has {plural(hits, 'Hit')} left.")


def _set_hits(state: State, section: str, hits: int) -> Lines:
    """One that falls by a ruling falls on nobody."""
    before, part = state.copy(), state.battle.terrain.sections[section]
    if hits != _hits(state, part):
        _wound(state, part, hits)
        fallen = set(state.scenery.fallen) - {section} if hits else {*state.scenery.fallen, section}
        state.scenery = replace(state.scenery, fallen=tuple(sorted(fallen)))
        how = f"now has {plural(hits, 'Hit')} left" if hits else "has fallen"
        yield said(f"The section of the {part.name} at {where(middle_of(part))} {how}.")
        yield from remapping.resettle(before, state)


def _pieces(plan: Json) -> Iterator[tuple[Json, list[shapes.Segment]]]:
    """All that can have an opening, with its sides."""
    yield from ((each, list(outline(points(each["points"])))) for each in plan["buildings"])
    for each in (*plan["walls"], *(one for one in plan["barriers"] if one["kind"] == "fence")):
        yield each, list(pairwise(points(each["points"])))


def _cut(plan: Json, opening: Json, at: Point) -> Point:
    """Put an opening in the nearest wall."""
    spots = [(shapes.nearest_of(at, sides), piece) for piece, sides in _pieces(plan)]
    spots = [(on, piece) for on, piece in spots if apart(on, at) <= INCH]
    if not spots:
        raise BadInput("There is no high wall or fence within an inch of that spot.", "Choose a spot on one.")
    on, piece = min(spots, key=lambda each: apart(each[0], at))
    piece["openings"].append({**opening, "at": in_inches(on)})
    return on


def _taken_from(plan: Json, opening: Opening) -> Json:
    every = [(spec, piece) for piece, _ in _pieces(plan) for spec in piece["openings"]]
    spec, piece = min(every, key=lambda each: apart(point(each[0]["at"]), middle_of(opening)))
    piece["openings"].remove(spec)
    return dict(spec)


def _add(state: State, kind: str, to: list[int]) -> Lines:
    plan = remapping.plan_of(state)
    at = _cut(plan, {"kind": kind}, on_the_table(state, to))
    yield said(f"A {kind} is added at {where(at)}.")
    yield from remapping.redraw(state, plan)


def _move(state: State, was: Opening, to: list[int]) -> Lines:
    if to != list(middle_of(was)):
        plan = remapping.plan_of(state)
        at = _cut(plan, _taken_from(plan, was), on_the_table(state, to))
        yield said(f"The {was.name} is moved to {where(at)}.")
        yield from remapping.redraw(state, plan, lambda _: at)


def _wall_up(state: State, opening: Opening) -> Lines:
    plan = remapping.plan_of(state)
    _taken_from(plan, opening)
    yield said(f"The {opening.name} is walled up.")
    yield from remapping.redraw(state, plan)
