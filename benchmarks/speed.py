"""How fast games are played, beside catanatron's random bots in the same run.

python benchmarks/speed.py [rates] [scaling] [memory] [growth]

Each time is the median of interleaved runs. A decision is one move applied to a game, in both programs.
"""

import argparse
import gc
import multiprocessing
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

import psutil
from catanatron import Color, Game, RandomPlayer

from timescoop.engine.bots import bot_stream, play_bot, play_out
from timescoop.engine.dice import SeededDice
from timescoop.engine.match import Match
from timescoop.lab import crews, orders, running
from timescoop.lab.notebook import Notebook
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.position.state import State

RUNS = 7
SWARM = {"scenario": "swarm-leader"}


def catan(seed: int) -> int:
    # It takes a seed of 0 for none.
    game = Game([RandomPlayer(colour) for colour in Color], seed=seed + 1)
    game.play()
    return len(game.state.actions)


def skirmish(start: State, bot: str, seed: int) -> int:
    match = Match(SKIRMISH, start.copy(), SeededDice(seed))
    play_out(match, {seat: SKIRMISH.bots[bot](bot_stream(seed, seat)) for seat in start.sides})
    return match.decisions


def rates() -> None:
    start = SKIRMISH.start(SKIRMISH.prepare(SWARM))
    players: dict[str, tuple[Callable[[int], int], int]] = {
        "catanatron": (catan, 40),
        "random": (partial(skirmish, start, "random"), 15),
        "greedy": (partial(skirmish, start, "greedy"), 8),
    }
    runs: dict[str, list[tuple[float, float]]] = {name: [] for name in players}
    # The first run only fills the caches.
    for run in range(RUNS + 1):
        for name, (play, games) in players.items():
            began = time.perf_counter()
            decisions = sum(map(play, range(run * games, (run + 1) * games)))
            spent = time.perf_counter() - began
            runs[name] += [(decisions / spent, games / spent)] * bool(run)
    peer = statistics.median(each for each, _ in runs["catanatron"])
    for name, found in runs.items():
        decisions_a_second, games_a_second = map(statistics.median, zip(*found, strict=True))
        length = statistics.mean(each / games for each, games in found)
        print(
            f"{name}: {decisions_a_second:,.0f} decisions a second ({decisions_a_second / peer:.3f} of the peer's), "
            f"{games_a_second:.1f} games a second, {length:.0f} decisions a game"
        )


def study(
    crew: crews.Crew,
    games: int,
    seed: int,
    watch: Callable[[int], bool] = lambda _: True,
    scenario: str = SWARM["scenario"],
) -> float:
    """The seconds that the lab takes over greedy against greedy, saving included."""
    order = orders.Order(setup={"scenario": scenario}, games=games, seed=seed)
    with tempfile.TemporaryDirectory() as folder, closing(Notebook(Path(folder))) as book:
        id, began = book.begin(orders.study(order, ())), time.perf_counter()
        running.run(book, id, crew, watch)
        return time.perf_counter() - began


def scaling() -> None:
    """The workers are started, and warm, beforehand."""
    context, ours, theirs, pace = multiprocessing.get_context("spawn"), [], [], []
    with crews.processes(1) as one, crews.processes(2) as two, context.Pool(1) as alone, context.Pool(2) as pair:
        for run in range(RUNS + 1):
            seconds = []
            for pool in (alone, pair):
                began = time.perf_counter()
                pool.map(catan, range(120), chunksize=1)
                seconds.append(time.perf_counter() - began)
            theirs.append(seconds[0] / seconds[1])
            seconds = [study(crew, 24, run) for crew in (one, two)]
            ours.append(seconds[0] / seconds[1])
            pace.append(24 / seconds[1])
    mine, peer = statistics.median(ours[1:]), statistics.median(theirs[1:])
    print(f"Two workers are {mine:.2f} times as quick as one, and the peer's {peer:.2f}: {mine / peer:.0%} as good.")
    print(f"Two play {statistics.median(pace[1:]):.1f} greedy games a second.")


def memory(scenario: str, games: int) -> None:
    me, marks = psutil.Process(), [games // 10, games // 2, games]

    def watch(played: int) -> bool:
        if marks and played >= marks[0]:
            worker, own = max(each.memory_info().rss for each in me.children()) / 1e6, me.memory_info().rss / 1e6
            print(f"After {marks.pop(0):,} games: a worker has {worker:.0f} MB, and the lab {own:.0f} MB.", flush=True)
        return True

    with crews.processes(2) as crew:
        print(f"{games:,} games took {study(crew, games, 0, watch, scenario):.0f} s.")


def growth() -> None:
    """Over the first 60 decisions of soldiers against as many Autons."""
    for models in (20, 50, 100, 200):
        costs = []
        for bot in ("random", "greedy", "search"):
            match = Match(SKIRMISH, _crowd(models), SeededDice(models))
            bots = {seat: SKIRMISH.bots[bot](bot_stream(0, seat)) for seat in match.state.sides}
            match.settle()
            while not match.state.turn:
                play_bot(match, seat := match.due()[0], bots[seat])
            began, before = time.perf_counter(), match.decisions
            while match.due() and match.decisions - before < 60:
                play_bot(match, seat := match.due()[0], bots[seat])
            costs.append(f"{bot} {1000 * (time.perf_counter() - began) / (match.decisions - before):.1f} ms")
        print(f"{models} models: {', '.join(costs)}")


def _crowd(models: int) -> State:
    """The farm, with a side to the north of it and one to the south."""
    setup = SKIRMISH.prepare(SWARM)
    setup["scenario"]["search"] = None
    for side, model, south in zip(setup["scenario"]["sides"], ("UNIT Soldier", "Auton"), (2, 30), strict=True):
        zone = {"name": "a band", "points": [[2, south], [46, south + 16]]}
        side |= {"forces": [{"model": model, "count": models // 2}], "layouts": [], "zone": zone}
    return SKIRMISH.start(setup)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help="without any, all four")
    parser.add_argument("--scenario", default=SWARM["scenario"], help="for memory")
    parser.add_argument("--games", type=int, default=10_000, help="for memory")
    asked = parser.parse_args()
    parts: dict[str, Callable[[], None]] = {
        "rates": rates,
        "scaling": scaling,
        "memory": partial(memory, asked.scenario, asked.games),
        "growth": growth,
    }
    if unknown := set(asked.parts) - set(parts):
        parser.error(f"there is no part {unknown.pop()!r}")
    # As the command does.
    gc.set_threshold(50_000)
    SKIRMISH.warm_up()
    for name in asked.parts or parts:
        parts[name]()


if __name__ == "__main__":
    main()
