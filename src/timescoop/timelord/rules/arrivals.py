"""Bringing characters into a campaign, and finding them somewhere to stand."""

import re
from itertools import count

from timescoop.campaign.players import seat_named
from timescoop.campaign.state import fresh_id
from timescoop.engine.content import validate
from timescoop.engine.errors import BadInput
from timescoop.engine.events import Event
from timescoop.engine.names import key, listed
from timescoop.engine.requests import Rule
from timescoop.timelord import moves
from timescoop.timelord.casting import cast_as
from timescoop.timelord.library import built_in_library
from timescoop.timelord.rules.ground import MOST_UNCROWDED, Ground, ground, ground_in
from timescoop.timelord.rules.sight import about
from timescoop.timelord.schema.fields import Side
from timescoop.timelord.schema.sheet import Sheet
from timescoop.timelord.state import Character, State

TABLE = "TL-TABLE"
# Newcomers whose place is not given stand this far from the party.
USUAL_RANGE = 2
_NUMBERED = re.compile(r" \d+$")


def bring_in(
    state: State, sheet: Sheet, number: int, scene: str | None, area: str | None, side: Side
) -> list[Character]:
    """Several of a kind are numbered, and spill into the next areas rather than crowd one."""
    state.need_room(number)
    added = []
    for _ in range(number):
        name = _free_name(state, sheet.name, numbered=number > 1)
        character = Character(fresh_id(name, state.characters), _called(name, sheet), side)
        if scene is not None:
            put_in(state, character, scene, area)
        state.characters[character.id] = character
        added.append(character)
    return added


def _free_name(state: State, name: str, *, numbered: bool) -> str:
    """Beside a plain Guard, the next is Guard 2."""
    taken = {key(each.name) for each in state.characters.values()}
    if not (numbered or key(name) in taken or key(f"{name} 1") in taken):
        return name
    stem = _NUMBERED.sub("", name)[:55]
    names = (f"{stem} {number}" for number in count(2 if key(stem) in taken else 1))
    return next(each for each in names if key(each) not in taken)


def _called(name: str, sheet: Sheet) -> Sheet:
    return sheet if name == sheet.name else sheet.but(name=name)


def put_in(state: State, character: Character, scene: str, area: str | None = None) -> None:
    """Where there is no room, it is the nearest area that has some, on the side away from the party."""
    areas = ground_in(state.scenes[scene])
    others = [each for each in state.characters.values() if each.scene == scene and each is not character]
    party = next((each.area for each in others if each.side == "party" and each.area in areas.areas), areas.entrance)
    usual = party if character.side == "party" else _facing(areas, party)
    start = areas.footing(area) if area else usual
    near, far = areas.ranges(start), areas.ranges(party)
    roomy = [
        id
        for id in near
        if areas.areas[id].terrain != "impassable" and areas.areas[id].hidden == areas.areas[start].hidden
        if sum(each.area == id and not each.out for each in others) < MOST_UNCROWDED
    ]
    character.area = min(roomy, key=lambda id: (near[id], -far.get(id, 0)), default=start)
    character.scene, character.cover = scene, None


def _facing(areas: Ground, party: str) -> str:
    """An area in plain view at about the usual range, on firm ground if there is any."""
    ranges = areas.ranges(party)
    near = [
        area for id, area in areas.areas.items() if id in ranges and area.terrain != "impassable" and not area.hidden
    ]
    near.sort(
        key=lambda area: (area.terrain in ("water", "extreme"), abs(ranges[area.id] - USUAL_RANGE), -area.cells[0][0])
    )
    return near[0].id if near else party


def read_add(state: State, move: moves.Add) -> tuple[Sheet, int, bool]:
    """The sheet, how many, and whether the sheet had to be made up."""
    if move.sheet is not None:
        return validate(Sheet, move.sheet, "The sheet"), move.count or 1, False
    if move.like is None:
        raise BadInput("Nobody is named.", "Give a 'sheet', or a name in 'like', such as 'five guards'.")
    own = {name: each.sheet for each in state.characters.values() for name in (each.name, _NUMBERED.sub("", each.name))}
    # A sheet that is in the campaign already, as the referee may have changed it, wins over a ready-made one.
    named = {name: _called(name, sheet) for name, sheet in own.items()}
    sheet, number, made_up = cast_as(move.like, built_in_library().cast | state.cast | named)
    return sheet, move.count or number, made_up


def add(state: State, seat: str, move: moves.Add) -> Rule[None]:
    sheet, number, made_up = read_add(state, move)
    player = move.player and seat_named(state, move.player)
    added = bring_in(
        state, sheet, number, state.scene if move.here else None, move.area, "party" if player else move.side
    )
    for each in added:
        each.player, each.shown = player, move.shown
    yield _arrival(state, added)
    if made_up:
        yield Event(TABLE, f"No sheet is called {sheet.name}, so an ordinary person's numbers are used.", seen_by=())


def _arrival(state: State, added: list[Character]) -> Event:
    first, s = added[0], "s" if len(added) == 1 else ""
    names = listed(each.name for each in added)
    where = f"appear{s} in {ground(state).label(first.area)}" if first.scene else f"join{s} the campaign"
    return about(state, first, TABLE, f"{names} {where}.", "reveal")
