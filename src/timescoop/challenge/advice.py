"""The best move once the dice are showing, its runners-up, and the reason for it."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from math import inf

from timescoop.challenge.moves import Change, DiceMove, Discard, GiveUp, Reroll
from timescoop.challenge.rules import changes, rerolls
from timescoop.challenge.rules.spending import cost_of, unspent
from timescoop.challenge.solver.chances import DIGITS, Solved
from timescoop.challenge.solver.position import Stock, again
from timescoop.challenge.state import State
from timescoop.challenge.symbols import REROLL_COST, SIDES, Symbol, tallied
from timescoop.engine.names import capital, listed, plural

RUNNERS_UP = 4
_MOST_ALIKE = 2
_TIE = 2 * 10.0**-DIGITS


@dataclass(frozen=True, slots=True)
class Weighed:
    """A move, and the chance of success with best play after it.

    Once success is certain, `tokens` includes what the changes will then cost, on average. No way that an `idle` move
    can turn out leaves the Doctor better off.
    """

    move: DiceMove
    chance: float
    tokens: float = 0
    idle: bool = False


def weighed(solved: Solved, move: DiceMove) -> Weighed:
    state = solved.state
    if isinstance(move, Change):
        return _changing(state, move)
    if isinstance(move, GiveUp):
        return Weighed(move, 0.0)
    left = _left(solved, move) if isinstance(move, Reroll) else solved.stock
    after = partial(solved.rolling, move.dice) if isinstance(move, Reroll) else solved.discarding
    chance, cost = after(left), state.tokens - left.tokens
    if chance == 1:
        # The mean of a count is the sum of the chances that it is more than 0, more than 1, and so on.
        price = sum(1 - after(left._replace(tokens=tokens), last=True) for tokens in range(left.tokens))
        return Weighed(move, chance, round(cost + price, DIGITS - 2))
    idle = isinstance(move, Reroll) and solved.at_best(move.dice, left) - chance <= _TIE
    return Weighed(move, chance, cost, idle)


def finishing(solved: Solved) -> list[Weighed]:
    """The changes worth weighing. TD-RULING-1: until they can finish the Challenge, they can all wait."""
    legal = changes.legal(solved.state) if solved.price() is not None else ()
    return [weighed(solved, move) for move in legal if move.to in solved.state.need]


def ranked(state: State) -> list[Weighed]:
    """Every move that leaves a chance, the best first. TD-RULING-9: so never a discard that leaves too few dice."""
    if not state.missing or not state.has_enough_dice:
        return []
    solved = Solved(state)
    moves = [*(weighed(solved, move) for move in rerolls.legal(state)), *finishing(solved)]
    level = _levelled(each.chance for each in moves)
    hopeful = [each for each in moves if each.chance]
    return sorted(hopeful, key=lambda each: (-level[each.chance], *_ties(state, each)))


def _levelled(chances: Iterable[float]) -> dict[float, float]:
    """Each chance, with the greatest one that it differs from only by rounding."""
    level, levels = inf, {}
    for chance in sorted(set(chances), reverse=True):
        if level - chance > _TIE:
            level = chance
        levels[chance] = level
    return levels


def _ties(state: State, each: Weighed) -> tuple[object, ...]:
    """TD-RULING-20: fewer tokens, then no discard, then fewer dice, and then what loses least."""
    move = each.move
    rolled = len(move.dice) if isinstance(move, Reroll) else 0
    uses_up_a_card = any(held.card.once and held.id == _icon(move) for held in state.icons("reroll", "change"))
    missing = len(state.missing_without(_dice_named(move)))
    return each.idle, each.tokens, isinstance(move, Discard), rolled, uses_up_a_card, missing


def runners_up(moves: list[Weighed]) -> list[Weighed]:
    """Moves that are really different from the best, and from each other."""
    # For each icon, or other way to pay: the chances of the moves that have been listed.
    listed_for: dict[tuple[str, str | None], list[float]] = defaultdict(list)
    found: list[Weighed] = []
    for each in moves:
        alike = listed_for[each.move.kind, _icon(each.move)]
        if not found or (not each.idle and each.chance not in alike and len(alike) < _MOST_ALIKE):
            found.append(each)
            alike.append(each.chance)
    return found[1 : 1 + RUNNERS_UP]


def by_tokens(state: State) -> list[float]:
    """The chance with each number of tokens, from none to all that the Doctor has."""
    if not state.has_enough_dice:
        return [0.0] * (state.tokens + 1)
    solved = Solved(state)
    return [solved.chance(solved.stock._replace(tokens=tokens)) for tokens in range(state.tokens + 1)]


def keeping(state: State, tokens: int) -> State:
    """The state as it is to a player who will not spend their last few tokens."""
    less = state.copy()
    less.tokens = max(0, state.tokens - tokens)
    return less


def why(state: State, best: Weighed) -> str:
    move, solved = best.move, Solved(state)
    if isinstance(move, Change):
        cost = f"for {plural(int(best.tokens), 'token')}" if best.tokens else "at no cost"
        return f"{'Changes finish' if _after(state, move).missing else 'That finishes'} the Challenge {cost}."
    if isinstance(move, Reroll):
        said, at_once = _reason(state, move), solved.rolling(move.dice, _left(solved, move), last=True)
    else:
        said = f"You are short of {tallied(state.missing)}, and a fresh roll is the better hope."
        at_once = solved.discarding(solved.stock, last=True)
    if price := solved.price():
        now = f"Changes would finish it now for {plural(price, 'token')}."
        return f"{said} {now} This way costs {best.tokens:.1f} on average."
    if not at_once:
        return f"{said} It will take more than this one roll."
    changing = ", with changes" if solved.stock.changes or state.tokens > REROLL_COST else ""
    return f"{said} This roll alone is enough {round(at_once * 100) or 'under 1'}% of the time{changing}."


def _reason(state: State, move: Reroll) -> str:
    hopes = _hopes(state, move.dice)
    if not hopes:
        return "This cannot bring what is missing, but it can free another die or a change for that."
    colours = dict.fromkeys(state.dice[number].colour for number in move.dice)
    odds = (
        f"a {capital(colour)} die shows {listed(map(capital, shown), 'or')} on "
        f"{sum(map(state.faces[colour].count, shown))} of its {SIDES} faces"
        for colour in colours
        if (shown := [symbol for symbol in hopes if symbol in state.faces[colour]])
    )
    given_up = Counter(state.missing_without(move.dice)) - Counter(state.missing)
    risk = f" That is worth giving up {tallied(given_up.elements())} for." if given_up else ""
    return f"{capital(listed(odds))}.{risk}"


def lit(state: State, move: DiceMove) -> list[int]:
    """The dice that a move rolls or changes."""
    if isinstance(move, Discard):
        return [number for number in range(len(state.dice)) if number != rerolls.discarded(state)]
    return list(_dice_named(move))


def _dice_named(move: DiceMove) -> tuple[int, ...]:
    if isinstance(move, Change):
        return (move.die,)
    return move.dice if isinstance(move, Reroll) else ()


def _hopes(state: State, dice: tuple[int, ...]) -> list[Symbol]:
    """The missing symbols that these dice bear."""
    faces = {symbol for number in dice for symbol in state.faces[state.dice[number].colour]}
    return [symbol for symbol in dict.fromkeys(state.missing) if symbol in faces]


def _left(solved: Solved, move: Reroll) -> Stock:
    """The stock once a re-roll is paid for."""
    state, stock, icons = solved.state, solved.stock, list(solved.stock.rerolls)
    if move.icon:
        icons.remove(again(unspent(state, move.icon, "reroll").icon))
    return Stock(tuple(icons), stock.changes, stock.tokens - cost_of(state, move), stock.cards - move.by_card)


def _changing(state: State, move: Change) -> Weighed:
    after = _after(state, move)
    solved = Solved(after)
    price, cost = solved.price(), state.tokens - after.tokens
    if price is None:
        return Weighed(move, solved.chance(), cost, idle=True)
    if len(after.missing) < len(state.missing):
        return Weighed(move, 1.0, cost + price)
    # It may still be the first of two changes that are needed together.
    unturned = after.copy()
    unturned.dice = state.dice
    price_without = Solved(unturned).price()
    return Weighed(move, 1.0, cost + price, idle=price_without is not None and price_without <= price)


def _after(state: State, move: Change) -> State:
    after = state.copy()
    for _ in changes.change(after, move):
        pass
    return after


def _icon(move: DiceMove) -> str | None:
    return move.icon if isinstance(move, Reroll | Change) else None
