"""What a scenario's triggers and actions can do. Each names itself in `do`, and acts on the model concerned."""

import re
from typing import Annotated, Any, Literal, TypeAlias, get_args

from pydantic import BeforeValidator, Field

from timescoop.engine.content import Content
from timescoop.skirmish.board.measure import Edge
from timescoop.skirmish.schema.fields import Id, Inches, Name, Stat, Text, Word, bare

DICE = re.compile(r"([1-6])D([36])")


def _amount(given: Any) -> Any:
    text = str(given).strip().upper()
    text = f"1{text}" if text.startswith("D") else text
    if not (DICE.fullmatch(text) or re.fullmatch(r"[0-9]{1,2}", text)):
        raise ValueError("it should be a whole number from 0 to 99, or up to six dice such as '1D3' or '3D6'")
    return text


Amount: TypeAlias = Annotated[str, BeforeValidator(_amount)]


class Say(Content):
    """A line of the log. `{it}` stands for the model's name."""

    do: Literal["say"]
    text: Text


class Set(Content):
    do: Literal["set"]
    clock: Id
    to: Amount


class Add(Content):
    do: Literal["add"]
    clock: Id
    amount: Annotated[int, Field(ge=-99, le=99), BeforeValidator(bare)] = 1


class Stop(Content):
    do: Literal["stop"]
    clock: Id


class Enter(Content):
    """Reserves are placed in a zone by their player, who may put off an `optional` entry.

    With `towards`, they must be `back` inches nearer that edge than the model concerned, or as near as there is room.
    """

    do: Literal["enter"]
    who: Id
    zone: Id
    count: Amount = "1"
    optional: bool = False
    towards: Annotated[Edge | None, Word] = None
    back: Inches = 0


class Simple(Content):
    """To "struggle" is to take the Int test that throws off control."""

    do: Literal["remove", "stun", "wander", "rescue", "struggle", "confuse", "ignite"]


class Hit(Content):
    do: Literal["hit"]
    strength: Annotated[Stat, Field(ge=1)] = Field(alias="str")


class Weaken(Content):
    """For good. The model dies if either stat is brought to 0."""

    do: Literal["weaken"]
    strength: Stat = Field(0, alias="str")
    agility: Stat = Field(0, alias="agi")


class Seize(Content):
    do: Literal["seize"]
    side: Id


class Give(Content):
    do: Literal["give"]
    item: Id


class Order(Content):
    """From now on the model makes for the place of an action by itself, and does it."""

    do: Literal["order"]
    action: Id


class LastPhase(Content):
    """The game ends when this side has had one more whole Action phase."""

    do: Literal["last-phase"]
    side: Id


Plain: TypeAlias = Say | Set | Add | Stop | Enter | Simple | Hit | Weaken | Seize | Give | Order | LastPhase


class Branch(Content):
    label: Name
    then: Annotated[tuple[Annotated[Plain, Field(discriminator="do")], ...], Field(max_length=8)] = ()


class Choose(Content):
    """The model's player picks a branch. The first is the default."""

    do: Literal["choose"]
    prompt: Text
    branches: Annotated[tuple[Branch, ...], Field(min_length=2, max_length=6)]


Consequence: TypeAlias = Plain | Choose
VERBS = [verb for kind in get_args(Consequence) for verb in get_args(kind.model_fields["do"].annotation)]


def _known_verbs(given: Any) -> Any:
    for each in given if isinstance(given, list) else ():
        if isinstance(each, dict) and each.get("do") not in VERBS:
            raise ValueError(f"each entry needs a 'do', which is one of: {', '.join(VERBS)}")
    return given


Consequences: TypeAlias = Annotated[
    tuple[Annotated[Consequence, Field(discriminator="do")], ...], Field(max_length=8), BeforeValidator(_known_verbs)
]


def unfolded(consequences: tuple[Consequence, ...]) -> list[Consequence]:
    """With those inside a choice."""
    inner = [each for one in consequences if isinstance(one, Choose) for branch in one.branches for each in branch.then]
    return [*consequences, *inner]
