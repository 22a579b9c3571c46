"""Stopwatches."""

import time
from collections.abc import Callable
from typing import Any, TypeVar

from timescoop.engine.decisions import Decision
from timescoop.engine.game import Bot

T = TypeVar("T")


def timed(work: Callable[[], T]) -> tuple[float, T]:
    """The seconds that it took, and its result."""
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


class TimedBot:
    """It notes the processor time of each decision."""

    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self.seconds: list[float] = []

    def decide(self, view: Any, decision: Decision) -> Any:
        start = time.process_time()
        move = self.bot.decide(view, decision)
        self.seconds.append(time.process_time() - start)
        return move
