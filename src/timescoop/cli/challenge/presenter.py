"""The dice challenge at a terminal."""

from contextlib import suppress
from typing import Any

from rich.text import Text

from timescoop.challenge import advice, options, planning
from timescoop.challenge.moves import DiceMove, GiveUp, Recruit, Throw
from timescoop.challenge.rules import pool
from timescoop.challenge.solver.chances import Solved, TooLarge, before_rolling
from timescoop.challenge.state import State
from timescoop.challenge.symbols import matching, pool_words, tallied
from timescoop.cli.output import print_paragraph, say
from timescoop.engine.charts import percent
from timescoop.engine.decisions import Typed
from timescoop.engine.names import capital, listed, plural


class ChallengePresenter:
    drawing = None

    def __init__(self, *, advising: bool) -> None:
        self._advising = advising

    def draw(self, view: State, seat: str) -> None:
        if view.phase == "travel":
            markers = listed(f"{count} at {place}" for place, count in sorted(view.markers.items()))
            say(f"\n{view.won} of {view.setup.request.wins} won. Dalek markers: {markers}.")
        if view.phase not in ("pool", "roll") or _in_the_air(view):
            return
        say()
        if view.dice:
            matched = matching(view.dice, view.need)
            for marked, heading in ((True, "Matching"), (False, "Spare")):
                dice = [
                    f"{capital(c)} {capital(str(s))}" for n, (c, s) in enumerate(view.dice) if (n in matched) == marked
                ]
                print_paragraph(Text.assemble((f"{heading}: ", "bold"), ", ".join(dice) or "none"))
        say(
            Text.assemble(("Still needed: ", "bold"), tallied(view.missing), f". {plural(view.tokens, 'Sonic token')}.")
        )
        if self._advising:
            print_paragraph(f"Advice: {_advised(view)[1]}", "cyan")

    def brief(self, view: State, seat: str) -> None:
        for card in view.in_play:
            print_paragraph(f"{card.name}: {'; '.join(icon.text for icon in card.icons) or 'no icons'}.")
        if view.mode == "run":
            goal = plural(view.setup.request.wins, "Challenge")
            print_paragraph(f"Meet {goal} before the Daleks need a seventh marker, or have 3 on Earth.")

    def under_way(self, view: State) -> str | None:
        return None

    def group_note(self, view: State, label: str) -> str:
        return ""

    def move_note(self, view: State, seat: str, move: Any) -> str:
        with suppress(TooLarge):
            if self._advising and isinstance(move, DiceMove):
                return percent(advice.weighed(Solved(view), move).chance)
            if self._advising and isinstance(move, Throw):
                hand = pool.gathered(view, move.uses)
                return percent(before_rolling(view, pool.kept(view, hand, move.drop), view.tokens - hand.cost))
            if self._advising and isinstance(move, Recruit):
                return percent(planning.recruiting(view, move))
        return ""

    def hint(self, view: State, inside: str | None) -> str:
        if _in_the_air(view):
            colour = next(die.colour for die in view.dice if die.symbol is None)
            return f"what each die shows: {listed((each[:3] for each in dict.fromkeys(view.faces[colour])), 'or')}"
        return "a to take the best move" * (view.phase in ("pool", "roll"))

    def read(self, view: State, seat: str, inside: str | None, text: str) -> Any:
        if _in_the_air(view):
            return Typed(text)
        return _advised(view)[0] if text.lower() in ("a", "advice") and view.phase in ("pool", "roll") else None


def _in_the_air(view: State) -> bool:
    return view.phase == "roll" and any(die.symbol is None for die in view.dice)


def _advised(view: State) -> tuple[Throw | DiceMove | None, str]:
    try:
        if view.phase == "pool":
            plan = planning.pools(view)[0]
            return plan.move, f"roll {pool_words(plan.pool)}, for {percent(plan.chance)}."
        best = next(iter(advice.ranked(view)), None)
    except TooLarge as refusal:
        return None, f"none. {refusal.cause}"
    if best is None:
        return GiveUp(), "give up, since nothing can meet the Challenge now."
    return best.move, f"{options.words(view, best.move)}, for {percent(best.chance)}. {advice.why(view, best)}"
