"""The table as text, north at the top, with the roster beside it."""

import math
import shutil
from collections.abc import Iterator
from itertools import cycle, pairwise, product, zip_longest
from string import ascii_lowercase, ascii_uppercase

from rich.text import Text

from timescoop.cli.output import print_paragraph, say
from timescoop.engine.names import capital
from timescoop.skirmish.board.measure import INCH, Point, apart
from timescoop.skirmish.board.terrain import Segment
from timescoop.skirmish.legal.options import name_of
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.position.things import Marker
from timescoop.skirmish.rules import contact, survey

Cell = tuple[int, int]
Glyph = tuple[str, str]

_MOST_COLUMNS = 48
_MARGIN = 4
_GROUND = ".", "dim"
_GLYPHS: dict[str, Glyph] = {
    "woods": ("^", "green"),
    "undergrowth": ('"', "green"),
    "rough": (":", "yellow"),
    "rubble": (";", "yellow"),
    "ice": ("_", "blue"),
    "mound": (")", ""),
    "outcrop": ("@", "yellow"),
    "crates": ("$", "yellow"),
    "rock": ("%", ""),
    "solid": ("#", "dim"),
    "water": ("~", "blue"),
    "wall": ("=", ""),
    "hedge": ("&", "green"),
    "fence": ("|", ""),
    "building": ("#", ""),
    "door": ("+", "yellow"),
    "gate": ("+", "yellow"),
    "window": ("'", "blue"),
}
_THING_STYLE = "bold magenta"


def tags(view: State) -> dict[str, str]:
    """Each model's letter on the map: capitals for the first side, so that sides differ without colour."""
    first = next(iter(view.sides))
    letters = {True: cycle(ascii_uppercase), False: cycle(ascii_lowercase)}
    return {model.id: next(letters[model.owner == first]) for model in view.models.values()}


def place(at: Point, decimals: int = 1) -> str:
    """A point as a person would type it."""
    return ", ".join(f"{round(along / INCH, decimals):g}" for along in at)


def condition(view: State, model: Model) -> list[str]:
    """All that is worth saying about a model, other than where it is."""
    words = [f"{model.hits}/{model.card.profile.hits} Hits"] if model.hits < model.card.profile.hits else []
    words += ["stunned"] if model.stunned else ["prone"] * model.prone
    words += ["jammed"] * (model.jam != "none")
    words += ["in melee"] * bool(contact.opponents(view, model.id))
    return words + [f"has the {item.name}" for item in view.held_by(model.id)]


def draw(view: State, seat: str) -> None:
    grid = _Grid(view)
    roster = []
    for glyph, name, at in _pieces(view, seat):
        grid.stand(at, glyph)
        roster.append(Text.assemble(glyph, f" {name} ", (f"({place(at, 0)})", "dim")))
    rows = list(grid.rows())
    width = max(len(row) for row in rows) + 2
    fits = all(width + entry.cell_len <= shutil.get_terminal_size().columns for entry in roster)
    beside = roster[: len(rows)] if fits else []
    say()
    for row, entry in zip_longest(rows, beside, fillvalue=Text()):
        say(row + " " * (width - len(row)) + entry if entry else row)
    if under := roster[len(beside) :]:
        print_paragraph(Text("  ").join(under))
    legend = "  ".join(f"{_GLYPHS[kind][0]} {kind}" for kind in _GLYPHS if kind in grid.kinds)
    print_paragraph(f"Points are inches east, then north.  {legend}".rstrip(), "dim")
    for model in view.playing():
        if words := condition(view, model):
            say(f"{model.name}: {', '.join(words)}.")


def _pieces(view: State, seat: str) -> Iterator[tuple[Glyph, str, Point]]:
    letters = tags(view)
    for model in (each for each in view.models.values() if each.present):
        style = "bold cyan" if model.side == seat else "bold red"
        yield (letters[model.id], style), model.name, model.at
    for marker in view.markers.values():
        yield (_marker_sign(marker), _THING_STYLE), capital(name_of(marker)), marker.at
    for item in view.items.values():
        if item.holder is None:
            yield ("*", _THING_STYLE), item.name, item.at


def _marker_sign(marker: Marker) -> str:
    return "!" if marker.kind == "heel" else marker.id[-1]


class _Grid:
    """A letter is about twice as tall as it is wide, so a row covers twice the inches of a column."""

    def __init__(self, view: State) -> None:
        terrain = view.battle.terrain
        self._step = INCH * math.ceil(max(terrain.size) / INCH / _MOST_COLUMNS)
        self._size = math.ceil(terrain.size[0] / self._step), math.ceil(terrain.size[1] / self._step / 2)
        self._cells: dict[Cell, Glyph] = dict.fromkeys(product(range(self._size[0]), range(self._size[1])), _GROUND)
        self._taken: set[Cell] = set()
        self.kinds: set[str] = set()
        centres = survey.spots(map(self._centre, self._cells))
        for area in terrain.areas:
            if area.kind in _GLYPHS:
                for cell, away in zip(self._cells, view.battle.board.to_shape(centres, area.points), strict=True):
                    if away <= 0:
                        self._paint(cell, area.kind)
        for barrier in terrain.barriers:
            for segment in pairwise(barrier.points):
                self._trace(segment, barrier.kind)
        for segment in terrain.walls:
            self._trace(segment, "building")
        for each in terrain.openings.values():
            self._paint(self._cell(((each.a[0] + each.b[0]) // 2, (each.a[1] + each.b[1]) // 2)), each.kind)

    def stand(self, at: Point, glyph: Glyph) -> None:
        """In the nearest cell that nothing else stands in, so that no piece is hidden."""
        free = (cell for cell in self._cells if cell not in self._taken)
        cell = min(free, key=lambda cell: apart(self._centre(cell), at), default=self._cell(at))
        self._taken.add(cell)
        self._cells[cell] = glyph

    def rows(self) -> Iterator[Text]:
        columns, rows = self._size
        for row in reversed(range(rows)):
            label = f"{row * 2 * self._step // INCH:{_MARGIN - 1}} "
            yield Text.assemble((label, "dim"), *(self._cells[column, row] for column in range(columns)))
        scale = "".join(f"{column * self._step // INCH:<6}" for column in range(0, columns, 6))
        yield Text.assemble((" " * _MARGIN + scale.rstrip(), "dim"))

    def _centre(self, cell: Cell) -> Point:
        return cell[0] * self._step + self._step // 2, cell[1] * 2 * self._step + self._step

    def _cell(self, at: Point) -> Cell:
        return min(at[0] // self._step, self._size[0] - 1), min(at[1] // (2 * self._step), self._size[1] - 1)

    def _paint(self, cell: Cell, kind: str) -> None:
        self._cells[cell] = _GLYPHS[kind]
        self.kinds.add(kind)

    def _trace(self, segment: Segment, kind: str) -> None:
        (ax, ay), (bx, by) = segment
        steps = math.ceil(2 * apart(*segment) / self._step) or 1
        for step in range(steps + 1):
            self._paint(self._cell((ax + (bx - ax) * step // steps, ay + (by - ay) * step // steps)), kind)
