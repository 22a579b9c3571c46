"""Who takes a seat: a person, one of a game's bots, or a class of the user's own."""

import sys
from collections.abc import Callable
from importlib import import_module
from inspect import signature
from pathlib import Path
from random import Random
from typing import Any

from timescoop.engine.decisions import Decision
from timescoop.engine.errors import BadInput
from timescoop.engine.game import Bot, Game
from timescoop.engine.names import find, quoted
from timescoop.tables.thinking import in_time


def is_own(who: str) -> bool:
    """Whether it names a class of the user's, which only a command may load."""
    return ":" in who


def player(game: Game[Any], who: str, random: Random) -> Bot | None:
    """None for a person."""
    if is_own(who):
        return _imported(who, random)
    known: dict[str, Callable[[Random], Bot] | None] = {"human": None, **game.bots}
    make = find(who, known, "player")
    return make(random) if make else None


def _imported(who: str, random: Random) -> Bot:
    module, _, name = who.partition(":")
    # An installed command does not look in the current folder by itself.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    fix = "Name it as package.module:Class, where the class has a method decide(view, decision)."
    try:
        make = getattr(import_module(module), name)
        bot: Bot = make(random) if signature(make).parameters else make()
    except Exception as error:
        raise BadInput(f"The bot {quoted(who)} cannot be loaded ({type(error).__name__}: {error}).", fix) from None
    if not callable(getattr(bot, "decide", None)):
        raise BadInput(f"{quoted(who)} is not a bot.", fix)
    return _Watched(bot)


class _Watched:
    """A user's bot may never come back."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    def decide(self, view: Any, decision: Decision) -> Any:
        return in_time(lambda: self._bot.decide(view, decision)).result(timeout=0)
