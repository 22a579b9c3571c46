"""One game with its seats. Every change is a step, and is saved before anyone is told of it."""

import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic_core import to_jsonable_python

from timescoop.engine.asking import answer_unasked, default_asks
from timescoop.engine.content_files import Sources
from timescoop.engine.decisions import Reply, Typed
from timescoop.engine.dice import SeededDice
from timescoop.engine.errors import BadInput
from timescoop.engine.events import REFEREE, SPECTATOR, Event
from timescoop.engine.game import Game, Json, When
from timescoop.engine.match import TABLE_RULE, Match
from timescoop.engine.names import find
from timescoop.engine.requests import Roll
from timescoop.engine.run import Question
from timescoop.tables.errors import NotAllowed, Stale, reading_a_save
from timescoop.tables.history import History, counted, written
from timescoop.tables.position import ANYONE, GUEST, NOBODY, Position, Sitter, Undo
from timescoop.tables.redrawing import redraw
from timescoop.tables.shapes import SeatView, Summary
from timescoop.tables.store import Record, Step, Store


@dataclass(slots=True)
class Draft:
    """A step in the making. `moved` are the seats whose `seq` it uses up, besides those whose decision it replaces."""

    moved: set[str] = field(default_factory=set)
    events: list[Event] = field(default_factory=list)
    seat: str | None = None
    move: Json | None = None
    back_to: int | None = None

    def note(self, text: str, kind: str = "table", seen_by: tuple[str, ...] | None = None) -> None:
        self.events.append(Event(TABLE_RULE, text, {"kind": kind}, seen_by=seen_by))


class Table:
    """Safe to use from several threads: read it inside `current`, and alter it inside `change`."""

    def __init__(self, store: Store, game: Game[Any], record: Record, content: Sources = ()) -> None:
        self.id, self.store, self.game, self.record, self.content = record.id, store, game, record, content
        self.start = game.start(record.setup)
        self.dice = SeededDice(0)
        self.match = Match(game, self.start, self.dice, self._answer_for, self._typist)
        self.number = -1
        self.position = Position(match={}, seed="0", seats={})
        self.prompts: dict[str, str] = {}
        self._saved: Json = {}
        self._latest: Step | None = None
        self._lock, self._held = threading.RLock(), False

    def begin(self, seats: dict[str, Sitter], seed: int) -> None:
        """Start the game, and put it in the store."""
        self.dice.seed, self.position.seats = seed, seats
        with self.change() as draft:
            draft.events += self.match.settle()

    @contextmanager
    def current(self) -> Iterator[None]:
        """Hold the table still, as the store has it: another server or a command may have changed that."""
        with self._lock:
            held = self._held
            if not held:
                number, name = self.store.head(self.id)
                if name != self.record.name:
                    self.record = replace(self.record, name=name)
                if number != self.number:
                    self._load(number)
            self._held = True
            try:
                yield
            finally:
                self._held = held

    @contextmanager
    def change(self, seat: str | None = None) -> Iterator[Draft]:
        """Let the match and the position change, and commit them. If anything fails, both are as they were."""
        before, draft = self.position, Draft({seat} if seat else set())
        self.position = before.model_copy()
        try:
            yield draft
            self._commit(draft, before)
        except BaseException:
            self.position = before
            if self.number >= 0:
                self._restore()
            raise

    @property
    def history(self) -> History:
        return History(self.store, self.id, self.number, self._latest)

    @property
    def names(self) -> dict[str, str]:
        """The game's seats, and the referee's once it is taken."""
        names = dict(self.game.seats(self.match.state))
        if REFEREE in self.position.seats and self.sitter(REFEREE).player != NOBODY:
            names.setdefault(REFEREE, "Referee")
        return names

    @property
    def is_contest(self) -> bool:
        return self.game.is_contest(self.start)

    @property
    def sides(self) -> list[str]:
        """The seats that could win."""
        seats = self.names if self.is_contest else ()
        return [seat for seat in seats if seat != REFEREE and seat not in self.position.conceded]

    def sitter(self, seat: str) -> Sitter:
        """Someone who joins a game in progress is sent a link, like any guest."""
        return self.position.seats.get(seat) or Sitter(player=GUEST)

    def is_person(self, seat: str) -> bool:
        """Whether a person plays the seat. The computer tidies up after one that has conceded."""
        return seat != SPECTATOR and self.sitter(seat).is_person and seat not in self.position.conceded

    def seats(self) -> list[SeatView]:
        return [
            SeatView(id=id, name=name, player=self.sitter(id).player, conceded=id in self.position.conceded)
            for id, name in self.names.items()
        ]

    def summary(self) -> Summary:
        title, progress = self.game.headline(self.match.view(SPECTATOR))
        return Summary(title=title, progress=progress, seats=self.seats(), result=self.match.result)

    def seq(self, seat: str) -> int:
        return self.position.seqs.get(seat, 0)

    def asks(self, seat: str) -> dict[str, When]:
        return {**default_asks(self.game), **self.sitter(seat).asks}

    def topic(self, name: str) -> str:
        return find(name, {topic.id: topic.id for topic in self.game.topics}, "topic")

    def need_to_play(self, seat: str, seq: int | None = None) -> None:
        if seq is not None and seq != self.seq(seat):
            cause = "The game has moved on since that move was chosen, so it was not played."
            raise Stale(cause, f"Look again, and answer with seq {self.seq(seat)}.")
        if seat == SPECTATOR:
            raise NotAllowed("A spectator can only watch.", "Ask the host for a seat's link.")
        if not self.sitter(seat).is_person:
            raise NotAllowed("The computer is playing this seat.", "Ask the host to hand it back.")

    def play(self, seat: str, seq: int, move: Json, ask: Collection[str] = ()) -> None:
        """`ask` names topics that the seat wants to be asked about during this move, whatever its settings."""
        with self.current():
            self.need_to_play(seat, seq)
            try:
                read = self.match.read_move(move)
            except BadInput as error:
                raise (error if seat in self.prompts else self.match.out_of_turn()) from None
            flagged = [(seat, self.topic(name)) for name in ask]
            with self.change(seat) as draft:
                position = self.position
                continues = isinstance(read, Reply | Typed) or self.match.question or self.match.roll
                position.flagged = [*(position.flagged if continues else ()), *flagged]
                position.undo = position.undo if continues else Undo(seat=seat, to=self.number)
                events = self.match.play(seat, read)
                self.acted(seat, draft, unseen=seat == REFEREE and all(each.seen_by == () for each in events))
                self.played(seat, read, events, draft)

    def acted(self, seat: str, draft: Draft, *, unseen: bool = False) -> None:
        """A person has changed the game: this is where to go back to, and what was proposed no longer fits.

        After a change that is `unseen`, the proposal stands, as its lapsing would give the change away.
        """
        self.position.last = {**self.position.last, seat: self.number, ANYONE: self.number}
        if not unseen:
            self.drop_proposal(draft)

    def played(self, seat: str, move: Any, events: list[Event], draft: Draft) -> None:
        draft.seat, draft.move = seat, self.match.write_move(move)
        draft.events += events
        if any(event.thrown or event.reveals for event in events) or self.match.result:
            self.position.undo = None

    def drop_proposal(self, draft: Draft) -> None:
        if self.position.proposal:
            self.position.proposal = None
            draft.note("The proposal lapses, as play has gone on.", "proposal")

    def _commit(self, draft: Draft, before: Position) -> None:
        match, position = self.match, self.position
        prompts = self._prompts()
        moved = draft.moved | {seat for seat, prompt in self.prompts.items() if prompts.get(seat) != prompt}
        events = to_jsonable_python([written(event) for event in draft.events])
        summary = self.summary()
        position.progress = summary.progress
        position.match, position.seed, position.throws = match.save(), str(self.dice.seed), self.dice.throws
        position.seqs = {seat: self.seq(seat) + (seat in moved) for seat in self.names}
        position.logged = counted(position.logged, events)
        position.flagged = position.flagged if match.question or match.roll else []
        # By way of JSON's own types, so that what is kept in memory is exactly what a restart would read.
        saved = position.model_dump(mode="json")
        position.match = saved["match"]
        chapter = None if position.progress == before.progress else position.progress
        step = Step(self.number + 1, draft.back_to, chapter, position.logged, draft.seat, draft.move, events)
        if step.number:
            self.store.append(self.id, step, self._saved, saved, summary.model_dump(mode="json"))
        else:
            self.store.create(self.record, [(step, saved)], summary.model_dump(mode="json"))
        self.number, self._saved, self.prompts, self._latest = step.number, saved, prompts, step

    def _load(self, number: int) -> None:
        # Until this has worked, the next look must try again.
        self.number = -1
        with reading_a_save():
            self._saved = self.store.position(self.id, number)
            self.position = Position.model_validate(self._saved)
            events = self._redraw(number) if self.position.partial else self._restore()
            self.prompts = self._prompts()
        self.number = number
        if events:
            try:
                with self.change() as draft:
                    draft.events, draft.moved, self.position.undo = events, set(self.names), None
            except BaseException:
                self.number = -1
                raise

    def _restore(self) -> list[Event]:
        self.dice.seed, self.dice.throws = int(self.position.seed), self.position.throws
        return self.match.restore(self.position.match)

    def _redraw(self, number: int) -> list[Event]:
        self.dice.seed, self.position.partial = int(self.position.seed), False
        return redraw(self.match, self.start, self.position.match, History(self.store, self.id, number))

    def _prompts(self) -> dict[str, str]:
        # A roll may wait on a referee who has since left.
        asked = self.match.due() if self.match.roll else self.names
        return {seat: decision.prompt for seat in asked if (decision := self.match.decision(seat))}

    def _answer_for(self, view: Any, question: Question) -> int | None:
        seat, topic = question.choice.seat, question.choice.topic
        if not self.is_person(seat) or (seat, topic) in self.position.flagged:
            return None
        return answer_unasked(self.game, self.asks(seat), view, question)

    def _typist(self, roll: Roll) -> str | None:
        """A seat's own rolls come first. Only the referee may roll for another person."""
        seats = self.position.seats
        typing = {id: each.dice for id, each in seats.items() if each.dice != "none" and self.is_person(id)}
        if roll.seat in typing:
            return roll.seat
        if typing.get(REFEREE) == "all":
            return REFEREE
        if roll.seat is None:
            return next(iter(typing), None)
        if self.is_person(roll.seat):
            return None
        return next((id for id, dice in typing.items() if dice == "all"), None)
