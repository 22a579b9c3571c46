"""The Shoot action: what may be shot at, and from where."""

from timescoop.engine.errors import IllegalMove
from timescoop.engine.names import key, quoted, suggestion
from timescoop.engine.records import record, replace
from timescoop.skirmish.board.codes import HIDDEN, PARTIAL, SCREENED
from timescoop.skirmish.board.measure import CONTACT, Disc, Point, apart, in_front, inches, on_table
from timescoop.skirmish.catalogue.house_rules import NO_MEASURING
from timescoop.skirmish.position.cards import Weapon
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.moves import Shoot
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import arms, doors, movement, struck, survey
from timescoop.skirmish.rules.attack import Clash
from timescoop.skirmish.rules.ranges import Spot, distance, in_range, is_long, range_of


@record
class Shot:
    """One that `falls_short` was declared beyond its range, and misses."""

    activation: Activation
    clash: Clash
    target: Model | Spot
    actions: int
    falls_short: bool = False


def barred(state: State, shooter: Model, weapon: Weapon, target: Model) -> IllegalMove | None:
    """Why this model is no target for this weapon, range and sight apart."""
    return _barred(Clash(state, shooter, weapon), target)


def line_up(state: State, shooter: Model, weapon: Weapon, target: Model | Spot, *, aimed: bool = False) -> Clash:
    """Check range and sight from where the shooter stands, whichever way it faces."""
    model = target if isinstance(target, Model) else None
    clash = Clash(state, shooter, weapon, is_long(shooter, weapon, target), aimed=aimed)
    clash = replace(clash, at=target.at, level=target.level, aloft=target.aloft)
    if refusal := _barred(clash, model):
        raise refusal
    if not in_range(shooter, weapon, target, aimed=aimed) and not state.battle.plays(NO_MEASURING):
        away, reach = distance(shooter, target), range_of(weapon, aimed)
        cause = f"It is {inches(away)} to {target.name}, and the {weapon.name} reaches {inches(reach)}."
        raise IllegalMove("SK-SHOOT-range", cause, f"Move {inches(away - reach)} closer.")
    if not weapon.needs_sight:
        return clash
    lookout = survey.Lookout(state)
    seen = lookout.sees(shooter, [model])[0] if model else lookout.sees_point(shooter, target.at, target.level)
    if seen == HIDDEN:
        raise IllegalMove("SK-SIGHT-blocked", f"{shooter.name} cannot see {target.name}.", "Move for a clear view.")
    if seen == SCREENED:
        raise IllegalMove(
            "SK-SIGHT-blocked", f"Another model is in the way of {target.name}.", "Move for a clear view."
        )
    doors.need_loophole(state, shooter, target.at)
    behind = model is not None and not in_front(model.at, model.facing, shooter.at)
    clash = replace(clash, cover=seen == PARTIAL, rear=behind)
    # Some rules ask about cover, which is only now known.
    if clash.cover and (refusal := arms.barred(clash, model)):
        raise refusal
    return clash


def need_aimable(weapon: Weapon) -> None:
    if not weapon.allows_aim:
        raise IllegalMove("SK-WEAPON-cannot-aim", f"The {weapon.name} cannot be aimed.", "Fire it without aiming.")


def plan(state: State, side: str, move: Shoot) -> Shot:
    activation = act.activation_of(state, side, move.model)
    shooter = state.models[move.model]
    act.need_own_will(shooter, activation)
    weapon = _weapon_named(state, shooter, move.weapon)
    if arms.has_fired(shooter):
        raise IllegalMove("SK-SHOOT-eligible", f"{shooter.name} has already fired this turn.", "Choose another action.")
    act.need_freedom(state, shooter, activation)
    if move.aim:
        need_aimable(weapon)
    if move.aim and (move.turn or activation.moves):
        raise IllegalMove("SK-SHOOT-aim-still", "A model cannot both move and aim.", "Fire without aiming.")
    actions = 1 + move.aim + move.turn
    act.need_actions(shooter, activation, actions)
    if move.turn:
        movement.need_legs(state, shooter, activation, 1)
        shooter = replace(shooter, marks=(*shooter.marks, movement.MOVED))
    target = _target_of(state, shooter, weapon, move)
    clash = line_up(state, shooter, weapon, target, aimed=move.aim)
    if needs_turn(shooter, weapon, target) and not (move.turn or act.turns_freely(state, activation)):
        raise IllegalMove(
            "SK-SIGHT-arc", f"{shooter.name} is facing away from {target.name}.", "Turn first: a Move action."
        )
    return Shot(activation, clash, target, actions, not in_range(shooter, weapon, target, aimed=move.aim))


def needs_turn(shooter: Model, weapon: Weapon, target: Disc) -> bool:
    """A rider can look all round."""
    return weapon.needs_sight and not shooter.aboard and not in_front(shooter.at, shooter.facing, target.at)


def swept(state: State, shooter: Model, weapon: Weapon) -> list[Model]:
    """SK-INVENT-jammer-variable"""
    near = (enemy for enemy in state.enemies(shooter.side) if in_range(shooter, weapon, enemy))
    return [enemy for enemy in near if not barred(state, shooter, weapon, enemy)]


def _barred(clash: Clash, target: Model | None) -> IllegalMove | None:
    state, shooter = clash.state, clash.attacker
    if refusal := arms.barred(clash, target):
        return refusal
    is_hero = state.faction(shooter.side) == "hero"
    if target and is_hero and len(struck.combatants(state, shooter, clash.weapon, target)) > 1:
        cause = f"{target.name} is in melee, and heroes will not shoot into one."
        return IllegalMove("SK-SHOOT-melee-hero", cause, "Choose another target.")
    return None


def _weapon_named(state: State, shooter: Model, name: str) -> Weapon:
    carried = arms.guns(state, shooter)
    weapon = next((each for each in carried if key(each.id) == key(name)), None)
    if weapon is None:
        cause = f"{shooter.name} has no working ranged weapon called {quoted(name)}."
        raise IllegalMove("SK-SHOOT-eligible", cause, suggestion(name, (each.id for each in carried)))
    return weapon


def _target_of(state: State, shooter: Model, weapon: Weapon, move: Shoot) -> Model | Spot:
    if move.target is not None and move.at is None:
        return act.model_named(state, move.target)
    if move.at is None or move.target is not None:
        raise IllegalMove("SK-SHOOT-eligible", "A shot needs one thing to aim at.", "Give either 'target' or 'at'.")
    if not weapon.scatters:
        raise IllegalMove("SK-RULING-16", f"The {weapon.name} cannot be aimed at the ground.", "Choose a model.")
    if not on_table(move.at, state.battle.terrain.size):
        raise IllegalMove("SK-RULING-16", "That spot is off the table.", "Choose one on it.")
    too_far = weapon.has("Thrown") and not in_range(shooter, weapon, Spot(move.at))
    return at_full_range(state, shooter, weapon, move.at) if too_far else Spot(move.at)


def at_full_range(state: State, shooter: Model, weapon: Weapon, towards: Point) -> Spot:
    """SK-WEAPON-thrown-short"""
    (x, y), (to_x, to_y), whole = shooter.at, towards, max(1.0, apart(shooter.at, towards))
    # Height counts towards the range, so a throw from above may fall nearer still.
    for length in range(int(min(whole, (weapon.range or 0) + shooter.radius)), 0, -CONTACT):
        at = x + int((to_x - x) * length / whole), y + int((to_y - y) * length / whole)
        spot = Spot(at, level=int(survey.board(state).decks.highest(survey.spots([at]), shooter.level + 1)[0]))
        if in_range(shooter, weapon, spot):
            return spot
    return Spot(shooter.at, level=shooter.level)
