"""The dice of an attack, for shooting and melee alike. These rules see only their arguments, so odds can cache them."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from timescoop.engine.events import Event
from timescoop.engine.names import plural
from timescoop.engine.requests import (
    Call,
    Pick,
    Reader,
    Roll,
    Rule,
    Tally,
    any_at_least,
    choose,
    count_at_least,
    total,
)
from timescoop.engine.rerolls import Rerolls, throw
from timescoop.skirmish.rules.attack import (
    FUMBLE,
    SIX,
    TO_HIT,
    TO_STUN,
    TO_WOUND,
    Damage,
    Harm,
    ToHit,
    Volley,
    count_of,
)


def die(sides: int) -> Reader:
    """Reads the total of D6s, or of D3s (SK-SETUP-dice)."""
    return total if sides == 6 else _THIRDS


def roll_to_hit(roll: ToHit, rerolls: Rerolls) -> Rule[tuple[int, Rerolls]]:
    """The number of hits, or FUMBLE."""
    if roll.automatic:
        yield Event(roll.automatic, "The attack cannot miss.")
        return roll.dice, rerolls
    read = _hits(roll.needed, roll.fumbles, roll.counts_sixes)
    needs = f"{roll.needed}+"
    request = Roll(roll.dice, read, roll.rule, TO_HIT, roll.seat, needs, _hits_text, roll.modifiers, worth=_landed)
    return (yield from throw(request, rerolls))


def suffer(harm: Harm, hits: int, damage: Damage, rerolls: Rerolls) -> Rule[tuple[Harm, Rerolls]]:
    """Saves and then damage rolls for some hits on one victim, in the order of SK-RULING-11."""
    sixes, hits = divmod(hits, SIX)
    if sixes and damage.weak_spot is not None:
        exposed = damage._replace(defence=damage.weak_spot, modifiers=(), weak_spot=None)
        harm, rerolls = yield from suffer(harm, sixes, exposed, rerolls)
        hits = hits if harm.hits else 0
    else:
        hits += sixes
    for save in damage.saves:
        if hits:
            read = _count_at_most(save.on) if save.is_test else count_at_least(save.on)
            request = Roll(hits, read, save.rule, save.name, damage.victim_seat, save.needs, _saves_text(hits))
            saved, rerolls = yield from throw(request, rerolls)
            hits -= saved
    if not hits:
        return harm, rerolls
    # A Call, since different rolls to hit leave the same number of hits.
    after: tuple[Harm, Rerolls] = yield Call(_unsaved, (harm, hits, damage, rerolls))
    return after


def _unsaved(harm: Harm, hits: int, damage: Damage, rerolls: Rerolls) -> Rule[tuple[Harm, Rerolls]]:
    if damage.multiplies:
        read, rule = die(damage.multiplies), "SK-DAMAGE-multiple"
        request = Roll(hits, read, rule, "number of hits", damage.seat, says=_hits_text, unwanted=damage.friendly)
        hits, rerolls = yield from throw(request, rerolls)
    if damage.effect == "nothing":
        yield Event("SK-STAT-def-zero", "It has no effect.")
        return harm, rerolls
    if damage.leaves and damage.effect == "wound":
        harm = harm._replace(afflicted=True)
    if damage.needed is not None:
        hits, rerolls = yield from _roll_damage(hits, damage, damage.needed, rerolls)
    return ((yield from _effect(harm, hits, damage)) if hits else harm), rerolls


def land(harm: Harm, volley: Volley) -> Rule[Harm]:
    """One whole action against one victim."""
    for gate in volley.gates:
        if not (yield gate):
            return harm
    times = (yield attacks_roll(volley.strikes[0][0].seat, volley.repeats)) if volley.repeats else 1
    end: tuple[Harm, Rerolls] = harm, volley.rerolls
    if volley.earlier and times > 1:
        end, times = (yield Call(_strikes, (end, volley.earlier), times=times - 1)), 1
    if times == 1:
        # A Call would only add a layer of merging to the odds.
        return (yield from _strikes(end, volley.strikes))[0]
    last: tuple[Harm, Rerolls] = yield Call(_strikes, (end, volley.strikes), times=times)
    return last[0]


def attacks_roll(seat: str, sides: int) -> Roll:
    return Roll(1, die(sides), "SK-MELEE-attacks", "number of attacks", seat, says=lambda n: plural(n, "attack"))


def _strikes(so_far: tuple[Harm, Rerolls], strikes: tuple[tuple[ToHit, Damage], ...]) -> Rule[tuple[Harm, Rerolls]]:
    harm, rerolls = so_far
    for roll, damage in strikes:
        if harm.hits:
            hits, rerolls = yield Call(roll_to_hit, (roll, rerolls))
            if hits > 0:
                harm, rerolls = yield Call(suffer, (harm, hits, damage, rerolls))
    return harm, rerolls


def _roll_damage(hits: int, damage: Damage, needed: int, rerolls: Rerolls) -> Rule[tuple[int, Rerolls]]:
    matched, own = f"Str {damage.strength} against Def {damage.modified_defence}", damage.own_roll
    if not damage.possible:
        yield Event("SK-DAMAGE-impossible", "It can do no harm." if own else f"{matched} can do no harm.")
        return 0, rerolls
    why, says = (TO_STUN, _stuns_text) if damage.effect == "stun" else (TO_WOUND, _wounds_text)
    if damage.effect == "special":
        why, says = "for effect", lambda successes: damage.leaves if successes else "no effect"
    rule, needs = (own.rule, f"{needed}+") if own else ("SK-DAMAGE-table", f"{needed}+ ({matched})")
    modifiers = () if own else (*damage.strength_modifiers, *damage.modifiers)
    # Where each hit has dice of its own, they are thrown hit by hit.
    throws, dice, read = 1, hits, count_at_least(needed)
    if own and own.dice > 1:
        throws, dice, read = hits, own.dice, _total_at_least(needed)
    elif damage.best_of > 1:
        throws, dice, read = hits, damage.best_of, any_at_least(needed)
    request = Roll(dice, read, rule, why, damage.seat, needs, says, modifiers, unwanted=damage.friendly)
    successes = 0
    for _ in range(throws):
        more, rerolls = yield from throw(request, rerolls)
        successes += more
    return successes, rerolls


def _effect(harm: Harm, successes: int, damage: Damage) -> Rule[Harm]:
    effect = damage.effect
    if damage.may_kill:
        picks = [Pick("Killing Blow: take a Hit", True), Pick("Stun", False)]
        if (yield from choose(damage.seat, "melee", "SK-MELEE-killing-blow", "Wound or stun?", picks)):
            effect, successes = "wound", 1
    if effect == "wound":
        return harm._replace(hits=max(0, harm.hits - min(successes, damage.most_wounds or successes)))
    if effect == "special":
        return harm._replace(afflicted=True)
    return harm._replace(stunned=True) if effect == "stun" else harm._replace(jammed=True)


_THIRDS = Tally(lambda face: (face + 1) // 2)


@cache
def _hits(needed: int, fumbles: bool, counts_sixes: bool) -> Reader:
    read = Tally(lambda face: (face >= needed) * (SIX if face == 6 else 1)) if counts_sixes else count_at_least(needed)
    return (lambda faces: FUMBLE if 1 in faces else read(faces)) if fumbles else read


@cache
def _count_at_most(limit: int) -> Reader:
    return Tally(lambda face: face <= limit)


@cache
def _total_at_least(needed: int) -> Reader:
    return lambda faces: sum(faces) >= needed


def _landed(hits: int) -> int:
    return 0 if hits == FUMBLE else count_of(hits)


def _hits_text(hits: int) -> str:
    return "a fault" if hits == FUMBLE else plural(count_of(hits), "hit") if hits else "a miss"


def _saves_text(hits: int) -> Callable[[int], str]:
    return lambda saved: f"{saved} of {hits} stopped" if hits > 1 else "the hit is stopped" if saved else "no help"


def _wounds_text(wounds: int) -> str:
    return plural(int(wounds), "wound") if wounds else "no harm done"


def _stuns_text(stuns: int) -> str:
    return "a stunning blow" if stuns else "no harm done"
