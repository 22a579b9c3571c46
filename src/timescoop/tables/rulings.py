"""Each kind of wish: checking it, putting it in words, and carrying it out."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from timescoop.engine.errors import BadInput, IllegalMove
from timescoop.engine.events import REFEREE, SPECTATOR, Event, Modifier, Thrown
from timescoop.engine.forms import filled
from timescoop.engine.game import Result
from timescoop.engine.match import TABLE_RULE
from timescoop.engine.names import find, printable
from timescoop.engine.notation import Throw, read_faces, read_throw
from timescoop.engine.requests import Roll, total
from timescoop.tables.history import seen
from timescoop.tables.overruling import roll_again
from timescoop.tables.position import ANYONE
from timescoop.tables.rewinding import discreetly, go_back
from timescoop.tables.table import Draft, Table
from timescoop.tables.wishes import Amend, FreeRoll, Overrule, Rewind, Verdict, Wish


@dataclass(frozen=True, slots=True)
class Ruling:
    """`text` is fit for everyone to read. `carry_out` is given the authority to log it under, such as "Referee"."""

    text: str
    carry_out: Callable[[str, Draft], None]
    to: int | None = None
    throw: Throw | None = None


def ruling(table: Table, seat: str, wish: Wish) -> Ruling:
    """Raises a Refusal if it cannot be done, and changes nothing."""
    return _KINDS[type(wish)](table, seat, wish)


def _rewind(table: Table, seat: str, wish: Rewind) -> Ruling:
    history = table.history
    if wish.line is None:
        number = table.position.last.get(ANYONE if seat == REFEREE else seat)
    else:
        number = max(history.step_at(seat, wish.line), 0)
    if number is None or number == table.number:
        raise IllegalMove(TABLE_RULE, "There is nothing to go back over.", "Pick an earlier line of the log.")
    # Going back does not undo who sits where, or what was asked for.
    after = history.lines(SPECTATOR, history.length(SPECTATOR, number), most=20)
    following = [line for line in after if (line.facts or {}).get("kind") not in ("seat", "proposal")]
    text = f"Play goes back to just before “{following[0].text}”" if following else "The last move is taken back."

    def carry_out(authority: str, draft: Draft) -> None:
        with discreetly(table, seat, number, f"{authority}: {text}", draft):
            go_back(table, number, draft)
        # What was agreed is this far and no further.
        table.position.undo = None
        _leave_for_the_referee(table)

    return Ruling(text, carry_out, number)


def _amend(table: Table, seat: str, wish: Amend) -> Ruling:
    game, match = table.game, table.match
    if match.result:
        raise IllegalMove(TABLE_RULE, "The game is over.", "Go back to before its end first.")
    form, values = filled(game.forms(match.view(seat), table.content), wish.form, wish.values)

    def change(state: Any) -> list[Event]:
        return game.amend(state, form.id, values, table.content)

    # Tried on the seat's view, so that neither the words nor a refusal can give away a secret.
    told = [event.text for event in change(game.copy(match.view(seat))) if event.seen_by is None]

    def carry_out(authority: str, draft: Draft) -> None:
        def signed(state: Any) -> list[Event]:
            return [replace(event, text=f"{authority}: {event.text}") for event in change(state)]

        _acted(table, seat, draft)
        draft.events += match.amend(signed)
        if told:
            draft.moved |= set(table.names)
        if not match.result and not match.due():
            raise IllegalMove(TABLE_RULE, "After that change nobody could move.", "Make another, or end the game.")

    return Ruling(" ".join(told) or f"{form.subject}: a hidden change.", carry_out)


def _overrule(table: Table, seat: str, wish: Overrule) -> Ruling:
    history = table.history
    line = next(iter(history.lines(seat, wish.line - 1, most=1)), None) if wish.line else None
    if line is None or line.thrown is None:
        raise BadInput(f"Line {wish.line} of the log is not a roll.", "Give the number of a line that shows dice.")
    step = history.step(history.step_at(seat, wish.line - 1) + 1)
    event = seen(seat, step.events)[wish.line - history.length(seat, step.number - 1) - 1]
    if step.seat is None or (event["seen_by"] is not None and seat != REFEREE):
        raise IllegalMove(TABLE_RULE, "Only an open roll that a move led to can be overruled.", "Go back instead.")
    rolls = [each for each in step.events if each["thrown"]]
    which = next(index for index, each in enumerate(rolls) if each is event)
    faces = read_faces(wish.faces, len(line.thrown.faces), line.thrown.sides, line.thrown.marks)
    was, now = (" and ".join(each.words) for each in (line.thrown, replace(line.thrown, faces=faces)))
    told = (
        f"The {was} rolled for “{line.thrown.why}” becomes {now}" if event["seen_by"] is None else "A roll is changed"
    )
    text = f"{told}, and play goes on from there."

    def carry_out(authority: str, draft: Draft) -> None:
        with discreetly(table, seat, step.number - 1, f"{authority}: {text}", draft):
            roll_again(table, step, which, faces, draft)
        _acted(table, seat, draft, unseen=True)

    return Ruling(text, carry_out, step.number - 1)


def _free_roll(table: Table, seat: str, wish: FreeRoll) -> Ruling:
    throw = read_throw(wish.dice)
    typed = None if wish.faces is None else read_faces(wish.faces, throw.dice, throw.sides)
    why = printable(" ".join(wish.why.split()))
    what = f"{'hidden' if wish.hidden else 'free'} roll of {throw}"

    def carry_out(authority: str, draft: Draft) -> None:
        faces = typed or table.dice.throw(Roll(throw.dice, total, TABLE_RULE, why, sides=throw.sides))
        bonus = (Modifier(throw.bonus, "as asked", TABLE_RULE),) if throw.bonus else ()
        thrown = Thrown(faces, throw.sides, seat, why or "free roll", "", bonus, again=False, typed=bool(typed))
        text = f"{authority}: A {what}{why and f' ({why})'} comes to {sum(faces) + throw.bonus}."
        draft.events.append(Event(TABLE_RULE, text, {"kind": "roll"}, thrown, (seat,) if wish.hidden else None))
        _leave_for_the_referee(table)

    return Ruling(f"A {what}{f' ({why})' if why and not wish.hidden else ''} is made.", carry_out, throw=throw)


def _verdict(table: Table, seat: str, wish: Verdict) -> Ruling:
    if not table.is_contest:
        raise IllegalMove(TABLE_RULE, "Nobody wins this game, so it has no result.", "Leave it as it stands.")
    winner = None if wish.winner is None else find(wish.winner, {id: id for id in table.sides}, "side")
    text = f"The game is won by {table.names[winner]}." if winner else "The game is drawn."

    def carry_out(authority: str, draft: Draft) -> None:
        _acted(table, seat, draft)
        table.match.verdict = Result(winner, "referee" if seat == REFEREE else "agreement", f"{authority}: {text}")
        draft.note(table.match.verdict.text, "end")

    return Ruling(text, carry_out)


def _acted(table: Table, seat: str, draft: Draft, *, unseen: bool = False) -> None:
    """What took everyone's word to do takes everyone's to undo."""
    table.acted(seat, draft, unseen=unseen)
    table.position.undo = None


def _leave_for_the_referee(table: Table) -> None:
    """This step is no player's move, but the referee's undo takes it back."""
    table.position.last = {**table.position.last, ANYONE: table.number}


_KINDS: dict[type, Callable[[Table, str, Any], Ruling]] = {
    Rewind: _rewind,
    Amend: _amend,
    Overrule: _overrule,
    FreeRoll: _free_roll,
    Verdict: _verdict,
}
