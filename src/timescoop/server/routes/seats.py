"""The host's say over seats: their tokens, and who plays them."""

from fastapi import APIRouter
from fastapi.concurrency import run_in_threadpool

from timescoop.engine.events import SPECTATOR
from timescoop.engine.shown import Shown
from timescoop.server.house import AsHost
from timescoop.server.routes.common import Asked
from timescoop.tables import links, seating

router = APIRouter()


class Token(Shown):
    token: str
    player: str


class Seating(Shown):
    """A token for each seat that a person holds, and one for anyone who would watch."""

    id: str
    seats: dict[str, Token]
    spectator: str


class Player(Asked):
    player: str


@router.post("/games/{id}/tokens", status_code=201)
async def take_seats(house: AsHost, id: str) -> Seating:
    """The tokens of a game, to take it up in another browser."""
    table = (await house.find(id)).table

    def token(seat: str) -> str:
        return links.token_for(table.store, house.key, id, seat)

    def tokens() -> Seating:
        with table.current():
            people = {seat: table.sitter(seat).player for seat in table.names if table.sitter(seat).is_person}
        seats = {seat: Token(token=token(seat), player=player) for seat, player in people.items()}
        return Seating(id=id, seats=seats, spectator=token(SPECTATOR))

    return await run_in_threadpool(tokens)


@router.put("/games/{id}/seats/{seat}")
async def hand_over(house: AsHost, id: str, seat: str, to: Player) -> Seating:
    """Hand a seat to a bot, or to a person. Naming the seat "referee" adds one."""
    room = await house.find(id)
    await run_in_threadpool(seating.hand_over, room.table, seat, to.player)
    room.wake()
    return await take_seats(house, id)
