"""A duel in words: the rolls that it takes and the chances that matter, for the command line and the page alike."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from timescoop.engine.events import Modifier
from timescoop.engine.names import plural
from timescoop.skirmish.duel import Band, Duel
from timescoop.skirmish.measure import inches
from timescoop.skirmish.rules.attack import Damage, ToHit


class Step(NamedTuple):
    """One roll. `basis` is what it starts from, before its modifiers."""

    name: str
    needs: str
    rule: str
    basis: str = ""
    modifiers: tuple[Modifier, ...] = ()


def steps(duel: Duel) -> Iterator[Step]:
    yield _to_hit(duel.roll, duel.attackers)
    if duel.blasts:
        miss = "scatters, and may still catch the target" if duel.weapon.scatters else "does nothing"
        yield Step("Blast", f"{inches(2 * duel.weapon.blast_radius)} across; a miss {miss}", "SK-WEAPON-blast")
    damage = duel.damage
    for save in damage.saves:
        yield Step(save.name, f"each hit is stopped on {save.on}+", save.rule)
    if damage.multiplies:
        yield Step("Hits", "each hit counts as 1D6 hits", "SK-DAMAGE-multiple")
    yield _to_harm(damage)
    if damage.may_kill:
        yield Step("Killing Blow", "Str beats Def, so it takes a Hit instead of stunning", "SK-MELEE-killing-blow")


def outcomes(duel: Duel) -> Iterator[tuple[str, Fraction]]:
    """Each number of Hits that may be lost, and then whatever else may befall the target."""
    for lost, chance in duel.hits_lost.items():
        if lost == duel.target.hits:
            yield f"Removed ({plural(lost, 'Hit')} lost)", chance
        elif chance or not lost:
            yield f"{plural(lost, 'Hit')} lost" if lost else "No Hits lost", chance
    if duel.damage.effect == "stun":
        yield "Stunned, and still in play", duel.stunned


def curves(bands: Sequence[Band]) -> dict[str, list[Fraction]]:
    """The chances that are worth plotting, each with its value in every band. To wound is left out where it removes."""
    found: dict[str, list[Fraction]] = {}
    for band in bands:
        for name, chance in _chances(band.attack).items():
            found.setdefault(name, []).append(chance)
    if found["wound"] == found["remove"]:
        del found["wound"]
    found = {name: chances for name, chances in found.items() if name == "hit" or any(chances)}
    return found if len(found) > 1 else found | {"remove": [Fraction(0)] * len(bands)}


def span(band: Band) -> str:
    """`up to 12"`, `over 12" to 24"`: limits are given in the round numbers that the rules use."""
    end = inches(band.farthest) if band.farthest % 10 != 9 else f"under {inches(band.farthest + 1)}"
    if not band.nearest:
        return end if end.startswith("under") else f"up to {end}"
    return f"over {inches(band.nearest - 1)} to {end}" if band.nearest % 10 == 1 else f"{inches(band.nearest)} to {end}"


def _chances(attack: Duel | str) -> dict[str, Fraction]:
    if isinstance(attack, str):
        return dict.fromkeys(("hit", "wound", "remove", "stun"), Fraction(0))
    return {"hit": attack.hit, "wound": attack.wounded, "remove": attack.removed, "stun": attack.stunned}


def _to_hit(roll: ToHit, attackers: int) -> Step:
    if roll.automatic:
        return Step("To hit", "it cannot miss", roll.automatic)
    dice = f"{roll.dice} {'die' if roll.dice == 1 else 'dice'}{' each' * (attackers > 1)}"
    basis = f"{roll.hit_on}+" if roll.modifiers else ""
    return Step("To hit", f"{_needs(roll.needed)} on {dice}", roll.rule, basis, roll.modifiers)


def _to_harm(damage: Damage) -> Step:
    if damage.effect == "nothing":
        return Step("To wound", "it has no effect", "SK-STAT-def-zero")
    name = f"To {damage.effect}"
    if damage.needed is None:
        return Step(name, "no roll is needed", "SK-DAMAGE-table")
    basis = f"Str {damage.strength} against Def {damage.defence}"
    return Step(name, _needs(damage.needed), "SK-DAMAGE-table", basis, damage.modifiers)


def _needs(needed: int) -> str:
    return f"an impossible {needed}+" if needed > 6 else f"{needed}+"
