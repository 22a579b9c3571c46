"""A scenario: its map, its sides, and what they fight over."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from timescoop.engine.content import Content
from timescoop.engine.names import slug
from timescoop.engine.toml_lines import Location
from timescoop.skirmish.schema import script
from timescoop.skirmish.schema.cast import WeaponSpec
from timescoop.skirmish.schema.consequences import Consequence
from timescoop.skirmish.schema.fields import Id, Inches, Name, Names, Spot, Spots, Stat, Text, Word, bare
from timescoop.skirmish.schema.forces import PlaceSpec, SideSpec, ZoneSpec
from timescoop.skirmish.schema.map import MapSpec

CLAUSES = ("triggers", "actions", "bans", "exits", "endings", "scoring", "objectives")
MOST_SIDES = 4
ARTIFACT_VP = ARTIFACT_BONUS = 2


class PrizeSpec(Content):
    """Something to fight over. It scores `vp` for its holder, and carrying it off may end the game."""

    name: Name
    vp: Stat = 0
    carry_off: bool = False
    invention_bonus: Stat = 0
    picture: Id | None = None


class ItemSpec(PrizeSpec):
    """It lies `at` a point, or a force holds it, or a rule gives it. Rules name it by its name, as an id.

    An artifact has the book's figures, unless it gives either of its own.
    """

    kind: Annotated[Literal["prize", "artifact", "weapon"], Word] = "prize"
    weapon: WeaponSpec | None = None
    at: Spot | None = None
    placed_by: Id | None = None
    count: Annotated[int, Field(ge=1, le=12), BeforeValidator(bare)] = 1
    apart: Inches = 0

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.weapon and self.kind != "weapon":
            raise ValueError("an item with a 'weapon' needs kind = \"weapon\"")
        if self.at and self.placed_by:
            raise ValueError("it can have only one of 'at' and 'placed_by'")
        if self.count > 1 and not self.placed_by:
            raise ValueError("only an item that is 'placed_by' a side can have a 'count'")
        return self

    @property
    def id(self) -> str:
        return slug(self.name)

    @property
    def worth(self) -> int:
        """SK-VP-artifact"""
        return self.vp or ARTIFACT_VP * (self.kind == "artifact" and self.invention_bonus == 0)

    @property
    def bonus(self) -> int:
        """SK-INVENT-artifact"""
        return self.invention_bonus or ARTIFACT_BONUS * (self.kind == "artifact" and self.vp == 0)


class SearchSpec(Content):
    """Markers that the sides place by turns, one of which hides an item from everyone."""

    markers: Annotated[int, Field(ge=1, le=12), BeforeValidator(bare)]
    clearance: Inches = 0
    hides: PrizeSpec


class UnderlaySpec(Content):
    """A picture for the editor to show under the map, centred `at` a point, and turned clockwise by some degrees."""

    picture: Annotated[str, Field(pattern="^[0-9a-f]{24}$")]
    at: Spot
    width: Annotated[float, Field(ge=1, le=500), BeforeValidator(bare)]
    turn: Annotated[float, Field(ge=-360, le=360), BeforeValidator(bare)] = 0
    opacity: Annotated[float, Field(ge=0, le=1)] = 0.8


class ScenarioSpec(Content):
    """SK-SETUP-forces. Sides deploy, and place markers, in the order given.

    `order` is its place in the list, and `map_of` the id of another whose map it uses.
    `standard_end` ends the game when only one side is left. `notes` tell the players its own rules, in the briefing.
    The log explains deployment by `setup_rule`, and an ending that it does not list by `end_rule`.
    """

    id: Id
    name: Name
    setting: Text = ""
    story: Text = ""
    order: Stat = 30
    map_of: Id | None = None
    map: MapSpec = MapSpec.model_construct()
    underlay: UnderlaySpec | None = None
    sides: Annotated[tuple[SideSpec, ...], Field(min_length=2, max_length=MOST_SIDES)]
    search: SearchSpec | None = None
    house_rules: Names = ()
    opens: Id | None = None
    flags: Annotated[tuple[Id, ...], Field(max_length=20)] = ()
    zones: Annotated[tuple[PlaceSpec, ...], Field(max_length=40)] = ()
    items: Annotated[tuple[ItemSpec, ...], Field(max_length=40)] = ()
    clocks: Annotated[tuple[script.ClockSpec, ...], Field(max_length=20)] = ()
    triggers: Annotated[tuple[script.TriggerSpec, ...], Field(max_length=40)] = ()
    actions: Annotated[tuple[script.ActionSpec, ...], Field(max_length=20)] = ()
    bans: Annotated[tuple[script.BanSpec, ...], Field(max_length=20)] = ()
    exits: Annotated[tuple[script.ExitSpec, ...], Field(max_length=20)] = ()
    endings: Annotated[tuple[script.EndingSpec, ...], Field(max_length=20)] = ()
    scoring: Annotated[tuple[script.ScoringSpec, ...], Field(max_length=40)] = ()
    objectives: Annotated[tuple[script.ObjectiveSpec, ...], Field(max_length=40)] = ()
    standard_vp: bool = True
    standard_end: bool = True
    setup_rule: Name = script.OWN_RULE
    end_rule: Name = "SK-VP-other"
    notes: Annotated[tuple[Text, ...], Field(max_length=12)] = ()

    def clauses(self) -> Iterator[tuple[tuple[str, int], script.Clause]]:
        """Each of its own rules, with its place."""
        for kind in CLAUSES:
            for number, clause in enumerate(getattr(self, kind)):
                yield (kind, number), clause

    def consequences(self) -> list[Consequence]:
        return [each for _, clause in self.clauses() for each in clause.consequences()]

    def outlines(self) -> Iterator[tuple[Location, Spots]]:
        """Every list of points, with its place."""
        for kind in ("areas", "barriers", "walls", "buildings", "decks"):
            for number, piece in enumerate(getattr(self.map, kind)):
                yield ("map", kind, number), piece.points
        for number, zone in enumerate(self.zones):
            yield ("zones", number), _spots(zone)
        for number, item in enumerate(self.items):
            yield ("items", number), (item.at,) if item.at else ()
        for number, side in enumerate(self.sides):
            yield ("sides", number, "zone"), _spots(side.zone)
            for kind in ("forces", "layouts"):
                for line, each in enumerate(getattr(side, kind)):
                    yield ("sides", number, kind, line), each.at


def _spots(zone: ZoneSpec) -> Spots:
    return (zone.at,) if zone.at else zone.points or ()
