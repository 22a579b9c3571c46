"""A table as the event loop sees it: who is waiting for news, and when its bots may move."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress

from fastapi.concurrency import run_in_threadpool

from timescoop.tables.errors import Stale
from timescoop.tables.table import Table

# How long a request for news is held open, and how long bots wait for a page that has stopped asking.
HOLD_SECONDS = 25.0
PATIENCE_SECONDS = 12.0
RETRY_SECONDS = 5.0

_log = logging.getLogger("timescoop")


class Room:
    """Bots keep pace with any page that is watching, so that an "any moment" rule can fall between their moves."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._changed = asyncio.Event()
        self._shown: dict[str, tuple[int, float]] = {}
        self._bots: asyncio.Task[None] | None = None
        self._closed = False
        self.wake()

    def wake(self) -> None:
        """Call after any change."""
        self._changed.set()
        self._changed = asyncio.Event()
        if not self._closed and (self._bots is None or self._bots.done()):
            self._bots = asyncio.create_task(self._play_bots())

    async def wait_for_news(self, seat: str, known: tuple[int, int, bool]) -> None:
        """`known` is the mark of what the seat's page has finished showing."""
        self._shown[seat] = known[1], time.monotonic() + HOLD_SECONDS + PATIENCE_SECONDS
        self.wake()
        await self._until(lambda: self.table.mark(seat) != known, HOLD_SECONDS)
        if self._shown[seat][0] == known[1]:
            self._shown[seat] = known[1], time.monotonic() + PATIENCE_SECONDS

    async def close(self) -> None:
        self._closed = True
        self.wake()
        if self._bots:
            await self._bots

    async def _until(self, ready: Callable[[], bool], seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while True:
                    # Taken before the look, so that a change during it is not missed.
                    changed = self._changed
                    if self._closed or await run_in_threadpool(ready):
                        return
                    await changed.wait()

    def _pages_have_caught_up(self) -> bool:
        now = time.monotonic()
        return all(
            now > until or shown >= self.table.mark(seat)[1] for seat, (shown, until) in self._shown.copy().items()
        )

    async def _play_bots(self) -> None:
        while not self._closed:
            changed = self._changed
            if not await run_in_threadpool(self.table.bot_due):
                if changed.is_set():
                    continue
                return
            await self._until(self._pages_have_caught_up, PATIENCE_SECONDS)
            try:
                await run_in_threadpool(self.table.play_bot)
            except Stale:
                pass
            except Exception as error:
                _log.error(
                    "The computer's move in game %s was not saved, and will be tried again. %s", self.table.id, error
                )
                await self._until(lambda: False, RETRY_SECONDS)
            self.wake()
