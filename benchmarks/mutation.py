"""Makes small changes to the rules, one at a time, and counts how many the tests notice.

It needs `pip install "mutmut==3.10.*"` beside the development tools. It forks, so it does not run on Windows.

It works on a copy of the checkout, in --work. A second run there keeps the copied rules, takes the checkout's tests
again, and tries each mutant that is still alive on those that it has not met. Delete the folder to start afresh.

The changes are mutmut's, with dropped steps and swaps of min and max, any and all. mutmut's own runner is not used: it
passes over decorated functions and constants, and the rules' caches would hide from it which tests reach a line.
"""

import argparse
import os
import pickle
import shutil
import sys
from collections import Counter
from dataclasses import dataclass, field
from hashlib import blake2b
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

import pytest
from platformdirs import user_cache_path

try:
    from parts.mutation_changes import Mutant, mutants_of
    from parts.mutation_trials import Bench, Trace
except ModuleNotFoundError as missing:
    sys.exit(f'This needs {missing.name}. Run: pip install "mutmut==3.10.*"')

CHECKOUT = Path(__file__).resolve().parent.parent


def _modules(folder: str, names: str) -> list[str]:
    return [f"{folder}/{name}.py" for name in names.split()]


# Every mutant of these is run, and a sample of the rest.
IN_FULL = {
    "engine": _modules("engine", "dice odds requests rerolls run"),
    "skirmish arithmetic": _modules("skirmish/rules", "attack attack_dice clash luck morale ranges stat_tests wounds"),
    "timelord arithmetic": _modules("timelord/rules", "attacks defence difference grappling hazards health poison"),
    "challenge/rules": ["challenge/rules/*.py"],
    "twilight/rules": ["twilight/rules/*.py"],
    "twilight/experience": ["twilight/experience/*.py"],
}
SAMPLED = {
    "skirmish/rules": ["skirmish/rules/*.py"],
    "skirmish/abilities": ["skirmish/abilities/**/*.py"],
    "timelord/rules": ["timelord/rules/*.py"],
}
WORDING = "timelord/rules/wording.py"
TESTS = [f"tests/{name}" for name in ("engine", "skirmish", "timelord", "challenge", "twilight")]
# Whole games, the computer and the editor: slow, and they would notice a change without saying what is right.
SWEEPS = ["bots", "editor", "test_*_games.py", "test_*_bots.py", "test_every_scenario.py", "test_soak.py"]
SWEEPS += ["test_*greedy*.py", "test_random_*.py", "test_*_sweep.py"]


@dataclass
class Fate:
    """The test that killed a mutant, or those that it passed and how many more run its line."""

    killer: str | None = None
    passed: set[str] = field(default_factory=set)
    untried: int = 0

    def __str__(self) -> str:
        if self.killer:
            return "killed"
        return "cut short" if self.untried else "survived" if self.passed else "not reached"


@dataclass
class Notes:
    """What is kept between runs."""

    mutants: dict[str, list[Mutant]] = field(default_factory=dict)
    traces: dict[str, Trace | str] = field(default_factory=dict)
    fates: dict[Mutant, Fate] = field(default_factory=dict)


class Trials:
    """A pytest plug-in that takes over once the tests are collected."""

    def __init__(self, asked: argparse.Namespace, notes: Notes, mutants: list[Mutant]) -> None:
        self.asked, self.notes, self.mutants = asked, notes, mutants

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        if session.testsfailed:
            raise session.Interrupted("Some tests cannot be collected.")
        warm_up()
        # A test is a new one once its file has changed.
        stamps = {path: blake2b(path.read_bytes()).hexdigest()[:8] for path in {each.path for each in session.items}}
        bench = Bench(package(self.asked.work), {f"{each.nodeid} {stamps[each.path]}": each for each in session.items})
        traces = self.notes.traces
        traces |= bench.trace([id for id in bench.tests if id not in traces])
        bench.learn({id: trace for id in bench.tests if isinstance(trace := traces[id], Trace)})
        left_out = Counter(why for id in bench.tests if isinstance(why := traces[id], str))
        print(f"{len(bench.traces)} tests; left out: {dict(left_out)}", file=sys.stderr)
        self._one_by_one(bench)
        if not self.asked.quick:
            self._in_herds(bench)
        return True

    def _untried(self, bench: Bench, mutant: Mutant) -> list[str]:
        fate = self.notes.fates.setdefault(mutant, Fate())
        return [] if fate.killer else [id for id in bench.reaching(mutant) if id not in fate.passed]

    def _one_by_one(self, bench: Bench) -> None:
        """Most mutants die on one of the first few tests."""
        fates = self.notes.fates
        met = {mutant for mutant, fate in fates.items() if fate.killer or fate.untried}
        due = [mutant for mutant in self.mutants if mutant not in met]
        for start in range(0, len(due), 100):
            self._tell(f"{start} of {len(due)} mutants")
            likeliest = {mutant: ids for mutant in due[start : start + 100] if (ids := self._untried(bench, mutant))}
            for mutant, passed, killer in bench.screen(likeliest):
                untried = len(likeliest[mutant]) - len(passed)
                fates[mutant] = Fate(killer) if killer else Fate(None, fates[mutant].passed | set(passed), untried)

    def _in_herds(self, bench: Bench) -> None:
        """The rest meet every test that runs their line. They share the cost, one from each function at a time."""
        waiting = {mutant: set(ids) for mutant in self.mutants if (ids := self._untried(bench, mutant))}
        while waiting:
            herd = {(mutant.file, mutant.owner): mutant for mutant in waiting}.values()
            self._tell(f"A herd of {len(herd)}, of {len(waiting)} that are left")
            self._drive(bench, {mutant: waiting.pop(mutant) for mutant in herd})

    def _drive(self, bench: Bench, herd: dict[Mutant, set[str]]) -> None:
        """`herd` holds the tests that each has still to meet."""
        fates = self.notes.fates
        while herd := {mutant: ids for mutant, ids in herd.items() if ids}:
            due = sorted(set[str]().union(*herd.values()), key=lambda id: (bench.traces[id].seconds, id))
            passed, failed = bench.attempt(list(herd), due)
            for mutant, ids in herd.items():
                fates[mutant].passed |= ids.intersection(passed)
                ids.difference_update(passed)
                fates[mutant].untried = len(ids)
            suspects = [mutant for mutant, ids in herd.items() if failed in ids]
            if failed and (culprit := bench.culprit(suspects, failed)):
                fates[culprit] = Fate(failed)
                del herd[culprit]
            else:
                # It fails only on several at once, so it tells nothing of any.
                herd = {mutant: ids - {failed} for mutant, ids in herd.items()}

    def _tell(self, progress: str) -> None:
        print(progress, file=sys.stderr)
        save(self.asked.work, self.notes)


def warm_up() -> None:
    for game in ("engine", "skirmish", "timelord", "challenge", "twilight"):
        for module in walk_packages(import_module(f"timescoop.{game}").__path__, f"timescoop.{game}."):
            import_module(module.name)
    for load in import_module("timescoop.engine.game").installed().values():
        load().warm_up()


def package(work: Path) -> Path:
    return work / "src" / "timescoop"


def freeze(work: Path) -> Notes:
    """Copy the source once, and the tests every time."""
    if not (work / "notes.pickle").exists():
        if work.exists() and any(work.iterdir()):
            sys.exit(f"{work} holds something else. Give --work an empty folder, or a new one.")
        for folder in ("src", "benchmarks", "docs", "schemas", "web/src"):
            shutil.copytree(CHECKOUT / folder, work / folder)
        shutil.copy(CHECKOUT / "pyproject.toml", work)
        save(work, Notes())
    else:
        print(f"Carrying on with the rules that were copied to {work}", file=sys.stderr)
    shutil.copytree(CHECKOUT / "tests", work / "tests", dirs_exist_ok=True)
    notes: Notes = pickle.loads((work / "notes.pickle").read_bytes())
    return notes


def save(work: Path, notes: Notes) -> None:
    (work / "notes.new").write_bytes(pickle.dumps(notes))
    (work / "notes.new").replace(work / "notes.pickle")


def chosen(asked: argparse.Namespace, notes: Notes) -> dict[str, list[Mutant]]:
    """Each part's mutants. Their order is a hash, so a larger sample begins with the smaller one."""
    root, parts, taken = package(asked.work), {}, {WORDING}
    for part, patterns in (IN_FULL | SAMPLED).items():
        found = {path.relative_to(root).as_posix() for pattern in patterns for path in root.glob(pattern)}
        files = sorted(file for file in found - taken if file.startswith(tuple(asked.only or [""])))
        taken |= found
        notes.mutants |= {file: mutants_of(root, file) for file in files if file not in notes.mutants}
        mutants = [mutant for file in files for mutant in notes.mutants[file]]
        parts[part] = sorted(mutants, key=lambda mutant: blake2b(f"{asked.seed} {mutant}".encode()).digest())
    return {part: mutants for part, mutants in parts.items() if mutants}


def report(parts: dict[str, list[Mutant]], sample: list[Mutant], notes: Notes, work: Path) -> None:
    fates = {mutant: notes.fates[mutant] for mutant in sample if mutant in notes.fates}
    kinds = "killed", "survived", "not reached", "cut short"
    print(f"\n{'':20}", *(f"{heading:>11}" for heading in ("mutants", "run", *kinds)))
    for part, mutants in parts.items():
        counts = Counter(str(fates[mutant]) for mutant in mutants if mutant in fates)
        row = len(mutants), counts.total(), *(counts[kind] for kind in kinds)
        print(f"{part:20}", *(f"{count:11}" for count in row))
    alive = sorted((mutant for mutant in fates if not fates[mutant].killer), key=lambda each: (each.file, each.line))
    (work / "alive.txt").write_text("".join(f"{mutant}  [{fates[mutant]}]\n" for mutant in alive), "utf-8")
    print(f"\nThose still alive are listed in {work / 'alive.txt'}")


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", action="append", metavar="PATH", help="such as timelord/rules/health; repeatable")
    parser.add_argument("--sample", type=int, default=1200, metavar="N", help="mutants of each large part (1200)")
    parser.add_argument("--seed", type=int, default=0, help="which sample")
    parser.add_argument("--tests", nargs="+", default=TESTS, metavar="PATH", help="only these files or folders")
    parser.add_argument("--quick", action="store_true", help="try each mutant only on its likeliest tests")
    parser.add_argument("--work", type=Path, default=user_cache_path("timescoop-mutation"), metavar="DIR")
    return parser.parse_args()


def main() -> int:
    asked = arguments()
    work = asked.work = asked.work.resolve()
    notes = freeze(work)
    os.chdir(work)
    sys.path.insert(0, str(work / "src"))
    parts = chosen(asked, notes)
    if not parts:
        sys.exit("No rule's path begins like that. Give --only a folder such as skirmish/rules, or a file in one.")
    sample = [each for part, mutants in parts.items() for each in mutants[: asked.sample if part in SAMPLED else None]]
    options = ["-qq", "-s", "--tb=no", "--assert=plain", "-Wignore", "-pno:cacheprovider", "-pno:logging"]
    options += ["--hypothesis-seed=0", f"--basetemp={work / 'tmp'}", *(f"--ignore-glob=*/{each}" for each in SWEEPS)]
    status = pytest.main([*options, *asked.tests], [Trials(asked, notes, sample)])
    save(work, notes)
    report(parts, sample, notes, work)
    return status


if __name__ == "__main__":
    sys.exit(main())
