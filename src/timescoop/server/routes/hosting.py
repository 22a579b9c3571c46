"""How guests reach this server, and their games on it."""

from typing import Annotated

import segno
from fastapi import APIRouter, Request
from pydantic import Field

from timescoop.engine.shown import Shown
from timescoop.server.access import AsHost, AsVisitor
from timescoop.server.routes.common import Asked
from timescoop.tables.shapes import Listed

router = APIRouter()


class GuestAddresses(Shown):
    """Base URLs, the best first. There are none without --lan or --url."""

    addresses: list[str]


class Joined(Shown):
    game: Listed
    seat: str


class Link(Asked):
    link: Annotated[str, Field(pattern=r"^[ -~]{1,500}$")]


class Code(Shown):
    """Each row has a "1" for a dark square and a "0" for a light one. The margin that scanners need is included."""

    rows: list[str]


@router.get("/addresses")
def get_addresses(house: AsHost, request: Request) -> GuestAddresses:
    return GuestAddresses(addresses=request.app.state.addresses.for_guests())


@router.get("/joined")
def joined(visitor: AsVisitor) -> list[Joined]:
    """The games that a token opens, the newest first: its own, and any rematches."""
    listed = {game.id: game for game in visitor.house.hall.listed()}
    return [Joined(game=listed[id], seat=seat) for id, seat in visitor.seats.items() if id in listed]


@router.post("/qr")
def qr_code(house: AsHost, wanted: Link) -> Code:
    """A QR code. The link is posted, so that its token is in no address and no log."""
    return Code(rows=["".join(map(str, row)) for row in segno.make_qr(wanted.link, error="m").matrix_iter()])
