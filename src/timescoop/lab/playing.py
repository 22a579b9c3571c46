"""One game of a study, as a worker plays it: by the same rules, bots and dice as any other game."""

import json
import sys
import threading
import zlib
from contextlib import redirect_stdout
from functools import lru_cache, partial
from multiprocessing.synchronize import Event
from typing import Any, NamedTuple

from timescoop.engine.bots import MOST_DECISIONS, STALLED, bot_stream, play_guarded
from timescoop.engine.dice import SeededDice
from timescoop.engine.errors import BadInput, Refusal
from timescoop.engine.game import Json
from timescoop.engine.match import Match
from timescoop.lab.tallies import DRAW, Observer
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.position.state import State
from timescoop.tables.players import player

# In a worker process, set when its game is no longer wanted.
called_off: Event | threading.Event = threading.Event()


class Job(NamedTuple):
    """`setup` is JSON, so that a worker can tell quickly that it has met it before."""

    version: int
    number: int
    seed: int
    setup: str
    bots: dict[str, str]


class Row(NamedTuple):
    """How one game ended."""

    version: int
    number: int
    winner: str
    ended_by: str
    turns: int
    decisions: int
    fallbacks: int


class Played(NamedTuple):
    """`moves` is each seat and move, as packed JSON."""

    row: Row
    moves: bytes
    tally: dict[str, Any]


def play(job: Job) -> Played | None:
    """None if it was called off."""
    try:
        # Whatever a user's bot prints must keep out of the result.
        with redirect_stdout(sys.stderr):
            return _play(job)
    except Refusal as refusal:
        raise BadInput(
            f"Game {job.number + 1:,}, with seed {job.seed}, could not be played: {refusal.cause}", refusal.fix
        ) from None


def _play(job: Job) -> Played | None:
    match, observer = Match(SKIRMISH, _start(job.setup).copy(), SeededDice(job.seed)), Observer()
    moves: list[tuple[str, Json]] = []
    bots = {seat: player(SKIRMISH, who, bot_stream(job.seed, seat)) for seat, who in job.bots.items()}
    events = match.settle()
    observer.saw(match.state, None, events)
    while not match.result and len(moves) < MOST_DECISIONS:
        if called_off.is_set():
            return None
        seat = match.due()[0]
        bot, decision = bots[seat], match.decision(seat)
        assert bot is not None
        assert decision is not None
        move, events = play_guarded(match, seat, partial(bot.decide, match.view(seat), decision))
        moves.append((seat, match.write_move(move)))
        observer.saw(match.state, move, events)
    result, state = match.result or STALLED, match.state
    winner = result.winner or DRAW
    observer.ended(state, winner, result.ended_by, match.decisions)
    packed = zlib.compress(json.dumps(moves, separators=(",", ":")).encode())
    fallbacks = observer.tally["all"]["fallbacks"]
    row = Row(job.version, job.number, winner, result.ended_by, state.turn, match.decisions, fallbacks)
    return Played(row, packed, dict(observer.tally))


@lru_cache(maxsize=4)
def _start(setup: str) -> State:
    return SKIRMISH.start(json.loads(setup))
