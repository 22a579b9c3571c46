"""What every campaign's state has.

A copy shares whatever is frozen, so those parts are replaced and never changed. A save leaves out whatever has its
default, so no default of a saved type may ever change.
"""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from itertools import count
from typing import Any, Generic, Protocol, Self, TypeVar

from timescoop.engine.errors import BadInput
from timescoop.engine.events import REFEREE
from timescoop.engine.names import find, slug

MOST_CHARACTERS = 200


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    away: bool = False


class Played(Protocol):
    """A character. With no `player`, the referee runs them."""

    id: str
    player: str | None

    @property
    def name(self) -> str: ...


T = TypeVar("T")
C = TypeVar("C", bound=Played)


class Campaign(Generic[C]):
    """The base of a dataclass that has these fields among its own. `players` is by seat."""

    name: str
    players: dict[str, Player]
    characters: dict[str, C]

    def copy(self) -> Self:
        state = copied(self)
        state.characters = {id: copied(each) for id, each in self.characters.items()}
        return state

    def character(self, name: str) -> C:
        """By id, or by name."""
        by_name = {} if name in self.characters else {each.name: each for each in self.characters.values()}
        return find(name, self.characters | by_name, "character")

    def several(self, names: Iterable[str]) -> list[C]:
        return list({each.id: each for each in map(self.character, names)}.values())

    def runner(self, who: str | None) -> str:
        """The seat that is waited on for the character with this id."""
        character = self.characters.get(who or "")
        seat = character.player if character else None
        return seat if seat and seat in self.players and not self.players[seat].away else REFEREE

    def need_room(self, number: int) -> None:
        if len(self.characters) + number > MOST_CHARACTERS:
            cause = f"A campaign holds at most {MOST_CHARACTERS} characters."
            raise BadInput(cause, "Remove some that are done with.")


S = TypeVar("S", bound=Campaign[Any])


def copied(original: T) -> T:
    """A copy with lists and dicts of its own."""
    copy = object.__new__(type(original))
    copy.__dict__ = {
        name: value.copy() if type(value) in (list, dict) else value for name, value in vars(original).items()
    }
    return copy


def fresh_id(name: str, taken: Container[str]) -> str:
    """`guard`, or else `guard-2`, and so on."""
    id = stem = slug(name)[:60]
    numbers = count(2)
    while id in taken:
        id = f"{stem}-{next(numbers)}"
    return id
