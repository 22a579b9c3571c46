"""A task, with everything that the referee says about its circumstances."""

from typing import Annotated, TypeAlias

from pydantic import Field

from timescoop.engine.content import Content
from timescoop.engine.fields import WHOLE, Id, Line
from timescoop.twilight.catalogue import Names, Shift
from timescoop.twilight.notation.reading import LONGEST
from timescoop.twilight.sheet import MOST_LEVEL

MOST_SHOTS = 5
# A bare number, or a character.
Opponent: TypeAlias = Annotated[int, Field(strict=True, ge=0, le=MOST_LEVEL)] | Id


class Terms(Content):
    """`task` is one of the catalogue, or notation. `lacking` names those of its needs that are not met.

    `difficulty` takes the place of the task's own, and a `shift` is so many levels harder. Whoever it is `against`
    tries to prevent it, with the same asset unless they are `using` another; in a task of language, they listen.
    `catastrophe` overrules whether that is checked for. `routine` work earns no experience, and `dangerous` work may
    earn a bonus.
    """

    task: Annotated[str, Field(max_length=4 * LONGEST)]
    conditions: Names = ()
    lacking: Names = ()
    difficulty: Line | None = None
    shift: Shift = 0
    against: Opponent | None = None
    using: Line | None = None
    language: Line | None = None
    weapon: Line | None = None
    shots: Annotated[int, Field(ge=1, le=MOST_SHOTS), WHOLE] = 1
    catastrophe: bool | None = None
    routine: bool = False
    dangerous: bool = False
