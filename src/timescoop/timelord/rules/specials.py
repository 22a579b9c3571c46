"""The special abilities that are moves of their own."""

from timescoop.engine.errors import IllegalMove
from timescoop.engine.requests import Rule
from timescoop.timelord import moves
from timescoop.timelord.rules import abilities, clock
from timescoop.timelord.rules.difference import beat, difficulty_of
from timescoop.timelord.rules.health import need_awake
from timescoop.timelord.rules.sight import about, concerning
from timescoop.timelord.state import State

# The difficulty that a villain must beat to give way to it.
GLOATING = 6


def gloat(state: State, seat: str, move: moves.Gloat) -> Rule[None]:
    """TL-RULING-31: the greater the Gloating, the likelier it is."""
    villain, rule = state.character(move.who), "TL-SPECIAL-gloating"
    need_awake(villain)
    clock.need_peace(state, "Gloating")
    if not villain.sheet.special("Gloating"):
        raise IllegalMove(rule, f"{villain.name} does not have Gloating.", "Pick someone who does.")
    why, words = f"{villain.name} is tempted to gloat", ("a long speech", "straight to business")
    tempted = beat(abilities.total(state, villain, "Gloating"), difficulty_of(GLOATING), rule, why, words)
    if (yield from concerning(state, villain, tempted)):
        yield from clock.pass_time(state, 1)


def contort(state: State, seat: str, move: moves.Contort) -> Rule[None]:
    character, rule = state.character(move.who), "TL-SPECIAL-contortionism"
    need_awake(character)
    if not character.sheet.special("Contortionism"):
        raise IllegalMove(rule, f"{character.name} does not have Contortionism.", "Pick someone who does.")
    if state.fight and state.fight.revealed:
        raise IllegalMove(rule, "The turn is under way.", "Do it while the next one is being declared.")
    character.contorted = move.on
    yield about(state, character, rule, f"{character.name} {'folds up small' if move.on else 'unfolds'}.")
