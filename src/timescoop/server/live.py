"""One page's WebSocket. Its tokens come in the first message, so that they are in no address and no log."""

import asyncio
import time
from collections.abc import Awaitable
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, HTTPException, WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool
from pydantic import Field, TypeAdapter, ValidationError

from timescoop.engine.content import refusal
from timescoop.engine.errors import Refusal
from timescoop.server.access import seat_for
from timescoop.server.dismissals import Dismissed, dismissal, no_seat
from timescoop.server.house import House
from timescoop.server.messages import Beat, CaughtUp, Ending, FromPage, Hello, Here, Ping, Point, Receipt, Say, Trouble
from timescoop.server.page import Page
from timescoop.server.rates import Bucket
from timescoop.server.room import Room
from timescoop.tables import chat, limits

router = APIRouter()
FAREWELL_SECONDS = 1.0

_READER: TypeAdapter[FromPage] = TypeAdapter(Annotated[FromPage, Field(discriminator="type")])


@router.websocket("/api/games/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    with suppress(WebSocketDisconnect, TimeoutError, RuntimeError):
        await socket.accept()
        try:
            why = await _attend(socket, socket.app.state.house, id)
        except WebSocketDisconnect:
            return
        except Exception as error:
            why = dismissal(id, error)
        async with asyncio.timeout(FAREWELL_SECONDS):
            await socket.send_text(Trouble(error=str(why)).model_dump_json())
            await socket.close(why.code)


async def _attend(socket: WebSocket, house: House, id: str) -> Dismissed:
    hello = await _hello(socket)
    try:
        seats = [await seat_for(house, socket.scope, id, token) for token in hello.tokens]
    except HTTPException as error:
        raise no_seat() if error.status_code == 403 else Dismissed(Ending.TROUBLE, error.detail) from None
    room, page = await house.find(id), Page(hello, seats)

    async def until_it_fails(work: Awaitable[None]) -> None:
        try:
            await work
        except WebSocketDisconnect:
            page.dismiss(Dismissed(Ending.STOPPING, "The page has gone."))
        except Exception as error:
            page.dismiss(dismissal(id, error))

    room.enter(page, hello.name)
    house.watch_store()
    tasks = [asyncio.create_task(until_it_fails(each)) for each in (_listen(socket, room, page), _write(socket, page))]
    try:
        return await page.ended
    finally:
        room.leave(page)
        for task in tasks:
            task.cancel()


async def _hello(socket: WebSocket) -> Hello:
    try:
        async with asyncio.timeout(limits.HELLO_SECONDS):
            hello = await _read(socket)
    except TimeoutError:
        cause = f"No 'hello' came within {limits.HELLO_SECONDS:g} seconds."
        raise Dismissed(Ending.TOO_SLOW, cause, "Send it as soon as the socket opens.") from None
    if not isinstance(hello, Hello):
        raise Dismissed(Ending.MALFORMED, "The first message must be 'hello'.", "Send it with a seat's token.")
    return hello


async def _read(socket: WebSocket) -> FromPage:
    received = await socket.receive()
    if received["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    if received.get("text") is None:
        raise Dismissed(Ending.MALFORMED, "A message came as bytes.", "Send JSON as text.")
    try:
        return _READER.validate_json(received["text"])
    except ValidationError as error:
        raise Dismissed(Ending.MALFORMED, str(refusal(error.errors(), "A message"))) from None


async def _write(socket: WebSocket, page: Page) -> None:
    while True:
        text = await page.next_to_send()
        try:
            await socket.send_text(text)
        except RuntimeError:
            # This is how Uvicorn tells of a socket that it has closed itself.
            raise WebSocketDisconnect from None


async def _listen(socket: WebSocket, room: Room, page: Page) -> None:
    messages, pings = Bucket(limits.MESSAGES), Bucket(limits.PINGS)
    await page.greeted.wait()
    while True:
        message = await _read(socket)
        page.last_heard = time.monotonic()
        # Keeping up with a quick game is no flood.
        keeps_up = isinstance(message, CaughtUp) and (page.shown or 0) < message.line <= (page.told.line or 0)
        if not keeps_up and not messages.take():
            fix = f"Send at most {limits.MESSAGES.a_second} a second."
            raise Dismissed(Ending.TOO_FAST, "This page has sent too many messages.", fix)
        match message:
            case CaughtUp():
                page.shown = max(page.shown or 0, min(message.line, page.told.line or 0))
                room.pace.stir()
            case Beat():
                page.post(message.model_dump_json())
            case Here():
                page.away = message.away
                room.presence.choose(page.person, message.name)
                room.count_heads()
            case Say():
                page.post(Receipt(error=await _say(room, page, message)).model_dump_json())
            case Point() if pings.take():
                name = room.presence.people[page.person].name
                room.announce(Ping(person=page.person, name=name, seat=page.seat(message.seat), at=message.at))
            case Hello():
                raise Dismissed(Ending.MALFORMED, "A second 'hello' came.", "Open another socket for other seats.")


async def _say(room: Room, page: Page, message: Say) -> str | None:
    """Why it could not be said, if it could not."""
    table, seat, name = room.table, page.seat(message.seat), room.presence.people[page.person].name
    if not room.talk[seat].take():
        return "That is too many messages at once. Wait a moment, and send it again."
    try:
        await run_in_threadpool(
            chat.say, table.store, table.id, person=page.person, seat=seat, name=name, text=message.text
        )
    except Refusal as error:
        return str(error)
    finally:
        room.wake()
    return None
