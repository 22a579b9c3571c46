"""How soon a person's move is answered, and how much memory the server takes.

A real server plays greedy against a client on loopback, which shoots or picks at random. The peer, measured move
for move in the same run, is the least that any such server could do: a bare FastAPI route that commits one row.
"""

import argparse
import json
import os
import socket
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from typing import Any

import psutil

KEY = "benchmark"
MOST_POLLS = 10_000


class Client:
    def __init__(self, port: int) -> None:
        self._connection = HTTPConnection("127.0.0.1", port, timeout=120)
        self.ms = 0.0

    def send(self, path: str, secret: str, body: object = None) -> Any:
        headers = {"Authorization": f"Bearer {secret}", "Content-Type": "application/json"}
        started = time.perf_counter()
        self._connection.request("POST" if body else "GET", path, json.dumps(body).encode() if body else None, headers)
        reply = self._connection.getresponse()
        text = reply.read()
        self.ms = 1000 * (time.perf_counter() - started)
        assert reply.status < 300, text
        return json.loads(text)


def serve_peer(folder: str) -> None:
    import uvicorn
    from fastapi import FastAPI

    app, db = FastAPI(), sqlite3.connect(Path(folder, "peer.sqlite3"), check_same_thread=False)
    db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (body TEXT)")

    @app.post("/moves")
    def move(body: dict[str, Any]) -> dict[str, Any]:
        with db:
            db.execute("INSERT INTO moves VALUES (?)", (json.dumps(body),))
        return body

    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    listener.bind(("127.0.0.1", 0))
    listener.listen()
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_keep_alive=600)).run([listener])


@contextmanager
def running(*arguments: str) -> Iterator[tuple[Client, psutil.Process]]:
    environment = {**os.environ, "TIMESCOOP_KEY": KEY}
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            assert process.stdout is not None
            link = next(line for line in process.stdout if "http://" in line)
            yield Client(int(link.split(":")[2].split("/")[0])), psutil.Process(process.pid)
        finally:
            process.kill()


def play(ours: Client, peer: Client, seed: int, times: dict[str, list[float]]) -> Iterator[None]:
    """One game, pausing after each move. Half the moves are sent as the page sends them, and half as a script would."""
    random, seat = Random(seed), ("heroes", "monsters")[seed % 2]
    seats = {"heroes": "greedy", "monsters": "greedy", seat: "human"}
    made = ours.send(
        "/api/games", KEY, {"game": "skirmish", "setup": {"scenario": "swarm-leader"}, "seats": seats, "seed": seed}
    )
    path, token = f"/api/games/{made['id']}", made["seats"][seat]["token"]
    for _ in range(MOST_POLLS):
        status = ours.send(path, token)
        if status["result"]:
            return
        if not status["decision"]:
            time.sleep(0.02)
            continue
        options = status["decision"]["options"]
        move = random.choice([each for each in options if each["move"]["kind"] == "shoot"] or options)["move"]
        if "model" in move:
            ours.send(f"{path}/explain", token, {"model": move["model"]})
            times["selecting a model"].append(ours.ms)
        if move["kind"] == "move":
            ours.send(f"{path}/explain", token, {"model": move["model"], "at": move["to"]})
            times["pointing at a spot"].append(ours.ms)
        body, page = {"seq": status["seq"], "move": move}, random.random() < 0.5
        ours.send(f"{path}/moves?options={not page}", token, body)
        times["a move, from the page" if page else "a move, with every option listed"].append(ours.ms)
        peer.send("/moves", token, body)
        times["peer: a bare commit"].append(peer.ms)
        yield
    raise AssertionError("the game never ended")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--peer", help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.peer:
        serve_peer(given.peer)
        return
    times: dict[str, list[float]] = defaultdict(list)
    with (
        tempfile.TemporaryDirectory() as folder,
        running("-m", "timescoop", "serve", "--no-open", "--port", "0", "--data", folder) as (ours, server),
        running(__file__, "--peer", folder) as (peer, bare),
    ):
        peak = max(server.memory_info().rss for seed in range(given.games) for _ in play(ours, peer, seed, times))
        print(f"{'request':34}{'count':>7}{'median ms':>11}{'95% ms':>9}")
        for name, taken in sorted(times.items()):
            print(
                f"{name:34}{len(taken):7}{statistics.median(taken):11.1f}{statistics.quantiles(taken, n=20)[-1]:9.1f}"
            )
        print(
            f"\npeak memory over {given.games} games: {peak / 1e6:.0f} MB; peer: {bare.memory_info().rss / 1e6:.0f} MB"
        )


if __name__ == "__main__":
    main()
