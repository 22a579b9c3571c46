"""A task or a contest: its odds, or a roll."""

import re
from collections.abc import Sequence
from dataclasses import astuple, replace
from fractions import Fraction
from typing import Any

from timescoop.cli.cup import Cup
from timescoop.cli.output import chance_cells, print_chances, print_json, print_table, say
from timescoop.cli.twilight.options import Circumstances
from timescoop.cli.twilight.sheets import read_sheets
from timescoop.engine.altering import with_dice
from timescoop.engine.charts import Chart, percent
from timescoop.engine.content_files import Sources
from timescoop.engine.errors import BadInput
from timescoop.engine.names import capital, quoted
from timescoop.engine.notation import read_singles
from timescoop.engine.run import Run
from timescoop.twilight.api import chart_of
from timescoop.twilight.asking import Asked, Who, house_of
from timescoop.twilight.library import library
from timescoop.twilight.page.figures import contest_view, prospect
from timescoop.twilight.rules import contests
from timescoop.twilight.rules.checks import SIDES
from timescoop.twilight.rules.contests import Contest
from timescoop.twilight.rules.trials import undergo
from timescoop.twilight.sheet import Sheet

_TERMS = ("conditions", "lacking", "difficulty", "shift", "using", "language", "weapon", "shots", "catastrophe")


class Trying:
    def __init__(self, content: Sources, task: str, given: Circumstances) -> None:
        known, sheets = library(content), list[Sheet]()
        for each in given.characters or ():
            read = read_sheets(known, each)
            known = replace(known, book=known.book.adding(read.additions))
            sheets += read.sheets
        terms = {"task": task} | {name: value for name in _TERMS if (value := getattr(given, name)) is not None}
        terms |= {"against": _level_or_name(given.against)} if given.against else {}
        self.asked = Asked(known, house_of(given.house_rules or ()), terms)
        if given.assets and given.characters:
            raise BadInput("Levels come from --asset or from --character, not both.", "Leave one out.")
        self.who: Sequence[Who] = sheets or [_levels(given.assets or ())]
        entrants = [*self.who, *map(_level_or_name, given.versus or ())]
        self.contest = self.asked.contest(entrants, race=given.race) if given.versus or given.race else None

    def odds(self, *, as_json: bool) -> None:
        if self.contest:
            _show_contest(self.contest, as_json=as_json)
        elif self.who[1:]:
            self._rank([each for each in self.who if isinstance(each, Sheet)], as_json=as_json)
        elif as_json:
            print_json(prospect(self.asked.trial(self.who[0])).model_dump())
        else:
            chart = chart_of(self.asked.trial(self.who[0]))
            _introduce(chart)
            print_chances(chart.rows)

    def _rank(self, sheets: list[Sheet], *, as_json: bool) -> None:
        trials = sorted(((each.name, self.asked.trial(each)) for each in sheets), key=lambda pair: pair[1].rank)
        if as_json:
            print_json([{"name": name, **prospect(trial).model_dump()} for name, trial in trials])
            return
        rows = [(name, *map(percent, astuple(trial.chances())), trial.workings) for name, trial in trials]
        print_table(("Name", "Success", "Outstanding", "Catastrophe", ""), rows, numbers=(1, 2, 3))

    def roll(self, dice: Sequence[str], seed: int | None, *, as_json: bool) -> None:
        cup = Cup([(face,) for each in dice for face in read_singles(each, SIDES)], seed)
        if self.contest:
            _roll_contest(self.contest, cup, as_json=as_json)
            return
        if self.who[1:]:
            raise BadInput("A roll is for one character.", "Name just one, or add --versus or --race for a contest.")
        trial = self.asked.trial(self.who[0])
        run = Run(with_dice(undergo(trial)), cup)
        assert run.result
        result, thrown = run.result
        if as_json:
            found: dict[str, Any] = {
                "target": trial.targets[0],
                "outcome": result.outcome,
                "targets": trial.targets,
                "dice": thrown,
            }
            found |= {"consequences": [each.text for each in trial.consequences(result)]}
            print_json(found | ({"hits": result.hits, "jammed": result.mishap} if trial.shots else {}) | _leavings(cup))
            return
        _introduce(chart_of(trial))
        say(capital(trial.summary(result)), "bold")
        cup.tell(run.events)


def _level_or_name(text: str) -> int | str:
    return int(text) if re.fullmatch(r"\s*-?[0-9]{1,9}\s*", text) else text


def _levels(assets: Sequence[str]) -> dict[str, int]:
    levels: dict[str, int] = {}
    for each in (part for text in assets for part in text.split(",")):
        found = re.fullmatch(r"(.{0,200}?[^\s=:])(?:\s*[=:]\s*|\s+)(-?[0-9]{1,9})", each.strip())
        if found is None:
            raise BadInput(f"{quoted(each)} is not an asset and its level.", "Write it as in --asset mechanic=4.")
        if found[1] in levels:
            raise BadInput(f"{quoted(found[1])} is given twice.", "Leave one out.")
        levels[found[1]] = int(found[2])
    return levels


def _introduce(chart: Chart) -> None:
    say(chart.title, "bold")
    say("\n".join([*chart.notes, ""]))


def _leavings(cup: Cup) -> dict[str, Any]:
    return {"seed": cup.seed, "unused_dice": [face for (face,) in cup.left]}


def _show_contest(contest: Contest, *, as_json: bool) -> None:
    if as_json:
        shown = contest_view(contest)
        entrants = [each.model_dump(include={"name", "target", "chance"}) for each in shown.entrants]
        print_json({"entrants": entrants, "nobody": shown.nobody.model_dump()})
        return
    chances = contests.chances(contest)
    rows = [
        (each.name, each.check.target, *chance_cells(chance))
        for each, chance in zip(contest.entrants, chances, strict=True)
    ]
    nobody = [("Nobody", "", *chance_cells(Fraction(1) - sum(chances)))] * (contest.kind == "compete")
    print_table(("Winner", "Target", "Chance", "Exactly", ""), [*rows, *nobody], numbers=(1, 2, 3))


def _roll_contest(contest: Contest, cup: Cup, *, as_json: bool) -> None:
    run = Run(contests.play(contest), cup)
    assert run.result
    if as_json:
        entrants = [{"name": each.name, "target": each.check.target, "dice": each.dice} for each in run.result.entrants]
        print_json({"winner": run.result.winner and run.result.winner.name, "entrants": entrants} | _leavings(cup))
    else:
        cup.tell(run.events)
