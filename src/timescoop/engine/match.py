"""One game in progress: moves go in, events come out, and it can be saved at any pause."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any, Generic

from pydantic_core import to_jsonable_python

from timescoop.engine.decisions import Decision, Option, Reply, Typed
from timescoop.engine.dice import Dice
from timescoop.engine.errors import BadInput, IllegalMove, NotYourTurn, Refusal
from timescoop.engine.events import Event
from timescoop.engine.game import Game, Json, Result, State
from timescoop.engine.names import capital
from timescoop.engine.notation import Throw, read_faces
from timescoop.engine.patches import diff, patched
from timescoop.engine.requests import Roll, Rule
from timescoop.engine.run import Answer, Diverged, Question, Run, privy, signature

TABLE_RULE = "table"


@dataclass(slots=True)
class _Pending(Generic[State]):
    """A step that has begun. With no seat it is one that runs by itself.

    It changes a `working` copy of the state. So many of its events have been `logged` already.
    """

    seat: str | None
    move: Any
    working: State
    run: Run[None]
    logged: int = 0
    typist: str | None = None


def _ask_always(view: Any, question: Question) -> int | None:
    return None


def shown_state(game: Game[State], start: State, saved: Json) -> State:
    """The state at a saved pause, half-made move and all. No rule is run."""
    pending = saved["pending"]
    return game.read_state(start, patched(saved["state"], pending["working"]) if pending else saved["state"])


def saved_result(game: Game[State], state: State, saved: Json) -> Result | None:
    """The result at a saved pause, given its `shown_state`."""
    if saved["verdict"]:
        return Result(**saved["verdict"])
    return None if saved["pending"] else game.result(state)


def read_answers(pending: Json) -> list[Answer]:
    return [Answer(each["met"], each["faces"] and tuple(each["faces"]), each["pick"]) for each in pending["answers"]]


class Match(Generic[State]):
    """A state, its dice, and the step that waits on a person, if any. Call `settle` once to begin.

    `answer_for` may answer a question on a seat's behalf, given that seat's view; None leaves it open.
    `typist` names the seat that throws real dice for a roll, if one does. A `verdict` ends the game from outside
    its rules.
    """

    def __init__(
        self,
        game: Game[State],
        state: State,
        dice: Dice,
        answer_for: Callable[[State, Question], int | None] = _ask_always,
        typist: Callable[[Roll], str | None] | None = None,
    ) -> None:
        self.game = game
        self.dice = dice
        self.answer_for = answer_for
        self.typist = typist
        self.verdict: Result | None = None
        self.decisions = 0
        self._settled = state
        self._pending: _Pending[State] | None = None
        # Interjections that were made while a step was pending.
        self._waiting: list[tuple[str, Any]] = []
        self._decided: tuple[State | None, dict[str, Decision | None]] = None, {}

    @property
    def state(self) -> State:
        return self._pending.working if self._pending else self._settled

    @property
    def question(self) -> Question | None:
        return self._pending.run.question if self._pending else None

    @property
    def roll(self) -> Roll | None:
        """The roll that waits for real dice."""
        return self._pending.run.roll if self._pending else None

    @property
    def result(self) -> Result | None:
        return self.verdict or (None if self._pending else self.game.result(self._settled))

    def view(self, seat: str) -> State:
        return self.game.view(self.state, seat)

    def due(self) -> list[str]:
        """The seats that have a decision. A typist need not be one of the game's own."""
        typist = self._pending and self._pending.typist
        seats = [typist] if typist else self.game.seats(self.state)
        return [seat for seat in seats if self.decision(seat)]

    def decision(self, seat: str) -> Decision | None:
        if self.verdict:
            return None
        if self._pending and (roll := self.roll):
            prompt = f"{capital(roll.why)}: roll {roll.dice if roll.marks else Throw(roll.dice, roll.sides)}."
            asked = Decision(seat, prompt, lambda: [Option("Roll for me", Typed())], roll=roll)
            return asked if self._pending.typist == seat else None
        question = self.question
        if question is None:
            return self.game.decision(self.view(seat), seat) if self._pending else self._settled_decision(seat)
        if question.choice.seat != seat:
            return None
        options = [Option(pick.label, Reply(index)) for index, pick in enumerate(question.choice.picks)]
        return Decision(seat, question.choice.prompt, lambda: options, question)

    def interjections(self, seat: str) -> list[Option]:
        offered = () if self.verdict else self.game.interjections(self.view(seat), seat)
        return [option for option in offered if (seat, option.move) not in self._waiting]

    def play(self, seat: str, move: Any) -> list[Event]:
        """Make a move and run on to the next decision. A refused move changes nothing."""
        if self.result or (self.decision(seat) is None and not self._interjects(seat, move)):
            raise self.out_of_turn()
        if isinstance(move, Reply):
            self._reply(move)
        elif isinstance(move, Typed):
            self._type(move)
        elif self._pending is None:
            self._begin(seat, move)
        elif self._interjects(seat, move):
            self._waiting.append((seat, move))
        elif self.roll:
            raise IllegalMove(TABLE_RULE, "A roll is waiting for your dice.", "Type them in, or have them rolled.")
        else:
            raise IllegalMove(TABLE_RULE, "A question is waiting for your answer.", "Pick one of its options first.")
        return self.settle()

    def out_of_turn(self) -> NotYourTurn:
        if self.result is not None:
            return NotYourTurn("The game is over.", "Start a new one.")
        if self.roll:
            return NotYourTurn("Someone else's real dice are awaited.", "Wait for them, or have that move taken back.")
        return NotYourTurn("It is not your decision.", "Wait for the other side.")

    def settle(self) -> list[Event]:
        """Run every step that needs nobody, until a decision is due or the game is over."""
        events: list[Event] = []
        while self._pending or self._take_waiting(events) or self._take_step():
            assert self._pending is not None
            pending, run = self._pending, self._pending.run
            while run.question and (pick := self._answer(run.question)) is not None:
                run.pick(pick)
            events += run.events[pending.logged :]
            pending.logged = len(run.events)
            pending.typist = self._typist_of(run.roll) if run.roll else None
            if run.asks:
                break
            self._settled, self._pending = pending.working, None
        return events

    def read_move(self, move: Json) -> Any:
        if move.get("kind") == "dice":
            return _typed(move)
        if move.get("kind") != "reply":
            return self.game.read_move(move)
        if type(move.get("pick")) is not int:
            raise BadInput("A reply needs a whole number in 'pick'.", "Send one of the options' moves as it stands.")
        return Reply(move["pick"])

    def write_move(self, move: Any) -> Json:
        return asdict(move) if isinstance(move, Reply | Typed) else self.game.write_move(move)

    def save(self) -> Json:
        """Everything but the dice, as JSON."""
        saved: Json = {
            "state": self.game.write_state(self._settled),
            "decisions": self.decisions,
            "waiting": [[seat, self.write_move(move)] for seat, move in self._waiting],
            "pending": None,
            "verdict": self.verdict and asdict(self.verdict),
        }
        if self._pending and self._pending.run.asks:
            saved["pending"] = {
                "seat": self._pending.seat,
                "move": self.write_move(self._pending.move) if self._pending.seat else None,
                "answers": to_jsonable_python(self._pending.run.answers),
                "asks": signature(self._pending.run.asks),
                "seen_by": to_jsonable_python(privy(self._pending.run.asks)),
                "typist": self._pending.typist,
                "working": diff(saved["state"], self.game.write_state(self._pending.working)),
            }
        return saved

    def amend(self, change: Callable[[State], list[Event]]) -> list[Event]:
        """Change the state from outside the rules.

        A half-made move is played again from the changed state. It goes on if that leaves just the change that was
        asked for, and otherwise returns to its start.
        """
        saved = self.save()
        state, meant = self.game.copy(self._settled), self.game.copy(self.state)
        events = change(state)
        if self._pending:
            change(meant)
        events += self.restore({**saved, "state": self.game.write_state(state)}, meant)
        return events if self._pending else events + self.settle()

    def restore(self, saved: Json, meant: State | None = None) -> list[Event]:
        """Return to a saved pause. There are events only if a step that was waiting has had to start again.

        It has to if the rules no longer ask what they did, or if it no longer leads to the state that is `meant`.
        """
        self.verdict = saved["verdict"] and Result(**saved["verdict"])
        self._settled = self.game.read_state(self._settled, saved["state"])
        self._waiting = [(seat, self.read_move(move)) for seat, move in saved["waiting"]]
        self._pending = None
        try:
            if saved["pending"]:
                self._resume(saved["pending"], meant)
        except (Diverged, Refusal):
            self._pending = None
            what_has = "The rules have" if meant is None else "The table has"
            note = Event(TABLE_RULE, f"{what_has} changed since the last move began, so it returns to its start.")
            return [note, *self.settle()]
        finally:
            self.decisions = saved["decisions"]
        return []

    def _settled_decision(self, seat: str) -> Decision | None:
        """Worked out once, since every step makes a new state."""
        if self._decided[0] is not self._settled:
            self._decided = self._settled, {}
        known = self._decided[1]
        if seat not in known:
            known[seat] = self.game.decision(self.view(seat), seat)
        return known[seat]

    def _resume(self, saved: Json, meant: State | None) -> None:
        earlier = read_answers(saved)
        if saved["seat"]:
            self._begin(saved["seat"], self.read_move(saved["move"]), earlier)
        else:
            self._take_step(earlier)
        if not self._pending or not self._pending.run.asks or signature(self._pending.run.asks) != saved["asks"]:
            raise Diverged
        if meant is not None and self.game.write_state(meant) != self.game.write_state(self._pending.working):
            raise Diverged
        self._pending.logged, self._pending.typist = len(self._pending.run.events), saved["typist"]

    def _typist_of(self, roll: Roll) -> str | None:
        return None if self.typist is None or roll.secret or roll.lot or roll.given else self.typist(roll)

    def _run(self, rule: Rule[None], earlier: list[Answer] | None) -> Run[None]:
        return Run(rule, self.dice, earlier, self.typist and self._typist_of)

    def _type(self, typed: Typed) -> None:
        if not self._pending or not (roll := self.roll):
            raise IllegalMove(TABLE_RULE, "No roll is waiting for dice.", "Pick one of the options on offer.")
        faces = None if typed.faces is None else read_faces(typed.faces, roll.dice, roll.sides, roll.marks)
        self._pending.run.throw(faces)

    def _interjects(self, seat: str, move: Any) -> bool:
        if self.verdict or isinstance(move, Reply | Typed) or (seat, move) in self._waiting:
            return False
        return self.game.interjects(self.view(seat), seat, move)

    def _answer(self, question: Question) -> int | None:
        return self.answer_for(self.view(question.choice.seat), question)

    def _reply(self, reply: Reply) -> None:
        if not self._pending or not self.question:
            raise IllegalMove(TABLE_RULE, "No question is waiting for a reply.", "Make a move instead.")
        count = len(self.question.choice.picks)
        if not 0 <= reply.pick < count:
            raise IllegalMove(TABLE_RULE, "The question has no such option.", f"Pick from 0 to {count - 1}.")
        self._pending.run.pick(reply.pick)

    def _begin(self, seat: str, move: Any, earlier: list[Answer] | None = None) -> None:
        working = self.game.copy(self._settled)
        self._pending = _Pending(seat, move, working, self._run(self.game.apply(working, seat, move), earlier))
        self.decisions += 1

    def _take_waiting(self, events: list[Event]) -> bool:
        while self._waiting:
            seat, move = self._waiting.pop(0)
            text = "The move that was waiting for a gap is no longer possible."
            try:
                if self._interjects(seat, move):
                    self._begin(seat, move)
                    return True
            except Refusal as refusal:
                text += f" {refusal}"
            events.append(Event(TABLE_RULE, text, seen_by=(seat,)))
        return False

    def _take_step(self, earlier: list[Answer] | None = None) -> bool:
        step = self.game.next_step(self._settled)
        if step is None:
            return False
        working = self.game.copy(self._settled)
        self._pending = _Pending(None, None, working, self._run(step(working), earlier))
        return True


def _typed(move: Json) -> Typed:
    faces = move.get("faces")
    if move.keys() <= {"kind", "faces"}:
        if faces is None or isinstance(faces, str):
            return Typed(faces)
        if isinstance(faces, list | tuple) and all(type(face) is int for face in faces):
            return Typed(tuple(faces))
    raise BadInput("The dice cannot be read.", 'Send them as {"kind": "dice", "faces": [3, 5]}.')
