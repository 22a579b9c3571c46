"""The kinds of value that people type: names, prose and whole numbers."""

import re
from collections.abc import Iterable
from typing import Annotated, Any, TypeAlias, get_args

from pydantic import AfterValidator, BeforeValidator, Field

from timescoop.engine.content import WrongPart
from timescoop.engine.errors import BadInput
from timescoop.engine.names import key, one_of, printable, quoted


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
    return unsigned(given)


def unsigned(given: Any) -> Any:
    """`6"` reads as 6, and `4+` as 4."""
    return re.sub(r'(["”″+]|in|inch|inches)$', "", given.strip().lower()).strip() if isinstance(given, str) else given


def known(name: str, names: Iterable[str], what: str) -> str:
    """The proper spelling of a name, for use inside a validator."""
    try:
        return one_of(name, names, what)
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
