"""What the routes share: the hall, its rooms, and who may come in."""

import asyncio
import hmac
import secrets
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Annotated, TypeAlias
from urllib.parse import quote
from weakref import WeakValueDictionary

from fastapi import Depends, HTTPException, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.types import Scope

from timescoop.engine.errors import Refusal
from timescoop.lab.bench import Bench
from timescoop.server.rates import Rates, client_of
from timescoop.server.room import Room
from timescoop.tables.errors import StoreTrouble
from timescoop.tables.hall import Hall
from timescoop.tables.links import seat_of, seats_of
from timescoop.tables.position import PEOPLE
from timescoop.tables.table import Table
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

    async def seat_of(self, scope: Scope, id: str, token: str) -> str:
        with self.rates.guessing(client_of(scope), token):
            seat = await run_in_threadpool(seat_of, self.hall.store, id, token)
            if seat is None:
                raise wrong_token()
        return seat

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


def wrong_token() -> HTTPException:
    return HTTPException(403, "That token has no seat in this game. Ask the host for a new link.")


@dataclass(frozen=True, slots=True)
class Seat:
    id: str
    room: Room

    @property
    def table(self) -> Table:
        return self.room.table


bearer = HTTPBearer(auto_error=False)
_Credentials: TypeAlias = Annotated[HTTPAuthorizationCredentials | None, Depends(bearer)]


def _secret(credentials: HTTPAuthorizationCredentials | None, what: str) -> str:
    if credentials is None:
        message = f"This needs {what}. Send it as 'Authorization: Bearer ...'."
        raise HTTPException(401, message, headers={"WWW-Authenticate": "Bearer"})
    return credentials.credentials


@contextmanager
def _checking(request: Request, credentials: HTTPAuthorizationCredentials | None, what: str) -> Iterator[str]:
    with request.app.state.house.rates.guessing(client_of(request.scope), secret := _secret(credentials, what)):
        yield secret


def _is_key(house: House, secret: str) -> bool:
    return hmac.compare_digest(secret.encode(), house.key.encode())


async def as_host(request: Request, credentials: _Credentials) -> House:
    house: House = request.app.state.house
    with _checking(request, credentials, "the host key") as secret:
        if not _is_key(house, secret):
            raise HTTPException(403, "That is not this server's host key. Open the link that the server printed.")
    return house


async def _as_seat(id: str, request: Request, credentials: _Credentials) -> Seat:
    house: House = request.app.state.house
    seat = await house.seat_of(request.scope, id, _secret(credentials, "a seat's token"))
    return Seat(seat, await house.find(id))


@dataclass(frozen=True, slots=True)
class Visitor:
    """The host, or anyone with a token. `seats` holds the token's seat in each game that it opens."""

    house: House
    seats: dict[str, str]


async def _as_visitor(request: Request, credentials: _Credentials) -> Visitor:
    house: House = request.app.state.house
    with _checking(request, credentials, "the host key or a seat's token") as secret:
        if _is_key(house, secret):
            return Visitor(house, {})
        if seats := await run_in_threadpool(seats_of, house.hall.store, secret):
            return Visitor(house, seats)
        raise HTTPException(403, "That link has been cancelled, or its game deleted. Ask the host for a new one.")


@dataclass(frozen=True, slots=True)
class Player:
    """Someone at a real table, who may open the advisors and nothing else. Or the host."""

    house: House
    is_host: bool


async def _as_player(request: Request, credentials: _Credentials) -> Player:
    house: House = request.app.state.house
    with _checking(request, credentials, "the host key or the advisors' pass") as secret:
        if _is_key(house, secret) or hmac.compare_digest(secret.encode(), house.advisors_pass.encode()):
            return Player(house, _is_key(house, secret))
        raise HTTPException(403, "That is not this server's advisor link. Scan the QR code that the host has now.")


AsPlayer: TypeAlias = Annotated[Player, Depends(_as_player)]
AsVisitor: TypeAlias = Annotated[Visitor, Depends(_as_visitor)]
AsHost: TypeAlias = Annotated[House, Depends(as_host)]
AsSeat: TypeAlias = Annotated[Seat, Depends(_as_seat)]
