"""The questions before the roll: which pool to make, and whom to recruit."""

from dataclasses import dataclass
from statistics import fmean

from timescoop.challenge.moves import Recruit, Throw
from timescoop.challenge.rules import pool, turn
from timescoop.challenge.solver.chances import DIGITS, before_rolling
from timescoop.challenge.state import State
from timescoop.challenge.symbols import Pool, unrolled


@dataclass(frozen=True, slots=True)
class Planned:
    """A way to make the pool, which leaves the Doctor `tokens`."""

    move: Throw
    pool: Pool
    tokens: int
    chance: float


def pools(state: State) -> list[Planned]:
    """Every pool, the best first. Of two as good, the one that costs less, and then the one with less to do."""
    found = [
        Planned(move, dice, state.tokens - cost, before_rolling(state, dice, state.tokens - cost))
        for move, dice, cost in pool.pools(state)
    ]
    once = {held.id for held in pool.choices(state) if held.card.once}

    def rank(each: Planned) -> tuple[float, ...]:
        uses = each.move.uses
        return -round(each.chance, DIGITS - 1), -each.tokens, sum(use.icon in once for use in uses), len(uses)

    return sorted(found, key=rank)


def in_hand(state: State, planned: Planned) -> State:
    """The state with that pool about to be rolled."""
    ready = state.copy()
    ready.phase, ready.tokens = "roll", planned.tokens
    ready.dice = unrolled(planned.pool)
    return ready


def joined_by(state: State, name: str | None) -> State:
    with_them = state.copy()
    with_them.phase, with_them.part_time = "pool", (name,) if name else ()
    return with_them


def recruiting(state: State, move: Recruit) -> float:
    """The chance with the best pool afterwards. For a deck, that is the mean over the cards in it."""
    names: list[str | None] = [*turn.might_join(state, move)] or [None]
    return round(fmean(pools(joined_by(state, name))[0].chance for name in names), DIGITS)
