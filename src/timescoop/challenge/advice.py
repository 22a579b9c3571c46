"""The best move once the dice are showing, its runners-up, and the reason for it."""

from collections import Counter
from dataclasses import dataclass

from timescoop.challenge.moves import Change, DiceMove, Discard, Reroll
from timescoop.challenge.rules import changes, rerolls
from timescoop.challenge.rules.spending import unspent
from timescoop.challenge.solver.chances import DIGITS, Solved
from timescoop.challenge.solver.position import Stock, again
from timescoop.challenge.state import State
from timescoop.challenge.symbols import REROLL_COST, SIDES, Symbol, listed, missing, tallied
from timescoop.engine.names import capital, plural

RUNNERS_UP = 4
_MOST_ALIKE = 2
_TIE = 2 * 10.0**-DIGITS


@dataclass(frozen=True, slots=True)
class Weighed:
    """A move, and the chance of success with best play after it.

    A change counts as `tokens` all that the cheapest finish takes. An `idle` move brings no symbol nearer by itself.
    """

    move: DiceMove
    chance: float
    tokens: int = 0
    idle: bool = False


def weighed(solved: Solved, move: DiceMove) -> Weighed:
    state = solved.state
    if isinstance(move, Reroll):
        left = _left(solved, move)
        hopes = _hopes(state, move.dice)
        return Weighed(move, solved.rolling(move.dice, left), state.tokens - left.tokens, idle=not hopes)
    if isinstance(move, Discard):
        return Weighed(move, solved.discarding(solved.stock))
    return _changing(state, move) if isinstance(move, Change) else Weighed(move, 0.0)


def ranked(state: State) -> list[Weighed]:
    """Every move that leaves a chance, the best first. TD-RULING-9: so never a discard that leaves too few dice."""
    if not state.missing or len(state.dice) < len(state.need):
        return []
    solved = Solved(state)
    # TD-RULING-1: a change that cannot finish the Challenge is no better now than later.
    finishing = changes.legal(state) if solved.price() is not None else ()
    worth_weighing = [*rerolls.legal(state), *(move for move in finishing if move.to in state.need)]
    moves = [weighed(solved, move) for move in worth_weighing]
    level, levels = 2.0, {}
    for chance in sorted({each.chance for each in moves}, reverse=True):
        level = levels[chance] = level if level - chance <= _TIE else chance
    return sorted((each for each in moves if each.chance), key=lambda each: (-levels[each.chance], *_ties(state, each)))


def _ties(state: State, each: Weighed) -> tuple[object, ...]:
    """TD-RULING-20: fewer tokens, then no discard, then fewer dice, and then what loses least."""
    move = each.move
    dice = move.dice if isinstance(move, Reroll) else (move.die,) if isinstance(move, Change) else ()
    lost = len(missing((die for number, die in enumerate(state.dice) if number not in dice), state.need))
    once = any(held.card.once for kind in ("reroll", "change") for held in state.icons(kind) if held.id == _icon(move))
    rolled = len(move.dice) if isinstance(move, Reroll) else 0
    return each.idle, each.tokens, isinstance(move, Discard), rolled, once, lost


def runners_up(moves: list[Weighed]) -> list[Weighed]:
    """Moves that are really different from the best, and from each other."""
    alike: Counter[tuple[str, str | None]] = Counter()
    seen: set[object] = set()
    found: list[Weighed] = []
    for each in moves:
        source = each.move.kind, _icon(each.move)
        if not found or (not each.idle and (source, each.chance) not in seen and alike[source] < _MOST_ALIKE):
            found.append(each)
            seen.add((source, each.chance))
            alike[source] += 1
    return found[1 : 1 + RUNNERS_UP]


def by_tokens(state: State) -> list[float]:
    """The chance with each number of tokens, from none to all that the Doctor has."""
    if len(state.dice) < len(state.need):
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
        price = f"for {plural(best.tokens, 'token')}" if best.tokens else "at no cost"
        return f"{'Changes finish' if _after(state, move).missing else 'That finishes'} the Challenge {price}."
    if isinstance(move, Reroll):
        said, at_once = _reason(state, move), solved.rolling(move.dice, _left(solved, move), last=True)
    else:
        said = f"You are short of {tallied(state.missing)}, and a fresh roll is the better hope."
        at_once = solved.discarding(solved.stock, last=True)
    if solved.price() is not None:
        return f"{said} Changes can finish it anyway, so this only saves tokens."
    if not at_once:
        return f"{said} It will take more than this one roll."
    changing = ", with changes" if solved.stock.changes or state.tokens > REROLL_COST else ""
    return f"{said} This roll alone is enough {round(at_once * 100) or 'under 1'}% of the time{changing}."


def _reason(state: State, move: Reroll) -> str:
    hopes = _hopes(state, move.dice)
    if not hopes:
        return "These dice cannot show what is missing, but they can free another die."
    colours = dict.fromkeys(state.dice[number].colour for number in move.dice)
    odds = (
        f"a {capital(colour)} die shows {listed(map(capital, shown), 'or')} on "
        f"{sum(map(state.faces[colour].count, shown))} of its {SIDES} faces"
        for colour in colours
        if (shown := [symbol for symbol in hopes if symbol in state.faces[colour]])
    )
    kept = [die for number, die in enumerate(state.dice) if number not in move.dice]
    given_up = Counter(missing(kept, state.need)) - Counter(state.missing)
    risk = f" That is worth giving up {tallied(given_up.elements())} for." if given_up else ""
    return f"{capital(listed(odds))}.{risk}"


def lit(state: State, move: DiceMove) -> list[int]:
    """The dice that a move concerns."""
    if isinstance(move, Discard):
        return list(range(len(state.dice)))
    return list(move.dice) if isinstance(move, Reroll) else [move.die] if isinstance(move, Change) else []


def _hopes(state: State, dice: tuple[int, ...]) -> list[Symbol]:
    faces = {symbol for number in dice for symbol in state.faces[state.dice[number].colour]}
    return [symbol for symbol in dict.fromkeys(state.missing) if symbol in faces]


def _left(solved: Solved, move: Reroll) -> Stock:
    stock = solved.stock
    if move.icon is None:
        return stock._replace(tokens=stock.tokens - REROLL_COST)
    icon, icons = unspent(solved.state, move.icon, "reroll").icon, list(stock.rerolls)
    icons.remove(again(icon))
    return Stock(tuple(icons), stock.changes, stock.tokens - icon.cost * (not move.by_card), stock.cards - move.by_card)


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
    return Weighed(move, 1.0, cost + price, idle=Solved(unturned).price() in range(price + 1))


def _after(state: State, move: Change) -> State:
    after = state.copy()
    for _ in changes.change(after, move):
        pass
    return after


def _icon(move: DiceMove) -> str | None:
    return move.icon if isinstance(move, Reroll | Change) else None
