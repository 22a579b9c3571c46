"""One game of kills.py: the client that plays it from its ledger, and the check that follows a restart."""

import threading
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from http.client import HTTPException

from serving import KEY, Client, Server

from parts.ledger import Ledger, Request, Standing
from timescoop.engine.events import REFEREE
from timescoop.engine.game import Json

PATIENCE_SECONDS = 60
SAVED, UNSAVED = "requests cut off after they were saved", "requests cut off before they were saved"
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
