"""Short ways to write the blanks of a form."""

from collections.abc import Iterable, Mapping

from timescoop.engine.forms import Blank, Entry


def number(name: str, label: str, value: int, low: int, high: int) -> Blank:
    """The range stretches to hold a value that play has led to."""
    return Blank(name=name, label=label, kind="number", value=value, low=min(low, value), high=max(high, value))


def flag(name: str, label: str, value: bool = False) -> Blank:
    return Blank(name=name, label=label, kind="flag", value=value)


def pick(name: str, label: str, choices: Mapping[str, str], value: str | None = None) -> Blank:
    return Blank(name=name, label=label, kind="pick", value=value, choices=_entries(choices))


def picks(name: str, label: str, choices: Mapping[str, str], value: Iterable[str]) -> Blank:
    return Blank(name=name, label=label, kind="picks", value=list(value), choices=_entries(choices))


def text(name: str, label: str, value: str | None = None) -> Blank:
    return Blank(name=name, label=label, kind="text", value=value)


def _entries(choices: Mapping[str, str]) -> list[Entry]:
    return [Entry(id=id, label=label) for id, label in choices.items()]
