"""What can go wrong at a table, beyond a game's own rules."""

from collections.abc import Iterator
from contextlib import contextmanager

from timescoop.engine.errors import Refusal
from timescoop.engine.names import quoted


class Stale(Refusal):
    """A move that answers a decision which has since changed."""


class NotAllowed(Refusal):
    """Something that this seat may not do."""


class NotFound(Refusal):
    """Something that was never here, or has been deleted."""


class NoSuchGame(NotFound):
    """A game that was never here, or has been deleted."""

    def __init__(self) -> None:
        super().__init__("There is no such game, or it has been deleted.", "The host's home page lists the games.")


class StoreTrouble(Refusal):
    """The saved games cannot be read or written."""


class Full(Refusal):
    """One game more than a store may hold."""


class NotInstalled(Refusal):
    """A save or an export of a game whose rules are not here."""

    def __init__(self, game: str) -> None:
        cause = f"This is a game of {quoted(game)}, which this Timescoop does not have."
        super().__init__(cause, "Nothing was changed. Update Timescoop, or install that game.")


@contextmanager
def reading_a_save() -> Iterator[None]:
    """Saved data that makes no sense may fail in any way, and every way is the same trouble to a player."""
    try:
        yield
    except (StoreTrouble, Stale, NoSuchGame, NotInstalled, Full):
        raise
    except Exception as error:
        cause = f"This game's save is damaged ({type(error).__name__}), so it cannot be opened."
        raise StoreTrouble(cause, "It has been left as it is, and other games are not affected.") from error
