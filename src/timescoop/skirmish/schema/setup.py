"""A content file as a whole, and what one game takes from the content."""

from typing import Annotated, TypeAlias

from pydantic import Field

from timescoop.engine.content import Content
from timescoop.skirmish.schema.cast import OptionSpec, ProfileSpec, VariantSpec, VehicleSpec, WeaponSpec
from timescoop.skirmish.schema.fields import MOST_MODELS, Name, Names
from timescoop.skirmish.schema.map import MapSpec
from timescoop.skirmish.schema.scenario import ScenarioSpec

# For each choice's id, the label of the pick for each model.
Chosen: TypeAlias = Annotated[
    dict[Name, Annotated[tuple[Name, ...], Field(max_length=MOST_MODELS)]], Field(max_length=MOST_MODELS)
]


class CastFile(Content):
    """A file with no scenario, which is most of the work of building a schema. So odds start sooner."""

    weapons: Annotated[tuple[WeaponSpec, ...], Field(max_length=MOST_MODELS)] = ()
    models: Annotated[tuple[ProfileSpec, ...], Field(max_length=MOST_MODELS)] = ()
    variants: Annotated[tuple[VariantSpec, ...], Field(max_length=MOST_MODELS)] = ()
    options: Annotated[tuple[OptionSpec, ...], Field(max_length=MOST_MODELS)] = ()
    vehicles: Annotated[tuple[VehicleSpec, ...], Field(max_length=MOST_MODELS)] = ()


class ContentFile(CastFile):
    scenario: ScenarioSpec | None = None


class SetupRequest(Content):
    """What a player asks for. Without `house_rules`, those that the scenario recommends are on."""

    scenario: Name
    house_rules: Names | None = None
    choices: Chosen = Field(default_factory=dict)


class Setup(Content):
    """All the content that a game began with. It is saved, so later changes to the files leave the game alone.

    The scenario's forces are as they were chosen, and `options` are those that its profiles do not list themselves.
    """

    scenario: ScenarioSpec
    models: tuple[ProfileSpec, ...]
    options: tuple[OptionSpec, ...] = ()
    house_rules: Names = ()
    choices: Chosen = Field(default_factory=dict)


class Revision(Content):
    """What a referee has made of a game's setup: another map, other house rules, and more profiles to draw on."""

    map: MapSpec | None = None
    house_rules: Names | None = None
    models: tuple[ProfileSpec, ...] = ()
