"""Who may come in. A route names what it needs: the host key, a seat's token, either, or the advisors' pass."""

import hmac
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, TypeAlias

from fastapi import Depends, HTTPException, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.types import Scope

from timescoop.server.house import House
from timescoop.server.rates import client_of
from timescoop.server.room import Room
from timescoop.tables.links import seat_of, seats_of
from timescoop.tables.table import Table


def wrong_token() -> HTTPException:
    return HTTPException(403, "That token has no seat in this game. Ask the host for a new link.")


async def seat_for(house: House, scope: Scope, id: str, token: str) -> str:
    with house.rates.guessing(client_of(scope), token):
        seat = await run_in_threadpool(seat_of, house.hall.store, id, token)
        if seat is None:
            raise wrong_token()
    return seat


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
    seat = await seat_for(house, request.scope, id, _secret(credentials, "a seat's token"))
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
