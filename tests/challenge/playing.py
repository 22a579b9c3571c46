"""Games with dice that a test names, symbol by symbol."""

from collections import deque

from timescoop.challenge import typed
from timescoop.challenge.game import CHALLENGE
from timescoop.challenge.state import SEAT
from timescoop.engine.match import Match


class Named:
    """Each throw is its symbols, such as "science running", or for a lot a word of what is drawn."""

    def __init__(self):
        self.left = deque()

    def throw(self, roll):
        assert self.left, f"The rules ask for {roll.dice} for '{roll.why}', and the script has run out."
        wanted = self.left.popleft()
        if roll.lot:
            return (next(face for face in range(1, roll.sides + 1) if wanted in roll.says(face)),)
        assert len(wanted.split()) == roll.dice, f"{roll.why}: {roll.dice} are rolled, not '{wanted}'."
        return tuple(roll.marks.faces.index(symbol) + 1 for symbol in wanted.split())


class Playing:
    def __init__(self, state, *throws):
        self.dice = Named()
        self.dice.left += throws
        self.match = Match(CHALLENGE, state, self.dice)
        self.events = self.match.settle()

    @property
    def state(self):
        return self.match.state

    def play(self, kind, *throws, **fields):
        self.dice.left += throws
        self.events = self.match.play(SEAT, self.match.read_move({"kind": kind, **fields}))
        assert not self.dice.left, f"Not rolled: {self.dice.left}"
        return self

    def icon(self, kind, name=""):
        return next(held.id for held in self.state.icons(kind) if name in held.name)

    @property
    def showing(self):
        return " ".join(f"{colour}:{symbol}" for colour, symbol in self.state.dice)

    @property
    def labels(self):
        return [option.label for option in self.match.decision(SEAT).options()]

    @property
    def rules(self):
        return [event.rule for event in self.events if not event.thrown]

    @property
    def ended_by(self):
        return self.match.result and self.match.result.ended_by


def rolled(showing, need, **table):
    """One Challenge with its dice on the table, written as "black:science green:running"."""
    dice = showing.split()
    return Playing(typed.Table(need, **table).rolling([die.split(":")[0] for die in dice], dice))


def gathering(dice, need="science", focuses=(), daleks=0, **table):
    return Playing(typed.Table(need, **table).gathering(dice, focuses, daleks))


def begun(*throws, content=(), **request):
    return Playing(CHALLENGE.start(CHALLENGE.prepare(request, content)), *throws)
