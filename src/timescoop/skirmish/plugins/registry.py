"""The plug-ins that content may name, and those that are in force for everyone."""

import re
from difflib import get_close_matches
from typing import TypeVar

from timescoop.engine.errors import BadInput
from timescoop.engine.names import find, quoted
from timescoop.skirmish.plugins.plugin import Ability, Effect, Plugin, TableRule

MOST_RATING = 99
P = TypeVar("P", bound=Plugin)
A = TypeVar("A", bound=Ability)
T = TypeVar("T", bound=TableRule)

ABILITIES: dict[str, type[Ability]] = {}
EFFECTS: dict[str, type[Effect]] = {}
INNATE: list[Ability] = []
TABLE_RULES: list[TableRule] = []


def plugin(kind: type[P]) -> type[P]:
    """Register an ability or effect under its name, so that content can ask for it."""
    if issubclass(kind, Ability):
        _check_hooks(kind, Ability)
        assert kind.name not in ABILITIES, f"two abilities are called {kind.name}"
        ABILITIES[kind.name] = kind
    elif issubclass(kind, Effect):
        _check_hooks(kind, Effect)
        assert kind.name not in EFFECTS, f"two effects are called {kind.name}"
        EFFECTS[kind.name] = kind
    return kind


def innate(kind: type[A]) -> type[A]:
    """Give every model this ability, unlisted. It is for a rule that any model may fall under, such as capture."""
    _check_hooks(kind, Ability)
    INNATE.append(kind())
    # By name, so that the order cannot depend on which module was imported first.
    INNATE.sort(key=lambda each: each.name)
    return kind


def table_rule(kind: type[T]) -> type[T]:
    """Put a rule in force for the whole table."""
    _check_hooks(kind, TableRule)
    TABLE_RULES.append(kind())
    TABLE_RULES.sort(key=lambda each: type(each).__name__)
    return kind


def _check_hooks(kind: type, base: type) -> None:
    """A hook that is misspelt, or that watches no moment, would otherwise do nothing and say nothing."""
    for name in vars(kind):
        if (
            not name.startswith("_")
            and not hasattr(base, name)
            and (meant := get_close_matches(name, dir(base), 1, 0.8))
        ):
            raise TypeError(f"{kind.__name__}.{name} is no hook. Did you mean '{meant[0]}'?")
    if "react" in vars(kind) and not getattr(kind, "watches", ()):
        raise TypeError(f"{kind.__name__}.react would never be called. List its moments in 'watches'.")


def named(text: str, known: dict[str, type[P]], what: str) -> P:
    """The plug-in that content means by `Plastic`, `Leader (2)` or `Blast 2"`."""
    written = re.fullmatch(r"""(.*?)\s*\(?\s*(-?\d+(?:\.\d+)?)\s*(\+?)["”]?\s*\)?""", text)
    kind = find(written[1] if written else text, known, what)
    if kind.rated and not written:
        raise BadInput(f"The {what} {quoted(text)} needs a number.", f"Write it like '{kind.name} (2)'.")
    if written and not (written[2].isdecimal() and int(written[2]) <= MOST_RATING):
        raise BadInput(f"The {what} {quoted(text)} has the wrong number.", f"Use a whole one up to {MOST_RATING}.")
    if written and not (kind.rated or kind.may_be_rated):
        raise BadInput(f"The {what} {quoted(text)} takes no number.", f"Write it as '{kind.name}'.")
    return kind(int(written[2]), f"{kind.name} ({written[2]}{written[3]})") if written else kind()
