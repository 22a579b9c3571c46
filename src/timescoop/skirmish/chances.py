"""The exact chances of an attack on the table as it stands, with no Luck spent. They come from the rules of play."""

from __future__ import annotations

import math
from collections import defaultdict
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from timescoop.engine.odds import chance, odds
from timescoop.engine.requests import Call, Roll, Rule, count_at_least
from timescoop.skirmish.measure import INCH, Point, squared
from timescoop.skirmish.rules import blast, shooting, struck, survey
from timescoop.skirmish.rules.attack import Clash, Damage, Harm, ToHit, count_of, land, roll_to_hit, suffer
from timescoop.skirmish.rules.clash import damage, gates, parts, to_hit, volley
from timescoop.skirmish.rules.stat_tests import chance_of
from timescoop.skirmish.state import Model

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Floats


@dataclass(frozen=True, slots=True)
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


def prospects(clash: Clash, target: Model | shooting.Spot) -> list[Prospect]:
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


def _spread(clash: Clash, target: Model | shooting.Spot) -> list[Prospect]:
    state, weapon = clash.state, clash.weapon
    roll = to_hit(clash, target if isinstance(target, Model) else None)
    if weapon.blast_radius:
        # A drift is rounded outward, so it can pass 6" by a hair.
        furthest = weapon.blast_radius + (6 * INCH + 2) * weapon.scatters
        exposed = filter(blast.is_exposed, state.models.values())
        near = [each for each in exposed if squared(each.at, target.at) <= (furthest + each.radius) ** 2]
        found = [_blasted(clash, roll, target.at, each) for each in sorted(near, key=lambda each: each is not target)]
        return [each for each in found if each.hit or each.victim is target]
    assert isinstance(target, Model)
    if weapon.sweeps:
        swept = sorted(shooting.swept(state, clash.attacker, weapon), key=lambda each: each is not target)
        return [direct(clash, each) for each in swept]
    shares = struck.shares(state, clash.attacker, weapon, target)
    ordered = sorted(shares, key=lambda id: id != target.id)
    return [_in_a_crowd(clash, target, state.models[id], shares[id]) for id in ordered]


def direct(clash: Clash, target: Model) -> Prospect:
    """An attack whose hits all fall on its target."""
    whole = volley(clash, target)
    # Whether anything hits is whether an attack that needs no more than a hit would take effect.
    tagging = tuple((roll, Damage(roll.seat, target.side, None, 0, "jam")) for roll, _ in whole.strikes)
    hit = chance(odds(land, Harm(1), whole._replace(strikes=tagging)), lambda harm: harm.jammed)
    return Prospect(target, *whole.strikes[0], hit, odds(land, Harm(target.hits), whole))


def hit_chance(roll: ToHit) -> Fraction:
    return chance(odds(roll_to_hit, roll, ()), lambda end: end[0] > 0)


def stray_chance(clash: Clash, aimed_at: Point, victim: Model, *, walls: bool = True) -> Fraction:
    """The chance that a blast which misses still catches the victim."""
    if not clash.weapon.scatters:
        return Fraction(0)
    offsets, weights = _drifts(clash.weapon.scatters)
    return _caught(clash, offsets + aimed_at, weights, victim, walls)


def _blasted(clash: Clash, roll: ToHit, aimed_at: Point, victim: Model) -> Prospect:
    on_target = hit_chance(roll)
    hit = on_target * _caught(clash, survey.spots([aimed_at]), np.ones(1), victim, True)
    hit += (1 - on_target) * stray_chance(clash, aimed_at, victim)
    blow, before = damage(replace(clash, rear=False), victim), Harm(victim.hits)
    harm = defaultdict(Fraction, {before: 1 - hit})
    for (after, _), share in odds(suffer, before, 1, blow, ()).items():
        harm[after] += hit * share
    return Prospect(victim, roll, blow, hit, dict(harm))


def _caught(clash: Clash, centres: Floats, weights: Floats, victim: Model, walls: bool) -> Fraction:
    covered = blast.coverage(((centres - victim.at) ** 2).sum(axis=1), clash.weapon.blast_radius, victim.radius)
    if walls:
        near = np.flatnonzero(covered)
        shielded = survey.sheltered(clash.state, centres[near], victim, clash.level, clash.aloft)
        covered[near[shielded]] = blast.MISSED
    whole, edge = (int(weights[covered == kind].sum()) for kind in (blast.COVERED, blast.EDGE))
    return (whole + edge * chance_of(blast.edge_roll(""))) / int(weights.sum())


@cache
def _drifts(dice: int) -> tuple[Floats, Floats]:
    """Every offset that a miss can land at, with whole-number weights."""
    call = blast.drift("", dice)
    spread = odds(call.rule, *call.args)
    scale = math.lcm(*(share.denominator for share in spread.values()))
    return survey.spots(spread), np.array([int(share * scale) for share in spread.values()], dtype=np.float64)


def _in_a_crowd(clash: Clash, target: Model, victim: Model, share: Fraction) -> Prospect:
    rear = clash.rear and victim is target
    strikes = tuple((to_hit(each, target), damage(replace(each, rear=rear), victim)) for each in parts(clash, target))
    missed = math.prod(1 - chance(odds(_hits_on_one, share, roll), bool) for roll, _ in strikes)
    return Prospect(victim, *strikes[0], Fraction(1 - missed), odds(_strike_one, Harm(victim.hits), share, strikes))


def _hits_on_one(share: Fraction, roll: ToHit) -> Rule[int]:
    """Each hit falls on this victim with the chance `share`."""
    hits, _ = yield Call(roll_to_hit, (roll, ()))
    read = count_at_least(share.denominator - share.numerator + 1)
    landed: int = hits > 0 and (yield Roll(count_of(hits), read, struck.LOCATION, "", sides=share.denominator))
    return int(landed)


def _strike_one(harm: Harm, share: Fraction, strikes: tuple[tuple[ToHit, Damage], ...]) -> Rule[Harm]:
    for roll, blow in strikes:
        if harm.hits and (hits := (yield Call(_hits_on_one, (share, roll)))):
            harm, _ = yield Call(suffer, (harm, hits, blow, ()))
    return harm
