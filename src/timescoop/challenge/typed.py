"""A state made from a typed position, so that the library and the commands use the game's own rules."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from timescoop.challenge import opening
from timescoop.challenge.box import Box, box
from timescoop.challenge.cards import Card, Icon, IconKind
from timescoop.challenge.notation import Counted, read_icon, read_need, read_pool, read_showing
from timescoop.challenge.setup import HOUSE_RULES, MARKERS, HouseRules, Request
from timescoop.challenge.state import State
from timescoop.challenge.symbols import COLOURS, MOST_TOKENS, pool_words, unrolled
from timescoop.engine.content import validate
from timescoop.engine.content_files import Sources
from timescoop.engine.errors import BadInput
from timescoop.engine.game import Json
from timescoop.engine.names import find, quoted

MOST_TYPED_ICONS = 20
MOST_GATHERED = 30
# No card of a user's can have this name, since theirs need a letter or a digit.
_TYPED = "*"


@dataclass(frozen=True, slots=True)
class Table:
    """One Challenge as it was typed. Typed dice and icons go on a card of their own."""

    need: Counted
    sonic: int = 0
    rerolls: Iterable[str] = ()
    changes: Iterable[str] = ()
    cards: Iterable[str] = ()
    house_rules: Iterable[str] = ()
    content: Sources = ()

    def gathering(self, dice: Counted | None = None, focuses: Iterable[str] = (), daleks: int = 0) -> State:
        """Before the pool is made. `dice` are any that the cards do not add."""
        whole = box(self.content)
        _within(self.sonic, MOST_TOKENS, "Sonic tokens")
        _within(daleks, MARKERS, "Dalek markers")
        texts: dict[IconKind, Iterable[str]] = {"reroll": self.rerolls, "change": self.changes, "focus": focuses}
        icons = [_named(read_icon(kind, text, whole.faces)) for kind, each in texts.items() for text in _each(each)]
        _within(len(icons), MOST_TYPED_ICONS, "icons")
        if dice is not None:
            icons += [Icon(kind="add", colours=(colour,)) for colour in read_pool(dice, MOST_GATHERED).elements()]
        house = house_rules(self.house_rules)
        fields = {"need": read_need(self.need), "tokens": self.sonic, "daleks": daleks, "house_rules": house}
        team = team_of(whole, self.cards)
        request = validate(Request, {"companions": []} | team | fields, "That team")
        state = opening.start(opening.prepare(whole, request))
        state.phase, state.need = "pool", request.need or ()
        state.own = (Card.model_construct(name=_TYPED, kind="timey-wimey", icons=tuple(icons)),)
        if "doctor" in team:
            state.equipment += (_TYPED,)
        else:
            state.doctor = _TYPED
        return state

    def rolling(self, dice: Counted, showing: str | Iterable[str] | None = None) -> State:
        """With the pool in hand, or on the table."""
        state, pool = self.gathering(), read_pool(dice)
        state.phase, state.dice = "roll", unrolled(pool)
        if showing is not None:
            shown = read_showing(showing, state.faces)
            if (seen := Counter(die.colour for die in shown)) != +pool:
                cause = f"The pool is {pool_words(pool)}, but what is showing is {pool_words(seen)}."
                raise BadInput(cause, "Give one colour and symbol for each die.")
            state.dice = shown
        return state


def house_rules(names: Iterable[str]) -> HouseRules:
    known = {id.replace("_", "-"): id for id in HOUSE_RULES}
    return HouseRules(**{find(name, known, "house rule"): True for name in _each(names)})


def team_of(whole: Box, names: Iterable[str]) -> Json:
    """The fields of a request that put these cards in play."""
    cards = [find(name, {card.name: card for card in whole.cards}, "card") for name in _each(names)]
    doctors, companions, equipment = (
        [card.name for card in cards if card.kind == kind] for kind in ("doctor", "companion", "timey-wimey")
    )
    if len(doctors) > 1:
        raise BadInput(f"{doctors[0]} and {doctors[1]} are both Doctors.", "Name one.")
    team = {"doctor": doctors and doctors[0], "companions": companions, "equipment": equipment}
    return {field: given for field, given in team.items() if given}


def _named(icon: Icon) -> Icon:
    colours = "any" if icon.colours == COLOURS and not icon.mixed else ("+" if icon.mixed else "/").join(icon.colours)
    name = "Focus" if icon.kind == "focus" else f"the {colours}:{icon.to or icon.dice} icon"
    return icon.model_copy(update={"name": name})


def _each(given: Iterable[str]) -> list[str]:
    return [given] if isinstance(given, str) else list(map(str, given or ()))


def _within(count: int, most: int, what: str) -> None:
    if type(count) is not int or not 0 <= count <= most:
        raise BadInput(
            f"There cannot be {quoted(str(count))} {what}.", f"Give a whole number. The limit is 0 to {most}."
        )
