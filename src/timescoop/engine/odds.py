"""Exact odds: drive a rule down every branch at once."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial, gcd, lcm
from typing import Any, TypeAlias, TypeVar

from pydantic import BaseModel

from timescoop.engine.dice import check_pool
from timescoop.engine.events import Event
from timescoop.engine.requests import Best, Call, Choice, Reader, Roll, Rule, Tally

T = TypeVar("T")
Policy: TypeAlias = Callable[[Choice], int]
# Outcomes with integer weights, and the total weight. Fractions would spend most of the time in gcd.
_Weights: TypeAlias = tuple[dict[Any, int], int]


class Chance(BaseModel):
    """A chance as it is shown to scripts and pages."""

    p: float
    exact: str

    @classmethod
    def of(cls, chance: Fraction | int) -> "Chance":
        return cls(p=float(chance), exact=str(chance))


def by_default(choice: Choice) -> int:
    """The policy that takes every default, and so spends no re-roll."""
    return 0


def odds(
    rule: Callable[..., Rule[T]], *args: Hashable, times: int = 1, policy: Policy = by_default
) -> dict[T, Fraction]:
    """The chance of each result of `rule(*args)`, where `policy` answers every Choice. Cached, as for a Call."""
    return _fractions(_of_call(rule, args, times, policy))


def odds_of(start: Callable[[], Rule[T]], policy: Policy = by_default) -> dict[T, Fraction]:
    """As `odds`, for a rule that cannot be cached. `start` must give the same rule afresh each time."""
    return _fractions(_explore(start, policy))


def odds_of_pool(dice: int, sides: int, read: Reader) -> dict[Any, Fraction]:
    """The chance of each outcome of one throw. Not cached, so that a reader used once crowds out no other."""
    return _fractions(_of_pool.__wrapped__(dice, sides, read))


def chance(spread: dict[T, Fraction], holds: Callable[[T], Fraction | int]) -> Fraction:
    """The chance that something holds, or the mean of a number, over a spread of results."""
    return sum((weight * holds(result) for result, weight in spread.items()), Fraction(0))


def forget() -> None:
    """Empty the caches, to measure a cold start."""
    _of_call.cache_clear()
    _of_pool.cache_clear()


def _fractions(weights: _Weights) -> dict[Any, Fraction]:
    spread, total = weights
    return {result: Fraction(weight, total) for result, weight in spread.items()}


@lru_cache(maxsize=20_000)
def _of_call(rule: Callable[..., Rule[Any]], args: tuple[Hashable, ...], times: int, policy: Policy) -> _Weights:
    """Equal results are merged after each of the `times`, so the work does not grow with the paths."""
    if times == 1:
        return _explore(lambda: rule(*args), policy)
    spread, total = {args[0]: 1}, 1
    for _ in range(times):
        steps = [(weight, _of_call(rule, (carried, *args[1:]), 1, policy)) for carried, weight in spread.items()]
        spread, total = _merge(
            (result, weight * share, total * out_of)
            for weight, (results, out_of) in steps
            for result, share in results.items()
        )
    return spread, total


@lru_cache(maxsize=1_000)
def _of_pool(dice: int, sides: int, read: Reader) -> _Weights:
    check_pool(dice)
    if isinstance(read, Tally):
        return _tallied(dice, Counter(map(read.score, range(1, sides + 1)))), sides**dice
    spread: dict[Any, int] = defaultdict(int)
    if isinstance(read, Best):
        for face in range(1, sides + 1):
            # The throws with no die above this face, less those with none as high.
            spread[read.score(face)] += face**dice - (face - 1) ** dice
        return dict(spread), sides**dice
    for faces in combinations_with_replacement(range(1, sides + 1), dice):
        orders = factorial(dice)
        for face in set(faces):
            orders //= factorial(faces.count(face))
        spread[read(faces)] += orders
    return dict(spread), sides**dice


def _tallied(dice: int, scores: Counter[int]) -> dict[int, int]:
    spread = {0: 1}
    for _ in range(dice):
        before, spread = spread, defaultdict(int)
        for so_far, weight in before.items():
            for score, ways in scores.items():
                spread[so_far + score] += weight * ways
    return dict(spread)


def _explore(start: Callable[[], Rule[Any]], policy: Policy) -> _Weights:
    """A generator cannot be copied, so each branch starts the rule again and replays the answers that lead to it."""
    ends = []
    branches: list[tuple[tuple[Any, ...], int, int]] = [((), 1, 1)]
    while branches:
        answers, weight, total = branches.pop()
        rule = start()
        try:
            request = next(rule)
            for answer in answers:
                request = rule.send(answer)
            while True:
                spread, out_of = _answers(request, policy)
                (answer, share), *others = spread.items()
                total *= out_of
                branches += [((*answers, other), weight * its_share, total) for other, its_share in others]
                answers, weight = (*answers, answer), weight * share
                request = rule.send(answer)
        except StopIteration as end:
            ends.append((end.value, weight, total))
    return _merge(ends)


def _answers(request: Roll | Choice | Call | Event, policy: Policy) -> _Weights:
    if isinstance(request, Roll):
        return _of_pool(request.dice, request.sides, request.read)
    if isinstance(request, Call):
        return _of_call(request.rule, request.args, request.times, policy)
    if isinstance(request, Choice):
        return {request.picks[policy(request)].value: 1}, 1
    return {None: 1}, 1


def _merge(ends: Iterable[tuple[Any, int, int]]) -> _Weights:
    """Results, each with its weight and what that is out of, brought to one total in lowest terms."""
    ends = list(ends)
    total = lcm(*{out_of for _, _, out_of in ends})
    spread: dict[Any, int] = defaultdict(int)
    for result, weight, out_of in ends:
        spread[result] += weight * (total // out_of)
    common = gcd(*spread.values())
    return {result: weight // common for result, weight in spread.items()}, total // common
