"""The odds of an attack, with the steps behind them."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from timescoop.cli.output import bar, modifiers_text, percent, print_json, print_table, say
from timescoop.engine.odds import Chance
from timescoop.skirmish import workings
from timescoop.skirmish.duel import Band, Duel
from timescoop.skirmish.measure import INCH, inches

_LONGEST_FRACTION = 21


def show(duel: Duel, bands: Sequence[Band], *, as_json: bool) -> None:
    if as_json:
        print_json(_for_scripts(duel) | ({"by_range": _bands_for_scripts(bands)} if bands else {}))
        return
    who = duel.attacker.name if duel.attackers == 1 else f"{duel.attackers} x {duel.attacker.name}"
    say(f"{who} ({duel.weapon.name}) against {duel.target.name}, {_distance(duel)}", "bold")
    say()
    print_table(("", ""), [(step.name, _working(step)) for step in workings.steps(duel)])
    say()
    rows = [(label, percent(chance), _exact(chance), bar(chance)) for label, chance in workings.outcomes(duel)]
    print_table(("Outcome", "Chance", "Exactly" * any(row[2] for row in rows), ""), rows, numbers=(1, 2))
    if bands and duel.weapon.range is not None:
        say()
        curves = workings.curves(bands)
        lines = zip(map(workings.span, bands), *(map(percent, each) for each in curves.values()), strict=True)
        print_table(("Range", *(f"To {name}" for name in curves)), lines, numbers=range(1, len(curves) + 1))
    if duel.attacker.card.hooks["lends_rerolls"] or duel.target.card.hooks["lends_rerolls"]:
        say("\nNo Luck is spent.", "dim")
    if duel.target.is_vehicle:
        say("\nNobody is aboard, so every hit falls on the vehicle.", "dim")


def _for_scripts(duel: Duel) -> dict[str, Any]:
    return {
        "attacker": duel.attacker.name,
        "target": duel.target.name,
        "weapon": duel.weapon.name,
        "attackers": duel.attackers,
        **_results(duel),
    }


def _bands_for_scripts(bands: Sequence[Band]) -> list[dict[str, Any]]:
    return [
        {"from": band.nearest / INCH, "to": band.farthest / INCH}
        | ({"refusal": band.attack} if isinstance(band.attack, str) else _results(band.attack))
        for band in bands
    ]


def _results(duel: Duel) -> dict[str, Any]:
    return {
        "hit": Chance.of(duel.hit).model_dump(),
        "hits_lost": {str(lost): Chance.of(chance).model_dump() for lost, chance in duel.hits_lost.items()},
        "removed": Chance.of(duel.removed).model_dump(),
        "stunned": Chance.of(duel.stunned).model_dump(),
        "afflicted": Chance.of(duel.afflicted).model_dump(),
    }


def _distance(duel: Duel) -> str:
    if duel.weapon.range is None:
        return "in melee"
    return "at short range" if duel.distance is None else f"at {inches(duel.distance)}"


def _working(step: workings.Step) -> str:
    modifiers = f", with {modifiers_text(step.modifiers)}" if step.modifiers else ""
    return f"{step.needs} ({step.basis}{modifiers})" if step.basis else step.needs


def _exact(chance: Fraction) -> str:
    return str(chance) if len(str(chance)) <= _LONGEST_FRACTION else ""
