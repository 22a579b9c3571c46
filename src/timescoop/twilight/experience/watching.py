"""Learning by watching someone succeed (TW-RULING-34)."""

from dataclasses import replace

from timescoop.engine.errors import IllegalMove
from timescoop.engine.names import listed, one_of
from timescoop.engine.requests import Rule
from timescoop.twilight import moves
from timescoop.twilight.experience.ledger import earn
from timescoop.twilight.skills import Skill, cascade_of
from timescoop.twilight.state import Called, Character, State


def shown_skills(performer: Character, call: Called) -> list[str]:
    """Those that a roll could teach. Attributes teach nothing, and nor does what is easy or routine (TW-XP-trivial)."""
    if not (call.result and call.result.passed) or call.trial.trivial:
        return []
    return [skill for skill in call.trial.skills(call.result) if skill in performer.sheet.skills]


def hindrance(performer: Character, watcher: Character, skill: str) -> str | None:
    """Why the watcher would learn nothing."""
    theirs, mine = performer.sheet.skills.get(skill, 0), watcher.sheet.skills.get(skill, 0)
    if watcher is performer or not watcher.party:
        return f"{watcher.name} is not someone else in the party."
    if not theirs or theirs < 2 * mine:
        # TW-WATCH-ratio
        return f"{performer.name}'s {skill} {theirs} is not twice {watcher.name}'s {mine}."
    return None


def hindrance_at(call: Called, performer: Character, watcher: Character, skill: str) -> str | None:
    if watcher.id in (*call.watchers, *(each.who for each in call.rewards)) and watcher is not performer:
        return f"{watcher.name} has already learnt from that roll."
    return hindrance(performer, watcher, skill)


def described(state: State, skill: str) -> Skill:
    return state.book.assets.skills[cascade_of(skill)]


def watch(state: State, seat: str, move: moves.Watch) -> Rule[None]:
    performer, watchers = state.character(move.who), state.several(move.watchers)
    calls = state.secret_calls if move.secret else state.calls
    skills = shown_skills(performer, calls[performer.id]) if performer.id in calls else []
    if not skills:
        cause = f"{performer.name}'s last roll was not a success that anyone could learn from."
        raise IllegalMove("TW-WATCH-gain", cause, "It must use a skill, and be neither easy nor routine.")
    if move.skill is None and len(skills) > 1:
        raise IllegalMove("TW-WATCH-gain", f"That task used {listed(skills)}.", "Say which was watched.")
    skill = one_of(state.book.assets.skill(move.skill or skills[0]), skills, "skill in that task")
    call, kind = calls[performer.id], described(state, skill)
    # TW-WATCH-example: what is learnt by example needs no help from whoever does it.
    if not (move.close and (move.willing or kind.by_example)):
        raise IllegalMove("TW-WATCH-consent", "A watcher must be close by, and welcome.", "Try again another time.")
    if why := next(filter(None, (hindrance_at(call, performer, each, skill) for each in watchers)), None):
        raise IllegalMove("TW-WATCH-ratio", why, "Leave them out.")
    rule = "TW-WATCH-example" if kind.by_example else "TW-WATCH-gain"
    calls[performer.id] = replace(call, watchers=(*call.watchers, *(each.id for each in watchers)))
    for each in watchers:
        earn(state, each, 1, skill, f"Watched {performer.name}", rule, secret=move.secret)
        yield each.note(
            rule, f"{each.name} watches {performer.name}, and gains 1 point in {skill}.", secret=move.secret
        )
    if kind.complicated:
        text = f"{kind.name} is complicated, so explaining it makes the job take longer."
        yield watchers[0].note("TW-WATCH-slower", text, secret=move.secret)
