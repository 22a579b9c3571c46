"""Many tables at once on one server: how soon a move is acknowledged and seen, and how much memory it takes.

Each table moves at a random moment of every second, and a move is timed from that moment, so a backlog counts.
The peer then commits as many rows, and sends messages of the same sizes. It exits with 1 if a target is missed.
"""

import argparse
import asyncio
import json
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from dataclasses import dataclass, field, replace
from random import Random

from parts.load_plan import Mark, Plan, Script, Turn, scripts, set_out
from serving import PEER_SERVER, Client, Server, percentile, print_table, running, scratch_folder, serve
from websockets.asyncio.client import ClientConnection, connect

from timescoop.engine.events import SPECTATOR
from timescoop.engine.game import Json
from timescoop.engine.patches import patched

TARGET_MS, TARGET_MB = 100, 500
PATIENCE_SECONDS = 60


@dataclass(slots=True)
class Page:
    """One socket. It notes when each change came, how far it led, and its size."""

    seat: str
    socket: ClientConnection
    status: Json = field(default_factory=dict)
    heard: list[tuple[float, Mark, int]] = field(default_factory=list)

    async def listen(self) -> None:
        async for text in self.socket:
            message = json.loads(text)
            if message["type"] == "news":
                self.status = message["statuses"][0]
            elif message["type"] == "change":
                self.status = patched(self.status, message["patches"][0])
            else:
                continue
            self.heard.append((time.perf_counter(), (self.status["log"], self.status["seq"]), len(text)))

    async def reached(self, mark: Mark) -> tuple[float, int]:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not self.heard or self.heard[-1][1] < mark:
                await asyncio.sleep(0.05)
        return next((at, size) for at, far, size in self.heard if far >= mark)

    async def show(self) -> None:
        await self.socket.send(json.dumps({"type": "shown", "line": self.status["log"]}))


@dataclass(slots=True)
class Move:
    """`due` is when it was to be sent. The sizes are in bytes."""

    turn: Turn
    due: float
    acknowledged: float
    reply: int
    seen: float = 0.0
    told: int = 0


@dataclass(frozen=True, slots=True)
class Outcome:
    """Each table's moves, of which those due `since` count. `load` is the share of one core that the server took."""

    moves: list[list[Move]]
    since: float
    changes: int
    load: float
    megabytes: float

    def counted(self) -> Iterator[Move]:
        return (move for table in self.moves for move in table if move.due >= self.since)

    def ms(self, until: str, which: int) -> float:
        return percentile([1000 * (getattr(move, until) - move.due) for move in self.counted()], which)

    def row(self, name: str) -> list[str]:
        times = [" / ".join(f"{self.ms(until, n):.0f}" for n in (50, 95, 99)) for until in ("acknowledged", "seen")]
        return [
            name,
            f"{self.changes:,}",
            *(f"{ms} ms" for ms in times),
            f"{self.load:.0%}",
            f"{self.megabytes:.0f} MB",
        ]


async def play(server: Server, plan: Plan, pages: list[Page], moments: list[float]) -> list[Move]:
    """Against a bot, the page takes a second to show each of its moves, which is what paces it."""
    client, moves = Client(server), list[Move]()
    for due in moments:
        await asyncio.sleep(due - time.perf_counter())
        turn = plan.turns[len(moves)] if len(moves) < len(plan.turns) else None
        mine = pages[0].status
        if plan.has_bot and not (turn and mine["decision"] and mine["seq"] == turn.body["seq"]):
            await pages[0].show()
        elif turn:
            path = f"/api/games/{plan.id}/moves?options=false"
            await asyncio.to_thread(client.send, path, plan.tokens[turn.seat], turn.body)
            moves.append(Move(turn, due, time.perf_counter(), client.size))
    return moves


async def drive(server: Server, plans: list[Plan], given: argparse.Namespace) -> Outcome:
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(len(plans)))
    random, peak = Random(1), 0.0
    async with asyncio.TaskGroup() as tasks, AsyncExitStack() as sockets:
        tables: list[list[Page]] = []
        for plan in plans:
            tables.append([])
            for seat in [*plan.tokens, *[SPECTATOR] * given.sockets][: given.sockets]:
                address = f"ws://127.0.0.1:{server.port}/api/games/{plan.id}/live"
                page = Page(seat, await sockets.enter_async_context(connect(address, proxy=None)))
                await page.socket.send(json.dumps({"type": "hello", "tokens": [plan.tokens[seat]]}))
                tasks.create_task(page.listen())
                tables[-1].append(page)
        for plan, pages in zip(plans, tables, strict=True):
            await asyncio.gather(*(page.reached((0, 0)) for page in pages))
            if plan.has_bot:
                await pages[0].show()
        start, seconds = time.perf_counter(), range(given.warm_up + given.seconds)
        playing = asyncio.gather(
            *(
                play(server, plan, pages, [start + second + random.random() for second in seconds])
                for plan, pages in zip(plans, tables, strict=True)
            )
        )
        await asyncio.sleep(given.warm_up)
        since, cpu = time.perf_counter(), server.cpu_seconds
        while not playing.done():
            peak = max(peak, server.megabytes)
            await asyncio.sleep(0.1)
        load = (server.cpu_seconds - cpu) / (time.perf_counter() - since)
        for moves, pages in zip(playing.result(), tables, strict=True):
            for move in moves:
                arrivals = [await page.reached(move.turn.marks[page.seat]) for page in pages]
                # A move that changes nothing for any page is as good as seen when it is acknowledged.
                move.seen = last if (last := max(at for at, _ in arrivals)) > move.due else move.acknowledged
                move.told = sum(size for _, size in arrivals) // len(pages)
        changes = sum(max(sum(at >= since for at, _, _ in page.heard) for page in pages) for pages in tables)
    return Outcome(playing.result(), since, changes, load, peak)


def ours(rehearsed: list[Script], given: argparse.Namespace) -> tuple[list[Plan], Outcome]:
    with scratch_folder() as folder:
        plans = set_out(folder, rehearsed)
        with running(*serve(folder)) as server:
            return plans, asyncio.run(drive(server, plans, given))


def peers(plans: list[Plan], like: Outcome, given: argparse.Namespace) -> Outcome:
    def echo(n: int, move: Move) -> Turn:
        body = {**move.turn.body, "seq": n, "reply": move.reply, "tell": move.told}
        return Turn(move.turn.seat, body, dict.fromkeys(move.turn.marks, (n + 1, 0)))

    echoed = [
        replace(plan, turns=[echo(n, move) for n, move in enumerate(moves)])
        for plan, moves in zip(plans, like.moves, strict=True)
    ]
    with scratch_folder() as folder, running(PEER_SERVER, folder) as server:
        return asyncio.run(drive(server, echoed, given))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--sockets", type=int, default=4, help="at each table: the players, and then spectators")
    parser.add_argument("--bots", type=int, default=10, help="tables against greedy in the second case, or 0 for none")
    parser.add_argument("--seconds", type=int, default=30, help="timed, in each case")
    parser.add_argument("--warm-up", type=int, default=5, help="seconds before those")
    given = parser.parse_args()
    moves = given.warm_up + given.seconds
    people = scripts(given.tables, moves, bots=False)
    plans, first = ours(people, given)
    cases = {"people at every table": first}
    if bots := min(given.bots, given.tables):
        cases[f"{bots} tables against greedy"] = ours([*scripts(bots, moves, bots=True), *people[bots:]], given)[1]
    print(f"{given.tables} tables and {given.tables * given.sockets} sockets, for {given.seconds} seconds.\n")
    print_table(
        ["case", "moves", "acknowledged", "on the last socket", "share of a core", "peak memory"],
        *(outcome.row(name) for name, outcome in cases.items()),
        peers(plans, first, given).row("the peer"),
    )
    slowest = max(outcome.ms(until, 95) for outcome in cases.values() for until in ("acknowledged", "seen"))
    met = slowest < TARGET_MS and max(outcome.megabytes for outcome in cases.values()) < TARGET_MB
    print("\nTimes are the median, the 95th and the 99th percentile.")
    print(f"The targets of {TARGET_MS} ms and {TARGET_MB} MB are {'met' if met else 'MISSED'}.")
    return not met


if __name__ == "__main__":
    sys.exit(main())
