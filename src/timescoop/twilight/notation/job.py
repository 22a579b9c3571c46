"""What a task's notation says (TW-TASK-notation), and how it is printed."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, TypeAlias

from timescoop.twilight.notation.difficulty import Difficulty


@dataclass(frozen=True, slots=True)
class Named:
    """One skill or attribute, in its proper spelling."""

    name: str

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class Number:
    """A bare level. `whose` explains one that a rule has put in, such as a listener's."""

    value: int
    whose: str = ""

    def __str__(self) -> str:
        return str(self.value)


@dataclass(frozen=True, slots=True)
class Joined:
    by: Literal["and", "or", "/"]
    parts: "tuple[Asset, ...]"

    def __str__(self) -> str:
        # A slash and a bare number would read as a division.
        parts = (f"({each})" if self.by == "/" and isinstance(each, Number) else _inner(each) for each in self.parts)
        return f" {self.by} ".join(parts)


@dataclass(frozen=True, slots=True)
class Total:
    """Each part after the `first` comes with its sign."""

    first: "Asset"
    rest: "tuple[tuple[Literal['+', '-'], Asset], ...]"

    def __str__(self) -> str:
        return " ".join([_inner(self.first), *(f"{sign} {_inner(part)}" for sign, part in self.rest)])


@dataclass(frozen=True, slots=True)
class Share:
    whole: "Asset"
    among: int

    def __str__(self) -> str:
        return f"{_inner(self.whole)} / {self.among}"


Asset: TypeAlias = Named | Number | Joined | Total | Share


@dataclass(frozen=True, slots=True)
class Way:
    difficulty: Difficulty
    asset: Asset

    def __str__(self) -> str:
        return f"{self.difficulty}: {self.asset}"


Verdict: TypeAlias = Literal["Automatic", "Impossible"]
# The ways in which one part of a job can be done, or the referee's word that it takes no roll.
Stage: TypeAlias = tuple[Way, ...] | Verdict
Job: TypeAlias = tuple[Stage, ...]


def written(job: Job) -> str:
    return " then ".join(stage if isinstance(stage, str) else " or ".join(map(str, stage)) for stage in job)


def ways_in(job: Job) -> list[Way]:
    return [way for stage in job if not isinstance(stage, str) for way in stage]


def names_in(job: Job) -> list[str]:
    return list(dict.fromkeys(name for way in ways_in(job) for name in _names(way.asset)))


def _names(asset: Asset) -> Iterator[str]:
    match asset:
        case Named(name):
            yield name
        case Joined(_, parts):
            for part in parts:
                yield from _names(part)
        case Total(first, rest):
            for part in (first, *(part for _, part in rest)):
                yield from _names(part)
        case Share(whole):
            yield from _names(whole)


def is_single(asset: Asset) -> bool:
    return isinstance(asset, Named | Number)


def _inner(asset: Asset) -> str:
    return str(asset) if is_single(asset) else f"({asset})"
