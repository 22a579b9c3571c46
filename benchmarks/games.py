"""How well the greedy bot plays each scenario, how fast it decides, and how long its games last.

python benchmarks/games.py [--scenario ID] [--games 100] [--seed 0] [--against random] [--house-rules]

A draw counts as half a win. "95th" is the 95th percentile of a greedy decision, in milliseconds.
"""

import argparse
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from parts.timing import TimedBot

from timescoop.engine.bots import FALLBACK_RULE, bot_stream, play_out
from timescoop.engine.dice import SeededDice
from timescoop.engine.game import Json
from timescoop.engine.match import Match
from timescoop.skirmish.catalogue.house_rules import HOUSE_RULES
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.free import chance
from timescoop.skirmish.free.schema import FREE_BATTLE
from timescoop.skirmish.game import SKIRMISH

BOTS = ("random", "greedy")


@dataclass(frozen=True)
class Outcome:
    """`seat` is the one that greedy is sure to have played."""

    seat: str
    winner: str | None
    ended_by: str
    turns: int
    fallbacks: int
    greedy_seconds: list[float]


def request_for(scenario: str, seed: int, house_rules: Sequence[str] | None) -> Json:
    """With no `house_rules`, those that the scenario recommends are on."""
    if scenario == FREE_BATTLE:
        return chance.random_battle(library(), Random(f"battle/{seed}"), ()).model_dump(mode="json")
    return {"scenario": scenario, "house_rules": house_rules}


def play(request: Json, rival: str, seed: int) -> Outcome:
    """Greedy takes each seat in turn as the seed rises, and the rival takes the rest."""
    match = Match(SKIRMISH, SKIRMISH.start(SKIRMISH.prepare(request)), SeededDice(seed))
    seats = list(match.state.sides)
    ours = seats[seed % len(seats)]
    players = {seat: "greedy" if seat == ours else rival for seat in seats}
    bots = {seat: TimedBot(SKIRMISH.bots[name](bot_stream(seed, seat))) for seat, name in players.items()}
    events = play_out(match, bots)
    assert match.result is not None
    seconds = [each for seat, bot in bots.items() if players[seat] == "greedy" for each in bot.seconds]
    fallbacks = sum(event.rule == FALLBACK_RULE for event in events)
    return Outcome(ours, match.result.winner, match.result.ended_by, match.state.turn, fallbacks, seconds)


def score(games: Sequence[Outcome]) -> float:
    return statistics.mean(0.5 if game.winner is None else game.winner == game.seat for game in games)


def report(title: str, rival: str, games: Sequence[Outcome]) -> None:
    if rival == "greedy":
        result = counted([game.winner or "drawn" for game in games])
    else:
        seats = sorted({game.seat for game in games})
        by_seat = (f"{score([game for game in games if game.seat == seat]):.0%} as {seat}" for seat in seats)
        result = f"{score(games):.0%} ({', '.join(by_seat)})"
    costs = sorted(1000 * seconds for game in games for seconds in game.greedy_seconds)
    turns = [game.turns for game in games]
    print(f"{title}, against {rival}: {result}")
    print(
        f"    turns {min(turns)}-{max(turns)}, median {statistics.median(turns):g},"
        f" {sum(each <= 2 for each in turns) / len(turns):.0%} over by turn 2;"
        f" ended by {counted([game.ended_by for game in games])}; {sum(game.fallbacks for game in games)} fallbacks;"
        f" mean {statistics.mean(costs):.1f} ms, 95th {costs[len(costs) * 19 // 20]:.1f}, slowest {costs[-1]:.0f}",
        flush=True,
    )


def counted(words: Sequence[str]) -> str:
    return ", ".join(f"{word} {count}" for word, count in Counter(words).most_common())


def main() -> None:
    ids = [*library().scenarios, FREE_BATTLE]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--scenario", action="append", choices=ids, help="only this one; repeatable")
    parser.add_argument("--games", type=int, default=100, help="games in each row")
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed")
    parser.add_argument("--against", choices=BOTS, help="only this rival")
    parser.add_argument("--house-rules", action="store_true", help="also by the book, and with each rule of ours")
    asked = parser.parse_args()
    seeds = range(asked.seed, asked.seed + max(1, asked.games))
    SKIRMISH.warm_up()
    for id in asked.scenario or ids:
        rows: list[tuple[str, str, list[str] | None]] = [
            (id, bot, None) for bot in BOTS if asked.against in (None, bot)
        ]
        if asked.house_rules and id != FREE_BATTLE:
            rows.append((f"{id} by the book", "greedy", []))
            rows += [(f"{id} with {each.name}", "greedy", [each.id]) for each in HOUSE_RULES.values() if each.ours]
        for title, rival, rules in rows:
            report(title, rival, [play(request_for(id, seed, rules), rival, seed) for seed in seeds])


if __name__ == "__main__":
    main()
