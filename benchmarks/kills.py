"""Kills our own server at random moments of play, and checks after each restart that nothing was lost or doubled.

Each game must then stand exactly as its ledger says after the requests that were acknowledged, or after one more that
was in flight. The client sends the doubtful request again, which must apply only if it had not. It exits with 1 on any
fault, so with --fault it must.
"""

import argparse
import sqlite3
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing
from functools import partial
from random import Random

from parts.kills_game import DOUBLED, LOST, OTHER, PATIENCE_SECONDS, SAVED, UNSAVED, Fault, Game
from parts.ledger import rehearse
from parts.rehearsal import hall_in, scenarios
from parts.restarts import FAULTS, restarts
from serving import Client, print_table, scratch_folder

KILLS, IN_FLIGHT, BOT = "kills", "kills while a request was in flight", "kills while a bot was due"
WAITING = "games found waiting on a question or on real dice"


def lane(given: argparse.Namespace, number: int) -> Counter[str]:
    """One store, with its share of the kills. After the last, every game that it holds is checked once more."""
    random, tally = Random(f"{given.seed}/{number}"), Counter[str]()
    chosen = [(id, sides) for id, sides in scenarios().items() if not given.scenario or id in given.scenario]
    playing, over = list[Game](), list[Game]()

    def sound(game: Game, work: Callable[[], object]) -> bool:
        try:
            work()
        except Fault as fault:
            kind, seen = fault.args
            tally[kind] += 1
            print(f"{game.ledger.wanted['setup']['scenario']}, seed {game.ledger.wanted['seed']}: {seen}", flush=True)
            return False
        finally:
            tally.update(game.tally)
            game.tally.clear()
        return True

    with (
        scratch_folder() as folder,
        restarts(folder, given.fault) as running,
        hall_in(folder / "rehearsals") as hall,
        ThreadPoolExecutor(given.tables) as pool,
    ):
        for _ in range(number, given.kills, given.lanes):
            with running() as server:
                client, under_way = Client(server), threading.Event()
                playing = [game for game in playing if sound(game, partial(game.check, client))]
                tally[WAITING] += sum(game.waits_in_mid_move(client) for game in playing)
                over += [game for game in playing if game.done == len(game.ledger.requests)]
                playing = [game for game in playing if game.done < len(game.ledger.requests)]
                while len(playing) < given.tables:
                    playing.append(Game.start(client, rehearse(hall, *random.choice(chosen), random.randrange(10**6))))
                plays = [pool.submit(game.play, server, under_way) for game in playing]
                under_way.wait(PATIENCE_SECONDS)
                time.sleep(random.uniform(0, given.most_seconds))
                killed = time.perf_counter()
                server.process.kill()
            playing = [game for game, play in zip(playing, plays, strict=True) if sound(game, play.result)]
            tally[KILLS] += 1
            tally[IN_FLIGHT] += any(game.sent is not None and game.sent < killed for game in playing)
            tally[BOT] += any(game.bot_due for game in playing)
        with running() as server:
            client = Client(server)
            for game in (*playing, *over):
                sound(game, partial(game.check, client))
        with closing(sqlite3.connect(folder / "games.sqlite3")) as db:
            tally[OTHER] += db.execute("PRAGMA integrity_check").fetchall() != [("ok",)]
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--lanes", type=int, default=2, help="servers at once, each with its own store")
    parser.add_argument("--tables", type=int, default=4, help="games at once on each")
    parser.add_argument("--most-seconds", type=float, default=0.6, help="of play before a kill")
    parser.add_argument("--scenario", action="append", choices=list(scenarios()))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--fault", choices=FAULTS, default="none", help="put this fault into the server")
    given = parser.parse_args()
    tally = Counter[str]()
    with ProcessPoolExecutor(given.lanes) as lanes:
        for each in lanes.map(partial(lane, given), range(min(given.lanes, given.kills))):
            tally.update(each)
    counts = KILLS, IN_FLIGHT, BOT, SAVED, UNSAVED, WAITING, LOST, DOUBLED, OTHER
    print_table(["what", "count"], *([name, tally[name]] for name in counts))
    kinds = {kind: n for kind, n in tally.most_common() if kind not in counts}
    mix = ", ".join(f"{kind} {n:,}" for kind, n in kinds.items())
    print(f"\n{sum(kinds.values()):,} requests were acknowledged: {mix}.")
    return any(tally[kind] for kind in (LOST, DOUBLED, OTHER))


if __name__ == "__main__":
    sys.exit(main())
