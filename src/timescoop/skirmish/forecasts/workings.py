"""A duel in words: the rolls that it takes and the chances that matter, for the command line and the page alike."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from timescoop.engine.events import Modifier
from timescoop.engine.names import capital, plural
from timescoop.skirmish.board.measure import inches
from timescoop.skirmish.forecasts.duel import Band, Duel
from timescoop.skirmish.position.cards import Weapon
from timescoop.skirmish.rules.attack import Damage, ToHit


class Step(NamedTuple):
    """One roll. `basis` is what it starts from, before its modifiers."""

    name: str
    needs: str
    rule: str
    basis: str = ""
    modifiers: tuple[Modifier, ...] = ()


def steps(duel: Duel) -> Iterator[Step]:
    volley, salvo = duel.volley, duel.salvo
    if volley.repeats:
        yield Step("Attacks", f"1D{volley.repeats} of them", "SK-MELEE-attacks")
    distinct = dict(zip(salvo, volley.strikes, strict=True))
    for weapon, (roll, damage) in distinct.items():
        if len(salvo) > 1:
            rule = next(each.rule for each in weapon.effects if each.linked or each.shots > 1)
            yield Step(weapon.name, f"{plural(salvo.count(weapon), 'shot')} at this target", rule)
        yield from rolls(weapon, roll, damage, attackers=duel.attackers, blasts=duel.blasts)
    for reroll in volley.rerolls:
        yield Step(reroll.label, "one die may be rolled again", reroll.rule)


def rolls(weapon: Weapon, roll: ToHit, damage: Damage, *, attackers: int = 1, blasts: bool = False) -> Iterator[Step]:
    """One shot or blow, in the order that its dice are thrown."""
    yield _to_hit(roll, attackers)
    if blasts:
        miss = f'lands {weapon.scatters}D6" away, and may still catch the target' if weapon.scatters else "does nothing"
        yield Step("Blast", f"{inches(2 * weapon.blast_radius)} across; a miss {miss}", "SK-WEAPON-blast")
    for save in damage.saves:
        yield Step(save.name, f"each hit is stopped on {save.needs}", save.rule)
    if damage.multiplies:
        yield Step("Hits", f"each hit counts as 1D{damage.multiplies} hits", "SK-DAMAGE-multiple")
    yield _to_harm(damage)
    if damage.weak_spot is not None and roll.counts_sixes:
        exposed = _to_harm(damage._replace(defence=damage.weak_spot, modifiers=()))
        yield exposed._replace(name="After a 6 to hit")
    if damage.may_kill:
        yield Step("Killing Blow", "Str beats Def, so it takes a Hit instead of stunning", "SK-MELEE-killing-blow")


def outcomes(duel: Duel) -> Iterator[tuple[str, Fraction]]:
    """Each number of Hits that may be lost, and then whatever else may befall the target."""
    for lost, chance in duel.hits_lost.items():
        if lost == duel.target.hits:
            yield f"Removed ({plural(lost, 'Hit')} lost)", chance
        elif chance or not lost:
            yield f"{plural(lost, 'Hit')} lost" if lost else "No Hits lost", chance
    if any(damage.effect == "stun" for _, damage in duel.volley.strikes):
        yield "Stunned, and still in play", duel.stunned
    if leaves := _leaves(duel):
        yield capital(leaves), duel.afflicted


def curves(bands: Sequence[Band]) -> dict[str, list[Fraction]]:
    """The chances that are worth plotting, each with its value in every band. To wound is left out where it removes."""
    each_band = [{} if isinstance(band.attack, str) else _chances(band.attack) for band in bands]
    names = dict.fromkeys(name for chances in each_band for name in chances)
    found = {name: [chances.get(name, Fraction(0)) for chances in each_band] for name in names}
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


def _chances(duel: Duel) -> dict[str, Fraction]:
    usual = {"hit": duel.hit, "wound": duel.wounded, "remove": duel.removed, "stun": duel.stunned}
    return usual | {f"leave {_leaves(duel)}": duel.afflicted}


def _leaves(duel: Duel) -> str:
    return next((damage.leaves for _, damage in duel.volley.strikes if damage.effect == "special"), "")


def _to_hit(roll: ToHit, attackers: int) -> Step:
    if roll.automatic:
        return Step("To hit", "it cannot miss", roll.automatic)
    dice = f"{roll.dice} {'die' if roll.dice == 1 else 'dice'}{' each' * (attackers > 1)}"
    basis = f"{roll.hit_on}+" if roll.modifiers else ""
    return Step("To hit", f"{_needs(roll.needed)} on {dice}", roll.rule, basis, roll.modifiers)


def _to_harm(damage: Damage) -> Step:
    if damage.effect == "nothing":
        return Step("To wound", "it has no effect", "SK-STAT-def-zero")
    name = f"To leave {damage.leaves}" if damage.effect == "special" else f"To {damage.effect}"
    if damage.needed is None:
        return Step(name, "no roll is needed", "SK-DAMAGE-table")
    needs = f"{damage.needed}+" if damage.possible else f"an impossible {damage.needed}+"
    own = damage.own_roll
    if own and own.dice > 1:
        return Step(name, f"{needs} on {own.dice}D6", own.rule)
    if damage.best_of > 1:
        needs += f" on the best of {damage.best_of} dice"
    if own:
        return Step(name, needs, own.rule)
    printed = (damage.strength or 0) - sum(each.amount for each in damage.strength_modifiers)
    modifiers = *damage.strength_modifiers, *damage.modifiers
    return Step(name, needs, "SK-DAMAGE-table", f"Str {printed} against Def {damage.defence}", modifiers)


def _needs(needed: int) -> str:
    return f"an impossible {needed}+" if needed > 6 else f"{needed}+"
