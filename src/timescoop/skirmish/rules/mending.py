"""Repair and Sabotage: an action and an Int test (SK-TEST-cost). Repair has one try a turn, and a 12 ruins the part."""

from collections.abc import Callable, Sequence
from functools import cache

from timescoop.engine.events import Event, Modifier
from timescoop.engine.records import replace
from timescoop.engine.requests import Reader, Roll, Rule, Stake
from timescoop.skirmish.board.measure import touching
from timescoop.skirmish.plugins.offers import NOTHING, Deed, Gain
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.position.things import Condition
from timescoop.skirmish.rules import cues, hooks
from timescoop.skirmish.rules.luck import lucky_roll
from timescoop.skirmish.rules.stat_tests import chance_of, stat_roll

RUINED = -1
REPAIR, SABOTAGE = "SK-ABILITY-repair", "SK-ABILITY-sabotage"
# The note on a vehicle that is not working.
CONDITION = "condition"


def in_reach(state: State, model: Model, holder: str | None) -> bool:
    other = state.models[holder] if holder else None
    return other is not None and other.side == model.side and other.playing and touching(model, other)


def condition(vehicle: Model) -> str:
    return str(vehicle.note(CONDITION) or "working")


def deed(
    state: State,
    model: Model,
    part: str,
    name: str,
    then: Callable[[State, int], Rule[None]],
    modifiers: Sequence[Modifier] = (),
    gain: Gain = NOTHING,
) -> Deed:
    """`then` is given 1 for success, 0 for failure, or RUINED."""
    plain, tried = skill_roll(state, model, modifiers), f"mending:{part}"
    roll = replace(plain, read=_or_ruined(plain.read), says=_outcome_text)

    def perform(state: State) -> Rule[None]:
        state.mark(model.id, tried)
        yield Event(REPAIR, f"{model.name} tries to mend {name}.", cues.focus(model.id))
        stake = Stake(f"{model.name} mends {name}", model.id, harmful=False, chance=lambda outcome: outcome > 0)
        yield from then(state, (yield from lucky_roll(state, model, roll, stake, "Int")))

    refusal = f"{model.name} has tried that this turn." if tried in model.marks else None
    return Deed(f"mend:{part}", f"Mend {name}", REPAIR, 1, perform, refusal, chance=lambda: chance_of(roll), gain=gain)


def sabotage(
    state: State, model: Model, part: str, name: str, then: Callable[[State, Condition], Rule[None]], gain: Gain
) -> Deed:
    """`then` is called only on success. A 2 leaves the thing "ruined", and any other pass "broken"."""
    plain = skill_roll(state, model)
    roll = replace(plain, read=_or_wrecked(plain.read), says=_sabotage_text)

    def perform(state: State) -> Rule[None]:
        yield Event(SABOTAGE, f"{model.name} tries to sabotage {name}.", cues.focus(model.id))
        stake = Stake(f"{name} is put out of action", model.id, harmful=False, chance=lambda outcome: outcome > 0)
        if outcome := (yield from lucky_roll(state, model, roll, stake, "Int")):
            yield from then(state, "ruined" if outcome > 1 else "broken")
        yield from hooks.announce(state, Moment("hostile", model.side, model.id))

    label, likely = f"Sabotage {name}", lambda: chance_of(roll)
    return Deed(f"sabotage:{part}", label, SABOTAGE, 1, perform, chance=likely, gain=gain)


def skill_roll(state: State, model: Model, modifiers: Sequence[Modifier] = ()) -> Roll:
    """The Int test to repair or sabotage."""
    skill = [each for ability in model.card.hooks["handles"] for each in ability.handles(state, model)]
    return stat_roll(state, model, "Int", [*modifiers, *skill])


@cache
def _or_wrecked(read: Reader) -> Reader:
    return lambda faces: int(read(faces)) * (2 if sum(faces) == 2 else 1)


def _sabotage_text(outcome: int) -> str:
    return ("failed", "passed", "beyond repair")[outcome]


@cache
def _or_ruined(read: Reader) -> Reader:
    return lambda faces: RUINED if sum(faces) == 12 else int(read(faces))


def _outcome_text(outcome: int) -> str:
    return "beyond repair" if outcome == RUINED else "passed" if outcome else "failed"
