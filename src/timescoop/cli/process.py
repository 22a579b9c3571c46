"""The process round a command: its start, and each way that it can end."""

import atexit
import errno
import gc
import os
import signal
import sys
from collections.abc import Sequence
from types import FrameType

from timescoop.cli import CLOSED_PIPE, INTERRUPTED, REFUSED, streams
from timescoop.engine.errors import Refusal
from timescoop.engine.names import printable

# How many new objects are let be before the first search for garbage, and before each later one.
_FIRST_COLLECTION, _LATER_COLLECTIONS = 500_000, 50_000
_interrupted = False


def take_over() -> None:
    """The settings that are only for a process of our own."""
    # A job in the background is told to ignore Ctrl-C.
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
        signal.signal(signal.SIGINT, _interrupt)
    sys.unraisablehook = _pass_on_interrupt
    # A short command otherwise spends much of its time looking for garbage among its imports, and again on exit.
    gc.set_threshold(_FIRST_COLLECTION)
    gc.callbacks.append(_collect_sooner)
    atexit.register(gc.freeze)
    # NumPy would start a thread for each core as it loads, for large matrices that we never have.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def run(args: Sequence[str] | None) -> int:
    streams.prepare()
    try:
        return _flushed(args)
    except (Exception, SystemExit) as error:
        # Ctrl-C in the middle of an import or of compiled code may come out as some other error.
        if _interrupted:
            return INTERRUPTED
        if _is_closed_pipe(error):
            streams.discard_output()
            return CLOSED_PIPE
        if isinstance(error, OSError) and error.errno == errno.ENOSPC:
            print("The output cannot be written, as the disk is full. Make room, and try again.", file=sys.stderr)
            streams.discard_output()
            return REFUSED
        raise


def _flushed(args: Sequence[str] | None) -> int:
    from timescoop.cli import app

    try:
        return app.run(args)
    except Refusal as refusal:
        if _interrupted:
            raise
        # A file's name may hold a line break or a terminal's control codes.
        print(printable(str(refusal)), file=sys.stderr)
        return REFUSED
    finally:
        sys.stdout.flush()


def _is_closed_pipe(error: BaseException | None) -> bool:
    if isinstance(error, SystemExit):
        # Typer and Rich each meet one by exiting.
        error = error.__context__
    on_windows = os.name == "nt" and isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or on_windows


def _collect_sooner(phase: str, figures: object) -> None:
    gc.set_threshold(_LATER_COLLECTIONS)
    gc.callbacks.remove(_collect_sooner)


def _interrupt(number: int, frame: FrameType | None) -> None:
    global _interrupted
    _interrupted = True
    raise KeyboardInterrupt


def _pass_on_interrupt(lost: "sys.UnraisableHookArgs") -> None:
    """Python drops a Ctrl-C that falls in a finaliser, and prints its traceback. So it is sent again."""
    if lost.exc_type is KeyboardInterrupt:
        import threading

        again = threading.Timer(0.01, signal.raise_signal, [signal.SIGINT])
        again.daemon = True
        again.start()
    else:
        sys.__unraisablehook__(lost)
