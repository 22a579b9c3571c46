"""From a request to the first state."""

from timescoop.challenge.box import Box
from timescoop.challenge.rules.record import named
from timescoop.challenge.setup import Request, Setup
from timescoop.challenge.state import HERE, State


def prepare(box: Box, request: Request) -> Setup:
    """Names are put in the cards' own spelling. Only a run needs tiles."""
    cards = {card.name: card for card in box.cards}
    (doctor,) = named(cards, "doctor", [request.doctor])
    companions = request.companions
    if companions is None:
        companions = (first,) if (first := cards[doctor].starts_with) else ()
    team = {
        "doctor": doctor,
        "companions": named(cards, "companion", companions),
        "equipment": named(cards, "timey-wimey", request.equipment),
    }
    needed = box if request.mode == "run" else box.model_copy(update={"locations": (), "dilemmas": ()})
    return Setup(request=request.model_copy(update=team), box=needed)


def start(setup: Setup) -> State:
    request = setup.request
    return State(
        "prepare" if request.advisor else "opening",
        request.doctor,
        companions=request.companions or (),
        equipment=request.equipment,
        tokens=request.tokens,
        hand=request.hand,
        markers={HERE: request.daleks} if request.daleks and request.mode != "run" else {},
        setup=setup,
    )
