"""The D10 against a target: one roll, a job in stages, or several shots."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Literal, TypeAlias

from timescoop.engine.events import Modifier
from timescoop.engine.odds import chance, odds
from timescoop.engine.requests import Faces, Roll, Rule

SIDES = 10
MARGIN = 4
Outcome: TypeAlias = Literal["outstanding", "success", "failure", "catastrophic"]
_Fall: TypeAlias = Literal["outstanding", "success", "failure", "miss", "bad failure"]
# The better comes first.
PASSES: tuple[Outcome, ...] = ("outstanding", "success")
WORDS = {
    "outstanding": "an outstanding success",
    "success": "a success",
    "failure": "a failure",
    "miss": "an automatic miss",
    "bad failure": "a failure by 4 or more",
    "catastrophic": "a catastrophic failure",
}


@dataclass(frozen=True, slots=True)
class Check:
    """With no `target` there is no roll, and it `passes` or does not. A `risky` one may end in catastrophe.

    A shot `misses_from` some face up. With `naturals`, a 1 passes and a 10 fails.
    """

    target: int | None = None
    passes: bool = False
    risky: bool = False
    misses_from: int = SIDES + 1
    naturals: bool = False

    def margin(self, face: int) -> int:
        """TW-RULING-2: a target is never clamped."""
        return (self.target or 0) - face

    def met_by(self, face: int) -> bool:
        """TW-TASK-roll, TW-RULING-1"""
        if self.naturals and face in (1, SIDES):
            return face == 1
        return self.margin(face) >= 0

    def fall(self, face: int) -> _Fall:
        if not self.met_by(face):
            # TW-OUTCOME-check, TW-OUTCOME-harmless
            return "bad failure" if self.risky and self.margin(face) <= -MARGIN else "failure"
        if face >= self.misses_from:
            # TW-EXPERT-arms-auto-miss
            return "miss"
        # TW-OUTCOME-outstanding
        return "outstanding" if self.margin(face) >= MARGIN else "success"

    @property
    def needs(self) -> str:
        if self.misses_from <= min(self.target or 0, SIDES):
            return f"{self.target} or less, and misses on {self.misses_from} or more"
        return f"{self.target} or less"


@dataclass(frozen=True, slots=True)
class Label:
    """How a roll is told in the log."""

    why: str = "the task"
    rule: str = "TW-TASK-roll"
    modifiers: tuple[Modifier, ...] = ()


@dataclass(frozen=True, slots=True)
class Result:
    """`tried` counts the stages reached, or the shots fired. A `mishap` is a catastrophe, which may follow a hit."""

    outcome: Outcome
    tried: int = 1
    hits: int = 0
    mishap: bool = False

    @property
    def passed(self) -> bool:
        return self.outcome in PASSES


@dataclass(frozen=True, slots=True)
class Chances:
    """`success` includes `outstanding`."""

    success: Fraction
    outstanding: Fraction
    catastrophic: Fraction


@lru_cache(maxsize=500)
def _readers(check: Check) -> tuple[Callable[[Faces], _Fall], Callable[[Faces], bool]]:
    """Odds are cached by a reader's identity."""
    return (lambda faces: check.fall(faces[0])), (lambda faces: check.met_by(faces[0]))


def d10(check: Check, read: Callable[[Faces], object], says: Callable[..., str], label: Label) -> Roll:
    return Roll(1, read, label.rule, label.why, None, check.needs, says, label.modifiers, SIDES, worth=None)


def attempt(check: Check, label: Label) -> Rule[Outcome]:
    if check.target is None:
        # TW-TASK-no-roll
        return "success" if check.passes else "failure"
    first, second = _readers(check)
    fall: _Fall = yield d10(check, first, WORDS.__getitem__, label)
    if fall != "bad failure":
        return "failure" if fall == "miss" else fall
    # TW-OUTCOME-catastrophic, TW-OUTCOME-averted
    again = Label("the check for catastrophe", "TW-OUTCOME-check")
    averted = yield d10(Check(check.target), second, lambda met: "averted" if met else WORDS["catastrophic"], again)
    return "failure" if averted else "catastrophic"


def carry_out(checks: tuple[Check, ...], shots: int = 0, labels: tuple[Label, ...] = ()) -> Rule[Result]:
    """TW-TASK-stages: a stage that fails stops the job, and the last one reached decides it."""
    labels = labels or (Label(),) * max(shots, len(checks))
    if shots:
        return (yield from _fire(checks[0], labels))
    outcome: Outcome = "success"
    tried = 0
    while outcome in PASSES and tried < len(checks):
        outcome = yield from attempt(checks[tried], labels[tried])
        tried += 1
    return Result(outcome, tried, mishap=outcome == "catastrophic")


def _fire(check: Check, shots: tuple[Label, ...]) -> Rule[Result]:
    """TW-ARMS-jam: a jam stops the shots that were to follow."""
    fell: list[Outcome] = []
    while len(fell) < len(shots) and "catastrophic" not in fell:
        fell.append((yield from attempt(check, shots[len(fell)])))
    best = next((each for each in PASSES if each in fell), fell[-1])
    return Result(best, len(fell), hits=sum(each in PASSES for each in fell), mishap="catastrophic" in fell)


def chances(checks: tuple[Check, ...], shots: int = 0) -> Chances:
    spread = odds(carry_out, checks, shots)
    return Chances(
        chance(spread, lambda result: result.passed),
        chance(spread, lambda result: result.outcome == "outstanding"),
        chance(spread, lambda result: result.mishap),
    )
