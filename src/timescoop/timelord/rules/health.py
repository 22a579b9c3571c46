"""Wounds: taking them, falling, waking, dying and mending."""

from typing import NamedTuple

from timescoop.engine.errors import IllegalMove
from timescoop.engine.names import key, plural
from timescoop.engine.requests import Rule
from timescoop.timelord.library import built_in_library
from timescoop.timelord.rules.defence import Aim, armour, immune, strength, toughness
from timescoop.timelord.rules.difference import Sum, beat, hopeless
from timescoop.timelord.rules.sight import about, concerning
from timescoop.timelord.schema.adventure import House
from timescoop.timelord.schema.gear import Poison
from timescoop.timelord.schema.sheet import MOST_REGENERATIONS, Sheet
from timescoop.timelord.state import Character, Effect, State


class Limits(NamedTuple):
    """TL-HEALTH-bands: the most Wounds that are `light`, and the `most` that can be lived through."""

    light: int
    most: int


def limits(house: House, sheet: Sheet) -> Limits:
    light = sheet.strength + (sheet.special("Iron Constitution") if house.constitution_raises_limits else 0)
    # TL-SPECIAL-cheat-death
    return Limits(light, 2 * (light + sheet.special("Cheat Death")))


def is_serious(state: State, character: Character) -> bool:
    return character.wounds > limits(state.house, character.sheet).light


def need_awake(character: Character) -> None:
    if character.out:
        cause = f"{character.name} is {'dead' if character.dead else 'unconscious'}."
        raise IllegalMove("TL-WOUND-falls", cause, "Pick someone else.")


def land(
    state: State,
    victim: Character,
    wounds: Sum,
    aim: Aim | None = None,
    harm: str = "",
    *,
    poison: Poison | None = None,
    armoured: bool = True,
) -> Rule[tuple[Effect, ...]]:
    """Roll for Wounds that have reached someone: to pierce, and then to overcome. It changes nothing."""
    worn = armour(victim.sheet, aim, harm) if armoured else None
    if worn and not (yield from pierce(victim, wounds, worn)):
        return ()
    # TL-WOUND-record, and TL-WEAPON-zero: even no Wounds at all may overcome.
    wounded = Effect("wounds", victim.id, wounds.total, "", poison)
    if victim.out:
        return (wounded,)
    if state.house.overcome_by_total:
        pending = state.fight.effects if state.fight else []
        earlier = victim.wounds + sum(each.wounds for each in pending if each.who == victim.id)
        wounds = wounds.plus(earlier, "earlier Wounds", "TL-RULING-12")
    resists = toughness(victim.sheet) if worn else immune(victim.sheet, toughness(victim.sheet), harm)
    why, words = f"to overcome {victim.name}", ("overcome", "still standing")
    overcome = yield from beat(wounds, resists, "TL-WOUND-overcome", why, words)
    return (wounded, Effect("overcome", victim.id)) if overcome else (wounded,)


def pierce(victim: Character, wounds: Sum, worn: Sum) -> Rule[bool]:
    return beat(wounds, worn, "TL-WOUND-pierce", f"to pierce {victim.name}'s armour", ("through", "stopped"))


def wound(state: State, victim: Character, wounds: int, rule: str, *, lethal: bool = True) -> Rule[None]:
    """Add to the total. There is no other penalty (TL-WOUND-no-penalty)."""
    if not lethal:
        # TL-POISON-nonlethal
        wounds = max(0, min(wounds, limits(state.house, victim.sheet).most - victim.wounds))
    if not wounds or victim.dead or victim.regenerating:
        return
    victim.wounds += wounds
    # TL-RULING-25: fresh Wounds allow fresh First Aid, and start the bleeding again.
    victim.aided = False
    starts = lethal and victim.bleeding is None and is_serious(state, victim)
    if starts:
        victim.bleeding = 0
    text = f"{victim.name} takes {plural(wounds, 'Wound')}"
    text += f", making {victim.wounds}" if victim.wounds > wounds else ""
    yield about(state, victim, rule, f"{text}{', and is bleeding' if starts else ''}.", "harm")


def fall_down(state: State, victim: Character) -> Rule[None]:
    victim.fell = True
    if not victim.out:
        # TL-RULING-22: a captor lets go.
        victim.out, victim.holding = True, None
        yield about(state, victim, "TL-WOUND-falls", f"{victim.name} falls unconscious.", "harm")


def hurt(state: State, victim: Character, wounds: Sum, harm: str = "", *, armoured: bool = True) -> Rule[None]:
    """Wounds from no attack, which take effect at once."""
    for effect in (yield from concerning(state, victim, land(state, victim, wounds, None, harm, armoured=armoured))):
        if effect.kind == "wounds":
            yield from wound(state, victim, effect.wounds, wounds.terms[0][2])
        else:
            yield from fall_down(state, victim)


def die_of_wounds(state: State, victim: Character) -> Rule[None]:
    """If they are too many, whether overcome or not (TL-RULING-12)."""
    if victim.dead or victim.regenerating or victim.wounds <= limits(state.house, victim.sheet).most:
        return
    victim.out, victim.poisons = True, ()
    victim.bleeding = victim.airless = victim.holding = victim.work = None
    victim.regenerating = will_regenerate(state, victim)
    victim.dead = not victim.regenerating
    if victim.dead:
        yield about(state, victim, "TL-HEALTH-bands", f"{victim.name} is dead.", "gone")
    else:
        yield about(state, victim, "TL-SPECIAL-regenerative-powers", f"{victim.name} begins to regenerate.", "gone")


def will_regenerate(state: State, victim: Character) -> bool:
    used = victim.sheet.regenerations
    able = used is not None and used < MOST_REGENERATIONS and victim.sheet.special("Regenerative Powers") > 0
    return able and state.house.regeneration


def regenerate(state: State, character: Character) -> Rule[None]:
    """The new body has the next sheet, if there is one, and what the old one carried."""
    old = character.sheet
    sheets = [
        *(each.sheet for each in state.characters.values()),
        *state.cast.values(),
        *built_in_library().cast.values(),
    ]
    new = next((each for each in sheets if key(each.name) == key(old.becomes)), old)
    carried = {"weapons": old.weapons, "armour": old.armour, "kit": old.kit, "items": old.items}
    character.sheet = new.but(regenerations=(old.regenerations or 0) + 1, **carried)
    character.wounds, character.out, character.regenerating = 0, False, False
    now = "in a new body, whose sheet is yet to be written" if new is old else f"as {new.name}"
    yield about(state, character, "TL-SPECIAL-regenerative-powers", f"{old.name} wakes {now}.", "reveal")


def recovery(sheet: Sheet) -> Sum:
    return strength(sheet).plus(sheet.special("Quick Recovery"), "Quick Recovery", "TL-SPECIAL-quick-recovery")


def wounds_of(character: Character) -> Sum:
    return Sum((character.wounds, "Wounds", "TL-WOUND-record"))


def may_wake(character: Character) -> bool:
    """Whether a try could succeed."""
    lying = character.out and not (character.dead or character.regenerating)
    return lying and not hopeless(recovery(character.sheet).total, character.wounds)


def wake(state: State, character: Character, rule: str) -> Rule[None]:
    """TL-WAKE-test: the Wounds stay. There is no try in the turn of falling."""
    if may_wake(character) and not character.fell:
        why, words = f"{character.name} tries to wake", ("awake", "still unconscious")
        tries = beat(recovery(character.sheet), wounds_of(character), rule, why, words)
        character.out = not (yield from concerning(state, character, tries))


def heal(state: State, patient: Character, wounds: int, rule: str) -> Rule[None]:
    # TL-HEAL-floor
    healed = min(wounds, patient.wounds)
    if healed:
        patient.wounds -= healed
        if not is_serious(state, patient):
            patient.bleeding = None
        left = f"leaving {patient.wounds}" if patient.wounds else "and is well again"
        yield about(state, patient, rule, f"{patient.name} heals {plural(healed, 'Wound')}, {left}.", "heal")
