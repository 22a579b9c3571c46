"""The exact chances of an attack on the table as it stands, with no Luck spent. They come from the rules of play."""

from __future__ import annotations

import math
from collections import defaultdict
from fractions import Fraction
from functools import cache
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from timescoop.engine.odds import chance, odds
from timescoop.engine.records import record, replace
from timescoop.engine.requests import Call, Roll, Rule, count_at_least
from timescoop.engine.rerolls import Rerolls
from timescoop.skirmish.board.arrays import np
from timescoop.skirmish.board.measure import INCH, squared
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.rules import blast, luck, ranges, shooting, struck, survey, wounds
from timescoop.skirmish.rules.attack import Clash, Damage, Harm, ToHit, count_of
from timescoop.skirmish.rules.attack_dice import land, roll_to_hit, suffer
from timescoop.skirmish.rules.clash import damage, gates, parts, to_hit, volley
from timescoop.skirmish.rules.stat_tests import chance_of

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Floats


@record
class Prospect:
    """What one attack may do to one victim."""

    victim: Model
    roll: ToHit
    damage: Damage
    hit: Fraction
    harm: dict[Harm, Fraction]

    @property
    def wounded(self) -> Fraction:
        return chance(self.harm, lambda harm: harm.hits < self.victim.hits)

    @property
    def removed(self) -> Fraction:
        return chance(self.harm, lambda harm: harm.hits == 0)

    @property
    def stunned(self) -> Fraction:
        return chance(self.harm, lambda harm: harm.stunned)

    @property
    def jammed(self) -> Fraction:
        return chance(self.harm, lambda harm: harm.jammed)

    @property
    def afflicted(self) -> Fraction:
        """Left as `damage.leaves` says."""
        return chance(self.harm, lambda harm: harm.afflicted)


def prospects(clash: Clash, target: Model | ranges.Spot) -> list[Prospect]:
    """Everyone whom an attack might harm, its target first."""
    if isinstance(target, Model) and not (clash.weapon.blast_radius or clash.weapon.sweeps):
        shares = {target.id: 1} if clash.melee else struck.shares(clash.state, clash.attacker, clash.weapon, target)
        if list(shares) == [target.id]:
            return [direct(clash, target)]
    made = math.prod(map(chance_of, gates(clash, target))) if isinstance(target, Model) else 1
    return [each if made == 1 else _if_made(each, Fraction(made)) for each in _spread(clash, target)]


def _if_made(prospect: Prospect, made: Fraction) -> Prospect:
    harm = defaultdict(Fraction, {after: share * made for after, share in prospect.harm.items()})
    harm[Harm(prospect.victim.hits)] += 1 - made
    return replace(prospect, hit=prospect.hit * made, harm=dict(harm))


def _spread(clash: Clash, target: Model | ranges.Spot) -> list[Prospect]:
    state, weapon = clash.state, clash.weapon
    if weapon.blast_radius:
        # A drift is rounded outward, so it can pass 6" by a hair.
        furthest = weapon.blast_radius + (6 * INCH + 2) * weapon.scatters
        exposed = filter(blast.is_exposed, state.models.values())
        near = [each for each in exposed if squared(each.at, target.at) <= (furthest + each.radius) ** 2]
        found = [_blasted(clash, target, each) for each in sorted(near, key=lambda each: each is not target)]
        return [each for each in found if each.hit or each.victim is target]
    assert isinstance(target, Model)
    if weapon.sweeps:
        swept = sorted(shooting.swept(state, clash.attacker, weapon), key=lambda each: each is not target)
        return [direct(clash, each) for each in swept]
    shares = struck.shares(state, clash.attacker, weapon, target)
    ordered = sorted(shares, key=lambda id: id != target.id)
    return [_in_a_crowd(clash, target, state.models[id], shares) for id in ordered]


def direct(clash: Clash, target: Model) -> Prospect:
    """An attack whose hits all fall on its target."""
    whole = volley(clash, target)
    # Whether anything hits is whether an attack that needs no more than a hit would take effect.
    tag = Damage(clash.attacker.side, target.side, None, 0, "jam")
    last, earlier = (tuple((roll, tag) for roll, _ in each) for each in (whole.strikes, whole.earlier))
    hit = chance(odds(land, Harm(1), whole._replace(strikes=last, earlier=earlier)), lambda harm: harm.jammed)
    return Prospect(target, *whole.strikes[0], hit, odds(land, Harm(target.hits), whole))


def hit_chance(roll: ToHit) -> Fraction:
    return chance(odds(roll_to_hit, roll, ()), lambda end: end[0] > 0)


class _Blow(NamedTuple):
    """One shot of an action: what a hit does to the victim, and to the vehicle that the victim may ride in."""

    roll: ToHit
    damage: Damage
    dent: Damage | None


class _Progress(NamedTuple):
    """Part-way through an action. `ride` is the vehicle's condition, and `touched` whether the victim has been hit."""

    harm: Harm
    ride: Harm
    rerolls: Rerolls
    touched: bool = False


def _start_and_blows(clash: Clash, target: Model | ranges.Spot, victim: Model) -> tuple[_Progress, tuple[_Blow, ...]]:
    state, aimed_at = clash.state, target if isinstance(target, Model) else None
    vehicle, blows = state.models[victim.aboard.vehicle] if victim.aboard else None, []
    for part in parts(clash, target):
        direct_hit = replace(part, rear=part.rear and victim is target and not part.weapon.blast_radius)
        dent = damage(replace(part, rear=False), vehicle) if vehicle else None
        blows.append(_Blow(to_hit(part, aimed_at), damage(direct_hit, victim), dent))
    free = luck.free_ones(state, [clash.attacker, aimed_at or victim], "attack")
    return _Progress(Harm(victim.hits), Harm(vehicle.hits if vehicle else 1), free), tuple(blows)


def _prospect_from(clash: Clash, victim: Model, first: _Blow, ends: dict[_Progress, Fraction]) -> Prospect:
    """A rider is hurt again if its vehicle is wrecked. Where a crash comes down is left out."""
    harm = defaultdict[Harm, Fraction](Fraction)
    for end, share in ends.items():
        if end.ride.hits or not end.harm.hits or not victim.card.profile.defence:
            harm[end.harm] += share
            continue
        wreck = wounds.mishap(clash.state, victim, struck.CRASH_STRENGTH if victim.aloft else struck.WRECK_STRENGTH)
        for (after, _), part in odds(suffer, end.harm, 1, wreck._replace(multiplies=6 * victim.aloft), ()).items():
            harm[after] += share * part
    return Prospect(victim, first.roll, first.damage, chance(ends, lambda end: end.touched), dict(harm))


def _struck(now: _Progress, blow: _Blow, hits: int, dents: int) -> Rule[_Progress]:
    """Hits on the victim, and then on its vehicle. Nothing more reaches one who has been thrown out of a wreck."""
    harm, ride, rerolls, touched = now
    if hits and harm.hits and ride.hits:
        (harm, rerolls), touched = (yield Call(suffer, (harm, hits, blow.damage, rerolls))), True
    if dents and ride.hits and blow.dent:
        ride, rerolls = yield Call(suffer, (ride, dents, blow.dent, rerolls))
    return _Progress(harm, ride, rerolls, touched)


def _blasted(clash: Clash, target: Model | ranges.Spot, victim: Model) -> Prospect:
    on_target = _caught(clash, survey.spots([target.at]), np.ones(1), victim)
    astray = {(0, 0): Fraction(1)}
    if clash.weapon.scatters:
        offsets, weights = _drifts(clash.weapon.scatters)
        astray = _caught(clash, offsets + target.at, weights, victim)
    start, blows = _start_and_blows(clash, target, victim)
    ends = {start: Fraction(1)}
    for blow in blows:
        before, ends = ends, defaultdict(Fraction)
        for now, share in before.items():
            for (hits, rerolls), thrown in odds(roll_to_hit, blow.roll, now.rerolls).items():
                for counts, caught in (on_target if hits > 0 else astray).items():
                    for end, part in odds(_struck, now._replace(rerolls=rerolls), blow, *counts).items():
                        ends[end] += share * thrown * caught * part
    return _prospect_from(clash, victim, blows[0], ends)


def _caught(clash: Clash, centres: Floats, weights: Floats, victim: Model) -> dict[tuple[int, int], Fraction]:
    """The chance of each number of hits on the victim and on its vehicle. At the edge, each is rolled for."""
    covered = blast.coverage(((centres - victim.at) ** 2).sum(axis=1), clash.weapon.blast_radius, victim.radius)
    near = np.flatnonzero(covered)
    covered[near[blast.sheltered(clash, centres[near], victim)]] = blast.MISSED
    whole = Fraction(int(weights[covered == blast.COVERED].sum()), int(weights.sum()))
    edge = Fraction(int(weights[covered == blast.EDGE].sum()), int(weights.sum()))
    rides, clipped = int(victim.aboard is not None), chance_of(blast.edge_roll(""))
    found = defaultdict(Fraction, {(0, 0): 1 - whole - edge, (1, rides): whole})
    if edge:
        for (hits, one), (dents, other) in product(((0, 1 - clipped), (1, clipped)), repeat=2):
            found[hits, dents * rides] += edge * one * other
    return {counts: share for counts, share in found.items() if share}


@cache
def _drifts(dice: int) -> tuple[Floats, Floats]:
    """Every offset that a miss can land at, with whole-number weights."""
    call = blast.drift("", dice)
    spread = odds(call.rule, *call.args)
    scale = math.lcm(*(share.denominator for share in spread.values()))
    return survey.spots(spread), np.array([int(share * scale) for share in spread.values()], dtype=np.float64)


def _in_a_crowd(clash: Clash, target: Model, victim: Model, shares: dict[str, Fraction]) -> Prospect:
    start, blows = _start_and_blows(clash, target, victim)
    its_vehicle = shares[victim.aboard.vehicle] if victim.aboard else Fraction(0)
    return _prospect_from(clash, victim, blows[0], odds(_shared_out, start, blows, shares[victim.id], its_vehicle))


def _shared_out(now: _Progress, blows: tuple[_Blow, ...], share: Fraction, its_vehicle: Fraction) -> Rule[_Progress]:
    """Each hit falls on the victim with the chance `share`, or on `its_vehicle`, or on someone else."""
    for blow in blows:
        scored, rerolls = yield Call(roll_to_hit, (blow.roll, now.rerolls))
        hits = yield Call(_falling, (count_of(scored), share))
        dents = yield Call(_falling, (count_of(scored) - hits, its_vehicle and its_vehicle / (1 - share)))
        now = yield Call(_struck, (now._replace(rerolls=rerolls), blow, hits, dents))
    return now


def _falling(hits: int, share: Fraction) -> Rule[int]:
    if not hits or not share:
        return 0
    read = count_at_least(share.denominator - share.numerator + 1)
    return int((yield Roll(hits, read, struck.LOCATION, "", sides=share.denominator)))
