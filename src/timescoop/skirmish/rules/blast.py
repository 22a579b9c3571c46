"""Blast templates, and where a miss lands (SK-RULING-16)."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

from timescoop.engine.events import Event
from timescoop.engine.records import replace
from timescoop.engine.requests import Call, Roll, Rule, count_at_least, either
from timescoop.engine.rerolls import throw
from timescoop.skirmish.board.measure import Point, squared
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.rules import cues, demolition, struck, survey, wounds
from timescoop.skirmish.rules.attack import Clash, Damage, Harm, ToHit
from timescoop.skirmish.rules.attack_dice import roll_to_hit, suffer
from timescoop.skirmish.rules.luck import with_luck
from timescoop.skirmish.rules.travel import scatter

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Flags, Floats, Ints

Squares = TypeVar("Squares", int, "Floats")
MISSED, EDGE, COVERED = range(3)
_CAUGHT = either("caught", "just clear")


def coverage(squared_distance: Squares, blast_radius: int, base_radius: int) -> Squares:
    """COVERED with its centre inside (SK-WEAPON-blast), else EDGE if it overlaps at all (SK-WEAPON-blast-edge).

    A base centred on the very rim is less than half under the template. Takes one distance, or an array.
    """
    return 1 * (squared_distance < blast_radius**2) + 1 * (squared_distance < (blast_radius + base_radius) ** 2)


def edge_roll(seat: str) -> Roll:
    return Roll(1, count_at_least(4), "SK-WEAPON-blast-edge", "edge of the blast", seat, "4+", _CAUGHT)


def drift(seat: str, dice: int = 1) -> Call:
    """SK-WEAPON-scatter"""
    return Call(scatter, ("SK-WEAPON-scatter", seat, dice))


def explode(clash: Clash, aimed_at: Point, *, on_target: bool) -> Rule[None]:
    """Friends are hit too, and solid walls shield. A miss without Scatter does nothing."""
    state, weapon, centre = clash.state, clash.weapon, aimed_at
    if not on_target:
        if not weapon.scatters:
            return
        east, north = yield drift(clash.attacker.side, weapon.scatters)
        centre = aimed_at[0] + east, aimed_at[1] + north
    under = [
        (model, covered)
        for model in sorted(state.models.values(), key=struck.riders_first)
        if is_exposed(model)
        and (covered := coverage(squared(centre, model.at), weapon.blast_radius, model.radius))
        and not sheltered(clash, survey.spots([centre]), model)[0]
    ]
    text = f"The {weapon.name} goes off" + ("." if under else ", and catches nobody.")
    yield Event("SK-WEAPON-blast", text, cues.blast(centre, weapon.blast_radius))
    for model, covered in under:
        yield from catch(clash, model, covered)
    if not clash.aloft:
        yield from demolition.blast(clash, centre, int(_floors(clash, survey.spots([centre]))[0]))
    for effect in weapon.effects:
        yield from effect.after_blast(clash, centre)


def catch(clash: Clash, model: Model, covered: int) -> Rule[None]:
    """What befalls one that is COVERED by the template, or at its EDGE."""
    where = "under" if covered == COVERED else "at the edge of"
    yield Event("SK-WEAPON-blast", f"{model.name} is {where} the blast.", cues.focus(model.id))
    hits = 1
    if covered == EDGE:
        roll = replace(edge_roll(clash.attacker.side), unwanted=model.side == clash.attacker.side)
        stake = wounds.stake_on_hits(clash, model, 1)
        hits = yield from with_luck(clash.state, [clash.attacker, model], stake, throw, roll)
    yield from wounds.take_hits(replace(clash, rear=False), model.id, hits)


def sheltered(clash: Clash, centres: Floats, model: Model) -> Flags:
    """Whether a model is safe from the blast at each centre."""
    if clash.aloft or not clash.level:
        return survey.sheltered(clash.state, centres, model, clash.level, clash.aloft)
    safe: Flags = (_floors(clash, centres) != model.level) | survey.sheltered(clash.state, centres, model, model.level)
    return safe


def _floors(clash: Clash, centres: Floats) -> Ints:
    """What misses an upper floor goes off on whatever is below."""
    return survey.board(clash.state).decks.highest(centres, clash.level + 1)


def is_exposed(model: Model) -> bool:
    """A blast hits all that it covers, vehicles and their riders too (SK-VEHICLE-hit-location)."""
    return model.status in ("playing", "vehicle") and not model.sealed


def strike_in_the_open(harm: Harm, roll: ToHit, damage: Damage, radius: int, base: int, scatters: int) -> Rule[Harm]:
    """One whole blast aimed at a lone victim on open ground, with no re-rolls."""
    hits, _ = yield Call(roll_to_hit, (roll, ()))
    covered = COVERED if hits > 0 else MISSED
    if covered == MISSED and scatters:
        covered = yield Call(_stray, (roll.seat, radius, base, scatters))
    if harm.hits and (covered == COVERED or (covered == EDGE and (yield edge_roll(roll.seat)))):
        harm, _ = yield Call(suffer, (harm, 1, damage, ()))
    return harm


def _stray(seat: str, radius: int, base: int, dice: int) -> Rule[int]:
    return coverage(squared((0, 0), (yield drift(seat, dice))), radius, base)
