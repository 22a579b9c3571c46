"""A whole rule, with something changed about each of its rolls."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from timescoop.engine.events import Event
from timescoop.engine.requests import Faces, Request, Roll, Rule

T = TypeVar("T")


def secretly(rule: Rule[T]) -> Rule[T]:
    """Only the referee sees its rolls and its lines."""
    return _altered(rule, lambda roll: replace(roll, secret=True), lambda event: replace(event, seen_by=()))


def rolled_by(seat: str, rule: Rule[T], *, lot: bool = False) -> Rule[T]:
    """The seat throws whatever dice are nobody's yet. A `lot` is always left to the computer."""
    return _altered(rule, lambda roll: roll if roll.seat else replace(roll, seat=seat, lot=lot))


def with_faces(throws: Sequence[Faces], rule: Rule[T]) -> Rule[T]:
    """Its first rolls fall as these typed throws did."""
    left = iter(throws)
    return _altered(rule, lambda roll: replace(roll, given=next(left, None)))


def with_dice(rule: Rule[T]) -> Rule[tuple[T, Faces]]:
    """Its result, and every face that was thrown on the way."""
    reply, thrown = None, list[int]()
    while True:
        try:
            request: Request = rule.send(reply)
        except StopIteration as end:
            return end.value, tuple(thrown)
        if isinstance(request, Roll):
            faces = yield _for_its_faces(request)
            reply = request.read(faces)
            thrown += faces
        else:
            reply = yield request


def _for_its_faces(roll: Roll) -> Roll:
    return replace(roll, read=tuple, says=lambda faces: roll.says(roll.read(faces)), worth=None)


def for_good(rule: Rule[T]) -> Rule[T]:
    """Its lines count as revealing something, so it cannot be taken back unless the others agree."""
    return _altered(rule, lambda roll: roll, lambda event: replace(event, reveals=True))


def _altered(rule: Rule[T], roll: Callable[[Roll], Roll], event: Callable[[Event], Event] | None = None) -> Rule[T]:
    reply = None
    while True:
        try:
            request: Request = rule.send(reply)
        except StopIteration as end:
            result: T = end.value
            return result
        if isinstance(request, Roll):
            request = roll(request)
        elif event and isinstance(request, Event):
            request = event(request)
        reply = yield request
