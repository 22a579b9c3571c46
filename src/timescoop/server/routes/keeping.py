"""The host's games: starting, listing, renaming and deleting them."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.concurrency import run_in_threadpool
from pydantic import Field, StrictInt

from timescoop.engine.game import Json
from timescoop.server.access import AsHost
from timescoop.server.house import House
from timescoop.server.routes.common import Asked
from timescoop.server.routes.seats import Seating, take_seats
from timescoop.tables import shelving
from timescoop.tables.shapes import Listed

router = APIRouter()
Deleted = Annotated[bool, Query(description="True lists the deleted games instead.")]


class NewGame(Asked):
    game: str
    setup: Json
    seats: dict[str, str]
    seed: Annotated[StrictInt, Field(ge=-(2**64), le=2**64)] | None = None


class Renaming(Asked):
    """With a blank name, the game goes by its title again."""

    name: str


@router.get("/games")
def list_games(house: AsHost, deleted: Deleted = False) -> list[Listed]:
    return house.hall.listed(deleted=deleted)


@router.post("/games", status_code=201)
async def create_game(house: AsHost, wanted: NewGame) -> Seating:
    table = await run_in_threadpool(house.hall.create, wanted.game, wanted.setup, wanted.seats, wanted.seed)
    return await take_seats(house, table.id)


@router.patch("/games/{id}")
async def rename_game(house: AsHost, id: str, wanted: Renaming) -> Listed:
    return await _shelved(house, id, shelving.rename, wanted.name)


@router.delete("/games/{id}")
async def delete_game(house: AsHost, id: str) -> Listed:
    """Its links and sockets stop working until it is restored."""
    return await _shelved(house, id, shelving.delete)


@router.post("/games/{id}/restore")
async def restore_game(house: AsHost, id: str) -> Listed:
    return await _shelved(house, id, shelving.restore)


@router.post("/games/{id}/erase")
def erase_game(house: AsHost, id: str) -> Listed:
    """Remove a deleted game for good."""
    listed = house.hall.listing(id)
    shelving.erase(house.hall.store, id)
    return listed


async def _shelved(house: House, id: str, change: Callable[..., None], *arguments: str) -> Listed:
    await run_in_threadpool(change, house.hall.store, id, *arguments)
    house.wake(id)
    return await run_in_threadpool(house.hall.listing, id)
