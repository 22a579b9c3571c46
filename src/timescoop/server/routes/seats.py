"""The host's say over seats: their tokens, and who plays them."""

from fastapi import APIRouter
from fastapi.concurrency import run_in_threadpool
from pydantic import StrictBool

from timescoop.engine.events import SPECTATOR
from timescoop.engine.names import find
from timescoop.engine.shown import Shown
from timescoop.server.access import AsHost
from timescoop.server.routes.common import Asked
from timescoop.tables import links, seating
from timescoop.tables.rematch import rematch

router = APIRouter()


class Token(Shown):
    token: str
    player: str


class Seating(Shown):
    """A token for each seat that a person holds, and one for anyone who would watch. `bots` could take a seat."""

    id: str
    seats: dict[str, Token]
    spectator: str
    bots: list[str]


class Player(Asked):
    player: str


class Rematch(Asked):
    swap: StrictBool = False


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
        return Seating(id=id, seats=seats, spectator=token(SPECTATOR), bots=list(table.game.bots))

    return await run_in_threadpool(tokens)


@router.put("/games/{id}/seats/{seat}")
async def hand_over(house: AsHost, id: str, seat: str, to: Player) -> Seating:
    """Hand a seat to a bot, or to a person. It keeps its token. "referee" may be added, or given to "nobody"."""
    room = await house.find(id)
    await run_in_threadpool(seating.hand_over, room.table, seat, to.player)
    room.wake()
    return await take_seats(house, id)


@router.post("/games/{id}/seats/{seat}/token", status_code=201)
async def reissue(house: AsHost, id: str, seat: str) -> Seating:
    """Give a seat, or "spectator", a new token. The old one stops working, and its sockets are closed."""
    room = await house.find(id)

    def cancel() -> None:
        with room.table.current():
            known = {each: each for each in (*room.table.names, SPECTATOR)}
        links.cancel(house.hall.store, id, find(seat, known, "seat"))

    await run_in_threadpool(cancel)
    room.wake()
    return await take_seats(house, id)


@router.post("/games/{id}/rematch", status_code=201)
async def play_again(house: AsHost, id: str, wanted: Rematch) -> Seating:
    """Start the same game with the same players, whose tokens open it too. `swap` moves each on by one side."""
    room = await house.find(id)
    again = await run_in_threadpool(rematch, house.hall, room.table, swap=wanted.swap)
    room.wake()
    return await take_seats(house, again.id)
