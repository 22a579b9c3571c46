"""The odds of an attack, with the steps behind them."""

from collections.abc import Sequence
from typing import Any

from timescoop.cli.output import print_chances, print_json, print_table, say
from timescoop.engine.charts import percent
from timescoop.engine.odds import Chance
from timescoop.skirmish.api import chart_of, needs_of, odds_of
from timescoop.skirmish.board.measure import INCH
from timescoop.skirmish.forecasts import workings
from timescoop.skirmish.forecasts.duel import Band, Duel


def show(duel: Duel, bands: Sequence[Band], *, as_json: bool) -> None:
    if as_json:
        print_json(_for_scripts(duel) | ({"by_range": _bands_for_scripts(bands)} if bands else {}))
        return
    chart = chart_of(duel)
    say(f"{chart.title}\n", "bold")
    print_table(("", ""), [(step.name, needs_of(step)) for step in workings.steps(duel)])
    say()
    print_chances(chart.rows)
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
    found = odds_of(duel)
    return {
        "hit": Chance.of(found.hit).model_dump(),
        "hits_lost": {str(lost): Chance.of(chance).model_dump() for lost, chance in found.hits_lost.items()},
        "removed": Chance.of(found.removed).model_dump(),
        "stunned": Chance.of(found.stunned).model_dump(),
        "afflicted": Chance.of(found.afflicted).model_dump(),
    }
