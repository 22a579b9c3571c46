"""Sets Timescoop up in .venv when needed, then runs it.

    python run.py               start the server and open the browser
    python run.py ARGS          run `timescoop ARGS`
    python run.py test [ARGS]   run the tests, passing ARGS to pytest

Only the standard library is used, and only syntax that Python 3.6 can parse, so that it reaches the version check.
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    # Python 2 stops at the next line and prints it, comment included.
    sys.exit(f"Timescoop needs Python 3.11 or later, and this is {sys.version.split()[0]}.")  # Try: python3 run.py

import contextlib
import hashlib
import json
import os
import re
import shutil
import signal
import subprocess
import time
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent
MAX_TEST_WORKERS = 4  # Each may hold a server and a browser.
CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
INSTALL_SOURCES = ("pyproject.toml", "constraints.txt")
PAGE_SOURCES = ("hatch_build.py", "web/deno.json", "web/deno.lock", "web/src", "web/public")

OFFLINE = "The downloads could not be reached. Set-up needs the internet: check your connection and run this again."
NO_BUILD = (
    "A package has no build for this Python, or is out of reach. "
    "Check your connection, or use a 64-bit Python 3.13 (on Windows, the one for x64)."
)
# What a failed step printed, and what to do about it. The first match wins.
DIAGNOSES = (
    (
        r"ensurepip is not|No module named '?(venv|ensurepip)",
        "This Python lacks the venv module. Install it (on Debian or Ubuntu: sudo apt install python3-venv).",
    ),
    (r"No space left|not enough space", "The disk is full. Free about 1 GB and run this again."),
    (
        r"CERTIFICATE_VERIFY_FAILED|invalid peer certificate",
        "A download's certificate was not trusted. Behind a proxy, set PIP_CERT and DENO_CERT to its certificate file.",
    ),
    (r"connection broken|ConnectionError|Could not fetch URL|timed out|error sending request", OFFLINE),
    (r"No matching distribution|ResolutionImpossible", NO_BUILD),
)


class SetupError(Exception):
    """A failure whose message gives the cause and the fix."""


class StepError(SetupError):
    """A command that failed, with the diagnosis of what it printed."""

    def __init__(self, advice: str, log: Path) -> None:
        super().__init__(f"Set-up failed. {advice}\nThe full output is in {log}")
        self.advice = advice


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def diagnose(output: str) -> str:
    for pattern, advice in DIAGNOSES:
        if re.search(pattern, output):
            return advice
    return "\n".join(["Put right what it reported, then run this again:", *output.strip().splitlines()[-12:]])


def fingerprint(root: Path, names: tuple[str, ...]) -> str:
    """A digest of the named files and folders. It reads their contents, as a checkout or a copy changes their times."""
    digest = hashlib.sha256()
    for name in names:
        for path in [root / name, *sorted((root / name).rglob("*"))]:
            if path.is_file():
                digest.update(os.fsencode(path.relative_to(root)) + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


def try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


class Environment:
    """The .venv of one checkout. Each finished step is recorded, with a digest of what it was made from."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = root / ".venv"
        self.scripts = self.folder / ("Scripts" if sys.platform == "win32" else "bin")
        self.python = self.program("python")
        self.record = self.folder / "setup.json"
        self.lock = self.folder / "setup.lock"
        self.log = self.folder / "setup.log"
        self.static = root / "src" / "timescoop" / "server" / "static"
        self.held: tuple[int, ...] = ()

    def program(self, name: str) -> Path:
        return self.scripts / (f"{name}.exe" if sys.platform == "win32" else name)

    def recorded(self) -> dict[str, str]:
        try:
            return dict(json.loads(self.record.read_bytes()))
        except (OSError, ValueError, TypeError):
            return {}

    def wanted(self, dev: bool) -> dict[str, str]:
        return {
            # A venv holds absolute paths to itself and to its Python.
            "venv": f"{self.root} {sys.base_prefix} {sys.version_info[:2]}",
            "packages": fingerprint(self.root, INSTALL_SOURCES),
            "extras": "[dev]" if dev else self.recorded().get("extras", ""),
            "page": fingerprint(self.root, PAGE_SOURCES),
        }

    def steps_due(self, wanted: dict[str, str]) -> list[str]:
        recorded = self.recorded()
        changed = {key for key in wanted if recorded.get(key) != wanted[key]}
        if "venv" in changed or not self.python.exists():
            return ["venv", "tools", "page", "packages"]
        if changed & {"packages", "extras"} or not self.program("timescoop").exists():
            return ["tools", "page", "packages"]
        if changed or not (self.static / "main.js").exists():
            return ["page"]
        return []

    def set_up(self, dev: bool) -> None:
        if not self.steps_due(self.wanted(dev)):
            return
        with self.locked():
            # Asked again, since whoever held the lock may have done the work.
            wanted, before = self.wanted(dev), self.recorded()
            steps = self.steps_due(wanted)
            if "packages" in steps:
                # An interrupted pip can leave half a package. With no record, the next run starts afresh.
                self.record.unlink(missing_ok=True)
            try:
                self.take(steps, wanted["extras"])
            except StepError as error:
                # pip fetches everything before it changes anything, so what worked before still does.
                if error.advice in (OFFLINE, NO_BUILD) and "venv" not in steps:
                    self.write_record(before)
                raise
            self.write_record(wanted)

    def write_record(self, record: dict[str, str]) -> None:
        self.record.write_text(json.dumps(record), encoding="ascii")

    def take(self, steps: list[str], extras: str) -> None:
        actions = {
            "venv": ("Making .venv", self.create),
            "tools": ("Installing the build tools", self.install_tools),
            "page": ("Building the page", self.build_page),
            "packages": ("Installing Timescoop", lambda: self.install_project(extras)),
        }
        for number, step in enumerate(steps, 1):
            title, action = actions[step]
            say(f"[{number}/{len(steps)}] {title}")
            action()

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        """Keep two set-ups apart. The system drops the lock however its holder ends."""
        self.folder.mkdir(exist_ok=True)
        with self.lock.open("ab") as file:
            if not try_lock(file.fileno()):
                say("Waiting for another set-up in this folder to finish")
                while not try_lock(file.fileno()):
                    time.sleep(0.2)
            # Each step holds it too, since pip carries on for a while if this process is killed. Windows cannot.
            self.held = () if sys.platform == "win32" else (file.fileno(),)
            try:
                yield
            finally:
                self.held = ()

    def create(self) -> None:
        for path in self.folder.iterdir():
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            elif path != self.lock:
                path.unlink()
        # sys.executable may have been inside the folder just emptied.
        self.call(getattr(sys, "_base_executable", sys.executable), "-m", "venv", self.folder)

    def install_tools(self) -> None:
        """These stay in the venv, pinned like the rest, so that a changed page is rebuilt without the network."""
        project = tomllib.loads((self.root / "pyproject.toml").read_text(encoding="utf-8"))
        self.pip_install(*project["build-system"]["requires"], "editables")

    def build_page(self) -> None:
        self.call(self.python, "hatch_build.py")

    def install_project(self, extras: str) -> None:
        self.pip_install("--no-build-isolation", "--editable", f".{extras}")
        # Before 3.13 a .pth file is read in the locale's encoding, which garbles accents. A relative path has none.
        for link in self.folder.glob("**/site-packages/*timescoop.pth"):
            link.write_text(os.path.relpath(self.root / "src", link.parent) + "\n", encoding="ascii")

    def pip_install(self, *arguments: str) -> None:
        install = (
            self.python,
            "-m",
            "pip",
            "install",
            "--disable-pip-version-check",
            "--no-input",
            "--only-binary=:all:",
        )
        try:
            self.call(*install, "--constraint=constraints.txt", *arguments)
        except StepError as error:
            if error.advice != NO_BUILD:
                raise
            say("      the tested versions have no build for this Python, so trying the newest")
            self.call(*install, *arguments)

    def call(self, *command: str | Path) -> None:
        """Run a step, logging what it prints and showing only its large downloads."""
        env = {**os.environ, "PYTHONIOENCODING": "utf-8", "NO_COLOR": "1", "PIP_USER": "0"}
        # Packages from outside would pass for installed ones.
        env.pop("PYTHONPATH", None)
        process = subprocess.Popen(
            command,
            cwd=self.root,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            pass_fds=self.held,
        )
        output = ""
        with process:
            try:
                for raw in process.stdout or ():
                    line = raw.decode(errors="replace")
                    output += line
                    download = re.search(r"Downloading (?:\S*/)?(\w+)-\S+ (\(.* MB\))", line)
                    if download:
                        say(f"      downloading {download[1]} {download[2]}")
            except BaseException:
                process.kill()
                raise
        if process.returncode:
            self.log.write_text(output, encoding="utf-8")
            raise StepError(diagnose(output), self.log)


def find_chromium() -> str | None:
    chosen = os.environ.get("TIMESCOOP_CHROMIUM")
    for name in [chosen] if chosen else CHROMIUM_NAMES:
        path = shutil.which(name)
        if path:
            return str(Path(path).absolute())
    if chosen:
        raise SetupError(f"TIMESCOOP_CHROMIUM is {chosen}, which is not a program. Set it to Chromium, or unset it.")
    return None


def prepare_tests(environment: Environment) -> None:
    chromium = find_chromium()
    if chromium:
        os.environ["TIMESCOOP_CHROMIUM"] = chromium
    else:
        os.environ.pop("TIMESCOOP_CHROMIUM", None)
        say("Using Playwright's Chromium, which is downloaded the first time")
        try:
            environment.call(environment.python, "-m", "playwright", "install", "chromium")
        except SetupError:
            raise SetupError(
                "The tests need Chromium, and Playwright could not download it. Install it (on Debian: sudo apt "
                "install chromium), or set TIMESCOOP_CHROMIUM to the path of Chrome or Chromium.\n"
                f"The full output is in {environment.log}"
            ) from None
    os.environ.setdefault("PYTEST_XDIST_AUTO_NUM_WORKERS", str(min(os.cpu_count() or 1, MAX_TEST_WORKERS)))
    if sys.platform == "win32":
        # The tests' own files are UTF-8, which is not the default there.
        os.environ.setdefault("PYTHONUTF8", "1")
    os.environ["PATH"] = os.pathsep.join([str(environment.scripts), *os.get_exec_path()])
    os.chdir(environment.root)


def hand_over(program: Path, arguments: list[str]) -> NoReturn:
    """Become the program, so that signals and the exit status need no forwarding."""
    if sys.platform == "win32":
        # Windows has no true exec. Its console sends Ctrl-C to both processes, so wait for the child's answer.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call([program, *arguments]))
    else:
        os.execv(program, [str(program), *arguments])


def main(arguments: list[str]) -> NoReturn:
    environment = Environment(ROOT)
    testing = arguments[:1] == ["test"]
    # Being killed during set-up stops pip too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        environment.set_up(dev=testing)
        if testing:
            prepare_tests(environment)
            hand_over(environment.python, ["-m", "pytest", "-n", "auto", "--dist", "worksteal", *arguments[1:]])
        hand_over(environment.program("timescoop"), arguments or ["serve"])
    except SetupError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Set-up failed. {error}\nCheck that you can write to {ROOT}, delete its .venv, and run this again.")
    except KeyboardInterrupt:
        say("Set-up was interrupted. Run this again to finish it.")
        sys.exit(130)


if __name__ == "__main__":
    main(sys.argv[1:])
