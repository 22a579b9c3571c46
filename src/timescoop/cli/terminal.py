"""Any game at a terminal: the log as it happens, and a turn for each person and bot."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Generic

from rich.text import Text

from timescoop.cli.dialogue import Dialogue, Left, Presenter
from timescoop.cli.output import say
from timescoop.engine.asking import answer_unasked, default_asks
from timescoop.engine.bots import MOST_DECISIONS, STALLED, play_bot
from timescoop.engine.charts import modifiers_text
from timescoop.engine.dice import Dice
from timescoop.engine.events import Event
from timescoop.engine.game import Bot, Game, Json, Result, State
from timescoop.engine.match import Match
from timescoop.engine.names import capital
from timescoop.engine.requests import Roll
from timescoop.engine.run import Question

ABANDONED = Result(None, "abandoned", "You have left the game.")


class Sitting(Generic[State]):
    """One game, from its start until it ends or a person leaves. Seats without a bot are people's."""

    def __init__(
        self,
        game: Game[State],
        state: State,
        dice: Dice,
        bots: Mapping[str, Bot],
        presenter: Presenter[State],
        *,
        real_dice: bool = False,
    ) -> None:
        self.match = Match(game, state, dice, self._answer_for, self._typist if real_dice else None)
        self.people = [seat for seat in game.seats(state) if seat not in bots]
        self.public_events: list[Event] = []
        self._bots = bots
        self._presenter = presenter

    def play(self, *, narrate: bool) -> None:
        for seat in self.people:
            self._presenter.brief(self.match.view(seat), seat)
        events = self.match.settle()
        while True:
            self.public_events += [event for event in events if event.seen_by is None]
            for event in filter(self._may_show, events if narrate else ()):
                say(log_line(event))
            if not (due := self.match.due()) or self.outcome == STALLED:
                return
            seat = due[0]
            try:
                events = play_bot(self.match, seat, self._bots[seat]) if seat in self._bots else self._ask(seat)
            except Left:
                return

    @property
    def outcome(self) -> Result:
        """Were play to stop now."""
        stalled = not self.people and self.match.decisions >= MOST_DECISIONS
        return self.match.result or (STALLED if stalled else ABANDONED)

    def _may_show(self, event: Event) -> bool:
        """People who share a screen are shown only what they all may see."""
        return event.seen_by is None or (bool(self.people) and all(map(event.visible_to, self.people)))

    def _answer_for(self, view: State, question: Question) -> int | None:
        game = self.match.game
        return None if question.choice.seat in self._bots else answer_unasked(game, default_asks(game), view, question)

    def _typist(self, roll: Roll) -> str | None:
        return roll.seat if roll.seat in self.people else None

    def _ask(self, seat: str) -> list[Event]:
        return Dialogue(self.match, seat, self._presenter).run()


def log_line(event: Event) -> Text:
    if event.thrown is None:
        kind = (event.facts or {}).get("kind")
        return Text(f"\n{event.text}", "bold") if kind == "turn" else Text(event.text, "bold" * (kind == "harm"))
    thrown = event.thrown
    if thrown.marks:
        return Text(f"  {event.text}", "yellow")
    details = [f"needs {thrown.needs}" if thrown.needs else "", modifiers_text(thrown.modifiers)]
    said = "; ".join(filter(None, details))
    faces = " ".join(map(str, thrown.faces))
    return Text.assemble("  ", (f"[{faces}]", "yellow"), f" {event.text}", (said and f"  {capital(said)}", "dim"))


def written(event: Event) -> Json:
    return {"rule": event.rule, "text": event.text} | ({"thrown": asdict(event.thrown)} if event.thrown else {})
