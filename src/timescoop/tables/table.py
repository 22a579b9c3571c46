"""One game with its seats. Every change is saved before anyone is told of it."""

import json
import threading
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, replace
from typing import Any

from pydantic import BaseModel

from timescoop.engine.asking import answer_unasked, default_asks
from timescoop.engine.bots import bot_stream, play_guarded
from timescoop.engine.decisions import Reply
from timescoop.engine.dice import SeededDice
from timescoop.engine.errors import BadInput, IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.game import Game, Json, When
from timescoop.engine.match import TABLE_RULE, Match
from timescoop.engine.names import find
from timescoop.engine.run import Question
from timescoop.tables.errors import Stale
from timescoop.tables.shapes import Line, SeatView, Status, Summary
from timescoop.tables.showing import decision_view, option_view
from timescoop.tables.store import Record, Step, Store
from timescoop.tables.thinking import in_time

HUMAN = "human"


class Table:
    """Safe to use from several threads. A position is the match, the dice counter, each seat's `seq`, and `undo`."""

    def __init__(self, store: Store, game: Game[Any], record: Record) -> None:
        self.id = record.id
        self.game = game
        self._store = store
        self._record = record
        self._lock = threading.RLock()
        self._dice = SeededDice(record.seed)
        self._match = Match(game, game.start(record.setup), self._dice, self._answer_for)
        self._names = game.seats(self._match.state)
        self._logs: dict[str, list[Line]] = {seat: [] for seat in self._names}
        self._number = 0
        self._position: Json = {"seqs": dict.fromkeys(self._names, 0), "undo": None}
        self._flagged: list[list[str]] = []

    @classmethod
    def create(cls, store: Store, game: Game[Any], record: Record) -> "Table":
        table = cls(store, game, record)
        step = table._step(0, None, None, table._match.settle(), table._position["seqs"], undo=None)
        store.create(record, step)
        table._accept(step)
        return table

    @classmethod
    def open(cls, store: Store, game: Game[Any], record: Record) -> "Table":
        table = cls(store, game, record)
        table._load()
        return table

    @property
    def humans(self) -> list[str]:
        return [seat for seat, entry in self._record.seats.items() if entry["player"] == HUMAN]

    def status(self, seat: str, *, options: bool = True) -> Status:
        """Without `options`, only a question's are listed, which is much quicker."""
        with self._lock:
            match, decision = self._match, self._match.decision(seat)
            return Status(
                game=self.game.id,
                seat=seat,
                seq=self._position["seqs"][seat],
                view=self.game.show(match.view(seat), seat),
                decision=decision_view(match, decision, options) if decision else None,
                result=match.result,
                interjections=[option_view(match, each) for each in match.interjections(seat)],
                can_undo=self._undo_point(seat) is not None,
                due=match.due(),
                seats=self._seats(),
                topics=list(self.game.topics),
                asks=self._asks(seat),
                request=self._record.request,
                log=len(self._logs[seat]),
            )

    def log(self, seat: str, after: int = 0) -> list[Line]:
        with self._lock:
            return self._logs[seat][after:]

    def news(self, seat: str, after: int, *, options: bool) -> tuple[Status, list[Line]]:
        """The status and the log that leads up to it, as of one moment."""
        with self._lock:
            return self.status(seat, options=options), self.log(seat, after)

    def mark(self, seat: str) -> tuple[int, int, bool]:
        """The seat's `seq`, its log's length, and whether it is due: if none has changed, it has no news."""
        with self._lock:
            return self._position["seqs"][seat], len(self._logs[seat]), seat in self._position["due"]

    def explain(self, seat: str, query: Json) -> BaseModel:
        with self._lock:
            view = self.game.copy(self._match.view(seat))
        return self.game.explain(view, seat, query)

    def play(self, seat: str, seq: int, move: Json, ask: Collection[str] = ()) -> None:
        """`ask` names topics that the seat wants to be asked about during this move, whatever its settings."""
        with self._lock:
            self._need_current(seat, seq)
            try:
                read = self._match.read_move(move)
            except BadInput as error:
                raise (error if seat in self._position["due"] else self._match.out_of_turn()) from None
            flagged = [[seat, self._topic(name)] for name in ask]
            with self._change(seat) as commit:
                continues = isinstance(read, Reply) or self._match.question is not None
                self._flagged = [*(self._flagged if continues else ()), *flagged]
                events = self._match.play(seat, read)
                undo = self._position["undo"] if continues else {"seat": seat, "to": self._number}
                commit(self._match.write_move(read), events, undo)

    def undo(self, seat: str, seq: int) -> None:
        """Take back the seat's last move. The steps since stay in the store, and the dice are never rewound."""
        with self._lock:
            self._need_current(seat, seq)
            number = self._undo_point(seat)
            if number is None:
                cause = "There is no move of yours to take back."
                raise IllegalMove(TABLE_RULE, cause, "A move stands once a die is rolled or a secret is shown.")
            earlier = self._store.position(self.id, number)
            with self._change(seat, everyone=True) as commit:
                note = Event(TABLE_RULE, f"{self._names[seat]}: the last move is taken back.", {"kind": "undo"})
                self._flagged = earlier["flagged"]
                commit({"kind": "undo"}, [note, *self._match.restore(earlier["match"])], earlier["undo"])

    def set_asks(self, seat: str, asks: Mapping[str, When]) -> None:
        with self._lock:
            wanted = {**self._record.seats[seat]["asks"], **{self._topic(name): when for name, when in asks.items()}}
            seats = {**self._record.seats, seat: {**self._record.seats[seat], "asks": wanted}}
            self._store.set_seats(self.id, seats)
            self._record = replace(self._record, seats=seats)

    def bot_due(self) -> str | None:
        with self._lock:
            return next((seat for seat in self._position["due"] if seat not in self.humans), None)

    def play_bot(self) -> None:
        """One decision by whichever bot is due. It thinks without the lock, so people are never kept waiting."""
        with self._lock:
            seat, number = self.bot_due(), self._number
            if seat is None:
                return
            view, decision = self._match.view(seat), self._match.decision(seat)
            make = self.game.bots[self._record.seats[seat]["player"]]
        assert decision is not None
        thought = in_time(lambda: make(bot_stream(self._record.seed, seat, number)).decide(view, decision))
        with self._lock:
            if self._number == number:
                with self._change(seat) as commit:
                    move, events = play_guarded(self._match, seat, lambda: thought.result(timeout=0))
                    commit(self._match.write_move(move), events, self._position["undo"])

    @contextmanager
    def _change(
        self, seat: str, *, everyone: bool = False
    ) -> Iterator[Callable[[Json, list[Event], Json | None], None]]:
        """Let the match change and be committed. If anything fails, the table returns to what the store holds."""
        prompts = self._prompts()

        def commit(move: Json, events: list[Event], undo: Json | None) -> None:
            now = self._prompts()
            replaced = {
                seat,
                *(self._names if everyone else (each for each in prompts if prompts[each] != now.get(each))),
            }
            seqs = {each: seq + (each in replaced) for each, seq in self._position["seqs"].items()}
            final = any(event.thrown or event.reveals for event in events) or self._match.result is not None
            self._append(seat, move, events, seqs, None if final else undo)

        try:
            yield commit
        except Stale:
            self._load()
            raise
        except BaseException:
            self._restore()
            raise

    def _step(
        self, number: int, seat: str | None, move: Json | None, events: list[Event], seqs: Json, undo: Json | None
    ) -> Step:
        match = self._match
        position = {
            "match": match.save(),
            "throws": self._dice.throws,
            "seqs": seqs,
            "due": match.due(),
            "undo": undo,
            "flagged": self._flagged if match.question else [],
        }
        title, progress = self.game.headline(match.state)
        summary = Summary(title=title, progress=progress, seats=self._seats(), result=match.result)
        # By way of JSON, so that what is kept in memory is exactly what a restart would read.
        position, lines = json.loads(json.dumps([position, [asdict(event) for event in events]]))
        return Step(number, seat, move, lines, position, summary.model_dump(mode="json"))

    def _append(self, seat: str | None, move: Json | None, events: list[Event], seqs: Json, undo: Json | None) -> None:
        step = self._step(self._number + 1, seat, move, events, seqs, undo)
        self._store.append(self.id, step, self._position)
        self._accept(step)

    def _accept(self, step: Step) -> None:
        self._number, self._position, self._flagged = step.number, step.position, step.position["flagged"]
        self._extend_logs(step.events)

    def _load(self) -> None:
        self._number = self._store.last_step(self.id)
        self._position = self._store.position(self.id, self._number)
        self._logs = {seat: [] for seat in self._names}
        self._extend_logs(self._store.events(self.id, self._number))
        if events := self._restore():
            seqs = {seat: seq + 1 for seat, seq in self._position["seqs"].items()}
            self._append(None, None, events, seqs, undo=None)

    def _restore(self) -> list[Event]:
        self._dice.throws, self._flagged = self._position["throws"], self._position["flagged"]
        return self._match.restore(self._position["match"])

    def _extend_logs(self, events: list[Json]) -> None:
        for seat, log in self._logs.items():
            for event in events:
                if event["seen_by"] is None or seat in event["seen_by"]:
                    log.append(Line(n=len(log) + 1, **event))

    def _answer_for(self, view: Any, question: Question) -> int | None:
        seat, topic = question.choice.seat, question.choice.topic
        if seat not in self.humans or [seat, topic] in self._flagged:
            return None
        return answer_unasked(self.game, self._asks(seat), view, question)

    def _asks(self, seat: str) -> dict[str, When]:
        return {**default_asks(self.game), **self._record.seats[seat]["asks"]}

    def _topic(self, name: str) -> str:
        return find(name, {topic.id: topic.id for topic in self.game.topics}, "topic")

    def _prompts(self) -> dict[str, str]:
        return {seat: decision.prompt for seat in self._names if (decision := self._match.decision(seat))}

    def _need_current(self, seat: str, seq: int) -> None:
        if seq != self._position["seqs"][seat]:
            cause = "The game has moved on since that move was chosen, so it was not played."
            raise Stale(cause, f"Look again, and answer with seq {self._position['seqs'][seat]}.")

    def _undo_point(self, seat: str) -> int | None:
        undo = self._position["undo"]
        return undo["to"] if undo and undo["seat"] == seat else None

    def _seats(self) -> list[SeatView]:
        return [SeatView(id=id, name=name, player=self._record.seats[id]["player"]) for id, name in self._names.items()]
