"""Exports, imports and branches. Each reads a whole game, so they take turns and leave the server free for play."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool

from timescoop.engine.events import REFEREE, SPECTATOR
from timescoop.server.access import AsHost, AsVisitor, wrong_token
from timescoop.server.routes.common import Asked, attachment
from timescoop.server.routes.seats import Seating, take_seats
from timescoop.tables import copying, exporting, importing
from timescoop.tables.errors import NotAllowed
from timescoop.tables.wishes import LineNumber

router = APIRouter()
_FILE = {"application/json": {"schema": {"type": "object"}}}
Holds = Annotated[
    Literal["public", "own", "everything"],
    Query(description="What everyone knows; what the token's seat knows; or all, for the host or the referee."),
]


class Branching(Asked):
    """`line` is a line of the log of `seat`."""

    seat: str
    line: LineNumber


@router.get("/games/{id}/export", response_class=Response, responses={200: {"content": _FILE}})
async def export_game(visitor: AsVisitor, id: str, holds: Holds = "own") -> Response:
    """With the host key or a seat's token. The host's own is the public one, and a finished game is always whole."""
    house, own = visitor.house, visitor.seats.get(id)
    if visitor.seats and own is None:
        raise wrong_token()
    seat = {"public": SPECTATOR, "own": own or SPECTATOR, "everything": own or REFEREE}[holds]

    def work() -> exporting.Export:
        made = exporting.export(house.hall, id, seat)
        if holds == "everything" and made.known_to:
            raise NotAllowed("Only the host or the referee may export a running game whole.", "Export your own copy.")
        return made

    async with house.copying:
        made = await run_in_threadpool(work)
    plain = made.file_name if made.file_name.isascii() else "game.timescoop.json"
    return Response(made.content, media_type="application/json", headers=attachment(made.file_name, plain))


@router.post("/games/import", status_code=201, openapi_extra={"requestBody": {"required": True, "content": _FILE}})
async def import_game(house: AsHost, request: Request) -> Seating:
    """The body is an export, which becomes a new game."""
    content = await request.body()
    async with house.copying:
        table = await run_in_threadpool(importing.import_game, house.hall, content)
    return await take_seats(house, table.id)


@router.post("/games/{id}/branches", status_code=201)
async def branch_game(house: AsHost, id: str, at: Branching) -> Seating:
    """A new game that plays on from a point of this one. What the seat may not know yet is drawn afresh."""
    room = await house.find(id)
    async with house.copying:
        table = await run_in_threadpool(copying.branch, house.hall, room.table, at.seat, at.line)
    return await take_seats(house, table.id)
