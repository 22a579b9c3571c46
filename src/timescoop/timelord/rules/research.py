"""Work that takes a number of successes, at one try a research turn (TL-RESEARCH-work)."""

from dataclasses import replace

from timescoop.engine.altering import secretly
from timescoop.engine.errors import IllegalMove, Refusal
from timescoop.engine.events import Event
from timescoop.engine.requests import Rule
from timescoop.timelord import moves
from timescoop.timelord.rules import abilities
from timescoop.timelord.rules.difference import Sum, beat, difficulty_of, hopeless
from timescoop.timelord.rules.health import need_awake
from timescoop.timelord.rules.sight import about
from timescoop.timelord.state import Character, State, Work
from timescoop.timelord.times import time_of


def total_for(state: State, worker: Character, move: moves.Research) -> Sum:
    need_awake(worker)
    total = abilities.total(state, worker, move.ability, supplied=True)
    if hopeless(total.total, move.difficulty):
        cause = f"With {total}, {worker.name} could never beat difficulty {move.difficulty}."
        raise IllegalMove("TL-RESEARCH-work", cause, "Lower it, or give the work to someone else.")
    return total


def assign(state: State, seat: str, move: moves.Research) -> Rule[None]:
    """Set someone to work, or stop them."""
    worker = state.character(move.who)
    if move.name is None:
        worker.work, text = None, f"{worker.name} stops work."
    else:
        total_for(state, worker, move)
        ability, _ = abilities.ability_named(move.ability, list(state.characters.values()))
        worker.work, worker.resting = Work(move.name, ability, move.difficulty, move.needs), False
        text = f"{worker.name} sets to work on {move.name}."
    yield Event("TL-RESEARCH-work", text, seen_by=None if worker.player else ())


def is_working(character: Character) -> bool:
    return character.work is not None and not (character.out or character.resting)


def work_on(state: State, character: Character, work: Work) -> Rule[None]:
    """One research turn's try."""
    try:
        ability = abilities.total(state, character, work.ability, supplied=True)
    except Refusal:
        ability = Sum((0, work.ability, "TL-ABILITY-total"))
    if hopeless(ability.total, work.difficulty):
        character.work = None
        yield about(state, character, "TL-RESEARCH-work", f"{character.name} can get no further with {work.name}.")
        return
    why, words = f"{character.name} works on {work.name}", ("progress", "no progress")
    tries = beat(ability, difficulty_of(work.difficulty), "TL-RESEARCH-work", why, words)
    # What the referee's characters are working on is the referee's business.
    if (yield from (tries if character.player else secretly(tries))):
        character.work = work = replace(work, has=work.has + 1)
    if work.has >= work.needs:
        character.work = None
        done = f"{time_of(state.clock)}: {character.name} has finished {work.name}."
        yield Event("TL-RESEARCH-work", done, {"kind": "reveal"}, seen_by=None if character.player else ())
