"""The odds of an attack, with the steps behind them."""

from collections.abc import Iterator
from fractions import Fraction

from timescoop.cli.output import bar, modifiers_text, percent, print_json, print_table, say
from timescoop.engine.names import plural
from timescoop.engine.odds import Chance
from timescoop.skirmish.duel import Duel
from timescoop.skirmish.measure import inches
from timescoop.skirmish.rules.attack import Damage, ToHit

_LONGEST_FRACTION = 21


def show(duel: Duel, *, as_json: bool) -> None:
    if as_json:
        print_json(
            {
                "attacker": duel.attacker.name,
                "target": duel.target.name,
                "weapon": duel.weapon.name,
                "attackers": duel.attackers,
                "hits_lost": {str(lost): Chance.of(chance).model_dump() for lost, chance in duel.hits_lost.items()},
                "removed": Chance.of(duel.removed).model_dump(),
                "stunned": Chance.of(duel.stunned).model_dump(),
            }
        )
        return
    who = duel.attacker.name if duel.attackers == 1 else f"{duel.attackers} x {duel.attacker.name}"
    say(f"{who} ({duel.weapon.name}) against {duel.target.name}, {_distance(duel)}", "bold")
    say()
    print_table(("", ""), _steps(duel))
    say()
    rows = [(label, percent(chance), _exact(chance), bar(chance)) for label, chance in _outcomes(duel)]
    print_table(("Outcome", "Chance", "Exactly" * any(row[2] for row in rows), ""), rows, numbers=(1, 2))
    if duel.attacker.card.lenders or duel.target.card.lenders:
        say("\nNo Luck is spent.", "dim")


def _distance(duel: Duel) -> str:
    if duel.weapon.range is None:
        return "in melee"
    return "at short range" if duel.distance is None else f"at {inches(duel.distance)}"


def _steps(duel: Duel) -> Iterator[tuple[str, str]]:
    yield "To hit", _to_hit(duel.roll, duel.attackers)
    if duel.blasts:
        miss = 'lands 1D6" away, and may still catch the target' if duel.weapon.scatters else "does nothing"
        yield "Blast", f"{inches(2 * duel.weapon.blast_radius)} across; a miss {miss}"
    damage = duel.damage
    for save in damage.saves:
        yield save.name, f"each hit is stopped on {save.on}+"
    if damage.multiplies:
        yield "Hits", "each hit counts as 1D6 hits"
    yield f"To {'wound' if damage.effect == 'nothing' else damage.effect}", _to_harm(damage)
    if damage.may_kill:
        yield "Killing Blow", "Str beats Def, so it takes a Hit instead of stunning"


def _to_hit(roll: ToHit, attackers: int) -> str:
    if roll.automatic:
        return "it cannot miss"
    dice = f"{roll.dice} {'die' if roll.dice == 1 else 'dice'}{' each' * (attackers > 1)}"
    working = f" ({roll.hit_on}+, with {modifiers_text(roll.modifiers)})" if roll.modifiers else ""
    return f"{_needs(roll.needed)} on {dice}{working}"


def _to_harm(damage: Damage) -> str:
    if damage.effect == "nothing":
        return "it has no effect"
    if damage.needed is None:
        return "no roll is needed"
    working = f", with {modifiers_text(damage.modifiers)}" if damage.modifiers else ""
    return f"{_needs(damage.needed)} (Str {damage.strength} against Def {damage.defence}{working})"


def _needs(needed: int) -> str:
    return f"an impossible {needed}+" if needed > 6 else f"{needed}+"


def _outcomes(duel: Duel) -> Iterator[tuple[str, Fraction]]:
    for lost, chance in duel.hits_lost.items():
        if lost == duel.target.hits:
            yield f"Removed ({plural(lost, 'Hit')} lost)", chance
        elif chance or not lost:
            yield f"{plural(lost, 'Hit')} lost" if lost else "No Hits lost", chance
    if duel.damage.effect == "stun":
        yield "Stunned, and still in play", duel.stunned


def _exact(chance: Fraction) -> str:
    return str(chance) if len(str(chance)) <= _LONGEST_FRACTION else ""
