"""A campaign as plain data."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field

from timescoop.campaign.state import Campaign, Player, copied
from timescoop.timelord.plans import Plan
from timescoop.timelord.schema.adventure import House
from timescoop.timelord.schema.fields import Shown, Side
from timescoop.timelord.schema.gear import Poison
from timescoop.timelord.schema.scene import Note, Scene
from timescoop.timelord.schema.sheet import Sheet

# An amount, what it is for, and the id of its rule.
Term: TypeAlias = tuple[int, str, str]


@dataclass(frozen=True, slots=True)
class Load:
    """How a weapon stands: shots `spent`, actions of `loading` done, spare magazines used, and where it `lies`."""

    spent: int = 0
    loading: int = 0
    swaps: int = 0
    lost: Literal["dropped", "thrown", "broken"] | None = None
    lies: str | None = None


@dataclass(frozen=True, slots=True)
class Poisoning:
    """`waited` counts research turns since its last step. A `fresh` one was dosed since then."""

    poison: Poison
    potency: int = 0
    peaked: bool = False
    waited: int = 0
    fresh: bool = False
    secret: bool = False


@dataclass(frozen=True, slots=True)
class Work:
    """Research: it `needs` so many successes, and `has` these."""

    name: str
    ability: str
    difficulty: int
    needs: int
    has: int = 0


@dataclass
class Character:
    """`out` is overcome, and `fell` that this happened in the present turn.

    `bleeding`, `rested` and `airless` count the turns of each. One who is `aided` has had First Aid for these Wounds.
    """

    id: str
    sheet: Sheet
    side: Side = "foes"
    player: str | None = None
    shown: Shown = "seen"
    scene: str | None = None
    area: str = ""
    secret: str = ""
    wounds: int = 0
    out: bool = False
    fell: bool = False
    dead: bool = False
    regenerating: bool = False
    bleeding: int | None = None
    aided: bool = False
    medicine_at: int | None = None
    resting: bool = False
    rested: int = 0
    poisons: tuple[Poisoning, ...] = ()
    airless: int | None = None
    contorted: bool = False
    roused: bool = False
    cover: str | None = None
    mount: str | None = None
    holding: str | None = None
    loads: dict[str, Load] = field(default_factory=dict)
    work: Work | None = None

    @property
    def name(self) -> str:
        return self.sheet.name


@dataclass(frozen=True, slots=True)
class Sequel:
    """What hangs on a called roll: a patient's treatment, a fall of these `wounds`, a charge, or a pocket."""

    kind: Literal["first-aid", "medicine", "fall", "charge", "pockets"]
    subject: str = ""
    wounds: int = 0
    zones: tuple[int, int] = (0, 1)


@dataclass(frozen=True, slots=True)
class Called:
    """A roll that the referee has called for. A player's view of a `hidden` one has no difficulty or success."""

    ability: str
    total: tuple[Term, ...]
    difficulty: tuple[Term, ...]
    why: str = ""
    hidden: bool = False
    always: bool = False
    sequel: Sequel | None = None
    done: bool = False
    dice: tuple[int, ...] = ()
    success: bool | None = None


@dataclass(frozen=True, slots=True)
class Effect:
    """What an action does to `who`, once everything simultaneous has been rolled. Some only record how it went."""

    kind: Literal["hit", "success", "wounds", "overcome", "drop", "break", "hold", "free"]
    who: str
    wounds: int = 0
    what: str = ""
    poison: Poison | None = None


@dataclass(frozen=True, slots=True)
class Live:
    """A grenade that goes off as the `turn` ends."""

    name: str
    area: str
    wounds: int
    turn: int
    harm: str = ""
    poison: Poison | None = None


@dataclass
class Fight:
    """Until the turn is `revealed`, `plans` are secret, and `declared` says whose are in.

    After that, `said` words each as players know it, `paths` holds where each has been, `due` is who has yet to roll,
    `acted` who has, and `struck` who has been rolled against. The `unseen` were hidden as the turn began.
    Those whose place in `speeds` is the present `pace` may roll. `left_cover` is kept in case a move is taken back.
    """

    turn: int = 1
    ready: bool = False
    revealed: bool = False
    plans: dict[str, Plan] = field(default_factory=dict)
    last: dict[str, Plan] = field(default_factory=dict)
    said: dict[str, str] = field(default_factory=dict)
    paths: dict[str, tuple[str, ...]] = field(default_factory=dict)
    left_cover: dict[str, str] = field(default_factory=dict)
    speeds: dict[str, int] = field(default_factory=dict)
    pace: int = 0
    declared: list[str] = field(default_factory=list)
    due: list[str] = field(default_factory=list)
    acted: list[str] = field(default_factory=list)
    late: list[str] = field(default_factory=list)
    struck: list[str] = field(default_factory=list)
    unseen: list[str] = field(default_factory=list)
    surprised: list[str] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)
    grenades: list[Live] = field(default_factory=list)


@dataclass
class State(Campaign[Character]):
    """`clock` counts research turns. `calls` are by the character who is to roll.

    `cast` holds the sheets that the campaign began with, by name. They are in its setup, and so are not saved again.
    """

    name: str
    house: House
    clock: int
    scene: str
    scenes: dict[str, Scene]
    players: dict[str, Player] = field(default_factory=dict)
    characters: dict[str, Character] = field(default_factory=dict)
    notes: dict[str, Note] = field(default_factory=dict)
    calls: dict[str, Called] = field(default_factory=dict)
    fight: Fight | None = None
    cast: Annotated[dict[str, Sheet], Field(exclude=True)] = field(default_factory=dict, compare=False)

    def copy(self) -> Self:
        state = super().copy()
        state.fight = self.fight and copied(self.fight)
        return state

    def here(self) -> list[Character]:
        """The living who are in the scene."""
        return [each for each in self.characters.values() if each.scene == self.scene and not each.dead]

    def standing(self) -> list[Character]:
        """The conscious who are in the scene."""
        return [each for each in self.characters.values() if each.scene == self.scene and not each.out]


def fight_of(state: State) -> Fight:
    """For a rule that runs only in a fight."""
    assert state.fight
    return state.fight
