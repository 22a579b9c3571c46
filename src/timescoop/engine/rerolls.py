"""The one step that offers re-rolls: die by die, each die once, before the throw is read."""

from typing import Any, Literal, TypeAlias

from timescoop.engine.names import capital
from timescoop.engine.records import record, replace
from timescoop.engine.requests import Choice, Faces, Pick, Reader, Roll, Rule

TOPIC, FREE_TOPIC = "reroll", "free-reroll"
# Follows the purpose of dice that are rolled again.
AGAIN = ", again"


@record
class Reroll:
    """One re-roll that a seat may spend, lent by `owner`. `note` is added to the question.

    With `only`, it serves just the rolls that are made for those reasons, by those `rollers`.
    A `whole` one takes all the dice, and only of a failure. A `free` one is not worth saving, so it is offered
    first and taken by default.
    """

    seat: str
    owner: str
    label: str
    rule: str
    note: str = ""
    only: tuple[str, ...] = ()
    whole: bool = False
    free: bool = False
    rollers: Literal["any", "own", "others"] = "any"

    def serves(self, roll: Roll) -> bool:
        whose = "own" if roll.seat == self.seat else "others"
        return self.rollers in ("any", whose) and (not self.only or roll.why in self.only)


Rerolls: TypeAlias = tuple[Reroll, ...]


def throw(roll: Roll, rerolls: Rerolls) -> Rule[tuple[Any, Rerolls]]:
    """Make a roll, and return its outcome with the re-rolls still unspent.

    The roller's seat is asked first, then the others, and only about a die that could change the outcome
    in their favour.
    """
    if not rerolls or not any(each.serves(roll) for each in rerolls):
        return (yield roll), rerolls
    first = replace(roll, read=tuple, says=lambda faces: roll.says(roll.read(faces)), part_of=(roll, (), ()))
    faces: Faces = yield first
    # The places of the dice that have not been rolled again.
    fresh = set(range(roll.dice))
    for seat, free in _turns(roll, rerolls):
        while picks := _offers(roll, faces, fresh, lent := _lent(rerolls, roll, seat, free)):
            taken = yield _question(roll, faces, lent, picks)
            if taken is None:
                break
            reroll, dice = taken
            faces = yield from _roll_again(roll, faces, dice, reroll)
            fresh -= set(dice)
            spent = rerolls.index(reroll)
            rerolls = rerolls[:spent] + rerolls[spent + 1 :]
    return roll.read(faces), rerolls


def _turns(roll: Roll, rerolls: Rerolls) -> list[tuple[str, bool]]:
    """Each seat, and whether it is asked about its free re-rolls. The roller comes first, and the free ones do."""
    turns = dict.fromkeys((each.seat, each.free) for each in rerolls)
    return sorted(turns, key=lambda turn: (turn[0] != roll.seat, not turn[1]))


def _lent(rerolls: Rerolls, roll: Roll, seat: str, free: bool) -> list[Reroll]:
    return [each for each in dict.fromkeys(rerolls) if each.seat == seat and each.free == free and each.serves(roll)]


def _question(roll: Roll, faces: Faces, lent: list[Reroll], picks: list[Pick[Any]]) -> Choice:
    shown = " and ".join(map(str, faces))
    prompt = f"{capital(roll.why)}: rolled {shown}, {roll.says(roll.read(faces))}. Roll a die again?"
    prompt += "".join(dict.fromkeys(f" {each.note}" for each in lent if each.note))
    stand: Pick[Any] = Pick("Let it stand", None)
    first, _ = picks[0].value
    if first.free:
        return Choice(first.seat, FREE_TOPIC, first.rule, prompt, [*picks, stand])
    return Choice(first.seat, TOPIC, first.rule, prompt, [stand, *picks])


def _offers(roll: Roll, faces: Faces, fresh: set[int], lent: list[Reroll]) -> list[Pick[Any]]:
    """Each pick holds a re-roll and the places of the dice that it takes."""
    if not lent:
        return []
    wants_more = (lent[0].seat == roll.seat) != roll.unwanted

    def worth(shown: Faces) -> Any:
        return roll.read(shown) if wants_more else -roll.read(shown)

    picks: list[Pick[Any]] = []
    whole = [each for each in lent if each.whole]
    if whole and len(fresh) == roll.dice and _has_failed(roll, faces, wants_more, worth):
        picks += (Pick(f"Roll again with {each.label}", (each, tuple(range(roll.dice)))) for each in whole)
    for die in _worth_rolling(roll, faces, fresh, worth):
        picks += (
            Pick(f"Re-roll the {faces[die]} with {each.label}", (each, (die,))) for each in lent if not each.whole
        )
    return picks


def _has_failed(roll: Roll, faces: Faces, wants_more: bool, worth: Reader) -> bool:
    """Whether the throw has gone against a seat, and could have gone better."""
    at_best = max(worth((face,) * roll.dice) for face in (1, roll.sides))
    return bool((roll.read(faces) > 0) != wants_more and worth(faces) < at_best)


def _worth_rolling(roll: Roll, faces: Faces, fresh: set[int], worth: Reader) -> list[int]:
    """The dice that could do better, the most promising first. Those with the same prospects count as one."""
    now = worth(faces)
    prospects: dict[tuple[int, ...], int] = {}
    for die in sorted(fresh):
        outcomes = tuple(worth(_with(faces, (die,), (face,))) for face in range(1, roll.sides + 1))
        if max(outcomes) > now:
            prospects.setdefault(outcomes, die)
    return [prospects[outcomes] for outcomes in sorted(prospects, key=sum, reverse=True)]


def _roll_again(roll: Roll, faces: Faces, dice: Faces, reroll: Reroll) -> Rule[Faces]:
    def says(new: Faces) -> str:
        was, now = (" and ".join(map(str, each)) for each in ([faces[die] for die in dice], new))
        return f"{reroll.label} turns the {was} into a {now}: {roll.says(roll.read(_with(faces, dice, new)))}"

    kept = tuple(face for die, face in enumerate(faces) if die not in dice)
    part = replace(roll, dice=len(dice), read=tuple, part_of=(roll, kept, tuple(faces[die] for die in dice)))
    new = yield replace(part, rule=reroll.rule, why=roll.why + AGAIN, says=says, again=True)
    return _with(faces, dice, new)


def _with(faces: Faces, dice: Faces, new: Faces) -> Faces:
    changed = dict(zip(dice, new, strict=True))
    return tuple(changed.get(die, face) for die, face in enumerate(faces))
