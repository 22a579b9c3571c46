"""An adventure that is ready to run, and the setup that a campaign begins from."""

from typing import Annotated

from pydantic import Field, model_validator

from timescoop.campaign.house import Switches
from timescoop.campaign.players import MOST_PLAYERS, Member
from timescoop.engine.content import Content
from timescoop.engine.fields import WHOLE, Id, Name, Prose, no_repeats, spelt
from timescoop.timelord.schema.fields import Shown, Side
from timescoop.timelord.schema.scene import Note, Scene
from timescoop.timelord.schema.sheet import Sheet
from timescoop.timelord.times import AN_HOUR

MOST_AT_ONCE = 20
# The clock counts research turns from the first midnight.
NINE_IN_THE_MORNING = 9 * AN_HOUR


class House(Switches):
    running_takes_the_action: bool = Field(default=False, description="Running spends the action, even with no roll")
    overcome_by_total: bool = Field(default=False, description="All Wounds so far count towards overcoming")
    constitution_raises_limits: bool = Field(default=True, description="Iron Constitution raises the Wound limits")
    director_not_counted: bool = Field(default=False, description="Group fire may double the director's Attack")
    escape_ignores_strength: bool = Field(default=False, description="An escape ignores the captor's Strength")
    infection_holds: bool = Field(default=False, description="An infection stays at its peak until it is cured")
    regeneration: bool = Field(default=True, description="A Time Lord who would die regenerates")


class Part(Content):
    """Some characters who wait in a scene. `like` names a sheet of the adventure's own, or a ready-made one."""

    like: Name
    name: Name | None = None
    count: Annotated[int, Field(ge=1, le=MOST_AT_ONCE), WHOLE] = 1
    area: Id | None = None
    side: Annotated[Side, spelt(Side, "side")] = "foes"
    shown: Annotated[Shown, spelt(Shown, "way of being shown")] = "seen"
    secret: Prose = ""


class Chapter(Scene):
    cast: Annotated[tuple[Part, ...], Field(max_length=30)] = ()

    @model_validator(mode="after")
    def _on_the_map(self) -> "Chapter":
        for number, part in enumerate(self.cast):
            self._has_area(part.area, "cast", number, "area")
        return self


class Adventure(Content):
    """`party` suggests ready-made characters for it."""

    id: Name
    name: Name
    about: Prose = ""
    party: Annotated[tuple[Name, ...], Field(max_length=MOST_PLAYERS)] = ()
    clock: Annotated[int, Field(ge=0, le=10**6), WHOLE] = NINE_IN_THE_MORNING
    characters: Annotated[tuple[Sheet, ...], Field(max_length=60)] = ()
    scenes: Annotated[tuple[Chapter, ...], Field(min_length=1, max_length=30)]
    notes: Annotated[tuple[Note, ...], Field(max_length=100)] = ()

    @model_validator(mode="after")
    def _each_once(self) -> "Adventure":
        no_repeats((sheet.name for sheet in self.characters), "character", "characters")
        no_repeats(self.party, "member of the party", "party")
        return self


class Request(Content):
    """A new campaign. The players' seats are player-1, player-2 and so on, in the order of their first mention."""

    adventure: Name | None = None
    name: Name | None = None
    party: Annotated[tuple[Member, ...], Field(max_length=MOST_PLAYERS)] = ()
    house: House = Field(default_factory=House)


class Setup(Content):
    """All that a campaign starts from. `sheets` holds those that the party and adventure name, and the user's own."""

    name: Name
    party: tuple[Member, ...] = ()
    sheets: dict[str, Sheet] = {}  # noqa: RUF012
    adventure: Adventure | None = None
    house: House = Field(default_factory=House)
