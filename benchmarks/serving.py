"""A server in a process of its own, on loopback, and a plain client for it."""

import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from subprocess import PIPE
from typing import Any

import psutil

KEY = "a key for benchmarks"
HERE = Path(__file__).parent
PEER_SERVER = HERE / "parts" / "server_peer.py"
# A server may drop a connection that has been idle for longer.
IDLE_SECONDS = 3


@dataclass(frozen=True, slots=True)
class Server:
    port: int
    process: psutil.Process

    @property
    def megabytes(self) -> float:
        return self.process.memory_info().rss / 1e6

    @property
    def cpu_seconds(self) -> float:
        times = self.process.cpu_times()
        return times.user + times.system


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


@contextmanager
def started(*arguments: str | Path, cwd: Path | None = None) -> Iterator[subprocess.Popen[str]]:
    """Run Python with these arguments. It ends by being killed."""
    command, environment = [sys.executable, *arguments], {**os.environ, "TIMESCOOP_KEY": KEY}
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, text=True, env=environment, cwd=cwd) as process:
        try:
            yield process
        finally:
            process.kill()


def port_of(process: subprocess.Popen[str]) -> int:
    """From the next link that it prints."""
    for line in process.stdout or ():
        if link := re.search(r"http://127\.0\.0\.1:(\d+)", line):
            return int(link[1])
    raise SystemExit("The server did not start.")


@contextmanager
def running(*arguments: str | Path) -> Iterator[Server]:
    with started(*arguments) as process:
        yield Server(port_of(process), psutil.Process(process.pid))


def serve(folder: Path, program: Sequence[str] = ("-m", "timescoop")) -> list[str]:
    return [*program, "serve", "--no-open", "--port", "0", "--data", str(folder)]


class Client:
    """One connection, kept alive. `ms` and `size` are those of the last reply."""

    def __init__(self, server: Server) -> None:
        self._connection = HTTPConnection("127.0.0.1", server.port, timeout=120)
        self._used = self.ms = 0.0
        self.size = 0

    def request(self, path: str, secret: str, body: object = None, method: str = "POST") -> tuple[int, Any]:
        """With no body it is a GET."""
        headers = {"Authorization": f"Bearer {secret}", "Content-Type": "application/json"}
        began = time.perf_counter()
        if began - self._used > IDLE_SECONDS:
            self._connection.close()
        if body is None:
            self._connection.request("GET", path, None, headers)
        else:
            self._connection.request(method, path, json.dumps(body).encode(), headers)
        reply = self._connection.getresponse()
        text = reply.read()
        self._used = time.perf_counter()
        self.ms, self.size = 1000 * (self._used - began), len(text)
        return reply.status, json.loads(text)

    def send(self, path: str, secret: str, body: object = None, method: str = "POST") -> Any:
        code, reply = self.request(path, secret, body, method)
        assert code < 300, f"{path}: {code} {reply}"
        return reply


def percentile(values: Sequence[float], which: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[which - 1]


def print_table(*rows: Sequence[object]) -> None:
    """As Markdown, for docs/benchmarks.md. The first row is the heading."""
    for row in (rows[0], ["---"] * len(rows[0]), *rows[1:]):
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
