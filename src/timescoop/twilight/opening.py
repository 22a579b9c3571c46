"""Beginning a campaign."""

from typing import Annotated

from pydantic import Field, model_validator

from timescoop.campaign.players import MOST_PLAYERS, Member
from timescoop.engine.content import Content
from timescoop.engine.fields import Name, no_repeats
from timescoop.engine.names import find
from timescoop.twilight.catalogue import Additions
from timescoop.twilight.house import House
from timescoop.twilight.library import Library
from timescoop.twilight.rules.company import bring_in
from timescoop.twilight.sheet import Sheet
from timescoop.twilight.state import State


class Request(Content):
    """A new campaign. The players' seats are player-1, player-2 and so on, in the order of their first mention."""

    name: Name | None = None
    party: Annotated[tuple[Member, ...], Field(max_length=MOST_PLAYERS)] = ()
    house: House = Field(default_factory=House)

    @model_validator(mode="after")
    def _each_once(self) -> "Request":
        no_repeats((each.character for each in self.party), "character", "party")
        return self


class Setup(Content):
    """All that a campaign starts from. `own` is the host's part of the book."""

    name: Name
    party: tuple[Sheet, ...] = ()
    own: Additions = Field(default_factory=Additions)
    house: House = Field(default_factory=House)


def prepare(library: Library, request: Request) -> Setup:
    sheets = ((find(each.character, library.cast, "ready-made character"), each.player) for each in request.party)
    party = tuple(sheet.but(player=player or sheet.player) for sheet, player in sheets)
    return Setup(name=request.name or "A Twilight: 2000 campaign", party=party, own=library.own, house=request.house)


def start(setup: Setup) -> State:
    state = State(setup.name, setup.house, setup.own)
    for sheet in setup.party:
        bring_in(state, sheet)
    return state
