"""The API. Anything that may take time runs outside the event loop."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Query
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, ConfigDict, Field, StrictInt

from timescoop.engine import game as games
from timescoop.engine.game import Json, When
from timescoop.engine.shown import Shown
from timescoop.server.house import AsHost, AsSeat, Seat
from timescoop.tables.shapes import Line, Listed, Status


class Problem(Shown):
    """`error` gives the cause and the fix. `rule` is the rule that forbids an illegal move."""

    error: str
    rule: str | None = None


class Asked(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewGame(Asked):
    game: str
    setup: Json
    seats: dict[str, str]
    seed: Annotated[StrictInt, Field(ge=-(2**64), le=2**64)] | None = None


class Answering(Asked):
    seq: StrictInt


class Moving(Answering):
    """`ask` names topics to be asked about during this one move, such as "reroll"."""

    move: Json
    ask: Annotated[tuple[str, ...], Field(max_length=20)] = ()


class Token(Shown):
    token: str


class Seating(Shown):
    id: str
    seats: dict[str, Token]


class News(Shown):
    status: Status
    lines: list[Line]


class Offer(Shown):
    """An installed game. The shape of `lobby` is the game's own."""

    id: str
    title: str
    bots: list[str]
    lobby: Any


Options = Annotated[bool, Query(description="False lists only a question's options, which is quicker.")]
After = Annotated[int, Query(ge=0, description="The number of the last line already seen.")]

router = APIRouter(
    prefix="/api", responses={"4XX": {"model": Problem}, 422: {"model": Problem}, 503: {"model": Problem}}
)


@router.get("/health")
async def health() -> dict[str, str]:
    return {"status": "ok"}


@router.get("/rules/{game}")
def rules(game: str) -> dict[str, str]:
    """Each rule's id, with a summary."""
    return dict(games.load(game).rules())


@router.get("/offers")
def offers(house: AsHost) -> list[Offer]:
    """The games that can be started."""
    loaded = [load() for load in games.installed().values()]
    return [
        Offer(id=each.id, title=each.title, bots=list(each.bots), lobby=each.lobby(house.hall.content))
        for each in loaded
    ]


@router.post("/offers/{game}")
def preview(house: AsHost, game: str, query: Json) -> Any:
    """A look at a game that is being set up. It changes nothing, and the shape is the game's own."""
    return games.load(game).preview(query, house.hall.content)


@router.get("/reference/{game}")
def reference(house: AsHost, game: str) -> Any:
    """What a player may look up, the host's own content included. The shape is the game's own."""
    return games.load(game).reference(house.hall.content)


@router.post("/reference/{game}/odds")
def calculate(house: AsHost, game: str, query: Json) -> Any:
    """Exact odds, with no game in progress. It changes nothing."""
    return games.load(game).calculate(query, house.hall.content)


@router.get("/games")
def list_games(house: AsHost) -> list[Listed]:
    return house.hall.listed()


@router.post("/games", status_code=201)
async def create_game(house: AsHost, wanted: NewGame) -> Seating:
    table = await run_in_threadpool(house.hall.create, wanted.game, wanted.setup, wanted.seats, wanted.seed)
    return await take_seats(house, table.id)


@router.post("/games/{id}/tokens", status_code=201)
async def take_seats(house: AsHost, id: str) -> Seating:
    """New tokens for the people's seats, to take a game up in another browser."""
    tokens = await run_in_threadpool(house.hall.tokens, (await house.find(id)).table)
    return Seating(id=id, seats={seat: Token(token=token) for seat, token in tokens.items()})


@router.get("/games/{id}")
def get_game(seat: AsSeat, options: Options = True) -> Status:
    return seat.table.status(seat.id, options=options)


@router.post("/games/{id}/moves")
async def play_move(seat: AsSeat, moving: Moving, options: Options = True) -> Status:
    """It is saved before the reply, which comes before any bot answers."""
    return await _change(seat, options, seat.table.play, seat.id, moving.seq, moving.move, moving.ask)


@router.post("/games/{id}/undo")
async def undo_move(seat: AsSeat, answering: Answering, options: Options = True) -> Status:
    """Take back the seat's last move, if no die has been rolled and no secret shown since."""
    return await _change(seat, options, seat.table.undo, seat.id, answering.seq)


@router.put("/games/{id}/asks")
async def set_asks(seat: AsSeat, asks: dict[str, When], options: Options = True) -> Status:
    """Say when the seat wants to be asked about each topic."""
    return await _change(seat, options, seat.table.set_asks, seat.id, asks)


@router.get("/games/{id}/events")
def get_events(seat: AsSeat, after: After = 0) -> list[Line]:
    return seat.table.log(seat.id, after)


@router.get("/games/{id}/news")
async def get_news(seat: AsSeat, after: After = 0, seq: int = -1, due: bool = False, options: Options = True) -> News:
    """Wait until the log, `seq` or being due differs from what is given. Bots keep pace with whoever asks this."""
    await seat.room.wait_for_news(seat.id, (seq, after, due))
    status, lines = await run_in_threadpool(seat.table.news, seat.id, after, options=options)
    return News(status=status, lines=lines)


@router.post("/games/{id}/explain")
def explain(seat: AsSeat, query: Json) -> Any:
    """Reach, paths and odds for a move that has not been made. It changes nothing."""
    return seat.table.explain(seat.id, query)


async def _change(seat: Seat, options: bool, change: Callable[..., None], *arguments: Any) -> Status:
    try:
        await run_in_threadpool(change, *arguments)
        return await run_in_threadpool(seat.table.status, seat.id, options=options)
    finally:
        seat.room.wake()
