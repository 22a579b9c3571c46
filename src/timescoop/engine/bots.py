"""The random bot, and the guard that keeps any bot's failure from stopping a game."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from timescoop.engine.decisions import Decision, Menu, Option, Typed
from timescoop.engine.errors import BadInput, Refusal
from timescoop.engine.events import Event
from timescoop.engine.game import Bot, Result
from timescoop.engine.match import Match

FALLBACK_RULE = "fallback"
# Free actions cost no turn, so a bot could go on with them for ever.
MOST_DECISIONS = 20_000
STALLED = Result(None, "stalled", f"The game was stopped after {MOST_DECISIONS:,} moves.")


class InCircles(Exception):
    """A bot keeps making the same move, and the game gets nowhere."""


class RandomBot:
    """Picks evenly at each level of the options, opening only the groups that it goes into."""

    def __init__(self, random: Random) -> None:
        self._random = random

    def decide(self, view: Any, decision: Decision) -> Any:
        option = self._pick(decision.menu())
        assert option is not None, "every decision has an option"
        return option.move

    def _pick(self, menu: Menu) -> Option | None:
        entries = list(menu)
        while entries:
            entry = entries.pop(int(self._random.random() * len(entries)))
            option = entry if isinstance(entry, Option) else self._pick(entry.open())
            if option is not None:
                return option
        return None


def bot_stream(seed: int, seat: str, start: int = 0) -> Random:
    """A bot's own random numbers, apart from the dice. A text seed is hashed the same way on every machine."""
    return Random(f"bot/{seed}/{seat}/{start}")


def play_guarded(match: Match[Any], seat: str, think: Callable[[], Any]) -> tuple[Any, list[Event]]:
    """Play the move that `think` gives, or else log why not and fall back on another. Returns what was played."""
    if match.roll:
        # The seat was a person's when it was asked for real dice.
        return Typed(), match.play(seat, Typed())
    try:
        # Read back as a person's move would be, so that a malformed one never reaches the rules.
        move = match.read_move(match.write_move(think()))
    except TimeoutError:
        trouble = "thought for too long"
    except InCircles:
        trouble = "went round in circles"
    except BadInput as refusal:
        trouble = f"gave no usable move ({refusal.cause})"
    except Exception as error:
        trouble = f"failed ({type(error).__name__})"
    else:
        try:
            return move, match.play(seat, move)
        except Refusal as refusal:
            trouble = f"chose an illegal move ({refusal.cause})"
    decision = match.decision(seat)
    assert decision is not None
    option = decision.passing or next(decision.options())
    note = Event(FALLBACK_RULE, f"The computer {trouble}, so it plays this instead: {option.label}.")
    return option.move, [note, *match.play(seat, option.move)]


def play_bot(match: Match[Any], seat: str, bot: Bot) -> list[Event]:
    """One decision by a bot, from its seat's view."""
    decision = match.decision(seat)
    assert decision is not None
    return play_guarded(match, seat, lambda: bot.decide(match.view(seat), decision))[1]


def play_out(match: Match[Any], bots: Mapping[str, Bot]) -> list[Event]:
    """Let bots play until the game ends, or the only seats due have no bot."""
    events = match.settle()
    while seat := next((seat for seat in match.due() if seat in bots), None):
        events += play_bot(match, seat, bots[seat])
    return events
