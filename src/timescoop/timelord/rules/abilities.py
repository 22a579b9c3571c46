"""Which abilities count in a test, on each side of it."""

from collections.abc import Sequence

from timescoop.engine.errors import IllegalMove
from timescoop.engine.names import find, key, one_of
from timescoop.timelord import stock
from timescoop.timelord.rules.difference import Sum
from timescoop.timelord.rules.ground import ground
from timescoop.timelord.rules.movement import base_move, own_move
from timescoop.timelord.schema.fields import COMMON, Common
from timescoop.timelord.state import Character, State

# These work by themselves, and are never what a roll is called on.
PASSIVE = {
    "Bench-thumping": ("TL-SPECIAL-bench-thumping", "is only a second try, after a failure to build or mend"),
    "Cheat Death": ("TL-SPECIAL-cheat-death", "only raises the Wounds that it takes to kill"),
    "Fast Reactions": ("TL-SPECIAL-fast-reactions", "only sets the order of a fight"),
    "Regenerative Powers": ("TL-SPECIAL-regenerative-powers", "works by itself as time passes"),
}
SENSES = ("Awareness", "Keen Sight", "Acute Hearing", "Sensitive Nose", "Intuition", "Tracking")
PERSUASION = ("Con", "Command", "Bargaining", "Bureaucracy", "Eloquence", "Pseudoscience", "Striking Appearance")
_RULES = {
    "Size": "TL-ABILITY-size",
    "Contortionism": "TL-SPECIAL-contortionism",
    "Gymnastics": "TL-SPECIAL-gymnastics",
    "Independent Spirit": "TL-SPECIAL-independent-spirit",
    "Indomitable Will": "TL-SPECIAL-indomitable-will",
    "Iron Constitution": "TL-SPECIAL-iron-constitution",
    "Keen Sight": "TL-SPECIAL-keen-sight",
    "Lockpicking": "TL-SPECIAL-lockpicking",
    "Pain Resistance": "TL-SPECIAL-pain-resistance",
    "Resourceful Pockets": "TL-SPECIAL-resourceful-pockets",
    "Stealth": "TL-SPECIAL-stealth",
    "Strong Passion": "TL-SPECIAL-strong-passion",
    "TARDIS": "TL-SPECIAL-tardis",
}


def ability_named(name: str, characters: Sequence[Character]) -> tuple[str, Common]:
    """Its proper name and its parent. A common ability is its own parent, and a sheet may have one of its own."""
    known: dict[str, tuple[str, Common]] = {each: (each, each) for each in COMMON}
    known |= {each: (each, one_of(parent, COMMON, "ability")) for each, parent in stock.specials().items()}
    own = {each.name: (each.name, each.parent) for character in characters for each in character.sheet.specials}
    return find(stock.special_named(name) or name, own | known, "ability")


def is_roused(state: State, character: Character) -> bool:
    """Whether a Strong Passion counts: its object is in the fight or near death, or the referee says so."""
    loved = {key(each.subject) for each in character.sheet.specials if each.name == "Strong Passion"}
    return character.roused or any(
        (state.fight and each.scene == state.scene) or each.bleeding is not None or each.airless is not None
        for each in state.characters.values()
        if key(each.name) in loved and not each.dead and (each.player or each.shown != "hidden")
    )


def total(
    state: State,
    character: Character,
    ability: str,
    also: Sequence[str] = (),
    *,
    supplied: bool = False,
    electronic: bool = False,
) -> Sum:
    """TL-ABILITY-total: the common ability, the best special one that applies, and any that the referee adds."""
    sheet = character.sheet
    name, parent = ability_named(ability, [character, *state.characters.values()])
    skills = [name]
    if name == "Lockpicking" and electronic:
        parent, skills = "Knowledge", ["Electronics", "MacGuffin"]
    else:
        _check_able(character, name, supplied)
    if name == "Leaping":
        skills.append("Gymnastics")
    elif parent == "Determination":
        skills.append("Strong Passion")
    elif parent == "Size" and character.contorted:
        skills.append("Contortionism")
    result = Sum((sheet.common(parent), parent, _RULES.get(parent, "TL-ABILITY-common")))
    if parent == "Move":
        rides = character.mount and name in ("Move", stock.table("mounts")[character.mount]["skill"])
        result = base_move(character) if rides else own_move(sheet)
    best = max(skills, key=lambda skill: _value(state, character, skill))
    for skill in dict.fromkeys([best, *(stock.special_named(each) or each for each in also)]):
        result = result.plus(_value(state, character, skill), skill, _RULES.get(skill, "TL-SPECIAL-plain"))
    return result


def _check_able(character: Character, name: str, supplied: bool) -> None:
    sheet = character.sheet
    if name in PASSIVE:
        raise IllegalMove(PASSIVE[name][0], f"{name} {PASSIVE[name][1]}.", "Call on another ability.")
    if name == "Lockpicking" and not supplied and "lockpick" not in sheet.kit:
        cause = f"{character.name} has no tool to pick a lock with."
        raise IllegalMove(_RULES[name], cause, "Put a lockpick on the sheet, or say that there is a tool to hand.")
    if name == "TARDIS" and not sheet.special(name):
        cause = f"{character.name} can work little but the TARDIS's doors."
        raise IllegalMove(_RULES[name], cause, "Call on someone with the TARDIS ability.")
    if name == "Resourceful Pockets" and not sheet.special(name):
        cause = f"{character.name} carries only what is on the sheet."
        raise IllegalMove(_RULES[name], cause, "Call on someone with Resourceful Pockets.")


def _value(state: State, character: Character, skill: str) -> int:
    value = character.sheet.special(skill)
    if not value or skill in PASSIVE or (skill == "Keen Sight" and state.scenes[state.scene].dark):
        return 0
    return 0 if skill == "Strong Passion" and not is_roused(state, character) else value


def resisted_by(ability: str) -> str:
    """TL-ABILITY-resist: what the other side of a contest uses."""
    if ability in SENSES:
        return "Stealth"
    if ability in PERSUASION:
        return "Independent Spirit"
    return {
        "Hypnotism": "Indomitable Will",
        "Stealth": "Keen Sight",
        "Sleight of Hand": "Keen Sight",
        "Disguise": "Intuition",
        "Acting": "Intuition",
    }.get(ability, ability)


def contest(state: State, character: Character, ability: str, opponent: Character) -> Sum:
    """TL-RULING-4: the difficulty is the opponent's total, and spotting adds the range."""
    if character is opponent:
        raise IllegalMove("TL-RULING-4", f"{character.name} cannot be on both sides.", "Pick another opponent.")
    name, parent = ability_named(resisted_by(ability), [character, opponent])
    try:
        theirs = total(state, opponent, name, supplied=True)
    except IllegalMove:
        theirs = total(state, opponent, parent)
    theirs = Sum(*((amount, f"{opponent.name}'s {because}", rule) for amount, because, rule in theirs.terms))
    if ability in SENSES and character.scene == opponent.scene == state.scene:
        return theirs.plus(ground(state).ranges(character.area).get(opponent.area, 0), "range", "TL-AREA-range")
    return theirs
