"""Answers that need no campaign: odds, and reading and writing sheets."""

from typing import Any

from pydantic import BaseModel, ValidationError

from timescoop.campaign.sheets import CheckQuery, ReadQuery, SheetWritten, problems
from timescoop.engine.content import faults, read_kind, validate
from timescoop.engine.errors import BadInput, Refusal
from timescoop.engine.game import Json
from timescoop.engine.names import find
from timescoop.engine.odds import Chance
from timescoop.timelord import sheet_files
from timescoop.timelord.duel import Duel
from timescoop.timelord.library import Library
from timescoop.timelord.page import desk_shapes as shapes
from timescoop.timelord.page.figures import attack_lines, figures
from timescoop.timelord.page.shapes import Odds
from timescoop.timelord.rules.defence import aims
from timescoop.timelord.rules.difference import chance_of, difficulty_word
from timescoop.timelord.schema.sheet import Sheet

SCHEMAS: tuple[Any, ...] = (shapes.DeskQuery, shapes.DeskAnswer)


def calculate(library: Library, query: Json) -> BaseModel:
    asked: shapes.DeskQuery = read_kind(shapes.DeskQuery, query, "query")
    match asked:
        case ReadQuery():
            return _read(asked)
        case shapes.WriteQuery(sheet=raw):
            sheet = validate(Sheet, raw, "The sheet")
            return SheetWritten(name=sheet_files.file_name(sheet), text=sheet_files.write_sheet(sheet))
        case CheckQuery(sheet=raw):
            return _check(raw)
        case shapes.ChartQuery():
            chances = [
                [Chance.of(chance_of(ability, difficulty)) for difficulty in shapes.USUAL] for ability in shapes.USUAL
            ]
            return shapes.OddsChart(chances=chances, labels=list(map(difficulty_word, shapes.USUAL)))
        case shapes.AttackQuery():
            return _attack(library, asked)


def _attack(library: Library, query: shapes.AttackQuery) -> shapes.AttackOdds:
    """What the rules forbid is an answer too, so that the page can go on offering the other choices."""
    attacker, target = _sheet(library, query.attacker, "The attacker"), _sheet(library, query.target, "The target")
    uses = attack_lines(attacker)
    use = query.use or (uses[0].use if uses else "")
    choices = shapes.AttackOdds(use=use, uses=uses, aims=list(aims(target)), odds=[], workings=[], refusal=None)
    try:
        duel = Duel(attacker, target, query.use, query.range, query.defence, query.aim)
    except Refusal as error:
        return choices.model_copy(update={"refusal": str(error)})
    odds = [Odds(of=name, chance=Chance.of(chance)) for name, chance in duel.chances().items()]
    return choices.model_copy(update={"use": duel.use.id, "odds": odds, "workings": duel.workings()})


def _sheet(library: Library, given: str | Json, whose: str) -> Sheet:
    return (
        find(given, library.cast, "character") if isinstance(given, str) else validate(Sheet, given, f"{whose}'s sheet")
    )


def _read(query: ReadQuery) -> shapes.SheetsRead:
    saved, name = query.file()
    try:
        sheets = sheet_files.read_sheets(saved, name)
    except BadInput as error:
        return shapes.SheetsRead(sheets=[], refusal=str(error))
    return shapes.SheetsRead(sheets=list(sheets), refusal=None)


def _check(raw: Json) -> shapes.SheetChecked:
    try:
        sheet = Sheet.model_validate(raw)
    except ValidationError as error:
        return shapes.SheetChecked(sheet=None, figures=None, problems=problems(faults(error.errors())))
    return shapes.SheetChecked(sheet=sheet, figures=figures(sheet), problems=[])
