"""A state as the solver sees it: only what bears on the chance."""

from typing import NamedTuple

from timescoop.challenge.cards import Icon
from timescoop.challenge.rules.rerolls import are_open
from timescoop.challenge.solver.hands import ALL, Counts, counts
from timescoop.challenge.state import State
from timescoop.challenge.symbols import COLOURS, MOST_DICE, SYMBOLS, Pool


class Again(NamedTuple):
    """A re-roll icon. Colours are numbered, and ANY is as many dice as there can be."""

    colours: tuple[int, ...]
    dice: int
    mixed: bool
    cost: int
    or_card: bool


class Turn(NamedTuple):
    """A change icon."""

    colours: tuple[int, ...]
    to: int
    cost: int


class Stock(NamedTuple):
    """What is left to spend."""

    rerolls: tuple[Again, ...]
    changes: tuple[Turn, ...]
    tokens: int
    cards: int


class Terms(NamedTuple):
    """What stays the same while dice are rolled. `most` is, by colour, the needed symbols that it might show."""

    need: Counts
    faces: tuple[Counts, ...]
    most: tuple[Counts, ...]
    any_face: bool


def terms_of(state: State) -> Terms:
    need, faces = counts(state.need), tuple(counts(state.faces[colour]) for colour in COLOURS)
    # Under a house rule, a die may have been turned to a symbol that it does not bear.
    most = tuple(
        tuple(
            needed if count or (colour, symbol) in state.dice else 0
            for symbol, count, needed in zip(SYMBOLS, borne, need, strict=True)
        )
        for colour, borne in zip(COLOURS, faces, strict=True)
    )
    return Terms(need, faces, most, state.house.any_face)


def stock_of(state: State) -> Stock:
    rerolls = [again(held.icon) for held in state.icons("reroll")] if are_open(state) else []
    changes = [turn(held.icon, state) for held in state.icons("change") if held.icon.to in state.need]
    return Stock(tuple(rerolls), tuple(sorted(changes)), state.tokens, state.hand)


def again(icon: Icon) -> Again:
    dice = icon.dice if isinstance(icon.dice, int) else {"all": ALL, "any": MOST_DICE}[icon.dice]
    return Again(tuple(map(COLOURS.index, icon.colours)), dice, icon.mixed, icon.cost, icon.or_card)


def turn(icon: Icon, state: State) -> Turn:
    assert icon.to is not None
    colours = tuple(COLOURS.index(colour) for colour in icon.colours if icon.to in state.faces[colour])
    return Turn(colours, SYMBOLS.index(icon.to), icon.cost)


def sizes_of(pool: Pool) -> Counts:
    return tuple(pool[colour] for colour in COLOURS)
