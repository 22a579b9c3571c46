"""One open page: what it has been told, and what waits to be sent to it."""

import asyncio
import hashlib
import secrets
import time
from dataclasses import dataclass

from timescoop.engine.game import Json
from timescoop.server.dismissals import Dismissed
from timescoop.server.messages import Ending, Hello
from timescoop.tables import limits


@dataclass(frozen=True, slots=True)
class Told:
    """What a page holds: its statuses, and the last lines of the log and the chat."""

    statuses: tuple[Json, ...]
    line: int | None
    chat: int | None


class Page:
    def __init__(self, hello: Hello, seats: list[str]) -> None:
        self.tokens, self.seats = hello.tokens, tuple(seats)
        # Everyone sees this id, and nobody can pass as its owner without the secret behind it.
        self.person = hashlib.sha256((hello.who or secrets.token_hex()).encode()).hexdigest()[:16]
        self.away, self._acts = hello.away, hello.acts
        self.told = Told((), hello.after, hello.chat)
        # How far the page has acted out the log. While it is None, bots do not wait for it.
        self.shown: int | None = None
        self.last_heard = time.monotonic()
        self.greeted = asyncio.Event()
        self.ended: asyncio.Future[Dismissed] = asyncio.get_running_loop().create_future()
        self._outbox: asyncio.Queue[str] = asyncio.Queue()
        self._waiting = 0

    def seat(self, wanted: str | None) -> str:
        return wanted if wanted and wanted in self.seats else self.seats[0]

    def tell(self, messages: list[str], told: Told) -> None:
        if self._acts and not self.greeted.is_set():
            self.shown = told.line
        self.told = told
        self.greeted.set()
        for text in messages:
            self.post(text)

    def post(self, text: str) -> None:
        """It never waits, so that one slow page holds up no other. That one starts afresh when it comes back."""
        if self._waiting > limits.UNREAD_BYTES:
            self.dismiss(Dismissed(Ending.TOO_SLOW, "This page has fallen too far behind.", "Connect again."))
        if not self.ended.done():
            self._waiting += len(text)
            self._outbox.put_nowait(text)

    async def next_to_send(self) -> str:
        text = await self._outbox.get()
        self._waiting -= len(text)
        return text

    def dismiss(self, why: Dismissed) -> None:
        if not self.ended.done():
            self.ended.set_result(why)
