"""Chances as a table with bars: in a notebook, and in the words and shapes that a terminal uses too."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from html import escape
from typing import NamedTuple, Self, TypeVar

from timescoop.engine.events import Modifier

T = TypeVar("T")
_BAR_LETTERS = 30
_LONGEST_FRACTION = 21
# These suit a light page and a dark one. The text keeps the notebook's own colour.
_BAR_COLOUR, _TRACK_COLOUR = "#3b86d1", "rgba(128, 128, 128, 0.2)"


class Row(NamedTuple):
    """A float is a chance whose exact fraction has not been worked out."""

    label: str
    chance: Fraction | float


class Chart(NamedTuple):
    title: str
    rows: Sequence[Row]
    notes: Sequence[str] = ()


class Charted:
    """IPython and Jupyter show it as its `_chart`, if it has one. `repr` is left alone."""

    __slots__ = ()

    def _repr_html_(self) -> str | None:
        chart = getattr(self, "_chart", None)
        return _as_html(chart) if chart else None

    def _repr_mimebundle_(self, include: object = None, exclude: object = None) -> dict[str, str]:
        """IPython passes over a base's `_repr_pretty_` wherever a dataclass has made a `__repr__`."""
        chart = getattr(self, "_chart", None)
        return {"text/plain": _as_text(chart)} if chart else {}


class _Plain(Charted):
    """Stands in for a plain value. Whatever is worked out from it has no chart."""

    def showing(self, chart: Chart) -> Self:
        self._chart = chart
        return self


class ChartedFraction(_Plain, Fraction):
    def __repr__(self) -> str:
        return repr(Fraction(self))


class ChartedTuple(_Plain, tuple[T, ...]):
    pass


class ChartedList(_Plain, list[T]):
    pass


def percent(chance: Fraction | float, places: int = 1) -> str:
    """What is possible never shows as 0%, nor what is uncertain as 100%."""
    if chance in (0, 1):
        return f"{float(chance):.0%}"
    least = 0.01 / 10**places
    shown, none, whole = (f"{each:.{places}%}" for each in (float(chance), 0, 1))
    return {none: f"<{least:.{places}%}", whole: f">{1 - least:.{places}%}"}.get(shown, shown)


def whole_percent(chance: Fraction | float) -> str:
    return percent(chance, places=0)


def exactly(chance: Fraction | float) -> str:
    """Nothing for a fraction that is too long to take in."""
    return str(chance) if not isinstance(chance, float) and len(str(chance)) <= _LONGEST_FRACTION else ""


def bar(chance: Fraction | float) -> str:
    return "█" * round(chance * _BAR_LETTERS)


def modifiers_text(modifiers: Iterable[Modifier]) -> str:
    return ", ".join(f"{each.amount:+} {each.because}" for each in modifiers)


def _as_text(chart: Chart) -> str:
    label_width = max(len(row.label) for row in chart.rows)
    exact_width = max(len(exactly(row.chance)) for row in chart.rows)
    lines = [
        f"{label:{label_width}}  {percent(chance):>6}  {exactly(chance):>{exact_width}}  {bar(chance)}".rstrip()
        for label, chance in chart.rows
    ]
    return "\n".join([chart.title, *lines, *chart.notes])


def _as_html(chart: Chart) -> str:
    rows = "".join(map(_html_row, chart.rows))
    notes = "".join(f"<div>{escape(note)}</div>" for note in chart.notes)
    # Without these classes, a name with two dollar signs would be set as mathematics.
    return (
        f'<div class="tex2jax_ignore mathjax_ignore"><div><strong>{escape(chart.title)}</strong></div>'
        f'<table style="margin: 0.4em 0">{rows}</table>{notes}</div>'
    )


def _html_row(row: Row) -> str:
    filled = f'<div style="width: {float(row.chance):.1%}; height: 1em; background-color: {_BAR_COLOUR}"></div>'
    return (
        f'<tr><th scope="row" style="text-align: left; font-weight: normal">{escape(row.label)}</th>'
        f'<td style="text-align: right">{escape(percent(row.chance))}</td>'
        f'<td style="text-align: right">{exactly(row.chance)}</td>'
        f'<td><div style="width: 16em; background-color: {_TRACK_COLOUR}">{filled}</div></td></tr>'
    )
