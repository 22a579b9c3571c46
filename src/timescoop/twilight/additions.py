"""Checking what is added to a book. Names come out in their proper spelling."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from timescoop.engine.content import Fault, Faults
from timescoop.engine.errors import BadInput
from timescoop.engine.names import key, quoted, slug, suggestion
from timescoop.engine.toml_lines import Location
from timescoop.twilight.book import Book
from timescoop.twilight.catalogue import MOST_ENTRIES, Additions, Condition, Standing, Task
from timescoop.twilight.notation.job import written
from timescoop.twilight.notation.reading import is_notation, read_difficulty, read_job
from timescoop.twilight.skills import Entry

# Turns faults into the error that names their file and lines.
Blame: TypeAlias = Callable[..., BadInput]


def checked_additions(book: Book, new: Additions, blame: Blame, *, again: bool = False) -> Additions:
    """What the book would gain. Those that are being checked `again` may keep the names that they have taken.

    Each kind may refer to those before it, so the first that has a fault stops the rest.
    """
    faults = Faults()
    if not again:
        faults += _clashes(book, new)
    done = Additions(skills=new.skills, languages=new.languages, weapons=new.weapons)
    if not faults:
        wider = book.adding(done)
        faults += _lost_names(book, wider, new)
    if not faults:
        done = done.model_copy(update={"tasks": tuple(_tasks(wider, new, faults))})
    if not faults:
        wider = book.adding(done)
        conditions = (_standing(wider, each, faults, ("conditions", n)) for n, each in enumerate(new.conditions))
        done = done.model_copy(update={"conditions": tuple(conditions)})
    if faults:
        raise blame(*faults)
    return done


def _clashes(book: Book, new: Additions) -> Iterator[Fault]:
    """Content never silently replaces other content."""
    for field in ("skills", "languages", "weapons", "tasks"):
        taken = {key(each.name): each.name for each in getattr(book.parts, field)}
        entries: tuple[Entry, ...] = getattr(new, field)
        for number, entry in enumerate(entries):
            if key(entry.name) in taken and not entry.replaces and entry not in getattr(book.parts, field):
                yield Fault(
                    (field, number),
                    "that name is taken. Choose another, or say that it replaces the first (replaces = true).",
                    ("name",),
                )
            taken[key(entry.name)] = entry.name
        if len(taken) > MOST_ENTRIES:
            yield Fault((field,), f"the limit is {MOST_ENTRIES} of these, the book's included.")


def _lost_names(book: Book, wider: Book, new: Additions) -> Iterator[Fault]:
    """Sheets and tasks already use the old names, which must go on meaning what they did."""
    for number, skill in enumerate(new.skills):
        for name in (skill.name, *skill.short):
            if (was := book.assets.exactly(name)) not in (None, skill.name) or is_notation(name):
                yield Fault(("skills", number), f"{quoted(name)} already stands for {was or 'a difficulty'}.")
    if lost := [each for each in book.assets.held if each not in wider.assets.held]:
        yield Fault(("skills" if new.skills else "languages",), f"{lost[0]} would be lost. Keep it, spelt as it is.")


def _tasks(book: Book, new: Additions, faults: Faults) -> Iterator[Task]:
    known = {key(name): each for each in book.parts.tasks for name in (each.name, each.id)}
    for number, task in enumerate(new.tasks):
        if task.like:
            if key(task.like) not in known:
                near = suggestion(task.like, (each.name for each in known.values()))
                faults.append(Fault(("tasks", number, "like"), f"there is no task called {quoted(task.like)}. {near}"))
                continue
            task = task.after(known[key(task.like)])
        old = known.get(key(task.name))
        id = old.id if old else slug(task.id or task.rule.removeprefix("TW-")) or slug(task.name)
        if (other := known.get(key(id))) and key(other.name) != key(task.name):
            faults.append(Fault(("tasks", number), f"{quoted(id)} already stands for {other.name}. Choose another."))
        with faults.at("tasks", number, "task"):
            task = task.model_copy(update={"id": id, "task": written(read_job(task.task, book.assets))})
        for index, condition in enumerate(task.conditions):
            _check_condition(condition, faults, ("tasks", number, "conditions", index))
        known[key(task.name)] = known[key(id)] = task
        yield task


def _check_condition(condition: Condition, faults: Faults, place: Location) -> None:
    with faults.at(*place, "at_least"):
        if condition.at_least and isinstance(read_difficulty(condition.at_least), str):
            raise BadInput("It should be a level, such as Difficult.", "For no chance at all, write impossible = true.")


def _standing(book: Book, condition: Standing, faults: Faults, place: Location) -> Standing:
    def task_id(name: str) -> str:
        if (task := book.listed(name)) is None:
            raise BadInput(
                f"There is no task called {quoted(name)}.", suggestion(name, (t.name for t in book.parts.tasks))
            )
        return task.id

    _check_condition(condition, faults, place)
    if not (condition.tasks or condition.skills):
        faults.append(Fault(place, "it bears on nothing. List some tasks or skills."))
    for field, proper in (("tasks", task_id), ("unless", task_id), ("skills", book.assets.named)):
        with faults.at(*place, field):
            condition = condition.model_copy(update={field: tuple(map(proper, getattr(condition, field)))})
    return condition
