"""What must hold of each built-in scenario."""

import json

import pytest

from tests.skirmish.scenarios.staged import battle
from timescoop.engine.bots import FALLBACK_RULE, RandomBot, bot_stream, play_bot
from timescoop.engine.dice import SeededDice
from timescoop.engine.match import Match
from timescoop.skirmish.board.measure import points
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.position.state import opening_state
from timescoop.skirmish.rules import deployment
from timescoop.skirmish.script import shown

EVERY = list(library().scenarios)


def test_the_book_s_simplest_come_first():
    assert (EVERY[:2], len(EVERY)) == (["swarm-leader", "sam-seeley"], 10)


@pytest.mark.parametrize("id", EVERY)
def test_each_layout_is_legal_as_written(id):
    state = opening_state(battle(id))
    for side, spec in state.battle.sides.items():
        for index, layout in reversed(list(enumerate(spec.layouts))):
            deployment.set_out(state, side, index)
            placed = [each.at for each in state.force(side) if state.battle.forces[each.id].laid_out]
            assert placed == list(points(layout.at)), layout.name


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("id", EVERY[1:])
def test_random_play_never_faults_and_survives_saving(id, seed):
    match = Match(SKIRMISH, SKIRMISH.start(SKIRMISH.prepare({"scenario": id})), SeededDice(seed))
    match.settle()
    bot = RandomBot(bot_stream(seed, "both"))
    while match.result is None and match.state.turn < 6:
        seat = match.due()[0]
        assert [each.text for each in play_bot(match, seat, bot) if each.rule == FALLBACK_RULE] == []
        if match.decisions % 20 == 1:
            state = match.state
            assert SKIRMISH.read_state(state, json.loads(json.dumps(SKIRMISH.write_state(state)))) == state
            assert shown.objective(state, seat)


def test_the_briefing_says_how_each_is_won():
    assert shown.scoring(battle("snowcap-base"))[::2] == [
        "A Cyberman reaches the launch station: a win for The Cybermen.",
        "The Z-bomb is launched: a draw.",
    ]
    assert "The Doctor and friends: Prisoners evacuated, 1 VP each." in shown.scoring(battle("sontaran-experiment"))
    assert "4 VP for holding the Energy Unit." in shown.scoring(battle("swarm-leader"))


def test_sites_exits_and_reserves_are_there_to_be_shown():
    moor, ice = (opening_state(battle(id)) for id in ("sontaran-experiment", "snowcap-base"))
    drawn = [(each.kind, each.picture, each.at, each.radius) for each in shown.landmarks(moor)]
    assert drawn == [("exit", "transmat", (2400, 2400), 300), ("site", "sphere-ship", (4400, 400), 200)]
    assert [each.text for each in shown.gauges(ice)] == ["12 of 12 left"]
