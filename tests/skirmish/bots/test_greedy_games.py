"""The greedy bot over whole games."""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from timescoop.engine.bots import FALLBACK_RULE, bot_stream, play_out
from timescoop.engine.dice import SeededDice
from timescoop.engine.match import Match
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.game import SKIRMISH

SEATS = ("heroes", "monsters")


def start(seed, house_rules=None, scenario="swarm-leader"):
    setup = SKIRMISH.prepare({"scenario": scenario, "house_rules": house_rules})
    return Match(SKIRMISH, SKIRMISH.start(setup), SeededDice(seed))


def step(match):
    """One decision, by a bot made for it, which must leave its view as it found it."""
    seat = match.due()[0]
    view = match.view(seat)
    before = view.copy()
    move = SKIRMISH.bots["greedy"](bot_stream(0, seat, match.decisions)).decide(view, match.decision(seat))
    assert view == before
    return move, match.play(seat, move)


@pytest.mark.parametrize("house_rules", [[], None, ["long-way-home", "invention-counters"]])
def test_greedy_games_end_with_no_fallback(house_rules):
    match = start(1, house_rules)
    events = play_out(match, {seat: SKIRMISH.bots["greedy"](bot_stream(1, seat)) for seat in SEATS})
    assert FALLBACK_RULE not in [event.rule for event in events]
    assert match.result.ended_by != "turn-limit"


@pytest.mark.parametrize("scenario", [id for id in library().scenarios if id != "swarm-leader"])
def test_it_plays_each_scenario_to_its_own_end_and_leaves_its_view_alone(scenario):
    match = start(1, scenario=scenario)
    match.settle()
    while not match.result:
        step(match)
    assert match.result.ended_by != "turn-limit"


@pytest.mark.parametrize("seat", SEATS)
def test_greedy_beats_random(seat):
    match = start(2)
    play_out(
        match, {each: SKIRMISH.bots["greedy" if each == seat else "random"](bot_stream(2, each)) for each in SEATS}
    )
    assert match.result.winner == seat


def test_the_secret_changes_no_move_until_it_is_revealed():
    opening = start(3)
    opening.settle()
    while not opening.state.turn:
        step(opening)
    games = []
    for marker in opening.state.markers:
        match, moves = Match(SKIRMISH, replace(opening.state.copy(), secret=marker), SeededDice(3)), []
        while match.state.secret and not match.result:
            moves.append(step(match)[0])
        games.append(moves)
    longest = max(games, key=len)
    assert len(longest) > min(map(len, games))
    assert all(moves == longest[: len(moves)] for moves in games)


def whole_game():
    match = start(4, [])
    match.settle()
    moves = []
    while not match.result:
        moves.append(step(match)[0])
    return repr(moves)


def test_a_game_is_the_same_under_another_hash_seed_and_numba_waits_for_a_board():
    script = (
        "from tests.skirmish.bots.test_greedy_games import *; assert 'numba' not in sys.modules; print(whole_game())"
    )
    env, root = os.environ | {"PYTHONHASHSEED": "1234"}, Path(__file__).parents[3]
    assert subprocess.check_output([sys.executable, "-c", script], env=env, cwd=root, text=True).strip() == whole_game()
