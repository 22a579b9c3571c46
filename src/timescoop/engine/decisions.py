"""A decision that is due, with its options. Options are lazy: a group is worked out only when it is opened."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from timescoop.engine.requests import Faces, Roll
from timescoop.engine.run import Question


@dataclass(frozen=True, slots=True)
class Reply:
    """The move that answers an open question, in any game."""

    pick: int
    kind: Literal["reply"] = "reply"


@dataclass(frozen=True, slots=True)
class Typed:
    """The move that gives what real dice showed, in any game. With no faces, the computer rolls them."""

    faces: str | Faces | None = None
    kind: Literal["dice"] = "dice"


@dataclass(frozen=True, slots=True)
class Option:
    """A legal move, with words for a person."""

    label: str
    move: Any


@dataclass(frozen=True, slots=True)
class Group:
    """Options that belong together, such as one model's. It may turn out to be empty."""

    label: str
    open: Callable[[], "Menu"]


Menu: TypeAlias = Iterable[Option | Group]


@dataclass(frozen=True, slots=True)
class Decision:
    """What a seat must decide. In the middle of a rule, it is a `question`, or a `roll` of real dice."""

    seat: str
    prompt: str
    menu: Callable[[], Menu]
    question: Question | None = None
    roll: Roll | None = None

    def options(self) -> Iterator[Option]:
        """Every option, with all groups opened."""
        return _flat(self.menu())


def _flat(menu: Menu) -> Iterator[Option]:
    for entry in menu:
        if isinstance(entry, Group):
            yield from _flat(entry.open())
        else:
            yield entry
