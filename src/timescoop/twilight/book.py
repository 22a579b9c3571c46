"""The skills, languages, weapons and tasks that a table plays with."""

from collections.abc import Iterable
from functools import lru_cache, partial

from timescoop.engine.errors import BadInput
from timescoop.engine.names import key, quoted, slug, suggestion
from timescoop.twilight.catalogue import MOST_ENTRIES, Additions, Condition, Task
from timescoop.twilight.notation.job import Job, names_in, written
from timescoop.twilight.notation.reading import is_notation, read_job
from timescoop.twilight.skills import Assets, cascade_of


class Book:
    """Its `parts` have been checked, by `additions.py`."""

    def __init__(self, parts: Additions) -> None:
        self.parts = parts
        self.assets = Assets(parts.skills, parts.languages)
        self.languages = {each.name: each for each in parts.languages}
        self.weapons = {key(each.name): each for each in parts.weapons}
        self._tasks = {key(name): each for each in parts.tasks for name in (each.name, each.id)}
        self._job = lru_cache(maxsize=2 * MOST_ENTRIES)(partial(read_job, assets=self.assets))

    def adding(self, more: Additions) -> "Book":
        return self if more == Additions() else Book(self.parts.joined(more))

    def listed(self, text: str) -> Task | None:
        """The task of the catalogue with this id or name."""
        return self._tasks.get(key(text))

    def task(self, text: str) -> Task:
        """One of the catalogue, or else one made from notation, which has no id."""
        if found := self.listed(text):
            return found
        if is_notation(text) or not text.strip():
            notation = written(read_job(text, self.assets))
            return Task.model_construct(name=notation, task=notation)
        asset, _, last = slug(text).rpartition("-")
        if last in ("easy", "average", "difficult") and (skill := self.assets.exactly(asset)):
            fix = f"Put the difficulty first, as in {quoted(f'{last.title()}: {skill}')}."
        elif skill := self.assets.exactly(text):
            fix = f"Give it a difficulty, as in {quoted(f'Average: {skill}')}."
        elif key(text) and (hits := self.search(text)):
            fix = f"Did you mean {quoted(hits[0].name)}?"
        else:
            names = (each.name for each in self.parts.tasks)
            fix = suggestion(text, names, "Search the catalogue, or write one as in 'Difficult: Strength'.")
        raise BadInput(f"There is no task called {quoted(text)}.", fix)

    def job(self, task: Task) -> Job:
        return self._job(task.task)

    def conditions(self, task: Task) -> dict[str, Condition]:
        """Its own, and the standing ones that bear on it, by name."""
        skills = {each for name in names_in(self.job(task)) for each in (name, cascade_of(name))}
        standing = (
            each
            for each in self.parts.conditions
            if task.id in each.tasks or (skills.intersection(each.skills) and task.id not in each.unless)
        )
        found: dict[str, Condition] = {}
        for each in (*task.conditions, *standing):
            found.setdefault(key(each.name), each)
        return {each.name: each for each in found.values()}

    def search(self, text: str) -> list[Task]:
        """The tasks that have all these words, or words that begin with them, the closest first."""
        sought = slug(text).split("-")
        ranked = [(self._closeness(task, sought), task) for task in self.parts.tasks]
        return [task for closeness, task in sorted(ranked, key=lambda pair: -pair[0]) if closeness]

    def _closeness(self, task: Task, sought: list[str]) -> int:
        """0 if a word is not found. Finding them all in its name or notation is better, and at the start better yet."""
        skills = [self.assets.skills.get(cascade_of(name)) for name in names_in(self.job(task))]
        headline = [task.name, task.task, *(short for skill in skills if skill for short in skill.short)]
        rest = [task.id, task.words, task.about, *self.conditions(task), *(each.text for each in task.needs)]
        if not _has(headline + rest, sought):
            return 0
        begins = [slug(each).startswith("-".join(sought)) for each in (task.id, task.name)]
        return 1 + _has(headline, sought) + sum(begins)


def _has(texts: Iterable[str], sought: list[str]) -> bool:
    words = f"-{slug(' '.join(texts))}"
    # A plural finds the singular too.
    return all(f"-{word.removesuffix('s') if len(word) > 3 else word}" in words for word in sought)
