"""Carrying out a shot that has been checked: its salvo, and where the hits fall."""

from collections import Counter

from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.names import plural
from timescoop.engine.records import replace
from timescoop.engine.requests import Pick, Rule, choose
from timescoop.skirmish.board.measure import INCH, bearing, inches, within
from timescoop.skirmish.position.cards import Weapon
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.moves import Shoot
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import arms, blast, cues, doors, struck, wounds
from timescoop.skirmish.rules.attack import FUMBLE, SIX, Clash, count_of
from timescoop.skirmish.rules.clash import gates, to_hit
from timescoop.skirmish.rules.ranges import Spot, distance, in_range
from timescoop.skirmish.rules.shooting import Shot, at_full_range, line_up, needs_turn, plan, swept

BURST_SPREAD = 2 * INCH


def shoot(state: State, side: str, move: Shoot) -> Rule[None]:
    return _shoot(state, plan(state, side, move))


def fire(clash: Clash, target: Model | Spot, declared: State | None = None) -> Rule[None]:
    """One shot, which has been checked and paid for. A salvo's shots all go by the table as it was `declared`."""
    state, weapon, aimed_at = clash.state, clash.weapon, target if isinstance(target, Model) else None
    yield announce(clash, target)
    declared = declared or state.copy()
    now = state.models.get(aimed_at.id, aimed_at) if aimed_at else None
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
        yield from fire(clash, at_full_range(clash.state, clash.attacker, clash.weapon, target.at))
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
            # Each target has its say once, as a Monster Magnet does.
            again = any(chosen == earlier for _, earlier in shots)
            if again or isinstance(chosen, Spot) or (yield from wounds.allowed_by(lined_up[chosen], chosen)):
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
    others = state.enemies(shooter.side) if weapon.spreads_hits and hits > staying else []
    near = [each for each in others if each.id != target.id and within(target, each, BURST_SPREAD)]
    picks = [Pick(each.name, each) for each in (target, *near) if each is target or _may_spread_to(clash, each)]
    for number in range(2, hits - staying + 2):
        prompt = f"Who takes hit {number} of {hits - staying + 1}?"
        victim = yield from choose(
            shooter.side, "hits", "SK-WEAPON-burst-spread", prompt, picks, (shooter.id, target.id)
        )
        shares[victim.id] += 1
    return shares


def announce(clash: Clash, target: Model | Spot) -> Event:
    shooter, weapon = clash.attacker, clash.weapon
    verb = "throws a" if weapon.has("Thrown") else "aims and fires the" if clash.aimed else "fires the"
    name = target.name if isinstance(target, Model) else "the ground"
    facts = cues.attack(shooter.id, target.at, weapon.kind, shooter.facing)
    text = f"{shooter.name} {verb} {weapon.name} at {name}, {inches(distance(shooter, target))} away."
    return Event("SK-SHOOT-aim" if clash.aimed else "SK-SHOOT-eligible", text, facts)


def _falls_on(victim: Model, hits: int, weapon: Weapon) -> Event:
    rule = "SK-WEAPON-burst-spread" if weapon.spreads_hits else "SK-SHOOT-melee-monster"
    rule = struck.LOCATION if victim.aboard or victim.is_vehicle else rule
    text = f"{victim.name} takes {plural(count_of(hits), 'hit')}."
    return Event(rule, text, cues.focus(victim.id))
