"""What a player tells an advisor about the real table, which is always right."""

from collections.abc import Mapping, Sequence

from timescoop.challenge.cards import Card, CardKind
from timescoop.challenge.moves import Correct, Count, Enter, Face, Forget, Team
from timescoop.challenge.rules import changes, turn
from timescoop.challenge.rules.spending import need_dice
from timescoop.challenge.setup import CEILING, MOST_COMPANIONS
from timescoop.challenge.state import HERE, State, icon_id
from timescoop.challenge.symbols import dice_words
from timescoop.engine.errors import BadInput, IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.names import capital, find, key, listed, one_of, plural
from timescoop.engine.requests import Rule

RULE = "TD-RUN-advisor"
MOST_OWN = 100
_KINDS = {"doctor": "Doctor", "companion": "Companion", "timey-wimey": "Timey-Wimey card"}


def named(cards: Mapping[str, Card], kind: CardKind, names: Sequence[str]) -> tuple[str, ...]:
    """The cards' own spelling of what was typed."""
    known = [name for name, card in cards.items() if card.kind == kind]
    found = tuple(one_of(name, known, _KINDS[kind]) for name in names)
    if twice := next((name for name in found if found.count(name) > 1), None):
        raise BadInput(f"{twice} is there twice.", "There is one of each card.")
    return found


def face(state: State, move: Face) -> Rule[None]:
    state.markers = {HERE: move.daleks} if move.daleks else {}
    yield from turn.face(state, move.need)


def correct(state: State, move: Correct) -> Rule[None]:
    need_dice(state, [move.die])
    die = state.dice[move.die]
    changes.need_face(die.colour, move.to, state.faces[die.colour])
    return _correct(state, move)


def _correct(state: State, move: Correct) -> Rule[None]:
    yield Event(RULE, f"Corrected: {dice_words([state.dice[move.die]])} is really {capital(move.to)}.")
    state.dice = changes.turned(state, move.die, move.to)


def count(state: State, move: Count) -> Rule[None]:
    if move.tokens is not None:
        state.tokens = move.tokens
        yield Event(RULE, f"Counted: {plural(state.tokens, 'Sonic token')}.")
    if move.hand is not None:
        state.hand = move.hand
        yield Event(RULE, f"Counted: {plural(state.hand, 'card')} in the hand.")


def team(state: State, move: Team) -> Rule[None]:
    cards = state.cards
    (doctor,) = named(cards, "doctor", [move.doctor])
    companions = named(cards, "companion", [*state.part_time, *move.companions])
    if len(companions) > MOST_COMPANIONS:
        cause = f"With {companions[0]}, who is Part-Time, that is more than {MOST_COMPANIONS} Companions."
        raise IllegalMove("TD-EXT-companion-limit", cause, "Leave one out.")
    return _team(state, doctor, companions[len(state.part_time) :], named(cards, "timey-wimey", move.equipment))


def _team(state: State, doctor: str, companions: tuple[str, ...], equipment: tuple[str, ...]) -> Rule[None]:
    # The first turn was prepared before anyone had said which Doctor it was for.
    if state.phase == "naming" and not state.won + state.lost and state.tokens == state.cards[state.doctor].tokens:
        state.tokens = min(CEILING, state.cards[doctor].tokens)
    state.doctor, state.companions, state.equipment = doctor, companions, equipment
    yield Event(RULE, f"In play: {listed(card.name for card in state.in_play)}.")


def enter(state: State, move: Enter) -> Rule[None]:
    earlier = next((each for each in state.cards.values() if key(each.name) == key(move.card.name)), None)
    card = move.card.model_copy(update={"source": "own", "name": (earlier or move.card).name})
    if earlier and earlier.kind != card.kind:
        raise IllegalMove(RULE, f"{card.name} is already a {_KINDS[earlier.kind]}.", "Give this card another name.")
    if flaw := next(filter(None, (icon.flaw(state.faces) for icon in card.icons)), None):
        raise IllegalMove("TD-RULING-6", capital(flaw))
    others = tuple(each for each in state.own if each.name != card.name)
    if len(others) >= MOST_OWN:
        raise IllegalMove(RULE, f"An advisor keeps no more than {MOST_OWN} entered cards.", "Forget one first.")
    text = f"{card.name} is entered: {'; '.join(icon.text for icon in card.icons) or 'no icons'}."
    return _own(state, (*others, card), text)


def forget(state: State, move: Forget) -> Rule[None]:
    card = find(move.name, {each.name: each for each in state.own}, "entered card")
    if card in state.in_play and card.name not in state.setup.cards:
        raise IllegalMove(RULE, f"{card.name} is in play.", "Take it out of play first.")
    others = tuple(each for each in state.own if each != card)
    return _own(state, others, f"What was entered for {card.name} is forgotten.")


def _own(state: State, cards: tuple[Card, ...], text: str) -> Rule[None]:
    before, state.own = state.in_play, cards
    for old, new in zip(before, state.in_play, strict=True):
        state.spent = _still_spent(state.spent, old, new)
    yield Event(RULE, text)


def _still_spent(spent: tuple[str, ...], old: Card, new: Card) -> tuple[str, ...]:
    """Icons go by their place on the card, so after an edit each one that was used is looked for again."""
    ids = [icon_id(old.name, number) for number in range(len(old.icons))]
    found, free = [id for id in spent if id not in ids], dict(enumerate(new.icons))
    unchanged = {icon.text for icon in old.icons}
    for used in (icon for id, icon in zip(ids, old.icons, strict=True) if id in spent):
        alike = [n for n, icon in free.items() if icon.text == used.text]
        alike += [n for n, icon in free.items() if icon.kind == used.kind and icon.text not in unchanged]
        if alike:
            del free[alike[0]]
            found.append(icon_id(new.name, alike[0]))
    return tuple(found)
