"""How a character is, in words for badges."""

from collections.abc import Iterator

from timescoop.engine.names import plural
from timescoop.timelord import times
from timescoop.timelord.page.shapes import Condition
from timescoop.timelord.rules import clock, health
from timescoop.timelord.rules.abilities import is_roused
from timescoop.timelord.rules.defence import captors
from timescoop.timelord.rules.difference import chance_of
from timescoop.timelord.state import Character, Poisoning, State


def conditions(state: State, character: Character, *, known: bool) -> list[Condition]:
    """Unless its sheet is `known`, nothing is said that rests on its numbers."""
    if character.dead:
        return [Condition(label="Dead", detail="Nothing can heal the dead.", harmful=True)]
    harms = [Condition(label=label, detail=detail, harmful=True) for label, detail in _harms(state, character, known)]
    return harms + [Condition(label=label, detail=detail, harmful=False) for label, detail in _others(state, character)]


def _harms(state: State, character: Character, known: bool) -> Iterator[tuple[str, str]]:
    if character.regenerating:
        yield "Regenerating", "Wakes in a new body after 15 minutes."
    elif character.out:
        yield "Unconscious", _waking(state, character) if known else ""
    if character.bleeding is not None:
        death = f", and dies in {times.span(max(1, clock.turns_to_live(state, character)))}" if known else ""
        yield "Bleeding", f"Takes a Wound each hour until tended{death}."
    for each in character.poisons:
        yield f"{each.poison.name} (secret)" if each.secret else each.poison.name, _course(each)
    if character.airless is not None:
        yield "No air", f"{plural(character.airless, 'action turn')} so far."
    if held := captors(state, character):
        yield "Held", f"By {', '.join(each.name for each in held)}."
    if state.fight and character.id in state.fight.surprised:
        yield "Surprised", "Does nothing this turn, and has no Defence but Size."


def _waking(state: State, character: Character) -> str:
    chance = chance_of(health.recovery(character.sheet).total, character.wounds)
    if not chance:
        return "Cannot wake until some Wounds heal."
    when = "as each turn ends" if state.fight else "every 15 minutes"
    return f"Is sure to wake {when}." if chance == 1 else f"Has a {chance} chance to wake {when}."


def _course(poisoning: Poisoning) -> str:
    poison = poisoning.poison
    if poison.pace == "quick":
        way = "falling by 1 each action turn"
    elif poison.pace == "dosed" and not poisoning.peaked:
        way = "rising with each dose"
    else:
        way = f"{'falling' if poisoning.peaked else 'rising'} by 1 every {times.span(poison.every)}"
    return f"Potency {poisoning.potency} of {poison.rating}, {way}."


def _others(state: State, character: Character) -> Iterator[tuple[str, str]]:
    if character.holding:
        yield "Holding", f"{state.characters[character.holding].name}."
    if character.resting and character.wounds:
        yield "In bed", f"Heals after another {times.span(times.A_WEEK - character.rested)} of rest."
    if character.aided and character.wounds:
        yield "Bandaged", "Has had First Aid for these Wounds."
    if work := character.work:
        yield (
            "Researching",
            f"{work.name}: {work.has} of {work.needs} successes at {work.ability}, difficulty {work.difficulty}.",
        )
    if character.cover:
        yield "In cover", f"A shot can see only the {character.cover}."
    if character.mount:
        yield character.mount.capitalize(), "Its Move is used."
    if character.contorted:
        yield "Contorted", "Is smaller, and cannot dodge."
    if character.sheet.special("Strong Passion") and is_roused(state, character):
        yield "Roused", "Strong Passion adds to Determination."
