"""A form with what carries it out, and the blanks that forms are made of."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from timescoop.engine.events import Event
from timescoop.engine.forms import Blank, Entry, Form
from timescoop.engine.match import TABLE_RULE
from timescoop.skirmish.measure import Point
from timescoop.skirmish.state import Model, State

Lines: TypeAlias = Iterator[Event]


@dataclass(frozen=True, slots=True)
class Change:
    """`make` is given the state, and every blank by name. It logs each thing that it changes, and nothing else."""

    form: Form
    make: Callable[..., Lines]


@dataclass(frozen=True, slots=True)
class Subject:
    """What some forms are about. `key` ends their ids, and `about` is its id on the board."""

    group: str
    name: str
    key: str = ""
    about: str | None = None

    def change(self, kind: str, verb: str, make: Callable[..., Lines], *blanks: Blank) -> Change:
        id = f"{kind}:{self.key}" if self.key else kind
        form = Form(id=id, group=self.group, subject=self.name, verb=verb, blanks=list(blanks), about=self.about)
        return Change(form, make)


def subject_of(state: State, model: Model) -> Subject:
    return Subject(state.side_name(model.side), model.name, model.id, model.id)


def number(name: str, label: str, value: int, low: int, high: int) -> Blank:
    """The range stretches to hold a value that play has led to."""
    return Blank(name=name, label=label, kind="number", value=value, low=min(low, value), high=max(high, value))


def flag(name: str, label: str, value: bool = False) -> Blank:
    return Blank(name=name, label=label, kind="flag", value=value)


def pick(name: str, label: str, choices: Mapping[str, str], value: str | None = None) -> Blank:
    return Blank(name=name, label=label, kind="pick", value=value, choices=_entries(choices))


def picks(name: str, label: str, choices: Mapping[str, str], value: Iterable[str]) -> Blank:
    return Blank(name=name, label=label, kind="picks", value=list(value), choices=_entries(choices))


def text(name: str, label: str, value: str | None = None) -> Blank:
    return Blank(name=name, label=label, kind="text", value=value)


def spot(name: str, label: str, value: Point | None = None) -> Blank:
    return Blank(name=name, label=label, kind="point", value=value and list(value))


def names(models: Iterable[Model]) -> dict[str, str]:
    """Choices of model. Two sides may each have one of the same name."""
    listed = list(models)
    twice = {each.name for each in listed if sum(each.name == other.name for other in listed) > 1}
    return {each.id: f"{each.name} ({each.side})" if each.name in twice else each.name for each in listed}


def sides(state: State) -> dict[str, str]:
    """Choices of side: those that have not conceded."""
    return {id: state.side_name(id) for id, side in state.sides.items() if not side.withdrawn}


def said(words: str, about: Model | None = None) -> Event:
    return Event(TABLE_RULE, words, {"kind": "focus", "model": about.id} if about and about.present else None)


def _entries(choices: Mapping[str, str]) -> list[Entry]:
    return [Entry(id=id, label=label) for id, label in choices.items()]
