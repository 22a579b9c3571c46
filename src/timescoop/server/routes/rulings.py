"""Going back, the referee's word, and giving up."""

from fastapi import APIRouter
from pydantic import StrictBool, StrictInt

from timescoop.engine.forms import Form
from timescoop.server.access import AsSeat
from timescoop.server.routes.common import Answering, Asked, Options, changed
from timescoop.tables import agreement, rewinding, showing
from timescoop.tables.shapes import Foreseen, Status
from timescoop.tables.wishes import Wish

router = APIRouter()


class Wishing(Asked):
    wish: Wish


class Proposing(Answering, Wishing):
    pass


class Voting(Asked):
    proposal: StrictInt
    agree: StrictBool


@router.post("/games/{id}/undo")
async def undo_move(seat: AsSeat, answering: Answering, options: Options = True) -> Status:
    """Take back the seat's last move, if no die has been rolled and no secret shown since."""
    return await changed(seat, options, rewinding.undo, answering.seq)


@router.get("/games/{id}/forms")
def get_forms(seat: AsSeat) -> list[Form]:
    """Everything that an "amend" wish could change now."""
    return list(showing.forms(seat.table, seat.id))


@router.post("/games/{id}/proposals")
async def propose(seat: AsSeat, proposing: Proposing, options: Options = True) -> Status:
    """It is done at once for the referee, or for the only person playing. Otherwise the others must agree."""
    return await changed(seat, options, agreement.propose, proposing.seq, proposing.wish)


@router.post("/games/{id}/proposals/preview")
def preview_proposal(seat: AsSeat, wishing: Wishing) -> Foreseen:
    """What a wish would do, or why it cannot be done. It changes nothing."""
    return agreement.foresee(seat.table, seat.id, wishing.wish)


@router.post("/games/{id}/votes")
async def vote(seat: AsSeat, voting: Voting, options: Options = True) -> Status:
    """Agree to the open proposal, decline it, or withdraw it."""
    return await changed(seat, options, agreement.vote, voting.proposal, voting.agree)


@router.post("/games/{id}/concede")
async def concede(seat: AsSeat, answering: Answering, options: Options = True) -> Status:
    return await changed(seat, options, agreement.concede, answering.seq)
