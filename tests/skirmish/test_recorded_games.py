"""Whole games, replayed from their moves and dice alone. No bot or seed takes part."""

import json

import pytest

from tests.skirmish.recorded.record import FOLDER, outcome, throws
from timescoop.engine.dice import ScriptedDice
from timescoop.engine.match import Match
from timescoop.skirmish.game import SKIRMISH

GAMES = {
    path.stem: [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    for path in sorted(FOLDER.glob("*.jsonl"))
}
UNIQUE_HITS = {"the-doctor": 3, "liz": 2, "the-brigadier": 2}


def test_there_is_a_game_for_each_way_of_ending_and_each_winner():
    endings = [lines[-1] for lines in GAMES.values()]

    assert {each["ended_by"] for each in endings} == {"carried-off", "side-gone", "turn-limit"}
    assert {each["winner"] for each in endings} >= {"heroes", "monsters"}


@pytest.mark.parametrize("name", GAMES)
def test_a_recorded_game_replays_to_the_same_end(name):
    first, *moves, last = GAMES[name]
    dice = ScriptedDice(*(throw for line in (first, *moves) for throw in line["dice"]))
    match = Match(SKIRMISH, SKIRMISH.start(first["setup"]), dice)
    match.settle()

    for number, line in enumerate(moves, 2):
        events = match.play(line["seat"], match.read_move(line["move"]))
        assert throws(events) == line["dice"], f"line {number}"

    assert outcome(match) == last
    assert last["vp"] == recounted(match.state)


def recounted(state):
    """The book's victory points, from the final position and apart from the rules' own sum."""
    lost = {id for id, model in state.models.items() if model.status in ("down", "casualty", "routed")}
    quarters = {"heroes": set(), "monsters": set()}
    for model in state.models.values():
        if model.status == "playing" and not model.stunned and not model.captor:
            quarters[model.side].add((model.at[0] >= 2400, model.at[1] >= 2400))
    unit = state.items.get("energy-unit")
    holder = unit and unit.holder and state.models[unit.holder].side
    autons_lost = sum(id.startswith("auton") for id in lost)
    heroes = len(quarters["heroes"] - quarters["monsters"]) + 4 * (holder == "heroes")
    heroes += 2 * (autons_lost >= 3 or state.sides["monsters"].heel != "safe")
    monsters = len(quarters["monsters"] - quarters["heroes"]) + 4 * (holder == "monsters")
    monsters += 2 * (len(lost) - autons_lost >= 6) + sum(UNIQUE_HITS.get(id, 0) for id in lost)
    return {"heroes": heroes, "monsters": monsters}
