"""A seat's look at its game, its moves and its settings."""

from typing import Annotated, Any

from fastapi import APIRouter, Query
from pydantic import Field

from timescoop.engine.game import Json, When
from timescoop.server.access import AsSeat
from timescoop.server.routes.common import Answering, Asked, Options, changed
from timescoop.tables import computer, seating, showing
from timescoop.tables.position import RealDice
from timescoop.tables.shapes import Line, Status
from timescoop.tables.table import Table

router = APIRouter()
After = Annotated[int, Query(ge=0, description="The number of the last line already seen.")]
Most = Annotated[int | None, Query(ge=1, description="How many lines to give, at most.")]


class Moving(Answering):
    """`ask` names topics to be asked about during this one move, such as "reroll"."""

    move: Json
    ask: Annotated[tuple[str, ...], Field(max_length=20)] = ()


class DiceSetting(Asked):
    typed: RealDice


@router.get("/games/{id}")
def get_game(seat: AsSeat, options: Options = True) -> Status:
    return showing.status(seat.table, seat.id, options=options)


@router.post("/games/{id}/moves")
async def play_move(seat: AsSeat, moving: Moving, options: Options = True) -> Status:
    """It is saved before the reply, which comes before any bot answers."""
    return await changed(seat, options, Table.play, moving.seq, moving.move, moving.ask)


@router.put("/games/{id}/asks")
async def set_asks(seat: AsSeat, asks: dict[str, When], options: Options = True) -> Status:
    """Say when the seat wants to be asked about each topic."""
    return await changed(seat, options, seating.set_asks, asks)


@router.put("/games/{id}/dice")
async def set_dice(seat: AsSeat, setting: DiceSetting, options: Options = True) -> Status:
    """Say which rolls the seat makes with real dice."""
    return await changed(seat, options, seating.set_dice, setting.typed)


@router.get("/games/{id}/events")
def get_events(seat: AsSeat, after: After = 0, most: Most = None) -> list[Line]:
    return showing.log(seat.table, seat.id, after, most)


@router.post("/games/{id}/explain")
def explain(seat: AsSeat, query: Json) -> Any:
    """Reach, paths and odds for a move that has not been made. It changes nothing."""
    return showing.explain(seat.table, seat.id, query)


@router.get("/games/{id}/hint")
def get_hint(seat: AsSeat) -> computer.Hint:
    """What the computer would do in this seat, and why. It changes nothing."""
    return computer.hint(seat.table, seat.id)
