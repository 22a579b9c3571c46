"""A real server on loopback, in a process of its own or in a thread."""

import os
import re
import subprocess
import sys
import threading
import time
from contextlib import closing

import httpx2

from timescoop.server import launch, ports
from timescoop.server.addresses import Addresses
from timescoop.server.house import House
from timescoop.tables.hall import Hall
from timescoop.tables.store import Store

KEY = "host-key-for-tests"
# The server closes an idle connection after 5 seconds, and a request sent just then would be lost.
FRESH = httpx2.Limits(keepalive_expiry=1)
# Nothing here is HTTPS, and loading the certificates would slow every test.
PLAIN = {"timeout": 120, "trust_env": False, "verify": False}
NEW_GAME = {
    "game": "skirmish",
    "setup": {"scenario": "swarm-leader"},
    "seats": {"heroes": "human", "monsters": "greedy"},
}


def bearer(secret):
    return {"Authorization": f"Bearer {secret}"}


def serve_command(data, *arguments):
    return [sys.executable, "-m", "timescoop", "serve", "--no-open", "--data", str(data), *arguments]


class Server:
    def __init__(self, data, *arguments):
        self.data, self._arguments = data, arguments
        self.start("--port", "0")

    def start(self, *port):
        """Start again on the same port, unless another is given."""
        command = serve_command(self.data, *(port or ("--port", self.port)), *self._arguments)
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env={**os.environ, "TIMESCOOP_KEY": KEY}
        )
        self.link = next(line.strip() for line in self.process.stdout if "http://" in line)
        self.url, self.port = re.match(r"(http://[\d.]+:(\d+))", self.link).groups()
        self.client = httpx2.Client(base_url=self.url, limits=FRESH, **PLAIN)

    def kill(self):
        self.process.kill()
        self.process.communicate()
        self.client.close()


class Threaded:
    """It starts at once, and sees what a test has patched."""

    def __init__(self, data):
        store, listener = Store(data), ports.listen(0)
        self.data, self.address = data, listener.getsockname()
        self.url = f"http://127.0.0.1:{self.address[1]}"
        self.uvicorn = launch.Server(House(Hall(store), KEY), Addresses())
        self.client = httpx2.Client(base_url=self.url, **PLAIN)

        def run():
            with listener, closing(store):
                self.uvicorn.run([listener])

        threading.Thread(target=run).start()

    def stop(self):
        """Uvicorn takes a fifth of a second over it, which no test need wait for."""
        self.client.close()
        self.uvicorn.should_exit = True


class Seat:
    """One seat's side of the API."""

    def __init__(self, host, id, token):
        self.host, self.id, self.token = host, id, token
        self.path, self.headers = f"/api/games/{id}", bearer(token)

    @classmethod
    def in_new_game(cls, host, **changes):
        """`host` has an httpx2 `client`. Gives each person's seat."""
        made = host.client.post("/api/games", headers=bearer(KEY), json={**NEW_GAME, "seed": 1, **changes})
        assert made.status_code == 201, made.text
        return [cls(host, made.json()["id"], seat["token"]) for seat in made.json()["seats"].values()]

    def other(self, seat, host=None):
        """Another seat of the same game, or "spectator", perhaps on another server."""
        seating = self.host.client.post(f"{self.path}/tokens", headers=bearer(KEY)).json()
        return Seat(host or self.host, self.id, seating.get(seat) or seating["seats"][seat]["token"])

    def hand_over(self, seat, player):
        reply = self.host.client.put(f"{self.path}/seats/{seat}", headers=bearer(KEY), json={"player": player})
        assert reply.status_code == 200, reply.text

    def get(self, route="", **query):
        return self.host.client.get(self.path + route, headers=self.headers, params=query).json()

    def post(self, route, body):
        return self.host.client.post(self.path + route, headers=self.headers, json=body)

    def play(self, move):
        reply = self.post("/moves", {"seq": self.get(options=False)["seq"], "move": move})
        assert reply.status_code == 200, reply.text
        return reply.json()

    def await_decision(self):
        """Poll as a script would, until there is something to decide or the game is over."""
        for _ in range(6000):
            status = self.get(options=False)
            if status["decision"] or status["result"]:
                return self.get()
            time.sleep(0.01)
        raise AssertionError("the computer never finished")
