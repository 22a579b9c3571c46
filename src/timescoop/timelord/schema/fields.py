"""The game's own kinds of value: scores, abilities and sides."""

from typing import Annotated, Literal, TypeAlias, get_args

from pydantic import Field

from timescoop.engine.fields import WHOLE

MOST_SCORE = 30

# TL-RULING-1, TL-EXT-above-six: the book's 1 to 6 and 0 to 10 are only what is usual.
Score: TypeAlias = Annotated[int, Field(ge=0, le=MOST_SCORE), WHOLE]
Count: TypeAlias = Annotated[int, Field(ge=0, le=1000), WHOLE]

Common: TypeAlias = Literal["Strength", "Control", "Size", "Weight", "Move", "Knowledge", "Determination", "Awareness"]
COMMON: tuple[Common, ...] = get_args(Common)
Terrain: TypeAlias = Literal["easy", "obstructed", "extreme", "water", "stairs", "impassable"]
# Where numbers come from: the rulebook, a source outside it, or our own guess.
Source: TypeAlias = Literal["book", "recovered", "assumed"]
Side: TypeAlias = Literal["party", "foes", "rivals", "bystanders"]
# What players know of a character: nothing, its name and how it looks, or its sheet too.
Shown: TypeAlias = Literal["hidden", "seen", "known"]
