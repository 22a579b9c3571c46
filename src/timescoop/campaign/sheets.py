"""Sheets on their way between files, an editor and the server."""

from base64 import b64decode
from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import Field

from timescoop.engine.content import Content, Fault
from timescoop.engine.errors import BadInput
from timescoop.engine.names import printable
from timescoop.engine.shown import Shown


class ReadQuery(Content):
    """A file of sheets. Its bytes come as `base64`, so that any encoding can be read."""

    kind: Literal["read"] = "read"
    name: Annotated[str, Field(max_length=300)] = ""
    base64: str

    def file(self) -> tuple[bytes, str]:
        """Its bytes, and what to call it."""
        try:
            return b64decode("".join(self.base64.split()), validate=True), printable(self.name) or "The file"
        except ValueError:
            fix = "Encode its bytes, with no prefix before them."
            raise BadInput("The file was not sent as base64.", fix) from None


class SheetWritten(Shown):
    """A file's name, and the text to save in it."""

    name: str
    text: str


class CheckQuery(Content):
    """A sheet as it is being edited. Whatever shorthand a file may have will do."""

    kind: Literal["check"] = "check"
    sheet: dict[str, Any]


class SheetProblem(Shown):
    """`path` leads to the field, as in ["weapons", 0, "name"]. It is empty for the sheet as a whole."""

    path: list[str | int]
    cause: str


def problems(found: Iterable[Fault]) -> list[SheetProblem]:
    return [SheetProblem(path=[*each.place, *each.part], cause=each.sentence) for each in found]
