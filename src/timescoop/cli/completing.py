"""What Tab offers for a name. Each is offered as an id, such as unit-soldier, which no shell needs quotes for."""

from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path
from typing import Any, TypeAlias

import typer

from timescoop.cli.shared import Places, places
from timescoop.engine.errors import Refusal
from timescoop.engine.names import listed, slug

Completer: TypeAlias = Callable[[typer.Context], list[str]]


def _completer(names: Callable[[Places, typer.Context], Iterable[str]]) -> Completer:
    def complete(context: typer.Context) -> list[str]:
        try:
            return sorted(set(map(slug, names(_given(context), context))))
        except Refusal:
            # The command will say what is wrong, and a message now would land in the middle of the line.
            return []

    return complete


def _given(context: Any) -> Places:
    """No command has run, so each level's --data and --content are gathered here."""
    if context.parent:
        _given(context.parent)
    data, content = context.params.get("data"), context.params.get("content")
    return places(context.find_root(), data and Path(data), list(map(Path, content or ())))


def among(*words: str) -> Callable[[], list[str]]:
    return lambda: list(words)


def one_of(metavar: str, *words: str, about: str = "", flags: tuple[str, ...] = ()) -> Any:
    """An option whose few values are in its help, and on Tab. The command checks them, so that it can suggest one."""
    told = f"{about} {listed(words, 'or')}.".strip()
    return typer.Option(*flags, metavar=metavar, help=told, autocompletion=among(*words))


@_completer
def games(given: Places, context: typer.Context) -> Iterable[str]:
    from timescoop.engine import content_files

    return content_files.games()


@_completer
def saved_games(given: Places, context: typer.Context) -> Iterable[str]:
    from timescoop.cli import shelf

    with shelf.opened(given) as hall:
        return [game.id for game in hall.listed(deleted=context.info_name in ("restore", "erase"))]


@_completer
def works(given: Places, context: typer.Context) -> Iterable[str]:
    from timescoop.cli import packing

    with packing.opened(given) as stock:
        return [work.id for work in stock.workshop.works(deleted=context.info_name == "restore")]


@_completer
def studies(given: Places, context: typer.Context) -> Iterable[str]:
    from timescoop.cli.skirmish import studying

    with closing(studying.reading(given.data)) as book:
        return [entry.id for entry in book.entries()]


@_completer
def models(given: Places, context: typer.Context) -> Iterable[str]:
    from timescoop import skirmish

    return skirmish.models(content=given.content)


@_completer
def model_weapons(given: Places, context: typer.Context) -> Iterable[str]:
    from timescoop.skirmish.catalogue.finding import library_for
    from timescoop.skirmish.forecasts.duel import arms

    attacker = _attacker(context)
    return [weapon.name for weapon in arms(library_for(given.content, attacker).model(attacker)[1])]


@_completer
def maps(given: Places, context: typer.Context) -> Iterable[str]:
    from timescoop import skirmish

    return skirmish.scenarios(content=given.content)


@_completer
def scenarios(given: Places, context: typer.Context) -> Iterable[str]:
    from timescoop import skirmish
    from timescoop.skirmish.free.schema import FREE_BATTLE

    return *skirmish.scenarios(content=given.content), FREE_BATTLE


@_completer
def house_rules(given: Places, context: typer.Context) -> Iterable[str]:
    from timescoop.skirmish.catalogue.house_rules import HOUSE_RULES

    return HOUSE_RULES


@_completer
def cast(given: Places, context: typer.Context) -> Iterable[str]:
    from timescoop.timelord.library import library

    return library(given.content).cast


@_completer
def cast_weapons(given: Places, context: typer.Context) -> Iterable[str]:
    from timescoop import timelord
    from timescoop.timelord.rules import arms

    sheet = timelord.character(_attacker(context), content=given.content)
    return [use.weapon.name for use in arms.uses(sheet).values()]


@_completer
def cards(given: Places, context: typer.Context) -> Iterable[str]:
    from timescoop.challenge.box import box

    return [card.name for card in box(given.content).cards]


@_completer
def tasks(given: Places, context: typer.Context) -> Iterable[str]:
    from timescoop import twilight

    return [task.id for task in twilight.tasks(content=given.content)]


@_completer
def squad(given: Places, context: typer.Context) -> Iterable[str]:
    from timescoop import twilight

    return [sheet.name for sheet in twilight.party(content=given.content)]


def _attacker(context: typer.Context) -> str:
    """While an option still lacks its value, the arguments before it are left unread."""
    return str(context.params.get("attacker") or next(iter(context.args), ""))
