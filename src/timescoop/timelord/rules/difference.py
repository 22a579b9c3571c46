"""Beating the difference: the one test that the whole game is made of."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any

from timescoop.engine.events import Event, Modifier
from timescoop.engine.names import capital
from timescoop.engine.odds import odds_of
from timescoop.engine.requests import Faces, Reader, Roll, Rule, either
from timescoop.timelord import stock
from timescoop.timelord.state import Term

BEST_RESULT = 5
SUCCESS = ("a success", "a failure")


class Sum:
    """One side of a test, with what it is made of."""

    __slots__ = ("terms", "total")

    def __init__(self, *terms: Term) -> None:
        self.terms = terms
        self.total = terms[0][0] if len(terms) == 1 else sum([term[0] for term in terms])

    def plus(self, amount: int, because: str, rule: str) -> "Sum":
        if not amount:
            return self
        # Without adding up the terms again, as a fight makes very many of these.
        more = object.__new__(Sum)
        more.terms, more.total = (*self.terms, (amount, because, rule)), self.total + amount
        return more

    @property
    def parts(self) -> str:
        return " + ".join([f"{because} {amount}" for amount, because, _ in self.terms]).replace(" -", " \N{MINUS SIGN}")

    def __str__(self) -> str:
        return self.parts if len(self.terms) == 1 else f"{self.total} ({self.parts})"


def difficulty_of(number: int) -> Sum:
    return Sum((number, "difficulty", "TL-TEST-difficulty"))


def difficulty_word(number: int) -> str:
    return next(word for word, row in reversed(stock.table("difficulties").items()) if row["from"] <= number)


def result_of(faces: Faces) -> int:
    """TL-DICE-result"""
    return max(faces) - min(faces)


@cache
def above(gap: int) -> Reader:
    """TL-TEST-beat: a tie fails."""
    return lambda faces: result_of(faces) > gap


def dice_matter(gap: int) -> bool:
    """The gap is the difficulty less the ability."""
    return 0 <= gap < BEST_RESULT


def needs(gap: int) -> str:
    if gap < 0:
        return "no roll"
    if gap >= BEST_RESULT:
        return "more than dice can show"
    return f"a difference of {gap + 1}{' or more' if gap + 1 < BEST_RESULT else ''}"


def roll_for(ability: Sum, difficulty: Sum, rule: str, why: str, read: Reader, says: Callable[[Any], str]) -> Roll:
    """The throw of a test, for a rule that reads more from the dice than success or failure."""
    needed = needs(difficulty.total - ability.total)
    modifiers = [Modifier(*term) for term in ability.terms]
    modifiers += [Modifier(-amount, because, its_rule) for amount, because, its_rule in difficulty.terms]
    why = f"{why}, with {ability} against {difficulty}"
    return Roll(2, read, rule, why, None, needed, lambda got: f"{says(got)}, needing {needed}", tuple(modifiers))


def beat(
    ability: Sum, difficulty: Sum, rule: str, why: str, words: tuple[str, str] = SUCCESS, *, always: bool = False
) -> Rule[bool]:
    """Dice are thrown only if they could matter, unless `always` (TL-TEST-automatic, TL-TEST-show-roll)."""
    passed = yield _test(ability.terms, difficulty.terms, rule, why, words, always)
    return ability.total > difficulty.total if passed is None else bool(passed)


@lru_cache(maxsize=4096)
def _test(
    mine: tuple[Term, ...], theirs: tuple[Term, ...], rule: str, why: str, words: tuple[str, str], always: bool
) -> Roll | Event:
    """Kept, since wording a test takes longer than making it, and a fight makes the same ones again and again."""
    ability, difficulty = Sum(*mine), Sum(*theirs)
    gap = difficulty.total - ability.total
    if always or dice_matter(gap):
        return roll_for(ability, difficulty, rule, why, above(gap), either(*words))
    outcome = f"{words[0]}, with no roll" if gap < 0 else f"{words[1]}, as no roll is high enough"
    return Event(rule, f"{capital(why)}, with {ability} against {difficulty}: {outcome}.", {"kind": "sure"})


def plain_test(ability: int, difficulty: int, *, always: bool = False) -> Rule[bool]:
    """A test of bare numbers."""
    total = Sum((ability, "ability", "TL-ABILITY-total"))
    return beat(total, difficulty_of(difficulty), "TL-TEST-beat", "the test", always=always)


@lru_cache(maxsize=4096)
def chance_of(ability: int, difficulty: int) -> Fraction:
    return odds_of(lambda: plain_test(ability, difficulty)).get(True, Fraction(0))


def hopeless(ability: int, difficulty: int) -> bool:
    return difficulty - ability >= BEST_RESULT
