"""The Shoot action: what may be shot at, and what firing does."""

from collections import Counter
from dataclasses import dataclass, replace

from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.names import key, plural, quoted, suggestion
from timescoop.engine.requests import Pick, Rule, choose
from timescoop.skirmish.board.codes import HIDDEN, PARTIAL, SCREENED
from timescoop.skirmish.cards import Weapon
from timescoop.skirmish.frames import Activation
from timescoop.skirmish.house_rules import NO_MEASURING
from timescoop.skirmish.measure import CONTACT, INCH, Disc, Point, apart, bearing, in_front, inches, on_table, within
from timescoop.skirmish.moves import Shoot
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import arms, blast, doors, movement, struck, survey, wounds
from timescoop.skirmish.rules.attack import FUMBLE, SIX, Clash, count_of
from timescoop.skirmish.rules.clash import gates, to_hit
from timescoop.skirmish.rules.ranges import Spot as Spot
from timescoop.skirmish.rules.ranges import distance as distance
from timescoop.skirmish.rules.ranges import in_range as in_range
from timescoop.skirmish.rules.ranges import is_long as is_long
from timescoop.skirmish.rules.ranges import range_of as range_of
from timescoop.skirmish.state import Model, State

BURST_SPREAD = 2 * INCH


@dataclass(frozen=True, slots=True)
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


def plan(state: State, side: str, move: Shoot) -> Shot:
    activation = act.activation_of(state, side, move.model)
    shooter = state.models[move.model]
    act.need_own_will(shooter, activation)
    weapon = _weapon_named(state, shooter, move.weapon)
    if arms.has_fired(shooter):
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


def shoot(state: State, side: str, move: Shoot) -> Rule[None]:
    return _shoot(state, plan(state, side, move))


def swept(state: State, shooter: Model, weapon: Weapon) -> list[Model]:
    """SK-INVENT-jammer-variable"""
    near = (enemy for enemy in state.enemies(shooter.side) if in_range(shooter, weapon, enemy))
    return [enemy for enemy in near if not barred(state, shooter, weapon, enemy)]


def fire(clash: Clash, target: Model | Spot, declared: State | None = None) -> Rule[None]:
    """One shot, which has been checked and paid for. A salvo's shots all go by the table as it was `declared`."""
    state, weapon, aimed_at = clash.state, clash.weapon, target if isinstance(target, Model) else None
    yield announce(clash, target)
    declared, now = declared or state.copy(), aimed_at and state.models.get(aimed_at.id, aimed_at)
    hits = yield from wounds.hits_scored(clash, to_hit(clash, aimed_at), now)
    if hits == FUMBLE:
        for effect in weapon.effects:
            yield from effect.on_fumble(state, clash.attacker, weapon.id)
    elif weapon.blast_radius:
        yield from blast.explode(clash, target.at, on_target=hits > 0)
    elif hits and aimed_at:
        shares = yield from _share_out(clash, aimed_at, hits, declared)
        for victim, count in sorted(shares.items(), key=lambda each: struck.riders_first(state.models[each[0]])):
            if not _is_still_there(state, declared.models[victim]):
                continue
            if len(shares) > 1 or victim != aimed_at.id:
                yield _falls_on(state.models[victim], count, weapon)
            yield from wounds.take_hits(clash if victim == aimed_at.id else replace(clash, rear=False), victim, count)
    yield from wounds.attacked(clash, aimed_at)


def _barred(clash: Clash, target: Model | None) -> IllegalMove | None:
    state, shooter = clash.state, clash.attacker
    if refusal := arms.barred(clash, target):
        return refusal
    if target and state.faction(shooter.side) == "hero" and struck.combatants(state, shooter, clash.weapon, target)[1:]:
        cause = f"{target.name} is in melee, and heroes will not shoot into one."
        return IllegalMove("SK-SHOOT-melee-hero", cause, "Choose another target.")
    return None


def _shoot(state: State, shot: Shot) -> Rule[None]:
    clash, target, weapon = shot.clash, shot.target, shot.clash.weapon
    if not (yield from act.begin(state, shot.activation)):
        return
    clash = replace(clash, attacker=state.models[clash.attacker.id])
    if not (yield from wounds.declare(clash, target if isinstance(target, Model) else None)):
        return
    act.spend(state, clash.attacker.id, shot.actions)
    shooter = state.mark(clash.attacker.id, arms.FIRED)
    if needs_turn(shooter, weapon, target) or (shot.activation.just_moved and target.at != shooter.at):
        shooter = state.edit(shooter.id, facing=bearing(shooter.at, target.at))
    if weapon.needs_sight:
        doors.count_firer(state, shooter, target.at)
    clash = replace(clash, attacker=shooter)
    if shot.falls_short:
        yield from _fall_short(clash, target)
    elif weapon.sweeps:
        for enemy in swept(state, shooter, weapon):
            yield announce(clash, enemy)
            yield from wounds.attack(clash, enemy)
    else:
        shots, declared = (yield from _salvo(clash, target)), state.copy()
        for each, aimed_at in shots:
            if state.models[shooter.id].playing and _could_strike(each, aimed_at, declared):
                yield from fire(each, aimed_at, declared)


def _is_still_there(state: State, declared: Model) -> bool:
    """Not if an earlier shot has felled it, or thrown it out of a wreck."""
    now = state.models[declared.id]
    return now.present and now.aboard == declared.aboard


def _could_strike(clash: Clash, target: Model | Spot, declared: State) -> bool:
    if isinstance(target, Spot) or clash.weapon.blast_radius:
        return True
    victims = struck.shares(declared, clash.attacker, clash.weapon, target)
    return any(_is_still_there(clash.state, declared.models[id]) for id in victims)


def _fall_short(clash: Clash, target: Model | Spot) -> Rule[None]:
    if clash.weapon.has("Thrown") and clash.weapon.blast_radius:
        yield Event("SK-WEAPON-thrown-short", f"The {clash.weapon.name} cannot be thrown that far.")
        yield from fire(clash, _at_full_range(clash.state, clash.attacker, clash.weapon, target.at))
    else:
        yield announce(clash, target)
        yield Event("SK-SHOOT-range", "The shot falls short.")
        yield from wounds.attacked(clash, target if isinstance(target, Model) else None)


def _salvo(clash: Clash, target: Model | Spot) -> Rule[list[tuple[Clash, Model | Spot]]]:
    """Every shot of the action is declared before any is rolled. By default they all go at one target."""
    state, shots = clash.state, [(clash, target)]
    for number, weapon in enumerate(clash.weapon.salvo[1:], 2):
        shooter = state.models[clash.attacker.id]
        picks: list[Pick[Model | Spot]] = []
        lined_up = {}
        for each in dict.fromkeys((target, *state.enemies(shooter.side))):
            if found := _clear_shot(state, shooter, weapon, each):
                picks.append(Pick(each.name, each))
                lined_up[each] = found
        while picks:
            prompt = f"Where does shot {number} go ({weapon.name})?"
            chosen = yield from choose(shooter.side, "hits", "SK-CAST-RULING-16", prompt, picks, (shooter.id,))
            new = isinstance(chosen, Model) and all(chosen != earlier for _, earlier in shots)
            if not new or not isinstance(chosen, Model) or (yield from wounds.allowed_by(lined_up[chosen], chosen)):
                shots.append((lined_up[chosen], chosen))
                break
            picks = [pick for pick in picks if pick.value is not chosen]
    return shots


def _clear_shot(state: State, shooter: Model, weapon: Weapon, target: Model | Spot) -> Clash | None:
    if needs_turn(shooter, weapon, target) or not in_range(shooter, weapon, target):
        return None
    try:
        return line_up(state, shooter, weapon, target)
    except IllegalMove:
        return None


def _may_spread_to(clash: Clash, other: Model) -> bool:
    """Not where a shot of its own would need another roll: for who is struck, or to be fired at all."""
    state, shooter, weapon = clash.state, clash.attacker, clash.weapon
    alone = list(struck.shares(state, shooter, weapon, other)) == [other.id]
    return alone and not gates(clash, other) and _clear_shot(state, shooter, weapon, other) is not None


def _share_out(clash: Clash, target: Model, hits: int, declared: State) -> Rule[Counter[str]]:
    state, shooter, weapon = clash.state, clash.attacker, clash.weapon
    if list(struck.shares(declared, shooter, weapon, target)) != [target.id]:
        return (yield from struck.roll_for(clash, declared, target, count_of(hits)))
    # SK-WEAPON-burst-spread. The first hit stays on the target (SK-RULING-14), and so do any that found a weak spot.
    staying = max(1, hits // SIX * SIX)
    shares = Counter({target.id: staying})
    near = [each for each in state.enemies(shooter.side) if weapon.spreads_hits and hits > staying]
    near = [each for each in near if each.id != target.id and within(target, each, BURST_SPREAD)]
    picks = [Pick(each.name, each) for each in (target, *near) if each is target or _may_spread_to(clash, each)]
    for number in range(2, hits - staying + 2):
        prompt = f"Who takes hit {number} of {hits - staying + 1}?"
        victim = yield from choose(
            shooter.side, "hits", "SK-WEAPON-burst-spread", prompt, picks, (shooter.id, target.id)
        )
        shares[victim.id] += 1
    return shares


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
    return _at_full_range(state, shooter, weapon, move.at) if too_far else Spot(move.at)


def _at_full_range(state: State, shooter: Model, weapon: Weapon, towards: Point) -> Spot:
    """SK-WEAPON-thrown-short"""
    (x, y), (to_x, to_y), whole = shooter.at, towards, max(1.0, apart(shooter.at, towards))
    # Height counts towards the range, so a throw from above may fall nearer still.
    for length in range(int(min(whole, (weapon.range or 0) + shooter.radius)), 0, -CONTACT):
        at = x + int((to_x - x) * length / whole), y + int((to_y - y) * length / whole)
        spot = Spot(at, level=int(survey.board(state).decks.highest(survey.spots([at]), shooter.level + 1)[0]))
        if in_range(shooter, weapon, spot):
            return spot
    return Spot(shooter.at, level=shooter.level)


def announce(clash: Clash, target: Model | Spot) -> Event:
    shooter, weapon = clash.attacker, clash.weapon
    verb = "throws a" if weapon.has("Thrown") else "aims and fires the" if clash.aimed else "fires the"
    name = target.name if isinstance(target, Model) else "the ground"
    facts = {"kind": "attack", "model": shooter.id, "at": target.at, "style": weapon.kind, "facing": shooter.facing}
    text = f"{shooter.name} {verb} {weapon.name} at {name}, {inches(distance(shooter, target))} away."
    return Event("SK-SHOOT-aim" if clash.aimed else "SK-SHOOT-eligible", text, facts)


def _falls_on(victim: Model, hits: int, weapon: Weapon) -> Event:
    rule = "SK-WEAPON-burst-spread" if weapon.spreads_hits else "SK-SHOOT-melee-monster"
    rule = struck.LOCATION if victim.aboard or victim.is_vehicle else rule
    text = f"{victim.name} takes {plural(count_of(hits), 'hit')}."
    return Event(rule, text, {"kind": "focus", "model": victim.id})
