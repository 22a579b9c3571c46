"""A scenario: its sides, their forces, and what they fight over."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from timescoop.engine.content import Content
from timescoop.engine.names import quoted
from timescoop.skirmish.schema.fields import MOST_MODELS, Id, Inches, Name, Names, Shape, Spot, Spots, Stat, Text, bare
from timescoop.skirmish.schema.map import MapSpec


class ZoneSpec(Content):
    """Where a side deploys: inside a shape, or near any table edge."""

    name: Name
    points: Shape | None = None
    from_edge: Annotated[Inches, Field(gt=0)] | None = None

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        if (self.points is None) == (self.from_edge is None):
            raise ValueError("a zone needs either 'points' or 'from_edge', and not both")
        return self


class ForceSpec(Content):
    """One or more like models. `weapons` names the optional weapons that they take."""

    model: Name
    count: Annotated[int, Field(ge=1, le=MOST_MODELS), BeforeValidator(bare)] = 1
    name: Name | None = None
    token: Id | None = None
    weapons: Names = ()


class LayoutSpec(Content):
    """A suggested deployment: a point for each model, in the order of the forces."""

    name: Name
    at: Annotated[tuple[Spot, ...], Field(max_length=MOST_MODELS)]


class SideSpec(Content):
    id: Id
    name: Name
    goal: Text = ""
    advice: Annotated[tuple[Text, ...], Field(max_length=12)] = ()
    zone: ZoneSpec
    forces: Annotated[tuple[ForceSpec, ...], Field(min_length=1, max_length=60)]
    layouts: Annotated[tuple[LayoutSpec, ...], Field(max_length=12)] = ()


class ItemSpec(Content):
    """Something to fight over. It scores `vp` for its holder, and carrying it off may end the game."""

    name: Name
    vp: Stat = 0
    carry_off: bool = False
    invention_bonus: Stat = 0


class SearchSpec(Content):
    """Markers that the sides place by turns, one of which hides an item from everyone."""

    markers: Annotated[int, Field(ge=1, le=12), BeforeValidator(bare)]
    clearance: Inches = 0
    hides: ItemSpec


class ScenarioSpec(Content):
    """SK-SETUP-forces. Sides deploy, and place markers, in the order given."""

    id: Id
    name: Name
    setting: Text = ""
    story: Text = ""
    map: MapSpec = MapSpec.model_construct()
    sides: Annotated[tuple[SideSpec, ...], Field(min_length=2, max_length=2)]
    search: SearchSpec | None = None
    house_rules: Names = ()
    opens: Id | None = None
    flags: Annotated[tuple[Id, ...], Field(max_length=20)] = ()

    def outlines(self) -> Iterator[tuple[str, Spots]]:
        """Every list of points, with its place in the file."""
        for number, area in enumerate(self.map.areas, 1):
            yield f"map > areas no. {number}", area.points
        for number, barrier in enumerate(self.map.barriers, 1):
            yield f"map > barriers no. {number}", barrier.points
        for building in self.map.buildings:
            yield f"map > buildings {quoted(building.name)}", building.points
        for side in self.sides:
            yield f"sides {quoted(side.name)} > zone", side.zone.points or ()
            for layout in side.layouts:
                yield f"sides {quoted(side.name)} > layouts {quoted(layout.name)}", layout.at
