"""A week's class (TW-RULING-33)."""

from dataclasses import replace

from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.names import listed, plural
from timescoop.engine.requests import Rule
from timescoop.twilight import moves
from timescoop.twilight.rules.calls import open_call
from timescoop.twilight.rules.reckoning import Reckoning
from timescoop.twilight.rules.trials import Trial
from timescoop.twilight.state import Called, Character, Class, Reward, State
from timescoop.twilight.terms import Terms

INSTRUCTION = "Instruction"
SMALL_CLASS, LARGE_CLASS = 3, 1


def hindrance(teacher: Character, student: Character, subject: str) -> str | None:
    """Why the student cannot be in the class."""
    theirs, mine = teacher.sheet.skills.get(subject, 0), student.sheet.skills.get(subject, 0)
    if not student.party:
        return f"{student.name} is not in the party."
    return None if mine < theirs else f"{student.name}'s {subject} {mine} is not below {teacher.name}'s {theirs}."


def planned(state: State, teacher: Character, subject: str, students: list[Character]) -> Class:
    skills, size = teacher.sheet.skills, len(students)
    instruction = skills.get(INSTRUCTION, 0)
    if subject not in skills:
        raise IllegalMove("TW-TEACH-knows", f"{teacher.name} does not know {subject}.", "Pick another teacher.")
    if not 0 < size <= instruction:
        cause = f"With Instruction {instruction}, {teacher.name} cannot teach {plural(size, 'student')}."
        raise IllegalMove(
            "TW-TEACH-class-size", cause, f"Take from 1 to {instruction}." if instruction else "Pick another teacher."
        )
    if why := next(filter(None, (hindrance(teacher, each, subject) for each in students)), None):
        raise IllegalMove("TW-TEACH-lower", why, "Leave them out of the class.")
    # TW-RULING-32
    small = 2 * size < (skills[subject] if state.house.class_by_subject else instruction)
    return Class(teacher.name, subject, tuple(each.id for each in students), SMALL_CLASS if small else LARGE_CLASS)


def trial_of(state: State, teacher: Character, subject: str) -> Trial:
    terms = Terms(task=f"Average: {INSTRUCTION}", catastrophe=False)
    trial = Reckoning(state.book, state.house, terms).trial(teacher.sheet)
    return replace(trial, title=f"Teach {subject}", steps=(replace(trial.steps[0], rule="TW-TEACH-task"),))


def teach(state: State, seat: str, move: moves.Teach) -> Rule[None]:
    teacher = state.character(move.who)
    if move.subject is None:
        yield Event("TW-TEACH-time", f"{teacher.name}'s class in {_class_of(state, teacher).subject} is given up.")
        del state.classes[teacher.id]
        return
    if teacher.id in state.classes:
        raise IllegalMove("TW-TEACH-time", f"{teacher.name} already has a class.", "Finish that, or give it up.")
    students = state.several(move.students)
    begun = state.classes[teacher.id] = planned(state, teacher, state.book.assets.skill(move.subject), students)
    text = f"{teacher.name} begins to teach {begun.subject} to {listed(each.name for each in students)}."
    yield Event("TW-TEACH-time", f"{text} It takes one period a day, for {moves.WEEK} days running.")


def _class_of(state: State, teacher: Character) -> Class:
    if teacher.id not in state.classes:
        raise IllegalMove("TW-TEACH-time", f"{teacher.name} has no class.", "Begin one first.")
    return state.classes[teacher.id]


def lesson(state: State, seat: str, move: moves.Lesson) -> Rule[None]:
    teacher = state.character(move.who)
    was = _class_of(state, teacher)
    if move.missed:
        state.classes[teacher.id] = replace(was, days=0)
        yield Event("TW-TEACH-time", f"{teacher.name}'s class misses a day, so its week starts again.")
        return
    # Levels may have changed since it began.
    now = planned(state, teacher, was.subject, state.several(was.students))
    now = state.classes[teacher.id] = replace(now, days=min(moves.WEEK, was.days + move.days))
    yield Event(
        "TW-TEACH-time", f"{teacher.name}'s class in {now.subject} has had {now.days} of its {moves.WEEK} days."
    )
    if now.days == moves.WEEK:
        size = "TW-TEACH-small-class" if now.points == SMALL_CLASS else "TW-TEACH-large-class"
        # TW-TEACH-subject-xp
        rewards = [Reward(id, now.points, now.subject, f"Taught by {teacher.name}", size) for id in now.students]
        rewards.append(Reward(teacher.id, 1, INSTRUCTION, f"Taught {now.subject}", "TW-TEACH-teacher-xp"))
        call = Called(teacher.name, trial_of(state, teacher, now.subject), tuple(rewards), lesson=True)
        yield from open_call(state, teacher, call, "ask")
