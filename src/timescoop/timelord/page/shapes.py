"""The campaign as one seat's page draws it."""

from typing import Literal, TypeAlias

from timescoop.campaign.players import PlayerView
from timescoop.engine.game import Json
from timescoop.engine.odds import Chance
from timescoop.engine.shown import Shown
from timescoop.timelord.plans import Plan
from timescoop.timelord.schema import fields
from timescoop.timelord.schema.scene import Note, Scene
from timescoop.timelord.schema.sheet import Sheet

Health: TypeAlias = Literal["unhurt", "wounded", "lightly wounded", "seriously wounded", "dead"]
Progress: TypeAlias = Literal["undeclared", "declared", "waiting", "due", "done", "idle", "out"]


class Offer(Shown):
    """A button. `move` can be posted as it stands, unless there is a `refusal` to show."""

    label: str
    move: Json
    chance: Chance | None = None
    refusal: str | None = None


class Odds(Shown):
    """The chance of one thing that an action may lead to, such as "hit" or "overcome"."""

    of: str
    chance: Chance


class Condition(Shown):
    """A word for a badge, such as "Bleeding", and a sentence on what comes of it."""

    label: str
    detail: str
    harmful: bool


class WeaponView(Shown):
    """`state` is empty, or such as "4 of 6 shots" or "dropped"."""

    name: str
    state: str


class CharacterView(Shown):
    """`sheet` and the limits are None for one that this seat has only seen.

    Wounds above `light` are serious, and above `most` they kill. `scene` is None for one who is in no scene, and
    `area` is set for those who are `here`. This seat may act for one that is `mine`. One who is `resting` was in bed
    when time last passed. `offers` are its own abilities' buttons, such as gloating.
    """

    id: str
    name: str
    side: fields.Side
    player: str | None
    mine: bool
    shown: fields.Shown
    scene: str | None
    here: bool
    area: str | None
    sheet: Sheet | None
    wounds: int
    light: int | None
    most: int | None
    health: Health
    conscious: bool
    conditions: list[Condition]
    weapons: list[WeaponView]
    cover: str | None
    mount: str | None
    holding: str | None
    roused: bool
    airless: bool
    poisoned: bool
    resting: bool
    researching: bool
    secret: str
    offers: list[Offer]


class SceneView(Shown):
    """`scene` lacks what is hidden from this seat. Unless it is `mapped`, its areas are one row of open ground."""

    id: str
    scene: Scene
    mapped: bool
    labels: dict[str, str]
    crowded: list[str]


class SceneEntry(Shown):
    """A scene as the referee saved it, and how many characters are in it."""

    id: str
    scene: Scene
    characters: int


class CallView(Shown):
    """A roll that has been called for. `sum` is such as "Control 3 + Escapology 2".

    A player is not given a `hidden` one's difficulty, needs, chance or success. `dice` are set once it is rolled, and
    stay empty if no roll was needed. `offers` are what may follow: a second try, or telling the players.
    """

    who: str
    ability: str
    why: str
    total: int
    sum: str
    hidden: bool
    difficulty: int | None
    needs: str | None
    chance: Chance | None
    done: bool
    dice: list[int]
    success: bool | None
    offers: list[Offer]


class FighterView(Shown):
    """One character's part in the turn. `plan` and `text` are None where this seat may not know them yet.

    While "undeclared", they are the default: last turn's, if that still makes sense. Once the turn is revealed, an
    action is "waiting" for quicker ones, "due", or "done", and one with nothing to roll is "idle". A `due` one is
    rolled by the move "resolve", unless it is `unrated` and waits for the referee's difficulty. `may_change` and
    `may_dodge` allow the move "change". `attacks` counts those declared against it that it knows of.
    A `warning` says why its action is going to be lost.
    """

    id: str
    state: Progress
    plan: Plan | None
    text: str | None
    odds: list[Odds]
    warning: str | None
    unrated: bool
    may_change: bool
    may_dodge: bool
    attacks: int


class GrenadeView(Shown):
    name: str
    area: str


class FightView(Shown):
    """`ready` means that the referee is only waiting for players. It is `decided` when one side at most can fight on.

    `fighters` are in the order of their actions once the turn is revealed.
    """

    turn: int
    stage: Literal["declaring", "resolving"]
    ready: bool
    decided: bool
    fighters: list[FighterView]
    grenades: list[GrenadeView]


class NoteView(Shown):
    """`when` words the time that it is due."""

    id: str
    note: Note
    when: str | None


class View(Shown):
    """`clock` counts research turns, 96 to the day, and `time` words it. `prompt` says what to do now.

    `urgent` means that quick poison or lack of air is at work outside a fight, so action turns matter.
    """

    name: str
    referee: bool
    prompt: str
    clock: int
    time: str
    urgent: bool
    players: list[PlayerView]
    characters: list[CharacterView]
    scene: SceneView
    scenes: list[SceneEntry]
    calls: list[CallView]
    fight: FightView | None
    notes: list[NoteView]
