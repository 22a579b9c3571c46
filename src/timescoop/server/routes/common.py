"""What several topics of the API share."""

from collections.abc import Callable
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import Query
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, ConfigDict, StrictInt

from timescoop.engine.shown import Shown
from timescoop.server.access import Seat
from timescoop.tables import showing
from timescoop.tables.shapes import Status

Options = Annotated[bool, Query(description="False lists only a question's options, which is quicker.")]


class Problem(Shown):
    """`error` gives the cause and the fix. `rule` is the rule that forbids an illegal move."""

    error: str
    rule: str | None = None


class Asked(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Answering(Asked):
    seq: StrictInt


async def changed(seat: Seat, options: bool, change: Callable[..., None], *arguments: Any) -> Status:
    """Call `change(table, seat, *arguments)`, tell the room, and give the seat's new status."""

    def work() -> Status:
        change(seat.table, seat.id, *arguments)
        return showing.status(seat.table, seat.id, options=options)

    try:
        return await run_in_threadpool(work)
    finally:
        seat.room.wake()


def attachment(name: str, plain: str | None = None) -> dict[str, str]:
    """The headers of a download. `plain` is a name in ASCII, for programs that read no other."""
    fallback = f'filename="{plain}"; ' if plain else ""
    return {"Content-Disposition": f"attachment; {fallback}filename*=UTF-8''{quote(name)}"}
