"""From the options of `simulate` to a study."""

import sys
from collections.abc import Mapping, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from timescoop.cli.output import print_json, print_paragraph, print_table, say
from timescoop.cli.skirmish import setting_up
from timescoop.cli.skirmish.options import FreeOptions
from timescoop.engine.content_files import Sources
from timescoop.engine.errors import BadInput
from timescoop.engine.names import find, key, printable, quoted
from timescoop.lab import dials, studies
from timescoop.lab.studies import Study, Version
from timescoop.skirmish.catalogue.roles import seated
from timescoop.skirmish.free.schema import FREE_BATTLE
from timescoop.skirmish.game import SKIRMISH
from timescoop.tables.players import is_own, player

_SWITCHES = {"on": 1, "off": 0, "yes": 1, "no": 0, "true": 1, "false": 0}


@dataclass(frozen=True, slots=True)
class Question:
    scenario: str
    tries: Sequence[str]
    against: str | None
    balance: str | None
    between: tuple[int, int] | None


@dataclass(frozen=True, slots=True)
class Versions:
    """What every version of one study has in common."""

    content: Sources
    wishes: setting_up.Wishes
    by_role: Mapping[str, str]
    settings: Sequence[str]

    def of(self, scenario: str, *, beside: str | None) -> Version:
        """Where only one of two is a free battle, each takes the options that are meant for it."""
        wishes = self.wishes
        if beside is not None and _is_free(scenario) and not _is_free(beside):
            wishes = replace(wishes, setup=replace(wishes.setup, chosen=None))
        elif beside is not None and _is_free(beside) and not _is_free(scenario):
            wishes = replace(wishes, free=FreeOptions())
        request, setup = setting_up.prepared(scenario, self.content, wishes)
        players = seated(SKIRMISH.start(setup).battle, self.by_role, wishes.players)
        bots = {side: _bot(who) for side, who in players.items()}
        label = Path(scenario).name if scenario.lower().endswith(".toml") else studies.title_of(setup)
        return _changed(Version(label=label, request=request, setup=setup, bots=bots), self.settings, "--set")


def study(versions: Versions, first: Version, asked: Question, games: int, seed: int) -> Study:
    comparing = asked.tries or asked.against is not None
    if asked.balance is not None:
        if comparing:
            raise BadInput("--balance cannot go with --try or --against.", "Ask one question at a time.")
        return studies.balancing(first, asked.balance, asked.between, games, seed)
    if asked.between:
        raise BadInput("--between needs a number to search over.", "Add --balance NUMBER. --numbers lists them.")
    if not comparing:
        return studies.simulation(first, games, seed)
    second = first if asked.against is None else versions.of(asked.against, beside=asked.scenario)
    return studies.comparison(first, _changed(second, asked.tries, "--try"), games, seed)


def list_numbers(version: Version, *, as_json: bool) -> None:
    found = dials.dials(version.setup)
    if as_json:
        print_json([each.model_dump() for each in found])
        return
    rows = ((each.id, printable(each.says(each.value)), f"{each.least} to {each.most}") for each in found)
    print_table(("Number", "Now", "May be"), rows)
    say()
    print_paragraph("Give one to --balance, or with a value to --set or --try. A house rule may be 'on' or 'off'.")


def _is_free(scenario: str) -> bool:
    return key(scenario) == key(FREE_BATTLE)


def _bot(who: str) -> str:
    """Its proper name. One of the user's own is loaded now, so that a fault in it stops nothing half-way."""
    if is_own(who):
        with redirect_stdout(sys.stderr):
            player(SKIRMISH, who, Random(0))
        return who
    try:
        return find(who, {name: name for name in SKIRMISH.bots}, "bot")
    except BadInput as error:
        raise BadInput(error.cause, f"{error.fix} Name one of your own as package.module:Class.") from None


def _changed(version: Version, given: Sequence[str], option: str) -> Version:
    found = {}
    for name, text in setting_up.pairs(given, option, "Autons=8").items():
        switched = key(text) in _SWITCHES and dials.dial_named(version.setup, name).kind == "rule"
        try:
            found[name] = _SWITCHES[key(text)] if switched else int(text.rstrip('"+'))
        except ValueError:
            raise BadInput(f"{quoted(text)} is not a whole number.", f"Write it as in {option} Autons=8.") from None
    return studies.changed(version, found)
