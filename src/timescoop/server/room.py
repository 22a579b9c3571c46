"""A table as the event loop sees it: who is waiting for news, and when its bots may move."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from fastapi.concurrency import run_in_threadpool

from timescoop.tables import computer
from timescoop.tables.errors import NoSuchGame, Stale
from timescoop.tables.position import lines_for
from timescoop.tables.table import Table

# How long bots wait for a page that is slow to show a move.
PATIENCE_SECONDS = 12.0
RETRY_SECONDS = 5.0

_log = logging.getLogger("timescoop")


class Room:
    """Bots keep pace with any page that is watching, so that an "any moment" rule can fall between their moves."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.changed = asyncio.Event()
        self._shown: dict[object, tuple[str, int]] = {}
        self._bots: asyncio.Task[None] | None = None
        self._closed = False
        self.wake()

    def wake(self) -> None:
        """Call after any change."""
        self.changed.set()
        self.changed = asyncio.Event()
        if not self._closed and (self._bots is None or self._bots.done()):
            self._bots = asyncio.create_task(self._play_bots())

    def has_shown(self, page: object, seat: str, line: int) -> None:
        self._shown[page] = seat, line
        self.wake()

    def leave(self, page: object) -> None:
        self._shown.pop(page, None)
        self.wake()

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
                    changed = self.changed
                    if self._closed or await run_in_threadpool(ready):
                        return
                    await changed.wait()

    def _pages_have_caught_up(self) -> bool:
        return all(line >= lines_for(seat, self.table.position.logged) for seat, line in self._shown.copy().values())

    async def _play_bots(self) -> None:
        while not self._closed:
            changed = self.changed
            if not await run_in_threadpool(computer.bot_due, self.table):
                if changed.is_set():
                    continue
                return
            await self._until(self._pages_have_caught_up, PATIENCE_SECONDS)
            try:
                await run_in_threadpool(computer.play_bot, self.table)
            except NoSuchGame:
                return
            except Stale:
                pass
            except Exception as error:
                _log.error(
                    "The computer's move in game %s was not saved, and will be tried again. %s", self.table.id, error
                )
                await self._until(lambda: False, RETRY_SECONDS)
            self.wake()
