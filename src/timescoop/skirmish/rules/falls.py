"""Falling from a height."""

from fractions import Fraction

from timescoop.engine.events import Event
from timescoop.engine.names import plural
from timescoop.engine.odds import chance, odds
from timescoop.engine.requests import Rule
from timescoop.skirmish.board.map_pieces import Place
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import cues, levels, travel, wounds
from timescoop.skirmish.rules.attack import Harm
from timescoop.skirmish.rules.attack_dice import suffer
from timescoop.skirmish.rules.stat_tests import attempt, chance_of, stat_roll

FELL = "fell"
# Assumed: the levels that a flyer falls, which is its 8" of height rounded down.
FROM_THE_AIR = 2
# The deeds that leave the ground, which nobody can do with a captive or a load.
LEAPS = ("take-off", "drop")


def breaks_a_hold(rule: str) -> bool:
    """Whether a move under this rule, a fall or a retreat, parts a model from its captive or its load."""
    return rule in ("SK-MORALE-retreat", "SK-FALL-edge", "SK-BUILDING-collapse")


def strength_of(height: int) -> int:
    """SK-FALL-damage: as many hits as levels, at this Str."""
    return height + 2


def fall(state: State, id: str, place: Place, rule: str, verb: str = "falls") -> Rule[None]:
    model = state.models[id]
    height = FROM_THE_AIR if model.aloft else model.level - place.level
    state.mark(id, FELL)
    text = f"{model.name} {verb} {plural(height, 'level')}."
    model = yield from levels.put(state, id, place, rule, text, model.facing)
    for ability in model.card.hooks["on_fall"]:
        if state.models[id].present and not (yield from ability.on_fall(state, state.models[id], height)):
            break
    else:
        yield from _land(state, state.models[id], height)
    yield from travel.look_around(state, state.models[id])
    yield from travel.moved(state, id, 0, rule)


def chance_unhurt(state: State, model: Model, height: int) -> Fraction:
    """The chance that a fall costs no Hit, with no Luck."""

    def unhurt(fallen: int) -> Fraction:
        if not fallen or not model.card.profile.defence:
            return Fraction(1)
        outcomes = odds(suffer, Harm(model.hits), fallen, wounds.mishap(state, model, strength_of(fallen)), ())
        return chance(outcomes, lambda end: end[0].hits == model.hits)

    soft = chance_of(stat_roll(state, model, "Agi"))
    return soft * unhurt(height - 1) + (1 - soft) * unhurt(height)


def _land(state: State, model: Model, height: int) -> Rule[None]:
    """The test to soften a fall is apart from any to keep one's footing (SK-RULING-6)."""
    roll, awake = stat_roll(state, model, "Agi"), model.playing and not model.stunned
    if awake and (yield from attempt(state, model, roll, f"{model.name} lands well")):
        height -= 1
        yield Event("SK-FALL-soften", f"{model.name} lands well: the fall counts as one level less.")
    if not height:
        act.spend(state, model.id, 2)
        yield Event("SK-FALL-zero", f"{model.name} is unhurt, but can do nothing until its next activation.")
        return
    text = f"{model.name} takes {plural(height, 'hit')} of Str {strength_of(height)} from the fall."
    yield from wounds.hurt(state, model.id, height, strength_of(height), "SK-FALL-damage", text)
    model = state.models[model.id]
    if height > 1 and model.playing and not model.card.never_prone:
        state.edit(model.id, prone=True)
        yield Event("SK-FALL-prone", f"{model.name} lies sprawled.", cues.focus(model.id))
