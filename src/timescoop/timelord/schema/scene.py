"""Scenes, with their maps, and the referee's notes."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, model_validator

from timescoop.engine.content import Content, WrongPart
from timescoop.engine.fields import WHOLE, Id, Line, Name, Prose, no_repeats, spelt
from timescoop.engine.names import quoted, suggestion
from timescoop.timelord.schema.fields import Score, Terrain

COLUMNS, ROWS = 12, 10
# A column and a row. Odd rows sit half a square to the right (TL-AREA-shape).
Cell: TypeAlias = tuple[Annotated[int, Field(ge=0, lt=COLUMNS), WHOLE], Annotated[int, Field(ge=0, lt=ROWS), WHOLE]]
# Who reads a note. A clue is the referee's until it is `told`, and then only a detective remembers it.
Readers: TypeAlias = Literal["referee", "everyone", "clue"]


class Area(Content):
    """It takes its shape from its squares. `size` is how hard it is to land a grenade in."""

    id: Annotated[Name, Field(max_length=30)]
    cells: Annotated[tuple[Cell, ...], Field(min_length=1, max_length=COLUMNS * ROWS)]
    name: Line = ""
    terrain: Annotated[Terrain, spelt(Terrain, "kind of terrain")] = "easy"
    size: Score = 2
    hidden: bool = False


class Thing(Content):
    """Something marked on the map."""

    name: Name
    area: Id
    hidden: bool = False


class Scene(Content):
    """`text` is for the players, and `notes` for the referee. A wall parts two areas that touch.

    With no areas, it is played on a strip of open ground. The party arrives at the `entrance`.
    """

    name: Name
    text: Prose = ""
    notes: Prose = ""
    dark: bool = False
    areas: Annotated[tuple[Area, ...], Field(max_length=COLUMNS * ROWS)] = ()
    walls: Annotated[tuple[tuple[Id, Id], ...], Field(max_length=400)] = ()
    things: Annotated[tuple[Thing, ...], Field(max_length=60)] = ()
    entrance: Id | None = None

    @model_validator(mode="after")
    def _fits_together(self) -> "Scene":
        no_repeats((area.id for area in self.areas), "area", "areas")
        taken = set()
        for number, area in enumerate(self.areas):
            for cell in area.cells:
                if cell in taken:
                    cause = f"the square {list(cell)} is used twice; give it to one area"
                    raise WrongPart(cause, "areas", number, "cells")
                taken.add(cell)
        for number, wall in enumerate(self.walls):
            for id in wall:
                self._has_area(id, "walls", number)
        for number, thing in enumerate(self.things):
            self._has_area(thing.area, "things", number, "area")
        self._has_area(self.entrance, "entrance")
        return self

    def _has_area(self, id: str | None, *part: str | int) -> None:
        ids = [area.id for area in self.areas]
        if id is not None and id not in ids:
            raise WrongPart(f"there is no area {quoted(id)}. {suggestion(id, ids)}", *part)


class Note(Content):
    """One that is `due` at a time on the clock stops time from passing beyond it."""

    title: Name
    text: Prose = ""
    readers: Annotated[Readers, spelt(Readers, "kind of reader")] = "referee"
    told: bool = False
    due: Annotated[int, Field(ge=0, le=10**8), WHOLE] | None = None
