"""The host's games: starting, listing and keeping them."""

from typing import Annotated

from fastapi import APIRouter
from fastapi.concurrency import run_in_threadpool
from pydantic import Field, StrictInt

from timescoop.engine.game import Json
from timescoop.server.house import AsHost
from timescoop.server.routes.common import Asked
from timescoop.server.routes.seats import Seating, take_seats
from timescoop.tables import copying
from timescoop.tables.shapes import Listed
from timescoop.tables.wishes import LineNumber

router = APIRouter()


class NewGame(Asked):
    game: str
    setup: Json
    seats: dict[str, str]
    seed: Annotated[StrictInt, Field(ge=-(2**64), le=2**64)] | None = None


class Branching(Asked):
    """`line` is a line of the log of `seat`."""

    seat: str
    line: LineNumber


@router.get("/games")
def list_games(house: AsHost) -> list[Listed]:
    return house.hall.listed()


@router.post("/games", status_code=201)
async def create_game(house: AsHost, wanted: NewGame) -> Seating:
    table = await run_in_threadpool(house.hall.create, wanted.game, wanted.setup, wanted.seats, wanted.seed)
    return await take_seats(house, table.id)


@router.post("/games/{id}/branches", status_code=201)
async def branch_game(house: AsHost, id: str, at: Branching) -> Seating:
    """A new game that plays on from a point of this one. What the seat may not know yet is drawn afresh."""
    room = await house.find(id)
    table = await run_in_threadpool(copying.branch, house.hall, room.table, at.seat, at.line)
    return await take_seats(house, table.id)
