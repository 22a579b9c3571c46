"""A task as it stands for one character: each stage's check, how that was reached, and what may come of it."""

from dataclasses import dataclass, field
from fractions import Fraction

from timescoop.engine.events import Event, Modifier
from timescoop.engine.names import capital, plural
from timescoop.engine.requests import Rule
from timescoop.twilight.catalogue import Saying, Worked
from timescoop.twilight.rules import checks
from timescoop.twilight.rules.checks import Chances, Check, Label, Outcome, Result

_OUTSTANDING = Saying(text="It goes faster or better, as the referee sees fit.", rule="TW-OUTCOME-outstanding-effect")


@dataclass(frozen=True, slots=True)
class Step:
    """`notation` is the way that is taken, after every shift. `skills` are those that it uses."""

    check: Check
    notation: str
    workings: str
    rule: str
    skills: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Trial:
    """`shots` is 0 unless a `weapon` is fired.

    A `trivial` one earns no experience (TW-XP-trivial). It is easy, or the referee has called it `routine`.
    """

    title: str
    steps: tuple[Step, ...]
    modifiers: tuple[Modifier, ...] = ()
    effects: dict[Outcome, Saying] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    worked: Worked | None = None
    weapon: str = ""
    shots: int = 0
    dressed: bool = True
    trivial: bool = False
    routine: bool = False
    dangerous: bool = False

    @property
    def checks(self) -> tuple[Check, ...]:
        return tuple(step.check for step in self.steps)

    @property
    def targets(self) -> list[int | None]:
        return [check.target for check in self.checks]

    @property
    def is_rolled(self) -> bool:
        """Whether any die would be thrown."""
        first = next((check for check in self.checks if not check.passes), None)
        return first is not None and first.target is not None

    @property
    def notation(self) -> str:
        return " then ".join(step.notation for step in self.steps)

    @property
    def workings(self) -> str:
        return " ".join((*(step.workings for step in self.steps), *self.notes))

    @property
    def rank(self) -> tuple[Fraction, ...]:
        """Sorts the best chance first."""
        odds = self.chances()
        return -odds.success, -odds.outstanding, odds.catastrophic

    def chances(self) -> Chances:
        return checks.chances(self.checks, self.shots)

    def skills(self, result: Result) -> list[str]:
        return list(dict.fromkeys(skill for step in self.steps[: result.tried] for skill in step.skills))

    def label(self, who: str, part: int = 0) -> Label:
        parts = max(self.shots, len(self.steps))
        which = f", {'shot' if self.shots else 'stage'} {part + 1}" if parts > 1 else ""
        step = self.steps[0 if self.shots else part]
        return Label(f"{who} tries “{self.title}”{which}" if who else f"the roll{which}", step.rule, self.modifiers)

    def consequences(self, result: Result) -> list[Saying]:
        last = self.steps[0 if self.shots else result.tried - 1].check
        # Nothing comes of what could not even be tried, except that someone who cannot float sinks.
        if last.target is None and not last.passes and self.worked != "float":
            return []
        found = []
        if result.passed or not result.mishap:
            found.append(self.effects.get("success" if result.passed else "failure"))
        if result.outcome == "outstanding":
            found.append(self.effects.get("outstanding", _OUTSTANDING))
        if result.mishap:
            found.append(self.effects.get("catastrophic"))
        return [each for each in found if each]

    def summary(self, result: Result) -> str:
        if self.shots > 1 and self.is_rolled:
            return f"{plural(result.hits, 'hit')} from {plural(result.tried, 'shot')}"
        return checks.WORDS[result.outcome]


def undergo(trial: Trial, who: str = "") -> Rule[Result]:
    """Roll it, and tell what comes of it."""
    labels = tuple(trial.label(who, part) for part in range(max(trial.shots, len(trial.steps))))
    result = yield from checks.carry_out(trial.checks, trial.shots, labels)
    for step, label in zip(trial.steps[: result.tried], labels, strict=False):
        if step.check.target is None:
            yield Event(
                step.rule,
                f"{capital(label.why)}: {checks.WORDS['success' if step.check.passes else 'failure']}. {step.workings}",
            )
    if trial.shots > 1 and trial.is_rolled:
        yield Event("TW-TASK-roll", f"That is {trial.summary(result)}.")
    for each in trial.consequences(result):
        yield Event(each.rule or trial.steps[0].rule, each.text, {"kind": "harm"} if result.mishap else None)
    return result
