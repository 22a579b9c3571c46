"""Decisions and options, in the shapes that a seat is sent."""

from typing import Any

from timescoop.engine.decisions import Decision, Option
from timescoop.engine.match import Match
from timescoop.engine.odds import Chance
from timescoop.tables.shapes import DecisionView, OptionView, QuestionView


def option_view(match: Match[Any], option: Option, chance: Chance | None = None) -> OptionView:
    return OptionView(label=option.label, move=match.write_move(option.move), chance=chance)


def decision_view(match: Match[Any], decision: Decision, options: bool) -> DecisionView:
    question = decision.question
    if question is None:
        listed = [option_view(match, each) for each in decision.options()] if options else []
        return DecisionView(prompt=decision.prompt, options=listed, question=None)
    stake = question.stake
    listed = [
        option_view(match, each, Chance.of(question.outlook(index)) if stake else None)
        for index, each in enumerate(decision.options())
    ]
    asked = QuestionView(
        topic=question.choice.topic,
        rule=question.choice.rule,
        stake=stake.text if stake else None,
        about=stake.about if stake else None,
        harmful=bool(stake and stake.harmful),
    )
    return DecisionView(prompt=decision.prompt, options=listed, question=asked)
