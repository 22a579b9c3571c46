"""A scenario's own rules. docs/scenarios.md is the manual."""

from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import BeforeValidator, Field, model_validator

from timescoop.engine.content import Content
from timescoop.engine.names import slug
from timescoop.skirmish.schema.consequences import Consequence, Consequences, unfolded
from timescoop.skirmish.schema.fields import MOST_MODELS, Id, Inches, Name, Names, Text, bare
from timescoop.skirmish.schema.forces import Edges, Ids

OWN_RULE = "SK-SETUP-forces"

# "left" is neither lost nor escaped. The last three are about this turn.
Stance: TypeAlias = Literal[
    "any",
    "in-play",
    "captive",
    "controlled",
    "uncontrolled",
    "bound",
    "rescued",
    "ordered",
    "reserve",
    "lost",
    "escaped",
    "left",
    "moved",
    "ran",
    "fired",
]
# No consequence can bring about any of these twice for one model or side, so triggers cannot loop.
Occasion: TypeAlias = Literal[
    "setup", "turn", "phase", "phase-end", "end-turn", "wiped-out", "activation", "running", "morale-failed", "removed"
]
ABOUT_A_MODEL: tuple[Occasion, ...] = ("activation", "running", "morale-failed", "removed")
ABOUT_A_SIDE: tuple[Occasion, ...] = ("phase", "phase-end", "wiped-out")
Test: TypeAlias = Literal["Str", "Agi", "Int", "Repair", "Sabotage"]


def _slugged(given: Any) -> Any:
    return slug(given) if isinstance(given, str) else given


def _listed(given: Any) -> Any:
    return given if isinstance(given, list | tuple) else [given]


Slug, OneOrMore = BeforeValidator(_slugged), BeforeValidator(_listed)
Stances: TypeAlias = Annotated[tuple[Annotated[Stance, Slug], ...], Field(max_length=15), OneOrMore]
Number: TypeAlias = Annotated[int, Field(ge=0, le=MOST_MODELS), BeforeValidator(bare)]
Face: TypeAlias = Annotated[int, Field(ge=1, le=6), BeforeValidator(bare)]


class Models(Content):
    """The models that fit all that is given. `who` lists sides and tags, and it and `is` need only one to fit."""

    who: Ids = ()
    or_thralls: bool = False
    stances: Stances = Field(("in-play",), alias="is")
    isnt: Stances = ()
    inside: Id | None = Field(None, alias="in")
    outside: Id | None = None
    holds: Id | None = None
    has: Name | None = None
    seen_by: Id | None = None
    moved_over: Inches | None = None


class Condition(Models):
    """A count of models, or the value of a `clock`: at least 1, unless a bound is given. A stopped clock has none."""

    clock: Id | None = None
    stopped: bool = False
    at_least: Number | None = None
    at_most: Number | None = None

    @model_validator(mode="after")
    def _one_subject(self) -> Self:
        about_models = any(getattr(self, name) != field.default for name, field in Models.model_fields.items())
        if self.clock and about_models:
            raise ValueError("a condition is about a 'clock' or about models, and not both; write two")
        if self.stopped and not self.clock:
            raise ValueError("only a 'clock' can be 'stopped'")
        return self

    @property
    def least(self) -> int:
        return int(self.at_most is None) if self.at_least is None else self.at_least


Conditions: TypeAlias = Annotated[tuple[Condition, ...], Field(max_length=8), OneOrMore]


class Clause(Content):
    """What every kind of rule has: its id for the log, and the conditions that must all hold."""

    rule: Name = OWN_RULE
    when: Conditions = ()

    def filters(self) -> list[Models]:
        return [*self.when, *(value for value in vars(self).values() if isinstance(value, Models))]

    def consequences(self) -> list[Consequence]:
        return []

    def zones(self) -> list[str]:
        """The ids of those that it names."""
        given = [vars(each) for each in (self, *self.filters(), *self.consequences())]
        named = [each.get(field) for each in given for field in ("zone", "inside", "outside")]
        return [*filter(None, named), *given[0].get("at", ())]


class Aim(Clause):
    """A rule that belongs to some sides, and may be `secret` from the rest."""

    secret: bool = False


class ClockSpec(Content):
    """A number that the scenario keeps. One that `counts_down` loses 1 in each End phase.

    While it runs it is shown as `text`, with `{n}` for its value, or as the one of `words` that its value numbers.
    """

    id: Id
    name: Name
    start: Number | None = None
    counts_down: bool = False
    text: Text = "{n}"
    words: Names = ()
    rule: Name = OWN_RULE


class Result(Content):
    on: Annotated[tuple[Face, ...], Field(min_length=1, max_length=6), OneOrMore]
    label: Name
    then: Consequences


class TriggerSpec(Clause):
    """At a moment, and for `each` model that fits, do `then`, and roll 1D6 on any `results`.

    With `picked_by`, that side picks one of the models once the die is cast. `name` is what the roll is called.
    """

    on: Annotated[Occasion, Slug]
    name: Name = "the scenario"
    side: Id | None = None
    each: Models | None = None
    picked_by: Id | None = None
    once_each: bool = False
    limit: Annotated[Number, Field(ge=1)] | None = None
    then: Consequences = ()
    results: Annotated[tuple[Result, ...], Field(max_length=6)] = ()

    @model_validator(mode="after")
    def _sound(self) -> Self:
        faces = [face for result in self.results for face in result.on]
        if len(set(faces)) < len(faces):
            raise ValueError("one face of the die is in its 'results' twice; give each face one result")
        if not (self.then or self.results):
            raise ValueError("a trigger needs 'then' or 'results', or it does nothing")
        if (self.picked_by or self.once_each) and not self.each:
            raise ValueError("'picked_by' and 'once_each' need 'each', to say which models")
        if self.side and self.on not in (*ABOUT_A_MODEL, *ABOUT_A_SIDE):
            raise ValueError(f"the moment '{self.on}' belongs to no side; remove 'side'")
        return self

    def consequences(self) -> list[Consequence]:
        return unfolded((*self.then, *(each for result in self.results for each in result.then)))


class PlugSpec(Content):
    """A barrier laid across a passage no wider than its `length`, in place of a shot.

    A way must stay open `between` two edges, under `rule`. It `spares` a tag, race or ability, who clear it.
    """

    name: Name
    reach: Inches
    length: Annotated[Inches, Field(ge=1, le=12)]
    width: Annotated[Inches, Field(ge=0.5, le=3)] = 1
    spares: Name | None = None
    between: Annotated[Edges, Field(min_length=2, max_length=2)] | None = None
    rule: Name | None = None


class ActionSpec(Clause):
    """Something that a model may do, `at` one of some zones or in contact with a `target`, whom `then` then concerns.

    With a `timing` it is done by a `side` instead, to a target anywhere. It `needs` a die roll, or the best of `tests`.
    With `once_a_zone` each zone gives one try, and the last is sure to succeed.
    """

    id: Id
    label: Name
    by: Models = Models.model_construct()
    side: Id | None = None
    timing: Annotated[Literal["own-phase", "any-time"] | None, Slug] = None
    actions: Annotated[int, Field(ge=1, le=2), BeforeValidator(bare)] = 1
    at: Ids = ()
    once_a_zone: bool = False
    target: Models | None = None
    needs: Face | None = None
    tests: Annotated[tuple[Test, ...], Field(max_length=5), OneOrMore] = ()
    limit: Annotated[Number, Field(ge=1)] | None = None
    then: Consequences = ()
    lays: PlugSpec | None = None

    @model_validator(mode="after")
    def _sound(self) -> Self:
        if bool(self.side) != bool(self.timing):
            raise ValueError("an action of a whole side needs both 'side' and 'timing'")
        if self.side and (not self.limit or self.at or self.needs or self.tests or self.lays):
            raise ValueError("an action of a whole side is free, so it needs a 'limit', and has no place and no roll")
        if self.needs and self.tests:
            raise ValueError("it can have only one of 'needs' and 'tests'")
        if self.once_a_zone and not self.at:
            raise ValueError("'once_a_zone' needs the zones, in 'at'")
        if bool(self.then) == bool(self.lays) or (self.lays and (self.needs or self.tests or self.target)):
            raise ValueError("an action needs either 'then', or 'lays' with no roll and no target")
        return self

    @property
    def deed(self) -> str:
        """Its id in a move. An author's "drop" or "plant" must not be taken for the book's, and no slug has a dot."""
        return f"scenario.{self.id}"

    def consequences(self) -> list[Consequence]:
        return unfolded(self.then)


class BanSpec(Clause):
    """No attack `by` these models `on` those. With `beyond`, only shots longer than that clock's inches are barred."""

    by: Models = Models.model_construct()
    on: Models | None = None
    beyond: Id | None = None
    text: Text


class ExitSpec(Aim):
    """A way off the table for some models: across `edges`, or from inside a `zone`."""

    by: Models
    edges: Edges | None = None
    zone: Id | None = None

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if bool(self.edges) == bool(self.zone):
            raise ValueError("an exit needs either 'edges' or 'zone', and not both")
        if self.secret and not self.by.who:
            raise ValueError("a secret exit must be someone's; say 'who' it is for")
        return self


class EndingSpec(Aim):
    """The game ends when its conditions hold. Without a `winner` or a `draw`, victory points decide."""

    id: Id
    when: Annotated[Conditions, Field(min_length=1)]
    text: Text
    winner: Id | None = None
    draw: bool = False

    @model_validator(mode="after")
    def _one_verdict(self) -> Self:
        if self.winner and self.draw:
            raise ValueError("it can have only one of 'winner' and 'draw'")
        if self.secret and not self.winner:
            raise ValueError("a secret ending must be someone's; give it a 'winner'")
        if self.id in ("carried-off", "side-gone", "time-called", "turn-limit"):
            raise ValueError(f"the id '{self.id}' belongs to one of the game's own endings; choose another")
        return self


class ScoringSpec(Aim):
    """A side scores `vp`: once, or for every `per` of `each` model that fits."""

    side: Id
    vp: Annotated[Number, Field(ge=1, le=30)]
    text: Name
    each: Models | None = None
    per: Annotated[Number, Field(ge=1)] = 1


class ObjectiveSpec(Aim):
    """The line that a side's player sees. The first that holds is shown."""

    side: Id
    text: Text
