"""What a rule may ask for. A rule is a generator that yields a request and is sent the answer."""

from collections.abc import Callable, Generator, Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any, Generic, TypeAlias, TypeVar

from timescoop.engine.events import Event, Marks, Modifier
from timescoop.engine.records import record

T = TypeVar("T")
Faces: TypeAlias = tuple[int, ...]
Reader: TypeAlias = Callable[[Faces], Any]
Worth: TypeAlias = Callable[[Any], float]


def as_number(outcome: Any) -> float:
    """An outcome that is not a number is no better than any other."""
    return float(outcome) if isinstance(outcome, int | float) else 0.0


@record
class Roll:
    """One throw of a pool of dice. The answer is `read(faces)`, and a greater one is better for the roller."""

    dice: int
    # It must not depend on the order of the faces. Odds are cached by its identity, so prefer a shared one below.
    read: Reader
    # For the log: the rule's id, what the roll is for, whose it is, its target in words, and its outcome in words.
    rule: str
    why: str
    seat: str | None = None
    needs: str = ""
    says: Callable[[Any], str] = str
    modifiers: tuple[Modifier, ...] = ()
    sides: int = 6
    # No player sees it.
    secret: bool = False
    # A draw or a direction that no real die would make, so it is never typed in.
    lot: bool = False
    # It is a re-roll.
    again: bool = False
    # A greater outcome is worse, like harm to a friend.
    unwanted: bool = False
    # What a review of the dice adds up, which is best a count of successes. It is None for a roll that is neither good
    # nor bad, and must be for an open roll against a hidden number, since its odds are saved with its event.
    worth: Worth | None = as_number
    # For dice of a roll that may be re-rolled: that roll, the faces kept, and the faces replaced.
    part_of: "tuple[Roll, Faces, Faces] | None" = None
    # The faces, if a person typed them along with the move.
    given: Faces | None = None
    # For dice that bear symbols, not numbers.
    marks: Marks | None = None


@record
class Pick(Generic[T]):
    """One option of a Choice."""

    label: str
    value: T


@record
class Choice:
    """A question to a seat in the middle of a rule. The answer is a pick's value; the first is the default.

    `about` is the pieces concerned, the chooser's first.
    """

    seat: str
    topic: str
    rule: str
    prompt: str
    picks: Sequence[Pick[Any]]
    about: tuple[str, ...] = ()


@record
class Stake:
    """What hangs on a Call, so that a Choice inside it can show its odds either way.

    `chance` maps the Call's result to the chance that `text` comes true. `about` is the piece concerned.
    Where a Choice can make no difference to it, `lesser` is shown instead.
    """

    text: str
    about: str
    harmful: bool
    chance: Callable[[Any], Fraction | int]
    lesser: "Stake | None" = None


@dataclass(slots=True)
class Call:
    """Another rule on hashable arguments, so that its odds can be cached and equal results merged.

    The rule must see nothing but its arguments. With `times`, it runs that often, and each result
    becomes the next first argument.
    """

    rule: Callable[..., "Rule[Any]"]
    args: tuple[Hashable, ...]
    times: int = 1
    stake: Stake | None = None

    def run(self) -> "Rule[Any]":
        return self.rule(*self.args) if self.times == 1 else self._fold()

    def _fold(self) -> "Rule[Any]":
        carried, *rest = self.args
        for _ in range(self.times):
            carried = yield Call(self.rule, (carried, *rest))
        return carried


Request: TypeAlias = Roll | Choice | Call | Event
Rule: TypeAlias = Generator[Request, Any, T]


def choose(
    seat: str, topic: str, rule: str, prompt: str, picks: Sequence[Pick[T]], about: tuple[str, ...] = ()
) -> Rule[T]:
    """Ask a seat, unless there is only one answer."""
    if len(picks) == 1:
        return picks[0].value
    value: T = yield Choice(seat, topic, rule, prompt, picks, about)
    return value


class Tally:
    """A reader that scores each die and adds the scores. Its odds take one pass a die, however large the pool."""

    def __init__(self, score: Callable[[int], int]) -> None:
        self.score = score

    def __call__(self, faces: Faces) -> int:
        return sum(map(self.score, faces))


class Best:
    """A reader that scores only the highest die. Its odds take one pass, however large the pool."""

    def __init__(self, score: Callable[[int], int]) -> None:
        self.score = score

    def __call__(self, faces: Faces) -> int:
        return self.score(max(faces))


total = Tally(int)


@cache
def count_at_least(needed: int) -> Reader:
    """Reads how many dice show `needed` or more."""
    return Tally(lambda face: face >= needed)


@cache
def any_at_least(needed: int) -> Reader:
    """Reads whether the best die shows `needed` or more."""
    return Best(lambda face: face >= needed)


@cache
def best_plus(bonus: int) -> Reader:
    """Reads the best die, with a bonus added."""
    return Best(lambda face: face + bonus)


@cache
def total_at_most(limit: int) -> Reader:
    """Reads whether the dice add up to `limit` or less."""
    return lambda faces: sum(faces) <= limit


def either(yes: str, no: str) -> Callable[[Any], str]:
    """Words a two-way outcome."""
    return lambda outcome: yes if outcome else no
