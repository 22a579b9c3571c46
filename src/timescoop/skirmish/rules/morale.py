"""Morale: when a model tests, on what number, and what failing means."""

from timescoop.engine.events import Event, Modifier
from timescoop.engine.records import replace
from timescoop.engine.requests import Roll, Rule, Stake
from timescoop.skirmish.board.codes import HIDDEN
from timescoop.skirmish.board.measure import INCH
from timescoop.skirmish.catalogue.house_rules import FEAR_NEEDS_SIGHT, LOSSES_ALWAYS_TEST, SUDDEN_LOSSES
from timescoop.skirmish.position.battle import BYSTANDER
from timescoop.skirmish.position.cards import bare_hands
from timescoop.skirmish.position.frames import Cause, Moment, Nerve
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import arms, cues, hooks, retreat, survey
from timescoop.skirmish.rules.activation import cut_short
from timescoop.skirmish.rules.attack import Clash
from timescoop.skirmish.rules.clash import damage
from timescoop.skirmish.rules.luck import lucky_roll
from timescoop.skirmish.rules.nearness import near
from timescoop.skirmish.rules.stat_tests import stat, stat_roll

PASSED, CONFRONTED = "morale-passed", "confronted"
CLOSE, HELP = 6 * INCH, 12 * INCH

# For each cause: its rule, the words that follow the model's name, and the modifier to the test.
_CAUSES: dict[Cause, tuple[str, str, int]] = {
    "fear": ("SK-MORALE-fear", "is frightened", 0),
    "cannot-harm": ("SK-MORALE-cannot-harm", "faces an enemy that nothing will harm", 0),
    "alone": ("SK-MORALE-alone", "is alone and outnumbered", 0),
    "shaken": ("SK-TEST-mental", "is shaken", 0),
    "wiped-out": ("SK-MORALE-wiped-out", "wavers", -1),
    "decimated": ("SK-MORALE-decimated", "wavers", -2),
}


def must_test(state: State, model: Model, cause: Cause) -> bool:
    """One pass covers the turn (SK-MORALE-once), and Morale 0 never tests (SK-STAT-morale-zero)."""
    again = cause in ("wiped-out", "decimated") and state.battle.plays(LOSSES_ALWAYS_TEST)
    return model.free and (again or PASSED not in model.marks) and model.card.profile.morale > 0 and not model.sealed


def morale_roll(state: State, model: Model, cause: Cause) -> Roll:
    """The best Morale on offer is lent without asking, but never by a stunned or captive model (SK-RULING-8)."""
    rule, _, penalty = _CAUSES[cause]
    own = stat(state, model, "Morale")
    lent = [
        Modifier(stat(state, friend, "Morale") - own, f"the Morale of {friend.name}", by)
        for friend, ability in hooks.anyone(state, "lends_morale")
        if friend.free and friend.side == model.side and (by := ability.lends_morale(friend, model))
    ]
    best = max(lent, key=lambda modifier: modifier.amount, default=None)
    modifiers = [best] if best and best.amount > 0 else []
    if penalty:
        modifiers.append(Modifier(penalty, "Wiped Out" if cause == "wiped-out" else "Decimated", rule))
    if state.sides[model.side].heel != "safe":
        modifiers.append(Modifier(-1, "Achilles' Heel", "SK-INVENT-heel-effect"))
    return stat_roll(state, model, "Morale", modifiers)


def passes(state: State, id: str, cause: Cause, rule: str, why: str, fate: str) -> Rule[bool]:
    """The test alone, for a rule that has its own idea of failure. `why` and `fate` follow the model's name."""
    model = state.models[id]
    if not must_test(state, model, cause):
        return True
    for other, ability in hooks.anyone(state, "steadies"):
        if ability.steadies(state, other, model):
            state.mark(id, PASSED)
            yield Event(ability.rule, f"{model.name} {why}, but holds firm ({ability.name}).")
            return True
    yield Event(rule, f"{model.name} {why}, and must test Morale.", cues.focus(id))
    stake = Stake(f"{model.name} {fate}", id, harmful=True, chance=lambda passed: not passed)
    if passed := bool((yield from lucky_roll(state, model, morale_roll(state, model, cause), stake, "Morale"))):
        # SK-MORALE-pass
        state.mark(id, PASSED)
    yield from hooks.announce(state, Moment("morale-passed" if passed else "morale-failed", model.side, id, rule=rule))
    return passed


def routs(model: Model, cause: Cause) -> bool:
    """Whether failing takes it out of the battle (SK-MORALE-wiped-out-fail)."""
    return cause == "decimated" or (cause == "wiped-out" and not model.card.profile.unique)


def stands(state: State, id: str, cause: Cause) -> Rule[bool]:
    rule, why, _ = _CAUSES[cause]
    return passes(state, id, cause, rule, why, "flees the battle" if routs(state.models[id], cause) else "retreats")


def test(state: State, id: str, cause: Cause) -> Rule[bool]:
    """Whether the model stands its ground."""
    flees = routs(state.models[id], cause)
    if (yield from stands(state, id, cause)):
        return True
    cut_short(state, id)
    if flees and state.models[id].playing:
        rule = _CAUSES[cause][0] if cause == "decimated" else "SK-MORALE-wiped-out-fail"
        yield from retreat.rout(state, id, rule, "flees the battle")
    elif state.models[id].playing:
        yield from retreat.retreat(state, id)
    return False


def confront(state: State, mover: Model) -> Rule[bool]:
    """The tests that ending a move near enemies brings, one a model a turn (SK-RULING-22). True if the mover stays."""
    if mover.disguised:
        return state.models[mover.id].playing
    met = [enemy for enemy in state.enemies(mover.side) if enemy.free and near(mover, enemy, CLOSE)]
    for id, other in [(mover.id, enemy) for enemy in met] + [(enemy.id, mover) for enemy in met]:
        model = state.models[id]
        if CONFRONTED in model.marks or not must_test(state, model, "fear"):
            continue
        if cause := daunted(state, model, other):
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
    shaken = lost > side.losses_faced and is_wiped_out(state, id)
    if state.battle.plays(SUDDEN_LOSSES) and not side.shaken_before:
        shaken = shaken and side.sudden_loss
    if shaken or side.heel == "struck" or side.broken == "due":
        cause: Cause = "decimated" if 4 * lost >= 3 * started else "wiped-out"
        word = "Decimated" if cause == "decimated" else "Wiped Out"
        yield Event(
            _CAUSES[cause][0], f"{state.side_name(id)}: {word}, with {lost} of {started} lost. All must test Morale."
        )
        state.push(*(Nerve(model.id, cause) for model in state.force(id) if not model.thrall))
        side = replace(side, shaken_before=True, broken="faced" if side.broken == "due" else side.broken)
    state.sides[id] = replace(side, losses_faced=lost, heel="faced" if side.heel == "struck" else side.heel)


def losses(state: State, side: str) -> tuple[int, int]:
    """How many models a side has lost, and how many it has had in the game. Vehicles are not models."""
    force = [
        model
        for model in state.models.values()
        if model.owner == side and not model.is_vehicle and model.status not in ("bound", "gone")
        if not model.card.tagged(BYSTANDER)
        if model.status != "waiting" or not state.turn or model.id in state.battle.on_strength
    ]
    return sum(model.lost for model in force), len(force)


def is_wiped_out(state: State, id: str) -> bool:
    side, (lost, started) = state.sides[id], losses(state, id)
    return 2 * lost >= started > 0 or side.heel != "safe" or side.broken != "no"


def break_side(state: State, id: str, rule: str) -> Rule[None]:
    """Leave a side Wiped Out for good, whatever its losses."""
    if state.sides[id].broken == "no":
        state.sides[id] = replace(state.sides[id], broken="due")
        yield Event(rule, f"{state.side_name(id)}: Wiped Out, whatever their losses.")
        yield from take_stock(state, id)


def take_stock(state: State, id: str) -> Rule[None]:
    """After a loss, or whatever else could leave a side Wiped Out."""
    side, (lost, started) = state.sides[id], losses(state, id)
    if 2 * (lost - side.lost_before_turn) >= started:
        side = state.sides[id] = replace(side, sudden_loss=True)
    if not side.wiped_out and is_wiped_out(state, id):
        state.sides[id] = replace(side, wiped_out=True)
        yield from hooks.announce(state, Moment("wiped-out", id))


def daunted(state: State, model: Model, enemy: Model) -> Cause | None:
    """Why a model that comes near this enemy must test, if it must."""
    cause: Cause | None = "fear" if _fears(state, model, enemy) else None
    cause = cause or (None if can_harm(state, model, enemy) else "cannot-harm")
    if cause and state.battle.plays(FEAR_NEEDS_SIGHT) and survey.Lookout(state).sees(model, [enemy])[0] == HIDDEN:
        return None
    return cause


def _fears(state: State, model: Model, enemy: Model) -> bool:
    if _frightens(state, enemy):
        # SK-MORALE-fear-immune
        return not _frightens(state, model)
    return any(ability.fears(state, model, enemy) for ability in model.card.hooks["fears"])


def _frightens(state: State, model: Model) -> bool:
    return any(ability.frightens(state, model) for ability in model.card.hooks["frightens"])


def can_harm(state: State, model: Model, enemy: Model) -> bool:
    """A known weakness counts, and so does a weapon that needs no damage roll, unless it only stuns or jams."""
    weapons = (*bare_hands(model.card.profile.strength), *arms.blades(state, model), *arms.guns(state, model))
    blows = (damage(Clash(state, model, weapon), enemy) for weapon in weapons)
    return any(blow.effect in ("wound", "special") if blow.needed is None else blow.possible for blow in blows)


def _is_alone(state: State, model: Model) -> bool:
    """SK-MORALE-alone, SK-MORALE-alone-monster. Stunned models neither threaten nor comfort."""
    enemies = sum(enemy.free and near(model, enemy, CLOSE) for enemy in state.enemies(model.side))
    if model.disguised or enemies < (5 if state.faction(model.owner) == "monster" else 3):
        return False
    return not any(each.id != model.id and each.free and near(model, each, HELP) for each in state.force(model.side))
