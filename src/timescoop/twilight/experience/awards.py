"""Ticking the skills that are used, and the awards at the end of an evening."""

from collections.abc import Iterator
from dataclasses import replace

from timescoop.engine.errors import BadInput, IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.names import listed, plural
from timescoop.engine.requests import Rule
from timescoop.twilight import moves
from timescoop.twilight.rules.checks import Result
from timescoop.twilight.rules.trials import Trial
from timescoop.twilight.skills import INITIATIVE
from timescoop.twilight.state import ANY, Character, Line, Marks, State, Tick

# So many rolls in an evening are proposed as an intensive use. The book gives no number.
INTENSIVE = 3


def mark(character: Character, trial: Trial, result: Result, *, secret: bool) -> None:
    """TW-XP-used-skills. An easy or routine task ticks its skills, but counts for no more (TW-XP-trivial)."""
    counts = trial.is_rolled and not trial.trivial
    marks = Marks(
        dict.fromkeys(trial.skills(result), Tick(int(counts), counts and trial.dangerous)),
        fired=trial.worked == "fire" and trial.is_rolled and not trial.routine,
        feat=counts and trial.worked in ("fire", "melee") and result.outcome == "outstanding",
    )
    if secret:
        character.secret_marks += marks
    else:
        character.marks += marks


def tick(state: State, seat: str, move: moves.TickSkill) -> Rule[None]:
    character, skill = state.character(move.who), state.book.assets.skill(move.skill)
    ticks = character.marks.ticks
    if (skill in ticks) == move.on:
        raise IllegalMove("TW-XP-used-skills", f"{skill} is {'already' if move.on else 'not'} ticked.", "Look again.")
    ticks = {**ticks, skill: Tick()} if move.on else {name: each for name, each in ticks.items() if name != skill}
    character.marks = replace(character.marks, ticks=ticks)
    yield character.note(
        "TW-XP-used-skills", f"{character.name}: {skill} is {'ticked' if move.on else 'no longer ticked'}.", "tick"
    )


def all_marks(character: Character) -> Marks:
    return character.marks + character.secret_marks


def deserves_bonus(tick: Tick) -> bool:
    return tick.dangerous or tick.rolls >= INTENSIVE


def proposed(state: State) -> list[moves.Award]:
    """TW-INIT-firefight: a firefight is everyone's, whoever fired."""
    firefight = any(all_marks(each).fired for each in state.characters.values())
    return [
        moves.Award(
            who=each.id,
            base=state.is_present(each),
            skills=tuple(skill for skill, tick in all_marks(each).ticks.items() if deserves_bonus(tick))[:30],
            firefight=firefight and state.is_present(each),
            feat=all_marks(each).feat,
        )
        for each in state.party()
    ]


def _earned(state: State, character: Character, award: moves.Award) -> Iterator[Line]:
    """TW-RULING-29, TW-RULING-31"""
    if not character.party:
        raise IllegalMove("TW-XP-base", f"{character.name} is not in the party.", "Leave them out of the awards.")
    evening = state.evening

    def point(pool: str, why: str, rule: str) -> Line:
        return Line(evening, 1, pool, why, rule, of=evening if pool == ANY else 0)

    if award.base:
        yield point(ANY, "The evening's play", "TW-XP-base")
    for skill in dict.fromkeys(map(state.book.assets.skill, award.skills)):
        if skill not in all_marks(character).ticks:
            raise IllegalMove("TW-XP-skill-bonus", f"{character.name} has not used {skill}.", "Tick it first.")
        # A point tied to a skill at level 0 would stand in for learning it.
        if state.house.per_skill and skill in character.sheet.skills:
            yield point(skill, f"Hard use of {skill}", "TW-XP-per-skill")
        else:
            yield point(ANY, f"Hard use of {skill}", "TW-XP-skill-bonus")
    if award.play:
        yield point(ANY, "Fine play or heroism", "TW-XP-play-bonus")
    # TW-INIT-separate
    if award.firefight:
        yield point(INITIATIVE, "A firefight", "TW-INIT-firefight")
    if award.feat:
        yield point(INITIATIVE, "A fine shot or blow", "TW-INIT-bonus")


def end_evening(state: State, seat: str, move: moves.EndEvening) -> Rule[None]:
    earned: dict[str, list[Line]] = {}
    for award in proposed(state) if move.awards is None else move.awards:
        character = state.character(award.who)
        if character.id in earned:
            raise BadInput(f"{character.name} is in the awards twice.", "Give each character one.")
        earned[character.id] = list(_earned(state, character, award))
    yield Event("TW-XP-base", f"Evening {state.evening} ends.", {"kind": "turn"})
    for each in state.characters.values():
        marks, lines = all_marks(each), [*each.secret_marks.owed, *earned.get(each.id, ())]
        if unseen := [skill for skill in each.secret_marks.ticks if skill not in each.marks.ticks]:
            yield each.note("TW-XP-used-skills", f"{each.name} also used {listed(unseen)}, in secret.")
        if lines:
            yield each.note(
                lines[0].rule, f"{each.name} gains {_total(lines)}: {'; '.join(line.why for line in lines)}."
            )
        each.ledger += tuple(lines)
        each.used, each.veteran = tuple(marks.ticks), True
        each.marks = each.secret_marks = Marks()
    state.evening += 1
    state.calls, state.secret_calls = {}, {}
    state.contest = state.secret_contest = None


def _total(lines: list[Line]) -> str:
    initiative = sum(line.amount for line in lines if line.pool == INITIATIVE)
    counts = ((sum(line.amount for line in lines) - initiative, "point"), (initiative, "Initiative point"))
    return listed(plural(count, noun) for count, noun in counts if count)
