"""The standard streams, whatever their encoding, and even if they are closed."""

import codecs
import io
import os
import sys
from unicodedata import combining, normalize

_PLAINER = "timescoop.plainer"
_STAND_INS = str.maketrans(
    {
        "\N{FULL BLOCK}": "#",
        "\N{BULLET}": "*",
        "\N{FRACTION SLASH}": "/",
        "\N{DEGREE SIGN}": " deg",
        "\N{MULTIPLICATION SIGN}": "x",
    }
    | dict.fromkeys("\N{LEFT DOUBLE QUOTATION MARK}\N{RIGHT DOUBLE QUOTATION MARK}\N{DOUBLE PRIME}", '"')
    | dict.fromkeys("\N{LEFT SINGLE QUOTATION MARK}\N{RIGHT SINGLE QUOTATION MARK}\N{PRIME}", "'")
    | dict.fromkeys("\N{EN DASH}\N{EM DASH}\N{MINUS SIGN}", "-")
)


def prepare() -> None:
    codecs.register_error(_PLAINER, _plainer)
    for name, mode, errors in (("stdin", "r", "replace"), ("stdout", "w", _PLAINER), ("stderr", "w", _PLAINER)):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode, errors=errors))  # noqa: PTH123, SIM115 (it is open for good)
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def discard_output() -> None:
    """Python flushes once more as it exits, and would complain then."""
    for stream in (sys.stdout, sys.stderr):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _plainer(error: UnicodeError) -> tuple[str, int]:
    """What a console cannot show becomes its nearest ASCII, or else a question mark."""
    assert isinstance(error, UnicodeEncodeError)
    parts = normalize("NFKD", error.object[error.start : error.end].translate(_STAND_INS)).translate(_STAND_INS)
    return "".join(each if each.isascii() else "?" for each in parts if not combining(each)), error.end
