"""A form with what carries it out, and the blanks that forms are made of."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeAlias

from timescoop.engine.blanks import number
from timescoop.engine.errors import BadInput
from timescoop.engine.events import Event
from timescoop.engine.forms import Blank, Form
from timescoop.engine.match import TABLE_RULE
from timescoop.engine.records import record
from timescoop.skirmish.board.gait import Gait
from timescoop.skirmish.board.measure import Point, on_table
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.position.things import TOKEN_RADIUS
from timescoop.skirmish.rules import survey

Lines: TypeAlias = Iterator[Event]

ADD, GAME, TERRAIN = "Add", "The game", "Terrain"
CONDITIONS = {"working": "Working", "broken": "Broken", "ruined": "Beyond repair"}


@record
class Change:
    """`make` is given the state, and every blank by name. It logs each thing that it changes, and nothing else."""

    form: Form
    make: Callable[..., Lines]


@record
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


def spot(name: str, label: str, value: Point | None = None) -> Blank:
    return Blank(name=name, label=label, kind="point", value=value and list(value))


def level_blanks(state: State, level: int) -> list[Blank]:
    """There is none to fill in on a map with no raised floor."""
    top = max((deck.level for deck in state.battle.terrain.decks), default=0)
    return [number("level", "Level (0 is the ground)", level, 0, top)] if top or level else []


def on_the_table(state: State, given: Sequence[int]) -> Point:
    if not on_table(at := (given[0], given[1]), state.battle.terrain.size):
        raise BadInput("That spot is off the table.", "Choose one on it.")
    return at


def is_clear(state: State, at: Point, level: int = 0) -> bool:
    """A token goes only where a model could stand to reach it."""
    return bool(survey.board(state).footing(Gait(TOKEN_RADIUS, level)).standable(survey.spots([at]))[0])


def need_ground(state: State, at: Point, level: int = 0) -> None:
    if not is_clear(state, on_the_table(state, at), level):
        raise BadInput("No model could stand there.", "Choose clear ground.")


def names(models: Iterable[Model]) -> dict[str, str]:
    """Choices of model. Two sides may each have one of the same name."""
    listed = list(models)
    counts = Counter(each.name for each in listed)
    return {each.id: f"{each.name} ({each.side})" if counts[each.name] > 1 else each.name for each in listed}


def sides(state: State) -> dict[str, str]:
    """Choices of side: those that have not conceded."""
    return {id: state.side_name(id) for id in state.contenders()}


def said(words: str, about: Model | None = None) -> Event:
    return Event(TABLE_RULE, words, {"kind": "focus", "model": about.id} if about and about.present else None)
