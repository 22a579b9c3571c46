"""One game of the soak, checked as it is played."""

import math
import signal
import time
import traceback
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import NamedTuple

from parts.invariants import Inspector
from timescoop.engine.bots import FALLBACK_RULE, bot_stream, play_guarded
from timescoop.engine.dice import SeededDice
from timescoop.engine.errors import IllegalMove, Refusal
from timescoop.engine.events import Event
from timescoop.engine.game import Json
from timescoop.engine.match import Match
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.free import chance, forces
from timescoop.skirmish.free.schema import FREE_BATTLE, Squad
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.position.moves import AnyMove, Do, Move, Shoot
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation, deeds, victory

# Past these a game has stalled: decisions in one turn for each model, decisions in the game, and seconds for one.
MOST_A_TURN, MOST_A_GAME, MOST_SECONDS = 40, 20_000, 120
THOROUGH, PROBED = 0.01, 0.1
_FEATURED = 2


class Job(NamedTuple):
    """`players` are dealt round the seats in order."""

    scenario: str
    seed: int
    players: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.scenario}:{self.seed}:{','.join(self.players)}"


@dataclass
class Record:
    """Each fault is its class, a kind to group it by, and the particulars. `seats` gives who played each side."""

    job: str
    scenario: str
    seats: dict[str, str] = field(default_factory=dict)
    cast: list[str] = field(default_factory=list)
    faults: list[tuple[str, str, str]] = field(default_factory=list)
    ended_by: str = "fault"
    winner: str | None = None
    turns: int = 0
    first_attack: int | None = None
    longest_turn: int = 0
    decisions: int = 0
    seconds: float = 0
    fired: list[str] = field(default_factory=list)


class Stalled(BaseException):
    """Not an Exception, so that a bot's guard lets it through."""


def everyone() -> list[str]:
    """Every profile, variant and vehicle."""
    return sorted({name for name, _ in (*library().models.values(), *library().vehicles.values())})


def featured(seed: int) -> list[str]:
    """Free battles take the cast in turn, shuffled afresh each time round."""
    names = everyone()
    lap, at = divmod(seed, games_to_cover())
    Random(f"cast/{lap}").shuffle(names)
    return names[_FEATURED * at : _FEATURED * (at + 1)]


def games_to_cover() -> int:
    return math.ceil(len(everyone()) / _FEATURED)


def request_for(job: Job) -> Json:
    if job.scenario != FREE_BATTLE:
        return {"scenario": job.scenario}
    wanted = featured(job.seed)
    # A TARDIS needs its owner, who may be the one that is wanted for the other side.
    if any("TARDIS" in name for name in wanted) and any(_owns_a_tardis(name) for name in wanted):
        wanted = [name for name in wanted if "TARDIS" in name]
    return chance.random_battle(library(), Random(f"battle/{job.seed}"), wanted).model_dump(mode="json")


def _owns_a_tardis(name: str) -> bool:
    return "TARDIS" in library().model(name)[1].abilities


def play(job: Job, narrate: bool = False) -> Record:
    game, start = _Game(job, narrate), time.process_time()
    try:
        game.play()
    except Stalled as stall:
        game.fault("stall", *stall.args)
    except Exception as error:
        game.blame("crash", error)
    finally:
        _alarm(0)
    game.record.fired, game.record.seconds = sorted(game.fired), round(time.process_time() - start, 2)
    return game.record


class _Game:
    def __init__(self, job: Job, narrate: bool) -> None:
        self.job, self.narrate = job, narrate
        self.record = Record(str(job), job.scenario)
        self.inspector, self.random = Inspector(), Random(f"soak/{job}")
        self.fired = self.inspector.refused

    def play(self) -> None:
        record, seed, players = self.record, self.job.seed, self.job.players
        request = request_for(self.job)
        match = Match(SKIRMISH, SKIRMISH.start(SKIRMISH.prepare(request)), SeededDice(seed))
        record.seats = {seat: players[index % len(players)] for index, seat in enumerate(match.state.sides)}
        record.cast = sorted({force.model for force in match.state.battle.forces.values()})
        self.bots = {seat: SKIRMISH.bots[name](bot_stream(seed, seat)) for seat, name in record.seats.items()}
        if self.narrate:
            _introduce(request, record)
        self._log(match, match.settle())
        by_turn = Counter[int]()
        while match.result is None:
            _alarm(MOST_SECONDS)
            self._decide(match, match.due()[0])
            self._inspect(match)
            by_turn[match.state.turn] += 1
            record.turns, record.decisions = match.state.turn, by_turn.total()
            record.longest_turn = max(record.longest_turn, by_turn[record.turns])
            if record.longest_turn > MOST_A_TURN * max(5, len(match.state.models)):
                raise Stalled("too many decisions in a turn", f"turn {record.turns}")
            if record.decisions > MOST_A_GAME:
                raise Stalled("too many decisions in a game", f"turn {record.turns}")
        record.ended_by, record.winner = match.result.ended_by, match.result.winner
        self.fired |= {score.rule for side in match.state.sides for score in victory.scores(match.state, side)}

    def fault(self, sort: str, kind: str, detail: str) -> None:
        if all(each[:2] != (sort, kind) for each in self.record.faults):
            self.record.faults.append((sort, kind, detail))
            if self.narrate:
                print(f"!!! {sort}: {kind}: {detail}")

    def blame(self, sort: str, error: Exception) -> None:
        """Faults are grouped by the innermost line of ours."""
        frames = traceback.extract_tb(error.__traceback__)
        frame = next((each for each in reversed(frames) if "site-packages" not in each.filename), frames[-1])
        where = f"{'/'.join(Path(frame.filename).parts[-2:])}:{frame.lineno} in {frame.name}"
        self.fault(sort, f"{type(error).__name__} at {where}", str(error)[:300])
        if self.narrate:
            print("".join(traceback.format_exception(error)))

    def _decide(self, match: Match[State], seat: str) -> None:
        decision, failed = match.decision(seat), []
        assert decision is not None
        if decision.question:
            self.fired.add(decision.question.choice.rule)

        def think() -> object:
            try:
                move = self.bots[seat].decide(match.view(seat), decision)
            except Exception as error:
                failed.append(error)
                raise
            if self.narrate:
                print(f"    > {seat}: {match.write_move(move)}")
            return move

        events = play_guarded(match, seat, think)[1]
        if failed:
            self.blame("fallback", failed[0])
        elif note := next((each.text for each in events if each.rule == FALLBACK_RULE), None):
            self.fault("fallback", f"an illegal move by {self.record.seats[seat]}", note)
        self._log(match, events)

    def _log(self, match: Match[State], events: list[Event]) -> None:
        for event in events:
            self.fired |= {event.rule, *(each.rule for each in (event.thrown.modifiers if event.thrown else ()))}
            if self.record.first_attack is None and (event.facts or {}).get("kind") in ("attack", "blast"):
                self.record.first_attack = match.state.turn
            if self.narrate:
                print(f"{f'{list(event.thrown.faces)} ' if event.thrown else ''}{event.text}  [{event.rule}]")

    def _inspect(self, match: Match[State]) -> None:
        complaints, luck = list(self.inspector.position(match)), self.random.random()
        if luck < THOROUGH or match.result:
            complaints += self.inspector.thorough(match, self.random)
        for kind, detail in complaints:
            self.fault("invariant", kind, f"turn {match.state.turn}: {detail}")
        if luck < PROBED and match.state.turn and not match.question and not match.result:
            self._probe(match.state, match.due()[0])

    def _probe(self, state: State, seat: str) -> None:
        """Try what a person might click, without playing it, to meet the rules that only ever refuse."""
        if not (own := state.force(seat)):
            return
        me, other = self.random.choice(own), self.random.choice(list(state.models.values()))
        near = other.at[0] + self.random.randint(-110, 110), other.at[1] + self.random.randint(-110, 110)
        moves: list[AnyMove] = [Move(me.id, near, run=run) for run in (False, True)]
        moves += [Shoot(me.id, gun.id, other.id, aim=self.random.random() < 0.5) for gun in me.card.guns]
        with suppress(IllegalMove):
            offered = deeds.offered(state, me, activation.activation_of(state, seat, me.id))
            moves += [Do(me.id, deed.id) for deed in offered]
        for move in moves:
            with suppress(Refusal):
                try:
                    SKIRMISH.apply(state, seat, move)
                except IllegalMove as refusal:
                    self.fired.add(refusal.rule)


def _introduce(request: Json, record: Record) -> None:
    free = request.get("free") or {}
    for (seat, player), side in zip(record.seats.items(), free.get("sides", ()), strict=False):
        print(f"{seat} ({player}): {forces.write_roster([Squad(**each) for each in side['forces']])}")
    print(request | {"free": {name: value for name, value in free.items() if name != "sides"}}, "\n")


def _alarm(seconds: int) -> None:
    """Catches a rule that never returns, where the system has such a timer."""

    def ring(*_: object) -> None:
        raise Stalled("one decision never ends", "".join(traceback.format_stack(limit=4)[:-1]))

    if hasattr(signal, "setitimer"):
        signal.signal(signal.SIGVTALRM, ring)
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
