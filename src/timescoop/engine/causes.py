"""Pydantic's errors, in words for someone who has typed a file."""

import re
from typing import Any

from pydantic_core import ErrorDetails

from timescoop.engine.names import nearest, quoted

# A name in quotation marks. An apostrophe within a word is not one.
QUOTED = re.compile(r"(?<!\w)'(.+?)'(?!\w)")


def cause_of(error: ErrorDetails) -> str:
    said, given = error["msg"].removeprefix("Value error, ").replace("Input should", "it should"), error["input"]
    match error["type"]:
        case "missing":
            return "this is needed; add it"
        case "too_long" | "too_short":
            return _wrong_length(error["ctx"])
        case "tuple_type" | "list_type":
            return "it should be a list, in square brackets, or under headings with double brackets"
        case "model_type":
            return "it should be a table, in curly brackets, or under a heading with single brackets"
        case "int_parsing" | "int_from_float":
            return f"it should be a whole number, not {quoted(str(given))}"
        case "float_parsing":
            return f"it should be a number, such as 4 or 4.5, not {quoted(str(given))}"
        case "extra_forbidden" | "unexpected_keyword_argument":
            return "this key is unknown; remove it"
        case "literal_error" if near := nearest(str(given), QUOTED.findall(said)):
            return f"{said}, not {quoted(str(given))}. Did you mean {quoted(near)}?"
        case "value_error":
            # One of our own validators has worded it.
            return said
    return f"{said}, not {quoted(str(given))}" if isinstance(given, str | int | float) else said


def _wrong_length(limits: dict[str, Any]) -> str:
    length = limits["actual_length"]
    entries = "1 entry" if length == 1 else f"{'too many' if length is None else length} entries"
    bound = f"most is {limits['max_length']}" if "max_length" in limits else f"least is {limits['min_length']}"
    return f"it has {entries}, and the {bound}"


def stand_in_for(error: ErrorDetails) -> Any:
    """A value that might pass in the wrong one's place, or None."""
    limits = error.get("ctx", {})
    if error["type"] == "literal_error":
        return next(iter(QUOTED.findall(limits["expected"])), None)
    return {"missing": 1, "string_type": "x", "greater_than_equal": limits.get("ge")}.get(error["type"])
