import io
import json
import os
import subprocess
import sys
from dataclasses import dataclass

import pytest

from timescoop.cli import main


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def run(capsys, monkeypatch):
    """The command, in this process. `typed` is its standard input."""
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run(*args, typed=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed) if isinstance(typed, str) else typed)
        return Ran(main([str(each) for each in args]), *capsys.readouterr())

    return run


@pytest.fixture
def spawn():
    """The command, in a process of its own."""

    def spawn(*args, env=None, python=(), **streams):
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
        command = [sys.executable, *python, "-m", "timescoop", *map(str, args)]
        return subprocess.Popen(command, env=os.environ | (env or {}), **streams)

    return spawn
