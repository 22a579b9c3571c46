"""First Aid, Medicine and antidotes (TL-RULING-25)."""

from dataclasses import replace

from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import REFEREE
from timescoop.engine.requests import Rule
from timescoop.timelord import moves, times
from timescoop.timelord.rules import abilities, clock
from timescoop.timelord.rules.health import heal, wounds_of
from timescoop.timelord.rules.sight import about, is_seen
from timescoop.timelord.state import Called, Character, Sequel, State

SKILLS: dict[moves.Treatment, str] = {"first-aid": "First Aid", "medicine": "Medicine", "antidote": "Medicine"}


def check(state: State, seat: str, healer: Character, patient: Character, move: moves.Treat) -> None:
    if seat != REFEREE and (move.supplied or move.how == "antidote"):
        raise IllegalMove("TL-POISON-antidote", "Only the referee can say what is to hand.", "Ask the referee.")
    if patient.dead or patient.regenerating:
        raise IllegalMove("TL-HEALTH-final", f"{patient.name} is past any help.", "Tend someone else.")
    if healer.scene != patient.scene:
        raise IllegalMove("TL-HEAL-first-aid", f"{healer.name} is not with {patient.name}.", "Bring them together.")
    if move.how != "first-aid" and not healer.sheet.special("Medicine"):
        raise IllegalMove("TL-HEAL-medicine", f"{healer.name} does not have Medicine.", "Try First Aid instead.")
    if move.how == "antidote":
        if not patient.poisons:
            raise IllegalMove("TL-POISON-antidote", f"{patient.name} is not poisoned.", "Tend the Wounds instead.")
        return
    _check_time(state, patient, SKILLS[move.how])
    if move.how == "first-aid":
        _check_first_aid(healer, patient, supplied=move.supplied)
    else:
        _check_medicine(state, healer, patient, supplied=move.supplied)


def _check_time(state: State, patient: Character, skill: str) -> None:
    clock.need_peace(state, f"{skill} takes a research turn, and")
    if not patient.wounds:
        raise IllegalMove("TL-HEAL-floor", f"{patient.name} has no Wounds.", "Tend someone else.")
    if choking := next((each for each in state.here() if each.airless is not None and is_seen(state, each)), None):
        raise IllegalMove(
            "TL-AIR-test", f"{choking.name} has no air, and {skill} takes 15 minutes.", "See to that first."
        )
    if any(call.ability == skill and call.sequel and call.sequel.subject == patient.id for call in _under_way(state)):
        raise IllegalMove("TL-HEAL-first-aid-once", f"{patient.name} is already being given {skill}.", "Roll for that.")


def _check_first_aid(healer: Character, patient: Character, *, supplied: bool) -> None:
    rule = "TL-HEAL-first-aid-once"
    if patient.aided:
        raise IllegalMove(rule, f"{patient.name} has had First Aid for these Wounds.", "Medicine or rest will help.")
    if not supplied and "bandages" not in (*healer.sheet.kit, *patient.sheet.kit):
        raise IllegalMove(rule, f"{healer.name} has no bandages.", "The referee can say that some are to hand.")


def _check_medicine(state: State, healer: Character, patient: Character, *, supplied: bool) -> None:
    if patient.medicine_at is not None and (left := patient.medicine_at + times.A_DAY - state.clock) > 0:
        cause = f"{patient.name} was given Medicine less than a day ago."
        raise IllegalMove("TL-HEAL-medicine-daily", cause, f"Wait for {times.span(left)}.")
    if not supplied and "drugs" not in healer.sheet.kit:
        cause = f"{healer.name} does not have the right drugs."
        raise IllegalMove("TL-HEAL-medicine", cause, "The referee can say that some are to hand.")


def call(state: State, healer: Character, patient: Character, how: moves.Treatment) -> Called:
    skill = SKILLS[how]
    total = abilities.total(state, healer, skill)
    sequel = Sequel("first-aid" if how == "first-aid" else "medicine", patient.id)
    return Called(skill, total.terms, wounds_of(patient).terms, f"on {patient.name}", sequel=sequel)


def is_treatment(called: Called) -> bool:
    return called.sequel is not None and called.sequel.kind in SKILLS


def _under_way(state: State) -> list[Called]:
    return [each for each in state.calls.values() if is_treatment(each) and not each.done]


def finish(state: State, healer: Character, sequel: Sequel, success: bool) -> Rule[None]:
    """Treatments that were begun together share their research turn."""
    patient = state.characters[sequel.subject]
    if sequel.kind == "first-aid":
        patient.aided = True
    else:
        patient.medicine_at = state.clock
    if patient.bleeding is not None:
        patient.bleeding = None
        yield about(state, patient, "TL-HEAL-bandage", f"{patient.name} is bandaged, and stops bleeding.", "heal")
    if success:
        skill = SKILLS["first-aid" if sequel.kind == "first-aid" else "medicine"]
        yield from heal(state, patient, healer.sheet.special(skill), f"TL-HEAL-{sequel.kind}")
    if not _under_way(state):
        yield from clock.pass_time(state, 1)


def give_antidote(state: State, healer: Character, patient: Character) -> Rule[None]:
    secret = all(each.secret for each in patient.poisons) or not is_seen(state, healer)
    patient.poisons = ()
    line = about(state, patient, "TL-POISON-antidote", f"{healer.name} gives {patient.name} the antidote.", "heal")
    yield replace(line, seen_by=()) if secret else line
