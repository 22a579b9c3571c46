"""What a referee may change, told as forms, so that one page and one check serve every game."""

from collections.abc import Sequence
from typing import Any, Literal

from timescoop.engine.errors import BadInput
from timescoop.engine.names import find, one_of, printable
from timescoop.engine.shown import Shown

LONGEST_TEXT = 200


class Entry(Shown):
    """One of a field's choices."""

    id: str
    label: str


class Blank(Shown):
    """A field of a form. `value` is what it holds now, and is None where one has to be given.

    A number lies from `low` to `high`. A pick is the id of one of its `choices`, and `picks` a list of them.
    A point is a pair of whole numbers, which the game's own page supplies.
    """

    name: str
    label: str
    kind: Literal["number", "flag", "pick", "picks", "text", "point"]
    value: Any = None
    low: int = 0
    high: int = 0
    choices: list[Entry] = []  # noqa: RUF012


class Form(Shown):
    """One kind of change to one `subject`, such as a model. `verb` is short, and goes on its button.

    `about` is the id of the piece concerned, so that a board can open the forms of whatever is selected.
    """

    id: str
    group: str
    subject: str
    verb: str
    blanks: list[Blank]
    about: str | None = None


def filled(forms: Sequence[Form], id: str, given: dict[str, Any]) -> tuple[Form, dict[str, Any]]:
    """The form that is meant, and those of the values that differ from its own, each checked against its blank."""
    form = find(id, {each.id: each for each in forms}, "form")
    blanks = {blank.name: blank for blank in form.blanks}
    named = [(find(name, blanks, "field"), value) for name, value in given.items()]
    values = {blank.name: _read(blank, value) for blank, value in named}
    if empty := next((blank for blank in form.blanks if blank.value is None and blank.name not in values), None):
        raise BadInput(f"{empty.label} is not filled in.", f"Give a value for '{empty.name}'.")
    return form, {name: value for name, value in values.items() if value != blanks[name].value}


def need_a_change(values: dict[str, Any]) -> None:
    if not values:
        raise BadInput("Nothing would change.", "Give another value.")


def _read(blank: Blank, value: Any) -> Any:
    def choice(name: str) -> str:
        return one_of(name, (each.id for each in blank.choices), f"choice for “{blank.label}”")

    match blank.kind, value:
        case "number", int() if type(value) is int and blank.low <= value <= blank.high:
            return value
        case "flag", bool():
            return value
        case "pick", str():
            return choice(value)
        case "picks", list() if all(isinstance(each, str) for each in value):
            return list(dict.fromkeys(map(choice, value)))
        case "text", str() if 0 < len(value.strip()) <= LONGEST_TEXT:
            return printable(" ".join(value.split()))
        case "point", [x, y] if type(x) is type(y) is int:
            return [x, y]
    wanted = {
        "number": f"a whole number from {blank.low} to {blank.high}",
        "flag": "true or false",
        "pick": "the id of one of its choices",
        "picks": "a list of the ids of its choices",
        "text": f"from 1 to {LONGEST_TEXT} characters",
        "point": "a pair of whole numbers",
    }
    raise BadInput(f"{blank.label} cannot take that value.", f"It needs {wanted[blank.kind]}.")
