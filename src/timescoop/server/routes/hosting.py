"""How guests reach this server."""

from fastapi import APIRouter, Request

from timescoop.engine.shown import Shown
from timescoop.server.house import AsHost

router = APIRouter()


class GuestAddresses(Shown):
    """Base URLs, the best first. There are none without --lan or --url."""

    addresses: list[str]


@router.get("/addresses")
def get_addresses(house: AsHost, request: Request) -> GuestAddresses:
    return GuestAddresses(addresses=request.app.state.addresses.for_guests())
