"""A study's totals, turned into findings."""

import math
from collections import Counter
from statistics import median_low

from timescoop.engine.bots import STALLED
from timescoop.engine.estimates import Estimate, Z
from timescoop.lab import tallies, verdicts
from timescoop.lab.findings import Ending, Findings, ModelRecord, Report, SideRecord
from timescoop.lab.notebook import Notebook
from timescoop.lab.running import edge
from timescoop.lab.studies import Study, Version
from timescoop.lab.tallies import DRAW, Tally
from timescoop.skirmish.board.measure import INCH
from timescoop.skirmish.catalogue.house_rules import HOUSE_RULES
from timescoop.skirmish.catalogue.roles import roles
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.position.battle import Battle
from timescoop.skirmish.position.plot import LAST_TURN
from timescoop.skirmish.rules import victory

_UNFINISHED = {victory.TURN_LIMIT: f"Stopped by the limit of {LAST_TURN} turns.", STALLED.ended_by: STALLED.text}
_ENDINGS = _UNFINISHED | {
    victory.CARRIED_OFF: "The prize is carried off the table.",
    victory.SIDE_GONE: "One side has nobody left to fight.",
    victory.TIME_CALLED: "Time is called.",
}


def report(book: Notebook, id: str) -> Report:
    entry, study = book.entry(id), book.study(id)
    found = [
        _findings(number, version, tally)
        for number, version in enumerate(study.versions)
        if (tally := book.tally(id, number))
    ]
    shift = _shift(book.pairs(id), found) if study.kind == "compare" and len(found) == 2 else None
    chosen = _fairest(study, found) if study.kind == "balance" else next(iter(found), None)
    return Report(
        **entry.model_dump(),
        seed=study.seed,
        versions=found,
        chosen=chosen.version if chosen else None,
        shift=shift,
        verdict=verdicts.verdict(study, found, chosen, shift, finished=entry.finished),
    )


def battle_of(version: Version) -> Battle:
    return SKIRMISH.start(version.setup).battle


def ending_text(battle: Battle, ended_by: str) -> str:
    own = (each.text for each in battle.scenario.endings if each.id == ended_by)
    return next(own, _ENDINGS.get(ended_by, ended_by))


def _findings(number: int, version: Version, tally: Tally) -> Findings:
    battle, games, wins = battle_of(version), tally["all"]["games"], tally["wins"]
    turns = sum((counts for _, counts in tallies.under(tally, "turns")), Counter[str]())
    lengths = dict(sorted((int(turn), count) for turn, count in turns.items()))
    endings = [
        Ending(id=id, text=ending_text(battle, id), games=counts.total(), wins=dict(sorted(counts.items())))
        for id, counts in tallies.under(tally, "endings")
    ]
    return Findings(
        version=number,
        label=version.label,
        value=version.value,
        changes=version.changes,
        house_rules=[HOUSE_RULES[id].name for id in battle.setup.house_rules if id in HOUSE_RULES],
        games=games,
        sides=[
            SideRecord(
                id=side,
                role=role,
                name=battle.sides[side].name,
                colour=list(battle.sides).index(side),
                bot=version.bots[side],
                wins=wins[side],
                win_rate=Estimate.of(wins[side], games),
                mean_vp=tally["vp"][side] / games,
            )
            for role, side in roles(battle).items()
        ],
        draws=wins[DRAW],
        draw_rate=Estimate.of(wins[DRAW], games),
        unfinished=sum(each.games for each in endings if each.id in _UNFINISHED),
        fallbacks=tally["all"]["fallbacks"],
        decisions=tally["all"]["decisions"],
        turns=lengths,
        median_turns=median_low(Counter(lengths).elements()),
        endings=sorted(endings, key=lambda each: (-each.games, each.id)),
        models=_models(battle, tally),
    )


def _models(battle: Battle, tally: Tally) -> list[ModelRecord]:
    order = {f"{side}/{card.name}": place for place, (side, card) in enumerate(battle.roster.values())}
    seen = {who: counts for who, counts in tallies.under(tally, "model") if counts["games"]}
    return [_model(who, seen[who]) for who in sorted(seen, key=lambda who: (order.get(who, len(order)), who))]


def _model(who: str, counts: Counter[str]) -> ModelRecord:
    (side, name), games = who.split("/", 1), counts["games"]
    means = {each: counts[each] / games for each in ("attacks", "felled", "captives", "deeds", "escaped", "held")}
    survived, inches = 1 - counts["lost"] / games, counts["moved"] / INCH / games
    return ModelRecord(side=side, name=name, games=games, survived=survived, inches=inches, **means)


def _shift(pairs: list[tuple[str, str, int]], found: list[Findings]) -> Estimate | None:
    """The change in the first side's win rate, seed by seed, by Agresti and Min's interval for matched pairs."""
    before, after = (each.sides[0].id for each in found)
    games = sum(count for _, _, count in pairs)
    gained = sum(count for one, other, count in pairs if one != before and other == after)
    lost = sum(count for one, other, count in pairs if one == before and other != after)
    if not games:
        return None
    padded = games + 2
    middle, half = (gained - lost) / padded, Z * math.sqrt(gained + lost + 1 - (gained - lost) ** 2 / padded) / padded
    change = (gained - lost) / games
    return Estimate(p=change, low=max(-1, min(change, middle - half)), high=min(1, max(change, middle + half)))


def _fairest(study: Study, found: list[Findings]) -> Findings | None:
    """Of those that have had the most games. A tie goes to the smaller change."""
    most, was = max((each.games for each in found), default=0), study.dial.value if study.dial else 0

    def unfairness(each: Findings) -> tuple[float, int]:
        wins = {side.id: side.wins for side in each.sides} | {DRAW: each.draws}
        return abs(edge(wins, [side.id for side in each.sides])), abs((each.value or 0) - was)

    return min((each for each in found if each.games == most), key=unfairness, default=None)
