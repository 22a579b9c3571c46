"""The `timescoop` command. Each command imports what it needs when it runs, so that it starts quickly."""

from collections.abc import Sequence

__all__ = ["main"]

# The last two are what a shell reports for a program that SIGINT or SIGPIPE has ended.
REFUSED, INTERRUPTED, CLOSED_PIPE = 2, 130, 141


def main(args: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status. Without `args`, it is the whole of this process."""
    try:
        # Even these are imported here, where Ctrl-C is caught.
        from timescoop.cli import process

        if args is None:
            process.take_over()
        return process.run(args)
    except KeyboardInterrupt:
        return INTERRUPTED
