"""Advisors, for the players round a real table. The host key opens these routes, and so does the advisors' pass."""

from fastapi import APIRouter

from timescoop.engine.shown import Shown
from timescoop.server.access import AsPlayer
from timescoop.server.routes.common import Asked
from timescoop.tables import advisors, links
from timescoop.tables.position import GUEST, HUMAN

router = APIRouter()


class Advised(Shown):
    """The `players` who have an advisor, the latest first. `path` follows an address, to make everyone's link."""

    players: list[str]
    path: str


class Wanted(Asked):
    """A `new` player is refused a name that has an advisor already."""

    player: str
    new: bool = False


class Advisor(Shown):
    id: str
    token: str


@router.get("/advisors/{game}")
def list_advisors(visitor: AsPlayer, game: str) -> Advised:
    house = visitor.house
    return Advised(players=list(advisors.players(house.hall, game)), path=house.advisors_path(game))


@router.post("/advisors/{game}")
def open_advisor(visitor: AsPlayer, game: str, wanted: Wanted) -> Advisor:
    """The token of a player's advisor, which is made if they have none."""
    house = visitor.house
    sitter = HUMAN if visitor.is_host else GUEST
    table, seat = advisors.take_up(house.hall, game, wanted.player, sitter, new=wanted.new)
    return Advisor(id=table.id, token=links.token_for(table.store, house.key, table.id, seat))
