"""The Repair action: an Int test, one try a turn, and a 12 ruins the part (SK-ABILITY-repair, SK-TEST-cost)."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from timescoop.engine.events import Event, Modifier
from timescoop.engine.requests import Reader, Rule, Stake
from timescoop.skirmish.measure import touching
from timescoop.skirmish.offers import Deed
from timescoop.skirmish.rules.luck import lucky_roll
from timescoop.skirmish.rules.stat_tests import chance_of, stat_roll
from timescoop.skirmish.state import Model, State

RUINED = -1


def in_reach(state: State, model: Model, holder: str | None) -> bool:
    other = state.models[holder] if holder else None
    return other is not None and other.side == model.side and other.playing and touching(model, other)


def deed(
    state: State,
    model: Model,
    part: str,
    name: str,
    then: Callable[[State, int], Rule[None]],
    modifiers: Sequence[Modifier] = (),
) -> Deed:
    """`then` is given 1 for success, 0 for failure, or RUINED."""
    plain, tried = stat_roll(state, model, "Int", modifiers), f"mending:{part}"
    roll = replace(plain, read=_or_ruined(plain.read), says=_outcome_text)

    def perform(state: State) -> Rule[None]:
        state.mark(model.id, tried)
        yield Event("SK-ABILITY-repair", f"{model.name} tries to mend {name}.", {"kind": "focus", "model": model.id})
        stake = Stake(f"{name} is mended", model.id, False, lambda outcome: outcome > 0)
        yield from then(state, (yield from lucky_roll(state, model, roll, stake, "Int")))

    refusal = f"{model.name} has tried that this turn." if tried in model.marks else None
    return Deed(f"mend:{part}", f"Mend {name}", "SK-ABILITY-repair", 1, perform, refusal, lambda: chance_of(roll))


@cache
def _or_ruined(read: Reader) -> Reader:
    return lambda faces: RUINED if sum(faces) == 12 else int(read(faces))


def _outcome_text(outcome: int) -> str:
    return "beyond repair" if outcome == RUINED else "passed" if outcome else "failed"
