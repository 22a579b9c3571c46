"""The solver's answers about a state. Tables are kept, so that later advice in a Challenge is a look-up."""

import threading
from collections import Counter, OrderedDict
from collections.abc import Collection
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any

from timescoop.challenge.rules.rerolls import are_open
from timescoop.challenge.solver import hands
from timescoop.challenge.solver.arithmetic import Floats, Whole
from timescoop.challenge.solver.hands import ALL, Counts, counts
from timescoop.challenge.solver.position import Stock, Terms, sizes_of, stock_of, terms_of
from timescoop.challenge.solver.tables import Tables
from timescoop.challenge.state import State
from timescoop.challenge.symbols import COLOURS, MOST_DICE, REROLL_COST, Pool
from timescoop.engine.errors import BadInput

# At 8 bytes each, this keeps the program under 300 MB.
MOST_CHANCES = 24_000_000
_KEPT_CHANCES, _KEPT_POOLS = 6_000_000, 64
# Far more than a float's error here, and far less than a player could notice.
DIGITS = 12

_FLOATS = Floats()
_kept: OrderedDict[tuple[Terms, Counts], Tables] = OrderedDict()
# One at a time, or many phones together could take many times the memory.
_solving = threading.RLock()


class TooLarge(BadInput):
    def __init__(self, work: int) -> None:
        cause = f"That position has {work:,} cases to solve, and the limit is {MOST_CHANCES:,}."
        super().__init__(cause, "Leave out a re-roll icon, or some tokens.")


class Solved:
    """A state with its pool in hand, and whatever could follow while the pool stays the same."""

    def __init__(self, state: State) -> None:
        self.state, self.stock = state, stock_of(state)
        self._open = are_open(state)
        self._rolled = all(die.symbol for die in state.dice)
        self._tables = _kept_tables(terms_of(state), _sizes(state), self.stock if self._open else None)

    def chance(self, stock: Stock | None = None) -> float:
        """Before the roll, if the dice are not showing yet."""
        return self.rolling(() if self._rolled else range(len(self.state.dice)), stock or self.stock)

    def rolling(self, dice: Collection[int], stock: Stock, *, last: bool = False) -> float:
        """The chance once some dice are rolled, with this stock left. After the `last` roll there are only changes."""
        with _solving:
            table = self._tables.table(stock) if self._open and not last else self._tables.final(stock)
            return _rounded(self._tables.mean(table, _throws(self._tables, self.state, dice)))

    def at_best(self, dice: Collection[int], stock: Stock) -> float:
        """The chance after the luckiest way that some dice could fall."""
        with _solving:
            return _rounded(self._tables.most(self._tables.table(stock), _throws(self._tables, self.state, dice)))

    def discarding(self, stock: Stock, *, last: bool = False) -> float:
        if (fewer := self._tables.after_discard) is None:
            return 0.0
        with _solving:
            everything = {colour: (0, dice) for colour, dice in enumerate(fewer.dice)}
            return _rounded(fewer.mean(fewer.final(stock), everything) if last else fewer.start(stock))

    def price(self) -> int | None:
        """The fewest tokens with which changes alone meet the Challenge, if they can."""
        stock = self.stock
        with _solving:
            if not self._tables.ready(stock.changes, stock.tokens)[self._showing]:
                return None
            return next(t for t in range(stock.tokens + 1) if self._tables.ready(stock.changes, t)[self._showing])

    @cached_property
    def _showing(self) -> int:
        """Where the dice on the table are, in a flat table of chances."""
        place = 0
        for colour, (hand, _) in _throws(self._tables, self.state, ()).items():
            place = place * len(self._tables.hands[colour]) + hand
        return place


def before_rolling(state: State, pool: Pool, tokens: int) -> float:
    """For weighing many pools, of which all but one will never be rolled. Their tables are not kept."""
    return _start(terms_of(state), sizes_of(pool), stock_of(state)._replace(tokens=tokens))


@lru_cache(maxsize=20_000)
def _start(terms: Terms, dice: Counts, stock: Stock) -> float:
    if sum(dice) < sum(terms.need):
        return 0.0
    with _solving:
        tables = Tables(terms, dice, _FLOATS)
        _make_room(tables, stock)
        return _rounded(tables.start(stock))


def exactly(state: State) -> Fraction:
    """The same sums in whole numbers, which takes far longer."""
    if not state.has_enough_dice:
        return Fraction(0)
    stock = stock_of(state)
    by_icons = sum(MOST_DICE if icon.dice == ALL else icon.dice for icon in stock.rerolls)
    # The first roll, and one after each discard.
    by_discards = sum(range(len(state.need), len(state.dice) + 1))
    numbers = Whole(by_icons + stock.tokens // REROLL_COST + by_discards)
    with _solving:
        tables = Tables(terms_of(state), _sizes(state), numbers)
        if are_open(state):
            _make_room(tables, stock)
        table = tables.table(stock) if are_open(state) else tables.final(stock)
        in_the_air = [number for number, die in enumerate(state.dice) if die.symbol is None]
        return numbers.fraction(tables.mean(table, _throws(tables, state, in_the_air)))


def forget() -> None:
    """Empty the caches, to measure a cold start."""
    with _solving:
        _kept.clear()
        _start.cache_clear()
        hands.hands.cache_clear()


def _sizes(state: State) -> Counts:
    return sizes_of(Counter(die.colour for die in state.dice))


def _throws(tables: Tables, state: State, rolled: Collection[int]) -> dict[int, tuple[int, int]]:
    """For each colour, the hand that is kept, and how many dice are rolled."""
    kept = [die for number, die in enumerate(state.dice) if number not in rolled]
    found = {}
    for colour in tables.axes:
        symbols = [die.symbol for die in kept if die.colour == COLOURS[colour]]
        found[colour] = tables.hands[colour].number(counts(symbols)), tables.dice[colour] - len(symbols)
    return found


def _kept_tables(terms: Terms, dice: Counts, stock: Stock | None) -> Tables:
    """The tables of a pool, with room made to solve the stock. Those that were used longest ago are dropped."""
    with _solving:
        tables = _kept.get((terms, dice)) or _left_by_a_discard(terms, dice) or Tables(terms, dice, _FLOATS)
        if stock and not tables.has(stock):
            if tables.held + tables.work(stock) > MOST_CHANCES:
                tables = Tables(terms, dice, _FLOATS)
            _kept.pop((terms, dice), None)
            _make_room(tables, stock)
        _kept[terms, dice] = tables
        _kept.move_to_end((terms, dice))
        while len(_kept) > _KEPT_POOLS:
            _kept.popitem(last=False)
        return tables


def _left_by_a_discard(terms: Terms, dice: Counts) -> Tables | None:
    larger = _kept.get((terms, (dice[0] + 1, *dice[1:])))
    return larger and larger.after_discard


def _make_room(tables: Tables, stock: Stock) -> None:
    if (work := tables.work(stock)) > MOST_CHANCES:
        raise TooLarge(work)
    while sum(each.held for each in _kept.values()) > min(_KEPT_CHANCES, MOST_CHANCES - work):
        _kept.popitem(last=False)


def _rounded(chance: Any) -> float:
    return round(float(chance), DIGITS)
