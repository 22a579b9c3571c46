"""What the routes share: the hall, its rooms, the lab's bench and the workshop."""

import asyncio
import secrets
from collections import deque
from contextlib import suppress
from urllib.parse import quote
from weakref import WeakValueDictionary

from fastapi.concurrency import run_in_threadpool

from timescoop.engine.errors import Refusal
from timescoop.lab.bench import Bench
from timescoop.server.rates import Rates
from timescoop.server.room import Room
from timescoop.tables.errors import StoreTrouble
from timescoop.tables.hall import Hall
from timescoop.tables.position import PEOPLE
from timescoop.workshop.works import Stock, Workshop

# Rooms that nobody is using are let go beyond these, and open again from the store.
KEPT_WARM = 16
# How often to look for changes that another server, or a command, has made to the store.
LOOK_SECONDS = 0.5


class House:
    def __init__(self, hall: Hall, key: str, advisors_pass: str | None = None) -> None:
        """The hall's content gains whatever is in the workshop."""
        self.hall = hall
        hall.content = self.stock = Stock(Workshop(hall.store.folder), hall.content)
        self.key = key
        self.advisors_pass = advisors_pass or secrets.token_hex(16)
        self.rates = Rates()
        self.bench = Bench(hall.store.folder)
        self.copying = asyncio.Lock()
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._recent: deque[Room] = deque(maxlen=KEPT_WARM)
        self._looking: asyncio.Task[None] | None = None
        self._closed = False

    def advisors_path(self, game: str) -> str:
        return f"/#/advisor/{quote(game, safe='')}/{quote(self.advisors_pass, safe='')}"

    async def find(self, id: str) -> Room:
        room = self._rooms.get(id)
        if room is None:
            table = await run_in_threadpool(self.hall.table, id)
            room = self._rooms.get(id) or self._rooms.setdefault(id, Room(table))
        if room in self._recent:
            self._recent.remove(room)
        self._recent.append(room)
        if self._closed:
            room.close()
        return room

    def wake(self, id: str) -> None:
        """Tell a game's pages, if it has any, of a change."""
        if room := self._rooms.get(id):
            room.wake()

    def watch_store(self) -> None:
        """For as long as any page is open, pass on what other programs do to its game."""
        if self._looking is None or self._looking.done():
            self._looking = asyncio.create_task(self._look())

    async def _look(self) -> None:
        known = None
        while any(room.pages for room in self._rooms.values()):
            with suppress(StoreTrouble):
                version = await run_in_threadpool(self.hall.store.outside_version)
                if version != known:
                    known = version
                    for id in [id for id, room in self._rooms.items() if room.pages]:
                        self.wake(id)
            await asyncio.sleep(LOOK_SECONDS)

    async def resume_bots(self) -> None:
        """A game among bots has no person to open it again after a restart."""
        with suppress(StoreTrouble):
            for game in await run_in_threadpool(self.hall.listed):
                if not (game.result or game.problem) and all(seat.player not in PEOPLE for seat in game.seats):
                    with suppress(Refusal):
                        await self.find(game.id)

    async def close(self) -> None:
        self._closed = True
        if self._looking:
            self._looking.cancel()
        for room in list(self._rooms.values()):
            room.close()
        await run_in_threadpool(self.bench.close)
        self.stock.workshop.close()
