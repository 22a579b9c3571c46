"""Poisons: quick ones fade by the action turn, and slow ones build by the research turn (TL-RULING-27)."""

from dataclasses import replace

from timescoop.engine.altering import secretly
from timescoop.engine.requests import Rule
from timescoop.timelord.rules.defence import constitution, immune
from timescoop.timelord.rules.difference import Sum, beat
from timescoop.timelord.rules.health import fall_down, wound
from timescoop.timelord.rules.sight import about, concerning
from timescoop.timelord.schema.gear import Poison
from timescoop.timelord.state import Character, Poisoning, State

_RULES = {
    "quick": "TL-POISON-quick",
    "slow": "TL-POISON-slow",
    "dosed": "TL-POISON-dosed",
    "infection": "TL-POISON-infection",
}


def resistance(victim: Character, poison: Poison) -> Sum:
    return immune(victim.sheet, constitution(victim.sheet), poison.name, "poison", "poisons")


def dose(state: State, victim: Character, poison: Poison, *, secret: bool = False) -> Rule[None]:
    if victim.dead or victim.regenerating:
        return
    had = next((each for each in victim.poisons if each.poison == poison), Poisoning(poison, secret=secret))
    if poison.pace == "quick":
        # TL-POISON-cap. In a fight, it does not fade until the next turn ends.
        now = replace(had, potency=poison.rating, fresh=bool(state.fight and state.fight.revealed))
    elif poison.pace == "dosed":
        # TL-POISON-dosed
        potency = min(poison.rating, had.potency + 1)
        now = replace(had, potency=potency, peaked=had.peaked or potency == poison.rating, waited=0)
    else:
        now = replace(had, peaked=False)
    victim.poisons = (*(each for each in victim.poisons if each.poison != poison), now)
    line = about(state, victim, _RULES[poison.pace], f"{victim.name} is poisoned: {poison.name}.", "harm")
    yield replace(line, seen_by=()) if now.secret else line
    if poison.pace in ("quick", "dosed"):
        yield from _attack(state, victim, now)


def fade(state: State, victim: Character) -> Rule[None]:
    """TL-POISON-quick, as an action turn ends."""
    for each in victim.poisons:
        if each.poison.pace == "quick":
            potency = each.potency if each.fresh else each.potency - 1
            yield from _step(state, victim, each, replace(each, potency=potency, fresh=False))


def creep(state: State, victim: Character) -> Rule[None]:
    """TL-POISON-slow, as a research turn ends."""
    for each in victim.poisons:
        poison = each.poison
        if not is_creeping(each):
            continue
        # A dose that comes just as a step is due is in time to hold the peak.
        grace = 1 if poison.pace == "dosed" and each.potency == poison.rating else 0
        if each.waited + 1 < poison.every + grace:
            _swap(victim, each, replace(each, waited=each.waited + 1))
            continue
        holds = poison.pace == "infection" and state.house.infection_holds and each.potency == poison.rating
        potency = each.potency - 1 if each.peaked and not holds else min(each.potency + 1, poison.rating)
        now = replace(each, potency=potency, peaked=each.peaked or potency == poison.rating, waited=0)
        yield from _step(state, victim, each, now)


def is_creeping(poisoning: Poisoning) -> bool:
    """Short of its peak, a cumulative poison only waits for the next dose."""
    pace = poisoning.poison.pace
    return pace != "quick" and (pace != "dosed" or poisoning.peaked)


def _step(state: State, victim: Character, was: Poisoning, now: Poisoning) -> Rule[None]:
    _swap(victim, was, now if now.potency else None)
    if not now.potency:
        line = about(
            state, victim, _RULES[was.poison.pace], f"{was.poison.name} has left {victim.name}'s body.", "heal"
        )
        yield replace(line, seen_by=()) if was.secret else line
    elif not was.fresh:
        yield from _attack(state, victim, now)


def _attack(state: State, victim: Character, poisoning: Poisoning) -> Rule[None]:
    poison = poisoning.poison
    potency = Sum((poisoning.potency, "potency", _RULES[poison.pace]))
    why, words = f"{poison.name} works on {victim.name}", ("overcome", "shrugged off")
    attack = beat(potency, resistance(victim, poison), "TL-POISON-attack", why, words)
    if (yield from secretly(attack) if poisoning.secret else concerning(state, victim, attack)):
        _swap(victim, poisoning, replace(poisoning, secret=False))
        yield from wound(state, victim, poisoning.potency, "TL-POISON-attack", lethal=poison.lethal)
        yield from fall_down(state, victim)


def _swap(victim: Character, was: Poisoning, now: Poisoning | None) -> None:
    swapped = (now if each.poison == was.poison else each for each in victim.poisons)
    victim.poisons = tuple(each for each in swapped if each)
