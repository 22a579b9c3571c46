"""Playing on from a position that lacks its secrets. They are drawn afresh, to fit all that was seen."""

import secrets
from collections.abc import Sequence
from dataclasses import asdict
from random import Random
from typing import Any

from timescoop.engine.dice import SeededDice
from timescoop.engine.errors import Refusal
from timescoop.engine.events import SPECTATOR, Event
from timescoop.engine.game import Game, Json
from timescoop.engine.match import TABLE_RULE, Match, read_answers, shown_state
from timescoop.engine.requests import Choice
from timescoop.engine.run import Answer, Run, signature
from timescoop.tables.history import History

# How hard to look for secrets that fit a half-made move, before it returns to its start.
MOST_RUNS = 400
LINES_COMPARED = 300


def redraw(match: Match[Any], start: Any, saved: Json, history: History) -> list[Event]:
    """Restore a partial position, which is the last of `history`."""
    game, random = match.game, Random(secrets.randbits(64))
    view = game.read_state(start, saved["state"])
    state, pending = game.sample(view, random), None
    notes = ["This is a copy without the game's secrets, so whatever is hidden has been drawn afresh."]
    if saved["pending"] and (saved["pending"]["move"] or not saved["pending"]["seat"]):
        lines = history.lines(SPECTATOR, max(0, history.length(SPECTATOR, history.last) - LINES_COMPARED))
        told = [line.text for line in lines if line.rule != TABLE_RULE]
        search = _Search(game, saved["pending"], shown_state(game, start, saved), told, random)
        while search.runs < MOST_RUNS and not (pending := search.fit(state, [], read_answers(saved["pending"]))):
            state = game.sample(view, random)
    if saved["pending"] and not pending:
        notes.append("The move that was half made returns to its start.")
    events = [Event(TABLE_RULE, " ".join(notes), {"kind": "table"})]
    events += match.restore({**saved, "state": game.write_state(state), "pending": pending})
    return events if pending or match.verdict else events + match.settle()


class _Search:
    """Looks for secret rolls and others' picks that lead a half-made move to where it was seen to be."""

    def __init__(self, game: Game[Any], pending: Json, shown: Any, told: list[str], random: Random) -> None:
        self._game, self._pending, self._told = game, pending, told
        self._look, self._dice = self._public(shown), SeededDice(random.getrandbits(64))
        self.runs = 0

    def fit(self, state: Any, given: list[Answer], known: Sequence[Answer]) -> Json | None:
        """The move as a match saves it, if some answers after those `given` take in all that are `known`."""
        self.runs += 1
        working = self._game.copy(state)
        run = self._run(working, given) if self.runs <= MOST_RUNS else None
        if run is None or run.asks is None:
            return None
        request, met = run.asks, signature(run.asks)
        wanted = met == self._pending["asks"] if self._pending["asks"] else isinstance(request, Choice)
        if wanted and not known and self._looks_right(run, working):
            return {**self._pending, "answers": [asdict(each) for each in given], "asks": met}
        if known and known[0].met == met:
            return self.fit(state, [*given, known[0]], known[1:])
        if isinstance(request, Choice):
            guesses = [Answer(met, pick=pick) for pick in range(len(request.picks))]
        else:
            guesses = [Answer(met, self._dice.throw(request))] if request.secret else []
        return next(filter(None, (self.fit(state, [*given, guess], known) for guess in guesses)), None)

    def _run(self, working: Any, given: list[Answer]) -> Run[None] | None:
        game, seat = self._game, self._pending["seat"]
        try:
            if seat:
                return Run(game.apply(working, seat, game.read_move(self._pending["move"])), self._dice, given)
        except Refusal:
            return None
        step = game.next_step(working)
        return Run(step(working), self._dice, given) if step else None

    def _looks_right(self, run: Run[None], working: Any) -> bool:
        texts = [event.text for event in run.events if event.seen_by is None][-LINES_COMPARED // 2 :]
        return self._told[len(self._told) - len(texts) :] == texts and self._public(working) == self._look

    def _public(self, state: Any) -> Json:
        return self._game.write_state(self._game.view(state, SPECTATOR))
