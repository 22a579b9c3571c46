"""A task of the catalogue, as pages and scripts are told of it."""

from timescoop.engine.names import plural
from timescoop.engine.shown import Shown
from timescoop.twilight.book import Book
from timescoop.twilight.catalogue import Condition, Task, Worked
from timescoop.twilight.notation.job import names_in


class ConditionView(Shown):
    name: str
    effect: str
    rule: str


class TaskView(Shown):
    """`id` is what a call names it by, which is the notation of one that is not in the catalogue.

    `consequences` are by outcome. `assets` are the skills and attributes that it names.
    """

    id: str
    name: str
    rule: str
    notation: str
    about: str
    time: str
    assets: list[str]
    conditions: list[ConditionView]
    needs: list[str]
    consequences: dict[str, str]
    open: bool
    risky: bool
    worked: Worked | None


def headline(task: Task) -> str:
    return f"The referee's difficulty: {task.task.partition(': ')[2]}" if task.open else task.task


def effect(condition: Condition) -> str:
    if condition.impossible:
        return "impossible"
    parts = [f"at least {condition.at_least}"] if condition.at_least else []
    if condition.shift:
        parts.append(f"{plural(abs(condition.shift), 'level')} {'harder' if condition.shift > 0 else 'easier'}")
    return ", ".join(parts)


def task_view(book: Book, task: Task) -> TaskView:
    told = {name: getattr(task, name) for name in ("outstanding", "success", "failure", "catastrophe")}
    return TaskView(
        id=task.id or task.task,
        name=task.name,
        rule=task.rule,
        notation=headline(task),
        about=task.about,
        time=task.time,
        assets=names_in(book.job(task)),
        conditions=[
            ConditionView(name=name, effect=effect(each), rule=each.rule)
            for name, each in book.conditions(task).items()
        ],
        needs=[each.text for each in task.needs],
        consequences={name: each.text for name, each in told.items() if each},
        open=task.open,
        risky=task.risky,
        worked=task.worked,
    )
