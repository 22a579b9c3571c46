"""For one Dice Pool: a table of chances for each stock, with an axis for each colour's hand."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping
from functools import cache, cached_property
from itertools import product
from math import prod
from typing import Any, TypeAlias

import numpy as np

from timescoop.challenge.solver.arithmetic import Arithmetic
from timescoop.challenge.solver.hands import ALL, Array, Counts, hands
from timescoop.challenge.solver.position import Again, Stock, Terms, Turn
from timescoop.challenge.symbols import CHANGE_COST, MOST_DICE, REROLL_COST, SYMBOLS

BLACK = 0
# What making a table costs, beside each chance in it.
_OVERHEAD = 2000
# One way to use a re-roll: each colour, with how many of its dice may be rolled.
Plan: TypeAlias = tuple[tuple[int, int], ...]


class Tables:
    """Each table is flat, and is worked out when it is first asked for."""

    def __init__(self, terms: Terms, dice: Counts, numbers: Arithmetic) -> None:
        self.terms, self.dice, self._numbers = terms, dice, numbers
        self.hands = [hands(*each) for each in zip(dice, terms.faces, terms.most, strict=True)]
        # The longest axis goes last, which suits NumPy's products. A colour with one hand needs none.
        self.axes = sorted((n for n, each in enumerate(self.hands) if len(each) > 1), key=lambda n: len(self.hands[n]))
        self.shape = [len(self.hands[colour]) for colour in self.axes]
        self.size = prod(self.shape)
        # For each colour, the shape of a table that has its axis in the middle.
        self._around = {
            colour: (prod(self.shape[:axis]), self.shape[axis], prod(self.shape[axis + 1 :]))
            for axis, colour in enumerate(self.axes)
        }
        self._tables: dict[Stock, Array] = {}
        self._starts: dict[Stock, Any] = {}
        self._ready: dict[tuple[tuple[Turn, ...], int], Array] = {}
        self._fitted: dict[Again, Again | None] = {}

    @cached_property
    def after_discard(self) -> "Tables | None":
        if not self.dice[BLACK] or sum(self.dice) <= sum(self.terms.need):
            return None
        return Tables(self.terms, (self.dice[BLACK] - 1, *self.dice[1:]), self._numbers)

    def work(self, stock: Stock) -> int:
        """How many chances it could take to solve this stock with any number of its tokens."""
        stock = self.fit(stock)
        stocks = prod(count + 1 for count in Counter(stock.rerolls).values()) * (stock.tokens + 1) * (stock.cards + 1)
        return stocks * (self.size + _OVERHEAD) + (self.after_discard.work(stock) if self.after_discard else 0)

    @property
    def held(self) -> int:
        return len(self._tables) * (self.size + _OVERHEAD) + (self.after_discard.held if self.after_discard else 0)

    def has(self, stock: Stock) -> bool:
        return self.fit(stock) in self._tables

    def fit(self, stock: Stock) -> Stock:
        """The stock in one standard form, so that icons which do the same to this pool share their tables."""
        for icon in stock.rerolls:
            if icon not in self._fitted:
                self._fitted[icon] = self._fit(icon)
        rerolls = sorted(filter(None, map(self._fitted.__getitem__, stock.rerolls)))
        cards = stock.cards and min(stock.cards, sum(icon.or_card for icon in rerolls))
        return Stock(tuple(rerolls), stock.changes, stock.tokens, cards)

    def _fit(self, icon: Again) -> Again | None:
        colours = tuple(colour for colour in icon.colours if colour in self.axes)
        if not colours:
            return None
        mixed = icon.mixed and len(colours) > 1 and icon.dice != 1
        reach = (sum if mixed else max)(self.dice[colour] for colour in colours)
        free = reach == 1 or icon.dice >= reach
        return Again(colours, MOST_DICE if free else icon.dice, mixed, icon.cost, icon.or_card)

    def start(self, stock: Stock) -> Any:
        """The chance before the pool is rolled."""
        stock = self.fit(stock)
        if stock not in self._starts:
            everything = {colour: (0, self.dice[colour]) for colour in self.axes}
            self._starts[stock] = self.mean(self._table(stock), everything)
        return self._starts[stock]

    def mean(self, table: Array, throws: Mapping[int, tuple[int, int]]) -> Any:
        """A table's mean, given each colour's kept hand and the number of its dice that are rolled."""
        for colour in self.axes:
            kept, rolled = throws[colour]
            lines = table.reshape(len(self.hands[colour]), -1)
            table = (
                self._numbers.mean(lines, self.hands[colour].rolled[rolled][kept], rolled) if rolled else lines[kept]
            )
        return table[0]

    def most(self, table: Array, throws: Mapping[int, tuple[int, int]]) -> Any:
        """As `mean`, for the greatest chance that the throw can lead to."""
        for colour in self.axes:
            kept, rolled = throws[colour]
            lines = table.reshape(len(self.hands[colour]), -1)
            table = lines[self.hands[colour].rolled[rolled][kept] > 0].max(0) if rolled else lines[kept]
        return table[0]

    def table(self, stock: Stock) -> Array:
        """The chance from each roll that could be showing, with the re-rolls still open."""
        return self._table(self.fit(stock))

    def final(self, stock: Stock) -> Array:
        """The same when only changes are left. TD-RULING-1: they can always wait until then."""
        return self._numbers.certain(self.ready(stock.changes, stock.tokens))

    def _table(self, stock: Stock) -> Array:
        if (known := self._tables.get(stock)) is not None:
            return known
        # `reach` is the most dice of each colour that any one re-roll can take.
        best, reach = self.final(stock), dict.fromkeys(self.axes, 0)
        if self.after_discard:
            np.maximum(best, np.array(self.after_discard.start(stock), best.dtype), out=best)
        for icon, left in self._spends(stock):
            after = self._table(left)
            for plan in _plans(icon, self.dice):
                mean = after
                for colour, allowance in plan:
                    mean = self._numbers.expected(mean.reshape(self._around[colour]), self.hands[colour], allowance)
                    reach[colour] = max(reach[colour], allowance)
                np.maximum(best, mean.reshape(-1), out=best)
        for colour, allowance in reach.items():
            self._or_with_less(best, colour, allowance)
        self._tables[stock] = best
        return best

    def _spends(self, stock: Stock) -> Iterator[tuple[Again, Stock]]:
        """Each re-roll that can be paid for, and what is then left."""
        rerolls, changes, tokens, cards = stock
        for number, icon in enumerate(rerolls):
            if number and icon == rerolls[number - 1]:
                continue
            rest = rerolls[:number] + rerolls[number + 1 :]
            if tokens >= icon.cost:
                yield icon, self.fit(Stock(rest, changes, tokens - icon.cost, cards))
            if icon.or_card and cards:
                yield icon, Stock(rest, changes, tokens, cards - 1)
        if tokens >= REROLL_COST:
            sonic = Again(tuple(self.axes), 1, False, REROLL_COST, False)
            yield sonic, Stock(rerolls, changes, tokens - REROLL_COST, cards)

    def _or_with_less(self, table: Array, colour: int, allowance: int) -> None:
        """Where the blanks do not use up the allowance, a needed symbol may be given up as well."""
        lines = table.reshape(self._around[colour])
        for blanks, numbers, below in self.hands[colour].ladder:
            if blanks < allowance:
                rung = lines[:, numbers]
                np.maximum(rung, np.maximum.reduce(lines.take(below, 1), 1), out=rung)

    def ready(self, changes: tuple[Turn, ...], tokens: int) -> Array:
        """Where changes alone can meet the Challenge. Each turns a different die, so their order does not matter."""
        known = changes, tokens if changes else tokens - tokens % CHANGE_COST
        if known not in self._ready:
            self._ready[known] = self._by_icons(*known) if changes else self._by_tokens(known[1])
        return self._ready[known]

    def _by_icons(self, changes: tuple[Turn, ...], tokens: int) -> Array:
        icon, ready = changes[0], self.ready(changes[1:], tokens)
        if tokens < icon.cost:
            return ready
        return ready | self._turning(self.ready(changes[1:], tokens - icon.cost), icon.colours, (icon.to,))

    def _by_tokens(self, tokens: int) -> Array:
        if self.terms.any_face or not tokens:
            enough = sum(self.dice) >= sum(self.terms.need)
            ready: Array = (self._missing <= tokens // CHANGE_COST) & enough
            return ready
        return self._turning(self.ready((), tokens - CHANGE_COST), tuple(self.axes), range(len(SYMBOLS)))

    def _turning(self, ready: Array, colours: tuple[int, ...], symbols: Container[int]) -> Array:
        """Where one change at most leads to a position that is `ready`."""
        found = ready.copy()
        for colour in set(colours) & set(self.axes):
            lines = found.reshape(self._around[colour])
            for symbol, turned in enumerate(self.hands[colour].turned):
                if symbol in symbols and self.terms.faces[colour][symbol] and self.terms.need[symbol]:
                    lines |= ready.reshape(lines.shape).take(turned, 1)
            self._or_with_less(found, colour, 1)
        return found

    @cached_property
    def _missing(self) -> Array:
        """How many symbols each position is short of."""
        short = np.array([self.terms.need], np.int8)
        for colour in self.axes:
            short = (short[:, None] - np.array(self.hands[colour].hands, np.int8)).reshape(-1, short.shape[1])
        missing: Array = np.maximum(short, 0).sum(1)
        return missing


@cache
def _plans(icon: Again, dice: Counts) -> list[Plan]:
    """Rolling one more blank never hurts, so each plan uses all of the allowance that it can."""
    most = [ALL if icon.dice == ALL else min(icon.dice, dice[colour]) for colour in icon.colours]
    if not icon.mixed:
        return [(each,) for each in zip(icon.colours, most, strict=True)]
    if icon.dice == ALL or icon.dice >= sum(most):
        return [tuple(zip(icon.colours, most, strict=True))]
    shares = (each for each in product(*(range(top + 1) for top in most)) if sum(each) == icon.dice)
    return [tuple(part for part in zip(icon.colours, share, strict=True) if part[1]) for share in shares]
