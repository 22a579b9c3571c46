"""Re-rolls by icon, by Sonic tokens and by discarding a Black die, in any order (TD-REROLL-order)."""

from collections.abc import Iterator
from itertools import combinations

from timescoop.challenge.moves import Discard, Reroll
from timescoop.challenge.rules.spending import cost_of, need_dice, need_tokens, unspent
from timescoop.challenge.rules.throws import throw
from timescoop.challenge.state import Held, State
from timescoop.challenge.symbols import REROLL_COST, Colour, dice_count, dice_words, price_words
from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.names import capital, listed
from timescoop.engine.requests import Rule

_KIND_RULES = {"any": "TD-REROLL-any", "all": "TD-REROLL-all"}


def are_open(state: State) -> bool:
    """TD-CHANGE-when, TD-RULING-1: the first change ends all re-rolling."""
    return not state.changed or state.house.late_rerolls


def legal(state: State) -> Iterator[Reroll | Discard]:
    """Dice that are alike make one move. TD-RULING-3: a die that matches may be rolled like any other."""
    if not are_open(state):
        return
    for held in state.icons("reroll"):
        if state.tokens >= held.icon.cost:
            yield from (Reroll(dice=dice, icon=held.id) for dice in _sets(state, held))
        if state.hand and held.icon.or_card:
            yield from (Reroll(dice=dice, icon=held.id, by_card=True) for dice in _sets(state, held))
    if state.tokens >= REROLL_COST:
        yield from (Reroll(dice=(number,)) for number in state.unlike_dice().values())
    if _reached(state, ("black",)):
        yield Discard()


def _sets(state: State, held: Held) -> Iterator[tuple[int, ...]]:
    """Each set of dice that an icon could re-roll."""
    icon = held.icon
    for colours in [icon.colours] if icon.mixed else [(each,) for each in icon.colours]:
        reached = _reached(state, colours)
        most = len(reached) if isinstance(icon.dice, str) else min(icon.dice, len(reached))
        fewest = max(1, most) if icon.dice == "all" else 1
        for count in range(fewest, most + 1):
            # The last of several alike is the one that is not marked as matching.
            sets = {tuple(sorted(state.dice[n] for n in dice)): dice for dice in combinations(reached, count)}
            yield from sets.values()


def _reached(state: State, colours: tuple[Colour, ...]) -> list[int]:
    return [number for number, die in enumerate(state.dice) if die.colour in colours]


def reroll(state: State, move: Reroll) -> Rule[None]:
    _need_open(state)
    need_dice(state, move.dice)
    held = None if move.icon is None else unspent(state, move.icon, "reroll")
    if move.by_card and not (held and held.icon.or_card and state.hand):
        raise IllegalMove("TD-SONIC-shared", "No card from the hand can pay for that.", "Pay with Sonic tokens.")
    if held:
        _need_reach(state, held, move.dice)
    elif len(move.dice) > 1:
        raise IllegalMove("TD-SONIC-reroll", f"{REROLL_COST} Sonic tokens re-roll 1 die.", "Roll them one at a time.")
    cost = cost_of(state, move)
    need_tokens(state, cost, "TD-SONIC-shared" if held else "TD-SONIC-reroll-repeat")
    return _reroll(state, move, held, cost)


def _need_open(state: State) -> None:
    if not are_open(state):
        raise IllegalMove("TD-CHANGE-when", "A face has been changed, so the re-rolls are over.", "Change another.")


def _need_reach(state: State, held: Held, dice: tuple[int, ...]) -> None:
    """TD-RULING-4: the dice are named first, and what is left of the allowance is lost."""
    icon, can = held.icon, f"{held.name} can {held.icon.text}."
    colours = tuple({state.dice[number].colour for number in dice})
    if not set(colours) <= set(icon.colours):
        raise IllegalMove("TD-REROLL-colour", can, f"Pick only {listed(map(capital, icon.colours), 'or')} dice.")
    if len(colours) > 1 and not icon.mixed:
        raise IllegalMove("TD-RULING-15", can, "Pick dice of one colour.")
    if isinstance(icon.dice, int) and len(dice) > icon.dice:
        raise IllegalMove("TD-REROLL-number", can, f"Pick no more than {dice_count(icon.dice)}.")
    if icon.dice == "all" and len(dice) < len(_reached(state, icon.colours if icon.mixed else colours)):
        raise IllegalMove("TD-REROLL-all", can, "Pick every one of them.")


def _reroll(state: State, move: Reroll, held: Held | None, cost: int) -> Rule[None]:
    rule = _KIND_RULES.get(str(held.icon.dice), "TD-REROLL-number") if held else "TD-SONIC-reroll"
    yield Event(rule, f"{words(state, move)}.")
    state.tokens, state.hand = state.tokens - cost, state.hand - move.by_card
    state.spent += (held.id,) if held else ()
    yield from throw(state, move.dice, rule)


def words(state: State, move: Reroll) -> str:
    dice = dice_words(state.dice[number] for number in sorted(move.dice))
    if move.icon is None:
        return f"Re-roll {dice} for {REROLL_COST} Sonic tokens"
    held = unspent(state, move.icon, "reroll")
    price = ", for a card" if move.by_card else price_words(held.icon.cost)
    return f"Re-roll {dice} with {held.name}{price}"


def discard(state: State, move: Discard) -> Rule[None]:
    _need_open(state)
    if not _reached(state, ("black",)):
        raise IllegalMove("TD-DISCARD-repeat", "There is no Black die to discard.", "No other colour will do.")
    return _discard(state, discarded(state))


def discarded(state: State) -> int:
    return _reached(state, ("black",))[-1]


def _discard(state: State, black: int) -> Rule[None]:
    """TD-DISCARD-shrinks. TD-RULING-7: it refreshes no icon, and refunds no token."""
    state.dice = state.dice[:black] + state.dice[black + 1 :]
    yield Event("TD-DISCARD-reroll", f"A Black die is discarded, leaving {dice_count(len(state.dice))} to roll again.")
    if state.has_enough_dice:
        yield from throw(state, range(len(state.dice)), "TD-DISCARD-reroll")
