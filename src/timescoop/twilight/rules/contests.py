"""Opposition in which everyone rolls: a competition that all may fail, or a race that someone must win."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Literal, TypeAlias

from timescoop.engine.errors import BadInput
from timescoop.engine.events import Event
from timescoop.engine.names import listed
from timescoop.engine.odds import odds
from timescoop.engine.requests import Faces, Rule
from timescoop.twilight.rules.checks import MARGIN, PASSES, SIDES, Check, Label, d10
from timescoop.twilight.rules.trials import Trial

MOST_ENTRANTS = 10
Kind: TypeAlias = Literal["compete", "race"]
# Whether a roll passed, and its margin. The greater is the better.
Standing: TypeAlias = tuple[bool, int]
RULES: dict[Kind, str] = {"compete": "TW-OPP-compete", "race": "TW-OPP-race"}


@dataclass(frozen=True, slots=True)
class Entrant:
    """`who` is a character's id, if it is one. `dice` holds its roll in each round so far."""

    name: str
    trial: Trial
    who: str | None = None
    dice: tuple[int, ...] = ()

    @property
    def check(self) -> Check:
        """TW-RULING-14: there is no catastrophe in a contest."""
        return replace(self.trial.checks[0], risky=False)


@dataclass(frozen=True, slots=True)
class Contest:
    """Those who are `running` roll in this `round`. Once it is `over`, they are the winner or nobody."""

    kind: Kind
    entrants: tuple[Entrant, ...]
    running: tuple[int, ...]
    round: int = 1
    over: bool = False

    @property
    def due(self) -> list[int]:
        return [index for index in self.running if not self.over and len(self.entrants[index].dice) < self.round]

    @property
    def winner(self) -> Entrant | None:
        return self.entrants[self.running[0]] if self.over and self.running else None


def rivals(trials: Iterable[Trial]) -> list[Entrant]:
    """Those who are bare numbers."""
    rivalry = list(trials)
    return [
        Entrant(f"Rival {number}" if len(rivalry) > 1 else "Rival", trial) for number, trial in enumerate(rivalry, 1)
    ]


def contest_of(kind: Kind, entrants: Sequence[Entrant]) -> Contest:
    if not 2 <= len(entrants) <= MOST_ENTRANTS:
        raise BadInput(f"A contest cannot have {len(entrants)} in it.", f"It takes from 2 to {MOST_ENTRANTS}.")
    for each in entrants:
        if len(each.trial.steps) > 1 or each.trial.shots > 1:
            raise BadInput("A contest is one roll each.", "Use a task with one stage, or fire one shot.")
        if each.check.target is None:
            raise BadInput(f"{each.name} has nothing to roll. {each.trial.steps[0].workings}", "Leave them out.")
    return Contest(kind, tuple(entrants), tuple(range(len(entrants))))


def standing(check: Check, face: int) -> Standing:
    return check.fall(face) in PASSES, check.margin(face)


def leaders(standings: Mapping[int, Standing], *, must_pass: bool) -> tuple[int, ...]:
    """TW-OPP-compete, TW-OPP-race. Where one must pass and none has, there are none (TW-OPP-compete-none)."""
    best = max(standings.values())
    return tuple(index for index, each in standings.items() if each == best and (best[0] or not must_pass))


def words(check: Check, face: int, *, first: bool) -> str:
    passed, margin = standing(check, face)
    if passed != (margin >= 0):
        return "a success" if passed else "a failure"
    if margin < 0:
        return f"a failure by {-margin}"
    success = "an outstanding success" if first and margin >= MARGIN else "a success"
    return f"{success} by {margin}" if margin else f"{success} exactly"


def _face(faces: Faces) -> int:
    return faces[0]


def _throw(check: Check, label: Label, first: bool) -> Rule[int]:
    face: int = yield d10(check, _face, lambda face: words(check, face, first=first), label)
    return face


def roll(contest: Contest, index: int) -> Rule[Contest]:
    """One entrant's roll, which may be the last of its round."""
    entrant, first = contest.entrants[index], contest.round == 1
    label = replace(entrant.trial.label(entrant.name), rule=RULES[contest.kind] if first else "TW-OPP-race-tie")
    face = yield from _throw(entrant.check, label, first)
    entrants = (*contest.entrants[:index], replace(entrant, dice=(*entrant.dice, face)), *contest.entrants[index + 1 :])
    contest = replace(contest, entrants=entrants)
    if contest.due:
        return contest
    # TW-RULING-12: those who tie have already passed.
    standings = {index: standing(entrants[index].check, entrants[index].dice[-1]) for index in contest.running}
    ahead = leaders(standings, must_pass=first and contest.kind == "compete")
    names = listed(entrants[index].name for index in ahead)
    if len(ahead) > 1:
        # TW-RULING-13
        yield Event("TW-OPP-race-tie", f"{names} tie, and roll again.")
        return replace(contest, running=ahead, round=contest.round + 1)
    text = f"{names} wins." if ahead else "Everyone fails, so nobody wins."
    yield Event(RULES[contest.kind] if ahead else "TW-OPP-compete-none", text, {"kind": "reveal"})
    return replace(contest, running=ahead, over=True)


def play(contest: Contest, rolls_now: Callable[[Entrant], bool] = lambda entrant: True) -> Rule[Contest]:
    """Go on until it is over, or waits for someone who does not roll now."""
    while ready := [index for index in contest.due if rolls_now(contest.entrants[index])]:
        contest = yield from roll(contest, ready[0])
    return contest


def chances(contest: Contest) -> list[Fraction]:
    """Each one's chance to win, from before the first roll."""
    checks = [each.check for each in contest.entrants]
    kinds = sorted(set(checks), key=repr)
    shares = _shares(tuple(kinds), tuple(sorted(map(kinds.index, checks))), contest.kind == "compete")
    return [shares[kinds.index(check)] / checks.count(check) for check in checks]


@lru_cache(maxsize=500)
def _ways(check: Check) -> dict[Standing, int]:
    """How many faces give each standing."""
    return {standing(check, face): int(chance * SIDES) for face, chance in odds(_throw, check, Label(), True).items()}


@lru_cache(maxsize=5_000)
def _shares(kinds: tuple[Check, ...], group: tuple[int, ...], must_pass: bool) -> list[Fraction]:
    """The chance that the winner has each kind of check. The `group` gives each entrant's, by its place in `kinds`.

    Ties can go on for ever, so no walk of the rule would end. A round in which all tie leaves things as they were,
    and is simply left out of the count.
    """
    shares = [Fraction(0)] * len(kinds)
    if len(group) == 1:
        shares[group[0]] += 1
        return shares
    ties = _ties(kinds, group, must_pass)
    out_of = SIDES ** len(group) - (0 if must_pass else ties.pop(group, 0))
    for ahead, ways in ties.items():
        later = _shares(kinds, ahead, False)
        for kind in set(ahead):
            shares[kind] += later[kind] * ways
    return [each / out_of for each in shares]


def _ties(kinds: tuple[Check, ...], group: tuple[int, ...], must_pass: bool) -> dict[tuple[int, ...], int]:
    """In how many ways each part of the group can come out ahead of the rest, after one round."""
    found: dict[tuple[int, ...], int] = defaultdict(int)
    for best in {each for kind in group for each in _ways(kinds[kind]) if leaders({0: each}, must_pass=must_pass)}:
        # Those so far who are level on this standing, with all the others behind it.
        level: dict[tuple[int, ...], int] = {(): 1}
        for kind in group:
            ways = _ways(kinds[kind])
            before, level = level, defaultdict(int)
            behind = sum(count for each, count in ways.items() if each < best)
            for ahead, count in before.items():
                if behind:
                    level[ahead] += count * behind
                if best in ways:
                    level[(*ahead, kind)] += count * ways[best]
        for ahead, count in level.items():
            if ahead:
                found[ahead] += count
    return found
