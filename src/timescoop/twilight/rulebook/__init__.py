"""Each rule that is enforced, in our own words. Those of the catalogue are worded from its data."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from timescoop.engine.names import uncapital
from timescoop.engine.rulebook import summaries_in
from timescoop.twilight.library import library
from timescoop.twilight.telling import effect, headline


@cache
def summaries() -> dict[str, str]:
    listed: dict[str, list[str]] = {}
    for rule, sentence in _of_the_catalogue():
        listed.setdefault(rule, []).append(sentence)
    written = summaries_in(Path(__file__).parent)
    return written | {
        rule: " ".join(dict.fromkeys(each)) for rule, each in listed.items() if rule and rule not in written
    }


def _of_the_catalogue() -> Iterator[tuple[str, str]]:
    book = library().book
    for task in book.parts.tasks:
        yield task.rule, f"{task.name}. {headline(task)}."
        yield from (
            (each.rule, f"{task.name}. {each.name}: {effect(each)}.") for each in book.conditions(task).values()
        )
        yield from ((each.rule, f"It needs {each.text}.") for each in task.needs)
        for label, each in (("Success", task.success), ("Failure", task.failure), ("Catastrophe", task.catastrophe)):
            if each:
                yield each.rule, f"{label}: {uncapital(each.text)}"
