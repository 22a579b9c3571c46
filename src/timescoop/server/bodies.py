"""A request's body is read and checked before any route sees it."""

import asyncio
from contextlib import suppress

from fastapi import HTTPException, Response
from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect
from starlette.types import Message, Receive, Send

from timescoop.tables import limits
from timescoop.tables.strict_json import read_json

_LINGER_SECONDS = 2


class Incoming:
    """A request's `receive`, which knows whether any of the body is still to come."""

    def __init__(self, receive: Receive) -> None:
        self._receive, self._more = receive, True

    async def __call__(self) -> Message:
        message = await self._receive()
        self._more = message.get("more_body", False)
        return message

    async def refuse(self, reply: Response, send: Send) -> None:
        """Answer at once, then let the body run out. To hang up on it resets the connection, and loses the answer."""
        await send({"type": "http.response.start", "status": reply.status_code, "headers": reply.raw_headers})
        await send({"type": "http.response.body", "body": reply.body, "more_body": True})
        with suppress(TimeoutError):
            async with asyncio.timeout(_LINGER_SECONDS):
                while self._more:
                    await self()
        await send({"type": "http.response.body"})


async def checked_body(headers: Headers, receive: Receive, most: int, *, importing: bool) -> Receive:
    """Gives a `receive` that has the body again. An import is large, so its route reads it off the event loop."""
    length = headers.get("content-length", "0")
    if length == "0" and "transfer-encoding" not in headers:
        return receive
    if int(length) > most:
        raise _too_large(most)
    try:
        body = await _read(receive, most, patient=importing)
    except TimeoutError:
        late = f"The request did not arrive within {limits.STALL_SECONDS} seconds. Check the connection, and try again."
        raise HTTPException(408, late, {"Connection": "close"}) from None
    if body and not importing and "json" in headers.get("content-type", "json").lower():
        read_json(body, "The request")
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    return again


async def _read(receive: Receive, most: int, *, patient: bool) -> bytes:
    body = bytearray()
    async with asyncio.timeout(limits.STALL_SECONDS) as deadline:
        while (message := await receive())["type"] == "http.request":
            body += message.get("body", b"")
            if len(body) > most:
                raise _too_large(most)
            if not message.get("more_body"):
                return bytes(body)
            if patient:
                deadline.reschedule(asyncio.get_running_loop().time() + limits.STALL_SECONDS)
    raise ClientDisconnect


def _too_large(most: int) -> HTTPException:
    return HTTPException(413, f"The request is too large. The limit is {most:,} bytes.")
