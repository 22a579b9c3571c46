"""Answers to the page's questions about a campaign, from one seat's view."""

from collections.abc import Iterator

from pydantic import BaseModel

from timescoop.engine.content import read_kind, write_kind
from timescoop.engine.errors import IllegalMove, NotYourTurn, Refusal
from timescoop.engine.estimates import Estimate
from timescoop.engine.events import REFEREE
from timescoop.engine.game import Json
from timescoop.engine.odds import Chance
from timescoop.timelord import danger, moves
from timescoop.timelord.page import drafting, forecasts
from timescoop.timelord.page import questions as q
from timescoop.timelord.page.desk_shapes import USUAL
from timescoop.timelord.page.shapes import Offer
from timescoop.timelord.rules import abilities, calls, movement, referee, treatment
from timescoop.timelord.rules.difference import chance_of, difficulty_word
from timescoop.timelord.rules.ground import ground
from timescoop.timelord.rules.sight import known_ground
from timescoop.timelord.schema.fields import COMMON
from timescoop.timelord.secrets import is_open
from timescoop.timelord.state import Character, State

# When each special ability counts, where that is not plain.
_WHEN = {
    "Contortionism": "to squeeze through",
    "Gymnastics": "for leaps and tumbles",
    "Independent Spirit": "against persuasion",
    "Indomitable Will": "against hypnotism and mind probes",
    "Iron Constitution": "against fatigue and harsh air",
    "Keen Sight": "except in total darkness",
    "Lockpicking": "needs a tool",
    "Pain Resistance": "against torture",
    "Resourceful Pockets": "say what is sought as the reason",
    "Strong Passion": "only while its object is in danger",
}


def answer(state: State, seat: str, given: Json) -> BaseModel:
    query: q.Query = read_kind(q.Query, given, "question")
    if isinstance(query, q.PlanQuery):
        return drafting.draft(state, seat, query)
    if isinstance(query, q.ReachQuery):
        return _reach(state, seat, state.character(query.who))
    if isinstance(query, q.TreatQuery):
        return q.Treatments(offers=list(_treatments(state, seat, query)))
    if seat != REFEREE:
        raise NotYourTurn("Only the referee can ask that.", "Ask the referee.")
    if isinstance(query, q.ForecastQuery):
        return q.Forecast(prospects=forecasts.forecast(state, query.move))
    return _chart(state, query) if isinstance(query, q.CallQuery) else _danger(state, query)


def _chart(state: State, query: q.CallQuery) -> q.CallChart:
    """The common abilities, and then each special one that any of them has."""
    called = state.several(query.who)
    specials = [each for character in called for each in character.sheet.specials if each.name not in abilities.PASSIVE]
    rows = [_row(state, query, called, ability, None, "") for ability in COMMON]
    other = [abilities.ability_named(query.other, called)] if query.other else []
    for name, parent in dict([*other, *sorted((each.name, each.parent) for each in specials)]).items():
        subjects = ", ".join(dict.fromkeys(each.subject for each in specials if each.name == name and each.subject))
        rows.append(_row(state, query, called, name, parent, _WHEN.get(name, subjects)))
    return q.CallChart(rows=rows, labels=[difficulty_word(each) for each in USUAL])


def _row(
    state: State, query: q.CallQuery, called: list[Character], ability: str, parent: str | None, note: str
) -> q.CallRow:
    able, refusal = {}, None
    for each in called:
        try:
            able[each.id] = calls.sides(state, each, query, ability)
        except IllegalMove as error:
            refusal = refusal or str(error)
    cells = [
        q.CallCell(
            difficulty=difficulty,
            chances=[
                Chance.of(chance_of(mine.total, difficulty + (theirs.total if theirs else 0)))
                for mine, theirs in able.values()
            ],
        )
        for difficulty in ([0] if query.against else USUAL)
    ]
    if query.against and able:
        note = f"against {next(theirs.parts for _, theirs in able.values() if theirs)}"
    totals = [mine.total for mine, _ in able.values()]
    return q.CallRow(
        ability=ability,
        parent=parent,
        note=note,
        who=list(able),
        totals=totals,
        cells=cells,
        refusal=None if able else refusal,
    )


def _reach(state: State, seat: str, mover: Character) -> q.Reach:
    if mover.scene != state.scene:
        return q.Reach(ways=[])
    ranges, ways = ground(state).ranges(mover.area), []
    routes = known_ground(state, mover).routes(mover, mover.area) if seat == REFEREE or is_open(mover) else {}
    for area in ground(state).areas:
        cost, route = routes.get(area, (None, ()))
        free = cost is not None and movement.is_free(state, mover, cost, route)
        dash = None if cost is None or free else Chance.of(chance_of(movement.pace(state, mover, route).total, cost))
        ways.append(q.Way(area=area, range=ranges.get(area), cost=cost, free=free, chance=dash))
    return q.Reach(ways=ways)


def _treatments(state: State, seat: str, query: q.TreatQuery) -> Iterator[Offer]:
    """The best healers first. Medicine and antidotes are offered only by those with Medicine."""
    patient = state.character(query.patient)
    healers = [
        each
        for each in state.characters.values()
        if each.scene == patient.scene and not each.out
        if seat in (REFEREE, each.player) and each.side in (patient.side, "party")
    ]
    for how, skill in treatment.SKILLS.items():
        if how == "antidote" and not (patient.poisons and seat == REFEREE):
            continue
        for healer in sorted(healers, key=lambda each: -each.sheet.special(skill)):
            if how == "first-aid" or healer.sheet.special(skill):
                move = moves.Treat(who=healer.id, patient=patient.id, how=how, supplied=query.supplied)
                yield _treatment(state, seat, move)


def _treatment(state: State, seat: str, move: moves.Treat) -> Offer:
    healer, patient, skill = state.characters[move.who], state.characters[move.patient], treatment.SKILLS[move.how]
    what, chance = "bandages only", None
    if move.how == "antidote":
        what = "the antidote"
    elif heals := healer.sheet.special(skill):
        what = f"{skill}, to heal {heals}"
        chance = Chance.of(chance_of(abilities.total(state, healer, skill).total, patient.wounds))
    label = f"{healer.name}: {what}"
    return Offer(label=label, move=write_kind(move), chance=chance, refusal=_refusal(state, seat, move))


def _refusal(state: State, seat: str, move: moves.AnyMove) -> str | None:
    try:
        referee.THE_REFEREE.rehearse(state, seat, move)
    except Refusal as refusal:
        return str(refusal)
    return None


def _danger(state: State, query: q.DangerQuery) -> q.Danger:
    dodging, without = ({each.id for each in state.several(ids)} for ids in (query.dodging, query.without))
    start = danger.arena(state, without)
    tally = danger.measure(start, query.fights, dodging)

    def share(count: int) -> Estimate:
        return Estimate.of(count, tally.fights)

    return q.Danger(
        fights=tally.fights,
        turns=tally.turns / tally.fights,
        tactics=list(danger.STATED),
        endings=[q.Ending(side=side, chance=share(count)) for side, count in tally.endings.most_common()],
        risks=[
            q.Risk(
                id=id,
                wounded=share(tally.wounded[id]),
                knocked_out=share(tally.knocked_out[id]),
                killed=share(tally.killed[id]),
            )
            for id in start.characters
        ],
    )
