"""A decision that is due, with its options. Options are lazy: a group is worked out only when it is opened."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, Literal, ParamSpec, TypeAlias

from timescoop.engine.records import record
from timescoop.engine.requests import Faces, Roll
from timescoop.engine.run import Question


@record
class Reply:
    """The move that answers an open question, in any game."""

    pick: int
    kind: Literal["reply"] = "reply"


@record
class Typed:
    """The move that gives what real dice showed, in any game. With no faces, the computer rolls them."""

    faces: str | Faces | None = None
    kind: Literal["dice"] = "dice"


@record
class Option:
    """A legal move, with words for a person."""

    label: str
    move: Any


@record
class Group:
    """Options that belong together, such as one model's. It may turn out to be empty.

    One with no label only puts work off, and a person is shown its entries in its place.
    """

    label: str
    open: Callable[[], "Menu"]


Menu: TypeAlias = Iterable[Option | Group]
P = ParamSpec("P")


def later(entries: Callable[P, Menu], *args: P.args, **named: P.kwargs) -> Group:
    return Group("", partial(entries, *args, **named))


@record
class Decision:
    """What a seat must decide. In the middle of a rule, it is a `question`, or a `roll` of real dice.

    `passing` does nothing and lets the game go on, where the first option might be undone and done again for ever.
    """

    seat: str
    prompt: str
    menu: Callable[[], Menu]
    question: Question | None = None
    roll: Roll | None = None
    passing: Option | None = None

    def options(self) -> Iterator[Option]:
        """Every option, with all groups opened."""
        return flat(self.menu())


def has_option(entry: Option | Group) -> bool:
    return isinstance(entry, Option) or any(map(has_option, entry.open()))


def flat(menu: Menu) -> Iterator[Option]:
    for entry in menu:
        if isinstance(entry, Group):
            yield from flat(entry.open())
        else:
            yield entry
