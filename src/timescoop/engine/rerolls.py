"""The one step that offers re-rolls: die by die, each die once, before the throw is read."""

from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from timescoop.engine.names import capital
from timescoop.engine.requests import Choice, Faces, Pick, Roll, Rule

TOPIC = "reroll"


@dataclass(frozen=True, slots=True)
class Reroll:
    """One re-roll that a seat may spend, lent by `owner`. `note` is added to the question."""

    seat: str
    owner: str
    label: str
    rule: str
    note: str = ""


Rerolls: TypeAlias = tuple[Reroll, ...]


def throw(roll: Roll, rerolls: Rerolls) -> Rule[tuple[Any, Rerolls]]:
    """Make a roll, and return its outcome with the re-rolls still unspent.

    The roller's seat is asked first, then the others, and only about a die that could change the outcome
    in their favour.
    """
    if not rerolls:
        return (yield roll), rerolls
    faces: Faces = yield replace(roll, read=tuple, says=lambda faces: roll.says(roll.read(faces)))
    fresh = set(range(roll.dice))
    for seat in sorted(dict.fromkeys(each.seat for each in rerolls), key=lambda seat: seat != roll.seat):
        while picks := _offers(roll, faces, fresh, seat, rerolls):
            shown = " and ".join(map(str, faces))
            prompt = f"{capital(roll.why)}: rolled {shown}, {roll.says(roll.read(faces))}. Roll a die again?"
            prompt += "".join(f" {each.note}" for each in rerolls if each.seat == seat and each.note)
            taken = yield Choice(seat, TOPIC, picks[0].value[0].rule, prompt, [Pick("Let it stand", None), *picks])
            if taken is None:
                break
            reroll, die = taken
            faces = yield from _roll_again(roll, faces, die, reroll)
            fresh.remove(die)
            rerolls = tuple(each for each in rerolls if each != reroll)
    return roll.read(faces), rerolls


def _offers(roll: Roll, faces: Faces, fresh: set[int], seat: str, rerolls: Rerolls) -> list[Pick[tuple[Reroll, int]]]:
    lenders = [each for each in rerolls if each.seat == seat]
    if not lenders:
        return []
    sign = 1 if (seat == roll.seat) != roll.unwanted else -1
    now = sign * roll.read(faces)
    # Dice whose re-roll has the same prospects are one option.
    prospects: dict[tuple[int, ...], int] = {}
    for die in sorted(fresh):
        outcomes = tuple(sign * roll.read(_with(faces, die, face)) for face in range(1, roll.sides + 1))
        if max(outcomes) > now:
            prospects.setdefault(outcomes, die)
    dice = [prospects[outcomes] for outcomes in sorted(prospects, key=sum, reverse=True)]
    return [Pick(f"Re-roll the {faces[die]} with {each.label}", (each, die)) for die in dice for each in lenders]


def _roll_again(roll: Roll, faces: Faces, die: int, reroll: Reroll) -> Rule[Faces]:
    def says(face: int) -> str:
        return f"{reroll.label} turns the {faces[die]} into a {face}: {roll.says(roll.read(_with(faces, die, face)))}"

    face = yield replace(roll, dice=1, read=sum, rule=reroll.rule, why=f"{roll.why}, again", says=says, again=True)
    return _with(faces, die, face)


def _with(faces: Faces, die: int, face: int) -> Faces:
    return (*faces[:die], face, *faces[die + 1 :])
