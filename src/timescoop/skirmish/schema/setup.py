"""A content file as a whole, and what one game takes from the content."""

from typing import Annotated

from pydantic import Field

from timescoop.engine.content import Content
from timescoop.skirmish.schema.cast import OptionSpec, ProfileSpec, VariantSpec, VehicleSpec, WeaponSpec
from timescoop.skirmish.schema.fields import MOST_MODELS, Name, Names
from timescoop.skirmish.schema.scenario import ScenarioSpec


class ContentFile(Content):
    weapons: Annotated[tuple[WeaponSpec, ...], Field(max_length=MOST_MODELS)] = ()
    models: Annotated[tuple[ProfileSpec, ...], Field(max_length=MOST_MODELS)] = ()
    variants: Annotated[tuple[VariantSpec, ...], Field(max_length=MOST_MODELS)] = ()
    options: Annotated[tuple[OptionSpec, ...], Field(max_length=MOST_MODELS)] = ()
    vehicles: Annotated[tuple[VehicleSpec, ...], Field(max_length=MOST_MODELS)] = ()
    scenario: ScenarioSpec | None = None


class SetupRequest(Content):
    """What a player asks for. Without `house_rules`, those that the scenario recommends are on."""

    scenario: Name
    house_rules: Names | None = None


class Setup(Content):
    """All the content that a game began with. It is saved, so later changes to the files leave the game alone."""

    scenario: ScenarioSpec
    models: tuple[ProfileSpec, ...]
    house_rules: Names = ()
