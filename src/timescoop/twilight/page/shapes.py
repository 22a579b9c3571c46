"""The campaign as one seat's page draws it."""

from timescoop.campaign.players import PlayerView
from timescoop.engine.odds import Chance
from timescoop.engine.shown import Shown
from timescoop.twilight.catalogue import Additions
from timescoop.twilight.rules.checks import Outcome
from timescoop.twilight.rules.contests import Kind
from timescoop.twilight.rules.swimming import Pace
from timescoop.twilight.sheet import Sheet
from timescoop.twilight.skills import Attribute


class Prospect(Shown):
    """One character's chances at a task. `targets` has one for each stage, and None where there is no roll.

    `success` includes `outstanding`. `notation` is the task after its conditions.
    """

    title: str
    notation: str
    weapon: str
    target: int | None
    targets: list[int | None]
    success: Chance
    outstanding: Chance
    catastrophic: Chance
    workings: list[str]
    notes: list[str]


class SkillLine(Shown):
    """`level` is what it is used at, which for a branch of a cascade may be more than its `own`."""

    name: str
    attribute: Attribute
    own: int
    level: int


class WeaponLine(Shown):
    name: str
    skill: str
    details: list[str]


class Figures(Shown):
    """What a printed sheet needs worked out."""

    skills: list[SkillLine]
    weapons: list[WeaponLine]
    endurance: int


class Points(Shown):
    """`fresh` points are the last evening's, and go only to the skills that were `used` in it."""

    fresh: int
    used: list[str]
    saved: int
    initiative: int
    tied: dict[str, int]


class PaceOffer(Shown):
    """With no `minutes`, it can be kept up for ever."""

    pace: Pace
    label: str
    reach: str
    minutes: int | None


class WaterView(Shown):
    dressed: bool
    sunk: bool
    left: int
    so_far: str
    paces: list[PaceOffer]


class CharacterView(Shown):
    """This seat may act for one that is `mine`.

    Only the referee is told of `secret_ticks`, or can change numbers that are `fixed`.
    """

    id: str
    name: str
    party: bool
    player: str | None
    mine: bool
    fixed: bool
    sheet: Sheet
    figures: Figures
    ticks: list[str]
    secret_ticks: list[str]
    points: Points
    jammed: list[str]
    water: WaterView | None


class Watcher(Shown):
    """Someone who could learn from a roll, unless there is a `hindrance`."""

    who: str
    hindrance: str | None


class Demonstration(Shown):
    skill: str
    complicated: bool
    watchers: list[Watcher]


class CallView(Shown):
    """It is done once it has an `outcome`. Before that, `asks` may say what one more real die is for."""

    who: str
    name: str
    secret: bool
    prospect: Prospect
    dice: list[int]
    asks: str
    outcome: Outcome | None
    summary: str
    consequences: list[str]
    demonstrations: list[Demonstration]


class EntrantView(Shown):
    """`chance` is from before the first roll. `words` tell how the last one went."""

    who: str | None
    name: str
    target: int
    chance: Chance
    dice: list[int]
    words: str
    due: bool
    won: bool


class ContestView(Shown):
    title: str
    kind: Kind
    secret: bool
    round: int
    over: bool
    entrants: list[EntrantView]
    nobody: Chance


class ClassView(Shown):
    who: str
    teacher: str
    subject: str
    students: list[str]
    points: int
    days: int


class View(Shown):
    """Calls are listed with the latest first. `own` is what the referee has added to the book."""

    name: str
    referee: bool
    prompt: str
    evening: int
    lull: bool
    players: list[PlayerView]
    characters: list[CharacterView]
    calls: list[CallView]
    contests: list[ContestView]
    classes: list[ClassView]
    own: Additions
