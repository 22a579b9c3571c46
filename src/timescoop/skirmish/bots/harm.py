"""The share of a target's worth that an attack takes on average, from the exact odds.

Hooks are asked once a battle for each kind of attacker and target. They are shown both on an empty table, so that
what is remembered cannot depend on the position that first asked for it.
"""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from timescoop.engine.odds import odds
from timescoop.skirmish.battle import Battle
from timescoop.skirmish.cards import Weapon
from timescoop.skirmish.rules.attack import Clash, Harm, Volley, land
from timescoop.skirmish.rules.clash import BREAKING_AWAY, volley
from timescoop.skirmish.state import Model, State, opening_state

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Floats

# Beside a removal, which is 1. Wounds impair nothing, so they count for less than their share of the Hits.
WOUNDED, STUNNED, JAMMED = 0.85, 0.65, 0.35

_known: WeakKeyDictionary[Battle, dict[Hashable, Floats]] = WeakKeyDictionary()


class Blows(NamedTuple):
    front: float
    rear: float
    parting: float


def share(victim: Model, after: Harm) -> float:
    if not after.hits:
        return 1.0
    held_up = STUNNED * after.stunned + JAMMED * (after.jammed and victim.jam == "none")
    return WOUNDED * (victim.hits - after.hits) / victim.hits + held_up * (not victim.stunned)


def shots(state: State, attacker: Model, weapon: Weapon, target: Model) -> Floats:
    """Indexed by [aimed, long range, cover]."""
    return _table(state, attacker, weapon, target)


def blows(state: State, attacker: Model, target: Model) -> Blows:
    """With its best melee weapon."""
    found = (Blows(*_table(state, attacker, weapon, target).tolist()) for weapon in attacker.card.melee_weapons)
    return max(found, default=Blows(0, 0, 0))


def _table(state: State, attacker: Model, weapon: Weapon, target: Model) -> Floats:
    known, side = _known.setdefault(state.battle, {}), state.sides[attacker.side]
    arms = attacker.side, attacker.card.profile.name, weapon.id, weapon.range, weapon.hit, weapon.strength
    key = arms, side.weaknesses, target.card.profile.name, target.hits, target.prone, target.stunned, target.jam
    if key not in known:
        empty = opening_state(state.battle)
        empty.sides[side.id] = replace(empty.sides[side.id], weaknesses=side.weaknesses)
        striker = Model(attacker.id, attacker.card, attacker.side, attacker.card.profile.hits)
        victim = replace(
            Model(target.id, target.card, target.side, 1),
            hits=target.hits,
            prone=target.prone,
            stunned_in=target.stunned_in,
            jam=target.jam,
        )
        known[key] = _work_out(Clash(empty, striker, weapon), victim)
    return known[key]


def _work_out(clash: Clash, victim: Model) -> Floats:
    if clash.melee:
        cases = clash, replace(clash, rear=True), replace(clash, parting=BREAKING_AWAY)
        return np.array([_expected(each, victim) for each in cases])
    found = [
        _expected(replace(clash, aimed=aimed and clash.weapon.allows_aim, long_range=far, cover=cover), victim)
        for aimed, far, cover in product((False, True), repeat=3)
    ]
    return np.array(found).reshape(2, 2, 2)


def _expected(clash: Clash, victim: Model) -> float:
    ends = _ends(victim.hits, volley(clash, victim))
    return sum(chance * share(victim, after) for after, chance in ends)


@lru_cache(maxsize=4096)
def _ends(hits: int, attack: Volley) -> tuple[tuple[Harm, float], ...]:
    return tuple((after, float(chance)) for after, chance in odds(land, Harm(hits), attack).items())
