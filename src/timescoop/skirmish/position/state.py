"""A battle's state, as plain data. The parts are frozen, so a copy shares all that did not change."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Literal

from timescoop.engine.events import REFEREE
from timescoop.engine.game import Result
from timescoop.engine.names import slug
from timescoop.engine.records import record, replace
from timescoop.skirmish.position.battle import Battle
from timescoop.skirmish.position.cards import Card
from timescoop.skirmish.position.frames import Frame
from timescoop.skirmish.position.hazards import Hazards
from timescoop.skirmish.position.model import PRESENT, SECRET, Model, Note
from timescoop.skirmish.position.plot import Plot
from timescoop.skirmish.position.scenery import Scenery
from timescoop.skirmish.position.things import Item, Marker
from timescoop.skirmish.schema.cast import Faction
from timescoop.skirmish.schema.map import DoorState


@record
class Contact:
    """Two enemies in melee. `fresh` holds until they first fight, while `entrant` still counts as charging."""

    entrant: str
    other: str
    barrier: bool
    fresh: bool = True


@record
class Doorway:
    """A door or window, with who has passed and who has fired through it this turn."""

    state: DoorState
    passed: tuple[str, ...] = ()
    fired: tuple[str, ...] = ()


@record
class Project:
    """An invention in the making. `progress` is None before the breakthrough."""

    subject: str
    inventor: str
    worked_in: int
    progress: int | None = None


@record
class Weakness:
    subject: str
    melee: bool
    amount: int


@record
class Side:
    """`losses_faced` is how many losses the side had when it last tested for them.

    A rule may leave a side `broken`: Wiped Out, whatever its losses. `wiped_out` is set once that has been announced.
    `awarded` is the victory points that a referee has given it, and one that has conceded is `withdrawn`.
    """

    id: str
    layout: int = 0
    helped_with_markers: bool = False
    losses_faced: int = 0
    heel: Literal["safe", "struck", "faced"] = "safe"
    broken: Literal["no", "due", "faced"] = "no"
    wiped_out: bool = False
    lost_before_turn: int = 0
    sudden_loss: bool = False
    shaken_before: bool = False
    project: Project | None = None
    weaknesses: tuple[Weakness, ...] = ()
    awarded: int = 0
    withdrawn: bool = False


@dataclass(slots=True)
class State:
    """`secret` is the marker that hides the prize. Only the referee's view holds it."""

    battle: Battle
    models: dict[str, Model]
    sides: dict[str, Side]
    doorways: dict[str, Doorway]
    markers: dict[str, Marker]
    items: dict[str, Item]
    stack: list[Frame]
    contacts: tuple[Contact, ...] = ()
    turn: int = 0
    order: tuple[str, ...] = ()
    secret: str | None = None
    result: Result | None = None
    scenery: Scenery = field(default_factory=Scenery)
    hazards: Hazards = field(default_factory=Hazards)
    plot: Plot = field(default_factory=Plot)

    def copy(self) -> "State":
        return State(
            self.battle,
            self.models.copy(),
            self.sides.copy(),
            self.doorways.copy(),
            self.markers.copy(),
            self.items.copy(),
            self.stack.copy(),
            self.contacts,
            self.turn,
            self.order,
            self.secret,
            self.result,
            self.scenery,
            self.hazards,
            self.plot,
        )

    def seen_by(self, seat: str) -> "State":
        """Without what a seat may not know."""
        secretive = [
            each
            for each in self.models.values()
            if each.notes and each.side != seat and any(key.startswith(SECRET) for key, _ in each.notes)
        ]
        battle = self.battle if self.result else self.battle.known_to(seat)
        if seat == REFEREE or (self.secret is None and not secretive and battle is self.battle):
            return self
        view = replace(self, battle=battle, secret=None, models=self.models.copy() if secretive else self.models)
        for model in secretive:
            view.edit(model.id, notes=tuple(each for each in model.notes if not each[0].startswith(SECRET)))
        return view

    def put(self, model: Model) -> Model:
        self.models[model.id] = model
        return model

    def mark(self, model: str, *marks: str) -> Model:
        """Note something about a model until the turn ends."""
        now = self.models[model]
        return self.put(replace(now, marks=(*now.marks, *marks)))

    def unmark(self, model: str, *marks: str) -> Model:
        return self.edit(model, marks=tuple(each for each in self.models[model].marks if each not in marks))

    def spend(self, model: str, rule: str) -> Model:
        """Note one use of something, for the rest of the game."""
        now = self.models[model]
        return self.put(replace(now, spent=(*now.spent, rule)))

    def edit(self, model: str, **changes: Any) -> Model:
        return self.put(replace(self.models[model], **changes))

    def note(self, model: str, key: str, value: Note | None) -> Model:
        """Remember something about a model for good, or with None forget it."""
        kept = tuple(each for each in self.models[model].notes if each[0] != key)
        return self.edit(model, notes=kept if value is None else (*kept, (key, value)))

    def muster(self, card: Card, side: str) -> Model:
        """A model that was in no force, numbered, and waiting to be put on the table."""
        names = (f"{card.name} {number}" for number in count(1))
        name = next(name for name in names if slug(name) not in self.models)
        return self.put(Model(slug(name), card.changed(name), side, card.profile.hits))

    def push(self, *frames: Frame) -> None:
        """Add frames that are to happen next, in the order given."""
        self.stack.extend(reversed(frames))

    def playing(self) -> Iterator[Model]:
        return (model for model in self.models.values() if model.status == "playing")

    def force(self, side: str) -> list[Model]:
        """A side's models on the table."""
        return [model for model in self.models.values() if model.side == side and model.status == "playing"]

    def enemies(self, side: str) -> list[Model]:
        """The other sides' models on the table, but not those in disguise, sealed away, or held by this side."""
        return [
            model
            for model in self.models.values()
            if model.side != side and model.status == "playing" and not model.disguised
            if not (model.aboard and model.aboard.sealed)
            if model.captor is None or self.models[model.captor].side != side
        ]

    def bases(self) -> list[Model]:
        """Everything that takes up room on the table: riders do not."""
        return [model for model in self.models.values() if model.status in PRESENT and not model.aboard]

    def vehicles(self) -> list[Model]:
        return [model for model in self.models.values() if model.status == "vehicle"]

    def riders(self, vehicle: str) -> list[Model]:
        return [
            each for each in self.models.values() if each.aboard and each.aboard.vehicle == vehicle and not each.lost
        ]

    def captives(self, captor: str) -> list[Model]:
        return [model for model in self.models.values() if model.captor == captor and model.playing]

    def contenders(self) -> list[str]:
        """The sides that have not conceded."""
        return [id for id, side in self.sides.items() if not side.withdrawn]

    def rivals(self, side: str) -> list[str]:
        """The other sides that have not conceded, from the next in order."""
        sides = [id for id, each in self.sides.items() if id == side or not each.withdrawn]
        return sides[sides.index(side) + 1 :] + sides[: sides.index(side)]

    def opponent(self, side: str) -> str:
        """Who decides when a rule says "the opponent": the next side that has a model in play."""
        rivals = self.rivals(side)
        return next((other for other in rivals[:-1] if self.force(other)), rivals[-1])

    def faction(self, side: str) -> Faction:
        return self.battle.factions[side]

    def side_name(self, side: str) -> str:
        return self.battle.sides[side].name

    def held_by(self, model: str) -> list[Item]:
        return [item for item in self.items.values() if item.holder == model] if self.items else []


def opening_state(battle: Battle) -> State:
    """The state before anything is on the table."""
    models = {}
    for id, (side, card) in battle.roster.items():
        disguised = any(each.starts_disguised for each in card.abilities)
        models[id] = Model(id, card, side, card.profile.hits, disguised=disguised)
    openings = battle.terrain.openings
    doorways = {id: Doorway(each.starts if each.kind == "door" else "open") for id, each in openings.items()}
    return State(battle, models, {side: Side(side) for side in battle.sides}, doorways, markers={}, items={}, stack=[])
