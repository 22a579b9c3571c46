"""From a task and its circumstances to one character's targets."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import floor

from timescoop.engine.errors import BadInput
from timescoop.engine.events import Modifier
from timescoop.engine.names import capital, find, listed, uncapital
from timescoop.twilight.book import Book
from timescoop.twilight.catalogue import Saying
from timescoop.twilight.house import House
from timescoop.twilight.notation.difficulty import EASY, Difficulty
from timescoop.twilight.notation.job import Named, Number, Stage, Way, is_single
from timescoop.twilight.notation.reading import read_difficulty
from timescoop.twilight.rules import arms, languages, swimming
from timescoop.twilight.rules.checks import Check, Outcome
from timescoop.twilight.rules.languages import Route
from timescoop.twilight.rules.levels import Levels, Reading
from timescoop.twilight.rules.trials import Step, Trial
from timescoop.twilight.sheet import Sheet, Weapon
from timescoop.twilight.sheet_checks import language_named
from timescoop.twilight.skills import Language
from timescoop.twilight.terms import Terms

_SPOKEN: dict[str | None, Callable[[Levels, Language | None, Sheet | int | None], Iterator[Route]]] = {
    "talk": languages.talk,
    "identify": languages.identify,
    "disguise": languages.disguise,
}
_UNFORESEEN = Saying(text="The referee says what goes badly wrong.", rule="TW-OUTCOME-catastrophic")


@dataclass(frozen=True, slots=True)
class _Taken:
    """The way that a stage is tried. It has no `multiplier` if there is no roll."""

    step: Step
    multiplier: Fraction | None = None


def _unrolled(rule: str, why: str, *, passes: bool = False) -> _Taken:
    return _Taken(Step(Check(passes=passes), "Automatic" if passes else "Impossible", why, rule))


def _promise(taken: _Taken) -> tuple[bool, bool, int]:
    """A sure success beats any roll, and any roll beats a sure failure."""
    check = taken.step.check
    return check.passes, check.target is not None, check.target or 0


class Reckoning:
    """`other` is whoever the terms are against, and `armoury` holds other people's weapons."""

    def __init__(
        self, book: Book, house: House, terms: Terms, other: Sheet | int | None = None, armoury: Sequence[Weapon] = ()
    ) -> None:
        self.book, self.house, self.terms, self.other, self.armoury = book, house, terms, other, armoury
        task = self.task = book.task(terms.task)
        offered, needs = book.conditions(task), {each.text: each for each in task.needs}
        self.conditions = list(
            dict.fromkeys(find(name, offered, "condition of this task") for name in terms.conditions)
        )
        self.lacking = [find(name, needs, "need of this task") for name in terms.lacking]
        self.language = book.languages[language_named(book, terms.language)] if terms.language else None
        self.using = Named(book.assets.named(terms.using)) if terms.using else None
        self.given = read_difficulty(terms.difficulty) if terms.difficulty else None
        self.floors = [
            level
            for each in self.conditions
            if each.at_least and isinstance(level := read_difficulty(each.at_least), Difficulty)
        ]
        # TW-CLIMB-rope: a condition that is the same as another counts once.
        shifts = {each.same_as or each.name: each for each in self.conditions if each.shift}
        self.shifts = [
            Modifier(each.shift, f"to the difficulty: {uncapital(each.name)}", each.rule or "TW-RULING-4")
            for each in shifts.values()
        ]
        if terms.shift:
            self.shifts.append(Modifier(terms.shift, "to the difficulty, by the referee", "TW-CAT-guide"))
        self.risky = task.risky if terms.catastrophe is None else terms.catastrophe
        self._refuse_what_has_no_place()

    def _refuse_what_has_no_place(self) -> None:
        task, terms = self.task, self.terms
        if task.open and self.given is None:
            raise BadInput(f"The difficulty of '{task.name}' is for the referee to say.", "Give one, such as Average.")
        idle = {
            "a language": terms.language and task.worked not in _SPOKEN,
            "a shift": terms.shift and task.fixed,
            "several shots": terms.shots > 1 and task.worked != "fire",
            "an opponent": self.other is not None and task.worked == "identify",
            "an opponent's asset": terms.using and (not isinstance(self.other, Sheet) or task.worked in _SPOKEN),
        }
        if unused := [what for what, given in idle.items() if given]:
            raise BadInput(f"As it stands, '{task.name}' has no use for {unused[0]}.", "Leave that out.")

    def trial(self, sheet: Sheet, jammed: tuple[str, ...] = ()) -> Trial:
        task, terms = self.task, self.terms
        weapons = arms.to_hand(self.book, sheet, self.armoury) if terms.weapon or jammed else {}
        usual = arms.in_hand(
            sheet, task.worked, [weapons[each] for each in jammed if each in weapons and weapons[each].is_firearm]
        )
        levels = Levels(self.book, self.house, sheet, find(terms.weapon, weapons, "weapon") if terms.weapon else usual)
        bar = self._bar(levels, jammed)
        taken = [bar] if bar else [self._take(levels, stage) for stage in self.book.job(task)]
        dressed = all(each.rule != swimming.UNDRESSED for each in self.conditions)
        easy = all(each.multiplier is None or each.multiplier >= EASY.multiplier(self.house) for each in taken)
        effects: dict[Outcome, Saying | None] = {
            "outstanding": task.outstanding,
            "success": task.success,
            "failure": task.failure,
            "catastrophic": (task.catastrophe or _UNFORESEEN) if self.risky else None,
        }
        armed = levels.weapon and task.worked in ("fire", "clear", "melee")
        return Trial(
            title=f"{task.name} ({levels.weapon.name})" if levels.weapon and armed else self._title(),
            steps=tuple(each.step for each in taken),
            modifiers=() if task.fixed else tuple(self.shifts),
            effects={outcome: saying for outcome, saying in effects.items() if saying},
            notes=() if bar else tuple(self._notes(levels, dressed)),
            worked=task.worked,
            weapon=levels.weapon.name if levels.weapon else "",
            shots=terms.shots if task.worked == "fire" and not bar else 0,
            dressed=dressed,
            trivial=terms.routine or (easy and not terms.dangerous),
            routine=terms.routine,
            dangerous=task.dangerous or terms.dangerous,
        )

    def bare(self, level: int) -> Trial:
        """For a rival who is only a number, which stands for the whole asset."""
        stage = self.book.job(self.task)[0]
        ways = stage if isinstance(stage, str) else (Way(stage[0].difficulty, Number(level)),)
        levels = Levels(self.book, self.house, Sheet(name="A rival"))
        return Trial(self._title(), (self._take(levels, ways, spoken=False).step,))

    def _title(self) -> str:
        return f"{self.task.name} ({self.language.name})" if self.language else self.task.name

    def _bar(self, levels: Levels, jammed: tuple[str, ...]) -> _Taken | None:
        """Why it cannot be tried at all, unless the referee has said that it simply works."""
        weapon, rule = levels.weapon, self.task.rule or "TW-TASK-no-roll"
        if weapon and self.task.worked in ("fire", "clear"):
            arms.need_firearm(weapon)
        if self.given == "Automatic":
            return None
        if stop := next((each for each in self.conditions if each.impossible), None):
            return _unrolled(stop.rule or rule, f"It cannot be done: {uncapital(stop.name)}.")
        if self.lacking:
            return _unrolled(self.lacking[0].rule or rule, f"It needs {listed(each.text for each in self.lacking)}.")
        if self.task.worked == "fire" and weapon is None:
            return _unrolled(rule, "There is no rifle or pistol on the sheet, so a weapon must be named.")
        if self.task.worked == "fire" and weapon and weapon.name in jammed:
            return _unrolled("TW-ARMS-jam", f"The {weapon.name} is jammed, and must be cleared first.")
        return None

    def _take(self, levels: Levels, stage: Stage, *, spoken: bool = True) -> _Taken:
        stage = self.given if isinstance(self.given, str) else stage
        if isinstance(stage, str):
            return _unrolled("TW-TASK-no-roll", "The referee calls for no roll.", passes=stage == "Automatic")
        rule = self.task.rule or ("TW-ASSET-alternatives" if len(stage) > 1 else stage[0].difficulty.rule)
        if spoken and self.task.worked in _SPOKEN:
            routes = list(_SPOKEN[self.task.worked](levels, self.language, self.other))
            if not routes:
                return _unrolled("TW-RULING-17", "No language on the sheet is close enough.")
        else:
            routes = [Route(way, rule) for way in stage]
        # TW-ASSET-alternatives, TW-RULING-6: the best target, and one roll.
        return max((self._follow(levels, route) for route in routes), key=_promise)

    def _follow(self, levels: Levels, route: Route) -> _Taken:
        way, read = route.way, levels.read(route.way.asset)
        if self.task.trained and read.value < 1:
            return _unrolled(route.rule, f"It takes some skill in {way.asset}.")
        if self.task.routine and not (self.floors or self.given or self.terms.shift > 0):
            # TW-BOAT-routine
            return _unrolled(route.rule, "In good conditions it takes no roll.", passes=True)
        difficulty, value, words = self._difficulty(way.difficulty), read.value, read.words
        notation = str(Way(difficulty, way.asset))
        if opposed := self._opposition(levels, route):
            # TW-OPP-prevent, TW-RULING-9: the level comes off before the multiplier.
            value, words = value - opposed.value, f"{words}, less {opposed.words}"
            if value <= 0:
                # TW-OPP-prevent-auto, TW-RULING-10
                workings = f"{capital(words)}, leaves nothing to roll."
                return _Taken(Step(Check(), notation, workings, "TW-OPP-prevent-auto", read.skills))
        multiplier = difficulty.multiplier(self.house)
        # TW-TASK-easy, TW-TASK-average, TW-TASK-difficult
        check = Check(floor(value * multiplier), risky=self.risky, naturals=self.house.naturals)
        if self.task.worked == "fire":
            row = arms.EXPERTISE[levels.weapon.expertise if levels.weapon else 0]
            check = replace(check, misses_from=row.misses_from(self.house))
        workings = f"{capital(words)}{_times(multiplier)}: it needs {check.needs}."
        return _Taken(Step(check, notation, workings, route.rule, read.skills), multiplier)

    def _difficulty(self, written: Difficulty) -> Difficulty:
        """TW-CAT-guide. Of several levels that apply, the hardest stands (TW-RULING-18)."""
        level = self.given if isinstance(self.given, Difficulty) else written
        if self.task.fixed:
            # TW-RULING-19
            return level
        hardest = min((level, *self.floors), key=lambda each: each.multiplier(self.house))
        return hardest.shifted(sum(each.amount for each in self.shifts))

    def _opposition(self, levels: Levels, route: Route) -> Reading | None:
        if self.task.worked in _SPOKEN:
            return levels.read(route.opposed) if route.opposed else None
        if not isinstance(self.other, Sheet):
            return None if self.other is None else levels.read(Number(self.other, "the opponent's"))
        asset = self.using or route.way.asset
        theirs = Levels(self.book, self.house, self.other, arms.in_hand(self.other, self.task.worked)).read(asset)
        return replace(theirs, words=f"{self.other.name}'s {theirs.words if is_single(asset) else f'({theirs.words})'}")

    def _notes(self, levels: Levels, dressed: bool) -> list[str]:
        weapon, worked = levels.weapon, self.task.worked
        if worked == "float":
            return swimming.notes(self.house, levels.sheet, dressed=dressed)
        if weapon and worked == "fire":
            return arms.firing_notes(levels.sheet, weapon, self.terms.shots)
        if weapon and weapon.speciality:
            return [f"The speciality adds {arms.damage_bonus(levels)} to damage."]
        return []


def _times(multiplier: Fraction) -> str:
    known = {Fraction(1): "", Fraction(2): ", doubled", Fraction(1, 2): ", halved"}
    if multiplier in known:
        return known[multiplier]
    if multiplier.numerator == 1:
        return f", divided by {multiplier.denominator}"
    return f", times {str(Difficulty(custom=multiplier)).removeprefix('x')}"
