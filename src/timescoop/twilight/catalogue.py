"""A task of the catalogue, with its conditions, needs and consequences."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BeforeValidator, Field, model_validator

from timescoop.engine.content import Content
from timescoop.engine.fields import WHOLE, Line, Name, Prose, spelt
from timescoop.engine.names import key
from timescoop.twilight.notation.reading import LONGEST
from timescoop.twilight.sheet import Kind, Sheet
from timescoop.twilight.skills import LANGUAGE, Entry, Language, Skill, branch, cascade_of

MOST_ENTRIES = 500
Shift: TypeAlias = Annotated[int, Field(ge=-9, le=9), WHOLE]
Names: TypeAlias = Annotated[tuple[Line, ...], Field(max_length=30)]
# The tasks that take more than their notation to work out.
Worked: TypeAlias = Literal["talk", "identify", "disguise", "fire", "clear", "melee", "float"]


class Saying(Content):
    text: Annotated[Prose, Field(min_length=1, max_length=300)]
    rule: Line = ""


# Words, with the id of the rule behind them if there is one.
Cited: TypeAlias = Annotated[
    Saying, BeforeValidator(lambda given: {"text": given} if isinstance(given, str) else given)
]


class Condition(Content):
    """A switch. It makes a task `impossible`, makes it `at_least` so hard, or gives it a `shift` of so many levels.

    One that is the `same_as` another does not add to it.
    """

    name: Name
    rule: Line = ""
    shift: Shift = 0
    at_least: Line = ""
    impossible: bool = False
    same_as: Line = ""

    @model_validator(mode="after")
    def _does_something(self) -> "Condition":
        if not (self.shift or self.at_least or self.impossible):
            raise ValueError("it changes nothing. Give it a shift, such as 1 for a level harder")
        return self


class Standing(Condition, Entry):
    """A condition for several `tasks`, or for every task that uses one of its `skills`, `unless` it is one of these."""

    tasks: Names = ()
    skills: Names = ()
    unless: Names = ()


class Task(Entry):
    """`task` is its notation. Whatever one that is `like` another leaves out is as that one has it.

    One with a `catastrophe` is checked for it (TW-RULING-8). The referee gives the difficulty of an `open` one, and
    nothing shifts that of a `fixed` one. A `routine` one takes no roll until a condition sets a difficulty, and a
    `trained` one cannot be tried at level 0. `words` are more to find it by.
    """

    id: Line = ""
    rule: Line = ""
    like: Line = ""
    task: Annotated[str, Field(max_length=LONGEST)] = ""
    about: Prose = ""
    words: Line = ""
    time: Line = ""
    needs: Annotated[tuple[Cited, ...], Field(max_length=12)] = ()
    conditions: Annotated[tuple[Condition, ...], Field(max_length=12)] = ()
    outstanding: Cited | None = None
    success: Cited | None = None
    failure: Cited | None = None
    catastrophe: Cited | None = None
    dangerous: bool = False
    open: bool = False
    fixed: bool = False
    routine: bool = False
    trained: bool = False
    worked: Annotated[Worked, spelt(Worked, "way of working a task out")] | None = None

    @property
    def risky(self) -> bool:
        """Anything may go badly wrong in a task that the catalogue does not describe."""
        return bool(self.catastrophe or not self.id)

    def after(self, model: "Task") -> "Task":
        own: dict[str, Any] = {name: getattr(self, name) for name in {*self.model_fields_set, "id", "rule", "replaces"}}
        return model.model_copy(update=own | {"like": ""})


class StockWeapon(Entry):
    """Says which skill a weapon of this name uses, so that a sheet need not."""

    kind: Annotated[Kind, spelt(Kind, "kind of weapon")]


class Additions(Content):
    """A part of the book: a built-in file, or what a referee adds."""

    skills: Annotated[tuple[Skill, ...], Field(max_length=MOST_ENTRIES)] = ()
    languages: Annotated[tuple[Language, ...], Field(max_length=MOST_ENTRIES)] = ()
    weapons: Annotated[tuple[StockWeapon, ...], Field(max_length=MOST_ENTRIES)] = ()
    tasks: Annotated[tuple[Task, ...], Field(max_length=MOST_ENTRIES)] = ()
    conditions: Annotated[tuple[Standing, ...], Field(max_length=MOST_ENTRIES)] = ()

    def used_by(self, sheets: Sequence[Sheet]) -> "Additions":
        """The skills and languages without which these sheets could not be read."""
        held = {name for each in sheets for name in (*each.skills, *each.skill_points)}
        return Additions(
            skills=tuple(each for each in self.skills if each.name in map(cascade_of, held)),
            languages=tuple(each for each in self.languages if branch(LANGUAGE, each.name) in held),
        )

    def joined(self, more: "Additions") -> "Additions":
        """An entry of `more` takes the place of one that it shares a name with."""
        lists = {name: (*getattr(self, name), *getattr(more, name)) for name in Additions.model_fields}
        return Additions.model_construct(
            None, **{name: tuple({_identity(each): each for each in both}.values()) for name, both in lists.items()}
        )


def _identity(entry: Entry) -> object:
    """Night means one thing to a tracker and another to a sentry."""
    return (key(entry.name), entry.tasks, entry.skills) if isinstance(entry, Standing) else key(entry.name)
