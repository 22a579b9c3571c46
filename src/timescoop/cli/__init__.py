"""The `timescoop` command. Each command imports what it needs when it runs, so that help starts quickly."""

import sys

from timescoop.engine.errors import Refusal

__all__ = ["main"]


def main() -> int:
    from timescoop.cli.app import app

    try:
        app(prog_name="timescoop")
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 2
    return 0
