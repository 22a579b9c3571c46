"""Time passing: an action turn is seconds, and a research turn is a quarter of an hour (TL-TURN-kinds)."""

from collections.abc import Collection

from timescoop.engine.altering import rolled_by
from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import REFEREE, Event
from timescoop.engine.names import plural
from timescoop.engine.requests import Rule
from timescoop.timelord.rules import poison, research
from timescoop.timelord.rules.defence import strength
from timescoop.timelord.rules.difference import Sum, beat, hopeless
from timescoop.timelord.rules.hazards import gasp
from timescoop.timelord.rules.health import die_of_wounds, heal, limits, may_wake, recovery, regenerate, wake, wounds_of
from timescoop.timelord.rules.sight import about, concerning
from timescoop.timelord.state import Character, State
from timescoop.timelord.times import A_WEEK, AN_HOUR, span, time_of


def need_peace(state: State, what: str) -> None:
    if state.fight:
        raise IllegalMove("TL-TURN-kinds", f"{what} cannot be done in a fight.", "End the fight first.")


def is_urgent(character: Character) -> bool:
    return character.airless is not None or any(each.poison.pace == "quick" for each in character.poisons)


def end_action_turn(state: State) -> Rule[None]:
    """Quick poison and lack of air go on anywhere, but only those in a fight try to wake this soon."""
    for character in state.characters.values():
        if not (character.wounds or character.out or character.poisons) and character.airless is None:
            continue
        if character.poisons:
            yield from poison.fade(state, character)
        yield from die_of_wounds(state, character)
        if character.airless is not None:
            yield from gasp(state, character)
            yield from die_of_wounds(state, character)
        elif character.out and state.fight and character.scene == state.scene:
            yield from wake(state, character, "TL-WAKE-in-fight")
        character.fell = False


def next_due(state: State, turns: int) -> int:
    """The time at which these turns would stop, which is sooner if a note falls due."""
    dues = (note.due for note in state.notes.values() if note.due is not None and note.due > state.clock)
    return min([state.clock + turns, *dues])


def pass_time(state: State, turns: int, rest: Collection[str] | None = None) -> Rule[None]:
    """With no word on who is to `rest`, those in bed stay there. Nobody is asked to type in days of dice."""
    return rolled_by(REFEREE, _pass_time(state, next_due(state, turns), rest), lot=True)


def _pass_time(state: State, until: int, rest: Collection[str] | None) -> Rule[None]:
    passes = f"Time passes: {span(until - state.clock)}, until {time_of(until)}."
    yield Event("TL-TURN-kinds", passes, {"kind": "turn"})
    while any(map(is_urgent, state.characters.values())):
        yield from end_action_turn(state)
    for character in state.characters.values():
        if rest is not None:
            character.resting = character.id in rest
        if not character.resting:
            character.rested = 0
    changing = list(state.characters.values())
    while state.clock < until and (changing := [each for each in changing if _is_changing(each)]):
        state.clock += 1
        for character in changing:
            yield from _end_research_turn(state, character)
    state.clock = until
    for note in state.notes.values():
        if note.due == until:
            seen_by = None if note.readers == "everyone" else ()
            text = f"It is time: {note.title}. {note.text}".strip()
            yield Event("TL-TURN-kinds", text, {"kind": "reveal"}, seen_by=seen_by)


def _is_changing(character: Character) -> bool:
    if character.dead:
        return False
    mending = character.wounds and (character.resting or _may_repair(character))
    ailing = character.bleeding is not None or any(map(poison.is_creeping, character.poisons))
    return bool(mending or ailing or character.regenerating or may_wake(character) or research.is_working(character))


def _end_research_turn(state: State, character: Character) -> Rule[None]:
    if character.regenerating:
        yield from regenerate(state, character)
        return
    if character.work and research.is_working(character):
        yield from research.work_on(state, character, character.work)
    yield from poison.creep(state, character)
    yield from _bleed(state, character)
    yield from die_of_wounds(state, character)
    if not (character.dead or character.regenerating):
        yield from _mend(state, character)
        # TL-RULING-30
        yield from wake(state, character, "TL-WAKE-after-fight")
    character.fell = False


def _bleed(state: State, character: Character) -> Rule[None]:
    """TL-RULING-24: it never overcomes."""
    if character.bleeding is not None:
        character.bleeding = (character.bleeding + 1) % AN_HOUR
        if character.bleeding == 0:
            character.wounds += 1
            text = f"{time_of(state.clock)}: {character.name} bleeds, and has {plural(character.wounds, 'Wound')}."
            yield about(state, character, "TL-HEALTH-bleed", text, "harm")


def turns_to_live(state: State, character: Character) -> int:
    """For one who goes on bleeding."""
    assert character.bleeding is not None
    return (limits(state.house, character.sheet).most + 1 - character.wounds) * AN_HOUR - character.bleeding


def _mend(state: State, character: Character) -> Rule[None]:
    sheet = character.sheet
    if _may_repair(character):
        why, rule = f"{character.name} repairs the damage", "TL-SPECIAL-regenerative-powers"
        if (yield from concerning(state, character, beat(_repair(character), wounds_of(character), rule, why))):
            yield from heal(state, character, sheet.special("Regenerative Powers"), "TL-RULING-26")
    if character.resting and character.wounds and character.bleeding is None:
        character.rested = (character.rested + 1) % A_WEEK
        if character.rested == 0:
            yield from heal(state, character, recovery(sheet).total, "TL-HEAL-natural")


def _repair(character: Character) -> Sum:
    powers = character.sheet.special("Regenerative Powers")
    return strength(character.sheet).plus(powers, "Regenerative Powers", "TL-SPECIAL-regenerative-powers")


def _may_repair(character: Character) -> bool:
    able = character.wounds > 0 and character.sheet.special("Regenerative Powers") > 0
    return able and not hopeless(_repair(character).total, character.wounds)
