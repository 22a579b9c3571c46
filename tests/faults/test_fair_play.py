"""Secrets, seeds and going back."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from tests.faults.games import EXAMPLES, any_move, begin, every_game, play
from tests.tables.parley import answer, wish
from timescoop.engine.errors import Refusal
from timescoop.tables import showing, timeline
from timescoop.tables.computer import hint
from timescoop.tables.exporting import export
from timescoop.tables.hall import Hall
from timescoop.tables.rewinding import undo


def played(game, moves):
    table, random = begin(game), Random(1)
    for _ in range(moves):
        if table.prompts:
            play(table, *any_move(table, random))
    return table


def reply(ask, *arguments):
    try:
        return repr(ask(*arguments))
    except Refusal as refusal:
        return str(refusal)


def everything_told(table, seat):
    return [
        showing.status(table, seat).model_dump_json(),
        showing.log(table, seat),
        reply(showing.explain, table, seat, EXAMPLES[table.game.id].odds),
        reply(play, table, seat, {"kind": "dice", "faces": [1]}),
        export(Hall(table.store), table.id, seat).content,
    ]


@every_game
def test_the_unused_seed_shows_in_nothing_that_a_player_is_told(game):
    twins = played(game, 8), played(game, 8)
    for table, seed in zip(twins, (123, 456), strict=True):
        with table.current(), table.change():
            table.dice.seed = seed

    for seat in {*twins[0].names, "spectator"} - {"referee"}:
        assert everything_told(twins[0], seat) == everything_told(twins[1], seat)
    assert [each.position.seed for each in twins] == ["123", "456"]


@every_game
def test_asking_for_odds_and_hints_changes_no_die(game):
    curious, random, answers = begin(game), Random(1), 0
    for _ in range(16):
        seat, move = any_move(curious, random)
        with suppress(Refusal):
            showing.explain(curious, seat, EXAMPLES[game].odds)
            answers += 1
        with suppress(Refusal):
            hint(curious, seat)
        play(curious, seat, move)

    log = showing.log(curious, "referee")
    assert log == showing.log(played(game, 16), "referee")
    assert answers > 2
    assert any(line.thrown for line in log)


def state_of(table):
    return table.match.save(), table.prompts, [showing.status(table, seat, options=False).view for seat in table.names]


def take_back(table, seat):
    """Once dice are rolled, the others must agree."""
    if showing.status(table, seat, options=False).can_undo:
        undo(table, seat, table.seq(seat))
        return "freely"
    wish(table, seat, "rewind")
    while proposal := showing.status(table, seat, options=False).proposal:
        answer(table, proposal.waiting[0])
    return "by agreement"


@every_game
def test_move_undo_move_undo_returns_to_the_same_state_at_every_step(game):
    table, random, ways = begin(game), Random(2), set()
    while table.prompts and table.number < 90:
        before = state_of(table)
        for _ in range(2):
            seat, move = any_move(table, random)
            play(table, seat, move)
            ways.add(take_back(table, seat))
            assert state_of(table) == before
        play(table, *any_move(table, random))

    assert ways == {"freely", "by agreement"}


@every_game
def test_opening_seeking_and_undoing_play_no_move_again(game, monkeypatch):
    """So their cost is only that of reading the store, which tables/test_long_games.py counts."""
    table, random = played(game, 5), Random(1)
    while table.match.question or not (last := table.position.undo):
        play(table, *any_move(table, random))
    length = showing.status(table, last.seat, options=False).log
    monkeypatch.setattr(table.game, "apply", lambda *_: pytest.fail("a move was played again"))

    opened = Hall(table.store).table(table.id)
    moment = timeline.seek(opened, last.seat, length // 2)
    undo(opened, last.seat, opened.seq(last.seat))

    assert moment.status.log < length
    assert opened.position.match == table.history.position(last.to).match


def logs_of(*games):
    return ascii([line.model_dump() for game in games for line in showing.log(played(game, 40), "referee")])


def test_another_hash_seed_gives_the_same_logs():
    """One process plays all three, as it is slow to start."""
    games = "timelord", "challenge", "twilight"
    script = f"from tests.faults.test_fair_play import logs_of; print(logs_of(*{games}))"
    env = os.environ | {"PYTHONHASHSEED": "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"}

    elsewhere = subprocess.check_output([sys.executable, "-c", script], env=env, cwd=Path(__file__).parents[2])

    assert elsewhere.decode().strip() == logs_of(*games)
