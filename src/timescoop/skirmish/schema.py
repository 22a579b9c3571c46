"""The shape of content files. Lengths here are inches, as authors write them."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import combinations, groupby
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from timescoop.engine.content import Content
from timescoop.engine.dice import MOST_DICE
from timescoop.engine.names import key, quoted, slug
from timescoop.skirmish.measure import Point, outline, point, points

MOST_MODELS = 300
MOST_PIECES = 200
MOST_POINTS = 64


def _bare(value: Any) -> Any:
    """`6"` reads as 6, and `4+` as 4."""
    if isinstance(value, bool):
        raise ValueError("it should be a number, not true or false")
    return re.sub(r'\s*(["”″+]|in|inch|inches)$', "", value.strip().lower()) if isinstance(value, str) else value


def _word(value: Any) -> Any:
    return key(value) or value if isinstance(value, str) else value


def _printable(text: str) -> str:
    if any(letter < " " or "\x7f" <= letter <= "\x9f" for letter in text.replace("\n", "")):
        raise ValueError("it holds a control character; remove it")
    return text


def _one_line(text: str) -> str:
    if not slug(text):
        raise ValueError("it needs a letter or a digit")
    return " ".join(text.split())


def _number_or(words: tuple[str, ...], most: int, whole: bool = False) -> BeforeValidator:
    """One clear error for a field that takes a number or a word, where a union would give one for each."""

    def read(value: Any) -> Any:
        value = _bare(value)
        if value is None or value in words:
            return value
        try:
            if 0 <= float(value) <= most and (not whole or float(value).is_integer()):
                return int(float(value)) if whole else float(value)
        except (TypeError, ValueError, OverflowError):
            pass
        raise ValueError(f"it should be a {'whole ' * whole}number from 0 to {most}, or {' or '.join(words)}")

    return BeforeValidator(read)


Spots: TypeAlias = tuple[tuple[float, float], ...]


def _line(spots: Spots) -> Spots:
    """A point that is given twice running counts once."""
    spots = tuple(next(same) for _, same in groupby(spots, point))
    if len(spots) < 2:
        raise ValueError("all its points are the same; move them apart")
    return spots


def _shape(spots: Spots) -> Spots:
    """A shape closes by itself, so it need not end with its first point."""
    spots = _line(spots)
    spots = spots[:-1] if point(spots[0]) == point(spots[-1]) else spots
    corners = points(spots)
    if not any(_turn(corners[0], corners[1], corner) for corner in corners):
        raise ValueError("its points lie on one line, so it encloses nothing; move one off the line")
    for (first, one), (second, other) in combinations(enumerate(outline(corners)), 2):
        if 1 < second - first < len(corners) - 1 and _meet(*one, *other):
            raise ValueError("its outline crosses or touches itself; list the corners in order, going round it")
    return spots


def _turn(a: Point, b: Point, c: Point) -> int:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _meet(a: Point, b: Point, c: Point, d: Point) -> bool:
    straddle = _turn(a, b, c) * _turn(a, b, d) <= 0 and _turn(c, d, a) * _turn(c, d, b) <= 0
    # Two sides on one line always straddle, and meet only if they overlap.
    return straddle and min(a, b) <= max(c, d) and min(c, d) <= max(a, b)


Word = BeforeValidator(_word)
Inches: TypeAlias = Annotated[float, Field(ge=0, le=144), BeforeValidator(_bare)]
Stat: TypeAlias = Annotated[int, Field(ge=0, le=30), BeforeValidator(_bare)]
Name: TypeAlias = Annotated[str, Field(max_length=80), AfterValidator(_printable), AfterValidator(_one_line)]
Text: TypeAlias = Annotated[str, Field(max_length=2000), AfterValidator(_printable)]
Id: TypeAlias = Annotated[Name, AfterValidator(slug)]
Names: TypeAlias = Annotated[tuple[Name, ...], Field(max_length=40)]
Spot: TypeAlias = tuple[Inches, Inches]
Line: TypeAlias = Annotated[tuple[Spot, ...], Field(min_length=2, max_length=MOST_POINTS), AfterValidator(_line)]
Shape: TypeAlias = Annotated[tuple[Spot, ...], Field(min_length=3, max_length=MOST_POINTS), AfterValidator(_shape)]

Faction: TypeAlias = Literal["hero", "monster"]
WeaponKind: TypeAlias = Literal["unarmed", "blunt", "blade", "bullet", "explosive", "energy"]
AreaKind: TypeAlias = Literal["woods", "undergrowth", "rough", "rock", "water", "yard", "track", "field"]
BarrierKind: TypeAlias = Literal["wall", "hedge"]
BuildingStyle: TypeAlias = Literal["house", "barn", "shed"]
DoorState: TypeAlias = Literal["open", "shut", "locked"]


class WeaponSpec(Content):
    """A stock weapon, or one on a profile, which takes what it leaves out from the stock weapon of its name."""

    name: Name
    range: Annotated[float | Literal["melee", "thrown"] | None, _number_or(("melee", "thrown"), 144)] = None
    hit: Stat | None = None
    strength: Annotated[int | Literal["user", "none"] | None, _number_or(("user", "none"), 30, whole=True)] = Field(
        None, alias="str"
    )
    kind: Annotated[WeaponKind | None, Word] = None
    effects: Names | None = None
    optional: bool = False
    instead_of: Name | None = None


class ProfileSpec(Content):
    """SK-STAT-profile. `variants` are named models with this profile; `aliases` are other ways to write its name."""

    name: Name
    faction: Annotated[Faction, Word]
    race: Name = "Human"
    token: Id = "generic"
    unique: bool = False
    large_base: bool = False
    move: Stat
    defence: Stat = Field(alias="def")
    # A stunned model rolls a die for each Hit.
    hits: Annotated[int, Field(ge=1, le=MOST_DICE), BeforeValidator(_bare)]
    strength: Stat = Field(alias="str")
    agility: Stat = Field(alias="agi")
    intelligence: Stat = Field(alias="int")
    morale: Stat
    abilities: Names = ()
    weapons: Annotated[tuple[WeaponSpec, ...], Field(max_length=12)] = ()
    variants: Names = ()
    aliases: Names = ()

    @model_validator(mode="after")
    def _distinct_weapons(self) -> Self:
        counts = Counter(key(weapon.name) for weapon in self.weapons)
        if twice := next((weapon for weapon in self.weapons if counts[key(weapon.name)] > 1), None):
            raise ValueError(f"two of its weapons are called {quoted(twice.name)}; rename or remove one")
        return self


class AreaSpec(Content):
    kind: Annotated[AreaKind, Word]
    points: Shape


class BarrierSpec(Content):
    kind: Annotated[BarrierKind, Word]
    points: Line


class OpeningSpec(Content):
    """A door or window, centred on a point of its building's wall."""

    kind: Annotated[Literal["door", "window"], Word]
    at: Spot
    width: Annotated[Inches, Field(ge=0.5, le=6)] = 1.5
    state: Annotated[DoorState, Word] = "shut"


class BuildingSpec(Content):
    name: Name
    style: Annotated[BuildingStyle, Word] = "house"
    points: Shape
    openings: Annotated[tuple[OpeningSpec, ...], Field(max_length=16)] = ()
    lab: bool = False


class MapSpec(Content):
    """SK-SETUP-table"""

    size: tuple[Annotated[Inches, Field(ge=12)], Annotated[Inches, Field(ge=12)]] = (48, 48)
    areas: Annotated[tuple[AreaSpec, ...], Field(max_length=MOST_PIECES)] = ()
    barriers: Annotated[tuple[BarrierSpec, ...], Field(max_length=MOST_PIECES)] = ()
    buildings: Annotated[tuple[BuildingSpec, ...], Field(max_length=MOST_PIECES)] = ()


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
    count: Annotated[int, Field(ge=1, le=MOST_MODELS), BeforeValidator(_bare)] = 1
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

    markers: Annotated[int, Field(ge=1, le=12), BeforeValidator(_bare)]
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


class ContentFile(Content):
    weapons: Annotated[tuple[WeaponSpec, ...], Field(max_length=MOST_MODELS)] = ()
    models: Annotated[tuple[ProfileSpec, ...], Field(max_length=MOST_MODELS)] = ()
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
