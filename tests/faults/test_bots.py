"""Bots that go wrong, or have a hard way to go."""

import threading

import pytest

from tests.faults.games import EXAMPLES
from tests.skirmish.bots.playing import STATUE, WALKER, play_on, prize
from tests.skirmish.scene import Scene, model
from timescoop.engine import game as games
from timescoop.tables import showing, thinking
from timescoop.tables.computer import play_bot
from timescoop.tables.hall import Hall
from timescoop.tables.store import Store

# A move that can be read, but not made at the start.
ILLEGAL = {"skirmish": {"kind": "move", "model": "auton-1", "to": [1, 1]}, "challenge": {"kind": "give-up"}}


class Odd:
    def __init__(self, think):
        self._think = think

    def decide(self, view, decision):
        return self._think()


@pytest.mark.parametrize("trouble", ["failed (ZeroDivisionError)", "failed (", "chose an illegal move", "too long"])
@pytest.mark.parametrize("game", ILLEGAL)
def test_a_bot_that_goes_wrong_gets_a_logged_legal_fallback(monkeypatch, game, trouble):
    rules, woken = games.load(game), threading.Event()
    think = {
        "failed (ZeroDivisionError)": lambda: 1 / 0,
        "failed (": lambda: "not a move",
        "chose an illegal move": lambda: rules.read_move(ILLEGAL[game]),
        "too long": woken.wait,
    }[trouble]
    monkeypatch.setattr(rules, "bots", {"odd": lambda random: Odd(think)})
    monkeypatch.setattr(thinking, "SECONDS", 0.01 if think == woken.wait else 60)
    table = Hall(Store(None)).create(game, EXAMPLES[game].setup, dict.fromkeys(EXAMPLES[game].seats, "odd"), seed=1)
    (seat,), logged = table.prompts, len(showing.log(table, "spectator"))
    legal = [table.match.write_move(each.move) for each in table.match.decision(seat).options()]

    play_bot(table)
    woken.set()

    note = showing.log(table, "spectator")[logged]
    assert (note.rule, trouble in note.text) == ("fallback", True)
    assert table.history.step(table.number).move in legal


def test_a_bot_gets_out_of_a_u_shaped_wall_and_in_at_a_door_on_the_far_side():
    pen = {"kind": "rock", "points": [[8, 16], [15, 16], [15, 24], [8, 24], [8, 23], [14, 23], [14, 17], [8, 17]]}
    hut = {
        "name": "Hut",
        "points": [[20, 17], [26, 17], [26, 23], [20, 23]],
        "openings": [{"kind": "door", "at": [26, 20]}],
    }
    both = model("me", WALKER, 13, 20), model("foe", STATUE, 2, 46)
    scene = Scene(*both, map={"areas": [pen], "buildings": [hut]}, prepare=prize(None, 21.5, 20))

    play_on(scene, turns=6)

    assert scene.state.items["prize"].holder == "me"
