"""The moves that change a campaign's players and characters."""

from timescoop.campaign.moves import Edit, Seat
from timescoop.campaign.players import seat_named, take_seat
from timescoop.engine.content import validate
from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import REFEREE, Event
from timescoop.engine.names import key, one_of
from timescoop.engine.requests import Rule
from timescoop.timelord import moves, stock
from timescoop.timelord.rules.arrivals import TABLE, add, put_in
from timescoop.timelord.rules.clock import need_peace
from timescoop.timelord.rules.defence import captors
from timescoop.timelord.rules.ground import ground
from timescoop.timelord.rules.health import need_awake
from timescoop.timelord.rules.movement import way_to
from timescoop.timelord.rules.sight import about, is_seen, open_label, uncover
from timescoop.timelord.schema.sheet import Sheet
from timescoop.timelord.state import Character, State


def edit(state: State, seat: str, move: Edit) -> Rule[None]:
    character = state.character(move.who)
    if seat != REFEREE:
        need_peace(state, "Changing a sheet")
    old, new = character.sheet, validate(Sheet, move.sheet, "The sheet")
    changed = [name.replace("_", " ") for name in Sheet.model_fields if getattr(old, name) != getattr(new, name)]
    if not changed:
        return
    character.sheet = new
    names = {weapon.name for weapon in new.weapons}
    character.loads = {name: load for name, load in character.loads.items() if name in names}
    text = (
        f"{old.name}'s sheet is changed by {'the referee' if seat == REFEREE else 'its player'}: {', '.join(changed)}."
    )
    yield Event(TABLE, text, seen_by=None if character.player else ())


def place(state: State, seat: str, move: moves.Place) -> Rule[None]:
    character, area = state.character(move.who), ground(state).footing(move.area)
    if seat != REFEREE:
        need_peace(state, "Moving freely")
        need_awake(character)
        if character.scene != state.scene or captors(state, character):
            raise IllegalMove(TABLE, f"{character.name} is not free to walk there.", "Ask the referee.")
        way_to(state, character, area)
    was_seen = is_seen(state, character)
    character.scene, character.area, character.cover = state.scene, area, None
    if character.player:
        uncover(state, area)
    if state.fight and character.id in state.fight.paths:
        state.fight.paths[character.id] = (area,)
    text = f"{character.name} is now {'' if ground(state).areas[area].hidden else 'in '}{open_label(state, area)}."
    yield Event(TABLE, text, {"kind": "move"}, seen_by=None if was_seen or is_seen(state, character) else ())


def recast(state: State, seat: str, move: moves.Recast) -> Rule[None]:
    for character in state.several(move.who):
        was_seen, told = is_seen(state, character), _recast(state, character, move)
        if was_seen != is_seen(state, character):
            text = f"{character.name} {'is no longer in sight' if was_seen else 'comes into view'}."
            yield Event(TABLE, text, {"kind": "reveal", "who": character.id})
        elif told:
            yield about(state, character, TABLE, f"{character.name} {' and '.join(told)}.")


def _recast(state: State, character: Character, move: moves.Recast) -> list[str]:
    """Make the changes, and give what there is to say of them."""
    told = []
    if move.player is not None:
        character.player = seat_named(state, move.player) if move.player else None
        character.side = "party" if move.player else character.side
        told.append(f"is played by {state.players[character.player].name if character.player else 'the referee'}")
    if move.side:
        character.side = move.side
        told.append(f"is among the {move.side}")
    if move.shown:
        character.shown = move.shown
        if move.shown == "known":
            told.append("has a sheet that all may read")
    if move.here is not None and move.here != (character.scene == state.scene):
        character.scene, character.area = None, ""
        if move.here:
            put_in(state, character, state.scene)
        told.append("joins the scene" if move.here else "leaves the scene")
    if move.cover is not None:
        character.cover = _named(move.cover, "parts", "part of the body")
        told.append(f"shows only {character.cover}" if character.cover else "leaves cover")
    if move.mount is not None:
        character.mount = _named(move.mount, "mounts", "mount or vehicle")
        told.append(f"goes by {character.mount}" if character.mount else "is on foot")
    if move.roused is not None:
        character.roused = move.roused
    if move.secret is not None:
        character.secret = move.secret
    return told


def _named(name: str, table: str, what: str) -> str | None:
    return one_of(name, stock.table(table), what) if name else None


def seat_player(state: State, seat: str, move: Seat) -> Rule[None]:
    id = yield from take_seat(state, move, TABLE)
    free = (each for each in state.characters.values() if each.side == "party" and each.player is None)
    if found := next((each for each in free if key(each.name) == key(move.character or "")), None):
        yield from recast(state, seat, moves.Recast(who=(found.id,), player=id))
    elif move.character:
        yield from add(state, seat, moves.Add(like=move.character, count=1, player=id))
