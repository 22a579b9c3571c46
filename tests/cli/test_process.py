"""How a command starts and ends, and what it prints to."""

import errno
import io
import json
import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from tests.cli.odd import ODD_MODEL, ODD_NAME
from tests.tables.disks import posix_only
from timescoop.cli import main, process, streams


@pytest.mark.parametrize(
    ("line", "also"),
    [
        ("--help", {"numpy", "pydantic", "rich"}),
        ("skirmish odds Auton Liz", {"numpy", "timescoop.skirmish.game", "timescoop.cli.twilight"}),
        ("skirmish scenarios", set()),
        ("rules", set()),
    ],
)
def test_help_odds_and_listings_need_no_heavy_library(spawn, line, also):
    started = spawn(*line.split(), python=("-v",))
    imported = {each.split("'")[1] for each in started.communicate()[1].decode().splitlines() if each[:8] == "import '"}
    assert started.returncode == 0
    assert "typer" in imported
    assert not imported & {"numba", "shapely", "fastapi", *also}


@posix_only
@pytest.mark.parametrize("line", ["--version", "timelord odds --json", "challenge play"])
def test_a_closed_pipe_is_quiet_whether_the_last_flush_typer_or_rich_meets_it(spawn, line):
    reader, writer = os.pipe()
    os.close(reader)
    started = spawn(*line.split(), stdout=writer, env={"PYTHONUNBUFFERED": ""})
    os.close(writer)
    assert (started.communicate()[1], started.returncode) == (b"", 128 + signal.SIGPIPE)


@posix_only
def test_ctrl_c_at_a_prompt_is_quiet(spawn):
    started = spawn("challenge", "play")
    assert any(b"q quit" in line for line in started.stdout)
    started.send_signal(signal.SIGINT)
    # A signal that comes just before the read is noticed only when the read ends, which `communicate` makes it do.
    with suppress(subprocess.TimeoutExpired):
        started.wait(5)
    assert (started.communicate()[1], started.returncode) == (b"", 128 + signal.SIGINT)


def test_ctrl_c_that_an_import_turns_into_another_error_is_quiet(run, monkeypatch):
    def interrupted_import(args):
        try:
            process._interrupt(signal.SIGINT, None)
        except KeyboardInterrupt:
            raise ImportError("the C extensions failed to load") from None

    monkeypatch.setattr(process, "_interrupted", False)
    monkeypatch.setattr("timescoop.cli.app.run", interrupted_import)
    ran = run()
    assert (ran.status, ran.err) == (130, "")


@posix_only
def test_ctrl_c_that_falls_in_a_finaliser_is_not_lost():
    program = """if True:
        import signal, sys, time
        from timescoop.cli import app, main

        class Doomed:
            def __del__(self):
                signal.raise_signal(signal.SIGINT)

        def run(args):
            Doomed()
            for _ in range(3000):
                time.sleep(0.01)

        signal.signal(signal.SIGINT, signal.default_int_handler)
        app.run = run
        sys.exit(main())
    """
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True)
    assert (ended.returncode, ended.stderr) == (130, b"")


def test_a_full_disk_is_told_in_one_line(run, monkeypatch):
    def write(text):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(sys.stdout, "write", write)
    monkeypatch.setattr(streams, "discard_output", lambda: None)
    ran = run("timelord", "odds", "--json")
    assert (ran.status, ran.err.count("\n")) == (2, 1)
    assert "the disk is full" in ran.err


def test_streams_that_were_closed_are_no_trouble(monkeypatch):
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    assert main(["challenge", "play"]) == 0
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        stream.close()


@pytest.mark.parametrize(
    ("encoding", "name", "block"), [("ascii", "Zoe", "#"), ("cp1252", "Zoë", "#"), ("cp437", "Zoë", "█")]
)
def test_output_survives_a_console_that_is_not_utf_8(tmp_path, monkeypatch, encoding, name, block):
    def shown(*more):
        monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding))
        assert main(["skirmish", "odds", ODD_NAME, "Auton", "--content", str(tmp_path), *more]) == 0
        return sys.stdout.buffer.getvalue().decode(encoding)

    (tmp_path / "odd.toml").write_text(ODD_MODEL, "utf-8")
    assert shown().startswith(f"""{name} "<b>" O'Neil / ?? [red]""")
    # 4+ to hit and 4+ to wound, for a quarter of a bar that is 30 long.
    assert f"1/4  {block * 8}\n" in shown()
    assert json.loads(shown("--json"))["attacker"] == ODD_NAME


def test_marks_that_a_console_lacks_have_plain_stand_ins(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "ascii"))
    streams.prepare()
    print("“Go” 6″ at 90°, • ¾…", end="", flush=True)
    assert sys.stdout.buffer.getvalue() == b'"Go" 6" at 90 deg, * 3/4...'


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_no_color_is_respected(run, monkeypatch, no_color, coloured):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", no_color)
    assert ("\x1b[36m" in run("skirmish", "models").out) == coloured
