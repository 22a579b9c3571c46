"""How well the greedy bot plays, how fast it decides, and how long its games last.

python benchmarks/games.py [--games 100] [--seed 0]

"swing" is how much more often the heroes win when they find the prize than when the monsters do.
"retaken" is the share of games in which the prize changed sides.
"""

import argparse
import math
import statistics
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from timescoop.engine.bots import FALLBACK_RULE, bot_stream, play_guarded
from timescoop.engine.dice import SeededDice
from timescoop.engine.match import Match
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.house_rules import HOUSE_RULES

SCENARIO = "swarm-leader"
SEATS = ("heroes", "monsters")


@dataclass(frozen=True)
class Outcome:
    """`holders` is each side that took the prize, in turn."""

    winner: str | None
    ended_by: str
    turns: int
    holders: list[str]
    fallbacks: int
    greedy_seconds: list[float]


def play(house_rules: Sequence[str] | None, players: Mapping[str, str], seed: int) -> Outcome:
    """One game. With no `house_rules`, those that the scenario recommends are on."""
    setup = SKIRMISH.prepare({"scenario": SCENARIO, "house_rules": house_rules})
    match = Match(SKIRMISH, SKIRMISH.start(setup), SeededDice(seed))
    bots = {seat: SKIRMISH.bots[name](bot_stream(seed, seat)) for seat, name in players.items()}
    seconds: list[float] = []

    def think() -> object:
        decision, start = match.decision(seat), time.process_time()
        assert decision is not None
        move = bots[seat].decide(match.view(seat), decision)
        if players[seat] == "greedy":
            seconds.append(time.process_time() - start)
        return move

    events, holders = match.settle(), list[str]()
    while match.result is None:
        seat = match.due()[0]
        events += play_guarded(match, seat, think)[1]
        for item in match.state.items.values():
            if item.exits and item.holder and holders[-1:] != [side := match.state.models[item.holder].side]:
                holders.append(side)
    fallbacks = sum(event.rule == FALLBACK_RULE for event in events)
    return Outcome(match.result.winner, match.result.ended_by, match.state.turn, holders, fallbacks, seconds)


def against_random(seeds: range) -> list[Outcome]:
    games, scores = [], {}
    for half, seat in enumerate(SEATS):
        players = {each: "greedy" if each == seat else "random" for each in SEATS}
        played = [play(None, players, seed) for seed in seeds[half::2]]
        scores[seat] = statistics.mean(0.5 if game.winner is None else game.winner == seat for game in played)
        games += played
    by_seat = ", ".join(f"{score:.0%} as {seat}" for seat, score in scores.items())
    print(f"Greedy against random, {len(games)} games: {statistics.mean(scores.values()):.1%} ({by_seat})\n")
    return games


def swing(games: list[Outcome]) -> float:
    won = [[game.winner == SEATS[0] for game in games if game.holders[:1] == [finder]] for finder in SEATS]
    return statistics.mean(won[0]) - statistics.mean(won[1]) if all(won) else math.nan


def against_itself(name: str, house_rules: Sequence[str] | None, seeds: range) -> list[Outcome]:
    games = [play(house_rules, dict.fromkeys(SEATS, "greedy"), seed) for seed in seeds]
    turns, wins = [game.turns for game in games], Counter(game.winner for game in games)
    counts = [sum(low <= turn <= high for turn in turns) for low, high in ((1, 2), (3, 4), (5, 8), (9, 99))]
    counts += [wins[each] for each in (*SEATS, None)]
    counts += [sum(len(game.holders) > 1 for game in games)]
    shares = "".join(f"{share:>9.0%}" for share in [*(count / len(games) for count in counts), swing(games)])
    endings = ", ".join(f"{how} {count}" for how, count in Counter(game.ended_by for game in games).most_common())
    print(f"{name:<24}{statistics.median(turns):>9g}{shares}  {endings}", flush=True)
    return games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="games in each row")
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed")
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + max(2, arguments.games))
    SKIRMISH.warm_up()
    games = against_random(seeds)
    heads = "".join(
        f"{head:>9}" for head in ("median", "turn 1-2", "3-4", "5-8", "9+", *SEATS, "drawn", "retaken", "swing")
    )
    print(f"{'Greedy against greedy':<24}{heads}  ended by")
    games += against_itself("By the book", [], seeds)
    for rule in HOUSE_RULES.values():
        if rule.ours:
            games += against_itself(rule.name, [rule.id], seeds)
    games += against_itself("The scenario's default", None, seeds)
    costs = [1000 * seconds for game in games for seconds in game.greedy_seconds]
    print(
        f"\n{len(costs)} greedy decisions: mean {statistics.mean(costs):.1f} ms,"
        f" 95th percentile {statistics.quantiles(costs, n=20)[-1]:.1f} ms, slowest {max(costs):.0f} ms;"
        f" {sum(game.fallbacks for game in games)} fallbacks"
    )


if __name__ == "__main__":
    main()
