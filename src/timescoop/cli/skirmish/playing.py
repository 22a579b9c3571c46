"""Play one game at the terminal, and report how it ended."""

import sys
from collections.abc import Mapping
from contextlib import redirect_stdout
from dataclasses import asdict

from timescoop.cli.output import print_json, print_paragraph, say
from timescoop.cli.skirmish.presenter import SkirmishPresenter
from timescoop.cli.terminal import Sitting, written
from timescoop.engine.bots import FALLBACK_RULE, bot_stream
from timescoop.engine.dice import SeededDice
from timescoop.engine.game import Json
from timescoop.engine.names import plural
from timescoop.skirmish.api import played
from timescoop.skirmish.catalogue.house_rules import HOUSE_RULES
from timescoop.skirmish.catalogue.roles import roles, seated
from timescoop.skirmish.free.forces import write_roster
from timescoop.skirmish.free.schema import FREE_BATTLE, Squad
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import victory
from timescoop.tables.players import player


def play(setup: Json, by_role: Mapping[str, str], by_side: Mapping[str, str], seed: int, *, as_json: bool) -> None:
    state = SKIRMISH.start(setup)
    who = seated(state.battle, by_role, by_side)
    free = state.battle.scenario.id == FREE_BATTLE
    seats = {side: side for side in state.sides} if free else roles(state.battle)
    # With --json, the dialogue and whatever a user's bot prints must keep out of the result.
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        players = {seat: player(SKIRMISH, who[seat], bot_stream(seed, seat)) for seat in seats.values()}
        bots = {seat: bot for seat, bot in players.items() if bot is not None}
        sitting = Sitting(SKIRMISH, state, SeededDice(seed), bots, SkirmishPresenter())
        narrate = bool(sitting.people) or not as_json
        if narrate:
            _introduce(state, {seat: who[seat] for seat in seats.values()})
            # The seed gives away what is hidden, so a person learns it only at the end.
            if not sitting.people:
                say(f"Seed {seed}.\n")
        try:
            sitting.play(narrate=narrate)
        finally:
            if narrate:
                _conclude(sitting, seed)
    if as_json:
        print_json(_report(sitting, seats, seed))


def _introduce(state: State, players: Mapping[str, str]) -> None:
    say(state.battle.scenario.name, "bold")
    say(" against ".join(f"{state.side_name(seat)} ({who})" for seat, who in players.items()) + ".")
    if (scenario := state.battle.scenario).id == FREE_BATTLE:
        print_paragraph(f"{scenario.setting}.{''.join(f' Condition: {flag}.' for flag in scenario.flags)}")
        for side in scenario.sides:
            squads = [
                Squad(model=each.model, count=each.count, extras=each.weapons + each.options) for each in side.forces
            ]
            print_paragraph(f"{side.name}, as {side.id}: {write_roster(squads)}.")
    for rule in (HOUSE_RULES[id] for id in state.battle.setup.house_rules):
        print_paragraph(f"{'Our house rule' if rule.ours else 'Optional rule'}: {rule.name}. {rule.text}")


def _conclude(sitting: Sitting[State], seed: int) -> None:
    state, result = sitting.match.state, sitting.match.result
    say()
    if result:
        for side in state.sides:
            scores = ", ".join(f"{score.text} ({score.vp})" for score in victory.scores(state, side))
            print_paragraph(f"{state.side_name(side)}: {victory.points(state, side)} VP. {scores}".rstrip())
        say(f"Winner: {state.side_name(result.winner)}." if result.winner else "A draw.", "bold")
    else:
        say(sitting.outcome.text, "bold")
    say(f"{plural(state.turn, 'turn')}, {plural(sitting.match.decisions, 'decision')}. To repeat it: --seed {seed}")


def _report(sitting: Sitting[State], seats: Mapping[str, str], seed: int) -> Json:
    figures = asdict(played(sitting.match, sitting.outcome, seats, seed, sitting.public_events))
    # A script is given each event's rule and dice, as well as its words.
    del figures["log"]
    return figures | {
        "house_rules": sitting.match.state.battle.setup.house_rules,
        "fallbacks": sum(event.rule == FALLBACK_RULE for event in sitting.public_events),
        "events": [written(event) for event in sitting.public_events],
    }
