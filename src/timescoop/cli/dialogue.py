"""Numbered menus, by which a person makes one decision of any game."""

import sys
from collections.abc import Iterable, Sequence
from typing import Any, Generic, Protocol, TypeVar

from rich.text import Text

from timescoop.cli.output import print_paragraph, say
from timescoop.engine.charts import percent
from timescoop.engine.decisions import Decision, Group, Menu, Option, Reply, has_option
from timescoop.engine.errors import BadInput, Refusal
from timescoop.engine.events import Event
from timescoop.engine.game import State
from timescoop.engine.match import Match
from timescoop.engine.names import capital, quoted

View = TypeVar("View", contravariant=True)
Entry = Option | Group
# Inside a group, a group this small is not worth a menu of its own.
_MOST_INLINE = 6


class Presenter(Protocol[View]):
    """What one game adds to the menus. `inside` is the label of the outermost open group, if any."""

    @property
    def drawing(self) -> str | None:
        """What `draw` shows, if it is worth asking for again."""

    def draw(self, view: View, seat: str) -> None: ...

    def brief(self, view: View, seat: str) -> None: ...

    def under_way(self, view: View) -> str | None:
        """The label of the group that the next move most likely comes from."""

    def group_note(self, view: View, label: str) -> str: ...

    def move_note(self, view: View, seat: str, move: Any) -> str: ...

    def hint(self, view: View, inside: str | None) -> str:
        """What may be typed, other than a number."""

    def read(self, view: View, seat: str, inside: str | None, text: str) -> Any:
        """The move that the text stands for, or None."""


class Left(Exception):
    """The person has left the game."""


class Dialogue(Generic[State]):
    """One decision by a person. `_trail` is the groups that they have opened."""

    def __init__(self, match: Match[State], seat: str, presenter: Presenter[State]) -> None:
        decision = match.decision(seat)
        assert decision is not None
        self._match, self._seat, self._presenter = match, seat, presenter
        self._decision: Decision = decision
        self._view = match.view(seat)
        self._top = [*_filled(decision.menu()), *match.interjections(seat)]
        under_way = presenter.under_way(self._view)
        self._trail = [entry for entry in self._top if isinstance(entry, Group) and entry.label == under_way][:1]
        self._entries: Sequence[Entry] = ()

    def run(self) -> list[Event]:
        if not self._trail and not self._decision.question:
            self._presenter.draw(self._view, self._seat)
        self._show_menu()
        while True:
            try:
                if (move := self._obey(_typed())) is not None:
                    return self._match.play(self._seat, move)
            except Refusal as refusal:
                print_paragraph(str(refusal), "red")

    @property
    def _inside(self) -> str | None:
        return self._trail[0].label if self._trail else None

    def _obey(self, text: str) -> Any:
        """The move that was asked for, or None after any other command."""
        word = text.lower().removesuffix(".")
        numbered = {str(number): entry for number, entry in enumerate(self._entries, 1)}
        if isinstance(entry := numbered.get(word), Option):
            return entry.move
        if entry:
            self._trail.append(entry)
        elif word in ("q", "quit", "exit"):
            raise Left
        elif word in ("b", "back", "0"):
            del self._trail[-1:]
        elif word in ("m", "map"):
            self._presenter.draw(self._view, self._seat)
        elif word in ("?", "h", "help"):
            self._presenter.brief(self._view, self._seat)
        elif word:
            return self._read(text)
        self._show_menu()
        return None

    def _read(self, text: str) -> Any:
        move = None if self._decision.question else self._presenter.read(self._view, self._seat, self._inside, text)
        if move is None:
            raise BadInput(f"{quoted(text)} is not on the menu.", self._keys())
        return move

    def _show_menu(self) -> None:
        self._entries = _inlined(self._trail[-1].open()) if self._trail else self._top
        say()
        if inside := self._inside:
            heading = " > ".join(group.label for group in self._trail)
            say(Text.assemble((heading, "bold"), "  ", (self._presenter.group_note(self._view, inside), "cyan")))
        else:
            print_paragraph(f"{self._match.game.seats(self._view)[self._seat]}: {self._decision.prompt}", "bold")
        for number, entry in enumerate(self._entries, 1):
            label = capital(entry.label.removeprefix(f"{inside}: ")) if inside else entry.label
            label += "..." if inside and isinstance(entry, Group) else ""
            note = self._note(entry)
            say(Text.assemble((f"{number:3}", "bold"), f"  {label}", (note and f"  ({note})", "cyan")))
        print_paragraph(self._keys(), "dim")

    def _note(self, entry: Entry) -> str:
        if isinstance(entry, Group):
            return "" if self._trail else self._presenter.group_note(self._view, entry.label)
        question = self._decision.question
        if question and isinstance(entry.move, Reply):
            return f"{question.stake.text}: {percent(question.outlook(entry.move.pick))}" if question.stake else ""
        return self._presenter.move_note(self._view, self._seat, entry.move)

    def _keys(self) -> str:
        count = len(self._entries)
        hint = "" if self._decision.question else self._presenter.hint(self._view, self._inside)
        drawing = self._presenter.drawing
        keys = f"{'b back, ' if self._trail else ''}{f'm {drawing}, ' if drawing else ''}? briefing, q quit"
        return f"Type {'1' if count == 1 else f'1 to {count}'}{hint and f', or {hint}'}. Also: {keys}."


def _filled(menu: Menu) -> list[Entry]:
    found: list[Entry] = []
    for entry in menu:
        if isinstance(entry, Group) and not entry.label:
            found += _filled(entry.open())
        elif has_option(entry):
            found.append(entry)
    return found


def _inlined(menu: Menu) -> list[Entry]:
    entries = _filled(menu)
    return [each for entry in entries for each in _opened_if_small(entry, alone=len(entries) == 1)]


def _opened_if_small(entry: Entry, *, alone: bool) -> Iterable[Entry]:
    inner = _filled(entry.open()) if isinstance(entry, Group) else [entry]
    return inner if alone or len(inner) <= _MOST_INLINE else [entry]


def _typed() -> str:
    say("> ", "bold", end="")
    line = sys.stdin.readline()
    if not line or not sys.stdin.isatty():
        # Nothing has echoed the line, so a transcript would run on.
        say("".join(filter(str.isprintable, line)))
    if not line:
        raise Left
    return line.strip()
