import ast
import os
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import run

EVERY_STEP = ["venv", "tools", "page", "packages"]
# There may be no `sleep` on the PATH.
WAIT = "import time; time.sleep(60)"


def write(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    path.chmod(0o755)
    return path


class Offline(run.Environment):
    """Notes each command in place of running it, and leaves the files that it would have made."""

    fail_at, failure = None, KeyboardInterrupt

    def call(self, *command):
        self.commands.append(command)
        if self.fail_at in command:
            raise self.failure
        if "venv" in command:
            write(self.python)
        if "hatch_build.py" in command:
            write(self.static / "main.js")
        if "--editable" in command:
            write(self.program("timescoop"))
            write(self.folder / "lib/site-packages/_editable_impl_timescoop.pth", str(self.root / "src"))

    def set_up(self, dev=False):
        self.commands = []
        super().set_up(dev)

    def due(self, dev=False):
        return self.steps_due(self.wanted(dev))


@pytest.fixture
def fresh(tmp_path):
    root = tmp_path / "Mes jeux préférés"
    write(root / "pyproject.toml", '[build-system]\nrequires = ["hatchling"]\n')
    write(root / "web/src/main.tsx")
    shutil.copy(run.__file__, root)
    return Offline(root.resolve())


@pytest.fixture
def ready(fresh):
    fresh.set_up()
    return fresh


def test_set_up_is_done_once_and_reported_on_stderr(fresh, capsys):
    assert fresh.due() == EVERY_STEP
    fresh.set_up()
    out, err = capsys.readouterr()
    assert out == ""
    assert "[4/4] Installing Timescoop" in err

    fresh.set_up()
    assert fresh.commands == []
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("name", "steps"),
    [
        ("pyproject.toml", ["tools", "page", "packages"]),
        ("constraints.txt", ["tools", "page", "packages"]),
        ("web/deno.lock", ["page"]),
        ("web/src/main.tsx", ["page"]),
        ("web/src/shell/new.css", ["page"]),
        ("web/public/index.html", ["page"]),
        ("src/timescoop/cli.py", []),
    ],
)
def test_a_change_redoes_only_what_depends_on_it(ready, name, steps):
    write(ready.root / name, "# changed")
    assert ready.due() == steps


def test_renaming_a_page_source_rebuilds_the_page(ready):
    (ready.root / "web/src/main.tsx").rename(ready.root / "web/src/other.tsx")
    assert ready.due() == ["page"]


def test_a_deleted_page_is_rebuilt(ready):
    shutil.rmtree(ready.static)
    assert ready.due() == ["page"]


def test_a_moved_folder_gets_a_new_venv(ready, tmp_path):
    moved = Offline(ready.root.rename(tmp_path / "elsewhere"))
    leftover = write(moved.scripts / "leftover")
    moved.set_up()
    assert not leftover.exists()
    assert moved.due() == []


def test_dev_tools_are_added_for_the_tests_and_then_kept(ready):
    ready.set_up(dev=True)
    assert ready.commands[-1][-1] == ".[dev]"
    assert ready.due() == []

    write(ready.root / "constraints.txt", "# changed")
    ready.set_up()
    assert ready.due(dev=True) == []


def test_an_interrupted_install_starts_afresh(ready):
    ready.fail_at = "--editable"
    with pytest.raises(KeyboardInterrupt):
        ready.set_up(dev=True)
    assert ready.due() == EVERY_STEP


@pytest.mark.parametrize(("advice", "steps"), [(run.OFFLINE, []), ("The disk is full.", EVERY_STEP)])
def test_failing_to_fetch_the_dev_tools_leaves_timescoop_working_but_failing_to_unpack_them_does_not(
    ready, advice, steps
):
    ready.fail_at, ready.failure = ".[dev]", run.StepError(advice, ready.log)
    with pytest.raises(run.SetupError):
        ready.set_up(dev=True)
    assert ready.due() == steps
    assert "packages" in ready.due(dev=True)


def test_a_python_too_new_for_the_tested_versions_gets_the_newest(fresh, capsys):
    fresh.fail_at, fresh.failure = "--constraint=constraints.txt", run.StepError(run.NO_BUILD, fresh.log)
    fresh.set_up()
    assert "so trying the newest" in capsys.readouterr().err
    assert fresh.due() == []


def test_an_interrupted_page_build_keeps_the_packages(ready):
    write(ready.root / "web/src/main.tsx", "// changed")
    ready.fail_at = "hatch_build.py"
    with pytest.raises(KeyboardInterrupt):
        ready.set_up()
    assert ready.due() == ["page"]


@pytest.mark.parametrize("text", ["", '{"venv": ', "7"])
def test_a_damaged_record_starts_afresh(ready, text):
    write(ready.record, text)
    assert ready.due() == EVERY_STEP


def test_the_link_to_the_source_reads_the_same_in_any_locale(ready):
    (link,) = ready.folder.rglob("*.pth")
    assert (link.parent / link.read_text(encoding="ascii").strip()).resolve() == ready.root / "src"


def test_only_one_set_up_holds_the_lock(fresh):
    with fresh.locked(), fresh.lock.open("a") as other:
        assert not run.try_lock(other.fileno())
    with fresh.lock.open("a") as other:
        assert run.try_lock(other.fileno())


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot hand a lock to a child")
def test_a_step_that_outlives_its_set_up_still_holds_the_lock(fresh):
    environment, pid = run.Environment(fresh.root), fresh.root / "pid"
    with environment.locked():
        environment.call("/bin/sh", "-c", '"$0" -c "$1" >/dev/null 2>&1 & echo $! >pid', sys.executable, WAIT)
    try:
        with fresh.lock.open("ab") as other:
            assert not run.try_lock(other.fileno())
    finally:
        os.kill(int(pid.read_bytes()), signal.SIGKILL)


@pytest.mark.parametrize(
    ("output", "advice"),
    [
        ("not created successfully because ensurepip is not\navailable.", "apt install python3-venv"),
        ("Retrying after connection broken by ...\nNo matching distribution found", "check your connection"),
        ("(from versions: 0.1)\nNo matching distribution found for numba", "no build for this Python"),
        ("error: Expression expected at main.tsx:3", "main.tsx:3"),
    ],
)
def test_a_failed_step_gives_its_cause_and_keeps_a_log(ready, output, advice):
    with pytest.raises(run.SetupError, match=advice):
        run.Environment(ready.root).call(sys.executable, "-c", f"raise SystemExit({output!r})")
    assert output in ready.log.read_text(encoding="utf-8")


def test_chromium_is_the_chosen_one_then_one_on_the_path(tmp_path, monkeypatch):
    suffix = ".exe" if sys.platform == "win32" else ""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("TIMESCOOP_CHROMIUM", raising=False)
    assert run.find_chromium() is None

    on_path = write(tmp_path / f"google-chrome{suffix}")
    assert Path(run.find_chromium()) == on_path

    chosen = write(tmp_path / "own" / f"browser{suffix}")
    monkeypatch.setenv("TIMESCOOP_CHROMIUM", str(chosen))
    assert Path(run.find_chromium()) == chosen

    chosen.unlink()
    with pytest.raises(run.SetupError, match="not a program"):
        run.find_chromium()


def test_an_old_python_gets_one_message():
    ast.parse(Path(run.__file__).read_text(encoding="ascii"), feature_version=(3, 6))
    script = f"import runpy, sys; sys.version_info = (3, 10); runpy.run_path({run.__file__!r})"
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.returncode == 1
    (message,) = result.stderr.splitlines()
    assert "needs Python 3.11 or later" in message


@pytest.mark.skipif(os.name != "posix", reason="the stand-in command is a shell script")
class TestHandOver:
    def start(self, ready, script, *arguments):
        write(ready.program("timescoop"), f"#!/bin/sh\n{script}\n")
        command = [sys.executable, ready.root / "run.py", *arguments]
        return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)

    @pytest.mark.parametrize(("given", "passed"), [([], "serve|"), (["odds", "UNIT Soldier"], "odds|UNIT Soldier|")])
    def test_arguments_output_and_status_pass_through(self, ready, given, passed):
        process = self.start(ready, 'printf "%s|" "$@"; exit 7', *given)
        assert process.communicate()[0] == passed
        assert process.returncode == 7

    def test_the_command_replaces_run_py_so_cannot_be_orphaned(self, ready):
        with self.start(ready, f"echo $$; exec {shlex.join([sys.executable, '-c', WAIT])}") as process:
            pid = int(process.stdout.readline())
            process.terminate()
        assert pid == process.pid
        assert process.returncode == -signal.SIGTERM
