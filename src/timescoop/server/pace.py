"""Bots wait for the pages that are acting out the last move, so that an "any moment" rule can fall between moves."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress

from timescoop.server.page import Page
from timescoop.tables.position import lines_for
from timescoop.tables.table import Table

# A page that is acting out the log beats every second. One that falls silent is asleep, or cut off.
SILENCE_SECONDS = 2.5
PATIENCE_SECONDS = 12.0


class Pace:
    def __init__(self, table: Table, pages: Sequence[Page]) -> None:
        self._table, self._pages = table, pages
        self._stirred = asyncio.Event()
        self._gone: list[Page] = []
        # The seats that people play.
        self.people: set[str] = set()

    def stir(self) -> None:
        """Call when a page has caught up, been hidden or left."""
        self._stirred.set()

    def expect_back(self, page: Page) -> None:
        """A page that leaves counts as one that has just fallen silent, so that a reload misses no turn."""
        page.last_heard = time.monotonic()
        self._gone = [*self._expected(), page]

    async def wait(self) -> None:
        began = time.monotonic()
        while behind := self._behind():
            slowest = min(behind, key=lambda page: page.last_heard)
            limit = min(max(slowest.last_heard, began) + SILENCE_SECONDS, began + PATIENCE_SECONDS)
            if limit <= time.monotonic():
                # It is not waited for again until it says how far it has got.
                slowest.shown = None
                continue
            self._stirred.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(limit - time.monotonic()):
                    await self._stirred.wait()

    def _expected(self) -> list[Page]:
        back = {page.person for page in self._pages if page.greeted.is_set()}
        lately = time.monotonic() - SILENCE_SECONDS
        return [page for page in self._gone if page.person not in back and page.last_heard > lately]

    def _behind(self) -> list[Page]:
        """Those who only watch set the pace only if no person plays."""
        logged = self._table.position.logged
        return [
            page
            for page in (*self._pages, *self._expected())
            if page.shown is not None and page.shown < lines_for(page.seats[0], logged)
            if not page.away and (not self.people or self.people.intersection(page.seats))
        ]
