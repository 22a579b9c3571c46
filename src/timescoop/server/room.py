"""A table as the event loop sees it: its open pages, their news, and its bots' turns."""

import asyncio
import logging
from collections import defaultdict
from typing import NamedTuple

from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel

from timescoop.server.dismissals import Dismissed, dismissal, no_seat
from timescoop.server.messages import Ending, People, Trouble
from timescoop.server.pace import Pace
from timescoop.server.page import Page
from timescoop.server.presence import Presence
from timescoop.server.rates import Bucket
from timescoop.server.telling import Teller, Update
from timescoop.tables import computer, limits
from timescoop.tables.errors import NoSuchGame, Stale
from timescoop.tables.table import Table

RETRY_SECONDS = 5.0

_log = logging.getLogger("timescoop")


class _Found(NamedTuple):
    """What one look at the table shows. A page with no update has lost its token."""

    updates: dict[Page, Update]
    seat_names: dict[str, str]
    people: set[str]
    bot_due: bool


class Room:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.pages: list[Page] = []
        self.presence = Presence()
        self.pace = Pace(table, self.pages)
        self.talk: dict[str, Bucket] = defaultdict(lambda: Bucket(limits.CHAT))
        self._teller = Teller(table)
        self._seat_names: dict[str, str] = {}
        self._telling: asyncio.Task[None] | None = None
        self._bot: asyncio.Task[None] | None = None
        self._stale = self._closed = False
        self.wake()

    def wake(self) -> None:
        """Call after any change. Pages are told of it, and those whose token or game has gone are closed."""
        self._stale = True
        if self._closed:
            self._dismiss_all(Dismissed(Ending.STOPPING, "Timescoop has been stopped.", "The game is saved."))
        elif self._telling is None or self._telling.done():
            self._telling = asyncio.create_task(self._tell())

    def enter(self, page: Page, name: str) -> None:
        self.pages.append(page)
        self.presence.choose(page.person, name)
        self.wake()

    def leave(self, page: Page) -> None:
        self.pages.remove(page)
        self.pace.expect_back(page)
        self.count_heads()

    def count_heads(self, newcomers: list[Page] | None = None) -> None:
        """Tell everyone who is here, if that has changed."""
        self.pace.stir()
        if self.presence.count(self._greeted, self._seat_names):
            newcomers = self._greeted
        if newcomers:
            self.announce(People(people=list(self.presence.people.values())), newcomers)

    def announce(self, message: BaseModel, to: list[Page] | None = None) -> None:
        text = message.model_dump_json()
        for page in to or self._greeted:
            page.post(text)

    def close(self) -> None:
        """A move that a bot is saving is finished by its thread."""
        self._closed = True
        for task in filter(None, (self._telling, self._bot)):
            task.cancel()
        self.wake()

    @property
    def _greeted(self) -> list[Page]:
        return [page for page in self.pages if page.greeted.is_set()]

    def _dismiss_all(self, why: Dismissed) -> None:
        for page in self.pages:
            page.dismiss(why)

    async def _tell(self) -> None:
        while self._stale:
            self._stale, pages = False, list(self.pages)
            try:
                found = await run_in_threadpool(self._look, pages)
            except Exception as error:
                self._dismiss_all(dismissal(self.table.id, error))
            else:
                self._pass_on(found, pages)

    def _look(self, pages: list[Page]) -> _Found:
        """All that a change calls for, in one trip out of the event loop."""
        table = self.table
        with table.current():
            people = set(filter(table.is_person, table.names))
            return _Found(self._teller.updates(pages), table.names, people, computer.bot_due(table) is not None)

    def _pass_on(self, found: _Found, pages: list[Page]) -> None:
        newcomers = [page for page in found.updates if not page.greeted.is_set()]
        for page in pages:
            if update := found.updates.get(page):
                page.tell(update.messages, update.told)
            else:
                page.dismiss(no_seat())
        if newcomers or found.seat_names != self._seat_names:
            self._seat_names = found.seat_names
            self.count_heads(newcomers)
        self.pace.people = found.people
        self.pace.stir()
        if found.bot_due and self._bot is None:
            self._bot = asyncio.create_task(self._play_bot())

    async def _play_bot(self) -> None:
        try:
            await self.pace.wait()
            # asyncio's own few threads, so that however many bots are thinking, requests still find one free.
            await asyncio.to_thread(computer.play_bot, self.table)
        except (NoSuchGame, Stale):
            pass
        except Exception as error:
            words = f"The computer's move was not saved, and will be tried again. {dismissal(self.table.id, error)}"
            _log.error("Game %s: %s", self.table.id, words)
            self.announce(Trouble(error=words))
            await asyncio.sleep(RETRY_SECONDS)
        self._bot = None
        self.wake()
