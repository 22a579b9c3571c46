"""Reads a task as people type it. No operator outranks another, so where two meet, brackets must say which is first."""

import re
from fractions import Fraction
from itertools import takewhile
from typing import Literal
from unicodedata import normalize

from timescoop.engine.errors import BadInput
from timescoop.engine.names import printable, quoted, suggestion
from timescoop.twilight.notation.difficulty import NAMES, Difficulty
from timescoop.twilight.notation.job import Asset, Job, Joined, Named, Number, Share, Stage, Total, Verdict, Way
from timescoop.twilight.skills import KEYWORDS, WORD, Assets, branch_of

LONGEST = 300
DEEPEST = 8
MOST_STAGES = 6
_EXAMPLE = "as in 'Difficult: Computer and Electronics'"
_SIGNS = str.maketrans(
    "\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}\N{FRACTION SLASH}[]{}\N{RIGHT SINGLE QUOTATION MARK}", "---/()()'"
)
_TIMES = "[x*\N{MULTIPLICATION SIGN}]"
# `Easy`, `very diff.`, `D:` or `Difficult+2:`. A single letter, or a shift, needs its colon.
_LEVEL = (
    r"(?:(?P<very>very[ -]?|v\.? ?)?(?:(?P<easy>easy|esy|e(?= ?:))|(?P<hard>difficult|diff?|d(?= ?:)))"
    r"|average(?! of\b)|avg|ave?|a(?= ?:))\b\.?(?: ?(?P<shift>[+-] ?[0-9]{1,2})(?= ?:))?"
)
# `1/3:`, `x1.5:` or `2x:`.
_MULTIPLIER = (
    rf"{_TIMES}? ?(?P<by>[0-9]{{1,3}} ?/ ?[0-9]{{1,3}}|[0-9]{{0,3}}[.,][0-9]{{1,3}}|[0-9]{{1,3}}) ?{_TIMES}?(?= ?:)"
)
_DIFFICULTY = f"{_LEVEL}|{_MULTIPLIER}"
_DIVIDED = "[/\N{DIVISION SIGN}] ?(?=[0-9])"
_OPERATORS: dict[Literal["and", "or", "/", "+", "-"], str] = {
    "and": r"and\b|&",
    "or": rf"or\b(?! ?(?:{_DIFFICULTY}))",
    "/": "/(?! ?[0-9])",
    "+": r"\+|plus\b",
    "-": r"-|minus\b",
}
_STRAYS = (
    ("[0-9]", "A level goes on the sheet, not in the task."),
    (
        r"(vs|versus|against)\b",
        "An opponent is given apart from the task, or taken off, as in 'Average: Strength - 5'.",
    ),
    ("", "Join assets with and, or, + or -."),
)


class NotationError(BadInput):
    """The fault is `at` this index of `text`, which is what was typed with its spacing tidied."""

    def __init__(self, text: str, at: int, cause: str, fix: str) -> None:
        before = text[:at].strip()
        place = f"At character {at + 1}, after {quoted(before[-40:])}" if before else "At the start"
        super().__init__(f"{place}. {cause}", fix)
        self.text, self.at = text, at


def read_job(text: str, assets: Assets) -> Job:
    return _Reader(text, assets).job()


def read_difficulty(text: str) -> Difficulty | Verdict:
    """One that is given apart from any asset."""
    reader = _Reader(f"{text.strip().removesuffix(':')}:", Assets((), ()))
    found = reader.verdict() or reader.difficulty()
    if found is None or not reader.take(":$"):
        fix = suggestion(text, [*NAMES.values(), "Automatic", "Impossible"])
        raise BadInput(f"{quoted(text)} is not a difficulty.", f"{fix} A multiplier such as 1/3 or 1.5 will do too.")
    return found


def is_notation(text: str) -> bool:
    """Whether the text is meant as notation, and not as the name of a task."""
    reader = _Reader(text, Assets((), ()))
    return ":" in reader.text or bool(reader.verdict() or reader.take(_LEVEL))


class _Reader:
    """Recursive descent. Each method reads its part of the text from `at`, and moves past it."""

    def __init__(self, text: str, assets: Assets) -> None:
        self.text = printable(" ".join(normalize("NFKC", text[: 4 * LONGEST]).translate(_SIGNS).split()))
        self.assets, self.at = assets, 0
        if len(self.text) > LONGEST or len(text) > 4 * LONGEST:
            raise BadInput("That is too long to be a task.", f"The limit is {LONGEST} characters.")

    def take(self, pattern: str) -> re.Match[str] | None:
        found = re.compile(pattern, re.IGNORECASE).match(self.text, self.at)
        if found:
            self.at = found.end() + self.text.startswith(" ", found.end())
        return found

    def wrong(self, cause: str, fix: str, at: int | None = None) -> NotationError:
        return NotationError(self.text, self.at if at is None else at, cause, fix)

    def job(self) -> Job:
        stages = [self.stage()]
        while self.take(r"[,;]? ?then\b|;(?!$)"):
            if len(stages) == MOST_STAGES:
                raise self.wrong("There are too many stages.", f"The limit is {MOST_STAGES}.")
            stages.append(self.stage())
        if not self.take("[.;]?$"):
            rest = self.text[self.at :]
            if rest[0] == ")":
                raise self.wrong("This bracket was never opened.", "Remove it, or add a ( before it.")
            fix = next(fix for start, fix in _STRAYS if re.match(start, rest, re.IGNORECASE))
            raise self.wrong(f"{quoted(rest)} does not follow.", fix)
        return tuple(stages)

    def verdict(self) -> Verdict | None:
        """TW-TASK-no-roll"""
        if self.take(r"auto(matic)?\b"):
            return "Automatic"
        return "Impossible" if self.take(r"impossible\b") else None

    def stage(self) -> Stage:
        if verdict := self.verdict():
            if self.take(":"):
                self.asset(0)
            return verdict
        ways = [self.way()]
        while self.take(r",? ?or\b"):
            ways.append(self.way())
        return tuple(ways)

    def way(self) -> Way:
        difficulty = self.difficulty()
        if difficulty is None:
            word = re.match(r"[^:]+(?=:)", self.text[self.at :])
            if word is None:
                raise self.wrong("A difficulty is missing.", f"Begin with one, {_EXAMPLE}.")
            raise self.wrong(f"{quoted(word[0].strip())} is not a difficulty.", suggestion(word[0], NAMES.values()))
        self.take(":")
        return Way(difficulty, self.asset(0))

    def difficulty(self) -> Difficulty | None:
        start, found = self.at, self.take(_DIFFICULTY)
        if found is None:
            return None
        if found["by"] is None:
            step = (bool(found["hard"]) - bool(found["easy"])) * (2 if found["very"] else 1)
            return Difficulty(step + int((found["shift"] or "0").replace(" ", "")))
        over, _, under = found["by"].replace(" ", "").replace(",", ".").partition("/")
        if not (Fraction(over) and int(under or 1)):
            raise self.wrong("A multiplier cannot be 0, or divide by it.", "Try one such as 1/3 or 1.5.", start)
        return Difficulty(custom=Fraction(over) / int(under or 1))

    def operator(self) -> Literal["and", "or", "/", "+", "-"] | None:
        return next((name for name, pattern in _OPERATORS.items() if self.take(pattern)), None)

    def asset(self, depth: int) -> Asset:
        whole = self.single(depth)
        if self.take(_DIVIDED):
            whole = Share(whole, self.number(least=1))
        elif (by := self.operator()) in ("+", "-"):
            rest: list[tuple[Literal["+", "-"], Asset]] = [("+" if by == "+" else "-", self.single(depth))]
            while (plus := self.take(_OPERATORS["+"])) or self.take(_OPERATORS["-"]):
                rest.append(("+" if plus else "-", self.single(depth)))
            whole = Total(whole, tuple(rest))
        elif by in ("and", "or", "/"):
            parts = [whole, self.single(depth)]
            while self.take(_OPERATORS[by]):
                parts.append(self.single(depth))
            whole = Joined(by, tuple(parts))
        start = self.at
        if self.take(_DIVIDED) or self.operator():
            fix = f"Put brackets round it, as in {quoted(f'({whole}) {self.text[start:]}')}."
            raise self.wrong("It is not clear which part is worked out first.", fix, start)
        return whole

    def single(self, depth: int) -> Asset:
        start = self.at
        if depth > DEEPEST:
            raise self.wrong("The brackets are nested too deeply.", f"The limit is {DEEPEST} levels.")
        if self.take(r"\("):
            inner = self.asset(depth + 1)
            if not self.take(r"\)"):
                raise self.wrong(f"The bracket at character {start + 1} is not closed.", "Add a ) here.")
            return inner
        if self.take(r"(the )?(mean|average) of\b"):
            return self.mean(depth + 2)
        return Number(self.number()) if re.match("[0-9]", self.text[start:]) else self.named()

    def mean(self, depth: int) -> Asset:
        first, rest = self.single(depth), list[tuple[Literal["+", "-"], Asset]]()
        while self.take(r",? ?and\b|&|,(?! ?(then|or)\b)"):
            rest.append(("+", self.single(depth)))
        if not rest:
            raise self.wrong("A mean needs two assets or more.", "Write it as in 'mean of Metallurgy and Mechanic'.")
        return Share(Total(first, tuple(rest)), 1 + len(rest))

    def number(self, least: int = 0) -> int:
        start, found = self.at, self.take("[0-9]+([.][0-9]+)?")
        if not found or found[1] or not least <= int(found[0]) <= 99:
            raise self.wrong("This number cannot be used.", f"Give a whole one from {least} to 99.", start)
        return int(found[0])

    def named(self) -> Named:
        start, words = self.at, list[tuple[str, int]]()
        while word := self.take(WORD + r"\.?"):
            words.append((word[0].lower(), self.at))
        before_a_keyword = [end for _, end in takewhile(lambda each: each[0] not in KEYWORDS, words)]
        if not before_a_keyword:
            raise self.wrong("A skill or an attribute is missing.", f"Name one, {_EXAMPLE}.", start)
        # A referee's own skill may have an "and" in its name.
        whole_names = [end for _, end in words if self.assets.exactly(self.text[start:end])]
        self.at = max(before_a_keyword + whole_names)
        # A dash between a cascade and its own branch takes nothing away.
        branches = self.assets.branches.get(self.assets.exactly(self.text[start : self.at]) or "", ())
        if branches:
            self.take(rf"[-:] ?({'|'.join(re.escape(branch_of(each)) for each in branches)})\b")
        if self.text.startswith("(", self.at) and not self.take(r"\([^()]*\)"):
            raise self.wrong("This bracket is not closed.", "Add a ) after the branch, as in 'Small Arms (Rifle)'.")
        try:
            return Named(self.assets.named(self.text[start : self.at].strip()))
        except BadInput as error:
            raise self.wrong(error.cause, error.fix, start) from None
