"""The referee's chart: the chance of every roll that some characters could be called on for."""

from timescoop.engine.errors import IllegalMove
from timescoop.engine.odds import Chance
from timescoop.timelord.page import questions as q
from timescoop.timelord.page.desk_shapes import USUAL
from timescoop.timelord.rules import abilities, calls
from timescoop.timelord.rules.difference import chance_of, difficulty_word
from timescoop.timelord.schema.fields import COMMON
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


def chart(state: State, query: q.CallQuery) -> q.CallChart:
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
