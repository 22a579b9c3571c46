"""A side as a whole: its victory points, its nerve, and what it has invented."""

from collections.abc import Iterator
from functools import partial

from timescoop.engine.blanks import flag, number, pick, picks
from timescoop.engine.forms import Blank
from timescoop.engine.records import replace
from timescoop.skirmish.position.state import Side, State, Weakness
from timescoop.skirmish.referee.changes import GAME, Change, Lines, Subject, said
from timescoop.skirmish.rules import victory
from timescoop.skirmish.rules.inventing import READY_AT

MOST_AWARDED, MOST_WEAKNESS = 99, 6
_ATTACKS = {"shooting": "against shooting", "melee": "in melee"}


def changes(state: State) -> Iterator[Change]:
    for id in state.contenders():
        it = Subject(GAME, state.side_name(id), id)
        if blanks := list(_blanks(state, state.sides[id])):
            yield it.change("side", "Edit", partial(_edit, id=id), *blanks)
        races = {each.card.profile.race for each in state.models.values() if each.owner != id and not each.is_vehicle}
        if state.turn and races:
            race = pick("race", "Whose weakness", {each: each for each in sorted(races)})
            how = pick("attack", "It counts", _ATTACKS, "shooting"), number("amount", "Def lost", 1, 1, MOST_WEAKNESS)
            yield it.change("weakness", "Give it a known weakness", partial(_discover, id=id), race, *how)


def _blanks(state: State, side: Side) -> Iterator[Blank]:
    if victory.has_points(state.battle):
        yield number("vp", "VP to add to its score", side.awarded, -MOST_AWARDED, MOST_AWARDED)
    if state.turn:
        yield flag("broken", "Wiped Out, whatever its losses", side.broken != "no")
        yield flag("heel", "Its Achilles' Heel has been reached", side.heel != "safe")
    if side.project:
        yield flag("project", f"It is working on an invention against the {side.project.subject} threat", True)
        done = -1 if side.project.progress is None else side.project.progress
        yield number("progress", "Progress (-1 before the breakthrough)", done, -1, READY_AT)
    if side.weaknesses:
        known = {str(index): _words(each) for index, each in enumerate(side.weaknesses)}
        yield picks("weaknesses", "It knows that", known, known)


def _words(weakness: Weakness) -> str:
    attack = _ATTACKS["melee" if weakness.melee else "shooting"]
    return f"{weakness.subject} models have -{weakness.amount} Def {attack}"


def _edit(
    state: State,
    id: str,
    vp: int = 0,
    broken: bool = False,
    heel: bool = False,
    project: bool = False,
    progress: int = -1,
    weaknesses: list[str] | None = None,
) -> Lines:
    side, name = state.sides[id], state.side_name(id)
    if vp != side.awarded:
        yield said(f"{name}: {vp - side.awarded:+} VP.")
        side = replace(side, awarded=vp)
    if broken != (side.broken != "no"):
        side = replace(side, broken="due" if broken else "no")
        yield said(f"{name}: {'' if broken else 'no longer '}Wiped Out whatever their losses.")
    if heel != (side.heel != "safe"):
        side = replace(side, heel="struck" if heel else "safe")
        yield said(f"{name}: their Achilles' Heel {'is reached' if heel else 'is safe again'}.")
    work = replace(side.project, progress=None if progress < 0 else progress) if side.project and project else None
    if work != side.project:
        side = replace(side, project=work)
        stage = "has had no breakthrough" if progress < 0 else f"stands at {progress} of {READY_AT}"
        yield said(f"{name}: the invention {stage if work else 'is given up'}.")
    kept = []
    for index, weakness in enumerate(side.weaknesses):
        if str(index) in (weaknesses or ()):
            kept.append(weakness)
        else:
            yield said(f"{name}: it is no longer so that {_words(weakness)}.")
    state.sides[id] = replace(side, weaknesses=tuple(kept))


def _discover(state: State, id: str, race: str, attack: str, amount: int) -> Lines:
    side, found = state.sides[id], Weakness(race, attack == "melee", amount)
    if found not in side.weaknesses:
        state.sides[id] = replace(side, weaknesses=(*side.weaknesses, found))
        yield said(f"{state.side_name(id)}: {_words(found)}.")
