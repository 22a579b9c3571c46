"""One page's WebSocket. Its tokens come in the first message, so that they are in no address and no log."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool

from timescoop.engine.errors import Refusal
from timescoop.server.house import House
from timescoop.server.messages import CaughtUp, Hello, News
from timescoop.server.room import Room
from timescoop.tables import links, showing

router = APIRouter()
LATEST_LINES = 200
NO_SEAT, NO_GAME = 4403, 4404


@router.websocket("/api/games/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    house: House = socket.app.state.house
    await socket.accept()
    with suppress(WebSocketDisconnect):
        hello = Hello.model_validate_json(await socket.receive_text())
        found = [await run_in_threadpool(links.seat_of, house.hall.store, id, each) for each in hello.tokens]
        if None in found:
            return await socket.close(NO_SEAT)
        try:
            room = await house.find(id)
        except Refusal:
            return await socket.close(NO_GAME)
        seats = [seat for seat in found if seat]
        telling = asyncio.create_task(_tell(socket, room, seats, hello.after))
        try:
            while True:
                room.has_shown(socket, seats[0], CaughtUp.model_validate_json(await socket.receive_text()).line)
        finally:
            telling.cancel()
            room.leave(socket)


async def _tell(socket: WebSocket, room: Room, seats: list[str], after: int | None) -> None:
    def gather() -> News:
        with room.table.current():
            statuses = [showing.status(room.table, seat, options=False) for seat in seats]
            since = max(after or 0, statuses[0].log - LATEST_LINES)
            return News(statuses=statuses, lines=showing.log(room.table, seats[0], since))

    told = None
    while True:
        changed = room.changed
        news = await run_in_threadpool(gather)
        # What is hidden from a seat must not show as a message with nothing new in it.
        if news.statuses != told:
            await socket.send_text(news.model_dump_json())
        told, after = news.statuses, news.statuses[0].log
        await changed.wait()
