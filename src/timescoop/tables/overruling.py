"""Giving a roll other faces, after it has been thrown."""

from collections import deque
from dataclasses import replace

from pydantic import TypeAdapter

from timescoop.engine.decisions import Typed
from timescoop.engine.dice import Dice
from timescoop.engine.errors import IllegalMove, Refusal
from timescoop.engine.events import Thrown
from timescoop.engine.match import TABLE_RULE
from timescoop.engine.requests import Faces, Roll
from timescoop.tables.rewinding import go_back
from timescoop.tables.store import Step
from timescoop.tables.table import Draft, Table


def roll_again(table: Table, step: Step, which: int, faces: Faces, draft: Draft) -> None:
    """Play a step's move again with other faces for one of its throws. The rest fall as before, where they fit."""
    assert step.seat
    assert step.move
    throws = [TypeAdapter(Thrown).validate_python(event["thrown"]) for event in step.events if event["thrown"]]
    throws[which] = replace(throws[which], faces=faces, typed=True, overruled=True)
    match, typist = table.match, table.match.typist
    again = match.dice = _Again(throws, table.dice)
    match.typist = lambda roll: None if again.fits(roll) or typist is None else typist(roll)
    try:
        go_back(table, step.number - 1 if step.back_to is None else step.back_to, draft)
        table.position.flagged = [*table.position.flagged, *table.history.position(step.number).flagged]
        move = match.read_move(step.move)
        move = Typed() if isinstance(move, Typed) else move
        events = match.play(step.seat, move)
    except Refusal:
        events = []
    finally:
        match.dice, match.typist = table.dice, typist
        again.left.clear()
    if again.used <= which:
        raise IllegalMove(TABLE_RULE, "That move no longer leads to that roll.", "Go back to before it instead.")
    rolled = [index for index, event in enumerate(events) if event.thrown]
    for index, earlier in zip(rolled, throws[: again.used], strict=False):
        thrown = events[index].thrown
        thrown = thrown and replace(thrown, typed=earlier.typed, overruled=earlier.overruled)
        events[index] = replace(events[index], thrown=thrown)
    table.played(step.seat, move, events, draft)


class _Again:
    """Earlier throws, for as long as the rules ask for the same ones."""

    def __init__(self, throws: list[Thrown], then: Dice) -> None:
        self.left, self.used, self._then = deque(throws), 0, then

    def fits(self, roll: Roll) -> bool:
        was = self.left[0] if self.left else None
        if was and (was.why, was.seat, was.sides, len(was.faces)) != (roll.why, roll.seat, roll.sides, roll.dice):
            self.left.clear()
        return bool(self.left)

    def throw(self, roll: Roll) -> Faces:
        if not self.fits(roll):
            return self._then.throw(roll)
        self.used += 1
        return tuple(self.left.popleft().faces)
