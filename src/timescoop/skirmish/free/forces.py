"""A free choice of forces: reading a written list, and the limits on what a side may hold."""

import re
from collections.abc import Iterable, Sequence

from timescoop.engine.errors import BadInput
from timescoop.engine.names import find, key, quoted
from timescoop.skirmish.catalogue.library import Library
from timescoop.skirmish.free.schema import MOST_A_SIDE, Squad
from timescoop.skirmish.position.battle import BYSTANDER, outfitted
from timescoop.skirmish.position.cards import Card, card_of, kit
from timescoop.skirmish.schema.cast import OptionSpec, ProfileSpec, WeaponSpec
from timescoop.skirmish.schema.fields import MOST_MODELS
from timescoop.skirmish.schema.forces import ForceSpec

EXAMPLES = "Dalek x3, Davros", "Cyberman x6"
_TIMES = r"[x\u00d7*]"
# Before a name, as in "3 Daleks" and "3x Dalek", or after it and before any extras, as in "Dalek x3 + Flyer".
_COUNT = re.compile(rf"^(-?\d+)\s*(?:{_TIMES}\s|[\u00d7*]|\s)|(?:\s{_TIMES}|[\u00d7*])\s*(-?\d+)\s*(?=\+|$)", re.I)


def read_roster(library: Library, text: str) -> list[Squad]:
    """Such as "Davros, 3 Daleks" or "UNIT Soldier x4 + SMG + Grenade"."""
    known = {key(name) for name in (*library.models, *library.vehicles)}
    return [_squad(library, entry, known) for entry in _entries(text, known)]


def read_picks(text: str, labels: Iterable[str]) -> list[str]:
    """The answer to a scenario's choice, written as a roster is: "Rifle x2, SMG x4"."""
    known = set(map(key, labels))
    picks = []
    for entry in _entries(text, known):
        count, name, _ = (1, entry, []) if key(entry) in known else _parts(entry)
        picks += [name] * int(max(0, min(count, MOST_MODELS)))
    return picks


def _entries(text: str, known: set[str]) -> list[str]:
    entries: list[str] = []
    for entry in filter(None, map(str.strip, re.split(r"[,;\n]", text))):
        # Some names have a comma of their own.
        if entries and "+" not in entries[-1] and key(_parts(both := f"{entries[-1]}, {entry}")[1]) in known:
            entries[-1] = both
        else:
            entries.append(entry)
    return entries


def _parts(entry: str) -> tuple[float, str, list[str]]:
    """Its count, name and extras. The count is a float, since `int` refuses thousands of digits."""
    counted = _COUNT.search(entry)
    name, *extras = map(str.strip, _COUNT.sub("", entry, count=1).split("+"))
    count = float(counted[1] or counted[2]) if counted else 1
    return count, name, list(filter(None, extras))


def _squad(library: Library, entry: str, known: set[str]) -> Squad:
    count, name, extras = _parts(entry)
    if not 1 <= count <= MOST_A_SIDE:
        raise BadInput(f"{quoted(entry)} has a count that cannot be fielded.", f"Use from 1 to {MOST_A_SIDE}.")
    singulars = (name, re.sub(r"(?i)s$", "", name), re.sub(r"(?i)men\b", "man", name))
    name, profile = library.model(next((each for each in singulars if key(each) in known), name))
    return Squad(model=name, count=int(count), extras=tuple(_extra(library, profile, each).name for each in extras))


def write_roster(squads: Sequence[Squad]) -> str:
    return ", ".join(map(_written, squads))


def _written(squad: Squad) -> str:
    models = f"{squad.model} x{squad.count}" if squad.count > 1 else squad.model
    return " + ".join([models, *squad.extras])


def extras_for(library: Library, profile: ProfileSpec) -> dict[str, WeaponSpec | OptionSpec]:
    """Its optional weapons and its own options, and then those that any model may take."""
    own: list[WeaponSpec | OptionSpec] = [*(each for each in profile.weapons if each.optional), *profile.options]
    found = {each.name: each for each in own}
    return found | {name: each for name, each in library.options.items() if name not in found and not profile.vehicle}


def _extra(library: Library, profile: ProfileSpec, name: str) -> WeaponSpec | OptionSpec:
    standard = {each.name: each for each in profile.weapons if key(each.name) == key(name)}
    return find(name, standard | extras_for(library, profile), f"{profile.name} weapon or option")


def force_of(library: Library, squad: Squad) -> ForceSpec:
    name, profile = library.model(squad.model)
    extras = list(dict.fromkeys(_extra(library, profile, each) for each in squad.extras))
    return ForceSpec(
        model=name,
        count=squad.count,
        weapons=tuple(each.name for each in extras if isinstance(each, WeaponSpec)),
        options=tuple(each.name for each in extras if isinstance(each, OptionSpec)),
    )


def cards_of(library: Library, squads: Sequence[Squad]) -> list[Card]:
    """One for each model."""
    cards = []
    for force in (force_of(library, squad) for squad in squads):
        profile = outfitted(library.model(force.model)[1], force, tuple(library.options.values()))
        cards += [card_of(profile, kit(profile, force.weapons), force.model)] * force.count
    return cards


def objection(cards: Sequence[Card]) -> tuple[str, str] | None:
    """The cause and the fix, if these cannot be one side. Unique models are checked across all sides, later."""
    if all(card.profile.vehicle or card.tagged(BYSTANDER) for card in cards):
        return "It has nobody to fight for it.", "Add a model that is not dice-run."
    if len(cards) > MOST_A_SIDE:
        return f"It has {len(cards)} models.", f"The limit is {MOST_A_SIDE} a side."
    # SK-SETUP-factions
    hero = next((card for card in cards if card.profile.faction == "hero"), None)
    monster = next((card for card in cards if card.profile.faction == "monster"), None)
    if hero and monster:
        cause = f"It mixes heroes, such as {hero.name}, and monsters, such as {monster.name}."
        return cause, "Remove the one or the other, or give them a side of their own."
    abilities = (ability for card in dict.fromkeys(cards) for ability in card.abilities)
    return next(filter(None, (each.objects_to(cards) or each.rations(cards) for each in abilities)), None)
