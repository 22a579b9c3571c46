"""Making the Dice Pool: gather, focus, trim to eight, and lose dice to the Daleks (TD-EXT-pool-order)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement
from operator import le
from typing import NamedTuple

from timescoop.challenge.moves import Throw, Use
from timescoop.challenge.rules.throws import throw
from timescoop.challenge.state import Held, State
from timescoop.challenge.symbols import (
    COLOURS,
    MOST_DICE,
    Colour,
    Pool,
    dice_count,
    pool_words,
    price_words,
    unrolled,
)
from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.names import capital, listed, plural, quoted
from timescoop.engine.requests import Rule


@dataclass(frozen=True, slots=True)
class Gathered:
    """The dice in hand before any are dropped, and the icons whose use was chosen."""

    dice: Pool
    used: tuple[tuple[Held, Colour], ...] = ()

    @property
    def cost(self) -> int:
        return sum(held.icon.cost for held, _ in self.used)

    @property
    def surplus(self) -> int:
        """TD-POOL-limit. TD-RULING-11: trimming stops at exactly eight."""
        return max(0, self.dice.total() - MOST_DICE)

    def exterminated(self, state: State) -> int:
        """TD-EXT-exterminate: after the trim, a die for each marker. TD-RULING-12: the pool stops at 0."""
        return min(self.dice.total() - self.surplus, state.daleks_at(state.stop))

    def to_drop(self, state: State) -> int:
        return self.surplus + self.exterminated(state)

    def using(self, held: Held, colour: Colour) -> "Gathered":
        """TD-POOL-focus, TD-RULING-13: Black leaves, and the colour enters. TD-RULING-21: no colour runs out."""
        dice = self.dice.copy()
        dice[colour] += int(held.icon.dice)
        if held.icon.kind == "focus":
            dice["black"] -= 1
        return Gathered(dice, (*self.used, (held, colour)))


class Possible(NamedTuple):
    """A pool that could be rolled, the move that makes it, and its cost in Sonic tokens."""

    move: Throw
    dice: Pool
    cost: int


def is_optional(held: Held) -> bool:
    """TD-POOL-focus-optional. Nobody has to pay for a die, or use up a card."""
    return held.icon.kind == "focus" or held.icon.cost > 0 or held.card.once


def colours_of(held: Held) -> list[Colour]:
    return [each for each in held.icon.colours if held.icon.kind == "add" or each != "black"]


def choices(state: State) -> list[Held]:
    """The icons that leave something to decide, in the order that they are used."""
    adds = [held for held in state.icons("add") if is_optional(held) or len(held.icon.colours) > 1]
    return adds + state.icons("focus")


def given(state: State) -> Gathered:
    """TD-EXT-gather: the dice that the cards add with no more said."""
    dice: Pool = Counter()
    for held in state.icons("add"):
        if not is_optional(held) and len(held.icon.colours) == 1:
            dice[held.icon.colours[0]] += int(held.icon.dice)
    return Gathered(dice)


def gathered(state: State, uses: Sequence[Use]) -> Gathered:
    offered, chosen = choices(state), {use.icon: use.colour for use in uses}
    if len(chosen) < len(uses):
        raise IllegalMove("TD-RULING-13", "An icon is used twice.", "Each works once in an Adventure.")
    if stray := chosen.keys() - {held.id for held in offered}:
        ids = listed((held.id for held in offered), "or")
        raise IllegalMove("TD-POOL-focus", f"There is no icon {quoted(min(stray))} to use now.", f"There is {ids}.")
    hand = given(state)
    for held in offered:
        colour, either = chosen.get(held.id), listed(map(capital, colours_of(held)), "or")
        if colour is None and is_optional(held):
            continue
        if colour is None or colour not in colours_of(held):
            raise IllegalMove("TD-EXT-gather", f"{held.name} can {held.icon.text}.", f"Choose {either}.")
        hand = hand.using(held, colour)
    if hand.dice["black"] < 0:
        raise IllegalMove("TD-POOL-focus", "There are too few Black dice to focus.", "Leave a focus unused.")
    if hand.cost > state.tokens:
        cause = f"That costs {plural(hand.cost, 'Sonic token')}, and there are {state.tokens}."
        raise IllegalMove("TD-SONIC-shared", cause, "Leave an icon unused.")
    return hand


def kept(state: State, hand: Gathered, drop: dict[Colour, int]) -> Pool:
    """TD-POOL-trim, TD-RULING-12: the player picks every die that goes."""
    if short := next((colour for colour, count in drop.items() if count > hand.dice[colour]), None):
        cause = f"There are not {drop[short]} {capital(short)} dice to drop."
        raise IllegalMove("TD-POOL-trim", cause, f"The pool is {pool_words(hand.dice)}.")
    if sum(drop.values()) != (due := hand.to_drop(state)):
        rule = "TD-EXT-exterminate" if hand.exterminated(state) else "TD-POOL-limit"
        fix = f"Drop exactly {due}." if due else "Keep them all."
        raise IllegalMove(rule, f"{dice_count(due)} must go, not {sum(drop.values())}.", fix)
    return hand.dice - Counter(drop)


def pools(state: State) -> list[Possible]:
    """Each pool that could be rolled, by its cheapest way. The most Black dice come first."""
    found: dict[tuple[int, ...], Possible] = {}
    for hand in sorted(_hands(state), key=_expense):
        uses = tuple(Use(icon=held.id, colour=colour) for held, colour in hand.used)
        in_hand = [hand.dice[colour] for colour in COLOURS]
        for counts in _splits(hand.dice.total() - hand.to_drop(state)):
            if counts not in found and all(map(le, counts, in_hand)):
                pool = +Counter(dict(zip(COLOURS, counts, strict=True)))
                found[counts] = Possible(Throw(uses=uses, drop=dict(hand.dice - pool)), pool, hand.cost)
    return [found[counts] for counts in sorted(found, reverse=True)]


def _hands(state: State) -> list[Gathered]:
    """What the icons could gather, each by its cheapest way."""
    hands = [given(state)]
    for held in choices(state):
        unused = hands if is_optional(held) else []
        used = [hand.using(held, colour) for hand in hands for colour in colours_of(held)]
        best: dict[tuple[int, ...], Gathered] = {}
        for hand in sorted(unused + used, key=_expense):
            if hand.dice["black"] >= 0 and hand.cost <= state.tokens:
                # More than a whole pool of one colour makes no new pool possible.
                best.setdefault((hand.dice["black"], *(min(hand.dice[each], MOST_DICE) for each in COLOURS)), hand)
        hands = list(best.values())
    return hands


def _expense(hand: Gathered) -> tuple[int, int, int]:
    return hand.cost, sum(held.card.once for held, _ in hand.used), len(hand.used)


@cache
def _splits(dice: int) -> list[tuple[int, ...]]:
    """Each way to share so many dice among the colours."""
    return [tuple(map(each.count, COLOURS)) for each in combinations_with_replacement(COLOURS, dice)]


def steps(hand: Gathered, drop: dict[Colour, int]) -> Iterator[str]:
    """What a player does with real dice, once those that need no choice are in hand."""
    for held, colour in hand.used:
        price = price_words(held.icon.cost)
        done = f"add {held.icon.dice}" if held.icon.kind == "add" else "swap a Black die for a"
        yield f"{held.name}: {done} {capital(colour)}{price}."
    if any(drop.values()):
        yield f"Drop {pool_words(drop)}."


def roll(state: State, move: Throw) -> Rule[None]:
    hand = gathered(state, move.uses)
    return _roll(state, hand, move.drop, kept(state, hand, move.drop))


def _roll(state: State, hand: Gathered, drop: dict[Colour, int], pool: Pool) -> Rule[None]:
    yield Event("TD-EXT-gather", f"The cards give {pool_words(given(state).dice)}.")
    for (held, _), step in zip(hand.used, steps(hand, {}), strict=True):
        yield Event("TD-POOL-focus" if held.icon.kind == "focus" else "TD-EXT-gather", step)
    if drop_count := sum(drop.values()):
        lost = hand.exterminated(state)
        whys = [
            f"{count} {why}" for count, why in ((hand.surplus, "over the limit"), (lost, "lost to Daleks")) if count
        ]
        text = f"{dice_count(drop_count)} dropped ({listed(whys)}): {pool_words(drop)}."
        yield Event("TD-EXT-exterminate" if lost else "TD-POOL-trim", text)
    state.tokens -= hand.cost
    state.spent += tuple(held.id for held, _ in hand.used)
    state.dice = unrolled(pool)
    state.phase = "roll"
    # TD-RULING-9: a pool that is too small fails unrolled.
    if state.has_enough_dice:
        yield from throw(state, range(len(state.dice)), "TD-MATCH-count")
