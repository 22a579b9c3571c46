"""One game between bots, for a Python program."""

from collections.abc import Sequence
from typing import get_args

from timescoop.engine.bots import MOST_DECISIONS, STALLED, bot_stream, play_bot
from timescoop.engine.content_files import Sources
from timescoop.engine.decisions import Reply
from timescoop.engine.dice import SeededDice
from timescoop.engine.errors import BadInput
from timescoop.engine.events import Event
from timescoop.engine.game import Bot, Game, Result, load
from timescoop.engine.match import Match
from timescoop.engine.names import find, key, quoted
from timescoop.skirmish.catalogue.finding import scenario_of
from timescoop.skirmish.catalogue.library import GAME
from timescoop.skirmish.catalogue.roles import roles
from timescoop.skirmish.free.schema import FREE_BATTLE
from timescoop.skirmish.position.moves import AnyMove
from timescoop.skirmish.position.state import State


def opening(scenario: str, house_rules: Sequence[str] | None, content: Sources) -> State:
    if key(scenario) == key(FREE_BATTLE):
        raise BadInput("A free battle has no forces of its own.", "Write yours in a scenario file, and play that.")
    _, found, content = scenario_of(scenario, content)
    return _game().start(_game().prepare({"scenario": found.id, "house_rules": house_rules}, content))


def fight(state: State, heroes: str | Bot, monsters: str | Bot, seed: int) -> tuple[Match[State], Result, list[Event]]:
    """Any further side is played as the monsters are."""
    players = {seat: heroes if role == "heroes" else monsters for role, seat in roles(state.battle).items()}
    bots = {seat: _bot(who, seed, seat) for seat, who in players.items()}
    match = Match(_game(), state, SeededDice(seed))
    events = match.settle()
    while not match.result and match.decisions < MOST_DECISIONS:
        seat = match.due()[0]
        move_by = play_bot if isinstance(players[seat], str) else _play_unguarded
        events += move_by(match, seat, bots[seat])
    return match, match.result or STALLED, events


def _game() -> Game[State]:
    """By its entry point, as its own module imports the whole package, which imports this one."""
    return load(GAME)


def _bot(who: str | Bot, seed: int, seat: str) -> Bot:
    if isinstance(who, str):
        return find(who, _game().bots, "bot")(bot_stream(seed, seat))
    if isinstance(who, type):
        raise BadInput(f"{who.__name__} is a class, and not a bot.", f"Give one that you have made: {who.__name__}().")
    if not callable(getattr(who, "decide", None)):
        fix = "Give a bot's name, or an object with a method decide(view, decision)."
        raise BadInput(f"{quoted(repr(who))} is not a bot.", fix)
    return who


def _play_unguarded(match: Match[State], seat: str, bot: Bot) -> list[Event]:
    """Whoever is writing a bot wants its traceback, and no fallback to hide it."""
    decision = match.decision(seat)
    assert decision is not None
    move = bot.decide(match.view(seat), decision)
    if not isinstance(move, (Reply, *get_args(AnyMove))):
        cause = f"{type(bot).__name__} chose {quoted(repr(move))}, which is not a move."
        raise BadInput(cause, "Return an option's .move, or a Move, a Shoot or an End.")
    # Read back as a person's move would be, so that a malformed one never reaches the rules.
    return match.play(seat, match.read_move(match.write_move(move)))
