"""What a game leaves behind, as whole numbers: they add up the same in any order, and take no more room as they do."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any, TypeAlias

from timescoop.engine.bots import FALLBACK_RULE
from timescoop.engine.events import Event
from timescoop.skirmish.board.measure import INCH, Point, apart
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.moves import Do, Interject
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import victory

# Counts by heading, and then by key. A heading about a side or a model is "what/side" or "what/side/name".
Tally: TypeAlias = defaultdict[str, Counter[str]]
DRAW = ""
CELL = INCH


def blank() -> Tally:
    return defaultdict(Counter)


def add(tally: Tally, more: dict[str, Any]) -> None:
    for heading, counts in more.items():
        tally[heading].update(counts)


def under(tally: Tally, what: str) -> Iterator[tuple[str, Counter[str]]]:
    """The headings that begin so, each without that beginning."""
    return ((each.removeprefix(f"{what}/"), counts) for each, counts in tally.items() if each.startswith(f"{what}/"))


class Observer:
    """Watches one game."""

    def __init__(self) -> None:
        self.tally = blank()

    def saw(self, state: State, move: object, events: Iterable[Event]) -> None:
        if isinstance(move, Do | Interject) and (model := state.models.get(move.model)):
            self._of(model)["deeds"] += 1
        for event in events:
            self.tally["all"]["fallbacks"] += event.rule == FALLBACK_RULE
            facts = event.facts or {}
            if (model := state.models.get(facts.get("model", ""))) is None:
                continue
            if facts["kind"] == "attack":
                self._of(model)["attacks"] += 1
            elif facts["kind"] == "move" and state.turn:
                self._of(model)["moved"] += round(sum(apart(a, b) for a, b in pairwise(facts["path"])))
                self.tally[f"went/{model.owner}"].update(_cells(facts["path"]))

    def ended(self, state: State, winner: str, ended_by: str, decisions: int) -> None:
        tally = self.tally
        tally["all"].update(games=1, decisions=decisions)
        tally["wins"][winner] += 1
        tally[f"turns/{winner}"][str(state.turn)] += 1
        tally[f"endings/{ended_by}"][winner] += 1
        tally["vp"].update({side: victory.points(state, side) for side in state.sides})
        for model in state.models.values():
            if model.status not in ("waiting", "gone"):
                self._count(state, model)

    def _count(self, state: State, model: Model) -> None:
        held = any(each.vp or each.exits for each in state.held_by(model.id))
        self._of(model).update(games=1, lost=int(model.lost), escaped=int(model.status == "escaped"), held=int(held))
        if model.lost:
            self.tally[f"fell/{model.owner}"][_cell(model.at)] += 1
        victor = state.models.get((model.felled_by if model.lost else model.captor) or "")
        if victor and victor.owner != model.owner:
            self._of(victor)["felled" if model.lost else "captives"] += 1

    def _of(self, model: Model) -> Counter[str]:
        return self.tally[f"model/{model.owner}/{model.name}"]


def _cell(at: Point) -> str:
    return f"{at[0] // CELL},{at[1] // CELL}"


def _cells(path: list[Point]) -> set[str]:
    """Those that a move passes through."""
    found = set()
    for (ax, ay), (bx, by) in pairwise(path):
        if (ax, ay) == (bx, by):
            continue
        steps = 2 * max(abs(bx - ax), abs(by - ay)) // CELL + 1
        found |= {_cell((ax + (bx - ax) * n // steps, ay + (by - ay) * n // steps)) for n in range(1, steps + 1)}
    return found
