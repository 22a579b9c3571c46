"""The colours of the dice, the symbols on them, and what matches a Challenge."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Literal, NamedTuple, TypeAlias, get_args

from timescoop.engine.fields import spelt
from timescoop.engine.names import capital, listed, plural

Colour: TypeAlias = Literal["black", "green", "blue", "red"]
# TD-EXT-symbols
Symbol: TypeAlias = Literal["running", "diplomacy", "science", "cunning", "tactics", "strength"]
COLOURS: tuple[Colour, ...] = get_args(Colour)
SYMBOLS: tuple[Symbol, ...] = get_args(Symbol)
TypedColour: TypeAlias = Annotated[Colour, spelt(Colour, "colour")]
TypedSymbol: TypeAlias = Annotated[Symbol, spelt(Symbol, "symbol")]

SIDES = 6
# TD-POOL-limit
MOST_DICE = 8
REROLL_COST, CHANGE_COST = 2, 3
MOST_SYMBOLS = 20
MOST_TOKENS = 20

Pool: TypeAlias = Counter[Colour]


class Die(NamedTuple):
    """`symbol` is None while the die is in the air."""

    colour: Colour
    symbol: Symbol | None = None


def unrolled(pool: Pool) -> tuple[Die, ...]:
    return tuple(Die(colour) for colour in COLOURS for _ in range(pool[colour]))


def matching(dice: Sequence[Die], need: Iterable[Symbol]) -> list[int]:
    """The dice that count. TD-MATCH-count: each symbol takes a die of its own. TD-EXT-any-colour: of any colour."""
    wanted, found = list(need), []
    for number, (_, symbol) in enumerate(dice):
        if symbol in wanted:
            wanted.remove(symbol)
            found.append(number)
    return found


def missing(dice: Iterable[Die], need: Iterable[Symbol]) -> list[Symbol]:
    wanted = list(need)
    for _, symbol in dice:
        if symbol in wanted:
            wanted.remove(symbol)
    return wanted


def in_order(symbols: Iterable[Symbol]) -> tuple[Symbol, ...]:
    return tuple(sorted(symbols, key=SYMBOLS.index))


def tallied(names: Iterable[str]) -> str:
    """`2 Cunning and Science`."""
    return listed(f"{count} {capital(name)}" if count > 1 else capital(name) for name, count in Counter(names).items())


def dice_words(dice: Iterable[Die]) -> str:
    return tallied(f"{colour} {capital(symbol or 'die')}" for colour, symbol in dice)


def pool_words(pool: Mapping[Colour, int] | Mapping[str, int]) -> str:
    return listed(f"{pool[colour]} {capital(colour)}" for colour in COLOURS if pool.get(colour))


def too_few(dice: int, need: Sequence[Symbol]) -> str | None:
    return f"{dice_count(dice)} cannot match {plural(len(need), 'symbol')}." if dice < len(need) else None


def price_words(tokens: int) -> str:
    """To follow what is paid for. Nothing, if it is free."""
    return f", for {plural(tokens, 'token')}" if tokens else ""


def dice_count(count: int) -> str:
    return "1 die" if count == 1 else f"{count} dice"
