"""The share of a target's worth that an attack takes on average, from the exact odds.

Hooks are asked once a battle for each kind of attacker and target. They are shown both on an empty table, so that
what is remembered cannot depend on the position that first asked for it.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from timescoop.engine.odds import odds
from timescoop.engine.records import replace
from timescoop.skirmish.position.battle import Battle
from timescoop.skirmish.position.cards import Weapon
from timescoop.skirmish.position.model import Model, Thrall
from timescoop.skirmish.position.state import State, opening_state
from timescoop.skirmish.rules import arms
from timescoop.skirmish.rules.attack import Clash, Damage, Harm, Volley
from timescoop.skirmish.rules.attack_dice import land
from timescoop.skirmish.rules.clash import BREAKING_AWAY, volley

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Floats

# Beside a removal, which is 1. Wounds impair nothing, so they count for less than their share of the Hits.
WOUNDED, STUNNED, JAMMED = 0.85, 0.65, 0.35
# Each Hit beyond the first is another die to come round with.
COMES_ROUND = 0.35

_known: WeakKeyDictionary[Battle, dict[Hashable, Floats]] = WeakKeyDictionary()


class Blows(NamedTuple):
    front: float
    rear: float
    parting: float


NO_BLOWS = Blows(0, 0, 0)


def looks(model: Model) -> Hashable:
    """All about a model that the odds remembered for it may depend on."""
    condition = model.prone, model.stunned, model.jam, model.uncontrolled, model.confused_in is None, model.aloft
    return model.card.kind, model.side, model.owner, model.hits, condition, model.notes and _tallies(model)


def share(victim: Model, after: Harm, blow: Damage) -> float:
    if not after.hits:
        return 1.0
    held_up = STUNNED / (1 + COMES_ROUND * (after.hits - 1)) * after.stunned
    held_up += JAMMED * (after.jammed and victim.jam == "none")
    lost = WOUNDED * (victim.hits - after.hits) / victim.hits
    return lost + held_up * (not victim.stunned) + blow.severity * after.afflicted


def shots(state: State, attacker: Model, weapon: Weapon, target: Model) -> Floats:
    """Indexed by [aimed, long range, cover]."""
    return _table(state, attacker, weapon, target)


def plain_shot(state: State, attacker: Model, weapon: Weapon, target: Model) -> float:
    """Unaimed, at short range and in the open."""
    return float(shots(state, attacker, weapon, target)[0, 0, 0])


def blows(state: State, attacker: Model, target: Model, weapons: Iterable[Weapon] | None = None) -> Blows:
    """With its best melee weapon."""
    weapons = arms.blades(state, attacker) if weapons is None else weapons
    return max((Blows(*_table(state, attacker, each, target).tolist()) for each in weapons), default=NO_BLOWS)


def expected(clash: Clash, victim: Model) -> float:
    """For an attack whose hits all fall on its target, on whatever table the clash is."""
    attack = volley(clash, victim)
    return sum(chance * share(victim, after, attack.strikes[0][1]) for after, chance in _ends(victim.hits, attack))


def _table(state: State, attacker: Model, weapon: Weapon, target: Model) -> Floats:
    known, side = _known.get(state.battle), state.sides[attacker.side]
    if known is None:
        known = _known[state.battle] = {}
    key = looks(attacker), weapon.id, weapon.range, weapon.hit, weapon.strength, side.weaknesses, looks(target)
    found = known.get(key)
    if found is None:
        empty = opening_state(state.battle)
        empty.sides[side.id] = replace(empty.sides[side.id], weaknesses=side.weaknesses)
        striker, victim = empty.put(_bare(attacker)), empty.put(_bare(target))
        found = known[key] = _work_out(Clash(empty, striker, weapon), victim)
    return found


def _tallies(model: Model) -> tuple[tuple[str, int], ...]:
    return tuple((key, value) for key, value in model.notes if isinstance(value, int))


def _bare(model: Model) -> Model:
    return Model(
        model.id,
        model.card,
        model.side,
        model.hits,
        aloft=model.aloft,
        prone=model.prone,
        stunned_in=0 if model.stunned else None,
        confused_in=None if model.confused_in is None else 0,
        jam=model.jam,
        uncontrolled=model.uncontrolled,
        thrall=model.thrall and Thrall(model.owner, ""),
        notes=_tallies(model),
    )


def _work_out(clash: Clash, victim: Model) -> Floats:
    if clash.melee:
        cases = clash, replace(clash, rear=True), replace(clash, parting=BREAKING_AWAY)
        return np.array([expected(each, victim) for each in cases])
    found = [
        expected(replace(clash, aimed=aimed and clash.weapon.allows_aim, long_range=far, cover=cover), victim)
        for aimed, far, cover in product((False, True), repeat=3)
    ]
    return np.array(found).reshape(2, 2, 2)


@lru_cache(maxsize=4096)
def _ends(hits: int, attack: Volley) -> tuple[tuple[Harm, float], ...]:
    return tuple((after, float(chance)) for after, chance in odds(land, Harm(hits), attack).items())
