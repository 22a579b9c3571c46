"""Morale: when a model tests, on what number, and what failing means."""

from dataclasses import replace

from timescoop.engine.events import Event, Modifier
from timescoop.engine.requests import Roll, Rule, Stake
from timescoop.skirmish.frames import Cause, Nerve
from timescoop.skirmish.measure import INCH, within
from timescoop.skirmish.rules import devices, retreat
from timescoop.skirmish.rules.activation import cut_short
from timescoop.skirmish.rules.attack import Clash, damage_table
from timescoop.skirmish.rules.clash import damage
from timescoop.skirmish.rules.luck import lucky_roll
from timescoop.skirmish.rules.stat_tests import stat_roll
from timescoop.skirmish.state import Model, State

PASSED, CONFRONTED = "morale-passed", "confronted"
CLOSE, HELP = 6 * INCH, 12 * INCH

_CAUSES: dict[Cause, tuple[str, str, int]] = {
    "fear": ("SK-MORALE-fear", "is frightened", 0),
    "cannot-harm": ("SK-MORALE-cannot-harm", "faces an enemy that nothing will harm", 0),
    "alone": ("SK-MORALE-alone", "is alone and outnumbered", 0),
    "wiped-out": ("SK-MORALE-wiped-out", "wavers", -1),
    "decimated": ("SK-MORALE-decimated", "wavers", -2),
}


def must_test(model: Model) -> bool:
    """One pass covers the turn (SK-MORALE-once), and Morale 0 never tests (SK-STAT-morale-zero)."""
    return model.free and PASSED not in model.marks and model.card.profile.morale > 0


def morale_roll(state: State, model: Model, cause: Cause) -> Roll:
    """The best Morale on offer is lent without asking, but never by a stunned model (SK-RULING-8)."""
    rule, _, penalty = _CAUSES[cause]
    lent = [
        Modifier(friend.card.profile.morale - model.card.profile.morale, f"the Morale of {friend.name}", by)
        for friend in state.force(model.side)
        if friend.free and friend.card.profile.morale > model.card.profile.morale
        for ability in friend.card.abilities
        if (by := ability.lends_morale(friend, model))
    ]
    modifiers = [max(lent, key=lambda modifier: modifier.amount)] if lent else []
    if penalty:
        modifiers.append(Modifier(penalty, "Wiped Out" if cause == "wiped-out" else "Decimated", rule))
    if state.sides[model.side].heel != "safe":
        modifiers.append(Modifier(-1, "Achilles' Heel", "SK-INVENT-heel-effect"))
    return stat_roll(model, "Morale", modifiers)


def test(state: State, id: str, cause: Cause) -> Rule[bool]:
    """Whether the model stands its ground."""
    model = state.models[id]
    if not must_test(model):
        return True
    rule, why, _ = _CAUSES[cause]
    # SK-MORALE-wiped-out-fail
    routs = cause == "decimated" or (cause == "wiped-out" and not model.card.profile.unique)
    yield Event(rule, f"{model.name} {why}, and must test Morale.", {"kind": "focus", "model": id})
    stake = Stake(f"{model.name} {'flees the battle' if routs else 'retreats'}", id, True, lambda passed: not passed)
    if (yield from lucky_roll(state, model, morale_roll(state, model, cause), stake)):
        # SK-MORALE-pass
        state.mark(id, PASSED)
        return True
    cut_short(state, id)
    if routs:
        yield from retreat.rout(
            state, id, rule if cause == "decimated" else "SK-MORALE-wiped-out-fail", "flees the battle"
        )
    else:
        yield from retreat.retreat(state, id)
    return False


def confront(state: State, mover: Model) -> Rule[bool]:
    """The tests that ending a move near enemies brings, one a model a turn (SK-RULING-22). True if the mover stays."""
    near = [enemy for enemy in state.enemies(mover.side) if enemy.free and within(mover, enemy, CLOSE)]
    for id, other in [(mover.id, enemy) for enemy in near] + [(enemy.id, mover) for enemy in near]:
        model = state.models[id]
        if CONFRONTED not in model.marks and must_test(model) and (cause := _daunted(state, model, other)):
            state.mark(id, CONFRONTED)
            if not (yield from test(state, id, cause)) and id == mover.id:
                return False
    return state.models[mover.id].playing


def test_the_isolated(state: State, side: str) -> Rule[None]:
    state.push(*(Nerve(model.id, "alone") for model in state.force(side) if _is_alone(state, model)))
    yield from ()


def test_for_losses(state: State, id: str) -> Rule[None]:
    """Losses count over the whole game (SK-RULING-24); each new one brings a test (SK-MORALE-wiped-out-again)."""
    side, (lost, started) = state.sides[id], losses(state, id)
    if is_wiped_out(state, id) and (lost > side.losses_faced or side.heel == "struck"):
        cause: Cause = "decimated" if 4 * lost >= 3 * started else "wiped-out"
        word = "Decimated" if cause == "decimated" else "Wiped Out"
        yield Event(
            _CAUSES[cause][0], f"{state.side_name(id)}: {word}, with {lost} of {started} lost. All must test Morale."
        )
        state.push(*(Nerve(model.id, cause) for model in state.force(id)))
    state.sides[id] = replace(side, losses_faced=lost, heel="faced" if side.heel == "struck" else side.heel)


def losses(state: State, side: str) -> tuple[int, int]:
    """How many models a side has lost, and how many it started with."""
    force = [model for model in state.models.values() if model.side == side]
    return sum(model.lost for model in force), len(force)


def is_wiped_out(state: State, side: str) -> bool:
    lost, started = losses(state, side)
    return 2 * lost >= started or state.sides[side].heel != "safe"


def _daunted(state: State, model: Model, enemy: Model) -> Cause | None:
    if any(ability.fears(model, enemy) for ability in model.card.abilities):
        return "fear"
    return None if _can_harm(state, model, enemy) else "cannot-harm"


def _can_harm(state: State, model: Model, enemy: Model) -> bool:
    """A known weakness counts, and so does a weapon that wounds with no damage roll."""
    strength, defence = model.card.profile.strength, enemy.card.profile.defence
    if defence and strength and damage_table(strength, defence) <= 6:
        return True
    weapons = (*model.card.melee_weapons, *model.card.guns, *devices.weapons(state, model))
    blows = (damage(Clash(state, model, weapon), enemy) for weapon in weapons)
    return any(
        blow.effect == "wound" if blow.needed is None else blow.effect != "nothing" and blow.needed <= 6
        for blow in blows
    )


def _is_alone(state: State, model: Model) -> bool:
    """SK-MORALE-alone, SK-MORALE-alone-monster. Stunned models neither threaten nor comfort."""
    enemies = sum(enemy.free and within(model, enemy, CLOSE) for enemy in state.enemies(model.side))
    if enemies < (5 if model.card.profile.faction == "monster" else 3):
        return False
    return not any(each.id != model.id and each.free and within(model, each, HELP) for each in state.force(model.side))
