"""Who plays the games: this process, some processes of this machine, or a Dask cluster."""

import gc
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Future, ProcessPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from importlib.metadata import PackageNotFoundError, version
from multiprocessing.synchronize import Event
from typing import Any, NamedTuple

from timescoop.engine.errors import BadInput, Refusal
from timescoop.engine.names import quoted
from timescoop.lab import playing
from timescoop.lab.playing import Job, Played
from timescoop.skirmish.game import SKIRMISH

# Windows can wait on no more processes than this.
MOST_WORKERS = 61
# Each takes some 200 MB, so more are used only when they are asked for.
USUAL_WORKERS = 8
PATIENCE_SECONDS = 10
_KEPT = "The games so far are kept. Resume the study"


class Crew(NamedTuple):
    """`hands` says how many games can be played at once, which on a cluster may change."""

    submit: Callable[[Job], "Future[Played | None]"]
    hands: Callable[[], int]


class LostCrew(Refusal):
    """The workers have gone, and the games that they finished are kept."""


def usual_workers(games: int) -> int:
    """A process takes about as long to start as four games do to play."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, min(cores, USUAL_WORKERS, games // 4))


def hire(workers: int, scheduler: str | None = None) -> AbstractContextManager[Crew]:
    if scheduler is not None:
        return cluster(scheduler)
    if not 1 <= workers <= MOST_WORKERS:
        raise BadInput(f"There cannot be {workers} workers.", f"Use from 1 to {MOST_WORKERS}: one for each core.")
    return alone() if workers == 1 else processes(workers)


@contextmanager
def alone() -> Iterator[Crew]:
    def submit(job: Job) -> "Future[Played | None]":
        done: Future[Played | None] = Future()
        done.set_result(playing.play(job))
        return done

    yield Crew(submit, lambda: 0)


@contextmanager
def processes(workers: int, *, meek: bool = False) -> Iterator[Crew]:
    """`meek` ones give way to whatever else the machine is doing."""
    # The kernels are compiled here if they must be, and not by every worker at once.
    SKIRMISH.warm_up()
    # A fork would copy the locks of a server's threads.
    context = multiprocessing.get_context("spawn")
    called_off = context.Event()
    with ProcessPoolExecutor(workers, context, _settle_in, (called_off, meek)) as pool:

        def submit(job: Job) -> "Future[Played | None]":
            with _holding_ctrl_c():
                return pool.submit(playing.play, job)

        try:
            yield Crew(submit, lambda: workers)
        except BrokenExecutor:
            raise LostCrew("A worker has died, perhaps for want of memory.", f"{_KEPT} with fewer workers.") from None
        finally:
            called_off.set()


@contextmanager
def _holding_ctrl_c() -> Iterator[None]:
    """A worker that starts now inherits this, so Ctrl-C cannot break into its imports. Windows has no such thing."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _settle_in(called_off: Event, meek: bool) -> None:
    # Ctrl-C reaches every process, and it is for the first to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_follow_parent, daemon=True).start()
    playing.called_off = called_off
    gc.set_threshold(50_000)
    if meek and hasattr(os, "nice"):
        os.nice(10)


def _follow_parent() -> None:
    """Or a lab that is killed would leave its workers waiting for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def cluster(address: str) -> Iterator[Crew]:
    """Dask plays a game again elsewhere if its worker is lost, and a seed plays the same anywhere."""
    try:
        from distributed import Client, KilledWorker
        from distributed.client import ClosedClientError
    except ImportError:
        fix = """In Timescoop's folder, run: pip install ".[cluster]\""""
        raise BadInput("--scheduler needs Dask, which is not installed.", fix) from None
    # Whatever goes wrong is said once, below. Dask gives its client a level of its own.
    for name in ("distributed", "distributed.client"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        client: Any = Client(address, timeout=PATIENCE_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        cause = f"No Dask scheduler answers at {quoted(address)} ({type(error).__name__})."
        raise BadInput(cause, "Start one with 'dask scheduler', and give its address, as in tcp://HOST:8786.") from None

    def hands() -> int:
        # A client that has lost its scheduler closes itself, and can then be asked nothing.
        if client.status != "running":
            raise ClosedClientError
        return sum(client.nthreads().values())

    with client:
        try:
            _need_our_version(client)
            executor = client.get_executor(pure=False)
            yield Crew(lambda job: executor.submit(playing.play, job), hands)
        except (KilledWorker, ClosedClientError, OSError, CancelledError) as error:
            cause = f"The cluster has failed ({type(error).__name__})."
            raise LostCrew(cause, f"{_KEPT} once the cluster is back.") from None


def _need_our_version(client: Any) -> None:
    """Another version might have other rules. The scheduler needs it too, since it unpickles every job."""

    # A local function is sent whole, so it runs even where Timescoop is missing.
    def installed() -> str | None:
        try:
            return version("timescoop")
        except PackageNotFoundError:
            return None

    workers = client.run(installed, on_error="ignore")
    if not workers:
        raise BadInput("The cluster has no workers.", "Start some with 'dask worker ADDRESS --nthreads 1'.")
    found = {f"The worker at {address}": theirs for address, theirs in workers.items()}
    found["The scheduler"] = client.run_on_scheduler(installed)
    for who, theirs in found.items():
        if theirs != installed():
            has = f"has Timescoop {theirs}" if theirs else "does not have Timescoop"
            raise BadInput(f"{who} {has}.", f"Install {installed()} for the scheduler and for every worker.")
