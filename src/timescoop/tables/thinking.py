"""A limit on how long a bot may think."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

SECONDS = 20.0


def in_time(think: Callable[[], Any]) -> Future[Any]:
    """Wait a while for a thought. A daemon thread, unlike a pool's, cannot keep the program from ending."""
    thought: Future[Any] = Future()

    def run() -> None:
        try:
            thought.set_result(think())
        except Exception as error:
            thought.set_exception(error)
        except SystemExit:
            thought.set_exception(RuntimeError("it tried to end the program"))

    thinker = threading.Thread(target=run, daemon=True)
    thinker.start()
    thinker.join(SECONDS)
    return thought
