"""Terrain: moving, turning, changing and removing the pieces of the map, and adding more."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Any, get_args

from timescoop.engine.blanks import flag, number, pick
from timescoop.engine.errors import BadInput
from timescoop.engine.forms import Blank
from timescoop.engine.game import Json
from timescoop.engine.names import capital
from timescoop.skirmish.board import shapes
from timescoop.skirmish.board.measure import INCH, Point, apart, offset, point, points
from timescoop.skirmish.legal.options import where
from timescoop.skirmish.position.state import State
from timescoop.skirmish.referee.changes import ADD, TERRAIN, Change, Lines, Subject, on_the_table, said, spot
from timescoop.skirmish.referee.remapping import in_inches, plan_of, redraw
from timescoop.skirmish.schema.map import TOP_LEVEL, AreaKind, BarrierKind, BuildingStyle, DeckKind

_HIGH_WALL = "high wall"
# For each of the map's lists: the key that gives a piece's kind, and the kinds that one may become.
_KINDS: dict[str, tuple[str, tuple[str, ...]]] = {
    "buildings": ("style", get_args(BuildingStyle)),
    "walls": ("name", ()),
    "barriers": ("kind", get_args(BarrierKind)),
    "areas": ("kind", get_args(AreaKind)),
    "decks": ("kind", get_args(DeckKind)),
    "links": ("kind", ()),
}
_NOUNS = {"wall": "low wall", "solid": "solid earth", "rough": "rough ground"}
# A door, with a little wall on each side.
_ROOM_FOR_A_DOOR = 2 * INCH


def changes(state: State) -> Iterator[Change]:
    plan = plan_of(state)
    for part, (key, kinds) in _KINDS.items():
        for index, piece in enumerate(plan[part]):
            # Its place is in its id, so that a form from before another piece was removed cannot mean this one.
            east, north = _centre(piece)
            it = Subject(TERRAIN, _title(piece), f"{part}:{index}:{east}:{north}")
            blanks = [spot("to", "Its middle", (east, north))]
            if "points" in piece:
                blanks.append(number("turn", "Turn it anticlockwise, in degrees", 0, -180, 180))
            if kinds:
                blanks.append(_kind(kinds, piece[key]))
            yield it.change("edit-terrain", "Move or change", partial(_edit, part=part, index=index), *blanks)
            yield it.change("remove-terrain", "Remove", partial(_remove, part=part, index=index))


def additions(state: State) -> Iterator[Change]:
    corners = spot("start", "One corner"), spot("end", "The opposite corner")
    blanks = _kind(get_args(AreaKind), "woods"), *corners, flag("rounded", "Rounded", True)
    yield Subject(ADD, "Woods, water or other ground").change("add-ground", "Add", _add_ground, *blanks)
    ends = _kind((*get_args(BarrierKind), _HIGH_WALL), "wall"), spot("start", "One end"), spot("end", "The other end")
    yield Subject(ADD, "A wall, hedge or fence").change("add-wall", "Add", _add_wall, *ends)
    style = _kind(get_args(BuildingStyle), "house")
    yield Subject(ADD, "A building").change("add-building", "Add", _add_building, style, *corners)
    floor = _kind(get_args(DeckKind), "gantry"), *corners, number("level", "Level", 1, 1, TOP_LEVEL)
    yield Subject(ADD, "A raised floor").change("add-deck", "Add", _add_deck, *floor)
    if state.battle.terrain.decks:
        foot = spot("to", "Place"), number("level", "It goes up from level", 0, 0, TOP_LEVEL - 1)
        kind = _kind(("ladder", "stairs", "lift"), "ladder")
        yield Subject(ADD, "A ladder, stairs or lift").change("add-link", "Add", _add_link, kind, *foot)


def _kind(kinds: tuple[str, ...], value: str) -> Blank:
    return pick("kind", "Kind", {each: capital(_NOUNS.get(each, each)) for each in kinds}, value)


def _corners(piece: Json) -> tuple[Point, ...]:
    return points(piece.get("points") or [piece["at"]])


def _centre(piece: Json) -> Point:
    return shapes.middle(_corners(piece))


def _title(piece: Json) -> str:
    name = str(piece.get("name") or _NOUNS.get(piece["kind"], piece["kind"]))
    return f"{capital(name)} at {where(_centre(piece))}"


def _fittings(plan: Json, part: str, piece: Json) -> list[Json]:
    """What goes with a piece: a building's roofs, and the ladders up to a floor."""
    decks = [piece] if part == "decks" else []
    roofs = [each for each in plan["decks"] if part == "buildings" and each["kind"] == "roof"]
    roofs = [each for each in roofs if shapes.encloses(_corners(piece), _centre(each))]
    ways_up = (each for each in plan["links"] if each["to"] is None)
    return roofs + [
        link
        for link in ways_up
        if any(shapes.away_from(_corners(deck), point(link["at"])) <= INCH / 2 for deck in (*decks, *roofs))
    ]


def _edit(state: State, part: str, index: int, to: list[int], turn: int = 0, kind: str | None = None) -> Lines:
    plan, key = plan_of(state), _KINDS[part][0]
    piece = plan[part][index]
    title, centre, goal = _title(piece), _centre(piece), on_the_table(state, to)
    # The same on every machine, as all the game's angles are.
    cos, sin = (each / 1e6 for each in offset((0, 0), turn, 10**6))

    def shift(at: Point) -> Point:
        x, y = at[0] - centre[0], at[1] - centre[1]
        return goal[0] + round(x * cos - y * sin), goal[1] + round(x * sin + y * cos)

    done = []
    if goal != centre:
        done.append(f"moved to {where(goal)}")
    if turn:
        done.append(f"turned by {turn}°")
    for each in (piece, *piece.get("openings", ()), *_fittings(plan, part, piece)) if done else ():
        moved = [in_inches(shift(at)) for at in _corners(each)]
        each.update({"points": moved} if "points" in each else {"at": moved[0]})
    if kind and kind != piece[key]:
        piece[key] = kind
        if part == "barriers":
            # Only a fence has gates.
            piece["openings"] = []
        done.append(f"changed to “{_NOUNS.get(kind, kind)}”")
    if done:
        yield said(f"{title} is {' and '.join(done)}.")
        yield from redraw(state, plan, shift)


def _remove(state: State, part: str, index: int) -> Lines:
    plan = plan_of(state)
    piece = plan[part][index]
    gone = [piece, *_fittings(plan, part, piece)]
    for each in _KINDS:
        plan[each] = [one for one in plan[each] if not any(one is other for other in gone)]
    yield said(f"{_title(piece)} is removed.")
    yield from redraw(state, plan)


def _box(state: State, start: list[int], end: list[int]) -> list[Point]:
    one, other = on_the_table(state, start), on_the_table(state, end)
    west, east = sorted((one[0], other[0]))
    south, north = sorted((one[1], other[1]))
    if min(east - west, north - south) < INCH:
        raise BadInput("It would be less than an inch across.", "Choose corners that are farther apart both ways.")
    return [(west, south), (east, south), (east, north), (west, north)]


def _add(state: State, part: str, corners: list[Point], **keys: Any) -> Lines:
    plan, spots = plan_of(state), [in_inches(at) for at in corners]
    place: Json = {"points": spots} if len(spots) > 1 else {"at": spots[0]}
    plan[part].append(place | keys)
    yield said(f"{_title(plan[part][-1])} is added.")
    yield from redraw(state, plan)


def _add_ground(state: State, kind: str, start: list[int], end: list[int], rounded: bool) -> Lines:
    corners = _box(state, start, end)
    if rounded:
        (x, y), (east, north) = shapes.middle(corners), corners[2]
        rim = (offset((0, 0), degrees, 10**6) for degrees in range(15, 360, 30))
        corners = [(x + math.trunc(a * (east - x) / 1e6), y + math.trunc(b * (north - y) / 1e6)) for a, b in rim]
    return _add(state, "areas", corners, kind=kind)


def _add_wall(state: State, kind: str, start: list[int], end: list[int]) -> Lines:
    ends = [on_the_table(state, start), on_the_table(state, end)]
    if apart(*ends) < INCH:
        raise BadInput("It would be less than an inch long.", "Choose ends that are farther apart.")
    return _add(state, "walls", ends, name="Wall") if kind == _HIGH_WALL else _add(state, "barriers", ends, kind=kind)


def _add_building(state: State, kind: str, start: list[int], end: list[int]) -> Lines:
    """It has a door in its south wall, if that is long enough."""
    corners = _box(state, start, end)
    door = {"kind": "door", "at": in_inches(shapes.middle(corners[:2]))}
    openings = [door] if apart(*corners[:2]) >= _ROOM_FOR_A_DOOR else []
    return _add(state, "buildings", corners, name=capital(kind), style=kind, openings=openings)


def _add_deck(state: State, kind: str, start: list[int], end: list[int], level: int) -> Lines:
    return _add(state, "decks", _box(state, start, end), kind=kind, level=level)


def _add_link(state: State, kind: str, to: list[int], level: int) -> Lines:
    return _add(state, "links", [on_the_table(state, to)], kind=kind, level=level)
