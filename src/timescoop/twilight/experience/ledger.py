"""A character's points. The ledger is the only record of them, so every balance is a sum of its lines."""

from collections import Counter
from dataclasses import dataclass, field

from timescoop.twilight.sheet import Sheet
from timescoop.twilight.skills import INITIATIVE
from timescoop.twilight.state import ANY, Character, Line, Marks, State


@dataclass(frozen=True, slots=True)
class Purse:
    """`fresh` points are the last evening's, and `saved` ones older (TW-XP-save). `tied` ones serve one skill."""

    fresh: int = 0
    saved: int = 0
    initiative: int = 0
    tied: dict[str, int] = field(default_factory=dict)


def purse(state: State, character: Character) -> Purse:
    pools = Counter[str]()
    for line in character.ledger:
        pools[line.pool] += line.amount
    fresh = sum(line.amount for line in character.ledger if line.of and line.of == state.evening - 1)
    untied, initiative = pools.pop(ANY, 0), pools.pop(INITIATIVE, 0)
    return Purse(fresh, untied - fresh, initiative, {skill: held for skill, held in sorted(pools.items()) if held})


def earn(
    state: State, character: Character, amount: int, pool: str, why: str, rule: str, *, secret: bool = False
) -> None:
    """What is earned in secret is written in at the awards."""
    line = Line(state.evening, amount, pool, why, rule)
    if secret:
        character.secret_marks += Marks(owed=(line,))
    elif amount:
        character.ledger += (line,)


def spend(state: State, character: Character, taken: Purse, why: str, rule: str) -> None:
    for pool, amount in (*taken.tied.items(), (INITIATIVE, taken.initiative)):
        earn(state, character, -amount, pool, why, rule)
    if taken.fresh:
        character.ledger += (Line(state.evening, -taken.fresh, ANY, why, rule, state.evening - 1),)
    earn(state, character, -taken.saved, ANY, why, rule)


def brought_in(state: State, character: Character, sheet: Sheet) -> None:
    """Open a ledger with the points that a sheet came with."""
    pools = {ANY: sheet.experience, INITIATIVE: sheet.initiative_points, **sheet.skill_points}
    for pool, amount in pools.items():
        earn(state, character, amount, pool, "Brought in on the sheet", "TW-XP-save")


def as_filed(state: State, character: Character) -> Sheet:
    """The sheet with its player and its points, as it goes into a file."""
    held, player = purse(state, character), state.players.get(character.player or "")
    return character.sheet.but(
        player=player.name if player else "",
        experience=held.fresh + held.saved,
        initiative_points=held.initiative,
        skill_points=held.tied,
    )


def as_played(sheet: Sheet) -> Sheet:
    return sheet.but(player="", experience=0, initiative_points=0, skill_points={})
