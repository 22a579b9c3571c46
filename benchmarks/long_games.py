"""Opening, undoing and seeking in one game as it grows, beside a peer that replays the moves from the start.

All is timed in process, where no constant cost of HTTP can hide any growth. The lengths take turns, so that a busy
machine slows them alike. It exits with 1 if anything takes over twice as long at one length as at the one before.
"""

import argparse
import shutil
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from itertools import pairwise
from pathlib import Path
from random import Random

from parts.rehearsal import choose, hall_in
from serving import print_table, scratch_folder

from timescoop.engine.asking import answer_unasked, default_asks
from timescoop.engine.dice import SeededDice
from timescoop.engine.errors import IllegalMove
from timescoop.engine.game import Json
from timescoop.engine.match import Match
from timescoop.server.telling import LATEST_LINES
from timescoop.skirmish.board.measure import INCH, offset
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.legal import options
from timescoop.skirmish.position.moves import Move, Pose
from timescoop.tables import rewinding, showing, timeline
from timescoop.tables.store import SNAPSHOT_EVERY
from timescoop.tables.table import Table

SEED = 1
# No game outlasts turn 30, so it takes large forces to fill so many moves.
BATTLE = {"scenario": "free-battle", "free": {"sides": ["UNIT Soldier x40", "Auton x40", "Ogron x40"]}}
PLAYERS = dict.fromkeys(("blue", "red", "gold"), "human")
OPEN, UNDO, SEEK, OUTLINE, PEER = "open", "undo", "seek", "list the turns", "the peer"


def candidates(table: Table, random: Random) -> Iterator[tuple[str, Json]]:
    """Most moves are a model's short walk, or its turn to face after one. The rest are anything at all."""
    match, seat = table.match, next(iter(table.prompts))
    if not match.question and random.random() < 0.97:
        for each in sorted(options.actors(match.state, seat), key=lambda each: each.actions):
            model = match.state.models[each.model]
            if each.just_moved and model.facing % 45:
                yield seat, match.write_move(Pose(model.id, 45 * random.randrange(8)))
            for _ in range(4 * bool(each.actions)):
                to = offset(model.at, random.randrange(360), random.randint(INCH, 3 * INCH))
                yield seat, match.write_move(Move(model.id, to, facing=1))
    yield choose(table, random, greed=0)


def play_one(table: Table, random: Random) -> tuple[str, Json]:
    if table.match.result:
        raise SystemExit(f"The game ended after {table.number:,} moves. Ask for fewer.")
    for seat, move in candidates(table, random):
        with suppress(IllegalMove):
            table.play(seat, table.seq(seat), move)
            return seat, move
    raise AssertionError("an option was refused")


def open_afresh(folder: Path, id: str) -> None:
    """With a new connection to the store, as far as the first message that a page is sent."""
    with hall_in(folder) as hall:
        table = hall.table(id)
        status = showing.status(table, "blue", options=False)
        for each in (status, *showing.log(table, "blue", max(0, status.log - LATEST_LINES))):
            each.model_dump_json()


def undo(table: Table, seat: str) -> None:
    rewinding.undo(table, seat, table.seq(seat))
    showing.status(table, seat, options=False).model_dump_json()


def replay(setup: Json, moves: list[tuple[str, Json]]) -> Json:
    """What opening, undoing or seeking would take if a save were only a list of moves."""
    asks = default_asks(SKIRMISH)
    match = Match(
        SKIRMISH, SKIRMISH.start(setup), SeededDice(SEED), lambda *asked: answer_unasked(SKIRMISH, asks, *asked)
    )
    match.settle()
    for seat, move in moves:
        match.play(seat, match.read_move(move))
    return SKIRMISH.write_state(match.state)


def timed(times: list[float], work: Callable[..., object], *arguments: object) -> None:
    began = time.perf_counter()
    work(*arguments)
    times.append(1000 * (time.perf_counter() - began))


def grow(folder: Path, lengths: list[int], times: dict[str, dict[int, list[float]]]) -> str:
    """Play the game, and leave a copy of its store at each length. The peer is timed on the way."""
    random, moves = Random(SEED), list[tuple[str, Json]]()
    with hall_in(folder / "game") as hall:
        table = hall.create("skirmish", BATTLE, PLAYERS, SEED)
        for length in lengths:
            moves += [play_one(table, random) for _ in range(length - len(moves))]
            shutil.copytree(folder / "game", folder / str(length))
            began = time.perf_counter()
            replayed = replay(table.record.setup, moves)
            times[PEER][length].append(1000 * (time.perf_counter() - began))
            assert replayed == SKIRMISH.write_state(table.match.state), "the peer reached another position"
        state = table.match.state
        print(f"At move {len(moves):,} it is turn {state.turn}, with {len(list(state.playing()))} models in play.\n")
        return table.id


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, nargs="+", default=[50, 500, 5000])
    parser.add_argument("--rounds", type=int, default=SNAPSHOT_EVERY // 2, help="each adds a move and its undo")
    given = parser.parse_args()
    lengths, random = sorted(given.moves), Random(SEED)
    times: dict[str, dict[int, list[float]]] = {name: defaultdict(list) for name in (OPEN, UNDO, SEEK, OUTLINE, PEER)}
    with scratch_folder() as folder, ExitStack() as halls:
        id = grow(folder, lengths, times)
        tables = {length: halls.enter_context(hall_in(folder / str(length))).table(id) for length in lengths}
        for _ in range(given.rounds):
            for length, table in tables.items():
                timed(times[OPEN][length], open_afresh, folder / str(length), id)
                line = random.randint(0, table.history.length("blue", table.number))
                timed(times[SEEK][length], lambda *at: timeline.seek(*at).model_dump_json(), table, "blue", line)
                timed(times[OUTLINE][length], timeline.outline, table, "blue")
                while rewinding.undo_point(table, seat := play_one(table, random)[0]) is None:
                    pass
                timed(times[UNDO][length], undo, table, seat)
    medians = {name: [statistics.median(taken[length]) for length in lengths] for name, taken in times.items()}
    print_table(
        ["", *(f"{length:,} moves" for length in lengths)],
        *([name, *(f"{ms:,.{int(ms < 100)}f} ms" for ms in row)] for name, row in medians.items()),
    )
    worst = max((more / less for name in (OPEN, UNDO, SEEK) for less, more in pairwise(medians[name])), default=1)
    print(f"\nFrom one length to the next, open, undo and seek take at most {worst:.2f} times as long.")
    return worst > 2


if __name__ == "__main__":
    sys.exit(main())
