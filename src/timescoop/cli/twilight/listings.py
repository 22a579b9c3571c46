"""The catalogue, the skills and the languages."""

from timescoop.cli.output import print_json, print_paragraph, print_table, say
from timescoop.engine.content_files import Sources
from timescoop.engine.names import capital
from timescoop.twilight.library import library
from timescoop.twilight.page.desk import names
from timescoop.twilight.skills import ATTRIBUTES
from timescoop.twilight.telling import TaskView, task_view


def tasks(content: Sources, words: str, *, as_json: bool) -> None:
    book = library(content).book
    # Where nothing is found, asking for the task gives the near miss.
    found = [named] if (named := book.listed(words)) else book.search(words) or [book.task(words)]
    views = [task_view(book, each) for each in found]
    if as_json:
        print_json([each.model_dump() for each in views])
    elif views[1:]:
        rows = [(each.id, each.name, each.notation, "; ".join(one.name for one in each.conditions)) for each in views]
        print_table(("Id", "Task", "Roll", "Conditions"), rows)
    else:
        _show(views[0])


def _show(task: TaskView) -> None:
    say(task.name, "bold")
    if task.about:
        print_paragraph(task.about)
    rows = [("Id", task.id), ("Roll", task.notation), ("Needs", ", ".join(task.needs)), ("Time", task.time)]
    rows += [("Condition", f"{each.name}: {each.effect}") for each in task.conditions]
    rows += [(capital(outcome), text) for outcome, text in task.consequences.items()]
    print_table(("", ""), [row for row in rows if row[1]])


def skills(content: Sources, *, as_json: bool) -> None:
    known = names(library(content).book)
    if as_json:
        print_json(known.model_dump(exclude={"held"}))
        return
    rows = [
        (each.name, ATTRIBUTES[each.attribute], ", ".join(each.short), ", ".join(each.branches))
        for each in known.skills
    ]
    print_table(("Skill", "Under", "Also written", "Branches"), sorted(rows))
    groups: dict[tuple[str, str], list[str]] = {}
    for language in known.languages:
        groups.setdefault((language.family or "", language.group or ""), []).append(language.name)
    say()
    print_table(("Family", "Group", "Languages"), [(*place, ", ".join(each)) for place, each in groups.items()])
