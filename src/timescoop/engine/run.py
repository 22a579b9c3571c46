"""Drive one rule with real faces, pausing wherever a seat must choose, or throw real dice."""

from collections import deque
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, Generic, TypeVar, cast

from timescoop.engine.dice import Dice
from timescoop.engine.events import Event, Thrown
from timescoop.engine.fortune import judge
from timescoop.engine.names import capital
from timescoop.engine.odds import Policy, by_default, chance, odds_of
from timescoop.engine.records import record
from timescoop.engine.requests import Call, Choice, Faces, Roll, Rule, Stake

T = TypeVar("T")


@record
class Answer:
    """Faces or a pick, with the request that they met, so that a changed rule cannot misread them.

    `seen_by` is as in an Event.
    """

    met: str
    faces: Faces | None = None
    pick: int | None = None
    seen_by: tuple[str, ...] | None = None


class Diverged(Exception):
    """Saved answers no longer fit the rule's requests."""


@record
class Question:
    """An open Choice. Where something is at stake, `outlook(n)` is its chance after pick n, with no more re-rolls."""

    choice: Choice
    stake: Stake | None
    outlook: Callable[[int], Fraction]


def signature(request: Roll | Choice) -> str:
    """Enough of a request to tell whether a saved answer was given to it."""
    if isinstance(request, Roll):
        return f"{request.rule} {request.why} {request.dice}d{request.sides} {request.needs}"
    return f"{request.rule} {request.seat} {' | '.join(pick.label for pick in request.picks)}"


def privy(request: Roll | Choice) -> tuple[str, ...] | None:
    """The seats that know of a request and its answer, or None if everyone does."""
    if isinstance(request, Roll):
        return () if request.secret else None
    return (request.seat,)


class Run(Generic[T]):
    """A rule in progress. `earlier` answers are replayed first.

    It runs until it ends, asks a `question`, or comes to a `roll` that `is_typed` leaves to a person.
    """

    def __init__(
        self,
        rule: Rule[T],
        dice: Dice,
        earlier: Sequence[Answer] | None = None,
        is_typed: Callable[[Roll], object] | None = None,
    ) -> None:
        self.events: list[Event] = []
        self.question: Question | None = None
        self.roll: Roll | None = None
        self.result: T | None = None
        self._is_typed = is_typed
        self._dice = dice
        self._earlier = deque(earlier or ())
        self._resuming = earlier is not None
        self._given: list[tuple[Roll | Choice, Faces | int]] = []
        self._replies: list[Any] = []
        # The rules in progress, the outermost first: each with its Call, and how many replies came before it.
        self._open: list[tuple[Rule[Any], Call | None, int]] = [(rule, None, 0)]
        self._advance(None)
        if self._earlier:
            raise Diverged
        self._resuming = False

    @property
    def answers(self) -> list[Answer]:
        return [
            Answer(signature(request), pick=given, seen_by=privy(request))
            if isinstance(given, int)
            else Answer(signature(request), given, seen_by=privy(request))
            for request, given in self._given
        ]

    @property
    def asks(self) -> Roll | Choice | None:
        """The request that it is waiting on."""
        return self.question.choice if self.question else self.roll

    def throw(self, faces: Faces | None) -> None:
        """Answer the open roll and carry on. With None, the dice are thrown as usual."""
        assert self.roll is not None
        roll, self.roll = self.roll, None
        self._advance(self._reply(roll, faces or self._dice.throw(roll), typed=faces is not None))

    def pick(self, index: int) -> None:
        """Answer the open question and carry on."""
        assert self.question is not None
        choice, self.question = self.question.choice, None
        self._advance(self._reply(choice, index))

    def _advance(self, reply: Any) -> None:
        while self._open:
            try:
                request = self._open[-1][0].send(reply)
            except StopIteration as end:
                self._open.pop()
                reply = end.value
                continue
            reply = None
            if isinstance(request, Event):
                self.events.append(request)
            elif isinstance(request, Call):
                self._open.append((request.run(), request, len(self._replies)))
            elif self._earlier:
                reply = self._reply(request, self._recall(request))
            elif isinstance(request, Choice):
                self.question = self._ask(request)
                return
            elif self._resuming or (self._is_typed and self._is_typed(request)):
                self.roll = request
                return
            else:
                reply = self._reply(request, self._dice.throw(request), typed=request.given is not None)
        self.result = reply

    def _recall(self, request: Roll | Choice) -> Faces | int:
        answer = self._earlier.popleft()
        given = answer.faces if isinstance(request, Roll) else answer.pick
        if answer.met != signature(request) or given is None:
            raise Diverged
        return given

    def _reply(self, request: Roll | Choice, given: Faces | int, *, typed: bool = False) -> Any:
        if isinstance(request, Choice):
            reply = request.picks[cast(int, given)].value
        else:
            faces = cast(Faces, given)
            reply = request.read(faces)
            self.events.append(_logged(request, faces, reply, typed))
        self._given.append((request, given))
        self._replies.append(reply)
        return reply

    def _ask(self, choice: Choice) -> Question:
        for _, call, first in self._open:
            if call is not None and call.stake is not None:
                return _staked(call, call.stake, self._replies[first:], choice)
        return Question(choice, None, lambda index: Fraction(0))


def play(rule: Rule[T], dice: Dice, policy: Policy = by_default) -> T:
    """Run a rule to its end, with `policy` answering every Choice."""
    run = Run(rule, dice)
    while run.question is not None:
        run.pick(policy(run.question.choice))
    return cast(T, run.result)


def hurry(rule: Rule[T], dice: Dice) -> T:
    """As `play`, taking every default and keeping no log, for rules that are run thousands of times."""
    reply = None
    try:
        while True:
            request = rule.send(reply)
            if isinstance(request, Event):
                reply = None
            elif isinstance(request, Roll):
                reply = request.read(dice.throw(request))
            else:
                reply = request.picks[0].value if isinstance(request, Choice) else hurry(request.run(), dice)
    except StopIteration as end:
        return cast(T, end.value)


def _logged(roll: Roll, faces: Faces, outcome: Any, typed: bool) -> Event:
    thrown = Thrown(
        faces,
        roll.sides,
        roll.seat,
        roll.why,
        roll.needs,
        roll.modifiers,
        roll.again,
        roll.lot,
        typed,
        marks=roll.marks,
    )
    text = f"{capital(roll.why)}: {roll.says(outcome)}."
    return Event(roll.rule, text, thrown=thrown, seen_by=privy(roll), fortune=judge(roll, faces))


def _staked(call: Call, stake: Stake, replies: list[Any], choice: Choice) -> Question:
    outlook = _outlook(call, stake, replies, choice)
    if stake.lesser and len(set(map(outlook, range(len(choice.picks))))) == 1:
        return _staked(call, stake.lesser, replies, choice)
    return Question(choice, stake, outlook)


def _outlook(call: Call, stake: Stake, replies: list[Any], choice: Choice) -> Callable[[int], Fraction]:
    def after(index: int) -> Fraction:
        known = [*replies, choice.picks[index].value]
        return chance(odds_of(lambda: _resumed(call.run(), deque(known))), stake.chance)

    return after


def _resumed(rule: Rule[T], replies: deque[Any]) -> Rule[T]:
    """The rest of a rule, after the replies that it has already had."""
    reply = None
    while True:
        try:
            request = rule.send(reply)
        except StopIteration as end:
            return cast(T, end.value)
        if not replies:
            reply = yield request
        elif isinstance(request, Call):
            reply = yield from _resumed(request.run(), replies)
        else:
            reply = None if isinstance(request, Event) else replies.popleft()
