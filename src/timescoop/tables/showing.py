"""A table as one seat is told of it."""

from collections.abc import Sequence
from typing import Any
from weakref import WeakKeyDictionary

from pydantic import BaseModel

from timescoop.engine.decisions import Decision, Option
from timescoop.engine.events import REFEREE, SPECTATOR
from timescoop.engine.forms import Form
from timescoop.engine.game import Json
from timescoop.engine.match import Match
from timescoop.engine.odds import Chance
from timescoop.engine.requests import Roll
from timescoop.tables.agreement import voters
from timescoop.tables.position import ANYONE, lines_for
from timescoop.tables.rewinding import undo_point
from timescoop.tables.shapes import DecisionView, Line, OptionView, ProposalView, QuestionView, RollView, Status
from timescoop.tables.table import Table

# What each table last told its seats, and the step and name that this was true of.
_told: WeakKeyDictionary[Table, tuple[tuple[int, str | None], dict[str, Status]]] = WeakKeyDictionary()


def status(table: Table, seat: str, *, options: bool = True) -> Status:
    """Without `options`, only those of a question or a roll are listed, which is much quicker.

    It is then worked out once a step, and all who ask share one object, which they must not change.
    """
    with table.current():
        now = table.number, table.record.name
        if table not in _told or _told[table][0] != now:
            _told[table] = now, {}
        known = _told[table][1]
        brief = known[seat] = known.get(seat) or _brief_status(table, seat)
        if options and brief.decision and not brief.decision.options and (due := table.match.decision(seat)):
            return brief.model_copy(update={"decision": decision_view(table.match, due, options)})
        return brief


def _brief_status(table: Table, seat: str) -> Status:
    match, position, plays = table.match, table.position, seat != SPECTATOR and table.sitter(seat).is_person
    view, decision = match.view(seat), match.decision(seat) if table.is_person(seat) else None
    return Status(
        game=table.game.id,
        contest=table.is_contest,
        name=table.record.name or table.game.headline(view)[0],
        seat=seat,
        seq=table.seq(seat),
        view=table.game.show(view, seat),
        decision=decision_view(match, decision, options=False) if decision else None,
        result=match.result,
        interjections=[option_view(match, each) for each in match.interjections(seat)] if plays else [],
        can_undo=plays and undo_point(table, seat) is not None,
        can_rewind=plays and (ANYONE if seat == REFEREE else seat) in position.last,
        voters=[] if seat == REFEREE else voters(table, [seat]),
        proposal=_proposal(table, seat),
        due=list(table.prompts),
        rolling=None if match.result else _roll_view(match.roll),
        seats=table.seats(),
        topics=list(table.game.topics) if seat in table.game.seats(view) else [],
        asks=table.asks(seat),
        dice=table.sitter(seat).dice,
        request=table.record.request,
        log=lines_for(seat, position.logged),
    )


def log(table: Table, seat: str, after: int = 0, most: int | None = None) -> list[Line]:
    with table.current():
        history = table.history
    return history.lines(seat, after, most)


def explain(table: Table, seat: str, query: Json) -> BaseModel:
    return table.game.explain(_own_copy(table, seat), seat, query)


def forms(table: Table, seat: str) -> Sequence[Form]:
    with table.current():
        table.need_to_play(seat)
    return table.game.forms(_own_copy(table, seat), table.content)


def _own_copy(table: Table, seat: str) -> Any:
    with table.current():
        return table.game.copy(table.match.view(seat))


def _proposal(table: Table, seat: str) -> ProposalView | None:
    proposal = table.position.proposal
    if proposal is None:
        return None
    return ProposalView(
        id=proposal.id,
        by=proposal.by,
        kind=proposal.wish.kind,
        text=proposal.text,
        waiting=voters(table, proposal.agreed),
        line=None if proposal.to is None else table.history.length(seat, proposal.to),
    )


def _roll_view(roll: Roll | None) -> RollView | None:
    return None if roll is None else RollView.model_validate(roll, from_attributes=True)


def option_view(match: Match[Any], option: Option, chance: Chance | None = None) -> OptionView:
    return OptionView(label=option.label, move=match.write_move(option.move), chance=chance)


def decision_view(match: Match[Any], decision: Decision, options: bool) -> DecisionView:
    question = decision.question
    if question is None:
        listed = [option_view(match, each) for each in decision.options()] if options or decision.roll else []
        return DecisionView(prompt=decision.prompt, options=listed, roll=_roll_view(decision.roll))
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
