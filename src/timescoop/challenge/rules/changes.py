"""Changing a die's face, by icon or by Sonic tokens. TD-RULING-8: a die may be changed again."""

from collections.abc import Iterator, Sequence

from timescoop.challenge.moves import Change
from timescoop.challenge.rules.spending import cost_of, need_dice, need_tokens, unspent
from timescoop.challenge.state import State
from timescoop.challenge.symbols import CHANGE_COST, SYMBOLS, Colour, Die, Symbol, dice_words, price_words
from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.names import capital, listed
from timescoop.engine.requests import Rule


def legal(state: State) -> Iterator[Change]:
    """Dice that are alike make one move."""
    dice = state.unlike_dice()
    for held in state.icons("change"):
        to = held.icon.to
        if to and state.tokens >= held.icon.cost:
            for die, number in dice.items():
                if die.colour in held.icon.colours and to in state.faces[die.colour] and to != die.symbol:
                    yield Change(die=number, to=to, icon=held.id)
    if state.tokens >= CHANGE_COST:
        for die, number in dice.items():
            yield from (Change(die=number, to=to) for to in within_reach(state, die.colour) if to != die.symbol)


def within_reach(state: State, colour: Colour) -> Sequence[Symbol]:
    """TD-RULING-6: tokens turn a die only to one of its own faces."""
    return SYMBOLS if state.house.any_face else list(dict.fromkeys(state.faces[colour]))


def need_face(colour: Colour, symbol: Symbol, faces: Sequence[Symbol]) -> None:
    if symbol not in faces:
        fix = f"It can show {listed(map(capital, dict.fromkeys(faces)), 'or')}."
        raise IllegalMove("TD-RULING-6", f"A {capital(colour)} die has no {capital(symbol)} face.", fix)


def change(state: State, move: Change) -> Rule[None]:
    need_dice(state, [move.die])
    die = state.dice[move.die]
    held = None if move.icon is None else unspent(state, move.icon, "change")
    if held and (die.colour not in held.icon.colours or move.to != held.icon.to):
        raise IllegalMove("TD-CHANGE-icon", f"{held.name} can {held.icon.text}.", "Pick such a die, and that symbol.")
    need_face(die.colour, move.to, state.faces[die.colour] if held else within_reach(state, die.colour))
    if move.to == die.symbol:
        raise IllegalMove("TD-RULING-5", f"That die already shows {capital(move.to)}.", "Pick another.")
    need_tokens(state, cost_of(state, move), "TD-SONIC-shared" if held else "TD-SONIC-change-repeat")
    return _change(state, move)


def _change(state: State, move: Change) -> Rule[None]:
    yield Event("TD-CHANGE-icon" if move.icon else "TD-SONIC-change", f"{words(state, move)}.")
    state.tokens -= cost_of(state, move)
    state.spent += (move.icon,) if move.icon else ()
    state.dice, state.changed = turned(state, move.die, move.to), True


def turned(state: State, number: int, to: Symbol) -> tuple[Die, ...]:
    return tuple(Die(die.colour, to) if each == number else die for each, die in enumerate(state.dice))


def words(state: State, move: Change) -> str:
    what = f"Change {dice_words([state.dice[move.die]])} to {capital(move.to)}"
    if move.icon is None:
        return f"{what} for {CHANGE_COST} Sonic tokens"
    held = unspent(state, move.icon, "change")
    return f"{what} with {held.name}{price_words(held.icon.cost)}"
