"""The moves that keep a campaign's scenes and notes."""

from collections.abc import Collection

from timescoop.campaign.state import fresh_id
from timescoop.engine.errors import BadInput, IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.names import one_of
from timescoop.engine.requests import Rule
from timescoop.timelord import moves
from timescoop.timelord.rules.arrivals import TABLE, put_in
from timescoop.timelord.rules.clock import need_peace
from timescoop.timelord.rules.sight import about, open_label, open_scene
from timescoop.timelord.rules.tidying import keep_on_the_map
from timescoop.timelord.schema.scene import Scene
from timescoop.timelord.secrets import is_detective
from timescoop.timelord.state import State

MOST_SCENES, MOST_NOTES = 100, 300


def _new_id(name: str, known: Collection[str], what: str, most: int) -> str:
    if len(known) >= most:
        raise BadInput(f"A campaign holds at most {most} {what}s.", "Remove some that are done with.")
    return fresh_id(name, known)


def sketch(state: State, seat: str, move: moves.Sketch) -> Rule[None]:
    scenes, before = state.scenes, state.scenes[state.scene]
    id = one_of(move.id, scenes, "scene") if move.id else _new_id(move.scene.name, scenes, "scene", MOST_SCENES)
    scenes[id] = move.scene
    keep_on_the_map(state)
    shows = open_scene(before) != open_scene(scenes[state.scene])
    text = _change(state, before) if shows else f"The scene “{move.scene.name}” is saved."
    yield Event(TABLE, text, seen_by=None if shows else ())


def _change(state: State, before: Scene) -> str:
    """It names whatever was hidden and is now in view."""
    seen, now = open_scene(before), open_scene(state.scenes[state.scene])
    areas = {area.id for area in before.areas if area.hidden}
    things = {thing.name for thing in before.things if thing not in seen.things}
    found = [open_label(state, area.id) for area in now.areas if area.id in areas]
    found += [thing.name for thing in now.things if thing.name in things and thing not in seen.things]
    return f"Now in view: {', '.join(found)}." if found else "The scene changes."


def enter(state: State, seat: str, move: moves.Enter) -> Rule[None]:
    need_peace(state, "Going to another scene")
    id = one_of(move.scene, state.scenes, "scene")
    if id == state.scene:
        raise IllegalMove(TABLE, "That is the present scene.", "Pick another.")
    party = [each for each in state.here() if each.side == "party"]
    state.scene, state.calls = id, {who: call for who, call in state.calls.items() if not call.done}
    for each in party:
        put_in(state, each, id)
    yield Event(TABLE, f"Scene: {state.scenes[id].name}", {"kind": "turn"}, reveals=True)


def write(state: State, seat: str, move: moves.Write) -> Rule[None]:
    notes, note = state.notes, move.note
    id = one_of(move.id, notes, "note") if move.id else _new_id(note.title, notes, "note", MOST_NOTES)
    notes[id], shared = note, note.readers == "everyone"
    yield Event(TABLE, f"{'A note for everyone' if shared else 'Noted'}: {note.title}", seen_by=None if shared else ())


def remind(state: State, seat: str, move: moves.Remind) -> Rule[None]:
    id, rule = one_of(move.id, state.notes, "note"), "TL-SPECIAL-detective"
    note = state.notes[id]
    words = " ".join(f"{note.title}. {note.text}".split())
    if note.readers != "clue":
        raise IllegalMove(rule, f"“{note.title}” is not a clue.", "Make it one first.")
    if not note.told:
        state.notes[id] = note.model_copy(update={"told": True})
        yield Event(rule, f"A clue: {words}", {"kind": "reveal"}, reveals=True)
        return
    detectives = [each for each in state.characters.values() if each.player and is_detective(each)]
    if not detectives:
        raise IllegalMove(
            rule, "No player's character has Detective Powers.", "The players must remember it themselves."
        )
    for each in detectives:
        yield Event(rule, f"{each.name} remembers: {words}", {"kind": "reveal"}, seen_by=(each.player or "",))


def discard(state: State, seat: str, move: moves.Discard) -> Rule[None]:
    if move.what == "character":
        for each in state.several(move.ids):
            yield about(state, each, TABLE, f"{each.name} is gone from the campaign.", "gone")
            del state.characters[each.id]
    elif move.what == "note":
        for id in dict.fromkeys([one_of(each, state.notes, "note") for each in move.ids]):
            yield Event(TABLE, f"The note “{state.notes.pop(id).title}” is thrown away.", seen_by=())
    else:
        for id in dict.fromkeys([one_of(each, state.scenes, "scene") for each in move.ids]):
            if id == state.scene:
                raise IllegalMove(TABLE, "That is the present scene.", "Go to another one first.")
            yield Event(TABLE, f"The scene “{state.scenes.pop(id).name}” is thrown away.", seen_by=())
