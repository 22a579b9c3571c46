"""The studies that a server is running. They take turns, so that play is never short of more than spare time."""

import logging
import threading
from collections import deque
from functools import cached_property
from pathlib import Path

from timescoop.engine.errors import Refusal
from timescoop.lab import claims, crews, running
from timescoop.lab.notebook import Notebook
from timescoop.tables.errors import NotAllowed
from timescoop.tables.players import is_own

_log = logging.getLogger("timescoop")


class Bench:
    def __init__(self, folder: Path | None) -> None:
        self.problems: dict[str, str] = {}
        self._folder = folder
        self._queue: deque[str] = deque()
        self._in_hand: str | None = None
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None

    @cached_property
    def book(self) -> Notebook:
        """Its file is made only once the lab is used."""
        return Notebook(self._folder)

    def is_running(self, id: str) -> bool:
        """Here, or by a command."""
        with self._lock:
            return id in self._queue or self._is_elsewhere(id)

    def is_waiting(self, id: str) -> bool:
        """For another study to end."""
        with self._lock:
            return id in self._queue and self._queue[0] != id

    def start(self, id: str) -> None:
        self._need_to_be_ours(id)
        if any(is_own(bot) for version in self.book.study(id).versions for bot in version.bots.values()):
            fix = f"Run: timescoop skirmish lab resume {id}"
            raise NotAllowed("This study uses a bot of your own, which only a command may load.", fix)
        with self._lock:
            self.problems.pop(id, None)
            if id not in self._queue:
                self._queue.append(id)
            if self._thread is None:
                self._thread = threading.Thread(target=self._work, daemon=True)
                self._thread.start()

    def stop(self, id: str) -> None:
        self._need_to_be_ours(id)
        with self._lock:
            if id in self._queue:
                self._queue.remove(id)

    def close(self) -> None:
        """What has been played is saved, and can be taken up after a restart."""
        with self._lock:
            self._queue.clear()
            thread = self._thread
        if thread:
            thread.join()
        if "book" in vars(self):
            self.book.close()

    def _is_elsewhere(self, id: str) -> bool:
        # One that has just been stopped here keeps its claim until its workers have left off.
        return id != self._in_hand and claims.is_claimed(self._folder, id)

    def _need_to_be_ours(self, id: str) -> None:
        known = self.book.entry(id).id
        with self._lock:
            if known not in self._queue and self._is_elsewhere(known):
                raise claims.played_elsewhere()

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._queue:
                    self._thread = None
                    return
                id = self._in_hand = self._queue[0]
            is_done = self._sit(id)
            with self._lock:
                self._in_hand = None
                if is_done and id in self._queue:
                    self._queue.remove(id)

    def _sit(self, id: str) -> bool:
        """Whether there is no more to be done for it."""
        try:
            with crews.processes(crews.usual_workers(self.book.entry(id).planned), meek=True) as crew:
                return running.run(self.book, id, crew, lambda _: id in self._queue)
        except Refusal as refusal:
            self.problems[id] = str(refusal)
        except Exception:
            _log.exception("A study met a fault in Timescoop.")
            self.problems[id] = (
                "Timescoop met a fault, and the host's terminal has the details. The games so far are kept."
            )
        return True
