"""Plays whatever games a study still lacks. It can be stopped at any moment, and taken up again."""

import json
import time
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from itertools import islice, zip_longest

from timescoop.lab import claims
from timescoop.lab.crews import Crew
from timescoop.lab.notebook import Notebook
from timescoop.lab.playing import Job, Played
from timescoop.lab.studies import Stage, Study
from timescoop.skirmish.catalogue.roles import roles
from timescoop.skirmish.game import SKIRMISH

# No more play than this is lost to a power cut.
SAVE_SECONDS = 1.0
LOOK_SECONDS = 0.2


def edge(wins: dict[str, int], sides: list[str]) -> float:
    """The share of the games that the first side won, less that of the best of the others."""
    first, *others = (wins.get(side, 0) for side in sides)
    return (first - max(others)) / max(1, sum(wins.values()))


def run(book: Notebook, id: str, crew: Crew, carry_on: Callable[[int], bool]) -> bool:
    """Whether it finished. `carry_on` is told how many games have been played, several times a second."""
    study = book.study(id)
    sides = list(roles(SKIRMISH.start(study.versions[0].setup).battle).values())
    with claims.claimed(book.folder, id):
        sitting, finished = _Sitting(book, id, crew, carry_on), False
        try:
            stages = study.stages(lambda version, games: edge(book.wins(id, version, games), sides))
            finished = all(sitting.play(_jobs(book, id, study, stage)) for stage in stages)
        finally:
            sitting.save(finished=finished)
    return finished


def _jobs(book: Notebook, id: str, study: Study, stage: Stage) -> Iterator[Job]:
    """The versions take turns, so that a study that is stopped early has a like sample of each."""

    def of(version: int, games: int) -> Iterator[Job]:
        setup, bots = json.dumps(study.versions[version].setup), study.versions[version].bots
        return (Job(version, number, study.seed_of(number), setup, bots) for number in book.missing(id, version, games))

    rounds = zip_longest(*(of(version, games) for version, games in stage.items()))
    return (job for jobs in rounds for job in jobs if job)


class _Sitting:
    """One spell of work on a study."""

    def __init__(self, book: Notebook, id: str, crew: Crew, carry_on: Callable[[int], bool]) -> None:
        self._book, self._id, self._crew, self._carry_on = book, id, crew, carry_on
        self._played, self._unsaved = book.entry(id).played, list[Played]()
        self._saved_at, self._hands = time.monotonic(), crew.hands()

    def play(self, jobs: Iterator[Job]) -> bool:
        """Only a few games are ever handed out, so memory does not grow with the study."""
        out: set[Future[Played | None]] = set()
        while self._carry_on(self._played):
            room = max(0, 2 * self._hands + 1 - len(out))
            out |= {self._crew.submit(job) for job in islice(jobs, room)}
            if not out:
                self.save()
                return True
            done, out = wait(out, LOOK_SECONDS, FIRST_COMPLETED)
            for game in filter(None, (each.result() for each in done)):
                self._unsaved.append(game)
                self._played += 1
            if time.monotonic() - self._saved_at >= SAVE_SECONDS:
                self.save()
                self._hands = self._crew.hands()
        return False

    def save(self, *, finished: bool = False) -> None:
        now = time.monotonic()
        self._book.add(self._id, self._unsaved, now - self._saved_at, finished=finished)
        self._unsaved, self._saved_at = [], now
