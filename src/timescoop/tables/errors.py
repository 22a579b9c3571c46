"""What can go wrong at a table, beyond a game's own rules."""

from timescoop.engine.errors import Refusal


class Stale(Refusal):
    """A move that answers a decision which has since changed."""


class StoreTrouble(Refusal):
    """The saved games cannot be read or written."""
