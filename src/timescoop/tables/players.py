"""Who takes a seat: a person, one of a game's bots, or a class of the user's own."""

import os
import sys
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from importlib import import_module
from inspect import signature
from pathlib import Path
from random import Random
from traceback import extract_tb
from typing import Any

from timescoop.engine.bots import InCircles
from timescoop.engine.decisions import Decision
from timescoop.engine.errors import BadInput
from timescoop.engine.game import Bot, Game
from timescoop.engine.names import find, printable, quoted
from timescoop.tables.thinking import in_time

# A bot that has been late so often is asked no more. One that makes a move so often in a turn is getting nowhere.
MOST_TIMEOUTS, MOST_REPEATS = 2, 20
_OURS = str(Path(__file__).parents[1]) + os.sep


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
        bot: Bot = make(random) if _wants_random(make) else make()
    except (Exception, SystemExit) as error:
        raise BadInput(f"The bot {quoted(who)} cannot be loaded ({type(error).__name__}: {error}).", fix) from None
    if not callable(getattr(bot, "decide", None)):
        raise BadInput(f"{quoted(who)} is not a bot.", fix)
    return _Watched(who, bot)


def _wants_random(make: Callable[..., Bot]) -> bool:
    first = next(iter(signature(make).parameters.values()), None)
    return first is not None and (first.default is first.empty or first.name in ("random", "rng"))


class _Watched:
    """A user's bot may fail, never come back, or go round in circles."""

    def __init__(self, who: str, bot: Bot) -> None:
        self._who, self._bot, self._timeouts = who, bot, 0
        self._turn, self._made = None, Counter[str]()

    def decide(self, view: Any, decision: Decision) -> Any:
        if self._timeouts >= MOST_TIMEOUTS:
            raise TimeoutError
        thought = in_time(lambda: self._bot.decide(view, decision))
        self._timeouts += not thought.done()
        if error := thought.exception(timeout=0):
            own = [each for each in extract_tb(error.__traceback__) if not each.filename.startswith(_OURS)]
            where = "".join(f" at {Path(each.filename).name}, line {each.lineno}" for each in own[-1:])
            _say_once(printable(f"{self._who} failed{where}: {type(error).__name__}: {error}"))
            raise error
        if (turn := getattr(view, "turn", None)) != self._turn:
            self._turn, self._made = turn, Counter()
        self._made[made := repr(thought.result())] += decision.passing is not None
        if self._made[made] > MOST_REPEATS:
            raise InCircles
        return thought.result()


@lru_cache
def _say_once(text: str) -> None:
    print(text, file=sys.stderr)
