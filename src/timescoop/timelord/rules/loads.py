"""Ammunition, reloading, and weapons that are lost."""

from dataclasses import replace
from math import ceil

from timescoop.engine.names import plural, uncapital
from timescoop.timelord.rules.arms import Use, is_natural
from timescoop.timelord.schema.gear import Weapon
from timescoop.timelord.state import Character, Load

_FULL = Load()


def load_of(character: Character, weapon: Weapon) -> Load:
    return character.loads.get(weapon.name, _FULL)


def set_load(character: Character, weapon: Weapon, load: Load) -> None:
    character.loads[weapon.name] = load
    if load == _FULL:
        del character.loads[weapon.name]


def unready(character: Character, use: Use) -> str | None:
    """Why a weapon cannot be used in this way just now."""
    weapon, load = use.weapon, load_of(character, use.weapon)
    if load.lost:
        return f"is {load.lost}" if load.lost == "broken" else f"has been {load.lost}"
    left = weapon.shots - load.spent
    if not (weapon.shots and use.shots) or left >= use.shots:
        return None
    if left > 0:
        return f"has only {plural(left, 'shot')} left, and a burst takes {use.shots}"
    return "is not loaded" if reloads(weapon) else "is used up"


def spend(character: Character, use: Use) -> None:
    load = load_of(character, use.weapon)
    if use.mode == "throw":
        set_load(character, use.weapon, replace(load, lost="thrown"))
    elif use.weapon.shots and use.shots:
        character.loads[use.weapon.name] = Load(load.spent + use.shots, 0, load.swaps)


def reloads(weapon: Weapon) -> bool:
    return bool(weapon.shots and (weapon.reload or weapon.magazine))


def can_reload(character: Character, weapon: Weapon) -> bool:
    load = load_of(character, weapon)
    return reloads(weapon) and load.spent > 0 and not load.lost


def actions_to_reload(character: Character, weapon: Weapon) -> int:
    """TL-RELOAD-magazine: a spare goes in at once, and refilling takes 2 actions for each 6 shots (TL-RULING-23)."""
    if not weapon.magazine:
        return weapon.reload
    has_spare = load_of(character, weapon).swaps < weapon.spares
    return max(1, weapon.reload) if has_spare else 2 * ceil(weapon.shots / 6)


def reload(character: Character, weapon: Weapon) -> tuple[str, str]:
    """Spend one action on it. Gives the rule, and what came of it."""
    load, actions = load_of(character, weapon), actions_to_reload(character, weapon)
    rule, name, to_go = _reloading_rule(weapon), uncapital(weapon.name), actions - load.loading - 1
    if to_go > 0:
        set_load(character, weapon, replace(load, loading=load.loading + 1))
        return rule, f"{character.name} goes on loading the {name}: {plural(to_go, 'action')} to go."
    set_load(character, weapon, Load(swaps=min(weapon.spares, load.swaps + 1)))
    return rule, f"{character.name} has loaded the {name}."


def _reloading_rule(weapon: Weapon) -> str:
    if weapon.magazine:
        return "TL-RELOAD-magazine"
    if weapon.kind == "bow":
        return "TL-RELOAD-bow"
    return "TL-RELOAD-breech" if weapon.reload == 1 else "TL-RELOAD-muzzle"


def in_hand(character: Character) -> list[Weapon]:
    """The weapons that could be knocked away or broken."""
    held = (each for each in character.sheet.weapons if not is_natural(each))
    return [each for each in held if not load_of(character, each).lost]


def tidy_up(character: Character) -> None:
    """Between fights, guns are loaded and what was thrown is fetched."""
    for weapon in character.sheet.weapons:
        load = load_of(character, weapon)
        if load.lost in (None, "thrown") and weapon.kind != "grenade":
            set_load(character, weapon, _FULL)


def standing(character: Character, weapon: Weapon) -> str:
    """A few words on a weapon, if there is anything to say."""
    load = load_of(character, weapon)
    left, spares = max(0, weapon.shots - load.spent), max(0, weapon.spares - load.swaps)
    if load.lost or not weapon.shots:
        return load.lost or ""
    if not reloads(weapon):
        return f"{left} left"
    loaded = "loaded" if left else "not loaded"
    shots = f"{left} of {weapon.shots} shots" if weapon.shots > 1 else loaded
    return f"{shots}, {plural(spares, 'spare magazine')}" if spares else shots
