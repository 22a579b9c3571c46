"""What needs no game in progress: the set-up page, the reference and its calculator."""

from typing import Annotated

from pydantic import Field

from timescoop.challenge import advice, typed
from timescoop.challenge.box import Box, DieFaces
from timescoop.challenge.cards import Source
from timescoop.challenge.page.shapes import CardView, Limits
from timescoop.challenge.page.view import LIMITS, card_view
from timescoop.challenge.rules.turn import FIRST_DALEKS
from timescoop.challenge.setup import HOUSE_RULES, Need, Request, Tokens
from timescoop.challenge.symbols import Colour, Symbol, TypedColour
from timescoop.engine.content import Content
from timescoop.engine.content_files import Sources
from timescoop.engine.fields import Line, Name
from timescoop.engine.shown import Shown


class Lobby(Shown):
    """`doctor`, `wins` and `daleks` are what a run has unless it is told otherwise."""

    cards: list[CardView]
    house_rules: dict[str, str]
    doctor: str
    wins: int
    daleks: int
    limits: Limits


class TileView(Shown):
    """`effects` are a Location's Rewards by Time Zone, or a Dilemma's Fail cost."""

    name: str
    source: Source
    symbols: list[Symbol]
    effects: dict[str, str]


class Reference(Shown):
    dice: dict[Colour, DieFaces]
    cards: list[CardView]
    locations: list[TileView]
    dilemmas: list[TileView]
    limits: Limits


class Calculation(Content):
    """A pool that is about to be rolled. Icons are written as on the command line, or come from `cards`."""

    dice: dict[TypedColour, int]
    need: Need
    sonic: Tokens = 0
    rerolls: Annotated[tuple[Line, ...], Field(max_length=typed.MOST_TYPED_ICONS)] = ()
    changes: Annotated[tuple[Line, ...], Field(max_length=typed.MOST_TYPED_ICONS)] = ()
    cards: Annotated[tuple[Name, ...], Field(max_length=typed.MOST_TYPED_ICONS)] = ()


class Calculated(Shown):
    chance: float
    by_tokens: list[float]


def lobby(box: Box) -> Lobby:
    usual, cards = Request(), [card_view(card) for card in box.cards]
    return Lobby(
        cards=cards, house_rules=HOUSE_RULES, doctor=usual.doctor, wins=usual.wins, daleks=FIRST_DALEKS, limits=LIMITS
    )


def reference(box: Box) -> Reference:
    locations = [
        TileView(
            name=each.name,
            source=each.source,
            symbols=list(each.symbols),
            effects={zone.name: zone.reward.words("Gain") for zone in each.zones},
        )
        for each in box.locations
    ]
    dilemmas = [
        TileView(
            name=each.name, source=each.source, symbols=list(each.symbols), effects={"Fail": each.fail.words("Lose")}
        )
        for each in box.dilemmas
    ]
    cards = [card_view(card) for card in box.cards]
    return Reference(dice=box.dice, cards=cards, locations=locations, dilemmas=dilemmas, limits=LIMITS)


def calculate(asked: Calculation, content: Sources) -> Calculated:
    table = typed.Table(asked.need, asked.sonic, asked.rerolls, asked.changes, asked.cards, content=content)
    by_tokens = advice.by_tokens(table.rolling({str(colour): count for colour, count in asked.dice.items()}))
    return Calculated(chance=by_tokens[-1], by_tokens=by_tokens)
