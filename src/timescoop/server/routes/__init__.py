"""The API, one module a topic. Anything that may take time runs outside the event loop."""

from fastapi import APIRouter

from timescoop.server.routes import (
    advisors,
    copies,
    hosting,
    keeping,
    lab,
    lobby,
    play,
    rulings,
    seats,
    timeline,
    workshop,
)
from timescoop.server.routes.common import Problem

router = APIRouter(
    prefix="/api", responses={"4XX": {"model": Problem}, 422: {"model": Problem}, 503: {"model": Problem}}
)
for topic in (lobby, hosting, keeping, copies, seats, play, rulings, timeline, advisors, lab, workshop):
    router.include_router(topic.router)
