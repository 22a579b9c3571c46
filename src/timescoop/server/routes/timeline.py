"""Looking back over a game."""

from typing import Annotated, Any

from fastapi import APIRouter, Path

from timescoop.engine.game import Json
from timescoop.server.access import AsSeat
from timescoop.tables import review, timeline

router = APIRouter()
AtLine = Annotated[int, Path(ge=0)]


@router.get("/games/{id}/timeline")
def get_outline(seat: AsSeat) -> timeline.Outline:
    """The chapters of the seat's log, and the stretches that were abandoned."""
    return timeline.outline(seat.table, seat.id)


@router.get("/games/{id}/timeline/{line}")
def get_moment(seat: AsSeat, line: AtLine) -> timeline.Moment:
    """The game as it stood at a line of the seat's log. A line in the middle of a move gives the moment before it."""
    return timeline.seek(seat.table, seat.id, line)


@router.post("/games/{id}/timeline/{line}/explain")
def explain_moment(seat: AsSeat, line: AtLine, query: Json) -> Any:
    """As `explain`, for that moment. It changes nothing."""
    return timeline.explain(seat.table, seat.id, line, query)


@router.get("/games/{id}/review")
def get_review(seat: AsSeat) -> review.Review:
    """How the dice ran, and the turning points. Only for a game that is over."""
    return review.review(seat.table, seat.id)
