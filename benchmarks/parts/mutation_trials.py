"""Runs tests for `mutation.py`, always in a fork of one warm process: first for their coverage, then on mutants."""

# mypy: disable-error-code="import-not-found"

import gc
import math
import os
import pickle
import re
import signal
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import _lru_cache_wrapper, cache, partial
from pathlib import Path
from typing import Any, NoReturn, TypeVar

import coverage
import pytest
from _pytest.runner import runtestprotocol

from parts.mutation_changes import Change, Mutant

T = TypeVar("T")
# The tests that passed, and the one that then failed.
Verdict = tuple[list[str], str | None]
# CPU seconds, under coverage. A test that takes longer is a sweep, and is left out.
SLOW = 0.6
# CPU seconds of tests that a mutant gets by itself.
PATIENCE = 0.08
# These caches are slow to fill, and hold nothing that a rule works out.
_KEPT = {"_adapter", "_built_in", "_built_in_files", "_tables", "board_for", "key", "slug", "summaries_in"}


@dataclass(frozen=True)
class Trace:
    """The CPU time of a test that passed, and the lines that it ran in each file."""

    seconds: float
    lines: dict[str, frozenset[int]]


class TooSlow(KeyboardInterrupt):
    """An interrupt, so that neither the code nor pytest takes it for a failure."""


def forked(work: Callable[[], Iterable[T]]) -> list[T]:
    """What `work` yields in a copy of this process, until it ends or dies."""
    read, write = os.pipe()
    if not (child := os.fork()):
        try:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            with os.fdopen(write, "wb", buffering=0) as pipe:
                for each in work():
                    pickle.dump(each, pipe)
        except Exception:
            sys.excepthook(*sys.exc_info())
        finally:
            os._exit(0)
    os.close(write)
    found = []
    with os.fdopen(read, "rb") as pipe:
        while pipe.peek(1):
            found.append(pickle.load(pipe))
    os.waitpid(child, 0)
    return found


class Bench:
    """The collected tests, by id, and what each is known to run."""

    def __init__(self, root: Path, tests: dict[str, pytest.Item]) -> None:
        self.root, self.tests = root, tests
        self.traces: dict[str, Trace] = {}
        self._runners: dict[str, dict[int, set[str]]] = defaultdict(lambda: defaultdict(set))
        self._killers: dict[tuple[str, range], Counter[str]] = defaultdict(Counter)
        self._caches: list[Any] = [
            each
            for each in gc.get_objects()
            if type(each) is _lru_cache_wrapper and str(getattr(each, "__module__", "")).startswith("timescoop.")
            if getattr(each, "__name__", "") not in _KEPT
        ]
        self._change = cache(lambda mutant: Change(root, mutant))
        self._is_sound = cache(lambda id: forked(lambda: [self._passes_in_time(id)]) == [True])
        # One test of each file loads the maps and libraries that every fork would otherwise load again.
        for id in {test.path: id for id, test in reversed(tests.items())}.values():
            self._passes(id)
        self._forget()
        gc.freeze()

    def trace(self, ids: Sequence[str]) -> dict[str, Trace | str]:
        """Each test's trace, or why it is left out."""
        found: dict[str, Trace | str] = {}
        while left := [id for id in ids if id not in found]:
            # A test that was interrupted may leave things half done, so the rest get a new fork.
            found |= dict(forked(lambda: self._traced(left))) or {left[0]: "crashes"}
        return found

    def learn(self, traces: dict[str, Trace]) -> None:
        self.traces = traces
        for id, trace in traces.items():
            for file, lines in trace.lines.items():
                for line in lines:
                    self._runners[file][line].add(id)

    def reaching(self, mutant: Mutant) -> list[str]:
        """The tests that run a mutant's line, the likeliest for their time first."""
        runners = self._runners[mutant.file]
        found = self._running(mutant.file, mutant.lines) or self._running(mutant.file, mutant.statement)
        if not found and (names := self._constants(mutant)):
            found = {id for file in list(self._runners) for id in self._running(file, self._naming(file, names))}
        # A test is about a function if it runs the lines there that few others do.
        likely: Counter[str] = Counter(self._killers[mutant.file, mutant.owner])
        about: dict[str, float] = defaultdict(float)
        for line, ids in runners.items():
            if len(ids) < 200:
                for id in ids & found:
                    about[id] += (10 if line in mutant.owner else 1) / len(ids)
        return sorted(found, key=lambda id: (-likely[id], self.traces[id].seconds / (about[id] + 0.01), id))

    def screen(self, likeliest: dict[Mutant, list[str]]) -> Iterator[tuple[Mutant, list[str], str | None]]:
        """Each mutant, the tests that it passed in a short time, and any that killed it. Many share a fork."""
        left = list(likeliest.items())
        while left:
            trials = [(self._change(mutant), ids) for mutant, ids in left]
            found = forked(partial(self._screened, trials))
            for mutant, ids in left[len(found) :][:1]:
                # It hung, or it or an earlier one left the process unfit.
                passed, failed = self.attempt([mutant], ids, PATIENCE)
                found.append((passed, failed if failed and self._is_sound(failed) else None))
            for (mutant, _), (passed, killer) in zip(left, found, strict=False):
                if killer:
                    self._killers[mutant.file, mutant.owner][killer] += 1
                yield mutant, passed, killer
            del left[: len(found)]

    def attempt(self, mutants: Sequence[Mutant], ids: Sequence[str], patience: float = math.inf) -> Verdict:
        """With these changes made, the tests that pass, and the first that fails or hangs."""
        changes = [self._change(mutant) for mutant in mutants]
        steps = forked(lambda: self._tried(changes, ids, patience))
        if not steps:
            raise RuntimeError(f"One of these changes could not be made: {', '.join(map(str, mutants))}")
        return _verdict(steps)

    def culprit(self, suspects: Sequence[Mutant], id: str) -> Mutant | None:
        """Of some mutants that together fail a test, one that fails it alone, if halving finds any."""
        while len(suspects) > 1:
            half = len(suspects) // 2
            suspects = suspects[:half] if self.attempt(suspects[:half], [id])[1] else suspects[half:]
        return suspects[0] if suspects and self.attempt(suspects, [id])[1] and self._is_sound(id) else None

    def _running(self, file: str, lines: Iterable[int]) -> set[str]:
        return {id for line in lines for id in self._runners[file].get(line, ())}

    def _constants(self, mutant: Mutant) -> list[str]:
        """The names that a mutant's statement sets, if it is outside any function."""
        lines = (self.root / mutant.file).read_text("utf-8").split("\n")
        if lines[mutant.owner.start - 1].lstrip().startswith("def "):
            return []
        return re.findall(r"\w+", re.split("[=:]", lines[mutant.statement.start - 1])[0])

    def _naming(self, file: str, names: list[str]) -> list[int]:
        pattern = re.compile(rf"\b({'|'.join(names)})\b")
        source = (self.root / file).read_text("utf-8")
        lines = source.split("\n") if any(name in source for name in names) else []
        return [number for number, line in enumerate(lines, 1) if pattern.search(line)]

    def _forget(self) -> None:
        """A cached answer would hide both a line that was run and a change to it."""
        for each in self._caches:
            each.cache_clear()

    def _passes(self, id: str) -> bool:
        self._forget()
        return not any(report.failed for report in runtestprotocol(self.tests[id], log=False))

    def _traced(self, ids: Sequence[str]) -> Iterator[tuple[str, Trace | str]]:
        def interrupt(*_: object) -> NoReturn:
            raise TooSlow

        signal.signal(signal.SIGPROF, interrupt)
        tracer = coverage.Coverage(data_file=None, config_file=False, include=f"{self.root}/*")
        tracer.set_option("run:disable_warnings", ["no-data-collected"])
        tracer.start()
        for id in ids:
            start = time.process_time()
            try:
                signal.setitimer(signal.ITIMER_PROF, SLOW)
                passes = self._passes(id)
                signal.setitimer(signal.ITIMER_PROF, 0)
            except TooSlow:
                yield id, "slow"
                return
            seconds, data = time.process_time() - start, tracer.get_data()
            ran = {os.path.relpath(file, self.root): data.lines(file) for file in data.measured_files()}
            trace = Trace(seconds, {file: frozenset(lines) for file, lines in ran.items() if lines})
            data.erase()
            yield id, trace if passes else "fails"

    def _screened(self, trials: list[tuple[Change, list[str]]]) -> Iterator[Verdict]:
        """A failure counts only if the test passes again once the change is undone."""
        for change, ids in trials:
            passed, failed = _verdict(list(self._tried([change], ids, PATIENCE)))
            if failed and not self._passes_in_time(failed):
                return
            yield passed, failed

    def _tried(self, changes: list[Change], ids: Sequence[str], patience: float) -> Iterator[tuple[str, bool]]:
        """Each test is announced as failed before it runs, since a hang ends the process."""
        with pytest.MonkeyPatch.context() as patch:
            try:
                for change in changes:
                    change.make(patch)
            except ImportError:
                yield ids[0], False
                return
            start = time.process_time()
            for id in ids:
                yield id, False
                if not self._passes_in_time(id):
                    return
                yield id, True
                if time.process_time() - start > patience:
                    return

    def _passes_in_time(self, id: str) -> bool:
        signal.setitimer(signal.ITIMER_PROF, 1 + 3 * self.traces[id].seconds)
        return self._passes(id)


def _verdict(steps: list[tuple[str, bool]]) -> Verdict:
    last, passes = steps[-1]
    return [id for id, passed in steps if passed], None if passes else last
