"""The `timescoop` command. Each command imports what it needs when it runs, so that help starts quickly."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence

from timescoop.engine.errors import Refusal
from timescoop.engine.names import printable

__all__ = ["main"]

CLOSED_PIPE, REFUSED, INTERRUPTED = 1, 2, 130


def main(args: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    if args is None:
        # A short command otherwise spends much of its time looking for garbage among its imports, and again on exit.
        gc.set_threshold(50_000)
        atexit.register(gc.freeze)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        from timescoop.cli.app import run

        status = run(args)
        sys.stdout.flush()
    except Refusal as refusal:
        # A file's name may hold a line break or a terminal's control codes.
        print(printable(str(refusal)), file=sys.stderr)
        return REFUSED
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return CLOSED_PIPE
    return status
