"""The odds of one attack, with the sums behind them, and perhaps how it goes."""

from dataclasses import asdict
from typing import Any

from timescoop.cli.cup import Cup
from timescoop.cli.output import print_chances, print_json, say
from timescoop.engine.names import plural
from timescoop.engine.odds import Chance
from timescoop.engine.run import Run
from timescoop.timelord.api import chart_of
from timescoop.timelord.duel import Duel, Outcome, way_of
from timescoop.timelord.schema.sheet import Sheet


class Attack:
    def __init__(
        self,
        attacker: Sheet,
        target: Sheet,
        *,
        weapon: str | None,
        mode: str | None,
        distance: int,
        defence: str,
        aim: str | None,
    ) -> None:
        self.attacker, self.target, self.distance = attacker, target, distance
        self.duel = Duel(attacker, target, way_of(attacker, weapon, mode, distance), distance, defence, aim)

    def show(self, cup: Cup | None, *, as_json: bool) -> None:
        run = cup and Run(self.duel.play(), cup)
        if as_json:
            print_json(self._for_scripts() | ({"roll": _played(run, cup)} if run and cup else {}))
            return
        chart = chart_of(self.duel, self.attacker, self.target, self.distance)
        say(f"{chart.title}\n", "bold")
        say("\n".join([*chart.notes, ""]))
        print_chances(chart.rows)
        if self.duel.use.weapon.poison:
            say(f"\nThis leaves out what the {self.duel.use.weapon.poison.name} does afterwards.", "dim")
        if run and cup and run.result:
            say(f"\n{self.target.name} {_fate(run.result)}.", "bold")
            cup.tell(run.events)

    def _for_scripts(self) -> dict[str, Any]:
        return {
            "attacker": self.attacker.name,
            "target": self.target.name,
            "weapon": self.duel.use.weapon.name,
            "mode": self.duel.use.mode,
            "range": self.distance,
            "defence": self.duel.defence,
            "aim": self.duel.plan.aim,
            **{name: Chance.of(chance).model_dump() for name, chance in self.duel.chances().items()},
            "workings": self.duel.workings(),
        }


def _played(run: Run[Outcome], cup: Cup) -> dict[str, Any]:
    assert run.result
    events = [{"rule": each.rule, "text": each.text, "dice": each.thrown and each.thrown.faces} for each in run.events]
    return asdict(run.result) | {"seed": cup.seed, "events": events, "unused_dice": list(cup.left)}


def _fate(outcome: Outcome) -> str:
    if not (outcome.wounds or outcome.overcome):
        return "is hit, but unhurt" if outcome.hit else "is unhurt"
    after = "is killed" if outcome.killed else "falls unconscious" if outcome.overcome else "stays standing"
    return f"takes {plural(outcome.wounds, 'Wound')}, and {after}"
