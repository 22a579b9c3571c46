"""JSON from outside. Python's reader takes things that could never be saved or sent on, so these are refused here."""

import json
from typing import Any

from timescoop.engine.errors import BadInput
from timescoop.tables import limits


def read_json(text: bytes | str, what: str) -> Any:
    """`what` begins a refusal, as in "The request". UTF-16 and a byte order mark are understood."""
    try:
        value = json.loads(text)
    except RecursionError:
        raise _too_deep(what) from None
    except json.JSONDecodeError as error:
        cause = f"{what} is not valid JSON: {error.msg.removesuffix(' at')} at line {error.lineno}."
        raise BadInput(cause, "Check its quotes and brackets.") from None
    except UnicodeError:
        raise _not_text(what) from None
    except ValueError:
        raise _too_large(what) from None
    _check(value, what, limits.NESTING)
    return value


def _check(value: object, what: str, depth_left: int) -> None:
    if isinstance(value, str):
        try:
            value.encode()
        except UnicodeError:
            raise _not_text(what) from None
    elif isinstance(value, int | float):
        # NaN fails every comparison.
        if not abs(value) <= limits.NUMBER:
            raise _too_large(what)
    elif isinstance(value, list | dict):
        if not depth_left:
            raise _too_deep(what)
        for each in [*value, *value.values()] if isinstance(value, dict) else value:
            _check(each, what, depth_left - 1)


def _too_deep(what: str) -> BadInput:
    return BadInput(f"{what} is nested too deeply.", f"The limit is {limits.NESTING} levels.")


def _too_large(what: str) -> BadInput:
    return BadInput(f"{what} holds NaN, Infinity or too large a number.", f"The limit is {limits.NUMBER:,} either way.")


def _not_text(what: str) -> BadInput:
    return BadInput(f"{what} holds a broken character, such as half of a surrogate pair.", "Write it as UTF-8.")
