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
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import partial
from http.client import HTTPException
from pathlib import Path
from random import Random

from ledger import Ledger, Request, Standing, rehearse
from rehearsal import hall_in, scenarios, scratch_folder
from serving import KEY, TIMESCOOP, Client, Server, print_table, running, serve

from timescoop.engine.events import REFEREE
from timescoop.engine.game import Json

PATIENCE_SECONDS = 60
KILLS, IN_FLIGHT, BOT = "kills", "kills while a request was in flight", "kills while a bot was due"
SAVED, UNSAVED = "requests cut off after they were saved", "requests cut off before they were saved"
WAITING = "games found waiting on a question or on real dice"
LOST, DOUBLED, OTHER = "games that lost something", "games that applied something twice", "other faults"


class Fault(Exception):
    """Its arguments are its kind, and what was seen."""


@dataclass(slots=True)
class Game:
    """`done` requests are known to be in. `sent` is when the next went out, if no reply has come.

    `heard` is the most lines that the referee has been told of, a bot's included.
    """

    ledger: Ledger
    path: str
    tokens: dict[str, str]
    done: int = 0
    sent: float | None = None
    heard: int = 0
    bot_due: bool = False
    tally: Counter[str] = field(default_factory=Counter)

    @classmethod
    def start(cls, client: Client, ledger: Ledger) -> "Game":
        made = client.send("/api/games", KEY, ledger.wanted)
        return cls(ledger, f"/api/games/{made['id']}", {id: seat["token"] for id, seat in made["seats"].items()})

    def play(self, server: Server, under_way: threading.Event) -> None:
        """As fast as it can, until the ledger ends or the server dies."""
        client = Client(server)
        try:
            with suppress(ConnectionError, HTTPException):
                self._wait_for_bots(client)
                for request in self.ledger.requests[self.done :]:
                    self.sent = time.perf_counter()
                    code, reply = self._send(client, request)
                    if code != 200:
                        raise Fault(OTHER, f"{request} got {code} {reply}")
                    self.done, self.sent = self.done + 1, None
                    self.tally[request.kind] += 1
                    under_way.set()
                    if self._is_for_a_bot(reply):
                        self._wait_for_bots(client)
        finally:
            under_way.set()

    def check(self, client: Client) -> None:
        ledger, found = self.ledger, self._standing(client)
        if found != ledger.standings[self.done]:
            if self.sent is None or found != ledger.standings[self.done + 1]:
                kind = LOST if found in ledger.standings[: self.done] else OTHER
                raise Fault(kind, f"after {self.done} acknowledged requests it stands at {found}")
            self.done += 1
            self.tally[SAVED] += 1
        elif self.sent is not None:
            self.tally[UNSAVED] += 1
        self.sent = None
        if client.send(f"{self.path}/events", self.tokens[REFEREE]) != ledger.log[: found.lines]:
            raise Fault(OTHER, f"its log differs after {self.done} requests")
        if self.done:
            last = ledger.requests[self.done - 1]
            code, _ = self._send(client, last)
            if self._standing(client) != found:
                raise Fault(DOUBLED, f"{last} was sent again, and changed the game")
            if code != (409 if last.method == "POST" else 200):
                raise Fault(OTHER, f"{last} was sent again, and got {code}")

    def _send(self, client: Client, request: Request) -> tuple[int, Json]:
        path = f"{self.path}/{request.route}?options=false"
        return client.request(path, self.tokens[request.seat], request.body, request.method)

    def _status(self, client: Client, seat: str) -> Json:
        code, status = client.request(f"{self.path}?options=false", self.tokens[seat])
        if code != 200:
            raise Fault(OTHER, f"a look got {code} {status}")
        return dict(status)

    def _standing(self, client: Client) -> Standing:
        status = self._wait_for_bots(client)
        return Standing.of(status, {seat: self._status(client, seat)["seq"] for seat in self.tokens})

    def _is_for_a_bot(self, status: Json) -> bool:
        self.bot_due = not status["proposal"] and any(seat not in self.tokens for seat in status["due"])
        return self.bot_due

    def _wait_for_bots(self, client: Client) -> Json:
        deadline = time.perf_counter() + PATIENCE_SECONDS
        while time.perf_counter() < deadline:
            status = self._status(client, REFEREE)
            if status["log"] < self.heard:
                raise Fault(LOST, f"its log had {self.heard} lines, and now has {status['log']}")
            self.heard = status["log"]
            if not self._is_for_a_bot(status):
                return status
            time.sleep(0.02)
        raise Fault(OTHER, "its bot does not move")

    def waits_in_mid_move(self, client: Client) -> bool:
        decisions = (self._status(client, seat)["decision"] for seat in self.tokens)
        return any(each["question"] or each["roll"] for each in decisions if each)


def lane(given: argparse.Namespace, number: int) -> Counter[str]:
    """One store, with its share of the kills. After the last, every game that it holds is checked once more."""
    random, tally = Random(f"{given.seed}/{number}"), Counter[str]()
    program = (str(Path(__file__).with_name("faulty.py")), given.fault) if given.fault else TIMESCOOP
    chosen = [each for each in scenarios().items() if each[0] in (given.scenario or each)]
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

    with scratch_folder() as folder, hall_in(folder / "rehearsals") as hall, ThreadPoolExecutor(given.tables) as pool:
        for _ in range(number, given.kills, given.lanes):
            with running(*serve(folder, program)) as server:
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
        with running(*serve(folder, program)) as server:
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
    parser.add_argument("--fault", choices=("lossy", "doubling"), help="put this fault into the server")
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
