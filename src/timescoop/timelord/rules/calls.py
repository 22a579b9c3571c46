"""Rolls that the referee calls for, and what hangs on them."""

from dataclasses import replace

from timescoop.campaign.moves import Dismiss, RollIt
from timescoop.engine.altering import with_faces
from timescoop.engine.errors import BadInput, IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.notation import read_faces
from timescoop.engine.requests import Faces, Roll, Rule
from timescoop.timelord import moves
from timescoop.timelord.rules import abilities, hazards, treatment
from timescoop.timelord.rules.difference import Sum, above, beat, dice_matter, difficulty_of, needs, result_of, roll_for
from timescoop.timelord.rules.ground import ground
from timescoop.timelord.rules.health import need_awake
from timescoop.timelord.rules.sight import about, concerning, is_seen
from timescoop.timelord.schema.sheet import MOST_ITEMS
from timescoop.timelord.state import Called, Character, Sequel, State

# The abilities that build or mend a gadget.
TINKERING = ("MacGuffin", "Electronics", "Mechanics", "Engineering", "Robotics", "Cybernetics", "TARDIS", "Transmat")


def sides(state: State, character: Character, terms: moves.Terms, ability: str) -> tuple[Sum, Sum | None]:
    """The character's total, and in a contest, the difficulty. Raises IllegalMove if they cannot try."""
    need_awake(character)
    mine = abilities.total(state, character, ability, terms.also, supplied=terms.supplied, electronic=terms.electronic)
    return mine, abilities.contest(state, character, ability, state.character(terms.against)) if terms.against else None


def call_for(state: State, seat: str, move: moves.CallFor) -> Rule[None]:
    """Of several, those who cannot try are left out."""
    called = state.several(move.who)
    name, _ = abilities.ability_named(move.ability, called)
    for each in move.also:
        abilities.ability_named(each, called)
    if move.difficulty is None and move.against is None:
        raise BadInput("The roll has no difficulty.", "Give one from 0 to 10, or an opponent in 'against'.")
    hidden = move.hidden or bool(move.against and not is_seen(state, state.character(move.against)))
    sequel = Sequel("pockets", move.why) if name == "Resourceful Pockets" else None
    calls, refusals = [], []
    for character in called:
        try:
            mine, theirs = sides(state, character, move, name)
            need_free(state, character)
        except IllegalMove as refusal:
            refusals.append(refusal)
            continue
        # In a contest, a difficulty is a hindrance on top.
        extra = difficulty_of(move.difficulty or 0)
        difficulty = theirs.plus(*extra.terms[0]) if theirs else extra
        calls.append((character, Called(name, mine.terms, difficulty.terms, move.why, hidden, move.always, sequel)))
    if not calls:
        raise refusals[0]
    for character, call in calls:
        yield from open_call(state, character, call)


def need_free(state: State, character: Character) -> None:
    call = state.calls.get(character.id)
    if call and call.sequel and not call.done:
        cause = f"{character.name} has still to roll for {call.why or call.ability}."
        raise IllegalMove("TL-TURN-one-action", cause, "Roll that first, or dismiss it.")


def open_call(state: State, character: Character, call: Called, *, waits: bool = False) -> Rule[None]:
    """An open test that dice cannot change is settled at once, unless it `waits`."""
    need_free(state, character)
    state.calls.pop(character.id, None)
    state.calls[character.id] = call
    mine, theirs = Sum(*call.total), Sum(*call.difficulty)
    if waits or call.hidden or call.always or dice_matter(theirs.total - mine.total):
        against = "at a hidden difficulty" if call.hidden else f"needing {needs(theirs.total - mine.total)}"
        text = f"{character.name} is to try {_subject(call)}, {against}."
        yield about(state, character, "TL-TEST-secret" if call.hidden else "TL-TEST-difficulty", text, "call")
    else:
        yield from _make(state, character, call, None)


def _subject(call: Called) -> str:
    return f"{call.ability} ({call.why})" if call.why else call.ability


def _call_of(state: State, character: Character, *, done: bool) -> Called:
    call = state.calls.get(character.id)
    if call is None or call.done != done:
        cause = f"{character.name} has {'made no roll' if done else 'no roll to make'}."
        raise IllegalMove("TL-TEST-difficulty", cause, "Wait for the referee to call for one.")
    return call


def roll(state: State, seat: str, move: RollIt) -> Rule[None]:
    character = state.character(move.who)
    call = _call_of(state, character, done=False)
    return _make(state, character, call, None if move.dice is None else read_faces(move.dice, 2, 6))


def _make(state: State, character: Character, call: Called, given: Faces | None) -> Rule[None]:
    tried = with_faces([given] if given else [], _try(character, call, always=call.always or given is not None))
    faces, success = yield from concerning(state, character, tried)
    state.calls[character.id] = replace(call, done=True, dice=faces, success=success)
    if call.sequel:
        yield from _follow(state, character, call.sequel, success)


def _try(character: Character, call: Called, *, always: bool) -> Rule[tuple[Faces, bool]]:
    mine, theirs, why = Sum(*call.total), Sum(*call.difficulty), f"{character.name} tries {_subject(call)}"
    gap = theirs.total - mine.total
    passes = above(gap)
    if call.hidden:
        # TL-TEST-secret: dice are thrown even on a sure thing, or that would give the difficulty away.
        shown = Roll(2, tuple, "TL-TEST-secret", why, says=lambda got: f"a difference of {result_of(got)}", worth=None)
        faces: Faces = yield shown
        outcome = "a success" if passes(faces) else "a failure"
        yield Event("TL-TEST-secret", f"That is {outcome}: {mine} against {theirs}.", seen_by=())
    elif always or dice_matter(gap):
        rule = "TL-TEST-beat" if gap >= 0 else "TL-TEST-show-roll"
        thrown = roll_for(mine, theirs, rule, why, tuple, lambda got: "a success" if passes(got) else "a failure")
        faces = yield replace(thrown, worth=passes)
    else:
        return (), (yield from beat(mine, theirs, "TL-TEST-automatic" if gap < 0 else "TL-TEST-beat", why))
    return faces, passes(faces)


def _follow(state: State, character: Character, sequel: Sequel, success: bool) -> Rule[None]:
    if sequel.kind == "fall" and not success:
        yield from hazards.hit_the_ground(state, character, sequel.wounds)
    elif sequel.kind == "charge" and success and sequel.subject in ground(state).areas:
        yield from hazards.explode(state, sequel.subject, sequel.wounds, sequel.zones)
    elif sequel.kind == "charge":
        yield about(state, character, "TL-BLAST-placed", f"{character.name}'s charge fails to go off.")
    elif sequel.kind == "pockets" and success:
        item = sequel.subject or "something useful"
        character.sheet = character.sheet.but(items=(*character.sheet.items, item)[:MOST_ITEMS])
        yield about(state, character, "TL-SPECIAL-resourceful-pockets", f"{character.name} finds {item} in a pocket.")
    elif sequel.kind in ("first-aid", "medicine"):
        yield from treatment.finish(state, character, sequel, success)


def may_thump(character: Character, call: Called) -> bool:
    """TL-RULING-3: once, at the same difficulty."""
    failed = call.done and call.success is False and call.ability in TINKERING
    return failed and not character.out and character.sheet.special("Bench-thumping") > 0


def thump(state: State, seat: str, move: moves.Thump) -> Rule[None]:
    character, rule = state.character(move.who), "TL-SPECIAL-bench-thumping"
    call = _call_of(state, character, done=True)
    if not may_thump(character, call) or (call.hidden and seat == character.player):
        cause = "Bench-thumping is one second try, for someone who has it and is known to have failed to build or mend."
        raise IllegalMove(rule, cause, "Try the work itself first.")
    sheet = character.sheet
    total = ((sheet.control, "Control", "TL-ABILITY-common"), (sheet.special("Bench-thumping"), "Bench-thumping", rule))
    return open_call(state, character, Called("Bench-thumping", total, call.difficulty, call.why, call.hidden))


def tell(state: State, seat: str, move: moves.Tell) -> Rule[None]:
    character = state.character(move.who)
    call = _call_of(state, character, done=True)
    # The number is told, but not whose it was.
    state.calls[character.id] = replace(call, hidden=False, difficulty=difficulty_of(Sum(*call.difficulty).total).terms)
    text = f"{character.name} {'succeeded' if call.success else 'failed'} at {_subject(call)}."
    yield replace(about(state, character, "TL-TEST-secret", text, "reveal"), reveals=True)


def dismiss(state: State, seat: str, move: Dismiss) -> Rule[None]:
    for character in state.several(move.who):
        call = state.calls.pop(character.id, None)
        if call and not call.done:
            yield about(state, character, "TL-TEST-difficulty", f"{character.name} need not try {_subject(call)}.")


def treat(state: State, seat: str, move: moves.Treat) -> Rule[None]:
    healer, patient = state.character(move.who), state.character(move.patient)
    need_awake(healer)
    treatment.check(state, seat, healer, patient, move)
    if move.how == "antidote":
        return treatment.give_antidote(state, healer, patient)
    return open_call(state, healer, treatment.call(state, healer, patient, move.how), waits=True)
