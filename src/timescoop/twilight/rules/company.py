"""The moves that change a campaign's players and characters."""

from collections.abc import Iterator

from timescoop.campaign.moves import Edit, Seat
from timescoop.campaign.players import seat_for, seat_named, take_seat
from timescoop.campaign.state import fresh_id
from timescoop.engine.errors import BadInput, IllegalMove
from timescoop.engine.events import REFEREE, Event
from timescoop.engine.names import find, key, listed
from timescoop.engine.requests import Rule
from timescoop.twilight import moves
from timescoop.twilight.experience.ledger import as_filed, as_played, brought_in
from timescoop.twilight.library import library
from timescoop.twilight.sheet import Sheet
from timescoop.twilight.sheet_checks import sheet_for
from timescoop.twilight.skills import ATTRIBUTES, INITIATIVE
from timescoop.twilight.state import TABLE, Character, State

_WRITING = ("name", "about", "native", "weapons", "gear", "wounds", "notes")


def namesake(state: State, name: str, *, party: bool) -> Character | None:
    """Each side has its own names, so that a player never learns of a stranger by being refused one."""
    return next(
        (each for each in state.characters.values() if (key(each.name), each.party) == (key(name), party)), None
    )


def bring_in(state: State, sheet: Sheet, *, party: bool = True) -> Character:
    state.need_room(1)
    seat = seat_for(state, sheet.player) if party and sheet.player else None
    character = Character(fresh_id(sheet.name, state.characters), as_played(sheet), party, seat)
    state.characters[character.id] = character
    brought_in(state, character, sheet)
    return character


def add(state: State, seat: str, move: moves.Add) -> Rule[None]:
    sheets = [sheet_for(state.book, each) for each in move.sheets]
    if len({key(each.name) for each in sheets}) < len(sheets):
        raise BadInput("Two of the sheets have one name.", "Rename one.")
    lines, added = list[Event](), list[Character]()
    for sheet in sheets:
        if known := namesake(state, sheet.name, party=move.party):
            lines += _replace(state, known, sheet)
        else:
            added.append(bring_in(state, sheet, party=move.party))
    if added:
        verb = "joins" if len(added) == 1 else "join"
        yield added[0].note(
            TABLE, f"{listed(each.name for each in added)} {verb} the {'party' if move.party else 'campaign'}."
        )
    yield from lines


def _replace(state: State, character: Character, sheet: Sheet) -> Iterator[Event]:
    """The ledger stays as it is, as only it explains the points."""
    if changed := _changes(character.sheet, sheet):
        character.sheet = as_played(sheet)
        yield character.note(TABLE, f"{character.name}'s sheet is replaced: {', '.join(changed)}.")
    if sheet.player and character.party and character.player != (seat := seat_for(state, sheet.player)):
        character.player = seat
        yield character.note(TABLE, f"{character.name} is played by {state.players[seat].name}.", "seat")
    if as_filed(state, character).but(player="") != sheet.but(player=""):
        text = f"{character.name} keeps the points in the ledger, and not those on the new sheet."
        yield character.note(TABLE, text, secret=True)


def _numbers(sheet: Sheet) -> dict[str, int]:
    return {
        **{name: getattr(sheet, name.lower()) for name in (*ATTRIBUTES, INITIATIVE)},
        **sheet.skills,
        **{f"expertise with the {each.name}": each.expertise for each in sheet.weapons},
        **{f"speciality in the {each.name}": int(each.speciality) for each in sheet.weapons},
    }


def _changed_numbers(old: Sheet, new: Sheet) -> list[str]:
    was, now = _numbers(old), _numbers(new)
    pairs = {name: (was.get(name, 0), now.get(name, 0)) for name in was | now}
    return [f"{name} from {before} to {after}" for name, (before, after) in pairs.items() if before != after]


def _changes(old: Sheet, new: Sheet) -> list[str]:
    return [*(name for name in _WRITING if getattr(old, name) != getattr(new, name)), *_changed_numbers(old, new)]


def edit(state: State, seat: str, move: Edit) -> Rule[None]:
    character = state.character(move.who)
    old, new = character.sheet, as_played(sheet_for(state.book, move.sheet))
    if namesake(state, new.name, party=character.party) not in (None, character):
        raise BadInput(f"There is already a character called {new.name}.", "Choose another name.")
    if seat != REFEREE and character.veteran and (numbers := _changed_numbers(old, new)):
        # TW-EXPERT-melee-choice
        cause = f"After a character's first evening, only the referee can change {numbers[0]}."
        raise IllegalMove("TW-XP-lull", cause, "Buy levels in a lull, or ask the referee.")
    if not (changed := _changes(old, new)):
        raise BadInput("Nothing on the sheet has changed.", "Change something, or leave it.")
    character.sheet = new
    by = "the referee" if seat == REFEREE else "its player"
    yield character.note(TABLE, f"{old.name}'s sheet is changed by {by}: {', '.join(changed)}.")


def recast(state: State, seat: str, move: moves.Recast) -> Rule[None]:
    character = state.character(move.who)
    player = character.player
    if move.player is not None:
        player = seat_named(state, move.player) if move.player else None
    party = bool(move.player) or (character.party if move.party is None else move.party)
    if party != character.party:
        if namesake(state, character.name, party=party):
            raise BadInput(f"Someone else there is called {character.name}.", "Rename one of them first.")
        character.party, character.player = party, None
        yield Event(TABLE, f"{character.name} {'joins' if party else 'leaves'} the party.", {"kind": "reveal"})
    if party and player != character.player:
        character.player = player
        yield character.note(
            TABLE, f"{character.name} is played by {state.players[player].name if player else 'the referee'}."
        )


def discard(state: State, seat: str, move: moves.Discard) -> Rule[None]:
    for character in state.several(move.who):
        del state.characters[character.id]
        yield character.note(TABLE, f"{character.name} is removed from the campaign.", "gone")


def seat_player(state: State, seat: str, move: Seat) -> Rule[None]:
    id = yield from take_seat(state, move, TABLE)
    if move.character:
        character = namesake(state, move.character, party=True)
        character = character or bring_in(state, find(move.character, library().cast, "character"))
        yield from recast(state, seat, moves.Recast(who=character.id, player=id))
