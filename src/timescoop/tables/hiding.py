"""A game's whole past as one seat knows it. Games that differ only in what it does not know come out the same."""

from collections.abc import Iterable, Iterator
from typing import Any

from timescoop.engine.game import Game, Json
from timescoop.engine.match import shown_state
from timescoop.engine.patches import diff
from timescoop.tables.history import counted, seen
from timescoop.tables.position import Position
from timescoop.tables.store import Step


class Hider:
    """Only what is named here is passed on, so whatever is added to a position stays hidden until it is."""

    def __init__(self, game: Game[Any], start: Any, seat: str) -> None:
        self._game, self._start, self._seat = game, start, seat

    def story(self, story: Iterable[tuple[Step, Json]]) -> Iterator[tuple[Step, Json]]:
        """Steps that show the seat nothing are left out, and the rest numbered again."""
        numbers: list[int] = []
        before: Json = {"logged": {}, "progress": ""}
        for step, whole in story:
            events = [{**each, "seen_by": each["seen_by"] and [self._seat]} for each in seen(self._seat, step.events)]
            position = self._position(Position.model_validate(whole), counted(before["logged"], events), numbers)
            if not events and position == before:
                numbers.append(numbers[-1])
                continue
            back_to = numbers[step.back_to] if events and step.back_to is not None else None
            chapter = None if position["progress"] == before["progress"] else position["progress"]
            played = (step.seat, step.move) if self._saw(step.seat, step.move) else (None, None)
            numbers.append(numbers[-1] + 1 if numbers else 0)
            before = position
            yield Step(numbers[-1], back_to, chapter, position["logged"], *played, events), position

    def _position(self, whole: Position, logged: dict[str, int], numbers: list[int]) -> Json:
        seat = self._seat
        return Position(
            match=self._match(whole.match),
            seed="0",
            seats={
                id: each if id == seat else each.model_copy(update={"asks": {}}) for id, each in whole.seats.items()
            },
            logged=logged,
            progress=whole.progress,
            last={seat: numbers[whole.last[seat]]} if seat in whole.last else {},
            flagged=[each for each in whole.flagged if each[0] == seat],
            conceded=whole.conceded,
            partial=True,
        ).model_dump(mode="json")

    def _match(self, match: Json) -> Json:
        state = self._view(self._game.read_state(self._start, match["state"]))
        pending = match["pending"] and {
            **self._pending(match["pending"]),
            "working": diff(state, self._view(shown_state(self._game, self._start, match))),
        }
        waiting = [each for each in match["waiting"] if each[0] == self._seat]
        return {"state": state, "decisions": 0, "waiting": waiting, "pending": pending, "verdict": match["verdict"]}

    def _pending(self, pending: Json) -> Json:
        """A move that the seat did not see cannot be carried on with, so only its look is kept."""
        if pending["seat"] and not self._saw(pending["seat"], pending["move"]):
            return {"seat": pending["seat"], "move": None, "answers": [], "asks": None, "seen_by": [], "typist": None}
        asked = bool(seen(self._seat, [pending]))
        return {
            "seat": pending["seat"],
            "move": pending["move"],
            "answers": seen(self._seat, pending["answers"]),
            "asks": pending["asks"] if asked else None,
            "seen_by": pending["seen_by"] if asked else [],
            "typist": pending["typist"],
        }

    def _view(self, state: Any) -> Json:
        return self._game.write_state(self._game.view(state, self._seat))

    def _saw(self, seat: str | None, move: Json | None) -> bool:
        if move is None or seat == self._seat:
            return move is not None
        return move.get("kind") not in ("reply", "dice") and self._game.is_open(self._game.read_move(move))
