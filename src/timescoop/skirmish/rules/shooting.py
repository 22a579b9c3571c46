"""The Shoot action: what may be shot at, and where the hits fall."""

from collections import Counter
from dataclasses import dataclass, replace

from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.names import key, plural, quoted, suggestion
from timescoop.engine.requests import Pick, Roll, Rule, choose, total
from timescoop.skirmish.board.codes import HIDDEN, PARTIAL, SCREENED
from timescoop.skirmish.cards import Weapon
from timescoop.skirmish.frames import Activation
from timescoop.skirmish.measure import INCH, Disc, Point, bearing, gap, in_front, inches, on_table, squared, within
from timescoop.skirmish.moves import Shoot
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import blast, contact, devices, movement, survey, wounds
from timescoop.skirmish.rules.attack import FUMBLE, Clash
from timescoop.skirmish.rules.clash import to_hit
from timescoop.skirmish.state import Model, State

FIRED = "fired"
BURST_SPREAD = 2 * INCH
FIRERS_AN_OPENING = 2


@dataclass(frozen=True, slots=True)
class Spot:
    """A point as a target."""

    at: Point
    radius: int = 0
    name: str = "that spot"


@dataclass(frozen=True, slots=True)
class Shot:
    activation: Activation
    clash: Clash
    target: Model | Spot
    actions: int


def guns(state: State, model: Model) -> list[Weapon]:
    return [*model.card.guns, *devices.weapons(state, model)]


def is_long(shooter: Disc, weapon: Weapon, target: Disc) -> bool:
    """Exactly half range is short (SK-RULING-10)."""
    return 4 * squared(shooter.at, target.at) > ((weapon.range or 0) + 2 * shooter.radius + 2 * target.radius) ** 2


def combatants(state: State, shooter: Model, weapon: Weapon, target: Model) -> list[Model]:
    """Those whom a hit on the target might strike: it alone, or everyone in its melee (SK-RULING-13)."""
    if not weapon.needs_sight or all(foe.id == shooter.id for foe in contact.engaged_with(state, target)):
        return [target]
    return [each for each in contact.melee_of(state, target) if each.id != shooter.id]


def barred(state: State, shooter: Model, weapon: Weapon, target: Model) -> IllegalMove | None:
    """Why this model is no target for this weapon, wherever the two stand."""
    if target.side == shooter.side:
        return IllegalMove("SK-SHOOT-eligible", f"{target.name} is on your side.", "Choose an enemy.")
    for effect in weapon.effects:
        if reason := effect.refuses(target):
            return IllegalMove(effect.rule, reason, "Choose another target.")
    if shooter.card.profile.faction == "hero" and len(combatants(state, shooter, weapon, target)) > 1:
        cause = f"{target.name} is in melee, and heroes will not shoot into one."
        return IllegalMove("SK-SHOOT-melee-hero", cause, "Choose another target.")
    return None


def line_up(state: State, shooter: Model, weapon: Weapon, target: Model | Spot) -> Clash:
    """Check range and sight from where the shooter stands, whichever way it faces."""
    if isinstance(target, Model) and (refusal := barred(state, shooter, weapon, target)):
        raise refusal
    if not within(shooter, target, weapon.range or 0):
        away, reach = gap(shooter, target), weapon.range or 0
        cause = f"It is {inches(away)} to {target.name}, and the {weapon.name} reaches {inches(reach)}."
        raise IllegalMove("SK-SHOOT-range", cause, f"Move {inches(away - reach)} closer.")
    if not weapon.needs_sight:
        return Clash(state, shooter, weapon)
    lookout = survey.Lookout(state)
    seen = lookout.sees(shooter, [target])[0] if isinstance(target, Model) else lookout.sees_point(shooter, target.at)
    if seen == HIDDEN:
        raise IllegalMove("SK-SIGHT-blocked", f"{shooter.name} cannot see {target.name}.", "Move for a clear view.")
    if seen == SCREENED:
        raise IllegalMove(
            "SK-SIGHT-blocked", f"Another model is in the way of {target.name}.", "Move for a clear view."
        )
    for opening in _openings_used(state, shooter, target):
        if len(state.doorways[opening].fired) >= FIRERS_AN_OPENING:
            cause = f"Two models have fired through the {state.battle.terrain.openings[opening].name} this turn."
            raise IllegalMove("SK-BUILDING-opening", cause, "Use another opening.")
    return Clash(state, shooter, weapon, long_range=is_long(shooter, weapon, target), cover=seen == PARTIAL)


def plan(state: State, side: str, move: Shoot) -> Shot:
    activation = act.activation_of(state, side, move.model)
    shooter = state.models[move.model]
    weapon = _weapon_named(state, shooter, move.weapon)
    if FIRED in shooter.marks:
        raise IllegalMove("SK-SHOOT-eligible", f"{shooter.name} has already fired this turn.", "Choose another action.")
    act.need_freedom(state, shooter, activation)
    if move.aim and not weapon.allows_aim:
        raise IllegalMove("SK-WEAPON-cannot-aim", f"The {weapon.name} cannot be aimed.", "Fire it without aiming.")
    if move.aim and (move.turn or activation.moves):
        raise IllegalMove("SK-SHOOT-aim-still", "A model cannot both move and aim.", "Fire without aiming.")
    actions = 1 + move.aim + move.turn
    act.need_actions(shooter, activation, actions)
    if move.turn:
        movement.need_legs(state, shooter, activation, 1)
    target = _target_of(state, weapon, move)
    clash = line_up(state, shooter, weapon, target)
    # A model that has just moved has yet to settle its facing, so it turns to its target for nothing.
    if needs_turn(shooter, weapon, target) and not (move.turn or activation.just_moved):
        raise IllegalMove(
            "SK-SIGHT-arc", f"{shooter.name} is facing away from {target.name}.", "Turn first: a Move action."
        )
    return Shot(activation, replace(clash, aimed=move.aim), target, actions)


def needs_turn(shooter: Model, weapon: Weapon, target: Disc) -> bool:
    return weapon.needs_sight and not in_front(shooter.at, shooter.facing, target.at)


def shoot(state: State, side: str, move: Shoot) -> Rule[None]:
    return _shoot(state, plan(state, side, move))


def _shoot(state: State, shot: Shot) -> Rule[None]:
    clash, target, weapon = shot.clash, shot.target, shot.clash.weapon
    yield from act.begin(state, shot.activation)
    act.spend(state, shot.actions)
    shooter = state.mark(clash.attacker.id, FIRED)
    if needs_turn(shooter, weapon, target) or (shot.activation.just_moved and target.at != shooter.at):
        shooter = state.put(replace(shooter, facing=bearing(shooter.at, target.at)))
    for opening in _openings_used(state, shooter, target) if weapon.needs_sight else ():
        doorway = state.doorways[opening]
        state.doorways[opening] = replace(doorway, fired=(*doorway.fired, shooter.id))
    clash = replace(clash, attacker=shooter)
    if weapon.sweeps:
        for enemy in swept(state, shooter, weapon):
            yield _announce(clash, enemy)
            yield from wounds.attack(clash, enemy)
        return
    yield _announce(clash, target)
    aimed_at = target if isinstance(target, Model) else None
    hits = yield from wounds.hits_scored(clash, to_hit(clash, aimed_at), aimed_at)
    if hits == FUMBLE:
        for effect in weapon.effects:
            yield from effect.on_fumble(state, shooter, weapon.id)
    elif weapon.blast_radius:
        yield from blast.explode(clash, target.at, on_target=hits > 0)
    elif hits and aimed_at:
        shares = yield from _share_out(clash, aimed_at, hits)
        for victim, count in shares.items():
            if len(shares) > 1 or victim != aimed_at.id:
                yield _falls_on(state.models[victim], count, weapon)
            yield from wounds.take_hits(clash, victim, count)


def swept(state: State, shooter: Model, weapon: Weapon) -> list[Model]:
    """SK-INVENT-jammer-variable"""
    in_range = (enemy for enemy in state.enemies(shooter.side) if within(shooter, enemy, weapon.range or 0))
    return [enemy for enemy in in_range if not barred(state, shooter, weapon, enemy)]


def _share_out(clash: Clash, target: Model, hits: int) -> Rule[Counter[str]]:
    state, shooter = clash.state, clash.attacker
    crowd = combatants(state, shooter, clash.weapon, target)
    shares = Counter[str]()
    if len(crowd) > 1:
        for _ in range(hits):
            shares[(yield from _random_combatant(crowd, shooter.side)).id] += 1
        return shares
    # SK-WEAPON-burst-spread. The first hit stays on the target (SK-RULING-14).
    shares[target.id] = 1
    picks = [Pick(each.name, each) for each in (target, *(_neighbours(clash, target) if hits > 1 else ()))]
    for number in range(2, hits + 1):
        prompt = f"Who takes hit {number} of {hits}?"
        shares[(yield from choose(shooter.side, "hits", "SK-WEAPON-burst-spread", prompt, picks)).id] += 1
    return shares


def _neighbours(clash: Clash, target: Model) -> list[Model]:
    state, shooter, weapon = clash.state, clash.attacker, clash.weapon
    found = []
    for enemy in state.enemies(shooter.side) if weapon.spreads_hits else ():
        if enemy.id != target.id and within(target, enemy, BURST_SPREAD) and not needs_turn(shooter, weapon, enemy):
            try:
                line_up(state, shooter, weapon, enemy)
            except IllegalMove:
                continue
            found.append(enemy)
    return found


def _random_combatant(crowd: list[Model], seat: str) -> Rule[Model]:
    """SK-SHOOT-melee-monster. A D6 serves wherever it divides evenly."""
    sides = len(crowd) if 6 % len(crowd) else 6

    def struck(face: int) -> Model:
        return crowd[(face - 1) * len(crowd) // sides]

    rule = "SK-SHOOT-melee-monster"
    return struck((yield Roll(1, total, rule, "who is struck", seat, says=lambda face: struck(face).name, sides=sides)))


def _weapon_named(state: State, shooter: Model, name: str) -> Weapon:
    carried = guns(state, shooter)
    weapon = next((each for each in carried if key(each.id) == key(name)), None)
    if weapon is None:
        cause = f"{shooter.name} has no working ranged weapon called {quoted(name)}."
        raise IllegalMove("SK-SHOOT-eligible", cause, suggestion(name, (each.id for each in carried)))
    return weapon


def _target_of(state: State, weapon: Weapon, move: Shoot) -> Model | Spot:
    if move.target is not None and move.at is None:
        return act.model_named(state, move.target)
    if move.at is None or move.target is not None:
        raise IllegalMove("SK-SHOOT-eligible", "A shot needs one thing to aim at.", "Give either 'target' or 'at'.")
    if not weapon.scatters:
        raise IllegalMove("SK-RULING-16", f"The {weapon.name} cannot be aimed at the ground.", "Choose a model.")
    if not on_table(move.at, state.battle.terrain.size):
        raise IllegalMove("SK-RULING-16", "That spot is off the table.", "Choose one on it.")
    return Spot(move.at)


def _openings_used(state: State, shooter: Model, target: Disc) -> list[str]:
    """The doors and windows that the shooter stands at and fires through, and has not yet been counted at."""
    return [
        opening.id
        for opening in state.battle.terrain.openings.values()
        if survey.beside(state, shooter, opening)
        and shooter.id not in state.doorways[opening.id].fired
        and state.battle.board.crosses((shooter.at, target.at), (opening.a, opening.b))
    ]


def _announce(clash: Clash, target: Model | Spot) -> Event:
    shooter, weapon = clash.attacker, clash.weapon
    verb = "throws a" if weapon.scatters else "aims and fires the" if clash.aimed else "fires the"
    name = target.name if isinstance(target, Model) else "the ground"
    facts = {"kind": "attack", "model": shooter.id, "at": target.at, "style": weapon.kind, "facing": shooter.facing}
    text = f"{shooter.name} {verb} {weapon.name} at {name}, {inches(gap(shooter, target))} away."
    return Event("SK-SHOOT-aim" if clash.aimed else "SK-SHOOT-eligible", text, facts)


def _falls_on(victim: Model, hits: int, weapon: Weapon) -> Event:
    rule = "SK-WEAPON-burst-spread" if weapon.spreads_hits else "SK-SHOOT-melee-monster"
    return Event(rule, f"{victim.name} takes {plural(hits, 'hit')}.", {"kind": "focus", "model": victim.id})
