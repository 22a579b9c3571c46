"""A tiny game for testing the engine: take turns to throw a die for points, each seat with one re-roll."""

from dataclasses import asdict, dataclass, field

from timescoop.engine.decisions import Decision, Group, Option
from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.game import Result
from timescoop.engine.requests import Call, Roll, Stake, count_at_least
from timescoop.engine.rerolls import Reroll, throw


@dataclass
class Score:
    due: str = "ann"
    points: dict = field(default_factory=lambda: {"ann": 0, "bob": 0})
    lucky: list = field(default_factory=lambda: ["ann", "bob"])
    secret: str | None = "under the mat"


def luck(seat):
    return Reroll(seat, seat, f"{seat}'s luck", "luck")


def first_reroll(choice):
    """The policy that spends a re-roll whenever one is offered."""
    return 1


class Race:
    """A throw scores 1 on `needed` or more, and 3 points win. Either seat may wave at any moment."""

    def __init__(self, needed=4):
        self.needed = needed

    def seats(self, state):
        return {"ann": "Ann", "bob": "Bob"}

    def copy(self, state):
        return Score(**asdict(state))

    def next_step(self, state):
        return None

    def decision(self, state, seat):
        if seat != state.due or self.result(state):
            return None
        menu = [Group("Nothing here", list), Option("Throw", "throw"), Option("Pass", "pass")]
        return Decision(seat, "Your go.", lambda: menu)

    def interjections(self, state, seat):
        return [] if self.result(state) else [Option("Wave", "wave")]

    def interjects(self, state, seat, move):
        return any(option.move == move for option in self.interjections(state, seat))

    def apply(self, state, seat, move):
        if move not in ("throw", "pass", "wave"):
            raise IllegalMove("moves", "There is no such move.")
        return self._carry_out(state, seat, move)

    def _carry_out(self, state, seat, move):
        yield Event(move, f"{seat}: {move}.")
        if move == "throw":
            roll = Roll(1, count_at_least(self.needed), "score", "to score", seat, f"{self.needed}+")
            stake = Stake(f"{seat} scores", seat, False, lambda end: end[0])
            scored, left = yield Call(throw, (roll, tuple(map(luck, state.lucky))), stake=stake)
            state.points[seat] += scored
            state.lucky = [each.seat for each in left]
        if move != "wave":
            state.due = "bob" if seat == "ann" else "ann"

    def view(self, state, seat):
        return Score(**{**asdict(state), "secret": None})

    def result(self, state):
        return next((Result(seat, "points", "3 points") for seat, points in state.points.items() if points >= 3), None)

    def read_move(self, move):
        return move["kind"]

    def write_move(self, move):
        return {"kind": move}

    def write_state(self, state):
        return asdict(state)

    def read_state(self, start, saved):
        return self.copy(Score(**saved))


def inlined(rule):
    """The same rule with every Call run in place, so that nothing is cached."""
    reply = None
    while True:
        try:
            request = rule.send(reply)
        except StopIteration as end:
            return end.value
        reply = (yield from inlined(request.run())) if isinstance(request, Call) else (yield request)
