"""Why a page's socket is closed, in words that the page may be told."""

import logging

from timescoop.engine.errors import Refusal
from timescoop.server.messages import Ending
from timescoop.tables.errors import NoSuchGame

_log = logging.getLogger("timescoop")


class Dismissed(Refusal):
    """The end of a socket."""

    def __init__(self, code: Ending, cause: str, fix: str = "") -> None:
        super().__init__(cause, fix)
        self.code = code


def no_seat() -> Dismissed:
    return Dismissed(Ending.NO_SEAT, "This link no longer has a seat in the game.", "Ask the host for a new one.")


def dismissal(id: str, error: Exception) -> Dismissed:
    """What a page is told of a failure. A fault's own words might hold a secret, so only the console gets them."""
    if isinstance(error, Dismissed):
        return error
    if isinstance(error, Refusal):
        return Dismissed(Ending.NO_GAME if isinstance(error, NoSuchGame) else Ending.TROUBLE, error.cause, error.fix)
    _log.error("Timescoop hit a fault in game %s.", id, exc_info=error)
    return Dismissed(Ending.TROUBLE, "Timescoop hit a fault.", "Nothing was lost.")
