"""A contest at the table, where each player rolls for their own."""

from timescoop.engine.altering import rolled_by, secretly, with_faces
from timescoop.engine.errors import BadInput, IllegalMove
from timescoop.engine.events import REFEREE, Event
from timescoop.engine.names import listed
from timescoop.engine.notation import read_faces
from timescoop.engine.requests import Rule
from timescoop.twilight import moves
from timescoop.twilight.experience import awards
from timescoop.twilight.rules import contests
from timescoop.twilight.rules.calls import reckoning
from timescoop.twilight.rules.checks import SIDES, Result
from timescoop.twilight.rules.contests import Contest, Entrant
from timescoop.twilight.state import State


def arranged(state: State, move: moves.Match) -> Contest:
    reckoned = reckoning(state, move)
    entrants = [
        Entrant(each.name, reckoned.trial(each.sheet, each.jammed), each.id) for each in state.several(move.who)
    ]
    return contests.contest_of(move.contest, [*entrants, *contests.rivals(map(reckoned.bare, move.rivals))])


def start(state: State, seat: str, move: moves.Match) -> Rule[None]:
    contest = arranged(state, move)
    if move.how == "secret":
        state.secret_contest = yield from secretly(contests.play(contest))
        _mark(state, state.secret_contest, secret=True)
        return
    if state.contest and not state.contest.over:
        raise BadInput("Another contest is still being rolled.", "Finish it, or call it off.")
    kind = "race, which one must win" if contest.kind == "race" else "contest, which all may fail"
    text = f"{listed(each.name for each in contest.entrants)} are in a {kind}: {contest.entrants[0].trial.title}."
    yield Event(contests.RULES[contest.kind], text, {"kind": "call"})
    yield from go_on(state, contest, everyone=move.how == "roll")


def contend(state: State, seat: str, move: moves.Contend) -> Rule[None]:
    character, contest = state.character(move.who), state.contest
    due = [index for index in contest.due if contest.entrants[index].who == character.id] if contest else []
    if not (contest and due):
        raise IllegalMove(
            "TW-OPP-compete", f"{character.name} has no roll to make in a contest.", "Wait for the others."
        )
    typed = [] if move.dice is None else [read_faces(move.dice, 1, SIDES)]
    contest = yield from with_faces(typed, contests.roll(contest, due[0]))
    yield from go_on(state, contest)


def go_on(state: State, contest: Contest, *, everyone: bool = False) -> Rule[None]:
    """Whoever is not in the party is rolled for at once."""

    def rolls_now(entrant: Entrant) -> bool:
        character = state.characters.get(entrant.who or "")
        return everyone or character is None or not character.party

    state.contest = yield from rolled_by(REFEREE, contests.play(contest, rolls_now))
    if state.contest.over:
        _mark(state, state.contest, secret=False)


def _mark(state: State, contest: Contest, *, secret: bool) -> None:
    for each in contest.entrants:
        if character := state.characters.get(each.who or ""):
            awards.mark(
                character, each.trial, Result("success" if each is contest.winner else "failure"), secret=secret
            )
