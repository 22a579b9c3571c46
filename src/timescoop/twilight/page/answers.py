"""Answers to the page's questions about a campaign, from one seat's view."""

from collections import Counter

from pydantic import BaseModel

from timescoop.campaign.sheets import SheetWritten
from timescoop.engine.content import read_kind
from timescoop.engine.errors import Refusal
from timescoop.engine.game import Json
from timescoop.engine.names import plural, slug
from timescoop.engine.odds import Chance
from timescoop.twilight import moves
from timescoop.twilight.experience import awards, teaching
from timescoop.twilight.experience.ledger import as_filed
from timescoop.twilight.files import spreadsheets, toml
from timescoop.twilight.page import desk
from timescoop.twilight.page import questions as q
from timescoop.twilight.page.figures import contest_view, prospect
from timescoop.twilight.page.shapes import Watcher
from timescoop.twilight.page.shop import shop
from timescoop.twilight.rules import calls, matches
from timescoop.twilight.state import State, Tick


def answer(state: State, asked: Json) -> BaseModel:
    query: q.Query = read_kind(q.Query, asked, "query")
    match query:
        case q.RankQuery():
            return _ranking(state, query)
        case moves.Match():
            return contest_view(matches.arranged(state, query))
        case moves.Scout():
            expert, call = calls.scouting(state, query)
            return q.Scouting(
                who=expert.id, prospect=prospect(call.trial), learners=[each.who for each in call.rewards]
            )
        case moves.Teach():
            return _class(state, query)
        case moves.EndEvening():
            return q.Proposals(proposals=[_proposal(state, each) for each in awards.proposed(state)])
        case q.ShopQuery():
            return shop(state, query)
        case q.LedgerQuery(who=who):
            return _ledger(state, who)
        case q.WriteQuery():
            return _written(state, query)
    return desk.answer(state.book, state.house, query)


def _ranking(state: State, query: q.RankQuery) -> q.Ranking:
    reckoning, opponent = calls.reckoning(state, query), calls.opponent_in(state, query)
    ranked = [each for each in state.characters.values() if (each.party or query.others) and each is not opponent]
    trials = sorted(
        ((each.id, reckoning.trial(each.sheet, each.jammed)) for each in ranked), key=lambda pair: pair[1].rank
    )
    return q.Ranking(rows=[q.Ranked(who=id, prospect=prospect(trial)) for id, trial in trials])


def _class(state: State, query: moves.Teach) -> q.ClassPlan:
    teacher, subject = state.character(query.who), state.book.assets.skill(query.subject or teaching.INSTRUCTION)
    students = [
        Watcher(who=each.id, hindrance=teaching.hindrance(teacher, each, subject))
        for each in state.party()
        if each is not teacher
    ]
    chance = Chance.of(teaching.trial_of(state, teacher, subject).chances().success)
    try:
        points = teaching.planned(state, teacher, subject, state.several(query.students)).points
    except Refusal as refusal:
        return q.ClassPlan(students=students, chance=chance, points=None, refusal=str(refusal))
    return q.ClassPlan(students=students, chance=chance, points=points, refusal=None)


def _proposal(state: State, award: moves.Award) -> q.Proposal:
    character = state.characters[award.who]
    marks = awards.all_marks(character)
    ticks = [
        q.TickLine(skill=skill, why=_use(tick), secret=skill not in character.marks.ticks)
        for skill, tick in marks.ticks.items()
    ]
    return q.Proposal(
        award=award, ticks=ticks, owed=[f"{each.amount} in {each.pool}: {each.why}" for each in marks.owed]
    )


def _use(tick: Tick) -> str:
    rolls = plural(tick.rolls, "roll") if tick.rolls else "no hard roll"
    return f"{rolls}, dangerous" if tick.dangerous else rolls


def _ledger(state: State, who: str) -> q.Ledger:
    balances, lines = Counter[str](), []
    for line in state.character(who).ledger:
        balances[line.pool] += line.amount
        lines.append(q.LedgerLine(**line._asdict(), balance=balances[line.pool]))
    return q.Ledger(lines=lines)


def _written(state: State, query: q.WriteQuery) -> SheetWritten:
    sheets = [as_filed(state, each) for each in state.several(query.who)]
    stem = slug(sheets[0].name if len(sheets) == 1 else state.name)
    name = f"{stem}.{query.format}" if sheets else f"{stem}-book.{query.format}"
    if query.format == "csv":
        return SheetWritten(name=name, text=spreadsheets.write_party(sheets))
    return SheetWritten(
        name=name, text=toml.write_sheets(sheets, state.own if query.book else state.own.used_by(sheets))
    )
