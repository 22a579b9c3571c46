"""The kinds of value that people type: names, prose and scores."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, TypeAlias, get_args

from pydantic import AfterValidator, BeforeValidator, Field

from timescoop.engine.content import WrongPart
from timescoop.engine.errors import BadInput
from timescoop.engine.names import find, key, printable, quoted

MOST_SCORE = 30


def _one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def _named(text: str) -> str:
    if not key(text):
        raise ValueError("it needs at least one letter or digit")
    return _one_line(text)


def _paragraphs(text: str) -> str:
    return "\n".join(printable(line.expandtabs(4)) for line in text.strip().splitlines())


def _not_a_flag(given: Any) -> Any:
    if isinstance(given, bool):
        raise ValueError("it should be a whole number, not true or false")
    return given


def known(name: str, names: Iterable[str], what: str) -> str:
    """The proper spelling of a name, for use inside a validator."""
    try:
        return find(name, {each: each for each in names}, what)
    except BadInput as error:
        raise ValueError(str(error)) from None


def spelt(choices: Any, what: str) -> BeforeValidator:
    """Lets a Literal be typed in any case or spacing."""
    return BeforeValidator(lambda given: known(given, get_args(choices), what) if isinstance(given, str) else given)


def no_repeats(names: Iterable[str], what: str, field: str) -> None:
    seen = set()
    for number, name in enumerate(names):
        if key(name) in seen:
            raise WrongPart(f"the {what} {quoted(name)} is there twice; remove or rename one", field, number)
        seen.add(key(name))


Name: TypeAlias = Annotated[str, Field(max_length=60), AfterValidator(_named)]
Line: TypeAlias = Annotated[str, Field(max_length=120), AfterValidator(_one_line)]
Prose: TypeAlias = Annotated[str, Field(max_length=4000), AfterValidator(_paragraphs)]
Id: TypeAlias = Annotated[str, Field(min_length=1, max_length=200), AfterValidator(_one_line)]
WHOLE = BeforeValidator(_not_a_flag)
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
