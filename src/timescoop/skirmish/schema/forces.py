"""A scenario's sides: their forces, where they start, and what their players may choose."""

from typing import Annotated, Literal, Self, TypeAlias

from pydantic import BeforeValidator, Field, field_validator, model_validator

from timescoop.engine.content import Content
from timescoop.engine.events import REFEREE, SPECTATOR
from timescoop.engine.names import key
from timescoop.skirmish.board.measure import EDGES, Edge
from timescoop.skirmish.schema.cast import Changes, Faction
from timescoop.skirmish.schema.fields import MOST_MODELS, Id, Inches, Name, Names, Spot, Text, Word, bare
from timescoop.skirmish.schema.map import Outline

# A model in "reserve" waits for the scenario to bring it on. One that is "bound" waits on the table to be rescued.
Start: TypeAlias = Literal["deployed", "reserve", "bound"]
Count: TypeAlias = Annotated[int, Field(ge=1, le=MOST_MODELS), BeforeValidator(bare)]
Edges: TypeAlias = Annotated[tuple[Annotated[Edge, Word], ...], Field(min_length=1, max_length=4)]
Ids: TypeAlias = Annotated[
    tuple[Id, ...], Field(max_length=20), BeforeValidator(lambda given: [given] if isinstance(given, str) else given)
]


class ZoneSpec(Content):
    """Part of the table: a shape, a strip along some `edges`, or all within `radius` of a point.

    Nobody may deploy in an `unseen` zone where an enemy can see them.
    """

    name: Name
    points: Outline | None = None
    from_edge: Annotated[Inches, Field(gt=0)] | None = None
    edges: Edges = EDGES
    at: Spot | None = None
    radius: Inches = 1
    unseen: bool = False

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        if [self.points, self.from_edge, self.at].count(None) != 2:
            raise ValueError("a zone needs either 'points' or 'from_edge' or 'at', and only one of them")
        return self


class PlaceSpec(ZoneSpec):
    """A zone that forces and rules name by its id. One with a `picture` is a site, and is drawn with it."""

    id: Id
    picture: Id | None = None


class PickSpec(Content):
    """One answer to a choice. What it gives replaces the force's own, except `weapons`, which are added."""

    label: Name
    model: Name | None = None
    name: Name | None = None
    token: Id | None = None
    weapons: Names = ()
    start: Annotated[Start | None, Word] = None


class ChoiceSpec(Content):
    """Before the game, each model of a force is one of `picks`, or any model that has the ability `any_with`.

    As few as `fewest` may be taken. `default` lists the picks of a player who does not choose.
    """

    id: Id
    label: Name
    picks: Annotated[tuple[PickSpec, ...], Field(max_length=MOST_MODELS)] = ()
    any_with: Name | None = None
    fewest: Annotated[int, Field(ge=0, le=MOST_MODELS), BeforeValidator(bare)] | None = None
    default: Annotated[tuple[Name, ...], Field(max_length=MOST_MODELS)] | None = None

    @model_validator(mode="after")
    def _has_picks(self) -> Self:
        if not self.picks and not self.any_with:
            raise ValueError("a choice needs 'picks' or 'any_with'")
        return self


class ForceSpec(Content):
    """One or more like models. `weapons` and `options` name those of the profile's that they take.

    They start in `zone` if not in their side's, or at the fixed points of `at`, or `aboard` a vehicle of their side.
    Those that are `dice_run` obey whichever side wins a roll each turn.
    Reserves that are `on_strength` count towards the size of their side before they arrive.
    """

    model: Name
    count: Count = 1
    name: Name | None = None
    token: Id | None = None
    weapons: Names = ()
    options: Names = ()
    changes: Changes | None = None
    tags: Names = ()
    items: Ids = ()
    start: Annotated[Start, Word] = "deployed"
    on_strength: bool = False
    zone: Id | None = None
    at: Annotated[tuple[Spot, ...], Field(max_length=MOST_MODELS)] = ()
    aboard: Name | None = None
    dice_run: bool = False
    choice: ChoiceSpec | None = None

    @model_validator(mode="after")
    def _one_start(self) -> Self:
        if self.at and len(self.at) != self.count:
            raise ValueError(f"'at' needs one point for each of its {self.count} models, and has {len(self.at)}")
        if sum(map(bool, (self.zone, self.at, self.aboard))) > 1:
            raise ValueError("it can have only one of 'zone', 'at' and 'aboard'")
        if self.start != "deployed" and self.aboard:
            raise ValueError("only a deployed model can start 'aboard'")
        if self.start == "bound" and not self.at:
            raise ValueError("a bound model needs its place, in 'at'")
        if self.items and (self.count > 1 or self.choice):
            raise ValueError("only one model can hold an item; give that model a force of its own, with no choice")
        return self

    @property
    def laid_out(self) -> bool:
        """Whether its player places it, so that a layout has a point for it."""
        return self.start == "deployed" and not self.at and not self.aboard


class LayoutSpec(Content):
    """A suggested deployment: a point for each model that its player places, in the order of the forces."""

    name: Name
    at: Annotated[tuple[Spot, ...], Field(max_length=MOST_MODELS)]


class SideSpec(Content):
    """`faction` matters only to a side whose models could all serve either.

    If it is `secret`, the other sides are not told its goal, briefing or advice.
    """

    id: Id
    name: Name
    faction: Annotated[Faction | None, Word] = None
    goal: Text = ""
    briefing: Text = ""
    secret: bool = False
    advice: Annotated[tuple[Text, ...], Field(max_length=12)] = ()
    zone: ZoneSpec
    forces: Annotated[tuple[ForceSpec, ...], Field(min_length=1, max_length=MOST_MODELS)]
    layouts: Annotated[tuple[LayoutSpec, ...], Field(max_length=12)] = ()

    @field_validator("id")
    @classmethod
    def _not_a_seat_of_every_table(cls, id: str) -> str:
        if key(id) in (REFEREE, SPECTATOR):
            raise ValueError(f"every table has a seat called '{key(id)}'; give the side another id")
        return id
