import json
from typing import get_args

import pytest

from tests.skirmish.scene import Scene, at, model
from tests.skirmish.sets import THUG
from timescoop.engine.errors import BadInput
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.position import moves, saves

MOVES = [
    moves.Move("ben", (1, 2), 12.5, run=True, prone=True, leave=True),
    moves.Pose("ben", None, prone=True),
    moves.Shoot("ben", "grenade", at=(3, 4), turn=True),
    moves.Do("ben", "open:door"),
    moves.Interject("doctor", "surprise"),
    moves.FightNow("ben"),
    moves.End(),
    moves.Deploy("ben", (5, 6), 90),
    moves.Arrange(1),
    moves.Ready(0, place_markers=True),
    moves.Place((7, 8), "marker-1"),
]


def test_every_kind_of_move_comes_back_from_json_as_it_was():
    assert {type(move) for move in MOVES} == set(get_args(moves.AnyMove))
    assert [saves.read_move(json.loads(json.dumps(saves.write_move(move)))) for move in MOVES] == MOVES


@pytest.mark.parametrize(
    ("move", "says"),
    [
        ({}, "no 'kind'"),
        ({"kind": 3}, "no 'kind'"),
        ({"kind": "mvoe"}, "Did you mean 'move'?"),
        ({"kind": "move", "model": "ben", "too": [1, 2]}, "Did you mean 'to'?"),
        ({"kind": "move", "model": "ben"}, "In to: this is needed"),
        ({"kind": "move", "model": "ben", "to": [1]}, "In to"),
        ({"kind": "move", "model": "ben", "to": [1, 2, 3]}, "In to"),
        ({"kind": "move", "model": "ben", "to": [1.5, 2]}, "In to"),
        ({"kind": "move", "model": "ben", "to": "12"}, "In to"),
        ({"kind": "move", "model": "ben", "to": [True, False]}, "In to"),
        ({"kind": "move", "model": 7, "to": [1, 2]}, "In model"),
        ({"kind": "pose", "model": "ben", "facing": float("nan")}, "In facing"),
        ({"kind": "pose", "model": "ben", "facing": 10**400}, "In facing"),
        ({"kind": "pose", "model": "ben", "prone": "maybe"}, "In prone"),
        ({"kind": "arrange", "layout": None}, "In layout"),
        ({"kind": "ready", "layout": True}, "In layout"),
    ],
)
def test_a_malformed_move_gets_one_clear_line(move, says):
    with pytest.raises(BadInput) as refused:
        saves.read_move(move)

    assert says in str(refused.value)
    assert "\n" not in str(refused.value)
    assert len(str(refused.value)) < 250


@pytest.mark.parametrize("sort_keys", [False, True])
def test_a_state_comes_back_from_json_as_it_was_whatever_the_order_of_its_keys(sort_keys):
    farm = library().scenario("swarm-leader").map
    scene = Scene(model("zoe", "Doctor", 24, 24), model("foe", THUG, 24, 27), map=farm)
    scene.play(moves.Move("zoe", at(24, 26)))
    state = scene.state

    again = saves.read_state(state.battle, json.loads(json.dumps(saves.write_state(state), sort_keys=sort_keys)))

    assert again == state
    assert (list(again.models), list(again.doorways)) == (list(state.models), list(state.doorways))
