"""What a player asks for in a free battle."""

from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import BeforeValidator, Field, model_validator

from timescoop.engine.content import Content
from timescoop.skirmish.schema.fields import Id, Name, Names, Text, Word, bare
from timescoop.skirmish.schema.map import Theme
from timescoop.skirmish.schema.scenario import MOST_SIDES
from timescoop.skirmish.schema.setup import SetupRequest

FREE_BATTLE = "free-battle"
# The sides' ids, which are the colours of their tokens' rims.
COLOURS = ("blue", "red", "gold", "purple")
MOST_A_SIDE = 40
MOST_ARTIFACTS = 4

Density: TypeAlias = Literal["sparse", "normal", "dense"]


def zone_name(side: int) -> str:
    return f"in the {COLOURS[side]} zone"


class Squad(Content):
    """Like models, or vehicles. `extras` are the optional weapons and the options that each of them takes."""

    model: Name
    count: Annotated[int, Field(ge=1, le=MOST_A_SIDE), BeforeValidator(bare)] = 1
    extras: Names = ()


class FreeSide(Content):
    """Its models are in `forces`, or written out in `roster` as "Dalek x3, Davros"."""

    name: Name | None = None
    forces: Annotated[tuple[Squad, ...], Field(max_length=MOST_A_SIDE)] = ()
    roster: Text = ""

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        if self.forces and self.roster:
            raise ValueError("it can have only one of 'forces' and 'roster'")
        return self


def _written_out(given: Any) -> Any:
    """A side may be plain text, with its name before a colon."""
    if not isinstance(given, str):
        return given
    name, _, roster = given.rpartition(":")
    return {"name": name.strip() or None, "roster": roster}


class Landscape(Content):
    """The same three always give the same table, for the same number of sides."""

    seed: Annotated[int, Field(ge=-(2**64), le=2**64), BeforeValidator(bare)] = 1
    theme: Annotated[Theme, Word] = "grass"
    density: Annotated[Density, Word] = "normal"


class FreeBattle(Content):
    """`map` names the scenario whose map is borrowed. Without it the table is generated from `terrain`."""

    sides: Annotated[
        tuple[Annotated[FreeSide, BeforeValidator(_written_out)], ...], Field(min_length=2, max_length=MOST_SIDES)
    ]
    map: Name | None = None
    terrain: Landscape | None = None
    flags: Annotated[tuple[Id, ...], Field(max_length=20)] = ()
    artifacts: Annotated[int, Field(ge=0, le=MOST_ARTIFACTS), BeforeValidator(bare)] = 0

    @model_validator(mode="after")
    def _one_table(self) -> Self:
        if self.map and self.terrain:
            raise ValueError("it can have a scenario's 'map' or generated 'terrain', but not both")
        return self


class GameRequest(SetupRequest):
    """`free` goes with the scenario "free-battle"."""

    free: FreeBattle | None = None
