"""What needs no game in progress."""

from typing import Any

from fastapi import APIRouter

from timescoop.engine import game as games
from timescoop.engine.game import Json
from timescoop.engine.shown import Shown
from timescoop.server.access import AsHost, AsVisitor

router = APIRouter()


class Offer(Shown):
    """An installed game. The shape of `lobby` is the game's own."""

    id: str
    title: str
    bots: list[str]
    lobby: Any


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
def reference(visitor: AsVisitor, game: str) -> Any:
    """What a player may look up, the host's own content included. The shape is the game's own."""
    return games.load(game).reference(visitor.house.hall.content)


@router.post("/reference/{game}/odds")
def calculate(visitor: AsVisitor, game: str, query: Json) -> Any:
    """Exact odds, with no game in progress. It changes nothing."""
    return games.load(game).calculate(query, visitor.house.hall.content)
