"""What every request and socket passes through on its way in. Past a limit, it is refused before any work is done."""

import asyncio
import logging
import traceback
from collections import Counter
from contextlib import AbstractAsyncContextManager, nullcontext
from weakref import WeakValueDictionary

from fastapi import HTTPException, Request, WebSocket
from fastapi.security.utils import get_authorization_scheme_param
from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketDisconnect

from timescoop.engine.errors import Refusal
from timescoop.server.access import as_host, bearer
from timescoop.server.addresses import Addresses
from timescoop.server.bodies import Incoming, checked_body
from timescoop.server.connections import CROWDED
from timescoop.server.headers import headers_for
from timescoop.server.house import House
from timescoop.server.problems import problem
from timescoop.server.rates import client_of
from timescoop.tables import limits

TRY_LATER = 1013
# The host alone may send more than a move's worth: whole files, and drafts as JSON.
_FILES = ("/api/games/import", "/api/packs/import", "/api/pictures")
_DRAFTS = ("/api/works", "/api/editors/")

_log = logging.getLogger("timescoop")


class Guards:
    def __init__(self, app: ASGIApp, house: House, addresses: Addresses) -> None:
        self._app, self._house, self._addresses = app, house, addresses
        self._sockets: Counter[str] = Counter()
        self._turns: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._request(scope, receive, send)
        elif scope["type"] == "websocket":
            await self._socket(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        headers, client = request.headers, client_of(scope)
        secret = get_authorization_scheme_param(headers.get("authorization"))[1]
        host, started, incoming = None, False, Incoming(receive)

        async def labelled(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                message["headers"] = [*message.get("headers", ()), *headers_for(scope["path"], host)]
            await send(message)

        try:
            host = self._need_own_site(headers)
            if crowded := scope.get("state", {}).get(CROWDED):
                raise HTTPException(503, crowded, {"Retry-After": "5", "Connection": "close"})
            self._house.rates.count_request(client, secret)
            receive = await _body_of(request, incoming)
            async with self._turn(secret):
                await self._app(scope, receive, labelled)
        except ClientDisconnect:
            pass
        except Exception as error:
            if not isinstance(error, HTTPException | Refusal):
                _log_fault(error, self._house.key, secret)
            if not started:
                await incoming.refuse(await problem(request, error), labelled)

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        client = client_of(scope)
        try:
            self._need_own_site(Headers(scope=scope))
            self._house.rates.count_request(client, "")
        except HTTPException as error:
            socket = WebSocket(scope, receive, send)
            return await socket.send_denial_response(await problem(socket, error))
        if full := scope.get("state", {}).get(CROWDED) or self._no_room_for(client):
            # A page can read why its socket was closed, but not why it was never opened.
            socket = WebSocket(scope, receive, send)
            await socket.accept()
            return await socket.close(TRY_LATER, full)
        self._sockets[client] += 1
        try:
            await self._app(scope, receive, send)
        except WebSocketDisconnect:
            pass
        except Exception as error:
            # The error's own words could quote the tokens that came over the socket.
            place = "".join(traceback.format_tb(error.__traceback__))
            _log.error("A socket met a fault in Timescoop.\n%s%s", place, type(error).__name__)
        finally:
            self._sockets[client] -= 1
            if not self._sockets[client]:
                del self._sockets[client]

    def _turn(self, secret: str) -> AbstractAsyncContextManager[None]:
        """Otherwise one seat's pile of slow questions could take every thread, and stop all the other tables."""
        if not secret:
            return nullcontext()
        return self._turns.setdefault(secret, asyncio.Semaphore(limits.REQUESTS_TOGETHER))

    def _no_room_for(self, client: str) -> str | None:
        if self._sockets[client] >= limits.SOCKETS_EACH:
            return f"Too many pages are open from your address. The limit is {limits.SOCKETS_EACH:,}."
        if self._sockets.total() >= limits.SOCKETS:
            return f"Too many pages are open on this server. The limit is {limits.SOCKETS:,}."
        return None

    def _need_own_site(self, headers: Headers) -> str:
        """Gives the Host. A script sends no Origin, and needs none."""
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._addresses.answers_to(host):
            fix = "Use its IP address, or have the host start it with --url and the address that you used."
            raise HTTPException(403, f"This server does not answer to the name {host[:100]!r}. {fix}")
        if origin is not None and not self._addresses.is_own_page(origin, host):
            fix = "If that is this server's own address, have the host start it with --url and that address."
            raise HTTPException(403, f"A page at {origin[:100]!r} may not use this server. {fix}")
        # Another site's images and scripts come with no Origin. A link that someone follows is welcome.
        if headers.get("sec-fetch-site") == "cross-site" and headers.get("sec-fetch-dest") != "document" and not origin:
            raise HTTPException(403, "A page on another site may not use this server. Open its link in a new tab.")
        return host


async def _body_of(request: Request, incoming: Incoming) -> Receive:
    """The key is checked before a large body is read."""
    method, path = request.method, request.scope["path"]
    importing = method == "POST" and path in _FILES
    if importing:
        most = limits.IMPORT_BYTES
    elif method in ("POST", "PUT") and path.startswith(_DRAFTS):
        most = limits.DRAFT_BYTES
    else:
        return await checked_body(request.headers, incoming, limits.BODY_BYTES, importing=False)
    await as_host(request, await bearer(request))
    return await checked_body(request.headers, incoming, most, importing=importing)


def _log_fault(error: Exception, *secrets: str) -> None:
    told = "".join(traceback.format_exception(error))
    for secret in filter(None, secrets):
        told = told.replace(secret, "[secret]")
    _log.error("A request met a fault in Timescoop.\n%s", told)
