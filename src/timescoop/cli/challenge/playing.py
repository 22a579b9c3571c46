"""Play a run, or one Challenge, at the terminal."""

import sys
from collections.abc import Mapping, Sequence
from contextlib import redirect_stdout

from timescoop.challenge.box import box
from timescoop.challenge.game import CHALLENGE
from timescoop.challenge.notation import read_need
from timescoop.challenge.state import SEAT
from timescoop.challenge.typed import house_rules, team_of
from timescoop.cli.challenge.presenter import ChallengePresenter
from timescoop.cli.output import print_json, say
from timescoop.cli.terminal import ABANDONED, Sitting, written
from timescoop.engine.bots import bot_stream
from timescoop.engine.content_files import Sources
from timescoop.engine.dice import SeededDice
from timescoop.engine.game import Json
from timescoop.tables.players import player


def setup(
    cards: Sequence[str],
    need: Sequence[str] | None,
    numbers: Mapping[str, int | None],
    house: Sequence[str],
    content: Sources,
) -> Json:
    request = team_of(box(content), cards) | {name: number for name, number in numbers.items() if number is not None}
    request |= {"house_rules": house_rules(house), "need": None if need is None else read_need(need)}
    return CHALLENGE.prepare(request, content)


def play(setup: Json, who: str, seed: int, *, advice: bool, typed: bool, as_json: bool) -> None:
    # With --json, the dialogue and whatever a user's bot prints must keep out of the result.
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        bot = player(CHALLENGE, who, bot_stream(seed, SEAT))
        presenter = ChallengePresenter(advising=advice)
        bots = {SEAT: bot} if bot else {}
        sitting = Sitting(CHALLENGE, CHALLENGE.start(setup), SeededDice(seed), bots, presenter, real_dice=typed)
        sitting.play(narrate=bot is None or not as_json)
    state, result = sitting.match.state, sitting.match.result or ABANDONED
    if as_json:
        report = {"seed": seed, "success": result.winner == SEAT, "ended_by": result.ended_by, "text": result.text}
        counts = {"won": state.won, "lost": state.lost, "tokens": state.tokens}
        print_json(report | counts | {"events": list(map(written, sitting.public_events))})
    else:
        say(f"\n{result.text}", "bold")
        say(f"To repeat it: --seed {seed}")
